// One port's mapping, and the two protocols that make it. Every call here blocks.
#ifndef ROUTER_MAPPING_H
#define ROUTER_MAPPING_H

#include <stdatomic.h>

#include "platform/udp.h"
#include "router/router.h"

typedef struct MappingProtocol MappingProtocol;
typedef struct Upnp Upnp;

typedef struct {
    Uplink uplink;
    uint16_t port;
    Address outside; // its port is the one to ask for
    int32_t seconds; // that were granted
    UdpSocket *socket;
    Upnp *upnp;                      // a router that has been found, or NULL
    const MappingProtocol *protocol; // that made the latest mapping, or NULL
} Mapping;

// Makes or renews it by either protocol. It gives up between two tries once `stop` is set.
RouterState mapping_renew(Mapping *mapping, const atomic_bool *stop);
void mapping_remove(Mapping *mapping);

// Each makes or renews the mapping, and asks for none unless the outside address is public.
RouterState pmp_map(Mapping *mapping);
RouterState upnp_map(Mapping *mapping);

void pmp_unmap(Mapping *mapping);
void upnp_unmap(Mapping *mapping);

// Without a word to the router.
void upnp_forget(Mapping *mapping);

#endif
