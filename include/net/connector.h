// A member's end of its connection to a room. It makes one, and after two seconds of silence makes
// another with fresh keys, for as long as it is updated.
#ifndef NET_CONNECTOR_H
#define NET_CONNECTOR_H

#include "base/error.h"
#include "net/connection.h"
#include "net/invite.h"

// What it takes to get into a room again. A journal keeps it.
typedef struct {
    SecretKey seed; // of the member's key pair
    NetAddress address;
    bool room_known; // otherwise the first room to answer is the one
    PublicKey room;
    PasswordKey password;
    InviteSecret invite; // with one, only a room that has it too is entered
} RoomPass;

typedef enum {
    CONNECTOR_TRYING, // or connected
    CONNECTOR_WRONG_VERSION,
    CONNECTOR_NEEDS_PASSWORD,
    CONNECTOR_WRONG_PASSWORD,
    CONNECTOR_TURNED_AWAY, // for its invite, the lack of one, or too many handshakes
    CONNECTOR_OUT_OF_MEMORY,
} ConnectorState;

typedef struct Connector Connector;

// `password` is the text, for a room that is not known yet; it may be NULL. `transport` must
// outlive the connector. NULL when memory runs out.
Connector *connector_create(const Transport *transport, const RoomPass *pass, const char *password,
                            int64_t now_us);
void connector_destroy(Connector *connector); // may be NULL

typedef struct {
    bool reconnected; // the connection is new, and what was on its way on the old one is lost
    ByteReader payload;
} ConnectorEvent;

// Reads one datagram, which may bring nothing. False when none is left.
bool connector_receive(Connector *connector, const NetTime *time, ConnectorEvent *event);

// Sends the handshake's packets that are due.
void connector_update(Connector *connector, const NetTime *time);

Connection *connector_connection(const Connector *connector); // NULL before the first
const RoomPass *connector_pass(const Connector *connector);

// Any but CONNECTOR_TRYING is for good, and then `reason` says it in words.
ConnectorState connector_state(const Connector *connector, Error *reason);

// Another room has answered at this one's address. Anyone on the path could say so.
bool connector_found_another_room(const Connector *connector);

#endif
