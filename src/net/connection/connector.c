#include "net/connector.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "handshake.h"
#include "net/greeting.h"

enum {
    FIRST_TRY_EVERY_MS = 100,
    RETRY_EVERY_MS = 250,
    RECONNECT_AFTER_MS = 2000,
    AROUND_EVERY_MS = 1000,
};

// One handshake. Answers are known by its nonce, since a host with two addresses may answer from
// the other one.
typedef struct {
    bool open;
    uint64_t nonce;
    int64_t next_us, next_around_us;
    bool challenged;
    uint64_t cookie;
    NetAddress answered_from;
    bool join_is_next;
    SentJoin join;
} JoinAttempt;

struct Connector {
    const Transport *transport;
    RoomPass pass;
    KeyPair member;
    char password[NET_PASSWORD_SIZE];
    Connection *connection;
    size_t uncharged; // bytes of a further handshake
    JoinAttempt attempt;
    ConnectorState state;
    Error reason;
    bool found_another_room;
};

static void begin_attempt(Connector *connector, int64_t now_us) {
    connector->attempt = (JoinAttempt){
        .open = true, .next_us = now_us, .next_around_us = now_us + ms_to_us(AROUND_EVERY_MS)};
    randombytes_buf(&connector->attempt.nonce, sizeof connector->attempt.nonce);
}

Connector *connector_create(const Transport *transport, const RoomPass *pass, const char *password,
                            int64_t now_us) {
    Connector *connector = calloc(1, sizeof *connector);
    if (connector != NULL) {
        connector->transport = transport;
        connector->pass = *pass;
        connector->member = key_pair_from(&pass->seed, PAIR_OF_MEMBER);
        strncat(connector->password, password != NULL ? password : "", NET_PASSWORD_SIZE - 1);
        begin_attempt(connector, now_us);
    }
    return connector;
}

void connector_destroy(Connector *connector) {
    if (connector != NULL) {
        connection_destroy(connector->connection);
        free(connector);
    }
}

static void give_up(Connector *connector, ConnectorState state, const char *reason) {
    connector->state = state;
    connector->attempt.open = false;
    error_set(&connector->reason, "%s", reason);
}

static void write_hello(Connector *connector, size_t size, Packet *packet) {
    write_u64(greeting_start(packet, GREETING_HELLO), connector->attempt.nonce);
    greeting_finish(packet, size);
    connector->uncharged += size;
}

static void send_hello(Connector *connector, NetAddress to, size_t size) {
    Packet packet;
    write_hello(connector, size, &packet);
    net_path_send((NetPath){connector->transport, to}, packet.bytes, packet.writer.size);
}

// Without one it only tells a host of another version who came by.
static void send_join(Connector *connector, const SentJoin *join) {
    const JoinAttempt *attempt = &connector->attempt;
    Packet packet;
    ByteWriter *writer = greeting_start(&packet, GREETING_JOIN);
    write_u64(writer, attempt->nonce);
    write_u64(writer, attempt->cookie);
    versions_write_ours(writer);
    if (join != NULL) {
        sent_join_write(join, attempt->cookie, writer);
    }
    greeting_send(&packet, 0, (NetPath){connector->transport, attempt->answered_from});
    connector->uncharged += packet.writer.size;
}

static void refuse_version(Connector *connector, uint64_t cookie, const Versions *versions) {
    connector->attempt.cookie = cookie;
    connector->attempt.answered_from = connector->pass.address;
    send_join(connector, NULL);
    give_up(connector, CONNECTOR_WRONG_VERSION, versions_explain("The host", versions).text);
}

static bool learn_room(Connector *connector, const PublicKey *room, bool locked) {
    RoomPass *pass = &connector->pass;
    pass->room_known = true;
    pass->room = *room;
    if (locked && !password_key_from(connector->password, room, &pass->password)) {
        give_up(connector, CONNECTOR_OUT_OF_MEMORY, "There is no memory to check the password.");
        return false;
    }
    return true;
}

