// Setting up Teams, as a player works the screen.
#include <string.h>

#include "app/app_rig.h"
#include "os/file.h"
#include "support/testing.h"

static void choose_teams(Rig *rig) {
    rig_click_text(rig, "Play");
    for (int32_t i = 0; i < MAX_MODES && !rig_shows(rig, "Your team"); i++) {
        rig_click_text(rig, "Mode");
    }
}

static Rig rig_at_teams(void) {
    Rig rig = rig_open();
    choose_teams(&rig);
    return rig;
}

// Starts the battle, restarts the game and comes back to the set-up.
static LogSummary expect_players(Rig *rig, const char *players) {
    rig_click_text(rig, "Start the battle");
    const LogSummary summary = rig_leave_match(rig);
    assert_string_equal(rig_players(&summary.header).text, players);
    rig_click_text(rig, "Play");
    return summary;
}

// A seat's bot is in its first row, and its deck in the second.
static void click_seat(Rig *rig, int32_t seat, int32_t row) {
    const Point heading =
        rig_find_text(rig, seat_side(seat) == SIDE_BLUE ? "Your team" : "Opponents");
    rig_click(rig, (Point){heading.x + 4 * DOTS,
                           heading.y + (seat / 2 * 7 + row * 2) * DOTS + 3 * DOTS / 2});
}

TEST(choosing_the_mode_is_enough_to_play_with_a_bot) {
    Rig rig = rig_at_teams();
    expect_players(&rig, "Player, Easy bot, Normal bot, Easy bot");
    rig_close(&rig);
}

TEST(namesakes_keep_their_numbers_above_the_field) {
    Rig rig = rig_at_teams();
    rig_click_text(&rig, "Easy bot");
    rig_click_text(&rig, "Easy bot");
    rig_click_text(&rig, "Start the battle");
    rig_run_ms(&rig, 100);
    assert_true(rig_draws(&rig, "Normal bot 2 & 3"));
    rig_close(&rig);
}

TEST(two_people_are_team_mates_until_they_choose_to_be_opponents) {
    Rig rig = rig_at_teams();
    rig_click_text(&rig, "Two at this machine");
    expect_players(&rig, "Player, Easy bot, Player 2, Easy bot");
    rig_click_text(&rig, "You two are");
    expect_players(&rig, "Player, Player 2, Normal bot, Normal bot");
    rig_expect(&rig, "Top team");
    rig_close(&rig);
}

TEST(each_level_and_deck_reaches_its_own_seat_and_is_remembered) {
    Rig rig = rig_at_teams();
    const DeckBook *book = &rig.app->content->decks;
    assert_true(book->preset_count > 3);
    click_seat(&rig, 2, 0);
    for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
        for (int32_t clicks = 0; clicks < seat + 1; clicks++) {
            click_seat(&rig, seat, 1);
        }
    }
    click_seat(&rig, 3, 0);
    for (int32_t run = 0; run < 2; run++) {
        const LogSummary summary = expect_players(&rig, "Player, Easy bot, Hard bot, Normal bot");
        for (int32_t seat = 1; seat < MAX_SEATS; seat++) {
            assert_memory_equal(summary.header.setup.seats[seat].deck,
                                rig.app->content->decks.presets[seat].deck.cards,
                                sizeof(int32_t[MAX_DECK]));
        }
    }
    rig_close(&rig);
}

TEST(settings_of_the_first_version_keep_their_choices_and_give_teams_its_level) {
    static const char old[] = "[file]\nversion = 1\n[settings]\nname = Ada\nbot_level = hard\n";
    Rig rig = rig_open();
    const OsPath path = scratch_path(&rig.scratch, "profile/settings.ini");
    assert_true(os_file_replace(path.text, old, strlen(old), NULL));
    rig_restart(&rig);
    choose_teams(&rig);
    expect_players(&rig, "Ada, Hard bot, Hard bot, Hard bot");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choosing_the_mode_is_enough_to_play_with_a_bot),
        cmocka_unit_test(namesakes_keep_their_numbers_above_the_field),
        cmocka_unit_test(two_people_are_team_mates_until_they_choose_to_be_opponents),
        cmocka_unit_test(each_level_and_deck_reaches_its_own_seat_and_is_remembered),
        cmocka_unit_test(settings_of_the_first_version_keep_their_choices_and_give_teams_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
