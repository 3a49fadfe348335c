// Effects under way: projectiles with their trails, fuses, rolling things, and where they will
// land.
#include "stage.h"

typedef struct {
    const Shot *shot;
    const Step *step;
    const EffectArt *art;
    Side side;
    Point from, at, to; // on the ground
    int32_t done;       // of this step, out of FULL
    Colour hot, cool;
} Flight;

static Flight flight_of(const Stage *stage, Side side, int32_t index) {
    const Shot *shot = &stage->state->armies[side].shots[index];
    const Tracks *tracks = &stage->view->tracks[side];
    const Track track =
        index < tracks->shot_count && tracks->shots[index].id == shot->id
            ? tracks->shots[index]
            : track_start(shot->id, arena_to_world(stage->arena, side, shot->position), LONG_AGO);
    Flight flight = {.shot = shot,
                     .step = &stage->rules->effects[shot->effect].steps[shot->step],
                     .art = &stage->view->effects[shot->effect],
                     .side = side,
                     .from = stage_point(stage, track.origin),
                     .at = stage_glide(stage, &track, 1),
                     .to = stage_own_point(stage, side, shot->aim)};
    flight.hot = ink_colour(flight.art->ink, stage_team(stage, side));
    flight.cool = ink_colour(flight.art->fade, stage_team(stage, side));
    if (flight.step->kind == STEP_WAIT) {
        const int64_t waited = (int64_t)(shot->progress - 1) * FULL + stage->between;
        flight.done = clamp_i32((int32_t)(waited / max_i32(flight.step->time, 1)), 0, FULL);
    } else {
        const Unit *leaper = flight.step->kind == STEP_LEAP
                                 ? army_find_unit(&stage->state->armies[side], shot->source)
                                 : NULL;
        if (leaper != NULL && leaper->activity == ACTIVITY_LEAPING) {
            flight.to = stage_own_point(stage, side, leaper->waypoint);
        }
        const int32_t flown = point_distance(flight.from, flight.at);
        flight.done = flown * FULL / max_i32(flown + point_distance(flight.at, flight.to), 1);
    }
    return flight;
}

static bool is_flying(const Flight *flight) {
    return flight->step->kind == STEP_HOME || flight->step->kind == STEP_FLY;
}

// It goes with its source or lies on the water, and has nothing of its own to show.
static bool is_bodiless(const Flight *flight) {
    const StepKind kind = flight->step->kind;
    return kind == STEP_DASH || kind == STEP_LEAP || kind == STEP_RAMPAGE || kind == STEP_FORD;
}

// Where it is seen, with its height, `back` dots of its way ago.
static Point seen_at(const Flight *flight, int32_t back) {
    if (flight->step->kind == STEP_WAIT && flight->art->style == STYLE_FALL) {
        const int32_t height =
            share_of(16 * DOTS, FULL - share_of(flight->done, flight->done)) + back;
        return (Point){flight->at.x - height / 2, flight->at.y - height};
    }
    if (!is_flying(flight)) {
        return flight->at;
    }
    const int32_t flown = max_i32(point_distance(flight->from, flight->at), 1);
    const int32_t share = max_i32(flown - back, 0) * FULL / flown;
    const int32_t whole = flown + point_distance(flight->at, flight->to);
    const int32_t top = min_i32(flight->art->arc * PIXEL, whole / 2);
    Point at = point_between(flight->from, flight->at, share);
    at.y -= share_of(top, wave(share_of(flight->done, share) / 2));
    return at;
}

Point shot_place(const Stage *stage, Side side, int32_t index) {
    const Flight flight = flight_of(stage, side, index);
    return seen_at(&flight, 0);
}

static void draw_trail(const Stage *stage, const Flight *flight) {
    const int32_t size = flight->art->size * PIXEL;
    const int32_t count = size > DOTS ? 8 : 4;
    for (int32_t i = count; i > 0; i--) {
        const int32_t luck = scatter(flight->shot->id + stage->now / 70, i);
        const Point at = point_moved(seen_at(flight, size / 3 + i * DOTS / 3),
                                     point_at_angle(luck, size / 10 + i * 2));
        const int32_t large = size > DOTS ? DOTS : GLYPH_MEDIUM;
        const int32_t across = i * 2 <= count ? large : large - GLYPH_SMALL;
        draw_glyph_at(stage->canvas, at, across,
                      glyphs_pick(&flight->art->trail, (i - 1) * flight->art->trail.count / count),
                      colour_fade(colour_mix(flight->hot, flight->cool, 30 + i * 100 / count),
                                  100 - i * 60 / count));
    }
}

