#include "posix.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

#include "os/thread.h"

struct OsThread {
    pthread_t handle;
    OsThreadMain *run;
    void *argument;
};

struct OsMutex {
    pthread_mutex_t handle;
};

static void *enter_thread(void *pointer) {
    const OsThread *thread = pointer;
    thread->run(thread->argument);
    return NULL;
}

OsThread *os_thread_start(OsThreadMain *run, void *argument) {
    OsThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (thread != NULL && pthread_attr_init(&attributes) == 0) {
        *thread = (OsThread){.run = run, .argument = argument};
        pthread_attr_setstacksize(&attributes, OS_STACK_BYTES);
        const int refusal = pthread_create(&thread->handle, &attributes, enter_thread, thread);
        pthread_attr_destroy(&attributes);
        if (refusal == 0) {
            return thread;
        }
    }
    free(thread);
    return NULL;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

OsMutex *os_mutex_create(void) {
    OsMutex *mutex = malloc(sizeof *mutex);
    if (mutex != NULL && pthread_mutex_init(&mutex->handle, NULL) != 0) {
        free(mutex);
        return NULL;
    }
    return mutex;
}

void os_mutex_lock(OsMutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void os_mutex_unlock(OsMutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}

void os_mutex_destroy(OsMutex *mutex) {
    if (mutex != NULL) {
        pthread_mutex_destroy(&mutex->handle);
        free(mutex);
    }
}

int32_t os_core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int32_t)online : 1;
}