// Any other address may be forged. It gets one JOIN for each CHALLENGE, which is no smaller.
static bool answered_from_home(const Connector *connector) {
    return net_addresses_equal(connector->attempt.answered_from, connector->pass.address);
}

static void receive_challenge(Connector *connector, const NetDatagram *datagram, ByteReader *body) {
    const NetAddress from = datagram->from;
    JoinAttempt *attempt = &connector->attempt;
    const RoomPass *pass = &connector->pass;
    const uint64_t cookie = read_u64(body);
    const Versions versions = versions_read(body);
    const bool first_sight = !pass->room_known;
    if (!body->failed && first_sight && !versions_match_ours(&versions)) {
        refuse_version(connector, cookie, &versions);
        return;
    }
    PublicKey room = {{0}};
    key_read(body, room.bytes);
    const bool locked = read_flag(body);
    const bool throttled = read_flag(body);
    if (!body->failed && first_sight && throttled) {
        give_up(connector, CONNECTOR_TURNED_AWAY,
                "Too many attempts to join came from your address. Try again in a few seconds.");
        return;
    }
    if (body->failed || (first_sight && !learn_room(connector, &room, locked))) {
        return;
    }
    if (!public_keys_equal(&room, &pass->room)) {
        connector->found_another_room |= net_addresses_equal(from, pass->address);
        return;
    }
    const bool moved = !first_sight && datagram->size >= LONG_HELLO_SIZE &&
                       !net_addresses_equal(from, pass->address);
    const bool news = !attempt->challenged || cookie != attempt->cookie || moved;
    if (news && (attempt->challenged || sent_join_make(&attempt->join, &connector->member, &room,
                                                       &pass->password, pass->invite))) {
        attempt->challenged = true;
        attempt->cookie = cookie;
        attempt->answered_from = moved ? from : pass->address;
        send_join(connector, &attempt->join);
    }
}

static bool enter(Connector *connector, NetAddress from, int32_t slot, const SessionKeys *keys,
                  int64_t now_us) {
    const NetPath path = {connector->transport,
                          answered_from_home(connector) ? connector->pass.address : from};
    Connection *connection = connection_create(path, slot, keys, now_us);
    if (connection == NULL) {
        return false;
    }
    if (connector->connection != NULL) {
        connection_take_debt(connection, connector->connection);
    }
    connection_destroy(connector->connection);
    connector->connection = connection;
    connector->attempt.open = false;
    connector->found_another_room = false;
    return true;
}

// True for a new connection.
static bool receive_verdict(Connector *connector, NetAddress from, ByteReader *body,
                            const NetTime *time) {
    JoinAnswer answer;
    SessionKeys keys;
    if (!connector->attempt.challenged ||
        !sent_join_read_answer(&connector->attempt.join, body, &answer, &keys)) {
        return false;
    }
    switch (answer.verdict) {
    case VERDICT_WELCOME:
        return enter(connector, from, answer.number, &keys, net_time_heard_us(time));
    case VERDICT_NEEDS_PASSWORD:
        give_up(connector, CONNECTOR_NEEDS_PASSWORD, "This room needs a password.");
        break;
    case VERDICT_WRONG_PASSWORD:
        give_up(connector, CONNECTOR_WRONG_PASSWORD, "That is not this room's password.");
        break;
    case VERDICT_TOO_MANY_GUESSES:
        give_up(connector, CONNECTOR_WRONG_PASSWORD,
                message_of("Too many wrong passwords came from this computer. Try again in %d s.",
                           answer.number)
                    .text);
        break;
    case VERDICT_NEEDS_INVITE:
        give_up(
            connector, CONNECTOR_TURNED_AWAY,
            "This room is by invitation. Ask its host for the invite code, and join with that.");
        break;
    case VERDICT_WRONG_INVITE:
        give_up(connector, CONNECTOR_TURNED_AWAY,
                "This invite code is no longer good: its room has closed. Ask for a new one.");
        break;
    }
    return false;
}

