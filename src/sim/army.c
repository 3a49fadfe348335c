#include "army.h"

#include "lanes.h"
#include "spatial_index.h"
#include "status.h"

static void mark_building(Army *army, CellRect cells) {
    grid_fill(&army->derived.solid, cells);
    grid_fill(&army->derived.blocked, cells);
}

// All but its place in the spatial index.
static void derive_unit(Unit *unit, const UnitKind *kind, Side side) {
    unit->derived.half = kind->size * HALF_CELL;
    unit->derived.layer = (uint8_t)body_reach(kind->body);
    unit->derived.mass = kind->mass;
    unit->derived.side = (uint8_t)side;
    unit->derived.has_bands = false;
    unit->derived.is_plain =
        kind->lifetime == 0 && kind->on_timer == NONE && !kind->hides && kind->fades_after == 0;
    unit->derived.target_slot = 0;
    status_derive(unit);
    unit->derived.leeway = (Leeway){0};
}

Unit *army_add_unit(Tick *tick, SideTick *team, int32_t kind, Cell anchor, Origin origin) {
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
        .statuses[STATUS_SLOT(STATUS_SHIELDED)] = {rule->shield, rule->shield > 0 ? FOR_EVER : 0},
        .cover = rule->fades_after > 0 ? COVER_CLOAKED : COVER_NONE,
    };
    derive_unit(unit, rule, team->side);
    if (rule->body == BODY_BUILDING) {
        mark_building(army, square_at(anchor, rule->size));
        tick->ground_changed = true;
    }
    team->index_stale = true;
    tick_emit_unit(tick, EVENT_SPAWNED, team->side, unit);
    return unit;
}

CellGrid army_obstacles(const SimState *state, const Arena *arena, Side side, Body body) {
    CellGrid obstacles = state->armies[side].derived.blocked;
    for (int32_t y = 0; y < arena->height && body != BODY_GROUND; y++) {
        // Ice bears no building, which could not be moved when it melts.
        obstacles.rows[y] = body == BODY_AIR ? ~columns_between(0, arena->width - 1)
                                             : obstacles.rows[y] | arena->water.rows[y];
    }
    return obstacles;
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

// The cells that a ford's rectangle overlaps, in the frame that `centre` is in.
static CellRect ford_cells(const Arena *arena, const Step *ford, Vec centre) {
    const Board board = board_of(arena, NULL);
    const Vec half = step_half_size(arena, ford);
    const Vec low = vec_add(board_clamp(board, vec_sub(centre, half), 0), board.half);
    const Vec high = vec_add(board_clamp(board, vec_add(centre, half), 0), board.half);
    const Cell first = {cell_at(low.x), cell_at(low.y)};
    return (CellRect){first.x, first.y, cell_at(high.x + CELL - 1) - first.x,
                      cell_at(high.y + CELL - 1) - first.y};
}

static CellGrid cells_under_fords(const Rules *rules, const SimState *state, Side viewer) {
    CellGrid cells = {0};
    for (Side owner = SIDE_BLUE; owner <= SIDE_RED; owner++) {
        const Army *army = &state->armies[owner];
        for (const Shot *shot = army->shots; shot < army->shots + army->shot_count; shot++) {
            const Step *step = &rules->effects[shot->effect].steps[shot->step];
            if (step->kind == STEP_FORD && shot->progress > 0) {
                const Vec centre = viewer == owner ? shot->position : vec_negate(shot->position);
                grid_fill(&cells, ford_cells(&rules->arenas[state->arena], step, centre));
            }
        }
    }
    return cells;
}

static void rebuild_grids(const Rules *rules, SimState *state, Side side) {
    const Arena *arena = &rules->arenas[state->arena];
    Army *army = &state->armies[side];
    const CellGrid fords = cells_under_fords(rules, state, side);
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        army->derived.ice.rows[y] = arena->water.rows[y] & fords.rows[y];
        army->derived.solid.rows[y] = arena->walls.rows[y];
        army->derived.blocked.rows[y] =
            arena->walls.rows[y] | (arena->water.rows[y] & ~fords.rows[y]);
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

static void adapt_to_ground(const Tick *tick, SideTick *team) {
    Army *army = team->army;
    const Board land = board_of(tick->arena, &army->derived.blocked);
    const Board solid = board_of(tick->arena, &army->derived.solid);
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        unit->derived.leeway = (Leeway){0};
        if (kind_of(tick, unit)->body != BODY_GROUND || unit->activity == ACTIVITY_BURROWING ||
            unit_is_carried(unit)) {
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
            unit->derived.has_bands = false;
            team->index_stale = true;
        } else {
            // Buildings cover every place that could hold it.
            unit->health = 0;
            team->has_dying = true;
        }
    }
}

void armies_show_changes(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        SideTick *team = &tick->teams[side];
        if (tick->ground_changed) {
            rebuild_grids(tick->rules, tick->state, side);
            adapt_to_ground(tick, team);
        }
        if (team->index_stale) {
            spatial_rebuild(tick->rules, tick->arena, side, team->army);
            lanes_derive(tick->rules, tick->arena, team->army);
            team->index_stale = false;
        }
    }
    tick->ground_changed = false;
}

void armies_derive(const Rules *rules, SimState *state) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Army *army = &state->armies[side];
        for (int32_t slot = 0; slot < army->unit_count; slot++) {
            Unit *unit = &army->units[slot];
            derive_unit(unit, &rules->units[unit->kind], side);
        }
        for (int32_t slot = 0; slot < army->shot_count; slot++) {
            army->shots[slot].derived.target_slot = 0;
        }
        spatial_rebuild(rules, &rules->arenas[state->arena], side, army);
        lanes_derive(rules, &rules->arenas[state->arena], army);
    }
    rebuild_grids(rules, state, SIDE_BLUE);
    rebuild_grids(rules, state, SIDE_RED);
}
