// The body of a sealed packet is a byte of flags, the part for each flag in their order, and then
// the payload.
#include "net/connection.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

#include "channel.h"
#include "loss.h"
#include "ping.h"
#include "seal.h"

enum {
    HAS_CLOCK = 1,      // u16 the sender's milliseconds
    HAS_ECHO = 2,       // u16 the last clock that it got, plus the time that it held it
    HAS_ACK = 4,        // see channel.h
    HAS_SEGMENTS = 8,   // likewise
    HAS_CHALLENGE = 16, // u32, sent to a new address
    HAS_RESPONSE = 32,  // the same u32
};

enum {
    SOONEST_RESEND_MS = 60,
    LATEST_RESEND_MS = 250,
    SMALL_SEGMENTS_ROOM = 160,

    RATE_SAVED_MS = 50,
    UNHEARD_MS = 1000, // and then packets leave slowly
    LAST_COPIES = 3,

    CHALLENGE_EVERY_MS = 50,
    CHALLENGE_PACKET = SEAL_OVERHEAD + 1 + sizeof(uint32_t),
};

// Packets from a new address are used at once, but answers move there only when it has shown that
// it hears them. Otherwise a stolen packet could turn the stream on anyone.
typedef struct {
    NetPath path;
    uint32_t challenge;
    int64_t next_us;
} NewPath;

struct Connection {
    NetPath path;
    NewPath new_path;
    Seal seal;
    Channel channel;
    Ping ping;
    Loss loss;
    int64_t heard_us, sent_us;
    int32_t rate;
    int64_t paid_until_us; // when the packets so far have been paid for at that rate
    uint8_t body[MAX_SEALED_BODY];
};

Connection *connection_create(NetPath path, int32_t slot, const SessionKeys *keys, int64_t now_us) {
    Connection *connection = calloc(1, sizeof *connection);
    if (connection != NULL) {
        connection->path = path;
        connection->new_path.next_us = now_us;
        connection->seal = (Seal){.keys = *keys, .slot = (uint8_t)slot};
        connection->ping = (Ping){.ms = NONE, .next_clock_us = now_us};
        connection->heard_us = now_us;
        connection->sent_us = now_us - US_PER_SECOND;
        connection->rate = USUAL_RATE;
        connection->paid_until_us = now_us;
    }
    return connection;
}

void connection_destroy(Connection *connection) {
    if (connection != NULL) {
        channel_free(&connection->channel);
        free(connection);
    }
}

int32_t connection_slot_of(const NetDatagram *datagram) {
    const int32_t slot = datagram->size > 0 ? datagram->bytes[0] - SEALED_BIT : NONE;
    return slot >= 0 && slot < MAX_CONNECTIONS ? slot : NONE;
}

static size_t send_body(Connection *connection, NetPath path, const Packet *body) {
    uint8_t packet[NET_MAX_PACKET];
    const size_t size = seal_close(&connection->seal, &body->writer, packet);
    net_path_send(path, packet, size);
    return size;
}

void connection_charge(Connection *connection, size_t size, int64_t now_us) {
    const int64_t from_us = max_i64(connection->paid_until_us, now_us - ms_to_us(RATE_SAVED_MS));
    // No flood of strangers' packets is to silence it for long.
    connection->paid_until_us =
        min_i64(from_us + (int64_t)size * US_PER_SECOND / connection->rate, now_us + US_PER_SECOND);
}

static void send_path_packet(Connection *connection, NetPath path, uint8_t flag, uint32_t number,
                             const NetTime *time) {
    Packet body;
    write_u8(packet_start(&body), flag);
    write_u32(&body.writer, number);
    connection_charge(connection, send_body(connection, path, &body), time->now_us);
}

static void challenge(Connection *connection, NetPath from, const NetTime *time) {
    NewPath *new_path = &connection->new_path;
    if (!take_turn(time, &new_path->next_us, CHALLENGE_EVERY_MS)) {
        return;
    }
    if (!net_paths_equal(new_path->path, from)) {
        new_path->path = from;
        new_path->challenge = randombytes_random();
    }
    send_path_packet(connection, from, HAS_CHALLENGE, new_path->challenge, time);
}

