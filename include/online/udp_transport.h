// UDP on IPv4, as a transport for `net`. A datagram to or from a room on a dedicated server starts
// with u8 0x40, which no packet does, and the u16 number of that room.
#ifndef ONLINE_UDP_TRANSPORT_H
#define ONLINE_UDP_TRANSPORT_H

#include "net/transport.h"
#include "platform/udp.h"

// Where a program searches, and whose searches a host answers.
typedef enum {
    DISCOVER_LAN,
    DISCOVER_LOOPBACK,
    DISCOVER_OFF,
} Discover;

// Not to be moved once it is open: `transport` points at it.
typedef struct {
    Transport transport;
    UdpSocket *socket;
    UdpSocket *listing; // may be NULL; only searches are read from it. See online/host_port.h
    Discover discover;
    bool serves;        // every room, as a dedicated server does
    uint16_t room;      // otherwise the only one that is heard: the last that was sent to
    uint32_t router_ip; // of one that forwards a port here, or 0
    uint64_t bytes_sent;
    int64_t looked_us; // when the socket was last empty or waited on
} UdpTransport;

// Port 0 takes a free one.
bool udp_transport_open(UdpTransport *udp, uint16_t port, Discover discover, Error *error);
void udp_transport_close(UdpTransport *udp); // also if it is not open

// Sleeps until a datagram arrives or `milliseconds` have passed.
void udp_transport_wait(UdpTransport *udp, int32_t milliseconds);

// What to tell a player when a lookup has failed.
Message udp_unknown_name(const char *name);

static inline NetAddress net_address_of(Address address) {
    return (NetAddress){address.ip, address.port};
}

static inline Address udp_address_of(NetAddress address) {
    return (Address){(uint32_t)address.machine, address.port};
}

#endif
