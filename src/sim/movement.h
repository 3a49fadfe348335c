// The third phase of a step: bodies push each other apart, and then all move together.
#ifndef SIM_MOVEMENT_H
#define SIM_MOVEMENT_H

#include "tick.h"

// On each axis. With the largest shove it is under a cell a tick, so nothing passes through a wall.
enum {
    TOP_SPEED = 24 * CELL
};

static inline Vec velocity_limited(Vec velocity) {
    return (Vec){clamp_i32(velocity.x, -TOP_SPEED, TOP_SPEED),
                 clamp_i32(velocity.y, -TOP_SPEED, TOP_SPEED)};
}

void movement_run(Tick *tick);

#endif
