// `expedition`
#include "support/testing.h"

#include "support/child.h"
#include "support/scratch.h"

#define RUN(...) child_run(ARGUMENTS(child_cli_path(), __VA_ARGS__), NULL, 120)

static void expect(Child child, int status, const char *out, const char *err) {
    assert_contains(child.err, err);
    assert_contains(child.out, out);
    assert_int_equal(child.status, status);
    child_free(&child);
}

TEST(the_figures_are_the_same_on_any_number_of_threads) {
    Child one = RUN("expedition", "--bot", "easy", "--runs", "3", "--start", "all", "--gifts", "2",
                    "--json", "--jobs", "1");
    assert_contains(one.out, "\"runs\":3,\"won\":");
    assert_contains(one.out, "\"mean_battles\":");
    assert_contains(one.out, "\"bonepicker\":{\"runs\":1,");
    assert_contains(one.out, "\"given\":{\"runs\":1,");
    expect(RUN("expedition", "--bot", "easy", "--runs", "3", "--start", "all", "--gifts", "2",
               "--json", "--jobs", "3"),
           0, one.out, "3 of 3 runs");
    child_free(&one);
}

TEST(wrong_options_say_what_is_right) {
    expect(RUN("expedition", "--bot", "genius"), 2, "", "--bot takes random");
    expect(RUN("expedition", "--start", "levi"), 2, "", "did you mean 'levy'");
    expect(RUN("expedition", "--level", "10"), 2, "", "--level is at most 6");
}

TEST(the_rules_of_release_1_0_can_be_played_too) {
    expect(RUN("expedition", "--bot", "random", "--runs", "1", "--data", "tests/release/1.0/data"),
           0, " of 1 runs at level 1", "");
}

TEST(check_names_a_fault_in_an_exported_expedition) {
    const Scratch scratch = scratch_create();
    expect(RUN("export", scratch.root.text), 0, "", "");
    scratch_write_text(&scratch, "expedition/mine.ini",
                       "[level last]\nname = Last\nprises = 50%\n");
    expect(RUN("check", "--data", scratch.root.text), 1, "", "mine.ini:3: unknown key 'prises'");
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_are_the_same_on_any_number_of_threads),
        cmocka_unit_test(wrong_options_say_what_is_right),
        cmocka_unit_test(the_rules_of_release_1_0_can_be_played_too),
        cmocka_unit_test(check_names_a_fault_in_an_exported_expedition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
