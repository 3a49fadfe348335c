// A tournament in a room: who is called where, who comes and goes, and what a crash leaves.
#include <string.h>

#include "net/party/gathering.h"
#include "net/party_ledger.h"
#include "net/party_trial.h"
#include "net/room/server.h"
#include "support/sanitized.h"

static const MachineOptions HOST = {.role = ROLE_HOST};

static int32_t member_at(const Lan *lan, int32_t table, Side side) {
    int32_t who = 0;
    while (!machine_is_alive(lan->machines[who]) || view_of(lan, who)->state.table != table ||
           !seats_have(view_of(lan, who)->seats, (int32_t)side)) {
        who++;
        assert_true(who < lan->machine_count);
    }
    return who;
}

static const char *name_of(const Lan *lan, int32_t who) {
    return lan->machines[who]->options.name;
}

static void expect_next_up(const Lan *lan, int32_t who, Message expected) {
    assert_string_equal(room_view_next_up(view_of(lan, who)).text, expected.text);
}

static void expect_no_fault(Lan *lan, Ledger *ledger, int32_t results) {
    assert_string_equal(ledger_fault(ledger) != NULL ? ledger_fault(ledger) : "", "");
    assert_int_equal(ledger_results(ledger), results);
    ledger_close(ledger);
    lan_destroy(lan);
}

TEST(each_player_of_a_knockout_is_told_when_and_where_it_plays) {
    Lan *lan = party_of(3, HOST);
    start_tournament(lan, FORMAT_KNOCKOUT, 1);
    const int32_t blue = member_at(lan, 0, SIDE_BLUE);
    const int32_t red = member_at(lan, 0, SIDE_RED);
    const int32_t bye = ADA + BO + CY - blue - red;
    expect_next_up(lan, blue, message_of("You play %s now, at table 1.", name_of(lan, red)));
    expect_next_up(lan, bye, message_of("Next you play the winner of table 1."));
    ask_room(lan, bye, (RoomRequest){REQUEST_SIT, .table = 3});
    expect_refusal(lan, bye, "You are still in the tournament.");
    play_at(lan, 0);
    lose_match(lan, red);
    expect_next_up(lan, red, message_of("You are out of the tournament."));
    play_at(lan, 0);
    lose_match(lan, blue);
    expect_next_up(lan, bye, message_of("You won the tournament!"));
    expect_next_up(lan, red, message_of("%s won the tournament!", name_of(lan, bye)));
    expect_tables(lan, red, "");
    assert_true(station_is_settled(&lan->host->station));
    lan_destroy(lan);
}

TEST(a_pairing_starts_without_ready_after_45_seconds) {
    Lan *lan = party_of(2, HOST);
    start_tournament(lan, FORMAT_ROUND_ROBIN, 1);
    lan_run(lan, READY_WITHIN_MS - 2000);
    assert_in_range(view_of(lan, BO)->state.starts_in_ms, 1000, 2000);
    assert_true(lan_run_until(lan, ROOM_PLAYING, 3000));
    lan_destroy(lan);
}

TEST(a_host_that_is_killed_brings_back_its_password_its_standings_and_every_match) {
    Lan *lan = party_of(6, (MachineOptions){ROLE_HOST, .password = "secret"});
    Ledger *ledger = ledger_open(lan);
    start_tournament(lan, FORMAT_ROUND_ROBIN, 1);
    int32_t losers[3];
    for (int32_t table = 0; table < COUNT_OF(losers); table++) {
        losers[table] = member_at(lan, table, SIDE_RED);
        play_at(lan, table);
    }
    lose_match(lan, losers[0]);
    const Ticks tick = machine_state(lan->machines[losers[1]])->tick;
    machine_kill(lan->host, WHOLE);
    lan_run(lan, 40000);
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 4000);
    assert_true(machine_state(lan->machines[losers[1]])->tick > tick + TICKS_PER_SECOND);
    lose_match(lan, losers[1]);
    lose_match(lan, losers[2]);
    assert_int_equal(failure_of_visitor(lan, (MachineOptions){.role = ROLE_GUEST}),
                     NET_NEEDS_PASSWORD);
    expect_no_fault(lan, ledger, 3);
}

