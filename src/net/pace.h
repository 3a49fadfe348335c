// The clock that says when a tick is due, and how it keeps level with the other player's.
#ifndef NET_PACE_H
#define NET_PACE_H

#include "sim/geometry.h"

enum {
    LEAD_UNITS = 16, // to a tick
    MAX_LEAD = 120 * LEAD_UNITS,
    MAX_SLOWING = 10, // percent
};

typedef struct {
    int64_t owed;        // time that no tick has used yet
    int32_t frame_ticks; // run since the last pace_advance
    bool stalled;        // a tick is due and its commands are not here
    int64_t stall_us;    // of the present stall
    int32_t lead;        // how far ahead of the other's packets this side runs, smoothed
    int32_t their_lead;
} Pace;

void pace_advance(Pace *pace, int64_t elapsed_us, Percent speed);

// Whether to run another tick in this frame. `behind` is how many are late whatever the clock says.
bool pace_is_due(const Pace *pace, Ticks behind);

void pace_take_tick(Pace *pace);
void pace_stall(Pace *pace);

// Notes a packet that left when the other side had run `ahead` fewer ticks than this one has now.
void pace_compare(Pace *pace, Ticks ahead, int32_t their_lead);

// 100, or less for the side that is ahead.
Percent pace_speed(const Pace *pace);

// In thousandths of a tick.
int32_t pace_fraction(const Pace *pace);

#endif
