// What the layouts of two seats and of four share.
#ifndef VIEW_LAYOUT_PARTS_H
#define VIEW_LAYOUT_PARTS_H

#include "view/layout.h"

enum {
    LAYOUT_GAP = 16, // between cards
};

// layout.c
void layout_place_slots(Box slots[MAX_HAND], int32_t count, Box row);

// layout_teams.c: the hands and buttons of four seats, round a field that is placed already.
void layout_place_teams(Layout *layout, const Mode *mode);

#endif
