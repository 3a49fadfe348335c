// Blows, beams and lightning: brief glyphs, drawn over buildings and beneath troops.
#include "stage.h"

typedef struct {
    Point from, to;
    int32_t age;
    int32_t seed;
    int32_t size;
    Colour hot, cool;
} Strike;

static void draw_bolt(const Stage *stage, Strike strike) {
    const int32_t joints = max_i32(point_distance(strike.from, strike.to) * 3 / 2 / DOTS, 2);
    const int32_t flicker = stage->scene->options.reduce_flashing ? 0 : strike.age / 300;
    const int32_t opacity = (FULL - strike.age) / 5;
    Point last = strike.from;
    for (int32_t i = 1; i <= joints; i++) {
        Point next = point_between(strike.from, strike.to, i * FULL / joints);
        if (i < joints) {
            next = point_moved(next, point_at_angle(scatter(strike.seed + flicker, i), DOTS / 3));
        }
        draw_line(stage->canvas, last, next, 4 * PIXEL, 4 * PIXEL,
                  colour_fade(strike.cool, opacity / 3));
        draw_line(stage->canvas, last, next, 2 * PIXEL, 2 * PIXEL,
                  colour_fade(strike.hot, opacity));
        last = next;
    }
}

// Beside the line from attacker to victim, where neither plate covers it.
static Point flank(Strike strike, int32_t out) {
    const Point way = point_towards(strike.from, strike.to, strike.seed % 2 == 0 ? out : -out);
    const Point front = point_moved(strike.from, point_towards(strike.from, strike.to, DOTS / 2));
    return (Point){front.x - way.y, front.y + way.x};
}

// A stroke that turns as it sweeps in from the side.
static void draw_slash(const Stage *stage, Strike strike) {
    const Point at = flank(strike, DOTS - share_of(DOTS / 4, strike.age));
    const Point tip = point_between(strike.from, strike.to, strike.age);
    const int32_t size = strike.size > DOTS ? 2 * DOTS : DOTS;
    draw_glyph_at(
        stage->canvas, at, size, stroke_along((Point){at.x - tip.x, at.y - tip.y}),
        colour_fade(colour_mix(strike.hot, strike.cool, strike.age / 10), (FULL - strike.age) / 5));
}

// A jab that slides past the attacker's flank, with a spark at its tip.
static void draw_thrust(const Stage *stage, Strike strike) {
    const Point start = flank(strike, 3 * DOTS / 4);
    const Point tip = point_moved(start, point_towards(strike.from, strike.to, strike.size));
    const Colour colour = colour_fade(strike.hot, (FULL - strike.age) / 6);
    draw_line(stage->canvas, point_between(start, tip, strike.age), tip, 2 * PIXEL, 2 * PIXEL,
              colour);
    draw_glyph_at(stage->canvas, tip, GLYPH_MEDIUM, '*', colour);
}

// A shot too quick to follow.
static void draw_tracer(const Stage *stage, Strike strike) {
    const Point head = point_between(strike.from, strike.to, min_i32(400 + strike.age * 2, 900));
    const Point tail = point_moved(head, point_towards(strike.to, strike.from, strike.size));
    draw_line(stage->canvas, tail, head, 2 * PIXEL, 2 * PIXEL,
              colour_fade(strike.hot, (FULL - strike.age * 2) / 6));
}

static Strike strike_of(const Stage *stage, const EffectArt *art, Side side) {
    return (Strike){.size = art->size * PIXEL,
                    .hot = ink_colour(art->ink, stage_team(stage, side)),
                    .cool = ink_colour(art->fade, stage_team(stage, side))};
}

static void draw_sky_bolts(const Stage *stage, const Flare *flare, Strike strike) {
    const Zone zone = stage_zone(stage, flare->at, flare->reach);
    strike.age = stage_age(stage, flare->born, 300);

    for (int32_t i = 0; i < 3 && strike.age < FULL; i++) {
        strike.seed += 7;
        strike.from =
            (Point){zone.centre.x + (3 * i - 2) * DOTS / 2, zone.centre.y - (4 + i % 2) * DOTS};
        strike.to = zone_point(zone, i * 330 + 170, scatter(flare->seed, i));
        draw_bolt(stage, strike);
    }
}

