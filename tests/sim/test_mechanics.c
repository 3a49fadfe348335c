// Hooks, dashes, leaps, cover, scatter, copies, fords and what a stun or a knock does.
#include "support/testing.h"

#include "sim/scene.h"

static int32_t amount_of(const Scene *scene, const char *effect, StepKind kind) {
    return scene_effect_step(scene, effect, kind)->amount;
}

static Distance gap_between(const Scene *scene, Actor a, Actor b) {
    const Footprint first = {scene_where(scene, a), unit_footprint(scene_unit(scene, a)).half};
    const Footprint second = {scene_where(scene, b), unit_footprint(scene_unit(scene, b)).half};
    return (Distance)square_root((uint32_t)footprint_gap_squared(first, second));
}

static Cell cell_of(const Scene *scene, Actor actor) {
    return (Cell){scene_where(scene, actor).x / CELL, scene_where(scene, actor).y / CELL};
}

static void cast_on(Scene *scene, const char *spell, Actor victim) {
    const Cell cell = cell_of(scene, victim);
    scene_put(scene, side_other(victim.side), spell, cell.x, cell.y);
}

TEST(a_harpooner_reels_a_troop_in_over_the_river) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 13, 11);
    const Actor harpooner = scene_put(scene, SIDE_BLUE, "harpooner", 13, 18);
    scene_run_until(scene, EVENT_LANDED, dummy, 4 * SECOND);
    assert_true(scene_where(scene, dummy).y > 16 * CELL);
    assert_in_range(gap_between(scene, harpooner, dummy), 0, HALF_CELL);
    scene_run_until(scene, EVENT_ATTACKED, harpooner, 2 * SECOND);
}

TEST(a_harpooner_reels_himself_to_a_building) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor hut = scene_put(scene, SIDE_RED, "hut", 13, 10);
    const Vec stood = scene_where(scene, hut);
    const Actor harpooner = scene_put(scene, SIDE_BLUE, "harpooner", 13, 18);
    scene_run_until(scene, EVENT_LANDED, harpooner, 4 * SECOND);
    assert_in_range(gap_between(scene, harpooner, hut), 0, HALF_CELL);
    assert_int_equal(scene_where(scene, hut).y, stood.y);
}

TEST(a_building_can_have_a_special_attack_beyond_its_range) {
    Scene *scene = scene_open_quiet("[card winch]\ncost = 1\nunit = winch\n[unit winch]\n"
                                    "like = cannon\nrange = 1\nspecial_min_range = 2\n"
                                    "special_range = 7\non_special = reel speed=9\n");
    const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 13, 16);
    scene_put(scene, SIDE_BLUE, "winch", 13, 22);
    scene_run_until(scene, EVENT_DAMAGED, dummy, 5 * SECOND);
}

TEST(no_hook_dash_or_leap_goes_through_a_wall) {
    static const char *const cards[] = {"harpooner", "outlaw", "colossus"};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        Scene *scene = scene_open_with("royale", "ruins", NULL);
        scene_disarm_towers(scene);
        scene_put(scene, SIDE_RED, "dummy", 7, 12);
        const Actor troop = scene_put(scene, SIDE_BLUE, cards[i], 6, 17);
        for (Ticks left = 2 * SECOND; left > 0; left--) {
            scene_run(scene, 1);
            assert_int_equal(scene_unit(scene, troop)->special_swing, 0);
        }
        assert_int_equal(scene_unit(scene, troop)->activity, ACTIVITY_WALKING);
    }
}

TEST(an_outlaw_dashes_from_three_to_six_cells_for_a_double_hit) {
    for (int32_t gap = 1; gap <= 7; gap++) {
        Scene *scene = scene_open_quiet(NULL);
        scene_kind(scene, "outlaw")->speed = CELL / 100;
        const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 9 + gap, 19);
        const Actor outlaw = scene_put(scene, SIDE_BLUE, "outlaw", 8, 19);
        scene_run(scene, 5 * SECOND / 2);
        const bool dashes = gap >= 3 && gap <= 6;
        assert_int_equal(scene_lost(scene, dummy),
                         dashes ? 2 * amount_of(scene, "outlaw.attack", STEP_DAMAGE) : 0);
        assert_int_equal(gap_between(scene, outlaw, dummy) < HALF_CELL, dashes);
    }
}

