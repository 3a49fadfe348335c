// One member of a room, from the handshake to the last rematch. It is handed a transport and the
// time, and hands screens a read-only view.
#ifndef NET_ROOM_CLIENT_H
#define NET_ROOM_CLIENT_H

#include "net/connector.h"
#include "net/room_view.h"
#include "net/table_client.h"

// What a member needs of the program around it, new or restored.
typedef struct {
    const Transport *transport;
    JournalSink journal;
    MatchLender lender;
    const Rules *rules; // if the host's are the same they need not be sent; may be NULL; not copied
    PackBytes pack;     // likewise
    uint64_t built_in_rules_hash;
    bool auto_ready;      // it queues for its first match, and is ready for that
    bool unattended;      // it is ready for each match of a tournament too
    int32_t countdown_ms; // that it wants before play starts or resumes; the longest is taken
    Ticks tick_limit;     // a player's stops the match there, without a result; 0 for none
} MemberServices;

typedef struct {
    const char *name;
    const char *deck; // card ids with commas; NULL or empty to be dealt one
} RoomPerson;

typedef struct RoomClient RoomClient;

// `people` is 0 for a spectator, which still gives its name as the first person. NULL when memory
// runs out.
RoomClient *room_client_create(const MemberServices *services, const RoomPerson *persons,
                               int32_t people, int64_t now_us);

// Starts to connect, and keeps on for 10 s. `password` may be NULL.
void room_client_connect(RoomClient *client, const RoomPass *pass, const char *password,
                         int64_t now_us);

// Goes on from a journal that was last written `age_ms` ago, at its match or else in the lobby.
RoomClient *room_client_restore(const uint8_t *journal, size_t size, int32_t age_ms,
                                const MemberServices *services, int64_t now_us, Error *error);

typedef struct {
    bool is_host; // then its room has a journal too
    bool party;
    bool in_match; // otherwise it was in a party, and `opponent` is that one's host
    char opponent[PLAYER_NAME_SIZE];
} JournalSummary;

bool room_client_read_journal(const uint8_t *journal, size_t size, JournalSummary *summary,
                              Error *error);

void room_client_destroy(RoomClient *client); // may be NULL

// Reads, runs the ticks that are due, and sends.
void room_client_update(RoomClient *client, int64_t now_us);

// The pointer stays the same for the client's life.
const RoomView *room_client_view(const RoomClient *client);

const RoomPass *room_client_pass(const RoomClient *client); // NULL until it starts to connect

// The lobby. Each does nothing for a member that may not ask it.

// `person` is 0 or 1. A NULL name or deck stays as it is.
void room_client_set_person(RoomClient *client, int32_t person, RoomPerson choice);

// For a newcomer whose decks depend on the room's rules. While it is choosing, and for
// DECK_WITHIN_MS at most, it is dealt no match.
void room_client_set_choosing(RoomClient *client, bool choosing);

// 1, or 2 for Teams. With 0 it gives up its seat and its tournament, and only looks on.
void room_client_set_people(RoomClient *client, int32_t people);

// A table, WATCH_ANY or NONE. It follows that table's matches until it is given a seat.
void room_client_watch(RoomClient *client, int32_t table);

// The next match starts when every seat is taken and ready. After a match this asks for a rematch.
void room_client_set_ready(RoomClient *client, bool ready);

// False during its own match, and when lines come faster than NET_CHAT_BURST allows.
bool room_client_say(RoomClient *client, const char *text);

void room_client_request(RoomClient *client, const RoomRequest *request);

// The match.

void room_client_ask_table(RoomClient *client, TableRequest request);

// Keeps a line of the lender's, which it gets back after a restore. For a match that has begun.
void room_client_keep_note(RoomClient *client, const char *note);

// A host's journal is of no use without its room's, and stays for as long as that does.
void room_client_follow_room_journal(RoomClient *client, bool kept);

// The end.

// A match or tournament that is under way is resigned, unless `may_return` keeps the journal and
// asks the room to wait.
void room_client_leave(RoomClient *client, bool may_return);

// Ends it for a reason of the caller's.
void room_client_fail(RoomClient *client, NetFailure failure, const char *reason);

// True unless a match is under way, or the room has yet to hear that this member has its ending.
bool room_client_is_settled(const RoomClient *client);

#endif
