// A card as it looks in a hand, a deck or a draft.
#ifndef VIEW_CARD_FACE_H
#define VIEW_CARD_FACE_H

#include "content/art.h"
#include "gfx/canvas.h"

// All zero is an ordinary card.
typedef struct {
    bool selected;
    bool hovered;
    bool greyed;
    int32_t ready;     // of a greyed card, the percentage of its cost that the player has
    int32_t surcharge; // added to the cost that it shows, for an echo of it
    const char *key;   // shown as a key cap, or NULL
} CardLook;

// Suits itself to the box. From 3 cells high: picture, cost and name, best at 5 x 4 cells or more.
// Lower and at least 5 wide: those in a row. Smaller still: the picture, and the cost if it fits.
// Boxes of one size have one font. An echo's own cost has a plus before it.
void card_draw_face(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                    CardLook look);

// The picture alone, two cells square if `box` has room, and otherwise one glyph.
void card_draw_picture(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                       bool greyed);

#endif
