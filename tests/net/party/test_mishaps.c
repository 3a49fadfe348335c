// A party whose people do the natural thing at an awkward moment.
#include "net/party/gathering.h"
#include "net/party_ledger.h"

enum {
    WAIT_MS = 40000
};

static const MachineOptions HOST = {ROLE_HOST, .wait_ms = WAIT_MS};

static void press_rejoin(Lan *lan, int32_t who) {
    assert_int_equal(view_of(lan, who)->stage, ROOM_CLOSED);
    machine_kill(lan->machines[who], WHOLE);
    assert_true(machine_rejoin(lan->machines[who], NULL));
}

static void take_host_away(Lan *lan, bool sleeps, int32_t milliseconds) {
    lan->host->asleep = sleeps;
    machine_cut_off(lan->host, true);
    lan_run(lan, milliseconds);
    lan->host->asleep = false;
    machine_cut_off(lan->host, false);
}

// Bo and Cy have the one pairing, and Ada looks on.
static Lan *final_of_two_guests(void) {
    Lan *lan = party_of(3, HOST);
    room_client_set_people(client_of(lan, ADA), 0);
    start_tournament(lan, FORMAT_KNOCKOUT, 1);
    return lan;
}

TEST(nobody_loses_because_the_host_slept_or_its_cable_was_out) {
    for (int32_t way = 0; way < 4; way++) {
        Lan *lan = final_of_two_guests();
        if (way >= 2) {
            play_at(lan, 0);
        }
        take_host_away(lan, way % 2 == 0, WAIT_MS + 15000);
        lan_run(lan, WAIT_MS / 2);
        assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_RUNNING);
        press_rejoin(lan, BO);
        press_rejoin(lan, CY);
        lan_run(lan, 3000);
        play_at(lan, 0);
        lose_match(lan, BO);
        assert_string_equal(room_view_next_up(view_of(lan, BO)).text, "Cy won the tournament!");
        assert_int_equal(view_of(lan, BO)->members[CY].losses, 0);
        lan_destroy(lan);
    }
}

TEST(a_restored_tournament_waits_longer_while_nobody_at_all_is_back) {
    Lan *lan = final_of_two_guests();
    machine_kill(lan->host, WHOLE);
    lan_run(lan, WAIT_MS + 1000);
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 2 * WAIT_MS);
    press_rejoin(lan, BO);
    lan_run(lan, WAIT_MS - 2000);
    assert_int_equal(view_of(lan, BO)->tournament.stage, TOURNAMENT_RUNNING);
    lan_run(lan, 4000);
    assert_string_equal(room_view_next_up(view_of(lan, BO)).text, "You won the tournament!");
    lan_destroy(lan);
}

TEST(a_power_cut_just_after_a_result_does_not_hand_it_out_again) {
    Lan *lan = party_of(2, HOST);
    Ledger *ledger = ledger_open(lan);
    play_at(lan, 0);
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    for (int32_t ms = 0; machine_table(lan->guest)->outcome == OUTCOME_NONE; ms++) {
        assert_true(ms < 2000);
        lan_run(lan, 1);
    }
    for (int32_t who = ADA; who <= BO; who++) {
        machine_kill(lan->machines[who], WHOLE);
        assert_true(machine_rejoin(lan->machines[who], NULL));
    }
    lan_run(lan, 5000);
    assert_null(ledger_fault(ledger));
    assert_int_equal(ledger_results(ledger), 1);
    ledger_close(ledger);
    lan_destroy(lan);
}

TEST(a_tournament_whose_guests_all_vanish_still_ends) {
    Lan *lan = final_of_two_guests();
    machine_kill(lan->machines[BO], 0);
    machine_kill(lan->machines[CY], 0);
    lan_run(lan, 6 * WAIT_MS + 1000);
    assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_OVER);
    lan_destroy(lan);
}

TEST(a_hosts_short_absence_costs_nobody_a_seat_or_a_series) {
    for (int32_t sleeps = 0; sleeps < 2; sleeps++) {
        Lan *lan = party_of(3, (MachineOptions){ROLE_HOST, .play.best_of = 3});
        ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_STAND});
        ask_room(lan, CY, (RoomRequest){.kind = REQUEST_QUEUE});
        ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_QUEUE});
        play_at(lan, 0);
        lose_match(lan, BO);
        take_host_away(lan, sleeps == 1, 5000);
        lan_run(lan, 4000);
        expect_tables(lan, ADA, "Cy/Bo");
        assert_int_equal(scoreline_played(&view_of(lan, BO)->state.scoreline), 1);
        lan_destroy(lan);
    }
}

