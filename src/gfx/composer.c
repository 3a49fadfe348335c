// Each cell has a signature: a hash of the marks that touch it, in order. A cell whose signature is
// as it was on the last frame still has the right pixels.
#include "gfx/composer.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "base/hash.h"
#include "paint.h"

typedef struct {
    Box box, visible;
    uint8_t left, top, right, bottom; // the cells that it touches, all included
} Placed;

struct Composer {
    GlyphCache glyphs;
    int32_t cell;
    Surface surface;
    Frame frame;
    uint64_t signatures[CANVAS_ROWS][CANVAS_COLUMNS];
    uint32_t stale[CANVAS_ROWS]; // bit x: that cell must be painted
    Placed placed[MAX_MARKS];
};

Composer *composer_create(GlyphSource source) {
    Composer *composer = calloc(1, sizeof *composer);
    if (composer != NULL) {
        composer->glyphs.source = source;
    }
    return composer;
}

void composer_destroy(Composer *composer) {
    if (composer != NULL) {
        free(composer->surface.pixels);
        free(composer);
    }
}

static bool resize(Composer *composer, int32_t cell) {
    const int32_t width = cell * CANVAS_COLUMNS;
    const int32_t height = cell * CANVAS_ROWS;
    Colour *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (pixels == NULL) {
        return false;
    }
    free(composer->surface.pixels);
    composer->cell = cell;
    composer->surface = (Surface){pixels, width};
    composer->frame = (Frame){.pixels = pixels, .width = width, .height = height};
    return true;
}

static int32_t to_pixels(int32_t dots, int32_t cell) {
    return divide_rounded(dots * cell, DOTS);
}

// Neighbours in dots are neighbours in pixels.
static Box edges_to_pixels(Box box, int32_t cell) {
    const int32_t x = to_pixels(box.x, cell);
    const int32_t y = to_pixels(box.y, cell);
    return (Box){x, y, max_i32(to_pixels(box.x + box.width, cell) - x, 1),
                 max_i32(to_pixels(box.y + box.height, cell) - y, 1)};
}

// A glyph keeps its size as it glides, or its pixels would shimmer.
static Box glyph_to_pixels(Box box, int32_t cell) {
    return (Box){to_pixels(box.x, cell), to_pixels(box.y, cell),
                 max_i32(to_pixels(box.width, cell), 1), max_i32(to_pixels(box.height, cell), 1)};
}

static Placed place(const Composer *composer, const Mark *mark) {
    const int32_t cell = composer->cell;
    const Box screen = {0, 0, composer->frame.width, composer->frame.height};
    Placed placed = {.visible = box_overlap(edges_to_pixels(mark->visible, cell), screen)};
    placed.box = placed.visible;
    if (mark->kind != MARK_FILL && mark->kind != MARK_GLOW) {
        const bool whole =
            mark->visible.width == mark->box.width && mark->visible.height == mark->box.height;
        placed.box = glyph_to_pixels(mark->box, cell);
        placed.visible = box_overlap(placed.box, whole ? screen : placed.visible);
    }
    if (box_is_empty(placed.visible)) {
        return (Placed){.top = 1};
    }
    placed.left = (uint8_t)(placed.visible.x / cell);
    placed.top = (uint8_t)(placed.visible.y / cell);
    placed.right = (uint8_t)((placed.visible.x + placed.visible.width - 1) / cell);
    placed.bottom = (uint8_t)((placed.visible.y + placed.visible.height - 1) / cell);
    return placed;
}

static uint64_t packed(Box box) {
    return (uint64_t)(uint16_t)box.x << 48U | (uint64_t)(uint16_t)box.y << 32U |
           (uint64_t)(uint16_t)box.width << 16U | (uint16_t)box.height;
}

