#include "base/hash.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    for (size_t start = 0; start < size; start += 8) {
        uint64_t word = 0;
        for (size_t i = start; i < size && i < start + 8; i++) {
            word = word << 8U | next[i];
        }
        hash = hash_mix(hash, word);
    }
    return hash_mix(hash, size);
}

uint32_t hash_crc32(uint32_t crc, const void *bytes, size_t size) {
    // The remainders of each four bits by the reflected polynomial 0xedb88320.
    static const uint32_t remainders[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac,
                                            0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                            0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                            0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    const uint8_t *next = bytes;
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= next[i];
        crc = remainders[crc & 15U] ^ (crc >> 4U);
        crc = remainders[crc & 15U] ^ (crc >> 4U);
    }
    return ~crc;
}
