// Threads and mutexes.
#ifndef OS_THREAD_H
#define OS_THREAD_H

#include <stdint.h>

enum {
    OS_STACK_BYTES = 8 * 1024 * 1024
}; // the same as the main thread has

typedef struct OsThread OsThread;
typedef void OsThreadMain(void *argument);

// Runs `run(argument)` on a new thread, or returns NULL if the system refuses. Each thread is then
// joined, once.
OsThread *os_thread_start(OsThreadMain *run, void *argument);

// Waits for it to return.
void os_thread_join(OsThread *thread);

typedef struct OsMutex OsMutex;

// Not recursive. NULL when out of memory.
OsMutex *os_mutex_create(void);
void os_mutex_lock(OsMutex *mutex);
void os_mutex_unlock(OsMutex *mutex);

// Takes NULL.
void os_mutex_destroy(OsMutex *mutex);

// How many cores this process may run on: at least 1.
int32_t os_core_count(void);

#endif
