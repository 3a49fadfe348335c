// A battle that someone leaves or drops out of, as each of the others sees it.
#include "app/openers.h"
#include "party.h"
#include "profile/record.h"
#include "support/testing.h"

static void leave_from_the_menu(Party *party, Guest who, const char *consequence) {
    Rig *rig = &party->rigs[who];
    rig_key(rig, KEY_ESCAPE);
    rig_click_text(rig, who == ADA ? "Close the room" : "Leave the room");
    rig_expect(rig, consequence);
    rig_key(rig, KEY_LEFT);
    rig_key(rig, KEY_ENTER);
    party_await_screen(party, who, "title");
    assert_false(rig_shows(rig, "Rejoin"));
}

static const TallyList *opponents_of(const Party *party, Guest who) {
    return &profile_record(party->rigs[who].app->profile)->opponents;
}

TEST(the_win_is_claimed_by_key_and_the_loser_learns_of_it_on_rejoin) {
    Party party = party_play("royale", 2);
    Rig *host = &party.rigs[ADA];
    party_watch(&party, EVE);
    party.frozen[BO] = true;
    party_await(&party, ADA, "You may claim the win in 0:2");
    rig_expect(host, "Waiting for Bo");
    rig_expect(host, "A forfeit in 1:5");
    assert_false(rig_shows(host, "Claim the win"));
    party_await(&party, ADA, "Claim the win");
    assert_false(rig_shows(host, "Let a bot play"));
    assert_false(rig_shows(&party.rigs[EVE], "laim the win"));
    rig_key(host, KEY_ENTER);
    party_await(&party, ADA, "Bo left the match, and forfeits.");
    party_await(&party, EVE, "Bo left the match, and forfeits.");
    assert_int_equal(opponents_of(&party, ADA)->items[0].wins, 1);

    party_restart(&party, BO);
    party_click(&party, BO, "Rejoin");
    party_await(&party, BO, "You were away for too long, so you forfeited.");
    assert_int_equal(opponents_of(&party, BO)->items[0].losses, 1);
    party_click(&party, BO, "Play again");
    party_click(&party, ADA, "Play again");
    party_await(&party, EVE, "3:00");
    assert_int_equal(party_view(&party, EVE)->match_count, 2);
    party_end(&party);
}

TEST(the_wait_of_the_flag_ends_in_a_forfeit_and_the_room_stays_open) {
    Party party = party_prepare();
    App *host = party_rig(&party, ADA)->app;
    host->options.wait_seconds = 8;
    assert_true(network_host(host, mode_choice_named(host->rules, "", ""), false, NULL));
    party_join(&party, BO);
    party_start(&party, 2);
    party.frozen[BO] = true;
    party_await(&party, ADA, "A forfeit in 0:04");
    assert_false(rig_shows(&party.rigs[ADA], "You may claim"));
    party_await(&party, ADA, "No answer from Bo.");
    party_click(&party, ADA, "Lobby");
    party_join(&party, CY);
    party_click(&party, CY, "I am ready");
    party_start(&party, 1);
    party_end(&party);
}

TEST(a_controller_seats_a_bot_until_the_player_returns_to_a_countdown) {
    Party party = party_play("teams", 4);
    party.frozen[DI] = true;
    party_await(&party, BO, "You may let a bot play in");
    party_await(&party, BO, "Let a bot play");
    assert_false(rig_shows(&party.rigs[BO], "Claim the win"));
    party_await(&party, CY, "Claim the win");
    rig_pad(&party.rigs[CY], 0, PAD_A);
    party_await(&party, ADA, "A bot plays for Di");
    party_await(&party, BO, "2:52");

    party_restart(&party, DI);
    rig_click_text(&party.rigs[DI], "Rejoin");
    const RunnerStatus *status = runner_status(online_runner(party.rigs[ADA].app->online));
    for (int32_t i = 0; i < 100 && status->countdown_ms == 0; i++) {
        party_run_ms(&party, 100);
    }
    assert_in_range(status->countdown_ms, 2500, 3000);
    assert_false(rig_draws(&party.rigs[ADA], "A bot plays for Di"));
    party_await(&party, DI, "2:48");
    party_end(&party);
}

