// Each cell has a signature: a hash of the marks that touch it, in order. A cell whose signature is
// as it was on the last frame still has the right pixels.
#include "gfx/composer.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "base/hash.h"
#include "paint.h"

#define SPREAD UINT64_C(0x9e3779b97f4a7c15) // odd, so multiplying by it loses nothing

enum {
    MAX_COLUMNS = CANVAS_COLUMNS + 2 * MAX_MARGIN_COLUMNS,
    BACKGROUND = -1, // in place of a mark's index
};

typedef struct {
    Box box, visible;
    uint8_t left, top, right, bottom; // the cells that it touches, all included
} PlacedMark;

struct Composer {
    GlyphCache glyphs;
    int32_t cell;
    int32_t margin, columns;                        // cells: on each side of the grid, and in all
    uint8_t cell_at[MAX_COLUMNS * MAX_CELL_PIXELS]; // by pixel, to spare each mark four divisions
    Surface surface;
    Frame frame;
    uint64_t signatures[CANVAS_ROWS][MAX_COLUMNS];
    bool stale[CANVAS_ROWS][MAX_COLUMNS]; // must be painted
    // The last mark that hides all of the cell, or BACKGROUND: nothing before it need be painted.
    int32_t base[CANVAS_ROWS][MAX_COLUMNS];
    PlacedMark placed[MAX_MARKS];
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

static bool resize(Composer *composer, int32_t cell, int32_t margin) {
    const int32_t columns = CANVAS_COLUMNS + 2 * margin;
    const int32_t width = cell * columns;
    const int32_t height = cell * CANVAS_ROWS;
    Colour *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (pixels == NULL) {
        return false;
    }
    free(composer->surface.pixels);
    for (int32_t pixel = 0; pixel < max_i32(width, height); pixel++) {
        composer->cell_at[pixel] = (uint8_t)(pixel / cell);
    }
    composer->cell = cell;
    composer->margin = margin;
    composer->columns = columns;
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

static PlacedMark place(const Composer *composer, const Mark *mark) {
    const int32_t cell = composer->cell;
    const Box screen = {0, 0, composer->frame.width, composer->frame.height};
    const int32_t left = composer->margin * cell;
    PlacedMark placed = {
        .visible = box_overlap(box_moved(edges_to_pixels(mark->visible, cell), left, 0), screen)};
    placed.box = placed.visible;
    if (mark->kind != MARK_FILL && mark->kind != MARK_GLOW) {
        const bool whole =
            mark->visible.width == mark->box.width && mark->visible.height == mark->box.height;
        placed.box = box_moved(glyph_to_pixels(mark->box, cell), left, 0);
        placed.visible = box_overlap(placed.box, whole ? screen : placed.visible);
    }
    if (box_is_empty(placed.visible)) {
        return (PlacedMark){.top = 1};
    }
    placed.left = composer->cell_at[placed.visible.x];
    placed.top = composer->cell_at[placed.visible.y];
    placed.right = composer->cell_at[placed.visible.x + placed.visible.width - 1];
    placed.bottom = composer->cell_at[placed.visible.y + placed.visible.height - 1];
    return placed;
}

static uint64_t packed(Box box) {
    return (uint64_t)(uint16_t)box.x << 48U | (uint64_t)(uint16_t)box.y << 32U |
           (uint64_t)(uint16_t)box.width << 16U | (uint16_t)box.height;
}

static uint64_t mark_hash(const Mark *mark, const PlacedMark *placed) {
    const uint64_t look = (uint64_t)mark->colour << 32U | mark->character << 8U |
                          (uint32_t)mark->turn << 4U | (uint32_t)mark->kind;
    return hash_mix(hash_mix(look, packed(placed->box) * SPREAD), packed(placed->visible));
}

static void note_hidden_cells(Composer *composer, Box fill, int32_t index) {
    const int32_t cell = composer->cell;
    if (fill.width < cell || fill.height < cell) {
        return;
    }
    const Point first = {(fill.x + cell - 1) / cell, (fill.y + cell - 1) / cell};
    const Point end = {(fill.x + fill.width) / cell, (fill.y + fill.height) / cell};
    for (int32_t y = first.y; y < end.y; y++) {
        for (int32_t x = first.x; x < end.x; x++) {
            composer->base[y][x] = index;
        }
    }
}

static void find_stale_cells(Composer *composer, const Canvas *canvas, bool all) {
    memset(composer->base, BACKGROUND, sizeof composer->base);
    uint64_t signatures[CANVAS_ROWS][MAX_COLUMNS] = {{0}};
    for (int32_t i = 0; i < canvas->count; i++) {
        const Mark *mark = &canvas->marks[i];
        const PlacedMark placed = place(composer, mark);
        const uint64_t hash = mark_hash(mark, &placed);
        for (int32_t y = placed.top; y <= placed.bottom; y++) {
            for (int32_t x = placed.left; x <= placed.right; x++) {
                signatures[y][x] = signatures[y][x] * SPREAD + hash;
            }
        }
        if (mark->kind == MARK_FILL && mark->colour >> 24U == 0xFF) {
            note_hidden_cells(composer, placed.visible, i);
        }
        composer->placed[i] = placed;
    }
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        for (int32_t x = 0; x < composer->columns; x++) {
            const uint64_t signature = signatures[y][x] ^ canvas->background;
            composer->stale[y][x] = all || signature != composer->signatures[y][x];
            composer->signatures[y][x] = signature;
        }
    }
}

// Each run of changes in a row is one box, since copying what lies between them costs more.
static void report_changes(Composer *composer) {
    Frame *frame = &composer->frame;
    const int32_t cell = composer->cell;
    frame->changed_count = 0;
    for (int32_t y = 0; y < CANVAS_ROWS; y++) {
        const int32_t before = frame->changed_count;
        for (int32_t x = 0; x < composer->columns; x++) {
            if (!composer->stale[y][x]) {
                continue;
            }
            Box *run =
                frame->changed_count > before ? &frame->changed[frame->changed_count - 1] : NULL;
            if (run != NULL && ((x - 1) * cell <= run->x + run->width ||
                                frame->changed_count - before == MAX_ROW_CHANGES)) {
                run->width = (x + 1) * cell - run->x;
            } else {
                frame->changed[frame->changed_count++] = (Box){x * cell, y * cell, cell, cell};
            }
        }
    }
}

static bool needs_mark(const Composer *composer, int32_t x, int32_t y, int32_t index) {
    return composer->stale[y][x] && composer->base[y][x] <= index;
}

static void paint_where_stale(Composer *composer, const Mark *mark, const PlacedMark *placed,
                              int32_t index) {
    int32_t needed = 0;
    for (int32_t y = placed->top; y <= placed->bottom; y++) {
        for (int32_t x = placed->left; x <= placed->right; x++) {
            needed += needs_mark(composer, x, y, index) ? 1 : 0;
        }
    }
    if (needed == 0) {
        return;
    }
    if (needed == (placed->bottom - placed->top + 1) * (placed->right - placed->left + 1)) {
        paint_mark(composer->surface, &composer->glyphs, mark, placed->box, placed->visible);
        return;
    }
    const int32_t cell = composer->cell;
    for (int32_t y = placed->top; y <= placed->bottom; y++) {
        for (int32_t x = placed->left; x <= placed->right; x++) {
            const int32_t first = x;
            while (x <= placed->right && needs_mark(composer, x, y, index)) {
                x++;
            }
            if (x > first) {
                const Box run = {first * cell, y * cell, (x - first) * cell, cell};
                paint_mark(composer->surface, &composer->glyphs, mark, placed->box,
                           box_overlap(run, placed->visible));
            }
        }
    }
}

static void paint_background(Composer *composer, Colour background) {
    const Box all = {0, 0, composer->frame.width, composer->frame.height};
    const PlacedMark placed = {all, all, 0, 0, (uint8_t)(composer->columns - 1), CANVAS_ROWS - 1};
    paint_where_stale(composer, &(Mark){.kind = MARK_FILL, .colour = background}, &placed,
                      BACKGROUND);
}

const Frame *composer_compose(Composer *composer, const Canvas *canvas, int32_t cell) {
    cell = clamp_i32(cell, MIN_CELL_PIXELS, MAX_CELL_PIXELS);
    const int32_t margin = (canvas->margin + DOTS - 1) / DOTS;
    const bool resized = cell != composer->cell || margin != composer->margin;
    if (resized && !resize(composer, cell, margin)) {
        return NULL;
    }
    find_stale_cells(composer, canvas, resized);
    report_changes(composer);
    paint_background(composer, canvas->background);
    for (int32_t i = 0; composer->frame.changed_count > 0 && i < canvas->count; i++) {
        paint_where_stale(composer, &canvas->marks[i], &composer->placed[i], i);
    }
    return &composer->frame;
}
