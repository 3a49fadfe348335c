// What a careful player remembers from tick to tick: the opponent's elixir, counted from the cards
// and abilities that were used, and how long each of its own cards has been in the hand.
#ifndef BOT_TALLY_H
#define BOT_TALLY_H

#include "sim/state.h"

typedef struct {
    int32_t their_elixir; // thousandths
    int32_t carry;
    int32_t their_plays;
    EntityId their_last_unit;
    EntityId their_champion;
    Ticks their_ability_at;
    int32_t their_ability_cost; // kept, since a champion can die on the tick that it acts
    int32_t own_plays;
    Ticks drawn_at[MAX_DECK]; // on the battle's clock, by deck index; NONE while out of the hand
} ElixirCount;

// A bot that is seated after the battle's start guesses that the opponent's bar is half full.
void tally_start(ElixirCount *tally, const Rules *rules, const SimState *state, int32_t seat);

// Call after each step of the battle. Reads only what that step showed to both players.
void tally_update(ElixirCount *tally, const Rules *rules, const SimState *state, int32_t seat);

#endif
