// Real processes that are killed or stopped at the worst moments.
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <string.h>

#include "online/site.h"
#include "profile/record.h"

#define HERE "127.0.0.1"

enum {
    BLITZ_TICKS = 2 * TICKS_PER_SECOND,
};

static void await_own_kill(Child *child) {
    assert_int_equal(child_wait(child, LIMIT_SECONDS), 128 + SIGKILL);
    child_free(child);
}

static void die_in_the_last_ticks(Online *online) {
    UPDATE_UNTIL(online, tick_of(online) >= BLITZ_TICKS - NET_DEFAULT_DELAY / 2);
    (void)raise(SIGKILL);
}

static void assert_record_is(const OnlineOptions *person, Tally expected) {
    const TallyList *opponents = &profile_record(person->profile)->opponents;
    assert_int_equal(opponents->count, 1);
    const Tally *tally = &opponents->items[0];
    assert_string_equal(tally->name, expected.name);
    assert_int_equal(tally->wins, expected.wins);
    assert_int_equal(tally->losses, expected.losses);
    assert_int_equal(tally->draws, expected.draws);
    assert_int_equal(tally->forfeit_wins, expected.forfeit_wins);
    assert_int_equal(tally->forfeit_losses, expected.forfeit_losses);
}

TEST(a_guest_killed_in_the_last_ten_ticks_gets_the_result_six_seconds_later) {
    const Site site = site_open();
    Child host =
        START(&site, "Ada", "host", "--data", site_custom_data(&site).text, "--mode", "blitz");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    Child doomed = person_fork_guest(&site, "Bo", die_in_the_last_ticks);
    await_own_kill(&doomed);
    os_sleep_ms(6000);
    const OnlineOptions bo = person_at(&site, "Bo");
    assert_int_equal(profile_record(bo.profile)->opponents.count, 0);
    Online *guest = online_rejoin(&bo, NULL);
    assert_finishes_with(guest, &host, "{\"ticks\":60,");
    assert_true(runner_status(online_runner(guest))->has_result);
    assert_record_is(&bo, (Tally){"Ada", .draws = 1});
    person_leave(guest, &bo);
    site_close(&site);
}

// `address` is NULL for "rejoin".
static void come_back_after_ready(const char *subcommand, const char *address) {
    const Site site = site_open();
    OnlineOptions ada = person_at(&site, "Ada");
    ada.skip_lobby = false;
    ada.tick_limit = 30;
    Online *host = online_host(&ada, NULL);
    const RoomSeat *seat = &online_view(host)->state.seats[1];
    Child guest = START(&site, "Bo", "join", HERE);
    UPDATE_UNTIL(host, seat->ready && seat->ping_ms != NONE);
    crash(&guest);
    UPDATE_UNTIL(host, !seat->ready);
    assert_string_equal(seat->name, "Bo");
    assert_true(seat->silent);
    assert_int_equal(seat->ping_ms, NONE);
    guest = START(&site, "Bo", subcommand, address);
    UPDATE_UNTIL(host, seat->ready || !child_poll(&guest));
    room_client_set_ready(online_client(host), true);
    assert_finishes_with(host, &guest, "{\"ticks\":30,");
    person_leave(host, &ada);
    site_close(&site);
}

TEST(a_guest_killed_after_ready_loses_its_ready_and_its_ping_and_can_rejoin) {
    come_back_after_ready("rejoin", NULL);
}

TEST(a_guest_killed_after_ready_can_join_afresh) {
    come_back_after_ready("join", HERE);
}

static void die_while_fetching(Online *online) {
    UPDATE_UNTIL(online, online_view(online)->stage == ROOM_LOADING);
    (void)raise(SIGKILL);
}

// With custom rules, which take several round trips to fetch.
static Child lose_a_guest_that_fetches(const Site *site) {
    Child host = START(site, "Ada", "host", "--data", site_custom_data(site).text, "--ticks", "30");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    Child doomed = person_fork_guest(site, "Bo", die_while_fetching);
    await_own_kill(&doomed);
    return host;
}

TEST(a_guest_killed_while_fetching_the_header_can_rejoin) {
    const Site site = site_open();
    Child both[2] = {lose_a_guest_that_fetches(&site)};
    both[1] = START(&site, "Bo", "rejoin");
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":30,");
    site_close(&site);
}

TEST(a_guest_killed_while_fetching_the_header_can_join_afresh) {
    const Site site = site_open();
    Child both[2] = {lose_a_guest_that_fetches(&site)};
    both[1] = START(&site, "Bo", "join", HERE);
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":30,");
    site_close(&site);
}

