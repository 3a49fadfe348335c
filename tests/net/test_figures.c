// The table in docs/network.md, on fewer matches than tests/tools/net_figures.c plays.
#include "net/trials.h"
#include "support/testing.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#endif

// The sanitizers look for other faults than rare timings, and take ten times as long.
#ifdef SANITIZED
enum {
    FIXED_MATCHES = 1,
    RANDOM_MATCHES = 12
};
#else
enum {
    FIXED_MATCHES = 4,
    RANDOM_MATCHES = 200
};
#endif

static Trial passed(Trial (*play)(uint64_t seed), uint64_t seed) {
    const Trial trial = play(seed);
    if (!trial.passed) {
        fail_msg("seed %d: %s", (int)seed, trial.fault.message);
    }
    assert_in_range(trial.worst_bytes_per_second, 1, 1500);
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
    for (uint64_t seed = 1; seed <= RANDOM_MATCHES; seed++) {
        rejoins += passed(trial_random, seed).rejoins;
    }
    assert_true(rejoins > RANDOM_MATCHES / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poor_link_stalls_for_under_half_a_percent),
        cmocka_unit_test(a_dreadful_link_still_finishes),
        cmocka_unit_test(drifting_clocks_never_stall_after_five_seconds),
        cmocka_unit_test(random_links_and_crashes_lose_no_match_and_no_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
