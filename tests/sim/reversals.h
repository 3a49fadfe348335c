// Counts how often a troop turns back on either axis, which a player sees as jitter.
#ifndef TESTS_SIM_REVERSALS_H
#define TESTS_SIM_REVERSALS_H

#include "sim/state.h"

// Starts as `{.at = unit->position}`.
typedef struct {
    Vec at, last_step;
    uint32_t recent; // a bit for each of the last second's ticks
    int32_t total, most_in_a_second;
} Reversals;

// After each step.
void reversals_watch(Reversals *seen, const Unit *unit);

#endif
