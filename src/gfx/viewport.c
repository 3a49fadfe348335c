#include "gfx/viewport.h"

#include "base/fixed.h"
#include "gfx/composer.h"

// From the pixel's centre. Rounding towards zero would fold the bar beside the grid into its first
// column.
static int32_t to_dots(int32_t pixel, int32_t origin, int32_t cell) {
    const int32_t limit = 1 << 20; // beyond any window, and the product stays in range
    return divide_down((clamp_i32(pixel, -limit, limit) - origin) * DOTS + DOTS / 2, cell);
}

Viewport viewport_fit(int32_t window_width, int32_t window_height) {
    const int32_t fits = min_i32(window_width / CANVAS_COLUMNS, window_height / CANVAS_ROWS);
    const int32_t cell = clamp_i32(fits, MIN_CELL_PIXELS, MAX_CELL_PIXELS);
    const int32_t width = cell * CANVAS_COLUMNS;
    const int32_t height = cell * CANVAS_ROWS;
    const Box box = {(window_width - width) / 2, (window_height - height) / 2, width, height};
    const int32_t spare = clamp_i32(window_width - width - box.x, 0, MAX_MARGIN_COLUMNS * cell);
    return (Viewport){cell, box, (spare * DOTS + cell - 1) / cell};
}

Point viewport_to_dots(Viewport viewport, Point pixel) {
    return (Point){to_dots(pixel.x, viewport.box.x, viewport.cell),
                   to_dots(pixel.y, viewport.box.y, viewport.cell)};
}

Point dots_to_cell(Point dots) {
    return (Point){divide_down(dots.x, DOTS), divide_down(dots.y, DOTS)};
}
