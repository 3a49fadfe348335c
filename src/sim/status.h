// Giving statuses, and what they do to a unit's pace.
#ifndef SIM_STATUS_PRIVATE_H
#define SIM_STATUS_PRIVATE_H

#include "sim/state.h"

enum {
    FOR_EVER = INT32_MAX
};

void status_add(Unit *unit, StatusKind kind, Status added, Ticks now);

// NULL when none is in force.
Status *status_strongest(Unit *unit, StatusKind kind, Ticks now);

// Works out when the unit's statuses end, which status_add then keeps true.
void status_derive(Unit *unit);

typedef struct {
    Percent walking; // and its timer
    Percent attacking;
} Pace;

static inline Pace unit_pace(const Unit *unit, Ticks now) {
    if (now >= unit->derived.paced_until) {
        return (Pace){WHOLE, WHOLE};
    }
    const Percent pace = (WHOLE - unit_status_strength(unit, STATUS_SLOWED, now)) *
                         (WHOLE + unit_status_strength(unit, STATUS_HASTED, now)) / WHOLE;
    return (Pace){pace, pace * (WHOLE + unit_status_strength(unit, STATUS_FRENZIED, now)) / WHOLE};
}

#endif
