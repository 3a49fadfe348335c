// Buildings, troops and flyers, and their shadows.
#include "stage.h"

enum {
    FLASH_MS = 130,
    SWING_MS = 200,
};

static Brush unit_brush(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    Brush brush = stage_brush(stage, sprite->side);
    const int32_t flash = FULL - stage_age(stage, sprite->track.hit_at, FLASH_MS);
    const int32_t brightest = sprite->kind->size > 1 ? 22 : 45;
    brush.now += (Millis)unit->id * 53;
    brush.negative = unit->copy_health > 0;
    brush.aim =
        (Point){share_of(4, sprite->facing.x) * PIXEL, share_of(4, sprite->facing.y) * PIXEL};
    if (unit_has_status(unit, STATUS_FROZEN, stage->state->tick)) {
        brush.now = 0;
        brush.wash = FROZEN_WASH;
    } else if (flash > 0) {
        brush.wash = colour_fade(COLOUR_WHITE, share_of(brush.steady ? 12 : brightest, flash));
    } else if (unit->activity == ACTIVITY_DASHING) {
        brush.wash = colour_fade(COLOUR_WHITE, 35);
    } else if (unit->activity == ACTIVITY_DEPLOYING) {
        brush.wash = colour_fade(THEME_BACKGROUND, 30);
    } else if (unit->activity == ACTIVITY_ASLEEP) {
        brush.wash = colour_fade(THEME_BACKGROUND, 14);
    }
    return brush;
}

void units_draw_flyer_shadow(Canvas *canvas, Box flyer) {
    draw_rounded(canvas, box_moved(flyer, 0, DOTS), flyer.width / 4, colour_fade(COLOUR_BLACK, 55));
}

void units_draw_shadows(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        const Box under = box_around(sprite_place(sprite), sprite->body.width, sprite->body.height);
        if (sprite->kind->body == BODY_AIR) {
            units_draw_flyer_shadow(stage->canvas, under);
        } else if (sprite->unit->activity == ACTIVITY_LEAPING) {
            draw_rounded(stage->canvas, under, under.width / 4, colour_fade(COLOUR_BLACK, 65));
        } else if (sprite->unit->activity != ACTIVITY_BURROWING &&
                   sprite->unit->cover == COVER_NONE && sprite->sunk == 0) {
            const int32_t cast = sprite->kind->body == BODY_BUILDING ? 4 * PIXEL : 3 * PIXEL;
            canvas_fill(stage->canvas, box_moved(under, cast, cast), colour_fade(COLOUR_BLACK, 40));
        }
    }
}

static void draw_building(const Stage *stage, const Sprite *sprite) {
    const Brush brush = unit_brush(stage, sprite);
    const Colour light = light_at(stage, sprite->ground);
    figure_draw_base(stage->canvas, sprite->body, &brush);
    figure_draw(stage->canvas, sprite->art, sprite->kind, sprite->body, &brush);
    // Cracks spread as a tower's health falls.
    const int32_t cracks = sprite->kind->tower == TOWER_NONE
                               ? 0
                               : 6 - scale_i32(sprite->unit->health, 7, sprite->kind->health);
    for (int32_t i = 0; i < cracks; i++) {
        const int32_t room = sprite->body.width - GLYPH_MEDIUM - 4 * PIXEL;
        const Box place = {sprite->body.x + 2 * PIXEL + i % 2 * room,
                           sprite->body.y + DOTS / 2 + (i * 2 % 5) * (room - DOTS / 2) / 4,
                           GLYPH_MEDIUM, GLYPH_MEDIUM};
        canvas_glyph_turned(stage->canvas, place, 0x221A, colour_fade(COLOUR_BLACK, 70),
                            (Turn)(i + 1));
    }
    if (colour_luma(light) > 0) {
        canvas_glow(stage->canvas, box_inset(sprite->body, PIXEL), colour_fade(light, 70));
    }
}

static void draw_mound(const Stage *stage, const Sprite *sprite) {
    const Point back = point_towards(stage_point(stage, sprite->track.current),
                                     stage_point(stage, sprite->track.previous), DOTS / 2);
    for (int32_t i = 3; i > 0; i--) {
        const Point at = {sprite->ground.x + back.x * i, sprite->ground.y + back.y * i};
        canvas_glyph(stage->canvas, box_around(at, GLYPH_MEDIUM, GLYPH_MEDIUM), 0x2591,
                     colour_fade(EARTH, 100 - 22 * i));
    }
    const Box box = box_around(sprite->ground, DOTS, DOTS);
    canvas_outline(stage->canvas, box, 0x25B2, stage_team(stage, sprite->side).body);
    canvas_glyph(stage->canvas, box, 0x25B2, colour_scale(EARTH, 140));
}

