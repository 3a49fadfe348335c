// Players who go: forfeits, claims, stand-ins and resignations, and a host that vanishes.
#include "net/situations.h"

static void expect_forfeit(const Machine *machine, Result result) {
    assert_int_equal(machine_table(machine)->outcome, OUTCOME_PLAYED);
    assert_int_equal(machine_state(machine)->ending, ENDING_FORFEIT);
    assert_int_equal(machine_state(machine)->result, result);
}

TEST(after_the_wait_an_absent_player_forfeits_and_learns_of_it_on_coming_back) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, NET_DEFAULT_WAIT_MS - 200);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_PLAYING);
    lan_run(lan, 1000);
    expect_forfeit(lan->host, RESULT_BLUE);
    lan_run(lan, 200000);
    assert_true(station_is_settled(&lan->host->station));
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    expect_forfeit(lan->guest, RESULT_BLUE);
    assert_int_equal(lan->guest->journal.size, 0);
    // The room is still open, with its scores.
    assert_int_equal(machine_view(lan->guest)->state.seats[0].wins, 1);
    assert_null(lan_match_fault(lan));
    start_next_match(lan);
    lan_destroy(lan);
}

TEST(a_player_who_ran_on_alone_takes_the_rooms_log_in_place_of_its_last_ticks) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    lan->guest->mute = true;
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    lan_run(lan, 2000);
    assert_int_equal(machine_state(lan->guest)->ending, ENDING_SURRENDER);
    assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_NONE);
    lan_run(lan, NET_CLAIM_MS);
    room_client_ask_table(machine_client(lan->host), ASK_CLAIM_WIN);
    lan_run(lan, 1000);
    lan->guest->mute = false;
    lan_run(lan, 2000);
    expect_forfeit(lan->guest, RESULT_BLUE);
    expect_a_good_end(lan);
}

TEST(the_win_can_be_claimed_after_thirty_seconds_and_no_sooner) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, NET_CLAIM_MS - 500);
    assert_false(machine_table(lan->host)->can_claim_win);
    room_client_ask_table(machine_client(lan->host), ASK_CLAIM_WIN);
    lan_run(lan, 1000);
    assert_true(machine_table(lan->host)->can_claim_win);
    assert_false(machine_table(lan->host)->can_seat_bot);
    room_client_ask_table(machine_client(lan->host), ASK_SEAT_BOT);
    lan_run(lan, 1000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_PLAYING);
    room_client_ask_table(machine_client(lan->host), ASK_CLAIM_WIN);
    lan_run(lan, 40);
    for (int32_t i = 0; i < 20; i++) {
        lan_run(lan, 17);
        expect_notice(lan->host, "");
    }
    expect_forfeit(lan->host, RESULT_BLUE);
    lan_destroy(lan);
}

TEST(in_teams_only_opponents_can_claim_the_win) {
    Lan *lan = teams_after(LOSSY, 0, 3000);
    machine_kill(lan->machines[3], WHOLE);
    lan_run(lan, NET_CLAIM_MS + 1000);
    assert_false(machine_table(lan->machines[1])->can_claim_win);
    room_client_ask_table(machine_client(lan->machines[1]), ASK_CLAIM_WIN);
    lan_run(lan, 1000);
    expect_notice(lan->machines[1], "Waiting for Di|A forfeit in 1:29");
    room_client_ask_table(machine_client(lan->machines[2]), ASK_CLAIM_WIN);
    lan_run(lan, 2000);
    expect_forfeit(lan->machines[1], RESULT_BLUE);
    expect_a_good_end(lan);
}

