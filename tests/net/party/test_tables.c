// Free play in a party: seats, the queue, challenges, bans, watching and the limits.
#include <string.h>

#include "base/utf8.h"
#include "net/party/gathering.h"

static const MachineOptions HOST = {.role = ROLE_HOST};

TEST(the_loser_makes_way_for_the_queue_and_everyone_keeps_a_score) {
    Lan *lan = party_of(3, HOST);
    ask_room(lan, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    expect_tables(lan, CY, "Ada/Bo");
    assert_int_equal(view_of(lan, BO)->members[CY].queue, 0);
    play_at(lan, 0);
    lose_match(lan, ADA);
    expect_tables(lan, ADA, "Cy/Bo");
    assert_int_equal(view_of(lan, ADA)->members[ADA].queue, 0);
    play_at(lan, 0);
    lose_match(lan, CY);
    expect_tables(lan, CY, "Ada/Bo");
    const RoomMember *members = view_of(lan, ADA)->members;
    assert_true(members[BO].wins == 2 && members[ADA].losses == 1 && members[CY].losses == 1);
    lan_destroy(lan);
}

TEST(a_best_of_three_is_played_out_before_anyone_makes_way) {
    Lan *lan = party_of(3, (MachineOptions){ROLE_HOST, .play.best_of = 3});
    ask_room(lan, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    const int32_t losers[] = {BO, ADA, BO};
    for (int32_t i = 0; i < COUNT_OF(losers); i++) {
        expect_tables(lan, CY, "Ada/Bo");
        assert_int_equal(scoreline_played(&view_of(lan, BO)->state.scoreline), i);
        play_at(lan, 0);
        lose_match(lan, losers[i]);
    }
    expect_tables(lan, CY, "Ada/Cy");
    lan_destroy(lan);
}

TEST(two_in_the_queue_get_a_table_and_the_host_need_not_play) {
    Lan *lan = party_of(4, HOST);
    ask_room(lan, CY, (RoomRequest){.kind = REQUEST_QUEUE});
    ask_room(lan, DI, (RoomRequest){.kind = REQUEST_QUEUE});
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_STAND});
    expect_tables(lan, ADA, "-/Bo, Cy/Di");
    ask_room(lan, ADA, (RoomRequest){REQUEST_SIT, .table = 1});
    expect_refusal(lan, ADA, "Table 2 has no free seat.");
    play_at(lan, 1);
    lose_match(lan, DI);
    assert_int_equal(view_of(lan, ADA)->match_count, 0);
    assert_int_equal(view_of(lan, ADA)->members[CY].wins, 1);
    lan_destroy(lan);
}

TEST(a_spectator_takes_an_empty_seat_in_either_kind_of_room) {
    for (int32_t party = 0; party < 2; party++) {
        Lan *lan = lan_create(1, CABLE);
        lan_add(lan, (MachineOptions){ROLE_HOST, .name = "Ada", .party = party == 1});
        lan_add(lan, (MachineOptions){ROLE_SPECTATOR, .name = "Bo"});
        lan_run(lan, 1000);
        expect_tables(lan, BO, "Ada/-");
        ask_room(lan, BO, (RoomRequest){REQUEST_SIT, .seat = 1});
        expect_tables(lan, BO, "Ada/Bo");
        play_at(lan, 0);
        lan_destroy(lan);
    }
}

TEST(a_challenge_is_accepted_declined_or_lapses_and_a_free_bot_accepts) {
    Lan *lan = party_of(4, HOST);
    ask_room(lan, CY, (RoomRequest){REQUEST_CHALLENGE, .member = DI});
    ask_room(lan, DI, (RoomRequest){REQUEST_DECLINE, .member = CY});
    expect_refusal(lan, CY, "Di would rather not play now.");
    ask_room(lan, CY, (RoomRequest){REQUEST_CHALLENGE, .member = BO});
    assert_int_equal(view_of(lan, BO)->members[CY].challenged, BO);
    lan_run(lan, CHALLENGE_OPEN_MS);
    ask_room(lan, BO, (RoomRequest){REQUEST_CHALLENGE, .member = CY});
    expect_tables(lan, DI, "Ada/Bo");
    ask_room(lan, CY, (RoomRequest){REQUEST_CHALLENGE, .member = BO});
    expect_tables(lan, DI, "Ada/-, Bo/Cy");
    ask_room(lan, ADA, (RoomRequest){REQUEST_ADD_BOT, .level = BOT_EASY});
    assert_int_equal(view_of(lan, DI)->members[4].role, MEMBER_BOT);
    ask_room(lan, DI, (RoomRequest){REQUEST_CHALLENGE, .member = 4});
    expect_tables(lan, DI, "Ada/-, Bo/Cy, Di/Easy bot");
    ask_room(lan, ADA, (RoomRequest){REQUEST_CHALLENGE, .member = 4});
    expect_refusal(lan, ADA, "Easy bot has a game at table 3.");
    lan_destroy(lan);
}

