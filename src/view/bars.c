// Health: a bar over each unit that is hurt, and a tower's figure in its own bottom row.
#include <stdio.h>

#include "stage.h"

enum {
    FLASH_MS = 700,
};

// Neither of the two can give way, so the bar would flash over the tower's figure for good.
static bool is_at_a_towers_foot(const Stage *stage, Box bar) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *other = &stage->sprites[i];
        if (other->kind->tower != TOWER_NONE && !box_is_empty(box_overlap(bar, other->body))) {
            return true;
        }
    }
    return false;
}

static Box bar_box(const Stage *stage, const Sprite *sprite) {
    const Box above = token_bar_box(sprite->kind, sprite->body);
    if (sprite->kind->body == BODY_BUILDING && is_at_a_towers_foot(stage, above)) {
        return box_moved(above, 0, BAR_HEIGHT);
    }
    const int32_t height = token_bounds(sprite->kind, sprite->body).height;
    return above.y >= stage->layout.field.y ? above : box_moved(above, 0, height + BAR_HEIGHT);
}

// Touching a rim or the empty edge of a glyph's square hides nothing.
static bool covers_a_unit(const Stage *stage, const Sprite *owner, Box bar) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *other = &stage->sprites[i];
        const Box read = other->kind->tower != TOWER_NONE
                             ? box_edge(other->body, (Point){0, 1}, DOTS)
                             : other->body;
        if (other != owner && !box_is_empty(box_overlap(bar, box_inset(read, 3 * PIXEL)))) {
            return true;
        }
    }
    return false;
}

static int32_t health_share(const Sprite *sprite, int32_t health) {
    return scale_i32(health, FULL, sprite_full_health(sprite));
}

static void draw_figure(const Stage *stage, const Sprite *tower) {
    const Box row = box_edge(tower->body, (Point){0, 1}, DOTS);
    const Point start = {-1, 0};
    const TeamColours team = stage_team(stage, tower->side);
    const int32_t left = share_of(row.width, health_share(tower, tower->unit->health));
    const int32_t trailing = share_of(row.width, health_share(tower, tower->track.shown_health));
    char figure[12];
    const int32_t digits = snprintf(figure, sizeof figure, "%d", (int)tower->unit->health);
    const int32_t height = min_i32(2 * row.width / max_i32(digits, 1), DOTS);
    canvas_fill(stage->canvas, row, SHADE);
    canvas_fill(stage->canvas, box_edge(row, start, trailing), colour_scale(THEME_GOLD, 70));
    canvas_fill(stage->canvas, box_edge(row, start, max_i32(left, PIXEL)), team.body);
    canvas_text_at(stage->canvas, (Point){box_centre(row).x, box_centre(row).y - height / 2},
                   ALIGN_CENTRE, height, COLOUR_WHITE, figure);
}

void bars_draw_figures(const Stage *stage) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        if (stage->sprites[i].kind->tower != TOWER_NONE) {
            draw_figure(stage, &stage->sprites[i]);
        }
    }
}

void bars_draw(const Stage *stage, Depth depth) {
    const bool lit =
        !stage->scene->options.reduce_flashing && cycle(stage->now, FLASH_MS) < FULL / 2;
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        const Sprite *sprite = &stage->sprites[i];
        // A window onto part of the arena shows no bar without its unit.
        if (unit_has_bar(sprite->unit, sprite->kind) &&
            box_contains(stage->layout.field, sprite->ground)) {
            const Box bar = bar_box(stage, sprite);
            if ((depth == OVER_UNITS) == (lit || !covers_a_unit(stage, sprite, bar))) {
                token_draw_bar(stage->canvas, bar, health_share(sprite, sprite->unit->health),
                               health_share(sprite, sprite->track.shown_health));
            }
        }
    }
}
