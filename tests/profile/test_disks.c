// Disks that are full, that lock as NFS does, or that refuse a swap as Windows does. The last two
// are stood in for by this program's own flock and rename, which the library is linked against.
#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "app/app_rig.h"
#include "online/journal_file.h"
#include "os/folder.h"
#include "profile/library.h"
#include "profile/record.h"
#include "profile_rig.h"
#include "replay/recorded.h"
#include "sim/snapshot.h"
#include "support/child.h"
#include "support/testing.h"

enum {
    MOST_DESCRIPTORS = 256
};

static bool lock_service_is_down;
static int32_t refused_swaps;

#ifdef F_OFD_SETLK
// NFS turns it into a lock on all of the file's bytes, which needs the matching kind of access.
int flock(int fd, int operation) {
    if (lock_service_is_down) {
        errno = ENOLCK;
        return -1;
    }
    const short taken = (operation & LOCK_EX) != 0 ? F_WRLCK : F_RDLCK;
    struct flock range = {.l_type = (short)((operation & LOCK_UN) != 0 ? F_UNLCK : taken)};
    return fcntl(fd, F_OFD_SETLK, &range);
}
#endif

int rename(const char *old, const char *new) {
    struct stat target;
    struct stat held;
    const bool exists = stat(new, &target) == 0;
    for (int fd = 0; exists && fd < MOST_DESCRIPTORS; fd++) {
        if (fstat(fd, &held) == 0 && held.st_dev == target.st_dev && held.st_ino == target.st_ino) {
            refused_swaps++;
            errno = EACCES;
            return -1;
        }
    }
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

static void need_nfs_locks(void) {
#ifndef F_OFD_SETLK
    skip_unless_required("this system has no locks like those of NFS");
#endif
}

static size_t files_in(const Scratch *scratch, const char *folder) {
    OsListing listing;
    os_folder_list(scratch_path(scratch, folder).text, 100, &listing, NULL);
    const size_t count = listing.count;
    os_listing_free(&listing);
    return count;
}

TEST(a_full_disk_gives_one_warning_and_the_replay_catches_up_when_there_is_room) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = recorded_match("triple", 3, 0);
    Recorder *recorder = recorder_start(profile, match_header(match), match_log(match));
    Rng rng = rng_seeded(3);

    limit_files(match_log(match)->size + 7);
    play_and_record(match, recorder, &rng, 100);
    limit_files(SIZE_MAX);

    assert_false(profile_is_saved(profile, NULL));
    assert_warnings(profile, 1, "not being saved");
    play_and_record(match, recorder, &rng, 30);
    assert_file_is_log(recorder_path(recorder), match_log(match));
    assert_true(profile_is_saved(profile, NULL));
    recorder_finish(recorder, match_state(match));
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_profile_that_cannot_be_written_gives_one_warning_and_the_match_goes_on) {
    const Scratch scratch = scratch_create();
    // A folder inside a file cannot be made even by root, whom permissions would not stop.
    scratch_write_text(&scratch, "file", "");
    Profile *profile = profile_open(scratch_path(&scratch, "file/profile").text, NULL);
    assert_warnings(profile, 0, "");
    Match *match = recorded_match("royale", 3, 0);
    Recorder *recorder = recorder_start(profile, match_header(match), match_log(match));
    Rng rng = rng_seeded(3);
    play_and_record(match, recorder, &rng, 100);
    assert_null(recorder_path(recorder));
    recorder_finish(recorder, match_state(match));
    assert_warnings(profile, 1, "not being saved");
    profile_reach(profile, "tutorial");
    assert_true(profile_has_reached(profile, "tutorial"));
    assert_warnings(profile, 1, "Your progress and replay could not be saved");
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(every_failed_save_says_so_and_a_retry_stores_each_change_once) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = won_match("Bo");
    set_deck(profile, 0, "New");
    for (int32_t time = 0; time < 40; time++) {
        limit_files(0);
        const bool saved = profile_save(profile);
        limit_files(SIZE_MAX);
        assert_false(saved);
        assert_warnings(profile, 1, "Your decks could not be saved: cannot write");
    }
    limit_files(0);
    profile_settings(profile)->master_volume = 5;
    profile_save(profile);
    profile_reach(profile, "tutorial");
    count_match(profile, match, 0);
    limit_files(SIZE_MAX);
    assert_warnings(profile, 3, "could not be saved");
    limit_files(0);
    const bool retried = profile_retry(profile);
    limit_files(SIZE_MAX);
    Error error;
    assert_false(retried || profile_is_saved(profile, &error));
    assert_non_null(strstr(error.message, "Your settings, decks, progress and record could not"));
    assert_warnings(profile, 0, "");
    assert_true(profile_retry(profile));
    profile_close(profile);

    profile = profile_in(&scratch);
    assert_string_equal(profile_decks(profile)->slots[0].name, "New");
    assert_int_equal(profile_settings(profile)->master_volume, 5);
    assert_true(profile_has_reached(profile, "tutorial"));
    assert_int_equal(profile_record(profile)->opponents.items[0].wins, 1);
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_typo_on_a_full_disk_leaves_the_file_in_place_and_is_told_at_each_start) {
    static const char typo[] = "[deck 1]\nname = Mine\ncards = a, b\ncrads = c\n";
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "decks.ini", typo);
    // No room at all, and then room for the copy but not for the mended file.
    const size_t rooms[] = {0, sizeof typo, SIZE_MAX};
    for (int32_t i = 0; i < COUNT_OF(rooms); i++) {
        assert_file_holds(&scratch, "decks.ini", typo);
        limit_files(rooms[i]);
        Profile *profile = profile_open(scratch.root.text, NULL);
        limit_files(SIZE_MAX);
        assert_warnings(profile, 1, "decks.ini:4: unknown key 'crads'");
        assert_string_equal(profile_decks(profile)->slots[0].name, "Mine");
        profile_close(profile);
    }
    assert_file_holds(&scratch, "decks.ini.damaged-1", typo);
    assert_int_equal(files_in(&scratch, "."), 3);
    scratch_remove(&scratch);
}

