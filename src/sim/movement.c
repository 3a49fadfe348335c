#include "movement.h"

#include "army.h"
#include "carry.h"
#include "crowd.h"
#include "spatial_index.h"

enum {
    MAX_SHOVE = 160,    // a tick, on each axis
    BUMP_PATIENCE = 10, // ticks of sliding along an obstacle before a troop plans again
};

// Semi-implicit Euler for mass x acceleration = force - mass x drag x velocity, where the force is
// the one that holds the cruising speed.
static Vec accelerate(Vec velocity, Vec cruise, int32_t drag) {
    const Vec excess = vec_sub(velocity, cruise);
    return velocity_limited(
        (Vec){cruise.x + excess.x * TICKS_PER_SECOND / (TICKS_PER_SECOND + drag),
              cruise.y + excess.y * TICKS_PER_SECOND / (TICKS_PER_SECOND + drag)});
}

static Distance step_on_axis(Speed velocity, Distance shove) {
    return divide_rounded(velocity, TICKS_PER_SECOND) + clamp_i32(shove, -MAX_SHOVE, MAX_SHOVE);
}

static void move_on_ground(const Tick *tick, const Army *army, Unit *unit, bool may_jump,
                           Vec step) {
    const Board land = board_of(tick->arena, &army->derived.blocked);
    const Board board = may_jump ? board_of(tick->arena, &army->derived.solid) : land;
    const Vec wanted = vec_add(unit->position, step);
    unit->position = board_slide(board, unit->position, step, unit->derived.half);
    if ((unit->position.x != wanted.x || unit->position.y != wanted.y) &&
        tick->now - unit->planned_at >= BUMP_PATIENCE) {
        unit->planned_at = NONE;
    }
    if (may_jump) {
        const bool landed = board_fits(land, unit->position, unit->derived.half);
        unit->activity = landed ? ACTIVITY_WALKING : ACTIVITY_JUMPING;
        unit->swing = landed ? unit->swing : 0;
    }
}

static void move_troop(const Tick *tick, SideTick *team, int32_t slot, const UnitKind *kind) {
    Unit *unit = &team->army->units[slot];
    const Propulsion *motion = &team->motions[slot];
    unit->velocity = accelerate(unit->velocity, motion->cruise, tick->rules->physics.drag);
    Vec step = {step_on_axis(unit->velocity.x, motion->shove.x),
                step_on_axis(unit->velocity.y, motion->shove.y)};
    if (motion->arriving) {
        const Vec exact = vec_sub(unit->waypoint, unit->position);
        // Unless a knockback or a crowd has other plans.
        const Vec other = vec_sub(step, exact);
        step = vec_length_squared(other) <= MAX_SHOVE * MAX_SHOVE / 4 ? exact : step;
    }
    if (step.x == 0 && step.y == 0) {
        return;
    }
    if (kind->body == BODY_AIR) {
        unit->position = board_clamp(board_of(tick->arena, NULL), vec_add(unit->position, step),
                                     unit->derived.half);
    } else {
        // A jumper takes off only under its own power.
        const bool may_jump = kind->jumps && (unit->activity == ACTIVITY_WALKING ||
                                              unit->activity == ACTIVITY_JUMPING);
        move_on_ground(tick, team->army, unit, may_jump, step);
    }
    spatial_move(team->side, team->army, slot);
}

static void tunnel(Tick *tick, SideTick *team, int32_t slot, const UnitKind *kind) {
    Unit *unit = &team->army->units[slot];
    if (travel_towards(&unit->position, unit->waypoint, kind->burrow_speed)) {
        unit->activity = ACTIVITY_DEPLOYING;
        team->index_stale = true;
        // A building may have gone up there since.
        tick->ground_changed |= !board_fits(board_of(tick->arena, &team->army->derived.blocked),
                                            unit->position, unit->derived.half);
    }
    spatial_move(team->side, team->army, slot);
}

void movement_run(Tick *tick) {
    crowd_shove(tick);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        SideTick *team = &tick->teams[side];
        for (int32_t word = 0; word < spatial_words(team->army); word++) {
            const SpatialIndex *spatial = &team->army->derived.spatial[word];
            const uint64_t listed = spatial->edges[EDGE_RIGHT][0];
            for (uint64_t troops = listed & ~spatial->reached[REACH_BUILDINGS]; troops != 0;) {
                const int32_t slot = take_slot(&troops, word);
                const Unit *unit = &team->army->units[slot];
                if (unit->activity == ACTIVITY_BURROWING) {
                    tunnel(tick, team, slot, kind_of(tick, unit));
                } else if (unit_is_carried(unit)) {
                    carry_move(tick, team, slot);
                } else {
                    move_troop(tick, team, slot, kind_of(tick, unit));
                }
            }
        }
    }
    armies_settle(tick);
}
