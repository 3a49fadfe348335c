// The desk's visitors, from their handshake to their goodbye.
#include "content/rules_text.h"
#include "dedicated.h"

enum {
    VISIT_SILENT_MS = 5000,
    VISIT_STAGE_MS = 30000, // to send an order, and again to fetch the answer
};

static void welcome(Desk *desk, Visit *visit) {
    const SecretKey seed = visit_room_seed(desk, visit);
    Packet form;
    write_count(packet_start(&form), FORM_WELCOME);
    write_u64(&form.writer, desk->rules_hash);
    write_bytes(&form.writer, key_pair_from(&seed, PAIR_OF_ROOM).public_key.bytes, KEY_SIZE);
    letters_send(&visit->letters, &form);
}

// An honest visit takes a moment, so the one that has taken longest makes way. Those who wait for a
// match are few, since they are paired.
static Visit *find_place(Desk *desk, Visit *newcomer) {
    Visit *oldest = NULL;
    Visit *vacant = NULL;
    int32_t neighbours = 0;
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        Visit *visit = &desk->visits[i];
        if (visit->stage == VISIT_NONE) {
            vacant = visit;
        } else if (public_keys_equal(&visit->member, &newcomer->member)) {
            newcomer->ticket = visit->ticket;
            visit_end(desk, visit);
            return visit;
        } else {
            neighbours += visit->ip == newcomer->ip ? 1 : 0;
            const bool older = oldest == NULL || visit->since_us < oldest->since_us;
            oldest = older && visit->stage != VISIT_QUEUED ? visit : oldest;
        }
    }
    if (neighbours >= DESK_VISITS_PER_ADDRESS) {
        visit_refuse(desk, newcomer,
                     message_of("%d others on your network are calling this server. Try again in "
                                "a moment.",
                                neighbours)
                         .text);
        return NULL;
    }
    if (vacant == NULL) {
        visit_refuse(desk, oldest != NULL ? oldest : newcomer,
                     "This server is busy. Try again in a moment.");
    }
    return vacant != NULL ? vacant : oldest;
}

static Visit *begin_visit(Desk *desk, const ListenerEvent *event) {
    Visit newcomer = {.stage = VISIT_ORDERING,
                      .since_us = desk->time.now_us,
                      .connection = event->connection,
                      .ip = (uint32_t)connection_path(event->connection).address.machine,
                      .member = event->member};
    Visit *visit = find_place(desk, &newcomer);
    if (visit != NULL) {
        *visit = newcomer;
        welcome(desk, visit);
    }
    return visit;
}

static Visit *visit_on(Desk *desk, const Connection *connection) {
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        if (desk->visits[i].connection == connection) {
            return &desk->visits[i];
        }
    }
    return NULL;
}

static void take_letters(Desk *desk, Visit *visit) {
    while (visit->stage != VISIT_NONE) {
        ByteReader letter;
        const LetterNews news =
            letters_take(&visit->letters, visit->connection, MAX_ORDER_BYTES, &letter);
        if (news == LETTER_NONE) {
            return;
        }
        if (news == LETTER_FOREIGN) {
            visit_refuse(desk, visit, "That is a dedicated server, and no room was named.");
        } else if (news == LETTER_TOO_LARGE) {
            visit_refuse(desk, visit,
                         message_of("This server accepts %d KB of rules, and %d KB of mods.",
                                    DESK_MAX_RULES / 1024, DESK_MAX_PACK / 1024)
                             .text);
        } else if (letter.size == 0 || visit->stage != VISIT_ORDERING) {
            visit_end(desk, visit);
        } else {
            orders_take(desk, visit, &letter);
        }
    }
}

static void attend(Desk *desk, Visit *visit) {
    if (ms_since(&desk->time, connection_heard_us(visit->connection)) > VISIT_SILENT_MS) {
        visit_end(desk, visit);
    } else if (visit->stage != VISIT_QUEUED &&
               ms_since(&desk->time, visit->since_us) > VISIT_STAGE_MS) {
        visit_refuse(desk, visit, "The link to the server is too slow.");
    } else {
        letters_flush(&visit->letters, visit->connection, &desk->time);
    }
}

static void update_desk(Tenant *tenant) {
    Desk *desk = (Desk *)tenant;
    net_time_advance(&desk->time, tenant->server->now_us);
    ListenerEvent event;
    while (listener_receive(desk->listener, &tenant->transport, &desk->time, &event)) {
        Visit *visit = NULL;
        if (event.connection != NULL) {
            visit = event.is_new ? begin_visit(desk, &event) : visit_on(desk, event.connection);
        }
        if (visit != NULL) {
            take_letters(desk, visit);
        }
    }
    quick_pair(desk);
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        if (desk->visits[i].stage != VISIT_NONE) {
            attend(desk, &desk->visits[i]);
        }
    }
}

bool desk_start(Dedicated *server) {
    Desk *desk = &server->desk;
    tenant_start(&desk->tenant, server, 0, update_desk);
    desk->time.now_us = server->now_us;
    desk->secret = secret_key_random();
    desk->rules_hash = rules_hash(server->options.rules);
    desk->listener = tenant_listener(&desk->tenant);
    return desk->listener != NULL;
}

void desk_free(Desk *desk) {
    for (int32_t i = 0; i < DESK_VISITS; i++) {
        letters_free(&desk->visits[i].letters);
    }
    listener_destroy(desk->listener);
    inbox_free(&desk->tenant.inbox);
}
