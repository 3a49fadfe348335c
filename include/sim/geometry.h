// Lengths, places and sides.
//
// There are two kinds of coordinates. *World* coordinates count from the arena's top left as blue
// sees it; commands, events and everything outside the simulation use them. Inside the state, each
// side's entities are in that side's *own frame*: the origin is the arena's centre and the view is
// the owner's, so the other side's positions are the negation and both sides run the same code.
#ifndef SIM_GEOMETRY_H
#define SIM_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/fixed.h"

enum {
    CELL = 1000, // Distance units to a cell
    HALF_CELL = 500,
    TICKS_PER_SECOND = 30,
    WHOLE = 100, // Percent
};

typedef int32_t Distance; // thousandths of a cell
typedef int32_t Speed;    // thousandths of a cell a second
typedef int32_t Ticks;
typedef int32_t Percent;

typedef enum {
    SIDE_BLUE,
    SIDE_RED,
} Side;

enum {
    SIDE_COUNT = 2
};

typedef struct {
    Distance x, y;
} Vec;

typedef struct {
    int32_t x, y;
} Cell;

typedef struct {
    int32_t x, y, width, height; // in cells, from the top left
} CellRect;

// A rectangle at any position: a unit's footprint or a blast.
typedef struct {
    Vec centre;
    Vec half; // half its width and height
} Footprint;

static inline Side side_other(Side side) {
    return side == SIDE_BLUE ? SIDE_RED : SIDE_BLUE;
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_negate(Vec a) {
    return (Vec){-a.x, -a.y};
}

static inline bool vec_is_zero(Vec a) {
    return ((uint32_t)a.x | (uint32_t)a.y) == 0;
}

// For vectors no longer than an arena's diagonal.
static inline int32_t vec_length_squared(Vec a) {
    return a.x * a.x + a.y * a.y;
}

static inline Distance vec_length(Vec a) {
    return (Distance)square_root((uint32_t)vec_length_squared(a));
}

// The square of the gap between the nearest edges; 0 when they touch or overlap. Sight, range and
// blasts are all measured with this.
static inline int32_t footprint_gap_squared(Footprint a, Footprint b) {
    const Distance x = max_i32(abs_i32(a.centre.x - b.centre.x) - a.half.x - b.half.x, 0);
    const Distance y = max_i32(abs_i32(a.centre.y - b.centre.y) - a.half.y - b.half.y, 0);
    return x * x + y * y;
}

// Touching is not overlapping.
static inline bool footprints_overlap(Footprint a, Footprint b) {
    return abs_i32(a.centre.x - b.centre.x) < a.half.x + b.half.x &&
           abs_i32(a.centre.y - b.centre.y) < a.half.y + b.half.y;
}

#endif
