#include "support/testing.h"

#include "cli/bench_loads.h"
#include "support/shipped.h"

TEST(a_busy_match_averages_twenty_units_and_runs_its_full_time) {
    static Rules rules;
    static Load load;
    rules = *shipped_rules();
    load_fortify_towers(&rules);
    load.rules = &rules;
    load.mode = rules_find_mode(&rules, "royale");
    load.rng = rng_seeded(1);
    for (int32_t match = 0; match < 3; match++) {
        for (load_start(&load, true); load.state.result == RESULT_NONE; load_step(&load)) {
            load_keep_busy(&load);
        }
        assert_true(load.ticks >= rules.modes[load.mode].time);
        assert_in_range(load.unit_ticks * 10 / load.ticks, 195, 210);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_match_averages_twenty_units_and_runs_its_full_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
