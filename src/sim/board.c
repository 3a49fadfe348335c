#include "board.h"

void grid_fill(CellGrid *grid, CellRect rect) {
    for (int32_t y = rect.y; y < rect.y + rect.height && rect.width > 0; y++) {
        grid->rows[y] |= columns_between(rect.x, rect.x + rect.width - 1);
    }
}

bool grid_touches(const CellGrid *grid, CellRect rect) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        if ((grid->rows[y] & columns_between(rect.x, rect.x + rect.width - 1)) != 0) {
            return true;
        }
    }
    return false;
}

void grid_find_anchors(const CellGrid *restrict obstacles, int32_t size,
                       CellGrid *restrict anchors) {
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        anchors->rows[y] = ~obstacles->rows[y];
    }
    // A larger square fits where four of the next size down do. The last row is outside any arena.
    for (int32_t grown = 1; grown < size; grown++) {
        for (int32_t y = 0; y + 1 < GRID_ROWS; y++) {
            const uint32_t both = anchors->rows[y] & anchors->rows[y + 1];
            anchors->rows[y] = both & both >> 1U;
        }
    }
}

bool board_line_is_clear(Board board, Vec from, Vec to, Distance half) {
    const Vec top = vec_add(from.y <= to.y ? from : to, board.half);
    const Vec bottom = vec_add(from.y <= to.y ? to : from, board.half);
    const Vec span = vec_sub(bottom, top);
    const uint32_t bounds = columns_between(cell_at(min_i32(top.x, bottom.x) - half),
                                            cell_at(max_i32(top.x, bottom.x) + half - 1));
    const int32_t last_row = cell_at(bottom.y + half - 1);
    for (int32_t row = cell_at(top.y - half); row <= last_row; row++) {
        const uint32_t near = board.obstacles->rows[row] & bounds;
        if (near == 0) {
            continue;
        }
        if (span.y == 0) {
            return false;
        }
        // Where the centre is when the body starts and stops overlapping this row.
        const Distance enters = max_i32(row * CELL - half - top.y, 0);
        const Distance leaves = min_i32((row + 1) * CELL + half - top.y, span.y);
        const Distance first = top.x + span.x * enters / span.y;
        const Distance last = top.x + span.x * leaves / span.y;
        if ((near & columns_between(cell_at(min_i32(first, last) - half),
                                    cell_at(max_i32(first, last) + half - 1))) != 0) {
            return false;
        }
    }
    return true;
}

// How far a body can go along one axis before it enters another row or column.
static Distance room_in_cell(Distance low_edge, Distance step) {
    const Distance past = low_edge % CELL;
    return step < 0 ? -past : (CELL - past) % CELL;
}

static Vec move_across(Board board, Vec from, Distance step, Distance half) {
    const Vec to = {from.x + step, from.y};
    return board_fits(board, to, half)
               ? to
               : (Vec){from.x + room_in_cell(from.x + board.half.x - half, step), from.y};
}

static Vec move_along(Board board, Vec from, Distance step, Distance half) {
    const Vec to = {from.x, from.y + step};
    return board_fits(board, to, half)
               ? to
               : (Vec){from.x, from.y + room_in_cell(from.y + board.half.y - half, step)};
}

// One axis at a time. Where either is free but not both, the longer part of the step goes first,
// or a light shove from the side would keep a body out of a gap that it is lined up with.
static Vec move_by_axes(Board board, Vec from, Vec step, Distance half) {
    const Vec ahead = {from.x, from.y + step.y};
    return abs_i32(step.y) > abs_i32(step.x) && board_fits(board, ahead, half)
               ? move_across(board, ahead, step.x, half)
               : move_along(board, move_across(board, from, step.x, half), step.y, half);
}

// A body that only clips a corner spends the rest of its step lining up with the grid. Without
// this it could never enter a gap of exactly its own width.
static Vec round_corner(Board board, Vec at, Vec lost, Distance half) {
    const Vec aligned = board_centre(board, board_anchor(board, at, half), half);
    const Distance spare = abs_i32(lost.x) + abs_i32(lost.y);
    if (abs_i32(lost.x) > abs_i32(lost.y)) {
        if (board_fits(board, (Vec){at.x + lost.x, aligned.y}, half)) {
            at.y += clamp_i32(aligned.y - at.y, -spare, spare);
        }
    } else if (board_fits(board, (Vec){aligned.x, at.y + lost.y}, half)) {
        at.x += clamp_i32(aligned.x - at.x, -spare, spare);
    }
    return at;
}

Vec board_slide(Board board, Vec from, Vec step, Distance half) {
    const Vec to = board_clamp(board, vec_add(from, step), half);
    if (board_fits(board, to, half)) {
        return to;
    }
    step = vec_sub(to, from);
    const Vec at = move_by_axes(board, from, step, half);
    const Vec lost = vec_sub(to, at);
    // Rounding a corner must not undo a slide that is leaving it.
    const bool mostly_stopped =
        abs_i32(lost.x) + abs_i32(lost.y) > abs_i32(at.x - from.x) + abs_i32(at.y - from.y);
    return mostly_stopped ? round_corner(board, at, lost, half) : at;
}

bool board_nearest_fit(Board board, Vec near, Distance half, Cell *anchor) {
    const Cell start = board_anchor(board, board_clamp(board, near, half), half);
    const int32_t last_row = cell_at(2 * (board.half.y - half));
    CellGrid fitting;
    grid_find_anchors(board.obstacles, half / HALF_CELL, &fitting);
    int32_t best = INT32_MAX;
    // The ring's two columns, and those with all between them.
    uint32_t left = 1U << (uint32_t)start.x;
    uint32_t right = left;
    uint32_t across = 0;
    for (int32_t ring = 0; ring < GRID_ROWS && best == INT32_MAX; ring++) {
        across |= left | right;
        for (int32_t y = max_i32(start.y - ring, 0); y <= min_i32(start.y + ring, last_row); y++) {
            uint32_t found =
                fitting.rows[y] & (abs_i32(y - start.y) == ring ? across : left | right);
            for (int32_t x = 0; found != 0; x++, found >>= 1U) {
                const Vec offset = vec_sub(board_centre(board, (Cell){x, y}, half), near);
                if ((found & 1U) != 0 && vec_length_squared(offset) < best) {
                    best = vec_length_squared(offset);
                    *anchor = (Cell){x, y};
                }
            }
        }
        left >>= 1U;
        right <<= 1U;
    }
    return best != INT32_MAX;
}
