// Recording to disk, Continue, and the library.
#define _XOPEN_SOURCE 700

#include <signal.h>
#include <string.h>

#include "profile/library.h"
#include "profile_rig.h"
#include "replay/recorded.h"
#include "sim/snapshot.h"
#include "support/child.h"
#include "support/shipped.h"
#include "support/testing.h"

static Recorder *start(Profile *profile, const Match *match) {
    return recorder_start(profile, match_header(match), match_log(match));
}

static Recorder *resume(Profile *profile, const Match *match, const char *path) {
    return recorder_resume(profile, match_header(match), match_log(match), path);
}

static int32_t replays_in(Profile *profile, bool kept_only) {
    Library *library = library_open(profile, kept_only ? LIBRARY_KEPT : LIBRARY_ALL);
    const int32_t count = library_count(library);
    library_close(library);
    return count;
}

// A short match whose date rises with the seed.
static void record_finished(Profile *profile, uint64_t seed) {
    Match *match = recorded_match("royale", seed, 10);
    recorded_surrender(match, 0);
    recorder_finish(start(profile, match), match_state(match));
    match_destroy(match);
}

static OsPath keep(Profile *profile, const Match *match) {
    return profile_keep_replay(profile, match_header(match), match_log(match), match_state(match));
}

TEST(a_kept_match_has_one_whole_file_however_often_and_far_it_was_written_before) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *early = recorded_match("royale", 1, 40);
    Match *whole = recorded_match("royale", 1, 80);
    recorded_surrender(whole, 0);
    LogHeader header = *match_header(whole);
    header.seed++;
    Match *same_second = match_create(shipped_rules(), &header, NULL);
    keep(profile, same_second);

    Recorder *running = start(profile, early);
    Profile *other_copy = profile_in(&scratch);
    assert_string_equal(keep(profile, whole).text, recorder_path(running));
    assert_string_equal(keep(other_copy, whole).text, recorder_path(running));
    recorder_finish(running, match_state(early));
    const OsPath path = keep(profile, whole);
    assert_string_equal(keep(other_copy, early).text, path.text);
    assert_string_equal(keep(other_copy, whole).text, path.text);
    assert_file_is_log(path.text, match_log(whole));
    assert_int_equal(replays_in(profile, false), 2);
    match_destroy(early);
    match_destroy(whole);
    match_destroy(same_second);
    profile_close(other_copy);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_match_that_was_quit_continues_at_its_very_tick_in_the_same_file) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    assert_null(continued_match(profile));
    Match *match = recorded_match("triple", 1, 0);
    Recorder *recorder = start(profile, match);
    Rng rng = rng_seeded(1);
    play_and_record(match, recorder, &rng, 317);
    assert_null(continued_match(profile));
    recorder_finish(recorder, match_state(match));
    profile_close(profile);

    profile = profile_in(&scratch);
    char path[PROFILE_PATH_SIZE];
    assert_true(profile_find_continue(profile, path));
    Match *continued = continued_match(profile);
    assert_int_equal(sim_hash(match_state(continued)), sim_hash(match_state(match)));
    recorder = resume(profile, continued, path);
    play_and_record(continued, recorder, &rng, 100);
    recorded_surrender(continued, 0);
    recorder_finish(recorder, match_state(continued));
    assert_file_is_log(path, match_log(continued));
    assert_null(continued_match(profile));
    assert_int_equal(replays_in(profile, false), 1);
    assert_warnings(profile, 0, "");
    match_destroy(match);
    match_destroy(continued);
    profile_close(profile);
    scratch_remove(&scratch);
}

static int play_and_crash(void *scratch) {
    Match *match = recorded_match("triple", 1, 0);
    Rng rng = rng_seeded(1);
    play_and_record(match, start(profile_in(scratch), match), &rng, 329);
    return raise(SIGKILL);
}

