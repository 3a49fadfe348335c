// Getting into a game: addresses, discovery, the handshake, the lobby and the rematch.
#include <stdlib.h>
#include <string.h>

#include "net/browser.h"
#include "net/handshake.h"
#include "net/lan.h"
#include "support/shipped.h"
#include "support/testing.h"

static const LinkShape lossy = {60, 20, 30, 10, 10};

static NetSession *at(const Machine *machine) {
    return machine->game.session;
}

static Lan *open_lobby(LinkShape shape) {
    Lan *lan = lan_create(1, shape);
    lan_add(lan, (NetConfig){NET_HOST, .name = "Ada"});
    lan_add(lan, (NetConfig){NET_GUEST, .name = "Bo"});
    assert_true(lan_run_until(lan, NET_LOBBY, 5000));
    return lan;
}

static void start_match(Lan *lan) {
    const int32_t round = machine_status(lan->host)->round;
    lan_run(lan, 2000);
    net_set_ready(at(lan->host), true);
    net_set_ready(at(lan->guest), true);
    assert_true(lan_run_until(lan, NET_PLAYING, 10000));
    assert_int_equal(machine_status(lan->guest)->round, round + 1);
}

static void surrender(Lan *lan, Machine *loser) {
    lan_run(lan, 1000);
    assert_int_equal(machine_give(loser, (Command){.kind = COMMAND_SURRENDER}), REFUSAL_NONE);
    assert_true(lan_run_until(lan, NET_FINISHED, 5000));
}

static NetFailure outcome_of(Lan *lan, NetConfig config) {
    const Machine *visitor = lan_add(lan, config);
    lan_run(lan, 3000);
    return machine_status(visitor)->failure;
}

TEST(siphash_gives_its_published_test_vector) {
    const uint8_t message[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    const Key key = {UINT64_C(0x0706050403020100), UINT64_C(0x0f0e0d0c0b0a0908)};
    assert_int_equal(siphash(key, message, sizeof message), UINT64_C(0xa129ca6149be45e5));
}

TEST(addresses_are_read_as_people_type_them) {
    TypedAddress typed;
    assert_true(address_parse(" 192.168.1.20\r\n", 9050, &typed, NULL));
    assert_string_equal(address_text(typed.address).text, "192.168.1.20:9050");
    assert_true(address_parse("10.0.0.1:65535", 9050, &typed, NULL));
    assert_string_equal(address_text(typed.address).text, "10.0.0.1:65535");
    assert_true(address_parse("Ada-PC.local:7", 9050, &typed, NULL));
    assert_string_equal(typed.name, "Ada-PC.local");
    assert_int_equal(typed.address.port, 7);
}

TEST(what_a_resolver_would_misread_is_refused) {
    const char *const wrong[] = {
        "",         "9050",    "127.0.0.010", "1.2.3",     "1.2.3.4.5",     "256.1.1.1",
        "1.2.3.4.", "0x7f",    "1.2.3.4:",    "1.2.3.4:0", "1.2.3.4:65536", "a:b",
        "::1",      "a b",     "0.0.0.0",     "1..2.3",    "224.0.0.1",     "255.255.255.255",
        ":9050",    "1,2,3,4", "0x7f.1",
    };
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        TypedAddress typed;
        Error error = {0};
        assert_false(address_parse(wrong[i], 9050, &typed, &error));
        assert_true(strlen(error.message) > 10);
    }
}

typedef struct {
    NetBrowser browser;
    Machine *machine;
} Seeker;

static void send_probe(void *context, Address to, const uint8_t *bytes, size_t size) {
    lan_send(((Seeker *)context)->machine, to, bytes, size);
}

static void overhear(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                     size_t size) {
    Seeker *seeker = context;
    if (to == seeker->machine && !from->mute) {
        browser_receive(&seeker->browser, from->address, bytes, size, from->lan->now_us);
    }
}

