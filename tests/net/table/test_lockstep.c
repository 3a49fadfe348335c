// A match under way: its timing, and all that can interrupt it without a restart.
#include "match/internal.h"
#include "net/rogue.h"
#include "net/situations.h"
#include "net/table/server.h"
#include "sim/snapshot.h"

TEST(two_players_finish_a_match_with_ten_percent_loss) {
    Lan *lan = duel_after(LOSSY, 0, 0);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 400000));
    assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_PLAYED);
    assert_true(machine_state(lan->host)->seats[1].plays > 5);
    lan_run(lan, 1000);
    assert_true(station_is_settled(&lan->host->station) &&
                station_is_settled(&lan->guest->station));
    assert_int_equal(lan->host->journal.size + lan->host->room_journals[0].size, 0);
    assert_int_equal(lan->guest->journal.size, 0);
    expect_a_good_end(lan);
}

TEST(a_command_runs_ten_ticks_later_on_both_machines) {
    Lan *lan = lan_create_match(3, CABLE, 0);
    lan->host->idle = lan->guest->idle = true;
    lan_run(lan, 2000);
    const Ticks given = machine_state(lan->guest)->tick;
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    CommandList pending;
    match_pending(lan->guest->match, 1, &pending);
    assert_int_equal(pending.count, 1);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 1000));
    assert_int_equal(machine_state(lan->host)->tick, given + NET_DEFAULT_DELAY + 1);
    expect_a_good_end(lan);
}

static Lan *with_a_countdown(void) {
    Lan *lan = lan_create(1, CABLE);
    lan_add(lan, (MachineOptions){ROLE_HOST, .name = "Ada", .skip_lobby = true});
    lan_add(lan, (MachineOptions){ROLE_GUEST, "Bo", .skip_lobby = true, .countdown_ms = 3000});
    assert_true(lan_run_until(lan, ROOM_PLAYING, 1000));
    return lan;
}

TEST(one_player_counting_down_holds_both_at_tick_zero) {
    Lan *lan = with_a_countdown();
    lan_run(lan, 2500);
    assert_in_range(machine_table(lan->guest)->countdown_ms, 400, 600);
    assert_in_range(machine_table(lan->host)->countdown_ms, 400, 600);
    assert_int_equal(machine_state(lan->host)->tick, 0);
    expect_notice(lan->host, "");
    lan_run(lan, 1500);
    assert_in_range(machine_state(lan->host)->tick, 26, 34);
    assert_int_equal(machine_table(lan->host)->stalled_ms, 0);
    lan_destroy(lan);
}

TEST(play_resumes_with_a_countdown_after_a_long_gap_but_not_after_a_short_one) {
    Lan *lan = with_a_countdown();
    const int32_t gaps_ms[] = {1500, 8000};
    for (int32_t i = 0; i < COUNT_OF(gaps_ms); i++) {
        lan_run(lan, 5000);
        machine_cut_off(lan->guest, true);
        lan_run(lan, gaps_ms[i]);
        machine_cut_off(lan->guest, false);
        lan_run(lan, 1000);
        const Ticks tick = machine_state(lan->host)->tick;
        lan_run(lan, 1000);
        const bool counts = i == 1;
        assert_int_equal(machine_state(lan->host)->tick == tick, counts);
        assert_int_equal(machine_table(lan->guest)->countdown_ms > 0, counts);
        assert_in_range(machine_table(lan->guest)->countdown_ms + 50,
                        machine_table(lan->host)->countdown_ms,
                        machine_table(lan->host)->countdown_ms + 100);
        expect_notice(lan->host, "");
    }
    surrender_now(lan, lan->guest);
    expect_a_good_end(lan);
}

static void note_first_tick(void *context, Match *match, int32_t seat) {
    (void)seat;
    Ticks *first = context;
    *first = min_i32(*first, match_state(match)->tick);
}

static void forget(void *context) {
    (void)context;
}

