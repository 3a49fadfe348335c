// The picture at the head of a page: a vista, and who stands in it.
#ifndef APP_EXPEDITION_SCENES_H
#define APP_EXPEDITION_SCENES_H

#include "journey.h"

enum {
    FACE_ROWS = 4, // of a large card
    CROSS_GLYPH = 0xD7,
};

typedef struct {
    Country country;
    Canvas *canvas;
    Box box;
    int32_t feet; // the line on which figures stand
} Tableau;

// From under the title bar down to `end_row`, and across the whole window.
Tableau tableau_paint(Country country, Canvas *canvas, int32_t end_row, Percent night);

// Where a figure stands that is `cells` high, with its middle over that column of cells.
Box tableau_place(const Tableau *tableau, int32_t column, int32_t cells);
Box tableau_add(const Tableau *tableau, const char *landmark, int32_t column, int32_t cells,
                bool hostile);

// A line or two of words on a shade, across the sky.
void tableau_say(const Tableau *tableau, const char *text);

// In square glyphs as large as fit in `box`, with a shadow.
void draw_headline(Canvas *canvas, Box box, Colour colour, const char *text);

// Twice the size that it has on a card.
void draw_large_picture(const App *app, Canvas *canvas, Point centre, const Rules *rules,
                        int32_t card, bool greyed);

// The `index`th of `count` boxes side by side in `box`.
Box column_of(Box box, int32_t index, int32_t count);

// Side by side, as wide as MAX_DECK of them would be, and centred.
Box card_row_box(Box row, int32_t index, int32_t count);
void draw_card_row(const App *app, Canvas *canvas, Box row, const Rules *rules, const Deck *deck);

// A card's place in two rows of large faces, which start at that row.
Box deck_grid_box(int32_t row, int32_t place);

// A name and a few words, above whatever is pointed at.
void draw_popup(Canvas *canvas, Point over, Colour colour, const char *name, const char *text);

const char *stop_landmark(StopKind kind);
Colour stop_colour(const App *app, StopKind kind);

#endif
