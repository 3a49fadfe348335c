// The mechanic that makes each card different. Amounts are read from the rules, which get tuned.
#include "support/testing.h"

#include "sim/scene.h"

static int32_t damage_of(const Scene *scene, const char *effect) {
    return scene_effect_step(scene, effect, STEP_DAMAGE)->amount;
}

static Actor dummy_at(Scene *scene, int32_t x, int32_t y) {
    return scene_put(scene, SIDE_RED, "dummy", x, y);
}

TEST(all_64_cards_have_their_cost_and_their_numbers) {
    static const struct {
        const char *id;
        int32_t cost, units;
    } cards[] = {
        {"knight", 3, 1},      {"archers", 3, 2},       {"goblins", 2, 3},
        {"skeletons", 1, 3},   {"skeleton_army", 3, 8}, {"barbarians", 5, 4},
        {"raiders", 6, 2},     {"berserker", 2, 1},     {"valkyrie", 4, 1},
        {"duelist", 4, 1},     {"juggernaut", 7, 1},    {"giant", 5, 1},
        {"hog_rider", 4, 1},   {"musketeer", 4, 1},     {"three_musketeers", 9, 3},
        {"wizard", 5, 1},      {"longbow", 3, 1},       {"dragon", 4, 1},
        {"balloon", 5, 1},     {"cannon", 3, 1},        {"fireball", 4, 0},
        {"zap", 2, 0},         {"spear_goblins", 2, 3}, {"bats", 2, 5},
        {"gargoyles", 3, 3},   {"bomber", 2, 1},        {"shieldbearers", 3, 3},
        {"lancer", 5, 1},      {"fire_imps", 2, 3},     {"frost_mage", 3, 1},
        {"stormcaller", 4, 1}, {"cleric", 4, 1},        {"necromancer", 5, 1},
        {"sapper", 3, 1},      {"golem", 8, 1},         {"sky_whale", 7, 1},
        {"mortar", 4, 1},      {"beam_tower", 5, 1},    {"crypt", 3, 1},
        {"elixir_well", 6, 1}, {"arrows", 3, 0},        {"meteor", 6, 0},
        {"poison", 4, 0},      {"freeze", 4, 0},        {"rage", 2, 0},
        {"timber", 2, 0},      {"ambush", 3, 3},        {"whirlwind", 3, 0},
        {"harpooner", 3, 1},   {"outlaw", 3, 1},        {"wraith", 3, 1},
        {"ram", 4, 1},         {"colossus", 7, 1},      {"coil", 4, 1},
        {"ballista", 6, 1},    {"boneyard", 5, 1},      {"smite", 6, 0},
        {"echo", 1, 0},        {"glamour", 3, 0},       {"frost_ford", 2, 0},
        {"warlord", 4, 1},     {"huntress", 5, 1},      {"paladin", 5, 1},
        {"lich", 4, 1},
    };
    assert_int_equal(COUNT_OF(cards), 64);
    const Scene *scene = scene_open();
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        const Card *card = &scene->rules.cards[scene_card(scene, cards[i].id)];
        assert_int_equal(card->cost, cards[i].cost);
        assert_int_equal(card->units_needed, cards[i].units);
    }
}

TEST(arrows_home_on_a_runner_and_a_bomb_lands_where_he_was) {
    for (int32_t homing = 0; homing < 2; homing++) {
        Scene *scene = scene_open_quiet(NULL);
        const Actor runner = dummy_at(scene, 14, 20);
        const Actor shooter =
            scene_put(scene, SIDE_BLUE, homing == 1 ? "archers" : "bomber", 10, 20);
        scene_run_until(scene, EVENT_ATTACKED, shooter, 3 * SECOND);
        scene->state.armies[SIDE_RED].units[3].velocity.x = -24 * CELL;
        scene_run(scene, SECOND - 5);
        assert_int_equal(scene_lost(scene, runner) > 0, homing == 1);
    }
}

TEST(a_valkyrie_hits_all_around_her_but_not_the_air) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor first = dummy_at(scene, 12, 19);
    dummy_at(scene, 12, 21);
    dummy_at(scene, 11, 20);
    const Actor kite = scene_put(scene, SIDE_RED, "kite", 13, 20);
    scene_put(scene, SIDE_BLUE, "valkyrie", 12, 20);
    scene_run_until(scene, EVENT_DAMAGED, first, 2 * SECOND);
    for (int32_t i = 0; i < 3; i++) {
        assert_int_equal(scene_lost(scene, actor_after(first, i)),
                         damage_of(scene, "valkyrie.attack"));
    }
    assert_int_equal(scene_lost(scene, kite), 0);
}