TEST(a_crash_in_any_write_round_a_result_neither_loses_it_nor_counts_it_twice) {
    for (int32_t write = 1; write <= 32; write += SANITIZED ? 5 : 1) {
        Lan *lan = party_of(3, HOST);
        Ledger *ledger = ledger_open(lan);
        ask_room(lan, CY, (RoomRequest){.kind = REQUEST_QUEUE});
        play_at(lan, 0);
        machine_give(lan->machines[BO], (Command){.kind = COMMAND_SURRENDER});
        lan->host->fatal_write = write;
        lan_run(lan, 1500);
        if (!machine_is_alive(lan->host)) {
            assert_true(machine_rejoin(lan->host, NULL));
            lan_run(lan, 5000);
        }
        // The writes that were tried reach past the result.
        assert_true(write < 32 || lan->host->fatal_write > 0);
        expect_tables(lan, BO, "Ada/Cy");
        expect_no_fault(lan, ledger, 1);
    }
}

TEST(a_match_whose_file_is_lost_is_played_again) {
    Lan *lan = party_of(2, HOST);
    Ledger *ledger = ledger_open(lan);
    start_tournament(lan, FORMAT_KNOCKOUT, 1);
    play_at(lan, 0);
    machine_kill(lan->host, WHOLE);
    lan->host->room_journals[1].bytes[20] ^= 1;
    assert_true(machine_rejoin(lan->host, NULL));
    lan_run(lan, 4000);
    assert_int_equal(view_of(lan, BO)->table.outcome, OUTCOME_ABANDONED);
    play_at(lan, 0);
    lose_match(lan, ADA);
    expect_next_up(lan, BO, message_of("You won the tournament!"));
    expect_no_fault(lan, ledger, 1);
}

TEST(a_leaver_is_walked_over_at_once_and_an_absentee_after_the_wait) {
    for (int32_t says_so = 0; says_so < 2; says_so++) {
        Lan *lan = party_of(2, (MachineOptions){ROLE_HOST, .wait_ms = 50000});
        start_tournament(lan, FORMAT_KNOCKOUT, 3);
        if (says_so == 1) {
            station_leave(&lan->guest->station, false);
        }
        machine_kill(lan->guest, 0);
        lan_run(lan, says_so == 1 ? 0 : 49000);
        assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_RUNNING);
        lan_run(lan, 1500);
        assert_int_equal(view_of(lan, ADA)->tournament.pairings[0].settled_by, SETTLED_BY_WALKOVER);
        expect_next_up(lan, ADA, message_of("You won the tournament!"));
        lan_destroy(lan);
    }
}

TEST(a_player_who_comes_back_on_another_computer_is_known_by_name) {
    Lan *lan = party_of(2, HOST);
    start_tournament(lan, FORMAT_KNOCKOUT, 3);
    play_at(lan, 0);
    lose_match(lan, ADA);
    const Machine *namesake = lan_add(lan, (MachineOptions){ROLE_SPECTATOR, .name = "Bo"});
    lan_run(lan, 1500);
    assert_string_equal(view_of(lan, ADA)->members[machine_view(namesake)->member].names[0],
                        "Bo 2");
    machine_kill(lan->guest, 0);
    const Machine *again = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"});
    lan_run(lan, 4500);
    assert_int_equal(machine_view(again)->member, BO);
    assert_int_equal(machine_view(again)->members[BO].wins, 1);
    play_at(lan, 0);
    lose_match(lan, ADA);
    assert_string_equal(room_view_next_up(machine_view(again)).text, "You won the tournament!");
    lan_destroy(lan);
}

