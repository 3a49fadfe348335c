// Where the grid lies in a window: as large as fits in whole pixels a cell, with the rest of the
// width as its margins.
#ifndef GFX_VIEWPORT_H
#define GFX_VIEWPORT_H

#include "gfx/canvas.h"

typedef struct {
    int32_t cell;   // pixels to a cell
    Box box;        // the grid, in the window's pixels
    int32_t margin; // for the canvas, in dots
} Viewport;

Viewport viewport_fit(int32_t window_width, int32_t window_height);

// The dot under a pixel of the window. For a pixel beside the grid it is outside box_screen().
Point viewport_to_dots(Viewport viewport, Point pixel);

// The cell that holds a dot; negative to the left of and above the grid.
Point dots_to_cell(Point dots);

#endif
