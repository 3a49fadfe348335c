// Health bars. A tower always has one, with its figure; so has a copy, without. Other units have
// one once they are hurt.
#include <stdio.h>

#include "stage.h"

enum {
    FLASH_MS = 700,
    TOWER_BAR = 20 * PIXEL,
};

static bool has_bar(const Sprite *sprite) {
    const bool hurt = sprite->unit->health < sprite_full_health(sprite);
    return sprite->kind->tower != TOWER_NONE || sprite->unit->copy_health > 0 ||
           (hurt && sprite->unit->activity != ACTIVITY_BURROWING);
}

// A tower's goes on the side away from the fighting, unless that is off the arena.
static Box tower_bar(const Stage *stage, const Sprite *sprite) {
    const Box body = sprite->body;
    const int32_t width = max_i32(body.width - 6 * PIXEL, 9 * DOTS / 4);
    const Box above = {sprite->ground.x - width / 2, body.y - TOWER_BAR - 3 * PIXEL, width,
                       TOWER_BAR};
    const Box below = {above.x, body.y + body.height + 3 * PIXEL, width, TOWER_BAR};
    const Box arena = stage->layout.arena;
    const bool wants_below = !stage->layout.sideways && sprite->side == stage->layout.near;
    if (wants_below ? below.y + TOWER_BAR <= arena.y + arena.height : above.y < arena.y) {
        return below;
    }
    return above;
}

static Box bar_box(const Stage *stage, const Sprite *sprite) {
    if (sprite->kind->tower != TOWER_NONE) {
        return tower_bar(stage, sprite);
    }
    const Box body = sprite->body;
    const int32_t width = max_i32(body.width - 2 * PIXEL, 18 * PIXEL);
    const int32_t top = body.y - 8 * PIXEL - (sprite->champion ? CROWN_HEIGHT : 0);
    const Box above = {box_centre(body).x - width / 2, top, width, 5 * PIXEL};
    return above.y >= stage->layout.field.y
               ? above
               : box_moved(above, 0, body.y + body.height - above.y + 2 * PIXEL);
}

// A bar over a tower hides nothing that matters.
static bool covers_a_unit(const Stage *stage, const Sprite *owner, Box bar) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *other = &stage->sprites[i];
        if (other != owner && other->kind->tower == TOWER_NONE &&
            !box_is_empty(box_overlap(bar, other->body))) {
            return true;
        }
    }
    return false;
}

static void draw_bar(const Stage *stage, const Sprite *sprite, Box bar) {
    const TeamColours team = stage_team(stage, sprite->side);
    const bool tower = sprite->kind->tower != TOWER_NONE;
    const Box inside = box_inset(bar, PIXEL);
    Box trailing = inside;
    Box left = inside;
    trailing.width =
        scale_i32(inside.width, sprite->track.shown_health, sprite_full_health(sprite));
    left.width =
        max_i32(scale_i32(inside.width, sprite->unit->health, sprite_full_health(sprite)), PIXEL);
    canvas_fill(stage->canvas, bar, SHADE);
    canvas_fill(stage->canvas, trailing, tower ? colour_scale(THEME_GOLD, 70) : COLOUR_WHITE);
    canvas_fill(stage->canvas, left, tower ? team.body : team.light);
    if (tower) {
        char figure[12];
        (void)snprintf(figure, sizeof figure, "%d", (int)sprite->unit->health);
        canvas_text_at(stage->canvas,
                       (Point){box_centre(bar).x, box_centre(bar).y - DOTS / 2 + PIXEL},
                       ALIGN_CENTRE, DOTS, COLOUR_WHITE, figure);
    }
}

void bars_draw(const Stage *stage, bool above_units) {
    const bool lit =
        !stage->scene->options.reduce_flashing && cycle(stage->now, FLASH_MS) < FULL / 2;
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        // A window onto part of the arena shows no bar without its unit.
        if (has_bar(sprite) && box_contains(stage->layout.field, sprite->ground)) {
            const Box bar = bar_box(stage, sprite);
            if (above_units == (lit || !covers_a_unit(stage, sprite, bar))) {
                draw_bar(stage, sprite, bar);
            }
        }
    }
}
