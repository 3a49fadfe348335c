#include "picture.h"

enum {
    FRAME_MS = 160,
    DRIFT = 12, // art pixels that a part rises or drips
};

Colour ink_colour(Ink ink, TeamColours team) {
    const Colour colours[] = {[INK_FIXED] = COLOUR_RGB(ink.rgb),
                              [INK_TEAM_DARK] = team.dark,
                              [INK_TEAM] = team.body,
                              [INK_TEAM_LIGHT] = team.light};
    return colours[ink.kind];
}

Colour brush_washed(const Brush *brush, Colour colour) {
    const int32_t percent = (int32_t)(brush->wash >> 24U) * 100 / 255;
    return percent == 0 ? colour : colour_mix(colour, COLOUR_RGB(brush->wash), percent);
}

uint32_t glyphs_frame(const Glyphs *glyphs, Millis now) {
    return glyphs->count == 0 ? 0 : glyphs->items[now / FRAME_MS % glyphs->count];
}

uint32_t glyphs_pick(const Glyphs *glyphs, int32_t number) {
    return glyphs->count == 0 ? 0 : glyphs->items[number % glyphs->count];
}

// In art pixels.
static Point part_motion(const Part *part, Millis now, int32_t *opacity) {
    const int32_t drift = cycle(now + (Millis)abs_i32(part->x) * 13, 900);
    Point motion = {0, 0};
    motion.x += (part->flags & PART_SWAY) != 0 ? share_of(3, wave(cycle(now, 500))) : 0;
    motion.y += (part->flags & PART_BOB) != 0 ? share_of(3, wave(cycle(now, 700))) : 0;
    motion.y -= (part->flags & PART_RISE) != 0 ? share_of(DRIFT, drift) : 0;
    motion.y += (part->flags & PART_DRIP) != 0 ? share_of(DRIFT, drift) : 0;
    if ((part->flags & (PART_RISE | PART_DRIP)) != 0) {
        *opacity = (FULL - drift) / 4;
    }
    return motion;
}

void picture_draw(Canvas *canvas, const Picture *picture, int32_t size, Box box,
                  const Brush *brush) {
    for (int32_t i = 0; i < picture->count; i++) {
        const Part *part = &picture->parts[i];
        const bool blinks = (part->flags & PART_BLINK) != 0 && !brush->steady;
        int32_t opacity = blinks && cycle(brush->now, 800) > 600 ? 30 : 100;
        const Point motion = part_motion(part, brush->now, &opacity);
        Box place = {box.x + (part->x + motion.x) * box.width / size,
                     box.y + (part->y + motion.y) * box.width / size,
                     part->width * box.width / size, part->height * box.width / size};
        if (brush->mirrored) {
            place.x = 2 * box.x + box.width - place.x - place.width;
        }
        if ((part->flags & PART_AIM) != 0) {
            place = box_moved(place, brush->aim.x, brush->aim.y);
        }
        const uint32_t glyph = glyphs_frame(&part->glyphs, brush->now);
        const Colour colour =
            colour_fade(brush_washed(brush, ink_colour(part->ink, brush->team)), opacity);
        if ((part->flags & PART_ON) != 0) {
            const Colour paper = brush_washed(brush, ink_colour(part->paper, brush->team));
            canvas_fill(canvas, place, colour_fade(paper, opacity));
        }
        if (glyph == GLYPH_BLOCK) {
            canvas_fill(canvas, place, colour);
        } else {
            const uint32_t turn = part->flags & (PART_MIRROR | PART_FLIP | PART_TRANSPOSE);
            canvas_glyph_turned(canvas, place, glyph, colour,
                                (Turn)(turn ^ (brush->mirrored ? TURN_MIRROR : 0U)));
        }
    }
}

int32_t figure_size(const UnitArt *art, const UnitKind *kind) {
    return art->size > 0 && kind->body != BODY_BUILDING ? art->size : kind->size * ART_PIXELS;
}

