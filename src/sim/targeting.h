// Whom a unit attacks.
#ifndef SIM_TARGETING_H
#define SIM_TARGETING_H

#include "lanes.h"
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

// Of those that the unit may attack.
static inline Quarry targeting_nearest_tower(const Army *enemy, const Unit *unit,
                                             const UnitKind *kind, Quarry present) {
    Quarry nearest = nobody;
    const Unit *end = enemy->units + enemy->derived.tower_count;
    for (const Unit *tower = enemy->units; tower < end; tower++) {
        if (tower->derived.targetable) {
            const Quarry seen = tower == present.unit ? present : measure(unit, tower);
            if (seen.gap_squared < nearest.gap_squared && !is_too_close(kind, seen)) {
                nearest = seen;
            }
        }
    }
    return nearest;
}

// True only if targeting_update would keep `present`, which is out of range, for a troop that is
// neither swinging nor taunted. That is nearly always so, and takes less to confirm than to find
// out.
static inline bool targeting_chases_on(const Tick *tick, const SideTick *team, const Unit *unit,
                                       const UnitKind *kind, Quarry present) {
    if (kind->min_range > 0 || tick->now < unit->shunned_until) {
        return false;
    }
    const Distance sight = max_i32(kind->sight, kind->range);
    const bool is_seen = present.gap_squared <= sight * sight && can_target(kind, present.unit);
    if (sight_has_rival(tick, team, unit, kind, is_seen ? present.gap_squared : sight * sight)) {
        return false;
    }
    if (is_seen) {
        return true;
    }
    return present.unit == (tick->rules->behaviour.lanes
                                ? lanes_tower(tick, team->enemy, unit, present.unit)
                                : targeting_nearest_tower(team->enemy, unit, kind, present).unit);
}

// Keeps the `present` target while it is in range, and otherwise chooses afresh.
Quarry targeting_update(const Tick *tick, const SideTick *team, Unit *unit, const UnitKind *kind,
                        Quarry present);

#endif
