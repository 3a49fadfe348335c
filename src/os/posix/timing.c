#include "posix.h"

#include <time.h>

#include "os/clock.h"

static int64_t read_us(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t os_clock_us(void) {
#ifdef CLOCK_BOOTTIME
    return read_us(CLOCK_BOOTTIME);
#else
    return read_us(CLOCK_MONOTONIC); // on macOS this one counts a suspend
#endif
}

int64_t os_process_cpu_us(void) {
    return read_us(CLOCK_PROCESS_CPUTIME_ID);
}

int64_t os_thread_cpu_us(void) {
    return read_us(CLOCK_THREAD_CPUTIME_ID);
}

void os_sleep_ms(int32_t milliseconds) {
    if (milliseconds > 0) {
        const struct timespec span = {.tv_sec = milliseconds / 1000,
                                      .tv_nsec = milliseconds % 1000 * 1000000L};
        nanosleep(&span, NULL);
    }
}
