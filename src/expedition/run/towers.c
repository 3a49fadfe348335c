// A run's towers between battles.
#include "internal.h"

int32_t run_tower_limit(const Expedition *book, const Run *run, RunTower tower) {
    int32_t full[MAX_TOWERS] = {0};
    const BattleSide side = run_side(book, run);
    battle_full_health(book->relics, &side, full);
    return max_i32(full[tower], 1);
}

static int32_t mendable(const Expedition *book, const Run *run, RunTower tower, Percent amount) {
    const int32_t limit = run_tower_limit(book, run, tower);
    const int32_t health = run->towers[tower];
    return health == 0 ? 0 : clamp_i32(limit - health, 0, scale_i32(limit, amount, WHOLE));
}

int32_t run_mendable(const Expedition *book, const Run *run, Percent amount) {
    int32_t sum = 0;
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        sum += mendable(book, run, tower, amount);
    }
    return sum;
}

void run_mend(const Expedition *book, Run *run, Percent amount) {
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        run->towers[tower] += mendable(book, run, tower, amount);
    }
}

int32_t run_fallen_tower(const Run *run) {
    for (int32_t tower = 0; tower < RUN_KING; tower++) {
        if (run->towers[tower] == 0) {
            return tower;
        }
    }
    return NONE;
}

void run_rebuild(const Expedition *book, Run *run, Percent amount) {
    const int32_t tower = run_fallen_tower(run);
    if (tower != NONE && amount > 0) {
        run->towers[tower] =
            max_i32(scale_i32(run_tower_limit(book, run, (RunTower)tower), amount, WHOLE), 1);
    }
}

Percent run_repair(const Expedition *book, const Run *run, Percent amount) {
    return min_i32(scale_i32(amount, run_level(book, run).repairs, WHOLE), WHOLE);
}

void run_add_relic(const Expedition *book, Run *run, const char *id) {
    int32_t wounds[RUN_TOWERS];
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        wounds[tower] = max_i32(run_tower_limit(book, run, tower) - run->towers[tower], 0);
    }
    run_copy_id(run->relics[run->relic_count++], id);
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        if (run->towers[tower] > 0) {
            run->towers[tower] = max_i32(run_tower_limit(book, run, tower) - wounds[tower], 1);
        }
    }
}
