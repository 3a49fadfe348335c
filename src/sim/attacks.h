// How a unit's attacks start their effects.
#ifndef SIM_ATTACKS_H
#define SIM_ATTACKS_H

#include "targeting.h"

// At the end of a wind-up.
void attack_strike(Tick *tick, SideTick *team, Unit *unit, const Unit *target, bool special);

// For a kind with an on_special. Returns true while that keeps the unit busy.
bool attack_try_special(Tick *tick, SideTick *team, Unit *unit, Quarry target, Percent pace);

// False only if attack_try_special would do nothing.
static inline bool attack_may_be_special(const Unit *unit, const UnitKind *kind, Quarry target) {
    return kind->on_special != NONE &&
           (unit->special_swing > 0 ||
            (target.gap_squared >= kind->special_min_range * kind->special_min_range &&
             target.gap_squared <= kind->special_range * kind->special_range));
}

#endif
