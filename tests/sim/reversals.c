#include "sim/reversals.h"

enum {
    VISIBLE_STEP = 10 // a smaller one is no reversal
};

static bool turns_back(Distance step, Distance *last) {
    const bool reverses = abs_i32(step) >= VISIBLE_STEP && step * *last < 0;
    *last = abs_i32(step) >= VISIBLE_STEP ? step : *last;
    return reverses;
}

void reversals_watch(Reversals *seen, const Unit *unit) {
    const bool in_x = turns_back(unit->position.x - seen->at.x, &seen->last_step.x);
    const bool in_y = turns_back(unit->position.y - seen->at.y, &seen->last_step.y);
    const uint32_t reversed = in_x || in_y ? 1 : 0;
    seen->at = unit->position;
    seen->recent = (seen->recent << 1U | reversed) & ((1U << TICKS_PER_SECOND) - 1);
    seen->total += (int32_t)reversed;
    seen->most_in_a_second = max_i32(seen->most_in_a_second, __builtin_popcount(seen->recent));
}
