// A match whose programs are killed, and go on from their journals.
#include <stdlib.h>

#include "net/situations.h"
#include "support/shipped.h"

TEST(either_player_rejoins_with_its_log_with_part_of_it_or_with_none) {
    const Percent kept[] = {WHOLE, 99, 0};
    for (int32_t i = 0; i < 2 * COUNT_OF(kept); i++) {
        Lan *lan = duel_after(LOSSY, 900, 20000);
        Machine *victim = i % 2 == 0 ? lan->host : lan->guest;
        // Sent or not, a command that was taken must run.
        assert_int_equal(machine_give(victim, (Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
        machine_kill(victim, kept[i / 2]);
        lan_run(lan, 5000);
        victim->address.port += 1;
        assert_true(machine_rejoin(victim, NULL));
        assert_true(lan_run_until(lan, ROOM_FINISHED, 6000));
        assert_int_equal(machine_state(lan->host)->ending, ENDING_SURRENDER);
        expect_a_good_end(lan);
    }
}

TEST(all_four_players_rejoin_with_nothing_but_their_journals) {
    Lan *lan = teams_after(LOSSY, 900, 20000);
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        machine_kill(lan->machines[i], 0);
    }
    for (int32_t i = MAX_SEATS - 1; i >= 0; i--) {
        assert_true(machine_rejoin(lan->machines[i], NULL));
        lan_run(lan, 4000);
    }
    expect_a_good_end(lan);
}

TEST(a_host_killed_before_the_guest_knew_of_the_match_rejoins_it) {
    Lan *lan = lan_create_match(3, LOSSY, 100);
    while (lan->host->journal.size == 0) {
        lan_run(lan, 1);
    }
    link_clear(&lan->guest->inbox);
    machine_kill(lan->host, WHOLE);
    lan_run(lan, 4000);
    assert_true(machine_rejoin(lan->host, NULL));
    expect_a_good_end(lan);
}

TEST(catching_up_five_minutes_takes_under_half_a_second_of_frames) {
    Lan *lan = lan_create_match(3, CABLE, 0);
    lan->host->idle = lan->guest->idle = true;
    lan_run(lan, 295000);
    const Ticks reached = machine_state(lan->host)->tick;
    machine_kill(lan->guest, 0);
    assert_true(machine_rejoin(lan->guest, NULL));
    assert_int_not_equal(machine_give(lan->guest, (Command){.kind = COMMAND_EMOTE}), REFUSAL_NONE);
    lan_run(lan, 500);
    assert_true(reached > 8800 && machine_state(lan->guest)->tick > reached);
    expect_a_good_end(lan);
}

TEST(a_full_disk_costs_only_the_rejoin) {
    Lan *lan = duel_after(LOSSY, 600, 2000);
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        Machine *machine = lan->machines[i];
        assert_true(machine_view(machine)->can_rejoin);
        machine->disk_full = true;
        lan_run(lan, 6000);
        assert_false(machine_view(machine)->can_rejoin);
        assert_int_equal(machine->journal.size + machine->room_journals[0].size +
                             machine->room_journals[1].size,
                         0);
    }
    expect_a_good_end(lan);
}

TEST(a_torn_journal_opens_and_a_damaged_one_is_refused) {
    for (int32_t i = 0; i < 3; i++) {
        Lan *lan = duel_after(CABLE, 300, 4000);
        Machine *victim = i == 0 ? lan->guest : lan->host;
        Text *journal = i == 0 ? &victim->journal : &victim->room_journals[i - 1];
        machine_kill(victim, WHOLE);
        Error error;
        journal->bytes[journal->size - 5] ^= 1;
        assert_false(machine_rejoin(victim, &error));
        assert_contains(error.message, "damaged");
        journal->bytes[journal->size - 5] ^= 1;
        text_add_bytes(journal, "\x07\0\0\0\x01", 5);
        assert_true(machine_rejoin(victim, &error));
        expect_a_good_end(lan);
    }
}

TEST(a_journal_that_ends_in_the_zeros_of_a_power_cut_opens) {
    static const char zeros[4096];
    for (size_t torn = 0; torn <= 5; torn += 5) {
        Lan *lan = duel_after(CABLE, 300, 2000);
        machine_kill(lan->guest, WHOLE);
        text_add_bytes(&lan->guest->journal, "\x07\0\0\0\x01", torn);
        text_add_bytes(&lan->guest->journal, zeros, sizeof zeros);
        assert_true(machine_rejoin(lan->guest, NULL));
        expect_a_good_end(lan);
    }
}

TEST(a_guest_whose_journal_lost_its_end_gets_its_own_commands_from_the_room) {
    Lan *lan = duel_after(CABLE, 900, 3000);
    const size_t size = lan->guest->journal.size;
    lan_run(lan, 10000);
    lan->guest->idle = true;
    lan_run(lan, 1000);
    machine_kill(lan->guest, 0);
    text_cut(&lan->guest->journal, size);
    assert_true(machine_rejoin(lan->guest, NULL));
    expect_a_good_end(lan);
}

TEST(after_a_power_cut_at_the_host_the_guests_send_again_and_follow_the_room) {
    Lan *lan = teams_after(LOSSY, 900, 3000);
    const size_t own_size = lan->host->journal.size;
    const size_t match_size = lan->host->room_journals[1].size;
    lan_run(lan, 15000);
    const int32_t plays = machine_state(lan->guest)->seats[0].plays;
    machine_kill(lan->host, WHOLE);
    text_cut(&lan->host->journal, own_size);
    text_cut(&lan->host->room_journals[1], match_size);
    lan->host->idle = true;
    assert_true(machine_rejoin(lan->host, NULL));
    assert_true(lan_run_until(lan, ROOM_FINISHED, 60000));
    // The host's own last plays are lost, and so is whatever hung on them.
    assert_true(machine_state(lan->guest)->seats[0].plays < plays);
    lan->host->stood_in = seat_bit(0);
    expect_a_good_end(lan);
}

TEST(a_guest_killed_in_the_last_ticks_gets_the_result_long_afterwards) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_give(lan->host, (Command){.kind = COMMAND_SURRENDER});
    lan_run(lan, 200);
    machine_kill(lan->guest, WHOLE);
    lan_run(lan, 60000);
    assert_int_equal(machine_table(lan->host)->outcome, OUTCOME_PLAYED);
    assert_false(station_is_settled(&lan->host->station));
    assert_true(station_can_leave(&lan->host->station));
    // Even if the host crashes meanwhile, the match is scored once.
    machine_kill(lan->host, WHOLE);
    assert_true(machine_rejoin(lan->host, NULL) && machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    assert_int_equal(machine_state(lan->guest)->result, RESULT_RED);
    assert_int_equal(machine_view(lan->guest)->state.seats[1].wins, 1);
    assert_true(station_is_settled(&lan->host->station));
    expect_a_good_end(lan);
}

TEST(a_restored_room_has_the_mode_rules_password_and_scores_that_it_had) {
    Rules *rules = shipped_rules_with("[card visitor]\nlike = knight\ncost = 1\n");
    Lan *lan = lan_create(1, CABLE);
    lan_add(lan, (MachineOptions){ROLE_HOST, .password = "x", .rules = rules, .mode = "triple"});
    lan_add(lan, (MachineOptions){ROLE_GUEST, .password = "x"});
    start_next_match(lan);
    surrender_now(lan, lan->guest);
    start_next_match(lan);
    machine_kill(lan->host, WHOLE);
    free(rules);
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 3000);
    surrender_now(lan, lan->guest);
    lan_run(lan, 1000);
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        const RoomView *view = machine_view(lan->machines[i]);
        assert_string_equal(view->state.settings.mode_id, "triple");
        assert_true(view->custom_rules && view->state.settings.locked);
        assert_int_equal(view->state.seats[0].wins, 2);
    }
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_SPECTATOR}),
                     NET_NEEDS_PASSWORD);
    start_next_match(lan);
    assert_string_equal(match_mode(lan->guest->match)->id, "triple");
    assert_int_not_equal(rules_find_card(match_rules(lan->guest->match), "visitor"), NONE);
    lan_destroy(lan);
}

