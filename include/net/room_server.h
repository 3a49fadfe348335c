// A room: it admits members, seats them, keeps the settings, the chat and the scores, and deals a
// table when everyone is ready. It is handed transports and the time, and knows no screen, socket
// or file. Its host is an ordinary member, which the room knows by its key.
#ifndef NET_ROOM_SERVER_H
#define NET_ROOM_SERVER_H

#include "net/connector.h"
#include "net/journal.h"
#include "net/room.h"

enum {
    ROOM_TRANSPORTS = 2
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
} RoomServices;

// Starts as {0}, with the first three filled in.
typedef struct {
    const Rules *rules; // copied
    int32_t mode;
    int32_t arena;
    Ticks delay;          // or NET_DELAY_FROM_PING
    const char *password; // NULL or empty for none
    bool no_spectators;
    int32_t wait_ms; // 0 for NET_DEFAULT_WAIT_MS

    // The first match starts without anyone saying ready, once `players` people are in; 0 stands
    // for the mode's seats. Bots take the seats left over.
    bool quick_start;
    int32_t players;
    BotLevel bot; // those bots, and one that stands in for a player

    uint16_t port; // kept in the journal for whoever restores the room
} RoomOptions;

typedef struct RoomServer RoomServer;

RoomServer *room_server_create(const RoomOptions *options, const RoomServices *services,
                               int64_t now_us, Error *error);

// The room of a journal that was last written `age_ms` ago, with its password, scores and match.
RoomServer *room_server_restore(const uint8_t *journal, size_t size, int32_t age_ms,
                                const RoomServices *services, int64_t now_us, Error *error);
bool room_journal_port(const uint8_t *journal, size_t size, uint16_t *port, Error *error);

void room_server_destroy(RoomServer *room); // may be NULL

// What the host's own client needs to get in, but for the address.
RoomPass room_server_host_pass(const RoomServer *room);

void room_server_update(RoomServer *room, int64_t now_us);

// Tells every member that the room is closed. With `may_return` a match that is under way keeps its
// journal and waits for a restore.
void room_server_close(RoomServer *room, bool may_return);

// The host gives up the match, and since the room will close, so does its side.
void room_server_concede(RoomServer *room);

// True when no match is under way, and nobody is still waited for to fetch an ending. Only a
// `patient` room waits for those who are silent.
bool room_server_is_settled(const RoomServer *room, bool patient);

bool room_server_keeps_journal(const RoomServer *room);
const Rules *room_server_rules(const RoomServer *room);

#endif
