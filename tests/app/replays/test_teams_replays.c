// Four seats in the library, the viewer, the statistics, a take-over and the record.
#include <stdio.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/route.h"
#include "os/file.h"
#include "profile/record.h"
#include "replay/recorded.h"
#include "support/testing.h"

// Twenty seconds of Ada and Bo against Zoë and Yan, who forfeit.
static OsPath shelve_teams(Rig *rig) {
    Match *match = recorded_match("teams", 1, 20 * TICKS_PER_SECOND);
    recorded_forfeit(match, SIDE_RED);
    return rig_shelve(rig, match);
}

static Rig rig_watching(int32_t seat) {
    Rig rig = rig_open();
    const OsPath path = shelve_teams(&rig);
    app_open(rig.app, (Route){.to = ROUTE_REPLAY, .source = {.path = path.text, .seat = seat}});
    rig_key(&rig, KEY_RIGHT);
    rig_expect_screen(&rig, "viewer");
    return rig;
}

static void note_seat(const OsPath *replay, int32_t seat) {
    char note[64];
    snprintf(note, sizeof note, "[file]\nversion = 1\n[replay]\nseat = %d\n", (int)seat);
    assert_true(os_file_replace(message_of("%s.ini", replay->text).text, note, strlen(note), NULL));
}

TEST(the_library_names_both_teams_from_the_players_seat) {
    Rig rig = rig_open();
    const OsPath path = shelve_teams(&rig);
    note_seat(&path, 3);
    rig_click_text(&rig, "Replays");
    rig_expect(&rig, "Lost 0-0");
    rig_click_text(&rig, "Zoë & Yan v Ada & Bo");
    rig_expect(&rig, "Ada & Bo won by forfeit");
    rig_click_text(&rig, "Watch");
    rig_key(&rig, KEY_T);
    rig_click_text(&rig, "Play from here");
    const LogSummary summary = rig_leave_match(&rig);
    assert_string_equal(rig_players(&summary.header).text,
                        "Normal bot, Normal bot, Normal bot, Player");
    rig_close(&rig);
}

TEST(a_note_that_names_a_seat_which_the_match_lacks_is_passed_over) {
    Rig rig = rig_open();
    const OsPath path = rig_shelve(&rig, recorded_match("royale", 1, 60));
    note_seat(&path, 3);
    rig_click_text(&rig, "Replays");
    rig_click_text(&rig, "Ada v Zoë");
    rig_click_text(&rig, "Watch");
    rig_key(&rig, KEY_T);
    rig_click_text(&rig, "Play from here");
    const LogSummary summary = rig_leave_match(&rig);
    assert_string_equal(rig_players(&summary.header).text, "Player, Normal bot");
    rig_close(&rig);
}

TEST(any_of_four_seats_is_taken_over_and_goes_on_after_a_restart) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Rig rig = rig_watching(SIDE_BLUE);
        rig_key(&rig, KEY_T);
        for (int32_t clicks = 0; clicks < seat; clicks++) {
            rig_click_text(&rig, "In place of");
        }
        rig_click_text(&rig, "With");
        rig_click_text(&rig, "Play from here");
        const LogSummary summary = rig_leave_match(&rig);
        assert_int_equal(summary.header.players[seat].kind, PLAYER_PERSON);
        assert_string_equal(summary.header.players[seat_mate(seat)].level, "hard");
        assert_string_equal(summary.header.players[seat ^ 1].level, "normal");
        assert_string_equal(summary.header.players[seat ^ 3].level, "normal");
        rig_click_text(&rig, "Continue");
        rig_expect_screen(&rig, "battle");
        rig_expect(&rig, "2:55");
        rig_close(&rig);
    }
}

TEST(one_other_seat_at_most_goes_to_a_friend) {
    Rig rig = rig_watching(2);
    rig_key(&rig, KEY_T);
    for (int32_t clicks = 0; clicks < 2 * (BOT_LEVEL_COUNT - BOT_NORMAL); clicks++) {
        rig_click_text(&rig, clicks < BOT_LEVEL_COUNT - BOT_NORMAL ? "Against" : "With");
    }
    rig_click_text(&rig, "Play from here");
    const LogSummary summary = rig_leave_match(&rig);
    assert_string_equal(rig_players(&summary.header).text,
                        "Random bot, Normal bot, Player, Player 2");
    rig_close(&rig);
}

static void expect_spending(Rig *rig, const MatchStats *stats, Side side) {
    const Message first = message_of("Spent %d ", (int)stats->seats[side].spent);
    const Message second =
        message_of("Spent %d ", (int)stats->seats[seat_mate((int32_t)side)].spent);
    assert_true(rig_find_text(rig, first.text).x < rig_find_text(rig, second.text).x);
}

TEST(the_statistics_set_team_mates_side_by_side_a_team_at_a_time) {
    Rig rig = rig_open();
    Replay *replay = replay_load(shelve_teams(&rig).text, NULL);
    app_open(rig.app, (Route){.to = ROUTE_STATISTICS, .shown = {.replay = replay, .seat = 3}});
    rig_run_ms(&rig, 0);
    expect_spending(&rig, replay_stats(replay), SIDE_RED);
    rig_click(&rig, box_centre(box_text(20, 35, 18, 2))); // the second tab
    expect_spending(&rig, replay_stats(replay), SIDE_BLUE);
    replay_close(replay);
    rig_close(&rig);
}

TEST(the_record_lists_partners_and_says_what_was_forfeited) {
    Rig rig = rig_open();
    Match *match = recorded_match("teams", 1, 0);
    recorded_forfeit(match, SIDE_RED);
    LogHeader header = *match_header(match);
    header.players[1].kind = header.players[3].kind = PLAYER_PEER;
    profile_count_match(rig.app->profile, match_rules(match), &header, match_state(match), 0);
    match_destroy(match);
    rig_click_text(&rig, "Record");
    rig_click_text(&rig, "Matches");
    rig_expect(&rig, "Yan & Zoë");
    rig_expect(&rig, "1 won and 0 lost by forfeit");
    assert_false(rig_shows(&rig, "Bo "));
    rig_click_text(&rig, "By opponent");
    rig_click_text(&rig, "By deck");
    rig_expect(&rig, "Bo ");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_names_both_teams_from_the_players_seat),
        cmocka_unit_test(a_note_that_names_a_seat_which_the_match_lacks_is_passed_over),
        cmocka_unit_test(any_of_four_seats_is_taken_over_and_goes_on_after_a_restart),
        cmocka_unit_test(one_other_seat_at_most_goes_to_a_friend),
        cmocka_unit_test(the_statistics_set_team_mates_side_by_side_a_team_at_a_time),
        cmocka_unit_test(the_record_lists_partners_and_says_what_was_forfeited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
