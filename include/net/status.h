// All that a screen or the command line shows about a network session.
#ifndef NET_STATUS_H
#define NET_STATUS_H

#include "base/address.h"
#include "replay/header.h"

enum {
    NET_DEFAULT_DELAY = 10,
    NET_MAX_DELAY = 60,
    NET_DELAY_FROM_PING = 0,
    NET_MAX_SPECTATORS = 32,
    NET_CHAT_SIZE = 128, // bytes, with the NUL
    NET_CHAT_LINES = 32,
    NET_PASSWORD_SIZE = 64,

    NET_NOTICE_MS = 750,     // of waiting, before it is shown
    NET_COUNTDOWN_MS = 3000, // and before the time left is
    NET_WAIT_MS = 120000,    // and before the match is given up
};

typedef enum {
    NET_HOST, // seat 0, blue
    NET_GUEST,
    NET_SPECTATOR,
} NetRole;

typedef enum {
    NET_CONNECTING,
    NET_LOBBY,
    NET_LOADING, // the host has started, and the log's header is on its way
    NET_PLAYING,
    NET_FINISHED, // at the match's end or the tick limit; a lobby again, for a rematch
    NET_FAILED,   // for good; see `failure`
} NetStage;

typedef enum {
    NET_NO_FAILURE,
    NET_NO_ANSWER,
    NET_WRONG_VERSION,
    NET_NEEDS_PASSWORD,
    NET_WRONG_PASSWORD,
    NET_SEAT_TAKEN, // watching may still be possible
    NET_NO_SPECTATORS,
    NET_REMOVED,
    NET_PEER_LEFT,
    NET_TIMED_OUT,
    NET_DESYNC,
    NET_UNUSABLE, // a name, a header or a journal; or memory ran out
} NetFailure;

typedef struct {
    bool present;
    bool ready;         // for the next match
    bool deck_replaced; // the host's rules lack one of its cards, so it will be dealt a deck
    char name[PLAYER_NAME_SIZE];
    int32_t wins; // against this opponent, the last match included
} NetPlayer;

typedef struct {
    int32_t seat; // NONE for a note of the game's own, such as "Ada joined"
    char text[NET_CHAT_SIZE];
} NetChatLine;

// What the host has chosen for the next match. The texts are the host's, since a guest's rules
// may not have the mode.
typedef struct {
    char mode_id[ID_SIZE];
    char mode[TITLE_SIZE];
    char arena[TITLE_SIZE];
    bool own_decks; // false where the mode deals the cards
    bool delay_from_ping;
    Ticks delay;
    bool locked; // by a password
    bool spectators_allowed;
    uint64_t rules_hash;
} NetTerms;

typedef struct {
    NetRole role;
    NetStage stage;
    NetFailure failure;
    Error message; // the failure as a sentence

    int32_t seat; // NONE for a spectator
    NetPlayer players[SIDE_COUNT];
    int32_t draws;
    NetTerms terms;
    bool custom_rules; // the host's are not this game's built-in ones
    int32_t spectators;
    int32_t round; // rises with each match that begins here; 0 before the first

    int32_t chat_count;               // all so far; the last NET_CHAT_LINES are kept
    NetChatLine chat[NET_CHAT_LINES]; // line n is at n % NET_CHAT_LINES

    int32_t ping_ms;      // the round trip, or NONE
    int32_t countdown_ms; // left before tick 0
    int32_t waiting_ms;   // for the other machine, so far; 0 while all is well
    int32_t stalled_ms;   // in this match, after its first tick
    bool peer_away;       // the other player closed the game and may rejoin
    bool catching_up;
    bool match_ended; // the last match reached its end or its tick limit, whatever came after
    bool can_rejoin;  // the journal is being kept
    Ticks bad_tick;   // of a desync: the first whose states differ; else NONE
    uint64_t bytes_sent;
} NetStatus;

// Two short lines for the battle screen while the match is held up, such as "Waiting for Ada" and
// "The match waits 1:57 more". Returns false when there is nothing to say.
bool net_notice(const NetStatus *status, Error *headline, Error *detail);

#endif
