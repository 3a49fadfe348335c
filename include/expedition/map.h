// One act's map: rows of stops, from the first row to the boss, joined by paths that never cross.
// Every stop can be reached from the first row, and leads on to the boss.
#ifndef EXPEDITION_MAP_H
#define EXPEDITION_MAP_H

#include <stdbool.h>

#include "sim/limits.h"

enum {
    MAP_LANES = 5,
    MAX_MAP_ROWS = 9, // with the boss's, which is the last and has one stop, in the middle lane
};

typedef enum {
    STOP_NONE,
    STOP_BATTLE,
    STOP_ELITE,
    STOP_PUZZLE,
    STOP_CAMP,
    STOP_TRADER,
    STOP_BOSS,
} StopKind;

enum {
    STOP_KIND_COUNT = STOP_BOSS + 1
};

typedef struct {
    StopKind kind;
    char id[ID_SIZE]; // of its foe, boss or puzzle
    uint32_t exits;   // a bit for each lane of the next row that it leads to
} Stop;

typedef struct {
    int32_t rows;
    Stop stops[MAX_MAP_ROWS][MAP_LANES];
} Map;

static inline bool stop_leads_to(const Stop *stop, int32_t lane) {
    return (stop->exits >> (uint32_t)lane & 1U) != 0;
}

static inline bool stop_has_foe(StopKind kind) {
    return kind == STOP_BATTLE || kind == STOP_ELITE || kind == STOP_BOSS;
}

static inline bool stop_is_fought(StopKind kind) {
    return stop_has_foe(kind) || kind == STOP_PUZZLE;
}

static inline const Stop *map_boss(const Map *map) {
    return &map->stops[map->rows - 1][MAP_LANES / 2];
}

// What is wrong with a map's shape, or NULL.
const char *map_fault(const Map *map);

#endif
