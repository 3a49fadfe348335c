// A room: it admits members, seats them, keeps the settings, the chat, the scores and a tournament,
// and deals a table's match when its players are ready. It is handed transports and the time, and
// knows no screen, socket or file. Its owner is an ordinary member, which it knows by its key.
#ifndef NET_ROOM_SERVER_H
#define NET_ROOM_SERVER_H

#include "match/match.h"
#include "net/allowance.h"
#include "net/connector.h"
#include "net/journal.h"
#include "net/listener.h"
#include "net/room.h"

enum {
    ROOM_TRANSPORTS = 2,
    // Each table's, and finished ones whose ending a player has yet to fetch.
    ROOM_MATCHES = 2 * ROOM_MAX_TABLES,
    // The room's own is file 0, and each match has one. So a deal rewrites no other match.
    ROOM_JOURNALS = 1 + ROOM_MATCHES,
};

typedef struct {
    uint64_t seed;
    int64_t date;
} DealStamp;

// What a room needs of the program around it, new or restored.
typedef struct {
    const Transport *transports[ROOM_TRANSPORTS]; // the first reaches other machines
    JournalSink journal;
    void *context;
    // `first` until a match has started here. A later seed must not follow from an earlier one,
    // which is in the open once its match has ended.
    DealStamp (*stamp)(void *context, bool first);

    // These two may be NULL. A sentence holds players' text. A match is told of once, or twice if a
    // crash follows at once.
    void (*event)(void *context, const char *sentence);
    void (*finished)(void *context, const Match *match);

    // For a room that shares its program with others; each may be NULL.
    WorkCheck *has_time;
    bool (*may_deal)(void *context, int32_t kept); // besides the matches that it has in memory
    Allowance *handshakes;
    int32_t seat_commands; // past so many in a match a side forfeits; 0 for no limit
} RoomServices;

// Starts as {0}, with the first three filled in.
typedef struct {
    const Rules *rules; // copied
    int32_t mode;
    int32_t arena;
    PackBytes pack;       // of the data that the rules are from; copied
    Ticks delay;          // or NET_DELAY_FROM_PING
    const char *password; // NULL or empty for none
    bool no_spectators;
    int32_t wait_ms; // 0 for NET_DEFAULT_WAIT_MS
    RoomFormat play; // a best_of of 0 is 1

    // A party or a dedicated room is always journaled, and any other from a deal until its players
    // have the ending.
    bool party;

    // No member is in this program. The room passes to another when its owner has gone, and one
    // without an owner stays as it is set up.
    bool dedicated;

    // For a dedicated room; each may be NULL.
    const PublicKey *owner;
    const SecretKey *seed;           // of the room's keys, in place of a random one
    const PasswordKey *password_key; // in place of the password, so that a server need not hash

    // The first match, or the format's tournament, starts without anyone saying ready, once
    // `players` people are in; 0 stands for the mode's seats. Bots take the seats left over.
    bool quick_start;
    int32_t players;
    BotLevel bot; // those bots, and one that stands in for a player

    uint16_t port; // kept in the journal for whoever restores the room
} RoomOptions;

typedef struct RoomServer RoomServer;

RoomServer *room_server_create(const RoomOptions *options, const RoomServices *services,
                               int64_t now_us, Error *error);

// The room of journals that were last written `age_ms` ago, with its password, scores, tournament
// and matches. A party does without a match whose file is lost, and says so in its chat.
RoomServer *room_server_restore(const JournalBytes files[ROOM_JOURNALS], int32_t age_ms,
                                const RoomServices *services, int64_t now_us, Error *error);
bool room_journal_port(JournalBytes file, uint16_t *port, Error *error);

void room_server_destroy(RoomServer *room); // may be NULL

// What the host's own client needs to get in, but for the address.
RoomPass room_server_host_pass(const RoomServer *room);

// A restored room has the same secret and admission.
InviteSecret room_server_invite_secret(const RoomServer *room);
void room_server_set_admission(RoomServer *room, Admission admission);

// The port that a router has opened for it, or 0. It is kept so that a rejoin can ask for the same.
void room_server_set_outside_port(RoomServer *room, uint16_t port);
uint16_t room_server_outside_port(const RoomServer *room);

void room_server_update(RoomServer *room, int64_t now_us);

// Tells every member that the room is closed. With `may_return` it keeps its journals and they wait
// for a restore, if a match or a tournament is under way or the room is dedicated.
void room_server_close(RoomServer *room, bool may_return);

// The host gives up its match, and since the room will close, so does its side.
void room_server_concede(RoomServer *room);

// True when no match or tournament is under way, and nobody is still waited for to fetch an ending.
// Only a `patient` room waits for those who are silent, or for matches that the host is not in.
bool room_server_is_settled(const RoomServer *room, bool patient);

typedef struct {
    const char *owner_name; // these two are the room's, and change with it
    const RoomSettings *settings;
    int32_t programs; // that are in it
    int32_t players;  // people and bots
    int32_t matches;  // under way
    int32_t kept;     // those, and finished ones that are still in memory
    bool has_space;   // for another player
} RoomSummary;

RoomSummary room_server_summary(const RoomServer *room);

bool room_server_keeps_journal(const RoomServer *room);
const Rules *room_server_rules(const RoomServer *room);

#endif