static void draw_streak(const Stage *stage, const Flight *flight, Point offset) {
    const Point head = point_moved(seen_at(flight, 0), offset);
    const Point tail = point_moved(seen_at(flight, flight->art->size * PIXEL), offset);
    draw_line(stage->canvas, tail, head, 2 * PIXEL, 2 * PIXEL,
              colour_mix(flight->hot, flight->cool, 45));
    draw_dot(stage->canvas, head, 3 * PIXEL, flight->hot);
}

static bool landing_zone(const Stage *stage, const Flight *flight, Zone *zone) {
    const Step *step = effect_zone(stage->rules, flight->shot->effect, flight->shot->step);
    const Extent extent = step != NULL ? step_extent(stage->arena, step) : (Extent){0};
    *zone = stage_zone(stage, (Vec){0, 0}, extent);
    zone->centre = is_flying(flight) || flight->step->kind == STEP_LEAP ? flight->to : flight->at;
    return step != NULL;
}

static void draw_volley(const Stage *stage, const Flight *flight) {
    Zone zone;
    landing_zone(stage, flight, &zone);
    zone.centre = (Point){0, 0};
    for (int32_t i = 0; i < min_i32(2 + (zone.radius + zone.half.x) / 20, 24); i++) {
        const Point spread =
            zone_point(zone, scatter(flight->shot->id, i), scatter(i, flight->shot->id));
        draw_streak(stage, flight, point_between(zone.centre, spread, 250 + flight->done * 3 / 4));
    }
}

static void draw_roller(const Stage *stage, const Flight *flight) {
    Zone zone;
    landing_zone(stage, flight, &zone);
    const Box box = box_around(flight->at, 2 * zone.half.x, 2 * zone.half.y);
    const bool upright = stage->layout.sideways;
    const Point back = point_towards(flight->at, flight->from, DOTS / 2);
    canvas_fill(stage->canvas, box_inset(box, -PIXEL), stage_team(stage, flight->side).light);
    canvas_fill(stage->canvas, box_inset(box, PIXEL), flight->cool);
    for (int32_t i = 0; i < (upright ? box.height : box.width) / DOTS; i++) {
        const Point at = {upright ? flight->at.x : box.x + i * DOTS + DOTS / 2,
                          upright ? box.y + i * DOTS + DOTS / 2 : flight->at.y};
        canvas_glyph_turned(stage->canvas, box_around(at, DOTS, DOTS),
                            glyphs_frame(&flight->art->shot, stage->now * 2), flight->hot,
                            upright ? TURN_TRANSPOSE : TURN_NONE);
        const int32_t luck = scatter(stage->now / 90, i);
        const Point dust = {at.x + back.x * (2 + luck % 3), at.y + back.y * (2 + luck % 3)};
        draw_glyph_at(stage->canvas, dust, GLYPH_MEDIUM, glyphs_pick(&flight->art->trail, luck),
                      colour_fade(flight->hot, 60));
    }
}

// Where units will come up, the effect's glyph stands dimly all over the area.
static void draw_plot(const Stage *stage, const Flight *flight) {
    if (flight->step->kind != STEP_PULSE ||
        effect_find(stage->rules, flight->shot->effect, STEP_SPAWN) == NULL) {
        return;
    }
    Zone zone;
    landing_zone(stage, flight, &zone);
    const int32_t count = min_i32((zone.radius + zone.half.x) * 4 / DOTS, 24);
    for (int32_t i = 0; i < count; i++) {
        const Point at =
            zone_point(zone, i * GOLDEN_ANGLE % FULL, (2 * i + 1) * FULL * 2 / 5 / count);
        draw_glyph_at(stage->canvas, at, GLYPH_MEDIUM, glyphs_pick(&flight->art->shot, i),
                      colour_mix(flight->hot, flight->cool, 55));
    }
}

