#include "net/dedicated/server_rig.h"

#include "net/machine.h"

enum {
    STEP_MS = 5,
    VISIT_LIMIT_MS = 40000,
};

ServerRig *server_rig_create(uint64_t seed, LinkShape shape) {
    ServerRig *rig = calloc(1, sizeof *rig);
    need(rig != NULL);
    rig->lan = lan_create(seed, shape);
    rig->machine = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
    rig->machine->address.port = DEFAULT_PORT;
    rig->options = (DedicatedOptions){.rules = &rig->lan->content->rules,
                                      .rooms = DEFAULT_ROOMS,
                                      .rooms_per_address = DEFAULT_ROOMS_PER_ADDRESS,
                                      .disk_mb = DEFAULT_DISK_MB,
                                      .seat_commands = DEFAULT_SEAT_COMMANDS};
    return rig;
}

static void free_files(RoomOnDisk *room) {
    for (int32_t file = 0; file < DEDICATED_FILES; file++) {
        text_free(&room->files[file]);
    }
    *room = (RoomOnDisk){0};
}

void server_rig_destroy(ServerRig *rig) {
    for (int32_t i = 0; i < MAX_MACHINES; i++) {
        desk_client_destroy(rig->visitors[i]);
    }
    dedicated_destroy(rig->server);
    for (int32_t i = 0; i < RIG_ROOMS; i++) {
        free_files(&rig->disk[i]);
    }
    text_free(&rig->log);
    lan_destroy(rig->lan);
    free(rig);
}

RoomOnDisk *server_rig_files(ServerRig *rig, uint16_t room) {
    for (int32_t i = 0; i < RIG_ROOMS; i++) {
        if (rig->disk[i].number == room) {
            return &rig->disk[i];
        }
    }
    return NULL;
}

static bool write_file(void *context, uint16_t number, int32_t file, JournalWrite write,
                       const uint8_t *bytes, size_t size, Error *error) {
    ServerRig *rig = context;
    RoomOnDisk *room = server_rig_files(rig, number);
    room = room != NULL ? room : server_rig_files(rig, 0);
    rig->stopwatch_us += number != rig->spared ? rig->write_us : 0;
    if (room == NULL || (rig->disk_fails && write != JOURNAL_REMOVE)) {
        return write == JOURNAL_REMOVE || error_set(error, "the disk is full");
    }
    room->number = number;
    if (write != JOURNAL_APPEND) {
        text_cut(&room->files[file], 0);
    }
    if (size > 0) {
        text_add_bytes(&room->files[file], (const char *)bytes, size);
    }
    size_t total = 0;
    for (int32_t i = 0; i < DEDICATED_FILES; i++) {
        total += room->files[i].size;
    }
    if (total == 0) {
        free_files(room);
    }
    return true;
}

static void log_line(void *context, const Message *line) {
    text_format(&((ServerRig *)context)->log, "%s\n", line->text);
}

static int64_t read_date(void *context) {
    return ((const ServerRig *)context)->lan->now_us / US_PER_SECOND;
}

static int64_t read_stopwatch(void *context) {
    return ((const ServerRig *)context)->stopwatch_us;
}

// From copies, since a restore writes the files anew.
static void restore(ServerRig *rig, const RoomOnDisk *room) {
    RoomOnDisk copy = {.number = room->number};
    JournalBytes files[DEDICATED_FILES] = {0};
    for (int32_t i = 0; i < DEDICATED_FILES; i++) {
        if (room->files[i].size > 0) {
            text_add_bytes(&copy.files[i], room->files[i].bytes, room->files[i].size);
            files[i] = (JournalBytes){(const uint8_t *)copy.files[i].bytes, copy.files[i].size};
        }
    }
    dedicated_restore(rig->server, copy.number, files, us_to_ms(rig->lan->now_us - rig->down_us),
                      machine_clock_us(rig->machine));
    free_files(&copy);
}

