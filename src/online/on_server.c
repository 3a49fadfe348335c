#include "online/on_server.h"

#include "internal.h"

bool online_parse_server(const char *text, uint16_t default_port, TypedAddress *server,
                         Error *error) {
    JoinTarget target;
    const bool valid = online_parse_target(text, default_port, &target, error);
    *server = target.host;
    return valid;
}

Message online_queue_news(const Online *online) {
    const DeskView *desk = online->desk != NULL ? desk_client_view(online->desk) : NULL;
    if (desk == NULL || desk->stage != DESK_QUEUED) {
        return (Message){0};
    }
    return desk->missing == 1 ? message_of("Waiting for another player")
                              : message_of("Waiting for %d more players", desk->missing);
}

static void follow_desk(Online *online) {
    const int64_t now_us = online_now_us(online);
    desk_client_update(online->desk, now_us);
    const DeskView *desk = desk_client_view(online->desk);
    if (desk->stage == DESK_FAILED) {
        room_client_fail(online->station.client, desk->failure, desk->reason.text);
    } else if (desk->stage == DESK_SERVED) {
        const RoomPass pass = desk_client_pass(online->desk);
        room_client_connect(online->station.client, &pass, NULL, now_us);
        online->paired_us = now_us;
        if (!online->quick) {
            online_give_invite(online, &desk->invite);
        }
    } else {
        return;
    }
    desk_client_destroy(online->desk);
    online->desk = NULL;
}

// Any member may pass the code on, and may come to own the room. A Quick match has no owner.
static void share_code(Online *online) {
    const RoomPass *pass = room_client_pass(online->station.client);
    const RoomState *state = &online_view(online)->state;
    if (online->invite.state == INVITE_UNASKED && state->settings.dedicated &&
        state->owner_name[0] != '\0' && pass != NULL && pass->invite.bits != 0) {
        online_give_invite(online, &(Invite){udp_address_of(pass->address),
                                             net_address_room(pass->address), pass->invite});
    }
}

void online_follow_server(Online *online) {
    const RoomView *view = online_view(online);
    if (online->desk != NULL) {
        follow_desk(online);
    } else if (online->quick && view->stage == ROOM_LOBBY &&
               online_now_us(online) - online->paired_us > ms_to_us(QUICK_ARRIVAL_MS)) {
        room_client_fail(online->station.client, NET_TIMED_OUT,
                         "A player who was found for you did not arrive. Try again.");
    }
    share_code(online);
}
