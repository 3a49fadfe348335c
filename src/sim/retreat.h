// How a troop with a least range backs off to shoot, under Behaviour.back_off.
#ifndef SIM_RETREAT_H
#define SIM_RETREAT_H

#include "tick.h"

static inline bool retreat_is_allowed(const Tick *tick, const UnitKind *kind) {
    return kind->min_range > 0 && kind->speed > 0 && tick->rules->behaviour.back_off;
}

// True when the troop has to get further from its target. It first ends a swing or a jump.
static inline bool retreat_is_due(const Tick *tick, const Unit *unit, const UnitKind *kind,
                                  const Unit *target) {
    if (!retreat_is_allowed(tick, kind)) {
        return false;
    }
    if (unit->activity == ACTIVITY_JUMPING) {
        return unit->route == ROUTE_RETREAT;
    }
    return unit->swing == 0 &&
           footprint_gap_squared(unit_footprint(unit), enemy_footprint(target)) <
               kind->min_range * kind->min_range;
}

// The enemy to back off from: its present target if that is too close, or else the nearest that is.
// NULL for none.
const Unit *retreat_threat(const Tick *tick, const SideTick *team, const Unit *unit);

// The next point on the way to the nearest place that is far enough from `target`. Returns false
// when the troop can reach no such place.
bool retreat_waypoint(const Tick *tick, const SideTick *team, const Unit *unit, Footprint target,
                      Vec *waypoint);

#endif
