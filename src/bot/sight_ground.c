// The arena in the bot's own terms.
#include "sight.h"

// The turn of sight_place is its own inverse.
static Cell own_cell(const Sight *sight, Vec place) {
    const Arena *arena = sight->arena;
    const Vec at = arena_to_world(arena, SIDE_BLUE, sight_place(sight, place));
    return (Cell){clamp_i32(at.x / CELL, 0, arena->width - 1),
                  clamp_i32(at.y / CELL, 0, arena->height - 1)};
}

Cell sight_cell(const Sight *sight, Vec place) {
    return arena_cell_for(sight->arena, sight_side(sight), own_cell(sight, place));
}

Vec sight_middle(const Sight *sight, CellRect cells) {
    const Vec world = {cells.x * CELL + cells.width * HALF_CELL,
                       cells.y * CELL + cells.height * HALF_CELL};
    return sight_place(sight, arena_from_world(sight->arena, sight_side(sight), world));
}

// The middle of cells that the arena gives for blue, as they are for the bot's own side.
static Vec site_middle(const Sight *sight, CellRect cells) {
    const Vec middle = sight_middle(sight, cells);
    return sight_side(sight) == SIDE_BLUE ? middle : vec_negate(middle);
}

static Distance file_x(const Ground *ground, int32_t file) {
    return file * CELL + HALF_CELL - ground->half.x;
}

static bool file_is_open(const Sight *sight, int32_t file) {
    const Cell cell = own_cell(sight, (Vec){file_x(&sight->ground, file), -HALF_CELL});
    return !grid_has(&sight->arena->water, cell) && !grid_has(&sight->arena->walls, cell);
}

// The king's, where there is no other.
static const TowerSite *outer_tower(const Sight *sight) {
    const TowerSite *sites = sight->arena->towers;
    const bool king = sight->rules->units[sites[0].unit].tower == TOWER_KING;
    return &sites[king && sight->arena->tower_count > 1 ? 1 : 0];
}

void sight_survey(Sight *sight) {
    const Arena *arena = sight->arena;
    Ground *ground = &sight->ground;
    const bool upwards = arena->forward.x == 0;
    const int32_t files = upwards ? arena->width : arena->height;
    const int32_t ranks = upwards ? arena->height : arena->width;
    const int32_t home_ranks =
        upwards ? arena->height - arena->home.y : arena->home.x + arena->home.width;
    ground->half = (Vec){files * HALF_CELL, ranks * HALF_CELL};
    const int32_t first_file = upwards ? arena->home.x : arena->home.y;
    const int32_t home_files = upwards ? arena->home.width : arena->home.height;
    ground->edge =
        max_i32(-file_x(ground, first_file), file_x(ground, first_file + home_files - 1));
    ground->front = home_ranks * CELL - HALF_CELL - ground->half.y;
    const TowerSite *site = outer_tower(sight);
    const int32_t size = sight->rules->units[site->unit].size;
    ground->tower = site_middle(sight, (CellRect){site->cell.x, site->cell.y, size, size});
    ground->tower_kind = mode_tower_kind(sight->rules, sight->mode, sight_side(sight), site);
    ground->lane = abs_i32(ground->tower.x);
    ground->pocket = (upwards ? site->pocket.height : site->pocket.width) * HALF_CELL - HALF_CELL -
                     site_middle(sight, site->pocket).y;
    ground->tower_health = sight->rules->units[site->unit].health;
    ground->unguarded = sight->traits->units[ground->tower_kind].dps == 0;
    for (int32_t file = 0; file < files; file++) {
        int32_t nearest = NONE;
        for (int32_t other = 0; other < files; other++) {
            if ((nearest == NONE || abs_i32(other - file) < abs_i32(nearest - file)) &&
                file_is_open(sight, other)) {
                nearest = other;
            }
        }
        ground->gates[file] = file_x(ground, nearest == NONE ? file : nearest);
    }
}

Distance sight_gate(const Sight *sight, Distance x) {
    const Ground *ground = &sight->ground;
    return ground->gates[clamp_i32(x + ground->half.x, 0, 2 * ground->half.x - 1) / CELL];
}
