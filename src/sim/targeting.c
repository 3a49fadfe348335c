#include "targeting.h"

#include "retreat.h"

// Where a troop with nothing in sight goes.
static Quarry tower_to_march_on(const Tick *tick, const Army *enemy, const Unit *unit,
                                const UnitKind *kind, Quarry present) {
    const Unit *tower =
        tick->rules->behaviour.lanes ? lanes_tower(tick, enemy, unit, present.unit) : NULL;
    if (tower != NULL) {
        const Quarry own = tower == present.unit ? present : measure(unit, tower);
        if (!is_too_close(kind, own)) {
            return own;
        }
    }
    return targeting_nearest_tower(enemy, unit, kind, present);
}

static bool stays_committed(const Tick *tick, const Unit *unit, const UnitKind *kind,
                            Quarry target) {
    const Distance reach = kind->range + (unit->swing > 0 ? tick->rules->physics.swing_reach : 0);
    // Or a troop that backs off from a pursuer would start every swing and end none.
    const bool ends_swing = unit->swing > 0 && retreat_is_allowed(tick, kind);
    return target.unit != NULL && target.gap_squared <= reach * reach &&
           (!is_too_close(kind, target) || ends_swing) && can_target(kind, target.unit);
}

// The way round to a building may lead out of sight of it, or past another. Turning there would
// bring the first one nearer again, and so on for ever. So on such a way only a troop, or a
// building nearer than this one has ever been, changes a unit's mind.
static bool holds_course(const Tick *tick, const Unit *unit, Quarry present, Quarry other) {
    return unit->route == ROUTE_DETOUR && present.unit != NULL && other.unit != NULL &&
           other.gap_squared >= unit->closest &&
           kind_of(tick, present.unit)->body == BODY_BUILDING &&
           kind_of(tick, other.unit)->body == BODY_BUILDING;
}

// The other lane's tower may come into sight on the way. It is worth a shot, but not a walk.
static bool keeps_lane(const Tick *tick, const Unit *unit, const UnitKind *kind, Quarry present,
                       Quarry seen) {
    return tick->rules->behaviour.lanes && seen.unit != NULL && seen.unit != present.unit &&
           seen.gap_squared > kind->range * kind->range &&
           lanes_passes_over(tick, unit, present.unit, seen.unit);
}

// The enemy that has taunted this unit, if the unit can attack it.
static Quarry taunter(const Tick *tick, const Army *enemy, const Unit *unit, const UnitKind *kind) {
    const Unit *found = army_find_unit(enemy, unit->statuses[STATUS_TAUNTED].strength);
    if (found == NULL || !found->derived.targetable || !can_target(kind, found)) {
        return nobody;
    }
    const Quarry seen = measure(unit, found);
    const bool too_far = kind->speed == 0 && seen.gap_squared > unit_sight(kind) * unit_sight(kind);
    return too_far || is_ruled_out(tick->now, unit, kind, seen) ? nobody : seen;
}

static Quarry choose(const Tick *tick, const SideTick *team, const Unit *unit, const UnitKind *kind,
                     Quarry present) {
    // In mid-jump it cannot stop to strike, so whatever it passes is no reason to turn.
    const bool in_the_air = unit->activity == ACTIVITY_JUMPING && present.unit != NULL;
    if (!in_the_air && tick->now < unit->statuses[STATUS_TAUNTED].until) {
        const Quarry forced = taunter(tick, team->enemy, unit, kind);
        if (forced.unit != NULL) {
            return forced;
        }
    }
    if (in_the_air || stays_committed(tick, unit, kind, present)) {
        return present;
    }
    Quarry nearest = sight_nearest(tick, team->enemy, unit, kind);
    if (retreat_is_allowed(tick, kind) && nearest.gap_squared > kind->range * kind->range) {
        const Unit *threat = retreat_threat(tick, team, unit);
        if (threat != NULL) {
            return measure(unit, threat);
        }
    }
    if (nearest.unit == NULL && kind->speed > 0) {
        nearest = tower_to_march_on(tick, team->enemy, unit, kind, present);
    } else if (keeps_lane(tick, unit, kind, present, nearest)) {
        return present;
    }
    const bool is_new =
        nearest.unit != present.unit && nearest.gap_squared > kind->range * kind->range;
    return is_new && holds_course(tick, unit, present, nearest) ? present : nearest;
}

Quarry targeting_update(const Tick *tick, const SideTick *team, Unit *unit, const UnitKind *kind,
                        Quarry present) {
    const Quarry chosen = choose(tick, team, unit, kind, present);
    const EntityId id = chosen.unit == NULL ? NO_ID : chosen.unit->id;
    if (id != unit->target) {
        unit->target = id;
        unit->derived.target_slot =
            chosen.unit == NULL ? 0 : (int32_t)(chosen.unit - team->enemy->units);
        unit->locked = 0;
        unit->special_swing = 0;
        unit->closest = INT32_MAX;
        unit->route = ROUTE_NONE;
        // A swing carries over to a new target in range, so a slow attacker in a swarm still fires.
        const bool in_range =
            chosen.gap_squared <= kind->range * kind->range && !is_too_close(kind, chosen);
        unit->swing = in_range ? unit->swing : 0;
    }
    if (chosen.unit == NULL) {
        unit->swing = 0;
        return nobody;
    }
    unit->closest = min_i32(unit->closest, chosen.gap_squared);
    return chosen;
}
