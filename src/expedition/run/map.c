// Drawing a map, and judging one.
#include <string.h>

#include "expedition/map.h"
#include "internal.h"

enum {
    MIDDLE_LANE = MAP_LANES / 2,
    SHAPES_TRIED = 64,
    DEALS_TRIED = 16,
    NAMINGS_TRIED = 64,
    ON_THE_WAY = 100, // what a repeat weighs
    BESIDE = 1,
    ENOUGH_FORKS = 3, // on the poorest way through an act
    ENOUGH_STOPS = 3, // in the narrowest row
};

static uint32_t lane_bit(int32_t lane) {
    return 1U << (uint32_t)lane;
}

static int32_t count_lanes(uint32_t lanes) {
    int32_t count = 0;
    for (; lanes != 0; lanes &= lanes - 1) {
        count++;
    }
    return count;
}

static uint32_t lanes_in_use(const Stop *row) {
    uint32_t lanes = 0;
    for (int32_t lane = 0; lane < MAP_LANES; lane++) {
        lanes |= row[lane].kind != STOP_NONE ? lane_bit(lane) : 0;
    }
    return lanes;
}

// Paths move a lane at most, so only two neighbours that swap lanes can cross.
static bool would_cross(const Stop *row, int32_t from, int32_t to) {
    return from != to && stop_leads_to(&row[to], from);
}

static const char *paths_fault(const Stop *row, int32_t lane, bool is_last) {
    for (int32_t to = 0; to < MAP_LANES && !is_last; to++) {
        if (stop_leads_to(&row[lane], to) && abs_i32(to - lane) > 1) {
            return "a path skips a lane";
        }
        if (stop_leads_to(&row[lane], to) && would_cross(row, lane, to)) {
            return "two paths cross";
        }
    }
    return NULL;
}

const char *map_fault(const Map *map) {
    if (map->rows < 2 || map->rows > MAX_MAP_ROWS ||
        lanes_in_use(map->stops[map->rows - 1]) != lane_bit(MIDDLE_LANE)) {
        return "it does not end in one stop";
    }
    for (int32_t row = 0; row < map->rows; row++) {
        const bool is_top = row == map->rows - 1;
        uint32_t reached = 0;
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            const Stop *stop = &map->stops[row][lane];
            const char *fault = paths_fault(map->stops[row], lane, row == map->rows - 2);
            if (stop->kind != STOP_NONE && (stop->kind == STOP_BOSS) != is_top) {
                return "its last stop, and no other, must be a boss";
            }
            if ((stop->exits != 0) != (stop->kind != STOP_NONE && !is_top)) {
                return "a stop leads nowhere";
            }
            if (fault != NULL) {
                return fault;
            }
            reached |= stop->exits;
        }
        if (!is_top && reached != lanes_in_use(map->stops[row + 1])) {
            return "its paths and its stops do not meet";
        }
    }
    return NULL;
}

// Every stop is a battle for now.
static void walk(Map *map, int32_t lane, Rng *rng) {
    const int32_t last = map->rows - 2;
    for (int32_t row = 0; row <= last; row++) {
        Stop *stops = map->stops[row];
        int32_t next = clamp_i32(lane + rng_between(rng, -1, 1), 0, MAP_LANES - 1);
        next = row == last ? MIDDLE_LANE : would_cross(stops, lane, next) ? lane : next;
        stops[lane].kind = STOP_BATTLE;
        stops[lane].exits |= lane_bit(next);
        lane = next;
    }
}

static void draw_shape(Map *map, int32_t rows, int32_t paths, Rng *rng) {
    memset(map, 0, sizeof *map);
    map->rows = rows + 1;
    map->stops[rows][MIDDLE_LANE].kind = STOP_BOSS;
    int32_t starts[MAP_LANES];
    for (int32_t lane = 0; lane < MAP_LANES; lane++) {
        starts[lane] = lane;
    }
    rng_shuffle(rng, starts, MAP_LANES);
    for (int32_t path = 0; path < paths; path++) {
        walk(map, starts[path % ENOUGH_STOPS], rng);
    }
}

// A good map leaves no way without choices, and no row without room for them.
static int32_t judge_shape(const Map *map) {
    int32_t forks[MAX_MAP_ROWS][MAP_LANES] = {{0}}; // the fewest on any way on from each stop
    int32_t fewest = ENOUGH_FORKS;
    int32_t narrowest = ENOUGH_STOPS;
    for (int32_t row = map->rows - 2; row >= 0; row--) {
        narrowest = min_i32(narrowest, count_lanes(lanes_in_use(map->stops[row])));
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            const Stop *stop = &map->stops[row][lane];
            int32_t least = MAX_MAP_ROWS;
            for (int32_t to = 0; to < MAP_LANES; to++) {
                least = stop_leads_to(stop, to) ? min_i32(least, forks[row + 1][to]) : least;
            }
            forks[row][lane] = least + (count_lanes(stop->exits) > 1);
            fewest = row == 0 ? min_i32(fewest, forks[row][lane]) : fewest;
        }
    }
    return min_i32(fewest, 1) * 100 + narrowest * 10 + fewest;
}

