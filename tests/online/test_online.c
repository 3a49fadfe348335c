// Real processes and real sockets, on loopback or in network namespaces of the test's own.
#define _XOPEN_SOURCE 700

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "online/site.h"
#include "platform/udp.h"
#include "profile/library.h"
#include "profile/profile_rig.h"
#include "profile/record.h"
#include "support/frost.h"

TEST(each_fault_of_a_profile_is_told_once_whether_or_not_the_match_starts) {
    const Site site = site_open();
    scratch_write_text(&site.scratch, "Cy/decks.ini", "");
    assert_fails_with(START(&site, "Cy", "rejoin", "--ticks", "5"), 1, "decks.ini is empty");
    scratch_write(&site.scratch, "Cy/journal-1", "GRJN\x09\x00", 6);
    assert_fails_with(START(&site, "Cy", "rejoin", "--ticks", "5"), 1,
                      "journal-1: the journal has format 9");

    // No user, not even root, can make a folder where a file is.
    scratch_write_text(&site.scratch, "Bo", "");
    Child both[] = {START(&site, "Ada", "host", "--ticks", "5"),
                    START(&site, "Bo", "join", "127.0.0.1", "--ticks", "5")};
    assert_int_equal(child_wait(&both[1], LIMIT_SECONDS), 0);
    const char *warning = strstr(both[1].err, "You can play on, but it is not being saved");
    assert_non_null(warning);
    assert_null(strstr(strchr(warning, '\n'), "cannot"));
    assert_ptr_equal(warning, both[1].err);
    assert_all_succeed(both, COUNT_OF(both), "{\"ticks\":5,");
    site_close(&site);
}

TEST(a_password_that_the_window_could_not_take_is_refused) {
    char password[NET_PASSWORD_SIZE + 1] = "";
    memset(password, 'x', NET_PASSWORD_SIZE);
    Error error;
    assert_null(online_join(&(OnlineOptions){.password = password}, "127.0.0.1", &error));
    assert_string_equal(error.message, "a password has at most 63 bytes");
}

TEST(a_host_is_found_on_its_own_machine_and_keeps_its_port_from_a_second) {
    const Site site = site_open();
    Child host = START(&site, "Ada \"%n\"", "host", "--ticks", "30", "--mod", "mods/winter");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);
    assert_fails_with(START(&site, "Bo", "host", "--ticks", "30"), 1, "is in use");
    assert_fails_with(START(&site, "Bo", "join", "127.0.0.010", "--ticks", "30"), 2,
                      "is not an address");
    Child search = child_run(ARGUMENTS(child_cli_path(), "discover", "--json", "--port", site.port,
                                       "--discover", "loopback"),
                             NULL, LIMIT_SECONDS);
    char expected[200];
    (void)snprintf(expected, sizeof expected,
                   "{\"games\":[{\"name\":\"Ada \\\"%%n\\\"\",\"address\":\"127.0.0.1:%s\","
                   "\"mode\":\"royale\",\"state\":\"open\"",
                   site.port);
    assert_memory_equal(search.out, expected, strlen(expected));
    assert_contains(search.out, "\"mods\":[\"Winter\"],\"mod_count\":1,\"custom_data\":false");
    child_free(&search);
    child_free(&host);
    site_close(&site);
}

TEST(a_guests_deck_is_read_by_the_hosts_rules) {
    const Site site = site_open();
    Content *frost = frost_content(0);
    OnlineOptions ada = person_at(&site, "Ada");
    ada.content = frost;
    ada.tick_limit = 5;
    Online *host = online_host(&ada, NULL);
    Child cy = START(&site, "Cy", "join", "127.0.0.1", "--deck", "snow_apx,archers");
    UPDATE_UNTIL(host, !child_poll(&cy));
    assert_fails_with(cy, 2, "snow_ape");
    assert_int_equal(online_view(host)->match_count, 0);

    Child bo = START(&site, "Bo", "join", "127.0.0.1", "--deck", FROST_DECK);
    assert_finishes_with(host, &bo, "{\"ticks\":5,");
    assert_int_equal(match_header(match_of(host))->setup.seats[SIDE_RED].deck[0],
                     rules_find_card(&frost->rules, "snow_ape"));
    person_leave(host, &ada);
    content_free(frost);
    site_close(&site);
}

static void assert_lists_only(const Scratch *scratch, const char *file, const char *address) {
    OsBytes json = scratch_read(scratch, file);
    const char *game = strstr((const char *)json.bytes, "\"name\":\"Ada\"");
    assert_non_null(game);
    assert_non_null(strstr(game, address));
    assert_null(strstr(game + 1, "\"name\""));
    os_bytes_free(&json);
}