TEST(a_crash_leaves_the_match_at_most_a_second_behind) {
    Scratch scratch = scratch_create();
    Child child = child_fork(play_and_crash, &scratch);
    assert_int_equal(child_wait(&child, 120), 128 + SIGKILL);
    child_free(&child);
    Profile *profile = profile_in(&scratch);
    Match *match = continued_match(profile);
    assert_in_range(match_state(match)->tick, 329 - TICKS_PER_SECOND, 329);
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(the_zeros_that_a_power_cut_leaves_at_the_end_do_not_stop_continue) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = recorded_match("triple", 1, 90);
    recorder_finish(start(profile, match), match_state(match));
    char path[PROFILE_PATH_SIZE];
    assert_true(profile_find_continue(profile, path));
    static const uint8_t zeros[700];
    OsFile *file = NULL;
    assert_int_equal(os_file_open(path, OS_OPEN_APPEND, &file, NULL), OS_OK);
    assert_true(os_file_append(file, zeros, sizeof zeros, NULL));
    os_file_close(file);

    Match *continued = continued_match(profile);
    assert_int_equal(sim_hash(match_state(continued)), sim_hash(match_state(match)));
    recorder_finish(resume(profile, continued, path), match_state(continued));
    assert_file_is_log(path, match_log(match));
    match_destroy(match);
    match_destroy(continued);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(zeros_after_a_replays_end_or_within_its_last_record_are_no_damage) {
    static const char zeros[9000];
    const Scratch scratch = scratch_create();
    Match *match = recorded_match("royale", 1, 90);
    recorded_surrender(match, 0);
    for (size_t cut = 0; cut < 80; cut += cut == 0 ? 4 : 1) {
        Text file = {0};
        text_add_bytes(&file, (const char *)match_log(match)->bytes, match_log(match)->size - cut);
        text_add_bytes(&file, zeros, cut % 2 == 0 ? sizeof zeros : cut);
        const OsPath path = scratch_write(&scratch, "replay", file.bytes, file.size);
        LogSummary summary;
        assert_true(log_load_summary(path.text, &summary, NULL));
        assert_int_equal(summary.result, cut == 0 ? RESULT_RED : RESULT_NONE);
        Match *opened = match_open((const uint8_t *)file.bytes, file.size, NULL);
        assert_non_null(opened);
        assert_int_equal(match_is_over(opened), cut == 0);
        match_destroy(opened);
        text_free(&file);
    }
    match_destroy(match);
    scratch_remove(&scratch);
}

TEST(the_file_follows_a_rewind_and_a_change_of_player) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Match *match = recorded_match("triple", 2, 0);
    Recorder *recorder = start(profile, match);
    Rng rng = rng_seeded(2);
    play_and_record(match, recorder, &rng, 300);
    match_rewind(match, 100);
    recorded_play(match, &rng, 300);
    recorder_update(recorder);
    assert_file_is_log(recorder_path(recorder), match_log(match));
    assert_true(match_seat_person(match, 1, "Someone else", NULL));
    play_and_record(match, recorder, &rng, 50);
    assert_file_is_log(recorder_path(recorder), match_log(match));
    assert_null(continued_match(profile));
    recorder_finish(recorder, match_state(match));
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(two_copies_of_the_game_never_write_one_replay) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    Profile *other = profile_in(&scratch);
    Match *match = recorded_match("royale", 3, 90);
    Recorder *recorders[3] = {start(profile, match), start(other, match)};
    recorders[2] = resume(other, match, recorder_path(recorders[0]));
    Library *library = library_open(other, LIBRARY_ALL);
    assert_int_equal(library_count(library), 3);
    Error error;
    assert_false(library_delete(library, 2, &error));
    assert_string_equal(error.message, "this match is still being played");
    library_close(library);
    for (int32_t i = 0; i < COUNT_OF(recorders); i++) {
        recorder_finish(recorders[i], match_state(match));
    }
    match_destroy(match);
    profile_close(profile);
    profile_close(other);
    scratch_remove(&scratch);
}

