// The outside of every packet after the handshake:
//
//     u8 0x80 and the slot, u16 the low bits of a counter, the encrypted body, a 16-byte tag
//
// The cipher is ChaCha20-Poly1305, with a key for each direction and the whole counter as its
// nonce. Keys are fresh for every connection, so a nonce never repeats.
#ifndef NET_SEAL_H
#define NET_SEAL_H

#include "net/connection.h"

enum {
    SEALED_BIT = 0x80,
    SEAL_OVERHEAD = 3 + 16,
    MAX_SEALED_BODY = NET_MAX_PACKET - SEAL_OVERHEAD,
};

typedef struct {
    SessionKeys keys;
    uint8_t slot;
    uint64_t sent;   // the first counter is 1
    uint64_t newest; // received
    uint64_t seen;   // bit n: the packet n before the newest has come
} Seal;

// Returns the packet's size.
size_t seal_close(Seal *seal, const ByteWriter *body, uint8_t packet[NET_MAX_PACKET]);

typedef enum {
    OPENED_NOTHING, // junk, forged, repeated or very late
    OPENED_LATE,
    OPENED_NEWEST,
} Opened;

// The body's size is the packet's less SEAL_OVERHEAD.
Opened seal_open(Seal *seal, const uint8_t *packet, size_t size, uint8_t body[MAX_SEALED_BODY]);

#endif
