// The LAN: it carries datagrams between its machines, and gives each its frames.
#include "net/lan.h"

#include <stdlib.h>

#include "net/fixed_random.h"
#include "net/machine.h"
#include "support/shipped.h"

enum {
    GUEST_PORT = 40000
};

#define EVERY_MACHINE UINT64_MAX

Lan *lan_create(uint64_t seed, LinkShape shape) {
    Lan *lan = calloc(1, sizeof *lan);
    need(lan != NULL);
    fixed_random_start();
    lan->content = shipped_content();
    lan->rng = rng_seeded(seed);
    lan->shape = shape;
    return lan;
}

void lan_destroy(Lan *lan) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        machine_destroy(lan->machines[i]);
    }
    free(lan);
}

void lan_send(Machine *from, NetAddress to, const uint8_t *bytes, size_t size) {
    Lan *lan = from->lan;
    const Machine *receiver = NULL;
    const uint16_t room = to.machine != EVERY_MACHINE ? net_address_room(to) : 0;
    to = room != 0 ? net_address_in_room(to, 0) : to;
    from->bytes_sent += size;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Machine *machine = lan->machines[i];
        if (machine == from || machine->address.port != to.port ||
            (machine->address.machine != to.machine && to.machine != EVERY_MACHINE)) {
            continue;
        }
        receiver = machine;
        if (!from->mute && !from->dying && !machine->deaf &&
            (machine_is_alive(machine) || machine->options.role == ROLE_STRANGER)) {
            link_send(&machine->inbox, &lan->shape, &lan->rng, lan->now_us,
                      net_address_in_room(from->address, room), bytes, size);
        }
    }
    if (lan->tap != NULL) {
        lan->tap(lan->tap_context, from, receiver, bytes, size);
    }
}

static void send_datagram(void *machine, NetAddress to, const uint8_t *bytes, size_t size) {
    lan_send(machine, to, bytes, size);
}

static void send_around(void *machine, NetAddress like, const uint8_t *bytes, size_t size) {
    if (net_address_room(like) == 0) {
        lan_send(machine, (NetAddress){EVERY_MACHINE, like.port}, bytes, size);
    }
}

static bool receive_datagram(void *context, NetDatagram *datagram) {
    Machine *machine = context;
    Flight flight;
    if (!link_take(&machine->inbox, machine->lan->now_us, &flight)) {
        return false;
    }
    free(machine->taken);
    machine->taken = flight.bytes;
    *datagram = (NetDatagram){.from = flight.from, .bytes = flight.bytes, .size = flight.size};
    return true;
}

static bool is_near(void *machine, NetAddress from) {
    (void)from;
    return !((const Machine *)machine)->options.hidden;
}

Machine *lan_add(Lan *lan, MachineOptions options) {
    Machine *machine = calloc(1, sizeof *machine);
    need(machine != NULL && lan->machine_count < MAX_MACHINES);
    machine->lan = lan;
    machine->options = options;
    machine->transport = (Transport){.context = machine,
                                     .send = send_datagram,
                                     .receive = receive_datagram,
                                     .send_around = send_around,
                                     .is_near = is_near};
    machine->address = (NetAddress){HOST_IP + (uint32_t)lan->machine_count,
                                    options.role == ROLE_HOST ? DEFAULT_PORT : GUEST_PORT};
    machine->frame_us = 16667;
    machine->clock_permille = 1000;
    lan->machines[lan->machine_count++] = machine;
    lan->host = lan->host == NULL && options.role == ROLE_HOST ? machine : lan->host;
    lan->guest = lan->guest == NULL && options.role == ROLE_GUEST ? machine : lan->guest;
    machine_start(machine);
    return machine;
}

static Lan *create_players(uint64_t seed, LinkShape shape, Ticks tick_limit, int32_t count) {
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    Lan *lan = lan_create(seed, shape);
    for (int32_t i = 0; i < count; i++) {
        const Machine *machine =
            lan_add(lan, (MachineOptions){.role = i == 0 ? ROLE_HOST : ROLE_GUEST,
                                          .name = names[i],
                                          .skip_lobby = true,
                                          .tick_limit = tick_limit,
                                          .mode = count > SIDE_COUNT ? "teams" : NULL});
        // One after the other, so that machine n has seat n.
        while (count > SIDE_COUNT && i < count - 1 &&
               machine_view(machine)->stage == ROOM_CONNECTING) {
            lan_run(lan, 20);
        }
    }
    return lan;
}

Lan *lan_create_match(uint64_t seed, LinkShape shape, Ticks tick_limit) {
    return create_players(seed, shape, tick_limit, SIDE_COUNT);
}

Lan *lan_create_teams(uint64_t seed, LinkShape shape, Ticks tick_limit) {
    return create_players(seed, shape, tick_limit, MAX_SEATS);
}

void lan_run(Lan *lan, int32_t milliseconds) {
    const int64_t end_us = lan->now_us + (int64_t)milliseconds * 1000;
    for (;;) {
        Machine *next = lan->machines[0];
        for (int32_t i = 1; i < lan->machine_count; i++) {
            next = lan->machines[i]->next_frame_us < next->next_frame_us ? lan->machines[i] : next;
        }
        if (next->next_frame_us > end_us) {
            break;
        }
        lan->now_us = next->next_frame_us;
        next->next_frame_us += next->frame_us;
        if (machine_is_alive(next) && !next->asleep) {
            machine_run_frame(next);
        }
    }
    lan->now_us = end_us;
}

static bool all_are_at(const Lan *lan, RoomStage stage) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        const Machine *machine = lan->machines[i];
        if (machine_is_alive(machine) && machine_view(machine)->stage != stage) {
            return false;
        }
    }
    return true;
}

bool lan_run_until(Lan *lan, RoomStage stage, int32_t limit_ms) {
    for (int32_t ms = 0; ms < limit_ms && !all_are_at(lan, stage); ms += 20) {
        lan_run(lan, 20);
    }
    return all_are_at(lan, stage);
}
