#include "net/situations.h"

static Machine *add_spectator(Lan *lan) {
    return lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
}

TEST(twenty_spectators_come_at_any_time_and_dead_ones_stall_nobody) {
    Lan *lan = lan_create_match(3, LOSSY, 1350);
    for (int32_t i = 0; i < 20; i++) {
        add_spectator(lan);
        lan_run(lan, 1200);
    }
    lan_run(lan, 2000);
    assert_int_equal(machine_view(lan->guest)->state.spectators, 20);
    const Machine *last = lan->machines[lan->machine_count - 1];
    assert_in_range(machine_state(lan->host)->tick - machine_state(last)->tick, 0, 45);
    machine_kill(lan->machines[2], 0);
    lan->machines[3]->frame_us = 2000000;
    lan->machines[4]->asleep = true;
    lan_run(lan, 12000);
    assert_int_equal(machine_view(lan->guest)->state.spectators, 18);
    lan->machines[4]->asleep = false;
    lan->machines[3]->frame_us = 20000;
    assert_true(lan_run_until(lan, ROOM_FINISHED, 15000));
    assert_int_equal(machine_table(lan->host)->stalled_ms, 0);
    expect_a_good_end(lan);
}

TEST(a_spectator_never_sees_a_tick_before_the_players) {
    Lan *lan = duel_after(CABLE, 0, 1000);
    const Machine *spectator = add_spectator(lan);
    lan_run(lan, 2000);
    lan->host->frame_us = lan->guest->frame_us = 900000;
    for (int32_t i = 0; i < 100; i++) {
        lan_run(lan, 100);
        assert_true(machine_state(spectator)->tick <=
                    max_i32(machine_state(lan->host)->tick, machine_state(lan->guest)->tick));
    }
    lan_destroy(lan);
}

TEST(a_spectator_follows_a_host_that_crashed_and_cannot_play) {
    Lan *lan = duel_after(LOSSY, 600, 3000);
    Machine *spectator = add_spectator(lan);
    lan_run(lan, 5000);
    assert_int_not_equal(machine_give(spectator, (Command){.kind = COMMAND_SURRENDER}),
                         REFUSAL_NONE);
    room_client_ask_table(machine_client(spectator), ASK_RESIGN);
    lan_run(lan, 1000);
    machine_kill(lan->host, 0);
    lan_run(lan, 4000);
    assert_true(machine_rejoin(lan->host, NULL));
    for (int32_t i = 0; i < 50; i++) {
        lan_run(lan, 100);
        assert_int_equal(machine_view(spectator)->stage, ROOM_PLAYING);
    }
    assert_int_equal(machine_view(spectator)->match_count, 1);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 30000));
    assert_int_equal(machine_state(spectator)->tick, 600);
    expect_a_good_end(lan);
}

TEST(spectators_have_a_limit_and_the_host_can_turn_them_off) {
    Lan *lan = duel_after(CABLE, 0, 0);
    for (int32_t i = 0; i <= NET_MAX_SPECTATORS; i++) {
        add_spectator(lan);
        lan_run(lan, 200);
    }
    lan_run(lan, 1000); // a player is told of them once a second
    assert_int_equal(machine_view(lan->host)->state.spectators, NET_MAX_SPECTATORS);
    assert_int_equal(machine_view(lan->machines[lan->machine_count - 1])->failure,
                     NET_NO_SPECTATORS);
    room_client_request(machine_client(lan->host), &(RoomRequest){.kind = REQUEST_SPECTATORS});
    add_spectator(lan);
    lan_run(lan, 2000);
    for (int32_t i = 2; i < lan->machine_count; i++) {
        assert_int_equal(machine_view(lan->machines[i])->failure, NET_NO_SPECTATORS);
    }
    assert_int_equal(machine_view(lan->guest)->stage, ROOM_PLAYING);
    lan_destroy(lan);
}

TEST(a_finished_host_waits_three_seconds_for_a_dead_spectator) {
    Lan *lan = duel_after(CABLE, 90, 0);
    Machine *spectator = add_spectator(lan);
    lan_run(lan, 2000);
    machine_kill(spectator, 0);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 2000));
    lan_run(lan, 2300);
    assert_true(station_is_settled(&lan->guest->station));
    assert_false(station_is_settled(&lan->host->station));
    lan_run(lan, 800);
    assert_true(station_is_settled(&lan->host->station));
    lan_destroy(lan);
}

TEST(a_spectators_tick_limit_stops_only_itself) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    const Machine *spectator = lan_add(lan, (MachineOptions){ROLE_SPECTATOR, .tick_limit = 20});
    lan_run(lan, 2000);
    assert_int_equal(machine_table(spectator)->outcome, OUTCOME_STOPPED);
    assert_int_equal(machine_state(spectator)->tick, 20);
    assert_true(station_is_settled(&spectator->station));
    assert_int_equal(machine_view(lan->host)->stage, ROOM_PLAYING);
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_spectators_come_at_any_time_and_dead_ones_stall_nobody),
        cmocka_unit_test(a_spectator_never_sees_a_tick_before_the_players),
        cmocka_unit_test(a_spectator_follows_a_host_that_crashed_and_cannot_play),
        cmocka_unit_test(spectators_have_a_limit_and_the_host_can_turn_them_off),
        cmocka_unit_test(a_finished_host_waits_three_seconds_for_a_dead_spectator),
        cmocka_unit_test(a_spectators_tick_limit_stops_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
