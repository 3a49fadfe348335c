// Coloured light, added up for each cell of the arena before anything is drawn.
#include "gfx/viewport.h"
#include "stage.h"

enum {
    BRIGHTEST = 125, // luma; above this, units would be lost in the glare
};

static Point cell_of(const Stage *stage, Point point) {
    const Point cell =
        dots_to_cell((Point){point.x - stage->layout.arena.x, point.y - stage->layout.arena.y});
    return (Point){clamp_i32(cell.x, 0, stage->layout.columns - 1),
                   clamp_i32(cell.y, 0, stage->layout.rows - 1)};
}

Colour light_at(const Stage *stage, Point point) {
    const Point cell = cell_of(stage, point);
    const Colour light = COLOUR_RGB(stage->light[cell.y][cell.x]);
    const int32_t luma = colour_luma(light);
    return luma > BRIGHTEST ? colour_scale(light, BRIGHTEST * 100 / luma) : light;
}

// Even inside the zone, and fading over `spill` dots beyond it.
static void shine(Stage *stage, Zone zone, int32_t spill, Colour colour, int32_t percent) {
    const Point reach = {zone.half.x + zone.radius + spill, zone.half.y + zone.radius + spill};
    const Point first = cell_of(stage, (Point){zone.centre.x - reach.x, zone.centre.y - reach.y});
    const Point last = cell_of(stage, point_moved(zone.centre, reach));
    for (int32_t y = first.y; y <= last.y && percent > 0; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            const Point at = box_centre(
                box_moved(box_cells(x, y, 1, 1), stage->layout.arena.x, stage->layout.arena.y));
            const Vec gap = {max_i32(abs_i32(at.x - zone.centre.x) - zone.half.x, 0),
                             max_i32(abs_i32(at.y - zone.centre.y) - zone.half.y, 0)};
            const int32_t left = clamp_i32(spill + zone.radius - vec_length(gap), 0, spill);
            stage->light[y][x] = colour_add(
                stage->light[y][x], colour_fade(colour, percent * left / spill * left / spill));
        }
    }
}

static void shine_flare(Stage *stage, const Flare *flare) {
    const bool gentle = stage->scene->options.reduce_flashing;
    const int32_t age = stage_age(stage, flare->born, flare->life_ms);
    // Without flashing, light swells and fades.
    const int32_t left = gentle ? wave(age / 2) / 3 : share_of(FULL - age, FULL - age);
    const Zone zone = stage_zone(stage, flare->at, flare->reach);
    if (flare->kind == FLARE_COLLAPSE) {
        const int32_t size = stage->rules->units[flare->subject].size;
        shine(stage, zone, 2 * size * DOTS, COLOUR_RGB(0xFF8A2B), share_of(20 * size, left));
    }
    if (flare->kind != FLARE_BLAST && flare->kind != FLARE_SPARKS && flare->kind != FLARE_PULSE) {
        return;
    }
    const EffectArt *art = &stage->view->effects[flare->subject];
    const TeamColours team = stage_team(stage, flare->side);
    const Colour colour =
        colour_mix(ink_colour(art->ink, team), ink_colour(art->fade, team), 45 + age / 20);
    if (flare->kind == FLARE_BLAST) {
        shine(stage, zone, DOTS + art->light * 3, colour, share_of(art->light * 3 / 4, left));
    } else if (flare->kind == FLARE_PULSE) {
        shine(stage, zone, DOTS, colour, share_of(art->light / 3, wave(age / 2)));
    } else {
        shine(stage, (Zone){.centre = zone.centre}, zone.half.x + 3 * DOTS / 2, colour,
              share_of(art->light / 3, left));
    }
}

static void shine_shots(Stage *stage, Side side) {
    const Army *army = &stage->state->armies[side];
    for (int32_t i = 0; i < army->shot_count; i++) {
        const EffectArt *art = &stage->view->effects[army->shots[i].effect];
        const StepKind step =
            stage->rules->effects[army->shots[i].effect].steps[army->shots[i].step].kind;
        if (step != STEP_PULSE && step != STEP_FORD && art->light > 30) {
            const TeamColours team = stage_team(stage, side);
            shine(stage, (Zone){.centre = shot_place(stage, side, i)}, 3 * DOTS / 2 + art->size * 5,
                  colour_mix(ink_colour(art->ink, team), ink_colour(art->fade, team), 45),
                  art->light / 2);
        }
    }
}

void light_gather(Stage *stage) {
    for (int32_t i = 0; i < stage->view->flare_count; i++) {
        shine_flare(stage, &stage->view->flares[i]);
    }
    shine_shots(stage, SIDE_BLUE);
    shine_shots(stage, SIDE_RED);
}
