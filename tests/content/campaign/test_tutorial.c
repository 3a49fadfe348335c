// The built-in tutorial: that what it says is true, on whichever marked cell the pupil clicks.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "sim/scene.h"
#include "support/pupil.h"
#include "support/shipped.h"

enum {
    PUPILS = PUPIL_BOTTOM_RIGHT + 1,
    OWN_BANK = 16 * CELL,
};

static Campaign *campaign;
static Schooling pupils[PUPILS];

static int load(void **fixture) {
    (void)fixture;
    campaign = campaign_load((DataSource){0}, shipped_rules(), &(Faults){0});
    for (PupilAim aim = PUPIL_CENTRE; campaign != NULL && aim <= PUPIL_BOTTOM_RIGHT; aim++) {
        pupil_follow(&campaign->tutorial, shipped_rules(), aim, &pupils[aim]);
    }
    return campaign == NULL;
}

static int release(void **fixture) {
    (void)fixture;
    free(campaign);
    return 0;
}

static int32_t lesson_saying(const char *words) {
    int32_t index = 0;
    while (strstr(campaign->tutorial.lessons[index].say, words) == NULL) {
        assert_true(++index < campaign->tutorial.lesson_count);
    }
    return index;
}

// Plays the push of the lesson that says these words, against one card of blue's.
static Scene *open_push(const char *words, const char *card, Cell cell) {
    const Move *push = &campaign->tutorial.lessons[lesson_saying(words)].push.items[0];
    Scene *scene = scene_open_with("royale", "courtyard", NULL);
    scene_queue(scene, SIDE_BLUE, card, cell.x, cell.y);
    scene_put(scene, SIDE_RED, scene->rules.cards[push->card].id, push->cell.x, push->cell.y);
    return scene;
}

TEST(it_takes_about_two_minutes) {
    const Tutorial *tutorial = &campaign->tutorial;
    int32_t reading = 0;
    for (int32_t i = 0; i < tutorial->lesson_count; i++) {
        const Until until = tutorial->lessons[i].until;
        if (until == UNTIL_NEXT || until == UNTIL_PLAYED) {
            reading += (int32_t)strlen(tutorial->lessons[i].say) / 15 + 2; // and acting
        }
    }
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        assert_in_range(reading + pupil->state.tick / SECOND, 90, 150);
    }
}

TEST(the_bar_stops_at_ten_the_match_at_three_minutes_and_saving_pays_for_the_giant) {
    const Mode *mode = &shipped_rules()->modes[campaign->tutorial.venue.mode];
    assert_int_equal(mode->elixir_cap, 10);
    assert_int_equal(mode->time, 180 * SECOND);
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        const int32_t next = lesson_saying("costs 5 elixir") + 1;
        const Card *giant = &shipped_rules()->cards[campaign->tutorial.lessons[next].card];
        assert_int_equal(giant->cost, 5);
        assert_true(pupil->elixir[next - 1] < giant->cost * ELIXIR);
        assert_true(pupil->elixir[next] >= giant->cost * ELIXIR);
    }
}

TEST(the_knight_wins_on_his_own_side_of_the_left_lane_with_the_towers_help) {
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        const Chronicle *seen = &pupil->chronicle;
        assert_true(chronicle_first(seen, "berserker", DEED_ATTACKS, "knight").at.y > OWN_BANK);
        assert_true(chronicle_count(seen, "left", DEED_ATTACKS, "berserker") > 0);
        assert_int_equal(chronicle_count(seen, "berserker", DEED_HURTS, "left"), 0);
        assert_int_equal(chronicle_count(seen, NULL, DEED_KILLS, "berserker"), 1);
    }
}

