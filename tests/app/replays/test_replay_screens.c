// The library, the viewer, the statistics and Continue, as a player reaches them.
#include <string.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "profile/library.h"
#include "profile/recorder.h"
#include "replay/recorded.h"
#include "replay/replay.h"
#include "support/shipped.h"
#include "support/testing.h"

// Forty seconds, which Zoë gives up.
static OsPath shelve_finished(Rig *rig) {
    Match *match = recorded_match("royale", 1, 40 * TICKS_PER_SECOND - 1);
    recorded_surrender(match, 1);
    return rig_shelve(rig, match);
}

static void drop(Rig *rig, const char *path) {
    rig_send(rig, (InputEvent){.kind = INPUT_FILE_DROP, .text = path});
}

static Rig rig_watching(void) {
    Rig rig = rig_open();
    drop(&rig, shelve_finished(&rig).text);
    rig_expect_screen(&rig, "viewer");
    return rig;
}

static void expect_tick_on_pausing(Rig *rig, const char *text) {
    rig_key(rig, KEY_SPACE);
    rig_expect(rig, text);
    rig_key(rig, KEY_SPACE);
}

static int32_t replays_in(Rig *rig) {
    Library *library = library_open(rig->app->profile, LIBRARY_ALL);
    const int32_t count = library_count(library);
    library_close(library);
    return count;
}

TEST(the_viewer_runs_from_a_quarter_to_sixteen_times_the_speed) {
    Rig rig = rig_watching();
    rig_run_ms(&rig, 1000);
    expect_tick_on_pausing(&rig, "tick 30");
    for (int32_t i = 0; i < 10; i++) {
        rig_key(&rig, KEY_EQUALS);
    }
    rig_expect(&rig, "16x");
    rig_run_ms(&rig, 1000);
    expect_tick_on_pausing(&rig, "tick 510");
    for (int32_t i = 0; i < 10; i++) {
        rig_pad(&rig, 0, PAD_LEFT_SHOULDER);
    }
    rig_expect(&rig, "0.25x");
    rig_run_ms(&rig, 2000);
    expect_tick_on_pausing(&rig, "tick 525");
    rig_close(&rig);
}

TEST(single_ticks_go_both_ways_and_the_end_names_the_winner) {
    Rig rig = rig_watching();
    rig_key(&rig, KEY_RIGHT);
    rig_key(&rig, KEY_PERIOD);
    rig_click_text(&rig, "►│");
    rig_key(&rig, KEY_COMMA);
    rig_run_ms(&rig, 1000);
    rig_expect(&rig, "tick 151");
    rig_key(&rig, KEY_END);
    rig_run_ms(&rig, 2000);
    rig_expect(&rig, "by surrender");
    rig_key(&rig, KEY_T);
    assert_false(rig_shows(&rig, "Play from here"));
    rig_close(&rig);
}

TEST(dragging_the_timeline_seeks_and_holds_the_clock) {
    Rig rig = rig_watching();
    const int32_t y = 34 * DOTS + DOTS / 2;
    rig_send(&rig, (InputEvent){.kind = INPUT_POINTER_DOWN, .at = {CANVAS_WIDTH - 4 * DOTS, y}});
    rig_send(&rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = {CANVAS_WIDTH / 2, 0}});
    rig_run_ms(&rig, 1000);
    rig_send(&rig, (InputEvent){.kind = INPUT_POINTER_UP, .at = {CANVAS_WIDTH / 2, 0}});
    expect_tick_on_pausing(&rig, "tick 600");
    rig_close(&rig);
}

TEST(flipping_puts_the_other_player_at_the_bottom) {
    Rig rig = rig_watching();
    assert_true(rig_find_text(&rig, "Ada").y > rig_find_text(&rig, "Zoë").y);
    rig_click_text(&rig, "Flip");
    assert_true(rig_find_text(&rig, "Ada").y < rig_find_text(&rig, "Zoë").y);
    rig_close(&rig);
}

