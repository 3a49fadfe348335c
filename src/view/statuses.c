// Each status has a shape of its own as well as a colour, and a place of its own on the unit.
#include "stage.h"

#define ICE_EDGE COLOUR_RGB(0xDDF9FF)
#define SLOW_COLOUR COLOUR_RGB(0x6FE6FF)
#define HASTE_COLOUR COLOUR_RGB(0xFF7DE9)
#define STUN_COLOUR COLOUR_RGB(0xFFF04D)
#define SHIELD_COLOUR COLOUR_RGB(0xF4F7FF)

static Box outer_box(const Sprite *sprite) {
    return box_inset(sprite->body, -2 * PIXEL);
}

// Lines that stream out behind a moving unit.
static void draw_wake(const Stage *stage, const Sprite *sprite, int32_t length, Colour colour) {
    const Point back = {-sprite->facing.x, -sprite->facing.y};
    const int32_t half = sprite->body.width / 2;
    for (int32_t lane = -1; lane <= 1; lane++) {
        const int32_t aside = lane * half * 3 / 4;
        const int32_t reach =
            half + length / 2 +
            share_of(length / 2, cycle(stage->now + (Millis)(lane + 1) * 90, 240));
        const Point from = point_moved(box_centre(sprite->body),
                                       (Point){share_of(aside, back.y), -share_of(aside, back.x)});
        const Point to =
            point_moved(from, (Point){share_of(reach, back.x), share_of(reach, back.y)});
        draw_line(stage->canvas, from, to, 2 * PIXEL, 2 * PIXEL,
                  colour_fade(colour, lane == 0 ? 90 : 55));
    }
}

void statuses_draw_under(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    if (unit_is_charging(unit, sprite->kind)) {
        draw_wake(stage, sprite, 3 * DOTS / 2, THEME_GOLD);
    } else if (unit->activity == ACTIVITY_WALKING &&
               status_strength(unit->hastes, stage->state->tick) > 0) {
        draw_wake(stage, sprite, 2 * DOTS / 3, HASTE_COLOUR);
    }
}

static void draw_badge(const Stage *stage, Point at, uint32_t glyph, Colour colour) {
    const Box box = box_around(at, GLYPH_SMALL, GLYPH_SMALL);
    draw_rounded(stage->canvas, box_inset(box, -2 * PIXEL), PIXEL, colour);
    canvas_glyph(stage->canvas, box, glyph, THEME_BACKGROUND);
}

// A line runs round the unit, and closes when it can act.
static void draw_deploying(const Stage *stage, const Sprite *sprite, Box box) {
    const int32_t done =
        (sprite->unit->age * FULL + stage->scene->between) / max_i32(sprite->kind->deploy_time, 1);
    const int32_t line = 2 * PIXEL;
    int32_t run[4];
    for (int32_t i = 0; i < 4; i++) {
        run[i] = share_of(box.width, clamp_i32(done * 4 - i * FULL, 0, FULL));
    }
    const Point far = {box.x + box.width, box.y + box.height};
    canvas_fill(stage->canvas, (Box){box.x, box.y, run[0], line}, COLOUR_WHITE);
    canvas_fill(stage->canvas, (Box){far.x - line, box.y, line, run[1]}, COLOUR_WHITE);
    canvas_fill(stage->canvas, (Box){far.x - run[2], far.y - line, run[2], line}, COLOUR_WHITE);
    canvas_fill(stage->canvas, (Box){box.x, far.y - run[3], line, run[3]}, COLOUR_WHITE);
}

static void draw_frozen(const Stage *stage, Box box) {
    canvas_frame(stage->canvas, box_inset(box, -PIXEL), 3 * PIXEL, colour_fade(ICE_EDGE, 85));
    for (int32_t x = PIXEL; x < box.width - 2 * PIXEL; x += 6 * PIXEL) {
        const int32_t length = (x / PIXEL % 4 == 1 ? 6 : 3) * PIXEL;
        canvas_fill(stage->canvas, (Box){box.x + x, box.y + box.height, 3 * PIXEL, length},
                    ICE_EDGE);
    }
}

static void draw_stars(const Stage *stage, Box box) {
    for (int32_t i = 0; i < 3; i++) {
        const Point round = point_at_angle(cycle(stage->now, 600) + i * FULL / 3, box.width / 2);
        const Box star = box_around((Point){box_centre(box).x + round.x, box.y + round.y / 4},
                                    GLYPH_SMALL, GLYPH_SMALL);
        canvas_outline(stage->canvas, star, '*', THEME_BACKGROUND);
        canvas_glyph(stage->canvas, star, '*', STUN_COLOUR);
    }
}

// A heater shield at its left, lit on one half: rows that narrow to a point.
static void draw_shield(const Stage *stage, Box box) {
    const Point top = {box.x - PIXEL, box_centre(box).y - 7 * PIXEL};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t row = 0; row < 3; row++) {
            const int32_t half = (5 - 2 * row) * PIXEL;
            const Box part = {top.x - half, top.y, 2 * half, (8 + 3 * row) * PIXEL};
            if (pass == 0) {
                canvas_fill(stage->canvas, box_inset(part, -PIXEL), THEME_BACKGROUND);
            } else {
                canvas_fill(stage->canvas, part, SHIELD_COLOUR);
                canvas_fill(stage->canvas, box_edge(part, (Point){1, 0}, half), THEME_MUTED);
            }
        }
    }
}

static void draw_asleep(const Stage *stage, Box box) {
    const int32_t risen = cycle(stage->now / 200 * 200, 2400);
    const Point at = {box.x + box.width + DOTS / 3 + share_of(DOTS / 3, risen),
                      box.y + box.height / 2 - share_of(DOTS, risen)};
    canvas_glyph(stage->canvas, box_around(at, GLYPH_MEDIUM, GLYPH_MEDIUM), 'z',
                 colour_fade(THEME_MUTED, (FULL - risen) / 10));
}

void statuses_draw_over(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    const Ticks tick = stage->state->tick;
    const Box box = outer_box(sprite);
    if (unit->activity == ACTIVITY_DEPLOYING) {
        draw_deploying(stage, sprite, box_inset(box, -PIXEL));
    } else if (unit->activity == ACTIVITY_ASLEEP) {
        draw_asleep(stage, sprite->body);
    }
    if (unit_is_charging(unit, sprite->kind)) {
        draw_brackets(stage->canvas, box_inset(box, -2 * PIXEL), 8 * PIXEL, 3 * PIXEL, THEME_GOLD);
    }
    if (tick < unit->frozen_until) {
        draw_frozen(stage, box);
    }
    if (tick < unit->stunned_until) {
        canvas_frame(stage->canvas, box, PIXEL, STUN_COLOUR);
    }
}

static void draw_badges(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    const Ticks tick = stage->state->tick;
    const Box box = outer_box(sprite);
    if (status_strength(unit->shields, tick) > 0) {
        draw_shield(stage, box);
    }
    if (tick < unit->stunned_until) {
        draw_stars(stage, box);
    }
    if (status_strength(unit->slows, tick) > 0) {
        draw_badge(stage, (Point){box.x, box.y + box.height}, 0x25BC, SLOW_COLOUR);
    }
    if (status_strength(unit->hastes, tick) > 0) {
        draw_badge(stage, (Point){box.x + box.width, box.y + box.height}, 0x00BB, HASTE_COLOUR);
    }
}

void statuses_draw_badges(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        if (stage->sprites[i].unit->activity != ACTIVITY_BURROWING) {
            draw_badges(stage, &stage->sprites[i]);
        }
    }
}
