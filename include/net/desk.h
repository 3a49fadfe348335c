// The front desk of a dedicated server, as a player's program visits it: to open a room, to list
// the public ones, or to wait for a Quick match. The desk is room 0. net/dedicated.h is its other
// side.
#ifndef NET_DESK_H
#define NET_DESK_H

#include "net/invite.h"
#include "net/room_server.h"
#include "net/room_view.h"

enum {
    DESK_MAX_RULES = 128 * 1024, // bytes of canonical text
    DESK_MAX_PACK = 256 * 1024,  // a larger one is cut down as pack_write says
    DESK_LISTED_ROOMS = 100,
    QUICK_ARRIVAL_MS = 20000, // for all who were paired to reach their room
};

// Packets hold these numbers.
typedef enum {
    ORDER_LIST,
    ORDER_OPEN,
    ORDER_QUICK,
} OrderKind;

// Starts as {kind}.
typedef struct {
    OrderKind kind;
    char mode_id[ID_SIZE]; // of a Quick match, by the server's rules

    // To open one. The visitor will be its owner.
    RoomOptions room;
    bool listed;
    bool has_seed; // of its first match
    uint64_t seed;
} DeskOrder;

typedef struct {
    uint16_t room;
    InviteSecret secret;
    char owner[PLAYER_NAME_SIZE];
    char mode[TITLE_SIZE];
    int32_t players, matches;
    bool has_space, locked, spectators_allowed, party;
    bool custom_rules; // they are not the server's own
    ModList mods;
} ListedRoom;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    int32_t waiting; // for a Quick match
} ListedMode;

typedef struct {
    int32_t players; // in all of its rooms
    int32_t mode_count;
    ListedMode modes[MAX_MODES];
    int32_t room_count;
    ListedRoom rooms[DESK_LISTED_ROOMS]; // those with space first
} DeskListing;

typedef enum {
    DESK_CALLING,
    DESK_QUEUED, // for a Quick match, for as long as the visitor likes
    DESK_SERVED, // with a listing or a room
    DESK_FAILED,
} DeskStage;

typedef struct {
    DeskStage stage;
    NetFailure failure;
    Message reason;
    int32_t missing; // players, of DESK_QUEUED
    DeskListing listing;
    Invite invite; // to the visitor's room; with a listing, the server's address alone
} DeskView;

typedef struct DeskClient DeskClient;

// Copies the order and all that it points to; the transport must outlive the client. NULL for rules
// that are too large, and when memory runs out.
DeskClient *desk_client_create(const Transport *transport, const DeskOrder *order, Error *error);
void desk_client_destroy(DeskClient *client); // gives up a place in the queue; may be NULL

// Starts to connect, and keeps on for 10 s.
void desk_client_connect(DeskClient *client, NetAddress server, int64_t now_us);

// Blocks for a tenth of a second to hash a password. It leaves the transport alone once the visit
// is over.
void desk_client_update(DeskClient *client, int64_t now_us);

// Ends it for a reason of the caller's.
void desk_client_fail(DeskClient *client, NetFailure failure, const char *reason);

const DeskView *desk_client_view(const DeskClient *client);

// For room_client_connect, once there is a room.
RoomPass desk_client_pass(const DeskClient *client);

#endif
