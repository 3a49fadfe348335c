// The calendar of today's run.
#include "expedition/logbook.h"
#include "expedition/words.h"
#include "os/clock.h"

enum {
    FIRST_YEAR = 1970
};

static int32_t days_in(int32_t year, int32_t month) {
    static const int32_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && is_leap);
}

static void next_month(OsDate *date) {
    date->year += date->month / 12;
    date->month = date->month % 12 + 1;
}

// Never 0, which stands for no day.
int32_t expedition_day(int64_t wall_seconds) {
    const OsDate date = os_local_date(wall_seconds);
    int32_t day = date.day - 1;
    for (OsDate at = {.year = FIRST_YEAR, .month = 1};
         at.year < date.year || (at.year == date.year && at.month < date.month); next_month(&at)) {
        day += days_in(at.year, at.month);
    }
    return max_i32(day, 1);
}

Message day_words(int32_t day) {
    OsDate at = {.year = FIRST_YEAR, .month = 1};
    for (; day >= days_in(at.year, at.month); next_month(&at)) {
        day -= days_in(at.year, at.month);
    }
    return message_of("%04d-%02d-%02d", at.year, at.month, day + 1);
}