TEST(matches_played_wholly_on_a_full_disk_are_stored_later_and_the_last_continues) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    uint64_t hash = 0;
    limit_files(100);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Match *match = recorded_match("royale", seed, 47);
        Recorder *recorder = recorder_start(profile, match_header(match), match_log(match));
        recorder_note_seat(recorder, 1);
        recorder_finish(recorder, match_state(match));
        hash = sim_hash(match_state(match));
        match_destroy(match);
    }
    limit_files(SIZE_MAX);
    assert_int_equal(files_in(&scratch, "replays"), 0);
    profile_close(profile);

    profile = profile_in(&scratch);
    Match *continued = continued_match(profile);
    assert_non_null(continued);
    assert_int_equal(sim_hash(match_state(continued)), hash);
    Library *library = library_open(profile, LIBRARY_ALL);
    assert_int_equal(library_count(library), 2);
    assert_int_equal(library_entry(library, 1)->seat, 1);
    library_close(library);
    match_destroy(continued);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_replay_past_the_limit_of_those_that_wait_is_said_to_be_lost) {
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "replays", "");
    Profile *profile = profile_in(&scratch);
    Match *match = won_match("Bo");
    for (int32_t i = 0; i <= MAX_WAITING_REPLAYS; i++) {
        assert_warnings(profile, i == 1 ? 1 : 0, "not being saved");
        recorder_finish(recorder_start(profile, match_header(match), match_log(match)),
                        match_state(match));
    }
    assert_warnings(profile, 1, "This replay is lost");
    os_file_remove(scratch_path(&scratch, "replays").text, NULL);
    assert_true(profile_retry(profile));
    assert_int_equal(files_in(&scratch, "replays"), MAX_WAITING_REPLAYS);
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

static void save_deck_on_a_full_disk(Rig *rig) {
    rig_click_text(rig, "Decks");
    rig_click_text(rig, "Rename");
    rig_type(rig, "x");
    rig_key(rig, KEY_ENTER);
    limit_files(0);
    rig_click_text(rig, "Save");
    limit_files(SIZE_MAX);
    rig_expect(rig, "Your decks could not be saved");
    assert_false(rig_shows(rig, "You now play"));
    rig_click_text(rig, "OK");
}

static void close_window_on_a_full_disk(Rig *rig) {
    limit_files(0);
    rig_send(rig, (InputEvent){.kind = INPUT_QUIT});
    rig_run_ms(rig, 4000);
    limit_files(SIZE_MAX);
}