TEST(a_host_does_not_wait_two_minutes_for_a_guest_that_never_got_the_match) {
    const Site site = site_open();
    Child both[2] = {lose_a_guest_that_fetches(&site)};
    child_await(&both[0], "The match was called off, since Bo did not get it.", LIMIT_SECONDS);
    both[1] = START(&site, "Cy", "join", HERE);
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":30,");
    site_close(&site);
}

TEST(a_host_that_rejoins_has_its_mode_its_custom_rules_and_its_spectator) {
    const Site site = site_open();
    Child killed = START(&site, "Ada", "host", "--data", site_custom_data(&site).text, "--mode",
                         "advance", "--ticks", "90");
    child_await(&killed, "Waiting for a guest", LIMIT_SECONDS);
    Child spectator = START(&site, "Cy", "watch", HERE);
    Child guest = START(&site, "Bo", "join", HERE);
    child_await(&spectator, "from tick 0", LIMIT_SECONDS);
    child_await(&guest, "from tick 0", LIMIT_SECONDS);
    crash(&killed);
    child_await(&spectator, "No connection to Ada.", LIMIT_SECONDS);

    // This time with the built-in rules and the first mode.
    OnlineOptions ada = person_at(&site, "Ada");
    ada.skip_lobby = false;
    Online *host = online_rejoin(&ada, NULL);
    const RoomView *view = online_view(host);
    UPDATE_UNTIL(host, !child_poll(&spectator));
    assert_contains(spectator.err, "The match goes on.");
    assert_null(strstr(spectator.err, "stopped"));
    assert_finishes_with(host, &spectator, "{\"ticks\":90,");
    assert_finishes_with(host, &guest, "{\"ticks\":90,");
    assert_string_equal(view->state.settings.mode_id, "advance");
    assert_true(view->custom_rules);

    UPDATE_UNTIL(host, view->state.seats[1].occupant == OCCUPANT_NONE);
    guest = START(&site, "Di", "join", HERE, "--ticks", "5");
    UPDATE_UNTIL(host, view->state.seats[1].ready);
    room_client_set_ready(online_client(host), true);
    UPDATE_UNTIL(host, !child_poll(&guest));
    assert_contains(guest.err, "Advance: Ada against Di");
    assert_contains(guest.err, "The host plays by custom rules.");
    assert_finishes_with(host, &guest, "{\"ticks\":5,");
    person_leave(host, &ada);
    site_close(&site);
}

TEST(a_spectator_is_told_when_the_reason_for_a_wait_changes) {
    const Site site = site_open();
    Child host = START(&site, "Ada", "host");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    Child spectator = START(&site, "Cy", "watch", HERE);
    Child guest = START(&site, "Bo", "join", HERE);
    child_await(&spectator, "from tick 0", LIMIT_SECONDS);
    crash(&guest);
    child_await(&spectator, "Waiting for Bo.", LIMIT_SECONDS);
    crash(&host);
    child_await(&spectator, "No connection to Ada.", LIMIT_SECONDS);
    crash(&spectator);
    site_close(&site);
}

// The other end vanishes, and this process is stopped for longer than the wait of three seconds.
static void sleep_through_the_wait(Online *online, Child *other) {
    UPDATE_UNTIL(online, tick_of(online) >= 10);
    crash(other);
    Child alarm = child_run(ARGUMENTS("sh", "-c", "kill -STOP $PPID; sleep 4; kill -CONT $PPID"),
                            NULL, LIMIT_SECONDS);
    assert_int_equal(alarm.status, 0);
    child_free(&alarm);
    online_update(online);
}

TEST(a_guest_that_was_stopped_for_longer_than_the_wait_has_none_of_it_left) {
    const Site site = site_open();
    Child host = START(&site, "Ada", "host", "--wait", "3");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    const OnlineOptions bo = person_at(&site, "Bo");
    Online *guest = online_join(&bo, HERE, NULL);
    sleep_through_the_wait(guest, &host);
    assert_true(online_view(guest)->table.host_silent);
    assert_int_equal(online_view(guest)->table.wait_left_ms, 0);
    UPDATE_UNTIL(guest, online_view(guest)->stage == ROOM_CLOSED);
    assert_contains(online_view(guest)->reason.text, "Ada did not come back within 0:03.");
    person_leave(guest, &bo);
    site_close(&site);
}

TEST(a_host_that_was_stopped_for_longer_than_the_wait_ends_the_match_as_it_wakes) {
    const Site site = site_open();
    OnlineOptions ada = person_at(&site, "Ada");
    ada.wait_seconds = 3;
    Online *host = online_host(&ada, NULL);
    Child guest = START(&site, "Bo", "join", HERE);
    sleep_through_the_wait(host, &guest);
    // Counted in updates, which a crowded machine does not stretch.
    for (int32_t i = 0; i < 50; i++) {
        update_within_limit(host, os_clock_ms(), "the ending");
    }
    assert_int_equal(online_view(host)->table.outcome, OUTCOME_ABANDONED);
    person_leave(host, &ada);
    site_close(&site);
}

