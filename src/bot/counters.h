// Which cards answer which, found by sketching each pair alone on the arena, and what that means
// for the cards that the opponent has shown.
#ifndef BOT_COUNTERS_H
#define BOT_COUNTERS_H

#include "sketch.h"

typedef struct {
    int16_t savings[MAX_CARDS][MAX_CARDS]; // by attacker and answer, once they are known
    Sketch field;
    Sketch trial;
} Counters;

void counters_forget(Counters *counters);

// How much worse off the rest of the hand would leave the bot, against the worst of the opponent's
// cards that is in its hand or nearly so.
Worth counters_hold_worth(Counters *counters, const Sight *sight, const HandCard *card);

// What the card would save against the worst of the enemy's troops that have yet to cross.
Worth counters_need(Counters *counters, const Sight *sight, const HandCard *card);

// The best answer to this card that the opponent may hold, less the best that it has shown at all:
// 0 or less, and the less the better its counter is out of the way.
Worth counters_answer_held(Counters *counters, const Sight *sight, int32_t card);

#endif
