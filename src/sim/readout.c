#include "sim/readout.h"

#include <string.h>

#include <stddef.h>

Ticks ticks_left(const SimState *state, const Mode *mode) {
    if (state->phase == PHASE_DRAFT) {
        return max_i32(mode->draft_time - state->tick, 0);
    }
    const bool extra = state->phase == PHASE_OVERTIME || state->clock > mode->time;
    return max_i32(mode->time + (extra ? mode->overtime : 0) - state->clock, 0);
}

int32_t seat_next_card(const SimState *state, const Mode *mode, int32_t seat) {
    if (state->phase == PHASE_DRAFT || mode->deck_size == mode->hand_size) {
        return NONE;
    }
    const Seat *cards = &state->seats[seat];
    const int32_t next = cards->deck[cards->order[mode->hand_size]];
    const Unit *champion = seat_champion(state, seat);
    const bool waits =
        mode->deck_size == mode->hand_size + 1 && champion != NULL && champion->card == next;
    return waits ? NONE : next;
}

int32_t seat_champion_card(const Rules *rules, const SimState *state, int32_t seat) {
    const Unit *champion = seat_champion(state, seat);
    if (champion != NULL) {
        return champion->card;
    }
    for (int32_t i = 0; i < rules->modes[state->mode].deck_size && state->phase != PHASE_DRAFT;
         i++) {
        const int32_t card = state->seats[seat].deck[i];
        if (card_is_champion(&rules->cards[card])) {
            return card;
        }
    }
    return NONE;
}

bool mode_is_even(const Mode *mode) {
    return strcmp(mode->sides[SIDE_BLUE].id, mode->sides[SIDE_RED].id) == 0;
}

int32_t side_tower_health(const Rules *rules, const SimState *state, Side side) {
    int32_t health = 0;
    for (EntityId id = 1; id <= rules->arenas[state->arena].tower_count; id++) {
        const Unit *tower = army_find_unit(&state->armies[side], id);
        health += tower == NULL ? 0 : max_i32(tower->health, 0);
    }
    return health;
}
