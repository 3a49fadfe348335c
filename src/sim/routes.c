#include "routes.h"

#include "lanes.h"
#include "path.h"
#include "retreat.h"

enum {
    PLAN_MARGIN = 100, // a path ends this far inside the range, so that near its end will do
    SHUN_TIME = 2 * TICKS_PER_SECOND,
};

static PathRequest request_for(const Arena *arena, const Army *army, const Unit *unit,
                               const UnitKind *kind, Footprint target) {
    const Board land = board_of(arena, &army->derived.blocked);
    return (PathRequest){
        .board = kind->jumps ? board_of(arena, &army->derived.solid) : land,
        .resting = land,
        .start = board_anchor(land, unit->position, unit->derived.half),
        .size = kind->size,
        .goal = target,
        .range = max_i32(kind->range - PLAN_MARGIN, 0),
    };
}

// A place on the straight line to the target at which the unit is surely in range.
static Vec straight_stop(const Unit *unit, const PathRequest *request) {
    const Vec way = vec_sub(route_aim(unit->position, request->goal), unit->position);
    const Distance longer = max_i32(abs_i32(way.x), abs_i32(way.y));
    const Distance touching = unit->derived.half + HALF_CELL;
    if (longer == 0 || longer <= touching) {
        return unit->position;
    }
    const Distance length = vec_length(way);
    const Distance walk = scale_i32(length, longer - touching, longer) - request->range;
    return vec_add(unit->position, vec_with_length(way, max_i32(walk, 0)));
}

static bool can_go_straight(const Unit *unit, const PathRequest *request) {
    const Distance half = unit->derived.half;
    const Vec stop = board_clamp(request->board, straight_stop(unit, request), half);
    return board_fits(request->resting, stop, half) &&
           board_line_is_clear(request->board, unit->position, stop, half);
}

static bool find_path(const Rules *rules, const Arena *arena, const Unit *unit, PathRequest request,
                      Path *path) {
    PathRequest in_lane = request;
    return (rules->behaviour.lanes && lanes_take_own_part(arena, unit, &in_lane.goal) &&
            path_find(&in_lane, path)) ||
           path_find(&request, path);
}

static void shun_target(const Tick *tick, Unit *unit) {
    unit->shunned = unit->target;
    unit->shunned_until = tick->now + SHUN_TIME;
}

void route_plan(const Tick *tick, const SideTick *team, Unit *unit, Footprint target) {
    const PathRequest request =
        request_for(tick->arena, team->army, unit, kind_of(tick, unit), target);
    unit->planned_at = tick->now;
    unit->route_goal = target.centre;
    if (can_go_straight(unit, &request)) {
        unit->route = ROUTE_DIRECT;
        return;
    }
    Path path;
    unit->route =
        find_path(tick->rules, tick->arena, unit, request, &path) ? ROUTE_DETOUR : ROUTE_CUT_OFF;
    unit->waypoint =
        path_furthest_visible(&path, request.board, unit->position, unit->derived.half);
    if (unit->route == ROUTE_CUT_OFF) {
        shun_target(tick, unit);
    }
}

void route_plan_retreat(const Tick *tick, const SideTick *team, Unit *unit, Footprint target) {
    unit->planned_at = tick->now;
    unit->route_goal = target.centre;
    unit->route = ROUTE_RETREAT;
    if (!retreat_waypoint(tick, team, unit, target, &unit->waypoint)) {
        unit->waypoint = unit->position;
        shun_target(tick, unit);
    }
}

int32_t sim_unit_route(const Rules *rules, const SimState *state, Side side, const Unit *unit,
                       Vec points[MAX_ROUTE]) {
    const Arena *arena = &rules->arenas[state->arena];
    const UnitKind *kind = &rules->units[unit->kind];
    const Unit *target = army_find_unit(&state->armies[side_other(side)], unit->target);
    if (kind->body != BODY_GROUND || target == NULL) {
        return 0;
    }
    const PathRequest request =
        request_for(arena, &state->armies[side], unit, kind, enemy_footprint(target));
    Path path;
    find_path(rules, arena, unit, request, &path);
    for (int32_t i = 0; i < path.length; i++) {
        const Vec point = board_centre(request.board, path.anchors[i], unit->derived.half);
        points[i] = arena_to_world(arena, side, point);
    }
    return path.length;
}
