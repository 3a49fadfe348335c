// Drawing art: pictures made of parts, and the plate, glyph, wings and weapon of a unit.
#ifndef VIEW_PICTURE_H
#define VIEW_PICTURE_H

#include "shapes.h"

enum {
    PICTURE_SIZE = 2 * ART_PIXELS, // of a card or an emote
    CROWN_HEIGHT = 9 * PIXEL,      // on a glyph of one cell
};

#define SHADE COLOUR_RGB(0x07080C) // edges that part a thing from what is behind it

typedef struct {
    TeamColours team;
    bool hostile; // square and horned, where a friend is rounded
    Millis now;
    Point aim;     // how far the parts that aim lean
    Colour wash;   // mixed into every colour, as far as its alpha says
    bool mirrored; // left for right
    bool steady;   // nothing blinks
    bool negative; // a copy: a dark glyph on a pale plate
} Brush;

Colour ink_colour(Ink ink, TeamColours team);
Colour brush_washed(const Brush *brush, Colour colour);

// The one that shows now, or 0 when there are none.
uint32_t glyphs_frame(const Glyphs *glyphs, Millis now);
uint32_t glyphs_pick(const Glyphs *glyphs, int32_t number);

// Fills the square `box` with a picture that is `size` art pixels across.
void picture_draw(Canvas *canvas, const Picture *picture, int32_t size, Box box,
                  const Brush *brush);

// A unit's glyph is this many art pixels across.
int32_t figure_size(const UnitArt *art, const UnitKind *kind);

// Each takes the square that the unit's glyph fills.
void figure_draw_plate(Canvas *canvas, Box box, int32_t health_share, const Brush *brush);
void figure_draw_base(Canvas *canvas, Box box, const Brush *brush); // a building's
void figure_draw_hatch(Canvas *canvas, const UnitArt *art, Box box,
                       const Brush *brush); // over one underground
void figure_draw_crown(Canvas *canvas, Box box, const Brush *brush);
void figure_draw_cloaked(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush);
void figure_draw_horns(Canvas *canvas, Box box, const Brush *brush);
void figure_draw_wings(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush);
void figure_draw_outline(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush);
void figure_draw(Canvas *canvas, const UnitArt *art, const UnitKind *kind, Box box,
                 const Brush *brush);

// At the glyph's left or right, moved by `swing`.
void figure_draw_weapon(Canvas *canvas, const UnitArt *art, Box box, bool left, Point swing,
                        const Brush *brush);

// The unit's own art, or else plain art made from its name.
UnitArt figure_art(const Art *art, const UnitKind *kind);

#endif
