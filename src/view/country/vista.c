// The country from the roadside.
#include "internal.h"

#define NIGHT COLOUR_RGB(0x060914)

enum {
    BAND = DOTS / 2,
    STRIP = DOTS / 4,
    TWINKLE_MS = 3000,
    STAR = 0x2219,
};

typedef enum {
    LAYER_STARS = 8, // after the map's
    LAYER_RIDGE,
    LAYER_TREES = LAYER_RIDGE + 2,
    LAYER_GROUND = LAYER_TREES + 2,
} VistaLayer;

typedef struct {
    const Country *country;
    Canvas *canvas;
    Box sky, ground;
    Percent night;
} Vista;

static Colour darkened(const Vista *vista, Ink ink) {
    return colour_mix(country_colour(vista->country, ink), NIGHT, vista->night * 2 / 3);
}

static void draw_sky(const Vista *vista) {
    const LandArt *land = &vista->country->land;
    const Box sky = vista->sky;
    for (int32_t y = 0; y < sky.height; y += BAND) {
        const int32_t low = y * WHOLE / max_i32(sky.height * 3 / 4, 1);
        canvas_fill(vista->canvas, (Box){sky.x, sky.y + y, sky.width, BAND},
                    colour_mix(darkened(vista, land->sky), darkened(vista, land->horizon),
                               low * low / WHOLE));
    }
}

static void draw_stars(const Vista *vista) {
    const Country *country = vista->country;
    const Box sky = vista->sky;
    for (int32_t x = divide_down(sky.x, DOTS); x * DOTS < sky.x + sky.width; x++) {
        const int32_t luck = country_luck(country, LAYER_STARS, x, 0);
        const int32_t down = country_luck(country, LAYER_STARS, x, 1);
        const int32_t twinkle = country->options.reduce_flashing
                                    ? 0
                                    : wave(cycle(country_stepped_time(country), TWINKLE_MS) + luck);
        const Point at = {x * DOTS + luck % 4 * DOTS / 4,
                          sky.y + share_of(sky.height / 2, down) / PIXEL * PIXEL};
        const int32_t light = (FULL - down) / 25 + vista->night / 3 + twinkle / 50;
        canvas_glyph(vista->canvas, (Box){at.x, at.y, GLYPH_SMALL, GLYPH_SMALL},
                     luck % 5 == 0 ? '+' : STAR, colour_fade(COLOUR_WHITE, light));
    }
}

static void draw_sun(const Vista *vista) {
    const Colour sun = colour_mix(country_colour(vista->country, vista->country->land.sun),
                                  THEME_TEXT, vista->night);
    const int32_t size = vista->sky.height >= 9 * DOTS ? 3 * DOTS : 2 * DOTS;
    const Point at = {5 * DOTS / 2, vista->sky.y + vista->sky.height / 2};
    country_draw_light(vista->country, vista->canvas, at, 3 * size / 2, colour_fade(sun, 22),
                       false);
    const int32_t radius = size * 3 / 8 / GRAIN;
    for (int32_t y = -radius; y < radius; y++) {
        const int32_t across = 4 * radius * radius - (2 * y + 1) * (2 * y + 1);
        const int32_t half = ((int32_t)square_root((uint32_t)across) + 1) / 2 * GRAIN;
        canvas_fill(vista->canvas, (Box){at.x - half, at.y + y * GRAIN, 2 * half, GRAIN}, sun);
    }
}

// Strip by strip from its top, lit from the left of a crooked spine.
static void draw_peak(const Vista *vista, Point top, int32_t luck, Colour rock, Colour cap) {
    const int32_t strips = (vista->ground.y - top.y) / STRIP + 1;
    int32_t left = GRAIN;
    int32_t right = GRAIN;
    int32_t spine = 0;
    for (int32_t i = 0; i < strips; i++) {
        const int32_t rough = scatter(luck, i);
        const Colour colour = i < strips / 4 + rough % 2 ? cap : rock;
        const int32_t y = top.y + i * STRIP;
        canvas_fill(vista->canvas, (Box){top.x - left, y, left + right, STRIP}, colour);
        canvas_fill(vista->canvas, (Box){top.x + spine, y, right - spine, STRIP},
                    colour_scale(colour, 80));
        left += (1 + rough % 4) * GRAIN;
        right += (1 + rough / 4 % 4) * GRAIN;
        spine += (rough / 16 % 3 - 1) * GRAIN;
    }
}

