// Blasts, sparks, dust, deaths, collapses, souls and calls. All of it is drawn beneath the troops.
#include <stdio.h>

#include "stage.h"

enum {
    RAY_COUNT = 12,
};

typedef struct {
    const Stage *stage;
    const Flare *flare;
    int32_t age; // of FULL
    Point at;
} Burst;

static int32_t luck(const Burst *burst, int32_t particle, int32_t which) {
    return scatter(burst->flare->seed, particle * 4 + which);
}

static void draw_particle(const Burst *burst, Point at, int32_t size, uint32_t glyph,
                          Colour colour) {
    const int32_t opacity = min_i32((FULL - burst->age) / 4, 100);
    draw_glyph_at(burst->stage->canvas, at, size, glyph, colour_fade(colour, opacity));
}

static Point move(const Burst *burst, Motion motion, Point home) {
    const int32_t eased = ease_out(burst->age);
    switch (motion) {
    case MOTION_OUT:
        return point_between(burst->at, home, 650 + eased * 2 / 3);
    case MOTION_IN:
        return point_between(home, burst->at, eased * 4 / 5);
    case MOTION_RISE:
        return (Point){home.x, home.y + DOTS / 3 - share_of(DOTS, burst->age)};
    case MOTION_FALL:
        return (Point){home.x,
                       home.y - share_of(3 * DOTS / 2, FULL - min_i32(burst->age * 3, FULL))};
    case MOTION_SWIRL:
        break;
    }
    const Point turn = point_at_angle(burst->age / 2, FULL - burst->age / 2);
    const Point out = {home.x - burst->at.x, home.y - burst->at.y};
    return (Point){burst->at.x + share_of(out.x, turn.x) - share_of(out.y, turn.y),
                   burst->at.y + share_of(out.x, turn.y) + share_of(out.y, turn.x)};
}

static void draw_shock(const Burst *burst, Zone zone, Colour colour) {
    const int32_t grown = 300 + ease_out(min_i32(burst->age * 3, FULL)) * 7 / 10;
    draw_zone(burst->stage->canvas, zone_scaled(zone, grown), 3 * PIXEL, 5 * PIXEL,
              colour_fade(colour, (FULL - burst->age * 3 / 2) / 10));
}

// Streaks that fly past the edge, so that a blast shows even when units fill its area.
static void draw_rays(const Burst *burst, int32_t span, Colour colour) {
    const int32_t flown = ease_out(min_i32(burst->age * 2, FULL));
    for (int32_t i = 0; i < RAY_COUNT && flown < FULL; i++) {
        const int32_t angle = i * FULL / RAY_COUNT + luck(burst, i, 3) / 20;
        const int32_t out = span * 3 / 4 + share_of(DOTS + luck(burst, i, 2) / 8, flown);
        const int32_t length = share_of(DOTS, FULL - flown);
        draw_line(burst->stage->canvas, point_moved(burst->at, point_at_angle(angle, out)),
                  point_moved(burst->at, point_at_angle(angle, out + length)), 3 * PIXEL, 3 * PIXEL,
                  colour);
    }
}

static void draw_blast(const Burst *burst) {
    const Flare *flare = burst->flare;
    const EffectArt *art = &burst->stage->view->effects[flare->subject];
    const TeamColours team = stage_team(burst->stage, flare->side);
    const Colour hot = colour_mix(COLOUR_WHITE, ink_colour(art->ink, team), 45 + burst->age / 3);
    const Colour cool = ink_colour(art->fade, team);
    const Zone zone = stage_zone(burst->stage, flare->at, flare->reach);
    const int32_t span = zone.radius + max_i32(zone.half.x, zone.half.y);
    const bool grand = flare->kind == FLARE_BLAST && (flare->from_sky || art->shake > 0);
    const int32_t count = min_i32(2 + span * (grand ? 8 : 3) / DOTS, 40);
    if (flare->kind == FLARE_BLAST) {
        draw_shock(burst, zone, hot);
    }
    if (grand && art->motion == MOTION_OUT) {
        draw_rays(burst, span, hot);
    }
    for (int32_t i = 0; i < count; i++) {
        // Spread as the seeds of a sunflower are, since glyphs that clump cannot be read.
        const Point home = zone_point(zone, (luck(burst, 0, 0) + i * GOLDEN_ANGLE) % FULL,
                                      (i * FULL + luck(burst, i, 1)) / count);
        const int32_t heat = burst->age / 10 + luck(burst, i, 2) / 20 - 30;
        draw_particle(burst, move(burst, art->motion, home),
                      grand && i % 3 == 0 && heat < 70 ? DOTS : GLYPH_MEDIUM,
                      glyphs_pick(&art->burst, i), colour_mix(hot, cool, heat));
    }
}

