// A server's life, and its update: each datagram to its tenant, and then their turns.
#include "dedicated.h"

#include <stdlib.h>

// Nobody has this listener's invite, so whoever comes with an old code is told that it is old, and
// a member who comes back finds another room.
static void turn_away(Tenant *tenant) {
    const Dedicated *server = tenant->server;
    const NetTime time = {.now_us = server->now_us};
    ListenerEvent event;
    while (listener_receive(server->vacancy_listener, &tenant->transport, &time, &event)) {
        listener_close(server->vacancy_listener, event.connection);
    }
}

Dedicated *dedicated_create(const DedicatedOptions *options, const DedicatedServices *services,
                            int64_t now_us) {
    Dedicated *server = calloc(1, sizeof *server);
    if (server == NULL) {
        return NULL;
    }
    server->options = *options;
    server->services = *services;
    server->now_us = now_us;
    server->next_review_us = now_us;
    Pack pack;
    pack_read(options->pack, &pack, NULL);
    pack_write(&pack, DESK_MAX_PACK, &server->quick_pack);
    tenant_start(&server->vacancy, server, 0, turn_away);
    server->handshakes = allowance_create(HANDSHAKES_AT_ONCE, HANDSHAKES_PER_SECOND);
    server->vacancy_listener =
        server->handshakes != NULL ? tenant_listener(&server->vacancy) : NULL;
    if (server->quick_pack.failed || server->vacancy_listener == NULL || !desk_start(server)) {
        dedicated_destroy(server);
        return NULL;
    }
    listener_set_admission(server->vacancy_listener, ADMIT_INVITED);
    return server;
}

void dedicated_destroy(Dedicated *server) {
    if (server == NULL) {
        return;
    }
    for (int32_t i = 0; i < server->room_count; i++) {
        hosted_room_free(server->rooms[i]);
    }
    desk_free(&server->desk);
    listener_destroy(server->vacancy_listener);
    inbox_free(&server->vacancy.inbox);
    allowance_destroy(server->handshakes);
    text_free(&server->quick_pack);
    free(server);
}

static Tenant *addressee(Dedicated *server, uint16_t number) {
    HostedRoom *hosted = number <= MAX_INVITE_ROOM ? server->by_number[number] : NULL;
    if (hosted != NULL) {
        return &hosted->tenant;
    }
    return number == 0 ? &server->desk.tenant : &server->vacancy;
}

// True if more may be waiting.
static bool sort_datagrams(Dedicated *server) {
    const Transport *transport = server->services.transport;
    NetDatagram datagram;
    for (int32_t i = 0; i < MAX_DATAGRAMS_PER_UPDATE; i++) {
        if (!transport->receive(transport->context, &datagram)) {
            return false;
        }
        inbox_put(&addressee(server, net_address_room(datagram.from))->inbox, &datagram,
                  server->now_us);
    }
    return true;
}

bool dedicated_update(Dedicated *server, int64_t now_us) {
    server->now_us = now_us;
    const bool more = sort_datagrams(server);
    const bool put_off = turns_run(server);
    if (take_turn(&(NetTime){.now_us = now_us}, &server->next_review_us, REVIEW_EVERY_MS)) {
        turns_forget_load(&server->desk.tenant);
        turns_forget_load(&server->vacancy);
        rooms_review(server);
    }
    return more || put_off;
}

void dedicated_close(Dedicated *server) {
    for (int32_t i = 0; i < server->room_count; i++) {
        room_server_close(server->rooms[i]->room, true);
    }
}