static void seek(Lan *lan, Seeker *seeker, int32_t milliseconds) {
    lan->tap = overhear;
    lan->tap_context = seeker;
    for (int32_t ms = 0; ms < milliseconds; ms += 20) {
        browser_update(&seeker->browser, DEFAULT_PORT, send_probe, seeker, lan->now_us);
        lan_run(lan, 20);
    }
}

TEST(a_search_lists_each_willing_host_once_and_forgets_a_silent_one) {
    Lan *lan = lan_create(1, (LinkShape){.round_trip_ms = 80, .duplicates = 50});
    lan_add(lan, (NetConfig){NET_HOST, .name = "Ada", .password = "x"});
    lan_add(lan, (NetConfig){NET_HOST, .discover = DISCOVER_OFF});
    lan_add(lan, (NetConfig){NET_HOST, .discover = DISCOVER_LOOPBACK});
    Seeker seeker = {.machine = lan_add(lan, (NetConfig){.role = NET_SPECTATOR})};
    browser_start(&seeker.browser, 7, lan->now_us);
    seek(lan, &seeker, 1000);
    const FoundGame *game = &seeker.browser.games[0];
    assert_int_equal(seeker.browser.count, 1);
    assert_string_equal(game->name, "Ada");
    assert_string_equal(game->mode_id, "royale");
    assert_true(game->locked && game->compatible && game->state == GAME_OPEN);
    assert_in_range(game->ping_ms, 40, 60); // the tap hears the answer as it leaves
    lan->host->mute = true;
    seek(lan, &seeker, 3500);
    assert_int_equal(seeker.browser.count, 0);
    lan_destroy(lan);
}

TEST(a_silent_address_is_tried_for_ten_seconds) {
    Lan *lan = lan_create_match(1, lossy, 0);
    lan->host->deaf = true;
    lan_run(lan, 9900);
    assert_int_equal(machine_status(lan->guest)->stage, NET_CONNECTING);
    lan_run(lan, 200);
    assert_int_equal(machine_status(lan->guest)->failure, NET_NO_ANSWER);
    assert_non_null(strstr(machine_status(lan->guest)->message.message, "10.0.0.1:9050"));
    lan_destroy(lan);
}

// Answers each HELLO as a host of a later release would.
static void answer_from_the_future(void *context, const Machine *from, const Machine *to,
                                   const uint8_t *bytes, size_t size) {
    Lan *lan = context;
    if (to == lan->host && bytes[0] == PACKET_HELLO && size >= HELLO_SIZE) {
        Packet packet;
        ByteWriter *writer = packet_start(&packet, PACKET_CHALLENGE);
        write_bytes(writer, bytes + 1, sizeof(uint64_t));
        write_u64(writer, 1);
        versions_write(writer, &(Versions){NET_PROTOCOL_VERSION, 77, "4.2.0"});
        lan_send(lan->host, from->address, packet.bytes, packet_seal(&packet, PUBLIC_KEY));
    }
}

TEST(another_version_gets_a_message_that_names_both) {
    Lan *lan = lan_create_match(1, lossy, 0);
    lan->host->deaf = true;
    lan->tap = answer_from_the_future;
    lan->tap_context = lan;
    lan_run(lan, 2000);
    const NetStatus *status = machine_status(lan->guest);
    assert_int_equal(status->failure, NET_WRONG_VERSION);
    assert_non_null(strstr(status->message.message, "4.2.0 (protocol 1, engine 77)"));
    assert_non_null(strstr(status->message.message, versions_ours().game));
    lan_destroy(lan);
}