// At the edge of the victim that faces the hit.
static void draw_sparks(const Burst *burst) {
    const EffectArt *art = &burst->stage->view->effects[burst->flare->subject];
    const TeamColours team = stage_team(burst->stage, burst->flare->side);
    const Colour colour =
        colour_mix(ink_colour(art->ink, team), ink_colour(art->fade, team), burst->age / 12);
    const int32_t edge = burst->flare->reach.half.x * DOTS / CELL;
    const Point hit = point_moved(
        burst->at, point_towards(burst->at, stage_point(burst->stage, burst->flare->to), edge));
    for (int32_t i = 0; i < 4; i++) {
        const int32_t out =
            DOTS / 3 + share_of(DOTS / 3 + luck(burst, i, 1) / 20, ease_out(burst->age));
        draw_particle(burst, point_moved(hit, point_at_angle(luck(burst, i, 0), out)),
                      i == 0 ? GLYPH_MEDIUM : GLYPH_SMALL, glyphs_pick(&art->burst, i), colour);
    }
}

static void draw_dust(const Burst *burst) {
    const int32_t size = burst->stage->rules->units[burst->flare->subject].size * DOTS;
    const Zone ring = {burst->at, {0, 0}, size * 2 / 3 + share_of(DOTS / 2, ease_out(burst->age))};
    draw_zone(
        burst->stage->canvas, ring, 2 * PIXEL, 7 * PIXEL,
        colour_fade(stage_team(burst->stage, burst->flare->side).light, (FULL - burst->age) / 12));
}

// Thrown up and out, and pulled down again.
static Point thrown(const Burst *burst, int32_t particle, int32_t reach) {
    const int32_t furthest = reach / 2 + share_of(reach, luck(burst, particle, 1));
    const int32_t flown = 250 + ease_out(ease_out(burst->age)) * 3 / 4;
    const Point out =
        point_at_angle(luck(burst, 0, 0) + particle * GOLDEN_ANGLE, share_of(furthest, flown));
    return (Point){burst->at.x + out.x,
                   burst->at.y + out.y - share_of(reach / 2, wave(burst->age / 2))};
}

// Its glyph is gone at once, so that the dead are never counted among the living.
static void draw_death(const Burst *burst) {
    static const uint16_t shards[] = {'*', 0x00B7, '\'', 0x2022, ','};
    const UnitKind *kind = &burst->stage->rules->units[burst->flare->subject];
    const TeamColours team = stage_team(burst->stage, burst->flare->side);
    const int32_t size = kind->size * DOTS;
    canvas_glyph(burst->stage->canvas, box_around(burst->at, size, size),
                 burst->age < FULL / 4 ? 0x2592 : 0x2591,
                 colour_fade(team.light, (FULL - 2 * burst->age) / 14));
    for (int32_t i = 0; i < 7 * kind->size; i++) {
        draw_particle(burst, thrown(burst, i, size), GLYPH_MEDIUM, shards[i % COUNT_OF(shards)],
                      i % 3 == 0 ? team.light : team.body);
    }
}

