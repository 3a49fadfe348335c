// Who can have a seat in a match between real processes: four people, bots and programs.
#include <stdlib.h>
#include <string.h>

#include "online/site.h"
#include "replay/log.h"

#define HERE "127.0.0.1"

static OsBytes replay_of(Child *child) {
    child_await(child, "\"ending\"", LIMIT_SECONDS);
    const char *path = strstr(child->out, "\"replay\":\"") + strlen("\"replay\":\"");
    OsPath file;
    OsBytes replay = {0};
    assert_true(os_path_format(&file, NULL, "%.*s", (int)strcspn(path, "\""), path));
    assert_int_equal(os_file_read(file.text, MAX_LOG_BYTES, &replay, NULL), OS_OK);
    return replay;
}

// Returns the match that they all have on disk.
static Match *finish_with_equal_replays(Child *children, int32_t count) {
    OsBytes first = replay_of(&children[0]);
    for (int32_t i = 1; i < count; i++) {
        OsBytes other = replay_of(&children[i]);
        assert_int_equal(other.size, first.size);
        assert_memory_equal(other.bytes, first.bytes, first.size);
        os_bytes_free(&other);
    }
    assert_all_succeed(children, count, "{\"ticks\":");
    Match *match = match_open(first.bytes, first.size, NULL);
    assert_non_null(match);
    os_bytes_free(&first);
    return match;
}

// In a mode that starts with a full bar, so that a bot plays at once.
static Child host_teams(const Site *site, const char *players) {
    const OsPath data = site_custom_data(site);
    scratch_write_text(&site->scratch, "data/rules/rich.ini",
                       "[mode rich]\nlike = teams\nname = Rich\nelixir_start = 10\n");
    Child host = START(site, "Ada", "host", "--data", data.text, "--mode", "rich", "--bot",
                       "random", "--seed", "1", "--ticks", "120", "--players", players);
    child_await(&host, "Waiting for", LIMIT_SECONDS);
    return host;
}

static void assert_seats_played(Match *match, int32_t people) {
    int32_t bots = 0;
    assert_int_equal(match_state(match)->tick, 120);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        bots += match_header(match)->players[seat].kind == PLAYER_BOT ? 1 : 0;
        assert_true(match_state(match)->seats[seat].plays > 0);
    }
    assert_int_equal(bots, MAX_SEATS - people);
    match_destroy(match);
}

TEST(four_processes_play_teams_and_keep_the_same_replay) {
    const Site site = site_open();
    const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    Child all[MAX_SEATS] = {host_teams(&site, "4")};
    for (int32_t i = 1; i < MAX_SEATS; i++) {
        all[i] = START(&site, names[i], "join", HERE, "--bot", "random");
    }
    assert_seats_played(finish_with_equal_replays(all, MAX_SEATS), 4);
    site_close(&site);
}

TEST(bots_take_the_seats_that_two_players_leave) {
    const Site site = site_open();
    Child both[2] = {host_teams(&site, "2")};
    both[1] = START(&site, "Bo", "join", HERE, "--bot", "random");
    assert_seats_played(finish_with_equal_replays(both, COUNT_OF(both)), 2);
    site_close(&site);
}

// It shows the first state that it gets, and plays one card.
static Message program_that_plays_at(int32_t y) {
    return message_of("run:read -r state; echo \"$state\" >&2; echo play knight 13 %d; "
                      "while read -r state; do echo pass; done",
                      y);
}

TEST(a_program_at_either_end_sees_tick_zero_and_its_move_runs_for_both) {
    const Site site = site_open();
    const OsPath data = site_custom_data(&site);
    scratch_write_text(&site.scratch, "data/rules/one.ini",
                       "[mode one]\nlike = royale\nname = One\ndeal = fixed\ndeck_size = 2\n"
                       "hand_size = 1\ndeck = knight, archers\n");
    Child both[] = {START(&site, "Ada", "host", "--data", data.text, "--mode", "one", "--ticks",
                          "120", "--bot", program_that_plays_at(22).text),
                    START(&site, "Bo", "join", HERE, "--bot", program_that_plays_at(9).text)};
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        child_await(&both[i], "\"plays\":{\"blue\":1,\"red\":1}", LIMIT_SECONDS);
        assert_contains(both[i].err, "\"tick\":0,");
    }
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":120,");
    site_close(&site);
}

TEST(programs_that_hang_stall_nobody) {
    const Site site = site_open();
    const char *hangs = "run:echo Hanging >&2; while read -r state; do :; done";
    Child both[] = {START(&site, "Ada", "host", "--ticks", "60", "--bot", hangs),
                    START(&site, "Bo", "join", HERE, "--bot", hangs)};
    for (int32_t i = 0; i < COUNT_OF(both); i++) {
        child_await(&both[i], "Hanging", LIMIT_SECONDS);
        child_await(&both[i], "\"ending\"", LIMIT_SECONDS);
        // The match is shorter than a program has for one answer.
        assert_null(strstr(both[i].err, "answer"));
    }
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":60,");
    site_close(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_processes_play_teams_and_keep_the_same_replay),
        cmocka_unit_test(bots_take_the_seats_that_two_players_leave),
        cmocka_unit_test(a_program_at_either_end_sees_tick_zero_and_its_move_runs_for_both),
        cmocka_unit_test(programs_that_hang_stall_nobody),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