static bool can_make_networks(void) {
    const char *script =
        "PATH=$PATH:/usr/sbin:/sbin; mount -t tmpfs tmpfs /run && ip netns add trial && "
        "ip link add hub type bridge && ip link add end0 type veth peer name end1";
    Child trial = child_run(ARGUMENTS("unshare", "-rnm", "sh", "-c", script), NULL, LIMIT_SECONDS);
    const bool can = trial.status == 0;
    child_free(&trial);
    return can;
}

TEST(a_host_on_two_switches_is_found_from_each_and_outlives_a_pulled_cable) {
    if (!can_make_networks()) {
        skip_unless_required("this user cannot make network namespaces with unshare and ip");
    }
    const Scratch scratch = scratch_create();
    Child script = child_run(ARGUMENTS("unshare", "-rnm", "tests/online/two-networks",
                                       child_cli_path(), scratch.root.text),
                             NULL, LIMIT_SECONDS);
    assert_string_equal(script.err, "");
    assert_int_equal(script.status, 0);
    assert_lists_only(&scratch, "left.json", "10.1.1.1:9050");
    assert_lists_only(&scratch, "right.json", "192.168.7.1:9050");
    assert_lists_only(&scratch, "both.json", ".1:9050");
    OsBytes host = scratch_read(&scratch, "host.json");
    OsBytes guest = scratch_read(&scratch, "guest.json");
    assert_same_match((const char *)host.bytes, (const char *)guest.bytes, "{\"ticks\":120,");
    os_bytes_free(&host);
    os_bytes_free(&guest);
    child_free(&script);
    scratch_remove(&scratch);
}

static void assert_file_has(const Scratch *scratch, const char *file, const char *text) {
    OsBytes bytes = scratch_read(scratch, file);
    assert_contains((const char *)bytes.bytes, text);
    os_bytes_free(&bytes);
}

TEST(hosts_on_one_machine_take_the_next_free_ports_and_are_all_found) {
    if (!can_make_networks()) {
        skip_unless_required("this user cannot make network namespaces with unshare and ip");
    }
    const Scratch scratch = scratch_create();
    Child script = child_run(
        ARGUMENTS("unshare", "-rn", "tests/online/many-hosts", child_cli_path(), scratch.root.text),
        NULL, LIMIT_SECONDS);
    assert_string_equal(script.err, "");
    assert_int_equal(script.status, 0);
    assert_file_has(&scratch, "all.json", "\"Ada\",\"address\":\"127.0.0.1:9050\"");
    assert_file_has(&scratch, "all.json", "\"Bo\",\"address\":\"127.0.0.1:9051\"");
    assert_file_has(&scratch, "all.json", "\"Cy\",\"address\":\"127.0.0.1:7000\"");
    assert_file_has(&scratch, "all.json", "127.0.0.1:9057");
    assert_file_has(&scratch, "ninth.err", "none of the UDP ports 9050 to 9057 is free");
    assert_file_has(&scratch, "rejoined.json", "[{\"name\":\"Bo\",\"address\":\"127.0.0.1:9051\"");
    child_free(&script);
    scratch_remove(&scratch);
}

// A host and a guest in this process, from one profile, as two windows on one machine would be.
typedef struct {
    Site site;
    OnlineOptions options;
    Online *sides[SIDE_COUNT];
} Pair;

static const char *replay_of(Online *online) {
    return runner_replay_path(online_runner(online));
}

static void pump_until(Pair *pair, RoomStage stage, Ticks tick) {
    const int64_t end_ms = os_clock_ms() + LIMIT_SECONDS * INT64_C(1000);
    for (bool there = false; !there;) {
        assert_true(os_clock_ms() < end_ms);
        online_wait(pair->sides[0], 5);
        there = true;
        for (int32_t i = 0; i < SIDE_COUNT; i++) {
            online_update(pair->sides[i]);
            there &= online_view(pair->sides[i])->stage == stage && tick_of(pair->sides[i]) >= tick;
        }
    }
}

// `bots` is whether they take both seats.
static Pair open_pair_at(Site site, bool bots) {
    Pair pair = {.site = site, .options = person_at(&site, "profile")};
    pair.options.has_player = bots;
    pair.options.persons[0].name = "Ada";
    pair.sides[0] = online_host(&pair.options, NULL);
    pair.options.persons[0].name = "Bo";
    pair.sides[1] = online_join(&pair.options, "127.0.0.1", NULL);
    assert_true(pair.sides[0] != NULL && pair.sides[1] != NULL);
    pump_until(&pair, ROOM_PLAYING, 5);
    return pair;
}

