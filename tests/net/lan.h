// Machines that play over the simulated link, in one process and far faster than real time. Each
// has its own clock, frame rate, address and disk, and a player who plays at random.
#ifndef TESTS_NET_LAN_H
#define TESTS_NET_LAN_H

#include "base/text.h"
#include "content/content.h"
#include "match/net_match.h"
#include "net/link.h"

enum {
    MAX_MACHINES = NET_MAX_SPECTATORS + 4,
    MAX_GIVEN = 4096,
};

typedef struct Lan Lan;

typedef struct {
    Command command;
    Ticks tick; // at which it was given
} Given;

typedef struct {
    Lan *lan;
    NetConfig config;
    NetMatch game; // its session is NULL while the program is dead
    Address address;
    LinkQueue inbox;

    int64_t frame_us;
    int32_t clock_permille; // 1000 for a true clock
    int64_t clock_start_us;
    int64_t next_frame_us;
    bool deaf, mute; // nothing arrives; nothing leaves
    bool asleep;
    bool idle; // its player gives no commands

    Text journal;
    Text log; // as it was when the program was killed
    bool disk_full;

    Given given[MAX_GIVEN]; // the commands that the present match took from its player
    int32_t given_count;
    Ticks played_at;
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
    void *tap_context;
};

// These abort when memory runs out.
Lan *lan_create(uint64_t seed, LinkShape shape);
void lan_destroy(Lan *lan);

// The secret and the rules are filled in. A host offers the first mode with the default delay, and
// the others start to connect.
Machine *lan_add(Lan *lan, NetConfig config);

// A host and a guest who start at once. `tick_limit` may be 0.
Lan *lan_create_match(uint64_t seed, LinkShape shape, Ticks tick_limit);

void lan_run(Lan *lan, int32_t milliseconds);

// Runs until every living machine is at `stage`. False if that takes more than `limit_ms`.
bool lan_run_until(Lan *lan, NetStage stage, int32_t limit_ms);

// Sends any bytes, as if from that machine.
void lan_send(Machine *from, Address to, const uint8_t *bytes, size_t size);

const NetStatus *machine_status(const Machine *machine);
const SimState *machine_state(const Machine *machine);
int64_t machine_clock_us(const Machine *machine);

// Leaves the journal, and the first `log_kept` percent of the log.
void machine_kill(Machine *machine, Percent log_kept);
bool machine_rejoin(Machine *machine, Error *error);

// Submits a command, and notes it if the match takes it.
Refusal machine_give(Machine *machine, Command command);

// NULL if both players have finished with the same log and state, and the log has each command that
// they gave, once and in order. Otherwise what is wrong.
const char *lan_match_fault(const Lan *lan);

#endif
