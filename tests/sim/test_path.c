#include "support/testing.h"

#include "base/rng.h"
#include "sim/path.h"

enum {
    WIDTH = MAX_ARENA_WIDTH,
    HEIGHT = MAX_ARENA_HEIGHT
};

static bool is_free(const PathRequest *request, Cell anchor) {
    return anchor.x >= 0 && anchor.y >= 0 && anchor.x + request->size <= WIDTH &&
           anchor.y + request->size <= HEIGHT &&
           !grid_touches(request->board.obstacles, square_at(anchor, request->size));
}

static bool is_in_range(const PathRequest *request, Cell anchor) {
    const Distance half = request->size * HALF_CELL;
    const Footprint mover = {board_centre(request->board, anchor, half), {half, half}};
    return footprint_gap_squared(mover, request->goal) <= request->range * request->range;
}

// In anchors, the start included; 0 when there is no way.
static int32_t breadth_first_length(const PathRequest *request) {
    static const Cell ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t lengths[HEIGHT][WIDTH] = {0};
    Cell queue[MAX_ROUTE] = {request->start};
    lengths[request->start.y][request->start.x] = 1;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const Cell cell = queue[head];
        if (is_in_range(request, cell)) {
            return lengths[cell.y][cell.x];
        }
        for (int32_t i = 0; i < 4; i++) {
            const Cell next = {cell.x + ways[i].x, cell.y + ways[i].y};
            if (is_free(request, next) && lengths[next.y][next.x] == 0) {
                lengths[next.y][next.x] = lengths[cell.y][cell.x] + 1;
                queue[tail++] = next;
            }
        }
    }
    return 0;
}

static Board random_board(CellGrid *obstacles, int32_t percent, Rng *rng) {
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        obstacles->rows[y] = y < HEIGHT ? ~columns_between(0, WIDTH - 1) : UINT32_MAX;
        for (int32_t x = 0; x < WIDTH; x++) {
            obstacles->rows[y] |= rng_chance(rng, percent) ? 1U << (uint32_t)x : 0;
        }
    }
    return (Board){obstacles, {WIDTH * HALF_CELL, HEIGHT * HALF_CELL}};
}

static Vec random_position(Board board, Distance half, Rng *rng) {
    const Distance x = rng_between(rng, half - board.half.x, board.half.x - half);
    return (Vec){x, rng_between(rng, half - board.half.y, board.half.y - half)};
}

static void assert_walkable(const PathRequest *request, const Path *path) {
    assert_memory_equal(&path->anchors[0], &request->start, sizeof(Cell));
    for (int32_t i = 1; i < path->length; i++) {
        const Cell from = path->anchors[i - 1];
        const Cell to = path->anchors[i];
        assert_true(is_free(request, to));
        assert_int_equal(abs_i32(to.x - from.x) + abs_i32(to.y - from.y), 1);
    }
}

TEST(a_star_finds_the_length_that_breadth_first_search_finds) {
    Rng rng = rng_seeded(5);
    int32_t outcomes[2] = {0};
    for (int32_t round = 0; round < 4000; round++) {
        CellGrid obstacles;
        PathRequest request = {.size = 1 + round % MAX_TROOP_SIZE};
        const int32_t density = rng_below(&rng, 45 / (request.size * request.size));
        request.board = request.resting = random_board(&obstacles, density, &rng);
        const Distance half = rng_between(&rng, 1, MAX_BUILDING_SIZE) * HALF_CELL;
        request.goal = (Footprint){random_position(request.board, half, &rng), {half, half}};
        request.range = round % 2 == 0 ? rng_below(&rng, 12 * CELL) : rng_below(&rng, 4) * CELL;
        request.start.x = rng_below(&rng, WIDTH);
        request.start.y = rng_below(&rng, HEIGHT);
        if (!is_free(&request, request.start)) {
            continue;
        }
        Path path;
        const bool found = path_find(&request, &path);
        assert_int_equal(found ? path.length : 0, breadth_first_length(&request));
        assert_int_equal(is_in_range(&request, path.anchors[path.length - 1]), found);
        assert_walkable(&request, &path);
        outcomes[found ? 1 : 0]++;
    }
    assert_true(outcomes[0] > 50 && outcomes[1] > 2000);
}

TEST(a_body_fits_all_along_a_line_that_is_clear) {
    Rng rng = rng_seeded(6);
    int32_t clear = 0;
    for (int32_t round = 0; round < 3000; round++) {
        CellGrid obstacles;
        const Board board = random_board(&obstacles, 3, &rng);
        const Distance half = (1 + round % 2) * HALF_CELL;
        const Vec from = random_position(board, half, &rng);
        const Vec to = random_position(board, half, &rng);
        const bool is_clear = board_line_is_clear(board, from, to, half);
        bool thinner_fits = true;
        bool wider_fits = true;
        for (int32_t i = 0; i <= 400; i++) {
            const Vec at = {from.x + (to.x - from.x) * i / 400, from.y + (to.y - from.y) * i / 400};
            thinner_fits = thinner_fits && board_fits(board, at, half - 3);
            wider_fits =
                wider_fits && board_fits(board, board_clamp(board, at, half + 60), half + 60);
        }
        assert_true(is_clear ? thinner_fits : !wider_fits);
        clear += is_clear ? 1 : 0;
    }
    assert_in_range(clear, 500, 2500);
}

TEST(a_light_shove_from_the_side_does_not_keep_a_body_out_of_a_gap) {
    static const Vec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    // A crossing of two lanes, each exactly as wide as the body.
    CellGrid obstacles;
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        obstacles.rows[y] = y == 10 ? 0 : ~columns_between(10, 10);
    }
    const Board board = {&obstacles, {WIDTH * HALF_CELL, HEIGHT * HALF_CELL}};
    const Vec from = board_centre(board, (Cell){10, 10}, HALF_CELL);
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        for (Distance shove = -30; shove <= 30; shove += 10) {
            const Vec walk = {40 * ways[i].x, 40 * ways[i].y};
            const Vec step = vec_add(walk, (Vec){shove * ways[i].y, shove * ways[i].x});
            const Vec moved = vec_sub(board_slide(board, from, step, HALF_CELL), from);
            assert_int_equal(moved.x, walk.x);
            assert_int_equal(moved.y, walk.y);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_finds_the_length_that_breadth_first_search_finds),
        cmocka_unit_test(a_body_fits_all_along_a_line_that_is_clear),
        cmocka_unit_test(a_light_shove_from_the_side_does_not_keep_a_body_out_of_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