TEST(a_late_arrival_takes_a_bye_and_the_next_is_left_out) {
    Lan *lan = party_of(3, HOST);
    start_tournament(lan, FORMAT_KNOCKOUT, 1);
    for (int32_t i = 0; i < 2; i++) {
        lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
        lan_run(lan, 1500);
    }
    assert_contains(room_view_next_up(view_of(lan, DI)).text, "now, at table 2.");
    expect_next_up(lan, ED, message_of("You are not in this tournament."));
    lan_destroy(lan);
}

TEST(those_who_sit_together_stay_a_team_and_the_odd_one_gets_a_bot) {
    Lan *lan = party_of(5, (MachineOptions){ROLE_HOST, .mode = "teams"});
    expect_tables(lan, ED, "Ada and Cy/Bo and Di");
    start_tournament(lan, FORMAT_ROUND_ROBIN, 1);
    const Tournament *tournament = &view_of(lan, ED)->tournament;
    assert_int_equal(tournament->entrant_count, 3);
    assert_int_equal(tournament_entrant_of(tournament, ADA), tournament_entrant_of(tournament, CY));
    assert_int_equal(tournament_entrant_of(tournament, BO), tournament_entrant_of(tournament, DI));
    for (int32_t who = BO; who <= DI; who += 2) {
        room_client_set_people(client_of(lan, who), 0);
    }
    room_client_set_people(client_of(lan, CY), 0);
    lan_run(lan, 1000);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        assert_contains(room_view_side_names(view_of(lan, BO), 0, side).text, " and a bot");
    }
    play_at(lan, 0);
    lan_destroy(lan);
}

TEST(a_stopped_tournaments_match_goes_on_as_a_friendly_one) {
    Lan *lan = party_of(2, HOST);
    start_tournament(lan, FORMAT_WINNER_STAYS, 1);
    play_at(lan, 0);
    ask_room(lan, ADA, (RoomRequest){REQUEST_MATCH, .mode_id = "teams"});
    expect_refusal(lan, ADA, "The tournament needs a mode for 2 players.");
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_STOP});
    lose_match(lan, BO);
    expect_next_up(lan, BO, message_of("The tournament was stopped."));
    assert_int_equal(view_of(lan, BO)->members[ADA].wins, 1);
    lan_destroy(lan);
}

TEST(bots_play_their_pairings_at_the_pace_of_people) {
    Lan *lan = party_of(1, (MachineOptions){ROLE_HOST, .tick_limit = 300});
    room_client_set_people(client_of(lan, ADA), 0);
    room_client_watch(client_of(lan, ADA), WATCH_ANY);
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_ADD_BOT});
    ask_room(lan, ADA, (RoomRequest){REQUEST_FORMAT, .play = {FORMAT_ROUND_ROBIN, 1, false}});
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_START});
    expect_refusal(lan, ADA, "A tournament needs two players. Add a bot, or wait for a friend.");
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_ADD_BOT});
    start_tournament(lan, FORMAT_ROUND_ROBIN, 1);
    assert_true(lan_run_until(lan, ROOM_PLAYING, 6000));
    lan_run(lan, 5000);
    assert_in_range(machine_state(lan->host)->tick, 135, 155);
    lan_run(lan, 6000);
    assert_int_equal(view_of(lan, ADA)->tournament.stage, TOURNAMENT_OVER);
    lan_destroy(lan);
}

static RoomRequest any_request(const Rules *rules, Rng *rng) {
    RoomRequest request = {.kind = (RoomRequestKind)rng_below(rng, REQUEST_BAN + 1)};
    request.table = rng_below(rng, 3);
    request.seat = rng_below(rng, MAX_SEATS);
    request.other_seat = rng_below(rng, MAX_SEATS);
    request.member = rng_below(rng, 12);
    request.allowed = rng_chance(rng, 90);
    request.play.format = (Format)rng_below(rng, FORMAT_KNOCKOUT + 1);
    request.play.best_of = 1 + 2 * rng_below(rng, 2);
    request.play.bans = rng_chance(rng, 50);
    const int32_t mode = rng_below(rng, rules->mode_count);
    memcpy(request.mode_id,
           rules->modes[rng_chance(rng, 50) ? rules_find_mode(rules, "teams") : mode].id, ID_SIZE);
    memcpy(request.card_id, rules->cards[rng_below(rng, rules->card_count)].id, ID_SIZE);
    return request;
}

