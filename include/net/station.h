// All of one program's part in a room. A guest or a spectator is a client. A host is a server and
// an ordinary client of it, joined within the program. docs/protocol.md describes the layers.
#ifndef NET_STATION_H
#define NET_STATION_H

#include "net/local_link.h"
#include "net/room_client.h"
#include "net/room_server.h"

// Starts as {0}. Times are microseconds from any steady clock.
typedef struct {
    RoomClient *client;
    RoomServer *server; // these two are the host's
    LocalLink *link;
} Station;

// The transport is the member's: a host's server takes it over.
typedef struct {
    MemberServices member;
    RoomServices room; // but for its transports
} StationServices;

// Each leaves a station to be freed, also when it fails.
bool station_host(Station *station, const StationServices *services, const RoomOptions *options,
                  const RoomPerson *persons, int32_t people, int64_t now_us, Error *error);

typedef struct {
    JournalBytes member;
    JournalBytes room[ROOM_JOURNALS]; // a host's
    int32_t age_ms;                   // since the program last ran, as far as is known
} SavedJournals;

bool station_restore(Station *station, const StationServices *services, const SavedJournals *saved,
                     int64_t now_us, Error *error);

void station_update(Station *station, int64_t now_us);

// Gives up the match. A host's side loses at once, since its room is about to close.
void station_concede(Station *station);

// True when nobody needs anything more of this program.
bool station_is_settled(const Station *station);

// The same for a player who will not stay: only those who are still heard are waited for.
bool station_can_leave(const Station *station);

// Tells the others. With `may_return` a match that is under way keeps its journals and waits.
void station_leave(Station *station, bool may_return);

// Without a word to anyone.
void station_free(Station *station);

#endif