TEST(armour_blunts_each_hit) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor juggernaut = scene_put(scene, SIDE_BLUE, "juggernaut", 12, 20);
    scene_put(scene, SIDE_RED, "tap", 12, 20);
    assert_true(scene_kind(scene, "juggernaut")->armour > 0);
    assert_int_equal(scene_lost(scene, juggernaut), 100 - scene_kind(scene, "juggernaut")->armour);
}

TEST(a_hog_rider_jumps_the_river_and_lands_even_when_frozen) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor hut = scene_put(scene, SIDE_RED, "hut", 14, 13);
    const Actor hog = scene_put(scene, SIDE_BLUE, "hog_rider", 13, 17);
    scene_run(scene, 2 * SECOND - 5);
    assert_int_equal(scene_unit(scene, hog)->activity, ACTIVITY_JUMPING);
    scene_put(scene, SIDE_RED, "freeze", 13, 15);
    scene_run(scene, 2 * SECOND);
    assert_int_equal(scene_unit(scene, hog)->activity, ACTIVITY_IDLE);
    assert_true(scene_where(scene, hog).y <= 13500);
    scene_run_until(scene, EVENT_DAMAGED, hut, 5 * SECOND);
}

TEST(a_wizards_ball_bursts_over_nine_cells_and_lingers) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor target = dummy_at(scene, 14, 20);
    const Actor corner = dummy_at(scene, 15, 21);
    const Actor outside = dummy_at(scene, 16, 20);
    scene_put(scene, SIDE_BLUE, "wizard", 10, 20);
    scene_run_until(scene, EVENT_DAMAGED, target, 3 * SECOND);
    assert_int_equal(scene_lost(scene, corner), damage_of(scene, "wizard.attack"));
    scene_run_until(scene, EVENT_DAMAGED, corner, SECOND);
    assert_int_equal(scene_event(scene, EVENT_DAMAGED, corner)->amount, damage_of(scene, "embers"));
    assert_int_equal(scene_lost(scene, outside), 0);
}

TEST(a_longbow_and_a_mortar_hit_a_tower_that_cannot_answer) {
    static const char *const cards[] = {"longbow", "mortar"};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        Scene *scene = scene_open();
        scene_put(scene, SIDE_BLUE, cards[i], 5, 17);
        scene_run_until(scene, EVENT_DAMAGED, right_tower(SIDE_RED), 9 * SECOND);
        assert_int_equal(scene_unit(scene, right_tower(SIDE_RED))->target, NO_ID);
    }
}

TEST(a_mortar_is_blind_up_close) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor near = dummy_at(scene, 13, 22);
    const Actor far = dummy_at(scene, 19, 20);
    scene_put(scene, SIDE_BLUE, "mortar", 10, 22);
    scene_run_until(scene, EVENT_DAMAGED, far, 9 * SECOND);
    assert_int_equal(scene_lost(scene, near), 0);
}

TEST(a_balloon_drops_a_bomb_when_it_dies) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor below = dummy_at(scene, 12, 21);
    scene_put(scene, SIDE_BLUE, "balloon", 12, 20);
    scene_put(scene, SIDE_RED, "doom", 12, 20);
    assert_int_equal(scene_run_until(scene, EVENT_DAMAGED, below, 5 * SECOND),
                     scene_effect_step(scene, "balloon.death", STEP_WAIT)->time);
}

TEST(a_fireball_flies_from_the_king_hits_nine_cells_and_knocks_back) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor corner = dummy_at(scene, 14, 9);
    const Actor outside = dummy_at(scene, 11, 10);
    scene_put(scene, SIDE_BLUE, "fireball", 13, 10);
    assert_true(scene->state.armies[SIDE_BLUE].shots[0].position.y > 12 * CELL);
    assert_true(scene_run_until(scene, EVENT_DAMAGED, corner, 3 * SECOND) > SECOND / 2);
    scene_run(scene, SECOND);
    assert_true(scene_where(scene, corner).x > 15000 && scene_where(scene, corner).y < 9000);
    assert_int_equal(scene_lost(scene, outside), 0);
}

