// A seeded model of a bad network, which decides when each datagram arrives, and how often.
#ifndef TESTS_NET_LINK_H
#define TESTS_NET_LINK_H

#include <stddef.h>

#include "base/address.h"
#include "base/rng.h"
#include "net/transport.h"

enum {
    LINK_QUEUE = 512, // datagrams on their way to one machine; more are lost
    LINK_REORDER_MS = 100,
};

// The same in each direction.
typedef struct {
    int32_t round_trip_ms;
    int32_t jitter_ms; // each datagram is up to this much early or late
    int32_t loss;      // these three are percentages
    int32_t duplicates;
    int32_t reordering; // held back by up to LINK_REORDER_MS more
} LinkShape;

typedef struct {
    int64_t due_us;
    NetAddress from;
    uint8_t *bytes;
    size_t size;
} Flight;

// Starts as {0}.
typedef struct {
    int32_t count;
    Flight flights[LINK_QUEUE]; // the latest first
} LinkQueue;

void link_send(LinkQueue *queue, const LinkShape *shape, Rng *rng, int64_t now_us, NetAddress from,
               const uint8_t *bytes, size_t size);

// The caller frees the flight's bytes.
bool link_take(LinkQueue *queue, int64_t now_us, Flight *flight);

void link_clear(LinkQueue *queue);

#endif