// The weapon rises through the wind-up and comes down on the target.
static void draw_weapon(const Stage *stage, const Sprite *sprite) {
    const Brush brush = unit_brush(stage, sprite);
    const int32_t after = FULL - stage_age(stage, sprite->track.struck_at, SWING_MS);
    const int32_t raised = sprite_wound(sprite);
    const int32_t out = share_of(8 * PIXEL, after);
    const Point swing = {share_of(out, sprite->facing.x),
                         share_of(out, sprite->facing.y) - raised * 9 * PIXEL / WHOLE};
    figure_draw_weapon(stage->canvas, sprite->art, sprite->body, sprite->facing.x < -FULL / 3,
                       swing, &brush);
}

static void draw_troop(const Stage *stage, const Sprite *sprite) {
    Brush brush = unit_brush(stage, sprite);
    figure_draw_plate(stage->canvas, sprite->body,
                      scale_i32(sprite->unit->health, FULL, sprite_full_health(sprite)), &brush);
    if (sprite->overflown > 0) {
        brush.wash = colour_fade(brush.team.dark, share_of(WHOLE, sprite->overflown));
    }
    if (sprite->overflown < FULL) {
        figure_draw(stage->canvas, sprite->art, sprite->kind, sprite->body, &brush);
    }
}

// A flyer has no plate, so that a troop beneath it still shows its own.
static void draw_flyer(const Stage *stage, const Sprite *sprite) {
    const Brush brush = unit_brush(stage, sprite);
    figure_draw_horns(stage->canvas, box_inset(sprite->body, sprite->body.width / 12), &brush);
    figure_draw_outline(stage->canvas, sprite->art, sprite->body, &brush);
    figure_draw(stage->canvas, sprite->art, sprite->kind, sprite->body, &brush);
}

// What sticks out from a unit goes under every unit of its layer.
static void draw_trimmings(const Stage *stage, const Sprite *sprite) {
    if (stage_has_room(stage, true)) {
        statuses_draw_under(stage, sprite);
    }
    if (sprite->unit->cover != COVER_NONE || sprite->sunk > 0) {
        return;
    }
    if (sprite->kind->body == BODY_AIR) {
        const Brush brush = unit_brush(stage, sprite);
        figure_draw_wings(stage->canvas, sprite->art, sprite->body, &brush);
    }
    if (sprite->kind->body != BODY_BUILDING) {
        draw_weapon(stage, sprite);
    }
}

static void draw_body(const Stage *stage, const Sprite *sprite) {
    static void (*const draw[BODY_COUNT])(const Stage *, const Sprite *) = {
        [BODY_GROUND] = draw_troop, [BODY_AIR] = draw_flyer, [BODY_BUILDING] = draw_building};
    if (sprite->unit->cover == COVER_CLOAKED) {
        const Brush brush = unit_brush(stage, sprite);
        figure_draw_cloaked(stage->canvas, sprite->art, sprite->body, &brush);
    } else {
        draw[sprite->kind->body](stage, sprite);
    }
}

// It is cut off at its foot, where a building leaves a hatch and a troop a heap of earth.
static void draw_sunk(const Stage *stage, const Sprite *sprite) {
    const Box body = sprite->body;
    Sprite lowered = *sprite;
    lowered.body.y += share_of(body.height + DOTS / 3, sprite->sunk);
    if (sprite->kind->body == BODY_BUILDING) {
        const Brush brush = unit_brush(stage, sprite);
        figure_draw_hatch(stage->canvas, sprite->art, body, &brush);
    }
    const Box clip = canvas_clip(stage->canvas, box_moved(box_inset(body, -DOTS), 0, -DOTS));
    draw_body(stage, &lowered);
    canvas_unclip(stage->canvas, clip);
    if (sprite->sunk < FULL) {
        canvas_fill(stage->canvas, box_edge(box_inset(body, -3 * PIXEL), (Point){0, 1}, 4 * PIXEL),
                    EARTH);
    }
}

// A leap passes over the other troops.
static Body layer_of(const Sprite *sprite) {
    return sprite->unit->activity == ACTIVITY_LEAPING ? BODY_AIR : sprite->kind->body;
}

void units_draw(const Stage *stage, Body body) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        if (layer_of(sprite) == body) {
            (sprite->unit->activity == ACTIVITY_BURROWING ? draw_mound : draw_trimmings)(stage,
                                                                                         sprite);
        }
    }
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        if (layer_of(sprite) == body && sprite->unit->activity != ACTIVITY_BURROWING) {
            (sprite->sunk > 0 ? draw_sunk : draw_body)(stage, sprite);
            statuses_draw_over(stage, sprite);
        }
    }
}
