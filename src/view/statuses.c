// Each status has a shape of its own as well as a colour, and a place of its own on the unit.
#include <stdio.h>

#include "stage.h"

#define ICE_EDGE COLOUR_RGB(0xDDF9FF)
#define SLOW_COLOUR COLOUR_RGB(0x6FE6FF)
#define HASTE_COLOUR COLOUR_RGB(0xFF7DE9)
#define STUN_COLOUR COLOUR_RGB(0xFFF04D)
#define FRENZY_COLOUR COLOUR_RGB(0xC6FF4D)
#define SHIELD_COLOUR COLOUR_RGB(0xF4F7FF)

static Box outer_box(Box body) {
    return box_inset(body, -2 * PIXEL);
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
               unit_status_strength(unit, STATUS_HASTED, stage->state->tick) > 0) {
        draw_wake(stage, sprite, 2 * DOTS / 3, HASTE_COLOUR);
    }
}

static void draw_badge(Canvas *canvas, Point at, uint32_t glyph, Colour colour) {
    const Box box = box_around(at, GLYPH_SMALL, GLYPH_SMALL);
    draw_rounded(canvas, box_inset(box, -2 * PIXEL), PIXEL, colour);
    canvas_glyph(canvas, box, glyph, THEME_BACKGROUND);
}

// A line runs round the unit, and closes when it can act.
void statuses_draw_progress(Canvas *canvas, Box body, int32_t done) {
    const Box box = box_inset(outer_box(body), -PIXEL);
    const int32_t line = 2 * PIXEL;
    int32_t run[4];
    for (int32_t i = 0; i < 4; i++) {
        run[i] = share_of(box.width, clamp_i32(done * 4 - i * FULL, 0, FULL));
    }
    const Point far = {box.x + box.width, box.y + box.height};
    canvas_fill(canvas, (Box){box.x, box.y, run[0], line}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){far.x - line, box.y, line, run[1]}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){far.x - run[2], far.y - line, run[2], line}, COLOUR_WHITE);
    canvas_fill(canvas, (Box){box.x, far.y - run[3], line, run[3]}, COLOUR_WHITE);
}

static void draw_frozen(Canvas *canvas, Box box) {
    canvas_frame(canvas, box_inset(box, -PIXEL), 3 * PIXEL, colour_fade(ICE_EDGE, 85));
    for (int32_t x = PIXEL; x < box.width - 2 * PIXEL; x += 6 * PIXEL) {
        const int32_t length = (x / PIXEL % 4 == 1 ? 6 : 3) * PIXEL;
        canvas_fill(canvas, (Box){box.x + x, box.y + box.height, 3 * PIXEL, length}, ICE_EDGE);
    }
}

static void draw_stars(Canvas *canvas, Box box, Millis now) {
    for (int32_t i = 0; i < 3; i++) {
        const Point round = point_at_angle(cycle(now, 600) + i * FULL / 3, box.width / 2);
        const Box star = box_around((Point){box_centre(box).x + round.x, box.y + round.y / 4},
                                    GLYPH_SMALL, GLYPH_SMALL);
        canvas_outline(canvas, star, '*', THEME_BACKGROUND);
        canvas_glyph(canvas, star, '*', STUN_COLOUR);
    }
}

// A heater shield at its left, lit on one half: rows that narrow to a point.
static void draw_shield(Canvas *canvas, Box box) {
    const Point top = {box.x - PIXEL, box_centre(box).y - 7 * PIXEL};
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t row = 0; row < 3; row++) {
            const int32_t half = (5 - 2 * row) * PIXEL;
            const Box part = {top.x - half, top.y, 2 * half, (8 + 3 * row) * PIXEL};
            if (pass == 0) {
                canvas_fill(canvas, box_inset(part, -PIXEL), THEME_BACKGROUND);
            } else {
                canvas_fill(canvas, part, SHIELD_COLOUR);
                canvas_fill(canvas, box_edge(part, (Point){1, 0}, half), THEME_MUTED);
            }
        }
    }
}

static void draw_asleep(Canvas *canvas, Box box, Millis now) {
    const int32_t risen = cycle(now / 200 * 200, 2400);
    const Point at = {box.x + box.width + DOTS / 3 + share_of(DOTS / 3, risen),
                      box.y + box.height / 2 - share_of(DOTS, risen)};
    canvas_glyph(canvas, box_around(at, GLYPH_MEDIUM, GLYPH_MEDIUM), 'z',
                 colour_fade(THEME_MUTED, (FULL - risen) / 10));
}

void statuses_draw_frame(Canvas *canvas, Box body, Sign sign, Millis now) {
    const Box box = outer_box(body);
    if (sign == SIGN_ASLEEP) {
        draw_asleep(canvas, body, now);
    } else if (sign == SIGN_CHARGING) {
        draw_brackets(canvas, box_inset(box, -2 * PIXEL), 8 * PIXEL, 3 * PIXEL, THEME_GOLD);
    } else if (sign == SIGN_FROZEN) {
        draw_frozen(canvas, box);
    } else if (sign == SIGN_STUNNED) {
        canvas_frame(canvas, box, PIXEL, STUN_COLOUR);
    } else if (sign == SIGN_CHAMPION) {
        figure_draw_crown(canvas, box_inset(body, -PIXEL), &(Brush){0});
    }
}

