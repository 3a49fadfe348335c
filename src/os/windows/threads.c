#include "wide.h"

#include <process.h>
#include <stdlib.h>

#include "os/thread.h"

struct OsMutex {
    SRWLOCK lock;
};

typedef struct {
    OsThreadMain *run;
    void *argument;
} ThreadStart;

static unsigned __stdcall enter_thread(void *pointer) {
    const ThreadStart start = *(ThreadStart *)pointer;
    free(pointer);
    start.run(start.argument);
    return 0;
}

// An OsThread pointer is the thread's handle.
OsThread *os_thread_start(OsThreadMain *run, void *argument) {
    ThreadStart *start = malloc(sizeof *start);
    if (start == NULL) {
        return NULL;
    }
    *start = (ThreadStart){.run = run, .argument = argument};
    const uintptr_t handle = _beginthreadex(NULL, OS_STACK_BYTES, enter_thread, start,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (handle == 0) {
        free(start);
    }
    return (OsThread *)handle;
}

void os_thread_join(OsThread *thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

OsMutex *os_mutex_create(void) {
    OsMutex *mutex = malloc(sizeof *mutex);
    if (mutex != NULL) {
        InitializeSRWLock(&mutex->lock);
    }
    return mutex;
}

void os_mutex_lock(OsMutex *mutex) {
    AcquireSRWLockExclusive(&mutex->lock);
}

void os_mutex_unlock(OsMutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->lock);
}

void os_mutex_destroy(OsMutex *mutex) {
    free(mutex);
}

int32_t os_core_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    int32_t count = 0;
    for (; allowed != 0; allowed &= allowed - 1) {
        count++;
    }
    return count > 0 ? count : 1;
}
