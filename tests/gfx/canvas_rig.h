// A canvas for tests: blank, and read back as text.
#ifndef TESTS_GFX_CANVAS_RIG_H
#define TESTS_GFX_CANVAS_RIG_H

#include "gfx/canvas.h"

enum {
    CANVAS_DUMP_SIZE = CANVAS_ROWS * (TEXT_COLUMNS * 4 + 1) + 1
};

// Starts a frame of the grid alone.
void canvas_clear(Canvas *canvas, Colour background);

// What the grid shows, as 38 lines of UTF-8 without trailing spaces, for golden tests. A glyph
// lands in the column under it, and a nearly opaque fill wipes those that it covers.
void canvas_dump(const Canvas *canvas, char text[CANVAS_DUMP_SIZE]);
void canvas_dump_wing(const Canvas *canvas, Wing wing, char text[CANVAS_DUMP_SIZE]);

// True when a line of the grid's dump or of a wing's holds `text`.
bool canvas_shows(const Canvas *canvas, const char *text);

#endif
