// The picture at the head of a page: a vista, and who stands in it.
#ifndef APP_EXPEDITION_SCENES_H
#define APP_EXPEDITION_SCENES_H

#include "journey.h"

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
void tableau_add(const Tableau *tableau, const char *landmark, int32_t column, int32_t cells,
                 bool hostile);

// A line or two of words on a shade, across the sky.
void tableau_say(const Tableau *tableau, const char *text);

// In square glyphs as large as fit in `box`, with a shadow.
void draw_headline(Canvas *canvas, Box box, Colour colour, const char *text);

// Twice the size that it has on a card.
void draw_large_picture(const App *app, Canvas *canvas, Point centre, const Rules *rules,
                        int32_t card);

Colour stop_colour(const App *app, StopKind kind);

#endif
