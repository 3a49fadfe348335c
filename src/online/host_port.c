#include "online/host_port.h"

uint16_t host_port_searched(int32_t index) {
    return (uint16_t)(index < HOST_PORTS ? DEFAULT_PORT + index
                                         : FIRST_LISTING_PORT + index - HOST_PORTS);
}

// With every listing port taken, the game is still there for whoever types its address.
static bool open_listed(UdpTransport *udp, uint16_t port, Discover discover, Error *error) {
    if (!udp_transport_open(udp, port, discover, error)) {
        return false;
    }
    const bool searched = port >= DEFAULT_PORT && port < DEFAULT_PORT + HOST_PORTS;
    for (int32_t i = HOST_PORTS;
         i < SEARCHED_PORTS && !searched && discover != DISCOVER_OFF && udp->listing == NULL; i++) {
        udp->listing = udp_open(host_port_searched(i), NULL);
    }
    return true;
}

bool host_port_open(UdpTransport *udp, uint16_t named, Discover discover, Error *error) {
    if (named != 0) {
        return open_listed(udp, named, discover, error);
    }
    for (int32_t i = 0; i < HOST_PORTS; i++) {
        if (udp_transport_open(udp, host_port_searched(i), discover, NULL)) {
            return true;
        }
    }
    return error_set(error,
                     "none of the UDP ports %d to %d is free; close a room that is hosted on this "
                     "machine, or name another port with --port",
                     DEFAULT_PORT, DEFAULT_PORT + HOST_PORTS - 1);
}

bool host_port_reopen(UdpTransport *udp, uint16_t old, Discover discover, Error *error) {
    return open_listed(udp, old, discover, NULL) || open_listed(udp, 0, discover, error);
}
