// Troops with a least range back off, swept over troops and arenas.
#include "support/testing.h"

#include "sim/reversals.h"
#include "sim/sweep.h"

static CellRect around(Cell cell, int32_t cells) {
    return (CellRect){cell.x - cells, cell.y - cells, 2 * cells + 1, 2 * cells + 1};
}

static const char gun[] = "[card gun]\ncost = 3\nunit = gun\n"
                          "[unit gun]\nlike = musketeer\nhealth = 9000\nmin_range = 3\n";

TEST(a_troop_too_close_to_the_last_tower_steps_back_and_shoots) {
    Scene *scene = scene_open_quiet(gun);
    sweep_destroy(scene, left_tower(SIDE_RED));
    sweep_destroy(scene, right_tower(SIDE_RED));
    scene_put(scene, SIDE_BLUE, "gun", 13, 5);
    scene_run(scene, 5 * SECOND);
    assert_true(scene_lost(scene, king_tower(SIDE_RED)) > 0);
}

// Half of the rounds start in a corner or against the edge, and all among huts.
static void start_too_close(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    const Arena *arena = sweep_arena(scene);
    UnitKind *kind = sweep_troop_of(scene, card);
    kind->targets = REACH_ALL;
    kind->on_special = NONE;
    kind->min_range = rng_between(rng, CELL, 4 * CELL);
    kind->range = kind->min_range + rng_between(rng, 200, 2 * CELL);
    kind->burrow_speed = 0;
    const CellRect edge = {0, arena->height - 2, round % 4 == 1 ? 5 : arena->width, 2};
    const Cell cell =
        sweep_put_within(scene, SIDE_BLUE, card, round % 2 == 1 ? edge : arena->home, rng);
    const Actor troop = sweep_last_put(scene, SIDE_BLUE);
    sweep_put_within(scene, SIDE_RED,
                     scene_card(scene, round % 3 == 0 || kind->body == BODY_AIR ? "kite" : "dummy"),
                     around(cell, 1), rng);
    const Actor enemy = sweep_last_put(scene, SIDE_RED);
    const Cell near = {cell.x + rng_between(rng, -3, 2), cell.y - 3};
    sweep_put(scene, SIDE_BLUE, scene_card(scene, "hut"), near);

    const Unit *unit = scene_unit(scene, troop);
    Reversals seen = {.at = unit->position};
    const Ticks limit =
        kind->deploy_time + SECOND + 3 * (kind->min_range + CELL) * SECOND / kind->speed;
    for (Ticks ticks = 0; unit->swing == 0 && unit->reload == 0; ticks++) {
        sweep_step(scene);
        reversals_watch(&seen, unit);
        if (ticks == limit || seen.total > 4) {
            fail_msg("round %d in %s: %s from %d, %d %s", round, arena->id, kind->id, cell.x,
                     cell.y, ticks == limit ? "never shoots" : "dithers");
        }
    }
    const Footprint body = {scene_where(scene, troop), unit_footprint(unit).half};
    const Footprint target = {scene_where(scene, enemy), {HALF_CELL, HALF_CELL}};
    assert_true(unit->target != enemy.id || footprint_gap_squared(body, target) >=
                                                (kind->min_range - 200) * (kind->min_range - 200));
    scene_run_until(scene, EVENT_ATTACKED, troop, kind->hit_every + SECOND);
}

TEST(any_troop_given_a_least_range_backs_off_from_anywhere_without_dithering) {
    sweep_every_arena(12, start_too_close);
}

TEST(a_troop_backs_off_from_a_slower_pursuer_between_shots) {
    Scene *scene = scene_open_quiet(gun);
    scene_kind(scene, "juggernaut")->health = PROP_HEALTH;
    scene_kind(scene, "juggernaut")->speed = 700;
    const Actor chaser = scene_queue(scene, SIDE_RED, "juggernaut", 10, 18);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 12, 18);
    Reversals seen = {.at = scene_unit(scene, troop)->position};
    int32_t shots = 0;
    for (Ticks left = 20 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        reversals_watch(&seen, scene_unit(scene, troop));
        shots += scene_event(scene, EVENT_ATTACKED, troop) != NULL ? 1 : 0;
    }
    assert_true(shots >= 6 && scene_lost(scene, chaser) > 0);
    assert_in_range(seen.total, 0, 4);
}

TEST(a_troop_with_something_to_shoot_stands_its_ground) {
    Scene *scene = scene_open_quiet(gun);
    const Actor near = scene_put(scene, SIDE_RED, "dummy", 12, 19);
    const Actor far = scene_put(scene, SIDE_RED, "dummy", 18, 20);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 13, 20);
    scene_run(scene, 5 * SECOND);
    assert_int_equal(scene_where(scene, troop).x, 13500);
    assert_int_equal(scene_lost(scene, near), 0);
    assert_true(scene_lost(scene, far) > 0);
}

TEST(a_troop_with_no_room_to_back_off_stands_still_and_holds_its_fire) {
    Scene *scene = scene_open_quiet(gun);
    const Actor enemy = scene_put(scene, SIDE_RED, "dummy", 1, 28);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 0, 29);
    scene_put(scene, SIDE_BLUE, "hut", 0, 26);
    scene_put(scene, SIDE_BLUE, "hut", 2, 28);
    scene_run(scene, 5 * SECOND);
    Reversals seen = {.at = scene_unit(scene, troop)->position};
    for (Ticks left = 10 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        reversals_watch(&seen, scene_unit(scene, troop));
    }
    assert_in_range(seen.total, 0, 2);
    assert_int_equal(scene_lost(scene, enemy), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_troop_too_close_to_the_last_tower_steps_back_and_shoots),
        cmocka_unit_test(any_troop_given_a_least_range_backs_off_from_anywhere_without_dithering),
        cmocka_unit_test(a_troop_backs_off_from_a_slower_pursuer_between_shots),
        cmocka_unit_test(a_troop_with_something_to_shoot_stands_its_ground),
        cmocka_unit_test(a_troop_with_no_room_to_back_off_stands_still_and_holds_its_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