static void play_when_held(Lan *lan, Machine *machine, int32_t card) {
    const int32_t seat = seats_first(machine_table(machine)->seats);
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
        Lan *lan = lan_create_match(3, LOSSY, 1500);
        Machine *player = seat == 0 ? lan->host : lan->guest;
        lan->host->idle = lan->guest->idle = true;
        room_client_set_person(
            machine_client(player), 0,
            (RoomPerson){.deck = "paladin,zap,skeletons,bats,goblins,rage,knight,archers"});
        assert_true(lan_run_until(lan, ROOM_PLAYING, 5000));
        const Machine *spectator = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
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
        assert_true(lan_run_until(lan, ROOM_FINISHED, 60000));
        assert_int_equal(machine_state(spectator)->seats[seat].ability_at, ready_at);
        expect_a_good_end(lan);
    }
}

TEST(a_guest_cannot_rejoin_for_a_rematch_while_it_would_be_handed_the_last_match_again) {
    Lan *lan = duel_after(CABLE, 0, 3000);
    machine_give(lan->host, (Command){.kind = COMMAND_SURRENDER});
    while (machine_view(lan->host)->state.playing) {
        lan_run(lan, 1);
    }
    lan->guest->mute = true;
    lan_run(lan, 1000);
    room_client_set_ready(machine_client(lan->guest), true);
    lan_run(lan, 100);
    assert_true(machine_view(lan->guest)->ready);
    assert_int_equal(lan->guest->journal.size, 0);
    lan->guest->mute = false;
    lan_run(lan, 1000);
    machine_kill(lan->guest, WHOLE);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 2000);
    assert_int_equal(machine_view(lan->guest)->stage, ROOM_LOBBY);
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_player_rejoins_with_its_log_with_part_of_it_or_with_none),
        cmocka_unit_test(all_four_players_rejoin_with_nothing_but_their_journals),
        cmocka_unit_test(a_host_killed_before_the_guest_knew_of_the_match_rejoins_it),
        cmocka_unit_test(catching_up_five_minutes_takes_under_half_a_second_of_frames),
        cmocka_unit_test(a_full_disk_costs_only_the_rejoin),
        cmocka_unit_test(a_torn_journal_opens_and_a_damaged_one_is_refused),
        cmocka_unit_test(a_journal_that_ends_in_the_zeros_of_a_power_cut_opens),
        cmocka_unit_test(a_guest_whose_journal_lost_its_end_gets_its_own_commands_from_the_room),
        cmocka_unit_test(after_a_power_cut_at_the_host_the_guests_send_again_and_follow_the_room),
        cmocka_unit_test(a_guest_killed_in_the_last_ticks_gets_the_result_long_afterwards),
        cmocka_unit_test(a_restored_room_has_the_mode_rules_password_and_scores_that_it_had),
        cmocka_unit_test(an_ability_on_its_way_outlives_a_crash_and_runs_once_for_everyone),
        cmocka_unit_test(
            a_guest_cannot_rejoin_for_a_rematch_while_it_would_be_handed_the_last_match_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
