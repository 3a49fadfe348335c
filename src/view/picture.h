// Drawing art: pictures made of parts.
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "shapes.h"

enum {
    PICTURE_SIZE = 2 * ART_PIXELS, // of a card or an emote
};

#define SHADE COLOUR_RGB(0x07080C) // edges that part a thing from what is behind it

typedef struct {
    TeamColours team;
    bool hostile; // square, where a friend is rounded
    Millis now;
    Point aim;     // how far the parts that aim lean
    Colour wash;   // mixed into every colour, as far as its alpha says
    bool mirrored; // left for right
    bool steady;   // nothing blinks
} Brush;

Colour ink_colour(Ink ink, TeamColours team);
Colour brush_washed(const Brush *brush, Colour colour);

// The one that shows now, or 0 when there are none.
uint32_t glyphs_frame(const Glyphs *glyphs, Millis now);
uint32_t glyphs_pick(const Glyphs *glyphs, int32_t number);

// Fills the square `box` with a picture that is `size` art pixels across.
void picture_draw(Canvas *canvas, const Picture *picture, int32_t size, Box box,
                  const Brush *brush);

// The unit's own art, or else plain art made from its name.
UnitArt figure_art(const Art *art, const UnitKind *kind);

#endif
