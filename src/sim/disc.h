// A troop as the crowd sees it: a circle, in blue's frame.
#ifndef SIM_DISC_H
#define SIM_DISC_H

#include "sim/state.h"

enum {
    UNIT_LENGTH = 1024 // of a direction, and the whole of a share
};

typedef struct {
    Vec position;
    Vec cruise;
    Vec shove;
    Vec swerve; // added to its cruise, to get past another
    Distance radius;
    int32_t mass;
    Side side;
    const Unit *unit;
} Disc;

static inline int32_t along(Vec vector, Vec direction) {
    return (vector.x * direction.x + vector.y * direction.y) / UNIT_LENGTH;
}

// From a side's own frame to blue's, and back again.
static inline Vec for_blue(Side side, Vec own) {
    return side == SIDE_BLUE ? own : vec_negate(own);
}

#endif
