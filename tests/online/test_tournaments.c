// Tournaments among real processes, and what a party leaves in its members' profiles.
#include <string.h>
#include <time.h>
#include <utime.h>

#include "online/script.h"
#include "online/site.h"
#include "profile/library.h"
#include "profile/record.h"
#include "profile/tournaments.h"

#define HERE "127.0.0.1"

static const char *const names[] = {"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"};

// They all end well and with the same standings, which are returned.
static Message finish(Child *children, int32_t count) {
    Message standings = {{0}};
    for (int32_t i = 0; i < count; i++) {
        if (child_wait(&children[i], LIMIT_SECONDS) != 0) {
            fail_msg("%s", children[i].err);
        }
        const char *own = strstr(child_last_line(&children[i]), "\"standings\":[");
        assert_non_null(own);
        standings = i == 0 ? message_of("%s", own) : standings;
        assert_string_equal(message_of("%s", own).text, standings.text);
        child_free(&children[i]);
    }
    return standings;
}

static int32_t count_of(const char *text, const char *part) {
    int32_t count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

// Each is of another match, and reaches the tick.
static int32_t count_replays(Profile *profile, Ticks ticks) {
    uint64_t seeds[32];
    Library *library = library_open(profile, LIBRARY_ALL);
    const int32_t count = library_count(library);
    assert_true(count <= COUNT_OF(seeds));
    for (int32_t i = 0; i < count; i++) {
        const LibraryEntry *entry = library_entry(library, i);
        OsBytes log;
        assert_int_equal(os_file_read(entry->path, MAX_LOG_BYTES, &log, NULL), OS_OK);
        Match *match = match_open(log.bytes, log.size, NULL);
        assert_non_null(match);
        if (match_state(match)->tick != ticks) {
            fail_msg("%s ends at tick %d", entry->path, match_state(match)->tick);
        }
        match_destroy(match);
        os_bytes_free(&log);
        seeds[i] = entry->summary.header.seed;
        for (int32_t other = 0; other < i; other++) {
            assert_true(seeds[other] != seeds[i]);
        }
    }
    library_close(library);
    return count;
}

// Nobody can pay for a card, so each pairing takes its spare matches too and is drawn by lot.
TEST(a_knockout_of_eight_outlasts_a_killed_host_and_a_killed_guest) {
    const Site site = site_open();
    const OsPath data = site_custom_data(&site);
    scratch_write_text(&site.scratch, "data/rules/second.ini",
                       "[mode second]\nlike = royale\nname = Second\ntime = 1\novertime = 0\n"
                       "elixir_start = 0\n");
    Child all[COUNT_OF(names)] = {START(&site, "Ada", "host", "--data", data.text, "--mode",
                                        "second", "--tournament", "knockout", "--players", "8",
                                        "--bot", "random")};
    child_await(&all[0], "Waiting for 7 guests", LIMIT_SECONDS);
    for (int32_t i = 1; i < COUNT_OF(all); i++) {
        all[i] = START(&site, names[i], "join", HERE, "--bot", "random");
    }
    while (count_of(all[0].err, "from tick 0") < 2) {
        assert_true(child_poll(&all[0]));
        os_sleep_ms(10);
    }
    crash(&all[0]);
    crash(&all[3]);
    all[0] = START(&site, "Ada", "rejoin", "--bot", "random");
    all[3] = START(&site, "Di", "rejoin", "--bot", "random");
    const Message standings = finish(all, COUNT_OF(all));
    assert_contains(standings.text, "\"wins\":3,\"losses\":0,\"draws\":0},{");
    assert_int_equal(count_of(standings.text, "\"losses\":1"), 7);

    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const OnlineOptions person = person_at(&site, names[i]);
        const PastTournaments *past = profile_tournaments(person.profile);
        assert_int_equal(past->count, 1);
        const Placing *placings = past->items[0].placings;
        assert_contains(standings.text, message_of("[{\"name\":\"%s\"", placings[0].name).text);
        int32_t pairings = i == 0 ? 7 : 0;
        for (int32_t place = 0; place < past->items[0].count && i > 0; place++) {
            pairings += strcmp(placings[place].name, names[i]) == 0
                            ? score_played(placings[place].score)
                            : 0;
        }
        assert_true(pairings > 0);
        assert_int_equal(count_replays(person.profile, TICKS_PER_SECOND),
                         pairings * (1 + SPARE_MATCHES));
        assert_null(online_rejoin(&person, NULL));
        person_leave(NULL, &person);
    }
    site_close(&site);
}

