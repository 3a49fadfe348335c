// IPv4 addresses, and the text that people type for them.
#ifndef BASE_ADDRESS_H
#define BASE_ADDRESS_H

#include <stdint.h>

#include "base/error.h"

#define IP_LOOPBACK UINT32_C(0x7f000001)
#define IP_BROADCAST UINT32_C(0xffffffff)

enum {
    DEFAULT_PORT = 9050,
    HOST_NAME_SIZE = 254, // the longest that DNS allows, and a NUL
};

// In the machine's byte order.
typedef struct {
    uint32_t ip;
    uint16_t port;
} Address;

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

typedef struct {
    Address address;           // its `ip` is 0 until `name` has been looked up
    char name[HOST_NAME_SIZE]; // empty for a dotted address
} TypedAddress;

static inline bool addresses_equal(Address a, Address b) {
    return a.ip == b.ip && a.port == b.port;
}

static inline bool address_is_loopback(Address address) {
    return address.ip >> 24U == 127;
}

// Neither "this network", a multicast group nor a broadcast.
static inline bool ip_is_one_machine(uint32_t ip) {
    return ip >> 24U != 0 && ip >> 24U < 224;
}

typedef enum {
    IP_PUBLIC,
    IP_PRIVATE, // of a home or an office, or of one link
    IP_SHARED,  // between a provider's NAT and its customers; some VPNs use these too
    IP_UNUSABLE,
} IpKind;

IpKind ip_kind(uint32_t ip);

// "192.168.1.20:9050". A port of 0 is left out.
AddressText address_text(Address address);

// Reads "192.168.1.20" or a host's name, either with ":PORT". It refuses what a system resolver
// would read as some other machine, such as "9050" or "127.0.0.010".
bool address_parse(const char *text, uint16_t default_port, TypedAddress *typed, Error *error);

#endif
