// What the layouts of two seats and of four share.
#ifndef VIEW_LAYOUT_PARTS_H
#define VIEW_LAYOUT_PARTS_H

#include "view/layout.h"

enum {
    LAYOUT_GAP = 16, // between cards
};

static inline void layout_place_slots(Box slots[MAX_HAND], int32_t count, Box row) {
    const int32_t step =
        min_i32((row.width + LAYOUT_GAP) / count, 7 * DOTS) / LINE_DOTS * LINE_DOTS;
    for (int32_t i = 0; i < count; i++) {
        slots[i] = (Box){row.x + i * step, row.y, step - LAYOUT_GAP, row.height};
    }
}

// layout_teams.c: the hands and buttons of four seats, round a field that is placed already.
void layout_place_teams(Layout *layout, const Mode *mode);

#endif
