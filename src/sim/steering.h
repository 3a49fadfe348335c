// Which way a troop wants to go along its route, and when it needs another. Every walking troop
// runs this on every tick, so it is compiled into thinking.c; the planning is in routes.c.
#ifndef SIM_STEERING_H
#define SIM_STEERING_H

#include "retreat.h"
#include "routes.h"

enum {
    PASSING = 350,      // this close to a waypoint, it is time for the next
    CROWDED = 1600,     // as near as a troop may get to a waypoint that another stands on
    GOAL_DRIFT = 1500,  // a target that has moved this far needs a new route
    SOONEST_REPLAN = 4, // ticks
    CROWDED_REPLAN = 30,
    LATEST_REPLAN = 150,
    UNITS_PER_TURN = 16, // a larger army's troops take turns to plan, which bounds a tick's work
};

static inline bool is_within(Vec a, Vec b, Distance distance) {
    return vec_length_squared(vec_sub(a, b)) <= distance * distance;
}

static inline bool needs_plan(const Tick *tick, const Unit *unit, const Unit *target) {
    const Ticks age = tick->now - unit->planned_at;
    if (unit->route == ROUTE_NONE || unit->planned_at == NONE ||
        !is_within(vec_negate(target->position), unit->route_goal, GOAL_DRIFT)) {
        return true;
    }
    if (unit->route == ROUTE_DIRECT || age < SOONEST_REPLAN) {
        return false;
    }
    if (unit->route == ROUTE_CUT_OFF) {
        return age >= CROWDED_REPLAN;
    }
    return age >= LATEST_REPLAN ||
           is_within(unit->position, unit->waypoint, age >= CROWDED_REPLAN ? CROWDED : PASSING);
}

static inline bool has_turn_to_plan(const Tick *tick, const Army *army, const Unit *unit) {
    return (tick->now + (int32_t)(unit - army->units)) % (1 + army->unit_count / UNITS_PER_TURN) ==
           0;
}

// Counts this tick towards a charge.
static inline Speed walking_speed(Unit *unit, const UnitKind *kind, Percent pace) {
    Speed speed = pace == WHOLE ? kind->speed : kind->speed * pace / WHOLE;
    if (kind->charge_after > 0) {
        speed = unit_is_charging(unit, kind) ? speed * kind->charge_speed / WHOLE : speed;
        unit->walked = min_i32(unit->walked + 1, kind->charge_after);
    }
    return speed;
}

// Fills in the unit's `motion`. Returns false when it has nowhere to go.
static inline bool steering_pursue(const Tick *tick, const SideTick *team, Unit *unit,
                                   const UnitKind *kind, const Unit *target, Percent pace,
                                   Propulsion *motion) {
    const Speed speed = walking_speed(unit, kind, pace);
    const bool retreats = retreat_is_due(tick, unit, kind, target);
    if (retreats != (unit->route == ROUTE_RETREAT)) {
        unit->route = ROUTE_NONE;
    }
    if (retreats) {
        if (unit->activity != ACTIVITY_JUMPING && needs_plan(tick, unit, target) &&
            has_turn_to_plan(tick, team->army, unit)) {
            route_plan_retreat(tick, team, unit, enemy_footprint(target));
        }
        if (unit->route == ROUTE_NONE) {
            return false;
        }
    } else if (kind->body == BODY_GROUND && needs_plan(tick, unit, target) &&
               has_turn_to_plan(tick, team->army, unit)) {
        route_plan(tick, team, unit, enemy_footprint(target));
    }
    const bool on_path = unit->route != ROUTE_NONE && unit->route != ROUTE_DIRECT;
    const Vec goal = on_path ? unit->waypoint : route_aim(unit->position, enemy_footprint(target));
    const Vec way = vec_sub(goal, unit->position);
    const Distance length = vec_length(way);
    motion->arriving = on_path && (length - 1) * TICKS_PER_SECOND <= speed;
    if (length > 0) {
        motion->cruise = vec_resized(way, length, speed);
    }
    return length > 0;
}

#endif