TEST(a_shield_takes_the_whole_of_the_hit_that_breaks_it) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor bearer = scene_put(scene, SIDE_BLUE, "shieldbearers", 12, 20);
    scene_put(scene, SIDE_RED, "doom", 12, 20);
    assert_non_null(scene_event(scene, EVENT_SHIELD_LOST, bearer));
    assert_int_equal(scene_lost(scene, bearer), 0);
    scene_put(scene, SIDE_RED, "doom", 12, 20);
    assert_null(scene_unit(scene, bearer));
}

TEST(fire_imps_leap_burst_and_die) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor target = dummy_at(scene, 12, 17);
    const Actor beside = dummy_at(scene, 12, 16);
    scene_put(scene, SIDE_BLUE, "fire_imps", 12, 21);
    scene_run(scene, 4 * SECOND);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "fire_imp"), 0);
    assert_int_equal(scene_lost(scene, target), 3 * damage_of(scene, "fire_imp.attack"));
    assert_int_equal(scene_lost(scene, beside), scene_lost(scene, target));
}

TEST(a_frost_mages_splash_slows) {
    Scene *scene = scene_open_quiet(NULL);
    dummy_at(scene, 14, 20);
    const Actor beside = dummy_at(scene, 15, 20);
    scene_put(scene, SIDE_BLUE, "frost_mage", 10, 20);
    scene_run_until(scene, EVENT_DAMAGED, beside, 3 * SECOND);
    assert_int_equal(
        unit_status_strength(scene_unit(scene, beside), STATUS_SLOWED, scene->state.tick),
        scene_effect_step(scene, "frost_mage.attack", STEP_SLOW)->percent);
}

TEST(lightning_chains_to_its_count_and_stuns_each_once) {
    Scene *scene = scene_open_quiet(NULL);
    const int32_t count = scene_effect_step(scene, "stormcaller.attack", STEP_CHAIN)->count;
    const Actor first = dummy_at(scene, 12, 19);
    for (int32_t i = 1; i <= count; i++) {
        dummy_at(scene, 12 + 2 * i, 19);
    }
    scene_put(scene, SIDE_BLUE, "stormcaller", 9, 19);
    scene_run_until(scene, EVENT_DAMAGED, first, 3 * SECOND);
    for (int32_t i = 0; i <= count; i++) {
        const Actor link = actor_after(first, i);
        assert_int_equal(scene_lost(scene, link),
                         i < count ? damage_of(scene, "stormcaller.attack") : 0);
        assert_int_equal(
            scene_unit(scene, link)->statuses[STATUS_STUNNED].until > scene->state.tick, i < count);
    }
}

TEST(a_cleric_heals_friendly_troops_to_full_and_nothing_else) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "cleric")->speed = 0;
    const Actor cleric = scene_put(scene, SIDE_BLUE, "cleric", 12, 20);
    const Actor friend = scene_put(scene, SIDE_BLUE, "dummy", 13, 20);
    const Actor hut = scene_put(scene, SIDE_BLUE, "hut", 14, 20);
    const Actor enemy = dummy_at(scene, 10, 20);
    for (int32_t x = 12; x <= 14; x++) {
        scene_put(scene, SIDE_RED, "tap", x, 20);
    }
    scene_put(scene, SIDE_BLUE, "tap", 10, 20);
    scene_run(scene, 12 * SECOND);
    assert_int_equal(scene_lost(scene, friend), 0);
    assert_int_equal(scene_lost(scene, cleric), 100);
    assert_int_equal(scene_lost(scene, hut), 100);
    assert_int_equal(scene_lost(scene, enemy), 100);
}

TEST(a_necromancer_and_a_crypt_raise_skeletons_on_their_timers) {
    static const char *const ids[][2] = {{"necromancer", "necromancer.timer"},
                                         {"crypt", "crypt.timer"}};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const UnitKind *kind = scene_kind(scene, ids[i][0]);
        const Step *spawn = scene_effect_step(scene, ids[i][1], STEP_SPAWN);
        const char *raised = scene->rules.units[spawn->subject].id;
        scene_put(scene, SIDE_BLUE, ids[i][0], 9, 27);
        scene_run(scene, kind->deploy_time + 2 * kind->timer - 2);
        assert_int_equal(scene_count(scene, SIDE_BLUE, raised), spawn->count);
        scene_run(scene, 1);
        assert_int_equal(scene_count(scene, SIDE_BLUE, raised), 2 * spawn->count);
    }
}

