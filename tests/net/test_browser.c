#include "net/browser.h"
#include "net/situations.h"

static void seek(Lan *lan, NetBrowser *browser, int32_t milliseconds) {
    for (int32_t ms = 0; ms < milliseconds; ms += 10) {
        browser_ask(browser, lan->now_us);
        lan_run(lan, 10);
        browser_listen(browser, lan->now_us);
    }
}

static void start_browser(Lan *lan, NetBrowser *browser) {
    const Machine *seeker = lan_add(lan, (MachineOptions){.role = ROLE_STRANGER});
    browser_start(browser, &seeker->transport, (NetAddress){.port = DEFAULT_PORT}, lan->now_us);
}

TEST(a_search_lists_each_willing_host_once_and_forgets_a_silent_one) {
    Lan *lan = lan_create(1, (LinkShape){.round_trip_ms = 80, .duplicates = 50});
    lan_add(lan, (MachineOptions){ROLE_HOST, .name = "Ada", .password = "x"});
    lan_add(lan, (MachineOptions){ROLE_HOST, .hidden = true});
    NetBrowser browser;
    start_browser(lan, &browser);
    seek(lan, &browser, 1000);
    const FoundGame *found = &browser.games[0];
    assert_int_equal(browser.count, 1);
    assert_string_equal(found->game.name, "Ada");
    assert_string_equal(found->game.mode_id, "royale");
    assert_true(found->game.locked && found->compatible);
    assert_in_range(found->ping_ms, 80, 110);
    lan->host->mute = true;
    seek(lan, &browser, 3500);
    assert_int_equal(browser.count, 0);
    lan_destroy(lan);
}

TEST(a_game_is_listed_as_open_then_full_then_playing) {
    Lan *lan = lan_create(1, CABLE);
    lan_add(lan, (MachineOptions){.role = ROLE_HOST});
    NetBrowser browser;
    start_browser(lan, &browser);
    seek(lan, &browser, 600);
    assert_int_equal(browser.games[0].game.state, GAME_OPEN);
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    seek(lan, &browser, 1000);
    assert_int_equal(browser.games[0].game.state, GAME_FULL);
    start_next_match(lan);
    seek(lan, &browser, 1000);
    assert_int_equal(browser.games[0].game.state, GAME_PLAYING);
    lan_destroy(lan);
}

static void count_probe(void *counts, NetAddress like, const uint8_t *bytes, size_t size) {
    assert_true(size == PROBE_SIZE && bytes[0] == GREETING_PROBE);
    ((int32_t *)counts)[like.port - DEFAULT_PORT]++;
}

TEST(other_ports_are_asked_half_as_often_until_a_game_is_found_at_one) {
    int32_t counts[2] = {0};
    const Transport transport = {.context = counts, .send_around = count_probe};
    NetBrowser browser;
    browser_start(&browser, &transport, (NetAddress){.port = DEFAULT_PORT}, 0);
    browser_add_port(&browser, DEFAULT_PORT + 1);
    for (int64_t ms = 0; ms < 8000; ms += 10) {
        if (ms == 4000) {
            assert_true(counts[0] == 8 && counts[1] == 4);
            browser.games[browser.count++].address.port = DEFAULT_PORT + 1;
        }
        browser_ask(&browser, ms * US_PER_MS);
    }
    assert_true(counts[0] == 16 && counts[1] == 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_lists_each_willing_host_once_and_forgets_a_silent_one),
        cmocka_unit_test(a_game_is_listed_as_open_then_full_then_playing),
        cmocka_unit_test(other_ports_are_asked_half_as_often_until_a_game_is_found_at_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
