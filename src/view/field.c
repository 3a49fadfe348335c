// The order of the field's layers. Everything that only decorates goes beneath the units.
#include "stage.h"

// In art pixels.
static int32_t flare_shake(const Stage *stage, const Flare *flare) {
    const int32_t left =
        FULL - stage_age(stage, flare->born, flare->kind == FLARE_COLLAPSE ? 700 : 280);
    if (flare->kind == FLARE_BLAST) {
        return share_of(stage->view->effects[flare->subject].shake, left);
    }
    if (flare->kind == FLARE_COLLAPSE && stage->rules->units[flare->subject].tower != TOWER_NONE) {
        return share_of(7, left);
    }
    return 0;
}

static void shake(Stage *stage) {
    const ViewOptions options = stage->scene->options;
    if (options.reduce_shake || options.snap_to_cells || stage->scene->quiet) {
        return;
    }
    int32_t strength = 0;
    for (int32_t i = 0; i < stage->view->flare_count; i++) {
        strength = max_i32(strength, flare_shake(stage, &stage->view->flares[i]));
    }
    const Point jolt = point_at_angle(scatter(stage->now / 50, 0), strength);
    stage->jolt = (Point){jolt.x * PIXEL, jolt.y * PIXEL};
}

static void draw_beneath_troops(Stage *stage) {
    const Lens lens = lens_open(stage);
    sprites_gather(stage);
    light_gather(stage);
    aim_gather(stage);
    ground_draw(stage);
    ice_draw(stage);
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        aim_draw_territory(stage, seat);
    }
    shots_draw_plots(stage);
    units_draw_shadows(stage);

    particles_draw_beneath_buildings(stage);
    bars_draw(stage, BENEATH_UNITS);
    units_draw(stage, BODY_BUILDING);
    shots_draw_marks(stage);
    specials_draw(stage);
    shots_draw(stage);
    particles_draw_over_buildings(stage);
    bars_draw_figures(stage);
    lens_close(stage, lens);
}

static void draw_aims(Stage *stage) {
    Point notes[MAX_SEATS] = {0};
    const Lens lens = lens_open(stage);
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        notes[seat] = aim_draw(stage, seat);
    }
    lens_close(stage, lens);
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        aim_draw_note(stage, seat, lens_to_screen(stage, notes[seat]));
    }
}

static void draw_troops(Stage *stage) {
    const Lens lens = lens_open(stage);
    strikes_draw(stage);
    units_draw(stage, BODY_GROUND);
    units_draw(stage, BODY_AIR);
    bars_draw(stage, OVER_UNITS);
    debug_draw(stage);
    for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
        aim_draw_marks(stage, seat);
    }
    lens_close(stage, lens);
}

void field_draw(Stage *stage) {
    shake(stage);
    const Box clip = canvas_clip(stage->canvas, stage->layout.field);
    draw_beneath_troops(stage);
    if (!stage->scene->quiet && stage->layout.kind != LAYOUT_WINDOW) {
        banners_draw(stage);
        for (int32_t seat = 0; seat < stage->state->seat_count; seat++) {
            emotes_draw_said(stage, seat);
        }
    }
    draw_aims(stage);
    draw_troops(stage);
    teams_draw_field(stage);
    canvas_unclip(stage->canvas, clip);
}
