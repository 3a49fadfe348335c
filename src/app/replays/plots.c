#include "plots.h"

#include "app/match_words.h"

enum {
    GLYPH_SQUARE = 0x25A0, // ■
    GLYPH_DIAMOND = 0x2666,
    GLYPH_SHADE = 0x2592,
    GLYPH_DENSE = 0x2593,
    GLYPH_BLOCK = 0x2588,
    GLYPH_DOT = 0x00B7,
    MOST_TIME_LABELS = 7,
    PAPER_LINES = 3,
};

int32_t plot_x(const Plot *plot, Box box, int32_t sample) {
    const int32_t last = max_i32(plot->stats->sample_count - 1, 1);
    return box.x + PLOT_DOTS / 2 + scale_i32(box.width - PLOT_DOTS, sample, last);
}

int32_t plot_sample_at(const Plot *plot, Box box, int32_t x) {
    const int32_t span = box.width - PLOT_DOTS;
    const int32_t along = clamp_i32(x - box.x - PLOT_DOTS / 2, 0, span);
    return divide_rounded(along * (plot->stats->sample_count - 1), span);
}

static const StatSample *column_sample(const Plot *plot, Box box, int32_t column) {
    const int32_t x = box.x + column * PLOT_DOTS + PLOT_DOTS / 2;
    return &plot->stats->samples[plot_sample_at(plot, box, x)];
}

static void put(Canvas *canvas, Box box, int32_t column, int32_t row, uint32_t glyph,
                Colour colour) {
    const Box place = {box.x + column * PLOT_DOTS, box.y + row * PLOT_DOTS, PLOT_DOTS, PLOT_DOTS};
    canvas_glyph(canvas, place, glyph, colour);
}

static void draw_paper(Canvas *canvas, Box box) {
    canvas_fill(canvas, box_inset(box, -2 * LINE_DOTS), THEME_PANEL);
    const int32_t last_row = box.height / PLOT_DOTS - 1;
    for (int32_t line = 0; line < PAPER_LINES; line++) {
        for (int32_t column = 0; column < box.width / PLOT_DOTS; column++) {
            put(canvas, box, column, last_row * line / (PAPER_LINES - 1), GLYPH_DOT, THEME_BORDER);
        }
    }
}

static int32_t health_row(const Plot *plot, Box box, int32_t column, Side side) {
    const int32_t last_row = box.height / PLOT_DOTS - 1;
    const int32_t full = max_i32(plot->stats->samples[0].tower_health[side], 1);
    const int32_t health = column_sample(plot, box, max_i32(column, 0))->tower_health[side];
    return clamp_i32(divide_rounded((full - health) * last_row, full), 0, last_row);
}

static void draw_health_line(const Plot *plot, Canvas *canvas, Box box, int32_t column, Side side) {
    const bool near = side == plot->near;
    const int32_t row = health_row(plot, box, column, side);
    const int32_t from = min_i32(health_row(plot, box, column - 1, side) + 1, row);
    // Where the lines lie on each other, they take turns.
    if (row == health_row(plot, box, column, side_other(side)) && (column % 2 == 0) != near) {
        return;
    }
    for (int32_t at = from; at <= row; at++) {
        put(canvas, box, column, at, near ? GLYPH_SQUARE : GLYPH_DIAMOND, plot->colours[side]);
    }
}

void plot_tower_health(const Plot *plot, Canvas *canvas, Box box) {
    draw_paper(canvas, box);
    for (int32_t column = 0; column < box.width / PLOT_DOTS; column++) {
        const int32_t blue = health_row(plot, box, column, SIDE_BLUE);
        const int32_t red = health_row(plot, box, column, SIDE_RED);
        const Colour lead = colour_fade(plot->colours[blue < red ? SIDE_BLUE : SIDE_RED], 30);
        for (int32_t row = min_i32(blue, red) + 1; row < max_i32(blue, red); row++) {
            put(canvas, box, column, row, GLYPH_SHADE, lead);
        }
        draw_health_line(plot, canvas, box, column, SIDE_BLUE);
        draw_health_line(plot, canvas, box, column, SIDE_RED);
    }
}

void plot_elixir(const Plot *plot, Canvas *canvas, Box box, int32_t cap) {
    draw_paper(canvas, box);
    const int32_t half = box.height / PLOT_DOTS / 2;
    for (int32_t column = 0; column < box.width / PLOT_DOTS; column++) {
        for (int32_t i = 0; i < COUNT_OF(plot->pair); i++) {
            const int32_t seat = plot->pair[i];
            const int32_t elixir = column_sample(plot, box, column)->elixir[seat];
            const int32_t height = min_i32(divide_rounded(elixir * half, max_i32(cap, 1)), half);
            for (int32_t step = 1; step <= height; step++) {
                const int32_t row = i == 0 ? half + step : half - step;
                const bool leaking = step == height && elixir >= cap;
                put(canvas, box, column, row, step == height ? GLYPH_BLOCK : GLYPH_DENSE,
                    leaking ? THEME_ELIXIR
                            : colour_fade(plot->colours[seat], step == height ? 100 : 45));
            }
        }
    }
}

void plot_time_axis(const Plot *plot, Canvas *canvas, Box box) {
    static const int32_t steps[] = {5, 15, 30, 60, 120, 300, 600};
    const int32_t last = plot->stats->sample_count - 1;
    int32_t choice = 0;
    while (choice < COUNT_OF(steps) - 1 && last / steps[choice] >= MOST_TIME_LABELS) {
        choice++;
    }
    for (int32_t second = 0; second <= last; second += steps[choice]) {
        const int32_t x = plot_x(plot, box, second);
        canvas_fill(canvas, (Box){x, box.y, LINE_DOTS, 3 * LINE_DOTS}, THEME_BORDER);
        canvas_text_at(canvas, (Point){x, box.y + 4 * LINE_DOTS}, ALIGN_CENTRE, 2 * DOTS / 3,
                       THEME_MUTED, words_clock(second * TICKS_PER_SECOND).text);
    }
}