static void do_anything(Lan *lan, Rng *rng) {
    RoomClient *client =
        client_of(lan, rng_chance(rng, 30) ? ADA : rng_below(rng, lan->machine_count));
    const RoomRequest request = any_request(&lan->content->rules, rng);
    const bool removes = request.kind == REQUEST_CLEAR || request.kind == REQUEST_REMOVE;
    if (rng_chance(rng, 10)) {
        room_client_set_people(client, rng_below(rng, NET_MAX_PEOPLE + 1));
    } else if (rng_chance(rng, 50)) {
        room_client_set_ready(client, true);
    } else if (!removes || rng_chance(rng, 20)) {
        room_client_request(client, &request);
    }
}

// A restore checks how members, seats, matches and pairings hang together.
TEST(whatever_is_asked_of_a_room_it_can_be_restored) {
    int32_t matches = 0;
    for (uint64_t seed = 1; seed <= (SANITIZED ? 1 : 3); seed++) {
        Rng rng = rng_seeded(seed);
        Lan *lan = party_of(6, (MachineOptions){ROLE_HOST, .tick_limit = 60});
        for (int32_t step = 1; step <= 1500; step++) {
            do_anything(lan, &rng);
            lan_run(lan, 40);
            if (step % 150 == 0) {
                Error error;
                machine_kill(lan->host, 0);
                if (!machine_rejoin(lan->host, &error)) {
                    fail_msg("seed %d, step %d: %s", (int)seed, step, error.message);
                }
            }
        }
        matches += lan->host->station.server->match_count;
        lan_destroy(lan);
    }
    assert_true(matches > 0);
}

// tests/tools/party_figures.c plays a thousand.
TEST(random_parties_lose_no_result_and_end_with_the_same_standings) {
    const int32_t parties = SANITIZED ? 2 : 20;
    PartyTally tally = {0};
    for (int32_t seed = 1; seed <= parties; seed++) {
        Error fault;
        if (!trial_party((uint64_t)seed, &tally, &fault)) {
            fail_msg("seed %d: %s", seed, fault.message);
        }
    }
    assert_true(tally.results > 3 * parties && tally.kills > parties);
    assert_true(tally.host_crashes >= parties && tally.tournaments >= parties / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_of_a_knockout_is_told_when_and_where_it_plays),
        cmocka_unit_test(a_pairing_starts_without_ready_after_45_seconds),
        cmocka_unit_test(
            a_host_that_is_killed_brings_back_its_password_its_standings_and_every_match),
        cmocka_unit_test(a_crash_in_any_write_round_a_result_neither_loses_it_nor_counts_it_twice),
        cmocka_unit_test(a_match_whose_file_is_lost_is_played_again),
        cmocka_unit_test(a_leaver_is_walked_over_at_once_and_an_absentee_after_the_wait),
        cmocka_unit_test(a_player_who_comes_back_on_another_computer_is_known_by_name),
        cmocka_unit_test(a_late_arrival_takes_a_bye_and_the_next_is_left_out),
        cmocka_unit_test(those_who_sit_together_stay_a_team_and_the_odd_one_gets_a_bot),
        cmocka_unit_test(a_stopped_tournaments_match_goes_on_as_a_friendly_one),
        cmocka_unit_test(bots_play_their_pairings_at_the_pace_of_people),
        cmocka_unit_test(whatever_is_asked_of_a_room_it_can_be_restored),
        cmocka_unit_test(random_parties_lose_no_result_and_end_with_the_same_standings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