void server_rig_start(ServerRig *rig) {
    const DedicatedServices services = {.transport = &rig->machine->transport,
                                        .context = rig,
                                        .write = write_file,
                                        .log = log_line,
                                        .date = read_date,
                                        .stopwatch_us = read_stopwatch};
    link_clear(&rig->machine->inbox);
    rig->server = dedicated_create(&rig->options, &services, machine_clock_us(rig->machine));
    need(rig->server != NULL);
    for (int32_t i = 0; i < RIG_ROOMS; i++) {
        if (rig->disk[i].number != 0) {
            restore(rig, &rig->disk[i]);
        }
    }
}

void server_rig_kill(ServerRig *rig) {
    dedicated_destroy(rig->server);
    rig->server = NULL;
    rig->down_us = rig->lan->now_us;
}

void server_rig_run(ServerRig *rig, int32_t milliseconds) {
    Lan *lan = rig->lan;
    for (int32_t ms = 0; ms < milliseconds; ms += STEP_MS) {
        lan_run(lan, STEP_MS);
        if (rig->server != NULL && rig->stopwatch_us <= lan->now_us) {
            rig->stopwatch_us = lan->now_us;
            dedicated_update(rig->server, machine_clock_us(rig->machine));
        }
        for (int32_t i = 0; i < lan->machine_count; i++) {
            if (rig->visitors[i] != NULL && !lan->machines[i]->asleep) {
                desk_client_update(rig->visitors[i], machine_clock_us(lan->machines[i]));
            }
        }
    }
}

Machine *server_rig_stranger(ServerRig *rig, const Machine *neighbour) {
    Machine *machine = lan_add(rig->lan, (MachineOptions){.role = ROLE_STRANGER});
    if (neighbour != NULL) {
        machine->address =
            (NetAddress){neighbour->address.machine, (uint16_t)(1000 + rig->lan->machine_count)};
    }
    return machine;
}

static DeskClient **visitor_at(ServerRig *rig, const Machine *machine) {
    int32_t number = 0;
    while (rig->lan->machines[number] != machine) {
        number++;
    }
    return &rig->visitors[number];
}

void server_rig_hang_up(ServerRig *rig, const Machine *from) {
    DeskClient **visitor = visitor_at(rig, from);
    desk_client_destroy(*visitor);
    *visitor = NULL;
}

DeskClient *server_rig_call(ServerRig *rig, Machine *from, const DeskOrder *order) {
    server_rig_hang_up(rig, from);
    DeskClient *visitor = desk_client_create(&from->transport, order, NULL);
    need(visitor != NULL);
    desk_client_connect(visitor, rig->machine->address, machine_clock_us(from));
    *visitor_at(rig, from) = visitor;
    return visitor;
}

DeskClient *server_rig_visit(ServerRig *rig, Machine *from, const DeskOrder *order) {
    DeskClient *visitor = server_rig_call(rig, from, order);
    for (int32_t ms = 0; ms < VISIT_LIMIT_MS && desk_client_view(visitor)->stage == DESK_CALLING;
         ms += STEP_MS) {
        server_rig_run(rig, STEP_MS);
    }
    return visitor;
}

DeskOrder server_rig_open_order(const ServerRig *rig) {
    const Rules *rules = &rig->lan->content->rules;
    return (DeskOrder){
        .kind = ORDER_OPEN,
        .room = {.rules = rules, .arena = rules->modes[0].arenas[0], .delay = NET_DEFAULT_DELAY}};
}

Machine *server_rig_enter(ServerRig *rig, const char *name, RoomPass pass, Ticks tick_limit) {
    return lan_add(rig->lan, (MachineOptions){.role = ROLE_GUEST,
                                              .name = name,
                                              .skip_lobby = true,
                                              .tick_limit = tick_limit,
                                              .pass = &pass});
}

RoomPass pass_of_invite(const Invite *invite) {
    const NetAddress server = {invite->address.ip, invite->address.port};
    return (RoomPass){.seed = secret_key_random(),
                      .address = net_address_in_room(server, invite->room),
                      .invite = invite->secret};
}
