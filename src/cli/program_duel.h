// A duel in which programs have some of the seats. The match waits for each of their answers.
#ifndef CLI_PROGRAM_DUEL_H
#define CLI_PROGRAM_DUEL_H

#include "bot/duel.h"
#include "console/player.h"

typedef struct {
    const char *commands[MAX_SEATS]; // NULL where the duel's contender plays
    int32_t limit_ms;                // for an answer
    // Hears of each fault that a program plays on after.
    void (*warn)(void *context, const char *message);
    void *context;
} DuelPrograms;

// As duel_play, but reports no decks or plays. Fails, saying why, once a program has stopped.
bool program_duel_play(const Rules *rules, const Duel *duel, const DuelPrograms *programs,
                       DuelReport *report, Error *error);

#endif
