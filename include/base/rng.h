// Seeded random numbers (SplitMix64). Never draw twice in one expression: C leaves the order open.
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

Rng rng_seeded(uint64_t seed);

// One of many unrelated streams from one seed, such as one for each match of a series.
Rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(Rng *rng);

// 0 to bound - 1. `bound` is positive.
int32_t rng_below(Rng *rng, int32_t bound);

// `low` to `high`, both included.
int32_t rng_between(Rng *rng, int32_t low, int32_t high);

bool rng_chance(Rng *rng, int32_t percent);

void rng_shuffle(Rng *rng, int32_t *values, int32_t count);

#endif
