// Integer arithmetic that gives the same answer on every machine.
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return min_i32(max_i32(value, low), high);
}

static inline int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline int32_t abs_i32(int32_t value) {
    return value < 0 ? -value : value;
}

// value * numerator / denominator without overflow in between, rounded towards zero.
static inline int32_t scale_i32(int32_t value, int32_t numerator, int32_t denominator) {
    return (int32_t)((int64_t)value * numerator / denominator);
}

// Halves round away from zero, so negating the value negates the result. `divisor` is positive.
static inline int32_t divide_rounded(int32_t value, int32_t divisor) {
    const int32_t size = (int32_t)((uint32_t)(abs_i32(value) + divisor / 2) / (uint32_t)divisor);
    return value < 0 ? -size : size;
}

// Rounded towards minus infinity. `divisor` is positive.
static inline int32_t divide_down(int32_t value, int32_t divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

// Of a value that is not zero.
static inline uint32_t leading_zeros(uint32_t value) {
#ifdef __GNUC__
    return (uint32_t)__builtin_clz(value);
#else
    uint32_t zeros = 0;
    for (; value <= INT32_MAX; value <<= 1U) {
        zeros++;
    }
    return zeros;
#endif
}

enum {
    ROOT_FIRST = 64,
    ROOT_STEPS = 192,
};

// Entry i is 256 times the root of (ROOT_FIRST + i) x 2^24, rounded down.
extern const uint32_t root_table[ROOT_STEPS + 1];

// The largest number whose square is at most `value`. It interpolates in the table, which is at
// most one too low: the divisions of Newton's method would be the slowest part of a troop's step.
static inline uint32_t square_root(uint32_t value) {
    if (value == 0) {
        return 0;
    }
    const uint32_t doublings = leading_zeros(value) / 2;
    const uint32_t scaled = value << (2 * doublings);
    const uint32_t *entry = &root_table[(scaled >> 24U) - ROOT_FIRST];
    const uint32_t between = (entry[1] - entry[0]) * (scaled >> 12U & 0xFFFU) >> 12U;
    const uint32_t root = (entry[0] + between) >> (8 + doublings);
    return root + (value - root * root > 2 * root);
}

#endif
