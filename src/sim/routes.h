// Planning a troop's way: straight at its target when it can, and else along a shortest path.
#ifndef SIM_ROUTES_H
#define SIM_ROUTES_H

#include "tick.h"

// Troops head for a building's nearest part, and for a small target's centre.
static inline Vec route_aim(Vec from, Footprint target) {
    const Distance spread = target.half.x - HALF_CELL;
    return (Vec){clamp_i32(from.x, target.centre.x - spread, target.centre.x + spread),
                 clamp_i32(from.y, target.centre.y - spread, target.centre.y + spread)};
}

// Each sets the unit's route and waypoint, and has it shun a target that it finds no way for.
void route_plan(const Tick *tick, const SideTick *team, Unit *unit, Footprint target);
void route_plan_retreat(const Tick *tick, const SideTick *team, Unit *unit, Footprint target);

#endif
