// One port's mapping, and the two protocols that make it. Every call here blocks.
#ifndef ROUTER_MAPPING_H
#define ROUTER_MAPPING_H

#include "platform/udp.h"
#include "router/router.h"

typedef struct Upnp Upnp;

typedef struct {
    Uplink uplink;
    uint16_t port;
    Address outside; // its port is the one to ask for
    int32_t seconds; // that were granted
    UdpSocket *socket;
    Upnp *upnp; // a router that has been found, or NULL
} Mapping;

// Each makes or renews the mapping, and asks for none unless the outside address is public.
RouterState pmp_map(Mapping *mapping);
RouterState upnp_map(Mapping *mapping);

void pmp_unmap(Mapping *mapping);
void upnp_unmap(Mapping *mapping);

// Without a word to the router.
void upnp_forget(Mapping *mapping);

#endif