TEST(nothing_touches_a_dashing_outlaw) {
    Scene *scene =
        scene_open_quiet("[card dart]\ncost = 1\nunit = dart\n[unit dart]\nhealth = 5000\n"
                         "range = 9\nwind_up = 0.04\nhit_every = 0.04\n"
                         "on_attack = home speed=30 | damage 1\n");
    scene_put(scene, SIDE_RED, "dart", 15, 16);
    const Actor outlaw = scene_put(scene, SIDE_BLUE, "outlaw", 8, 16);
    scene_run_until(scene, EVENT_SPECIAL, outlaw, 3 * SECOND);
    const int32_t lost = scene_lost(scene, outlaw);
    assert_true(lost > 0);
    for (int32_t i = 0; i < 6; i++) {
        cast_on(scene, "zap", outlaw);
        assert_int_equal(scene_unit(scene, outlaw)->activity, ACTIVITY_DASHING);
    }
    assert_int_equal(scene_lost(scene, outlaw), lost);
}

TEST(two_outlaws_meet_in_the_middle) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor red = scene_queue(scene, SIDE_RED, "outlaw", 16, 16);
    const Actor blue = scene_put(scene, SIDE_BLUE, "outlaw", 10, 16);
    scene_run_until(scene, EVENT_LANDED, blue, 3 * SECOND);
    assert_int_equal(scene_lost(scene, blue), amount_of(scene, "outlaw.special", STEP_DAMAGE));
    assert_int_equal(scene_lost(scene, red), scene_lost(scene, blue));
    assert_int_equal(gap_between(scene, blue, red), 0);
}

TEST(a_stun_spoils_the_wind_up_of_a_special_attack) {
    Scene *scene = scene_open_quiet(NULL);
    scene_put(scene, SIDE_RED, "dummy", 15, 19);
    const Actor outlaw = scene_put(scene, SIDE_BLUE, "outlaw", 9, 19);
    scene_run(scene, SECOND + 10);
    assert_true(scene_unit(scene, outlaw)->special_swing > 0);
    cast_on(scene, "zap", outlaw);
    assert_int_equal(scene_run_until(scene, EVENT_SPECIAL, outlaw, 3 * SECOND),
                     scene_effect_step(scene, "zap.cast", STEP_STUN)->time +
                         scene_kind(scene, "outlaw")->special_wind_up);
}

TEST(a_colossus_lands_with_a_blast_and_leaps_onto_a_crowd) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor near = scene_put(scene, SIDE_RED, "skeletons", 10, 19);
    const Actor first = scene_put(scene, SIDE_RED, "dummy", 14, 19);
    const Actor second = scene_put(scene, SIDE_RED, "dummy", 14, 20);
    scene_kind(scene, "skeleton")->speed = 0;
    const Actor colossus = scene_put(scene, SIDE_BLUE, "colossus", 8, 18);
    scene_run_until(scene, EVENT_DEPLOYED, colossus, 2 * SECOND);
    assert_null(scene_unit(scene, near));
    scene_run_until(scene, EVENT_LANDED, colossus, 9 * SECOND);
    assert_int_equal(scene_lost(scene, first), amount_of(scene, "colossus.special", STEP_DAMAGE));
    assert_int_equal(scene_lost(scene, second), scene_lost(scene, first));
}

TEST(a_troop_that_lands_on_a_new_building_is_lifted_off_it) {
    Scene *scene = scene_open_quiet(NULL);
    scene_put(scene, SIDE_RED, "dummy", 14, 19);
    const Actor colossus = scene_put(scene, SIDE_BLUE, "colossus", 8, 18);
    scene_run_until(scene, EVENT_SPECIAL, colossus, 3 * SECOND);
    scene_put(scene, SIDE_RED, "hut", 12, 18);
    scene_run_until(scene, EVENT_LANDED, colossus, 2 * SECOND);
    assert_int_equal(scene_unit(scene, colossus)->activity, ACTIVITY_IDLE);
}