static void receive_call(Connector *connector, const NetDatagram *datagram, ByteReader *body) {
    PublicKey room = {{0}};
    key_read(body, room.bytes);
    if (datagram->size >= LONG_HELLO_SIZE && connector->pass.room_known &&
        public_keys_equal(&room, &connector->pass.room)) {
        send_hello(connector, datagram->from, LONG_HELLO_SIZE);
    }
}

// True for a new connection.
static bool receive_greeting(Connector *connector, const NetDatagram *datagram,
                             const NetTime *time) {
    ByteReader body;
    const int32_t kind = greeting_open(datagram, &body);
    if (kind == GREETING_CALL) {
        receive_call(connector, datagram, &body);
    } else if (kind == GREETING_CHALLENGE && read_u64(&body) == connector->attempt.nonce) {
        receive_challenge(connector, datagram, &body);
    }
    return kind == GREETING_VERDICT && read_u64(&body) == connector->attempt.nonce &&
           receive_verdict(connector, datagram->from, &body, time);
}

bool connector_receive(Connector *connector, const NetTime *time, ConnectorEvent *event) {
    const Transport *transport = connector->transport;
    NetDatagram datagram;
    *event = (ConnectorEvent){0};
    if (!transport->receive(transport->context, &datagram)) {
        return false;
    }
    if (connection_slot_of(&datagram) == NONE) {
        event->reconnected =
            connector->attempt.open && receive_greeting(connector, &datagram, time);
    } else if (connector->connection != NULL) {
        connection_receive(connector->connection, transport, &datagram, time, &event->payload);
    }
    return true;
}

// If both machines have new addresses, neither knows where to send.
static void search_around(Connector *connector, const NetTime *time) {
    const Transport *transport = connector->transport;
    if (connector->pass.room_known && transport->send_around != NULL &&
        take_turn(time, &connector->attempt.next_around_us, AROUND_EVERY_MS)) {
        Packet packet;
        write_hello(connector, LONG_HELLO_SIZE, &packet);
        transport->send_around(transport->context, connector->pass.address, packet.bytes,
                               packet.writer.size);
    }
}

void connector_update(Connector *connector, const NetTime *time) {
    JoinAttempt *attempt = &connector->attempt;
    Connection *connection = connector->connection;
    if (connection != NULL && connector->uncharged > 0 && attempt->open) {
        connection_charge(connection, connector->uncharged, time->now_us);
    }
    connector->uncharged = 0;
    if (connection != NULL && connector->state == CONNECTOR_TRYING) {
        connector->pass.address = connection_path(connection).address;
        if (ms_since(time, connection_heard_us(connection)) < RECONNECT_AFTER_MS) {
            attempt->open = false;
        } else if (!attempt->open) {
            begin_attempt(connector, time->now_us);
        }
    }
    if (!attempt->open || (connection != NULL && connection_is_in_debt(connection, time))) {
        return;
    }
    search_around(connector, time);
    // By turns, since the cookie may have grown old, or be of an address that this machine has
    // left.
    if (take_turn(time, &attempt->next_us,
                  connection == NULL ? FIRST_TRY_EVERY_MS : RETRY_EVERY_MS)) {
        if (attempt->challenged && attempt->join_is_next && answered_from_home(connector)) {
            send_join(connector, &attempt->join);
        } else if (attempt->challenged && attempt->join_is_next) {
            attempt->next_around_us = time->now_us; // it seems to have moved, so look harder
        } else {
            send_hello(connector, connector->pass.address, HELLO_SIZE);
        }
        attempt->join_is_next = !attempt->join_is_next;
    }
}

Connection *connector_connection(const Connector *connector) {
    return connector->connection;
}

const RoomPass *connector_pass(const Connector *connector) {
    return &connector->pass;
}

ConnectorState connector_state(const Connector *connector, Error *reason) {
    if (connector->state != CONNECTOR_TRYING) {
        *reason = connector->reason;
    }
    return connector->state;
}

bool connector_found_another_room(const Connector *connector) {
    return connector->found_another_room;
}
