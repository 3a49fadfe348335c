// The end of a tournament: a cup with the champion's initial, under fireworks and confetti.
#include <string.h>

#include "app/match_words.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "board.h"

#define SILVER COLOUR_RGB(0xC9D2E3)
#define BRONZE COLOUR_RGB(0xD9915B)
#define CUP_SHADE COLOUR_RGB(0xC98F24)
#define CUP_SHINE COLOUR_RGB(0xFFF3B8)
#define ENGRAVING COLOUR_RGB(0x7A3A12)

enum {
    ROWS = 30, // that the box is divided into
    CUP_COLUMNS = 17,
    CONFETTI_PER_CELL = 3, // of the width
    FIREWORK_MS = 2400,
    FIREWORKS = 6,
    SHIMMER_MS = 70,
    LIGHT_SHADE = 0x2591,
};

static const Colour festive[] = {THEME_GOLD, THEME_ELIXIR,         THEME_GOOD,
                                 THEME_BAD,  COLOUR_RGB(0x6FB7FF), THEME_TEXT};

// Shine, gold, shade, handle and plinth.
static const char cup[][CUP_COLUMNS + 1] = {
    "  ++++++++++oo-  ", "   +ooooooooo-   ", "hhh+ooooooooo-hhh", "h  +ooooooooo-  h",
    "h  +ooooooooo-  h", "hh +ooooooooo- hh", " hh+ooooooooo-hh ", "   h+ooooooo-h   ",
    "     +ooooo-     ", "       +o-       ", "       +o-       ", "      +ooo-      ",
    "    +ooooooo-    ", "   ###########   ",
};

static void draw_confetti(Canvas *canvas, Box box, int64_t age_ms) {
    static const uint32_t shapes[] = {0x2666, 0x25A0, '*', 0x2022, 0x25B2, '+'};
    Rng rng = rng_stream(1, 0);
    for (int32_t i = 0; i < box.width / DOTS * CONFETTI_PER_CELL; i++) {
        const int32_t x = rng_below(&rng, box.width);
        const int32_t start = rng_below(&rng, box.height);
        const int32_t speed = rng_between(&rng, DOTS, 3 * DOTS); // a second
        const int32_t y = (int32_t)((start + age_ms * speed / 1000) % box.height);
        const int32_t sway = abs_i32((y + start) % (4 * DOTS) - 2 * DOTS) / 4;
        const int32_t size = DOTS / 3 + speed / 9;
        const int32_t opacity = min_i32(30 + speed * 20 / DOTS, (box.height - y) * 30 / DOTS);
        canvas_glyph(canvas, box_around((Point){box.x + x + sway, box.y + y}, size, size),
                     shapes[rng_below(&rng, COUNT_OF(shapes))],
                     colour_fade(festive[i % COUNT_OF(festive)], opacity));
    }
}

// To the left and right of the cup.
static void draw_firework(Canvas *canvas, Box box, int32_t unit, int32_t which, int64_t age_ms) {
    static const Point rays[] = {{100, 0}, {87, 50}, {50, 87}};
    const int64_t time_ms = age_ms + which * FIREWORK_MS / FIREWORKS;
    const int32_t percent = (int32_t)(time_ms % FIREWORK_MS * WHOLE / FIREWORK_MS);
    Rng rng = rng_stream((uint64_t)(time_ms / FIREWORK_MS), (uint64_t)which);
    const int32_t away = rng_between(&rng, 8 * unit, max_i32(box.width / 2 - 2 * unit, 9 * unit));
    const Point centre = {box_centre(box).x + (which % 2 == 0 ? away : -away),
                          box.y + (6 + 4 * (which / 2)) * unit + rng_below(&rng, 2 * unit)};
    const int32_t radius = 3 * unit * percent * (2 * WHOLE - percent) / (WHOLE * WHOLE);
    const Colour colour = colour_fade(festive[which], 2 * (WHOLE - percent));
    for (int32_t i = 0; i < 4 * COUNT_OF(rays); i++) {
        Point ray = rays[i / 4];
        for (int32_t turn = 0; turn < i % 4; turn++) {
            ray = (Point){-ray.y, ray.x};
        }
        for (int32_t ring = 2; ring <= 3; ring++) {
            const Point at = {centre.x + ray.x * radius * ring / (3 * WHOLE),
                              centre.y + ray.y * radius * ring / (3 * WHOLE)};
            canvas_glyph(canvas, box_around(at, 2 * unit / 3, 2 * unit / 3),
                         ring == 3 ? '*' : 0x2219, colour);
        }
    }
}

