// Runs on disk: kills, second tries, bad files and disks, and other copies. This program's own
// write, rename and fsync, which the library is linked against, can end it.
#define _GNU_SOURCE

#include "support/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "expedition/pilot.h"
#include "logbook_rig.h"
#include "match/loader.h"
#include "match/snapshots.h"
#include "os/folder.h"
#include "profile/profile_rig.h"
#include "support/child.h"

static int32_t writes_to_live; // 0 for ever

static bool is_time_to_die(void) {
    return writes_to_live > 0 && --writes_to_live == 0;
}

ssize_t write(int fd, const void *buf, size_t n) {
    const bool dies = is_time_to_die();
    struct iovec part = {.iov_len = dies ? n / 2 : n};
    memcpy((void *)&part.iov_base, (const void *)&buf, sizeof buf);
    const ssize_t written = writev(fd, &part, 1);
    return dies ? raise(SIGKILL) : written;
}

int rename(const char *old, const char *new) {
    return is_time_to_die() ? raise(SIGKILL) : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

// Nothing here loses power.
int fsync(int fd) {
    (void)fd;
    return is_time_to_die() ? raise(SIGKILL) : 0;
}

typedef struct {
    Game game;
    int32_t writes;
} Doomed;

static int play_until_killed(void *argument) {
    Doomed *doomed = argument;
    writes_to_live = doomed->writes;
    start_game(&doomed->game);
    play_out(&doomed->game);
    writes_to_live = 0;
    quit_game(&doomed->game);
    return 0;
}

TEST(a_kill_at_any_write_leads_to_the_same_end_counted_once) {
    const Game whole = new_game(quick_book());
    play_out(&whole);
    assert_int_equal(whole.run->phase, RUN_WON);
    Doomed doomed = {.game.book = whole.book};
    for (bool killed = true; killed;) {
        doomed.writes++;
        doomed.game.scratch = scratch_create();
        Child child = child_fork(play_until_killed, &doomed);
        const int status = child_wait(&child, 60);
        child_free(&child);
        killed = status != 0;
        assert_true(!killed || status == 128 + SIGKILL);
        Game game = doomed.game;
        start_game(&game);
        play_out(&game);
        assert_warnings(game.profile, 0, "");
        assert_same_run(game.run, whole.run);
        const Career *career = logbook_career(game.logbook);
        assert_true(career->runs == 1 && career->wins == 1 && career->past_count == 1);
        end_game(&game);
    }
    assert_true(doomed.writes > 30);
    end_game(&whole);
}

TEST(a_battle_goes_on_from_where_it_was_left_and_the_title_does_not_offer_it) {
    Game game = game_at_battle(shipped_expedition());
    Runner *runner = enter_battle(&game);
    play_ticks(&game, runner, 200);
    runner_release(runner);
    restart_game(&game);
    assert_null(continued_match(game.profile));
    runner = enter_battle(&game);
    assert_int_equal(match_state(runner_match(runner))->tick, 200);
    assert_false(logbook_end_fight(game.logbook, SLOT_ORDINARY, runner_match(runner)));
    runner_release(runner);
    end_game(&game);
}

TEST(a_lost_battle_that_was_never_reported_is_counted_at_the_next_start) {
    Game game = game_at_battle(shipped_expedition());
    Runner *runner = enter_battle(&game);
    surrender(&game, runner);
    runner_release(runner);
    for (int32_t start = 0; start < 2; start++) {
        restart_game(&game);
        assert_int_equal(game.run->phase, RUN_LOST);
        assert_int_equal(logbook_career(game.logbook)->runs, 1);
    }
    assert_string_equal(logbook_career(game.logbook)->past[0].standing, "Gave up in act 1");
    end_game(&game);
}

TEST(the_match_itself_allows_no_second_try) {
    const Game game = game_at_battle(shipped_expedition());
    Runner *runner = enter_battle(&game);
    Match *match = runner_match(runner);
    play_ticks(&game, runner, 60);
    Error error;
    assert_null(match_restart(match, &error));
    assert_contains(error.message, "one try");
    assert_false(match_rewind_start(match, 0));
    assert_false(match_snapshot_take(match, "before", NULL));
    assert_false(match_seat_bot(match, SIDE_BLUE, BOT_MASTER, NULL));
    assert_false(match_seat_person(match, SIDE_RED, "Bo", NULL));
    assert_false(match_note_cheat(match, NULL));
    assert_int_equal(match_submit(match, &(Command){.kind = COMMAND_PUT}), REFUSAL_NO_CHEATS);
    assert_true(match_is_secret(match)); // so the console that loads it plays no further
    const MatchLog *log = match_log(match);
    assert_null(
        match_loader_take_over(log->bytes, log->size, 0, match_header(match)->players, 0, NULL));
    runner_release(runner);
    end_game(&game);
}

TEST(a_win_counts_once_and_only_for_its_own_stop) {
    const Game game = game_at_battle(quick_book());
    Runner *runner = enter_battle(&game);
    assert_false(play_ticks(&game, runner, MAX_MATCH_TICKS));
    assert_true(logbook_end_fight(game.logbook, SLOT_ORDINARY, runner_match(runner)));
    assert_false(logbook_end_fight(game.logbook, SLOT_ORDINARY, runner_match(runner)));
    while (game.run->phase != RUN_AT_BATTLE) {
        play_step(&game);
    }
    runner_release(enter_battle(&game));
    assert_false(logbook_end_fight(game.logbook, SLOT_ORDINARY, runner_match(runner)));
    runner_release(runner);
    end_game(&game);
}

TEST(without_its_log_a_battle_waits_for_it_or_is_given_up) {
    Game game = game_at_battle(shipped_expedition());
    runner_release(enter_battle(&game));
    const Message name = message_of("replays/%s", game.run->replay);
    OsBytes log = scratch_read(&game.scratch, name.text);
    os_file_remove(scratch_path(&game.scratch, name.text).text, NULL);
    restart_game(&game);
    OsPath path;
    Error error;
    assert_null(logbook_fight(game.logbook, SLOT_ORDINARY, "Ann", &path, &error));
    assert_contains(error.message, game.run->replay);
    assert_contains(error.message, "not in the replays folder");
    scratch_copy(&game.scratch, name.text, "tests/release/1.0/replays/royale-meadow.glyphreplay");
    assert_null(logbook_fight(game.logbook, SLOT_ORDINARY, "Ann", &path, &error));
    assert_contains(error.message, "another match");
    scratch_write(&game.scratch, name.text, log.bytes, log.size);
    runner_release(enter_battle(&game));
    assert_true(logbook_concede(game.logbook, SLOT_ORDINARY));
    assert_int_equal(game.run->phase, RUN_LOST);
    os_bytes_free(&log);
    end_game(&game);
}

TEST(a_puzzle_takes_no_cheat_and_its_push_goes_on_after_a_restart) {
    Expedition *book = short_expedition("row = puzzle\npuzzles = two_fronts\n");
    Game game = game_at_battle(book);
    Runner *runner = enter_battle(&game);
    assert_int_equal(match_submit(runner_match(runner), &(Command){.kind = COMMAND_PUT}),
                     REFUSAL_NO_CHEATS);
    assert_int_equal(
        match_submit(runner_match(runner), &(Command){.kind = COMMAND_CLEAR, .seat = SIDE_RED}),
        REFUSAL_NO_CHEATS);
    const Puzzle *puzzle = fight_puzzle(book, game.run);
    for (const Move *move = puzzle->solution.items;
         move < puzzle->solution.items + puzzle->solution.count; move++) {
        play_ticks(&game, runner, move->after - match_state(runner_match(runner))->tick);
        runner_release(runner);
        restart_game(&game);
        runner = enter_battle(&game);
        const Command play = {.kind = COMMAND_PLAY,
                              .play = {deck_find(&puzzle->hand, move->card), move->cell}};
        assert_int_equal(match_submit(runner_match(runner), &play), REFUSAL_NONE);
    }
    play_ticks(&game, runner, MAX_MATCH_TICKS);
    assert_int_equal(match_state(runner_match(runner))->seats[SIDE_BLUE].plays, 2);
    runner_release(runner);
    restart_game(&game);
    assert_int_equal(game.run->phase, RUN_AT_PRIZE);
    end_game(&game);
    expedition_free(book);
}

TEST(on_a_full_disk_choices_wait_in_memory_and_no_battle_begins) {
    Game game = new_game(shipped_expedition());
    logbook_begin(game.logbook, 0, 0, SEED, NULL);
    limit_files(100);
    logbook_go(game.logbook, SLOT_ORDINARY, pilot_lane(game.book, game.run));
    OsPath path;
    Error refusal;
    const Match *match = logbook_fight(game.logbook, SLOT_ORDINARY, "Ann", &path, &refusal);
    logbook_close(game.logbook);
    const bool saved = profile_retry(game.profile);
    limit_files(SIZE_MAX);
    assert_true(match == NULL && !saved);
    assert_contains(refusal.message, "The battle cannot begin");
    assert_warnings(game.profile, 1, "Your expedition could not be saved");
    game.logbook = logbook_open(game.profile, game.book, NULL);
    assert_int_equal(logbook_run(game.logbook, SLOT_ORDINARY)->phase, RUN_AT_BATTLE);
    restart_game(&game);
    assert_int_equal(game.run->phase, RUN_AT_BATTLE);
    assert_string_equal(game.run->replay, "");
    end_game(&game);
}

TEST(a_disk_that_fills_in_a_battle_does_not_turn_its_clock_back) {
    const Game game = game_at_battle(shipped_expedition());
    Runner *runner = enter_battle(&game);
    limit_files(100);
    play_ticks(&game, runner, 200);
    runner_release(runner);
    OsPath path;
    Error refusal;
    const Match *match = logbook_fight(game.logbook, SLOT_ORDINARY, "Ann", &path, &refusal);
    limit_files(SIZE_MAX);
    assert_null(match);
    assert_contains(refusal.message, "replay could not be saved");
    runner = enter_battle(&game);
    assert_int_equal(match_state(runner_match(runner))->tick, 200);
    runner_release(runner);
    end_game(&game);
}

TEST(one_copy_of_the_game_has_it_at_a_time_and_the_next_sees_its_steps) {
    Game game = new_game(shipped_expedition());
    Profile *other = profile_in(&game.scratch);
    Error error;
    assert_null(logbook_open(other, game.book, &error));
    assert_contains(error.message, "another copy of the game");
    logbook_begin(game.logbook, 0, 0, SEED, NULL);
    assert_true(logbook_glance(other, DAY).under_way[SLOT_ORDINARY]);
    quit_game(&game);
    game.profile = other;
    game.logbook = logbook_open(other, game.book, NULL);
    assert_int_equal(logbook_run(game.logbook, SLOT_ORDINARY)->seed, SEED);
    end_game(&game);
}

TEST(a_file_of_the_first_format_opens_whole) {
    Game game = {.book = shipped_expedition(), .scratch = scratch_create()};
    scratch_copy(&game.scratch, "expedition.ini", "tests/fuzz/corpus/expedition/saved.ini");
    start_game(&game);
    assert_warnings(game.profile, 0, "");
    assert_true(game.run->level == 1 && game.run->act == 1 && game.run->cards[3].upgraded);
    assert_string_equal(game.run->relics[1], "war_drum");
    assert_true(logbook_take(game.logbook, SLOT_ORDINARY, 1, 0));
    assert_string_equal(game.run->cards[0].card, "fireball");
    assert_int_equal(game.run->gold, 190);
    assert_int_equal(logbook_run(game.logbook, SLOT_DAILY)->day, DAY);
    assert_int_equal(logbook_streak(game.logbook, DAY), 2);
    assert_string_equal(logbook_career(game.logbook)->past[0].standing,
                        "Fell to Old Peat in act 2");
    end_game(&game);
}

TEST(a_file_from_a_newer_version_is_left_alone) {
    static const char newer[] = "[file]\nversion = 2\n[career]\nwins = 3\n";
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "expedition.ini", newer);
    Profile *profile = profile_in(&scratch);
    Error error;
    assert_null(logbook_open(profile, shipped_expedition(), &error));
    assert_contains(error.message, "newer Glyph Royale");
    profile_close(profile);
    assert_file_holds(&scratch, "expedition.ini", newer);
    scratch_remove(&scratch);
}

