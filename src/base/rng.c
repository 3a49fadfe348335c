#include "base/rng.h"

#include <assert.h>

#include "base/hash.h"

Rng rng_seeded(uint64_t seed) {
    return (Rng){seed};
}

Rng rng_stream(uint64_t seed, uint64_t stream) {
    return (Rng){hash_mix(hash_mix(HASH_START, seed), stream)};
}

uint64_t rng_next(Rng *rng) {
    const uint64_t value = hash_mix(rng->state, 0);
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return value;
}

int32_t rng_below(Rng *rng, int32_t bound) {
    assert(bound > 0);
    return (int32_t)(((rng_next(rng) >> 32U) * (uint64_t)bound) >> 32U);
}

int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

bool rng_chance(Rng *rng, int32_t percent) {
    return rng_below(rng, 100) < percent;
}

void rng_shuffle(Rng *rng, int32_t *values, int32_t count) {
    for (int32_t last = count - 1; last > 0; last--) {
        const int32_t chosen = rng_below(rng, last + 1);
        const int32_t value = values[chosen];
        values[chosen] = values[last];
        values[last] = value;
    }
}