static void draw_hook_line(const Stage *stage, const Flight *flight) {
    const Sprite *source = effect_find(stage->rules, flight->shot->effect, STEP_REEL) != NULL
                               ? sprites_find(stage, flight->side, flight->shot->source)
                               : NULL;
    if (source != NULL) {
        specials_draw_line(stage, flight->art, flight->side, sprite_place(source),
                           seen_at(flight, 0));
    }
}

static void draw_shot(const Stage *stage, const Flight *flight) {
    const EffectStyle style = flight->art->style;
    if (flight->step->kind == STEP_ROLL) {
        draw_roller(stage, flight);
        return;
    }
    if (is_bodiless(flight) ||
        (flight->step->kind == STEP_PULSE && flight->art->motion != MOTION_SWIRL)) {
        return;
    }
    draw_hook_line(stage, flight);
    if (is_flying(flight) || style == STYLE_FALL) {
        draw_trail(stage, flight);
    }
    if (is_flying(flight) && style == STYLE_STREAK) {
        draw_streak(stage, flight, (Point){0, 0});
    } else if (is_flying(flight) && style == STYLE_VOLLEY) {
        draw_volley(stage, flight);
    } else {
        const int32_t size = flight->art->size * PIXEL;
        const Box box = box_around(seen_at(flight, 0), size, size);
        const uint32_t glyph = glyphs_frame(&flight->art->shot, stage->now * 2);
        canvas_glyph(stage->canvas, box, glyph, flight->hot);
        if (size > 3 * DOTS / 2) { // a large one has a white-hot core
            canvas_glyph(stage->canvas, box_moved(box_inset(box, size / 5), 0, size / 16),
                         glyphs_pick(&flight->art->trail, 0),
                         colour_mix(flight->hot, COLOUR_WHITE, 75));
        }
    }
}

// The edge of the area in its owner's colour, and inside it a ring that closes as it comes.
static void draw_mark(const Stage *stage, const Flight *flight) {
    const bool spell = flight->shot->source == NO_ID;
    const bool fuse = flight->step->kind == STEP_WAIT && flight->step->time >= TICKS_PER_SECOND;
    const bool leap = flight->step->kind == STEP_LEAP;
    const Colour colour = stage_team(stage, flight->side).light;
    Zone zone;
    if (flight->step->kind == STEP_ROLL || flight->step->kind == STEP_HOME ||
        (is_bodiless(flight) && !leap) || (!landing_zone(stage, flight, &zone) && !spell)) {
        return;
    }
    if (!spell && !fuse && !leap) {
        if (flight->step->kind == STEP_FLY) {
            draw_zone(stage->canvas, zone, 2 * PIXEL, 9 * PIXEL, colour_fade(colour, 45));
        }
        return;
    }
    // An enemy's is dashed, where a friend's is whole.
    draw_zone(stage->canvas, zone, 3 * PIXEL, (flight->side == stage->layout.near ? 3 : 7) * PIXEL,
              colour_mix(colour, stage_team(stage, flight->side).body, 40));
    if (flight->step->kind != STEP_PULSE) {
        const Zone closing = zone_scaled(zone, FULL - flight->done);
        draw_zone(stage->canvas, closing, 2 * PIXEL, 6 * PIXEL, colour_fade(flight->hot, 70));
        draw_glyph_at(stage->canvas, zone.centre, GLYPH_MEDIUM, 0x00D7, colour);
    }
}

static void draw_each(const Stage *stage, void (*draw)(const Stage *, const Flight *)) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0;
             i < stage->state->armies[side].shot_count && stage_has_room(stage, BENEATH_UNITS);
             i++) {
            const Flight flight = flight_of(stage, side, i);
            draw(stage, &flight);
        }
    }
}

void shots_draw_plots(const Stage *stage) {
    draw_each(stage, draw_plot);
}

void shots_draw_marks(const Stage *stage) {
    draw_each(stage, draw_mark);
}

void shots_draw(const Stage *stage) {
    draw_each(stage, draw_shot);
}
