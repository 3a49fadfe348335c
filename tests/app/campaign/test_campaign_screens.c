// The puzzles, the ladder and the tutorial, as a player reaches them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "content/puzzle.h"
#include "support/shipped.h"
#include "support/testing.h"

static Point on_cell(Cell cell) {
    return box_centre(box_cells(cell.x, cell.y + 1, 1, 1));
}

TEST(a_puzzle_counts_when_the_player_solves_it_and_not_when_it_is_shown) {
    Faults faults = {0};
    Campaign *campaign = campaign_load((DataSource){0}, shipped_rules(), &faults);
    const Puzzle *puzzle = &campaign->puzzles[0];
    const Move *move = &puzzle->solution.items[0];
    Rig rig = rig_at("Puzzles");
    rig_click_text(&rig, "Try it");
    rig_run_ms(&rig, 30000);
    rig_click_text(&rig, "Start (");
    rig_run_until(&rig, "Show me");
    rig_expect(&rig, "and 200 was the limit.");
    rig_expect(&rig, "Hint: ");
    rig_click_text(&rig, "Show me");
    rig_run_until(&rig, "Play again");
    assert_false(profile_has_reached(rig.app->profile, "puzzle.detour"));

    rig_click_text(&rig, "Play again");
    rig_run_ms(&rig, 200);
    rig_click_text(&rig, "Start (");
    rig_run_ms(&rig, move->after * 1000 / TICKS_PER_SECOND);
    rig_key(&rig, (Key)(KEY_1 + deck_find(&puzzle->hand, move->card)));
    rig_click(&rig, on_cell(move->cell));
    rig_run_until(&rig, "Next puzzle");
    rig_click_text(&rig, "Next puzzle");
    rig_run_ms(&rig, 200);
    rig_expect(&rig, "Use 1 elixir");
    rig_restart(&rig);
    assert_true(profile_has_reached(rig.app->profile, "puzzle.detour"));
    rig_close(&rig);
    free(campaign);
}

TEST(the_ladder_opens_one_rung_at_a_time) {
    Rig rig = rig_at("Ladder");
    rig_click_text(&rig, "Gran Nettle");
    rig_click_text(&rig, "Challenge");
    rig_expect_screen(&rig, "ladder");

    const DealRequest deal = {0};
    LogHeader header = {.kind = MATCH_LADDER, .stage = "pip"};
    assert_true(deck_deal(shipped_rules(), &deal, &header.setup, NULL));
    Match *match = match_create(shipped_rules(), &header, NULL);
    match_submit(match, &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_RED});
    battle_open(rig.app, match, NULL, NULL);
    rig_run_until(&rig, "Leave");
    rig_click_text(&rig, "Leave");
    rig_expect(&rig, "Beaten");
    rig_click_text(&rig, "Challenge");
    rig_run_ms(&rig, 100);
    rig_expect_screen(&rig, "battle");
    rig_expect(&rig, "Gran Nettle");
    rig_close(&rig);
}

// Release 1.0 saved it on Meadow, a moment before blue won.
TEST(a_ladder_match_saved_by_the_first_release_goes_on_and_counts) {
    Rig rig = rig_open();
    scratch_copy(&rig.scratch, "profile/replays/old.glyphreplay",
                 "tests/app/campaign/saved/ladder-1.0.glyphreplay");
    scratch_write_text(&rig.scratch, "profile/progress.ini",
                       "[file]\nversion = 1\n[progress]\ncontinue = old.glyphreplay\n");
    rig_restart(&rig);
    rig_run_ms(&rig, 40);
    rig_click_text(&rig, "Continue");
    assert_false(profile_has_reached(rig.app->profile, "ladder.pip"));
    rig_run_until(&rig, "Leave");
    assert_true(profile_has_reached(rig.app->profile, "ladder.pip"));
    rig_close(&rig);
}

TEST(the_tutorial_waits_for_the_player_and_can_be_skipped) {
    Rig rig = rig_at("Tutorial");
    rig_run_ms(&rig, 20000);
    rig_click_text(&rig, "Next (");
    rig_run_ms(&rig, 100);
    rig_key(&rig, KEY_ENTER);
    rig_run_ms(&rig, 20000);
    rig_expect(&rig, "Choose the Knight");
    rig_key(&rig, KEY_1);
    rig_click(&rig, on_cell((Cell){20, 19}));
    rig_expect(&rig, "marked cells");
    rig_click(&rig, on_cell((Cell){8, 19}));
    rig_run_ms(&rig, 200);
    rig_expect(&rig, "Fight on your own side");
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Skip the tutorial");
    rig_expect_screen(&rig, "title");
    rig_close(&rig);
}

TEST(a_script_has_no_deck_so_no_cards_are_listed_as_seen) {
    Rig rig = rig_at("Tutorial");
    app_set_margin(rig.app, MAX_MARGIN_COLUMNS * DOTS);
    rig_run_ms(&rig, 100);
    assert_true(rig_wing_shows(&rig, WING_LEFT, "Trainer"));
    assert_false(rig_wing_shows(&rig, WING_LEFT, "Cards seen"));
    assert_false(rig_draws(&rig, "seen"));

    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Skip the tutorial");
    rig_click_text(&rig, "Ladder");
    rig_click_text(&rig, "Challenge");
    rig_run_ms(&rig, 100);
    assert_true(rig_wing_shows(&rig, WING_LEFT, "Cards seen"));
    assert_true(rig_shows(&rig, "seen"));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_counts_when_the_player_solves_it_and_not_when_it_is_shown),
        cmocka_unit_test(the_ladder_opens_one_rung_at_a_time),
        cmocka_unit_test(a_ladder_match_saved_by_the_first_release_goes_on_and_counts),
        cmocka_unit_test(the_tutorial_waits_for_the_player_and_can_be_skipped),
        cmocka_unit_test(a_script_has_no_deck_so_no_cards_are_listed_as_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