TEST(a_controller_alone_goes_from_the_library_to_taking_over_reds_seat) {
    Rig rig = rig_open();
    shelve_finished(&rig);
    replays_open(rig.app);
    static const PadButton presses[] = {PAD_A, PAD_A, PAD_RIGHT, PAD_RIGHT, PAD_X, PAD_Y, PAD_A};
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        rig_pad(&rig, 0, presses[i]);
    }
    rig_expect_screen(&rig, "battle");
    rig_restart(&rig);

    char path[PROFILE_PATH_SIZE];
    assert_true(profile_find_continue(rig.app->profile, path));
    Replay *replay = replay_load(path, NULL);
    assert_int_equal(replay_verdict(replay)->ticks, 10 * TICKS_PER_SECOND);
    assert_int_equal(replay_header(replay)->players[SIDE_RED].kind, PLAYER_PERSON);
    assert_int_equal(replay_header(replay)->players[SIDE_BLUE].kind, PLAYER_BOT);
    assert_int_equal(replays_in(&rig), 2);
    replay_close(replay);
    rig_close(&rig);
}

TEST(the_mouse_alone_keeps_renames_and_deletes) {
    Rig rig = rig_open();
    shelve_finished(&rig);
    rig_run_ms(&rig, 0);
    rig_click_text(&rig, "Replays");
    rig_expect(&rig, "Royale, Hotseat");
    rig_click_text(&rig, "Ada v Zoë");
    rig_click_text(&rig, "Rename");
    rig_type(&rig, "Финал 100%s");
    rig_click_text(&rig, "Save");
    rig_expect(&rig, "Финал 100%s");
    rig_click(&rig, box_centre(box_text(4, 30, 8, 2))); // Keep, whose text the tab above shares
    rig_click_text(&rig, "Delete");
    assert_false(rig_shows(&rig, "gone for good"));
    rig_click_text(&rig, "Unkeep");
    rig_click_text(&rig, "Delete");
    rig_expect(&rig, "gone for good");
    assert_int_equal(replays_in(&rig), 1);
    const Point cancel = rig_find_text(&rig, "Cancel");
    rig_click(&rig, (Point){CANVAS_WIDTH - cancel.x, cancel.y}); // the button beside it
    assert_int_equal(replays_in(&rig), 0);
    rig_expect(&rig, "Every match you play");
    rig_close(&rig);
}

TEST(an_unfinished_network_match_shows_no_hand_and_cannot_be_taken_over) {
    Rig rig = rig_open();
    LogHeader header = recorded_header(shipped_rules(), "royale", 2);
    header.network = true;
    Match *match = match_create(shipped_rules(), &header, NULL);
    for (int32_t i = 0; i < 60; i++) {
        match_step(match);
    }
    const SeatSetup *red = &header.setup.seats[SIDE_RED];
    char card[5] = "";
    memcpy(card, shipped_rules()->cards[red->deck[red->order[0]]].name, sizeof card - 1);
    rig_shelve(&rig, match);
    replays_open(rig.app);
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "Hidden until the match has ended");
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "hands stay hidden");
    assert_false(rig_shows(&rig, card));
    rig_key(&rig, KEY_T);
    assert_false(rig_shows(&rig, "Play from here"));
    rig_key(&rig, KEY_S);
    rig_expect_screen(&rig, "viewer");
    rig_close(&rig);
}

TEST(the_statistics_lead_back_to_a_moment_of_the_replay_and_on_to_the_record) {
    Rig rig = rig_watching();
    rig_key(&rig, KEY_S);
    rig_expect(&rig, "Ada won by surrender after 0:40");
    rig_expect(&rig, "Leaked");
    rig_click_text(&rig, "Wins and losses");
    rig_expect_screen(&rig, "record");
    rig_key(&rig, KEY_ESCAPE);
    rig_key(&rig, KEY_UP);
    rig_key(&rig, KEY_LEFT);
    rig_expect(&rig, "Tower health at 0:39");
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "viewer");
    expect_tick_on_pausing(&rig, "tick 1080");
    rig_close(&rig);
}

TEST(the_library_knows_who_won_when_both_peers_have_one_name) {
    Rig rig = rig_open();
    LogHeader header = recorded_header(shipped_rules(), "royale", 2);
    header.network = true;
    header.players[0] = header.players[1] = log_player(PLAYER_PEER, app_player_name(rig.app), NULL);
    Match *match = match_create(shipped_rules(), &header, NULL);
    recorded_surrender(match, 0);
    Recorder *recorder = recorder_start(rig.app->profile, &header, match_log(match));
    recorder_note_seat(recorder, 1);
    recorder_finish(recorder, match_state(match));
    replays_open(rig.app);
    rig_expect(&rig, "Won ");
    match_destroy(match);
    rig_close(&rig);
}

