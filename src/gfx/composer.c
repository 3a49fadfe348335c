// Each cell has a signature: a hash of the marks that touch it, in order. A cell whose signature is
// as it was on the last frame still has the right pixels.
#include "gfx/composer.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "base/hash.h"
#include "paint.h"

#define SPREAD UINT64_C(0x9e3779b97f4a7c15) // odd, so multiplying by it loses nothing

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
    uint32_t hidden[CANVAS_ROWS]; // bit x: an opaque fill hides all of that cell's background
    uint32_t stale[CANVAS_ROWS];  // bit x: that cell must be painted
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
    return hash_mix(hash_mix(look, packed(placed->box) * SPREAD), packed(placed->visible));
}

static uint32_t columns_of(const Placed *placed) {
    return (2U << placed->right) - (1U << placed->left);
}

static bool fills_one_cell(const Mark *mark, const Placed *placed, int32_t cell) {
    return mark->kind == MARK_FILL && mark->colour >> 24U == 0xFF &&
           placed->left == placed->right && placed->top == placed->bottom &&
           placed->visible.width == cell && placed->visible.height == cell;
}

static void find_stale_cells(Composer *composer, const Canvas *canvas, bool all) {
    memset(composer->hidden, 0, sizeof composer->hidden);
    uint64_t signatures[CANVAS_ROWS][CANVAS_COLUMNS] = {{0}};
    for (int32_t i = 0; i < canvas->count; i++) {
        const Placed placed = place(composer, &canvas->marks[i]);
        const uint64_t hash = mark_hash(&canvas->marks[i], &placed);
        for (int32_t y = placed.top; y <= placed.bottom; y++) {
            for (int32_t x = placed.left; x <= placed.right; x++) {
                signatures[y][x] = signatures[y][x] * SPREAD + hash;
            }
        }
        if (fills_one_cell(&canvas->marks[i], &placed, composer->cell)) {
            composer->hidden[placed.top] |= columns_of(&placed);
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

// Takes the first run of set bits out of `cells`, and gives its pixels in row `y`.
static Box take_run(uint32_t *cells, int32_t y, int32_t cell) {
    uint32_t first = 0;
    while ((*cells >> first & 1U) == 0) {
        first++;
    }
    uint32_t end = first;
    while ((*cells >> end & 1U) != 0) {
        end++;
    }
    *cells &= ~((1U << end) - 1U);
    return (Box){(int32_t)first * cell, y * cell, (int32_t)(end - first) * cell, cell};
}

// A row's changes are reported as one box, which joins the one above when they line up.
static void report_changes(Composer *composer) {
    Frame *frame = &composer->frame;
    frame->changed_count = 0;
    Box *above = NULL;
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        Box row = {0};
        for (uint32_t cells = composer->stale[y]; cells != 0;) {
            const Box run = take_run(&cells, y, composer->cell);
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

static void paint_background(Composer *composer, Colour background) {
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        for (uint32_t cells = composer->stale[y] & ~composer->hidden[y]; cells != 0;) {
            paint_fill(composer->surface, take_run(&cells, y, composer->cell), background);
        }
    }
}

static void paint_where_stale(Composer *composer, const Mark *mark, const Placed *placed) {
    const uint32_t columns = columns_of(placed);
    bool whole = placed->top <= placed->bottom;
    for (int32_t y = placed->top; y <= placed->bottom; y++) {
        whole = whole && (composer->stale[y] & columns) == columns;
    }
    if (whole) {
        paint_mark(composer->surface, &composer->glyphs, mark, placed->box, placed->visible);
        return;
    }
    for (int32_t y = placed->top; y <= placed->bottom; y++) {
        for (uint32_t cells = composer->stale[y] & columns; cells != 0;) {
            paint_mark(composer->surface, &composer->glyphs, mark, placed->box,
                       box_overlap(take_run(&cells, y, composer->cell), placed->visible));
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
    report_changes(composer);
    paint_background(composer, canvas->background);
    for (int32_t i = 0; composer->frame.changed_count > 0 && i < canvas->count; i++) {
        paint_where_stale(composer, &canvas->marks[i], &composer->placed[i]);
    }
    return &composer->frame;
}
