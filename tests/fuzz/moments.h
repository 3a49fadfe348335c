// Moments of a network game on the simulated LAN, from the first HELLO to a tournament. Each has a
// host, a guest and perhaps more members, and last a stranger who searches for games.
#ifndef TESTS_FUZZ_MOMENTS_H
#define TESTS_FUZZ_MOMENTS_H

#include "fuzz/worlds.h"
#include "net/browser.h"
#include "net/lan.h"

enum {
    MOMENT_FRAME_MS = 33
};

// Seeds hold these numbers.
typedef enum {
    MOMENT_HELLO_SENT,
    MOMENT_JOIN_SENT,
    MOMENT_WELCOMED,
    MOMENT_LOBBY,
    MOMENT_TEAMS_LOBBY,
    MOMENT_PARTY,
    MOMENT_SEATED, // without the log's header
    MOMENT_FETCHING_RULES,
    MOMENT_COUNTDOWN,
    MOMENT_PLAYING,
    MOMENT_WATCHED,
    MOMENT_TEAMS, // with two bots
    MOMENT_LAST_TICKS,
    MOMENT_FINISHED,
    MOMENT_GUEST_ABSENT, // for long enough to claim the win
    MOMENT_MATE_ABSENT,  // or to seat a bot
    MOMENT_STOOD_IN,     // and the guest is back
    MOMENT_BEFORE_FORFEIT,
    MOMENT_OUT_OF_STEP,
    MOMENT_GUEST_REJOINING,
    MOMENT_HOST_RESTORED,
    MOMENT_PARTY_MATCH,
    MOMENT_TOURNAMENT,
    MOMENT_BETWEEN_ROUNDS,
    MOMENT_WRONG_PASSWORD, // is about to be given
    MOMENT_COUNT,
} Moment;

typedef struct {
    Lan *lan;
    Machine *searcher;
    NetBrowser browser;
    Packet greetings[GREETING_CALL + 1]; // the last of each kind, without its checksum
} LiveGame;

// For worlds.h: a LiveGame at that Moment. It aborts if the game does not get there.
void *moment_build(int32_t moment);
void moment_destroy(void *game);

extern const Worlds game_moments; // all of them

#endif
