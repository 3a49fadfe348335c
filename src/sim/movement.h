// The third phase of a step: bodies push each other apart, and then all move together.
#ifndef SIM_MOVEMENT_H
#define SIM_MOVEMENT_H

#include "tick.h"

// On each axis. With the largest shove it is under a cell a tick, so nothing passes through a wall.
enum {
    TOP_SPEED = 24 * CELL
};

// On each axis.
static inline Vec vec_limited(Vec a, int32_t most) {
    if ((uint32_t)(a.x + most) <= 2 * (uint32_t)most &&
        (uint32_t)(a.y + most) <= 2 * (uint32_t)most) {
        return a;
    }
    return (Vec){clamp_i32(a.x, -most, most), clamp_i32(a.y, -most, most)};
}

static inline Vec velocity_limited(Vec velocity) {
    return vec_limited(velocity, TOP_SPEED);
}

void movement_run(Tick *tick);

#endif
