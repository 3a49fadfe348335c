// The match as JSON.
#include "request.h"
#include "sim/readout.h"
#include "sim/snapshot.h"

void console_add_progress(Json *json, const SimState *state) {
    json_int(json, "tick", state->tick);
    json_hash(json, "hash", sim_hash(state));
    json_string(json, "result", result_name(state->result));
}

static void add_card(Json *json, const char *key, const Rules *rules, int32_t card) {
    json_string(json, key, card == NONE ? NULL : rules->cards[card].id);
}

static void add_cards(Json *json, const Rules *rules, const SimState *state, Side side) {
    const Seat *seat = &state->seats[side];
    const Mode *mode = &rules->modes[state->mode];
    const bool drafting = state->phase == PHASE_DRAFT;
    json_begin_list(json, "hand");
    for (int32_t slot = 0; slot < mode->hand_size && !drafting; slot++) {
        json_string(json, NULL, rules->cards[seat->deck[seat->order[slot]]].id);
    }
    json_end_list(json);
    add_card(json, "next", rules, seat_next_card(state, mode, (int32_t)side));
    json_begin_list(json, "costs");
    for (int32_t slot = 0; slot < mode->hand_size && !drafting; slot++) {
        json_int(json, NULL, sim_card_cost(rules, seat, seat->deck[seat->order[slot]]));
    }
    json_end_list(json);
    if (drafting) {
        json_begin_list(json, "offer");
        for (int32_t i = 2 * seat->picks; i < min_i32(2 * seat->picks + 2, mode->deck_size); i++) {
            json_string(json, NULL, rules->cards[seat->deck[i]].id);
        }
        json_end_list(json);
    }
}

// Whether it is ready would give away a secret side's elixir.
static void add_champion(Json *json, const Rules *rules, const SimState *state, Side side,
                         bool secret) {
    const int32_t seat = (int32_t)side;
    const Unit *champion = seat_champion(state, seat);
    if (champion == NULL) {
        json_string(json, "champion", NULL);
        return;
    }
    const Card *card = &rules->cards[champion->card];
    json_begin_object(json, "champion");
    json_int(json, "id", champion->id);
    json_string(json, "card", card->id);
    json_string(json, "ability", card->ability_name);
    json_int(json, "cost", card->ability_cost);
    json_int(json, "cooldown", seat_cooldown_left(state, seat));
    if (secret) {
        json_string(json, "ready", NULL);
    } else {
        const Command use = {.kind = COMMAND_ABILITY, .seat = seat};
        json_bool(json, "ready", sim_check(rules, state, &use) == REFUSAL_NONE);
    }
    json_end_object(json);
}

static void add_secret_cards(Json *json) {
    json_begin_list(json, "hand");
    json_end_list(json);
    json_string(json, "next", NULL);
    json_begin_list(json, "costs");
    json_end_list(json);
}

static void add_side(Json *json, const Rules *rules, const SimState *state, Side side,
                     bool secret) {
    json_begin_object(json, side_name(side));
    if (secret) {
        json_string(json, "elixir", NULL);
    } else {
        json_int(json, "elixir", state->seats[side].elixir);
    }
    json_int(json, "crowns", state->armies[side].crowns);
    if (secret) {
        add_secret_cards(json);
    } else {
        add_cards(json, rules, state, side);
    }
    add_card(json, "echo", rules, seat_last_played(&state->seats[side]));
    add_champion(json, rules, state, side, secret);
    json_end_object(json);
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
    json_int(json, "max_hp", unit_full_health(unit, kind));
    json_string(json, "layer", kind->body == BODY_AIR ? "air" : "ground");
    json_bool(json, "building", kind->body == BODY_BUILDING);
    add_card(json, "card", rules, unit->card);
    json_string(json, "activity", activity_name(unit->activity));
    json_int(json, "shield", unit_status_strength(unit, STATUS_SHIELDED, state->tick));
    json_int(json, "target", unit->target);
    json_begin_list(json, "statuses");
    for (int32_t status = 0; status < STATUS_KIND_COUNT; status++) {
        if (unit_has_status(unit, (StatusKind)status, state->tick)) {
            json_string(json, NULL, status_name((StatusKind)status));
        }
    }
    json_end_list(json);
    json_bool(json, "underground",
              unit->cover == COVER_UNDERGROUND || unit->activity == ACTIVITY_BURROWING);
    json_bool(json, "copy", unit->copy_health > 0);
    json_int(json, "souls", unit->souls);
    json_end_object(json);
}

static void add_effect(Json *json, const Rules *rules, const SimState *state, Side side,
                       const Shot *shot) {
    const Arena *arena = &rules->arenas[state->arena];
    const Vec at = arena_to_world(arena, side, shot->position);
    const Vec aim = arena_to_world(arena, side, shot->aim);
    json_begin_object(json, NULL);
    json_string(json, "side", side_name(side));
    add_card(json, "card", rules, shot->card);
    json_int(json, "x", at.x);
    json_int(json, "y", at.y);
    json_int(json, "id", shot->id);
    json_string(json, "kind", rules->effects[shot->effect].id);
    json_int(json, "aim_x", aim.x);
    json_int(json, "aim_y", aim.y);
    json_int(json, "source", shot->source);
    json_int(json, "target", shot->target);
    json_end_object(json);
}

static void add_ice(Json *json, const Arena *arena, const SimState *state) {
    json_begin_list(json, "ice");
    for (int32_t y = 0; y < arena->height; y++) {
        for (int32_t x = 0; x < arena->width; x++) {
            if (grid_has(&state->armies[SIDE_BLUE].derived.ice, (Cell){x, y})) {
                json_begin_list(json, NULL);
                json_int(json, NULL, x);
                json_int(json, NULL, y);
                json_end_list(json);
            }
        }
    }
    json_end_list(json);
}

bool console_state(Request *request) {
    static const char *const phases[] = {"draft", "regular", "overtime", "over"};
    const Rules *rules = match_rules(request->console->match);
    const SimState *state = match_state(request->console->match);
    Json *json = request->answer;
    console_add_progress(json, state);
    json_string(json, "phase", phases[state->phase]);
    json_int(json, "ticks_left",
             state->phase == PHASE_OVER ? 0 : ticks_left(state, &rules->modes[state->mode]));
    json_begin_object(json, "sides");
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        add_side(json, rules, state, (Side)side, match_is_secret(request->console->match));
    }
    json_end_object(json);
    json_begin_list(json, "units");
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            add_unit(json, rules, state, (Side)side, &state->armies[side].units[i]);
        }
    }
    json_end_list(json);
    json_begin_list(json, "effects");
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        for (int32_t i = 0; i < state->armies[side].shot_count; i++) {
            add_effect(json, rules, state, (Side)side, &state->armies[side].shots[i]);
        }
    }
    json_end_list(json);
    add_ice(json, &rules->arenas[state->arena], state);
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
