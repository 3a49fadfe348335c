// The window's way to a dedicated server, which is a real process on loopback.
#include "support/testing.h"

#include "app/app_rig.h"
#include "app/route.h"
#include "online/internal.h"
#include "os/clock.h"
#include "profile/servers.h"
#include "support/child.h"
#include "support/port.h"

typedef struct {
    Rig rigs[2];
    Child server;
    Message address;
} Venue;

static Venue open_venue(void) {
    const Message port = message_of("%u", free_udp_port());
    Venue venue = {{rig_open(), rig_open()}, .address = message_of("127.0.0.1:%s", port.text)};
    const OsPath state = scratch_path(&venue.rigs[0].scratch, "state");
    venue.server = child_start(ARGUMENTS(child_cli_path(), "serve", "--port", port.text, "--state",
                                         state.text, "--rooms", "1"),
                               NULL);
    child_await(&venue.server, "is serving", 30);
    venue.rigs[0].app->options.name = "Ada";
    venue.rigs[1].app->options.name = "Bo";
    return venue;
}

static void close_venue(Venue *venue) {
    child_free(&venue->server);
    rig_close(&venue->rigs[0]);
    rig_close(&venue->rigs[1]);
}

static void await(Venue *venue, Rig *rig, const char *text, const char *screen) {
    const int64_t since_ms = os_clock_ms();
    while (os_clock_ms() - since_ms < 30000 &&
           !(text != NULL ? rig_shows(rig, text)
                          : text_equal_ignoring_case(app_screen_name(rig->app), screen))) {
        os_sleep_ms(30);
        rig_run_ms(&venue->rigs[0], 34);
        rig_run_ms(&venue->rigs[1], 34);
    }
    rig_expect_screen(rig, screen);
    rig_expect(rig, text != NULL ? text : "");
}

static void connect_to(Venue *venue, Rig *rig) {
    rig_click_text(rig, "Join");
    rig_click_text(rig, "Quick match");
    rig_type(rig, venue->address.text);
    rig_key(rig, KEY_ENTER);
    await(venue, rig, "Find a match", "server");
}

TEST(a_public_room_is_opened_listed_and_joined) {
    Venue venue = open_venue();
    Rig *ada = &venue.rigs[0];
    Rig *bo = &venue.rigs[1];
    connect_to(&venue, ada);
    rig_assert_all_within_reach(ada);
    rig_click_text(ada, "Public");
    rig_click_text(ada, "Open a room");
    await(&venue, ada, "A friend pastes this", "lobby");
    assert_true(online_view(ada->app->online)->is_owner);
    assert_true(online_view(ada->app->online)->state.settings.delay_from_ping);
    assert_ptr_equal(online_host_rules(ada->app->online), ada->app->rules);

    connect_to(&venue, bo);
    rig_click_text(bo, "Open a room");
    await(&venue, bo, "as many rooms", "server");
    rig_click_text(bo, "OK");
    await(&venue, bo, "1 player", "server");
    rig_click_text(bo, "1 player");
    await(&venue, bo, "Ada", "lobby");
    assert_null(online_host_rules(bo->app->online));
    rig_run_ms(bo, 34); // the code follows the room's first word by a frame
    assert_string_equal(online_invite_status(bo->app->online)->code.text,
                        online_invite_status(ada->app->online)->code.text);

    await(&venue, ada, "Players (2)", "lobby");
    rig_key(ada, KEY_ESCAPE);
    rig_expect(ada, "The room passes to Bo.");
    rig_click_text(ada, "Leave it");
    await(&venue, bo, "The room is Bo's now.", "lobby");
    close_venue(&venue);
}

TEST(two_find_each_other_by_quick_match) {
    Venue venue = open_venue();
    Rig *ada = &venue.rigs[0];
    Rig *bo = &venue.rigs[1];
    connect_to(&venue, ada);
    rig_click_text(ada, "Find a match");
    await(&venue, ada, "Waiting for another player", "connecting");
    connect_to(&venue, bo);
    rig_expect(bo, "1 waiting for this mode");
    rig_click_text(bo, "Find a match");
    await(&venue, bo, NULL, "battle");
    await(&venue, ada, NULL, "battle");
    assert_int_equal(online_invite_status(ada->app->online)->state, INVITE_UNASKED);
    close_venue(&venue);
}

TEST(a_server_is_remembered_once_it_has_answered_and_can_be_forgotten) {
    Venue venue = open_venue();
    Rig *ada = &venue.rigs[0];
    app_open(ada->app, (Route){.to = ROUTE_SERVERS, .network = {.to_host = false}});
    rig_run_ms(ada, 34);
    rig_type(ada, "9050");
    rig_key(ada, KEY_ENTER);
    rig_expect_screen(ada, "servers");
    rig_restart(ada);
    ada->app->options.name = "Ada";
    assert_int_equal(profile_servers(ada->app->profile)->count, 0);

    connect_to(&venue, ada);
    rig_restart(ada);
    app_open(ada->app, (Route){.to = ROUTE_SERVERS, .network = {.to_host = false}});
    rig_run_ms(ada, 34);
    rig_assert_all_within_reach(ada);
    rig_click_text(ada, venue.address.text);
    await(&venue, ada, "Find a match", "server");
    rig_click_text(ada, "Forget");
    rig_expect_screen(ada, "servers");
    assert_int_equal(profile_servers(ada->app->profile)->count, 0);
    close_venue(&venue);
}

TEST(after_a_failed_invite_the_server_offers_a_room_first) {
    Venue venue = open_venue();
    Rig *ada = &venue.rigs[0];
    ada->app->options.port = free_udp_port();
    rig_click_text(ada, "Host");
    await(&venue, ada, "Invite", "lobby");
    ada->app->online->invite = (InviteStatus){INVITE_FAILED, .reason = message_of("No.")};
    await(&venue, ada, "Use a server", "lobby");
    rig_click_text(ada, "Use a server");
    rig_type(ada, venue.address.text);
    rig_key(ada, KEY_ENTER);
    await(&venue, ada, "Open a room", "server");
    rig_key(ada, KEY_ENTER);
    await(&venue, ada, "A friend pastes this", "lobby");
    close_venue(&venue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_public_room_is_opened_listed_and_joined),
        cmocka_unit_test(two_find_each_other_by_quick_match),
        cmocka_unit_test(a_server_is_remembered_once_it_has_answered_and_can_be_forgotten),
        cmocka_unit_test(after_a_failed_invite_the_server_offers_a_room_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
