// A LEVEL as the command line takes it: a built-in bot, or with `run:COMMAND` anyone's program,
// which reads the answer to `state SEAT` and writes a move. docs/console.md has the protocol.
//
// Call player_parse once, and player_seat for each match. That is all, also for a fed match: the
// match asks its program wherever it asks its bots, and the answers leave through the feed. A
// program may be seated at any tick, so seat it after catching up with a log.
//
// player_parse is the only source of a command, so hand it nothing but our own arguments.
#ifndef CONSOLE_PLAYER_H
#define CONSOLE_PLAYER_H

#include "match/match.h"

#define PLAYER_LEVELS "random, easy, normal, hard, master or run:COMMAND"

enum {
    PROGRAM_ASKED_EVERY = 6, // ticks
    PROGRAM_ANSWER_MS = 5000,
    MAX_PROGRAM_COMMAND = 2000, // bytes
};

typedef struct {
    BotLevel level;
    const char *command; // NULL for a built-in bot; otherwise part of the parsed text

    // The rest is for a program, and may stay zero.
    bool waits;       // each tick waits for its answer. Never in a window or over a network
    int32_t limit_ms; // for an answer, or 0 for PROGRAM_ANSWER_MS
    // Hears once a match of each way in which the program misbehaves. `stopped` means that it will
    // play no more. It must leave the match alone. Without it the messages go to stderr.
    void (*tell)(void *context, const char *message, bool stopped);
    void *context;
} SeatPlayer;

// Sets `level` and `command`. `option` is for the message, such as "--bot".
bool player_parse(const char *option, const char *text, SeatPlayer *player, Error *error);

// Starts a program anew for each match. The match ends it.
bool player_seat(const SeatPlayer *player, Match *match, int32_t seat, Error *error);

#endif
