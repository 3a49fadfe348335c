#include "tally.h"

#include <stddef.h>

#include "sim/sim.h"

static int32_t opposite_seat(int32_t seat) {
    return seat % 2 == 0 ? seat + 1 : seat - 1;
}

static void note_champion(ElixirCount *tally, const Rules *rules, const SimState *state,
                          int32_t rival) {
    const Unit *champion = seat_champion(state, rival);
    tally->their_champion = state->seats[rival].champion;
    tally->their_ability_at = state->seats[rival].ability_at;
    if (champion != NULL) {
        tally->their_ability_cost = rules->cards[champion->card].ability_cost;
    }
}

void tally_start(ElixirCount *tally, const Rules *rules, const SimState *state, int32_t seat) {
    const Mode *mode = &rules->modes[state->mode];
    const int32_t rival = opposite_seat(seat);
    *tally = (ElixirCount){
        .their_elixir =
            state->clock == 0 ? mode->elixir_start * ELIXIR : mode->elixir_cap * ELIXIR / 2,
        .their_plays = state->seats[rival].plays,
        .their_last_unit = state->armies[seat_side(rival)].last_unit_id,
        .own_plays = state->seats[seat].plays,
    };
    note_champion(tally, rules, state, rival);
    for (int32_t i = 0; i < mode->deck_size; i++) {
        tally->drawn_at[state->seats[seat].order[i]] = i < mode->hand_size ? state->clock : NONE;
    }
}

// A played card goes to the back of the deck, or just before a champion's that waits there. Where
// it stays in the hand it shows only by what it put on the field, and one that put nothing there is
// taken for the cheapest spell.
static int32_t cost_of_last_play(const ElixirCount *tally, const Rules *rules,
                                 const SimState *state, int32_t rival) {
    const Mode *mode = &rules->modes[state->mode];
    const Seat *seat = &state->seats[rival];
    int32_t place = mode->deck_size - 1;
    if (place >= mode->hand_size && seat->champion == tally->their_champion &&
        card_is_champion(&rules->cards[seat->deck[seat->order[place]]])) {
        place--;
    }
    if (place >= mode->hand_size) {
        return sim_card_cost(rules, seat, seat->deck[seat->order[place]]);
    }
    const Unit *unit = army_find_unit(&state->armies[seat_side(rival)], tally->their_last_unit + 1);
    if (unit != NULL && unit->card != NONE) {
        return rules->cards[unit->card].cost;
    }
    int32_t cheapest = mode->elixir_cap;
    for (int32_t i = 0; i < rules->card_count; i++) {
        if (rules->cards[i].kind == CARD_SPELL && mode_has_card(mode, &rules->cards[i])) {
            cheapest = min_i32(cheapest, rules->cards[i].cost);
        }
    }
    return cheapest;
}

static void note_own_play(ElixirCount *tally, const Mode *mode, const SimState *state,
                          int32_t seat) {
    const Seat *own = &state->seats[seat];
    tally->own_plays = own->plays;
    for (int32_t place = mode->hand_size; place < mode->deck_size; place++) {
        tally->drawn_at[own->order[place]] = NONE;
    }
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        if (tally->drawn_at[own->order[slot]] == NONE || mode->hand_size == mode->deck_size) {
            tally->drawn_at[own->order[slot]] = state->clock;
        }
    }
}

void tally_update(ElixirCount *tally, const Rules *rules, const SimState *state, int32_t seat) {
    const Mode *mode = &rules->modes[state->mode];
    const int32_t rival = opposite_seat(seat);
    if (state->seats[rival].plays != tally->their_plays) {
        const int32_t cost = cost_of_last_play(tally, rules, state, rival) * ELIXIR;
        tally->their_elixir = max_i32(tally->their_elixir - cost, 0);
        tally->their_plays = state->seats[rival].plays;
    }
    if (state->seats[rival].ability_at > tally->their_ability_at) {
        tally->their_elixir = max_i32(tally->their_elixir - tally->their_ability_cost * ELIXIR, 0);
    }
    note_champion(tally, rules, state, rival);
    tally->their_last_unit = state->armies[seat_side(rival)].last_unit_id;
    if (state->seats[seat].plays != tally->own_plays) {
        note_own_play(tally, mode, state, seat);
    }
    const int32_t period_ms = mode->elixir_phases[mode_elixir_phase(mode, state->clock)].period_ms;
    tally->carry += ELIXIR * 1000 / TICKS_PER_SECOND;
    tally->their_elixir =
        min_i32(tally->their_elixir + tally->carry / period_ms, mode->elixir_cap * ELIXIR);
    tally->carry %= period_ms;
}
