// A status is a tint of the glyph or an edge round the plate. What else it shows lies beneath the
// troops, so that nothing is stuck on top of one.
#include <stdio.h>

#include "stage.h"

enum {
    TURN_MS = 400, // for each of several tints
};

static const Colour tints[SIGN_COUNT] = {
    [SIGN_STUNNED] = COLOUR_RGB(0xFFF028),  [SIGN_FROZEN] = COLOUR_RGB(0xD2F8FF),
    [SIGN_SLOWED] = COLOUR_RGB(0x4DF3FF),   [SIGN_HASTED] = COLOUR_RGB(0xFFA3F5),
    [SIGN_CHARGING] = COLOUR_RGB(0xFFD27A), [SIGN_TAUNTED] = TAUNT_COLOUR,
    [SIGN_FRENZIED] = COLOUR_RGB(0x9DFF4D),
};

void statuses_show(Token *token, Sign sign) {
    token->tint = tints[sign] != COLOUR_NONE ? tints[sign] : token->tint;
    if (sign == SIGN_FROZEN) {
        token->brush.now = 0;
        token->brush.wash = colour_fade(COLOUR_RGB(0xBDF0FF), 25);
        token->edge = COLOUR_RGB(0x7FE3FF);
    } else if (sign == SIGN_SHIELDED) {
        token->edge = COLOUR_RGB(0xC9D1E0);
    } else if (sign == SIGN_CHAMPION && token->edge == COLOUR_NONE) {
        token->edge = THEME_GOLD;
    } else if (sign == SIGN_DEPLOYING || sign == SIGN_ASLEEP) {
        token->brush.wash = colour_fade(THEME_BACKGROUND, 12);
    }
    token->pale = token->pale || sign == SIGN_COPY;
    token->cloaked = token->cloaked || sign == SIGN_CLOAKED;
}

static bool has_sign(const Sprite *sprite, Sign sign, Ticks tick) {
    const Unit *unit = sprite->unit;
    switch (sign) {
    case SIGN_DEPLOYING:
        return unit->activity == ACTIVITY_DEPLOYING;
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
    case SIGN_COPY:
        return unit->copy_health > 0;
    case SIGN_CLOAKED:
        return unit->cover == COVER_CLOAKED;
    case SIGN_FRIEND: // these are in how its body is drawn
    case SIGN_ENEMY:
    case SIGN_FLYING:
    case SIGN_HURT:
    case SIGN_UNDERGROUND:
    case SIGN_DOOMED:
    case SIGN_SHARED:
        break;
    }
    return false;
}

void statuses_show_all(const Stage *stage, const Sprite *sprite, Token *token) {
    Colour own[SIGN_COUNT];
    int32_t count = 0;
    for (Sign sign = SIGN_FRIEND; (int32_t)sign < SIGN_COUNT; sign++) {
        if (has_sign(sprite, sign, stage->state->tick)) {
            statuses_show(token, sign);
            own[count] = tints[sign];
            count += tints[sign] != COLOUR_NONE;
        }
    }
    if (count > 1) {
        token->tint = own[token->brush.steady ? 0 : stage->now / TURN_MS % count];
    }
}

void statuses_draw_wake(Canvas *canvas, Box body, Point facing, Sign sign, Millis now) {
    const int32_t half = body.width / 2;
    const int32_t length = sign == SIGN_CHARGING ? 3 * DOTS / 2 : 2 * DOTS / 3;
    for (int32_t lane = -1; lane <= 1; lane++) {
        const int32_t aside = lane * half * 3 / 4;
        const int32_t reach =
            half + length / 2 + share_of(length / 2, cycle(now + (Millis)(lane + 1) * 90, 240));
        const Point from = point_moved(
            box_centre(body), (Point){-share_of(aside, facing.y), share_of(aside, facing.x)});
        const Point to =
            point_moved(from, (Point){-share_of(reach, facing.x), -share_of(reach, facing.y)});
        draw_line(canvas, from, to, 2 * PIXEL, 2 * PIXEL,
                  colour_fade(tints[sign], lane == 0 ? 90 : 55));
    }
}

void statuses_draw_sleep(Canvas *canvas, Box body, Millis now) {
    const int32_t risen = cycle(now / 200 * 200, 2400);
    const Point at = {body.x + body.width + DOTS / 3 + share_of(DOTS / 3, risen),
                      body.y + body.height / 2 - share_of(DOTS, risen)};
    draw_glyph_at(canvas, at, GLYPH_MEDIUM, 'z', colour_fade(THEME_MUTED, (FULL - risen) / 10));
}

// At its left, and lit up once it can hold no more.
static void draw_souls(Canvas *canvas, const Sprite *sprite) {
    const bool full = sprite->unit->souls == sprite->kind->gather_limit;
    char figure[12];
    const int32_t width =
        snprintf(figure, sizeof figure, "%d", (int)sprite->unit->souls) * TEXT_DOTS;
    const Box box = {sprite->body.x - 2 * RIM - width, sprite->body.y, width, DOTS};
    canvas_fill(canvas, box, full ? SOUL_COLOUR : SHADE);
    canvas_label(canvas, box, ALIGN_CENTRE, full ? SHADE : SOUL_COLOUR, figure);
}

void statuses_draw_under(const Stage *stage, const Sprite *sprite) {
    const Ticks tick = stage->state->tick;
    if (has_sign(sprite, SIGN_CHARGING, tick)) {
        statuses_draw_wake(stage->canvas, sprite->body, sprite->facing, SIGN_CHARGING, stage->now);
    } else if (sprite->unit->activity == ACTIVITY_WALKING && has_sign(sprite, SIGN_HASTED, tick)) {
        statuses_draw_wake(stage->canvas, sprite->body, sprite->facing, SIGN_HASTED, stage->now);
    } else if (has_sign(sprite, SIGN_ASLEEP, tick)) {
        statuses_draw_sleep(stage->canvas, sprite->body, stage->now);
    }
    if (sprite->unit->souls > 0) {
        draw_souls(stage->canvas, sprite);
    }
}
