// The places and the small things that several pages have.
#ifndef APP_EXPEDITION_PAGE_PARTS_H
#define APP_EXPEDITION_PAGE_PARTS_H

#include "app/app.h"

enum {
    STRIP_ROW = 33, // the strip has the rows from here to the hints, so its pages have no tips
    FACE_ROWS = 4,  // of a large card
    COIN_GLYPH = 0x25CF,
    CROSS_GLYPH = 0xD7,
};

// The `index`th of `count` boxes side by side in `box`.
Box column_of(Box box, int32_t index, int32_t count);

// Side by side, as wide as MAX_DECK of them would be, and centred.
Box card_row_box(Box row, int32_t index, int32_t count);
void draw_card_row(const App *app, Canvas *canvas, Box row, const Rules *rules, const Deck *deck);

// A card's place in two rows of large faces, which start at that row.
Box deck_grid_box(int32_t row, int32_t place);

// A name and a few words, above whatever is pointed at.
void draw_popup(Canvas *canvas, Point over, Colour colour, const char *name, const char *text);

// The two parts of a row of buttons.
Box wide_button(Box row);
Box side_button(Box row);

// Above the strip: a row of buttons, or one alone.
Box foot_buttons(void);
Box foot_button(void);

#endif
