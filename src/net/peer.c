#include "peer.h"

enum {
    COOKIE_EPOCH_US = 8 * US_PER_SECOND,
    CHALLENGE_EVERY_MS = 50,
    LONGEST_ECHO_HOLD_MS = 1000,
    PING_SLACK_MS = 100,
    LONGEST_PING_MS = 5000, // more is the echo of an earlier life's clock
};

uint64_t endpoint_derive(const Endpoint *self, SecretUse use, uint64_t first, uint64_t second) {
    return siphash_of(self->secret, use, first, second);
}

uint64_t endpoint_cookie(const Endpoint *self, SecretUse use, Address address, uint64_t nonce,
                         bool previous) {
    const uint64_t epoch = (uint64_t)(self->now_us / COOKIE_EPOCH_US) - (previous ? 1 : 0);
    const Key key = {endpoint_derive(self, use, epoch, self->life), 0};
    return siphash_of(key, address.ip, address.port, nonce);
}

size_t endpoint_send(Endpoint *self, Address to, Packet *packet, Key key) {
    const size_t size = packet_seal(packet, key);
    self->io.send(self->io.context, to, packet->bytes, size);
    self->bytes_sent += size;
    return size;
}

Peer peer_new(const Endpoint *self, uint64_t token, Address address) {
    return (Peer){
        .present = true,
        .token = token,
        .address = address,
        .heard_us = self->now_us,
        .ping_ms = NONE,
    };
}

// Never 0, which means "no echo".
static uint16_t wire_clock(int64_t ms) {
    return (uint16_t)ms == 0 ? UINT16_MAX : (uint16_t)ms;
}

ByteWriter *peer_start_packet(Endpoint *self, const Peer *peer, Packet *packet, PacketKind kind) {
    ByteWriter *writer = packet_start(packet, kind);
    const int32_t held_ms = peer_silence_ms(self, peer);
    const bool can_echo = peer->their_clock != 0 && held_ms < LONGEST_ECHO_HOLD_MS;
    write_u16(writer, self->life);
    write_u32(writer, ++self->sequence);
    write_u16(writer, wire_clock(self->now_us / US_PER_MS));
    write_u16(writer, can_echo ? wire_clock(peer->their_clock + held_ms) : 0);
    return writer;
}

size_t peer_send_to(Endpoint *self, const Peer *peer, Address to, Packet *packet) {
    return endpoint_send(self, to, packet, peer_key(peer->token, self->is_host));
}

void peer_send(Endpoint *self, Peer *peer, Packet *packet) {
    peer->unpaid += peer_send_to(self, peer, peer->address, packet);
}

static void time_round_trip(const Endpoint *self, Peer *peer, uint16_t echo) {
    // Times of arrival are estimates, so on a short link a sample can be below zero.
    const int32_t sample =
        (uint16_t)(self->now_us / US_PER_MS - echo + PING_SLACK_MS) - PING_SLACK_MS;
    if (echo == 0 || sample > LONGEST_PING_MS) {
        return;
    }
    const int32_t smoothed =
        peer->ping_ms == NONE ? sample : divide_rounded(3 * peer->ping_ms + sample, 4);
    peer->ping_ms = max_i32(smoothed, 0);
    peer->ping_peak_ms = max_i32(sample, scale_i32(peer->ping_peak_ms, 15, 16));
}

static void send_path_packet(Endpoint *self, Peer *peer, PacketKind kind, Address to,
                             uint32_t cookie) {
    Packet packet;
    write_u32(peer_start_packet(self, peer, &packet, kind), cookie);
    peer->unpaid += peer_send_to(self, peer, to, &packet);
}

static uint32_t path_cookie(const Endpoint *self, const Peer *peer, Address at, bool previous) {
    return (uint32_t)endpoint_cookie(self, SECRET_PATH, at, peer->token, previous);
}

static void receive_path_packet(Endpoint *self, Peer *peer, PacketKind kind, Address from,
                                ByteReader *body) {
    const uint32_t cookie = read_u32(body);
    if (!packet_read_whole(body)) {
        return;
    }
    if (kind == PACKET_PATH_CHALLENGE) {
        send_path_packet(self, peer, PACKET_PATH_ECHO, from, cookie);
    } else if (cookie == path_cookie(self, peer, from, false) ||
               cookie == path_cookie(self, peer, from, true)) {
        peer->address = from;
    }
}

Arrival peer_receive(Endpoint *self, Peer *peer, Address from, const uint8_t *bytes, size_t size,
                     ByteReader *body) {
    if (!peer->present || !packet_open(bytes, size, peer_key(peer->token, !self->is_host), body)) {
        return ARRIVAL_FOREIGN;
    }
    const PacketKind kind = bytes[0];
    const uint64_t life = read_u16(body);
    const uint64_t order = life << 32U | read_u32(body);
    const uint16_t clock = read_u16(body);
    const uint16_t echo = read_u16(body);
    // Chunks leave in bursts that arrive in any order, and a repeated one does no harm.
    const bool overtaken = order <= peer->newest_of[kind] && kind != PACKET_CHUNK;
    if (body->failed || overtaken || life < peer->newest >> 32U) {
        return ARRIVAL_HANDLED;
    }
    peer->newest_of[kind] = order > peer->newest_of[kind] ? order : peer->newest_of[kind];
    const bool is_newest = order > peer->newest;
    if (is_newest) {
        peer->newest = order;
        peer->heard_us = self->now_us;
        peer->their_clock = clock;
        time_round_trip(self, peer, echo);
    }
    if (kind == PACKET_PATH_CHALLENGE || kind == PACKET_PATH_ECHO) {
        receive_path_packet(self, peer, kind, from, body);
        return ARRIVAL_HANDLED;
    }
    const bool outweighs_challenge = reader_left(body) >= sizeof(uint32_t);
    if (is_newest && outweighs_challenge && !addresses_equal(from, peer->address) &&
        endpoint_is_due(self, &peer->next_challenge_us, CHALLENGE_EVERY_MS)) {
        send_path_packet(self, peer, PACKET_PATH_CHALLENGE, from,
                         path_cookie(self, peer, from, false));
    }
    return ARRIVAL_FRESH;
}
