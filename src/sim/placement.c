#include "placement.h"

#include "launch.h"
#include "sim/sim.h"

// A card over a cell, in the player's own frame.
typedef struct {
    const Rules *rules;
    const SimState *state;
    const Arena *arena;
    const Card *card;
    Side side;
    Cell cell;
    bool anywhere;
} Drop;

static Drop drop_of(const Rules *rules, const SimState *state, Side side, int32_t card, Cell cell,
                    bool anywhere) {
    const Arena *arena = &rules->arenas[state->arena];
    // Any cell that far outside is as good as another, and these cannot overflow.
    cell.x = clamp_i32(cell.x, -GRID_ROWS, 2 * GRID_ROWS);
    cell.y = clamp_i32(cell.y, -GRID_ROWS, 2 * GRID_ROWS);
    return (Drop){rules,
                  state,
                  arena,
                  &rules->cards[card],
                  side,
                  arena_cell_for(arena, side, cell),
                  anywhere || rules->cards[card].placement == PLACE_ANYWHERE};
}

static int32_t member_count(const Drop *drop) {
    return drop->card->kind == CARD_SPELL ? 1 : drop->card->member_count;
}

static CellRect member_cells(const Drop *drop, int32_t member) {
    if (drop->card->kind == CARD_SPELL) {
        return square_at(drop->cell, 1);
    }
    const int32_t size = drop->rules->units[drop->card->unit].size;
    const Cell forward = drop->arena->forward;
    const Cell offset = drop->card->formation[member];
    const int32_t lead = (size - 1) / 2;
    return square_at((Cell){drop->cell.x - offset.x * forward.y - offset.y * forward.x - lead,
                            drop->cell.y + offset.x * forward.x - offset.y * forward.y - lead},
                     size);
}

static bool is_inside(const Arena *arena, CellRect rect) {
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= arena->width &&
           rect.y + rect.height <= arena->height;
}

static CellGrid find_foreign_cells(const Drop *drop) {
    const Arena *arena = drop->arena;
    CellGrid cells = {0};
    grid_fill(&cells, drop->anywhere ? (CellRect){0, 0, arena->width, arena->height} : arena->home);
    const uint32_t fallen = drop->state->armies[side_other(drop->side)].fallen;
    for (int32_t i = 0; i < arena->tower_count && drop->card->kind == CARD_TROOP; i++) {
        if ((fallen >> (uint32_t)i & 1U) != 0) {
            grid_fill(&cells, rect_reflected(arena, arena->towers[i].pocket));
        }
    }
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        cells.rows[y] = ~cells.rows[y];
    }
    return cells;
}

static bool needs_ground(const Drop *drop) {
    return drop->card->kind != CARD_SPELL && drop->rules->units[drop->card->unit].body != BODY_AIR;
}

static Refusal check_member(const Drop *drop, const CellGrid *foreign, CellRect cells) {
    if (!is_inside(drop->arena, cells)) {
        return REFUSAL_OUTSIDE;
    }
    if (needs_ground(drop) && grid_touches(&drop->arena->water, cells)) {
        return REFUSAL_WATER;
    }
    if (needs_ground(drop) && grid_touches(&drop->arena->walls, cells)) {
        return REFUSAL_WALL;
    }
    return grid_touches(foreign, cells) ? REFUSAL_NOT_YOUR_SIDE : REFUSAL_NONE;
}

static Refusal check_drop(const Drop *drop) {
    if (!is_inside(drop->arena, square_at(drop->cell, 1))) {
        return REFUSAL_OUTSIDE;
    }
    const CellGrid foreign = find_foreign_cells(drop);
    for (int32_t member = 0; member < member_count(drop); member++) {
        const Refusal refusal = check_member(drop, &foreign, member_cells(drop, member));
        if (refusal != REFUSAL_NONE) {
            return refusal;
        }
    }
    // A swarm's members make way for a building, so only the clicked cell has to be free.
    const CellRect needed =
        member_count(drop) == 1 ? member_cells(drop, 0) : square_at(drop->cell, 1);
    if (needs_ground(drop) &&
        grid_touches(&drop->state->armies[drop->side].derived.solid, needed)) {
        return grid_touches(&drop->arena->walls, needed) ? REFUSAL_WALL : REFUSAL_BUILDING;
    }
    return REFUSAL_NONE;
}

// A formation centred on its cell could otherwise never be played from the bank.
static Drop step_back_to_fit(Drop drop) {
    int32_t lead = 0;
    for (int32_t i = 0; i < drop.card->member_count && drop.rules->behaviour.swarms_step_back;
         i++) {
        lead = max_i32(lead, -drop.card->formation[i].y);
    }
    Drop tried = drop;
    for (int32_t back = 0; lead > 0 && back <= lead; back++) {
        const Refusal refusal = check_drop(&tried);
        if (refusal == REFUSAL_NONE || refusal == REFUSAL_BUILDING) {
            return refusal == REFUSAL_NONE ? tried : drop;
        }
        tried.cell.x -= drop.arena->forward.x;
        tried.cell.y -= drop.arena->forward.y;
    }
    return drop;
}

