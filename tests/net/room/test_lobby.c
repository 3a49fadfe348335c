// What is chosen and said between matches.
#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "net/room/server.h"
#include "net/situations.h"
#include "support/shipped.h"

TEST(chat_reaches_everyone_once_in_order_cut_and_as_plain_text) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    const Machine *spectator = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    assert_true(lan_run_until(lan, ROOM_LOBBY, 5000));
    char endless[1000] = {0};
    memset(endless, 'x', sizeof endless - 1);
    const char *const said[] = {"привет", "привет", "%s%n \x1b[2J\xff", endless};
    for (int32_t i = 0; i < COUNT_OF(said); i++) {
        assert_true(room_client_say(machine_client(lan->guest), said[i]));
    }
    // Long enough for a new connection, on which the lines are sent again.
    lan->guest->deaf = true;
    lan_run(lan, 40);
    lan->guest->address.port++;
    lan_run(lan, 6000);
    lan->guest->deaf = false;
    lan_run(lan, 6000);
    const Machine *const all[] = {lan->guest, spectator};
    for (int32_t i = 0; i < COUNT_OF(all); i++) {
        const RoomView *view = machine_view(all[i]);
        assert_int_equal(view->chat_count, 4);
        assert_true(view->chat[1].seat == 1 && strcmp(view->chat[1].name, "Bo") == 0);
        assert_string_equal(view->chat[1].text, "привет");
        assert_string_equal(view->chat[2].text, "%s%n ?[2J?");
        assert_int_equal(strlen(view->chat[3].text), NET_CHAT_SIZE - 1);
    }
    assert_string_equal(machine_view(lan->host)->chat[0].text, "Bo joined.");
    lan_destroy(lan);
}

TEST(new_settings_take_back_a_ready_that_was_given_for_the_old) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    room_client_set_ready(machine_client(lan->guest), true);
    lan_run(lan, 2000);
    assert_true(machine_view(lan->host)->state.seats[1].ready);
    request_match(lan, "advance", 5);
    lan_run(lan, 50);
    room_client_set_ready(machine_client(lan->host), true);
    lan_run(lan, 3000);
    assert_int_equal(machine_view(lan->host)->stage, ROOM_LOBBY);
    assert_false(machine_view(lan->guest)->ready);
    assert_string_equal(machine_view(lan->guest)->state.settings.mode_id, "advance");
    start_next_match(lan);
    assert_string_equal(match_mode(lan->guest->match)->id, "advance");
    assert_int_equal(match_header(lan->guest->match)->delay, 5);
    lan_destroy(lan);
}

TEST(each_plays_its_own_deck_and_one_that_does_not_fit_is_replaced) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    const Deck deck = lan->content->decks.presets[1].deck;
    char ids[DECK_IDS_SIZE];
    deck_to_ids(shipped_rules(), &deck, ids);
    const char *const unfit[] = {"zap,archers,giant,bats,arrows,fireball,knight,unheard_of",
                                 "zap,archers,giant,bats,arrows,fireball,knight,knight", "zap"};
    for (int32_t i = 0; i < COUNT_OF(unfit); i++) {
        room_client_set_person(machine_client(lan->guest), 0, (RoomPerson){.deck = unfit[i]});
        lan_run(lan, 3000);
        assert_true(machine_view(lan->guest)->state.seats[1].deck_replaced);
    }
    room_client_set_person(machine_client(lan->guest), 0, (RoomPerson){.deck = ids});
    start_next_match(lan);
    assert_false(machine_view(lan->guest)->state.seats[1].deck_replaced);
    assert_memory_equal(machine_state(lan->host)->seats[1].deck, deck.cards, sizeof deck.cards);
    lan_destroy(lan);
}

TEST(a_guest_plays_by_custom_rules_that_it_does_not_have) {
    Rules *rules = shipped_rules_with("[card visitor]\nlike = knight\ncost = 1\n");
    Lan *lan = lan_create(1, (LinkShape){1000, 100, 50, 10, 10});
    lan_add(lan, (MachineOptions){ROLE_HOST, .rules = rules});
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    assert_true(lan_run_until(lan, ROOM_LOBBY, 10000));
    assert_true(machine_view(lan->guest)->custom_rules);
    start_next_match(lan);
    assert_int_equal(rules_hash(match_rules(lan->guest->match)), rules_hash(rules));
    lan_destroy(lan);
    free(rules);
}

TEST(the_same_rules_are_not_sent) {
    Lan *lan = duel_after(CABLE, 0, 0);
    assert_false(machine_view(lan->guest)->custom_rules);
    assert_in_range(lan->host->bytes_sent, 1000, 2500);
    lan_destroy(lan);
}