TEST(a_killed_loser_forfeits_after_the_wait_and_learns_of_it_on_rejoining) {
    const Site site = site_open();
    Child both[2] = {START(&site, "Ada", "host", "--wait", "5")};
    child_await(&both[0], "Waiting for a guest", LIMIT_SECONDS);
    Child spectator = START(&site, "Cy", "watch", HERE);
    both[1] = START(&site, "Bo", "join", HERE);
    child_await(&both[1], "from tick 0", LIMIT_SECONDS);
    crash(&both[1]);
    child_await(&spectator, "\"ending\":\"forfeit\"", LIMIT_SECONDS);
    both[1] = START(&site, "Bo", "rejoin");
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        child_await(&both[i], "\"ending\":\"forfeit\"", LIMIT_SECONDS);
        assert_contains(both[i].out, "\"result\":\"blue\"");
    }
    assert_all_succeed(both, COUNT_OF(both), "{");
    child_free(&spectator);
    site_close(&site);
}

static void die_early(Online *online) {
    UPDATE_UNTIL(online, tick_of(online) >= 10);
    (void)raise(SIGKILL);
}

static int rejoin_and_die_at_the_ending(void *site) {
    const OnlineOptions bo = person_at(site, "Bo");
    Online *guest = online_rejoin(&bo, NULL);
    UPDATE_UNTIL(guest, online_view(guest)->stage == ROOM_FINISHED);
    return raise(SIGKILL);
}

TEST(a_forfeit_is_counted_once_in_each_persons_record) {
    Site site = site_open();
    Child guest = person_fork_guest(&site, "Bo", die_early);
    OnlineOptions ada = person_at(&site, "Ada");
    ada.wait_seconds = 3;
    Online *host = online_host(&ada, NULL);
    UPDATE_UNTIL(host, online_view(host)->stage == ROOM_FINISHED);
    await_own_kill(&guest);
    guest = child_fork(rejoin_and_die_at_the_ending, &site);
    UPDATE_UNTIL(host, !child_poll(&guest));
    await_own_kill(&guest);
    assert_record_is(&ada, (Tally){"Bo", .wins = 1, .forfeit_wins = 1});
    assert_int_equal(online_view(host)->state.seats[0].wins, 1);

    const OnlineOptions bo = person_at(&site, "Bo");
    assert_record_is(&bo, (Tally){"Ada", .losses = 1, .forfeit_losses = 1});
    Error error;
    assert_null(online_rejoin(&bo, &error));
    assert_contains(error.message, "no unfinished network match");
    person_leave(NULL, &bo);
    person_leave(host, &ada);
    site_close(&site);
}

TEST(a_person_whose_forfeit_is_fetched_by_the_command_line_has_it_counted) {
    const Site site = site_open();
    Child doomed = person_fork_guest(&site, "Bo", die_early);
    Child both[2] = {START(&site, "Ada", "host", "--wait", "5")};
    await_own_kill(&doomed);
    Child spectator = START(&site, "Cy", "watch", HERE);
    child_await(&spectator, "\"ending\":\"forfeit\"", LIMIT_SECONDS);
    both[1] = START(&site, "Bo", "rejoin");
    assert_all_succeed(both, COUNT_OF(both), "{");
    child_free(&spectator);
    const OnlineOptions bo = person_at(&site, "Bo");
    const OnlineOptions ada = person_at(&site, "Ada");
    assert_record_is(&bo, (Tally){"Ada", .losses = 1, .forfeit_losses = 1});
    assert_int_equal(profile_record(bo.profile)->rivals.rating, FIRST_RATING - RATING_STAKE / 2);
    assert_int_equal(profile_record(ada.profile)->opponents.count, 0); // a bot played
    person_leave(NULL, &bo);
    person_leave(NULL, &ada);
    site_close(&site);
}

TEST(a_guest_who_leaves_without_waiting_for_the_ending_has_lost_once) {
    const Site site = site_open();
    Child host = START(&site, "Ada", "host");
    OnlineOptions bo = person_at(&site, "Bo");
    Online *guest = online_join(&bo, HERE, NULL);
    UPDATE_UNTIL(guest, tick_of(guest) >= 10);
    person_leave(guest, &bo);
    child_await(&host, "\"result\":\"blue\"", LIMIT_SECONDS);
    child_free(&host);
    bo = person_at(&site, "Bo");
    assert_record_is(&bo, (Tally){"Ada", .losses = 1, .forfeit_losses = 1});
    assert_null(online_rejoin(&bo, NULL));
    person_leave(NULL, &bo);
    site_close(&site);
}

