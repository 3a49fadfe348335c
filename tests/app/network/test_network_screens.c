// Two whole games without windows, on loopback, worked as players would work them.
#include "app/app_rig.h"
#include "app/openers.h"
#include "os/clock.h"
#include "profile/record.h"
#include "support/port.h"
#include "support/testing.h"

enum {
    LIMIT_MS = 60000
};

typedef struct {
    Rig host, guest;
} Couple;

static void run_both(Couple *couple) {
    os_sleep_ms(10);
    rig_run_ms(&couple->host, 33);
    rig_run_ms(&couple->guest, 33);
}

// The network keeps real time, so this does too.
static void await(Couple *couple, Rig *rig, const char *text) {
    const int64_t end_ms = os_clock_ms() + LIMIT_MS;
    while (!rig_shows(rig, text) && os_clock_ms() < end_ms) {
        for (int32_t i = 0; i < 5; i++) {
            run_both(couple);
        }
    }
    rig_expect(rig, text);
}

static void await_battle(Couple *couple, int32_t round, Ticks tick) {
    const int64_t end_ms = os_clock_ms() + LIMIT_MS;
    Online *online = couple->guest.app->online;
    while (online_view(online)->match_count < round ||
           match_state(runner_match(online_runner(online)))->tick < tick) {
        assert_true(os_clock_ms() < end_ms);
        run_both(couple);
    }
    rig_expect_screen(&couple->host, "battle");
    rig_expect_screen(&couple->guest, "battle");
}

static void prepare(Rig *rig, const char *name, uint16_t port) {
    rig->app->options.name = name;
    rig->app->options.port = port;
    rig->app->options.discover = DISCOVER_LOOPBACK;
    rig_run_ms(rig, 0);
}

// The host waits in its lobby, and the guest sees it on the join screen.
static Couple meet(void) {
    Couple couple = {.host = rig_open()};
    couple.guest = rig_open();
    const uint16_t port = free_udp_port();
    prepare(&couple.host, "Ada", port);
    prepare(&couple.guest, "Bo", port);
    rig_click_text(&couple.host, "Host");
    rig_click_text(&couple.guest, "Join");
    await(&couple, &couple.guest, "Ada");
    return couple;
}

static void part(Couple *couple) {
    rig_close(&couple->guest);
    rig_close(&couple->host);
}

TEST(a_keyboard_and_a_controller_get_from_the_list_to_a_rematch) {
    Couple couple = meet();
    Rig *keyboard = &couple.host;
    Rig *pad = &couple.guest;
    rig_pad(pad, 0, PAD_A);
    await(&couple, pad, "I am ready");
    rig_key(keyboard, KEY_ENTER);
    await(&couple, pad, "Ready");
    rig_pad(pad, 0, PAD_A);
    await_battle(&couple, 1, 3);

    rig_pad(pad, 0, PAD_START);
    rig_pad(pad, 0, PAD_DOWN);
    rig_pad(pad, 0, PAD_DOWN);
    rig_pad(pad, 0, PAD_A);
    rig_pad(pad, 0, PAD_LEFT);
    rig_pad(pad, 0, PAD_A);
    await(&couple, keyboard, "Matches won: 1 to 0");
    await(&couple, pad, "Matches won: 0 to 1");
    rig_key(keyboard, KEY_ENTER);
    await(&couple, pad, "Ada wants a rematch");
    rig_pad(pad, 0, PAD_A);
    await_battle(&couple, 2, 0);
    part(&couple);
}

static Couple meet_in_battle(void) {
    Couple couple = meet();
    rig_click_text(&couple.guest, "Ada");
    await(&couple, &couple.guest, "I am ready");
    rig_click_text(&couple.guest, "I am ready");
    rig_click_text(&couple.host, "I am ready");
    await_battle(&couple, 1, 3);
    return couple;
}

static void leave_from_the_menu(Couple *couple, Rig *rig, const char *consequence) {
    rig_key(rig, KEY_ESCAPE);
    rig_click_text(rig, "Leave the match");
    rig_expect(rig, consequence);
    rig_key(rig, KEY_LEFT);
    rig_key(rig, KEY_ENTER);
    await(couple, rig, "Replays");
    assert_false(rig_shows(rig, "Rejoin"));
}

static const TallyList *opponents_of(const Rig *rig) {
    return &profile_record(rig->app->profile)->opponents;
}

TEST(a_player_who_leaves_from_the_menu_loses_the_match) {
    Couple couple = meet_in_battle();
    leave_from_the_menu(&couple, &couple.host, "You surrender");
    await(&couple, &couple.guest, "Matches won: 1 to 0");
    assert_int_equal(opponents_of(&couple.host)->items[0].losses, 1);
    assert_int_equal(opponents_of(&couple.guest)->items[0].wins, 1);
    part(&couple);
}

TEST(a_player_who_stops_waiting_for_a_closed_host_does_not) {
    Couple couple = meet_in_battle();
    rig_restart(&couple.host);
    await(&couple, &couple.guest, "waits");
    leave_from_the_menu(&couple, &couple.guest, "The host is away");
    assert_int_equal(opponents_of(&couple.guest)->count, 0);
    part(&couple);
}

TEST(a_closed_game_offers_rejoin_and_a_desync_stops_both_with_its_tick) {
    Couple couple = meet_in_battle();
    Rig *host = &couple.host;
    Rig *guest = &couple.guest;
    rig_restart(guest);
    await(&couple, host, "A forfeit in");
    rig_click_text(guest, "Rejoin");
    await_battle(&couple, 1, 3);

    SimState *state = (SimState *)(uintptr_t)match_state(
        runner_match(online_runner(host->app->online))); // NOLINT
    state->seats[0].leaked++;
    await(&couple, host, "out of step at tick");
    await(&couple, guest, "out of step at tick");
    part(&couple);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keyboard_and_a_controller_get_from_the_list_to_a_rematch),
        cmocka_unit_test(a_player_who_leaves_from_the_menu_loses_the_match),
        cmocka_unit_test(a_player_who_stops_waiting_for_a_closed_host_does_not),
        cmocka_unit_test(a_closed_game_offers_rejoin_and_a_desync_stops_both_with_its_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
