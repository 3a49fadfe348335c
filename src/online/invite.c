#include "online/invite.h"

#include <string.h>

#include "internal.h"

bool online_parse_target(const char *text, uint16_t default_port, JoinTarget *target,
                         Error *error) {
    Invite invite;
    const InviteSearch search = invite_find(text, &invite, error);
    *target = (JoinTarget){{.address = invite.address}, invite.room, invite.secret};
    return search == INVITE_FOUND ||
           (search == INVITE_ABSENT && address_parse(text, default_port, &target->host, error));
}

Message online_explain_silent_invite(NetAddress address) {
    return message_of("No answer from this invite code's address, %s. The room may have closed, or "
                      "a firewall on the host's computer may block the game. In the host's own "
                      "home, pick the room from the Join list.",
                      address_text(udp_address_of(address)).text);
}

const char *invite_other_way(const InviteStatus *invite) {
    return invite->offline
               ? "Friends on your own network can still join. For anyone else, connect and try "
                 "again."
               : "You can still play: let a friend host, or open your room on a server.";
}

static void fail(Online *online, const char *cause) {
    online->invite = (InviteStatus){INVITE_FAILED, .reason = message_of("%s", cause)};
    // With no port ever opened the room is as it was, for one who forwards a port by hand.
    if (room_server_outside_port(online->station.server) == 0) {
        room_server_set_admission(online->station.server, ADMIT_ALL);
    }
}

void online_invite(Online *online) {
    RoomServer *room = online->station.server;
    if (room == NULL ||
        (online->invite.state != INVITE_UNASKED && online->invite.state != INVITE_FAILED)) {
        return;
    }
    const uint16_t port = online_port(online);
    const uint16_t before = room_server_outside_port(room);
    Error error;
    room_server_set_admission(room, ADMIT_LOCAL);
    router_close(online->router);
    online->router = router_open(port, before != 0 ? before : port, &error);
    online->invite = (InviteStatus){.state = INVITE_ASKING};
    if (online->router == NULL) {
        fail(online, message_of("The router could not be asked: %s.", error.message).text);
    }
}

const InviteStatus *online_invite_status(const Online *online) {
    return &online->invite;
}

bool online_nearby_address(const Online *online, Address *address) {
    const RoomView *view = online_view(online);
    *address =
        view->is_host ? (Address){IP_LOOPBACK, online_port(online)} : online->target.host.address;
    return !view->state.settings.dedicated && address->ip != 0 && ip_kind(address->ip) != IP_PUBLIC;
}

void online_give_invite(Online *online, const Invite *invite) {
    const InviteCode code = invite_code(invite);
    if (online->invite_out != NULL && strcmp(code.text, online->invite.code.text) != 0) {
        (void)fprintf(online->invite_out, "{\"invite\":\"%s\"}\n", code.text);
        (void)fflush(online->invite_out);
    }
    online->invite = (InviteStatus){.state = INVITE_READY, .code = code};
}

void online_follow_router(Online *online) {
    RoomServer *room = online->station.server;
    const RouterStatus status = router_status(online->router);
    online->udp.router_ip = status.gateway;
    if (status.state == ROUTER_OPEN) {
        if (online->invite.state != INVITE_READY ||
            !addresses_equal(status.outside, online->outside)) {
            online->outside = status.outside;
            room_server_set_outside_port(room, status.outside.port);
            online_give_invite(online,
                               &(Invite){status.outside, 0, room_server_invite_secret(room)});
        }
    } else if (status.state != ROUTER_ASKING && online->invite.state != INVITE_FAILED) {
        fail(online, router_explain(status).text);
        online->invite.offline = status.state == ROUTER_OFFLINE;
    }
}
