// A troop as the crowd sees it: a circle.
#ifndef SIM_DISC_H
#define SIM_DISC_H

#include "tick.h"

enum {
    UNIT_LENGTH = 1024 // of a direction, and the whole of a share
};

typedef struct {
    Unit *unit;
    Propulsion *motion;
    Side side;
} Disc;

static inline int32_t along(Vec vector, Vec direction) {
    return (vector.x * direction.x + vector.y * direction.y) / UNIT_LENGTH;
}

static inline Vec vec_times(Vec a, int32_t factor) {
    return (Vec){a.x * factor, a.y * factor};
}

#endif
