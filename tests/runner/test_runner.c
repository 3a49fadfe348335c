// An offline runner. tests/online and tests/app/network have those at a table.
#include "content/deck.h"
#include "profile/record.h"
#include "runner/runner.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/testing.h"

typedef struct {
    Scratch scratch;
    Profile *profile;
    Runner *runner;
    int64_t now_us;
} Desk;

static Desk start_against_a_bot(void) {
    Desk desk = {.scratch = scratch_create()};
    desk.profile = profile_open(desk.scratch.root.text, NULL);
    LogHeader header = {
        .players = {log_player(PLAYER_PERSON, "Ada", NULL), match_bot_player(BOT_RANDOM)}};
    assert_true(deck_deal(shipped_rules(), &(DealRequest){.cheats = true}, &header.setup, NULL));
    desk.runner = runner_start(desk.profile, match_create(shipped_rules(), &header, NULL), NULL);
    return desk;
}

static void run_for(Desk *desk, int32_t milliseconds, bool paused) {
    for (int32_t ms = 0; ms < milliseconds; ms += 10) {
        desk->now_us += 10000;
        runner_update(desk->runner, desk->now_us, paused);
    }
}

static Ticks tick_of(const Desk *desk) {
    return match_state(runner_match(desk->runner))->tick;
}

static void give(const Desk *desk, CommandKind kind) {
    assert_int_equal(match_submit(runner_match(desk->runner), &(Command){.kind = kind}),
                     REFUSAL_NONE);
}

static void clear_away(const Desk *desk) {
    runner_release(desk->runner);
    profile_close(desk->profile);
    scratch_remove(&desk->scratch);
}

TEST(a_pause_stops_the_countdown_and_the_clock) {
    Desk desk = start_against_a_bot();
    runner_count_down(desk.runner, 3000);
    run_for(&desk, 2000, false);
    run_for(&desk, 5000, true);
    assert_in_range(runner_status(desk.runner)->countdown_ms, 990, 1010);
    assert_int_equal(tick_of(&desk), 0);
    run_for(&desk, 2000, false);
    run_for(&desk, 5000, true);
    assert_in_range(tick_of(&desk), 29, 30);
    clear_away(&desk);
}

TEST(a_result_is_counted_once_and_not_again_when_its_replay_is_opened) {
    Desk desk = start_against_a_bot();
    give(&desk, COMMAND_SURRENDER);
    run_for(&desk, 1000, false);
    assert_true(runner_status(desk.runner)->has_result && runner_is_settled(desk.runner));
    const MatchLog *log = match_log(runner_match(desk.runner));
    Runner *again = runner_start(desk.profile, match_open(log->bytes, log->size, NULL), NULL);
    runner_release(desk.runner);
    desk.runner = again;
    run_for(&desk, 1000, false);
    assert_int_equal(profile_record(desk.profile)->opponents.items[0].losses, 1);
    clear_away(&desk);
}

TEST(a_match_with_a_cheat_is_not_counted) {
    Desk desk = start_against_a_bot();
    give(&desk, COMMAND_ELIXIR);
    give(&desk, COMMAND_SURRENDER);
    run_for(&desk, 1000, false);
    assert_true(runner_status(desk.runner)->ended);
    assert_int_equal(profile_record(desk.profile)->opponents.count, 0);
    clear_away(&desk);
}

TEST(the_last_holder_to_let_go_finishes_the_replay) {
    Desk desk = start_against_a_bot();
    runner_release(runner_hold(desk.runner));
    run_for(&desk, 1500, false);
    const Ticks tick = tick_of(&desk);
    OsPath path;
    assert_true(os_path_format(&path, NULL, "%s", runner_replay_path(desk.runner)));
    runner_release(desk.runner);
    desk.runner = NULL;
    OsBytes log;
    assert_int_equal(os_file_read(path.text, MAX_LOG_BYTES, &log, NULL), OS_OK);
    Match *match = match_open(log.bytes, log.size, NULL);
    assert_true(tick > TICKS_PER_SECOND && match_state(match)->tick == tick);
    match_destroy(match);
    os_bytes_free(&log);
    clear_away(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pause_stops_the_countdown_and_the_clock),
        cmocka_unit_test(a_result_is_counted_once_and_not_again_when_its_replay_is_opened),
        cmocka_unit_test(a_match_with_a_cheat_is_not_counted),
        cmocka_unit_test(the_last_holder_to_let_go_finishes_the_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
