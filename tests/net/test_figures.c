// The table in docs/protocol.md, on fewer matches than tests/tools/net_figures.c plays.
#include "net/trials.h"
#include "support/sanitized.h"
#include "support/testing.h"

enum {
    FIXED_MATCHES = SANITIZED ? 1 : 2,
    RANDOM_DUELS = SANITIZED ? 5 : 40,
    RANDOM_TEAMS = SANITIZED ? 4 : 100,
};

static Trial passed(Trial (*play)(uint64_t seed), uint64_t seed) {
    const Trial trial = play(seed);
    if (!trial.passed) {
        fail_msg("seed %d: %s", (int)seed, trial.fault.message);
    }
    const bool teams = play == trial_four_players || play == trial_random_teams;
    assert_in_range(trial.worst_bytes_per_second, 0, teams ? 1999 : 1500);
    return trial;
}

TEST(a_poor_link_stalls_for_under_half_a_percent) {
    for (uint64_t seed = 1; seed <= FIXED_MATCHES; seed++) {
        const Trial trial = passed(trial_poor_link, seed);
        assert_true(trial.stalled_ms * 200 < trial.match_ms);
    }
}

TEST(a_dreadful_link_still_finishes) {
    for (uint64_t seed = 1; seed <= FIXED_MATCHES; seed++) {
        assert_true(passed(trial_dreadful_link, seed).outages > 0);
    }
}

TEST(drifting_clocks_never_stall_after_five_seconds) {
    for (uint64_t seed = 1; seed <= FIXED_MATCHES; seed++) {
        assert_int_equal(passed(trial_drifting_clocks, seed).stalled_ms, 0);
    }
}

TEST(random_links_and_crashes_lose_no_match_and_no_play) {
    int32_t rejoins = 0;
    for (uint64_t seed = 1; seed <= RANDOM_DUELS; seed++) {
        rejoins += passed(trial_random, seed).rejoins;
    }
    assert_true(rejoins > RANDOM_DUELS / 2);
}

TEST(four_players_stall_for_under_half_a_percent) {
    for (uint64_t seed = 1; seed <= FIXED_MATCHES; seed++) {
        const Trial trial = passed(trial_four_players, seed);
        assert_true(trial.stalled_ms * 200 < trial.match_ms && trial.mean_bytes_per_second > 500);
    }
}

TEST(random_teams_end_alike_on_every_machine) {
    Trial sum = {0};
    for (uint64_t seed = 1; seed <= RANDOM_TEAMS; seed++) {
        const Trial trial = passed(trial_random_teams, seed);
        sum.rejoins += trial.rejoins;
        sum.forfeits += trial.forfeits;
        sum.stand_ins += trial.stand_ins;
    }
    assert_true(sum.rejoins > RANDOM_TEAMS);
    assert_true(sum.forfeits >= RANDOM_TEAMS / 10 && sum.stand_ins >= RANDOM_TEAMS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poor_link_stalls_for_under_half_a_percent),
        cmocka_unit_test(a_dreadful_link_still_finishes),
        cmocka_unit_test(drifting_clocks_never_stall_after_five_seconds),
        cmocka_unit_test(random_links_and_crashes_lose_no_match_and_no_play),
        cmocka_unit_test(four_players_stall_for_under_half_a_percent),
        cmocka_unit_test(random_teams_end_alike_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