static void take_response(Connection *connection, uint32_t number) {
    NewPath *new_path = &connection->new_path;
    if (new_path->path.transport != NULL && number == new_path->challenge) {
        connection->path = new_path->path;
        new_path->path = (NetPath){0};
    }
}

static void read_clocks(Ping *ping, uint8_t flags, ByteReader *body, bool fresh,
                        int64_t arrived_us) {
    const uint16_t clock = (flags & HAS_CLOCK) != 0 ? read_u16(body) : 0;
    const uint16_t echo = (flags & HAS_ECHO) != 0 ? read_u16(body) : 0;
    if (fresh && (flags & HAS_CLOCK) != 0) {
        ping_take_clock(ping, clock, arrived_us);
    }
    if (fresh && (flags & HAS_ECHO) != 0) {
        ping_take_echo(ping, echo, arrived_us);
    }
}

bool connection_receive(Connection *connection, const Transport *transport,
                        const NetDatagram *datagram, const NetTime *time, ByteReader *payload) {
    const uint64_t newest_before = connection->seal.newest;
    const Opened opened =
        seal_open(&connection->seal, datagram->bytes, datagram->size, connection->body);
    if (opened == OPENED_NOTHING) {
        return false;
    }
    loss_count(&connection->loss, (int32_t)(connection->seal.newest - newest_before), time->now_us);
    const NetPath from = {transport, datagram->from};
    const bool newest = opened == OPENED_NEWEST;
    ByteReader body = reader_over(connection->body, datagram->size - SEAL_OVERHEAD);
    const uint8_t flags = read_u8(&body);
    read_clocks(&connection->ping, flags, &body, newest && !time->woke,
                time->now_us - datagram->waited_us);
    if ((flags & HAS_ACK) != 0) {
        channel_read_ack(&connection->channel, &body);
    }
    if ((flags & HAS_SEGMENTS) != 0) {
        channel_read_segments(&connection->channel, &body);
    }
    if ((flags & (HAS_CHALLENGE | HAS_RESPONSE)) != 0) {
        const uint32_t number = read_u32(&body);
        if (!body.failed && (flags & HAS_CHALLENGE) != 0) {
            send_path_packet(connection, from, HAS_RESPONSE, number, time);
        } else if (!body.failed) {
            take_response(connection, number);
        }
    } else if (newest && !net_paths_equal(from, connection->path) &&
               datagram->size >= CHALLENGE_PACKET) {
        challenge(connection, from, time);
    }
    if (newest) {
        connection->heard_us = net_time_heard_us(time);
    }
    const size_t size = newest && !body.failed ? reader_left(&body) : 0;
    *payload = reader_over(connection->body + body.offset, size);
    return true;
}

bool connection_take(Connection *connection, ByteReader *message) {
    return channel_take(&connection->channel, message);
}

bool connection_post(Connection *connection, const Packet *message) {
    assert(!message->writer.failed && message->writer.size <= MAX_MESSAGE);
    return channel_post(&connection->channel, message->bytes, message->writer.size);
}

bool connection_is_delivered(const Connection *connection) {
    return connection->channel.oldest == connection->channel.next;
}

static bool is_unheard(const Connection *connection, const NetTime *time) {
    return ms_since(time, connection->heard_us) > UNHEARD_MS;
}

bool connection_is_due(const Connection *connection, Urgency urgency, const NetTime *time) {
    static const int32_t every_ms[] = {
        [URGENCY_IDLE] = 200, [URGENCY_SLOW] = 100, [URGENCY_STEADY] = 40, [URGENCY_NEWS] = 20};
    const Channel *channel = &connection->channel;
    if (channel->owes_ack || channel_has_due(channel, false, time->now_us) ||
        channel_has_due(channel, true, time->now_us)) {
        urgency = URGENCY_NEWS;
    }
    const int32_t since_ms = ms_since(time, connection->sent_us);
    if (connection->path.transport->in_process) {
        return urgency == URGENCY_NEWS || since_ms >= every_ms[URGENCY_SLOW];
    }
    if (urgency > URGENCY_SLOW && is_unheard(connection, time)) {
        urgency = URGENCY_SLOW;
    }
    return since_ms >= every_ms[urgency] && !connection_is_in_debt(connection, time);
}