// In whole cells, as the arena's glows are.
static void draw_halo(Canvas *canvas, Point centre, int32_t cell) {
    enum {
        REACH = 14
    };
    for (int32_t y = -REACH; y <= REACH; y++) {
        for (int32_t x = -REACH; x <= REACH; x++) {
            const int32_t strength = (REACH * REACH - x * x - y * y) / 16;
            const Point at = {centre.x + x * cell, centre.y + y * cell};
            canvas_glow(canvas, box_around(at, cell, cell),
                        colour_fade(COLOUR_RGB(0xFF9A2E), strength * abs_i32(strength) / 6));
        }
    }
}

static void draw_cup(Canvas *canvas, Point top, int32_t cell, uint32_t initial, int32_t shimmer) {
    for (int32_t y = 0; y < COUNT_OF(cup); y++) {
        for (int32_t x = 0; x < CUP_COLUMNS; x++) {
            const char part = cup[y][x];
            const Box box = {top.x + (2 * x - CUP_COLUMNS) * cell / 2, top.y + y * cell, cell,
                             cell};
            const Colour metal = part == '+' ? CUP_SHINE : part == 'o' ? THEME_GOLD : CUP_SHADE;
            if (part == '#') {
                canvas_fill(canvas, box, ENGRAVING);
                canvas_glyph(canvas, box, 0x2550, CUP_SHADE);
            } else if (part != ' ') {
                canvas_fill(canvas, box,
                            colour_mix(metal, COLOUR_WHITE, 60 - 25 * abs_i32(x + y - shimmer)));
                canvas_glyph(canvas, box, LIGHT_SHADE, colour_fade(ENGRAVING, 14));
            }
        }
    }
    const Box letter =
        box_around((Point){top.x + cell / 4, top.y + 9 * cell / 2}, 6 * cell, 6 * cell);
    canvas_glyph(canvas, box_moved(letter, cell / 6, cell / 6), initial, CUP_SHINE);
    canvas_glyph(canvas, letter, initial, ENGRAVING);
}

// In square glyphs as large as fit, or as text if those would be too small to read.
static void draw_banner(Canvas *canvas, Box box, Colour ink, Colour shadow, const char *text) {
    const int32_t fitting = box.width / max_i32(utf8_length(text), 1);
    const int32_t size = min_i32(box.height, fitting) / (DOTS / 3) * (DOTS / 3);
    if (size < DOTS) {
        board_draw_name(canvas, box, ALIGN_CENTRE, board_text_height(2 * fitting), ink, text);
        return;
    }
    const Point at = {box_centre(box).x, box_centre(box).y - size / 2};
    canvas_title(canvas, (Point){at.x + size / 12, at.y + size / 12}, ALIGN_CENTRE, size, shadow,
                 text);
    canvas_title(canvas, at, ALIGN_CENTRE, size, ink, text);
}

// A long one takes two lines, if it has a space to break at.
static void draw_name(Canvas *canvas, Box box, Colour shadow, const char *name) {
    const int32_t size = (int32_t)strlen(name);
    int32_t gap = 0;
    for (int32_t i = 1; i < size; i++) {
        gap = name[i] == ' ' && abs_i32(2 * i - size) < abs_i32(2 * gap - size) ? i : gap;
    }
    if (gap == 0 || utf8_length(name) * 5 * DOTS / 3 <= box.width) {
        draw_banner(canvas, box, COLOUR_WHITE, shadow, name);
        return;
    }
    const Message first = message_of("%.*s", (int)gap, name);
    const int32_t longest = max_i32(utf8_length(first.text), utf8_length(name + gap + 1));
    const int32_t height = clamp_i32(box.width / longest, DOTS, box.height * 9 / 20);
    const Box line = {box.x, box_centre(box).y - height * 11 / 10, box.width, height};
    draw_banner(canvas, line, COLOUR_WHITE, shadow, first.text);
    draw_banner(canvas, box_moved(line, 0, height * 6 / 5), COLOUR_WHITE, shadow, name + gap + 1);
}