TEST(the_flyers_cross_open_water_and_a_sword_cannot_reach_them) {
    Scene *scene = open_push("Flyers ignore the river", "knight", (Cell){22, 21});
    const Actor gargoyle = actor_after(king_tower(SIDE_RED), 1);
    scene_disarm_towers(scene);
    while (scene_where(scene, gargoyle).y < 14 * CELL) {
        scene_run(scene, 1);
    }
    const Vec at = scene_where(scene, gargoyle);
    assert_int_equal(scene->rules.arenas[scene->state.arena].terrain[14][at.x / CELL],
                     TERRAIN_WATER);
    scene_run(scene, 5 * SECOND);
    assert_true(scene_lost(scene, actor_after(king_tower(SIDE_BLUE), 1)) > 0);
    assert_int_equal(scene_lost(scene, gargoyle), 0);
}

TEST(the_archers_shoot_upwards_from_out_of_harms_way) {
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        const Chronicle *seen = &pupil->chronicle;
        assert_true(chronicle_count(seen, "archers", DEED_HURTS, "gargoyle") > 0);
        assert_int_equal(chronicle_count(seen, "gargoyles", DEED_HURTS, "archer"), 0);
        assert_int_equal(chronicle_count(seen, NULL, DEED_KILLS, "gargoyle"), 3);
    }
}

TEST(a_sword_fells_the_crowd_one_at_a_time) {
    Scene *scene = open_push("Here comes a crowd", "knight", (Cell){8, 19});
    scene_disarm_towers(scene);
    scene_run_until(scene, EVENT_ATTACKED, actor_after(king_tower(SIDE_BLUE), 1), 6 * SECOND);
    scene_run(scene, 2);
    assert_int_equal(scene_count(scene, SIDE_RED, "skeleton_soldier"), 7);
}

TEST(a_fireball_on_the_marks_ahead_of_the_crowd_burns_most_of_it) {
    const CellRect marks = campaign->tutorial.lessons[lesson_saying("aim just ahead")].cells;
    const Move *push =
        &campaign->tutorial.lessons[lesson_saying("Here comes a crowd")].push.items[0];
    assert_true(marks.y > push->cell.y + 1);
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        const Chronicle *seen = &pupil->chronicle;
        assert_in_range(chronicle_count(seen, "fireball", DEED_KILLS, "skeleton_soldier"), 5, 8);
        assert_int_equal(chronicle_count(seen, "skeleton_army", DEED_HURTS, "left"), 0);
    }
}

TEST(the_giant_attacks_only_the_tower_and_draws_its_fire_from_the_musketeer) {
    for (const Schooling *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        const Chronicle *seen = &pupil->chronicle;
        assert_true(chronicle_count(seen, "giant", DEED_ATTACKS, "red tower") > 0);
        assert_int_equal(chronicle_count(seen, "giant", DEED_ATTACKS, NULL),
                         chronicle_count(seen, "giant", DEED_ATTACKS, "red tower"));
        assert_true(chronicle_count(seen, "red tower", DEED_ATTACKS, "giant") > 0);
        assert_true(chronicle_count(seen, "red tower", DEED_ATTACKS, "musketeer") == 0 ||
                    chronicle_first(seen, NULL, DEED_KILLS, "giant").tick <
                        chronicle_first(seen, "red tower", DEED_ATTACKS, "musketeer").tick);
        assert_int_equal(pupil->state.armies[SIDE_BLUE].crowns, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_about_two_minutes),
        cmocka_unit_test(
            the_bar_stops_at_ten_the_match_at_three_minutes_and_saving_pays_for_the_giant),
        cmocka_unit_test(the_knight_wins_on_his_own_side_of_the_left_lane_with_the_towers_help),
        cmocka_unit_test(the_flyers_cross_open_water_and_a_sword_cannot_reach_them),
        cmocka_unit_test(the_archers_shoot_upwards_from_out_of_harms_way),
        cmocka_unit_test(a_sword_fells_the_crowd_one_at_a_time),
        cmocka_unit_test(a_fireball_on_the_marks_ahead_of_the_crowd_burns_most_of_it),
        cmocka_unit_test(the_giant_attacks_only_the_tower_and_draws_its_fire_from_the_musketeer),
    };
    return cmocka_run_group_tests(tests, load, release);
}
