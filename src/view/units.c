// Buildings, troops and flyers, and their shadows.
#include "stage.h"

enum {
    FLASH_MS = 130,
    SWING_MS = 200,
};

Token units_token(const Stage *stage, Side side, int32_t kind) {
    return (Token){.art = &stage->view->units[kind],
                   .kind = &stage->rules->units[kind],
                   .brush = stage_brush(stage, side),
                   .tight = stage->scene->options.snap_to_cells};
}

static Token token_of(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    Token token = units_token(stage, sprite->side, unit->kind);
    Brush *brush = &token.brush;
    const int32_t flash = FULL - stage_age(stage, sprite->track.hit_at, FLASH_MS);
    const int32_t brightest = sprite->kind->size > 1 ? 22 : 36;
    token.lost = FULL - scale_i32(unit->health, FULL, sprite_full_health(sprite));
    brush->now += (Millis)unit->id * 53;
    brush->aim =
        (Point){share_of(4, sprite->facing.x) * PIXEL, share_of(4, sprite->facing.y) * PIXEL};
    statuses_show_all(stage, sprite, &token);
    if (flash > 0) {
        brush->wash = colour_fade(COLOUR_WHITE, share_of(brush->steady ? 10 : brightest, flash));
    } else if (unit->activity == ACTIVITY_DASHING) {
        brush->wash = colour_fade(COLOUR_WHITE, 30);
    }
    return token;
}

void units_draw_shadows(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        const Box under = box_around(sprite_place(sprite), sprite->body.width, sprite->body.height);
        if (sprite->kind->body == BODY_AIR) {
            const Token token = token_of(stage, sprite);
            token_draw_shadow(stage->canvas, &token, under);
        } else if (sprite->unit->activity == ACTIVITY_LEAPING) {
            canvas_fill(stage->canvas, under, colour_fade(COLOUR_BLACK, 65));
        }
    }
}

static void draw_mound(const Stage *stage, const Sprite *sprite) {
    const Point back = point_towards(stage_point(stage, sprite->track.current),
                                     stage_point(stage, sprite->track.previous), DOTS / 2);
    for (int32_t i = 3; i > 0; i--) {
        const Point at = {sprite->ground.x + back.x * i, sprite->ground.y + back.y * i};
        draw_glyph_at(stage->canvas, at, GLYPH_MEDIUM, 0x2591, colour_fade(EARTH, 100 - 22 * i));
    }
    const Box box = box_around(sprite->ground, DOTS, DOTS);
    canvas_outline(stage->canvas, box, 0x25B2, stage_team(stage, sprite->side).body);
    canvas_glyph(stage->canvas, box, 0x25B2, colour_scale(EARTH, 140));
}

// A mod's weapon shows for the moment of a blow, on the side of the target.
static void draw_weapon(const Stage *stage, const Sprite *sprite) {
    const int32_t after = FULL - stage_age(stage, sprite->track.struck_at, SWING_MS);
    if (after == 0 || sprite->kind->body == BODY_BUILDING) {
        return;
    }
    const int32_t out = sprite->body.width / 2 + DOTS / 4 + share_of(DOTS / 3, after);
    const Point at =
        point_moved(box_centre(sprite->body),
                    (Point){share_of(out, sprite->facing.x), share_of(out, sprite->facing.y)});
    Brush brush = stage_brush(stage, sprite->side);
    brush.mirrored = sprite->facing.x < 0;
    picture_draw(stage->canvas, &sprite->art->weapon, ART_PIXELS, box_around(at, DOTS, DOTS),
                 &brush);
}

// What sticks out from a unit goes under every troop.
static void draw_trimmings(const Stage *stage, const Sprite *sprite) {
    if (sprite->unit->activity == ACTIVITY_BURROWING) {
        draw_mound(stage, sprite);
    } else if (stage_has_room(stage, BENEATH_UNITS)) {
        statuses_draw_under(stage, sprite);
        draw_weapon(stage, sprite);
    }
}

// It is cut off at its foot, where a building leaves a hatch and a troop a heap of earth.
static void draw_sunk(const Stage *stage, const Sprite *sprite, const Token *token) {
    const Box body = sprite->body;
    if (sprite->kind->body == BODY_BUILDING) {
        token_draw_hatch(stage->canvas, token, body);
    }
    const Box clip = canvas_clip(stage->canvas, box_moved(box_inset(body, -DOTS), 0, -DOTS));
    token_draw(stage->canvas, token,
               box_moved(body, 0, share_of(body.height + DOTS / 3, sprite->sunk)));
    canvas_unclip(stage->canvas, clip);
    for (int32_t x = 0; sprite->sunk < FULL && x < body.width; x += DOTS) {
        canvas_glyph(stage->canvas, (Box){body.x + x, body.y + body.height - DOTS / 3, DOTS, DOTS},
                     '~', EARTH);
    }
}

static void draw_unit(const Stage *stage, const Sprite *sprite) {
    const Token token = token_of(stage, sprite);
    if (sprite->sunk > 0) {
        draw_sunk(stage, sprite, &token);
        return;
    }
    token_draw(stage->canvas, &token, sprite->body);
    if (sprite->kind->body == BODY_BUILDING) {
        const Colour light = light_at(stage, sprite->ground);
        if (colour_luma(light) > 0) {
            canvas_glow(stage->canvas, box_inset(sprite->body, RIM), colour_fade(light, 50));
        }
    }
    if (sprite->unit->activity == ACTIVITY_DEPLOYING) {
        const int32_t age = sprite->unit->age * FULL + stage->between;
        token_draw_progress(stage->canvas, &token, sprite->body,
                            age / max_i32(sprite->kind->deploy_time, 1));
    }
}

// A leap passes over the other troops.
static Body layer_of(const Sprite *sprite) {
    return sprite->unit->activity == ACTIVITY_LEAPING ? BODY_AIR : sprite->kind->body;
}

void units_draw(const Stage *stage, Body body) {
    for (int32_t i = 0; i < stage->sprite_count && body == BODY_GROUND; i++) {
        draw_trimmings(stage, &stage->sprites[i]);
    }
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        if (layer_of(sprite) == body && sprite->unit->activity != ACTIVITY_BURROWING) {
            draw_unit(stage, sprite);
        }
    }
}