static void draw_runners_up(Canvas *canvas, Box box, const Tournament *tournament,
                            const Standing *standings) {
    static const Colour metals[] = {SILVER, BRONZE};
    static const char *const places[] = {"SECOND", "THIRD"};
    const int32_t count = min_i32(tournament->entrant_count - 1, COUNT_OF(metals));
    const int32_t width = min_i32(box.width / 2, 13 * DOTS);
    for (int32_t i = 0; i < count; i++) {
        const Box plate = box_inset(
            (Box){box_centre(box).x + (2 * i - count) * width / 2, box.y, width, box.height},
            DOTS / 8);
        const Box line = {plate.x + DOTS / 4, box_centre(plate).y, plate.width - DOTS / 2, DOTS};
        canvas_fill(canvas, plate, THEME_PANEL);
        canvas_frame(canvas, plate, LINE_DOTS, colour_scale(metals[i], 60));
        canvas_title(canvas, (Point){box_centre(plate).x, line.y - 5 * DOTS / 6}, ALIGN_CENTRE,
                     2 * DOTS / 3, metals[i], places[i]);
        board_draw_name(canvas, line, ALIGN_CENTRE, DOTS, THEME_TEXT,
                        board_entrant_name(&tournament->entrants[standings[i + 1].entrant]).text);
    }
}

static Message word_feat(const Tournament *tournament, const Standing *standing) {
    const Message drawn = message_of(", drew %d", (int)standing->draws);
    return message_of("%s of %d · won %d%s, lost %d", format_name(tournament->format),
                      (int)tournament->entrant_count, (int)standing->wins,
                      standing->draws > 0 ? drawn.text : "", (int)standing->losses);
}

void tournament_draw_champion(Canvas *canvas, Box box, const Tournament *tournament, int64_t age_ms,
                              ViewOptions options) {
    if (tournament_champion(tournament) == NONE) {
        return;
    }
    Standing standings[MAX_ENTRANTS];
    tournament_standings(tournament, standings);
    const Entrant *champion = &tournament->entrants[standings[0].entrant];
    const char *letters = champion->name;
    const uint32_t initial = utf8_next(&letters);
    const int32_t unit = box.height / ROWS;
    const int32_t cell = unit * 5 / 6 / (2 * LINE_DOTS) * (2 * LINE_DOTS);
    const Box row = {box.x + DOTS / 2, box.y, box.width - DOTS, unit};
    const Point top = {box_centre(box).x, box.y + 11 * unit / 2};

    const Box old_clip = canvas_clip(canvas, box);
    draw_halo(canvas, (Point){top.x, top.y + 11 * cell / 2}, cell);
    draw_confetti(canvas, (Box){box.x, box.y, box.width, 21 * unit}, age_ms);
    for (int32_t i = 0; i < FIREWORKS && !options.reduce_flashing; i++) {
        draw_firework(canvas, box, unit, i, age_ms);
    }
    draw_cup(canvas, top, cell, initial,
             options.reduce_flashing ? -CUP_COLUMNS : (int32_t)(age_ms / SHIMMER_MS % 60));
    draw_banner(canvas, (Box){row.x, row.y + 3 * unit / 2, row.width, 5 * unit / 2}, THEME_GOLD,
                ENGRAVING, champion->members[1] != NONE ? "CHAMPIONS" : "CHAMPION");
    draw_name(canvas, (Box){row.x, row.y + 18 * unit, row.width, 7 * unit / 2},
              theme_team(true, options.colour_blind).body, champion->name);
    canvas_label(canvas, box_moved(row, 0, 22 * unit), ALIGN_CENTRE, THEME_GOLD,
                 word_feat(tournament, &standings[0]).text);
    draw_runners_up(canvas, (Box){row.x, row.y + 24 * unit, row.width, 3 * unit}, tournament,
                    standings);
    canvas_label(canvas, box_moved(row, 0, 28 * unit), ALIGN_CENTRE, THEME_MUTED,
                 message_of("Glyph Royale · %s%s", words_date(tournament->date).text,
                            tournament->cut_short ? " · stopped early" : "")
                     .text);
    canvas_unclip(canvas, old_clip);
}
