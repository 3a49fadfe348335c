// Shares one core out. A tenant that has lately used no more than its share has a turn as soon as
// it needs one. The others get what time is left, the lightest first, so a costly room slows only
// itself.
#include <stdlib.h>

#include "dedicated.h"

enum {
    PLAYING_EVERY_MS = 10,
    IDLE_EVERY_MS = 40,
    DESK_REST = 4, // times a long turn, since anyone may send it rules to read
    LOAD_MEMORY = 1000 / REVIEW_EVERY_MS, // reviews, so a load is about the last second's work
};

static int64_t stopwatch_us(const Dedicated *server) {
    return server->services.stopwatch_us(server->services.context);
}

bool turn_has_time(const Dedicated *server) {
    return stopwatch_us(server) < server->turn_ends_us;
}

void turns_forget_load(Tenant *tenant) {
    tenant->load_us -= tenant->load_us / LOAD_MEMORY;
}

static int64_t load_of(const Tenant *tenant) {
    return tenant->load_us / max_i32(tenant->matches, 1);
}

// Returns how long it took.
static int64_t give_turn(Tenant *tenant) {
    Dedicated *server = tenant->server;
    const int64_t start_us = stopwatch_us(server);
    server->turn_ends_us = start_us + TURN_US;
    tenant->next_turn_us =
        server->now_us + ms_to_us(tenant->matches > 0 ? PLAYING_EVERY_MS : IDLE_EVERY_MS);
    tenant->update(tenant);
    const int64_t taken_us = stopwatch_us(server) - start_us;
    tenant->load_us += taken_us;
    if (taken_us >= TURN_US) {
        tenant->next_turn_us = server->now_us;
    }
    return taken_us;
}

static int lighter_first(const void *a, const void *b) {
    const int64_t difference = load_of(*(Tenant *const *)a) - load_of(*(Tenant *const *)b);
    return (difference > 0) - (difference < 0);
}

// The desk comes last, since its turn may close a room.
static Tenant *tenant_at(Dedicated *server, int32_t place) {
    if (place < server->room_count) {
        return &server->rooms[place]->tenant;
    }
    return place == server->room_count ? &server->vacancy : &server->desk.tenant;
}

bool turns_run(Dedicated *server) {
    const int64_t share_us = US_PER_SECOND / max_i32(server->options.rooms, DEFAULT_ROOMS);
    Tenant *heavy[MAX_INVITE_ROOM + 2];
    int32_t heavy_count = 0;
    bool desks_turn = false;
    for (int32_t i = 0; i < server->room_count + 2; i++) {
        Tenant *tenant = tenant_at(server, i);
        if (server->now_us < tenant->next_turn_us && inbox_is_empty(&tenant->inbox)) {
            continue;
        }
        if (load_of(tenant) > share_us) {
            heavy[heavy_count++] = tenant;
        } else if (tenant == &server->desk.tenant) {
            desks_turn = true;
        } else {
            give_turn(tenant);
        }
    }
    qsort((void *)heavy, (size_t)heavy_count, sizeof(Tenant *), lighter_first);
    int32_t served = 0;
    for (int64_t spent_us = 0; served < heavy_count && spent_us < TURN_US; served++) {
        if (heavy[served] == &server->desk.tenant) {
            desks_turn = true;
        } else {
            spent_us += give_turn(heavy[served]);
        }
    }
    if (desks_turn && server->now_us >= server->desk.rest_until_us) {
        const int64_t taken_us = give_turn(&server->desk.tenant);
        server->desk.rest_until_us =
            server->now_us + (taken_us > 2 * TURN_US ? DESK_REST * taken_us : 0);
    }
    return served < heavy_count;
}
