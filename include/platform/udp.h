// UDP sockets, this machine's addresses, and names. None of it needs a window.
#ifndef PLATFORM_UDP_H
#define PLATFORM_UDP_H

#include <stddef.h>

#include "base/address.h"

enum {
    UDP_MAX_DATAGRAM = 1500,
    MAX_INTERFACES = 32,
};

typedef struct UdpSocket UdpSocket;

// Binds every interface. Port 0 takes a free one.
UdpSocket *udp_open(uint16_t port, Error *error);
void udp_close(UdpSocket *socket); // may be NULL
uint16_t udp_port(const UdpSocket *socket);

// A datagram that cannot be sent is lost like any other.
void udp_send(UdpSocket *socket, Address to, const uint8_t *bytes, size_t size);

typedef struct {
    Address from;
    const uint8_t *bytes; // good until the next receive
    size_t size;          // may be 0; a longer one is cut to UDP_MAX_DATAGRAM
} Datagram;

// False when nothing is waiting.
bool udp_receive(UdpSocket *socket, Datagram *datagram);

// Sleeps until something is, or `milliseconds` have passed.
void udp_wait(UdpSocket *socket, int32_t milliseconds);

typedef struct {
    uint32_t ip;
    uint32_t broadcast; // of its subnet; 0 on a link without one, such as a VPN's
    uint32_t host_bits; // those that differ within its subnet
} Interface;

// The IPv4 addresses that are up, loopback aside. Returns how many there are.
int32_t udp_interfaces(Interface interfaces[MAX_INTERFACES]);

typedef struct {
    uint32_t ip;      // this machine's, towards the internet; 0 if nothing leads there
    uint32_t gateway; // 0 on a link without one, such as a VPN's
} Uplink;

// On Windows a socket must be open.
Uplink udp_uplink(void);

// The router after the gateway, from one datagram that goes no further. It waits up to a second. 0
// if none answers, and on macOS.
uint32_t udp_second_hop(void);

// Looks a name up on a thread, since a silent name server blocks for seconds. On Windows a socket
// must be open.
typedef struct Lookup Lookup;

typedef enum {
    LOOKUP_WAITING,
    LOOKUP_FOUND,
    LOOKUP_FAILED,
} LookupState;

Lookup *lookup_start(const char *name); // NULL if no thread can start
LookupState lookup_poll(Lookup *lookup, uint32_t *ip);
void lookup_end(Lookup *lookup); // never waits; may be NULL

#endif
