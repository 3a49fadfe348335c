// The server's rooms: opened within its limits, restored, and closed when they stand empty.
#include <sodium.h>
#include <stdlib.h>

#include "dedicated.h"

static void update_room(Tenant *tenant) {
    room_server_update(((HostedRoom *)tenant)->room, tenant->server->now_us);
}

static DealStamp stamp_deal(void *context, bool first) {
    const HostedRoom *hosted = context;
    const DedicatedServices *services = &hosted->tenant.server->services;
    DealStamp stamp = {hosted->card.seed, services->date(services->context)};
    if (!first || !hosted->card.has_seed) {
        randombytes_buf(&stamp.seed, sizeof stamp.seed);
    }
    return stamp;
}

static void log_event(void *context, const char *sentence) {
    HostedRoom *hosted = context;
    hosted->visited = true;
    tenant_log(&hosted->tenant, "%s", sentence);
}

static bool has_time(void *context) {
    return turn_has_time(((const HostedRoom *)context)->tenant.server);
}

static bool may_deal(void *context, int32_t kept) {
    HostedRoom *hosted = context;
    const Dedicated *server = hosted->tenant.server;
    int32_t further = 0;
    hosted->kept = kept;
    for (int32_t i = 0; kept > 0 && i < server->room_count; i++) {
        further += max_i32(server->rooms[i]->kept - 1, 0);
    }
    const bool may = kept == 0 || (further < server->options.rooms / ROOMS_PER_FURTHER_MATCH &&
                                   !disk_is_short(server));
    hosted->kept += may ? 1 : 0;
    return may;
}

static RoomServices services_of(HostedRoom *hosted) {
    return (RoomServices){.transports = {&hosted->tenant.transport},
                          .journal = {hosted, room_files_write},
                          .context = hosted,
                          .stamp = stamp_deal,
                          .event = log_event,
                          .has_time = has_time,
                          .may_deal = may_deal,
                          .seat_commands = hosted->tenant.server->options.seat_commands,
                          .handshakes = hosted->tenant.server->handshakes};
}

static HostedRoom *allocate(Dedicated *server, uint16_t number) {
    HostedRoom *hosted = calloc(1, sizeof *hosted);
    if (hosted != NULL) {
        tenant_start(&hosted->tenant, server, number, update_room);
        hosted->occupied_us = server->now_us;
    }
    return hosted;
}

static void enrol(HostedRoom *hosted) {
    Dedicated *server = hosted->tenant.server;
    server->rooms[server->room_count++] = hosted;
    server->by_number[hosted->tenant.number] = hosted;
}

void hosted_room_free(HostedRoom *hosted) {
    hosted->tenant.server->disk_bytes -= hosted->disk_bytes;
    room_server_destroy(hosted->room);
    inbox_free(&hosted->tenant.inbox);
    free(hosted);
}

static void close_room(Dedicated *server, int32_t place, const char *why) {
    HostedRoom *hosted = server->rooms[place];
    room_server_close(hosted->room, false);
    room_files_remove(hosted);
    hosted->tenant.log_paid_us = server->now_us; // this line is never left out
    tenant_log(&hosted->tenant, "Closed: %s.", why);
    server->rooms[place] = server->rooms[--server->room_count];
    server->by_number[hosted->tenant.number] = NULL;
    hosted_room_free(hosted);
}

static void count_members(HostedRoom *hosted) {
    const RoomSummary summary = room_server_summary(hosted->room);
    hosted->programs = summary.programs;
    hosted->kept = summary.kept;
    hosted->tenant.matches = summary.matches;
    if (summary.programs > 0) {
        hosted->visited = true;
        hosted->occupied_us = hosted->tenant.server->now_us;
    }
}

static int32_t empty_ms(const HostedRoom *hosted) {
    return us_to_ms(hosted->tenant.server->now_us - hosted->occupied_us);
}

// Nobody is in it, on the way to it, or still to fetch the ending of a match.
static bool is_deserted(const HostedRoom *hosted) {
    return hosted->programs == 0 && (hosted->visited || empty_ms(hosted) > QUICK_ARRIVAL_MS) &&
           room_server_is_settled(hosted->room, true);
}

// Bots could play on for ever, but nobody is waited for longer than a match waits.
static bool has_expired(const HostedRoom *hosted) {
    if (hosted->programs > 0) {
        return false;
    }
    return is_deserted(hosted)
               ? hosted->card.quick || empty_ms(hosted) > EMPTY_ROOM_MS
               : empty_ms(hosted) >
                     EMPTY_ROOM_MS + room_server_summary(hosted->room).settings->wait_ms;
}

void rooms_review(Dedicated *server) {
    for (int32_t i = server->room_count - 1; i >= 0; i--) {
        HostedRoom *hosted = server->rooms[i];
        turns_forget_load(&hosted->tenant);
        count_members(hosted);
        if (has_expired(hosted)) {
            close_room(server, i, "nobody is in it");
        }
    }
}

static bool counts_against(const HostedRoom *hosted, uint32_t ip) {
    bool counts = false;
    for (int32_t i = 0; i < hosted->card.opener_count; i++) {
        counts |= hosted->card.openers[i] == ip;
    }
    return counts;
}

