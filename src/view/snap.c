// Snapped to cells, units that would share one take the nearest that is free, so that all are
// shown.
#include "stage.h"

enum {
    MOST_SPILLED = 3, // cells
};

// The screen's cells of the arena, a bit each.
static bool is_free(const Stage *stage, const CellGrid *taken, Box cells) {
    bool free = cells.x >= 0 && cells.y >= 0 && cells.x + cells.width <= stage->layout.columns &&
                cells.y + cells.height <= stage->layout.rows;
    for (int32_t i = 0; free && i < cells.width * cells.height; i++) {
        free = !grid_has(taken, (Cell){cells.x + i % cells.width, cells.y + i / cells.width});
    }
    return free;
}

static Box cells_of(const Stage *stage, const Sprite *sprite) {
    const int32_t size = sprite->kind->size;
    return (Box){divide_rounded(sprite->ground.x - stage->layout.arena.x - size * DOTS / 2, DOTS),
                 divide_rounded(sprite->ground.y - stage->layout.arena.y - size * DOTS / 2, DOTS),
                 size, size};
}

static Point nearest_free(const Stage *stage, const CellGrid *taken, Box cells) {
    Point best = {0, 0};
    int32_t least = is_free(stage, taken, cells) ? 0 : INT32_MAX;
    for (int32_t y = -MOST_SPILLED; y <= MOST_SPILLED && least > 0; y++) {
        for (int32_t x = -MOST_SPILLED; x <= MOST_SPILLED; x++) {
            if (x * x + y * y < least && is_free(stage, taken, box_moved(cells, x, y))) {
                least = x * x + y * y;
                best = (Point){x, y};
            }
        }
    }
    return best;
}

static void take(const Stage *stage, CellGrid *taken, Box wanted) {
    const Box cells = box_overlap(wanted, (Box){0, 0, stage->layout.columns, stage->layout.rows});
    for (int32_t i = 0; !box_is_empty(cells) && i < cells.width * cells.height; i++) {
        taken->rows[cells.y + i / cells.width] |= 1U << (uint32_t)(cells.x + i % cells.width);
    }
}

// A flyer keeps a quarter of a cell that it shares, where the rest of it would cover nobody.
static bool leans_out(const Stage *stage, CellGrid *taken, Sprite *flyer) {
    const Box own = cells_of(stage, flyer);
    for (int32_t i = 0; i < 4 && !is_free(stage, taken, own); i++) {
        const Point way = {i % 2 == 0 ? 1 : -1, i < 2 ? -1 : 1};
        const Box beyond[] = {box_moved(own, way.x, 0), box_moved(own, 0, way.y),
                              box_moved(own, way.x, way.y)};
        if (is_free(stage, taken, beyond[0]) && is_free(stage, taken, beyond[1]) &&
            is_free(stage, taken, beyond[2])) {
            for (int32_t j = 0; j < COUNT_OF(beyond); j++) {
                take(stage, taken, beyond[j]);
            }
            flyer->eased = (Point){way.x * DOTS / 2, way.y * DOTS / 2};
            return true;
        }
    }
    return false;
}

static void snap_sprite(const Stage *stage, CellGrid *taken, Sprite *sprite) {
    const Box own = cells_of(stage, sprite);
    if (sprite->kind->body == BODY_BUILDING) {
        take(stage, taken, own);
    } else if (sprite->kind->body == BODY_GROUND || !leans_out(stage, taken, sprite)) {
        const Point step = nearest_free(stage, taken, own);
        take(stage, taken, box_moved(own, step.x, step.y));
        sprite->eased = (Point){step.x * DOTS, step.y * DOTS};
    }
    sprite->body = box_moved(sprite->body, sprite->eased.x, sprite->eased.y);
}

void snap_apart(Stage *stage) {
    static const Body order[] = {BODY_BUILDING, BODY_GROUND, BODY_AIR};
    CellGrid taken = {0};
    for (int32_t layer = 0; layer < COUNT_OF(order); layer++) {
        for (int32_t i = 0; i < stage->sprite_count; i++) {
            if (stage->sprites[i].kind->body == order[layer]) {
                snap_sprite(stage, &taken, &stage->sprites[i]);
            }
        }
    }
}