TEST(a_password_guards_the_seat_and_the_gallery) {
    Lan *lan = lan_create(1, lossy);
    lan_add(lan, (NetConfig){NET_HOST, .password = "sésame"});
    assert_int_equal(outcome_of(lan, (NetConfig){.role = NET_GUEST}), NET_NEEDS_PASSWORD);
    assert_int_equal(outcome_of(lan, (NetConfig){.role = NET_SPECTATOR}), NET_NEEDS_PASSWORD);
    assert_int_equal(outcome_of(lan, (NetConfig){NET_GUEST, .password = "sesame"}),
                     NET_WRONG_PASSWORD);
    assert_false(machine_status(lan->host)->players[1].present);
    assert_int_equal(outcome_of(lan, (NetConfig){NET_GUEST, .password = "sésame"}), NET_NO_FAILURE);
    assert_true(machine_status(lan->host)->players[1].present);
    lan_destroy(lan);
}

TEST(a_removed_guest_is_told_even_if_the_word_is_lost_and_another_may_join) {
    Lan *lan = open_lobby(lossy);
    assert_int_equal(outcome_of(lan, (NetConfig){.role = NET_GUEST}), NET_SEAT_TAKEN);
    assert_true(net_say(at(lan->guest), "rude"));
    lan_run(lan, 2000);
    lan->host->mute = true;
    net_remove_guest(at(lan->host));
    lan->host->mute = false;
    lan_run(lan, 8000);
    assert_int_equal(machine_status(lan->guest)->failure, NET_REMOVED);
    assert_int_equal(outcome_of(lan, (NetConfig){NET_GUEST, .name = "Cy"}), NET_NO_FAILURE);
    assert_string_equal(machine_status(lan->host)->players[1].name, "Cy");
    assert_string_equal(machine_status(lan->host)->chat[1].text, "Bo: rude");
    lan_destroy(lan);
}

TEST(a_guest_that_crashed_in_the_lobby_can_come_straight_back) {
    Lan *lan = open_lobby(lossy);
    machine_kill(lan->guest, 0);
    lan_run(lan, 3500);
    assert_int_equal(outcome_of(lan, (NetConfig){.role = NET_GUEST}), NET_NO_FAILURE);
    lan_destroy(lan);
}

TEST(two_players_of_one_name_are_told_apart) {
    Lan *lan = lan_create(1, lossy);
    lan_add(lan, (NetConfig){.role = NET_HOST});
    assert_int_equal(outcome_of(lan, (NetConfig){.role = NET_GUEST}), NET_NO_FAILURE);
    assert_string_equal(machine_status(lan->guest)->players[0].name, "Player");
    assert_string_equal(machine_status(lan->guest)->players[1].name, "Player 2");
    lan_destroy(lan);
}

TEST(chat_arrives_once_in_order_cut_and_as_plain_text) {
    Lan *lan = open_lobby(lossy);
    char endless[1000] = {0};
    memset(endless, 'x', sizeof endless - 1);
    const char *const said[] = {"hi", "hi", "%s%n \x1b[2J\xff", endless};
    for (int32_t i = 0; i < COUNT_OF(said); i++) {
        assert_true(net_say(at(lan->host), said[i]));
    }
    assert_true(net_say(at(lan->guest), "привет"));
    lan_run(lan, 6000);
    const NetStatus *guest = machine_status(lan->guest);
    assert_int_equal(guest->chat_count, 5);
    assert_string_equal(guest->chat[2].text, "hi");
    assert_string_equal(guest->chat[3].text, "%s%n ?[2J?");
    assert_int_equal(strlen(guest->chat[4].text), NET_CHAT_SIZE - 1);
    const NetStatus *host = machine_status(lan->host);
    assert_string_equal(host->chat[host->chat_count - 1].text, "привет");
    assert_int_equal(host->chat[host->chat_count - 1].seat, 1);
    lan_destroy(lan);
}

