// Turns a steady time into whole ticks and a fraction between them, at any speed.
#ifndef MATCH_CLOCK_H
#define MATCH_CLOCK_H

#include "sim/geometry.h"

enum {
    MAX_CLOCK_GAP_US = 250000, // of a longer gap between readings, the rest is let go
};

// Starts as {0}.
typedef struct {
    bool running;
    bool stalled;
    int64_t last_us;
    int64_t owed; // towards the next tick, in millionths of a percent
} TickClock;

// How many ticks have come due since the last reading. The first reading gives none.
int32_t tick_clock_read(TickClock *clock, int64_t now_us, Percent speed);

// The time until the next reading does not count.
void tick_clock_stop(TickClock *clock);

// A tick was due and could not run. The next reading gives that one alone, since a match that made
// up for the time would lurch, and then stall again.
void tick_clock_stall(TickClock *clock);

// From 0 to 1.
float tick_clock_fraction(const TickClock *clock);

#endif
