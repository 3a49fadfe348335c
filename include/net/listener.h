// A room's end of its members' connections: it answers searches and handshakes, and checks the
// invite and the password. It keeps nothing about a stranger until that one has echoed a cookie,
// and the room hears of a connection only when its first sealed packet has come.
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include "net/allowance.h"
#include "net/connection.h"
#include "net/greeting.h"

typedef struct {
    void *context;
    void (*describe)(void *context, Announcement *announcement);  // all but `id` and `locked`
    bool (*knows)(void *context, const PublicKey *member);        // so it needs neither
    void (*wrong_version)(void *context, const Versions *theirs); // at a proven address
} ListenerHooks;

typedef struct Listener Listener;

// NULL when memory runs out.
Listener *listener_create(const KeyPair *room, const ListenerHooks *hooks);
void listener_destroy(Listener *listener); // with its connections; may be NULL

void listener_set_password(Listener *listener, const PasswordKey *password);

// In place of its own, so that an address gains nothing by trying many rooms.
void listener_share_allowance(Listener *listener, Allowance *allowance);

// Who gets in without the invite, whose secret is invite_secret_of the room's keys. Nobody else's
// search is answered, and another room's invite is always refused. Journals hold these numbers.
typedef enum {
    ADMIT_ALL, // as at first
    ADMIT_LOCAL,
    ADMIT_INVITED, // none
} Admission;

void listener_set_admission(Listener *listener, Admission admission);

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
