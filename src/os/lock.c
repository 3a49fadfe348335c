#include "os/lock.h"

#include <stdlib.h>

#include "native.h"
#include "os/clock.h"

enum {
    RETRY_MS = 2,
    PROBE_PATIENCE_MS = 1000,
};

struct OsLock {
    NativeFile file;
};

// Holders lock exclusively, so a shared lock is refused only by a holder, never by another probe.
static bool has_holder(NativeFile file) {
    const Fault fault = native_lock(file, false);
    if (fault_is_none(fault)) {
        native_unlock(file);
    }
    return fault.kind == FAULT_BUSY;
}

static Fault lock_within(NativeFile file, int32_t wait_ms) {
    const int64_t start = os_clock_ms();
    for (;;) {
        const Fault fault = native_lock(file, true);
        const int64_t overdue = os_clock_ms() - start - wait_ms;
        // Past the time, wait only for someone who is just looking.
        if (fault.kind != FAULT_BUSY || overdue > PROBE_PATIENCE_MS ||
            (overdue >= 0 && has_holder(file))) {
            return fault;
        }
        os_sleep_ms(RETRY_MS);
    }
}

// NFS grants an exclusive lock only on a file that is open for writing. A local disk grants one on
// a file that may only be read, too, such as another user's.
static Fault open_to_lock(const char *path, NativeFile *file) {
    const Fault fault = native_open(path, NATIVE_READ_WRITE, file);
    return fault_is_none(fault) || !fault_is_none(native_open(path, NATIVE_READ, file))
               ? fault
               : fault_of(FAULT_NONE);
}

OsStatus os_lock_take(const char *path, int32_t wait_ms, OsLock **lock, Error *error) {
    *lock = NULL;
    NativeFile file = 0;
    Fault fault = open_to_lock(path, &file);
    if (!fault_is_none(fault)) {
        return fault_report(fault, "lock", path, error);
    }
    fault = lock_within(file, wait_ms);
    if (fault_is_none(fault) || fault.kind == FAULT_NO_LOCKS) {
        *lock = malloc(sizeof **lock);
        if (*lock != NULL) {
            (*lock)->file = file;
            return OS_OK;
        }
        fault = fault_of(FAULT_MEMORY);
    }
    native_close(file);
    return fault_report(fault, "lock", path, error);
}

void os_lock_release(OsLock *lock) {
    if (lock != NULL) {
        native_unlock(lock->file);
        native_close(lock->file);
        free(lock);
    }
}

bool os_lock_is_held(const char *path) {
    NativeFile file = 0;
    if (!fault_is_none(native_open(path, NATIVE_READ, &file))) {
        return false;
    }
    const bool held = has_holder(file);
    native_close(file);
    return held;
}