static bool is_dealt(const Machine *machine, int32_t card) {
    const SimSetup *setup = &match_header(machine->match)->setup;
    bool dealt = false;
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        for (int32_t i = 0; i < match_rules(machine->match)->modes[setup->mode].deck_size; i++) {
            dealt |= setup->seats[seat].deck[i] == card;
        }
    }
    return dealt;
}

TEST(a_ban_takes_a_card_from_both_decks_until_the_series_is_over) {
    Lan *lan = party_of(2, (MachineOptions){ROLE_HOST, .play = {.best_of = 3, .bans = true}});
    const Rules *rules = &lan->content->rules;
    const char *deck = "giant,timber,poison,stormcaller,archers,skeletons,rage,berserker";
    room_client_set_person(client_of(lan, ADA), 0, (RoomPerson){.deck = deck});
    room_client_set_person(client_of(lan, BO), 0, (RoomPerson){.deck = deck});
    ask_room(lan, ADA, (RoomRequest){REQUEST_BAN, .seat = 1, .card_id = "rage"});
    ask_room(lan, BO, (RoomRequest){REQUEST_BAN, .seat = 1, .card_id = "giant"});
    ask_room(lan, BO, (RoomRequest){REQUEST_BAN, .seat = 1, .card_id = "poison"});
    assert_string_equal(view_of(lan, ADA)->state.seats[1].ban, "giant");
    assert_true(view_of(lan, ADA)->state.seats[0].deck_banned);
    for (int32_t i = 0; i < 3; i++) {
        play_at(lan, 0);
        assert_int_equal(is_dealt(lan->host, rules_find_card(rules, "giant")), i == 2);
        assert_true(is_dealt(lan->host, rules_find_card(rules, "poison")));
        lose_match(lan, BO);
    }
    assert_int_equal(scoreline_played(&view_of(lan, BO)->state.scoreline), 1);
    lan_destroy(lan);
}

static Lan *two_matches_and_a_watcher(void) {
    Lan *lan = party_of(5, HOST);
    ask_room(lan, CY, (RoomRequest){REQUEST_SIT, .table = 1});
    ask_room(lan, DI, (RoomRequest){REQUEST_SIT, .table = 1});
    play_at(lan, 0);
    play_at(lan, 1);
    return lan;
}

static void watch(Lan *lan, int32_t table) {
    room_client_watch(client_of(lan, ED), table);
    lan_run(lan, 1500);
}

TEST(a_watcher_switches_tables_and_chats_and_the_players_read_it_afterwards) {
    Lan *lan = two_matches_and_a_watcher();
    for (int32_t table = 0; table < 3; table++) {
        watch(lan, table % 2);
        assert_int_equal(view_of(lan, ED)->stage, ROOM_PLAYING);
        assert_string_equal(match_header(lan->machines[ED]->match)->players[0].name,
                            table == 1 ? "Cy" : "Ada");
        assert_int_equal(view_of(lan, table == 1 ? DI : BO)->state.spectators, 1);
    }
    const int32_t lines = view_of(lan, BO)->chat_count;
    assert_true(room_client_say(client_of(lan, ED), "Ada has a Rocket"));
    watch(lan, NONE);
    assert_int_equal(view_of(lan, ED)->table.outcome, OUTCOME_LEFT);
    assert_int_equal(view_of(lan, BO)->chat_count, lines);
    lose_match(lan, BO);
    assert_string_equal(view_of(lan, BO)->chat[lines].text, "Ada has a Rocket");
    lan_destroy(lan);
}

TEST(a_watcher_in_the_queue_is_called_away_to_its_seat) {
    Lan *lan = two_matches_and_a_watcher();
    ask_room(lan, ED, (RoomRequest){.kind = REQUEST_QUEUE});
    watch(lan, 0);
    lose_match(lan, DI);
    assert_int_equal(view_of(lan, ED)->table.outcome, OUTCOME_LEFT);
    expect_tables(lan, ED, "Ada/Bo, Cy/Ed");
    play_at(lan, 1);
    lan_destroy(lan);
}

static void count_bytes_to_bo(void *bytes, const Machine *from, const Machine *to,
                              const uint8_t *datagram, size_t size) {
    (void)datagram;
    *(size_t *)bytes += to == from->lan->machines[BO] ? size : 0;
}

TEST(a_restless_watcher_takes_little_of_a_players_line) {
    Lan *lan = two_matches_and_a_watcher();
    size_t bytes[2] = {0};
    lan->tap = count_bytes_to_bo;
    for (int32_t restless = 0; restless < 2; restless++) {
        lan->tap_context = &bytes[restless];
        for (int32_t i = 0; i < 40; i++) {
            room_client_watch(client_of(lan, ED), restless == 1 && i % 2 == 0 ? 0 : NONE);
            lan_run(lan, 100);
        }
    }
    assert_in_range(bytes[1], bytes[0] / 2, bytes[0] + 600);
    assert_int_equal(view_of(lan, BO)->table.stalled_ms, 0);
    lan_destroy(lan);
}

