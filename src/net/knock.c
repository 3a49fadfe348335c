// A guest's or a spectator's way in. Answers are known by the nonce, since a host with two
// addresses may answer from the other one.
#include "internal.h"

enum {
    KNOCK_EVERY_MS = 100,
    KNOCK_FOR_MS = 10000,
    KNOCK_AGAIN_AFTER_MS = 2000,
    KNOCK_AGAIN_EVERY_MS = 500,
};

static uint64_t own_nonce(const NetSession *session) {
    return endpoint_derive(&session->self, SECRET_NONCE, 0, 0);
}

void net_connect(NetSession *session, Address host) {
    if (session->status.stage == NET_CONNECTING) {
        session->knock = (Knock){.started = true, .host = host, .since_us = session->self.now_us};
    }
}

// A host that was restarted, or has not heard from us for long, has forgotten everyone but its
// opponent.
static bool is_knocking(const NetSession *session) {
    if (!session->knock.started) {
        return false;
    }
    return !session->other.present ||
           (!round_needs_opponent(session) &&
            peer_silence_ms(&session->self, &session->other) > KNOCK_AGAIN_AFTER_MS);
}

static void send_hello(NetSession *session) {
    Packet packet;
    write_u64(packet_start(&packet, PACKET_HELLO), own_nonce(session));
    packet_pad(&packet, HELLO_SIZE);
    endpoint_send(&session->self, session->knock.host, &packet, PUBLIC_KEY);
}

static void send_join(NetSession *session) {
    const Versions versions = versions_ours();
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_JOIN);
    write_u64(writer, own_nonce(session));
    write_u64(writer, session->knock.cookie);
    versions_write(writer, &versions);
    write_flag(writer, !session_is_player(session));
    write_flag(writer, session->password.set);
    write_u64(writer, password_proof(&session->password, session->knock.cookie));
    write_text(writer, session->name);
    endpoint_send(&session->self, session->knock.host, &packet, PUBLIC_KEY);
}

void knock_update(NetSession *session) {
    Knock *knock = &session->knock;
    if (!is_knocking(session)) {
        return;
    }
    const bool first_time = !session->other.present;
    if (first_time && session_ms_since(session, knock->since_us) > KNOCK_FOR_MS) {
        parting_fail(session, NET_NO_ANSWER, BYE_NONE,
                     "No answer from %s. Check the address, that the game is being hosted, and "
                     "that the host's firewall lets UDP port %d through.",
                     address_text(knock->host).text, knock->host.port);
        return;
    }
    if (!first_time) {
        knock->host = session->other.address;
    }
    if (endpoint_is_due(&session->self, &knock->next_us,
                        first_time ? KNOCK_EVERY_MS : KNOCK_AGAIN_EVERY_MS)) {
        send_hello(session);
        if (knock->has_cookie) {
            send_join(session);
        }
    }
}

static void receive_challenge(NetSession *session, ByteReader *body) {
    Knock *knock = &session->knock;
    const uint64_t cookie = read_u64(body);
    const Versions versions = versions_read(body);
    if (body->failed || (knock->has_cookie && cookie == knock->cookie)) {
        return;
    }
    knock->has_cookie = true;
    knock->cookie = cookie;
    // Even with the wrong version, so that the host can tell its player too.
    send_join(session);
    if (!versions_match_ours(&versions)) {
        Error message;
        versions_explain("The host", &versions, &message);
        parting_fail(session, NET_WRONG_VERSION, BYE_NONE, "%s", message.message);
    }
}

static void enter(NetSession *session, uint64_t token) {
    if (!session->other.present) {
        session->other = peer_new(&session->self, token, session->knock.host);
    } else if (token != session->other.token) {
        // Another game has opened at that address; give back the place that the knock took there.
        session->other = peer_new(&session->self, token, session->knock.host);
        parting_fail(session, NET_PEER_LEFT, BYE_LEFT, "The host has closed that game.");
    }
}

static void receive_verdict(NetSession *session, ByteReader *body) {
    static const struct {
        NetFailure failure;
        const char *message;
    } refusals[VERDICT_COUNT] = {
        [VERDICT_NEEDS_PASSWORD] = {NET_NEEDS_PASSWORD, "This game needs a password."},
        [VERDICT_WRONG_PASSWORD] = {NET_WRONG_PASSWORD, "That is not this game's password."},
        [VERDICT_SEAT_TAKEN] = {NET_SEAT_TAKEN, "This game already has two players."},
        [VERDICT_NO_SPECTATORS] = {NET_NO_SPECTATORS, "The host has turned spectators off."},
        [VERDICT_GALLERY_FULL] = {NET_NO_SPECTATORS, "This game has no room for more spectators."},
        [VERDICT_REMOVED] = {NET_REMOVED, "The host removed you from the game."},
    };
    const int32_t verdict = read_below(body, VERDICT_COUNT);
    const uint64_t token = read_u64(body);
    if (!packet_read_whole(body)) {
        return;
    }
    if (verdict == VERDICT_WELCOME) {
        enter(session, token);
    } else {
        parting_fail(session, refusals[verdict].failure, BYE_NONE, "%s", refusals[verdict].message);
    }
}

void knock_receive(NetSession *session, PacketKind kind, ByteReader *body) {
    if (!is_knocking(session) || read_u64(body) != own_nonce(session)) {
        return;
    }
    if (kind == PACKET_CHALLENGE) {
        receive_challenge(session, body);
    } else if (kind == PACKET_VERDICT) {
        receive_verdict(session, body);
    }
}
