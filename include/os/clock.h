// Time: for pacing, for measuring and for the calendar.
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

// From an arbitrary start. Never runs backwards, and goes on counting while the machine is
// suspended, so a timeout sees how long a laptop's lid was shut.
int64_t os_clock_us(void);
int64_t os_clock_ms(void);

// Processor time used so far, by all threads and by the calling one. Windows counts it in steps
// of about 16 ms.
int64_t os_process_cpu_us(void);
int64_t os_thread_cpu_us(void);

// May return early when a signal arrives.
void os_sleep_ms(int32_t milliseconds);

// Seconds since 1970, UTC. Jumps when the user sets the clock.
int64_t os_wall_seconds(void);

typedef struct {
    int32_t year;
    int32_t month; // 1 to 12
    int32_t day;   // 1 to 31
    int32_t hour;
    int32_t minute;
    int32_t second;
} OsDate;

// In the user's time zone. A time before 1970 or after the year 2999 gives the nearest within them.
OsDate os_local_date(int64_t wall_seconds);

#endif
