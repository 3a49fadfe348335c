// What a seat's pending commands will bring down and cost.
#include "internal.h"

// NONE for a command that names no card.
static int32_t card_named(const Match *match, const Seat *seat, const Command *command) {
    if (command->kind == COMMAND_PLAY) {
        const int32_t index = command->play.deck_index;
        return index >= 0 && index < match_mode(match)->deck_size ? seat->deck[index] : NONE;
    }
    const bool puts = command->kind == COMMAND_PUT && command->put.card >= 0 &&
                      command->put.card < match->rules.card_count;
    return puts ? command->put.card : NONE;
}

void match_outlook(const Match *match, int32_t seat, Outlook *outlook) {
    const Rules *rules = &match->rules;
    const Unit *champion = seat_champion(&match->state, seat);
    *outlook = (Outlook){.seat = match->state.seats[seat]};
    match_pending(match, seat, &outlook->pending);
    for (int32_t i = 0; i < outlook->pending.count; i++) {
        const Command *command = &outlook->pending.items[i];
        const int32_t card = card_named(match, &outlook->seat, command);
        const int32_t played = card == NONE ? NONE : sim_card_played(rules, &outlook->seat, card);
        outlook->cards[i] = played;
        if (command->kind == COMMAND_ABILITY && champion != NULL) {
            outlook->ability = true;
            outlook->costs[i] = rules->cards[champion->card].ability_cost;
        } else if (command->kind == COMMAND_PLAY && played != NONE) {
            outlook->costs[i] = sim_card_cost(rules, &outlook->seat, card);
        }
        outlook->reserved += outlook->costs[i] * ELIXIR;
        if (played != NONE) {
            sim_note_played(rules, &outlook->seat, played);
        }
    }
}