TEST(new_terms_take_back_a_ready_that_was_given_for_the_old) {
    Lan *lan = open_lobby(lossy);
    const Rules *rules = shipped_rules();
    const int32_t advance = rules_find_mode(rules, "advance");
    net_set_ready(at(lan->guest), true);
    lan_run(lan, 2000);
    assert_true(machine_status(lan->host)->players[1].ready);
    net_set_match(at(lan->host), rules, lan->content->rules_hash, advance,
                  rules->modes[advance].arenas[0], 5);
    net_set_ready(at(lan->host), true);
    lan_run(lan, 3000);
    assert_int_equal(machine_status(lan->host)->stage, NET_LOBBY);
    assert_false(machine_status(lan->guest)->players[1].ready);
    assert_string_equal(machine_status(lan->guest)->terms.mode_id, "advance");
    start_match(lan);
    assert_int_equal(machine_state(lan->guest)->mode, advance);
    assert_int_equal(match_header(lan->guest->game.match)->delay, 5);
    lan_destroy(lan);
}

TEST(each_plays_its_own_deck_and_one_that_does_not_fit_is_replaced) {
    Lan *lan = open_lobby(lossy);
    const Deck deck = lan->content->decks.presets[1].deck;
    char ids[DECK_IDS_SIZE];
    deck_to_ids(shipped_rules(), &deck, ids);
    net_set_deck(at(lan->guest), "knight,knight,knight,knight,knight,knight,knight,unheard_of");
    lan_run(lan, 3000);
    assert_true(machine_status(lan->guest)->players[1].deck_replaced);
    net_set_deck(at(lan->guest), ids);
    start_match(lan);
    assert_false(machine_status(lan->guest)->players[1].deck_replaced);
    assert_memory_equal(machine_state(lan->host)->seats[1].deck, deck.cards, sizeof deck.cards);
    lan_destroy(lan);
}

TEST(a_guest_plays_by_custom_rules_that_it_does_not_have) {
    Lan *lan = open_lobby((LinkShape){1000, 100, 50, 10, 10});
    Rules *rules = shipped_rules_with("[card visitor]\nlike = knight\ncost = 1\n");
    assert_false(machine_status(lan->guest)->custom_rules);
    net_set_match(at(lan->host), rules, rules_hash(rules), 0, rules->modes[0].arenas[0], 10);
    lan_run(lan, 3000);
    start_match(lan);
    assert_true(machine_status(lan->guest)->custom_rules);
    assert_int_equal(rules_hash(match_rules(lan->guest->game.match)), rules_hash(rules));
    lan_destroy(lan);
    free(rules);
}

// Our own host limits its rules, so this plays the part of one that does not.
static const char *send_other_rules(void *rules, Match *match) {
    const union {
        const MatchLog *given;
        MatchLog *writable;
    } log = {match_log(match)};
    assert_true(log_replace_header(log.writable, rules, match_header(match), NULL));
    return "";
}

