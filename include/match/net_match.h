// Gives a network session its matches: deals them at the host, opens them elsewhere, and runs the
// ticks that the session hands out. Like the session it touches no socket, file or clock.
#ifndef MATCH_NET_MATCH_H
#define MATCH_NET_MATCH_H

#include "match/match.h"
#include "net/session.h"

// Starts as {0}, with `session` and the choices below filled in.
typedef struct {
    NetSession *session;
    uint64_t seed; // of the host's next match
    int64_t date;
    bool has_bot; // in this machine's seat
    BotLevel bot;

    // Hears of each match before its first tick, and gives the journal's note. May be NULL.
    const char *(*on_match)(void *context, Match *match);
    void *context;

    Match *match;    // NULL before the first
    Match *previous; // kept for a screen that has not noticed the rematch yet
} NetMatch;

// For a restored session: goes on from `log`, or from the journal's header if the log is missing,
// damaged or another match's. `log` may be NULL.
bool net_match_resume(NetMatch *game, const JournalSummary *journal, const uint8_t *log,
                      size_t log_size, Error *error);

// One frame, after its datagrams have gone to net_receive.
void net_match_update(NetMatch *game, int64_t now_us);

// Frees the matches and the session.
void net_match_free(NetMatch *game);

#endif