TEST(a_sapper_burrows_untouched_to_any_ground_cell) {
    Scene *scene = scene_open();
    assert_int_equal(scene_try(scene, SIDE_BLUE, "sapper", 5, 4), REFUSAL_NONE);
    assert_int_equal(scene_try(scene, SIDE_BLUE, "sapper", 12, 14), REFUSAL_WATER);
    const Actor sapper = scene_put(scene, SIDE_BLUE, "sapper", 5, 4);
    while (scene_unit(scene, sapper)->activity == ACTIVITY_BURROWING) {
        assert_int_equal(scene_lost(scene, sapper), 0);
        const Vec at = scene_where(scene, sapper);
        if (at.y < 20 * CELL && at.y > 9 * CELL) {
            scene_queue(scene, SIDE_RED, "doom", at.x / CELL, at.y / CELL);
        }
        scene_run(scene, 1);
    }
    assert_true(scene_where(scene, sapper).x == 5500 && scene_where(scene, sapper).y == 4500);
    scene_run_until(scene, EVENT_DAMAGED, right_tower(SIDE_RED), 2 * SECOND);
}

TEST(two_lethal_hits_on_one_tick_split_a_unit_once) {
    static const char *const ids[][2] = {
        {"golem", "golem.death"}, {"sky_whale", "sky_whale.death"}, {"crypt", "crypt.death"}};
    for (int32_t i = 0; i < COUNT_OF(ids); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const Step *spawn = scene_effect_step(scene, ids[i][1], STEP_SPAWN);
        scene_put(scene, SIDE_BLUE, ids[i][0], 12, 20);
        scene_queue(scene, SIDE_RED, "doom", 12, 20);
        scene_put(scene, SIDE_RED, "doom", 13, 21);
        assert_int_equal(scene->state.armies[SIDE_BLUE].unit_count, 3 + spawn->count);
        scene_run(scene, 5);
        assert_int_equal(scene_count(scene, SIDE_BLUE, scene->rules.units[spawn->subject].id),
                         spawn->count);
    }
}

TEST(an_elixir_well_yields_more_than_it_cost) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor well = scene_put(scene, SIDE_BLUE, "elixir_well", 9, 27);
    scene_run_until(scene, EVENT_DIED, well, 170 * SECOND);
    const Seat *seats = scene->state.seats;
    assert_true(seats[0].elixir + seats[0].leaked - seats[1].elixir - seats[1].leaked > 6 * ELIXIR);
}

TEST(poison_lingers_and_a_meteor_takes_its_time) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor sick = dummy_at(scene, 10, 10);
    const Actor crushed = dummy_at(scene, 20, 20);
    scene_queue(scene, SIDE_BLUE, "poison", 10, 10);
    scene_put(scene, SIDE_BLUE, "meteor", 20, 20);
    assert_int_equal(scene_lost(scene, sick), damage_of(scene, "poison.cast"));
    assert_true(scene_run_until(scene, EVENT_DAMAGED, crushed, 4 * SECOND) > SECOND);
    scene_run(scene, 20 * SECOND);
    assert_int_equal(scene_lost(scene, sick),
                     damage_of(scene, "poison.cast") *
                         scene_effect_step(scene, "poison.cast", STEP_PULSE)->count);
}

TEST(freeze_stops_enemy_troops_and_towers_for_its_time) {
    Scene *scene = scene_open();
    const Ticks time = scene_effect_step(scene, "freeze.cast", STEP_FREEZE)->time;
    const Actor friend = scene_put(scene, SIDE_BLUE, "dummy", 7, 9);
    const Actor walker = scene_put(scene, SIDE_RED, "walker", 4, 8);
    scene_put(scene, SIDE_BLUE, "freeze", 5, 8);
    scene_run(scene, time);
    assert_int_equal(scene_where(scene, walker).y, 8500);
    assert_int_equal(scene_lost(scene, friend), 0);
    scene_run_until(scene, EVENT_DAMAGED, friend, SECOND);
    assert_true(scene_where(scene, walker).y > 8500);
}

TEST(rage_hastes_your_troops_alone) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor friend = scene_put(scene, SIDE_BLUE, "dummy", 10, 20);
    const Actor enemy = dummy_at(scene, 11, 20);
    scene_put(scene, SIDE_BLUE, "rage", 10, 20);
    assert_true(unit_status_strength(scene_unit(scene, friend), STATUS_HASTED, scene->state.tick) >
                0);
    assert_int_equal(
        unit_status_strength(scene_unit(scene, enemy), STATUS_HASTED, scene->state.tick), 0);
}

