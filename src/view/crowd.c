// Troops press closer together than their glyphs are wide. The picture eases them apart by a part
// of a cell, so that each can still be read; the match and the overlay do not move.
#include "stage.h"

enum {
    GAP = 2 * PIXEL,
    MOST_EASED = DOTS / 3,
    MOST_SPRITES = 160, // every pair is compared, and a crowd past this has no room to give
};

// Each gives way by the other's share of their two widths, so a small troop steps round a large.
static void ease_pair(Sprite *a, Sprite *b) {
    const Point apart = {b->ground.x - a->ground.x, b->ground.y - a->ground.y};
    const int32_t widths = a->body.width + b->body.width;
    const int32_t distance = max_i32(abs_i32(apart.x), abs_i32(apart.y));
    const int32_t overlap = widths / 2 + GAP - distance;
    if (overlap <= 0 || distance == 0) {
        return;
    }
    const Point push = {apart.x * overlap / distance, apart.y * overlap / distance};
    a->eased.x -= push.x * b->body.width / widths;
    a->eased.y -= push.y * b->body.width / widths;
    b->eased.x += push.x * a->body.width / widths;
    b->eased.y += push.y * a->body.width / widths;
}

static bool is_jostled(const Sprite *sprite) {
    return sprite->kind->body != BODY_BUILDING && sprite->unit->activity != ACTIVITY_BURROWING &&
           !unit_is_carried(sprite->unit);
}

void crowd_ease(Stage *stage) {
    if (stage->scene->options.snap_to_cells || stage->sprite_count > MOST_SPRITES) {
        return;
    }
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        Sprite *sprite = &stage->sprites[i];
        if (!is_jostled(sprite)) {
            continue;
        }
        for (int32_t j = i + 1; j < stage->sprite_count; j++) {
            Sprite *other = &stage->sprites[j];
            if (other->kind->body == sprite->kind->body && is_jostled(other)) {
                ease_pair(sprite, other);
            }
        }
        sprite->eased = (Point){clamp_i32(sprite->eased.x, -MOST_EASED, MOST_EASED),
                                clamp_i32(sprite->eased.y, -MOST_EASED, MOST_EASED)};
        sprite->body = box_moved(sprite->body, sprite->eased.x, sprite->eased.y);
    }
}
