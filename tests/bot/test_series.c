// The `match`, `balance`, `league` and `tune` subcommands.
#include <stdlib.h>
#include <string.h>

#include "cli/series.h"
#include "support/shipped.h"
#include "support/testing.h"

typedef struct {
    CliStatus status;
    char out[16384];
    char err[1024];
} Answer;

static void read_back(FILE *stream, char *text, size_t capacity) {
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    text[fread(text, 1, capacity - 1, stream)] = '\0';
    fclose(stream);
}

static Answer run(const char *line) {
    char copy[256];
    char *words[24];
    int32_t count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_non_null(out);
    assert_non_null(err);
    Answer answer = {.status = cli_run(words, count, stdin, out, err)};
    read_back(out, answer.out, sizeof answer.out);
    read_back(err, answer.err, sizeof answer.err);
    return answer;
}

// The whole number that follows `key` in a line of JSON.
static long number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    assert_non_null(found);
    return strtol(found + strlen(key), NULL, 10);
}

static int32_t occurrences(const char *text, const char *part) {
    int32_t count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static int32_t royale_cards(void) {
    const Rules *rules = shipped_rules();
    int32_t count = 0;
    for (int32_t i = 0; i < rules->card_count; i++) {
        count += mode_has_card(&rules->modes[0], &rules->cards[i]);
    }
    return count;
}

TEST(balance_measures_on_the_menus_arena_and_match_on_the_modes_first) {
    const Answer balance = run("balance --games 4 --json");
    assert_string_equal(balance.out, run("balance --games 4 --json --arena courtyard").out);
    assert_string_not_equal(balance.out, run("balance --games 4 --json --arena meadow").out);
    const Answer match = run("match --games 4 --json");
    assert_string_equal(match.out, run("match --games 4 --json --arena meadow").out);
    assert_string_not_equal(match.out, run("match --games 4 --json --arena courtyard").out);
}

TEST(balance_gives_the_same_answer_for_any_number_of_jobs) {
    const Answer one = run("balance --games 7 --seed 3 --jobs 1 --json");
    const Answer many = run("balance --games 7 --seed 3 --jobs 5 --json");
    const Answer other = run("balance --games 7 --seed 4 --jobs 1 --json --bot easy");
    assert_int_equal(one.status, CLI_OK);
    assert_string_equal(one.out, many.out);
    assert_string_not_equal(one.out, other.out);
    assert_int_equal(occurrences(one.out, "\"win_rate\":"), royale_cards());
    assert_int_equal(occurrences(one.out, "\n"), 1);
    assert_non_null(strstr(many.err, "7 of 7 matches"));
}

TEST(match_gives_the_same_answer_for_any_number_of_jobs) {
    const Answer one = run("match --blue easy --red easy --games 5 --jobs 1 --json");
    const Answer many = run("match --blue easy --red easy --games 5 --jobs 256 --json");
    assert_string_equal(one.out, many.out);
    assert_int_equal(number_after(one.out, "\"blue\":") + number_after(one.out, "\"red\":") +
                         number_after(one.out, "\"draw\":"),
                     5);
}

TEST(swapping_sides_cancels_the_luck_of_the_deal) {
    const Answer answer = run("match --blue normal --red normal --games 6 --swap --json");
    assert_int_equal(number_after(answer.out, "\"blue\":"), number_after(answer.out, "\"red\":"));
}

TEST(a_deck_stays_with_its_bot_when_sides_are_swapped) {
    const Answer answer =
        run("match --blue easy --red easy --games 4 --swap --json --blue-deck starter "
            "--red-deck rage,freeze,zap,whirlwind,elixir_well,cannon,beam_tower,arrows");
    assert_int_equal(number_after(answer.out, "\"blue\":"), 4);
}

TEST(hard_beats_random_and_each_trick) {
    static const char *const rivals[] = {
        "random",
        "one_bridge --red-deck rush",
        "spells_only --red-deck fireball,zap,arrows,meteor,poison,timber,knight,archers",
        "siege_only --red-deck siege --blue-deck siege",
    };
    for (int32_t i = 0; i < COUNT_OF(rivals); i++) {
        char line[200];
        snprintf(line, sizeof line, "match --games 12 --swap --json --blue hard --red %s",
                 rivals[i]);
        const Answer answer = run(line);
        assert_in_range(number_after(answer.out, "\"blue\":"), 7, 12);
    }
}

TEST(in_advance_hard_beats_normal_and_a_rush) {
    const Answer normal = run("match --mode advance --games 20 --swap --json --red normal");
    const Answer rush = run("match --mode advance --games 20 --swap --json --red one_bridge");
    assert_in_range(number_after(normal.out, "\"blue\":"), 12, 20);
    assert_in_range(number_after(rush.out, "\"blue\":"), 12, 20);
}

TEST(the_league_has_a_score_for_each_style_on_each_arena) {
    const Answer one = run("league --games 1 --bot random --jobs 1 --json");
    assert_string_equal(one.out, run("league --games 1 --bot random --jobs 3 --json").out);
    assert_int_equal(occurrences(one.out, "\"style\":"), 12 * 4);
    assert_int_equal(occurrences(one.out, "\"arena\":\"ruins\""), 12);
}

TEST(hard_outscores_the_league_also_over_a_network) {
    const Answer answer = run("league --games 2 --arena courtyard --delay 10 --json");
    const int32_t points =
        2 * occurrences(answer.out, "\"score\":1") + occurrences(answer.out, "\"score\":0.5");
    assert_in_range(points, 14, 24);
}

TEST(a_rung_plays_with_its_own_deck_and_manner) {
    const Answer answer = run("league --ladder --style pip --bot normal --games 6 --json");
    assert_non_null(strstr(answer.out, "\"style\":\"pip\",\"arena\":\"courtyard\""));
    assert_null(strstr(answer.out, "\"score\":0.0"));
}

TEST(tuning_prints_the_same_changed_section_for_any_number_of_jobs) {
    const Answer one = run("tune hog_cycle --against easy --games 1 --rate 200 --jobs 1");
    const Answer many = run("tune hog_cycle --against easy --games 1 --rate 200 --jobs 4");
    const Answer other = run("tune hog_cycle --against easy --games 1 --rate 200 --seed 2");
    assert_string_equal(one.out, many.out);
    assert_string_not_equal(one.out, other.out);
    assert_non_null(strstr(one.out, "[style hog_cycle]\n"));
    assert_non_null(strstr(one.out, "\ndeck = hog_rider,"));
}

TEST(each_preset_meets_each_other_from_both_sides) {
    const Answer answer = run("balance --presets --games 156 --bot random --json");
    assert_int_equal(occurrences(answer.out, "\"games\":24,"), 13);
    assert_null(strstr(answer.out, "starter"));
}

TEST(the_chart_has_a_row_for_each_card) {
    const Answer answer = run("balance --games 2 --bot random");
    assert_int_equal(occurrences(answer.out, "\n"), 1 + royale_cards() + 2);
    assert_non_null(strstr(answer.out, "2 matches of random against itself on Courtyard"));
}

TEST(a_deck_search_gives_the_same_answer_for_any_number_of_jobs) {
    const Answer one = run("balance --decks --games 240 --bot random --jobs 1 --json");
    assert_int_equal(one.status, CLI_OK);
    assert_string_equal(one.out,
                        run("balance --decks --games 240 --bot random --jobs 5 --json").out);
    assert_in_range(number_after(one.out, "\"games\":"), 200, 240);
    static const char *const keys[] = {"\"cards\":[\"", "\"score\":", "\"counter\":[\"",
                                       "\"counter_score\":"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(occurrences(one.out, keys[i]), 3);
    }
}

TEST(the_least_search_still_scores_each_deck_and_counter) {
    const Answer answer = run("balance --decks --games 1 --bot random --mode teams");
    assert_int_equal(occurrences(answer.out, "\ndeck            1 "), 3);
    assert_int_equal(occurrences(answer.out, "\n  counter       1 "), 3);
}

TEST(a_deck_that_cannot_attack_loses_to_the_presets_and_to_its_counter) {
    const Answer answer = run("balance --games 20 --bot easy --json --counter "
                              "rage,freeze,glamour,whirlwind,elixir_well,echo,frost_ford,zap");
    assert_int_equal(occurrences(answer.out, "\"cards\":[\"rage\",\"freeze\","), 1);
    assert_non_null(strstr(answer.out, "\"games\":4,\"score\":0.0000,"));
    assert_non_null(strstr(answer.out, "\"counter_score\":1.0000,"));
}

TEST(the_interval_is_wilsons) {
    const Estimate estimate = win_rate_estimate((WinRate){.games = 100, .half_points = 120});
    assert_int_equal(estimate.rate, 6000);
    assert_int_equal(estimate.low, 5020);
    assert_int_equal(estimate.high, 6906);
    assert_int_equal(win_rate_estimate((WinRate){.games = 5, .half_points = 0}).low, 0);
    assert_int_equal(win_rate_estimate((WinRate){.games = 5, .half_points = 10}).high, 10000);
}

TEST(wrong_usage_names_its_cause) {
    static const char *const cases[][2] = {
        {"match --red expert", "not 'expert'"},
        {"match --games 0", "--games"},
        {"match --mode royal", "royale"},
        {"match --arena field", "field"},
        {"match --blue-deck knight,zap", "8"},
        {"match --mode advance --red-deck starter", "takes no deck"},
        {"balance --mode mirror", "same cards"},
        {"balance --mode draft --presets", "--presets needs"},
        {"balance --mode draft --decks", "--decks needs"},
        {"balance --decks --presets", "only one of"},
        {"balance --counter knight,zap", "--counter: "},
        {"league --style nobody", "'nobody'"},
        {"league --ladder --style hard", "no rung 'hard'"},
        {"league --delay 31", "--delay"},
        {"tune easy", "no numbers"},
        {"balance --jobs 0", "--jobs"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Answer answer = run(cases[i][0]);
        assert_int_equal(answer.status, CLI_USAGE);
        assert_string_equal(answer.out, "");
        if (strstr(answer.err, cases[i][1]) == NULL) {
            fail_msg("%s: %s", cases[i][0], answer.err);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balance_measures_on_the_menus_arena_and_match_on_the_modes_first),
        cmocka_unit_test(balance_gives_the_same_answer_for_any_number_of_jobs),
        cmocka_unit_test(match_gives_the_same_answer_for_any_number_of_jobs),
        cmocka_unit_test(swapping_sides_cancels_the_luck_of_the_deal),
        cmocka_unit_test(a_deck_stays_with_its_bot_when_sides_are_swapped),
        cmocka_unit_test(hard_beats_random_and_each_trick),
        cmocka_unit_test(in_advance_hard_beats_normal_and_a_rush),
        cmocka_unit_test(the_league_has_a_score_for_each_style_on_each_arena),
        cmocka_unit_test(hard_outscores_the_league_also_over_a_network),
        cmocka_unit_test(a_rung_plays_with_its_own_deck_and_manner),
        cmocka_unit_test(tuning_prints_the_same_changed_section_for_any_number_of_jobs),
        cmocka_unit_test(each_preset_meets_each_other_from_both_sides),
        cmocka_unit_test(the_chart_has_a_row_for_each_card),
        cmocka_unit_test(a_deck_search_gives_the_same_answer_for_any_number_of_jobs),
        cmocka_unit_test(the_least_search_still_scores_each_deck_and_counter),
        cmocka_unit_test(a_deck_that_cannot_attack_loses_to_the_presets_and_to_its_counter),
        cmocka_unit_test(the_interval_is_wilsons),
        cmocka_unit_test(wrong_usage_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
