// The enemies that a held spell would kill, if it landed now and they stayed where they are. It is
// read from the effect's summary, so it holds for any mod's spells.
#include "stage.h"

enum {
    GLYPH_CROSS = 0x00D7,
};

Extent spell_extent(const Stage *stage, Side side, int32_t cast, Vec *centre) {
    const Step *zone = effect_zone(stage->rules, cast, 0);
    Extent extent =
        zone != NULL ? step_extent(stage->arena, zone) : (Extent){.half = {HALF_CELL, HALF_CELL}};
    const Step *roll = effect_find(stage->rules, cast, STEP_ROLL);
    if (roll != NULL) {
        const Vec half = {stage->arena->forward.x * roll->distance / 2,
                          stage->arena->forward.y * roll->distance / 2};
        *centre = side == SIDE_BLUE ? vec_add(*centre, half) : vec_sub(*centre, half);
        extent.half = vec_add(extent.half, (Vec){abs_i32(half.x), abs_i32(half.y)});
    }
    return extent;
}

static bool is_touched(const Stage *stage, const Sprite *sprite, Vec centre, Extent extent,
                       Reach reach) {
    const Footprint area = {centre, extent.half};
    Footprint body = unit_footprint(sprite->unit);
    body.centre = arena_to_world(stage->arena, sprite->side, body.centre);
    if (unit_is_out_of_reach(sprite->unit) ||
        ((uint32_t)reach & (uint32_t)body_reach(sprite->kind->body)) == 0) {
        return false;
    }
    return extent.radius > 0 ? footprint_gap_squared(body, area) <= extent.radius * extent.radius
                             : footprints_overlap(body, area);
}

// Armour comes off each hit, and a shield takes the whole of the hit that breaks it.
static bool would_die(const Stage *stage, const Sprite *sprite, const EffectSummary *summary) {
    const Unit *unit = sprite->unit;
    const int32_t whole =
        sprite->kind->tower == TOWER_NONE
            ? summary->damage
            : scale_i32(summary->tower_damage, stage->mode->spell_tower_damage, WHOLE);
    if (whole < summary->hits) {
        return false;
    }
    const int32_t hit = max_i32(whole / summary->hits - sprite->kind->armour, 1);
    int32_t needed = (unit->health + hit - 1) / hit;
    for (int32_t i = 0; i < MAX_STACKED; i++) {
        const Status shield = unit->statuses[STATUS_SLOT(STATUS_SHIELDED) + i];
        needed += shield.until > stage->state->tick ? (shield.strength + hit - 1) / hit : 0;
    }
    return needed <= summary->hits;
}

// Of equals, the engine takes the older.
static int32_t count_stronger(const Sprite *const *touched, int32_t count, const Unit *unit) {
    int32_t stronger = 0;
    for (int32_t i = 0; i < count; i++) {
        const Unit *other = touched[i]->unit;
        stronger +=
            other->health > unit->health || (other->health == unit->health && other->id < unit->id);
    }
    return stronger;
}

void kills_draw_mark(Canvas *canvas, Box unit) {
    const Box corner = {unit.x + unit.width - GLYPH_SMALL, unit.y + unit.height - GLYPH_SMALL,
                        GLYPH_SMALL + PIXEL, GLYPH_SMALL + PIXEL};
    canvas_frame(canvas, box_inset(unit, -PIXEL), RIM, DOOM_COLOUR);
    canvas_fill(canvas, corner, DOOM_COLOUR);
    canvas_glyph(canvas, (Box){corner.x + PIXEL, corner.y + PIXEL, GLYPH_SMALL, GLYPH_SMALL},
                 GLYPH_CROSS, SHADE);
}

void kills_draw(const Stage *stage, Side side, int32_t cast, Vec centre) {
    const EffectSummary *summary = &stage->rules->effects[cast].summary;
    const Step *zone = effect_zone(stage->rules, cast, 0);
    const Step *strongest = effect_find(stage->rules, cast, STEP_STRONGEST);
    if (zone == NULL || summary->hits == 0) {
        return;
    }
    const Extent extent = spell_extent(stage, side, cast, &centre);
    const Sprite *touched[MAX_UNITS];
    int32_t count = 0;
    for (const Sprite *sprite = stage->sprites; sprite < stage->sprites + stage->sprite_count;
         sprite++) {
        if (sprite->side != side && is_touched(stage, sprite, centre, extent, summary->damaged)) {
            touched[count++] = sprite;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (would_die(stage, touched[i], summary) &&
            (strongest == NULL ||
             count_stronger(touched, count, touched[i]->unit) < strongest->count)) {
            kills_draw_mark(stage->canvas, token_bounds(touched[i]->kind, touched[i]->body));
        }
    }
}