TEST(a_loser_cannot_void_the_match_by_rejoining_with_a_tick_limit) {
    const Site site = site_open();
    Child both[] = {START(&site, "Ada", "host"), START(&site, "Bo", "join", HERE)};
    child_await(&both[1], "from tick 0", LIMIT_SECONDS);
    crash(&both[1]);
    both[1] = START(&site, "Bo", "rejoin", "--ticks", "1");
    child_await(&both[0], "\"ticks\"", LIMIT_SECONDS);
    assert_contains(both[0].out, "\"result\":\"blue\"");
    assert_all_succeed(both, COUNT_OF(both), "{");
    site_close(&site);
}

TEST(a_vanished_host_leaves_no_result) {
    const Site site = site_open();
    Child host = START(&site, "Ada", "host", "--wait", "3");
    const OnlineOptions bo = person_at(&site, "Bo");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    Online *guest = online_join(&bo, HERE, NULL);
    Child spectator = START(&site, "Cy", "watch", HERE);
    UPDATE_UNTIL(guest, !child_poll(&spectator) || strstr(spectator.err, "from tick") != NULL);
    crash(&host);
    UPDATE_UNTIL(guest, online_view(guest)->stage == ROOM_CLOSED);
    assert_false(runner_status(online_runner(guest))->has_result);
    assert_int_equal(profile_record(bo.profile)->opponents.count, 0);
    child_await(&spectator, "\"result\":null", LIMIT_SECONDS);
    assert_fails_with(spectator, 1, "Ada did not come back within 0:03. The match has no result.");
    person_leave(guest, &bo);
    site_close(&site);
}

static void crash_and_rejoin(const Site *site, Child *victim, const char *name, Child *other) {
    // This lets some ticks run. Were there none, the test would still hold.
    os_sleep_ms(1200);
    crash(victim);
    child_await(other, message_of("Waiting for %s.", name).text, LIMIT_SECONDS);
    *victim = START(site, name, "rejoin", "--bot", "random", "--ticks", "210");
    child_await(victim, "from tick", LIMIT_SECONDS);
}

TEST(a_killed_guest_and_then_a_killed_host_rejoin_in_front_of_a_spectator) {
    const Site site = site_open();
    Child all[] = {
        START(&site, "Ada", "host", "--bot", "random", "--ticks", "210"),
        START(&site, "Cy", "watch", "localhost", "--ticks", "210"),
        START(&site, "Bo", "join", HERE, "--bot", "random", "--ticks", "210"),
    };
    child_await(&all[2], "from tick 0", LIMIT_SECONDS);
    child_await(&all[1], "from tick 0", LIMIT_SECONDS);
    crash_and_rejoin(&site, &all[2], "Bo", &all[0]);
    crash_and_rejoin(&site, &all[0], "Ada", &all[2]);
    assert_all_succeed(all, COUNT_OF(all), "{\"ticks\":210,\"hash\":\"");
    assert_fails_with(START(&site, "Bo", "rejoin"), 1, "no unfinished network match");
    site_close(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_killed_in_the_last_ten_ticks_gets_the_result_six_seconds_later),
        cmocka_unit_test(a_guest_killed_after_ready_loses_its_ready_and_its_ping_and_can_rejoin),
        cmocka_unit_test(a_guest_killed_after_ready_can_join_afresh),
        cmocka_unit_test(a_guest_killed_while_fetching_the_header_can_rejoin),
        cmocka_unit_test(a_guest_killed_while_fetching_the_header_can_join_afresh),
        cmocka_unit_test(a_host_does_not_wait_two_minutes_for_a_guest_that_never_got_the_match),
        cmocka_unit_test(a_host_that_rejoins_has_its_mode_its_custom_rules_and_its_spectator),
        cmocka_unit_test(a_spectator_is_told_when_the_reason_for_a_wait_changes),
        cmocka_unit_test(a_guest_that_was_stopped_for_longer_than_the_wait_has_none_of_it_left),
        cmocka_unit_test(
            a_host_that_was_stopped_for_longer_than_the_wait_ends_the_match_as_it_wakes),
        cmocka_unit_test(a_killed_loser_forfeits_after_the_wait_and_learns_of_it_on_rejoining),
        cmocka_unit_test(a_forfeit_is_counted_once_in_each_persons_record),
        cmocka_unit_test(a_person_whose_forfeit_is_fetched_by_the_command_line_has_it_counted),
        cmocka_unit_test(a_guest_who_leaves_without_waiting_for_the_ending_has_lost_once),
        cmocka_unit_test(a_loser_cannot_void_the_match_by_rejoining_with_a_tick_limit),
        cmocka_unit_test(a_vanished_host_leaves_no_result),
        cmocka_unit_test(a_killed_guest_and_then_a_killed_host_rejoin_in_front_of_a_spectator),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
