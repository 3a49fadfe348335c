// Whole matches between bots, without a clock or a log: for measuring bots and cards.
#ifndef BOT_DUEL_H
#define BOT_DUEL_H

#include "bot/contender.h"

enum {
    MAX_DUEL_DELAY = 30 // ticks
};

typedef struct {
    Result result;
    Ending ending;
    Ticks ticks;
    int32_t crowns[SIDE_COUNT];
    int32_t tower_health[SIDE_COUNT];
    int32_t decks[MAX_SEATS][MAX_DECK]; // by seat, as they were after any draft
    int32_t plays[MAX_SEATS][MAX_DECK]; // by seat and deck index
} DuelReport;

typedef struct {
    SimSetup setup;
    Contender contenders[MAX_SEATS]; // for as many seats as the set-up has
    uint64_t seeds[MAX_SEATS];
    Ticks delays[SIDE_COUNT]; // of each side's commands, as over a network
} Duel;

// Plays it to its end. Returns false when memory runs out.
bool duel_play(const Rules *rules, const Duel *duel, DuelReport *report);

#endif