TEST(a_wraith_is_safe_from_towers_until_it_strikes_and_fades_again) {
    Scene *scene = scene_open();
    const Actor tower = right_tower(SIDE_RED);
    const Actor wraith = scene_put(scene, SIDE_BLUE, "wraith", 5, 12);
    scene_run_until(scene, EVENT_DAMAGED, tower, 6 * SECOND);
    assert_int_equal(scene_lost(scene, wraith), 0);
    scene_run_until(scene, EVENT_DAMAGED, wraith, 2 * SECOND);
    cast_on(scene, "freeze", wraith);
    scene_run_until(scene, EVENT_COVER, wraith, 3 * SECOND);
    assert_true(unit_has_status(scene_unit(scene, wraith), STATUS_CLOAKED, scene->state.tick));
    scene_run(scene, 1);
    assert_int_equal(scene_unit(scene, tower)->target, NO_ID);
}

TEST(areas_hit_a_wraith_and_chains_pass_it_by) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "wraith")->on_attack = NONE;
    scene_kind(scene, "wraith")->speed = 0;
    const Actor wraith = scene_put(scene, SIDE_BLUE, "wraith", 12, 20);
    const Actor dummy = scene_put(scene, SIDE_BLUE, "dummy", 13, 20);
    scene_put(scene, SIDE_RED, "stormcaller", 13, 17);
    scene_run_until(scene, EVENT_DAMAGED, dummy, 3 * SECOND);
    assert_int_equal(scene_lost(scene, wraith), 0);
    cast_on(scene, "tap", wraith);
    assert_int_equal(scene_lost(scene, wraith), 100);
}

TEST(a_ram_charges_a_building_and_breaks_into_two_barbarians) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor ram = scene_put(scene, SIDE_BLUE, "ram", 5, 18);
    scene_run_until(scene, EVENT_DIED, ram, 12 * SECOND);
    assert_int_equal(scene_lost(scene, right_tower(SIDE_RED)),
                     2 * amount_of(scene, "ram.attack", STEP_DAMAGE));
    assert_int_equal(scene_count(scene, SIDE_BLUE, "barbarian"), 2);
}

TEST(a_coil_is_out_of_reach_until_it_has_a_target) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "coil")->lifetime = 0;
    const Actor coil = scene_put(scene, SIDE_BLUE, "coil", 13, 20);
    scene_run(scene, SECOND);
    cast_on(scene, "doom", coil);
    assert_int_equal(scene_lost(scene, coil), 0);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "knight", 13, 20), REFUSAL_BUILDING);

    const Actor kite = scene_put(scene, SIDE_RED, "kite", 13, 16);
    scene_run_until(scene, EVENT_DAMAGED, kite, SECOND);
    cast_on(scene, "zap", coil);
    scene_run(scene, 2);
    assert_int_equal(scene_lost(scene, coil), amount_of(scene, "zap.cast", STEP_DAMAGE));
    assert_int_equal(scene_unit(scene, coil)->cover, COVER_NONE);

    cast_on(scene, "doom", kite);
    scene_run(scene, SECOND);
    assert_int_equal(scene_unit(scene, coil)->cover, COVER_UNDERGROUND);
}

TEST(a_ballista_is_slow_to_set_up_and_reaches_a_tower_from_its_own_half) {
    static const char *const arenas[] = {"courtyard", "meadow"};
    for (int32_t i = 0; i < COUNT_OF(arenas); i++) {
        Scene *scene = scene_open_with("royale", arenas[i], NULL);
        scene_put(scene, SIDE_BLUE, "ballista", 6, 16);
        const Actor tower = right_tower(SIDE_RED);
        assert_true(scene_run_until(scene, EVENT_DAMAGED, tower, 6 * SECOND) > 3 * SECOND);
        scene_run_until(scene, EVENT_DAMAGED, tower, SECOND / 2);
    }
}

