// Release 1.0 recorded slow-rules.glyphreplay, by rules that could cost it 111 ms a tick.
#include "support/testing.h"

#include "match/match.h"
#include "os/file.h"
#include "replay/at_once.h"

TEST(an_old_match_by_slow_rules_opens_but_starts_no_new_one) {
    OsBytes log;
    assert_int_equal(os_file_read("tests/match/slow-rules.glyphreplay", MAX_LOG_BYTES, &log, NULL),
                     OS_OK);
    Match *match = match_open(log.bytes, log.size, NULL);
    assert_non_null(match);
    assert_int_equal(match_state(match)->tick, 30);

    Error error;
    assert_null(match_restart(match, &error));
    assert_contains(error.message, "too slow to play by: storm.cast");
    error_set(&error, "unchanged");
    assert_null(match_take_over(log.bytes, log.size, 10, match_header(match)->players, 0, &error));
    assert_contains(error.message, "too slow to play by: storm.cast");
    match_destroy(match);
    os_bytes_free(&log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_match_by_slow_rules_opens_but_starts_no_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