TEST(a_match_lost_in_the_window_reaches_the_statistics_and_the_record) {
    Rig rig = rig_open();
    LogHeader header = recorded_header(shipped_rules(), "royale", 1);
    header.players[SIDE_RED] = match_bot_player(BOT_EASY);
    Match *match = match_create(shipped_rules(), &header, NULL);
    assert_int_equal(match_submit(match, &(Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
    battle_open(rig.app, match, NULL, NULL);
    rig_run_ms(&rig, 10000);
    rig_click_text(&rig, "Statistics");
    rig_expect(&rig, "Easy bot won by surrender");
    rig_click_text(&rig, "Wins and losses");
    rig_expect(&rig, "0     0     1    0%");
    rig_close(&rig);
}

TEST(a_dropped_file_that_is_no_replay_is_named) {
    Rig rig = rig_open();
    drop(&rig, scratch_write_text(&rig.scratch, "holiday.jpg", "not one").text);
    rig_expect(&rig, "holiday.jpg: this is not a Glyph Royale");
    rig_expect_screen(&rig, "title");
    rig_close(&rig);
}

TEST(a_match_that_was_quit_is_continued_from_the_title_in_the_same_file) {
    Rig rig = rig_open();
    rig_run_ms(&rig, 0);
    assert_false(rig_shows(&rig, "Continue"));
    const BattleRequest request = {
        .players = {log_player(PLAYER_PERSON, "Ada", NULL), match_bot_player(BOT_EASY)}};
    assert_true(battle_start(rig.app, &request));
    Ticks reached = 0;
    for (int32_t sitting = 0; sitting < 2; sitting++) {
        rig_run_ms(&rig, 6000);
        rig_restart(&rig);
        rig_run_ms(&rig, 0);
        char path[PROFILE_PATH_SIZE];
        assert_true(profile_find_continue(rig.app->profile, path));
        Replay *replay = replay_load(path, NULL);
        assert_true(replay_verdict(replay)->ticks > reached);
        reached = replay_verdict(replay)->ticks;
        replay_close(replay);
        rig_click_text(&rig, "Continue");
        rig_expect_screen(&rig, "battle");
    }
    assert_int_equal(replays_in(&rig), 1);
    rig_close(&rig);
}

// Release 1.0 took a tenth of a second for each of its ticks.
#define SLOW_REPLAY "tests/replay/slow-1.0.glyphreplay"

TEST(every_way_into_a_slow_replay_shows_progress_and_can_be_cancelled) {
    static const char *const ways[] = {"Watch", "Statistics", "Continue"};
    Rig rig = rig_open();
    drop(&rig, SLOW_REPLAY);
    rig_expect(&rig, "Opening the replay");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect_screen(&rig, "title");
    rig.app->step_a_slice = true;
    scratch_copy(&rig.scratch, "profile/replays/slow.glyphreplay", SLOW_REPLAY);
    replays_open(rig.app);
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        rig_click_text(&rig, "Blue v Red");
        rig_click_text(&rig, ways[i]);
        rig_expect_screen(&rig, "wait");
        rig_click_text(&rig, "Cancel");
        rig_expect_screen(&rig, "replays");
    }
    drop(&rig, SLOW_REPLAY); // and quitting meanwhile frees it
    rig_close(&rig);
}

TEST(with_slow_ticks_a_replay_opens_seeks_plays_and_is_taken_over_a_tick_a_frame) {
    Rig rig = rig_open();
    rig.app->step_a_slice = true;
    drop(&rig, shelve_finished(&rig).text);
    rig_run_ms(&rig, 20000);
    rig_expect_screen(&rig, "wait");
    while (strcmp(app_screen_name(rig.app), "wait") == 0) {
        rig_run_ms(&rig, 0);
    }
    rig_key(&rig, KEY_SPACE);
    rig_key(&rig, KEY_END);
    rig_expect(&rig, "Seeking");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect_screen(&rig, "viewer");
    assert_false(rig_shows(&rig, "Seeking") || rig_shows(&rig, "tick 1200"));
    rig_key(&rig, KEY_HOME);
    rig_key(&rig, KEY_RIGHT);
    rig_run_ms(&rig, 2000);
    rig_expect(&rig, "tick 150");

    rig_key(&rig, KEY_S);
    rig_expect(&rig, "after 0:40");
    rig_key(&rig, KEY_ESCAPE);
    rig_key(&rig, KEY_SPACE);
    rig.now_ms += 200;
    app_update(rig.app, rig.now_ms);
    rig_key(&rig, KEY_SPACE);
    rig_expect(&rig, "tick 151");

    rig_key(&rig, KEY_T);
    rig_click_text(&rig, "Play from here");
    rig_expect(&rig, "Catching up");
    rig_run_ms(&rig, 6000);
    rig_expect_screen(&rig, "battle");
    rig_close(&rig);
}

TEST(a_match_under_hundreds_of_puzzle_attempts_is_still_the_first_listed) {
    Rig rig = rig_at("Puzzles");
    rig_shelve(&rig, recorded_match("royale", 1, 30));
    rig_click_text(&rig, "Try it");
    app_go_home(rig.app);
    rig_run_ms(&rig, 0);
    Library *practice = library_open(rig.app->profile, LIBRARY_PRACTICE);
    while (library_sift(practice)) {
    }
    assert_int_equal(library_count(practice), 1);
    for (int32_t i = 0; i < 300; i++) {
        char name[64];
        snprintf(name, sizeof name, "profile/replays/9999-%03d" REPLAY_EXTENSION, (int)i);
        scratch_copy(&rig.scratch, name, library_entry(practice, 0)->path);
    }
    library_close(practice);
    rig_click_text(&rig, "Replays");
    rig_run_ms(&rig, 100);
    rig_expect(&rig, "1 of 1");
    assert_false(rig_shows(&rig, "Puzzle"));
    rig_click_text(&rig, "Practice");
    rig_run_ms(&rig, 100);
    rig_expect(&rig, "1 of 301");
    rig_close(&rig);
}

TEST(the_library_names_the_winner_of_a_match_between_others) {
    Rig rig = rig_open();
    LogHeader header = recorded_header(shipped_rules(), "royale", 2);
    header.network = true;
    header.players[0] = log_player(PLAYER_PEER, "Bartholomew", NULL);
    header.players[1] = log_player(PLAYER_PEER, "Marguerite", NULL);
    Match *match = match_create(shipped_rules(), &header, NULL);
    recorded_surrender(match, 0);
    rig_shelve(&rig, match);
    replays_open(rig.app);
    rig_expect(&rig, "Marguerite 0-");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_viewer_runs_from_a_quarter_to_sixteen_times_the_speed),
        cmocka_unit_test(single_ticks_go_both_ways_and_the_end_names_the_winner),
        cmocka_unit_test(dragging_the_timeline_seeks_and_holds_the_clock),
        cmocka_unit_test(flipping_puts_the_other_player_at_the_bottom),
        cmocka_unit_test(a_controller_alone_goes_from_the_library_to_taking_over_reds_seat),
        cmocka_unit_test(the_mouse_alone_keeps_renames_and_deletes),
        cmocka_unit_test(an_unfinished_network_match_shows_no_hand_and_cannot_be_taken_over),
        cmocka_unit_test(the_statistics_lead_back_to_a_moment_of_the_replay_and_on_to_the_record),
        cmocka_unit_test(the_library_knows_who_won_when_both_peers_have_one_name),
        cmocka_unit_test(a_match_lost_in_the_window_reaches_the_statistics_and_the_record),
        cmocka_unit_test(a_dropped_file_that_is_no_replay_is_named),
        cmocka_unit_test(a_match_that_was_quit_is_continued_from_the_title_in_the_same_file),
        cmocka_unit_test(every_way_into_a_slow_replay_shows_progress_and_can_be_cancelled),
        cmocka_unit_test(
            with_slow_ticks_a_replay_opens_seeks_plays_and_is_taken_over_a_tick_a_frame),
        cmocka_unit_test(a_match_under_hundreds_of_puzzle_attempts_is_still_the_first_listed),
        cmocka_unit_test(the_library_names_the_winner_of_a_match_between_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
