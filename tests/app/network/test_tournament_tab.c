// A tournament from the lobby: its start, the calls to a table, and its end.
#include "app/network/room_words.h"
#include "crowd.h"
#include "evening.h"
#include "support/testing.h"

static void choose_format(Party *party, Format format) {
    party_click(party, ADA, "Tournament");
    for (Format step = FORMAT_FREE_PLAY; step < format; step++) {
        party_click(party, ADA, "Format");
    }
}

static Party tournament_of(int32_t people, Format format) {
    Party party = party_meet("royale", people);
    choose_format(&party, format);
    party_click(&party, ADA, "Start the tournament");
    return party;
}

// The first of the three who has a seat, or who has none.
static Guest find_guest(Party *party, bool seated) {
    Guest who = ADA;
    while (who < CY && (party_view(party, who)->seats != 0) != seated) {
        who++;
    }
    return who;
}

TEST(a_knockout_of_three_goes_from_the_start_button_to_the_champion) {
    Party party = party_meet("royale", 3);
    choose_format(&party, FORMAT_KNOCKOUT);
    party_click(&party, CY, "Tournament");
    party_await(&party, CY, "Lose and you are out.");
    assert_false(rig_draws(&party.rigs[CY], "Start the tournament"));
    party_click(&party, ADA, "Start the tournament");

    const Guest waiting = find_guest(&party, false);
    const Guest loser = find_guest(&party, true);
    const Guest winner = (Guest)(ADA + BO + CY - waiting - loser);
    party_await(&party, waiting, "Next you play the winner of table");
    assert_true(rig_draws(&party.rigs[waiting], "bye"));
    rig_assert_all_within_reach(&party.rigs[waiting]);
    party_await(&party, loser, "Semi-final");
    party_await(&party, loser, "Starts within 0:4");
    rig_key(&party.rigs[loser], KEY_ENTER);
    rig_pad(&party.rigs[winner], 0, PAD_START);
    party_await(&party, waiting, "Table 1 0:0");
    party_click(&party, waiting, "Watch a match");
    party_await_screen(&party, waiting, "battle");

    // Neither the watcher nor the winner touches anything to get to the final.
    party_await(&party, loser, "2:59");
    evening_surrender(&party, loser);
    party_await(&party, winner, "V I C T O R Y");
    party_await_screen(&party, waiting, "lobby");
    party_await_screen(&party, winner, "lobby");
    party_await(&party, loser, "You are out of the tournament.");
    party_click(&party, waiting, "I am ready");
    party_click(&party, winner, "I am ready");
    party_await(&party, waiting, "2:59");
    evening_surrender(&party, waiting);
    for (Guest who = ADA; who <= CY; who++) {
        party_await(&party, who, "Knockout of 3 · won 2, lost 0");
    }
    party_click(&party, ADA, "Back to the room");
    party_click(&party, ADA, "New tournament");
    rig_expect(&party.rigs[ADA], "Start the tournament");

    party_join(&party, DI);
    party_await(&party, DI, "Take a seat");
    party_end(&party);
}

TEST(a_deck_that_is_half_built_outlasts_the_match_that_its_builder_is_called_to) {
    Party party = party_meet("royale", 2);
    Rig *bo = &party.rigs[BO];
    party_click(&party, BO, "Build a deck");
    party_click(&party, BO, "Clear");
    choose_format(&party, FORMAT_ROUND_ROBIN);
    party_click(&party, ADA, "Start the tournament");
    party_await(&party, BO, "You play Ada now");
    rig_expect_screen(bo, "decks");
    party_await_screen(&party, BO, "battle");
    party_await(&party, ADA, "2:59");
    evening_surrender(&party, ADA);
    party_await_screen(&party, BO, "decks");
    rig_expect(bo, "0 of 8 cards");
    party_end(&party);
}

TEST(leaving_a_tournament_and_stopping_it_are_asked_about_first) {
    Party party = tournament_of(3, FORMAT_WINNER_STAYS);
    const Tournament *tournament = &party_view(&party, ADA)->tournament;
    party_click(&party, BO, "Leave");
    rig_expect(&party.rigs[BO], "You are still in the tournament.");
    party_click(&party, BO, "Stay");
    party_click(&party, BO, "Players (");
    party_click(&party, BO, "Only look on");
    assert_true(room_is_in_tournament(party_view(&party, BO)));
    party_click(&party, BO, "Withdraw");
    party_click(&party, ADA, "Tournament");
    party_await(&party, ADA, "Has left");
    party_click(&party, ADA, "Stop it");
    assert_int_equal(tournament->stage, TOURNAMENT_RUNNING);
    party_click(&party, ADA, "Stop it now");
    assert_int_equal(tournament->stage, TOURNAMENT_OVER);
    party_end(&party);
}

TEST(an_entrant_who_closes_the_window_is_offered_the_room_and_called_again) {
    Party party = tournament_of(2, FORMAT_KNOCKOUT);
    party_restart(&party, BO);
    party_await(&party, BO, "Back into the room of Ada.");
    party_click(&party, BO, "Rejoin");
    party_await(&party, BO, "You play Ada now");
    party_end(&party);
}

TEST(a_host_who_closes_the_window_is_said_to_be_away_and_brings_it_all_back) {
    Party party = tournament_of(3, FORMAT_ROUND_ROBIN);
    party_restart(&party, ADA);
    party_await(&party, CY, "The host, Ada, is away and may rejoin.");
    party_await(&party, ADA, "Opens your room again");
    party_click(&party, ADA, "Rejoin");
    party_click(&party, ADA, "Tournament");
    party_await(&party, ADA, "0 of 3 played");
    party_await(&party, ADA, "Players (3)");
    party_run_ms(&party, 3000);
    assert_false(rig_draws(&party.rigs[CY], "is away"));
    party_end(&party);
}

TEST(a_full_room_has_all_of_its_tables_within_reach) {
    Crowd crowd = crowd_open("Ada", "royale");
    crowd_invite(&crowd, "Bo", BOT_EASY);
    for (int32_t i = 2; i < ROOM_MAX_PLAYERS; i++) {
        crowd_request(&crowd, (RoomRequest){.kind = REQUEST_ADD_BOT, .level = BOT_EASY});
    }
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_FORMAT, .play = {FORMAT_KNOCKOUT, 1}});
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_START});
    crowd_run_ms(&crowd, 2000);
    rig_pad(&crowd.rig, 0, PAD_RIGHT_SHOULDER);
    assert_true(rig_draws(&crowd.rig, "Table 16 · Round 1"));
    rig_assert_all_within_reach(&crowd.rig);
    rig_pad(&crowd.rig, 0, PAD_LEFT_SHOULDER);
    rig_pad(&crowd.rig, 0, PAD_LEFT_SHOULDER);
    assert_true(rig_draws(&crowd.rig, "0 of 31 played"));
    rig_assert_all_within_reach(&crowd.rig);
    crowd_close(&crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_knockout_of_three_goes_from_the_start_button_to_the_champion),
        cmocka_unit_test(
            a_deck_that_is_half_built_outlasts_the_match_that_its_builder_is_called_to),
        cmocka_unit_test(leaving_a_tournament_and_stopping_it_are_asked_about_first),
        cmocka_unit_test(an_entrant_who_closes_the_window_is_offered_the_room_and_called_again),
        cmocka_unit_test(a_host_who_closes_the_window_is_said_to_be_away_and_brings_it_all_back),
        cmocka_unit_test(a_full_room_has_all_of_its_tables_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
