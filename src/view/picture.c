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

UnitArt figure_art(const Art *art, const UnitKind *kind) {
    const UnitArt *own = art_find_unit(art, unit_look(kind));
    return own != NULL ? *own : art_plain_unit(unit_look(kind));
}
