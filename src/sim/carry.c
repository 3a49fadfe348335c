#include "carry.h"

#include "board.h"
#include "spatial_index.h"

bool carry_can_reach(const Tick *tick, const Unit *unit, Vec goal) {
    const Body body = kind_of(tick, unit)->body;
    if (body != BODY_GROUND) {
        return body == BODY_AIR;
    }
    return board_line_is_clear(board_of(tick->arena, &tick->arena->walls), unit->position, goal, 1);
}

bool carry_plan(const Tick *tick, const Unit *unit, Footprint beside, Activity how, Speed speed,
                Carry *carry) {
    if (!carry_can_reach(tick, unit, beside.centre)) {
        return false;
    }
    const Vec way = vec_sub(beside.centre, unit->position);
    const Distance longer = max_i32(abs_i32(way.x), abs_i32(way.y));
    const Distance gap = longer - unit->derived.half - beside.half.x;
    const Vec goal =
        gap > 0 ? vec_add(unit->position, vec_resized(way, longer, gap)) : unit->position;
    *carry =
        (Carry){how, speed, board_clamp(board_of(tick->arena, NULL), goal, unit->derived.half)};
    return true;
}

static bool can_stand(const Tick *tick, const SideTick *team, const Unit *unit, Vec at) {
    return kind_of(tick, unit)->body == BODY_AIR ||
           board_fits(board_of(tick->arena, &team->army->derived.blocked), at, unit->derived.half);
}

void carry_begin(const Tick *tick, SideTick *team, Unit *unit, Carry carry) {
    if (unit->activity == ACTIVITY_DEPLOYING) {
        return;
    }
    const Board land = board_of(tick->arena, &team->army->derived.blocked);
    Cell anchor;
    if (!can_stand(tick, team, unit, carry.goal) &&
        board_nearest_fit(land, carry.goal, unit->derived.half, &anchor)) {
        carry.goal = board_centre(land, anchor, unit->derived.half);
    }
    team->index_stale |= unit->activity != carry.how;
    unit->activity = carry.how;
    unit->waypoint = carry.goal;
    unit->carry_speed = carry.speed;
    unit->route = ROUTE_NONE;
    unit_interrupt(unit);
}

void carry_move(Tick *tick, SideTick *team, int32_t slot) {
    Unit *unit = &team->army->units[slot];
    unit->velocity = (Vec){0, 0};
    if (travel_towards(&unit->position, unit->waypoint, unit->carry_speed)) {
        unit->activity = ACTIVITY_IDLE;
        unit->carry_speed = 0;
        team->index_stale = true;
        // A building may have gone up there since, or the ice melted.
        tick->ground_changed |= !can_stand(tick, team, unit, unit->position);
        tick_emit_unit(tick, EVENT_LANDED, team->side, unit);
    }
    spatial_move(tick->arena, team->side, team->army, slot, kind_of(tick, unit));
}