static uint64_t mark_hash(const Mark *mark, const Placed *placed) {
    const uint64_t look = (uint64_t)mark->colour << 32U | mark->character << 8U |
                          (uint32_t)mark->turn << 4U | (uint32_t)mark->kind;
    return hash_mix(hash_mix(hash_mix(HASH_START, look), packed(placed->box)),
                    packed(placed->visible));
}

static void find_stale_cells(Composer *composer, const Canvas *canvas, bool all) {
    uint64_t signatures[CANVAS_ROWS][CANVAS_COLUMNS] = {{0}};
    for (int32_t i = 0; i < canvas->count; i++) {
        const Placed placed = place(composer, &canvas->marks[i]);
        const uint64_t hash = mark_hash(&canvas->marks[i], &placed);
        for (int32_t y = placed.top; y <= placed.bottom; y++) {
            for (int32_t x = placed.left; x <= placed.right; x++) {
                signatures[y][x] = signatures[y][x] * UINT64_C(0x9e3779b97f4a7c15) + hash;
            }
        }
        composer->placed[i] = placed;
    }
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        composer->stale[y] = 0;
        for (uint32_t x = 0; x < CANVAS_COLUMNS; x++) {
            const uint64_t signature = signatures[y][x] ^ canvas->background;
            composer->stale[y] |= all || signature != composer->signatures[y][x] ? 1U << x : 0;
            composer->signatures[y][x] = signature;
        }
    }
}

// Finds the next run of stale cells in row `y` from `*x` to `last`, and moves `*x` past it.
static bool next_stale_run(const Composer *composer, int32_t y, int32_t *x, int32_t last,
                           Box *run) {
    const uint32_t stale = composer->stale[y] & ((2U << (uint32_t)last) - 1U);
    if (stale >> (uint32_t)*x == 0) {
        return false;
    }
    while ((stale >> (uint32_t)*x & 1U) == 0) {
        ++*x;
    }
    const int32_t first = *x;
    while ((stale >> (uint32_t)*x & 1U) != 0) {
        ++*x;
    }
    const int32_t cell = composer->cell;
    *run = (Box){first * cell, y * cell, (*x - first) * cell, cell};
    return true;
}

// A row's changes are reported as one box, which joins the one above when they line up.
static void clear_stale_cells(Composer *composer, Colour background) {
    Frame *frame = &composer->frame;
    frame->changed_count = 0;
    Box *above = NULL;
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        Box row = {0};
        Box run;
        for (int32_t x = 0; next_stale_run(composer, y, &x, CANVAS_COLUMNS - 1, &run);) {
            paint_fill(composer->surface, run, background);
            row = box_is_empty(row) ? run : row;
            row.width = run.x + run.width - row.x;
        }
        if (box_is_empty(row)) {
            above = NULL;
        } else if (above != NULL && above->x == row.x && above->width == row.width) {
            above->height += row.height;
        } else {
            above = &frame->changed[frame->changed_count++];
            *above = row;
        }
    }
}

static void paint_where_stale(Composer *composer, const Mark *mark, const Placed *placed) {
    for (int32_t y = placed->top; y <= placed->bottom; y++) {
        Box run;
        for (int32_t x = placed->left; next_stale_run(composer, y, &x, placed->right, &run);) {
            paint_mark(composer->surface, &composer->glyphs, mark, placed->box,
                       box_overlap(run, placed->visible));
        }
    }
}

const Frame *composer_compose(Composer *composer, const Canvas *canvas, int32_t cell) {
    cell = clamp_i32(cell, MIN_CELL_PIXELS, MAX_CELL_PIXELS);
    const bool resized = cell != composer->cell;
    if (resized && !resize(composer, cell)) {
        return NULL;
    }
    find_stale_cells(composer, canvas, resized);
    clear_stale_cells(composer, canvas->background);
    for (int32_t i = 0; composer->frame.changed_count > 0 && i < canvas->count; i++) {
        paint_where_stale(composer, &canvas->marks[i], &composer->placed[i]);
    }
    return &composer->frame;
}
