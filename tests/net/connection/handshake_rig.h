// A connector and a listener, over the simulated link. Passwords are given as their keys, since
// hashing one is slow.
#ifndef TESTS_NET_HANDSHAKE_RIG_H
#define TESTS_NET_HANDSHAKE_RIG_H

#include "net/listener.h"
#include "net/situations.h"

typedef struct {
    Lan *lan;
    NetTime time;
    Machine *host, *visitor;
    KeyPair room;
    PasswordKey password;
    Listener *listener;
    PublicKey known;     // needs no password
    InviteSecret invite; // what a visitor brings
    int32_t admitted;
    Connection *latest; // at the listener
    Connector *connector;
} HandshakeRig;

KeyPair random_key_pair(void);

HandshakeRig *handshake_rig_create(LinkShape shape, bool locked);
void handshake_rig_destroy(HandshakeRig *rig);

// With a new listener, as after a restart.
void handshake_rig_listen(HandshakeRig *rig, const KeyPair *room);
void handshake_rig_run(HandshakeRig *rig, int32_t milliseconds);

// Starts as a new member that knows the room's key. The second also waits for the answer, which is
// "" for a visitor that was let in.
void handshake_rig_connect(HandshakeRig *rig, PasswordKey password);
Error handshake_rig_answer(HandshakeRig *rig, PasswordKey password);

#endif
