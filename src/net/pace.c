#include "pace.h"

// `owed` counts microseconds times ticks a second times percent.
#define ONE_TICK INT64_C(100000000)

enum {
    MAX_OWED_TICKS = 6, // after a longer pause the rest is let go
    LATE_TICKS = 2,
    FAR_BEHIND = 2 * TICKS_PER_SECOND,
    MAX_CATCH_UP_TICKS = 900, // in one frame
    LEAD_SMOOTHING = 8,
    LEAD_TOLERANCE = LEAD_UNITS / 2,
    SLOWING_PER_TICK = 3, // percent
};

void pace_advance(Pace *pace, int64_t elapsed_us, Percent speed) {
    pace->frame_ticks = 0;
    pace->stall_us += pace->stalled ? elapsed_us : 0;
    pace->owed += elapsed_us * TICKS_PER_SECOND * speed;
    // Time lost to a stall is not made up for: the match would lurch, and then stall again.
    const int64_t most = pace->stalled ? ONE_TICK : MAX_OWED_TICKS * ONE_TICK;
    if (pace->owed > most) {
        pace->owed = most;
    }
}

bool pace_is_due(const Pace *pace, Ticks behind) {
    if (behind > FAR_BEHIND) {
        return pace->frame_ticks < MAX_CATCH_UP_TICKS;
    }
    return pace->frame_ticks < MAX_OWED_TICKS && (pace->owed >= ONE_TICK || behind > LATE_TICKS);
}

void pace_take_tick(Pace *pace) {
    pace->owed = pace->owed > ONE_TICK ? pace->owed - ONE_TICK : 0;
    pace->frame_ticks++;
    pace->stalled = false;
    pace->stall_us = 0;
}

void pace_stall(Pace *pace) {
    pace->stalled = true;
}

void pace_compare(Pace *pace, Ticks ahead, int32_t their_lead) {
    const int32_t sample = clamp_i32(ahead * LEAD_UNITS, -MAX_LEAD, MAX_LEAD);
    pace->lead += divide_rounded(sample - pace->lead, LEAD_SMOOTHING);
    pace->their_lead = clamp_i32(their_lead, -MAX_LEAD, MAX_LEAD);
}

Percent pace_speed(const Pace *pace) {
    // The time that packets travel is in both leads, so half their difference is the true one.
    const int32_t excess = (pace->lead - pace->their_lead) / 2 - LEAD_TOLERANCE;
    return WHOLE - clamp_i32(excess * SLOWING_PER_TICK / LEAD_UNITS, 0, MAX_SLOWING);
}

int32_t pace_fraction(const Pace *pace) {
    return pace->owed >= ONE_TICK ? 1000 : (int32_t)(pace->owed * 1000 / ONE_TICK);
}