void statuses_draw_badge(Canvas *canvas, Box body, Sign sign, Millis now) {
    const Box box = outer_box(body);
    if (sign == SIGN_SHIELDED) {
        draw_shield(canvas, box);
    } else if (sign == SIGN_STUNNED) {
        draw_stars(canvas, box, now);
    } else if (sign == SIGN_SLOWED) {
        draw_badge(canvas, (Point){box.x, box.y + box.height}, 0x25BC, SLOW_COLOUR);
    } else if (sign == SIGN_HASTED) {
        draw_badge(canvas, (Point){box.x + box.width, box.y + box.height}, 0x00BB, HASTE_COLOUR);
    } else if (sign == SIGN_TAUNTED) {
        draw_badge(canvas, (Point){box.x + box.width, box.y}, '!', TAUNT_COLOUR);
    } else if (sign == SIGN_FRENZIED) {
        draw_badge(canvas, (Point){box.x + box.width + 2 * PIXEL, box_centre(box).y}, 0x25B2,
                   FRENZY_COLOUR);
    }
}

static bool has_status(const Sprite *sprite, Sign sign, Ticks tick) {
    const Unit *unit = sprite->unit;
    switch (sign) {
    case SIGN_STUNNED:
        return unit_has_status(unit, STATUS_STUNNED, tick);
    case SIGN_FROZEN:
        return unit_has_status(unit, STATUS_FROZEN, tick);
    case SIGN_SLOWED:
        return unit_status_strength(unit, STATUS_SLOWED, tick) > 0;
    case SIGN_HASTED:
        return unit_status_strength(unit, STATUS_HASTED, tick) > 0;
    case SIGN_SHIELDED:
        return unit_status_strength(unit, STATUS_SHIELDED, tick) > 0;
    case SIGN_CHARGING:
        return unit_is_charging(unit, sprite->kind);
    case SIGN_ASLEEP:
        return unit->activity == ACTIVITY_ASLEEP;
    case SIGN_TAUNTED:
        return unit_has_status(unit, STATUS_TAUNTED, tick);
    case SIGN_FRENZIED:
        return unit_has_status(unit, STATUS_FRENZIED, tick);
    case SIGN_CHAMPION:
        return sprite->champion;
    case SIGN_FRIEND: // these are in how its body is drawn
    case SIGN_ENEMY:
    case SIGN_FLYING:
    case SIGN_HURT:
    case SIGN_DEPLOYING:
    case SIGN_COPY:
    case SIGN_CLOAKED:
    case SIGN_UNDERGROUND:
        break;
    }
    return false;
}

void statuses_draw_over(const Stage *stage, const Sprite *sprite) {
    if (sprite->unit->activity == ACTIVITY_DEPLOYING && sprite->sunk == 0) {
        const int32_t age = sprite->unit->age * FULL + stage->scene->between;
        statuses_draw_progress(stage->canvas, sprite->body,
                               age / max_i32(sprite->kind->deploy_time, 1));
    }
    for (Sign sign = SIGN_STUNNED; sign <= SIGN_CHAMPION; sign++) {
        if (has_status(sprite, sign, stage->state->tick)) {
            statuses_draw_frame(stage->canvas, sprite->body, sign, stage->now);
        }
    }
}

// At its upper left, and lit up once it can hold no more.
static void draw_souls(Canvas *canvas, const Sprite *sprite) {
    const bool full = sprite->unit->souls == sprite->kind->gather_limit;
    char figure[12];
    const int32_t width =
        snprintf(figure, sizeof figure, "%d", (int)sprite->unit->souls) * GLYPH_SMALL + 4 * PIXEL;
    const Box box = {sprite->body.x - width + 2 * PIXEL, sprite->body.y - GLYPH_MEDIUM + 4 * PIXEL,
                     width, GLYPH_MEDIUM};
    draw_rounded(canvas, box_inset(box, -PIXEL), 2 * PIXEL, SOUL_COLOUR);
    draw_rounded(canvas, box, PIXEL, full ? SOUL_COLOUR : THEME_BACKGROUND);
    canvas_text_at(canvas, (Point){box_centre(box).x, box.y}, ALIGN_CENTRE, GLYPH_MEDIUM,
                   full ? THEME_BACKGROUND : SOUL_COLOUR, figure);
}

void statuses_draw_badges(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        if (sprite->unit->souls > 0) {
            draw_souls(stage->canvas, sprite);
        }
        for (Sign sign = SIGN_STUNNED; sign <= SIGN_FRENZIED; sign++) {
            if (sprite->unit->activity != ACTIVITY_BURROWING &&
                has_status(sprite, sign, stage->state->tick)) {
                statuses_draw_badge(stage->canvas, sprite->body, sign, stage->now);
            }
        }
    }
}