static bool has_deck_on_disk(const Rig *rig) {
    Profile *profile = profile_open(profile_folder(rig->app->profile), NULL);
    const bool has = profile_decks(profile)->slots[0].card_count == MAX_DECK;
    profile_close(profile);
    return has;
}

TEST(a_deck_saved_on_a_full_disk_is_stored_at_exit) {
    Rig rig = rig_open();
    save_deck_on_a_full_disk(&rig);
    save_deck_on_a_full_disk(&rig);
    assert_false(has_deck_on_disk(&rig));
    rig_restart(&rig);
    assert_true(has_deck_on_disk(&rig));
    rig_close(&rig);
}

TEST(a_deck_saved_on_a_full_disk_is_stored_soon_after_there_is_room) {
    Rig rig = rig_open();
    save_deck_on_a_full_disk(&rig);
    rig_run_ms(&rig, 3100);
    assert_true(has_deck_on_disk(&rig));
    rig_expect(&rig, "Everything is saved now");
    rig_close(&rig);
}

TEST(a_quit_with_an_unsaved_deck_asks_and_ends_once_there_is_room) {
    Rig rig = rig_open();
    save_deck_on_a_full_disk(&rig);
    close_window_on_a_full_disk(&rig);
    rig_expect(&rig, "Your decks could not be saved");
    rig_key(&rig, KEY_ENTER); // a hasty Enter loses nothing
    assert_false(app_is_done(rig.app) || rig_shows(&rig, "could not be saved"));
    app_alert(rig.app, "Another dialog", "Its OK has the focus.");
    rig_key(&rig, KEY_LEFT);
    close_window_on_a_full_disk(&rig);
    rig_key(&rig, KEY_ENTER);
    assert_false(app_is_done(rig.app));
    close_window_on_a_full_disk(&rig);
    assert_false(app_is_done(rig.app));
    rig_run_ms(&rig, 3100);
    assert_true(app_is_done(rig.app) && has_deck_on_disk(&rig));
    rig_close(&rig);
}

TEST(a_quit_with_an_unsaved_match_pauses_it_and_can_be_insisted_on) {
    for (int32_t by_button = 0; by_button < 2; by_button++) {
        Rig rig = rig_open();
        rig_click_text(&rig, "Play");
        rig_click_text(&rig, "Start the battle");
        limit_files(0);
        rig_run_ms(&rig, 6000);
        close_window_on_a_full_disk(&rig);
        rig_expect(&rig, "Your replay could not be saved");
        assert_false(app_is_done(rig.app));
        if (by_button) {
            rig_click_text(&rig, "Stay");
            rig_expect(&rig, "Resume");
            close_window_on_a_full_disk(&rig);
            rig_click_text(&rig, "Quit anyway");
        } else {
            close_window_on_a_full_disk(&rig);
        }
        assert_true(app_is_done(rig.app));
        rig_close(&rig);
    }
}

TEST(a_quit_just_after_a_setting_was_changed_asks_too) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Settings");
    rig_click_text(&rig, "Reduce shake");
    close_window_on_a_full_disk(&rig);
    rig_expect(&rig, "Your settings could not be saved");
    assert_false(app_is_done(rig.app));
    rig_close(&rig);
}

TEST(what_a_flag_chose_for_one_run_is_not_saved_at_exit) {
    Rig rig = rig_open();
    snprintf(profile_settings(rig.app->profile)->mode, ID_SIZE, "triple");
    rig_send(&rig, (InputEvent){.kind = INPUT_QUIT});
    assert_true(app_is_done(rig.app));
    rig_restart(&rig);
    assert_string_equal(profile_settings(rig.app->profile)->mode, "");
    rig_close(&rig);
}

TEST(a_script_is_never_kept_waiting_by_an_unsaved_profile) {
    Rig rig = rig_open();
    save_deck_on_a_full_disk(&rig);
    rig.app->options.stop_tick = 30;
    close_window_on_a_full_disk(&rig);
    assert_true(app_is_done(rig.app));
    rig_close(&rig);
}