static void spoil_and_restart(Game *game, const char *line) {
    quit_game(game);
    OsBytes file = scratch_read(&game->scratch, "expedition.ini");
    strstr((char *)file.bytes, line)[strlen(line) - 1] = '?';
    scratch_write(&game->scratch, "expedition.ini", file.bytes, file.size);
    os_bytes_free(&file);
    start_game(game);
}

TEST(a_bad_line_costs_only_what_hangs_on_it) {
    Game game = game_at_battle(shipped_expedition());
    logbook_begin_day(game.logbook, DAY, NULL);
    spoil_and_restart(&game, "ticks = 0");
    assert_warnings(game.profile, 1, "expedition.ini.damaged-1");
    assert_int_equal(game.run->phase, RUN_AT_BATTLE);
    spoil_and_restart(&game, "stop = 2");
    assert_warnings(game.profile, 1, "the ordinary run cannot go on");
    assert_int_equal(game.run->phase, RUN_NONE);
    assert_true(run_is_live(logbook_run(game.logbook, SLOT_DAILY)));
    assert_int_equal(logbook_streak(game.logbook, DAY), 1);
    end_game(&game);
}

TEST(a_run_waits_for_the_mod_that_it_needs) {
    Faults faults = {0};
    Expedition *modded = expedition_under(
        "[act greenwood]\nrow = elite\nrow = elite\nrow = elite\nrow = elite\n[foe stranger]\nname "
        "= X\nact = 1\nelite = yes\n"
        "level = easy\ncards = knight, archers, giant, goblins, bats, bomber, cannon, arrows\n",
        &faults);
    Game game = game_at_battle(modded);
    const Run before = *game.run;
    Error error;
    assert_false(logbook_begin_day(game.logbook, DAY, &error));
    assert_contains(error.message, "without mods");
    game.book = shipped_expedition();
    restart_game(&game);
    assert_false(logbook_can_play(game.logbook, SLOT_ORDINARY, &error));
    assert_contains(error.message, "there is no foe 'stranger'");
    OsPath path;
    assert_null(logbook_fight(game.logbook, SLOT_ORDINARY, "Ann", &path, NULL));
    assert_true(logbook_begin_day(game.logbook, DAY, NULL));
    game.book = modded;
    restart_game(&game);
    assert_true(logbook_can_play(game.logbook, SLOT_ORDINARY, NULL));
    assert_false(logbook_can_play(game.logbook, SLOT_DAILY, NULL));
    assert_same_run(game.run, &before);
    end_game(&game);
    expedition_free(modded);
}

