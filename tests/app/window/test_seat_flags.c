// Who the flags seat in an offline match, as its log tells.
#include <string.h>

#include "app/app_rig.h"
#include "app/window/flags.h"
#include "support/port.h"
#include "support/testing.h"

// The words are separated by spaces.
static Launch launch(Rig *rig, const char *line, Error *error) {
    static char text[512];
    char *words[24];
    int32_t count = 0;
    memcpy(text, line, strlen(line) + 1);
    for (char *word = strtok(text, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    Flags flags;
    if (!flags_parse(words, count, &flags, error)) {
        return LAUNCH_WRONG_USAGE;
    }
    rig->app->options.players = flags.config.options.players;
    rig->app->options.wait_seconds = flags.config.options.wait_seconds;
    return flags_launch(&flags, rig->app, error);
}

static LogSummary launched(const char *line) {
    Rig rig = rig_open();
    Error error = {""};
    if (launch(&rig, line, &error) != LAUNCH_DONE) {
        fail_msg("%s: %s", line, error.message);
    }
    const LogSummary summary = rig_leave_match(&rig);
    rig_close(&rig);
    return summary;
}

static void expect_players(const char *line, const char *players) {
    const LogSummary summary = launched(line);
    assert_string_equal(rig_players(&summary.header).text, players);
}

TEST(vs_and_hotseat_give_the_three_ways_to_play_teams) {
    expect_players("--mode teams --vs easy", "Player, Easy bot, Normal bot, Easy bot");
    expect_players("--mode teams --vs hard", "Player, Hard bot, Hard bot, Hard bot");
    expect_players("--mode teams --hotseat", "Player, Player 2, Normal bot, Normal bot");
    expect_players("--mode teams --hotseat --vs easy", "Player, Easy bot, Player 2, Easy bot");
    expect_players("--mode teams --vs easy --blue2 random --red2 hard",
                   "Player, Easy bot, Random bot, Hard bot");
    expect_players("--vs easy", "Player, Easy bot");
}

#define WITH(card) card ",knight,giant,fireball,goblins,dragon,zap,musketeer"

TEST(each_seat_gets_its_deck_and_the_second_deck_follows_the_second_player) {
    const LogSummary summary = launched("--mode teams --hotseat --vs easy --second-deck " WITH(
        "rage") " --red-deck " WITH("freeze") " --red2-deck " WITH("golem"));
    assert_string_equal(summary.decks[2].cards[0], "Rage");
    assert_string_equal(summary.decks[1].cards[0], "Freeze");
    assert_string_equal(summary.decks[3].cards[0], "Golem");
    const LogSummary alone = launched(
        "--mode teams --vs easy --second-deck " WITH("rage") " --blue2-deck " WITH("freeze"));
    assert_string_equal(alone.decks[1].cards[0], "Rage");
    assert_string_equal(alone.decks[2].cards[0], "Freeze");
}

TEST(a_flag_that_no_seat_could_honour_is_refused_with_the_reason) {
    static const char *const cases[][2] = {
        {"--hotseat --vs easy", "royale has two seats"},
        {"--vs easy --blue2 hard", "--blue2 needs a mode of four seats"},
        {"--hotseat --red2-deck starter", "--red2-deck needs a mode of four seats"},
        {"--mode teams --blue2 hard", "goes with --vs or --hotseat"},
        {"--mode teams --hotseat --vs easy --blue2 hard", "the second player has that seat"},
        {"--mode teams --vs run:true --red2 hard", "to a program"},
        {"--mode teams --vs easy --red2 expert", "--red2 takes random"},
        {"--mode teams --vs easy --blue2-deck nonesuch", "nonesuch"},
        {"--mode teams --hotseat --vs easy --host", "only one"},
    };
    Rig rig = rig_open();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Error error = {""};
        assert_int_equal(launch(&rig, cases[i][0], &error), LAUNCH_WRONG_USAGE);
        assert_contains(error.message, cases[i][1]);
    }
    rig_close(&rig);
}

TEST(players_and_wait_reach_the_hosts_room) {
    Rig rig = rig_open();
    Error error;
    rig.app->options.port = free_udp_port();
    assert_int_equal(launch(&rig, "--host --players 3", &error), LAUNCH_WRONG_USAGE);
    assert_contains(error.message, "--players is 3, but Royale has 2 seats");

    assert_int_equal(launch(&rig, "--host --mode teams --players 1 --wait 45", &error),
                     LAUNCH_DONE);
    const RoomState *room = &online_view(rig.app->online)->state;
    for (int32_t i = 0; i < 1000 && !room->playing; i++) {
        online_wait(rig.app->online, 5);
        rig_run_ms(&rig, 5);
    }
    assert_int_equal(room->settings.wait_ms, 45000);
    assert_int_equal(room->seats[MAX_SEATS - 1].occupant, OCCUPANT_BOT);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vs_and_hotseat_give_the_three_ways_to_play_teams),
        cmocka_unit_test(each_seat_gets_its_deck_and_the_second_deck_follows_the_second_player),
        cmocka_unit_test(a_flag_that_no_seat_could_honour_is_refused_with_the_reason),
        cmocka_unit_test(players_and_wait_reach_the_hosts_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