static uint8_t write_clocks(Ping *ping, ByteWriter *writer, const NetTime *time) {
    const uint8_t clock = ping_write_clock(ping, writer, time) ? HAS_CLOCK : 0;
    return clock | (ping_write_echo(ping, writer, time) ? HAS_ECHO : 0);
}

static int64_t resend_us(const Connection *connection, const NetTime *time) {
    const int32_t ping_ms = connection->ping.ms;
    const int32_t wait_ms = ping_ms == NONE ? LATEST_RESEND_MS / 2 : ping_ms + SOONEST_RESEND_MS;
    return time->now_us + ms_to_us(min_i32(wait_ms, LATEST_RESEND_MS));
}

// They are a match's rules, and would take a minute at the usual rate.
static void send_large_messages(Connection *connection, const NetTime *time) {
    Channel *channel = &connection->channel;
    while (!is_unheard(connection, time) && channel_has_due(channel, true, time->now_us)) {
        Packet body;
        write_u8(packet_start(&body), HAS_SEGMENTS);
        channel_write_segments(channel, &body.writer, true, 0, time->now_us,
                               resend_us(connection, time));
        send_body(connection, connection->path, &body);
    }
}

void connection_flush(Connection *connection, Payload payload, const NetTime *time) {
    Channel *channel = &connection->channel;
    const size_t payload_size = payload.packet != NULL ? payload.packet->writer.size : 0;
    assert(payload_size <= MAX_PAYLOAD);
    send_large_messages(connection, time);

    Packet body;
    ByteWriter *writer = packet_start(&body);
    write_u8(writer, 0);
    uint8_t flags = write_clocks(&connection->ping, writer, time);
    // Every packet is to be as large as the challenge that it may bring.
    if (channel->owes_ack || payload_size < sizeof(uint32_t)) {
        flags |= HAS_ACK;
        channel_write_ack(channel, writer);
    }
    if (payload_size < MAX_PAYLOAD - LARGE_MESSAGE &&
        channel_has_due(channel, false, time->now_us)) {
        flags |= HAS_SEGMENTS;
        channel_write_segments(channel, writer, false, SMALL_SEGMENTS_ROOM, time->now_us,
                               resend_us(connection, time));
    }
    body.bytes[0] = flags;
    if (payload_size > 0) {
        write_bytes(writer, payload.packet->bytes, payload_size);
    }
    const size_t size = send_body(connection, connection->path, &body);
    connection_charge(connection, payload.bulk ? size - payload_size : size, time->now_us);
    connection->sent_us = time->now_us;
}

void connection_flush_last(Connection *connection, const NetTime *time) {
    for (int32_t i = 0; i < LAST_COPIES; i++) {
        channel_hurry(&connection->channel);
        do {
            connection_flush(connection, (Payload){0}, time);
        } while (channel_has_due(&connection->channel, false, time->now_us));
    }
}

bool connection_is_in_debt(const Connection *connection, const NetTime *time) {
    return time->now_us < connection->paid_until_us;
}

void connection_take_debt(Connection *connection, const Connection *old) {
    connection->paid_until_us = max_i64(connection->paid_until_us, old->paid_until_us);
}

void connection_set_rate(Connection *connection, int32_t bytes_per_second) {
    connection->rate = bytes_per_second;
}

NetPath connection_path(const Connection *connection) {
    return connection->path;
}

int64_t connection_heard_us(const Connection *connection) {
    return connection->heard_us;
}

int32_t connection_ping_ms(const Connection *connection) {
    return connection->ping.ms;
}

int32_t connection_ping_peak_ms(const Connection *connection) {
    return connection->ping.peak_ms;
}

int32_t connection_loss_percent(const Connection *connection) {
    return loss_percent(&connection->loss);
}
