// A table is one match over the network, in lockstep: each seat's stream of commands is decided by
// whoever has the seat, and the server stores and forwards it. These are the words that
// net/table_server.h and net/table_client.h share.
#ifndef NET_TABLE_H
#define NET_TABLE_H

#include "match/seating.h"

enum {
    NET_DEFAULT_DELAY = 10,
    NET_MAX_DELAY = 60,
    NET_TICK_COMMANDS = 8, // of one seat in one tick

    NET_NOTICE_MS = 750, // of waiting, before it is shown
    NET_HOLD_MS = 3000,  // and before the time left is, and play will resume with a countdown
    NET_CLAIM_MS = 30000,
    NET_DEFAULT_WAIT_MS = 120000,
    NET_MAX_WAIT_MS = 3600000,
    NET_MAX_COUNTDOWN_MS = 10000,
    NET_GRACE_MS = 10000, // the least that a program which has just come back is given
    NET_LINGER_MS = 3000, // for a last word to arrive
};

// Packets and journals hold the numbers of these two enums.
typedef enum {
    OUTCOME_NONE,      // it is under way
    OUTCOME_PLAYED,    // to a result, which may be a forfeit
    OUTCOME_STOPPED,   // at a tick limit
    OUTCOME_ABANDONED, // the host was gone for too long
    OUTCOME_OUT_OF_STEP,
    OUTCOME_LEFT, // by a watcher, who has turned away; no server says this
} TableOutcome;

// Whether a server may run another tick now. Those that it may not wait for its next update.
typedef bool WorkCheck(void *context);

// What a player may ask of a running match.
typedef enum {
    ASK_CLAIM_WIN, // against an opponent who has been absent for NET_CLAIM_MS
    ASK_SEAT_BOT,  // in Teams, for whoever has, until they return
    ASK_RESIGN,    // a vote to surrender, after which a bot has the seat
} TableRequest;

// All that a screen shows about a table.
typedef struct {
    SeatSet seats; // this member's; none for a spectator
    TableOutcome outcome;
    Ticks bad_tick; // of OUTCOME_OUT_OF_STEP: the first whose states differ

    int32_t countdown_ms; // until play starts or resumes
    bool catching_up;
    int32_t stalled_ms; // in all, after the first tick

    int32_t waiting_ms;   // the present wait so far; 0 until it is worth a notice
    int32_t wait_left_ms; // until it is given up
    bool host_silent;     // then it is the host that is waited for
    SeatSet absent;       // otherwise these, if the host says so
    SeatSet away;         // of those: closed the game, and may rejoin
    bool forfeit_ahead;   // or else the end of the wait leaves no result
    SeatSet stand_ins;    // a bot plays for them
    bool can_claim_win;
    bool can_seat_bot;
} TableView;

#endif
