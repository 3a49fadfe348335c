// A party's tables and members, worked as players would work them.
#include "evening.h"
#include "support/testing.h"

#define assert_seats(party, who, names) assert_string_equal(party_seats(party, who).text, names)

static void challenge(Party *party, Guest who, const char *name) {
    party_click(party, who, "Players (");
    party_click(party, who, name);
    party_click(party, who, "Challenge to a game");
}

TEST(a_third_friend_lands_in_the_hall_and_a_fourth_joins_their_table) {
    Party party = party_meet("royale", 4);
    party_await(&party, CY, "Take a seat, queue, or challenge someone.");
    party_click(&party, CY, "Table 2 is free");
    party_await(&party, CY, "Your side");
    party_click(&party, DI, "Free seat");
    assert_seats(&party, DI, "Cy,Di");
    assert_seats(&party, ADA, "Ada,Bo");
    party_click(&party, CY, "Hall");
    party_click(&party, CY, "Step down");
    assert_seats(&party, DI, "-,Di");
    party_end(&party);
}

TEST(whoever_queues_is_called_out_of_the_builder_to_the_losers_seat) {
    Party party = party_meet("royale", 3);
    party_click(&party, CY, "Queue for a game");
    party_await(&party, CY, "Queue: Cy");
    party_click(&party, CY, "Build a deck");
    party_start(&party, 2);
    rig_expect_screen(&party.rigs[CY], "decks");
    evening_surrender(&party, BO);
    party_await_screen(&party, CY, "lobby");
    party_await(&party, CY, "You have a seat at table 1.");
    assert_seats(&party, CY, "Ada,Cy");
    party_end(&party);
}

TEST(a_challenge_is_declined_and_then_accepted) {
    Party party = party_meet("royale", 3);
    challenge(&party, CY, "☻ Bo");
    party_await(&party, CY, "Waiting for Bo to accept your challenge.");
    party_click(&party, BO, "Decline");
    party_await(&party, CY, "Bo would rather not play now.");
    challenge(&party, CY, "☻ Bo");
    party_await(&party, BO, "Cy challenges you to a game");
    rig_assert_all_within_reach(&party.rigs[BO]);
    party_click(&party, BO, "Accept");
    assert_seats(&party, CY, "Cy,Bo");
    assert_seats(&party, ADA, "Ada,-");
    rig_expect(&party.rigs[CY], "Your side");
    party_end(&party);
}

TEST(a_challenge_waits_for_the_end_of_a_sentence_and_follows_into_other_screens) {
    Party party = party_meet("royale", 3);
    Rig *bo = &party.rigs[BO];
    party_click(&party, BO, "Say something");
    rig_type(bo, "good");
    challenge(&party, CY, "☻ Bo");
    party_await(&party, BO, "Cy challenges you!");
    rig_key(bo, KEY_SPACE);
    rig_key(bo, KEY_ENTER);
    party_await(&party, ADA, "Bo good");
    party_await(&party, BO, "Accept");
    party_click(&party, CY, "Cancel the challenge");
    assert_false(rig_draws(bo, "Accept"));

    party_click(&party, BO, "Build a deck");
    challenge(&party, CY, "☻ Bo");
    party_await(&party, BO, "Go back to answer");
    party_end(&party);
}

TEST(the_hall_shows_a_match_and_who_watches_it) {
    Party party = party_meet("royale", 4);
    party_start(&party, 2);
    party_click(&party, CY, "Table 2 is free");
    party_click(&party, CY, "Hall");
    party_click(&party, CY, "Ada");
    party_click(&party, CY, "Stand and watch");
    party_await_screen(&party, CY, "battle");
    party_await(&party, DI, "☺1");
    rig_point_at(&party.rigs[DI], rig_find_text(&party.rigs[DI], "Ada"));
    rig_expect(&party.rigs[DI], "Watching: Cy");
    party.frozen[BO] = true;
    party_await(&party, DI, "Held 0:0");
    party_end(&party);
}

TEST(a_spectator_who_sees_an_empty_seat_takes_it) {
    Party party = party_meet("royale", 1);
    party_watch(&party, EVE);
    party_click(&party, EVE, "Free seat");
    assert_seats(&party, ADA, "Ada,Eve");
    party_click(&party, EVE, "Players (2)");
    party_click(&party, EVE, "Only look on");
    party_click(&party, EVE, "Table 1");
    party_click(&party, EVE, "+ Sit here");
    party_await(&party, EVE, "Your deck");
    assert_seats(&party, ADA, "Ada,Eve");
    party_end(&party);
}

TEST(the_owner_adds_bots_until_refused_and_removes_anyone) {
    Party party = party_meet("royale", 2);
    Rig *rig = &party.rigs[ADA];
    party_click(&party, ADA, "Players (2)");
    while (!rig_shows(rig, "Master")) {
        rig_click_text(rig, "►");
    }
    for (int32_t i = 0; i <= ROOM_MAX_MASTERS; i++) {
        party_click(&party, ADA, "Add a bot");
    }
    party_await(&party, ADA, "at most 4 master bots");
    party_click(&party, BO, "Players (6)");
    assert_false(rig_draws(&party.rigs[BO], "Add a bot"));
    party_await(&party, BO, "0%");
    party_click(&party, BO, "☼ Master bot 2");
    assert_false(rig_draws(&party.rigs[BO], "Remove"));
    party_click(&party, ADA, "☼ Master bot 2");
    party_click(&party, ADA, "Remove from the room");
    assert_false(rig_draws(&party.rigs[BO], "Master bot 2"));
    party_click(&party, ADA, "☻ Bo");
    party_click(&party, ADA, "Remove from the room");
    party_await(&party, BO, "The host removed you");
    party_end(&party);
}