// Twice as thick as other lightning, and it ends in brackets on the one that it chose.
static void draw_singled_out(const Stage *stage, Strike strike) {
    strike.seed += strike.to.x;
    strike.from = (Point){strike.to.x + DOTS / 2, strike.to.y - 6 * DOTS};
    draw_brackets(stage->canvas, box_around(strike.to, 7 * DOTS / 4, 7 * DOTS / 4), 9 * PIXEL,
                  3 * PIXEL, colour_fade(strike.hot, (FULL - strike.age) / 5));
    strike.to.y -= DOTS / 3;
    draw_bolt(stage, strike);
    strike.from.x += 2 * PIXEL;
    strike.to.x += 2 * PIXEL;
    draw_bolt(stage, strike);
}

static void draw_flare(const Stage *stage, const Flare *flare) {
    const EffectArt *art = &stage->view->effects[flare->subject];
    Strike strike = strike_of(stage, art, flare->side);
    strike.from = stage_point(stage, flare->at);
    strike.to = stage_point(stage, flare->to);
    strike.age = stage_age(stage, flare->born, flare->life_ms);
    strike.seed = flare->seed;
    if (flare->kind == FLARE_BOLT) {
        draw_singled_out(stage, strike);
    } else if (flare->kind == FLARE_BLAST) {
        if (art->style == STYLE_BOLT &&
            effect_find(stage->rules, flare->subject, STEP_STRONGEST) == NULL) {
            draw_sky_bolts(stage, flare, strike);
        }
    } else if (art->style == STYLE_BOLT) {
        draw_bolt(stage, strike);
    } else if (art->style == STYLE_SLASH) {
        draw_slash(stage, strike);
    } else if (art->style == STYLE_THRUST) {
        draw_thrust(stage, strike);
    } else {
        draw_tracer(stage, strike);
    }
}

// It thickens with each stage of the ramp.
static void draw_beam(const Stage *stage, const Sprite *sprite, const Sprite *target) {
    const Strike strike =
        strike_of(stage, &stage->view->effects[sprite->kind->on_attack], sprite->side);
    int32_t heat = 0;
    while (heat < sprite->kind->ramp_count &&
           sprite->unit->locked >= sprite->kind->ramp[heat].after) {
        heat++;
    }
    const Point from = {sprite->ground.x, sprite->body.y + sprite->body.height / 4};
    const Point to =
        point_moved(target->ground, point_towards(target->ground, from, target->body.width / 2));
    const int32_t core = (1 + heat) * PIXEL;
    draw_line(stage->canvas, from, to, core * 2 + PIXEL, core * 2, colour_fade(strike.cool, 60));
    draw_line(stage->canvas, from, to, core, core, colour_mix(strike.hot, COLOUR_WHITE, heat * 40));
    draw_dot(stage->canvas, point_between(from, to, cycle(stage->now, 400 / (1 + heat))),
             core + 3 * PIXEL, strike.hot);
}

void strikes_draw(const Stage *stage) {
    for (int32_t i = 0; i < stage->view->flare_count && stage_has_room(stage, OVER_UNITS); i++) {
        const Flare *flare = &stage->view->flares[i];
        if (flare->kind == FLARE_STRIKE || flare->kind == FLARE_BLAST ||
            flare->kind == FLARE_BOLT) {
            draw_flare(stage, flare);
        }
    }
    for (int32_t i = 0; i < stage->sprite_count && stage_has_room(stage, OVER_UNITS); i++) {
        const Sprite *sprite = &stage->sprites[i];
        const Unit *unit = sprite->unit;
        const bool held = unit_is_held(unit, stage->state->tick);
        if (unit->activity == ACTIVITY_ATTACKING && !held && unit->special_swing == 0 &&
            sprite->kind->on_attack != NONE &&
            stage->view->effects[sprite->kind->on_attack].style == STYLE_BEAM) {
            const Sprite *target = sprites_find(stage, side_other(sprite->side), unit->target);
            if (target != NULL) {
                draw_beam(stage, sprite, target);
            }
        }
    }
}
