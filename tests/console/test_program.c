// Real programs, written in sh, in a seat.
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "console/console.h"
#include "console/player.h"
#include "match/feed.h"
#include "os/clock.h"
#include "os/program.h"
#include "replay/recorded.h"
#include "support/scratch.h"
#include "support/shipped.h"

#define ANSWERING(line) "while read -r state; do " line "; done"
#define NEW_MATCH "new teams shuffle=off blue=starter red=starter blue2=starter red2=starter"

enum {
    PATIENCE_MS = 60000, // never reached by a test that passes
    SHORT_LIMIT_MS = 100,
};

static Console console;
static Text told;
static int32_t stops;

static int tidy_up(void **fixture) {
    (void)fixture;
    match_destroy(console.match);
    console = (Console){0};
    text_free(&told);
    stops = 0;
    return 0;
}

static void tell(void *context, const char *message, bool stopped) {
    (void)context;
    text_format(&told, "%s\n", message);
    stops += stopped;
}

static Json say(const char *line) {
    Json answer = {0};
    console.content = shipped_content();
    console_run(&console, line, &answer);
    return answer;
}

static void expect(const char *line, const char *part) {
    Json answer = say(line);
    assert_contains(text_string(&answer.text), part);
    json_free(&answer);
}

static Match *start(const char *new_match, int32_t seat, SeatPlayer player) {
    tidy_up(NULL);
    expect(new_match, "{\"ok\":true");
    player.tell = tell;
    player.limit_ms = player.limit_ms > 0 ? player.limit_ms : PATIENCE_MS;
    assert_true(player_seat(&player, console.match, seat, NULL));
    return console.match;
}

// Gives a program that is not waited for its turn, and a moment to use it.
static void step_slowly(Match *match) {
    assert_true(match_step(match));
    os_sleep_ms(5);
}

TEST(a_level_is_a_bot_or_a_command) {
    SeatPlayer player = {0};
    Error error;
    assert_true(player_parse("--bot", "run:python3 'my bot.py'", &player, NULL));
    assert_string_equal(player.command, "python3 'my bot.py'");
    assert_true(player_parse("--bot", "Hard", &player, NULL));
    assert_null(player.command);
    assert_int_equal(player.level, BOT_HARD);
    assert_false(player_parse("--bot", "genius", &player, &error));
    assert_contains(error.message, "--bot takes random, easy, normal, hard, master or run:COMMAND");
    assert_false(player_parse("--bot", "run: ", &player, &error));
    assert_contains(error.message, "needs a command");
    Text text = {0};
    text_format(&text, "run:%0*d", MAX_PROGRAM_COMMAND + 1, 0);
    assert_false(player_parse("--bot", text.bytes, &player, &error));
    assert_contains(error.message, "at most 2000 bytes");
    text_free(&text);
}

TEST(it_reads_its_state_every_six_ticks_and_then_the_end_of_its_input) {
    const Scratch scratch = scratch_create();
    Text command = {0};
    text_format(
        &command,
        "cd '%s'; " ANSWERING("printf '%%s\\n' \"$state\" >>heard; echo pass") "; echo end >>heard",
        scratch.root.text);
    Match *match = start(NEW_MATCH, 3, (SeatPlayer){.command = command.bytes, .waits = true});
    Text expected = {0};
    for (int32_t turn = 0; turn < 4; turn++) {
        Json state = say("state red2");
        text_format(&expected, "%s\n", text_string(&state.text));
        json_free(&state);
        expect("put blue knight 5 20", "{\"ok\":true");
        expect("step 6", "{\"ok\":true");
    }
    text_add(&expected, "end\n");
    assert_true(match_seat_person(match, 3, "Ada", NULL));
    OsBytes heard = scratch_read(&scratch, "heard");
    assert_string_equal((const char *)heard.bytes, expected.bytes);
    assert_string_equal(text_string(&told), "");
    os_bytes_free(&heard);
    text_free(&expected);
    text_free(&command);
    scratch_remove(&scratch);
}

