// Which port a host takes, and so where a search asks.
//
// A host on a port that searches do not ask also listens at a listing port. It answers from its
// real one, so the answer is like any other. The listing ports lie far from DEFAULT_PORT, where a
// script would name the ports of its hosts.
#ifndef ONLINE_HOST_PORT_H
#define ONLINE_HOST_PORT_H

#include "online/udp_transport.h"

enum {
    HOST_PORTS = 8, // from DEFAULT_PORT up
    FIRST_LISTING_PORT = 24953,
    LISTING_PORTS = 4,
    SEARCHED_PORTS = HOST_PORTS + LISTING_PORTS,
};

// Takes the `named` port or fails. With 0 it takes the first of the HOST_PORTS that is free.
bool host_port_open(UdpTransport *udp, uint16_t named, Discover discover, Error *error);

// Members still send to a host's `old` port. If that is taken, any other will do, since the room
// calls them.
bool host_port_reopen(UdpTransport *udp, uint16_t old, Discover discover, Error *error);

// `index` is below SEARCHED_PORTS. The first is DEFAULT_PORT.
uint16_t host_port_searched(int32_t index);

#endif
