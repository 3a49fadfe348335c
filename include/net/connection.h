// Two programs after their handshake: encryption, the ping, a change of address, a reliable ordered
// channel for messages, and an unreliable one for payloads. It knows nothing of the game.
// net/connector.h and net/listener.h make one.
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "net/keys.h"
#include "net/packet.h"
#include "net/timing.h"

enum {
    MAX_MESSAGE = 1100,
    MAX_PAYLOAD = 1100,
    MAX_CONNECTIONS = 96, // to one listener

    // Bytes a second, each way. Larger packets leave less often, so the rate holds on any link.
    USUAL_RATE = 1200,
};

typedef struct {
    SecretKey receiving, sending;
} SessionKeys;

typedef struct Connection Connection;

// `slot` tells a listener's connections apart. NULL when memory runs out.
Connection *connection_create(NetPath path, int32_t slot, const SessionKeys *keys, int64_t now_us);
void connection_destroy(Connection *connection); // may be NULL

// The slot that a datagram is for, or NONE if it belongs to no connection.
int32_t connection_slot_of(const NetDatagram *datagram);

// False for a datagram that is not authentic or is a repeat. Otherwise sets `payload`, which is
// empty if there is none or a later one has come first, and is good until the next receive.
bool connection_receive(Connection *connection, const Transport *transport,
                        const NetDatagram *datagram, const NetTime *time, ByteReader *payload);

// The next message in order, good until the next call.
bool connection_take(Connection *connection, ByteReader *message);

// Queues a message. False while too many are on their way, so a sender keeps what it has to say
// until it is taken. Messages do not outlive their connection.
bool connection_post(Connection *connection, const Packet *message);

// Whether every message so far has arrived.
bool connection_is_delivered(const Connection *connection);

// How soon the sender would like its next packet to leave.
typedef enum {
    URGENCY_IDLE, // to show that it is there
    URGENCY_SLOW,
    URGENCY_STEADY, // the last one may have been lost
    URGENCY_NEWS,
} Urgency;

bool connection_is_due(const Connection *connection, Urgency urgency, const NetTime *time);

typedef struct {
    const Packet *packet; // may be NULL
    bool bulk;            // a catch-up, which does not count against the rate
} Payload;

// Sends the payload, and the messages and acknowledgements that are due.
void connection_flush(Connection *connection, Payload payload, const NetTime *time);

// For a program that is about to end: sends what is queued a few times over, at once.
void connection_flush_last(Connection *connection, const NetTime *time);

// Counts bytes that went to the same program past the connection against its rate.
void connection_charge(Connection *connection, size_t size, int64_t now_us);
bool connection_is_in_debt(const Connection *connection, const NetTime *time);

// A connection that replaces another also takes over what that one has yet to pay for.
void connection_take_debt(Connection *connection, const Connection *old);

void connection_set_rate(Connection *connection, int32_t bytes_per_second);

NetPath connection_path(const Connection *connection);
int64_t connection_heard_us(const Connection *connection);
int32_t connection_ping_ms(const Connection *connection);      // the round trip, or NONE
int32_t connection_ping_peak_ms(const Connection *connection); // of the last few seconds

// Of the packets that were sent to this end in the last several seconds. NONE until enough have
// come.
int32_t connection_loss_percent(const Connection *connection);

#endif