TEST(a_network_match_is_recorded_under_its_date_alone_and_is_not_offered_to_continue) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    LogHeader header = recorded_header(shipped_rules(), "royale", 1);
    header.network = true;
    header.players[0] = log_player(PLAYER_PEER, "../../Zoë", NULL);
    Match *match = match_create(shipped_rules(), &header, NULL);
    Recorder *recorder = start(profile, match);
    const char *name = os_path_name(recorder_path(recorder));
    assert_string_equal(name + strspn(name, "0123456789-"), REPLAY_EXTENSION);
    assert_string_equal(os_path_parent(recorder_path(recorder)).text,
                        scratch_path(&scratch, "replays").text);
    recorder_finish(recorder, match_state(match));
    assert_null(continued_match(profile));
    match_destroy(match);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(the_library_lists_the_newest_first_and_keeps_renames_and_deletes) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    assert_int_equal(replays_in(profile, false), 0);
    record_finished(profile, 2);
    record_finished(profile, 3);
    record_finished(profile, 1);
    Library *library = library_open(profile, LIBRARY_ALL);
    assert_int_equal(library_entry(library, 0)->summary.header.seed, 3);
    assert_int_equal(library_entry(library, 2)->summary.result, RESULT_RED);
    assert_true(library_rename(library, 1, "../Финал", NULL));
    assert_true(library_keep(library, 1, true, NULL));
    assert_false(library_delete(library, 1, NULL));
    assert_true(library_delete(library, 0, NULL));
    assert_string_equal(library_entry(library, 0)->title, "../Финал");
    assert_int_equal(library_entry(library, 1)->summary.header.seed, 1);
    assert_int_equal(replays_in(profile, false), 2);
    assert_int_equal(replays_in(profile, true), 1);

    assert_true(library_keep(library, 0, false, NULL));
    assert_true(library_delete(library, 0, NULL));
    assert_int_equal(replays_in(profile, false), 1);
    assert_warnings(profile, 0, "");
    library_close(library);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(the_library_reads_a_file_only_when_it_is_shown_and_lists_a_bad_one_with_its_fault) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    scratch_write_text(&scratch, "replays/notes.txt", "");
    scratch_write_text(&scratch, "replays/a" REPLAY_EXTENSION, "");
    scratch_write_text(&scratch, "replays/b" REPLAY_EXTENSION, "");
    Library *library = library_open(profile, LIBRARY_ALL);
    assert_int_equal(library_count(library), 2);
    Match *match = recorded_match("royale", 1, 0);
    scratch_write(&scratch, "replays/b" REPLAY_EXTENSION, match_log(match)->bytes,
                  match_log(match)->size);
    assert_true(library_entry(library, 0)->readable);
    assert_false(library_entry(library, 1)->readable);
    assert_string_equal(library_entry(library, 1)->fault.message, "the replay is empty");
    match_destroy(match);
    library_close(library);
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(hidden_companions_are_neither_replays_nor_rules) {
    static const char *const companions[] = {
        "replays/._a" REPLAY_EXTENSION, "replays/.#a" REPLAY_EXTENSION, "mod/rules/._cards.ini",
        "mod/rules/~$cards.ini",        "mod/rules/Desktop.ini",
    };
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    record_finished(profile, 1);
    const OsPath mod = scratch_path(&scratch, "mod");
    assert_true(data_export(mod.text, NULL));
    for (int32_t i = 0; i < COUNT_OF(companions); i++) {
        scratch_write(&scratch, companions[i], "\0\5\26\7\0\2\0\0Mac OS X", 16);
    }
    assert_int_equal(replays_in(profile, false), 1);
    Faults faults = {0};
    Content *content = content_load((DataSource){.folder = mod.text}, &faults);
    assert_int_equal(faults.count, 0);
    content_free(content);
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_that_was_quit_continues_at_its_very_tick_in_the_same_file),
        cmocka_unit_test(a_crash_leaves_the_match_at_most_a_second_behind),
        cmocka_unit_test(the_zeros_that_a_power_cut_leaves_at_the_end_do_not_stop_continue),
        cmocka_unit_test(zeros_after_a_replays_end_or_within_its_last_record_are_no_damage),
        cmocka_unit_test(the_file_follows_a_rewind_and_a_change_of_player),
        cmocka_unit_test(two_copies_of_the_game_never_write_one_replay),
        cmocka_unit_test(
            a_network_match_is_recorded_under_its_date_alone_and_is_not_offered_to_continue),
        cmocka_unit_test(the_library_lists_the_newest_first_and_keeps_renames_and_deletes),
        cmocka_unit_test(
            the_library_reads_a_file_only_when_it_is_shown_and_lists_a_bad_one_with_its_fault),
        cmocka_unit_test(
            a_kept_match_has_one_whole_file_however_often_and_far_it_was_written_before),
        cmocka_unit_test(hidden_companions_are_neither_replays_nor_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
