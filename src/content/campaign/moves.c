#include "content/campaign.h"

void moves_put(const MoveList *moves, Side side, Ticks elapsed, CommandList *commands) {
    for (const Move *move = moves->items; move < moves->items + moves->count; move++) {
        if (move->after == elapsed) {
            command_list_add(commands, (Command){.kind = COMMAND_PUT,
                                                 .seat = (int32_t)side,
                                                 .put = {move->card, move->cell}});
        }
    }
}

SimSetup venue_setup(Venue venue, const Deck *deck) {
    SimSetup setup = {
        .mode = venue.mode, .arena = venue.arena, .seat_count = SIDE_COUNT, .cheats = true};
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        for (int32_t i = 0; i < deck->count; i++) {
            setup.seats[seat].deck[i] = deck->cards[i];
            setup.seats[seat].order[i] = i;
        }
    }
    return setup;
}

bool side_has_forces(const SimState *state, Side side) {
    const Army *army = &state->armies[side];
    for (int32_t i = 0; i < army->unit_count; i++) {
        if (army->units[i].card != NONE) {
            return true;
        }
    }
    for (int32_t i = 0; i < army->shot_count; i++) {
        if (army->shots[i].card != NONE) {
            return true;
        }
    }
    return false;
}
