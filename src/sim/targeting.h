// Whom a unit attacks.
#ifndef SIM_TARGETING_H
#define SIM_TARGETING_H

#include "sight.h"

// NULL when it has none, or that has died.
static inline const Unit *unit_target(const Army *enemy, Unit *unit) {
    return army_find_again(enemy, unit->target, &unit->derived.target_slot);
}

// `nobody` unless the unit's target so far is still there to be attacked.
static inline Quarry targeting_present(const Army *enemy, Unit *unit) {
    const Unit *target = unit->target == NO_ID ? NULL : unit_target(enemy, unit);
    return target != NULL && target->derived.targetable ? measure(unit, target) : nobody;
}

// Keeps the `present` target while it is in range, and otherwise chooses afresh.
Quarry targeting_update(const Tick *tick, const SideTick *team, Unit *unit, const UnitKind *kind,
                        Quarry present);

#endif
