// Whole matches between bots, without a clock or a log: for measuring bots and cards.
#ifndef BOT_DUEL_H
#define BOT_DUEL_H

#include "bot/bot.h"

// A one-track strategy to measure the levels against. None is offered to players.
typedef enum {
    TRICK_NONE,
    TRICK_ONE_BRIDGE,  // every card at one bridge, as soon as it is paid for
    TRICK_SPELLS_ONLY, // attacks only with spells on a tower, and defends with the rest
    TRICK_SIEGE_ONLY,  // attacks only with what outranges a tower, and defends with the rest
} Trick;

typedef struct {
    BotLevel level; // unless it has a trick
    Trick trick;
} Contender;

// A level's name, or "one_bridge", "spells_only" or "siege_only".
bool contender_parse(const char *name, Contender *contender);
const char *contender_name(Contender contender);

// As bot_create.
Bot *contender_create(const Rules *rules, Contender contender, int32_t seat, uint64_t seed);

typedef struct {
    Result result;
    Ending ending;
    Ticks ticks;
    int32_t crowns[SIDE_COUNT];
    int32_t decks[MAX_SEATS][MAX_DECK]; // by seat, as they were after any draft
    int32_t plays[MAX_SEATS][MAX_DECK]; // by seat and deck index
} DuelReport;

typedef struct {
    SimSetup setup;
    Contender contenders[MAX_SEATS]; // for as many seats as the set-up has
    uint64_t seeds[MAX_SEATS];
} Duel;

// Plays it to its end. Returns false when memory runs out.
bool duel_play(const Rules *rules, const Duel *duel, DuelReport *report);

#endif
