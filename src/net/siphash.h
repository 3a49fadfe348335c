// SipHash-2-4, by Aumasson and Bernstein. The hashes in base can be run backwards, so a spectator
// could work out the guest's token from its own; this one cannot.
#ifndef NET_SIPHASH_H
#define NET_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t low, high;
} Key;

uint64_t siphash(Key key, const void *bytes, size_t size);

// The same over three numbers, in little-endian order.
uint64_t siphash_of(Key key, uint64_t first, uint64_t second, uint64_t third);

#endif
