// What a careful player works out from the cards that it has seen played: an opponent's elixir, and
// which of its cards are back in its hand.
#ifndef BOT_TALLY_H
#define BOT_TALLY_H

#include "bot/seat_view.h"

typedef struct {
    int32_t elixir; // thousandths
    int32_t known_count;
    int32_t known[MAX_DECK];    // the cards of its deck that it has shown
    int32_t plays_to[MAX_DECK]; // for each, how many more it must play to hold that one again
} OpponentTally;

OpponentTally tally_of(const Rules *rules, const SeatView *view, int32_t opponent);

#endif
