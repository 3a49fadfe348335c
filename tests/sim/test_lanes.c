// Troops keep to their lanes, swept over troops and arenas.
#include "support/testing.h"

#include "sim/sweep.h"

static Distance across(Scene *scene, Vec world) {
    const Arena *arena = sweep_arena(scene);
    const Vec own = arena_from_world(arena, SIDE_BLUE, world);
    return arena->forward.x * own.y - arena->forward.y * own.x;
}

static TowerRole role_of(const Scene *scene, EntityId red) {
    return scene->rules.units[scene_unit(scene, (Actor){SIDE_RED, red})->kind].tower;
}

// Red's princess tower on this side of blue's field, or else its king.
static EntityId tower_of_half(Scene *scene, int32_t half) {
    EntityId king = NO_ID;
    for (Actor tower = {SIDE_RED, 1}; tower.id <= sweep_arena(scene)->tower_count; tower.id++) {
        if (scene_unit(scene, tower) == NULL) {
            continue;
        }
        if (role_of(scene, tower.id) == TOWER_KING) {
            king = tower.id;
        } else if (across(scene, scene_where(scene, tower)) * half > 0) {
            return tower.id;
        }
    }
    return king;
}

static void march(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    const Arena *arena = sweep_arena(scene);
    if (round % 3 != 0 && arena->tower_count > 1) {
        sweep_destroy(scene, (Actor){SIDE_RED, round % 3});
    }
    // Every other round starts beside the middle, and is jostled over it.
    const bool jostled = round % 2 == 1 && arena->forward.x == 0;
    const CellRect middle = {arena->width / 2 - 2, arena->home.y, 4, arena->home.height};
    sweep_troop_of(scene, card)->burrow_speed = 0;
    const Cell cell = sweep_put_within(scene, SIDE_BLUE, card, jostled ? middle : arena->home, rng);
    const int32_t half =
        across(scene, (Vec){cell.x * CELL + HALF_CELL, cell.y * CELL + HALF_CELL}) < 0 ? -1 : 1;
    const EntityId own = tower_of_half(scene, half);
    const Actor troop = sweep_last_put(scene, SIDE_BLUE);
    Unit *unit =
        &scene->state.armies[SIDE_BLUE].units[scene->state.armies[SIDE_BLUE].unit_count - 1];
    bool shoved = false;
    for (Ticks ticks = 0; unit->activity != ACTIVITY_ATTACKING; ticks++) {
        const Distance out = across(scene, scene_where(scene, troop)) * half;
        if (jostled && !shoved && unit->target != NO_ID && out > 0 && out < 2 * CELL &&
            abs_i32(unit->position.y) < 2 * CELL) {
            unit->velocity.x = -half * 20 * CELL;
            shoved = true;
        }
        // The king may be nearer, once it is in sight.
        const bool strays = unit->target != NO_ID && unit->target != own &&
                            role_of(scene, unit->target) != TOWER_KING;
        if (strays || ticks == SWEEP_PATIENCE || (!shoved && out < -2 * CELL)) {
            fail_msg("round %d in %s: %s from %d, %d is %d off the middle, after tower %d", round,
                     arena->id, sweep_troop_of(scene, card)->id, cell.x, cell.y, out, unit->target);
        }
        const bool starts = unit->target == NO_ID;
        sweep_step(scene);
        if (starts && unit->activity == ACTIVITY_WALKING) {
            assert_int_equal(unit->target, own);
        }
    }
}

TEST(every_troop_keeps_to_its_half_whichever_tower_has_fallen) {
    sweep_every_arena(18, march);
}

TEST(a_giant_behind_a_fallen_lane_takes_that_bridge_to_the_king) {
    Scene *scene = sweep_open("meadow");
    sweep_destroy(scene, right_tower(SIDE_RED));
    const Actor giant = scene_put(scene, SIDE_BLUE, "giant", 8, 28);
    sweep_walk_to(scene, scene_unit(scene, giant), 0);
    assert_true(scene_where(scene, giant).x < 8 * CELL);
    assert_int_equal(scene_unit(scene, giant)->target, king_tower(SIDE_RED).id);
}

TEST(a_troop_drawn_over_the_middle_belongs_to_the_other_half) {
    static const char *const lures[][2] = {
        {"giant", "hut"}, {"knight", "dummy"}, {"balloon", "hut"}};
    for (int32_t i = 0; i < COUNT_OF(lures); i++) {
        Scene *scene = sweep_open("meadow");
        const Actor troop = scene_put(scene, SIDE_BLUE, lures[i][0], 12, 19);
        scene_run(scene, 40);
        assert_int_equal(scene_unit(scene, troop)->target, right_tower(SIDE_RED).id);
        const Actor lure = scene_put(scene, SIDE_RED, lures[i][1], 17, 19);
        scene_run_until(scene, EVENT_ATTACKED, troop, 10 * SECOND);
        sweep_destroy(scene, lure);
        scene_run(scene, 1);
        assert_int_equal(scene_unit(scene, troop)->target, left_tower(SIDE_RED).id);
    }
}

#define OPEN_ROWS "row = ............................\nrow = ............................\n"

TEST(lanes_hold_in_a_sideways_arena_with_five_towers) {
    Scene *scene = scene_open_with(
        "wide", NULL,
        "[mode wide]\nlike = royale\narenas = wide\n"
        "[arena wide]\nforward = right\nhome = 0 0 12 16\ntower = princess_tower 7 0\n"
        "tower = princess_tower 2 0\ntower = princess_tower 7 13\ntower = princess_tower 2 13\n"
        "tower = king_tower 0 6\n" OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS
            OPEN_ROWS OPEN_ROWS);
    scene_disarm_towers(scene);
    scene_kind(scene, "walker")->sight = 0;
    // Red's towers 3 and 4 are in the top half.
    static const EntityId in_turn[] = {3, 4, 5};
    const Actor top = scene_put(scene, SIDE_BLUE, "walker", 5, 7);
    const Actor bottom = scene_put(scene, SIDE_BLUE, "walker", 5, 8);
    for (int32_t i = 0; i < COUNT_OF(in_turn); i++) {
        scene_run(scene, 2 * SECOND);
        assert_int_equal(scene_unit(scene, top)->target, in_turn[i]);
        assert_int_equal(scene_unit(scene, bottom)->target, 1);
        sweep_destroy(scene, (Actor){SIDE_RED, in_turn[i]});
    }
}

TEST(a_half_with_no_tower_marches_on_the_other_while_the_king_is_locked) {
    Scene *scene = sweep_open("meadow");
    Arena *arena = sweep_arena(scene);
    arena->towers[1] = arena->towers[2];
    arena->tower_count = 2;
    sweep_rebuild(scene);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 5, 18);
    scene_run_until(scene, EVENT_ATTACKED, knight, 30 * SECOND);
    assert_int_equal(scene_unit(scene, knight)->target, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_troop_keeps_to_its_half_whichever_tower_has_fallen),
        cmocka_unit_test(a_giant_behind_a_fallen_lane_takes_that_bridge_to_the_king),
        cmocka_unit_test(a_troop_drawn_over_the_middle_belongs_to_the_other_half),
        cmocka_unit_test(lanes_hold_in_a_sideways_arena_with_five_towers),
        cmocka_unit_test(a_half_with_no_tower_marches_on_the_other_while_the_king_is_locked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
