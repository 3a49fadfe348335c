// Targets, swings, statuses and the techniques of the genre.
#include "support/testing.h"

#include "sim/scene.h"

static bool has_melee_for_troops(const UnitKind *kind) {
    return kind->speed > 0 && kind->range < CELL && ((uint32_t)kind->targets & REACH_GROUND) != 0;
}

TEST(a_giant_walks_past_a_knight_to_the_cannon) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "giant")->health = PROP_HEALTH;
    const Actor giant = scene_put(scene, SIDE_RED, "giant", 10, 17);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 11, 18);
    const Actor cannon = scene_put(scene, SIDE_BLUE, "cannon", 12, 21);
    scene_run_until(scene, EVENT_DAMAGED, cannon, 10 * SECOND);
    assert_int_equal(scene_unit(scene, giant)->target, cannon.id);
    assert_int_equal(scene_lost(scene, knight), 0);
}

TEST(only_some_attackers_reach_the_air_and_the_layers_do_not_collide) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor kite = scene_put(scene, SIDE_RED, "kite", 5, 19);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 5, 20);
    scene_run(scene, 4 * SECOND);
    assert_true(scene_where(scene, knight).y < 18 * CELL);
    assert_true(scene_where(scene, kite).x == 5500 && scene_where(scene, kite).y == 19500);
    assert_int_equal(scene_lost(scene, kite), 0);
    scene_put(scene, SIDE_BLUE, "musketeer", 9, 20);
    scene_run_until(scene, EVENT_DAMAGED, kite, 3 * SECOND);
}

TEST(a_unit_keeps_a_target_in_range_and_chooses_freely_while_chasing) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor far = scene_put(scene, SIDE_RED, "dummy", 15, 20);
    const Actor musketeer = scene_put(scene, SIDE_BLUE, "musketeer", 10, 20);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 10, 18);
    scene_run(scene, SECOND + 2);
    assert_int_equal(scene_unit(scene, knight)->target, far.id);
    const Actor near = scene_put(scene, SIDE_RED, "dummy", 8, 19);
    assert_int_equal(scene_unit(scene, knight)->target, near.id);
    scene_run(scene, 3 * SECOND);
    assert_int_equal(scene_unit(scene, musketeer)->target, far.id);
}

TEST(every_attacker_between_two_equidistant_enemies_fires_at_the_lower_id) {
    const int32_t card_count = scene_open()->rules.card_count;
    for (int32_t index = 0; index < card_count; index++) {
        Scene *scene = scene_open_quiet(NULL);
        const Card *card = &scene->rules.cards[index];
        if (card->kind == CARD_SPELL ||
            !mode_has_card(&scene->rules.modes[scene->state.mode], card) ||
            scene->rules.units[card->unit].on_attack == NONE) {
            continue;
        }
        scene->rules.cards[index].member_count = 1;
        scene->rules.cards[index].formation[0] = (Cell){0, 0};
        const int32_t size = scene->rules.units[card->unit].size;
        const Actor lower = scene_queue(scene, SIDE_RED, "hut", 18 + size, 18);
        scene_queue(scene, SIDE_RED, "hut", 8, 18);
        const Actor attacker = scene_put(scene, SIDE_BLUE, card->id, 13, 17);
        scene_run_until(scene, EVENT_ATTACKED, attacker, 9 * SECOND);
        assert_int_equal(scene_event(scene, EVENT_ATTACKED, attacker)->to.x,
                         scene_where(scene, lower).x);
    }
}

TEST(every_melee_troop_lands_a_hit_on_a_slightly_slower_target) {
    const int32_t card_count = scene_open()->rules.card_count;
    for (int32_t index = 0; index < card_count; index++) {
        Scene *scene = scene_open_quiet(NULL);
        const Card *card = &scene->rules.cards[index];
        if (card->kind != CARD_TROOP || !has_melee_for_troops(&scene->rules.units[card->unit])) {
            continue;
        }
        UnitKind *kind = &scene->rules.units[card->unit];
        kind->burrow_speed = 0;
        kind->on_deploy = NONE;
        scene_kind(scene, "walker")->speed = kind->speed * 92 / 100;
        const Actor runner = scene_queue(scene, SIDE_RED, "walker", 5, 12);
        scene_put(scene, SIDE_BLUE, card->id, 5,
                  12 - kind->size - (card->member_count > 1 ? 1 : 0));
        scene_run_until(scene, EVENT_DAMAGED, runner, 10 * SECOND);
        assert_int_equal(scene_unit(scene, runner)->activity, ACTIVITY_WALKING);
    }
}

