// A match under way: its timing, and all that can interrupt it.
#include <string.h>

#include "net/lan.h"
#include "sim/snapshot.h"
#include "support/testing.h"

static const LinkShape cable = {.round_trip_ms = 2};
static const LinkShape lossy = {100, 20, 10, 5, 5};

static Lan *playing(LinkShape shape, Ticks tick_limit, int32_t milliseconds) {
    Lan *lan = lan_create_match(3, shape, tick_limit);
    assert_true(lan_run_until(lan, NET_PLAYING, 5000));
    lan_run(lan, milliseconds);
    return lan;
}

static void ends_well(Lan *lan) {
    lan_run_until(lan, NET_FINISHED, 400000);
    const char *fault = lan_match_fault(lan);
    assert_string_equal(fault != NULL ? fault : "", "");
    lan_destroy(lan);
}

static void cut_off(Machine *machine, bool cut) {
    machine->deaf = cut;
    machine->mute = cut;
}

static bool notice_says(const Machine *machine, const char *headline, const char *detail) {
    Error lines[2];
    return net_notice(machine_status(machine), &lines[0], &lines[1]) &&
           strcmp(lines[0].message, headline) == 0 && strcmp(lines[1].message, detail) == 0;
}

TEST(two_peers_finish_a_match_with_ten_percent_loss) {
    Lan *lan = playing(lossy, 0, 0);
    assert_true(lan_run_until(lan, NET_FINISHED, 400000));
    assert_int_not_equal(machine_state(lan->host)->result, RESULT_NONE);
    assert_true(machine_state(lan->host)->seats[1].plays > 5);
    lan_run(lan, 1000);
    assert_true(net_is_settled(lan->host->game.session) &&
                net_is_settled(lan->guest->game.session));
    assert_int_equal(lan->host->journal.size + lan->guest->journal.size, 0);
    ends_well(lan);
}

TEST(a_command_runs_ten_ticks_later_on_both_machines) {
    Lan *lan = lan_create_match(3, cable, 0);
    lan->host->idle = lan->guest->idle = true;
    lan_run(lan, 2000);
    const Ticks given = machine_state(lan->guest)->tick;
    machine_give(lan->guest, (Command){.kind = COMMAND_SURRENDER});
    CommandList pending;
    match_pending(lan->guest->game.match, 1, &pending);
    assert_int_equal(pending.count, 1);
    assert_true(lan_run_until(lan, NET_FINISHED, 1000));
    assert_int_equal(machine_state(lan->host)->tick, given + NET_DEFAULT_DELAY + 1);
    ends_well(lan);
}

TEST(one_side_counting_down_holds_both_at_tick_zero) {
    Lan *lan = lan_create(1, cable);
    lan_add(lan, (NetConfig){NET_HOST, .skip_lobby = true});
    lan_add(lan, (NetConfig){NET_GUEST, .skip_lobby = true, .countdown_ms = 3000});
    assert_true(lan_run_until(lan, NET_PLAYING, 1000));
    lan_run(lan, 2500);
    assert_in_range(machine_status(lan->guest)->countdown_ms, 400, 600);
    assert_int_equal(machine_state(lan->host)->tick, 0);
    assert_int_equal(machine_status(lan->host)->waiting_ms, 0);
    lan_run(lan, 1500);
    assert_in_range(machine_state(lan->host)->tick, 26, 32);
    assert_int_equal(machine_status(lan->host)->stalled_ms, 0);
    lan_destroy(lan);
}

TEST(a_player_who_floods_commands_stays_within_the_bandwidth) {
    Lan *lan = playing(lossy, 900, 1000);
    const uint64_t before = machine_status(lan->host)->bytes_sent;
    for (int32_t i = 0; i < 10 * 50; i++) {
        for (int32_t j = 0; j < 3; j++) {
            // Past the match's own check, which would refuse most of them.
            net_submit(lan->host->game.session, &(Command){.kind = COMMAND_EMOTE});
        }
        lan_run(lan, 20);
    }
    assert_in_range(machine_status(lan->host)->bytes_sent - before, 10000, 15000);
    assert_true(lan_run_until(lan, NET_FINISHED, 60000));
    assert_int_equal(sim_hash(machine_state(lan->host)), sim_hash(machine_state(lan->guest)));
    lan_destroy(lan);
}