void figure_draw_horns(Canvas *canvas, Box box, const Brush *brush) {
    if (!brush->hostile) {
        return;
    }
    const int32_t step = box.width > 3 * DOTS / 2 ? 4 * PIXEL : 2 * PIXEL;
    const Colour colour = brush_washed(brush, brush->team.light);
    for (int32_t right = 0; right < 2; right++) {
        const Box root = {box.x + right * (box.width - 2 * step), box.y - step, 2 * step, step};
        const int32_t tip = right == 0 ? box.x - step / 2 : box.x + box.width - step / 2;
        canvas_fill(canvas, root, colour);
        canvas_fill(canvas, (Box){tip, box.y - 3 * step, step, 5 * step / 2}, colour);
    }
}

static void draw_team_shape(Canvas *canvas, Box box, Colour colour, const Brush *brush) {
    if (brush->hostile) {
        canvas_fill(canvas, box, colour);
    } else {
        const int32_t corner = box.width > 3 * DOTS / 2 ? 3 * PIXEL : 2 * PIXEL;
        canvas_fill(canvas, (Box){box.x + 2 * corner, box.y, box.width - 4 * corner, box.height},
                    colour);
        canvas_fill(canvas, (Box){box.x, box.y + 2 * corner, box.width, box.height - 4 * corner},
                    colour);
        canvas_fill(canvas, box_inset(box, corner), colour);
    }
}

// The plate drains as health falls, so health can be read even while the bar is hidden.
void figure_draw_plate(Canvas *canvas, Box box, int32_t health_share, const Brush *brush) {
    const Box plate = box_inset(box, box.width == DOTS ? -PIXEL : -2 * PIXEL);

    draw_team_shape(canvas, box_inset(plate, -PIXEL), SHADE, brush);
    draw_team_shape(canvas, plate, brush_washed(brush, brush->team.body), brush);
    if (brush->negative) {
        draw_team_shape(canvas, box_inset(plate, PIXEL),
                        brush_washed(brush, colour_mix(brush->team.light, COLOUR_WHITE, 35)),
                        brush);
    }
    const Box lost = {plate.x, plate.y, plate.width, share_of(plate.height, FULL - health_share)};
    const Box clip = canvas_clip(canvas, lost);
    draw_team_shape(canvas, plate, brush_washed(brush, brush->team.dark), brush);
    canvas_unclip(canvas, clip);
    figure_draw_horns(canvas, plate, brush);
}

void figure_draw_base(Canvas *canvas, Box box, const Brush *brush) {
    draw_team_shape(canvas, box, brush_washed(brush, brush->team.body), brush);
    draw_team_shape(canvas, box_inset(box, 2 * PIXEL), brush_washed(brush, brush->team.dark),
                    brush);
    figure_draw_horns(canvas, box, brush);
}

void figure_draw_wings(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush) {
    static const Glyphs plain = {2, {'^', '~'}};
    const uint32_t wing = glyphs_frame(art->wings.count > 0 ? &art->wings : &plain, brush->now);
    const int32_t size = max_i32(box.width / 2, GLYPH_MEDIUM);
    const Box left = {box.x - size + 2 * PIXEL, box.y + box.height / 6, size, size};
    const Colour colour = brush_washed(brush, brush->team.light);
    canvas_glyph_turned(canvas, left, wing, colour, TURN_MIRROR);
    canvas_glyph(canvas, box_moved(left, box.width + size - 4 * PIXEL, 0), wing, colour);
}

// The font leaves its last row and column empty.
static Box centred(Box box) {
    const int32_t nudge = box.width / 16 / PIXEL * PIXEL;
    return box_moved(box, nudge, nudge);
}

void figure_draw_outline(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush) {
    const uint32_t glyph = glyphs_frame(&art->glyph, brush->now);
    canvas_outline(canvas, box_moved(centred(box), -PIXEL, -PIXEL), glyph, SHADE);
    canvas_outline(canvas, box_moved(centred(box), PIXEL, 2 * PIXEL), glyph, SHADE);
    canvas_outline(canvas, centred(box), glyph,
                   brush_washed(brush, brush->negative ? brush->team.light : brush->team.body));
}