// Returns how many rose, and where, in the owner's frame.
static int32_t watch_boneyard(Side side, Ticks wait, Vec places[MAX_FORMATION]) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "skeleton")->speed = 0;
    scene_run(scene, wait);
    const Cell cell = arena_cell_for(&scene->rules.arenas[scene->state.arena], side, (Cell){13, 9});
    scene_put(scene, side, "boneyard", cell.x, cell.y);
    scene_run(scene, 10 * SECOND);
    const Army *army = &scene->state.armies[side];
    for (int32_t slot = 3; slot < army->unit_count; slot++) {
        places[slot - 3] = army->units[slot].position;
    }
    return army->unit_count - 3;
}

TEST(a_boneyard_covers_its_area_in_one_pattern_for_either_side) {
    Vec blue[MAX_FORMATION] = {0};
    Vec red[MAX_FORMATION] = {0};
    const int32_t count = watch_boneyard(SIDE_BLUE, 0, blue);
    assert_int_equal(watch_boneyard(SIDE_RED, 77, red), count);
    assert_memory_equal(blue, red, sizeof blue);
    const Scene *scene = scene_open();
    assert_int_equal(count, scene_effect_step(scene, "boneyard.cast", STEP_PULSE)->count);
    const Distance radius = scene_effect_step(scene, "boneyard.cast", STEP_AREA)->distance;
    const Vec centre = {-HALF_CELL, -11 * HALF_CELL};
    int32_t far_out[4] = {0};
    for (int32_t i = 0; i < count; i++) {
        const Vec offset = vec_sub(blue[i], centre);
        assert_in_range(vec_length(offset), 0, radius + CELL);
        far_out[(offset.x > 0) + 2 * (offset.y > 0)] += vec_length(offset) > radius / 2;
    }
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        assert_true(far_out[quarter] > 0);
    }
}

TEST(smite_strikes_and_stuns_the_three_with_the_most_health) {
    Scene *scene = scene_open_quiet(NULL);
    Actor dummies[5];
    for (int32_t i = 0; i < 5; i++) {
        dummies[i] = scene_put(scene, SIDE_RED, i == 2 ? "kite" : "dummy", 11 + i, 19);
    }
    cast_on(scene, "tap", dummies[0]);
    cast_on(scene, "tap", dummies[3]);
    cast_on(scene, "smite", dummies[2]);
    scene_run_until(scene, EVENT_DAMAGED, dummies[1], SECOND);
    for (int32_t i = 0; i < 5; i++) {
        const bool struck = i != 0 && i != 3;
        assert_int_equal(scene_lost(scene, dummies[i]),
                         struck ? amount_of(scene, "smite.cast", STEP_DAMAGE) : 100);
        assert_int_equal(unit_is_held(scene_unit(scene, dummies[i]), scene->state.tick), struck);
    }
}

TEST(glamour_copies_own_troops_once_with_one_health_that_no_healing_raises) {
    Scene *scene = scene_open_quiet(NULL);
    scene_put(scene, SIDE_BLUE, "hut", 10, 20);
    scene_put(scene, SIDE_RED, "kite", 13, 19);
    scene_put(scene, SIDE_BLUE, "cleric", 13, 20);
    const Actor last = scene_put(scene, SIDE_BLUE, "dragon", 14, 20);
    scene_put(scene, SIDE_BLUE, "glamour", 13, 20);
    scene_put(scene, SIDE_BLUE, "glamour", 13, 20);
    scene_run(scene, 3 * SECOND);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "cleric"), 3);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "dragon"), 3);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "hut"), 1);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "kite"), 0);
    for (int32_t i = 1; i <= 4; i++) {
        assert_int_equal(scene_unit(scene, actor_after(last, i))->health, 1);
    }
}

TEST(a_copy_has_no_shield_and_leaves_only_copies) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "golem")->shield = 500;
    const Actor copy = actor_after(scene_put(scene, SIDE_BLUE, "golem", 13, 19), 1);
    scene_put(scene, SIDE_BLUE, "glamour", 13, 19);
    cast_on(scene, "tap", copy);
    assert_null(scene_unit(scene, copy));
    assert_int_equal(scene_count(scene, SIDE_BLUE, "golemite"), 2);
    assert_int_equal(scene_unit(scene, actor_after(copy, 1))->health, 1);
}

