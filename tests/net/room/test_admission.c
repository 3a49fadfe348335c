// Getting into a room, and out of it.
#include "net/rogue.h"
#include "net/situations.h"

static const RoomSeat *seat_seen_by_host(const Lan *lan, int32_t seat) {
    return &machine_view(lan->host)->state.seats[seat];
}

TEST(a_silent_address_is_tried_for_ten_seconds) {
    Lan *lan = lan_create_match(1, VERY_LOSSY, 0);
    lan->host->deaf = true;
    lan_run(lan, 9900);
    assert_int_equal(machine_view(lan->guest)->stage, ROOM_CONNECTING);
    lan_run(lan, 200);
    assert_int_equal(machine_view(lan->guest)->failure, NET_NO_ANSWER);
    lan_destroy(lan);
}

TEST(a_password_guards_seats_and_spectators_and_can_be_lifted) {
    Lan *lan = lan_create(1, VERY_LOSSY);
    lan_add(lan, (MachineOptions){ROLE_HOST, .password = "sésame"});
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}),
                     NET_NEEDS_PASSWORD);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_SPECTATOR}),
                     NET_NEEDS_PASSWORD);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){ROLE_GUEST, .password = "sesame"}),
                     NET_WRONG_PASSWORD);
    assert_int_equal(seat_seen_by_host(lan, 1)->occupant, OCCUPANT_NONE);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){ROLE_GUEST, .password = "sésame"}),
                     NET_NO_FAILURE);
    assert_int_equal(seat_seen_by_host(lan, 1)->occupant, OCCUPANT_PERSON);
    room_client_request(machine_client(lan->host), &(RoomRequest){.kind = REQUEST_PASSWORD});
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_SPECTATOR}),
                     NET_NO_FAILURE);
    assert_false(machine_view(lan->host)->state.settings.locked);
    lan_destroy(lan);
}

TEST(an_invite_outlasts_the_hosts_crash_and_lets_a_forgotten_guest_back_in) {
    Lan *lan = lan_create(1, CABLE);
    lan_add(lan, (MachineOptions){ROLE_HOST, .party = true});
    const InviteSecret invite = room_server_invite_secret(lan->host->station.server);
    room_server_set_admission(lan->host->station.server, ADMIT_LOCAL);
    room_server_set_outside_port(lan->host->station.server, 40000);
    lan_add(lan, (MachineOptions){ROLE_GUEST, .invite = invite});
    assert_true(lan_run_until(lan, ROOM_LOBBY, 2000));
    lan_run(lan, 1000);
    machine_kill(lan->guest, 100);
    machine_kill(lan->host, 100);
    assert_true(machine_rejoin(lan->host, NULL));
    assert_int_equal(room_server_outside_port(lan->host->station.server), 40000);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_SPECTATOR}),
                     NET_TURNED_AWAY);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){ROLE_SPECTATOR, .invite = invite}),
                     NET_NO_FAILURE);
    lan_run(lan, 200000);
    assert_true(machine_rejoin(lan->guest, NULL));
    assert_int_equal(rogue_pass(lan->guest)->invite.bits, invite.bits);
    assert_true(lan_run_until(lan, ROOM_LOBBY, 2000));
    lan_destroy(lan);
}

TEST(a_removed_guest_is_told_even_if_the_word_is_lost_and_another_may_join) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}),
                     NET_SEATS_TAKEN);
    lan->guest->deaf = true;
    room_client_request(machine_client(lan->host), &(RoomRequest){REQUEST_CLEAR, .seat = 1});
    lan_run(lan, 5000);
    lan->guest->deaf = false;
    lan_run(lan, 8000);
    assert_int_equal(machine_view(lan->guest)->failure, NET_REMOVED);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){ROLE_GUEST, .name = "Cy"}),
                     NET_NO_FAILURE);
    assert_string_equal(seat_seen_by_host(lan, 1)->name, "Cy");
    lan_destroy(lan);
}

TEST(a_dead_guest_loses_its_ready_and_its_ping) {
    Lan *lan = lobby_of_two(CABLE);
    room_client_set_ready(machine_client(lan->guest), true);
    lan_run(lan, 2000);
    assert_true(seat_seen_by_host(lan, 1)->ready);
    assert_in_range(seat_seen_by_host(lan, 1)->ping_ms, 0, 40);
    machine_kill(lan->guest, 0);
    lan_run(lan, 2000);
    assert_true(seat_seen_by_host(lan, 1)->silent && !seat_seen_by_host(lan, 1)->ready);
    assert_int_equal(seat_seen_by_host(lan, 1)->ping_ms, NONE);
    room_client_set_ready(machine_client(lan->host), true);
    lan_run(lan, 30000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_LOBBY);
    assert_int_equal(seat_seen_by_host(lan, 1)->occupant, OCCUPANT_NONE);
    lan_destroy(lan);
}

// At each moment from its Ready to the first tick.
static Lan *kill_guest_on_the_way_in(int32_t after_ms) {
    Lan *lan = lobby_of_two((LinkShape){.round_trip_ms = 100});
    room_client_set_ready(machine_client(lan->host), true);
    room_client_set_ready(machine_client(lan->guest), true);
    lan_run(lan, after_ms);
    assert_int_not_equal(machine_view(lan->guest)->stage, ROOM_PLAYING);
    machine_kill(lan->guest, 0);
    lan->guest->options.skip_lobby = true;
    return lan;
}

