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

// Speeds it up or slows it down, and returns how far it would go in the open.
static Vec stride(Unit *unit, const Propulsion *motion, int32_t drag) {
    Vec cruise = motion->cruise;
    Vec step = {0, 0};
    if (motion->jostled) {
        cruise = vec_add(cruise, velocity_limited(motion->swerve));
        step = vec_limited(motion->shove, MAX_SHOVE);
    }
    unit->velocity = accelerate(unit->velocity, cruise, drag);
    step.x += divide_rounded(unit->velocity.x, TICKS_PER_SECOND);
    step.y += divide_rounded(unit->velocity.y, TICKS_PER_SECOND);
    if (motion->arriving) {
        const Vec exact = vec_sub(unit->waypoint, unit->position);
        // Unless a knockback or a crowd has other plans.
        const Vec other = vec_sub(step, exact);
        return vec_length_squared(other) <= MAX_SHOVE * MAX_SHOVE / 4 ? exact : step;
    }
    return step;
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

// A body that is lined up with the grid on an axis covers one cell fewer, and has no play there.
static Leeway leeway_at(Board board, Vec position, Distance half) {
    const Vec corner = vec_add(position, (Vec){board.half.x - half, board.half.y - half});
    const Vec past = {corner.x - cell_at(corner.x) * CELL, corner.y - cell_at(corner.y) * CELL};
    return (Leeway){{position.x - max_i32(past.x - 1, 0), position.y - max_i32(past.y - 1, 0)},
                    {past.x == 0 ? 1 : CELL - 1, past.y == 0 ? 1 : CELL - 1}};
}

static void move_past_leeway(const Tick *tick, SideTick *team, int32_t slot, Vec step) {
    Unit *unit = &team->army->units[slot];
    const UnitKind *kind = kind_of(tick, unit);
    const Board land = board_of(tick->arena, &team->army->derived.blocked);
    if (kind->body == BODY_AIR) {
        unit->position = board_clamp(land, vec_add(unit->position, step), unit->derived.half);
    } else {
        // A jumper takes off only under its own power.
        const bool may_jump = kind->jumps && (unit->activity == ACTIVITY_WALKING ||
                                              unit->activity == ACTIVITY_JUMPING);
        move_on_ground(tick, team->army, unit, may_jump, step);
    }
    if (leeway_has(&unit->derived.leeway, unit->position)) {
        return; // it slid along a wall
    }
    spatial_move(tick->arena, team->side, team->army, slot, kind);
    if (kind->body == BODY_AIR || board_fits(land, unit->position, unit->derived.half)) {
        unit->derived.leeway = leeway_at(land, unit->position, unit->derived.half);
    }
}

static bool is_at_rest(const Unit *unit, const Propulsion *motion) {
    return vec_is_zero(unit->velocity) && vec_is_zero(motion->cruise) && !motion->arriving &&
           vec_is_zero(motion->shove) && vec_is_zero(motion->swerve);
}

// Most steps stay on the same cells, and need neither the board nor the spatial index.
static void move_troop(const Tick *tick, SideTick *team, Unit *unit, const Propulsion *motion) {
    if (is_at_rest(unit, motion)) {
        return;
    }
    const Vec step = stride(unit, motion, tick->rules->physics.drag);
    const Vec wanted = vec_add(unit->position, step);
    if (leeway_has(&unit->derived.leeway, wanted)) {
        unit->position = wanted;
    } else if (!vec_is_zero(step)) {
        move_past_leeway(tick, team, (int32_t)(unit - team->army->units), step);
    }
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
    spatial_move(tick->arena, team->side, team->army, slot, kind);
}

static void move_army(Tick *tick, SideTick *team) {
    const Unit *end = team->army->units + team->army->derived.listed;
    const Propulsion *motion = team->motions + team->army->derived.tower_count;
    for (Unit *unit = team->army->units + team->army->derived.tower_count; unit < end;
         unit++, motion++) {
        if (unit->derived.layer == REACH_BUILDINGS) {
            continue;
        }
        if (unit->activity == ACTIVITY_BURROWING) {
            tunnel(tick, team, (int32_t)(unit - team->army->units), kind_of(tick, unit));
        } else if (unit_is_carried(unit)) {
            carry_move(tick, team, (int32_t)(unit - team->army->units));
        } else {
            move_troop(tick, team, unit, motion);
        }
    }
}

void movement_run(Tick *tick) {
    crowd_shove(tick);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        move_army(tick, &tick->teams[side]);
    }
    armies_settle(tick);
}
