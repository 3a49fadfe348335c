// Asks the home's router to pass a UDP port on to this machine, by NAT-PMP or UPnP, and keeps it
// so. The talk is on a thread, and no call here waits for it. All calls are from one thread, and
// one port is open at a time.
#ifndef ROUTER_ROUTER_H
#define ROUTER_ROUTER_H

#include "base/address.h"
#include "base/message.h"

enum {
    ROUTER_LEASE_SECONDS = 600, // so a port that a crash leaves open closes by itself
    ROUTER_RENEW_SECONDS = 30,  // at the latest, since a router that restarts forgets it
};

// Of two faults, the later in this list tells more.
typedef enum {
    ROUTER_ASKING,
    ROUTER_OFFLINE,
    ROUTER_SILENT, // to both protocols
    ROUTER_REFUSED,
    ROUTER_PORTS_TAKEN,
    ROUTER_NOT_PUBLIC, // one of the next two, or it has lost its link
    ROUTER_BEHIND_ROUTER,
    ROUTER_BEHIND_PROVIDER,
    ROUTER_OPEN,
} RouterState;

typedef struct {
    RouterState state;
    uint32_t gateway; // the router's address in the home; 0 where there is none
    Address outside;  // while it is open. It may change
} RouterStatus;

typedef struct Router Router;

// `outside_port` is the one to try first. A machine with a public address of its own asks nobody. A
// fault at the start is final; once the port has been open it is asked for again and again.
Router *router_open(uint16_t port, uint16_t outside_port, Error *error);
RouterStatus router_status(Router *router);

// Has the mapping removed. The program's exit waits up to 3 s for that. May be NULL.
void router_close(Router *router);

// A fault in a player's words: what is wrong, and what would mend it at home.
Message router_explain(RouterStatus status);

#endif