TEST(whoever_plays_a_seat_is_asked_at_tick_zero) {
    Lan *lan = with_a_countdown();
    Ticks first = INT32_MAX;
    const SeatProgram program = {.context = &first, .think = note_first_tick, .destroy = forget};
    assert_true(match_seat_program(lan->guest->match, 1, &program, NULL));
    lan_run(lan, 4000);
    assert_int_equal(first, 0);
    lan_destroy(lan);
}

TEST(a_player_who_floods_commands_stays_within_the_bandwidth) {
    Lan *lan = duel_after(LOSSY, 900, 1000);
    const uint64_t before = lan->guest->bytes_sent;
    int32_t taken = 0;
    for (int32_t i = 0; i < 10 * 50; i++) {
        for (int32_t j = 0; j < 3; j++) {
            // Past the match's own check, which would refuse most of them.
            const MatchFeed *feed = &lan->guest->match->feed;
            taken += feed->send(feed->context, &(Command){.kind = COMMAND_EMOTE, .seat = 1});
        }
        lan_run(lan, 20);
    }
    assert_true(taken > 200);
    assert_in_range(lan->guest->bytes_sent - before, 10000, 15000);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 60000));
    assert_int_equal(sim_hash(machine_state(lan->host)), sim_hash(machine_state(lan->guest)));
    lan_destroy(lan);
}

TEST(a_tick_limit_of_either_player_stops_both_there) {
    for (int32_t i = 0; i < 2; i++) {
        Lan *lan = lan_create(1, CABLE);
        lan_add(lan, (MachineOptions){ROLE_HOST, .skip_lobby = true, .tick_limit = i * 100});
        lan_add(lan, (MachineOptions){ROLE_GUEST, .tick_limit = 100 + i});
        lan_run(lan, 4500);
        assert_true(station_is_settled(&lan->host->station));
        assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_STOPPED);
        assert_int_equal(machine_state(lan->guest)->tick, 100);
        expect_a_good_end(lan);
    }
}

TEST(silence_brings_a_notice_then_the_time_left_and_the_match_goes_on) {
    Lan *lan = duel_after(CABLE, 600, 3000);
    machine_cut_off(lan->guest, true);
    lan_run(lan, 680);
    expect_notice(lan->host, "");
    lan_run(lan, 320);
    expect_notice(lan->host, "Waiting for Bo|");
    expect_notice(lan->guest, "Waiting for Ada|");
    lan_run(lan, 9500);
    expect_notice(lan->host, "Waiting for Bo|A forfeit in 1:50");
    expect_notice(lan->guest, "Waiting for Ada|The match waits 1:50 more");
    lan_run(lan, 108000);
    machine_cut_off(lan->guest, false);
    lan_run(lan, 500);
    expect_notice(lan->host, "");
    assert_in_range(machine_table(lan->host)->stalled_ms, 117500, 119000);
    expect_a_good_end(lan);
}

TEST(both_see_the_notice_when_only_one_direction_is_cut) {
    for (int32_t i = 0; i < 2; i++) {
        Lan *lan = duel_after(CABLE, 300, 3000);
        lan->guest->mute = i == 0;
        lan->guest->deaf = i == 1;
        lan_run(lan, 1600);
        expect_notice(lan->host, "Waiting for Bo|");
        expect_notice(lan->guest, "Waiting for Ada|");
        machine_cut_off(lan->guest, false);
        expect_a_good_end(lan);
    }
}

TEST(a_match_outlives_sleep_and_new_addresses_on_either_or_both_sides) {
    Lan *lan = duel_after(LOSSY, 900, 3000);
    lan->guest->asleep = true;
    lan_run(lan, 90000);
    lan->guest->asleep = false;
    lan->guest->address = (NetAddress){0x0a000150, 1234};
    lan_run(lan, 3000);
    lan->host->address = (NetAddress){0x0a000151, 4321};
    lan_run(lan, 3000);
    lan->host->address.machine++;
    lan->guest->address.machine += 7;
    expect_a_good_end(lan);
}