TEST(a_guest_killed_after_ready_or_while_fetching_the_header_can_rejoin) {
    for (int32_t after_ms = 20; after_ms < 340; after_ms += 40) {
        Lan *lan = kill_guest_on_the_way_in(after_ms);
        lan_run(lan, after_ms % 3 == 0 ? 7000 : 500);
        assert_true(machine_rejoin(lan->guest, NULL));
        lan_run(lan, 2000);
        room_client_set_ready(machine_client(lan->host), true);
        assert_true(lan_run_until(lan, ROOM_PLAYING, 2000));
        surrender_now(lan, lan->guest);
        expect_a_good_end(lan);
    }
}

TEST(a_guest_killed_after_ready_or_while_fetching_the_header_can_join_afresh) {
    for (int32_t after_ms = 20; after_ms < 260; after_ms += 40) {
        Lan *lan = kill_guest_on_the_way_in(after_ms);
        assert_int_equal(failure_of_visitor(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"}),
                         NET_NO_FAILURE);
        assert_int_equal(machine_view(lan->host)->stage, ROOM_LOBBY);
        assert_string_equal(seat_seen_by_host(lan, 1)->name, "Bo");
        start_next_match(lan);
        lan_destroy(lan);
    }
}

TEST(a_match_that_a_guest_never_gets_is_called_off_in_seconds) {
    Lan *lan = kill_guest_on_the_way_in(120);
    lan_run(lan, 1000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_LOADING);
    lan_run(lan, 4500);
    const RoomView *view = machine_view(lan->host);
    assert_int_equal(view->stage, ROOM_LOBBY);
    assert_contains(view->chat[view->chat_count - 1].text, "called off, since Bo");
    assert_int_equal(lan->host->journal.size + lan->host->room_journals[0].size, 0);
    lan_destroy(lan);
}

TEST(nobody_takes_the_seat_of_a_player_who_is_absent_from_a_match) {
    Lan *lan = duel_after(CABLE, 600, 2000);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 40000);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}),
                     NET_SEATS_TAKEN);
    assert_true(machine_rejoin(lan->guest, NULL));
    expect_a_good_end(lan);
}

TEST(a_new_guest_can_play_while_the_last_one_has_yet_to_fetch_its_ending) {
    Lan *lan = duel_after(CABLE, 0, 2000);
    Machine *first = lan->guest;
    machine_kill(first, WHOLE);
    lan_run(lan, NET_DEFAULT_WAIT_MS + 1000);
    lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Cy"});
    start_next_match(lan);
    assert_true(machine_rejoin(first, NULL));
    while (machine_table(first)->outcome == OUTCOME_NONE) {
        assert_int_equal(machine_view(first)->match_count, 1);
        lan_run(lan, 10);
    }
    assert_int_equal(machine_state(first)->ending, ENDING_FORFEIT);
    // It has lost its seat, and watches.
    lan_run(lan, 2000);
    assert_int_equal(machine_view(first)->match_count, 2);
    assert_int_equal(machine_table(first)->seats, 0);
    lan_destroy(lan);
}

TEST(members_are_told_when_the_host_closes_the_room_or_opens_another) {
    Lan *lan = lobby_of_two(CABLE);
    station_leave(&lan->host->station, true);
    lan_run(lan, 100);
    assert_int_equal(machine_view(lan->guest)->failure, NET_HOST_LEFT);
    lan_destroy(lan);

    lan = lobby_of_two(CABLE);
    machine_kill(lan->host, 0);
    lan_add(lan, (MachineOptions){.role = ROLE_HOST})->address = lan->host->address;
    lan_run(lan, 3000);
    assert_int_equal(machine_view(lan->guest)->failure, NET_HOST_LEFT);
    lan_destroy(lan);
}

TEST(people_of_one_name_are_told_apart) {
    Lan *lan = lan_create(1, VERY_LOSSY);
    lan_add(lan, (MachineOptions){ROLE_HOST, .second_name = "", .mode = "teams"});
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}), NET_NO_FAILURE);
    const RoomSeat *seats = machine_view(lan->guest)->state.seats;
    assert_string_equal(seats[0].name, "Player");
    assert_string_equal(seats[2].name, "Player 2");
    assert_string_equal(seats[1].name, "Player 3");
    lan_destroy(lan);
}

TEST(a_seat_that_was_left_in_a_match_is_not_given_away_until_it_ends) {
    Lan *lan = teams_after(CABLE, 450, 2000);
    station_leave(&lan->machines[3]->station, false);
    machine_kill(lan->machines[3], 0);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}),
                     NET_SEATS_TAKEN);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 20000));
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}), NET_NO_FAILURE);
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_silent_address_is_tried_for_ten_seconds),
        cmocka_unit_test(a_password_guards_seats_and_spectators_and_can_be_lifted),
        cmocka_unit_test(an_invite_outlasts_the_hosts_crash_and_lets_a_forgotten_guest_back_in),
        cmocka_unit_test(a_removed_guest_is_told_even_if_the_word_is_lost_and_another_may_join),
        cmocka_unit_test(a_dead_guest_loses_its_ready_and_its_ping),
        cmocka_unit_test(a_guest_killed_after_ready_or_while_fetching_the_header_can_rejoin),
        cmocka_unit_test(a_guest_killed_after_ready_or_while_fetching_the_header_can_join_afresh),
        cmocka_unit_test(a_match_that_a_guest_never_gets_is_called_off_in_seconds),
        cmocka_unit_test(nobody_takes_the_seat_of_a_player_who_is_absent_from_a_match),
        cmocka_unit_test(a_new_guest_can_play_while_the_last_one_has_yet_to_fetch_its_ending),
        cmocka_unit_test(members_are_told_when_the_host_closes_the_room_or_opens_another),
        cmocka_unit_test(people_of_one_name_are_told_apart),
        cmocka_unit_test(a_seat_that_was_left_in_a_match_is_not_given_away_until_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
