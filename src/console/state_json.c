#include "state_json.h"

#include "sim/readout.h"

enum {
    RECENT_PLAYS = 8,
};

// How a side's hands and elixir are written.
typedef enum {
    HANDS_SHOWN,
    HANDS_BLANK, // as null and empty lists, which release 1.0 gives for a secret match
    HANDS_LEFT_OUT,
} HandsShown;

static void add_card(Json *json, const char *key, const Rules *rules, int32_t card) {
    json_string(json, key, card == NONE ? NULL : rules->cards[card].id);
}

static void add_cards(Json *json, const Rules *rules, const SimState *state, int32_t number) {
    const Seat *seat = &state->seats[number];
    const Mode *mode = &rules->modes[state->mode];
    const bool drafting = state->phase == PHASE_DRAFT;
    json_begin_list(json, "hand");
    for (int32_t slot = 0; slot < mode->hand_size && !drafting; slot++) {
        json_string(json, NULL, rules->cards[seat->deck[seat->order[slot]]].id);
    }
    json_end_list(json);
    add_card(json, "next", rules, seat_next_card(state, mode, number));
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
static void add_champion(Json *json, const Rules *rules, const SimState *state, int32_t seat,
                         HandsShown shown) {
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
    if (shown == HANDS_BLANK) {
        json_string(json, "ready", NULL);
    } else if (shown == HANDS_SHOWN) {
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

static void add_seat(Json *json, const Rules *rules, const SimState *state, int32_t seat,
                     HandsShown shown) {
    json_begin_object(json, seat_name(seat));
    if (shown == HANDS_BLANK) {
        json_string(json, "elixir", NULL);
    } else if (shown == HANDS_SHOWN) {
        json_int(json, "elixir", state->seats[seat].elixir);
    }
    json_int(json, "crowns", state->armies[seat_side(seat)].crowns);
    if (shown == HANDS_BLANK) {
        add_secret_cards(json);
    } else if (shown == HANDS_SHOWN) {
        add_cards(json, rules, state, seat);
    }
    add_card(json, "echo", rules, seat_last_played(&state->seats[seat]));
    add_champion(json, rules, state, seat, shown);
    json_end_object(json);
}

static void add_seats(Json *json, const char *key, int32_t count, const Rules *rules,
                      const SimState *state, const HandsShown shown[SIDE_COUNT]) {
    json_begin_object(json, key);
    for (int32_t seat = 0; seat < count; seat++) {
        add_seat(json, rules, state, seat, shown[seat_side(seat)]);
    }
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
    json_string(json, "seat", unit->card == NONE ? NULL : seat_name(unit->seat));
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
    json_string(json, "seat", shot->card == NONE ? NULL : seat_name(shot->seat));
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

static void add_match(Json *json, const Rules *rules, const SimState *state,
                      const HandsShown shown[SIDE_COUNT]) {
    static const char *const phases[] = {"draft", "regular", "overtime", "over"};
    const Mode *mode = &rules->modes[state->mode];
    json_string(json, "phase", phases[state->phase]);
    json_int(json, "ticks_left", state->phase == PHASE_OVER ? 0 : ticks_left(state, mode));
    json_string(json, "ending", ending_name(state->ending));
    json_string(json, "mode", mode->id);
    json_string(json, "arena", rules->arenas[state->arena].id);
    add_seats(json, "sides", SIDE_COUNT, rules, state, shown);
    add_seats(json, "seats", state->seat_count, rules, state, shown);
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
}

void state_json_add_all(Json *json, const Match *match) {
    const HandsShown shown = match_is_secret(match) ? HANDS_BLANK : HANDS_SHOWN;
    add_match(json, match_rules(match), match_state(match), (HandsShown[]){shown, shown});
}

static void add_seen(Json *json, const Rules *rules, const SeatView *view, int32_t opponent) {
    bool listed[MAX_CARDS] = {false};
    json_begin_list(json, seat_name(opponent));
    for (int32_t i = 0; i < view->seen_count; i++) {
        const SeenPlay *play = &view->seen[i];
        if (play->seat == opponent && !play->ability && !listed[play->card]) {
            listed[play->card] = true;
            add_card(json, NULL, rules, play->card);
        }
    }
    json_end_list(json);
}

static void add_recent(Json *json, const Rules *rules, const SeatView *view) {
    json_begin_list(json, "recent");
    for (int32_t i = max_i32(view->seen_count - RECENT_PLAYS, 0); i < view->seen_count; i++) {
        const SeenPlay *play = &view->seen[i];
        json_begin_object(json, NULL);
        json_string(json, "seat", seat_name(play->seat));
        add_card(json, "card", rules, play->card);
        json_int(json, "cost", play->cost);
        json_bool(json, "ability", play->ability);
        json_int(json, "age", view->state.clock - play->clock);
        json_end_object(json);
    }
    json_end_list(json);
}

static void add_mate_mark(Json *json, const SeatView *view) {
    const SeatMark *mark = &view->mate_mark;
    if (mark->tick == 0) {
        json_string(json, "pointed", NULL);
        return;
    }
    json_begin_object(json, "pointed");
    json_int(json, "x", mark->at.x);
    json_int(json, "y", mark->at.y);
    json_int(json, "age", view->state.tick - mark->tick);
    json_end_object(json);
}

// It is not given the match, so it has no secret to let slip.
static void add_view(Json *json, const Rules *rules, const SeatView *view) {
    const SimState *state = &view->state;
    HandsShown shown[SIDE_COUNT] = {HANDS_LEFT_OUT, HANDS_LEFT_OUT};
    shown[seat_side(view->seat)] = HANDS_SHOWN;
    json_int(json, "tick", state->tick);
    json_string(json, "result", result_name(state->result));
    json_string(json, "seat", seat_name(view->seat));
    json_string(json, "side", side_name(seat_side(view->seat)));
    add_match(json, rules, state, shown);
    json_begin_object(json, "seen");
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        if (!seat_view_shows(view, seat)) {
            add_seen(json, rules, view, seat);
        }
    }
    json_end_object(json);
    add_recent(json, rules, view);
    add_mate_mark(json, view);
}

void state_json_add_seat(Json *json, const Match *match, int32_t seat, SeatView *view) {
    CommandList pending;
    match_pending(match, seat, &pending);
    seat_view_build(view, match_state(match), match_history(match), seat);
    add_view(json, match_rules(match), view);
    json_int(json, "delay", match_delay(match));
    json_int(json, "pending", pending.count);
}