void figure_draw(Canvas *canvas, const UnitArt *art, const UnitKind *kind, Box box,
                 const Brush *brush) {
    if (kind->body != BODY_BUILDING || art->picture.count == 0) {
        const Colour ink =
            brush->negative ? brush->team.dark
                            : colour_legible(ink_colour(art->ink, brush->team), brush->team.body);
        const Box place = kind->body == BODY_BUILDING ? box_inset(box, box.width / 6) : box;
        canvas_glyph(canvas, centred(place), glyphs_frame(&art->glyph, brush->now),
                     brush_washed(brush, ink));
    }
    picture_draw(canvas, &art->picture, figure_size(art, kind), box, brush);
}

void figure_draw_hatch(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush) {
    const Box lid = box_inset(box, box.width / 10);
    const Colour wood = COLOUR_RGB(0x4A3820);
    draw_team_shape(canvas, lid, colour_mix(brush->team.body, brush->team.dark, 35), brush);
    draw_team_shape(canvas, box_inset(lid, 2 * PIXEL), wood, brush);
    canvas_glyph(canvas, box_inset(lid, 4 * PIXEL), 0x2261, colour_scale(wood, 60));
    canvas_glyph(canvas, centred(box_inset(box, box.width / 4)), glyphs_pick(&art->glyph, 0),
                 colour_mix(wood, brush->team.light, 75));
    figure_draw_horns(canvas, lid, brush);
}

// Three points on a band, which rests on the top of the box.
void figure_draw_crown(Canvas *canvas, Box box, const Brush *brush) {
    const int32_t unit = clamp_i32(box.width / 8, 2 * PIXEL, 4 * PIXEL);
    const Box band = {box_centre(box).x - 5 * unit / 2, box.y - unit, 5 * unit, unit};
    for (int32_t edge = PIXEL; edge >= 0; edge -= PIXEL) {
        const Colour colour = edge > 0 ? SHADE : brush_washed(brush, THEME_GOLD);
        canvas_fill(canvas, box_inset(band, -edge), colour);
        for (int32_t i = 0; i < 3; i++) {
            const int32_t height = (i == 1 ? 6 : 4) * unit / 3;
            canvas_fill(
                canvas,
                box_inset((Box){band.x + 2 * i * unit, band.y - height, unit, height}, -edge),
                colour);
        }
    }
}

// No plate but its dotted edge, and a faint glyph in bands that slide against each other.
void figure_draw_cloaked(Canvas *canvas, const UnitArt *art, Box box, const Brush *brush) {
    const int32_t bands = 4;
    const int32_t round = brush->hostile ? 0 : 7 * PIXEL;
    const int32_t half = box.width / 2 + PIXEL - round;
    const Colour ink = colour_mix(ink_colour(art->ink, brush->team), brush->team.light, 60);
    draw_zone(canvas, (Zone){box_centre(box), {half, half}, round}, 2 * PIXEL, 4 * PIXEL,
              colour_mix(brush->team.body, brush->team.light, 30));
    figure_draw_horns(canvas, box, brush);
    for (int32_t i = 0; i < bands; i++) {
        const int32_t swell = wave(cycle(brush->now, 1200) + i * FULL / bands);
        const Box clip = canvas_clip(canvas, (Box){box.x - DOTS, box.y + i * box.height / bands,
                                                   box.width + 2 * DOTS, box.height / bands});
        canvas_glyph(canvas, box_moved(centred(box), share_of(3 * PIXEL / 2, swell), 0),
                     glyphs_frame(&art->glyph, brush->now),
                     colour_fade(brush_washed(brush, ink), 62 + (brush->steady ? 0 : swell / 50)));
        canvas_unclip(canvas, clip);
    }
}

void figure_draw_weapon(Canvas *canvas, const UnitArt *art, Box box, bool left, Point swing,
                        const Brush *brush) {
    const int32_t reach = box.width + 2 * PIXEL;
    Brush hand = *brush;
    hand.mirrored = left;
    picture_draw(canvas, &art->weapon, ART_PIXELS,
                 box_moved(box, (left ? -reach : reach) + swing.x, swing.y), &hand);
}

UnitArt figure_art(const Art *art, const UnitKind *kind) {
    const UnitArt *own = art_find_unit(art, kind->id);
    return own != NULL ? *own : art_plain_unit(kind->id);
}