TEST(its_moves_are_played_and_are_no_cheats) {
    Match *match =
        start(NEW_MATCH, 2,
              (SeatPlayer){
                  .command = "read -r s; printf ' Play Knight 5 20\\r\\n'; " ANSWERING("echo pass"),
                  .waits = true});
    expect("step 30", "{\"ok\":true");
    assert_int_equal(match_state(match)->seats[2].plays, 1);
    assert_false(match_has_cheated(match));
    assert_string_equal(text_string(&told), "");
}

TEST(a_wrong_answer_passes_and_is_told_once) {
    static const char *const cases[][2] = {
        {ANSWERING("echo hello"), "red's program answered 'hello' at tick 0: expected pass, play"},
        {ANSWERING("echo"), "answered '' at tick 0"},
        {ANSWERING("printf '\\033[2J\\377\\000%%n\\n'"), "%n' at tick 0: expected"},
        {ANSWERING("echo play knight 5"), "expected play CARD X Y"},
        {ANSWERING("echo play blue knight 5 20"), "expected play CARD X Y"},
        {ANSWERING("echo put knight 5 5"), "expected pass"},
        {ANSWERING("echo play knight 5 25"), "answered 'play knight 5 25' at tick 0: "},
        {ANSWERING("echo ability"), "no champion"},
        {ANSWERING("printf 'pass\\npass\\n'"), "more than one line"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Match *match =
            start(NEW_MATCH, 1, (SeatPlayer){.command = cases[i][0], .waits = true});
        expect("step 30", "\"tick\":30");
        assert_contains(text_string(&told), cases[i][1]);
        assert_int_equal(strcspn(told.bytes, "\n\033") + 1, told.size);
        assert_int_equal(match_state(match)->seats[1].plays, 0);
        assert_int_equal(stops, 0);
    }
}

TEST(a_crash_or_a_flood_stops_the_program_and_never_the_match) {
    static const char *const cases[][2] = {
        {"read -r s; echo pass; exit 3", "ended before the match did, with status 3"},
        {"kill -s KILL $$", "with status 137"},
        {"exec no-such-bot 2>/dev/null", "the command was not found"},
        {"exec ./README.md 2>/dev/null", "not executable"},
        {"exec yes pass", "flooded its output"},
        {"exec cat /dev/zero", "flooded its output"},
        {"exec sleep 600 >&-", "closed its input or output"},
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        Match *match =
            start(NEW_MATCH, 1, (SeatPlayer){.command = cases[i / 2][0], .waits = i % 2 == 0});
        while (stops == 0) {
            step_slowly(match);
        }
        expect("step 30", "\"result\":null");
        assert_contains(text_string(&told), cases[i / 2][1]);
        assert_int_equal(stops, 1);
    }
}

TEST(a_hang_stops_a_program_that_is_waited_for) {
    start(NEW_MATCH, 1,
          (SeatPlayer){.command = "sleep 600", .waits = true, .limit_ms = SHORT_LIMIT_MS});
    expect("step 60", "\"tick\":60");
    assert_contains(text_string(&told), "has not answered for 0.1 s");
    assert_int_equal(stops, 1);
}

TEST(a_state_too_large_for_the_pipe_holds_nothing_up) {
    for (int32_t reads = 0; reads < 2; reads++) {
        Match *match = start("new royale", 0, (SeatPlayer){.level = BOT_EASY});
        for (int32_t i = 0; i < 40; i++) {
            expect(i % 2 == 0 ? "put blue skeleton_army 13 20" : "put red skeleton_army 13 9",
                   "{\"ok\":true");
            assert_true(match_step(match));
        }
        const SeatPlayer player = {.command =
                                       reads ? "head -n 1 | wc -c; cat >/dev/null" : "sleep 600",
                                   .waits = reads,
                                   .limit_ms = reads ? PATIENCE_MS : SHORT_LIMIT_MS,
                                   .tell = tell};
        assert_true(player_seat(&player, match, 1, NULL));
        while (told.size == 0) {
            step_slowly(match);
        }
        if (reads) {
            assert_true(strtol(strchr(strstr(told.bytes, "answered"), '\'') + 1, NULL, 10) > 65536);
        } else {
            assert_contains(told.bytes, "has not read its input");
        }
    }
}

static bool keep_command(void *context, const Command *command) {
    return command_list_add(context, *command);
}

static void list_kept(void *context, CommandList *commands) {
    *commands = *(const CommandList *)context;
}

TEST(a_fed_match_runs_on_and_sends_a_late_answer_through_its_feed) {
    const Scratch scratch = scratch_create();
    Text command = {0};
    text_format(&command,
                "read -r s; until [ -e '%s/go' ]; do sleep 0.01; done; echo play knight 5 10; cat "
                ">/dev/null",
                scratch.root.text);
    Match *match =
        start(NEW_MATCH, 1, (SeatPlayer){.command = command.bytes, .limit_ms = SHORT_LIMIT_MS});
    CommandList sent = {0};
    match_set_feed(match,
                   &(MatchFeed){.context = &sent, .send = keep_command, .pending = list_kept});
    while (sent.count == 0) {
        assert_false(match_is_over(match));
        match_ask_bots(match);
        match_run_tick(match, &(CommandList){0});
        os_sleep_ms(5);
        if (told.size > 0) {
            scratch_write_text(&scratch, "go", "");
        }
    }
    assert_string_equal(told.bytes, "red's program has not answered for 0.1 s\n");
    assert_int_equal(sent.items[0].kind, COMMAND_PLAY);
    assert_int_equal(sent.items[0].seat, 1);
    assert_int_equal(stops, 0);
    text_free(&command);
    scratch_remove(&scratch);
}

TEST(neither_a_log_nor_a_console_line_starts_a_program) {
    Match *match =
        start(NEW_MATCH, 1, (SeatPlayer){.command = ": secret; " ANSWERING("echo pass")});
    expect("bot blue run:true", "\"ok\":false");
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    for (size_t i = 0; i + strlen("secret") <= size; i++) {
        assert_true(memcmp(bytes + i, "secret", strlen("secret")) != 0);
    }
    Match *others[] = {match_open(bytes, size, NULL), match_restart(match, NULL)};
    for (int32_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(match_seating(others[i])->holders[1], HOLDER_BOT);
        assert_int_equal(match_has_stand_in(others[i]), i == 0);
        match_destroy(others[i]);
    }
    free(bytes);

    LogHeader header = recorded_header(shipped_rules(), "royale", 1);
    Error error;
    header.players[1] = log_player(PLAYER_BOT, "Sly", "run:true");
    assert_null(match_create(shipped_rules(), &header, &error));
    assert_contains(error.message, "no bot of level 'run:true'");
}

int main(int argc, char **argv) {
    os_program_start(&argc, &argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_level_is_a_bot_or_a_command, tidy_up),
        cmocka_unit_test_teardown(it_reads_its_state_every_six_ticks_and_then_the_end_of_its_input,
                                  tidy_up),
        cmocka_unit_test_teardown(its_moves_are_played_and_are_no_cheats, tidy_up),
        cmocka_unit_test_teardown(a_wrong_answer_passes_and_is_told_once, tidy_up),
        cmocka_unit_test_teardown(a_crash_or_a_flood_stops_the_program_and_never_the_match,
                                  tidy_up),
        cmocka_unit_test_teardown(a_hang_stops_a_program_that_is_waited_for, tidy_up),
        cmocka_unit_test_teardown(a_state_too_large_for_the_pipe_holds_nothing_up, tidy_up),
        cmocka_unit_test_teardown(a_fed_match_runs_on_and_sends_a_late_answer_through_its_feed,
                                  tidy_up),
        cmocka_unit_test_teardown(neither_a_log_nor_a_console_line_starts_a_program, tidy_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