// Members whose cells are free stay; then each of the others takes the nearest free place. If there
// is none it stays too, and is pushed or lifted out like any troop.
static void spread_swarm(const Drop *drop, CellRect members[MAX_FORMATION]) {
    const UnitKind *kind = &drop->rules->units[drop->card->unit];
    const Distance half = kind->size * HALF_CELL;
    const CellGrid foreign = find_foreign_cells(drop);
    CellGrid taken = army_obstacles(drop->state, drop->arena, drop->side, kind->body);
    army_mark_troops(drop->rules, drop->state, drop->side, kind->body, &taken);
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        taken.rows[y] |= foreign.rows[y];
    }
    bool displaced[MAX_FORMATION] = {0};
    for (int32_t i = 0; i < drop->card->member_count; i++) {
        displaced[i] = grid_touches(&taken, members[i]);
        if (!displaced[i]) {
            grid_fill(&taken, members[i]);
        }
    }
    const Board board = board_of(drop->arena, &taken);
    for (int32_t i = 0; i < drop->card->member_count; i++) {
        Cell anchor = {members[i].x, members[i].y};
        if (displaced[i] &&
            board_nearest_fit(board, board_centre(board, anchor, half), half, &anchor)) {
            members[i] = square_at(anchor, kind->size);
            grid_fill(&taken, members[i]);
        }
    }
}

static int32_t lay_out(const Drop *drop, bool legal, CellRect members[MAX_FORMATION]) {
    const int32_t count = member_count(drop);
    for (int32_t i = 0; i < count; i++) {
        members[i] = member_cells(drop, i);
    }
    if (legal && count > 1) {
        spread_swarm(drop, members);
    }
    return count;
}

Refusal sim_check_cell(const Rules *rules, const SimState *state, Side side, int32_t card,
                       Cell cell, bool anywhere) {
    const Drop drop = step_back_to_fit(drop_of(rules, state, side, card, cell, anywhere));
    return check_drop(&drop);
}

void sim_territory(const Rules *rules, const SimState *state, Side side, int32_t card,
                   CellGrid *territory) {
    const Drop drop = drop_of(rules, state, side, card, (Cell){0, 0}, false);
    const CellGrid foreign = find_foreign_cells(&drop);
    *territory = (CellGrid){0};
    for (int32_t y = 0; y < drop.arena->height; y++) {
        for (int32_t x = 0; x < drop.arena->width; x++) {
            if (check_member(&drop, &foreign, (CellRect){x, y, 1, 1}) == REFUSAL_NONE) {
                grid_fill(territory, square_at(arena_cell_for(drop.arena, side, (Cell){x, y}), 1));
            }
        }
    }
}

int32_t sim_card_cells(const Rules *rules, const SimState *state, Side side, int32_t card,
                       Cell cell, CellRect members[MAX_FORMATION]) {
    const Drop drop = step_back_to_fit(drop_of(rules, state, side, card, cell, false));
    const int32_t count = lay_out(&drop, check_drop(&drop) == REFUSAL_NONE, members);
    for (int32_t i = 0; i < count && side == SIDE_RED; i++) {
        members[i] = rect_reflected(drop.arena, members[i]);
    }
    return count;
}

static void send_underground(const Tick *tick, Unit *unit) {
    unit->activity = ACTIVITY_BURROWING;
    unit->waypoint = unit->position;
    unit->position = board_clamp(board_of(tick->arena, NULL),
                                 army_king_position(tick->rules, tick->arena), unit->derived.half);
}

void placement_deploy(Tick *tick, Origin origin, Cell cell, bool anywhere) {
    SideTick *team = &tick->teams[seat_side(origin.seat)];
    const Drop drop = step_back_to_fit(
        drop_of(tick->rules, tick->state, team->side, origin.card, cell, anywhere));
    const Vec at = board_centre(board_of(tick->arena, NULL), drop.cell, HALF_CELL);
    if (drop.card->kind == CARD_SPELL) {
        launch_shot(tick, team, shot_at(drop.card->on_cast, origin, at));
    }
    if (drop.card->on_play != NONE) {
        launch_shot(tick, team, shot_at(drop.card->on_play, origin, at));
    }
    if (drop.card->kind == CARD_SPELL) {
        return;
    }
    CellRect members[MAX_FORMATION];
    const int32_t count = lay_out(&drop, true, members);
    for (int32_t i = 0; i < count; i++) {
        Unit *unit =
            army_add_unit(tick, team, drop.card->unit, (Cell){members[i].x, members[i].y}, origin);
        if (kind_of(tick, unit)->burrow_speed > 0) {
            send_underground(tick, unit);
        } else if (needs_ground(&drop) && drop.card->kind == CARD_TROOP &&
                   grid_touches(&team->army->derived.solid, members[i])) {
            tick->ground_changed = true; // so that it is lifted out
        }
    }
}