TEST(two_equal_duellists_both_die) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor red = scene_queue(scene, SIDE_RED, "duelist", 5, 11);
    const Actor blue = scene_put(scene, SIDE_BLUE, "duelist", 5, 18);
    scene_run_until(scene, EVENT_DIED, blue, 20 * SECOND);
    assert_non_null(scene_event(scene, EVENT_DIED, red));
}

TEST(a_troop_outranges_a_tower_only_when_its_range_is_longer) {
    for (int32_t extra = 0; extra <= 200; extra += 200) {
        for (int32_t x = 0; x < 13; x++) {
            Scene *scene = scene_open();
            UnitKind *kind = scene_kind(scene, "musketeer");
            kind->range = scene_kind(scene, "princess_tower")->range + 4 * extra;
            kind->size = 1 + x % 2;
            kind->health = PROP_HEALTH;
            const Actor shooter = scene_put(scene, SIDE_BLUE, "musketeer", x, 19);
            scene_run_until(scene, EVENT_DAMAGED, right_tower(SIDE_RED), 10 * SECOND);
            scene_run(scene, 2 * SECOND);
            assert_int_equal(scene_lost(scene, shooter) > 0, extra == 0);
        }
    }
}

static Distance pace_over_a_second(Scene *scene, Actor walker) {
    const Distance before = scene_where(scene, walker).y;
    scene_run(scene, SECOND);
    return before - scene_where(scene, walker).y;
}

TEST(the_strongest_slow_applies_and_a_weak_one_does_not_keep_it_going) {
    Scene *scene = scene_open_quiet(
        "[card tar]\nname = Tar\ncost = 1\non_cast = area radius=30 | slow 70% time=2\n"
        "[card mud]\nname = Mud\ncost = 1\n"
        "on_cast = pulse count=8 every=0.5 | area radius=30 | slow 10% time=1\n");
    const Actor walker = scene_put(scene, SIDE_BLUE, "walker", 5, 21);
    scene_run(scene, 2 * SECOND);
    assert_in_range(pace_over_a_second(scene, walker), 985, 1005);
    scene_queue(scene, SIDE_RED, "tar", 5, 20);
    scene_put(scene, SIDE_RED, "mud", 5, 20);
    scene_run(scene, SECOND);
    assert_in_range(pace_over_a_second(scene, walker), 295, 305);
    scene_run(scene, SECOND);
    assert_in_range(pace_over_a_second(scene, walker), 895, 905);
    scene_run(scene, 2 * SECOND);
    assert_in_range(pace_over_a_second(scene, walker), 985, 1005);
}

TEST(a_unit_hits_at_its_rate_and_haste_raises_it_exactly) {
    Scene *scene = scene_open_quiet(
        "[card zeal]\nname = Zeal\ncost = 1\non_cast = area radius=9 | haste 50% time=60\n");
    const UnitKind *kind = scene_kind(scene, "knight");
    scene_put(scene, SIDE_RED, "dummy", 10, 19);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 10, 20);
    assert_int_equal(scene_run_until(scene, EVENT_ATTACKED, knight, 99),
                     SECOND - 1 + kind->wind_up);
    assert_int_equal(scene_run_until(scene, EVENT_ATTACKED, knight, 99), kind->hit_every);
    scene_put(scene, SIDE_BLUE, "zeal", 10, 20);
    scene_run_until(scene, EVENT_ATTACKED, knight, 99);
    Ticks three_hits = 0;
    for (int32_t i = 0; i < 3; i++) {
        three_hits += scene_run_until(scene, EVENT_ATTACKED, knight, 99);
    }
    assert_int_equal(three_hits, 2 * kind->hit_every);
}

TEST(a_stun_resets_a_wind_up) {
    Scene *scene = scene_open_quiet(NULL);
    const UnitKind *kind = scene_kind(scene, "duelist");
    scene_put(scene, SIDE_RED, "dummy", 10, 19);
    const Actor duelist = scene_put(scene, SIDE_BLUE, "duelist", 10, 20);
    scene_run(scene, SECOND + kind->wind_up - 3);
    scene_put(scene, SIDE_RED, "zap", 10, 20);
    assert_int_equal(scene_run_until(scene, EVENT_ATTACKED, duelist, 99),
                     SECOND / 2 + kind->wind_up);
}

