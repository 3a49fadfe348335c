// Four seats over the network, with any mix of people and bots.
#include "net/situations.h"

TEST(four_machines_play_one_match_before_a_spectator) {
    Lan *lan = teams_after(LOSSY, 0, 3000);
    lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    assert_true(lan_run_until(lan, ROOM_FINISHED, 400000));
    const Result result = machine_state(lan->host)->result;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(machine_table(lan->machines[seat])->seats, seat_bit(seat));
        assert_true(machine_state(lan->host)->seats[seat].plays > 0);
        const bool won = result == (seat_side(seat) == SIDE_BLUE ? RESULT_BLUE : RESULT_RED);
        assert_int_equal(machine_view(lan->guest)->state.seats[seat].wins, won);
    }
    expect_a_good_end(lan);
}

TEST(two_at_one_machine_play_two_at_another) {
    Lan *lan = lan_create(1, LOSSY);
    lan_add(lan, (MachineOptions){ROLE_HOST, "Ada", "Al", .mode = "teams", .tick_limit = 600});
    lan_add(lan, (MachineOptions){ROLE_GUEST, "Bo", .second_name = "Bea"});
    start_next_match(lan);
    assert_int_equal(machine_table(lan->host)->seats, seats_of_side(SIDE_BLUE));
    assert_int_equal(machine_table(lan->guest)->seats, seats_of_side(SIDE_RED));
    assert_string_equal(match_header(lan->host->match)->players[3].name, "Bea");
    lan_run(lan, 10000);
    machine_kill(lan->guest, 0);
    assert_true(machine_rejoin(lan->guest, NULL));
    expect_a_good_end(lan);
}

TEST(bots_take_the_seats_left_over_and_play_on_through_a_crash_of_the_host) {
    for (int32_t people = 1; people <= 2; people++) {
        Lan *lan = lan_create(1, LOSSY);
        lan_add(lan, (MachineOptions){ROLE_HOST, .skip_lobby = true, .tick_limit = 1800,
                                      .mode = "teams", .players = people});
        if (people == 2) {
            lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
        }
        assert_true(lan_run_until(lan, ROOM_PLAYING, 5000));
        assert_int_equal(match_header(lan->host->match)->players[3].kind, PLAYER_BOT);
        lan_run(lan, 25000);
        const int32_t plays = machine_state(lan->host)->seats[3].plays;
        assert_true(plays > 0);
        assert_in_range(machine_state(lan->host)->tick, 720, 760);
        machine_kill(lan->host, 0);
        assert_true(machine_rejoin(lan->host, NULL));
        assert_true(lan_run_until(lan, ROOM_FINISHED, 60000));
        assert_true(machine_state(lan->host)->seats[3].plays > plays);
        expect_a_good_end(lan);
    }
}

TEST(an_aim_reaches_the_team_mate_and_nobody_else) {
    Lan *lan = lan_create_teams(3, LOSSY, 0);
    const Machine *spectator = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        lan->machines[i]->idle = true;
    }
    assert_true(lan_run_until(lan, ROOM_PLAYING, 5000));
    match_set_aim(lan->machines[1]->match, 1, (SeatAim){true, 5, {7, 9}});
    lan_run(lan, 500);
    const SeatAim aim = match_aim(lan->machines[3]->match, 1);
    assert_true(aim.shown && aim.deck_index == 5 && aim.cell.x == 7 && aim.cell.y == 9);
    assert_false(match_aim(lan->machines[0]->match, 1).shown);
    assert_false(match_aim(lan->machines[2]->match, 1).shown);
    assert_false(match_aim(spectator->match, 1).shown);
    match_set_aim(lan->machines[1]->match, 1, (SeatAim){0});
    lan_run(lan, 500);
    assert_false(match_aim(lan->machines[3]->match, 1).shown);
    lan_destroy(lan);
}

TEST(a_side_surrenders_when_both_of_its_people_have) {
    Lan *lan = teams_after(LOSSY, 0, 3000);
    machine_give(lan->machines[1], (Command){.kind = COMMAND_SURRENDER});
    lan_run(lan, 3000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_PLAYING);
    surrender_now(lan, lan->machines[3]);
    assert_int_equal(machine_state(lan->machines[2])->result, RESULT_BLUE);
    expect_a_good_end(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_machines_play_one_match_before_a_spectator),
        cmocka_unit_test(two_at_one_machine_play_two_at_another),
        cmocka_unit_test(bots_take_the_seats_left_over_and_play_on_through_a_crash_of_the_host),
        cmocka_unit_test(an_aim_reaches_the_team_mate_and_nobody_else),
        cmocka_unit_test(a_side_surrenders_when_both_of_its_people_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