TEST(one_set_of_flags_runs_a_round_robin_with_a_tick_limit_for_players_and_a_watcher) {
    const Site site = site_open();
#define FLAGS "--tournament", "round_robin", "--players", "3", "--ticks", "15", "--bot", "random"
    Child all[3] = {START(&site, "Ada", "host", FLAGS)};
    child_await(&all[0], "Waiting for two guests", LIMIT_SECONDS);
    const OnlineOptions di = person_at(&site, "Di");
    Online *watcher = online_watch(&di, HERE, NULL);
    UPDATE_UNTIL(watcher, online_view(watcher)->stage == ROOM_LOBBY);
    all[1] = START(&site, "Bo", "join", HERE, FLAGS);
    all[2] = START(&site, "Cy", "join", HERE, FLAGS);
    UPDATE_UNTIL(watcher, online_script_is_over(watcher));
    const PastTournament *past = &profile_tournaments(di.profile)->items[0];
    assert_true(past->count == 3 && past->own_place == 0);
    person_leave(watcher, &di);
    assert_int_equal(count_of(finish(all, COUNT_OF(all)).text, "\"draws\":2"), 3);
    site_close(&site);
}

static Child start_window(const Site *site, const char *name, const char *way) {
    return child_start(ARGUMENTS(child_game_path(), way, "--port", site->port, "--discover",
                                 "loopback", "--name", name, "--profile",
                                 scratch_path(&site->scratch, name).text, "--cell", "16",
                                 "--tournament", "winner_stays", "--players", "3", "--ticks", "5"),
                       ARGUMENTS("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"));
}

TEST(windows_with_a_tick_limit_stay_to_the_end_and_print_the_standings) {
    const Site site = site_open();
    Child all[] = {start_window(&site, "Ada", "--host"), start_window(&site, "Bo", "--join=" HERE),
                   START(&site, "Cy", "join", HERE, "--bot", "random")};
    assert_int_equal(count_of(finish(all, COUNT_OF(all)).text, "\"name\""), 3);
    site_close(&site);
}

static int32_t tournaments_in(const OnlineOptions *person) {
    return profile_tournaments(person->profile)->count;
}

TEST(a_person_has_their_place_once_after_a_rejoin_and_a_newcomer_has_none) {
    const Site site = site_open();
    OnlineOptions ada = person_at(&site, "Ada");
    ada.play.format = FORMAT_KNOCKOUT;
    ada.unattended = true;
    Online *host = online_host(&ada, NULL);
    Child guest = START(&site, "Bo", "join", HERE, "--bot", "random");
    UPDATE_UNTIL(host, tick_of(host) >= 1);
    const Command surrender = {.kind = COMMAND_SURRENDER,
                               .seat = seats_first(online_view(host)->table.seats)};
    match_submit(match_of(host), &surrender);
    UPDATE_UNTIL(host, !child_poll(&guest) && online_script_is_over(host));
    assert_contains(finish(&guest, 1).text, "[{\"name\":\"Bo\",\"wins\":1,");
    assert_int_equal(profile_tournaments(ada.profile)->items[0].own_place, 2);
    assert_int_equal(profile_record(ada.profile)->opponents.items[0].losses, 1);

    const OnlineOptions cy = person_at(&site, "Cy");
    Online *newcomer = online_join(&cy, HERE, NULL);
    UPDATE_UNTIL(newcomer,
                 (online_update(host), online_view(newcomer)->tournament.stage == TOURNAMENT_OVER));
    assert_false(online_script_is_over(newcomer));
    assert_int_equal(tournaments_in(&cy), 0);
    person_leave(newcomer, &cy);

    // Run again, a script has come for the next one, though the room knows it by its name.
    const OnlineOptions bo = person_at(&site, "Bo");
    Online *regular = online_join(&bo, HERE, NULL);
    UPDATE_UNTIL(regular, (online_update(host), room_view_entrant(online_view(regular)) != NONE));
    assert_false(online_script_is_over(regular));
    assert_int_equal(tournaments_in(&bo), 1);
    person_leave(regular, &bo);

    // A copy of the profile is what a crash would leave.
    scratch_copy(&site.scratch, "Again", scratch_path(&site.scratch, "Ada").text);
    person_leave(host, &ada);
    const OnlineOptions again = person_at(&site, "Again");
    host = online_rejoin(&again, NULL);
    UPDATE_UNTIL(host, online_has_standings(host));
    assert_int_equal(tournaments_in(&again), 1);
    assert_int_equal(profile_record(again.profile)->opponents.items[0].losses, 1);
    person_leave(host, &again);
    site_close(&site);
}

