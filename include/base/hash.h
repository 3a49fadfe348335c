// Hashes and checksums. Stored files hold their results, so they never change. None is
// cryptographic.
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0x676c797068726f79)

// Folds one value into a running hash. For a given `hash`, different values never collide.
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t mixed = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30U)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27U)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31U);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// The CRC-32 of zip and PNG. Start with 0, and pass a result back in to go on.
uint32_t hash_crc32(uint32_t crc, const void *bytes, size_t size);

#endif
