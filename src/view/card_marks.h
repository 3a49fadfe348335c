// The cost, the key and the lettering that cards and the ability button share.
#ifndef VIEW_CARD_MARKS_H
#define VIEW_CARD_MARKS_H

#include "shapes.h"

enum {
    SMALL_TEXT = 3 * DOTS / 4, // the smallest whose letters are whole at 16 pixels a cell
};

// In the top right corner of `card`. Returns the box that it took.
Box card_draw_cost(Canvas *canvas, Box card, int32_t cost, bool plus, bool greyed);

// The size of a key's cap, at the origin; empty for a NULL key.
Box card_key_cap(const char *key);
void card_draw_key(Canvas *canvas, Box cap, const char *key, bool greyed);

// A line of this height, midway down `box`. One too long is cut and ends in an ellipsis.
void card_draw_line(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                    const char *text);

#endif
