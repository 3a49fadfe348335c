#include "base/fixed.h"

static uint32_t bit_length(uint32_t value) {
#ifdef __GNUC__
    return 32U - (uint32_t)__builtin_clz(value);
#else
    uint32_t length = 0;
    for (; value != 0; value >>= 1U) {
        length++;
    }
    return length;
#endif
}

uint32_t square_root(uint32_t value) {
    if (value < 2) {
        return value;
    }
    // Newton's method. The first step, from a power of two, needs no division and is within 7% of
    // the root; two more leave it at most one too high.
    const uint32_t half_bits = bit_length(value) / 2;
    uint32_t root = ((1U << half_bits) + (value >> half_bits)) / 2;
    root = (root + value / root) / 2;
    root = (root + value / root) / 2;
    return (uint64_t)root * root > value ? root - 1 : root;
}