TEST(a_corrupted_state_is_found_within_a_second_and_dated_to_its_first_bad_tick) {
    for (int32_t i = 0; i < 10; i++) {
        Lan *lan = duel_after((LinkShape){200, 40, 25, 10, 10}, 0, 3000 + 177 * i);
        Machine *victim = i % 2 == 0 ? lan->host : lan->guest;
        const Ticks last_good = machine_state(victim)->tick;
        victim->match->state.armies[SIDE_RED].units[0].health--;
        assert_true(lan_run_until(lan, ROOM_FINISHED, 4000));
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            assert_int_equal(machine_table(lan->machines[side])->outcome, OUTCOME_OUT_OF_STEP);
            assert_int_equal(machine_table(lan->machines[side])->bad_tick, last_good + 1);
        }
        // Play stops with the ticks that were decided by then.
        assert_true(machine_state(victim)->tick <=
                    last_good + TICKS_PER_SECOND + 2 * NET_DEFAULT_DELAY);
        assert_int_equal(machine_state(lan->host)->tick, machine_state(lan->guest)->tick);
        assert_int_not_equal(sim_hash(machine_state(lan->host)),
                             sim_hash(machine_state(lan->guest)));
        assert_int_equal(machine_view(lan->host)->state.seats[0].wins, 0);
        lan_destroy(lan);
    }
}

TEST(a_player_with_a_racing_clock_cannot_rush_the_others) {
    Lan *lan = lan_create_match(3, CABLE, 0);
    lan->guest->clock_permille = 4000;
    assert_true(lan_run_until(lan, ROOM_PLAYING, 8000));
    lan_run(lan, 20000);
    assert_in_range(machine_state(lan->host)->tick, 18 * TICKS_PER_SECOND, 24 * TICKS_PER_SECOND);
    lan_destroy(lan);
}

TEST(a_player_who_ran_past_the_end_of_a_desync_still_hears_of_it) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    lan->guest->mute = true;
    lan_run(lan, 500);
    lan->guest->deaf = true;
    // The room's own state goes wrong, and so badly that its match ends on the next tick.
    TableServer *table = rogue_table(lan->host);
    table->match->state.armies[SIDE_RED].forfeited = true;
    table->hashes.hashes[table_tick(table) % HASHES_KEPT] ^= 1U;
    lan_run(lan, 500);
    assert_true(machine_state(lan->guest)->tick > table->ending.ticks);
    machine_cut_off(lan->guest, false);
    assert_true(lan_run_until(lan, ROOM_FINISHED, 5000));
    assert_int_equal(machine_table(lan->guest)->outcome, OUTCOME_OUT_OF_STEP);
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_finish_a_match_with_ten_percent_loss),
        cmocka_unit_test(a_command_runs_ten_ticks_later_on_both_machines),
        cmocka_unit_test(one_player_counting_down_holds_both_at_tick_zero),
        cmocka_unit_test(play_resumes_with_a_countdown_after_a_long_gap_but_not_after_a_short_one),
        cmocka_unit_test(whoever_plays_a_seat_is_asked_at_tick_zero),
        cmocka_unit_test(a_player_who_floods_commands_stays_within_the_bandwidth),
        cmocka_unit_test(a_tick_limit_of_either_player_stops_both_there),
        cmocka_unit_test(silence_brings_a_notice_then_the_time_left_and_the_match_goes_on),
        cmocka_unit_test(both_see_the_notice_when_only_one_direction_is_cut),
        cmocka_unit_test(a_match_outlives_sleep_and_new_addresses_on_either_or_both_sides),
        cmocka_unit_test(
            a_corrupted_state_is_found_within_a_second_and_dated_to_its_first_bad_tick),
        cmocka_unit_test(a_player_with_a_racing_clock_cannot_rush_the_others),
        cmocka_unit_test(a_player_who_ran_past_the_end_of_a_desync_still_hears_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
