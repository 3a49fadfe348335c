// What we read ourselves of a router's words. miniupnpc reads the rest.
#ifndef ROUTER_ANSWERS_H
#define ROUTER_ANSWERS_H

#include "base/bytes.h"
#include "router/router.h"

// NAT-PMP is RFC 6886. Its numbers are big-endian.
//
//     request   u8 0, u8 operation; to map: u16 0, u16 port, u16 outside port, u32 seconds
//     answer    u8 0, u8 128 + operation, u16 result, u32 uptime; then u32 the outside address,
//               or u16 port, u16 outside port, u32 seconds
typedef enum {
    PMP_ADDRESS,
    PMP_MAP_UDP,
} PmpOperation;

enum {
    PMP_PORT = 5351,
    PMP_LARGEST_REQUEST = 12,
};

typedef struct {
    PmpOperation operation;
    uint16_t port, outside_port; // the last two are 0 to remove the mapping
    int32_t seconds;
} PmpRequest;

typedef struct {
    RouterState state; // ROUTER_OPEN if all is well so far
    Address outside;   // the half that was asked for
    int32_t seconds;   // from 1 to those that were asked for
} PmpAnswer;

// Returns its size.
size_t pmp_write(const PmpRequest *request, uint8_t bytes[PMP_LARGEST_REQUEST]);

// False for what is no answer to that request.
bool pmp_read(const PmpRequest *request, ByteReader reader, PmpAnswer *answer);

// ROUTER_OPEN for a public address, and otherwise what the router is behind.
RouterState state_of_outside(uint32_t ip);

// A UPnP router's outside address, or 0.
uint32_t upnp_read_ip(const char *text);

// Any device can answer a search, and with any URL. Only the router's own are fetched.
bool upnp_url_is_at(const char *url, uint32_t ip);

#endif
