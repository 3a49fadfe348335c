#define _POSIX_C_SOURCE 200809L // for localtime_r, which mingw has too

#include "os/clock.h"

#include <time.h>

#include "base/fixed.h"

#define LAST_SECOND_OF_2999 INT64_C(32503679999)

int64_t os_clock_ms(void) {
    return os_clock_us() / 1000;
}

int64_t os_wall_seconds(void) {
    return (int64_t)time(NULL);
}

OsDate os_local_date(int64_t wall_seconds) {
    const int64_t last = sizeof(time_t) < sizeof(int64_t) ? INT32_MAX : LAST_SECOND_OF_2999;
    const time_t moment = (time_t)max_i64(min_i64(wall_seconds, last), 0);
    struct tm local;
    if (localtime_r(&moment, &local) == NULL) {
        return (OsDate){.year = 1970, .month = 1, .day = 1};
    }
    return (OsDate){.year = local.tm_year + 1900,
                    .month = local.tm_mon + 1,
                    .day = local.tm_mday,
                    .hour = local.tm_hour,
                    .minute = local.tm_min,
                    .second = local.tm_sec};
}
