// A room's end of its members' connections: it answers searches and handshakes, and checks the
// password. It keeps nothing about a stranger until that one has echoed a cookie, and the room
// hears of a connection only when its first sealed packet has come.
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include "net/connection.h"
#include "net/greeting.h"

typedef struct {
    void *context;
    void (*describe)(void *context, Announcement *announcement);  // all but `id` and `locked`
    bool (*knows)(void *context, const PublicKey *member);        // so it needs no password
    void (*wrong_version)(void *context, const Versions *theirs); // at a proven address
} ListenerHooks;

typedef struct Listener Listener;

// NULL when memory runs out.
Listener *listener_create(const KeyPair *room, const ListenerHooks *hooks);
void listener_destroy(Listener *listener); // with its connections; may be NULL

void listener_set_password(Listener *listener, const PasswordKey *password);

typedef struct {
    Connection *connection; // NULL when the datagram brought nothing for the room
    bool is_new;            // then it is the room's, until listener_close
    PublicKey member;
    ByteReader payload;
} ListenerEvent;

// Reads one datagram. False when none is left.
bool listener_receive(Listener *listener, const Transport *transport, const NetTime *time,
                      ListenerEvent *event);

void listener_close(Listener *listener, Connection *connection); // may be NULL

// Tells a member where the room is now, in case it has come back at another address.
void listener_call(const Listener *listener, NetPath to);

#endif