TEST(a_claim_in_teams_names_who_was_missing) {
    Party party = party_play("teams", 4);
    party.frozen[DI] = true;
    party_await(&party, CY, "Claim the win");
    rig_pad(&party.rigs[CY], 0, PAD_RIGHT);
    rig_pad(&party.rigs[CY], 0, PAD_A);
    party_await(&party, ADA, "Di left the match, so their side forfeits.");
    party_await(&party, BO, "Di left the match, so your side forfeits.");
    party_end(&party);
}

TEST(a_player_who_leaves_a_match_of_two_loses_it) {
    for (Guest who = ADA; who <= BO; who++) {
        const Guest other = who == ADA ? BO : ADA;
        Party party = party_play("royale", 2);
        leave_from_the_menu(&party, who, "You surrender");
        party_await(&party, other, who == ADA ? "The host closed the room." : "Bo has left.");
        rig_expect(&party.rigs[other], "surrendered.");
        assert_int_equal(rig_shows(&party.rigs[other], "Lobby"), other == ADA);
        assert_int_equal(opponents_of(&party, who)->items[0].losses, 1);
        assert_int_equal(opponents_of(&party, other)->items[0].wins, 1);
        party_end(&party);
    }
}

TEST(a_guest_who_stops_waiting_for_the_host_gets_no_result) {
    Party party = party_play("royale", 2);
    party_restart(&party, ADA);
    party_await(&party, BO, "Ada closed the game and may rejoin");
    leave_from_the_menu(&party, BO, "The host is away");
    assert_int_equal(opponents_of(&party, BO)->count, 0);
    party_end(&party);
}

TEST(a_host_who_never_returns_leaves_no_result) {
    Party party = party_play("royale", 2);
    party.frozen[ADA] = true;
    party_run_ms(&party, NET_DEFAULT_WAIT_MS);
    party_await(&party, BO, "Ada did not come back within 2:00.");
    assert_false(rig_shows(&party.rigs[BO], "Lobby"));
    party_click(&party, BO, "Leave");
    rig_expect_screen(&party.rigs[BO], "title");
    party_end(&party);
}

TEST(in_teams_a_bot_follows_a_guest_and_the_last_of_a_side_surrenders_it) {
    Party party = party_play("teams", 4);
    leave_from_the_menu(&party, BO, "A bot takes your seat");
    party_await(&party, ADA, "Bo left; a bot plays");
    party_await(&party, DI, "Bo left; a bot plays");
    party_await(&party, DI, "2:55");
    leave_from_the_menu(&party, DI, "Your side surrenders");
    party_await(&party, CY, "Bo and Di have left.");
    const Tally *bo = &opponents_of(&party, BO)->items[0];
    const Tally *di = &opponents_of(&party, DI)->items[0];
    assert_true(bo->losses == 1 && bo->forfeit_losses == 1);
    assert_true(di->losses == 1 && di->forfeit_losses == 0);
    assert_int_equal(opponents_of(&party, CY)->items[0].wins, 1);
    rig_key(&party.rigs[CY], KEY_ENTER);
    rig_expect_screen(&party.rigs[CY], "lobby");
    party_click(&party, ADA, "Lobby");
    rig_click_text(&party.rigs[ADA], "◄ Back");
    party_click(&party, ADA, "Close it");
    party_await(&party, CY, "The host closed the room.");
    party_end(&party);
}

TEST(in_teams_a_host_who_leaves_forfeits_for_both) {
    Party party = party_play("teams", 4);
    leave_from_the_menu(&party, ADA, "you and Cy forfeit");
    party_await(&party, CY, "Ada left the match, so your side forfeits.");
    assert_int_equal(opponents_of(&party, ADA)->items[0].losses, 1);
    assert_int_equal(opponents_of(&party, DI)->items[0].wins, 1);
    party_end(&party);
}

