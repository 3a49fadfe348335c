#include "sim/sweep.h"

#include "support/testing.h"

#include <string.h>

#include "support/shipped.h"

static SimState start;

Scene *sweep_open(const char *arena) {
    const Rules *rules = shipped_rules();
    int32_t mode = 0;
    while (!mode_has_arena(&rules->modes[mode], rules_find_arena(rules, arena))) {
        mode++;
        assert_true(mode < rules->mode_count);
    }
    Scene *scene = scene_open_with(rules->modes[mode].id, arena, NULL);
    scene_disarm_towers(scene);
    static const char *const props[] = {"dummy", "kite", "hut", "walker", "tap"};
    for (int32_t i = 0; i < COUNT_OF(props); i++) {
        memcpy(scene->rules.cards[scene_card(scene, props[i])].set, rules->modes[mode].set,
               ID_SIZE);
    }
    sim_copy(&start, &scene->state);
    return scene;
}

void sweep_restart(Scene *scene) {
    sim_copy(&scene->state, &start);
}

Arena *sweep_arena(Scene *scene) {
    return &scene->rules.arenas[scene->state.arena];
}

bool sweep_take_troop(Scene *scene, int32_t card) {
    Card *troop = &scene->rules.cards[card];
    if (troop->kind != CARD_TROOP ||
        !mode_has_card(&scene->rules.modes[scene->state.mode], troop) ||
        scene->rules.units[troop->unit].on_attack == NONE) {
        return false;
    }
    troop->member_count = 1;
    troop->formation[0] = (Cell){0, 0};
    scene->rules.units[troop->unit].on_timer = NONE;
    return true;
}

bool sweep_put(Scene *scene, Side side, int32_t card, Cell cell) {
    const Command put = {COMMAND_PUT, (int32_t)side, .put = {card, cell}};
    if (sim_check(&scene->rules, &scene->state, &put) != REFUSAL_NONE) {
        return false;
    }
    command_list_add(&scene->queued, put);
    scene_run(scene, 1);
    return true;
}

void sweep_troops(const char *arena, int32_t rounds, Trial *trial) {
    Scene *scene = sweep_open(arena);
    for (int32_t card = 0; card < scene->rules.card_count; card++) {
        if (!sweep_take_troop(scene, card)) {
            continue;
        }
        for (int32_t round = 0; round < rounds; round += SWEEP_STRIDE) {
            Rng rng = rng_stream((uint64_t)card, (uint64_t)round);
            sweep_restart(scene);
            trial(scene, card, &rng, round);
        }
    }
}

bool arena_is_upright(const Arena *arena) {
    return arena->forward.x == 0 && arena->width == MAX_ARENA_WIDTH &&
           arena->height == MAX_ARENA_HEIGHT;
}

void sweep_every_arena(int32_t rounds, Trial *trial) {
    for (int32_t i = 0; i < shipped_rules()->arena_count; i++) {
        sweep_troops(shipped_rules()->arenas[i].id, rounds, trial);
    }
}

void sweep_upright_arenas(int32_t rounds, Trial *trial) {
    for (int32_t i = 0; i < shipped_rules()->arena_count; i++) {
        if (arena_is_upright(&shipped_rules()->arenas[i])) {
            sweep_troops(shipped_rules()->arenas[i].id, rounds, trial);
        }
    }
}

Cell sweep_put_within(Scene *scene, Side side, int32_t card, CellRect area, Rng *rng) {
    for (int32_t tries = 0; tries < 1000; tries++) {
        const int32_t x = area.x + rng_below(rng, area.width);
        const Cell cell = {x, area.y + rng_below(rng, area.height)};
        if (sweep_put(scene, side, card, cell)) {
            return cell;
        }
    }
    fail_msg("no room for %s", scene->rules.cards[card].id);
    return (Cell){0, 0};
}

void sweep_step(Scene *scene) {
    sim_step(&scene->rules, &scene->state, NULL, NULL);
}

UnitKind *sweep_troop_of(Scene *scene, int32_t card) {
    return &scene->rules.units[scene->rules.cards[card].unit];
}

Actor sweep_last_put(const Scene *scene, Side side) {
    return (Actor){side, scene->state.armies[side].last_unit_id};
}

Cell sweep_cell_under(Vec world) {
    return (Cell){world.x / CELL, world.y / CELL};
}

void sweep_rebuild(Scene *scene) {
    const SimSetup setup = {
        .mode = scene->state.mode, .arena = scene->state.arena, .seat_count = 2, .cheats = true};
    rules_prepare(&scene->rules);
    sim_start(&scene->rules, &setup, &scene->state);
}

Distance sweep_progress(Scene *scene, const Unit *unit) {
    const Cell forward = sweep_arena(scene)->forward;
    return unit->position.x * forward.x + unit->position.y * forward.y;
}

Ticks sweep_walk_to(Scene *scene, const Unit *unit, Distance line) {
    Ticks ticks = 0;
    for (; sweep_progress(scene, unit) < line && ticks < SWEEP_PATIENCE; ticks++) {
        sweep_step(scene);
    }
    return ticks;
}

void sweep_destroy(Scene *scene, Actor building) {
    const Cell cell = sweep_cell_under(scene_where(scene, building));
    scene->state.armies[building.side]
        .units[scene_unit(scene, building) - scene->state.armies[building.side].units]
        .health = 1;
    scene_put(scene, side_other(building.side), "tap", cell.x, cell.y);
    assert_null(scene_unit(scene, building));
}