TEST(in_teams_a_bot_has_the_seat_until_its_player_returns) {
    Lan *lan = teams_after(LOSSY, 2400, 3000);
    Machine *absent = lan->machines[3];
    machine_kill(absent, WHOLE);
    lan_run(lan, NET_CLAIM_MS + 1000);
    assert_true(machine_table(lan->guest)->can_seat_bot);
    room_client_ask_table(machine_client(lan->guest), ASK_SEAT_BOT);
    const int32_t plays = machine_state(lan->host)->seats[3].plays;
    lan_run(lan, 30000);
    assert_int_equal(machine_table(lan->guest)->stand_ins, seat_bit(3));
    expect_notice(lan->guest, "");
    assert_true(machine_state(lan->host)->seats[3].plays > plays);

    absent->idle = true;
    assert_true(machine_rejoin(absent, NULL));
    lan_run(lan, 5000);
    assert_int_equal(machine_table(lan->guest)->stand_ins, 0);
    assert_int_equal(machine_give(absent, (Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
    const int32_t plays_on_return = machine_state(lan->host)->seats[3].plays;
    lan_run(lan, 15000);
    assert_true(machine_state(lan->host)->seats[3].surrendered);
    assert_int_equal(machine_state(lan->host)->seats[3].plays, plays_on_return);
    expect_a_good_end(lan);
}

TEST(of_two_absent_players_the_first_to_go_forfeits) {
    Lan *lan = teams_after(CABLE, 0, 3000);
    machine_kill(lan->machines[2], WHOLE);
    lan_run(lan, 5000);
    machine_kill(lan->machines[1], WHOLE);
    lan_run(lan, NET_DEFAULT_WAIT_MS - 4000);
    expect_forfeit(lan->host, RESULT_RED);
    expect_a_good_end(lan);
}

TEST(a_player_who_closes_the_game_may_return_and_one_who_leaves_surrenders) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    station_leave(&lan->guest->station, true);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 1500);
    expect_notice(lan->host, "Bo closed the game and may rejoin|A forfeit in 1:59");
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 1000);
    expect_notice(lan->host, "");
    station_leave(&lan->guest->station, false);
    lan_run(lan, 1000);
    assert_int_equal(lan->guest->journal.size, 0);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_FINISHED);
    assert_int_equal(machine_state(lan->host)->ending, ENDING_SURRENDER);
    assert_int_equal(machine_state(lan->host)->result, RESULT_BLUE);
    assert_true(station_is_settled(&lan->host->station));
    lan_destroy(lan);
}

TEST(a_bot_follows_a_guest_who_leaves_and_a_host_who_leaves_forfeits) {
    Lan *lan = teams_after(CABLE, 0, 3000);
    station_leave(&lan->machines[3]->station, false);
    machine_kill(lan->machines[3], 0);
    const int32_t plays = machine_state(lan->host)->seats[3].plays;
    lan_run(lan, 25000);
    assert_int_equal(machine_view(lan->guest)->stage, ROOM_PLAYING);
    assert_true(machine_state(lan->guest)->seats[3].plays > plays);
    station_concede(&lan->host->station);
    lan_run(lan, 1500);
    expect_forfeit(lan->guest, RESULT_RED);
    assert_true(station_can_leave(&lan->host->station));
    lan_destroy(lan);
}

TEST(only_a_vanished_host_leaves_no_result) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    station_leave(&lan->host->station, true);
    machine_kill(lan->host, WHOLE);
    lan_run(lan, 1500);
    expect_notice(lan->guest, "Ada closed the game and may rejoin|The match waits 1:59 more");
    lan_run(lan, NET_DEFAULT_WAIT_MS);
    assert_int_equal(machine_view(lan->guest)->failure, NET_TIMED_OUT);
    assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_ABANDONED);
    assert_contains(room_view_why_no_result(machine_view(lan->guest)).text, "within 2:00");
    // The host cannot win by coming back when the guest has given up.
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 5000);
    assert_false(machine_table(lan->host)->can_claim_win);
    room_client_ask_table(machine_client(lan->host), ASK_CLAIM_WIN);
    lan_run(lan, NET_GRACE_MS - 4000);
    assert_int_equal(machine_table(lan->host)->outcome, OUTCOME_ABANDONED);
    assert_int_equal(machine_view(lan->host)->state.seats[0].wins, 0);
    lan_destroy(lan);
}

TEST(a_program_that_was_stopped_for_longer_than_the_wait_does_not_wait_again) {
    for (int32_t i = 0; i < 2; i++) {
        Lan *lan = duel_after(CABLE, 0, 3000);
        Machine *sleeper = i == 0 ? lan->host : lan->guest;
        sleeper->asleep = true;
        lan_run(lan, NET_DEFAULT_WAIT_MS + 10000);
        sleeper->asleep = false;
        lan_run(lan, 3000);
        assert_int_equal(machine_table(sleeper)->outcome,
                         i == 0 ? OUTCOME_ABANDONED : OUTCOME_PLAYED);
        assert_int_equal(machine_table(lan->host)->outcome, machine_table(lan->guest)->outcome);
        lan_destroy(lan);
    }
}