TEST(an_aim_reaches_the_team_mate_and_nobody_else) {
    Party party = party_play("teams", 4);
    party_watch(&party, EVE);
    rig_key(&party.rigs[BO], KEY_1);
    party_run_ms(&party, 500);
    const SeatAim aim = match_aim(party_match(&party, BO), SIDE_RED);
    const SeatAim seen = match_aim(party_match(&party, DI), SIDE_RED);
    assert_true(aim.shown && seen.shown);
    assert_int_equal(seen.deck_index, aim.deck_index);
    assert_memory_equal(&seen.cell, &aim.cell, sizeof aim.cell);
    assert_false(match_aim(party_match(&party, ADA), SIDE_RED).shown);
    assert_false(match_aim(party_match(&party, EVE), SIDE_RED).shown);
    party_end(&party);
}

TEST(the_result_shows_who_is_ready_and_what_the_lobby_has_changed) {
    Party party = party_play("teams", 4);
    for (Guest who = BO; who <= DI; who += SIDE_COUNT) {
        match_submit(party_match(&party, who),
                     &(Command){.kind = COMMAND_SURRENDER, .seat = (int32_t)who});
    }
    party_await(&party, DI, "Matches won: 0 to 1");
    party_click(&party, BO, "Play again");
    party_click(&party, CY, "Play again");
    party_await(&party, DI, "Bo and Cy want a rematch.");
    rig_expect(&party.rigs[BO], "Waiting for Ada and Di.");
    party_click(&party, ADA, "Lobby");
    party_click(&party, ADA, "Say something");
    rig_type(&party.rigs[ADA], "one moment");
    rig_key(&party.rigs[ADA], KEY_ENTER);
    party_await(&party, DI, "Ada one moment");
    party_click(&party, ADA, "Arena");
    party_await(&party, BO, "Next: Teams in");
    assert_false(rig_shows(&party.rigs[BO], "Play again"));
    party_end(&party);
}

TEST(a_desync_stops_both_with_its_tick) {
    Party party = party_play("royale", 2);
    SimState *state = (SimState *)(uintptr_t)match_state(party_match(&party, BO)); // NOLINT
    state->seats[0].leaked++;
    party_await(&party, ADA, "out of step at tick");
    party_await(&party, BO, "out of step at tick");
    rig_expect(&party.rigs[BO], "state is saved in");
    assert_int_equal(opponents_of(&party, ADA)->count, 0);
    party_end(&party);
}

TEST(the_aim_of_a_team_mate_who_has_gone_goes_too) {
    Party party = party_play("teams", 4);
    rig_key(&party.rigs[BO], KEY_1);
    party_run_ms(&party, 500);
    assert_true(match_aim(party_match(&party, DI), SIDE_RED).shown);
    party.frozen[BO] = true;
    party_click(&party, DI, "Let a bot play");
    assert_false(match_aim(party_match(&party, DI), SIDE_RED).shown);
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_win_is_claimed_by_key_and_the_loser_learns_of_it_on_rejoin),
        cmocka_unit_test(the_wait_of_the_flag_ends_in_a_forfeit_and_the_room_stays_open),
        cmocka_unit_test(a_controller_seats_a_bot_until_the_player_returns_to_a_countdown),
        cmocka_unit_test(a_claim_in_teams_names_who_was_missing),
        cmocka_unit_test(a_player_who_leaves_a_match_of_two_loses_it),
        cmocka_unit_test(a_guest_who_stops_waiting_for_the_host_gets_no_result),
        cmocka_unit_test(a_host_who_never_returns_leaves_no_result),
        cmocka_unit_test(in_teams_a_bot_follows_a_guest_and_the_last_of_a_side_surrenders_it),
        cmocka_unit_test(in_teams_a_host_who_leaves_forfeits_for_both),
        cmocka_unit_test(an_aim_reaches_the_team_mate_and_nobody_else),
        cmocka_unit_test(the_result_shows_who_is_ready_and_what_the_lobby_has_changed),
        cmocka_unit_test(a_desync_stops_both_with_its_tick),
        cmocka_unit_test(the_aim_of_a_team_mate_who_has_gone_goes_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
