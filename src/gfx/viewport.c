#include "gfx/viewport.h"

#include "base/fixed.h"
#include "gfx/composer.h"

// Rounding towards zero would fold the bar beside the grid into its first column.
static int32_t divide_down(int64_t value, int32_t divisor) {
    const int64_t quotient = (value - (value < 0 ? divisor - 1 : 0)) / divisor;
    const int64_t limit = 1 << 24;
    if (quotient < -limit) {
        return (int32_t)-limit;
    }
    return (int32_t)(quotient > limit ? limit : quotient);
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
    // From the pixel's centre.
    return (Point){
        divide_down(((int64_t)pixel.x - viewport.box.x) * DOTS + DOTS / 2, viewport.cell),
        divide_down(((int64_t)pixel.y - viewport.box.y) * DOTS + DOTS / 2, viewport.cell)};
}

Point dots_to_cell(Point dots) {
    return (Point){divide_down(dots.x, DOTS), divide_down(dots.y, DOTS)};
}
