// Whom a unit attacks.
#ifndef SIM_TARGETING_H
#define SIM_TARGETING_H

#include "spatial_index.h"
#include "tick.h"

typedef struct {
    const Unit *unit; // NULL for none
    int32_t gap_squared;
} Quarry;

// Keeps the unit's target while it is in range, and otherwise chooses afresh.
Quarry targeting_update(const Tick *tick, const SideTick *team, Unit *unit, const UnitKind *kind);

// False for a tower that a troop only walks to, since it attacks no buildings.
static inline bool can_target(const Tick *tick, const UnitKind *kind, const Unit *enemy) {
    return ((uint32_t)kind->targets & (uint32_t)body_reach(kind_of(tick, enemy)->body)) != 0;
}

#endif