static Pair open_pair(void) {
    return open_pair_at(site_open(), false);
}

static void close_pair(Pair *pair) {
    online_leave(pair->sides[0]);
    online_leave(pair->sides[1]);
    JournalSummary left;
    assert_false(online_can_rejoin(pair->options.profile, &left));
    profile_close(pair->options.profile);
    site_close(&pair->site);
}

TEST(two_games_on_one_profile_keep_their_own_journals) {
    Pair pair = open_pair();
    Error error;
    assert_null(online_rejoin(&pair.options, &error));
    assert_non_null(strstr(error.message, "another copy of the game"));
    JournalSummary left;
    assert_false(online_can_rejoin(pair.options.profile, &left));
    OsPath replay;
    assert_true(os_path_format(&replay, NULL, "%s", replay_of(pair.sides[1])));
    online_close(pair.sides[1]);
    assert_true(online_can_rejoin(pair.options.profile, &left));
    assert_string_equal(left.opponent, "Ada");
    pair.sides[1] = online_rejoin(&pair.options, NULL);
    assert_non_null(pair.sides[1]);
    assert_string_equal(replay_of(pair.sides[1]), replay.text);
    pump_until(&pair, ROOM_PLAYING, 50);
    close_pair(&pair);
}

TEST(other_users_cannot_read_a_journal) {
    const mode_t mask = umask(0);
    Pair pair = open_pair();
    umask(mask);
    const char *const names[] = {"profile/journal-1", "profile/journal-2", "profile/journal-1.room",
                                 "profile/journal-1.match-1"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        assert_int_equal(stat(scratch_path(&pair.site.scratch, names[i]).text, &status), 0);
        assert_int_equal(status.st_mode & 0777U, 0600);
    }
    close_pair(&pair);
}

TEST(a_rejoin_finds_its_replay_in_a_profile_that_has_moved) {
    Pair pair = open_pair();
    online_close(pair.sides[0]);
    const Ticks reached = tick_of(pair.sides[1]);
    online_close(pair.sides[1]);
    profile_close(pair.options.profile);
    const OsPath moved = scratch_path(&pair.site.scratch, "moved");
    scratch_copy(&pair.site.scratch, "moved", scratch_path(&pair.site.scratch, "profile").text);
    scratch_remove(&(Scratch){scratch_path(&pair.site.scratch, "profile")});
    pair.options.profile = profile_open(moved.text, NULL);
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        pair.sides[i] = online_rejoin(&pair.options, NULL);
        assert_non_null(pair.sides[i]);
    }
    const int32_t guest = online_view(pair.sides[0])->is_host ? 1 : 0;
    assert_int_equal(tick_of(pair.sides[guest]), reached);
    close_pair(&pair);
}

TEST(a_rejoin_leaves_a_damaged_replay_alone_and_goes_on_in_a_new_one) {
    Pair pair = open_pair();
    OsPath replay;
    assert_true(os_path_format(&replay, NULL, "%s", replay_of(pair.sides[1])));
    online_close(pair.sides[1]);
    OsBytes damaged;
    assert_int_equal(os_file_read(replay.text, MAX_LOG_BYTES, &damaged, NULL), OS_OK);
    damaged.bytes[damaged.size - 1] ^= 1U;
    assert_true(os_file_replace(replay.text, damaged.bytes, damaged.size, NULL));
    pair.sides[1] = online_rejoin(&pair.options, NULL);
    pump_until(&pair, ROOM_PLAYING, 20);
    assert_string_not_equal(replay_of(pair.sides[1]), replay.text);
    assert_file_is_log(replay.text, &(MatchLog){.bytes = damaged.bytes, .size = damaged.size});
    os_bytes_free(&damaged);
    close_pair(&pair);
}

TEST(a_journal_that_cannot_be_written_gives_the_profiles_one_warning) {
    const Site site = site_open();
    scratch_write_text(&site.scratch, "profile/journal-1.lock/in the way", "");
    Pair pair = open_pair_at(site, false);
    assert_false(online_view(pair.sides[0])->can_rejoin);
    assert_warnings(pair.options.profile, 1, "journal-1.lock");
    close_pair(&pair);
}

