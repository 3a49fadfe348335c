// The match as JSON.
#include "request.h"
#include "sim/snapshot.h"

void console_add_progress(Json *json, const SimState *state) {
    json_int(json, "tick", state->tick);
    json_hash(json, "hash", sim_hash(state));
    json_string(json, "result", result_name(state->result));
}

static void add_cards(Json *json, const Rules *rules, const SimState *state, const Seat *seat) {
    const Mode *mode = &rules->modes[state->mode];
    const bool drafting = state->phase == PHASE_DRAFT;
    json_begin_list(json, "hand");
    for (int32_t slot = 0; slot < mode->hand_size && !drafting; slot++) {
        json_string(json, NULL, rules->cards[seat->deck[seat->order[slot]]].id);
    }
    json_end_list(json);
    const bool has_next = !drafting && mode->deck_size > mode->hand_size;
    json_string(json, "next",
                has_next ? rules->cards[seat->deck[seat->order[mode->hand_size]]].id : NULL);
    if (drafting) {
        json_begin_list(json, "offer");
        for (int32_t i = 2 * seat->picks; i < min_i32(2 * seat->picks + 2, mode->deck_size); i++) {
            json_string(json, NULL, rules->cards[seat->deck[i]].id);
        }
        json_end_list(json);
    }
}

static void add_side(Json *json, const Rules *rules, const SimState *state, Side side) {
    json_int(json, "elixir", state->seats[side].elixir);
    json_int(json, "crowns", state->armies[side].crowns);
    add_cards(json, rules, state, &state->seats[side]);
}

static void add_secret_side(Json *json, const SimState *state, Side side) {
    json_string(json, "elixir", NULL);
    json_int(json, "crowns", state->armies[side].crowns);
    json_begin_list(json, "hand");
    json_end_list(json);
    json_string(json, "next", NULL);
}

static void add_unit(Json *json, const Rules *rules, const SimState *state, Side side,
                     const Unit *unit) {
    const UnitKind *kind = &rules->units[unit->kind];
    const Vec at = arena_to_world(&rules->arenas[state->arena], side, unit->position);
    json_begin_object(json, NULL);
    json_string(json, "side", side_name(side));
    json_int(json, "id", unit->id);
    json_string(json, "kind", kind->id);
    json_int(json, "x", at.x);
    json_int(json, "y", at.y);
    json_int(json, "w", kind->size);
    json_int(json, "h", kind->size);
    json_int(json, "hp", unit->health);
    json_int(json, "max_hp", kind->health);
    json_string(json, "layer", kind->body == BODY_AIR ? "air" : "ground");
    json_bool(json, "building", kind->body == BODY_BUILDING);
    json_string(json, "card", unit->card == NONE ? NULL : rules->cards[unit->card].id);
    json_string(json, "activity", activity_name(unit->activity));
    json_int(json, "shield", unit_status_strength(unit, STATUS_SHIELDED, state->tick));
    json_int(json, "target", unit->target);
    json_end_object(json);
}

bool console_state(Request *request) {
    static const char *const phases[] = {"draft", "regular", "overtime", "over"};
    const Rules *rules = match_rules(request->console->match);
    const SimState *state = match_state(request->console->match);
    Json *json = request->answer;
    console_add_progress(json, state);
    json_string(json, "phase", phases[state->phase]);
    json_begin_object(json, "sides");
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        json_begin_object(json, side_name((Side)side));
        if (match_is_secret(request->console->match)) {
            add_secret_side(json, state, (Side)side);
        } else {
            add_side(json, rules, state, (Side)side);
        }
        json_end_object(json);
    }
    json_end_object(json);
    json_begin_list(json, "units");
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            add_unit(json, rules, state, (Side)side, &state->armies[side].units[i]);
        }
    }
    json_end_list(json);
    return true;
}

bool console_arena(Request *request) {
    const Match *match = request->console->match;
    const Arena *arena = &match_rules(match)->arenas[match_state(match)->arena];
    Json *json = request->answer;
    json_string(json, "id", arena->id);
    json_int(json, "width", arena->width);
    json_int(json, "height", arena->height);
    json_begin_list(json, "rows");
    for (int32_t y = 0; y < arena->height; y++) {
        char row[ARENA_ROW_SIZE];
        arena_row_text(arena, y, row);
        json_string(json, NULL, row);
    }
    json_end_list(json);
    return true;
}
