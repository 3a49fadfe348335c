// Movement that players trust, swept over cards, cells and arenas. Every step of a scene also
// checks that nobody is in water, a wall or a building.
#include "support/testing.h"

#include "sim/sweep.h"
#include "support/shipped.h"

// Fails unless the troop attacks in about the time that its shortest path takes.
static void assert_arrives_promptly(Scene *scene, Actor troop, Cell start) {
    const Unit *unit = scene_unit(scene, troop);
    const UnitKind *kind = &scene->rules.units[unit->kind];
    while (unit->target == NO_ID) {
        scene_run(scene, 1);
    }
    static Vec route[MAX_ROUTE];
    const int32_t cells = kind->body == BODY_AIR ? GRID_ROWS
                                                 : sim_unit_route(&scene->rules, &scene->state,
                                                                  troop.side, unit, route);
    for (Ticks left = SECOND + cells * CELL * SECOND / kind->speed * 11 / 10; left > 0; left--) {
        if (unit->activity == ACTIVITY_ATTACKING) {
            assert_nobody_trespasses(&scene->rules, &scene->state);
            return;
        }
        sim_step(&scene->rules, &scene->state, NULL, NULL);
    }
    const Vec at = scene_where(scene, troop);
    fail_msg("%s from %d, %d in %s has only got to %d, %d", kind->id, start.x, start.y,
             sweep_arena(scene)->id, at.x, at.y);
}

static void start_from_every_cell(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    (void)rng;
    (void)round;
    scene->rules.units[scene->rules.cards[card].unit].deploy_time = 0;
    const Arena *arena = sweep_arena(scene);
    for (int32_t i = card % SWEEP_STRIDE; i < arena->width * arena->height; i += SWEEP_STRIDE) {
        const Cell cell = {i % arena->width, i / arena->width};
        sweep_restart(scene);
        if (sim_check_cell(&scene->rules, &scene->state, SIDE_BLUE, card, cell, false) ==
            REFUSAL_NONE) {
            sweep_put(scene, SIDE_BLUE, card, cell);
            assert_arrives_promptly(scene, (Actor){SIDE_BLUE, arena->tower_count + 1}, cell);
        }
    }
}

TEST(a_lone_troop_of_every_card_reaches_a_tower_from_every_legal_cell) {
    sweep_every_arena(1, start_from_every_cell);
}

static Cell put_somewhere(Scene *scene, Side side, int32_t card, Rng *rng, int32_t top,
                          int32_t bottom) {
    const CellRect rows = {0, top, MAX_ARENA_WIDTH, bottom - top + 1};
    return sweep_put_within(scene, side, card, rows, rng);
}

static void assert_attacks_within(Scene *scene, Actor troop, Ticks limit, int32_t round) {
    const Unit *unit = scene_unit(scene, troop);
    for (; unit->activity != ACTIVITY_ATTACKING; limit--) {
        if (limit == 0) {
            const Vec at = scene_where(scene, troop);
            fail_msg("round %d: %s is still at %d, %d in %s", round,
                     scene->rules.units[unit->kind].id, at.x, at.y, sweep_arena(scene)->id);
        }
        scene_run(scene, 1);
    }
}

static void chase_across_the_river(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    const Cell start = put_somewhere(scene, SIDE_BLUE, card, rng, 16, 18);
    for (int32_t i = 0; i <= round % 3; i++) {
        const int32_t bait = scene_card(scene, rng_chance(rng, 50) ? "dummy" : "hut");
        const int32_t x = start.x + rng_between(rng, -4, 4);
        sweep_put(scene, SIDE_RED, bait, (Cell){x, rng_between(rng, 11, 13)});
    }
    assert_attacks_within(scene, (Actor){SIDE_BLUE, 4}, 45 * SECOND, round);
}

TEST(a_troop_that_sees_an_enemy_across_the_river_never_halts_at_the_bank) {
    sweep_upright_arenas(60, chase_across_the_river);
}

static bool has_a_way(Scene *scene, Actor troop) {
    static Vec route[MAX_ROUTE];
    const Unit *unit = scene_unit(scene, troop);
    while (unit->target == NO_ID) {
        scene_run(scene, 1);
    }
    const int32_t length = sim_unit_route(&scene->rules, &scene->state, troop.side, unit, route);
    const Footprint end = {route[max_i32(length - 1, 0)], unit_footprint(unit).half};
    const Footprint tower = {scene_where(scene, (Actor){SIDE_RED, unit->target}), {1500, 1500}};
    const Distance range = scene->rules.units[unit->kind].range;
    return length == 0 || footprint_gap_squared(end, tower) <= range * range;
}

static void thread_a_village(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    for (int32_t i = 0; i < 24; i++) {
        put_somewhere(scene, SIDE_BLUE, scene_card(scene, "hut"), rng, 8, 27);
    }
    const Actor troop = {SIDE_BLUE, scene->state.armies[SIDE_BLUE].last_unit_id + 1};
    put_somewhere(scene, SIDE_BLUE, card, rng, 22, 29);
    if (has_a_way(scene, troop)) {
        assert_attacks_within(scene, troop, 80 * SECOND, round);
    }
}

TEST(no_corner_or_narrow_gap_between_buildings_stalls_a_troop) {
    sweep_upright_arenas(8, thread_a_village);
}

TEST(a_giant_needs_a_gap_of_two_and_a_knight_a_gap_of_one) {
    static const char *const cards[] = {"knight", "giant"};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        Scene *scene = sweep_open("meadow");
        scene_put(scene, SIDE_BLUE, "hut", 3, 14);
        scene_put(scene, SIDE_BLUE, "hut", 6, 14);
        const Actor troop = scene_put(scene, SIDE_BLUE, cards[i], 9, 19);
        for (Ticks left = 30 * SECOND; scene_where(scene, troop).y > 15 * CELL && left > 0;
             left--) {
            scene_run(scene, 1);
        }
        assert_in_range(scene_where(scene, troop).x, i == 0 ? 5500 : 21000, i == 0 ? 5500 : 24000);
    }
}

