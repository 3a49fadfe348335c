// Two whole games without windows, on loopback, by the real clock, from the search to a rematch.
#include "app/app_rig.h"
#include "app/openers.h"
#include "os/clock.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_keyboard_and_a_controller_get_from_the_list_to_a_rematch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