// It starts white-hot, and rises a little as it fades.
static void draw_damage(const Burst *burst) {
    const Point at = stage_point(burst->stage, burst->flare->to);
    const int32_t top = at.y - DOTS / 3 - share_of(DOTS / 3, ease_out(burst->age));
    const int32_t opacity = (FULL - burst->age) / 3;
    const Colour ink = burst->flare->side == burst->stage->layout.near ? THEME_BAD : THEME_GOLD;
    char figure[16];
    const int32_t width =
        snprintf(figure, sizeof figure, "-%d", (int)burst->flare->subject) * TEXT_DOTS;
    canvas_fill(burst->stage->canvas, (Box){at.x - width / 2, top + RIM, width, DOTS - 2 * RIM},
                colour_fade(colour_fade(SHADE, 60), opacity));
    canvas_text_at(burst->stage->canvas, (Point){at.x, top}, ALIGN_CENTRE, DOTS,
                   colour_fade(colour_mix(COLOUR_WHITE, ink, 50 + burst->age / 3), opacity),
                   figure);
}

static void draw_rising_glyph(const Burst *burst) {
    const Point at = {burst->at.x + DOTS / 2, burst->at.y - DOTS / 2 -
                                                  burst->flare->reach.half.y * DOTS / CELL -
                                                  share_of(DOTS, ease_out(burst->age))};
    draw_particle(burst, at, burst->flare->reach.half.y > HALF_CELL ? DOTS : GLYPH_MEDIUM,
                  (uint32_t)burst->flare->subject, burst->flare->colour);
}

// It shudders and sinks into its rubble, in fire and flying stone.
static void draw_collapse(const Burst *burst) {
    static const uint16_t debris[] = {0x25A0, 0x263C, 0x25AA, '*', 0x25AC, 0x2592};
    const Stage *stage = burst->stage;
    const UnitKind *kind = &stage->rules->units[burst->flare->subject];
    const Box site = box_around(burst->at, kind->size * DOTS, kind->size * DOTS);
    const int32_t sunk = min_i32(share_of(burst->age, burst->age) * 2, FULL);
    const int32_t shudder =
        stage->scene->options.reduce_shake ? 0 : share_of(3 * PIXEL, wave(burst->age * 14));
    const Box sinking = box_moved(site, shudder, share_of(site.height + DOTS / 2, sunk));
    Token token = units_token(stage, burst->flare->side, burst->flare->subject);
    token.lost = FULL;
    token.brush.wash = colour_fade(COLOUR_RGB(0x33302B), 25 + sunk / 14);
    const Box clip = canvas_clip(stage->canvas, box_moved(box_inset(site, -DOTS), 0, -DOTS));
    token_draw(stage->canvas, &token, sinking);
    canvas_unclip(stage->canvas, clip);
    for (int32_t i = 0; i < 3 * kind->size * kind->size; i++) {
        const Colour fire = colour_mix(THEME_GOLD, COLOUR_RGB(0xB8300F), burst->age / 8);
        const Colour stone = i % 4 == 0 ? token.brush.team.light : COLOUR_RGB(0x9A968C);
        draw_particle(burst, thrown(burst, i, site.width), i % 5 == 0 ? DOTS : GLYPH_MEDIUM,
                      debris[i % COUNT_OF(debris)], i % 2 == 0 ? stone : fire);
    }
}

static void draw_ghosts(const Burst *burst) {
    specials_draw_ghosts(burst->stage, burst->flare->subject, burst->flare->side,
                         stage_point(burst->stage, burst->flare->to), burst->at,
                         (FULL - burst->age) / 10);
}

