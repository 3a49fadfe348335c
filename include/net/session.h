// One machine's part in a network game, from the handshake to the last rematch. It is handed
// datagrams and the time, and owns no socket, clock, file or match: match/net_match.h gives it a
// match, and online/online.h the rest. docs/network.md describes the protocol.
#ifndef NET_SESSION_H
#define NET_SESSION_H

#include "net/status.h"
#include "replay/log.h"

enum {
    NET_PROTOCOL_VERSION = 1,
    NET_MAX_PACKET = 1200,
    NET_TICK_COMMANDS = 8, // of one player in one tick
    NET_MAX_JOURNAL_BYTES = 16 * 1024 * 1024,
    NET_NOTE_SIZE = 1024,
};

typedef enum {
    DISCOVER_LAN,
    DISCOVER_LOOPBACK,
    DISCOVER_OFF,
} Discover;

// Sends one datagram. The ip may be IP_BROADCAST, for every network that is searched.
typedef void NetSend(void *context, Address to, const uint8_t *bytes, size_t size);

typedef enum {
    JOURNAL_REPLACE,
    JOURNAL_APPEND,
    JOURNAL_REMOVE,
} JournalWrite;

typedef struct {
    void *context;
    NetSend *send;
    // On return the bytes must outlive a killed process. May be NULL.
    bool (*journal)(void *context, JournalWrite write, const uint8_t *bytes, size_t size);
} NetIo;

// Starts as {0}. Texts are copied.
typedef struct {
    NetRole role;
    uint64_t secret[2]; // unguessable
    const char *name;
    const char *password; // NULL or empty for none
    Discover discover;    // whose searches a host answers
    bool skip_lobby;      // the first match starts without anyone saying ready
    int32_t countdown_ms; // before tick 0
    Ticks tick_limit;     // stops there without a result; 0 for none
    uint64_t built_in_rules_hash;
    const Rules *rules; // if the host's are the same they need not be sent; may be NULL; not copied
} NetConfig;

typedef struct NetSession NetSession;

// Times are microseconds from any steady clock. NULL when memory runs out.
NetSession *net_create(const NetConfig *config, const NetIo *io, int64_t now_us);
void net_destroy(NetSession *session); // may be NULL

// A guest or a spectator starts knocking, and keeps on for 10 s.
void net_connect(NetSession *session, Address host);

// The pointer stays the same for the session's life.
const NetStatus *net_status(const NetSession *session);

// The lobby. Each does nothing for a role that may not ask it.

// Card ids with commas. NULL or empty to be dealt a deck.
void net_set_deck(NetSession *session, const char *ids);

// The next match starts when both are ready. After a match this asks for a rematch.
void net_set_ready(NetSession *session, bool ready);

// False while too many lines are still on their way.
bool net_say(NetSession *session, const char *text);

// For the host. `rules` must outlive the session; `delay` may be NET_DELAY_FROM_PING. A change
// makes both players say ready again.
void net_set_match(NetSession *session, const Rules *rules, uint64_t rules_hash, int32_t mode,
                   int32_t arena, Ticks delay);
void net_set_password(NetSession *session, const char *password);
void net_allow_spectators(NetSession *session, bool allowed);
void net_remove_guest(NetSession *session); // not during a match

// Ends the session. A match that is under way has no result, unless `may_return` keeps the journal
// and asks the opponent to wait.
void net_leave(NetSession *session, bool may_return);

// Ends it for a reason of the caller's.
void net_fail(NetSession *session, NetFailure failure, const char *message);

// True when nobody needs anything more of this machine: the others have the last tick, or 3 s have
// passed since it.
bool net_is_settled(const NetSession *session);

// Driving it. Each frame: net_receive for each datagram, net_update, the ticks, net_flush.

void net_receive(NetSession *session, Address from, const uint8_t *bytes, size_t size,
                 int64_t now_us);
void net_update(NetSession *session, int64_t now_us);
void net_flush(NetSession *session);

// What the host is to deal. A deck of no cards is to be chosen at random.
typedef struct {
    const Rules *rules;
    int32_t mode;
    int32_t arena;
    Ticks delay;
    int32_t deck_sizes[SIDE_COUNT];
    int32_t decks[SIDE_COUNT][MAX_DECK];
} NetDeal;

// True at the host when both are ready; then create the match and call net_begin.
bool net_wants_deal(const NetSession *session, NetDeal *deal);

// Elsewhere, the next match's header once it has arrived; then open it and call net_begin.
const uint8_t *net_new_header(const NetSession *session, size_t *size);

// `log` is read until the next net_begin. The journal keeps `note` for whoever rejoins.
void net_begin(NetSession *session, const LogHeader *header, const MatchLog *log,
               const SimState *state, const char *note);

// Schedules one of this player's commands, journal first. False if it cannot run in this match,
// its tick is full, or the match is catching up.
bool net_submit(NetSession *session, const Command *command);
void net_pending(const NetSession *session, CommandList *commands);

// True, with its commands, when the next tick is due and known. Run it, then call net_tick_done.
bool net_next_tick(NetSession *session, CommandList *commands);
void net_tick_done(NetSession *session, const SimState *state);

// How far the clock is between two ticks, in thousandths.
int32_t net_tick_fraction(const NetSession *session);

// Rejoining.

typedef struct {
    NetRole role;
    const uint8_t *header; // of the match's log, within the journal's bytes
    size_t header_size;
    char note[NET_NOTE_SIZE];
    char opponent[PLAYER_NAME_SIZE];
} JournalSummary;

bool net_read_journal(const uint8_t *bytes, size_t size, JournalSummary *summary, Error *error);

// Takes the role, the names and the peer from a journal. Then open the match, from its log or from
// the header alone, and call net_begin.
NetSession *net_restore(const NetConfig *config, const NetIo *io, const uint8_t *journal,
                        size_t size, int64_t now_us, Error *error);

#endif
