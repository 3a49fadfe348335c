// A running network game: its first call to the host, each frame, and its end.
#include <stdlib.h>

#include "internal.h"

void online_connect(Online *online) {
    const JoinTarget *to = &online->target;
    if (online->desk != NULL) {
        desk_client_connect(online->desk, net_address_of(to->host.address), online_now_us(online));
        return;
    }
    const RoomPass pass = {.seed = secret_key_random(),
                           .address =
                               net_address_in_room(net_address_of(to->host.address), to->room),
                           .invite = to->secret};
    if (to->secret.bits != 0 && to->room == 0) {
        online->udp.transport.explain_silence = online_explain_silent_invite;
    }
    room_client_connect(online->station.client, &pass, online->password, online_now_us(online));
}

static void follow_lookup(Online *online) {
    const LookupState state = lookup_poll(online->lookup, &online->target.host.address.ip);
    if (state == LOOKUP_WAITING) {
        return;
    }
    lookup_end(online->lookup);
    online->lookup = NULL;
    if (state == LOOKUP_FOUND) {
        online_connect(online);
    } else {
        room_client_fail(online->station.client, NET_NO_ANSWER,
                         udp_unknown_name(online->target.host.name).text);
    }
}

void online_update(Online *online) {
    if (online->lookup != NULL) {
        follow_lookup(online);
    }
    if (online->router != NULL) {
        online_follow_router(online);
    }
    online_follow_server(online);
    station_update(&online->station, online_now_us(online));
    online_follow_typed_deck(online);
    online_follow_station(online);
}

void online_wait(Online *online, int32_t milliseconds) {
    udp_transport_wait(&online->udp, milliseconds);
}

static void end(Online *online, bool may_return) {
    if (online == NULL) {
        return;
    }
    if (!may_return && online->runner != NULL) {
        runner_walk_out(online->runner);
    }
    station_leave(&online->station, may_return);
    station_free(&online->station);
    online_release_runner(online);
    runner_release(online->opening);
    journal_files_close(&online->journals);
    desk_client_destroy(online->desk);
    lookup_end(online->lookup);
    router_close(online->router);
    udp_transport_close(&online->udp);
    free(online);
}

void online_leave(Online *online) {
    end(online, false);
}

void online_close(Online *online) {
    end(online, true);
}