// Forks whose ways are alike, and rests that follow one of their own kind.
static int32_t count_dull_paths(const Stop *before, const Stop *row) {
    int32_t dull = 0;
    for (const Stop *from = before; from < before + MAP_LANES; from++) {
        uint32_t kinds = 0;
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            if (stop_leads_to(from, lane)) {
                dull += (kinds >> (uint32_t)row[lane].kind & 1U) != 0;
                dull += row[lane].kind == from->kind && from->kind != STOP_BATTLE;
                kinds |= 1U << (uint32_t)row[lane].kind;
            }
        }
    }
    return dull;
}

// A row of N stops gets the first N of its kinds, and begins them again if it has more stops.
static void deal_kinds(Map *map, int32_t row, const IndexList *kinds, Rng *rng) {
    Stop *stops = map->stops[row];
    const int32_t count = count_lanes(lanes_in_use(stops));
    int32_t dealt[MAP_LANES];
    for (int32_t i = 0; i < count; i++) {
        dealt[i] = kinds->items[i % kinds->count];
    }
    Stop tried[MAP_LANES];
    memcpy(tried, stops, sizeof tried);
    int32_t least = INT32_MAX;
    for (int32_t deal = 0; deal < DEALS_TRIED && least > 0; deal++) {
        rng_shuffle(rng, dealt, count);
        for (int32_t lane = 0, i = 0; lane < MAP_LANES; lane++) {
            tried[lane].kind = tried[lane].kind == STOP_NONE ? STOP_NONE : (StopKind)dealt[i++];
        }
        const int32_t dull = row == 0 ? 0 : count_dull_paths(map->stops[row - 1], tried);
        if (dull < least) {
            least = dull;
            memcpy(stops, tried, sizeof tried);
        }
    }
}

// How much it would repeat: on a way that leads here, or in the same row.
static int32_t count_repeats(const Map *map, int32_t row, int32_t lane, const char *id) {
    int32_t repeats = 0;
    uint32_t leading = lane_bit(lane);
    for (int32_t at = row; at >= 0; at--) {
        uint32_t before = at == row ? leading : 0;
        for (int32_t from = 0; from < MAP_LANES; from++) {
            const Stop *stop = &map->stops[at][from];
            const bool leads = at < row && (stop->exits & leading) != 0;
            before |= leads ? lane_bit(from) : 0;
            if (strcmp(stop->id, id) == 0) {
                repeats += leads ? ON_THE_WAY + at : (at == row) * BESIDE;
            }
        }
        leading = before;
    }
    return repeats;
}

// Returns what it repeats.
static int32_t name_stop(const Expedition *book, int32_t act, Map *map, int32_t row, int32_t lane,
                         Rng *rng) {
    Stop *stop = &map->stops[row][lane];
    const char *ids[MAX_FOES];
    const int32_t count = expedition_list_ids(book, act, stop->kind, ids);
    const char *best = "";
    int32_t least = INT32_MAX;
    int32_t ties = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t repeats = count_repeats(map, row, lane, ids[i]);
        ties = repeats < least ? 0 : ties;
        least = min_i32(least, repeats);
        if (repeats == least && rng_below(rng, ++ties) == 0) {
            best = ids[i];
        }
    }
    run_copy_id(stop->id, best);
    return count == 0 ? 0 : least;
}

// The early rows can use up every foe, and leave a later stop none that is new.
static void name_stops(const Expedition *book, Run *run, Rng *rng) {
    const Map nameless = run->map;
    int32_t least = INT32_MAX;
    for (int32_t naming = 0; naming < NAMINGS_TRIED && least > 0; naming++) {
        Map tried = nameless;
        int32_t repeats = 0;
        for (int32_t i = 0; i < tried.rows * MAP_LANES; i++) {
            repeats += name_stop(book, run->act, &tried, i / MAP_LANES, i % MAP_LANES, rng);
        }
        if (repeats < least) {
            least = repeats;
            run->map = tried;
        }
    }
}

void run_draw_map(const Expedition *book, Run *run) {
    const Act *act = &book->acts[run->act];
    Rng rng = run_stream(run, DRAW_MAP, 0, 0);
    int32_t best = NONE;
    for (int32_t shape = 0; shape < SHAPES_TRIED; shape++) {
        Map tried;
        draw_shape(&tried, act->row_count, book->paths, &rng);
        const int32_t merit = judge_shape(&tried);
        if (merit > best) {
            best = merit;
            run->map = tried;
        }
    }
    for (int32_t row = 0; row < act->row_count; row++) {
        deal_kinds(&run->map, row, &act->rows[row], &rng);
    }
    name_stops(book, run, &rng);
}
