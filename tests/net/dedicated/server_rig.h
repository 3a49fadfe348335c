// A dedicated server on the simulated LAN, at HOST_IP, with its disk and its log in memory.
#ifndef TESTS_NET_SERVER_RIG_H
#define TESTS_NET_SERVER_RIG_H

#include "net/dedicated.h"
#include "net/dedicated/forms.h"
#include "net/lan.h"

enum {
    RIG_ROOMS = 16, // that have files at one time
};

typedef struct {
    uint16_t number; // 0 for a free place
    Text files[DEDICATED_FILES];
} RoomOnDisk;

typedef struct {
    Lan *lan;
    Machine *machine;
    DedicatedOptions options; // for the next start
    Dedicated *server;        // NULL while it is down
    int64_t down_us;
    RoomOnDisk disk[RIG_ROOMS];
    bool disk_fails;
    Text log;

    // Each write of any room but `spared` keeps the server busy for this long.
    int32_t write_us;
    uint16_t spared;
    int64_t stopwatch_us;

    DeskClient *visitors[MAX_MACHINES]; // by the number of their machine; any may be NULL
} ServerRig;

// These abort when memory runs out. The server has yet to be started.
ServerRig *server_rig_create(uint64_t seed, LinkShape shape);
void server_rig_destroy(ServerRig *rig);

void server_rig_start(ServerRig *rig); // with whatever is on its disk
void server_rig_kill(ServerRig *rig);
void server_rig_run(ServerRig *rig, int32_t milliseconds);

// A machine with no program yet, at an address of its own or else behind the router of `neighbour`.
Machine *server_rig_stranger(ServerRig *rig, const Machine *neighbour);

// Starts a visit from there, in place of any before. The second also waits until the desk has
// queued, served or refused it, or is given up.
DeskClient *server_rig_call(ServerRig *rig, Machine *from, const DeskOrder *order);
DeskClient *server_rig_visit(ServerRig *rig, Machine *from, const DeskOrder *order);
void server_rig_hang_up(ServerRig *rig, const Machine *from);

// For the first mode of the LAN's rules.
DeskOrder server_rig_open_order(const ServerRig *rig);

// A player who knocks with that pass, and is ready for its first match.
Machine *server_rig_enter(ServerRig *rig, const char *name, RoomPass pass, Ticks tick_limit);
RoomPass pass_of_invite(const Invite *invite);

RoomOnDisk *server_rig_files(ServerRig *rig, uint16_t room); // NULL if it has none

#endif
