// `match` with four seats, and with programs.
#include "support/testing.h"

#include <string.h>

#include "support/child.h"

#define MATCH(...) child_run(ARGUMENTS(child_cli_path(), "match", __VA_ARGS__), NULL, 120)

// The shell reads a byte at a time, so grep cuts each state short for it.
#define ANSWERING(line)                                                                            \
    ("run:grep --line-buffered -o '^.\\{64\\}' | while read -r s; do " line "; done")

static void expect(Child child, int status, const char *out, const char *err) {
    assert_contains(child.err, err);
    assert_contains(child.out, out);
    assert_int_equal(child.status, status);
    child_free(&child);
}

TEST(each_of_four_seats_has_its_options) {
    expect(MATCH("--mode", "teams", "--blue", "easy", "--red", "random", "--red2", "easy",
                 "--red2-deck", "starter", "--games", "1"),
           0, "red   random+easy", "");
    expect(MATCH("--blue2", "easy"), 2, "", "Royale has no seat blue2");
    expect(MATCH("--red2-deck", "starter"), 2, "", "Royale has no seat red2");
    expect(MATCH("--mode", "teams", "--red2", "genius"), 2, "", "--red2 takes random");
}

TEST(a_program_starts_anew_for_each_match_and_changes_sides) {
    Child child = MATCH("--mode", "advance", "--blue",
                        ANSWERING("case $s in *'\"tick\":0,'*) echo \"$s\" >&2; esac; echo pass"),
                        "--red", "one_bridge", "--games", "2", "--swap", "--json");
    assert_contains(child.err, "\"seat\":\"blue\"");
    expect(child, 0, "{\"blue\":0,\"red\":2,", "\"seat\":\"red\"");
}

TEST(a_program_that_stops_ends_the_series_and_nonsense_does_not) {
    expect(MATCH("--red", "run:exit 4"), 1, "",
           "match 1: red's program ended before the match did, with status 4");
    expect(MATCH("--mode", "teams", "--blue2", "run:sleep 600", "--answer-limit", "1"), 1, "",
           "blue2's program has not answered for 1 s");
    expect(MATCH("--mode", "advance", "--blue", ANSWERING("echo eh"), "--red", "easy", "--games",
                 "1", "--json"),
           0, "{\"blue\":0,\"red\":1,", "answered 'eh' at tick 0");
}

TEST(the_example_bot_starts_its_own_match_and_wins_a_draft_against_an_idler) {
    if (!child_is_installed("python3")) {
        skip_unless_required("the example bot needs python3");
    }
    expect(child_run(ARGUMENTS("python3", "scripts/example-bot", child_cli_path(), "random"), NULL,
                     120),
           0, "\"games\":1,", "1 of 1");
    Child child = MATCH("--mode", "draft", "--blue", ANSWERING("echo pass"), "--red",
                        "run:python3 scripts/example-bot", "--games", "1", "--json");
    assert_null(strstr(child.err, "expected"));
    expect(child, 0, "{\"blue\":0,\"red\":1,", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_four_seats_has_its_options),
        cmocka_unit_test(a_program_starts_anew_for_each_match_and_changes_sides),
        cmocka_unit_test(a_program_that_stops_ends_the_series_and_nonsense_does_not),
        cmocka_unit_test(the_example_bot_starts_its_own_match_and_wins_a_draft_against_an_idler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
