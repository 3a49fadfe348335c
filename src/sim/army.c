#include "army.h"

#include "roster.h"
#include "status.h"

static void mark_building(Army *army, CellRect cells) {
    grid_fill(&army->derived.solid, cells);
    grid_fill(&army->derived.blocked, cells);
}

Unit *army_add_unit(Tick *tick, Team *team, int32_t kind, Cell anchor, Origin origin) {
    Army *army = team->army;
    if (army->unit_count >= MAX_UNITS) {
        return NULL;
    }
    const UnitKind *rule = &tick->rules->units[kind];
    const Distance half = rule->size * HALF_CELL;
    Unit *unit = &army->units[army->unit_count++];
    *unit = (Unit){
        .id = ++army->last_unit_id,
        .kind = kind,
        .card = origin.card,
        .seat = origin.seat,
        .position = board_centre(board_of(tick->arena, NULL), anchor, half),
        .health = rule->health,
        .activity = ACTIVITY_DEPLOYING,
        .shields = {{rule->shield, rule->shield > 0 ? FOR_EVER : 0}},
        .derived = {.half = half},
    };
    if (rule->body == BODY_BUILDING) {
        mark_building(army, square_at(anchor, rule->size));
        tick->buildings_changed = true;
    }
    team->roster_stale = true;
    tick_emit_unit(tick, EVENT_SPAWNED, team->side, unit);
    return unit;
}

CellGrid army_obstacles(const SimState *state, const Arena *arena, Side side, Body body) {
    if (body != BODY_AIR) {
        return state->armies[side].derived.blocked;
    }
    CellGrid outside;
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        outside.rows[y] = y < arena->height ? ~columns_between(0, arena->width - 1) : UINT32_MAX;
    }
    return outside;
}

// The cells of a unit of either side, in `viewer`'s frame.
static CellRect cells_under(const Arena *arena, Side viewer, Side owner, const Unit *unit) {
    const Vec centre = viewer == owner ? unit->position : vec_negate(unit->position);
    return square_at(board_anchor(board_of(arena, NULL), centre, unit->derived.half),
                     unit->derived.half / HALF_CELL);
}

void army_mark_troops(const Rules *rules, const SimState *state, Side side, Body body,
                      CellGrid *grid) {
    for (Side owner = SIDE_BLUE; owner <= SIDE_RED; owner++) {
        const Army *army = &state->armies[owner];
        const int32_t visible = owner == side ? army->unit_count : army->derived.listed;
        for (int32_t slot = 0; slot < visible; slot++) {
            const Unit *unit = &army->units[slot];
            if (rules->units[unit->kind].body == body && unit->activity != ACTIVITY_BURROWING) {
                grid_fill(grid, cells_under(&rules->arenas[state->arena], side, owner, unit));
            }
        }
    }
}

Vec army_king_position(const Rules *rules, const Arena *arena) {
    const TowerSite *site = arena->towers;
    while (rules->units[site->unit].tower != TOWER_KING) {
        site++;
    }
    return board_centre(board_of(arena, NULL), site->cell,
                        rules->units[site->unit].size * HALF_CELL);
}

static void rebuild_grids(const Rules *rules, SimState *state, Side side) {
    const Arena *arena = &rules->arenas[state->arena];
    Army *army = &state->armies[side];
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        army->derived.solid.rows[y] = arena->walls.rows[y];
        army->derived.blocked.rows[y] = arena->walls.rows[y] | arena->water.rows[y];
    }
    for (Side owner = SIDE_BLUE; owner <= SIDE_RED; owner++) {
        for (int32_t slot = 0; slot < state->armies[owner].unit_count; slot++) {
            const Unit *unit = &state->armies[owner].units[slot];
            if (rules->units[unit->kind].body == BODY_BUILDING) {
                mark_building(army, cells_under(arena, side, owner, unit));
            }
        }
    }
}

static void adapt_to_buildings(const Tick *tick, Team *team) {
    Army *army = team->army;
    const Board land = board_of(tick->arena, &army->derived.blocked);
    const Board solid = board_of(tick->arena, &army->derived.solid);
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        if (kind_of(tick, unit)->body != BODY_GROUND || unit->activity == ACTIVITY_BURROWING) {
            continue;
        }
        unit->route = ROUTE_NONE;
        unit->shunned = NO_ID;
        Cell anchor;
        if (board_fits(unit->activity == ACTIVITY_JUMPING ? solid : land, unit->position,
                       unit->derived.half)) {
            continue;
        }
        if (board_nearest_fit(land, unit->position, unit->derived.half, &anchor)) {
            unit->position = board_centre(land, anchor, unit->derived.half);
            team->roster_stale = true;
        } else {
            // Buildings cover every place that could hold it.
            unit->health = 0;
            team->has_dying = true;
        }
    }
}

void armies_settle(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Team *team = &tick->teams[side];
        if (tick->buildings_changed) {
            rebuild_grids(tick->rules, tick->state, side);
            adapt_to_buildings(tick, team);
        }
        if (team->roster_stale) {
            roster_rebuild(tick->rules, tick->arena, side, team->army);
            team->roster_stale = false;
        }
    }
    tick->buildings_changed = false;
}

void armies_derive(const Rules *rules, SimState *state) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Army *army = &state->armies[side];
        for (int32_t slot = 0; slot < army->unit_count; slot++) {
            Unit *unit = &army->units[slot];
            unit->derived.half = rules->units[unit->kind].size * HALF_CELL;
            unit->derived.target_slot = 0;
            unit->derived.paced_until = status_paced_until(unit);
        }
        roster_rebuild(rules, &rules->arenas[state->arena], side, army);
    }
    rebuild_grids(rules, state, SIDE_BLUE);
    rebuild_grids(rules, state, SIDE_RED);
}