TEST(a_tick_limit_on_one_side_stops_both_there) {
    Lan *lan = lan_create(1, cable);
    lan_add(lan, (NetConfig){NET_HOST, .skip_lobby = true, .tick_limit = 100});
    lan_add(lan, (NetConfig){NET_GUEST, .skip_lobby = true});
    lan_run(lan, 4500);
    assert_true(net_is_settled(lan->host->game.session));
    net_leave(lan->host->game.session, true);
    lan_run(lan, 100);
    assert_true(machine_status(lan->guest)->match_ended);
    assert_int_equal(machine_state(lan->guest)->tick, 100);
    lan_destroy(lan);
}

TEST(silence_brings_a_notice_then_a_countdown_and_the_match_goes_on) {
    Lan *lan = playing(cable, 600, 3000);
    cut_off(lan->guest, true);
    lan_run(lan, 680);
    assert_int_equal(machine_status(lan->host)->waiting_ms, 0);
    lan_run(lan, 120);
    assert_true(notice_says(lan->host, "Waiting for Bo", ""));
    assert_true(notice_says(lan->guest, "Waiting for Ada", ""));
    lan_run(lan, 9500);
    assert_true(notice_says(lan->host, "Waiting for Bo", "The match waits 1:50 more"));
    lan_run(lan, 108000);
    cut_off(lan->guest, false);
    lan_run(lan, 200);
    assert_int_equal(machine_status(lan->host)->waiting_ms, 0);
    assert_in_range(machine_status(lan->host)->stalled_ms, 117500, 118500);
    ends_well(lan);
}

TEST(both_see_the_notice_when_only_one_direction_is_cut) {
    Lan *lan = playing(cable, 300, 3000);
    lan->guest->mute = true;
    lan_run(lan, 1600);
    assert_true(notice_says(lan->host, "Waiting for Bo", ""));
    assert_true(notice_says(lan->guest, "Waiting for Ada", ""));
    lan->guest->mute = false;
    ends_well(lan);
}

TEST(after_two_minutes_the_match_is_given_up_without_a_result) {
    Lan *lan = playing(cable, 0, 3000);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, NET_WAIT_MS + 100);
    assert_int_equal(machine_status(lan->host)->failure, NET_TIMED_OUT);
    assert_int_equal(machine_state(lan->host)->result, RESULT_NONE);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 500);
    assert_int_equal(machine_status(lan->guest)->failure, NET_TIMED_OUT);
    assert_int_equal(lan->host->journal.size + lan->guest->journal.size, 0);
    lan_destroy(lan);
}

TEST(a_player_who_leaves_ends_the_match_and_one_who_closes_the_game_may_return) {
    Lan *lan = playing(cable, 0, 3000);
    net_leave(lan->guest->game.session, true);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 1500);
    assert_true(
        notice_says(lan->host, "Bo closed the game and may rejoin", "The match waits 1:59 more"));
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 1000);
    assert_false(machine_status(lan->host)->peer_away);
    net_leave(lan->guest->game.session, false);
    lan_run(lan, 1000);
    assert_int_equal(machine_status(lan->host)->failure, NET_PEER_LEFT);
    assert_int_equal(lan->guest->journal.size, 0);
    lan_destroy(lan);
}

TEST(a_match_outlives_sleep_and_new_addresses_on_either_or_both_sides) {
    Lan *lan = playing(lossy, 900, 3000);
    lan->guest->asleep = true;
    lan_run(lan, 90000);
    lan->guest->asleep = false;
    lan->guest->address = (Address){0x0a000150, 1234};
    lan_run(lan, 3000);
    lan->host->address = (Address){0x0a000151, 4321};
    lan_run(lan, 3000);
    lan->host->address.ip++;
    lan->guest->address.ip += 7;
    ends_well(lan);
}