// Closes the room that has been deserted longest, among those of `ip` unless that is NULL.
static bool make_way(Dedicated *server, const uint32_t *ip) {
    int32_t oldest = NONE;
    for (int32_t i = 0; i < server->room_count; i++) {
        HostedRoom *hosted = server->rooms[i];
        if (ip != NULL && !counts_against(hosted, *ip)) {
            continue;
        }
        count_members(hosted);
        if (is_deserted(hosted) &&
            (oldest == NONE || hosted->occupied_us < server->rooms[oldest]->occupied_us)) {
            oldest = i;
        }
    }
    if (oldest != NONE) {
        close_room(server, oldest, "it stood empty, and another needs its place");
    }
    return oldest != NONE;
}

bool rooms_allow(Dedicated *server, uint32_t ip, Error *error) {
    int32_t count = 0;
    for (int32_t i = 0; i < server->room_count; i++) {
        count += counts_against(server->rooms[i], ip) ? 1 : 0;
    }
    return count < server->options.rooms_per_address || make_way(server, &ip) ||
           error_set(error,
                     "Your network has as many rooms on this server as it allows (%d). Leave one "
                     "of them first.",
                     server->options.rooms_per_address);
}

// From a random place on, so that a number is seldom used again soon. 0 if none is free.
static uint16_t free_number(const Dedicated *server) {
    const uint32_t start = randombytes_uniform(MAX_INVITE_ROOM);
    for (uint32_t i = 0; i < MAX_INVITE_ROOM; i++) {
        const uint16_t number = (uint16_t)((start + i) % MAX_INVITE_ROOM + 1);
        if (server->by_number[number] == NULL && !server->unreadable[number]) {
            return number;
        }
    }
    return 0;
}

static bool has_space(Dedicated *server, Error *error) {
    if ((server->room_count >= server->options.rooms && !make_way(server, NULL)) ||
        free_number(server) == 0) {
        return error_set(error, "This server has as many rooms as it allows (%d). Try again later.",
                         server->options.rooms);
    }
    return !disk_is_short(server) ||
           error_set(error, "This server is short of disk space. Try again later.");
}

HostedRoom *rooms_open(Dedicated *server, const RoomOptions *options, const RoomCard *card,
                       Error *error) {
    if (!has_space(server, error)) {
        return NULL;
    }
    HostedRoom *hosted = allocate(server, free_number(server));
    if (hosted == NULL) {
        error_set(error, "This server is out of memory.");
        return NULL;
    }
    const KeyPair pair = key_pair_from(options->seed, PAIR_OF_ROOM);
    hosted->card = *card;
    hosted->card.key = pair.public_key;
    hosted->card.secret = invite_secret_of(&pair);
    const RoomServices services = services_of(hosted);
    Error cause = {"the server cannot save it"};
    if (room_card_write(hosted)) {
        hosted->room = room_server_create(options, &services, server->now_us, &cause);
    }
    if (hosted->room == NULL) {
        room_files_remove(hosted);
        hosted_room_free(hosted);
        error_set(error, "The room cannot be opened: %s.", cause.message);
        return NULL;
    }
    enrol(hosted);
    room_server_set_admission(hosted->room, ADMIT_INVITED);
    // So that it is on disk before anyone has its ticket.
    room_server_update(hosted->room, server->now_us);
    hosted->visited = false;
    return hosted;
}

DeskTicket hosted_room_ticket(const HostedRoom *hosted) {
    return (DeskTicket){hosted->tenant.number, hosted->card.secret, hosted->card.key,
                        hosted->tenant.server->options.public_ip};
}

static bool take_up(HostedRoom *hosted, const JournalBytes files[DEDICATED_FILES], int32_t age_ms,
                    Error *error) {
    const RoomServices services = services_of(hosted);
    if (room_card_read(files[DEDICATED_FILES - 1], &hosted->card, error)) {
        hosted->room =
            room_server_restore(files, age_ms, &services, hosted->tenant.server->now_us, error);
    }
    return hosted->room != NULL;
}

void dedicated_restore(Dedicated *server, uint16_t room, const JournalBytes files[DEDICATED_FILES],
                       int32_t age_ms, int64_t now_us) {
    server->now_us = now_us;
    server->unreadable[room] = true;
    HostedRoom *hosted = files != NULL ? allocate(server, room) : NULL;
    if (hosted == NULL) {
        return;
    }
    for (int32_t file = 0; file < DEDICATED_FILES; file++) {
        hosted->file_bytes[file] = (int64_t)files[file].size;
        hosted->disk_bytes += (int64_t)files[file].size;
    }
    server->disk_bytes += hosted->disk_bytes;
    Error error;
    if (files[0].size == 0) {
        tenant_log(&hosted->tenant, "Removed what was left of it.");
        room_files_remove(hosted);
        hosted_room_free(hosted);
    } else if (take_up(hosted, files, age_ms, &error)) {
        hosted->visited = false;
        enrol(hosted);
        count_members(hosted);
        tenant_log(&hosted->tenant, "Restored. Matches under way: %d.", hosted->tenant.matches);
    } else {
        tenant_log(&hosted->tenant, "Not restored, and its files are left alone: %s.",
                   error.message);
        hosted_room_free(hosted);
        return;
    }
    server->unreadable[room] = false;
}

DedicatedCensus dedicated_census(const Dedicated *server) {
    DedicatedCensus census = {.rooms = server->room_count, .disk_bytes = server->disk_bytes};
    for (int32_t i = 0; i < server->room_count; i++) {
        census.programs += server->rooms[i]->programs;
        census.matches += server->rooms[i]->tenant.matches;
    }
    return census;
}
