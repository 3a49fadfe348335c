// Square bodies on a grid of obstacles, all in one side's own frame.
#ifndef SIM_BOARD_H
#define SIM_BOARD_H

#include "sim/rules.h"

typedef struct {
    const CellGrid *obstacles; // includes everything outside the arena
    Vec half;                  // of the arena
} Board;

static inline Board board_of(const Arena *arena, const CellGrid *obstacles) {
    return (Board){obstacles, {arena->width * HALF_CELL, arena->height * HALF_CELL}};
}

// The cell that holds a distance from the arena's top or left edge, which is never negative.
static inline int32_t cell_at(Distance from_edge) {
    return (int32_t)((uint32_t)from_edge / CELL);
}

static inline uint32_t columns_between(int32_t first, int32_t last) {
    return (2U << (uint32_t)last) - (1U << (uint32_t)first);
}

// The nearest position at which the body is wholly in the arena.
static inline Vec board_clamp(Board board, Vec centre, Distance half) {
    return (Vec){clamp_i32(centre.x, half - board.half.x, board.half.x - half),
                 clamp_i32(centre.y, half - board.half.y, board.half.y - half)};
}

// The body must be in the arena.
static inline bool board_fits(Board board, Vec centre, Distance half) {
    const Vec at = vec_add(centre, board.half);
    const uint32_t columns = columns_between(cell_at(at.x - half), cell_at(at.x + half - 1));
    const uint32_t *first = &board.obstacles->rows[cell_at(at.y - half)];
    const uint32_t *last = &board.obstacles->rows[cell_at(at.y + half - 1)];
    // Most bodies have no rows between these two, and so take no branch.
    uint32_t obstacles = *first | *last;
    for (const uint32_t *row = first + 1; row < last; row++) {
        obstacles |= *row;
    }
    return (obstacles & columns) == 0;
}

// A body's *anchor* is its top left cell once it is rounded to the grid. A body that fits also
// fits at its anchor.
static inline Cell board_anchor(Board board, Vec centre, Distance half) {
    const Vec at = vec_add(centre, board.half);
    return (Cell){cell_at(at.x - half + HALF_CELL), cell_at(at.y - half + HALF_CELL)};
}

static inline Vec board_centre(Board board, Cell anchor, Distance half) {
    return (Vec){anchor.x * CELL + half - board.half.x, anchor.y * CELL + half - board.half.y};
}

// True when the body touches no obstacle anywhere on the straight way between two positions.
bool board_line_is_clear(Board board, Vec from, Vec to, Distance half);

// Moves a body by less than a cell, along walls and round corners. Returns where it ends.
Vec board_slide(Board board, Vec from, Vec step, Distance half);

// Searches outward for an anchor at which the body fits. Returns false when there is none.
bool board_nearest_fit(Board board, Vec near, Distance half, Cell *anchor);

// The anchors at which a body of `size` cells fits.
void grid_find_anchors(const CellGrid *restrict obstacles, int32_t size,
                       CellGrid *restrict anchors);

// These two take a rectangle that is in the arena.
void grid_fill(CellGrid *grid, CellRect rect);
bool grid_touches(const CellGrid *grid, CellRect rect);

static inline CellRect square_at(Cell anchor, int32_t size) {
    return (CellRect){anchor.x, anchor.y, size, size};
}

#endif