// Row 0 is the far one.
static void draw_ridge(const Vista *vista, int32_t row) {
    const LandArt *land = &vista->country->land;
    const Colour haze = darkened(vista, land->horizon);
    const Box sky = vista->sky;
    const int32_t tallest = sky.height * ((row == 0 ? 56 : 36) + land->hilly / 2) / WHOLE;
    const int32_t step = max_i32(tallest * 4 / 3 / BAND * BAND, DOTS);
    for (int32_t i = divide_down(sky.x, step) - 2; (i - 2) * step < sky.x + sky.width; i++) {
        const int32_t luck = country_luck(vista->country, LAYER_RIDGE + row, i, 0);
        const int32_t height = tallest * (60 + luck % 41) / WHOLE / STRIP * STRIP;
        const Colour stone = colour_scale(darkened(vista, land->hills.ink), 50 + luck % 13);
        const Colour rock = colour_mix(stone, haze, row == 0 ? 38 : 10);
        draw_peak(vista,
                  (Point){i * step + (luck / 50 % 3 + 4 * row) * BAND, vista->ground.y - height},
                  luck, rock, row == 0 ? colour_mix(darkened(vista, land->peaks), haze, 30) : rock);
    }
}

static void draw_trees(const Vista *vista, int32_t row) {
    const LandArt *land = &vista->country->land;
    const int32_t size = (row + 1) * DOTS;
    const int32_t step = size * 3 / 4;
    const Box sky = vista->sky;
    for (int32_t i = divide_down(sky.x, step) - 1; i * step < sky.x + sky.width; i++) {
        const int32_t luck = country_luck(vista->country, LAYER_TREES + row, i, 0);
        const int32_t aside = abs_i32(i * step + size / 2 - CANVAS_WIDTH / 2) / DOTS;
        const Box box = {i * step, vista->ground.y - size + (1 + luck % 3) * size / 8, size, size};
        if (luck < (row == 0 ? 20 * land->wooded : (aside - 6) * 3 * land->wooded)) {
            draw_lit_glyph(
                vista->canvas, box, glyphs_pick(&land->woods.glyphs, luck / 3),
                colour_scale(darkened(vista, land->woods.ink), 45 + 20 * row + luck % 20),
                COLOUR_NONE);
        }
    }
}

static void draw_foreground(const Vista *vista) {
    const LandArt *land = &vista->country->land;
    const Box ground = vista->ground;
    for (int32_t y = 0; y < ground.height; y += DOTS) {
        for (int32_t x = divide_down(ground.x, DOTS); x * DOTS < ground.x + ground.width; x++) {
            const int32_t luck = country_luck(vista->country, LAYER_GROUND, x, y / DOTS);
            const GroundArt *art =
                luck >= FULL - 10 * land->flowers.cover ? &land->flowers : &land->grass;
            const Box box = {x * DOTS, ground.y + y, DOTS, DOTS};
            canvas_fill(vista->canvas, box,
                        colour_scale(darkened(vista, land->grass.paper), 100 + luck % 12));
            if (art == &land->flowers || luck < 20 * art->cover) {
                canvas_glyph(vista->canvas,
                             (Box){box.x + luck % 3 * DOTS / 8, box.y + DOTS / 4, GLYPH_MEDIUM,
                                   GLYPH_MEDIUM},
                             glyphs_pick(&art->glyphs, luck / 3), darkened(vista, art->ink));
            }
        }
    }
}

void country_draw_vista(const Country *country, Canvas *canvas, Box box, int32_t ground_y,
                        Percent night) {
    const Vista vista = {.country = country,
                         .canvas = canvas,
                         .sky = {box.x, box.y, box.width, ground_y - box.y},
                         .ground = {box.x, ground_y, box.width, box.y + box.height - ground_y},
                         .night = night};
    const Box old_clip = canvas_clip(canvas, box);
    draw_sky(&vista);
    draw_stars(&vista);
    draw_sun(&vista);
    draw_ridge(&vista, 0);
    draw_ridge(&vista, 1);
    draw_trees(&vista, 0);
    draw_foreground(&vista);
    draw_trees(&vista, 1);
    country_draw_motes(country, canvas, box);
    canvas_unclip(canvas, old_clip);
}
