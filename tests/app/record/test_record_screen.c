// The record's three tabs.
#include <string.h>

#include "app/app_rig.h"
#include "os/file.h"
#include "support/testing.h"

static void write_file(const Rig *rig, const char *name, const char *text) {
    assert_true(os_file_replace(scratch_path(&rig->scratch, name).text, text, strlen(text), NULL));
}

TEST(a_new_player_is_told_what_each_tab_will_hold) {
    Rig rig = rig_at("Record");
    rig_expect(&rig, "Finish a match");
    rig_pad(&rig, 1, PAD_RIGHT_SHOULDER);
    rig_expect(&rig, "Play in a tournament");
    rig_pad(&rig, 1, PAD_RIGHT_SHOULDER);
    rig_expect(&rig, "Host or join a room");
    rig_close(&rig);
}

TEST(rivals_and_tournaments_are_shown_as_they_were_stored) {
    Rig rig = rig_open();
    write_file(&rig, "profile/record.ini",
               "[rating]\nrating = 1000\nmatches = 2\nchanges = 16, -16\n"
               "[person 1]\nname = Cy\nrating = 900\nduel_wins = 9\nrecent = W\n"
               "[person 2]\nname = Bo %s\nrating = 1100\nduel_wins = 1\nteams_losses = 3\n"
               "recent = WLLL\n"
               "[person 3]\nname = Ed\nrating = 800\npartner_wins = 1\n");
    write_file(&rig, "profile/tournaments.ini",
               "[tournament 1]\nformat = Knockout\nplace = 1, 0, 0, Di\n"
               "[tournament 2]\nformat = Round robin\nbest_of = 3\nown_place = 2\n"
               "place = 1, 0, 0, Bo\nplace = 0, 1, 0, Ada\n");
    rig_restart(&rig);
    rig_click_text(&rig, "Record");
    rig_expect(&rig, "-16 last match");
    rig_expect(&rig, "team-mate");
    rig_expect(&rig, "Bo %s, your nemesis");
    rig_expect(&rig, "You lost the last 3");
    rig_expect(&rig, "a 36% chance, +20 to win, -12 to lose");
    rig_assert_all_within_reach(&rig);
    rig_click_text(&rig, "Cy");
    rig_expect(&rig, "Cy, your arch-rival");
    rig_key(&rig, KEY_UP);
    rig_expect(&rig, "You, after 2 rated matches");

    rig_click_text(&rig, "Tournaments");
    rig_expect(&rig, "2nd of 2");
    rig_expect(&rig, "Final standings, best of 3");
    rig_expect(&rig, "Ada (you)");
    rig_click_text(&rig, "watched");
    rig_expect(&rig, "Di");
    rig_assert_all_within_reach(&rig);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_player_is_told_what_each_tab_will_hold),
        cmocka_unit_test(rivals_and_tournaments_are_shown_as_they_were_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