TEST(a_knockback_slides_a_light_troop_its_distance_and_a_heavy_one_less) {
    Scene *scene =
        scene_open_quiet("[card gust]\nname = Gust\ncost = 1\non_cast = area radius=2 | push 2\n");
    scene_kind(scene, "heavy")->speed = 0;
    const Actor light = scene_put(scene, SIDE_RED, "dummy", 14, 20);
    const Actor heavy = scene_put(scene, SIDE_RED, "heavy", 12, 20);
    scene_put(scene, SIDE_BLUE, "gust", 13, 20);
    scene_run(scene, 2 * SECOND);
    assert_in_range(scene_where(scene, light).x - 14500, 1980, 2010);
    assert_in_range(12500 - scene_where(scene, heavy).x, 190, 205);
}

TEST(the_lighter_troop_gives_way) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "heavy")->speed = 0;
    const Actor light = scene_queue(scene, SIDE_RED, "dummy", 12, 20);
    const Actor heavy = scene_put(scene, SIDE_BLUE, "heavy", 12, 20);
    scene_run(scene, SECOND);
    assert_in_range(20500 - scene_where(scene, light).y, 830, 920);
    assert_in_range(scene_where(scene, heavy).y - 20500, 80, 170);
}

TEST(a_building_in_the_centre_pulls_a_hog_rider_off_the_tower) {
    Scene *scene = scene_open();
    const Actor hog = scene_put(scene, SIDE_RED, "hog_rider", 5, 13);
    const Actor hut = scene_put(scene, SIDE_BLUE, "hut", 11, 19);
    scene_run_until(scene, EVENT_DAMAGED, hut, 6 * SECOND);
    assert_true(scene_where(scene, hog).x > 9 * CELL);
    assert_int_equal(scene_lost(scene, left_tower(SIDE_BLUE)), 0);
}

TEST(a_troop_that_walks_away_kites_a_juggernaut_into_the_other_lane) {
    Scene *scene = scene_open_quiet(NULL);
    const Actor juggernaut = scene_put(scene, SIDE_RED, "juggernaut", 10, 17);
    scene_put(scene, SIDE_BLUE, "walker", 14, 18);
    scene_run(scene, 10 * SECOND);
    assert_true(scene_where(scene, juggernaut).x > 16 * CELL);
    assert_int_equal(scene_lost(scene, left_tower(SIDE_BLUE)), 0);
}

TEST(a_swarm_on_the_centre_line_splits_between_the_lanes) {
    static const struct {
        const char *card;
        int32_t left, right;
    } swarms[] = {{"archers", 1, 1}, {"three_musketeers", 2, 1}, {"skeleton_army", 5, 3}};
    for (int32_t i = 0; i < COUNT_OF(swarms); i++) {
        Scene *scene = scene_open_quiet(NULL);
        const Actor first = scene_put(scene, SIDE_BLUE, swarms[i].card, 13, 22);
        scene_run(scene, 7 * SECOND);
        int32_t lanes[2] = {0};
        for (int32_t member = 0; member < swarms[i].left + swarms[i].right; member++) {
            const Distance x = scene_where(scene, actor_after(first, member)).x;
            lanes[0] += x < 11 * CELL ? 1 : 0;
            lanes[1] += x > 17 * CELL ? 1 : 0;
        }
        assert_int_equal(lanes[0], swarms[i].left);
        assert_int_equal(lanes[1], swarms[i].right);
    }
}

static int32_t next_hit_on(Scene *scene, Actor victim) {
    scene_run_until(scene, EVENT_DAMAGED, victim, 15 * SECOND);
    return scene_event(scene, EVENT_DAMAGED, victim)->amount;
}

TEST(a_lancer_charges_for_double_speed_and_one_double_hit_unless_zapped) {
    for (int32_t zapped = 0; zapped < 2; zapped++) {
        Scene *scene = scene_open_quiet(NULL);
        const Speed speed = scene_kind(scene, "lancer")->speed;
        const int32_t hit = scene_effect_step(scene, "lancer.attack", STEP_DAMAGE)->amount;
        const Actor lancer = scene_put(scene, SIDE_BLUE, "lancer", 5, 21);
        scene_run(scene, 3 * SECOND - 1);
        assert_in_range(-scene_unit(scene, lancer)->velocity.y, speed - 5, speed);
        while (scene_where(scene, lancer).y > 10500) {
            scene_run(scene, 1);
        }
        assert_in_range(-scene_unit(scene, lancer)->velocity.y, 2 * speed - 5, 2 * speed);
        if (zapped == 1) {
            scene_put(scene, SIDE_RED, "zap", 5, 10);
        }
        assert_int_equal(next_hit_on(scene, right_tower(SIDE_RED)), zapped == 1 ? hit : 2 * hit);
        assert_int_equal(next_hit_on(scene, right_tower(SIDE_RED)), hit);
    }
}