TEST(the_seat_is_noted_at_once_and_a_bots_match_stays_out_of_the_record) {
    Pair pair = open_pair_at(site_open(), true);
    Library *library = library_open(pair.options.profile, LIBRARY_ALL);
    assert_int_equal(library_entry(library, 0)->seat, 1);
    library_close(library);
    match_submit(match_of(pair.sides[0]), &(Command){.kind = COMMAND_SURRENDER});
    pump_until(&pair, ROOM_FINISHED, 0);
    assert_int_equal(profile_record(pair.options.profile)->opponents.count, 0);
    close_pair(&pair);
}

TEST(empty_and_oversize_datagrams_on_a_real_socket_are_ignored) {
    Pair pair = open_pair();
    UdpSocket *stray = udp_open(0, NULL);
    static const uint8_t junk[UDP_MAX_DATAGRAM] = {0x81};
    const size_t sizes[] = {0, 1, NET_MAX_PACKET, NET_MAX_PACKET + 1, sizeof junk};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        udp_send(stray, (Address){IP_LOOPBACK, pair.site.port_number}, junk, sizes[i]);
    }
    pump_until(&pair, ROOM_PLAYING, 30);
    assert_false(udp_receive(stray, &(Datagram){0}));
    udp_close(stray);
    close_pair(&pair);
}

static void assert_desync_prints(const char *first, const char *second, const char *expected) {
    Child child = child_run(ARGUMENTS(child_cli_path(), "desync", "--json", first, second), NULL,
                            LIMIT_SECONDS);
    assert_int_equal(child.status, 0);
    assert_string_equal(strstr(child.out, "\"fields\""), expected);
    child_free(&child);
}

TEST(a_desync_saves_both_states_and_the_subcommand_names_the_field) {
    Pair pair = open_pair();
    SimState *state = (SimState *)(uintptr_t)match_state(match_of(pair.sides[1])); // NOLINT
    const int32_t health = state->armies[SIDE_RED].units[0].health--;
    pump_until(&pair, ROOM_FINISHED, 0);
    const char *good = online_desync_path(pair.sides[0]);
    const char *bad = online_desync_path(pair.sides[1]);
    assert_true(good != NULL && bad != NULL);
    char fields[200];
    (void)snprintf(fields, sizeof fields,
                   "\"fields\":[{\"field\":\"red unit 1 health\",\"first\":%d,\"second\":%d}]}\n",
                   health - 1, health);
    assert_desync_prints(bad, good, fields);
    assert_desync_prints(bad, NULL, fields);
    Child other = child_run(ARGUMENTS(child_cli_path(), "desync", "--json", bad,
                                      "tests/release/1.0/profile/desync-1798200000-blue.state"),
                            NULL, 60);
    assert_contains(other.out, "\"seat 1 elixir\",\"first\":\"hidden\",\"second\":\"hidden\"");
    child_free(&other);
    assert_desync_prints(good, NULL, "\"fields\":[]}\n");
    assert_fails_with(
        child_start(ARGUMENTS(child_cli_path(), "desync", replay_of(pair.sides[0])), NULL), 1,
        "not a state that was saved at a desync");
    close_pair(&pair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_of_a_profile_is_told_once_whether_or_not_the_match_starts),
        cmocka_unit_test(a_password_that_the_window_could_not_take_is_refused),
        cmocka_unit_test(a_host_is_found_on_its_own_machine_and_keeps_its_port_from_a_second),
        cmocka_unit_test(a_guests_deck_is_read_by_the_hosts_rules),
        cmocka_unit_test(a_host_on_two_switches_is_found_from_each_and_outlives_a_pulled_cable),
        cmocka_unit_test(hosts_on_one_machine_take_the_next_free_ports_and_are_all_found),
        cmocka_unit_test(two_games_on_one_profile_keep_their_own_journals),
        cmocka_unit_test(other_users_cannot_read_a_journal),
        cmocka_unit_test(a_rejoin_finds_its_replay_in_a_profile_that_has_moved),
        cmocka_unit_test(a_rejoin_leaves_a_damaged_replay_alone_and_goes_on_in_a_new_one),
        cmocka_unit_test(a_journal_that_cannot_be_written_gives_the_profiles_one_warning),
        cmocka_unit_test(the_seat_is_noted_at_once_and_a_bots_match_stays_out_of_the_record),
        cmocka_unit_test(empty_and_oversize_datagrams_on_a_real_socket_are_ignored),
        cmocka_unit_test(a_desync_saves_both_states_and_the_subcommand_names_the_field),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
