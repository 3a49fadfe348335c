// Text wrapped at spaces and at '\n'. A word longer than a line is broken.
#ifndef GFX_PARAGRAPH_H
#define GFX_PARAGRAPH_H

#include "gfx/canvas.h"

int32_t paragraph_rows(const char *text, int32_t columns);

// Leaves out the rows below the box, and returns how many the whole text needs.
int32_t paragraph_draw(Canvas *canvas, Box box, Align align, Colour colour, const char *text);

// The same two in letters `size` dots high, from half of DOTS. These measure in dots.
int32_t paragraph_height(const char *text, int32_t width, int32_t size);
int32_t paragraph_draw_sized(Canvas *canvas, Box box, Align align, int32_t size, Colour colour,
                             const char *text);

#endif