TEST(one_tables_stall_holds_up_no_other) {
    Lan *lan = two_matches_and_a_watcher();
    machine_cut_off(lan->machines[BO], true);
    lan_run(lan, 10000);
    assert_true(view_of(lan, ED)->tables[0].held && !view_of(lan, ED)->tables[1].held);
    assert_int_equal(view_of(lan, CY)->table.stalled_ms + view_of(lan, DI)->table.stalled_ms, 0);
    assert_true(machine_state(lan->machines[CY])->tick > 10 * TICKS_PER_SECOND);
    lan_destroy(lan);
}

TEST(hands_are_opened_only_between_matches) {
    Lan *lan = party_of(2, HOST);
    play_at(lan, 0);
    ask_room(lan, ADA, (RoomRequest){REQUEST_OPEN_HANDS, .allowed = true});
    expect_refusal(lan, ADA, "Hands can be opened only while no match is being played.");
    lose_match(lan, BO);
    ask_room(lan, BO, (RoomRequest){REQUEST_OPEN_HANDS, .allowed = true});
    assert_false(view_of(lan, BO)->state.settings.open_hands);
    ask_room(lan, ADA, (RoomRequest){REQUEST_OPEN_HANDS, .allowed = true});
    assert_true(view_of(lan, BO)->state.settings.open_hands);
    lan_destroy(lan);
}

TEST(a_room_holds_32_players_at_16_tables_and_tells_equal_names_apart) {
    Lan *lan = party_of(ROOM_MAX_PLAYERS, HOST);
    assert_string_equal(view_of(lan, ADA)->members[ROOM_MAX_PLAYERS - 1].names[0], "Player 26");
    ask_room(lan, ADA, (RoomRequest){.kind = REQUEST_ADD_BOT});
    expect_refusal(lan, ADA, "This room has its 32 players.");
    const Machine *late = lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    const Machine *onlooker = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    start_tournament(lan, FORMAT_KNOCKOUT, 1);
    assert_int_equal(machine_view(late)->failure, NET_SEATS_TAKEN);
    ask_room(lan, ROOM_MAX_PLAYERS + 1, (RoomRequest){.kind = REQUEST_QUEUE});
    expect_refusal(lan, ROOM_MAX_PLAYERS + 1, "This room has its 32 players.");
    for (int32_t who = 0; who < ROOM_MAX_PLAYERS; who++) {
        room_client_set_ready(client_of(lan, who), true);
    }
    lan_run(lan, 2000);
    for (int32_t table = 0; table < ROOM_MAX_TABLES; table++) {
        assert_true(machine_view(onlooker)->tables[table].playing);
    }
    lan_destroy(lan);
}

TEST(masters_and_chat_have_their_limits) {
    Lan *lan = party_of(2, HOST);
    for (int32_t i = 0; i <= ROOM_MAX_MASTERS; i++) {
        assert_int_equal(view_of(lan, ADA)->refusal_count, 0);
        ask_room(lan, ADA, (RoomRequest){REQUEST_ADD_BOT, .level = BOT_MASTER});
    }
    expect_refusal(lan, ADA, "A room has at most 4 master bots.");
    int32_t said = 0;
    for (int32_t i = 0; i < 50; i++) {
        said += room_client_say(client_of(lan, BO), "Hello") ? 1 : 0;
        lan_run(lan, 100);
    }
    assert_int_equal(said, NET_CHAT_BURST + 4);
    lan_destroy(lan);
}

TEST(the_delay_stays_at_ten_and_the_room_says_what_the_pings_allow) {
    Lan *lan = party_of(2, HOST);
    lan_run(lan, 2000);
    assert_int_equal(view_of(lan, ADA)->state.settings.delay, NET_DEFAULT_DELAY);
    assert_in_range(view_of(lan, ADA)->ping_delay, 4, 5);
    lan->shape = (LinkShape){.round_trip_ms = 600, .loss = 20};
    lan_run(lan, 20000);
    assert_in_range(view_of(lan, ADA)->ping_delay, 12, 16);
    assert_in_range(view_of(lan, ADA)->members[BO].loss_percent, 5, 40);
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_loser_makes_way_for_the_queue_and_everyone_keeps_a_score),
        cmocka_unit_test(a_best_of_three_is_played_out_before_anyone_makes_way),
        cmocka_unit_test(two_in_the_queue_get_a_table_and_the_host_need_not_play),
        cmocka_unit_test(a_spectator_takes_an_empty_seat_in_either_kind_of_room),
        cmocka_unit_test(a_challenge_is_accepted_declined_or_lapses_and_a_free_bot_accepts),
        cmocka_unit_test(a_ban_takes_a_card_from_both_decks_until_the_series_is_over),
        cmocka_unit_test(a_watcher_switches_tables_and_chats_and_the_players_read_it_afterwards),
        cmocka_unit_test(a_watcher_in_the_queue_is_called_away_to_its_seat),
        cmocka_unit_test(a_restless_watcher_takes_little_of_a_players_line),
        cmocka_unit_test(one_tables_stall_holds_up_no_other),
        cmocka_unit_test(hands_are_opened_only_between_matches),
        cmocka_unit_test(a_room_holds_32_players_at_16_tables_and_tells_equal_names_apart),
        cmocka_unit_test(masters_and_chat_have_their_limits),
        cmocka_unit_test(the_delay_stays_at_ten_and_the_room_says_what_the_pings_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