TEST(troops_that_meet_head_on_get_past_each_other) {
    for (int32_t x = 11; x <= 16; x++) {
        Scene *scene = sweep_open("causeway");
        const Actor red = scene_queue(scene, SIDE_RED, "giant", x, 12);
        const Actor blue = scene_put(scene, SIDE_BLUE, "giant", x - 1, 17);
        assert_attacks_within(scene, blue, 22 * SECOND, x);
        assert_attacks_within(scene, red, 4 * SECOND, x);
    }
}

TEST(a_whole_crowd_gets_across_in_every_arena) {
    static const char *const crowd[] = {"barbarians", "giant", "skeleton_army", "hog_rider",
                                        "golem"};
    for (int32_t stage = 0; stage < shipped_rules()->arena_count; stage++) {
        Scene *scene = sweep_open(shipped_rules()->arenas[stage].id);
        if (!arena_is_upright(sweep_arena(scene))) {
            continue;
        }
        for (int32_t i = 0; i < scene->rules.unit_count; i++) {
            scene->rules.units[i].on_attack = NONE;
        }
        Rng rng = rng_seeded((uint64_t)stage);
        for (int32_t i = 0; i < 20; i++) {
            put_somewhere(scene, SIDE_BLUE, scene_card(scene, crowd[i % 5]), &rng, 16, 29);
        }
        scene_run(scene, 50 * SECOND);
        const Army *army = &scene->state.armies[SIDE_BLUE];
        for (int32_t slot = 3; slot < army->unit_count; slot++) {
            assert_true(army->units[slot].position.y < -CELL);
        }
    }
}

static void batter_at_the_bank(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    static const char *const blows[] = {"fireball", "whirlwind", "timber", "meteor", "hut"};
    const Actor troop = {SIDE_BLUE, 4};
    scene->rules.units[scene->rules.cards[card].unit].health = MAX_AMOUNT;
    scene->rules.units[scene->rules.cards[card].unit].burrow_speed = 0;
    const Cell cell = put_somewhere(scene, SIDE_BLUE, card, rng, 16, 17);
    for (int32_t i = 0; i < 10; i++) {
        sweep_put(scene, SIDE_BLUE, card, cell);
    }
    for (int32_t i = 0; i < 15 && scene_unit(scene, troop) != NULL; i++) {
        const Vec at = scene_where(scene, troop);
        const int32_t x = at.x / CELL + rng_between(rng, -1, 1);
        const Cell near = {x, at.y / CELL + rng_between(rng, -1, 1)};
        sweep_put(scene, SIDE_RED, scene_card(scene, blows[(i + round) % 5]), near);
        scene_run(scene, 8);
    }
}

TEST(neither_a_crowd_nor_a_knockback_nor_a_new_building_traps_a_troop) {
    sweep_upright_arenas(4, batter_at_the_bank);
}

TEST(spawns_find_room_against_every_tower_edge_and_bank) {
    static const char *const ids[][2] = {
        {"golem", "golem.death"}, {"sky_whale", "sky_whale.death"},
        {"crypt", "crypt.death"}, {"necromancer", "necromancer.timer"},
        {"crypt", "crypt.timer"}, {"ambush", "ambush.cast"}};
    const int32_t arenas = shipped_rules()->arena_count;
    for (int32_t trial = 0; trial < arenas * COUNT_OF(ids); trial++) {
        Scene *scene = sweep_open(shipped_rules()->arenas[trial % arenas].id);
        if (!arena_is_upright(sweep_arena(scene))) {
            continue;
        }
        const char *const *id = ids[trial / arenas];
        const Step *spawn = scene_effect_step(scene, id[1], STEP_SPAWN);
        scene_kind(scene, "necromancer")->timer = scene_kind(scene, "crypt")->timer = 1;
        const char *spawned = scene->rules.units[spawn->subject].id;
        for (int32_t i = 0; i < MAX_ROUTE; i += SWEEP_STRIDE) {
            const Cell cell = {i % MAX_ARENA_WIDTH, i / MAX_ARENA_WIDTH};
            sweep_restart(scene);
            if (!sweep_put(scene, SIDE_BLUE, scene_card(scene, id[0]), cell)) {
                continue;
            }
            if (trial / arenas < 3) {
                scene_kind(scene, "king_tower")->armour = MAX_AMOUNT;
                scene_put(scene, SIDE_RED, "doom", cell.x, cell.y);
            }
            for (Ticks left = 4 * SECOND; left > 0 && scene_count(scene, SIDE_BLUE, spawned) == 0;
                 left--) {
                scene_run(scene, 1);
            }
            assert_int_equal(scene_count(scene, SIDE_BLUE, spawned), spawn->count);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_troop_of_every_card_reaches_a_tower_from_every_legal_cell),
        cmocka_unit_test(a_troop_that_sees_an_enemy_across_the_river_never_halts_at_the_bank),
        cmocka_unit_test(no_corner_or_narrow_gap_between_buildings_stalls_a_troop),
        cmocka_unit_test(a_giant_needs_a_gap_of_two_and_a_knight_a_gap_of_one),
        cmocka_unit_test(troops_that_meet_head_on_get_past_each_other),
        cmocka_unit_test(a_whole_crowd_gets_across_in_every_arena),
        cmocka_unit_test(neither_a_crowd_nor_a_knockback_nor_a_new_building_traps_a_troop),
        cmocka_unit_test(spawns_find_room_against_every_tower_edge_and_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