TEST(either_player_rejoins_with_its_log_with_part_of_it_or_with_none) {
    const Percent kept[] = {WHOLE, 99, 0};
    for (int32_t i = 0; i < 2 * COUNT_OF(kept); i++) {
        Lan *lan = playing(lossy, 900, 20000);
        Machine *victim = i % 2 == 0 ? lan->host : lan->guest;
        // Sent or not, a command that was taken must run.
        assert_int_equal(machine_give(victim, (Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
        machine_kill(victim, kept[i / 2]);
        lan_run(lan, 5000);
        victim->address.port += 1;
        assert_true(machine_rejoin(victim, NULL));
        assert_true(lan_run_until(lan, NET_FINISHED, 5000));
        assert_int_equal(machine_state(lan->host)->ending, ENDING_SURRENDER);
        ends_well(lan);
    }
}

TEST(both_players_rejoin_with_nothing_but_their_journals) {
    Lan *lan = playing(lossy, 900, 20000);
    machine_kill(lan->host, 0);
    machine_kill(lan->guest, 0);
    assert_true(machine_rejoin(lan->guest, NULL) && machine_rejoin(lan->host, NULL));
    ends_well(lan);
}

TEST(a_host_killed_before_the_guest_knew_of_the_match_rejoins_it) {
    Lan *lan = lan_create_match(3, lossy, 100);
    while (machine_status(lan->host)->stage != NET_PLAYING) {
        lan_run(lan, 1);
    }
    link_clear(&lan->guest->inbox);
    machine_kill(lan->host, WHOLE);
    lan_run(lan, 4000);
    assert_true(machine_rejoin(lan->host, NULL));
    ends_well(lan);
}

TEST(catching_up_five_minutes_takes_under_half_a_second_of_frames) {
    Lan *lan = lan_create_match(3, cable, 0);
    lan->host->idle = lan->guest->idle = true;
    lan_run(lan, 295000);
    const Ticks reached = machine_state(lan->host)->tick;
    machine_kill(lan->guest, 0);
    assert_true(machine_rejoin(lan->guest, NULL));
    assert_int_not_equal(machine_give(lan->guest, (Command){.kind = COMMAND_EMOTE}), REFUSAL_NONE);
    lan_run(lan, 500);
    assert_true(reached > 8800 && machine_state(lan->guest)->tick > reached);
    ends_well(lan);
}

TEST(a_full_disk_costs_only_the_rejoin) {
    Lan *lan = playing(lossy, 300, 2000);
    assert_true(machine_status(lan->guest)->can_rejoin);
    lan->guest->disk_full = true;
    lan_run(lan, 2000);
    assert_false(machine_status(lan->guest)->can_rejoin);
    assert_int_equal(lan->guest->journal.size, 0);
    ends_well(lan);
}

TEST(a_torn_journal_opens_and_a_damaged_one_is_refused) {
    Lan *lan = playing(cable, 300, 4000);
    Machine *guest = lan->guest;
    machine_kill(guest, WHOLE);
    Error error;
    guest->journal.bytes[guest->journal.size - 5] ^= 1;
    assert_false(machine_rejoin(guest, &error));
    assert_non_null(strstr(error.message, "damaged"));
    guest->journal.bytes[guest->journal.size - 5] ^= 1;
    text_add_bytes(&guest->journal, "\x07\0\0\0\x01", 5);
    assert_true(machine_rejoin(guest, &error));
    ends_well(lan);
}

TEST(a_journal_that_ends_in_the_zeros_of_a_power_cut_opens) {
    static const char zeros[4096];
    for (size_t torn = 0; torn <= 5; torn += 5) {
        Lan *lan = playing(cable, 300, 2000);
        machine_kill(lan->guest, WHOLE);
        text_add_bytes(&lan->guest->journal, "\x07\0\0\0\x01", torn);
        text_add_bytes(&lan->guest->journal, zeros, sizeof zeros);
        assert_true(machine_rejoin(lan->guest, NULL));
        ends_well(lan);
    }
}

TEST(a_journal_that_lost_its_end_never_decides_a_tick_twice) {
    Lan *lan = playing(cable, 0, 3000);
    const size_t size = lan->guest->journal.size;
    lan_run(lan, 10000);
    machine_kill(lan->guest, 0);
    text_cut(&lan->guest->journal, size);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    assert_int_equal(machine_status(lan->guest)->failure, NET_UNUSABLE);
    assert_int_equal(machine_status(lan->host)->failure, NET_PEER_LEFT);
    lan_destroy(lan);
}

TEST(a_corrupted_state_is_found_within_a_second_at_its_first_bad_tick) {
    for (int32_t i = 0; i < 10; i++) {
        Lan *lan = playing((LinkShape){200, 40, 25, 10, 10}, 0, 3000 + 177 * i);
        const Machine *victim = i % 2 == 0 ? lan->host : lan->guest;
        SimState *state = (SimState *)(uintptr_t)machine_state(victim); // NOLINT
        const Ticks last_good = state->tick;
        state->armies[SIDE_RED].units[0].health--;
        lan_run(lan, 1000);
        assert_true(lan_run_until(lan, NET_FAILED, 0));
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            assert_int_equal(machine_status(lan->machines[side])->failure, NET_DESYNC);
            assert_int_equal(machine_status(lan->machines[side])->bad_tick, last_good + 1);
        }
        assert_int_equal(machine_state(lan->host)->tick, machine_state(lan->guest)->tick);
        lan_destroy(lan);
    }
}

static void assert_saw_it_all(const Lan *lan, const Machine *spectator) {
    assert_true(machine_status(spectator)->match_ended);
    assert_int_equal(machine_state(spectator)->tick, machine_state(lan->host)->tick);
    assert_int_equal(sim_hash(machine_state(spectator)), sim_hash(machine_state(lan->host)));
}

TEST(twenty_spectators_come_at_any_time_and_dead_ones_stall_nobody) {
    Lan *lan = lan_create_match(3, lossy, 1350);
    for (int32_t i = 0; i < 20; i++) {
        lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
        lan_run(lan, 1200);
    }
    lan_run(lan, 1000);
    assert_int_equal(machine_status(lan->guest)->spectators, 20);
    const Machine *last = lan->machines[lan->machine_count - 1];
    assert_in_range(machine_state(lan->host)->tick - machine_state(last)->tick, 0, 45);
    machine_kill(lan->machines[2], 0);
    lan->machines[3]->frame_us = 2000000;
    lan->machines[4]->asleep = true;
    lan_run(lan, 12000);
    assert_int_equal(machine_status(lan->guest)->spectators, 18);
    lan->machines[4]->asleep = false;
    lan->machines[3]->frame_us = 20000;
    assert_true(lan_run_until(lan, NET_FINISHED, 15000));
    for (int32_t i = 3; i < lan->machine_count; i++) {
        assert_saw_it_all(lan, lan->machines[i]);
    }
    assert_int_equal(machine_status(lan->host)->stalled_ms, 0);
    ends_well(lan);
}

TEST(a_spectator_follows_a_host_that_crashed_and_cannot_play) {
    Lan *lan = playing(lossy, 600, 3000);
    Machine *spectator = lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
    lan_run(lan, 5000);
    const Command surrender = {.kind = COMMAND_SURRENDER};
    assert_int_not_equal(match_submit(spectator->game.match, &surrender), REFUSAL_NONE);
    assert_false(net_submit(spectator->game.session, &surrender));
    machine_kill(lan->host, 0);
    lan_run(lan, 4000);
    assert_true(machine_rejoin(lan->host, NULL));
    assert_true(lan_run_until(lan, NET_FINISHED, 30000));
    assert_saw_it_all(lan, spectator);
    ends_well(lan);
}

TEST(the_gallery_has_a_limit_and_the_host_can_close_it) {
    Lan *lan = playing(cable, 0, 0);
    for (int32_t i = 0; i <= NET_MAX_SPECTATORS; i++) {
        lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
        lan_run(lan, 100);
    }
    assert_int_equal(machine_status(lan->host)->spectators, NET_MAX_SPECTATORS);
    assert_int_equal(machine_status(lan->machines[lan->machine_count - 1])->failure,
                     NET_NO_SPECTATORS);
    net_allow_spectators(lan->host->game.session, false);
    lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
    lan_run(lan, 2000);
    for (int32_t i = 2; i < lan->machine_count; i++) {
        assert_int_equal(machine_status(lan->machines[i])->failure, NET_NO_SPECTATORS);
    }
    assert_int_equal(machine_status(lan->guest)->stage, NET_PLAYING);
    lan_destroy(lan);
}

TEST(a_finished_host_waits_three_seconds_for_a_dead_spectator) {
    Lan *lan = playing(cable, 90, 0);
    Machine *spectator = lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
    lan_run(lan, 2000);
    machine_kill(spectator, 0);
    assert_true(lan_run_until(lan, NET_FINISHED, 2000));
    lan_run(lan, 2800);
    assert_true(net_is_settled(lan->guest->game.session));
    assert_false(net_is_settled(lan->host->game.session));
    lan_run(lan, 300);
    assert_true(net_is_settled(lan->host->game.session));
    lan_destroy(lan);
}

static void play_when_held(Lan *lan, Machine *machine, int32_t card) {
    const int32_t seat = machine_status(machine)->seat;
    const Seat *cards = &machine_state(machine)->seats[seat];
    const Cell cell = seat == 0 ? (Cell){13, 24} : (Cell){14, 5};
    for (int32_t tries = 0; seat_champion(machine_state(machine), seat) == NULL; tries++) {
        assert_true(tries < 200);
        int32_t index = cards->order[tries % 4];
        for (int32_t slot = 0; slot < 4; slot++) {
            index = cards->deck[cards->order[slot]] == card ? cards->order[slot] : index;
        }
        machine_give(machine, (Command){COMMAND_PLAY, .play = {index, cell}});
        lan_run(lan, 600);
    }
}

TEST(an_ability_on_its_way_outlives_a_crash_and_runs_once_for_everyone) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        Lan *lan = lan_create_match(3, lossy, 1500);
        Machine *player = seat == 0 ? lan->host : lan->guest;
        lan->host->idle = lan->guest->idle = true;
        net_set_deck(player->game.session,
                     "paladin,zap,skeletons,bats,goblins,rage,knight,archers");
        assert_true(lan_run_until(lan, NET_PLAYING, 5000));
        const Machine *spectator = lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
        play_when_held(lan, player, rules_find_card(&lan->content->rules, "paladin"));
        lan_run(lan, 6000);

        const Command use = {.kind = COMMAND_ABILITY};
        assert_int_equal(machine_give(player, use), REFUSAL_NONE);
        lan_run(lan, 100);
        assert_int_equal(machine_give(player, use), REFUSAL_COOLING_DOWN);
        assert_int_equal(machine_state(player)->seats[seat].ability_at, 0);
        machine_kill(player, WHOLE);
        lan_run(lan, 2000);
        assert_true(machine_rejoin(player, NULL));
        assert_int_not_equal(machine_give(player, use), REFUSAL_NONE);
        lan_run(lan, 4000);
        const Ticks ready_at = machine_state(player)->seats[seat].ability_at;
        assert_true(ready_at > machine_state(player)->tick);
        assert_true(lan_run_until(lan, NET_FINISHED, 60000));
        assert_int_equal(machine_state(spectator)->seats[seat].ability_at, ready_at);
        assert_saw_it_all(lan, spectator);
        ends_well(lan);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_peers_finish_a_match_with_ten_percent_loss),
        cmocka_unit_test(a_command_runs_ten_ticks_later_on_both_machines),
        cmocka_unit_test(one_side_counting_down_holds_both_at_tick_zero),
        cmocka_unit_test(a_player_who_floods_commands_stays_within_the_bandwidth),
        cmocka_unit_test(a_tick_limit_on_one_side_stops_both_there),
        cmocka_unit_test(silence_brings_a_notice_then_a_countdown_and_the_match_goes_on),
        cmocka_unit_test(both_see_the_notice_when_only_one_direction_is_cut),
        cmocka_unit_test(after_two_minutes_the_match_is_given_up_without_a_result),
        cmocka_unit_test(a_player_who_leaves_ends_the_match_and_one_who_closes_the_game_may_return),
        cmocka_unit_test(a_match_outlives_sleep_and_new_addresses_on_either_or_both_sides),
        cmocka_unit_test(either_player_rejoins_with_its_log_with_part_of_it_or_with_none),
        cmocka_unit_test(both_players_rejoin_with_nothing_but_their_journals),
        cmocka_unit_test(a_host_killed_before_the_guest_knew_of_the_match_rejoins_it),
        cmocka_unit_test(catching_up_five_minutes_takes_under_half_a_second_of_frames),
        cmocka_unit_test(a_full_disk_costs_only_the_rejoin),
        cmocka_unit_test(a_torn_journal_opens_and_a_damaged_one_is_refused),
        cmocka_unit_test(a_journal_that_ends_in_the_zeros_of_a_power_cut_opens),
        cmocka_unit_test(a_journal_that_lost_its_end_never_decides_a_tick_twice),
        cmocka_unit_test(a_corrupted_state_is_found_within_a_second_at_its_first_bad_tick),
        cmocka_unit_test(twenty_spectators_come_at_any_time_and_dead_ones_stall_nobody),
        cmocka_unit_test(a_spectator_follows_a_host_that_crashed_and_cannot_play),
        cmocka_unit_test(the_gallery_has_a_limit_and_the_host_can_close_it),
        cmocka_unit_test(a_finished_host_waits_three_seconds_for_a_dead_spectator),
        cmocka_unit_test(an_ability_on_its_way_outlives_a_crash_and_runs_once_for_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