TEST(both_sides_walk_over_a_ford) {
    for (Side walker = SIDE_BLUE; walker <= SIDE_RED; walker++) {
        Scene *scene = scene_open_quiet(NULL);
        const int32_t from = walker == SIDE_BLUE ? 17 : 12;
        const Actor dummy = scene_put(scene, side_other(walker), "dummy", 13, 29 - from);
        scene_put(scene, SIDE_BLUE, "frost_ford", 13, 15);
        scene_put(scene, walker, "knight", 13, from);
        scene_run_until(scene, EVENT_DAMAGED, dummy, 5 * SECOND);
        assert_int_equal(scene_try(scene, SIDE_BLUE, "sapper", 13, 15), REFUSAL_WATER);
    }
}

// Each step of a scene checks that nobody is in water.
TEST(nobody_is_left_in_the_river_when_a_ford_melts) {
    const int32_t card_count = scene_open()->rules.card_count;
    for (int32_t index = 0; index < card_count; index++) {
        Scene *scene = scene_open_quiet(NULL);
        const Card *card = &scene->rules.cards[index];
        if (card->kind != CARD_TROOP || scene->rules.units[card->unit].body != BODY_GROUND ||
            !mode_has_card(&scene->rules.modes[0], card)) {
            continue;
        }
        scene->rules.units[card->unit].health = MAX_AMOUNT;
        scene_put(scene, SIDE_RED, "frost_ford", 13, 15);
        const Actor troop = scene_put(scene, SIDE_BLUE, card->id, 13, 18);
        scene_run(scene, SECOND);
        Unit *unit = &scene->state.armies[SIDE_BLUE].units[3];
        unit->activity = ACTIVITY_IDLE;
        freeze_for_good(unit);
        unit->position = (Vec){-HALF_CELL, index % 3 * 200 - 200};
        scene_put(scene, SIDE_RED, "kite", 0, 0);
        scene_run(scene, SECOND);
        assert_in_range(scene_where(scene, troop).y, 14 * CELL, 16 * CELL);
        scene_run(scene, scene_effect_step(scene, "frost_ford.cast", STEP_FORD)->time);
        assert_true(abs_i32(scene_where(scene, troop).y - 15 * CELL) > CELL);
    }
}

TEST(a_stunned_or_frozen_unit_or_tower_chooses_its_target_afresh) {
    static const char *const spells[] = {"zap", "freeze"};
    for (int32_t i = 0; i < 4; i++) {
        Scene *scene = scene_open();
        const Actor shooter =
            i < 2 ? scene_put(scene, SIDE_RED, "musketeer", 5, 9) : right_tower(SIDE_RED);
        const Actor far = scene_put(scene, SIDE_BLUE, "dummy", 5, 13);
        scene_run(scene, 2 * SECOND);
        const Actor near = scene_put(scene, SIDE_BLUE, "dummy", 7, 9);
        scene_run(scene, SECOND);
        assert_int_equal(scene_unit(scene, shooter)->target, far.id);
        cast_on(scene, spells[i % 2], shooter);
        scene_run(scene, 5 * SECOND);
        assert_int_equal(scene_unit(scene, shooter)->target, near.id);
    }
}

TEST(a_skeleton_army_played_on_the_bank_steps_back_to_fit) {
    Scene *scene = scene_open();
    assert_int_equal(scene_try(scene, SIDE_BLUE, "skeleton_army", 13, 15), REFUSAL_WATER);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "skeleton_army", 5, 15), REFUSAL_NOT_YOUR_SIDE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "skeleton_army", 5, 16), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_RED, "skeleton_army", 13, 13), REFUSAL_NONE);
    const Actor first = scene_put(scene, SIDE_BLUE, "skeleton_army", 13, 16);
    assert_int_equal(cell_of(scene, first).y, 16);
    assert_int_equal(cell_of(scene, actor_after(first, 7)).y, 18);
}

