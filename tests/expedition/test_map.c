// Maps, judged by walking every way through them.
#include "support/testing.h"

#include <string.h>

#include "run_rig.h"

enum {
    SEEDS = 300,
    MOST_PLANS = 6, // that are counted
};

// With a later act in the place of the first, which spares winning through to it.
static Map map_of(const Expedition *book, uint64_t seed, int32_t act) {
    Expedition *only = test_malloc(sizeof *only);
    *only = *book;
    only->acts[0] = book->acts[act];
    for (int32_t i = 0; i < only->foe_count; i++) {
        only->foes[i].act -= act;
    }
    Run run;
    run_begin(only, &(RunRequest){.seed = seed}, &run);
    test_free(only);
    return run.map;
}

typedef struct {
    int32_t ways, fewest_forks, fewest_fights;
    int32_t plan_count; // ways that differ in their kinds of stop
    uint64_t plans[MOST_PLANS];
    bool repeats, rests_twice;
    bool walked[MAX_MAP_ROWS][MAP_LANES];
} Survey;

static void judge_way(const Map *map, const int32_t *lanes, Survey *survey) {
    int32_t forks = 0;
    int32_t fights = 0;
    uint64_t plan = 0;
    for (int32_t row = 0; row < map->rows; row++) {
        const Stop *stop = &map->stops[row][lanes[row]];
        survey->walked[row][lanes[row]] = true;
        forks += (stop->exits & (stop->exits - 1)) != 0;
        plan = plan * STOP_KIND_COUNT + stop->kind;
        fights += stop_has_foe(stop->kind);
        for (int32_t before = 0; before < row; before++) {
            const Stop *earlier = &map->stops[before][lanes[before]];
            survey->repeats |= stop->id[0] != '\0' && strcmp(stop->id, earlier->id) == 0;
            survey->rests_twice |=
                before == row - 1 && !stop_is_fought(stop->kind) && stop->kind == earlier->kind;
        }
    }
    survey->fewest_forks = survey->ways == 0 ? forks : min_i32(forks, survey->fewest_forks);
    survey->fewest_fights = survey->ways == 0 ? fights : min_i32(fights, survey->fewest_fights);
    bool is_new = survey->plan_count < MOST_PLANS;
    for (int32_t i = 0; i < survey->plan_count; i++) {
        is_new = is_new && survey->plans[i] != plan;
    }
    if (is_new) {
        survey->plans[survey->plan_count++] = plan;
    }
    survey->ways++;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a map has rows
static void walk(const Map *map, int32_t row, int32_t *lanes, Survey *survey) {
    const Stop *stop = &map->stops[row][lanes[row]];
    assert_int_not_equal(stop->kind, STOP_NONE);
    if (stop->exits == 0) {
        assert_int_equal(stop->kind, STOP_BOSS);
        assert_int_equal(row, map->rows - 1);
        judge_way(map, lanes, survey);
    }
    for (int32_t lane = 0; lane < MAP_LANES; lane++) {
        if (stop_leads_to(stop, lane)) {
            lanes[row + 1] = lane;
            walk(map, row + 1, lanes, survey);
        }
    }
}

static void assert_no_crossing(const Stop *row) {
    int32_t rightmost = 0;
    for (int32_t from = 0; from < MAP_LANES; from++) {
        for (int32_t to = 0; to < MAP_LANES; to++) {
            if (stop_leads_to(&row[from], to)) {
                assert_true(to >= rightmost);
                rightmost = to;
            }
        }
    }
}

static Survey survey_of(const Map *map) {
    Survey survey = {0};
    int32_t lanes[MAX_MAP_ROWS];
    for (lanes[0] = 0; lanes[0] < MAP_LANES; lanes[0]++) {
        if (map->stops[0][lanes[0]].kind != STOP_NONE) {
            walk(map, 0, lanes, &survey);
        }
    }
    for (int32_t row = 0; row < map->rows; row++) {
        assert_no_crossing(map->stops[row]);
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            const Stop *stop = &map->stops[row][lane];
            assert_int_equal(survey.walked[row][lane], stop->kind != STOP_NONE);
            assert_int_equal(stop->id[0] != '\0', stop_is_fought(stop->kind));
        }
    }
    assert_null(map_fault(map));
    return survey;
}

static uint32_t kinds_on(const Map *map) {
    uint32_t kinds = 0;
    for (int32_t i = 0; i < map->rows * MAP_LANES; i++) {
        kinds |= 1U << (uint32_t)map->stops[i / MAP_LANES][i % MAP_LANES].kind;
    }
    return kinds;
}

TEST(every_way_reaches_the_boss_with_choices_and_without_meeting_anyone_twice) {
    const Expedition *book = shipped_expedition();
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        for (int32_t act = 0; act < book->act_count; act++) {
            const Map map = map_of(book, seed, act);
            const Survey survey = survey_of(&map);
            assert_int_equal(survey.plan_count, MOST_PLANS);
            assert_true(survey.fewest_forks >= 2);
            assert_true(survey.fewest_fights >= 3);
            assert_false(survey.repeats);
            assert_false(survey.rests_twice);
            assert_int_equal(kinds_on(&map), (1U << STOP_KIND_COUNT) - 1);
        }
    }
}

TEST(a_mods_map_of_any_height_and_any_number_of_paths_can_be_finished) {
    static Expedition book;
    book = *shipped_expedition();
    Rng rng = rng_seeded(1);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Act *act = &book.acts[0];
        book.paths = rng_between(&rng, 1, 12);
        act->row_count = rng_between(&rng, 1, COUNT_OF(act->rows));
        for (int32_t row = 0; row < act->row_count; row++) {
            act->rows[row] =
                (IndexList){2, {STOP_CAMP, rng_between(&rng, STOP_BATTLE, STOP_TRADER)}};
        }
        const Map map = map_of(&book, seed, 0);
        assert_true(survey_of(&map).ways >= 1);
    }
}

TEST(each_kind_of_broken_map_is_named) {
    const Map sound = {3,
                       {{{STOP_BATTLE, "a", 1}, {STOP_BATTLE, "b", 2}},
                        {{STOP_CAMP, "", 4}, {STOP_CAMP, "", 4}},
                        {[2] = {STOP_BOSS, "c", 0}}}};
    assert_null(map_fault(&sound));
    const struct {
        int32_t row, lane;
        Stop stop;
        const char *fault;
    } cases[] = {
        {1, 0, {STOP_CAMP, "", 0}, "leads nowhere"},
        {0, 0, {STOP_BATTLE, "a", 2}, "do not meet"},
        {0, 1, {STOP_BATTLE, "b", 6}, "do not meet"},
        {0, 3, {STOP_BATTLE, "d", 2}, "skips a lane"},
        {1, 1, {STOP_BOSS, "d", 4}, "must be a boss"},
        {2, 0, {STOP_BOSS, "d", 0}, "one stop"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Map map = sound;
        map.stops[cases[i].row][cases[i].lane] = cases[i].stop;
        assert_contains(map_fault(&map), cases[i].fault);
    }
    Map crossed = sound;
    crossed.stops[0][0].exits = 2;
    crossed.stops[0][1].exits = 1;
    assert_contains(map_fault(&crossed), "cross");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_reaches_the_boss_with_choices_and_without_meeting_anyone_twice),
        cmocka_unit_test(a_mods_map_of_any_height_and_any_number_of_paths_can_be_finished),
        cmocka_unit_test(each_kind_of_broken_map_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
