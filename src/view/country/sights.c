// What stands in the country, and what lights it.
#include "internal.h"

enum {
    LIGHT_GRAIN = DOTS / 2,
    MOTE_SPACING = 3 * DOTS / 2,
    MOTE_MS = 9000,
    BREATH_MS = 1200,
    SPARKS = 28,
    SPARKS_MS = 900,
    LAYER_MOTES = 16,
};

Country country_make(const Art *art, const char *land, uint64_t seed, int64_t now_ms,
                     ViewOptions options) {
    const LandArt *own = art_find_land(art, land);
    return (Country){art, own != NULL ? *own : art_plain_land(), seed, now_ms, options};
}

static void draw_part_of(Canvas *canvas, Box box, Box part, uint32_t glyph, Colour colour) {
    const Box old_clip = canvas_clip(canvas, part);
    canvas_glyph(canvas, box, glyph, colour);
    canvas_unclip(canvas, old_clip);
}

void draw_lit_glyph(Canvas *canvas, Box box, uint32_t glyph, Colour colour, Colour cap) {
    const Box shaded = box_edge(box, (Point){1, 0}, box.width / 2);
    const Box top = box_edge(box, (Point){0, -1}, box.height * 3 / 8);
    canvas_glyph(canvas, box, glyph, colour);
    draw_part_of(canvas, box, shaded, glyph, colour_scale(colour, 74));
    if (cap != COLOUR_NONE) {
        draw_part_of(canvas, box, top, glyph, cap);
        draw_part_of(canvas, box, box_overlap(top, shaded), glyph, colour_scale(cap, 74));
    }
}

// Each rises, sways and fades, and starts again elsewhere.
void country_draw_motes(const Country *country, Canvas *canvas, Box box) {
    const Colour colour = country_colour(country, country->land.mote_ink);
    const Box old_clip = canvas_clip(canvas, box);
    for (int32_t i = divide_down(box.x, MOTE_SPACING); i * MOTE_SPACING < box.x + box.width; i++) {
        const Millis time =
            country_stepped_time(country) + (Millis)country_luck(country, LAYER_MOTES, i, 0) * 9;
        const int32_t age = cycle(time, MOTE_MS);
        const int32_t luck = scatter(i, time / MOTE_MS);
        const Point at = {i * MOTE_SPACING + share_of(DOTS / 2, wave(2 * age + luck)),
                          box.y + box.height - share_of(box.height * 3 / 4, luck) -
                              share_of(3 * DOTS, age)};
        canvas_glyph(canvas, box_around(at, GLYPH_SMALL, GLYPH_SMALL),
                     glyphs_pick(&country->land.motes, luck),
                     colour_fade(colour, wave(age / 2) * 85 / FULL));
    }
    canvas_unclip(canvas, old_clip);
}

void country_draw_light(const Country *country, Canvas *canvas, Point centre, int32_t radius,
                        Colour light, bool flickers) {
    const int32_t reach = radius / LIGHT_GRAIN;
    const int32_t strength = flickers && !country->options.reduce_flashing
                                 ? 88 + scatter(country->now_ms / STEP_MS, centre.x) % 13
                                 : WHOLE;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const int32_t near = WHOLE - (x * x + y * y) * WHOLE / max_i32(reach * reach, 1);
            const Point at = {centre.x + x * LIGHT_GRAIN, centre.y + y * LIGHT_GRAIN};
            if (near > 0) {
                canvas_glow(canvas, box_around(at, LIGHT_GRAIN, LIGHT_GRAIN),
                            colour_fade(light, near * near / WHOLE * strength / WHOLE));
            }
        }
    }
}

void country_draw_landmark(const Country *country, Canvas *canvas, Box box, const char *id,
                           LandmarkLook look) {
    const LandmarkArt *own = art_find_landmark(country->art, id);
    const Brush brush = {
        .team = theme_team(!look.hostile, country->options.colour_blind),
        .now = look.still ? 0 : country_stepped_time(country),
        .wash = colour_fade(country_colour(country, country->land.grass.paper), look.faded),
        .mirrored = look.mirrored,
        .steady = country->options.reduce_flashing};
    if (own != NULL) {
        picture_draw(canvas, &own->picture, PICTURE_SIZE, box, &brush);
    } else {
        const UnitArt plain = art_plain_unit(id);
        canvas_glyph(canvas, box, glyphs_pick(&plain.glyph, 0), brush_washed(&brush, THEME_TEXT));
    }
}

void country_draw_brackets(const Country *country, Canvas *canvas, Box box, Colour colour) {
    const int32_t breath =
        country->options.reduce_flashing ? 0 : wave(cycle(country->now_ms, BREATH_MS)) * 3 / FULL;
    draw_brackets(canvas, box_inset(box, breath * PIXEL), DOTS / 2, 3 * PIXEL, colour);
}

void country_draw_sparks(const Country *country, Canvas *canvas, Point centre, int32_t radius,
                         Colour colour, int64_t age_ms) {
    if (age_ms < 0 || age_ms >= SPARKS_MS || country->options.reduce_flashing) {
        return;
    }
    const int32_t age = cycle(age_ms, SPARKS_MS);
    for (int32_t i = 0; i < SPARKS; i++) {
        const int32_t reach = share_of(radius, FULL / 3 + scatter(i, centre.x) * 2 / 3);
        const Point at =
            point_moved(centre, point_at_angle(i * GOLDEN_ANGLE, share_of(reach, ease_out(age))));
        canvas_glyph(canvas, box_around(at, GLYPH_MEDIUM, GLYPH_MEDIUM), i % 3 == 0 ? '*' : '+',
                     colour_fade(i % 2 == 0 ? colour : COLOUR_WHITE, (FULL - age) / 7));
    }
}
