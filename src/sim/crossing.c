// Whether an arena is playable: no troop can be placed where it could never reach a tower.
#include "board.h"

static void flood(const CellGrid *open, CellGrid *reached) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t y = 0; y + 1 < GRID_ROWS; y++) {
            const uint32_t row = reached->rows[y];
            const uint32_t above = y > 0 ? reached->rows[y - 1] : 0;
            const uint32_t beside = row << 1U | row >> 1U | above | reached->rows[y + 1];
            reached->rows[y] |= beside & open->rows[y];
            grew = grew || reached->rows[y] != row;
        }
    }
}

static bool home_reaches(const Arena *arena, const CellGrid *open, CellRect tower, int32_t size) {
    CellGrid reached = {0};
    const Cell corner = {max_i32(tower.x - size, 0), max_i32(tower.y - size, 0)};
    grid_fill(&reached, (CellRect){corner.x, corner.y, tower.x + tower.width + 1 - corner.x,
                                   tower.y + tower.height + 1 - corner.y});
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        reached.rows[y] &= open->rows[y];
    }
    flood(open, &reached);

    CellGrid starts = {0};
    const CellRect home = arena->home;
    grid_fill(&starts, (CellRect){home.x, home.y, home.width - size + 1, home.height - size + 1});
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        if ((starts.rows[y] & open->rows[y] & ~reached.rows[y]) != 0) {
            return false;
        }
    }
    return true;
}

bool arena_can_be_crossed(const Rules *rules, const Arena *arena, int32_t troop_size) {
    CellGrid obstacles;
    for (int32_t y = 0; y < GRID_ROWS; y++) {
        obstacles.rows[y] = arena->walls.rows[y] | arena->water.rows[y];
    }
    for (int32_t i = 0; i < arena->tower_count; i++) {
        grid_fill(&obstacles, tower_rect(rules, &arena->towers[i]));
        grid_fill(&obstacles, rect_reflected(arena, tower_rect(rules, &arena->towers[i])));
    }
    CellGrid open;
    grid_find_anchors(&obstacles, troop_size, &open);
    for (int32_t i = 0; i < arena->tower_count; i++) {
        const CellRect tower = rect_reflected(arena, tower_rect(rules, &arena->towers[i]));
        if (!home_reaches(arena, &open, tower, troop_size)) {
            return false;
        }
    }
    return true;
}