TEST(a_beam_ramps_at_two_and_four_seconds_and_zap_resets_it) {
    Scene *scene = scene_open_quiet(NULL);
    const UnitKind *kind = scene_kind(scene, "beam_tower");
    const int32_t hit = scene_effect_step(scene, "beam_tower.attack", STEP_DAMAGE)->amount;
    scene_queue(scene, SIDE_BLUE, "beam_tower", 10, 20);
    const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 14, 20);
    while (scene->state.tick < 6 * SECOND) {
        const int32_t amount = next_hit_on(scene, dummy);
        const Ticks locked = scene->state.tick - kind->deploy_time;
        const int32_t stage = locked > 4 * SECOND ? 1 : 0;
        assert_int_equal(amount,
                         locked > 2 * SECOND ? hit * kind->ramp[stage].damage / WHOLE : hit);
    }
    scene_put(scene, SIDE_RED, "zap", 10, 20);
    assert_int_equal(next_hit_on(scene, dummy), hit);
}

TEST(a_troop_beside_a_tower_that_it_cannot_hit_still_turns_on_troops) {
    Scene *scene = scene_open_quiet(NULL);
    scene_kind(scene, "knight")->targets = REACH_GROUND;
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 5, 10);
    scene_run(scene, 5 * SECOND);
    assert_int_equal(scene_unit(scene, knight)->activity, ACTIVITY_IDLE);
    const Actor dummy = scene_put(scene, SIDE_RED, "dummy", 7, 10);
    scene_run_until(scene, EVENT_DAMAGED, dummy, 5 * SECOND);
}

TEST(a_hit_on_a_troop_that_vanishes_in_the_same_tick_is_reported_for_either_side) {
    Scene *scene = scene_open_quiet("[card sprite]\nname = Sprite\ncost = 1\nunit = sprite\n"
                                    "[unit sprite]\nhealth = 500\nspeed = 0\non_deploy = vanish\n");
    const Actor blue = scene_queue(scene, SIDE_BLUE, "sprite", 10, 20);
    const Actor red = scene_put(scene, SIDE_RED, "sprite", 17, 9);
    scene_run(scene, scene_kind(scene, "sprite")->deploy_time - 2);
    scene_queue(scene, SIDE_BLUE, "tap", 17, 9);
    scene_put(scene, SIDE_RED, "tap", 10, 20);
    assert_true(scene_unit(scene, blue) == NULL && scene_unit(scene, red) == NULL);
    assert_non_null(scene_event(scene, EVENT_DAMAGED, red));
    assert_non_null(scene_event(scene, EVENT_DAMAGED, blue));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_giant_walks_past_a_knight_to_the_cannon),
        cmocka_unit_test(only_some_attackers_reach_the_air_and_the_layers_do_not_collide),
        cmocka_unit_test(a_unit_keeps_a_target_in_range_and_chooses_freely_while_chasing),
        cmocka_unit_test(every_attacker_between_two_equidistant_enemies_fires_at_the_lower_id),
        cmocka_unit_test(every_melee_troop_lands_a_hit_on_a_slightly_slower_target),
        cmocka_unit_test(two_equal_duellists_both_die),
        cmocka_unit_test(a_troop_outranges_a_tower_only_when_its_range_is_longer),
        cmocka_unit_test(the_strongest_slow_applies_and_a_weak_one_does_not_keep_it_going),
        cmocka_unit_test(a_unit_hits_at_its_rate_and_haste_raises_it_exactly),
        cmocka_unit_test(a_stun_resets_a_wind_up),
        cmocka_unit_test(a_knockback_slides_a_light_troop_its_distance_and_a_heavy_one_less),
        cmocka_unit_test(the_lighter_troop_gives_way),
        cmocka_unit_test(a_building_in_the_centre_pulls_a_hog_rider_off_the_tower),
        cmocka_unit_test(a_troop_that_walks_away_kites_a_juggernaut_into_the_other_lane),
        cmocka_unit_test(a_swarm_on_the_centre_line_splits_between_the_lanes),
        cmocka_unit_test(a_lancer_charges_for_double_speed_and_one_double_hit_unless_zapped),
        cmocka_unit_test(a_beam_ramps_at_two_and_four_seconds_and_zap_resets_it),
        cmocka_unit_test(a_troop_beside_a_tower_that_it_cannot_hit_still_turns_on_troops),
        cmocka_unit_test(
            a_hit_on_a_troop_that_vanishes_in_the_same_tick_is_reported_for_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
