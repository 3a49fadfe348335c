// Who has each seat of a match. A seat is a deck, a hand and a bar of elixir; seat n plays for side
// n % 2.
#ifndef MATCH_SEATING_H
#define MATCH_SEATING_H

#include "bot/bot.h"
#include "sim/seat_set.h"

typedef enum {
    HOLDER_PERSON,  // at this machine
    HOLDER_BOT,     // likewise
    HOLDER_MEMBER,  // another program in the room, whoever plays there
    HOLDER_PROGRAM, // someone's own bot, started at this machine
} Holder;

typedef struct {
    int32_t count;
    Holder holders[MAX_SEATS];
    BotLevel levels[MAX_SEATS]; // of the bots
} Seating;

// What a person is about to play, for the team-mate to see. It is no part of the match's state.
typedef struct {
    bool shown;
    int32_t deck_index;
    Cell cell; // world
} SeatAim;

#endif
