#include "match/clock.h"

static const int64_t one_tick = INT64_C(1000000) * WHOLE;

int32_t tick_clock_read(TickClock *clock, int64_t now_us, Percent speed) {
    const int64_t gap = clock->running && now_us > clock->last_us ? now_us - clock->last_us : 0;
    clock->running = true;
    clock->last_us = now_us;
    if (clock->stalled) {
        clock->stalled = false;
        clock->owed = 0;
        return 1;
    }
    clock->owed += min_i64(gap, MAX_CLOCK_GAP_US) * TICKS_PER_SECOND * speed;
    const int64_t due = clock->owed / one_tick;
    clock->owed %= one_tick;
    return (int32_t)due;
}

void tick_clock_stop(TickClock *clock) {
    clock->running = false;
}

void tick_clock_stall(TickClock *clock) {
    clock->stalled = true;
}

float tick_clock_fraction(const TickClock *clock) {
    return clock->stalled ? 1.0F : (float)clock->owed / (float)one_tick;
}
