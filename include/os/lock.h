// Locks between processes. The system releases one when its holder dies, so none is ever stale.
// Two takers within one process exclude each other too. On a disk that has no locks, such as
// NFS without its lock service, every taker succeeds: one game alone must still work there.
#ifndef OS_LOCK_H
#define OS_LOCK_H

#include "os/file.h"

typedef struct OsLock OsLock;

// Locks `path`, creating it empty if it is missing, and gives OS_BUSY if it is still held after
// `wait_ms` (0 asks once). The lock is advisory: the file can still be read and appended to, so it
// may be a log that is being written. It stays with the file, not the name, so guard a file that
// os_file_replace swaps with a lock file of its own. Sets `*lock` to NULL on failure.
OsStatus os_lock_take(const char *path, int32_t wait_ms, OsLock **lock, Error *error);

// Leaves the file in place. Takes NULL.
void os_lock_release(OsLock *lock);

// Whether someone holds the lock just now. Creates nothing.
bool os_lock_is_held(const char *path);

#endif
