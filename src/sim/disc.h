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
} Disc;

static inline int32_t along(Vec vector, Vec direction) {
    return (vector.x * direction.x + vector.y * direction.y) / UNIT_LENGTH;
}

static inline Vec vec_times(Vec a, int32_t factor) {
    return (Vec){a.x * factor, a.y * factor};
}

static inline bool both_stand(Disc a, Disc b) {
    return vec_is_zero(a.motion->cruise) && vec_is_zero(b.motion->cruise);
}

typedef struct {
    int32_t first, second;
} Shares;

// Of any giving way, the lighter troop has the larger share. Both are rounded towards zero, so the
// remainder of one division says what the other would come to.
static inline Shares share_out(int32_t whole, Disc a, Disc b) {
    const int32_t both = a.unit->derived.mass + b.unit->derived.mass;
    const int32_t first = whole * b.unit->derived.mass / both;
    const int32_t left = whole * b.unit->derived.mass % both;
    return (Shares){first, whole - first - (left > 0) + (left < 0)};
}

#endif
