// Machines that play over the simulated link, in one process and far faster than real time. Each
// has its own clock, frame rate, address and disk, and players who play at random.
#ifndef TESTS_NET_LAN_H
#define TESTS_NET_LAN_H

#include "base/text.h"
#include "content/content.h"
#include "net/link.h"
#include "net/station.h"

enum {
    MAX_MACHINES = ROOM_MAX_PLAYERS + NET_MAX_SPECTATORS + 8,
    MAX_GIVEN = 4096,
    HOST_IP = 0x0a000001, // the first machine's; the others count on from it
};

typedef struct Lan Lan;

typedef enum {
    ROLE_HOST,
    ROLE_GUEST,
    ROLE_SPECTATOR,
    ROLE_STRANGER, // has an address and a transport, and runs no program
} Role;

// Starts as {role}.
typedef struct {
    Role role;
    const char *name;
    const char *second_name; // of a second person, if there is one
    const char *deck;
    const char *password;
    InviteSecret invite;
    bool skip_lobby;
    bool unattended;
    int32_t countdown_ms;
    Ticks tick_limit;
    const Content *content; // the program's own; NULL for the LAN's
    const RoomPass *pass;   // NULL for a new one to HOST_IP; read only while it is added

    // For a host.
    const Rules *rules; // NULL for its content's
    const char *mode;   // an id; NULL for the first
    bool party;
    RoomFormat play;
    int32_t players;
    int32_t wait_ms;
    bool hidden; // from searches
} MachineOptions;

typedef struct {
    Command command;
    Ticks tick; // at which it was given
} Given;

typedef struct {
    Lan *lan;
    MachineOptions options;
    Station station; // its client is NULL while the program is dead
    Transport transport;
    NetAddress address;
    LinkQueue inbox;
    uint8_t *taken; // the bytes of the last datagram
    uint64_t bytes_sent;

    Match *match;   // the latest that has begun
    Match *opening; // lent, and not begun
    int32_t match_count;
    int32_t endings_seen; // up to that count

    int64_t frame_us;
    int32_t clock_permille; // 1000 for a true clock
    int64_t clock_start_us;
    int64_t next_frame_us;
    bool deaf, mute; // nothing arrives; nothing leaves
    bool asleep;
    bool idle; // its players give no commands
    bool has_bot;
    BotLevel bot;

    Text journal, room_journals[ROOM_JOURNALS];
    Text log; // as it was when the program was killed
    int64_t killed_us;
    bool disk_full;
    int32_t fatal_write; // unless 0, it is killed in the middle of that many from now
    bool dying;          // of that, so nothing more that it does in this frame has happened

    Given given[MAX_GIVEN]; // the commands that the present match took from its players
    int32_t given_count;
    Ticks played_at;
    SeatSet stood_in; // a bot has had them, so those commands may be lost
} Machine;

// Sees every datagram as it leaves. `to` is NULL when nobody has that address.
typedef void LanTap(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                    size_t size);

struct Lan {
    const Content *content;
    Rng rng;
    LinkShape shape;
    int64_t now_us;
    Machine *machines[MAX_MACHINES];
    int32_t machine_count;
    Machine *host, *guest; // the first of each
    LanTap *tap;
    // Each may be NULL. A match has ended in the room, or for one of its players.
    void (*finished)(void *tap_context, const Match *match);
    void (*seen)(void *tap_context, const Machine *player);
    void *tap_context;
};

// These abort when memory runs out.
Lan *lan_create(uint64_t seed, LinkShape shape);
void lan_destroy(Lan *lan);

// A host offers its mode's first arena with the default delay, and the others start to connect.
Machine *lan_add(Lan *lan, MachineOptions options);

// Ada hosts and Bo joins, and they start at once. `tick_limit` may be 0.
Lan *lan_create_match(uint64_t seed, LinkShape shape, Ticks tick_limit);

// The same for Teams, with Cy and Di.
Lan *lan_create_teams(uint64_t seed, LinkShape shape, Ticks tick_limit);

void lan_run(Lan *lan, int32_t milliseconds);

// Runs until every living machine is at `stage`. False if that takes more than `limit_ms`.
bool lan_run_until(Lan *lan, RoomStage stage, int32_t limit_ms);

// Sends any bytes, as if from that machine.
void lan_send(Machine *from, NetAddress to, const uint8_t *bytes, size_t size);

bool machine_is_alive(const Machine *machine);
RoomClient *machine_client(const Machine *machine);
const RoomView *machine_view(const Machine *machine);
const TableView *machine_table(const Machine *machine);
const SimState *machine_state(const Machine *machine);
int64_t machine_clock_us(const Machine *machine);

void machine_cut_off(Machine *machine, bool cut);

// Leaves the journals, and the first `log_kept` percent of the log.
void machine_kill(Machine *machine, Percent log_kept);
bool machine_rejoin(Machine *machine, Error *error);

// Submits a command for its first seat, or for the command's own if it has that one, and notes it
// if the match takes it.
Refusal machine_give(Machine *machine, Command command);

#endif