static bool is_offered_after(const OnlineOptions *person, int64_t hours) {
    const time_t then = (time_t)(os_wall_seconds() - hours * 60 * 60);
    const Message journal = message_of("%s-1", profile_journal_path(person->profile));
    assert_int_equal(utime(journal.text, &(struct utimbuf){then, then}), 0);
    JournalSummary left;
    return online_can_rejoin(person->profile, &left);
}

TEST(a_tournament_is_still_offered_to_its_host_after_dinner) {
    const Site site = site_open();
    OnlineOptions ada = person_at(&site, "Ada");
    ada.play.format = FORMAT_KNOCKOUT;
    Online *host = online_host(&ada, NULL);
    room_client_request(online_client(host), &(RoomRequest){.kind = REQUEST_ADD_BOT});
    UPDATE_UNTIL(host, tick_of(host) >= 1);
    online_close(host);
    assert_true(is_offered_after(&ada, 2));
    assert_false(is_offered_after(&ada, 13));
    person_leave(NULL, &ada);
    site_close(&site);
}

TEST(a_watcher_who_turns_to_another_table_keeps_only_the_match_that_it_saw_end) {
    const Site site = site_open();
    Child all[4] = {START(&site, "Ada", "host", "--tournament", "round_robin", "--players", "4",
                          "--ticks", "150", "--bot", "random")};
    child_await(&all[0], "Waiting for", LIMIT_SECONDS);
    const OnlineOptions ed = person_at(&site, "Ed");
    Online *watcher = online_watch(&ed, HERE, NULL);
    const RoomView *view = online_view(watcher);
    for (int32_t i = 1; i < COUNT_OF(all); i++) {
        all[i] = START(&site, names[i], "join", HERE, "--bot", "random");
    }
    UPDATE_UNTIL(watcher, tick_of(watcher) >= 5);
    room_client_watch(online_client(watcher), 1 - view->state.table);
    UPDATE_UNTIL(watcher, view->match_count == 2 && runner_status(online_runner(watcher))->ended);
    assert_non_null(runner_replay_path(online_runner(watcher)));
    assert_int_equal(count_replays(ed.profile, 150), 1);
    person_leave(watcher, &ed);
    for (int32_t i = 0; i < COUNT_OF(all); i++) {
        child_free(&all[i]);
    }
    site_close(&site);
}

TEST(flags_that_make_no_tournament_are_refused_with_the_reason) {
    const Site site = site_open();
    assert_fails_with(START(&site, "Ada", "host", "--tournament", "swiss"), 2,
                      "takes round_robin, knockout or winner_stays, not 'swiss'");
    assert_fails_with(START(&site, "Ada", "host", "--best-of", "3"), 2, "needs --tournament");
    assert_fails_with(START(&site, "Ada", "host", "--tournament", "knockout", "--best-of", "2"), 2,
                      "takes 1, 3 or 5");
    assert_fails_with(START(&site, "Ada", "host", "--tournament", "knockout", "--mode", "teams",
                            "--players", "2"),
                      2, "takes 3 to 32");
    assert_fails_with(START(&site, "Ada", "host", "--players", "8"), 2, "has 2 seats");
    site_close(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_knockout_of_eight_outlasts_a_killed_host_and_a_killed_guest),
        cmocka_unit_test(
            one_set_of_flags_runs_a_round_robin_with_a_tick_limit_for_players_and_a_watcher),
        cmocka_unit_test(windows_with_a_tick_limit_stay_to_the_end_and_print_the_standings),
        cmocka_unit_test(a_person_has_their_place_once_after_a_rejoin_and_a_newcomer_has_none),
        cmocka_unit_test(a_tournament_is_still_offered_to_its_host_after_dinner),
        cmocka_unit_test(a_watcher_who_turns_to_another_table_keeps_only_the_match_that_it_saw_end),
        cmocka_unit_test(flags_that_make_no_tournament_are_refused_with_the_reason),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