TEST(a_short_stall_of_the_host_does_not_excuse_a_player_who_was_gone_already) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 20000);
    lan->host->asleep = true;
    lan_run(lan, 5000);
    lan->host->asleep = false;
    lan_run(lan, NET_DEFAULT_WAIT_MS);
    expect_forfeit(lan->host, RESULT_BLUE);
    lan_destroy(lan);
}

TEST(a_guest_whose_cable_was_out_for_too_long_can_still_fetch_the_ending) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_cut_off(lan->guest, true);
    lan_run(lan, NET_DEFAULT_WAIT_MS + 1000);
    assert_int_equal(machine_view(lan->guest)->failure, NET_TIMED_OUT);
    station_leave(&lan->guest->station, false);
    machine_kill(lan->guest, WHOLE);
    machine_cut_off(lan->guest, false);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    expect_forfeit(lan->guest, RESULT_BLUE);
    expect_a_good_end(lan);
}

TEST(a_rejoin_that_finds_no_host_is_tried_once) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_kill(lan->host, WHOLE);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 300000);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, NET_GRACE_MS + 100);
    assert_int_equal(machine_view(lan->guest)->failure, NET_TIMED_OUT);
    assert_int_equal(lan->guest->journal.size, 0);
    lan_destroy(lan);
}

TEST(the_vote_of_a_player_who_left_a_held_match_outlives_a_crash_of_the_host) {
    Lan *lan = teams_after(CABLE, 0, 3000);
    machine_kill(lan->machines[2], WHOLE);
    lan_run(lan, 5000);
    station_leave(&lan->machines[3]->station, false);
    machine_kill(lan->machines[3], 0);
    lan_run(lan, 1000);
    machine_kill(lan->host, WHOLE);
    assert_true(machine_rejoin(lan->host, NULL) && machine_rejoin(lan->machines[2], NULL));
    lan_run(lan, 6000);
    assert_true(machine_state(lan->guest)->seats[3].surrendered);
    lan_destroy(lan);
}

TEST(a_guest_who_goes_just_as_the_match_starts_may_return) {
    for (int32_t closes = 0; closes < 2; closes++) {
        Lan *lan = lan_create_match(3, (LinkShape){.round_trip_ms = 200}, 300);
        while (machine_view(lan->host)->stage != ROOM_PLAYING) {
            lan_run(lan, 1);
            lan->guest->deaf = lan->guest->opening != NULL;
        }
        assert_int_equal(machine_view(lan->guest)->stage, ROOM_LOADING);
        if (closes == 1) {
            station_leave(&lan->guest->station, true);
            machine_kill(lan->guest, 0);
        }
        lan_run(lan, 60000);
        lan->guest->deaf = false;
        assert_true(closes == 0 || machine_rejoin(lan->guest, NULL));
        assert_true(lan_run_until(lan, ROOM_FINISHED, 20000));
        assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_STOPPED);
        expect_a_good_end(lan);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_the_wait_an_absent_player_forfeits_and_learns_of_it_on_coming_back),
        cmocka_unit_test(a_player_who_ran_on_alone_takes_the_rooms_log_in_place_of_its_last_ticks),
        cmocka_unit_test(the_win_can_be_claimed_after_thirty_seconds_and_no_sooner),
        cmocka_unit_test(in_teams_only_opponents_can_claim_the_win),
        cmocka_unit_test(in_teams_a_bot_has_the_seat_until_its_player_returns),
        cmocka_unit_test(of_two_absent_players_the_first_to_go_forfeits),
        cmocka_unit_test(a_player_who_closes_the_game_may_return_and_one_who_leaves_surrenders),
        cmocka_unit_test(a_bot_follows_a_guest_who_leaves_and_a_host_who_leaves_forfeits),
        cmocka_unit_test(only_a_vanished_host_leaves_no_result),
        cmocka_unit_test(a_program_that_was_stopped_for_longer_than_the_wait_does_not_wait_again),
        cmocka_unit_test(a_short_stall_of_the_host_does_not_excuse_a_player_who_was_gone_already),
        cmocka_unit_test(a_guest_whose_cable_was_out_for_too_long_can_still_fetch_the_ending),
        cmocka_unit_test(a_rejoin_that_finds_no_host_is_tried_once),
        cmocka_unit_test(the_vote_of_a_player_who_left_a_held_match_outlives_a_crash_of_the_host),
        cmocka_unit_test(a_guest_who_goes_just_as_the_match_starts_may_return),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
