// A match's samples over time, plotted in small glyphs.
#ifndef APP_REPLAYS_PLOTS_H
#define APP_REPLAYS_PLOTS_H

#include "gfx/canvas.h"
#include "replay/stats.h"

enum {
    PLOT_DOTS = 32 // a glyph's size: the font's own at 24 pixels a cell
};

typedef struct {
    const MatchStats *stats;
    Side near;
    Colour colours[MAX_SEATS]; // a side has that of its first seat
    int32_t pair[2];           // the two seats that are compared
} Plot;

// A line for each side, with the gap between them shaded in the colour of the one that leads.
void plot_tower_health(const Plot *plot, Canvas *canvas, Box box);

// Bars from the middle: the pair's first seat downwards, its second upwards. `cap` is in
// thousandths; a bar that reaches it ends in a mark, since that is when elixir leaks.
void plot_elixir(const Plot *plot, Canvas *canvas, Box box, int32_t cap);

// The minutes or seconds along the top of `box`.
void plot_time_axis(const Plot *plot, Canvas *canvas, Box box);

// Between a sample and its place across `box`.
int32_t plot_x(const Plot *plot, Box box, int32_t sample);
int32_t plot_sample_at(const Plot *plot, Box box, int32_t x);

#endif
