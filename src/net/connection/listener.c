#include "net/listener.h"

#include <sodium.h>
#include <stdlib.h>

#include "guesses.h"
#include "slots.h"

enum {
    COOKIE_EPOCH_US = 8 * US_PER_SECOND // a cookie is good for one or two
};

struct Listener {
    KeyPair room;
    ListenerHooks hooks;
    PasswordKey password;
    Admission admission;
    Allowance *allowance;
    Allowance *own_allowance; // the same, or NULL
    uint8_t cookie_key[crypto_shorthash_KEYBYTES];
    Guesses guesses;
    NetAddress last_greeted; // and when
    int64_t last_greeted_us;
    Slot slots[MAX_CONNECTIONS];
};

Listener *listener_create(const KeyPair *room, const ListenerHooks *hooks) {
    Listener *listener = calloc(1, sizeof *listener);
    if (listener == NULL) {
        return NULL;
    }
    listener->room = *room;
    listener->hooks = *hooks;
    crypto_shorthash_keygen(listener->cookie_key);
    listener->own_allowance = allowance_create(HANDSHAKES_AT_ONCE, HANDSHAKES_PER_SECOND);
    listener->allowance = listener->own_allowance;
    if (listener->allowance == NULL) {
        free(listener);
        return NULL;
    }
    return listener;
}

void listener_destroy(Listener *listener) {
    if (listener == NULL) {
        return;
    }
    for (int32_t i = 0; i < MAX_CONNECTIONS; i++) {
        connection_destroy(listener->slots[i].connection);
    }
    allowance_destroy(listener->own_allowance);
    free(listener);
}

void listener_share_allowance(Listener *listener, Allowance *allowance) {
    allowance_destroy(listener->own_allowance);
    listener->own_allowance = NULL;
    listener->allowance = allowance;
}

void listener_set_admission(Listener *listener, Admission admission) {
    listener->admission = admission;
}

void listener_set_password(Listener *listener, const PasswordKey *password) {
    listener->password = *password;
}

void listener_close(Listener *listener, Connection *connection) {
    for (int32_t i = 0; i < MAX_CONNECTIONS; i++) {
        if (listener->slots[i].connection == connection) {
            listener->slots[i] = (Slot){0};
        }
    }
    connection_destroy(connection);
}

void listener_call(const Listener *listener, NetPath to) {
    Packet packet;
    write_bytes(greeting_start(&packet, GREETING_CALL), listener->room.public_key.bytes, KEY_SIZE);
    greeting_send(&packet, LONG_HELLO_SIZE, to);
}

static bool needs_invite(const Listener *listener, NetPath from) {
    const Transport *transport = from.transport;
    if (listener->admission == ADMIT_ALL || transport->in_process) {
        return false;
    }
    return listener->admission == ADMIT_INVITED || transport->is_local == NULL ||
           !transport->is_local(transport->context, from.address);
}

static void answer_probe(const Listener *listener, NetPath from, ByteReader *body) {
    const Transport *transport = from.transport;
    if (transport->is_near == NULL || !transport->is_near(transport->context, from.address) ||
        needs_invite(listener, from)) {
        return;
    }
    ByteReader key = reader_over(listener->room.public_key.bytes, KEY_SIZE);
    Announcement announcement = {.id = read_u64(&key), .locked = listener->password.set};
    listener->hooks.describe(listener->hooks.context, &announcement);
    Packet packet;
    ByteWriter *writer = greeting_start(&packet, GREETING_ANNOUNCE);
    write_u64(writer, read_u64(body));
    write_u32(writer, read_u32(body));
    versions_write_ours(writer);
    announcement_write(writer, &announcement);
    greeting_send(&packet, 0, from);
}

static uint64_t cookie_for(const Listener *listener, NetAddress address, uint64_t nonce,
                           int64_t now_us) {
    Packet facts;
    ByteWriter *writer = packet_start(&facts);
    net_address_write(writer, address);
    write_u64(writer, nonce);
    write_u64(writer, (uint64_t)(now_us / COOKIE_EPOCH_US));
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, facts.bytes, writer->size, listener->cookie_key);
    ByteReader reader = reader_over(hash, sizeof hash);
    return read_u64(&reader);
}

static void answer_hello(const Listener *listener, NetPath from, ByteReader *body, size_t size,
                         const NetTime *time) {
    const uint64_t nonce = read_u64(body);
    Packet packet;
    ByteWriter *writer = greeting_start(&packet, GREETING_CHALLENGE);
    write_u64(writer, nonce);
    write_u64(writer, cookie_for(listener, from.address, nonce, time->now_us));
    versions_write_ours(writer);
    if (size >= HELLO_SIZE) {
        write_bytes(writer, listener->room.public_key.bytes, KEY_SIZE);
        write_flag(writer, listener->password.set);
        write_flag(writer, allowance_is_spent(listener->allowance, from.address, time));
    }
    greeting_send(&packet, size >= LONG_HELLO_SIZE ? LONG_HELLO_SIZE : 0, from);
}

static Slot *open_slot(Listener *listener, NetPath from, const ReceivedJoin *join,
                       const KeyPair *pair, const NetTime *time) {
    Slot *slot = slots_choose(listener->slots, from.address.machine);
    SessionKeys keys;
    if (slot == NULL || !received_join_keys(join, pair, &keys)) {
        return NULL;
    }
    connection_destroy(slot->connection);
    const JoinAnswer welcome = {VERDICT_WELCOME, (uint8_t)(slot - listener->slots)};
    *slot = (Slot){
        .connection = connection_create(from, welcome.number, &keys, time->now_us),
        .member = join->member,
        .visitor = join->visitor,
        .welcome = received_join_answer(join, &pair->public_key, welcome),
    };
    return slot->connection != NULL ? slot : NULL;
}

