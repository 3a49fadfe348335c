// Whom a unit attacks.
#ifndef SIM_TARGETING_H
#define SIM_TARGETING_H

#include "tick.h"

typedef struct {
    const Unit *unit; // NULL for none
    int32_t gap_squared;
} Quarry;

// Keeps the unit's target while it is in range, and otherwise chooses afresh.
Quarry targeting_update(const Tick *tick, const Team *team, Unit *unit, const UnitKind *kind);

#endif