TEST(a_host_who_does_not_play_is_warned_before_ending_the_matches_of_others) {
    Party party = party_meet("royale", 3);
    Rig *host = &party.rigs[ADA];
    party_click(&party, ADA, "Host");
    party_click(&party, ADA, "Step down");
    party_click(&party, CY, "Free seat");
    party_click(&party, BO, "I am ready");
    party_click(&party, CY, "I am ready");
    party_await(&party, ADA, "0:01");
    rig_key(host, KEY_ESCAPE);
    rig_expect(host, "A match is being played");
    party_click(&party, ADA, "Stay");
    rig_send(host, (InputEvent){.kind = INPUT_QUIT});
    assert_false(app_is_done(host->app));
    party_click(&party, ADA, "Close it");
    assert_true(app_is_done(host->app));
    party_end(&party);
}

TEST(the_delay_stays_until_the_owner_takes_what_the_ping_allows) {
    Party party = party_meet("royale", 2);
    party_await(&party, BO, "The ping allows");
    const RoomView *view = party_view(&party, BO);
    assert_int_equal(view->state.settings.delay, NET_DEFAULT_DELAY);
    assert_false(rig_draws(&party.rigs[BO], "use that"));
    party_click(&party, ADA, "use that");
    assert_int_equal(view->state.settings.delay, view->ping_delay);
    assert_in_range(view->ping_delay, 1, NET_DEFAULT_DELAY - 1);
    party_await(&party, BO, "As quick as the ping allows");
    party_click(&party, ADA, "Options");
    rig_expect(&party.rigs[ADA], "Input delay");
    assert_false(rig_draws(&party.rigs[ADA], "ticks"));
    party_end(&party);
}

TEST(a_guest_is_told_what_the_mode_is_about) {
    Party party = party_meet("royale", 2);
    party_await(&party, BO, "Three minutes, three towers each.");
    party_end(&party);
}

TEST(a_ban_is_shown_to_both_and_keeps_its_card_out_of_the_series) {
    Party party = party_meet("royale", 2);
    party_click(&party, ADA, "Tournament");
    party_click(&party, ADA, "Series");
    party_click(&party, ADA, "Card bans");
    party_click(&party, BO, "Ban a card");
    rig_assert_all_within_reach(&party.rigs[BO]);
    party_click(&party, BO, "Knight");
    party_await(&party, BO, "It is in your own deck.");
    party_click(&party, BO, "Ban it");
    party_click(&party, ADA, "Your table");
    party_await(&party, ADA, "× Knight");
    party_await(&party, ADA, "It holds a banned card");
    party_start(&party, 2);
    const Match *match = party_match(&party, ADA);
    for (int32_t i = 0; i < match_mode(match)->deck_size; i++) {
        const int32_t card = match_header(match)->setup.seats[SIDE_BLUE].deck[i];
        assert_string_not_equal(match_rules(match)->cards[card].id, "knight");
    }
    evening_surrender(&party, BO);
    party_click(&party, BO, "Lobby");
    party_await(&party, BO, "1-0");
    assert_true(rig_draws(&party.rigs[BO], "Best of 3"));
    assert_true(rig_draws(&party.rigs[BO], "× Knight"));
    party_end(&party);
}

TEST(a_controller_reaches_all_of_every_tab) {
    Party party = party_meet("royale", 3);
    for (Guest who = ADA; who <= CY; who++) {
        for (int32_t tab = 0; tab < 4; tab++) {
            rig_assert_all_within_reach(&party.rigs[who]);
            rig_pad(&party.rigs[who], 0, PAD_RIGHT_SHOULDER);
        }
    }
    Rig *rig = &party.rigs[CY];
    rig_focus_text(rig, "Challenge");
    rig_pad(rig, 0, PAD_A);
    rig_pad(rig, 0, PAD_A);
    rig_expect(rig, "Challenge to a game");
    rig_assert_all_within_reach(rig);
    rig_pad(rig, 0, PAD_B);
    rig_pad(rig, 0, PAD_B);
    rig_expect(rig, "Table 2 is free");
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_third_friend_lands_in_the_hall_and_a_fourth_joins_their_table),
        cmocka_unit_test(whoever_queues_is_called_out_of_the_builder_to_the_losers_seat),
        cmocka_unit_test(a_challenge_is_declined_and_then_accepted),
        cmocka_unit_test(
            a_challenge_waits_for_the_end_of_a_sentence_and_follows_into_other_screens),
        cmocka_unit_test(the_hall_shows_a_match_and_who_watches_it),
        cmocka_unit_test(a_spectator_who_sees_an_empty_seat_takes_it),
        cmocka_unit_test(the_owner_adds_bots_until_refused_and_removes_anyone),
        cmocka_unit_test(a_host_who_does_not_play_is_warned_before_ending_the_matches_of_others),
        cmocka_unit_test(the_delay_stays_until_the_owner_takes_what_the_ping_allows),
        cmocka_unit_test(a_guest_is_told_what_the_mode_is_about),
        cmocka_unit_test(a_ban_is_shown_to_both_and_keeps_its_card_out_of_the_series),
        cmocka_unit_test(a_controller_reaches_all_of_every_tab),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