TEST(a_win_opens_decks_and_the_next_level_and_a_loss_nothing) {
    Game game = game_at_battle(quick_book());
    assert_false(logbook_begin(game.logbook, 0, 0, SEED, NULL));
    logbook_give_up(game.logbook, SLOT_ORDINARY);
    assert_string_equal(logbook_start_lock(game.logbook, 1).text, "Win a run");
    assert_false(logbook_begin(game.logbook, 1, 0, SEED, NULL));
    assert_false(logbook_begin(game.logbook, 0, 1, SEED, NULL));
    assert_true(logbook_begin(game.logbook, 0, 0, SEED, NULL));
    play_out(&game);
    assert_contains(logbook_opened(game.logbook, SLOT_ORDINARY).text, "deck and level 2, Scout");
    restart_game(&game);
    assert_string_equal(logbook_level_lock(game.logbook, 2).text, "Win at level 2");
    assert_true(logbook_begin(game.logbook, 1, 1, SEED, NULL));
    end_game(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_write_leads_to_the_same_end_counted_once),
        cmocka_unit_test(a_battle_goes_on_from_where_it_was_left_and_the_title_does_not_offer_it),
        cmocka_unit_test(a_lost_battle_that_was_never_reported_is_counted_at_the_next_start),
        cmocka_unit_test(the_match_itself_allows_no_second_try),
        cmocka_unit_test(a_win_counts_once_and_only_for_its_own_stop),
        cmocka_unit_test(without_its_log_a_battle_waits_for_it_or_is_given_up),
        cmocka_unit_test(a_puzzle_takes_no_cheat_and_its_push_goes_on_after_a_restart),
        cmocka_unit_test(on_a_full_disk_choices_wait_in_memory_and_no_battle_begins),
        cmocka_unit_test(a_disk_that_fills_in_a_battle_does_not_turn_its_clock_back),
        cmocka_unit_test(one_copy_of_the_game_has_it_at_a_time_and_the_next_sees_its_steps),
        cmocka_unit_test(a_file_of_the_first_format_opens_whole),
        cmocka_unit_test(a_file_from_a_newer_version_is_left_alone),
        cmocka_unit_test(a_bad_line_costs_only_what_hangs_on_it),
        cmocka_unit_test(a_run_waits_for_the_mod_that_it_needs),
        cmocka_unit_test(a_win_opens_decks_and_the_next_level_and_a_loss_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
