// What differs by side, and the hooks and steps that came with it.
#include "support/testing.h"

#include <stdlib.h>

#include "content/rules_text.h"
#include "sim/scene.h"
#include "support/shipped.h"

#define UNEVEN "[mode uneven]\nlike = royale\narenas = meadow\nblue = mine\n"

static Scene *open_uneven(const char *extra) {
    Scene *scene = scene_open_with("uneven", NULL, extra);
    scene_disarm_towers(scene);
    return scene;
}

TEST(towers_start_with_their_wounds_and_a_fallen_one_earns_no_crown) {
    Scene *scene = open_uneven(UNEVEN "[side mine]\nwounds = fallen, 500, fallen\n");
    scene_run(scene, 1);
    assert_null(scene_unit(scene, left_tower(SIDE_BLUE)));
    assert_int_equal(scene_lost(scene, right_tower(SIDE_BLUE)), 500);
    assert_int_equal(scene_unit(scene, king_tower(SIDE_BLUE))->health, 1);
    assert_int_not_equal(scene_unit(scene, king_tower(SIDE_BLUE))->activity, ACTIVITY_ASLEEP);
    assert_int_equal(scene_lost(scene, right_tower(SIDE_RED)), 0);
    assert_int_equal(scene->state.armies[SIDE_RED].crowns, 0);
    scene_put(scene, SIDE_RED, "doom", 22, 23);
    assert_int_equal(scene->state.armies[SIDE_RED].crowns, 1);
}

TEST(a_side_has_towers_of_its_own) {
    Scene *scene = open_uneven(UNEVEN "[side mine]\nprincess = fort\n"
                                      "[unit fort]\nlike = princess_tower\nhealth = 77\n");
    assert_int_equal(scene_unit(scene, left_tower(SIDE_BLUE))->health, 77);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "fort"), 2);
    assert_int_equal(scene_count(scene, SIDE_RED, "fort"), 0);
}

TEST(a_side_has_a_bar_of_its_own) {
    Scene *scene =
        open_uneven(UNEVEN "[side mine]\nextra_start = -5\nextra_cap = 3\nelixir_rate = 200%\n");
    const Seat *seats = scene->state.seats;
    assert_int_equal(seats[SIDE_BLUE].elixir, 0);
    scene_run(scene, 84); // 2.8 seconds
    assert_int_equal(seats[SIDE_BLUE].elixir, 2 * ELIXIR);
    assert_int_equal(seats[SIDE_RED].elixir, 6 * ELIXIR);
    scene_run(scene, 20 * SECOND);
    assert_int_equal(seats[SIDE_BLUE].elixir, 13 * ELIXIR);
    assert_int_equal(seats[SIDE_RED].elixir, 10 * ELIXIR);
}

TEST(a_goal_wins_at_once_for_its_own_side_alone) {
    Scene *scene = open_uneven(UNEVEN "[side mine]\ngoal = 1\n");
    scene_put(scene, SIDE_RED, "doom", 22, 23);
    assert_int_equal(scene->state.result, RESULT_NONE);
    scene_put(scene, SIDE_BLUE, "doom", 5, 6);
    assert_int_equal(scene->state.result, RESULT_BLUE);
    assert_int_equal(scene->state.ending, ENDING_GOAL);
}

TEST(whoever_waits_for_the_towers_to_crumble_pays_with_its_own) {
    Scene *scene =
        open_uneven(UNEVEN "time = 2\ncrumble = 100\nred = theirs\n"
                           "[side mine]\ngoal = 2\n[side theirs]\nwounds = 1700, 1400\n");
    scene_run(scene, 3 * SECOND - 1);
    assert_int_equal(scene_lost(scene, left_tower(SIDE_BLUE)), 0);
    scene_run(scene, 3 * SECOND);
    assert_int_equal(scene->state.armies[SIDE_BLUE].crowns, 1);
    assert_int_equal(scene->state.result, RESULT_NONE);
    scene_run(scene, SECOND + 1);
    assert_int_equal(scene->state.result, RESULT_BLUE);
    assert_int_equal(scene_lost(scene, left_tower(SIDE_BLUE)), 500);
    assert_int_equal(scene_lost(scene, right_tower(SIDE_BLUE)), 500);
    assert_int_equal(scene_lost(scene, king_tower(SIDE_BLUE)), 0);
    assert_int_equal(scene_lost(scene, king_tower(SIDE_RED)), 300);
}

TEST(a_sides_effects_start_by_the_clock_and_where_they_are_sent) {
    Scene *scene =
        open_uneven(UNEVEN "red = mine\n[side mine]\non_start = spawn dummy\n"
                           "every = 2 hail\n[effect hail]\n"
                           "steps = to ahead=8.5 right=-8.5 | area radius=1 | damage 100\n");
    scene_run(scene, 6 * SECOND);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        assert_int_equal(scene_count(scene, side, "dummy"), 1);
        assert_int_equal(scene_lost(scene, right_tower(side)), 3 * 40);
        assert_int_equal(scene_lost(scene, left_tower(side)), 0);
    }
}