// Our own room limits its rules, so this deals as one would that does not.
static void expect_the_guest_to_refuse(Rules *rules, const char *reason) {
    Lan *lan = lobby_of_two(CABLE);
    RoomServer *room = lan->host->station.server;
    LogHeader header = {.network = true, .delay = NET_DEFAULT_DELAY};
    MatchLog log;
    assert_true(deck_deal(rules, &(DealRequest){0}, &header.setup, NULL) &&
                log_start(&log, rules, (PackBytes){0}, &header, NULL));
    const TableSettings settings = {.number = 1, .wait_ms = NET_DEFAULT_WAIT_MS};
    // The host's own client would refuse them first.
    chairs_vacate(room, &room->members[HOST_MEMBER]);
    room->settings.spectators_allowed = false;
    matches_open(
        room, &room->tables[0],
        table_server_create(match_open(log.bytes, log.size, NULL), &settings, &room->time, NULL));
    lan_run(lan, 3000);
    assert_null(lan->guest->match);
    assert_int_equal(machine_view(lan->guest)->failure, NET_UNUSABLE);
    assert_contains(machine_view(lan->guest)->reason.text, reason);
    assert_int_equal(matches_live(room), 0);
    log_free(&log);
    lan_destroy(lan);
    free(rules);
}

TEST(a_guest_refuses_rules_that_are_slow_or_unlimited) {
    Rules *unlimited = shipped_rules_with("");
    unlimited->work_limited = false;
    expect_the_guest_to_refuse(unlimited, "no limit on the work");

    Rules *slow = shipped_rules_with("[effect flood]\n"
                                     "steps = pulse count=2 every=1 | launch drop\n"
                                     "[effect drop]\n"
                                     "steps = pulse count=2 every=1 | area radius=9 | damage 1\n");
    for (Effect *effect = slow->effects; effect < slow->effects + slow->effect_count; effect++) {
        if (strcmp(effect->id, "flood") == 0 || strcmp(effect->id, "drop") == 0) {
            effect->steps[0].count = 600;
        }
    }
    expect_the_guest_to_refuse(slow, "too slow to play by: flood");
}

TEST(the_delay_can_follow_the_ping) {
    const int32_t pings[] = {2, 900};
    const Ticks least[] = {3, 16};
    const Ticks most[] = {5, 19};
    for (int32_t i = 0; i < COUNT_OF(pings); i++) {
        Lan *lan = lobby_of_two((LinkShape){.round_trip_ms = pings[i]});
        request_match(lan, "royale", NET_DELAY_FROM_PING);
        start_next_match(lan);
        lan_run(lan, 10000);
        assert_in_range(match_header(lan->guest->match)->delay, least[i], most[i]);
        assert_in_range(machine_view(lan->guest)->ping_ms, pings[i], pings[i] + 35);
        assert_in_range(machine_table(lan->guest)->stalled_ms, 0, 500);
        lan_destroy(lan);
    }
}

TEST(rematches_keep_the_score_even_across_a_crash) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    Machine *const losers[] = {lan->guest, lan->host, lan->guest};
    for (int32_t i = 0; i < COUNT_OF(losers); i++) {
        start_next_match(lan);
        surrender_now(lan, losers[i]);
        assert_null(lan_match_fault(lan));
    }
    start_next_match(lan);
    machine_kill(lan->guest, WHOLE);
    assert_true(machine_rejoin(lan->guest, NULL));
    lan_run(lan, 3000);
    surrender_now(lan, lan->guest);
    lan_run(lan, 2000);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        assert_int_equal(machine_view(lan->machines[i])->state.seats[0].wins, 3);
        assert_int_equal(machine_view(lan->machines[i])->state.seats[1].wins, 1);
    }
    lan_destroy(lan);
}

TEST(a_host_keeps_its_score_and_plays_a_new_guest_after_the_first_has_left) {
    Lan *lan = lobby_of_two(VERY_LOSSY);
    start_next_match(lan);
    surrender_now(lan, lan->guest);
    lan_run(lan, 1000);
    station_leave(&lan->guest->station, false);
    machine_kill(lan->guest, 0);
    lan->guest = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Cy"});
    lan_run(lan, 5000);
    assert_int_equal(machine_view(lan->guest)->stage, ROOM_LOBBY);
    assert_int_equal(machine_view(lan->guest)->state.seats[0].wins, 1);
    start_next_match(lan);
    surrender_now(lan, lan->host);
    expect_a_good_end(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chat_reaches_everyone_once_in_order_cut_and_as_plain_text),
        cmocka_unit_test(new_settings_take_back_a_ready_that_was_given_for_the_old),
        cmocka_unit_test(each_plays_its_own_deck_and_one_that_does_not_fit_is_replaced),
        cmocka_unit_test(a_guest_plays_by_custom_rules_that_it_does_not_have),
        cmocka_unit_test(the_same_rules_are_not_sent),
        cmocka_unit_test(a_guest_refuses_rules_that_are_slow_or_unlimited),
        cmocka_unit_test(the_delay_can_follow_the_ping),
        cmocka_unit_test(rematches_keep_the_score_even_across_a_crash),
        cmocka_unit_test(a_host_keeps_its_score_and_plays_a_new_guest_after_the_first_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
