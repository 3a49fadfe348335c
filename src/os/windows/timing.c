#include "wide.h"

#include "os/clock.h"

int64_t os_clock_us(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    // In two parts, since the count times a million would overflow.
    return count.QuadPart / per_second.QuadPart * 1000000 +
           count.QuadPart % per_second.QuadPart * 1000000 / per_second.QuadPart;
}

typedef struct {
    FILETIME created;
    FILETIME ended;
    FILETIME kernel;
    FILETIME user;
} Times;

static int64_t cpu_us_in(const Times *times) {
    return (steps_in(times->kernel) + steps_in(times->user)) / 10;
}

int64_t os_process_cpu_us(void) {
    Times times = {0};
    GetProcessTimes(GetCurrentProcess(), &times.created, &times.ended, &times.kernel, &times.user);
    return cpu_us_in(&times);
}

int64_t os_thread_cpu_us(void) {
    Times times = {0};
    GetThreadTimes(GetCurrentThread(), &times.created, &times.ended, &times.kernel, &times.user);
    return cpu_us_in(&times);
}

void os_sleep_ms(int32_t milliseconds) {
    if (milliseconds > 0) {
        Sleep((DWORD)milliseconds);
    }
}
