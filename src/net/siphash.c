#include "siphash.h"

#include "base/bytes.h"

static inline uint64_t rotate(uint64_t value, uint32_t bits) {
    return value << bits | value >> (64U - bits);
}

static inline void mix_round(uint64_t v[4]) {
    v[0] += v[1];
    v[2] += v[3];
    v[1] = rotate(v[1], 13) ^ v[0];
    v[3] = rotate(v[3], 16) ^ v[2];
    v[0] = rotate(v[0], 32) + v[3];
    v[2] += v[1];
    v[1] = rotate(v[1], 17) ^ v[2];
    v[3] = rotate(v[3], 21) ^ v[0];
    v[2] = rotate(v[2], 32);
}

static inline void absorb(uint64_t v[4], uint64_t word) {
    v[3] ^= word;
    mix_round(v);
    mix_round(v);
    v[0] ^= word;
}

uint64_t siphash(Key key, const void *bytes, size_t size) {
    uint64_t v[4] = {
        key.low ^ UINT64_C(0x736f6d6570736575),
        key.high ^ UINT64_C(0x646f72616e646f6d),
        key.low ^ UINT64_C(0x6c7967656e657261),
        key.high ^ UINT64_C(0x7465646279746573),
    };
    const uint8_t *message = bytes;
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word |= (uint64_t)message[i] << (i % 8 * 8);
        if (i % 8 == 7) {
            absorb(v, word);
            word = 0;
        }
    }
    absorb(v, word | (uint64_t)size << 56U);
    v[2] ^= 0xffU;
    for (int32_t i = 0; i < 4; i++) {
        mix_round(v);
    }
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

uint64_t siphash_of(Key key, uint64_t first, uint64_t second, uint64_t third) {
    uint8_t bytes[3 * sizeof(uint64_t)];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    write_u64(&writer, first);
    write_u64(&writer, second);
    write_u64(&writer, third);
    return siphash(key, bytes, sizeof bytes);
}