TEST(a_replay_is_let_go_before_it_is_swapped) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = recorded_match("royale", 2, 40);
    Recorder *recorder = recorder_start(profile, match_header(match), match_log(match));
    Rng rng = rng_seeded(2);
    refused_swaps = 0;
    assert_true(match_seat_person(match, 1, "Someone else", NULL));
    play_and_record(match, recorder, &rng, 60);
    assert_int_equal(refused_swaps, 0);
    assert_file_is_log(recorder_path(recorder), match_log(match));
    assert_true(os_lock_is_held(recorder_path(recorder)));

    // Each refusal costs Windows a quarter of a second, so another program's hold is left alone.
    OsFile *held = NULL;
    assert_int_equal(os_file_open(recorder_path(recorder), OS_OPEN_APPEND, &held, NULL), OS_OK);
    assert_true(match_seat_person(match, 1, "A third", NULL));
    play_and_record(match, recorder, &rng, 10 * TICKS_PER_SECOND);
    assert_int_equal(refused_swaps, 1);
    assert_true(os_lock_is_held(recorder_path(recorder)));
    os_file_close(held);
    play_and_record(match, recorder, &rng, 30 * TICKS_PER_SECOND);
    assert_file_is_log(recorder_path(recorder), match_log(match));
    recorder_finish(recorder, match_state(match));
    assert_int_equal(files_in(&scratch, "replays"), 1);
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

static void keep_a_journal(JournalFiles *journal, const Profile *profile) {
    Error error = {""};
    journal_files_write(journal, profile, MEMBERS_JOURNAL, JOURNAL_REPLACE, (const uint8_t *)"one",
                        3, &error);
    assert_string_equal(error.message, "");
}

TEST(on_nfs_two_games_keep_a_journal_each_and_one_that_has_ended_can_be_rejoined) {
    need_nfs_locks();
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    JournalFiles first = {0};
    JournalFiles second = {0};
    keep_a_journal(&first, profile);
    keep_a_journal(&second, profile);
    OsPath found;
    int64_t age = 0;
    assert_false(journal_files_find(profile, &found, &age));
    journal_files_close(&second);
    assert_true(journal_files_find(profile, &found, &age));
    assert_string_equal(os_path_name(found.text), "journal-2");
    assert_true(journal_files_claim(&second, &found, NULL));
    journal_files_close(&first);
    journal_files_close(&second);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(on_a_disk_without_locks_a_game_still_keeps_its_journal) {
    need_nfs_locks();
    const Scratch scratch = scratch_create();
    lock_service_is_down = true;
    Profile *profile = profile_in(&scratch);
    JournalFiles journal = {0};
    keep_a_journal(&journal, profile);
    lock_service_is_down = false;
    assert_file_holds(&scratch, "journal-1", "one");
    journal_files_close(&journal);
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_full_disk_gives_one_warning_and_the_replay_catches_up_when_there_is_room),
        cmocka_unit_test(a_profile_that_cannot_be_written_gives_one_warning_and_the_match_goes_on),
        cmocka_unit_test(every_failed_save_says_so_and_a_retry_stores_each_change_once),
        cmocka_unit_test(a_typo_on_a_full_disk_leaves_the_file_in_place_and_is_told_at_each_start),
        cmocka_unit_test(
            matches_played_wholly_on_a_full_disk_are_stored_later_and_the_last_continues),
        cmocka_unit_test(a_replay_past_the_limit_of_those_that_wait_is_said_to_be_lost),
        cmocka_unit_test(a_deck_saved_on_a_full_disk_is_stored_at_exit),
        cmocka_unit_test(a_deck_saved_on_a_full_disk_is_stored_soon_after_there_is_room),
        cmocka_unit_test(a_quit_with_an_unsaved_deck_asks_and_ends_once_there_is_room),
        cmocka_unit_test(a_quit_with_an_unsaved_match_pauses_it_and_can_be_insisted_on),
        cmocka_unit_test(a_quit_just_after_a_setting_was_changed_asks_too),
        cmocka_unit_test(what_a_flag_chose_for_one_run_is_not_saved_at_exit),
        cmocka_unit_test(a_script_is_never_kept_waiting_by_an_unsaved_profile),
        cmocka_unit_test(a_replay_is_let_go_before_it_is_swapped),
        cmocka_unit_test(
            on_nfs_two_games_keep_a_journal_each_and_one_that_has_ended_can_be_rejoined),
        cmocka_unit_test(on_a_disk_without_locks_a_game_still_keeps_its_journal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