static void expect_the_guest_to_refuse(Rules *rules, const char *reason) {
    Lan *lan = open_lobby((LinkShape){0});
    lan->host->game.on_match = send_other_rules;
    lan->host->game.context = rules;
    net_set_ready(at(lan->host), true);
    net_set_ready(at(lan->guest), true);
    lan_run(lan, 5000);
    assert_null(lan->guest->game.match);
    assert_int_equal(machine_status(lan->guest)->failure, NET_UNUSABLE);
    assert_contains(machine_status(lan->guest)->message.message, reason);
    assert_int_not_equal(machine_status(lan->host)->stage, NET_PLAYING);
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

TEST(the_same_rules_are_not_sent) {
    Lan *lan = lan_create_match(1, (LinkShape){0}, 0);
    assert_true(lan_run_until(lan, NET_PLAYING, 1000));
    assert_in_range(machine_status(lan->host)->bytes_sent, 500, 2000);
    lan_destroy(lan);
}

TEST(the_delay_can_follow_the_ping) {
    const int32_t pings[] = {2, 900};
    const Ticks least[] = {3, 16};
    const Ticks most[] = {5, 19};
    for (int32_t i = 0; i < COUNT_OF(pings); i++) {
        Lan *lan = open_lobby((LinkShape){.round_trip_ms = pings[i]});
        net_set_match(at(lan->host), shipped_rules(), lan->content->rules_hash, 0,
                      shipped_rules()->modes[0].arenas[0], NET_DELAY_FROM_PING);
        start_match(lan);
        lan_run(lan, 10000);
        assert_in_range(match_header(lan->guest->game.match)->delay, least[i], most[i]);
        assert_in_range(machine_status(lan->guest)->ping_ms, pings[i], pings[i] + 35);
        assert_in_range(machine_status(lan->guest)->stalled_ms, 0, 500);
        lan_destroy(lan);
    }
}

TEST(rematches_keep_the_score_even_across_a_crash) {
    Lan *lan = open_lobby(lossy);
    const Machine *spectator = lan_add(lan, (NetConfig){.role = NET_SPECTATOR});
    Machine *const losers[] = {lan->guest, lan->host, lan->guest};
    for (int32_t i = 0; i < COUNT_OF(losers); i++) {
        start_match(lan);
        surrender(lan, losers[i]);
        assert_null(lan_match_fault(lan));
    }
    start_match(lan);
    machine_kill(lan->guest, WHOLE);
    assert_true(machine_rejoin(lan->guest, NULL));
    surrender(lan, lan->guest);
    lan_run(lan, 2000);
    const Machine *const all[] = {lan->host, lan->guest, spectator};
    for (int32_t i = 0; i < COUNT_OF(all); i++) {
        assert_int_equal(machine_status(all[i])->players[0].wins, 3);
        assert_int_equal(machine_status(all[i])->players[1].wins, 1);
    }
    lan_destroy(lan);
}

TEST(a_host_can_play_a_new_guest_after_the_first_has_left) {
    Lan *lan = open_lobby(lossy);
    start_match(lan);
    surrender(lan, lan->guest);
    lan_run(lan, 1000);
    net_leave(at(lan->guest), false);
    machine_kill(lan->guest, 0);
    lan_run(lan, 3500);
    lan->guest = lan_add(lan, (NetConfig){NET_GUEST, .name = "Cy"});
    lan_run(lan, 3000);
    assert_int_equal(machine_status(lan->guest)->stage, NET_LOBBY);
    assert_int_equal(machine_status(lan->host)->players[0].wins, 0);
    net_set_ready(at(lan->host), true);
    net_set_ready(at(lan->guest), true);
    assert_true(lan_run_until(lan, NET_PLAYING, 5000));
    surrender(lan, lan->host);
    assert_null(lan_match_fault(lan));
    lan_destroy(lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(siphash_gives_its_published_test_vector),
        cmocka_unit_test(addresses_are_read_as_people_type_them),
        cmocka_unit_test(what_a_resolver_would_misread_is_refused),
        cmocka_unit_test(a_search_lists_each_willing_host_once_and_forgets_a_silent_one),
        cmocka_unit_test(a_silent_address_is_tried_for_ten_seconds),
        cmocka_unit_test(another_version_gets_a_message_that_names_both),
        cmocka_unit_test(a_password_guards_the_seat_and_the_gallery),
        cmocka_unit_test(a_removed_guest_is_told_even_if_the_word_is_lost_and_another_may_join),
        cmocka_unit_test(a_guest_that_crashed_in_the_lobby_can_come_straight_back),
        cmocka_unit_test(two_players_of_one_name_are_told_apart),
        cmocka_unit_test(chat_arrives_once_in_order_cut_and_as_plain_text),
        cmocka_unit_test(new_terms_take_back_a_ready_that_was_given_for_the_old),
        cmocka_unit_test(each_plays_its_own_deck_and_one_that_does_not_fit_is_replaced),
        cmocka_unit_test(a_guest_plays_by_custom_rules_that_it_does_not_have),
        cmocka_unit_test(a_guest_refuses_rules_that_are_slow_or_unlimited),
        cmocka_unit_test(the_same_rules_are_not_sent),
        cmocka_unit_test(the_delay_can_follow_the_ping),
        cmocka_unit_test(rematches_keep_the_score_even_across_a_crash),
        cmocka_unit_test(a_host_can_play_a_new_guest_after_the_first_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