TEST(each_timber_hits_each_ground_troop_once_and_pushes_it_back) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor near = dummy_at(scene, 12, 22);
    const Actor far = dummy_at(scene, 12, 18);
    const Actor kite = scene_put(scene, SIDE_RED, "kite", 12, 21);
    const Actor behind = dummy_at(scene, 12, 25);
    scene_put(scene, SIDE_BLUE, "timber", 12, 23);
    scene_put(scene, SIDE_BLUE, "timber", 12, 23);
    scene_run(scene, 4 * SECOND);
    assert_int_equal(scene_lost(scene, near), 2 * damage_of(scene, "timber.cast"));
    assert_int_equal(scene_lost(scene, far), scene_lost(scene, near));
    assert_true(scene_where(scene, near).x == 12500 && scene_where(scene, near).y < 22000);
    assert_int_equal(scene_lost(scene, kite) + scene_lost(scene, behind), 0);
    scene_put(scene, SIDE_BLUE, "timber", 12, 23);
    scene_run(scene, 2 * SECOND);
    assert_int_equal(scene_lost(scene, near), 3 * damage_of(scene, "timber.cast"));
}

TEST(an_ambush_on_a_tower_lands_three_goblins_around_it) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor first = scene_put(scene, SIDE_BLUE, "ambush", 5, 6);
    scene_run_until(scene, EVENT_SPAWNED, first, 4 * SECOND);
    assert_int_equal(scene->state.armies[SIDE_BLUE].unit_count, 6);
    scene_run_until(scene, EVENT_DAMAGED, right_tower(SIDE_RED), 2 * SECOND);
    for (int32_t i = 0; i < 3; i++) {
        assert_non_null(scene_event(scene, EVENT_ATTACKED, actor_after(first, i)));
    }
}

TEST(a_whirlwind_gathers_enemies_at_its_centre) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor first = dummy_at(scene, 10, 20);
    scene_put(scene, SIDE_RED, "kite", 15, 22);
    scene_put(scene, SIDE_BLUE, "whirlwind", 13, 20);
    scene_run(scene, 3 * SECOND);
    for (int32_t i = 0; i < 2; i++) {
        const Vec at = scene_where(scene, actor_after(first, i));
        assert_in_range(vec_length(vec_sub(at, (Vec){13500, 20500})), 0, HALF_CELL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_64_cards_have_their_cost_and_their_numbers),
        cmocka_unit_test(arrows_home_on_a_runner_and_a_bomb_lands_where_he_was),
        cmocka_unit_test(a_valkyrie_hits_all_around_her_but_not_the_air),
        cmocka_unit_test(armour_blunts_each_hit),
        cmocka_unit_test(a_hog_rider_jumps_the_river_and_lands_even_when_frozen),
        cmocka_unit_test(a_wizards_ball_bursts_over_nine_cells_and_lingers),
        cmocka_unit_test(a_longbow_and_a_mortar_hit_a_tower_that_cannot_answer),
        cmocka_unit_test(a_mortar_is_blind_up_close),
        cmocka_unit_test(a_balloon_drops_a_bomb_when_it_dies),
        cmocka_unit_test(a_fireball_flies_from_the_king_hits_nine_cells_and_knocks_back),
        cmocka_unit_test(a_shield_takes_the_whole_of_the_hit_that_breaks_it),
        cmocka_unit_test(fire_imps_leap_burst_and_die),
        cmocka_unit_test(a_frost_mages_splash_slows),
        cmocka_unit_test(lightning_chains_to_its_count_and_stuns_each_once),
        cmocka_unit_test(a_cleric_heals_friendly_troops_to_full_and_nothing_else),
        cmocka_unit_test(a_necromancer_and_a_crypt_raise_skeletons_on_their_timers),
        cmocka_unit_test(a_sapper_burrows_untouched_to_any_ground_cell),
        cmocka_unit_test(two_lethal_hits_on_one_tick_split_a_unit_once),
        cmocka_unit_test(an_elixir_well_yields_more_than_it_cost),
        cmocka_unit_test(poison_lingers_and_a_meteor_takes_its_time),
        cmocka_unit_test(freeze_stops_enemy_troops_and_towers_for_its_time),
        cmocka_unit_test(rage_hastes_your_troops_alone),
        cmocka_unit_test(each_timber_hits_each_ground_troop_once_and_pushes_it_back),
        cmocka_unit_test(an_ambush_on_a_tower_lands_three_goblins_around_it),
        cmocka_unit_test(a_whirlwind_gathers_enemies_at_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
