// Statuses that stack: the strongest applies, and each ends on its own time.
#ifndef SIM_STATUS_H
#define SIM_STATUS_H

#include "sim/state.h"

enum {
    FOR_EVER = INT32_MAX
};

void status_add(Status statuses[MAX_STACKED], Status added, Ticks now);

// NULL when none is in force.
Status *status_strongest(Status statuses[MAX_STACKED], Ticks now);

// When the last of a unit's slows and hastes ends.
Ticks status_paced_until(const Unit *unit);

// How fast the unit walks and swings.
static inline Percent unit_pace(const Unit *unit, Ticks now) {
    if (now >= unit->derived.paced_until) {
        return WHOLE;
    }
    return (WHOLE - status_strength(unit->slows, now)) *
           (WHOLE + status_strength(unit->hastes, now)) / WHOLE;
}

#endif