// It arches from the death to wherever its gatherer has got to.
static void draw_soul(const Burst *burst) {
    const Sprite *gatherer = sprites_find(burst->stage, burst->flare->side, burst->flare->id);
    const Point from = stage_point(burst->stage, burst->flare->to);
    const Point to = gatherer != NULL ? sprite_place(gatherer) : burst->at;
    const Point bend = point_at_angle(FULL / 2 + scatter(from.x, from.y) / 2, 3 * DOTS / 2);
    for (int32_t i = 3; i >= 0; i--) {
        const int32_t flown = max_i32(burst->age - i * 70, 0);
        const int32_t size = i == 0 ? GLYPH_MEDIUM : GLYPH_SMALL;
        Point at = point_between(from, to, share_of(flown, flown));
        at = point_between(at, point_moved(at, bend), wave(flown / 2));
        draw_glyph_at(burst->stage->canvas, at, size, i == 0 ? 0x263B : 0x2022,
                      colour_fade(SOUL_COLOUR, 100 - i * 22));
    }
}

// Rings spread from the place, under the name of what happened there.
static void draw_call(const Burst *burst) {
    const Stage *stage = burst->stage;
    const Card *card = &stage->rules->cards[burst->flare->subject];
    const Colour team = stage_team(stage, burst->flare->side).light;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t spread = clamp_i32(burst->age * 2 - i * FULL / 3, 0, FULL);
        draw_zone(stage->canvas,
                  (Zone){burst->at, {0, 0}, DOTS / 2 + share_of(2 * DOTS, ease_out(spread))},
                  3 * PIXEL, 4 * PIXEL,
                  colour_fade(card_is_champion(card) ? THEME_GOLD : team, (FULL - spread) / 10));
    }
    const Point above = {burst->at.x,
                         burst->at.y - 7 * DOTS / 4 - share_of(DOTS / 2, ease_out(burst->age))};
    if (box_contains(stage->layout.field, burst->at)) {
        draw_tag(stage->canvas, above, stage->layout.field, team,
                 card_is_champion(card) ? card->ability_name : card->name);
    }
}

static void draw_name(const Burst *burst) {
    const Stage *stage = burst->stage;
    const Point above = point_moved(stage_point(stage, burst->flare->to),
                                    (Point){0, -share_of(DOTS / 4, ease_out(burst->age))});
    if (box_contains(stage->layout.field, burst->at)) {
        draw_tag(stage->canvas, above, stage->layout.field,
                 stage_team(stage, burst->flare->side).light,
                 stage->rules->effects[burst->flare->subject].name);
    }
}

static void draw_burst(const Burst *burst, bool over_buildings) {
    static const struct {
        void (*draw)(const Burst *);
        bool over_buildings;
    } kinds[FLARE_KIND_COUNT] = {
        [FLARE_BLAST] = {draw_blast, false},        [FLARE_PULSE] = {draw_blast, false},
        [FLARE_SPARKS] = {draw_sparks, false},      [FLARE_DUST] = {draw_dust, false},
        [FLARE_DEATH] = {draw_death, false},        [FLARE_COLLAPSE] = {draw_collapse, false},
        [FLARE_GLYPH] = {draw_rising_glyph, false}, [FLARE_GHOSTS] = {draw_ghosts, true},
        [FLARE_SOUL] = {draw_soul, true},           [FLARE_CALL] = {draw_call, false},
        [FLARE_DAMAGE] = {draw_damage, true},       [FLARE_NAME] = {draw_name, true},
    };
    const FlareKind kind = burst->flare->kind;
    if (kinds[kind].draw != NULL && kinds[kind].over_buildings == over_buildings &&
        burst->age < FULL) {
        kinds[kind].draw(burst);
    }
}

static void draw_bursts(const Stage *stage, bool over_buildings) {
    for (int32_t i = 0; i < stage->view->flare_count && stage_has_room(stage, BENEATH_UNITS); i++) {
        const Flare *flare = &stage->view->flares[i];
        const Burst burst = {stage, flare, stage_age(stage, flare->born, flare->life_ms),
                             stage_point(stage, flare->at)};
        draw_burst(&burst, over_buildings);
    }
}

void particles_draw_beneath_buildings(const Stage *stage) {
    draw_bursts(stage, false);
}

void particles_draw_over_buildings(const Stage *stage) {
    draw_bursts(stage, true);
}
