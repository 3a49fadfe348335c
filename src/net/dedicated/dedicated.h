// What the files of a dedicated server share.
#ifndef NET_DEDICATED_PARTS_H
#define NET_DEDICATED_PARTS_H

#include "forms.h"
#include "inbox.h"
#include "net/dedicated.h"
#include "net/listener.h"

enum {
    BYTES_PER_MB = 1024 * 1024
};

// A room, the desk, or what answers for the numbers that no room has. Each is worked on in turns,
// and has its own share of everything, so that none can take another's.
typedef struct Tenant Tenant;
struct Tenant {
    Dedicated *server;
    uint16_t number;
    void (*update)(Tenant *tenant);

    Inbox inbox;
    Transport transport;
    int64_t next_turn_us; // though nothing has come
    int64_t load_us;      // its work of late
    int32_t matches;      // under way

    int64_t log_paid_us;
    int32_t lines_left_out;
};

// What the desk knows of a room, and the room does not.
typedef struct {
    bool listed, quick;
    bool has_seed;
    uint64_t seed;
    PublicKey key;
    InviteSecret secret;
    int32_t opener_count;
    uint32_t openers[MAX_SEATS]; // the addresses that it counts against
} RoomCard;

typedef struct {
    Tenant tenant; // first, so that a room's tenant is the room
    RoomServer *room;
    RoomCard card;
    bool visited;           // by anyone, since it was opened or restored
    int32_t programs, kept; // as in a RoomSummary
    int64_t occupied_us;    // when it last had one
    int64_t file_bytes[DEDICATED_FILES];
    int64_t disk_bytes;
} HostedRoom;

typedef enum {
    VISIT_NONE,
    VISIT_ORDERING,
    VISIT_QUEUED,
    VISIT_SERVED,
} VisitStage;

typedef struct {
    VisitStage stage;
    int64_t since_us; // of that stage
    Connection *connection;
    uint32_t ip;
    PublicKey member;
    Letters letters;
    int32_t mode;         // of a Quick match
    int32_t told_missing; // on this connection
    DeskTicket ticket;    // its room is 0 until there is one
} Visit;

typedef struct {
    Tenant tenant;
    NetTime time;
    Listener *listener;
    SecretKey secret; // from which rooms' seeds are derived
    uint64_t rules_hash;
    int64_t rest_until_us;
    Visit visits[DESK_VISITS];
} Desk;

struct Dedicated {
    DedicatedOptions options;
    DedicatedServices services;
    int64_t now_us;
    int64_t turn_ends_us; // by the stopwatch
    int64_t next_review_us;
    Allowance *handshakes;
    Text quick_pack; // the options', within the limit of any room's

    Desk desk;
    Tenant vacancy;
    Listener *vacancy_listener;

    int32_t room_count;
    HostedRoom *rooms[MAX_INVITE_ROOM];
    HostedRoom *by_number[MAX_INVITE_ROOM + 1];
    bool unreadable[MAX_INVITE_ROOM + 1];
    int64_t disk_bytes;
};

// tenant.c

void tenant_start(Tenant *tenant, Dedicated *server, uint16_t number, void (*update)(Tenant *));
void tenant_log(Tenant *tenant, const char *format, ...) PRINTF_LIKE(2, 3);

// One that is no room's, and so answers no search and knows no member.
Listener *tenant_listener(Tenant *tenant);

// turns.c

// Whether the present turn may start more work.
bool turn_has_time(const Dedicated *server);

// True if a tenant was put off.
bool turns_run(Dedicated *server);
void turns_forget_load(Tenant *tenant); // every REVIEW_EVERY_MS

enum {
    REVIEW_EVERY_MS = 125
};

// rooms.c

// The card gets its key and secret from the seed in `options`. NULL, with a sentence for the
// visitor, past a limit.
HostedRoom *rooms_open(Dedicated *server, const RoomOptions *options, const RoomCard *card,
                       Error *error);
void rooms_review(Dedicated *server); // counts, and closes the empty
void hosted_room_free(HostedRoom *hosted);
DeskTicket hosted_room_ticket(const HostedRoom *hosted);

// False, with a sentence, if that address may have no further room.
bool rooms_allow(Dedicated *server, uint32_t ip, Error *error);

// room_files.c

bool room_files_write(void *context, int32_t file, JournalWrite write, const uint8_t *bytes,
                      size_t size);
void room_files_remove(HostedRoom *hosted);
bool disk_is_short(const Dedicated *server); // so nothing new is begun
bool room_card_write(HostedRoom *hosted);
bool room_card_read(JournalBytes file, RoomCard *card, Error *error);

// desk.c

bool desk_start(Dedicated *server);
void desk_free(Desk *desk);

// visits.c
void visit_end(Desk *desk, Visit *visit);
void visit_refuse(Desk *desk, Visit *visit, const char *reason);
void visit_give_ticket(Desk *desk, Visit *visit, DeskTicket ticket);
SecretKey visit_room_seed(const Desk *desk, const Visit *visit);

// orders.c

void orders_take(Desk *desk, Visit *visit, ByteReader *letter);

// quick.c

void quick_join(Desk *desk, Visit *visit, const char *mode_id);
void quick_pair(Desk *desk);
int32_t quick_waiting(const Desk *desk, int32_t mode);

static inline AddressText ip_text(uint32_t ip) {
    return address_text((Address){ip, 0});
}

#endif
