// One unit as it is read: a glyph or a picture, on its team's plate unless it flies. The field, a
// held card and the key of signs all draw it from here.
#ifndef VIEW_TOKEN_H
#define VIEW_TOKEN_H

#include "picture.h"

enum {
    RIM = 2 * PIXEL,        // a troop's lies outside the square of its glyph
    BAR_HEIGHT = 7 * PIXEL, // with its dark edge
};

typedef struct {
    const UnitArt *art;
    const UnitKind *kind;
    Brush brush;
    int32_t lost; // of its health, out of FULL
    Colour tint;  // of a status, or COLOUR_NONE
    Colour edge;  // around the rim; COLOUR_NONE for the plain dark one
    bool pale;    // a copy
    bool cloaked;
    bool tight; // the plate keeps to its cells, for neighbours that cannot make room
} Token;

// The dots across a unit's glyph: whole cells, at which the font's pixels are all equal.
int32_t token_size(const UnitArt *art, const UnitKind *kind);

// Each of these takes the square that the unit's glyph fills.
Box token_bounds(const UnitKind *kind, Box body); // all that it covers
void token_draw(Canvas *canvas, const Token *token, Box body);
void token_draw_hatch(Canvas *canvas, const Token *token, Box body);  // a building underground
void token_draw_shadow(Canvas *canvas, const Token *token, Box body); // a flyer's, a cell below

// A line runs round the unit, and closes when `done` is FULL.
void token_draw_progress(Canvas *canvas, const Token *token, Box body, int32_t done);

// `left` and `trailing`, which is what was there a moment ago, are out of FULL.
Box token_bar_box(const UnitKind *kind, Box body);
void token_draw_bar(Canvas *canvas, Box bar, int32_t left, int32_t trailing);

#endif
