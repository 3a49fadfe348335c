#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "console/console.h"
#include "sim/snapshot.h"
#include "support/scratch.h"
#include "support/shipped.h"

#define NEW_MATCH                                                                                  \
    "new royale seed=7 shuffle=off red=starter "                                                   \
    "blue=knight,zap,giant,archers,wizard,cannon,bats,rage"

static Console console;
static Json answer;

static int close_console(void **fixture) {
    (void)fixture;
    match_destroy(console.match);
    json_free(&answer);
    console = (Console){0};
    return 0;
}

static const char *say(const char *line) {
    Match *before = console.match;
    console.content = shipped_content();
    json_free(&answer);
    console_run(&console, line, &answer);
    if (console.match != before) {
        match_destroy(before);
    }
    return text_string(&answer.text);
}

static void expect(const char *line, const char *part) {
    if (strstr(say(line), part) == NULL) {
        fail_msg("%s\ngave %s", line, text_string(&answer.text));
    }
}

static void accept(const char *line) {
    expect(line, "{\"ok\":true");
}

static uint64_t hash(void) {
    return sim_hash(match_state(console.match));
}

static const char *with_path(const char *verb, const Scratch *scratch, const char *name) {
    static OsPath line;
    os_path_format(&line, NULL, "%s %s", verb, scratch_path(scratch, name).text);
    return line.text;
}

TEST(state_has_the_promised_fields) {
    accept(NEW_MATCH);
    expect("state", "\"blue\":{\"elixir\":5000,\"crowns\":0,\"hand\":[\"knight\",\"zap\",\"giant\","
                    "\"archers\"],\"next\":\"wizard\"}");
    accept("put red knight 22 11");
    expect("step 1", "{\"ok\":true,\"tick\":1,\"hash\":\"");
    expect("state", "{\"side\":\"red\",\"id\":4,\"kind\":\"knight\",\"x\":22500,\"y\":11500,\"w\":"
                    "1,\"h\":1,\"hp\":");
    expect("state", "\"hp\":3200,\"max_hp\":3200,\"layer\":\"ground\",\"building\":true");
}

TEST(blank_lines_and_comments_get_no_answer) {
    assert_string_equal(say(""), "");
    assert_string_equal(say(" \t\r\n"), "");
    assert_string_equal(say("  # step 5"), "");
    accept("new\xC2\xA0royale");
    accept("\tNEW Royale blue=knight, zap, giant,archers,wizard,cannon,bats,rage  # mine\r\n");
}

TEST(no_break_spaces_may_indent_a_line) {
    assert_string_equal(say("\xC2\xA0"), "");
    assert_string_equal(say("\xC2\xA0 \xC2\xA0# step 5"), "");
    accept("\xC2\xA0\xC2\xA0new royale");
    accept(" \xC2\xA0step");
}

TEST(a_refusal_gives_its_reason_at_once_and_changes_nothing) {
    expect("step 1", "no match yet");
    accept(NEW_MATCH);
    accept("play blue knight 5 18");
    accept("step 30");
    const uint64_t undisturbed = hash();

    static const char *const refusals[][2] = {
        {"play blue knight 5 18", "not in your hand"},
        {"play blue giant 5 18", "not enough elixir"},
        {"play blue golem 5 18", "deck has no golem"},
        {"play red knight 5 18", "\"ok\":false"},
        {"put red knight 12 14", "\"ok\":false"},
        {"put red knight 99999999999 -3", "inside the arena"},
        {"put red knight 1.5 3", "whole number"},
        {"put red tank 5 9", "not part of Royale"},
        {"put red knihgt 5 9", "did you mean 'knight'?"},
        {"put green knight 5 9", "blue or red"},
        {"play blue", "usage: play SIDE CARD X Y"},
        {"pick blue zap", "no draft"},
        {"emote blue 16", "0 to 15"},
        {"bot red genius", "a level is"},
        {"step -1", "whole number"},
        {"stpe 1", "did you mean 'step'?"},
        {"new chess", "unknown mode"},
        {"new royale sede=1", "did you mean 'seed='?"},
        {"new royale seed=x", "a seed is"},
        {"new royale shuffle=maybe", "on or off"},
        {"new royale arena=field", "not part of Royale"},
        {"new royale red=knight,zap", "red's deck"},
        {"load tests/no such file", "\"ok\":false"},
        {"load Makefile", "\"ok\":false"},
        {"%n\"\x1b\xff", "'%n\\\"?"},
    };
    accept("reset");
    accept("play blue knight 5 18");
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        expect(refusals[i][0], refusals[i][1]);
        assert_true(text_starts_with(answer.text.bytes, "{\"ok\":false,\"error\":\""));
    }
    accept("step 30");
    assert_int_equal(hash(), undisturbed);
}

