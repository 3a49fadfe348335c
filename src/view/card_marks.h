// The cost and the key that cards and the ability button share.
#ifndef VIEW_CARD_MARKS_H
#define VIEW_CARD_MARKS_H

#include "shapes.h"

// In the top right corner of `card`. Returns the box that it took.
Box card_draw_cost(Canvas *canvas, Box card, int32_t cost, bool plus, bool greyed);

// The size of a key's cap, at the origin; empty for a NULL key.
Box card_key_cap(const char *key);
void card_draw_key(Canvas *canvas, Box cap, const char *key, bool greyed);

// Small text, or less where so many letters would not fit. It is never too small to read.
static inline int32_t card_small_text(int32_t letters, int32_t width) {
    return clamp_i32(2 * width / max_i32(letters, 1) / PIXEL * PIXEL, 5 * DOTS / 8, SMALL_TEXT);
}

#endif
