// Two seats a side.
#include "support/testing.h"

#include "sim/scene.h"

enum {
    BLUE,
    RED,
    BLUE2,
    RED2
};

static void give(Scene *scene, Command command) {
    assert_int_equal(sim_check(&scene->rules, &scene->state, &command), REFUSAL_NONE);
    command_list_add(&scene->queued, command);
    scene_run(scene, 1);
}

static int32_t elixir_in_ten_seconds(const char *mode, int32_t from_second) {
    Scene *scene = scene_open_with(mode, NULL, NULL);
    scene_run(scene, from_second * SECOND);
    Seat *seat = &scene->state.seats[scene->state.seat_count - 1];
    const int32_t before = seat->elixir + seat->leaked;
    scene_run(scene, 10 * SECOND);
    return seat->elixir + seat->leaked - before;
}

TEST(elixir_flows_at_85_percent_and_at_70_when_doubled_or_tripled) {
    static const struct { int32_t second, percent; } rates[] = {{0, 85}, {120, 70}, {240, 70}};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        assert_int_equal(divide_rounded(100 * elixir_in_ten_seconds("teams", rates[i].second),
                                        elixir_in_ten_seconds("royale", rates[i].second)),
                         rates[i].percent);
    }
}

TEST(only_the_king_has_a_fifth_more_health) {
    Scene *scene = scene_open();
    const int32_t king = scene_unit(scene, king_tower(SIDE_RED))->health;
    const int32_t princess = scene_unit(scene, left_tower(SIDE_RED))->health;
    scene = scene_open_with("teams", NULL, NULL);
    const Unit *stronger = scene_unit(scene, king_tower(SIDE_RED));
    assert_int_equal(stronger->health, king * 6 / 5);
    assert_int_equal(unit_full_health(stronger, &scene->rules.units[stronger->kind]), king * 6 / 5);
    assert_int_equal(scene_unit(scene, left_tower(SIDE_RED))->health, princess);
}

TEST(a_side_surrenders_when_both_its_seats_have) {
    Scene *scene = scene_open_with("teams", NULL, NULL);
    give(scene, (Command){.kind = COMMAND_SURRENDER, .seat = RED2});
    give(scene, (Command){.kind = COMMAND_SURRENDER, .seat = RED2});
    give(scene, (Command){.kind = COMMAND_SURRENDER, .seat = BLUE});
    assert_int_equal(scene->state.result, RESULT_NONE);
    give(scene, (Command){.kind = COMMAND_SURRENDER, .seat = RED});
    assert_int_equal(scene->state.result, RESULT_BLUE);
    assert_int_equal(scene->state.ending, ENDING_SURRENDER);
}

TEST(one_forfeit_loses_the_match_for_its_side) {
    Scene *scene = scene_open_with("teams", NULL, NULL);
    give(scene, (Command){.kind = COMMAND_FORFEIT, .seat = BLUE2});
    assert_int_equal(scene->state.result, RESULT_RED);
    assert_int_equal(scene->state.ending, ENDING_FORFEIT);
}

TEST(a_mark_needs_a_team_mate_a_cell_and_a_pause) {
    Command mark = {COMMAND_MARK, RED, .mark = {3, 4}};
    Scene *scene = scene_open();
    assert_int_equal(sim_check(&scene->rules, &scene->state, &mark), REFUSAL_NO_TEAM_MATE);
    scene = scene_open_with("teams", NULL, NULL);
    give(scene, mark);
    assert_int_equal(scene->events.items[0].kind, EVENT_MARKED);
    assert_int_equal(scene->events.items[0].at.y / CELL, 4);
    assert_int_equal(sim_check(&scene->rules, &scene->state, &mark), REFUSAL_MARKED_TOO_SOON);
    mark.mark.x = MAX_ARENA_WIDTH;
    assert_int_equal(sim_check(&scene->rules, &scene->state, &mark), REFUSAL_OUTSIDE);
}

TEST(an_elixir_well_pays_its_owner_alone) {
    Scene *scene = scene_open_with("teams", NULL, NULL);
    give(scene, (Command){COMMAND_PUT, BLUE2, .put = {scene_card(scene, "elixir_well"), {13, 20}}});
    scene_run(scene, 30 * SECOND);
    const Seat *seats = scene->state.seats;
    assert_true(seats[BLUE2].leaked >= seats[BLUE].leaked + ELIXIR);
    assert_int_equal(seats[BLUE].leaked, seats[RED].leaked);
}

TEST(help_reaches_a_team_mates_troops) {
    Scene *scene = scene_open_with("teams", NULL, NULL);
    const Actor dummy = scene_put(scene, SIDE_BLUE, "dummy", 13, 20);
    give(scene, (Command){COMMAND_PUT, BLUE2, .put = {scene_card(scene, "rage"), {13, 20}}});
    scene_run_until(scene, EVENT_STATUS, dummy, 3 * SECOND);
    assert_true(unit_has_status(scene_unit(scene, dummy), STATUS_HASTED, scene->state.tick));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elixir_flows_at_85_percent_and_at_70_when_doubled_or_tripled),
        cmocka_unit_test(only_the_king_has_a_fifth_more_health),
        cmocka_unit_test(a_side_surrenders_when_both_its_seats_have),
        cmocka_unit_test(one_forfeit_loses_the_match_for_its_side),
        cmocka_unit_test(a_mark_needs_a_team_mate_a_cell_and_a_pause),
        cmocka_unit_test(an_elixir_well_pays_its_owner_alone),
        cmocka_unit_test(help_reaches_a_team_mates_troops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
