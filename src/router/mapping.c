// Which protocol opens the port, and what it means when neither does.
#include "mapping.h"

#include "answers.h"

struct MappingProtocol {
    RouterState (*map)(Mapping *mapping);
    void (*unmap)(Mapping *mapping);
};

static const MappingProtocol pmp = {pmp_map, pmp_unmap};
static const MappingProtocol upnp = {upnp_map, upnp_unmap};

// Returns whichever tells more: its answer, or the state so far.
static RouterState try_protocol(Mapping *mapping, const MappingProtocol *protocol,
                                RouterState state, const atomic_bool *stop) {
    if (state >= ROUTER_BEHIND_ROUTER || *stop) {
        return state;
    }
    const RouterState answer = protocol->map(mapping);
    mapping->protocol = answer == ROUTER_OPEN ? protocol : mapping->protocol;
    return answer > state ? answer : state;
}

static RouterState map_by_either(Mapping *mapping, const atomic_bool *stop) {
    if (mapping->protocol != NULL && mapping->protocol->map(mapping) == ROUTER_OPEN) {
        return ROUTER_OPEN;
    }
    // NAT-PMP first, since its silence is the shorter. A busy router or link gets a second chance.
    RouterState state = try_protocol(mapping, &pmp, ROUTER_SILENT, stop);
    state = try_protocol(mapping, &upnp, state, stop);
    return state == ROUTER_SILENT ? try_protocol(mapping, &pmp, state, stop) : state;
}

// Many routers say only that their address is not public, or nothing at all. The next hop's shows
// what they are behind.
static RouterState look_beyond(const Uplink *uplink, RouterState state) {
    if (ip_kind(uplink->ip) == IP_SHARED) {
        return ROUTER_BEHIND_PROVIDER;
    }
    const RouterState beyond = state_of_outside(udp_second_hop());
    return beyond == ROUTER_BEHIND_ROUTER || beyond == ROUTER_BEHIND_PROVIDER ? beyond : state;
}

RouterState mapping_renew(Mapping *mapping, const atomic_bool *stop) {
    const Uplink uplink = udp_uplink();
    if (uplink.ip == 0) {
        return ROUTER_OFFLINE;
    }
    if (uplink.gateway != mapping->uplink.gateway) {
        mapping->protocol = NULL;
        upnp_forget(mapping);
    }
    mapping->uplink = uplink;
    if (ip_kind(uplink.ip) == IP_PUBLIC) {
        mapping->outside = (Address){uplink.ip, mapping->port};
        mapping->seconds = ROUTER_LEASE_SECONDS;
        return ROUTER_OPEN;
    }
    const RouterState state = uplink.gateway != 0 ? map_by_either(mapping, stop) : ROUTER_SILENT;
    const bool in_doubt =
        state == ROUTER_NOT_PUBLIC || (state == ROUTER_SILENT && ip_kind(uplink.ip) == IP_SHARED);
    return in_doubt ? look_beyond(&uplink, state) : state;
}

void mapping_remove(Mapping *mapping) {
    if (mapping->protocol != NULL) {
        mapping->protocol->unmap(mapping);
    }
    upnp_forget(mapping);
}
