// What the map and the vista share.
#ifndef VIEW_COUNTRY_INTERNAL_H
#define VIEW_COUNTRY_INTERNAL_H

#include "../picture.h"
#include "view/country.h"

enum {
    GRAIN = DOTS / 8, // roads, shores and slopes keep to it
    STEP_MS = 110,    // scenery moves in steps, so that most frames need not repaint it
};

static inline Millis country_stepped_time(const Country *country) {
    return country->now_ms / STEP_MS * STEP_MS;
}

static inline Colour country_colour(const Country *country, Ink ink) {
    return ink_colour(ink, theme_team(true, country->options.colour_blind));
}

// 0 to FULL - 1. Each `layer` has luck of its own.
static inline int32_t country_luck(const Country *country, int32_t layer, int32_t x, int32_t y) {
    return scatter((int64_t)(country->seed >> 8U) + layer, (int64_t)x * 4096 + y);
}

// A tree or a hill, lit from the left. `cap` may be COLOUR_NONE.
void draw_lit_glyph(Canvas *canvas, Box box, uint32_t glyph, Colour colour, Colour cap);

#endif