TEST(eight_cards_a_side_can_be_put_in_one_tick) {
    accept(NEW_MATCH);
    for (int32_t i = 0; i < 16; i++) {
        char line[64];
        (void)snprintf(line, sizeof line, "put %s knight %d 12", side_name((Side)(i % 2)), i + 4);
        accept(line);
    }
    accept("step");
    assert_int_equal(match_state(console.match)->armies[SIDE_BLUE].unit_count, 3 + 8);
    assert_int_equal(match_state(console.match)->armies[SIDE_RED].unit_count, 3 + 8);
}

TEST(every_mode_starts_at_once_and_step_stops_at_the_end) {
    for (int32_t mode = 0; mode < shipped_rules()->mode_count; mode++) {
        char line[64];
        (void)snprintf(line, sizeof line, "new %s seed=3", shipped_rules()->modes[mode].id);
        accept(line);
        assert_int_not_equal(match_state(console.match)->phase, PHASE_DRAFT);
        accept("surrender red");
        expect("step 18446744073709551615", "\"tick\":1,");
        expect("step", "\"result\":\"blue\"");
        expect("emote red 0", "\"ok\":false");
    }
}

TEST(a_draft_is_picked_by_card) {
    accept("new draft seed=2 picks=on");
    const SimState *state = match_state(console.match);
    const int32_t wanted = state->seats[SIDE_BLUE].deck[1];
    accept("bot red easy");
    for (int32_t round = 0; round < 4; round++) {
        char line[64];
        (void)snprintf(line, sizeof line, "pick blue %s",
                       shipped_rules()->cards[state->seats[SIDE_BLUE].deck[2 * round + 1]].id);
        expect("state", "\"offer\":[\"");
        accept(line);
        expect(line, "\"ok\":false");
        accept("step");
    }
    accept("step 600");
    assert_int_equal(state->phase, PHASE_REGULAR);
    assert_int_equal(state->seats[SIDE_BLUE].deck[0], wanted);
}

TEST(load_goes_on_from_a_save_and_reset_repeats_the_match) {
    const Scratch scratch = scratch_create();
    accept(NEW_MATCH);
    accept("put red giant 5 10");
    accept("step 47");
    accept(with_path("save", &scratch, "a match"));
    accept(with_path("save", &scratch, "a match"));
    accept("step 300");
    const uint64_t straight = hash();
    accept("new advance");
    expect(with_path("load", &scratch, "a match"), "\"tick\":47");
    accept("step 300");
    assert_int_equal(hash(), straight);

    accept("reset");
    accept("bot red easy");
    accept("step 600");
    const uint64_t first = hash();
    assert_true(match_state(console.match)->seats[SIDE_RED].plays > 0);
    accept("reset");
    accept("step 600");
    assert_int_equal(hash(), first);

    scratch_write_text(&scratch, "notes.txt", "precious");
    expect(with_path("save", &scratch, "notes.txt"), "is not a replay");
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(state_has_the_promised_fields, close_console),
        cmocka_unit_test_teardown(blank_lines_and_comments_get_no_answer, close_console),
        cmocka_unit_test_teardown(no_break_spaces_may_indent_a_line, close_console),
        cmocka_unit_test_teardown(a_refusal_gives_its_reason_at_once_and_changes_nothing,
                                  close_console),
        cmocka_unit_test_teardown(eight_cards_a_side_can_be_put_in_one_tick, close_console),
        cmocka_unit_test_teardown(every_mode_starts_at_once_and_step_stops_at_the_end,
                                  close_console),
        cmocka_unit_test_teardown(a_draft_is_picked_by_card, close_console),
        cmocka_unit_test_teardown(load_goes_on_from_a_save_and_reset_repeats_the_match,
                                  close_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