static JoinAnswer judge(Listener *listener, NetPath from, const ReceivedJoin *join,
                        const NetTime *time) {
    if (join->has_invite && !join->invited) {
        return (JoinAnswer){.verdict = VERDICT_WRONG_INVITE};
    }
    const bool shut_out = !join->invited && needs_invite(listener, from);
    if ((!shut_out && !listener->password.set) ||
        listener->hooks.knows(listener->hooks.context, &join->member)) {
        return (JoinAnswer){.verdict = VERDICT_WELCOME};
    }
    if (shut_out) {
        return (JoinAnswer){.verdict = VERDICT_NEEDS_INVITE};
    }
    return guesses_judge(&listener->guesses, from.address.machine, join, &listener->password, time);
}

static void send_verdict(NetPath to, uint64_t nonce, const SealedAnswer *answer) {
    Packet packet;
    ByteWriter *writer = greeting_start(&packet, GREETING_VERDICT);
    write_u64(writer, nonce);
    write_bytes(writer, answer->bytes, sizeof answer->bytes);
    greeting_send(&packet, 0, to);
}

static void answer_received_join(Listener *listener, NetPath from, uint64_t nonce,
                                 const ReceivedJoin *join, const NetTime *time) {
    const SecretKey seed = secret_key_random();
    const KeyPair pair = key_pair_from(&seed, PAIR_OF_HANDSHAKE);
    const JoinAnswer answer = judge(listener, from, join, time);
    if (answer.verdict != VERDICT_WELCOME) {
        const SealedAnswer refusal = received_join_answer(join, &pair.public_key, answer);
        send_verdict(from, nonce, &refusal);
        return;
    }
    const Slot *slot = open_slot(listener, from, join, &pair, time);
    if (slot != NULL) {
        send_verdict(from, nonce, &slot->welcome);
    }
}

// A JOIN that comes again costs nothing, so a slow link does not use up an allowance.
static bool repeat_welcome(Listener *listener, NetPath from, uint64_t nonce, ByteReader join) {
    PublicKey visitor;
    const bool large_enough = reader_left(&join) >= SEALED_ANSWER_SIZE;
    key_read(&join, visitor.bytes);
    const Slot *slot = large_enough ? slots_find(listener->slots, &visitor) : NULL;
    if (slot != NULL) {
        send_verdict(from, nonce, &slot->welcome);
    }
    return slot != NULL;
}

static void answer_join(Listener *listener, NetPath from, ByteReader *body, const NetTime *time) {
    const uint64_t nonce = read_u64(body);
    const uint64_t cookie = read_u64(body);
    const Versions versions = versions_read(body);
    if (body->failed ||
        (cookie != cookie_for(listener, from.address, nonce, time->now_us) &&
         cookie != cookie_for(listener, from.address, nonce, time->now_us - COOKIE_EPOCH_US))) {
        return;
    }
    ReceivedJoin join;
    if (!versions_match_ours(&versions)) {
        listener->hooks.wrong_version(listener->hooks.context, &versions);
    } else if (!repeat_welcome(listener, from, nonce, *body) &&
               (from.transport->in_process ||
                allowance_take(listener->allowance, from.address, time)) &&
               received_join_read(&join, &listener->room, cookie, body)) {
        answer_received_join(listener, from, nonce, &join, time);
    }
}

// A visitor's HELLOs pile up through a slow frame, and one answer does for them all.
static bool was_just_greeted(Listener *listener, NetAddress from, const NetTime *time) {
    const bool was = listener->last_greeted_us == time->now_us &&
                     net_addresses_equal(listener->last_greeted, from);
    listener->last_greeted = from;
    listener->last_greeted_us = time->now_us;
    return was;
}

static void receive_greeting(Listener *listener, NetPath from, const NetDatagram *datagram,
                             const NetTime *time) {
    ByteReader body;
    const int32_t kind = greeting_open(datagram, &body);
    if (kind == GREETING_PROBE && datagram->size >= PROBE_SIZE) {
        answer_probe(listener, from, &body);
    } else if (kind == GREETING_HELLO && datagram->size >= SHORT_HELLO_SIZE &&
               !was_just_greeted(listener, from.address, time)) {
        answer_hello(listener, from, &body, datagram->size, time);
    } else if (kind == GREETING_JOIN) {
        answer_join(listener, from, &body, time);
    }
}

bool listener_receive(Listener *listener, const Transport *transport, const NetTime *time,
                      ListenerEvent *event) {
    NetDatagram datagram;
    event->connection = NULL;
    if (!transport->receive(transport->context, &datagram)) {
        return false;
    }
    const int32_t index = connection_slot_of(&datagram);
    if (index == NONE) {
        // Those that lay through a sleep have been asked again, or given up.
        if (!time->woke) {
            receive_greeting(listener, (NetPath){transport, datagram.from}, &datagram, time);
        }
        return true;
    }
    Slot *slot = &listener->slots[index];
    if (slot->connection != NULL &&
        connection_receive(slot->connection, transport, &datagram, time, &event->payload)) {
        event->connection = slot->connection;
        event->is_new = !slot->confirmed;
        event->member = slot->member;
        slot->confirmed = true;
    }
    return true;
}
