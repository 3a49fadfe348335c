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

// Of a value that is not zero.
static inline uint32_t bit_length(uint32_t value) {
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

// Never below square_root, and at most 7% and one above it. It is a step of Newton's method from a
// power of two, which needs no division.
static inline uint32_t rough_square_root(uint32_t value) {
    const uint32_t half_bits = bit_length(value | 1U) / 2;
    return ((1U << half_bits) + (value >> half_bits)) / 2;
}

// Rounded towards minus infinity. `divisor` is positive.
static inline int32_t divide_down(int32_t value, int32_t divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

// The largest number whose square is at most `value`.
static inline uint32_t square_root(uint32_t value) {
    if (value == 0) {
        return 0;
    }
    // Two more steps leave it at most one too high.
    uint32_t root = rough_square_root(value);
    root = (root + value / root) / 2;
    root = (root + value / root) / 2;
    return root - ((uint64_t)root * root > value);
}

#endif
