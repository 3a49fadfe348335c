// What the opponent could do about a play, with the cards and the elixir that it is known to have.
#ifndef BOT_REPLY_H
#define BOT_REPLY_H

#include "plan.h"

typedef struct {
    int32_t card;
    Worth elixir; // of the seat that may hold it
} ReplyCard;

typedef struct {
    int32_t count;
    ReplyCard cards[MAX_HAND * MAX_SEATS / SIDE_COUNT];
    Sketch before; // at the moment to reply
} Replies;

// The cards that the tally puts in the opponents' hands, and a guess for each that they have not
// shown.
void replies_list(Replies *replies, const Plan *plan);

// What the best reply would take from the bot, beyond its price; at least 0. `choice` is NULL for
// playing nothing. The work goes on the plan's count.
Worth replies_worst(Replies *replies, Plan *plan, const Choice *choice);

#endif