TEST(a_kill_pays_its_killer_once_and_a_death_pays_the_side) {
    Scene *scene = open_uneven(
        UNEVEN
        "[side mine]\non_enemy_death = spawn kite\n"
        "[card reap]\ncost = 1\non_cast = area radius=3 | damage 900 | damage 900\n"
        "on_kill = spawn dummy\n"
        "[card reaper]\ncost = 1\nunit = reaper\n"
        "[unit reaper]\nhealth = 9000\nrange = 4\non_attack = damage 900\non_kill = spawn heavy\n");
    scene_put(scene, SIDE_RED, "skeletons", 14, 10);
    scene_put(scene, SIDE_BLUE, "reap", 14, 10);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "dummy"), 3);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "kite"), 3);
    scene_put(scene, SIDE_BLUE, "reaper", 14, 20);
    scene_put(scene, SIDE_RED, "berserker", 14, 18);
    scene_run(scene, 3 * SECOND);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "heavy"), 1);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "kite"), 4);
    assert_int_equal(scene_count(scene, SIDE_BLUE, "dummy"), 3);
}

TEST(a_play_has_a_second_effect_and_hindered_keeps_only_the_hindered) {
    Scene *scene = scene_open_quiet(
        "[card chill]\ncost = 1\non_cast = wait 0.1 | area radius=0.1 | slow 50% time=9\n"
        "on_play = pulse count=3 every=1 | area radius=5 | hindered | damage 10 | sign\n");
    const Actor chilled = scene_put(scene, SIDE_RED, "dummy", 14, 10);
    const Actor other = scene_put(scene, SIDE_RED, "dummy", 17, 10);
    scene_put(scene, SIDE_BLUE, "chill", 14, 10);
    const Actor pulse = {SIDE_BLUE, 2};
    assert_int_equal(scene_run_until(scene, EVENT_SIGN, pulse, 2 * SECOND), SECOND);
    scene_run(scene, 3 * SECOND);
    assert_int_equal(scene_lost(scene, chilled), 20);
    assert_int_equal(scene_lost(scene, other), 0);
}

TEST(the_new_keys_come_back_from_canonical_text) {
    static Rules read;
    Rules *rules = shipped_rules_with(
        UNEVEN
        "crumble = 5\n[side mine]\nking = king_tower\nwounds = 0, fallen\nextra_cap = -2\n"
        "goal = 2\nevery = 2 hail, 3.5 hail\non_start = to ahead=-3 | sign\n"
        "on_enemy_death = elixir 1\n[effect hail]\nname = Hail\nlooks = Zap.Cast\nsteps = sign\n"
        "[unit twin]\nlike = knight\nlooks = Knight\non_kill = heal 5\n"
        "[card twin]\nlike = knight\nlooks = knight\non_play = sign\n");
    Text text = {0};
    rules_to_text(rules, &text);
    Error error;
    assert_true(rules_from_text(text_string(&text), text.size, &read, &error));
    const int32_t mode = rules_find_mode(rules, "uneven");
    assert_memory_equal(&read.modes[mode], &rules->modes[mode], sizeof(Mode));
    assert_memory_equal(read.effects, rules->effects, sizeof read.effects);
    const UnitKind *twin = &read.units[rules_find_unit(&read, "twin")];
    assert_string_equal(unit_look(twin), "knight");
    assert_string_equal(effect_look(&read.effects[twin->on_attack]), "knight.attack");
    assert_string_equal(effect_look(&read.effects[rules_find_effect(&read, "hail")]), "zap.cast");
    assert_string_equal(card_look(&read.cards[rules_find_card(&read, "twin")]), "knight");
    text_free(&text);
    free(rules);
}

// No check of the rules can see this circle, since it goes through the enemy.
TEST(deaths_that_breed_deaths_for_ever_still_let_each_tick_end) {
    Scene *scene = open_uneven(
        UNEVEN
        "red = mine\n[side mine]\non_start = spawn gnat\non_enemy_death = spawn gnat count=2\n"
        "[unit gnat]\nhealth = 1\nlifetime = 0.1\n"
        "on_death = area radius=40 hits=ground | damage 1\n");
    scene_run(scene, SECOND);
    const Army *armies = scene->state.armies;
    assert_true(armies[SIDE_BLUE].last_unit_id > MAX_UNITS);
    assert_int_equal(armies[SIDE_BLUE].last_unit_id, armies[SIDE_RED].last_unit_id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(towers_start_with_their_wounds_and_a_fallen_one_earns_no_crown),
        cmocka_unit_test(a_side_has_towers_of_its_own),
        cmocka_unit_test(a_side_has_a_bar_of_its_own),
        cmocka_unit_test(a_goal_wins_at_once_for_its_own_side_alone),
        cmocka_unit_test(whoever_waits_for_the_towers_to_crumble_pays_with_its_own),
        cmocka_unit_test(a_sides_effects_start_by_the_clock_and_where_they_are_sent),
        cmocka_unit_test(a_kill_pays_its_killer_once_and_a_death_pays_the_side),
        cmocka_unit_test(a_play_has_a_second_effect_and_hindered_keeps_only_the_hindered),
        cmocka_unit_test(the_new_keys_come_back_from_canonical_text),
        cmocka_unit_test(deaths_that_breed_deaths_for_ever_still_let_each_tick_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