TEST(a_knockback_ends_every_charge) {
    static const char *const pairs[][2] = {
        {"lancer", "timber"}, {"lancer", "whirlwind"}, {"ram", "timber"}, {"ram", "fireball"}};
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const UnitKind *kind = scene_kind(scene, pairs[i][0]);
        const Actor troop = scene_put(scene, SIDE_RED, pairs[i][0], 5, 9);
        scene_run(scene, 100);
        assert_true(unit_is_charging(scene_unit(scene, troop), kind));
        scene_put(scene, SIDE_BLUE, pairs[i][1], 5, 16);
        scene_run_until(scene, EVENT_DAMAGED, troop, 2 * SECOND);
        assert_false(unit_is_charging(scene_unit(scene, troop), kind));
    }
}

TEST(a_push_or_a_pull_after_a_projectile_acts_from_its_source) {
    for (int32_t pulls = 0; pulls < 2; pulls++) {
        Scene *scene = scene_open_quiet(
            "[card puller]\ncost = 1\nunit = puller\n[card pusher]\ncost = 1\nunit = pusher\n"
            "[unit puller]\nhealth = 9\nrange = 6\nhit_every = 3\non_attack = home speed=20 | pull "
            "2\n"
            "[unit pusher]\nlike = puller\non_attack = vanish | home speed=20 | push 2\n");
        const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 14, 19);
        scene_put(scene, SIDE_BLUE, pulls == 1 ? "puller" : "pusher", 9, 19);
        scene_run(scene, 4 * SECOND);
        const Distance expected = pulls == 1 ? 12500 : 16500;
        assert_in_range(scene_where(scene, dummy).x, expected - 100, expected + 100);
        assert_int_equal(scene_where(scene, dummy).y, 19500);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_harpooner_reels_a_troop_in_over_the_river),
        cmocka_unit_test(a_harpooner_reels_himself_to_a_building),
        cmocka_unit_test(a_building_can_have_a_special_attack_beyond_its_range),
        cmocka_unit_test(no_hook_dash_or_leap_goes_through_a_wall),
        cmocka_unit_test(an_outlaw_dashes_from_three_to_six_cells_for_a_double_hit),
        cmocka_unit_test(nothing_touches_a_dashing_outlaw),
        cmocka_unit_test(two_outlaws_meet_in_the_middle),
        cmocka_unit_test(a_stun_spoils_the_wind_up_of_a_special_attack),
        cmocka_unit_test(a_colossus_lands_with_a_blast_and_leaps_onto_a_crowd),
        cmocka_unit_test(a_troop_that_lands_on_a_new_building_is_lifted_off_it),
        cmocka_unit_test(a_wraith_is_safe_from_towers_until_it_strikes_and_fades_again),
        cmocka_unit_test(areas_hit_a_wraith_and_chains_pass_it_by),
        cmocka_unit_test(a_ram_charges_a_building_and_breaks_into_two_barbarians),
        cmocka_unit_test(a_coil_is_out_of_reach_until_it_has_a_target),
        cmocka_unit_test(a_ballista_is_slow_to_set_up_and_reaches_a_tower_from_its_own_half),
        cmocka_unit_test(a_boneyard_covers_its_area_in_one_pattern_for_either_side),
        cmocka_unit_test(smite_strikes_and_stuns_the_three_with_the_most_health),
        cmocka_unit_test(glamour_copies_own_troops_once_with_one_health_that_no_healing_raises),
        cmocka_unit_test(a_copy_has_no_shield_and_leaves_only_copies),
        cmocka_unit_test(both_sides_walk_over_a_ford),
        cmocka_unit_test(nobody_is_left_in_the_river_when_a_ford_melts),
        cmocka_unit_test(a_stunned_or_frozen_unit_or_tower_chooses_its_target_afresh),
        cmocka_unit_test(a_skeleton_army_played_on_the_bank_steps_back_to_fit),
        cmocka_unit_test(a_knockback_ends_every_charge),
        cmocka_unit_test(a_push_or_a_pull_after_a_projectile_acts_from_its_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
