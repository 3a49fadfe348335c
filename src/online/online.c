// What a network game shows of itself.
#include "internal.h"
#include "os/clock.h"

int64_t online_now_us(const Online *online) {
    return online->clock_ms != NULL ? *online->clock_ms * US_PER_MS : os_clock_us();
}

RoomClient *online_client(Online *online) {
    return online->station.client;
}

const RoomView *online_view(const Online *online) {
    return room_client_view(online->station.client);
}

uint16_t online_port(const Online *online) {
    return udp_port(online->udp.socket);
}

const Rules *online_host_rules(const Online *online) {
    if (online->station.server != NULL) {
        return room_server_rules(online->station.server);
    }
    const RoomView *view = online_view(online);
    if (!view->is_owner) {
        return NULL;
    }
    return view->state.settings.rules_hash == online->content->rules_hash ? &online->content->rules
                                                                          : view->pack_rules;
}

Runner *online_runner(Online *online) {
    return online->runner;
}

const char *online_desync_path(const Online *online) {
    return online->desync.text[0] != '\0' ? online->desync.text : NULL;
}
