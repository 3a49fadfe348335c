// Quick match. Players wait at the desk, and get a room only once there are enough of them, so two
// who want the same mode can never be left waiting in different rooms.
#include "content/rules_text.h"
#include "dedicated.h"

enum {
    PRESENT_MS = 1000 // a visitor who has been silent for longer is not paired
};

void quick_join(Desk *desk, Visit *visit, const char *mode_id) {
    Dedicated *server = desk->tenant.server;
    Error error;
    if (!rules_parse_mode(server->options.rules, mode_id, &visit->mode, &error)) {
        visit_refuse(desk, visit, message_of("On this server, %s", error.message).text);
    } else if (!rooms_allow(server, visit->ip, &error)) {
        visit_refuse(desk, visit, error.message);
    } else {
        visit->stage = VISIT_QUEUED;
        visit->since_us = desk->time.now_us;
    }
}

static bool waits_for(const Desk *desk, const Visit *visit, int32_t mode) {
    return visit->stage == VISIT_QUEUED && visit->mode == mode &&
           ms_since(&desk->time, connection_heard_us(visit->connection)) <= PRESENT_MS;
}

int32_t quick_waiting(const Desk *desk, int32_t mode) {
    int32_t count = 0;
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        count += waits_for(desk, &desk->visits[i], mode) ? 1 : 0;
    }
    return count;
}

// The longest waiting first. Returns how many.
static int32_t line_up(Desk *desk, int32_t mode, Visit *line[DESK_VISITS]) {
    int32_t count = 0;
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        Visit *visit = &desk->visits[i];
        if (waits_for(desk, visit, mode)) {
            int32_t place = count++;
            for (; place > 0 && line[place - 1]->since_us > visit->since_us; place--) {
                line[place] = line[place - 1];
            }
            line[place] = visit;
        }
    }
    return count;
}

static void seat_together(Desk *desk, Visit *const *players, int32_t mode) {
    Dedicated *server = desk->tenant.server;
    const Rules *rules = server->options.rules;
    const int32_t count = rules->modes[mode].seats;
    const SecretKey seed = secret_key_random();
    RoomCard card = {.quick = true, .opener_count = count};
    Error error;
    for (int32_t i = 0; i < count; i++) {
        card.openers[i] = players[i]->ip;
        // It may have opened others while it waited.
        if (!rooms_allow(server, players[i]->ip, &error)) {
            visit_refuse(desk, players[i], error.message);
            return;
        }
    }
    const RoomOptions room = {.rules = rules,
                              .mode = mode,
                              .arena = rules->modes[mode].arenas[0],
                              .pack = pack_bytes_of(&server->quick_pack),
                              .delay = NET_DELAY_FROM_PING,
                              .no_spectators = true,
                              .dedicated = true,
                              .seed = &seed,
                              .quick_start = true,
                              .bot = BOT_NORMAL};
    HostedRoom *hosted = rooms_open(server, &room, &card, &error);
    Text addresses = {0};
    for (int32_t i = 0; i < count; i++) {
        text_format(&addresses, "%s%s", i > 0 ? ", " : "", ip_text(card.openers[i]).text);
        if (hosted != NULL) {
            visit_give_ticket(desk, players[i], hosted_room_ticket(hosted));
        } else {
            visit_refuse(desk, players[i], error.message);
        }
    }
    if (hosted != NULL) {
        tenant_log(&hosted->tenant, "Opened from %s: a Quick match, for %s.",
                   text_string(&addresses), rules->modes[mode].id);
    }
    text_free(&addresses);
}

static void tell_missing(Visit *visit, int32_t missing) {
    if (visit->told_missing != missing && letters_are_posted(&visit->letters)) {
        Packet form;
        write_count(packet_start(&form), FORM_QUEUED);
        write_count(&form.writer, missing);
        letters_send(&visit->letters, &form);
        visit->told_missing = missing;
    }
}

void quick_pair(Desk *desk) {
    const Rules *rules = desk->tenant.server->options.rules;
    for (int32_t mode = 0; mode < rules->mode_count; mode++) {
        Visit *line[DESK_VISITS];
        const int32_t count = line_up(desk, mode, line);
        const int32_t missing = rules->modes[mode].seats - count;
        if (count > 0 && missing <= 0) {
            seat_together(desk, line, mode);
        }
        for (int32_t i = 0; i < count && missing > 0; i++) {
            tell_missing(line[i], missing);
        }
    }
}