TEST(a_rejoin_before_the_host_is_back_can_be_tried_again) {
    for (int32_t in_match = 0; in_match < 2; in_match++) {
        Lan *lan = party_of(2, HOST);
        if (in_match == 1) {
            play_at(lan, 0);
        }
        machine_kill(lan->host, WHOLE);
        lan_run(lan, WAIT_MS + 1000);
        press_rejoin(lan, BO);
        lan_run(lan, 11000);
        assert_true(view_of(lan, BO)->can_rejoin);
        assert_true(machine_rejoin(lan->host, NULL));
        press_rejoin(lan, BO);
        lan_run(lan, 2000);
        assert_int_equal(view_of(lan, BO)->member, BO);
        assert_int_equal(view_of(lan, BO)->seats, seat_bit(SIDE_RED));
        lan_destroy(lan);
    }
}

TEST(one_who_joins_in_place_of_rejoining_its_match_is_not_entered_twice) {
    Lan *lan = party_of(2, HOST);
    start_tournament(lan, FORMAT_ROUND_ROBIN, 1);
    play_at(lan, 0);
    machine_kill(lan->guest, WHOLE);
    const Machine *again = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"});
    lan_run(lan, 4500);
    assert_int_equal(machine_view(again)->failure, NET_TURNED_AWAY);
    assert_contains(machine_view(again)->reason.text, "Rejoin");
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    lose_match(lan, ADA);
    assert_string_equal(room_view_next_up(view_of(lan, BO)).text, "You won the tournament!");
    lan_destroy(lan);
}

TEST(the_queue_does_not_wait_for_a_table_of_bots_that_will_never_play) {
    Lan *lan = party_of(2, HOST);
    for (int32_t who = ADA; who <= BO; who++) {
        ask_room(lan, who, (RoomRequest){.kind = REQUEST_STAND});
        ask_room(lan, ADA, (RoomRequest){REQUEST_BOT, .seat = who, .level = (BotLevel)who});
    }
    ask_room(lan, BO, (RoomRequest){.kind = REQUEST_QUEUE});
    assert_true(view_of(lan, BO)->seats != 0);
    play_at(lan, 0);
    lan_destroy(lan);
}

TEST(two_at_one_computer_come_from_the_queue_together) {
    Lan *lan = party_of(4, (MachineOptions){ROLE_HOST, .mode = "teams"});
    lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Ed", .second_name = "Flo"});
    lan_run(lan, 1500);
    ask_room(lan, ED, (RoomRequest){.kind = REQUEST_QUEUE});
    play_at(lan, 0);
    machine_give(lan->machines[DI], (Command){.kind = COMMAND_SURRENDER});
    lose_match(lan, BO);
    expect_tables(lan, BO, "Ada and Cy/Ed and Flo");
    lan_destroy(lan);
}

TEST(a_room_that_was_to_start_at_once_leaves_a_tournament_to_its_owner) {
    Lan *lan = party_of(1, (MachineOptions){ROLE_HOST, .skip_lobby = true});
    ask_room(lan, ADA, (RoomRequest){REQUEST_FORMAT, .play = {FORMAT_KNOCKOUT, 1, false}});
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    lan_run(lan, 1500);
    assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_NONE);
    lan_destroy(lan);
}

TEST(a_ban_in_the_last_second_leaves_time_to_change_decks) {
    Lan *lan = party_of(2, HOST);
    ask_room(lan, ADA, (RoomRequest){REQUEST_FORMAT, .play = {FORMAT_KNOCKOUT, 1, true}});
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_START});
    lan_run(lan, READY_WITHIN_MS - 1500);
    const int32_t seat = seats_first(view_of(lan, BO)->seats);
    ask_room(lan, BO, (RoomRequest){REQUEST_BAN, .seat = seat, .card_id = "giant"});
    assert_false(lan_run_until(lan, ROOM_PLAYING, 18000));
    assert_true(lan_run_until(lan, ROOM_PLAYING, 3000));
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_loses_because_the_host_slept_or_its_cable_was_out),
        cmocka_unit_test(a_restored_tournament_waits_longer_while_nobody_at_all_is_back),
        cmocka_unit_test(a_power_cut_just_after_a_result_does_not_hand_it_out_again),
        cmocka_unit_test(a_tournament_whose_guests_all_vanish_still_ends),
        cmocka_unit_test(a_hosts_short_absence_costs_nobody_a_seat_or_a_series),
        cmocka_unit_test(a_rejoin_before_the_host_is_back_can_be_tried_again),
        cmocka_unit_test(one_who_joins_in_place_of_rejoining_its_match_is_not_entered_twice),
        cmocka_unit_test(the_queue_does_not_wait_for_a_table_of_bots_that_will_never_play),
        cmocka_unit_test(two_at_one_computer_come_from_the_queue_together),
        cmocka_unit_test(a_room_that_was_to_start_at_once_leaves_a_tournament_to_its_owner),
        cmocka_unit_test(a_ban_in_the_last_second_leaves_time_to_change_decks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
