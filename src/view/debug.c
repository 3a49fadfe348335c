// The sandbox's overlay: what the simulation really measures.
#include "stage.h"

static void draw_path(const Stage *stage, const Sprite *sprite, Colour colour) {
    Vec points[MAX_ROUTE];
    const int32_t count =
        sim_unit_route(stage->rules, stage->state, sprite->side, sprite->unit, points);
    for (int32_t i = 0; i < count; i++) {
        draw_dot(stage->canvas, stage_point(stage, points[i]), 4 * PIXEL, colour);
    }
}

static void draw_target(const Stage *stage, const Sprite *sprite, Colour colour) {
    const Sprite *target = sprites_find(stage, side_other(sprite->side), sprite->unit->target);
    if (target != NULL) {
        const bool attacking = sprite->unit->activity == ACTIVITY_ATTACKING;
        draw_line(stage->canvas, sprite->ground, target->ground, 2 * PIXEL,
                  (attacking ? 3 : 7) * PIXEL, attacking ? THEME_GOLD : colour_fade(colour, 70));
    }
}

void debug_draw(const Stage *stage) {
    const uint32_t layers = stage->scene->debug;
    for (int32_t i = 0; layers != 0 && i < stage->sprite_count && stage_has_room(stage, OVER_UNITS);
         i++) {
        const Sprite *sprite = &stage->sprites[i];
        const Colour colour = stage_team(stage, sprite->side).light;
        const int32_t half = sprite->kind->size * DOTS / 2;
        if ((layers & DEBUG_RANGES) != 0 && sprite->kind->on_attack != NONE) {
            const Zone range = {sprite->ground, {half, half}, distance_dots(sprite->kind->range)};
            draw_zone(stage->canvas, range, 2 * PIXEL, 9 * PIXEL, colour_fade(colour, 55));
        }
        if ((layers & DEBUG_PATHS) != 0 && sprite->kind->body == BODY_GROUND) {
            draw_path(stage, sprite, colour);
        }
        if ((layers & DEBUG_TARGETS) != 0) {
            draw_target(stage, sprite, colour);
        }
        if ((layers & DEBUG_FOOTPRINTS) != 0) {
            canvas_frame(stage->canvas, box_around(sprite->ground, 2 * half, 2 * half), PIXEL,
                         THEME_GOOD);
        }
    }
}
