#include "path.h"

#include <string.h>

enum {
    NODE_COUNT = GRID_ROWS * GRID_ROWS,
    // A step changes the estimate by at most one, so a node's neighbours cost 0, 1 or 2 more in
    // all: a ring of stacks is the whole priority queue. Four wrap round faster than three.
    STACK_COUNT = 4,
};

typedef uint16_t Node; // y * GRID_ROWS + x

typedef struct {
    CellGrid open;              // anchors that fit and have not been expanded
    uint16_t steps[NODE_COUNT]; // UINT16_MAX until it is reached
    Node previous[NODE_COUNT];
    Distance gap_x[GRID_ROWS], gap_y[GRID_ROWS]; // to the goal, by anchor
    Distance slack;                              // the largest gap_x + gap_y that is in range
    Node *tops[STACK_COUNT];
    Node stacks[STACK_COUNT][MAX_ROUTE];
} PathSearch;

static Cell node_cell(uint32_t node) {
    return (Cell){(int32_t)(node % GRID_ROWS), (int32_t)(node / GRID_ROWS)};
}

// The stop is a circle and the cost is Manhattan, so the bound to take off is range x sqrt(2).
static int32_t estimate(const PathSearch *search, Cell cell) {
    return cell_at(max_i32(search->gap_x[cell.x] + search->gap_y[cell.y] - search->slack, 0) +
                   CELL - 1);
}

// On one axis. `offset` is from the goal's centre to the mover's at the first anchor.
static void find_gaps(Distance gaps[], int32_t count, Distance offset, Distance touching) {
    for (int32_t i = 0; i < count; i++, offset += CELL) {
        gaps[i] = max_i32(abs_i32(offset), touching) - touching;
    }
}

static void begin(PathSearch *search, const PathRequest *request) {
    const Distance half = request->size * HALF_CELL;
    const Vec first =
        vec_sub(board_centre(request->board, (Cell){0, 0}, half), request->goal.centre);
    find_gaps(search->gap_x, request->board.half.x / HALF_CELL, first.x,
              half + request->goal.half.x);
    find_gaps(search->gap_y, request->board.half.y / HALF_CELL, first.y,
              half + request->goal.half.y);
    search->slack = request->range * 1415 / 1000 + 1;
    grid_find_anchors(request->board.obstacles, request->size, &search->open);
    memset(search->steps, UINT8_MAX, sizeof search->steps);
    for (int32_t i = 0; i < STACK_COUNT; i++) {
        search->tops[i] = search->stacks[i];
    }
}

// Off the top or the left, a node wraps round to the last row or column, which no arena has.
static inline void reach(PathSearch *search, uint32_t node, uint32_t from, int32_t steps) {
    node %= NODE_COUNT;
    const Cell cell = node_cell(node);
    if (steps < search->steps[node] && grid_has(&search->open, cell)) {
        search->steps[node] = (uint16_t)steps;
        search->previous[node] = (Node)from;
        *search->tops[(uint32_t)(steps + estimate(search, cell)) % STACK_COUNT]++ = (Node)node;
    }
}

// The last one pushed is tried first. Closing the larger gap first keeps paths near the straight
// line.
static void expand(PathSearch *search, uint32_t node) {
    const Cell cell = node_cell(node);
    const int32_t steps = search->steps[node] + 1;
    const bool is_wide = search->gap_x[cell.x] > search->gap_y[cell.y];
    const uint32_t shorter = is_wide ? GRID_ROWS : 1;
    const uint32_t longer = is_wide ? 1 : GRID_ROWS;
    reach(search, node + shorter, node, steps);
    reach(search, node - shorter, node, steps);
    reach(search, node + longer, node, steps);
    reach(search, node - longer, node, steps);
}

static void trace(const PathSearch *search, Node end, Path *path) {
    path->length = search->steps[end] + 1;
    for (int32_t i = path->length - 1; i >= 0; i--) {
        path->anchors[i] = node_cell(end);
        end = search->previous[end];
    }
}

static bool can_rest(const PathRequest *request, Cell anchor) {
    return request->resting.obstacles == request->board.obstacles ||
           !grid_touches(request->resting.obstacles, square_at(anchor, request->size));
}

bool path_find(const PathRequest *request, Path *path) {
    PathSearch search;
    begin(&search, request);
    Node nearest = (Node)(request->start.y * GRID_ROWS + request->start.x);
    uint32_t nearest_gap = UINT32_MAX;
    const uint32_t in_range = (uint32_t)(request->range * request->range);
    const uint32_t far_enough = (uint32_t)(request->min_range * request->min_range);
    search.open.rows[request->start.y] |= 1U << (uint32_t)request->start.x;
    reach(&search, nearest, nearest, 0);

    uint32_t stack = (uint32_t)estimate(&search, request->start) % STACK_COUNT;
    for (int32_t empty = 0; empty < STACK_COUNT && nearest_gap > in_range;) {
        if (search.tops[stack] == search.stacks[stack]) {
            stack = (stack + 1) % STACK_COUNT;
            empty++;
            continue;
        }
        empty = 0;
        const Node node = *--search.tops[stack];
        const Cell cell = node_cell(node);
        if (!grid_has(&search.open, cell)) {
            continue;
        }
        search.open.rows[cell.y] &= ~(1U << (uint32_t)cell.x);
        const uint32_t gap =
            (uint32_t)vec_length_squared((Vec){search.gap_x[cell.x], search.gap_y[cell.y]});
        if (gap < nearest_gap && gap >= far_enough && can_rest(request, cell)) {
            nearest = node;
            nearest_gap = gap;
        }
        if (nearest_gap > in_range) {
            expand(&search, node);
        }
    }
    trace(&search, nearest, path);
    return nearest_gap <= in_range;
}

Vec path_furthest_visible(const Path *path, Board board, Vec from, Distance half) {
    int32_t visible = min_i32(1, path->length - 1);
    int32_t hidden = path->length;
    while (hidden - visible > 1) {
        const int32_t middle = (visible + hidden) / 2;
        const Vec point = board_centre(board, path->anchors[middle], half);
        if (board_line_is_clear(board, from, point, half)) {
            visible = middle;
        } else {
            hidden = middle;
        }
    }
    return board_centre(board, path->anchors[visible], half);
}
