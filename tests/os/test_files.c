#define _XOPEN_SOURCE 700

#include "support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/folder.h"
#include "os/lock.h"
#include "os/program.h"
#include "support/child.h"
#include "support/scratch.h"

static void assert_holds(const Scratch *scratch, const char *name, const char *text) {
    OsBytes contents = scratch_read(scratch, name);
    assert_int_equal(contents.size, strlen(text));
    assert_string_equal((const char *)contents.bytes, text);
    os_bytes_free(&contents);
}

static size_t count_files(const Scratch *scratch) {
    OsListing listing;
    assert_int_equal(os_folder_list(scratch->root.text, 100, &listing, NULL), OS_OK);
    const size_t count = listing.count;
    os_listing_free(&listing);
    return count;
}

TEST(paths_split_and_join_and_are_never_cut) {
    static const char *const parents[][2] = {{"a/b/c", "a/b"}, {"a/b//", "a"}, {"a", "."},
                                             {"/a", "/"},      {"/", "/"},     {"", "."}};
    for (size_t i = 0; i < sizeof parents / sizeof parents[0]; i++) {
        assert_string_equal(os_path_parent(parents[i][0]).text, parents[i][1]);
    }
    assert_string_equal(os_path_name("a/b/été.ini"), "été.ini");
    OsPath path = {"a/"};
    assert_true(os_path_join(&path, path.text, "b", NULL));
    assert_true(os_path_join(&path, path.text, "c", NULL));
    assert_string_equal(path.text, "a/b/c");

    Error error;
    assert_true(os_path_format(&path, &error, "%0*d", OS_PATH_CAPACITY - 1, 0));
    assert_false(os_path_format(&path, &error, "%0*d", OS_PATH_CAPACITY, 0));
    assert_contains(error.message, "at most 1023 bytes");
}

TEST(a_file_is_read_up_to_its_limit_and_refused_past_it) {
    const Scratch scratch = scratch_create();
    const OsPath path = scratch_write_text(&scratch, "Zoë/колода.ini", "0123456789");
    OsBytes contents;
    Error error;
    assert_int_equal(os_file_read(path.text, 10, &contents, &error), OS_OK);
    assert_string_equal((const char *)contents.bytes, "0123456789");
    os_bytes_free(&contents);
    assert_int_equal(os_file_read(path.text, 9, &contents, &error), OS_TOO_LARGE);
    assert_null(contents.bytes);
    assert_contains(error.message, "колода.ini: it has 10 bytes, and the limit is 9");

    char part[8];
    size_t size = 0;
    assert_int_equal(os_file_read_part(path.text, 7, part, sizeof part, &size, NULL), OS_OK);
    assert_int_equal(size, 3);
    assert_memory_equal(part, "789", 3);
    assert_int_equal(os_file_read_part(path.text, 99, part, sizeof part, &size, NULL), OS_OK);
    assert_int_equal(size, 0);
    scratch_remove(&scratch);
}

TEST(what_is_not_a_file_is_named_and_left_alone) {
    const Scratch scratch = scratch_create();
    const OsPath pipe = scratch_path(&scratch, "pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    OsBytes contents;
    Error error;
    assert_int_equal(os_file_read(pipe.text, 9, &contents, &error), OS_FAILED);
    assert_contains(error.message, "not an ordinary file");
    assert_false(os_file_replace(pipe.text, "x", 1, &error));
    assert_contains(error.message, "not an ordinary file");
    assert_int_equal(os_file_read(scratch.root.text, 9, &contents, &error), OS_FAILED);
    assert_contains(error.message, "it is a folder");
    assert_int_equal(os_file_read(scratch_path(&scratch, "x").text, 9, &contents, &error),
                     OS_MISSING);
    scratch_remove(&scratch);
}

TEST(a_private_file_is_its_users_alone_whatever_it_replaces) {
    const Scratch scratch = scratch_create();
    const mode_t mask = umask(0);
    const OsPath paths[] = {scratch_path(&scratch, "new"), scratch_write_text(&scratch, "old", "")};
    for (size_t i = 0; i < 2; i++) {
        struct stat status;
        assert_true(os_file_replace_private(paths[i].text, "secret", 6, NULL));
        assert_int_equal(stat(paths[i].text, &status), 0);
        assert_int_equal(status.st_mode & 0777U, 0600);
    }
    umask(mask);
    assert_holds(&scratch, "old", "secret");
    scratch_remove(&scratch);
}

TEST(a_long_path_leaves_room_for_the_cause) {
    OsPath path;
    assert_true(os_path_format(&path, NULL, "%0200d/%0200d/%0200d/last", 0, 0, 0));
    OsBytes contents;
    Error error;
    assert_int_equal(os_file_read(path.text, 9, &contents, &error), OS_MISSING);
    assert_contains(error.message, "/last: no such file or folder");
}

TEST(appending_goes_on_after_a_cut_and_a_new_file_is_made_once) {
    const Scratch scratch = scratch_create();
    const OsPath path = scratch_path(&scratch, "log");
    OsFile *file = NULL;
    assert_int_equal(os_file_open(path.text, OS_OPEN_NEW, &file, NULL), OS_OK);
    assert_true(os_file_append(file, "whole torn", 10, NULL));
    assert_holds(&scratch, "log", "whole torn");
    os_file_close(file);
    assert_int_equal(os_file_open(path.text, OS_OPEN_NEW, &file, NULL), OS_EXISTS);
    assert_null(file);

    assert_int_equal(os_file_open(path.text, OS_OPEN_APPEND, &file, NULL), OS_OK);
    assert_true(os_file_truncate(file, 6, NULL));
    assert_true(os_file_append(file, "again", 5, NULL));
    assert_true(os_file_sync(file, NULL));
    os_file_close(file);
    assert_holds(&scratch, "log", "whole again");
    scratch_remove(&scratch);
}

TEST(renaming_never_overwrites) {
    const Scratch scratch = scratch_create();
    const OsPath one = scratch_write_text(&scratch, "one", "1");
    const OsPath two = scratch_write_text(&scratch, "two", "2");
    assert_int_equal(os_file_rename(one.text, two.text, NULL), OS_EXISTS);
    assert_holds(&scratch, "two", "2");
    assert_int_equal(os_file_remove(two.text, NULL), OS_OK);
    assert_int_equal(os_file_remove(two.text, NULL), OS_MISSING);
    assert_int_equal(os_file_rename(one.text, two.text, NULL), OS_OK);
    assert_holds(&scratch, "two", "1");
    assert_false(os_file_exists(one.text));
    scratch_remove(&scratch);
}

TEST(replacing_keeps_a_link_and_the_permissions) {
    const Scratch scratch = scratch_create();
    const OsPath real = scratch_write_text(&scratch, "real", "old");
    const OsPath link = scratch_path(&scratch, "link");
    assert_int_equal(symlink(real.text, link.text), 0);
    assert_int_equal(chmod(real.text, 0600), 0);
    assert_true(os_file_replace(link.text, "new", 3, NULL));
    assert_holds(&scratch, "real", "new");
    struct stat status;
    assert_int_equal(stat(real.text, &status), 0);
    assert_int_equal(status.st_mode & 0777U, 0600);
    assert_int_equal(count_files(&scratch), 2);
    scratch_remove(&scratch);
}

enum {
    SAVE_SIZE = 1 << 16
};

static int save_without_room(void *path) {
    static const char bytes[SAVE_SIZE] = {0};
    const struct rlimit limit = {SAVE_SIZE / 2, SAVE_SIZE / 2};
    os_program_start(&(int){0}, &(char **){NULL});
    return setrlimit(RLIMIT_FSIZE, &limit) == 0 && !os_file_replace(path, bytes, SAVE_SIZE, NULL)
               ? 0
               : 1;
}

TEST(a_save_without_room_keeps_the_old_file_and_leaves_no_other) {
    const Scratch scratch = scratch_create();
    OsPath path = scratch_write_text(&scratch, "settings", "old");
    Child saver = child_fork(save_without_room, path.text);
    assert_int_equal(child_wait(&saver, 60), 0);
    child_free(&saver);
    assert_holds(&scratch, "settings", "old");
    assert_int_equal(count_files(&scratch), 1);
    scratch_remove(&scratch);
}

static int save_over_and_over(void *path) {
    char bytes[SAVE_SIZE];
    for (int round = 0; round < 100000; round++) {
        memset(bytes, 'a' + round % 26, sizeof bytes);
        if (!os_file_replace(path, bytes, sizeof bytes, NULL)) {
            return 1;
        }
        (void)fputs("saved\n", stderr);
    }
    return 0;
}

TEST(two_savers_killed_at_any_moment_leave_one_whole_file) {
    const Scratch scratch = scratch_create();
    OsPath path = scratch_path(&scratch, "decks");
    for (int32_t delay_ms = 0; delay_ms < 8; delay_ms++) {
        Child savers[] = {child_fork(save_over_and_over, path.text),
                          child_fork(save_over_and_over, path.text)};
        child_await(&savers[0], "saved", 60);
        os_sleep_ms(delay_ms);
        for (size_t i = 0; i < 2; i++) {
            child_kill(&savers[i]);
            assert_int_equal(savers[i].status, 128 + SIGKILL);
            child_free(&savers[i]);
        }
        OsBytes contents = scratch_read(&scratch, "decks");
        assert_int_equal(contents.size, SAVE_SIZE);
        assert_memory_equal(contents.bytes, contents.bytes + 1, SAVE_SIZE - 1);
        os_bytes_free(&contents);
    }
    scratch_remove(&scratch);
}

TEST(folders_are_made_with_their_parents_but_not_over_a_file) {
    const Scratch scratch = scratch_create();
    const OsPath deep = scratch_path(&scratch, "a/b/../c/");
    Error error;
    assert_true(os_folder_make(deep.text, &error));
    assert_true(os_folder_make(deep.text, &error));

    assert_false(os_folder_make(scratch_write_text(&scratch, "file", "").text, &error));
    assert_contains(error.message, "a file is where a folder should be");
    assert_false(os_folder_make(scratch_path(&scratch, "file/x/y").text, &error));
    assert_contains(error.message, "a file is where a folder should be");
    assert_int_equal(symlink("nowhere", scratch_path(&scratch, "broken").text), 0);
    assert_false(os_folder_make(scratch_path(&scratch, "broken/x").text, &error));
    assert_false(os_folder_make("", &error));
    scratch_remove(&scratch);
}

TEST(five_thousand_files_are_listed_in_order_and_one_more_than_the_limit_is_refused) {
    enum {
        COUNT = 5000
    };
    const Scratch scratch = scratch_create();
    char name[16];
    for (int i = COUNT - 1; i >= 0; i--) {
        (void)snprintf(name, sizeof name, "%04d", i);
        scratch_write(&scratch, name, name, (size_t)(i % 1000 == 0));
    }
    OsListing listing;
    assert_int_equal(os_folder_list(scratch.root.text, COUNT, &listing, NULL), OS_OK);
    assert_int_equal(listing.count, COUNT);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(strtol(listing.entries[i].name, NULL, 10), i);
        assert_int_equal(listing.entries[i].info.size, i % 1000 == 0);
    }
    assert_in_range(listing.entries[0].info.modified, os_wall_seconds() - 3600,
                    os_wall_seconds() + 3600);
    os_listing_free(&listing);
    assert_int_equal(os_folder_list(scratch.root.text, COUNT - 1, &listing, NULL), OS_TOO_LARGE);
    assert_int_equal(listing.count, 0);
    scratch_remove(&scratch);
}

static int hold_lock(void *path) {
    OsLock *lock = NULL;
    if (os_lock_take(path, 0, &lock, NULL) != OS_OK) {
        return 1;
    }
    (void)fputs("locked\n", stderr);
    os_sleep_ms(120000);
    return 0;
}

TEST(a_lock_keeps_others_out_and_dies_with_its_holder) {
    const Scratch scratch = scratch_create();
    OsPath path = scratch_path(&scratch, "lock");
    assert_false(os_lock_is_held(path.text));
    assert_false(os_file_exists(path.text));
    Child holder = child_fork(hold_lock, path.text);
    child_await(&holder, "locked", 60);
    OsLock *lock = NULL;
    assert_int_equal(os_lock_take(path.text, 20, &lock, NULL), OS_BUSY);
    assert_true(os_lock_is_held(path.text));
    child_free(&holder);

    assert_int_equal(os_lock_take(path.text, 0, &lock, NULL), OS_OK);
    scratch_write_text(&scratch, "lock", "still writable");
    OsLock *second = NULL;
    assert_int_equal(os_lock_take(path.text, 0, &second, NULL), OS_BUSY);
    os_lock_release(lock);
    assert_false(os_lock_is_held(path.text));
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_split_and_join_and_are_never_cut),
        cmocka_unit_test(a_file_is_read_up_to_its_limit_and_refused_past_it),
        cmocka_unit_test(what_is_not_a_file_is_named_and_left_alone),
        cmocka_unit_test(a_private_file_is_its_users_alone_whatever_it_replaces),
        cmocka_unit_test(a_long_path_leaves_room_for_the_cause),
        cmocka_unit_test(appending_goes_on_after_a_cut_and_a_new_file_is_made_once),
        cmocka_unit_test(renaming_never_overwrites),
        cmocka_unit_test(replacing_keeps_a_link_and_the_permissions),
        cmocka_unit_test(a_save_without_room_keeps_the_old_file_and_leaves_no_other),
        cmocka_unit_test(two_savers_killed_at_any_moment_leave_one_whole_file),
        cmocka_unit_test(folders_are_made_with_their_parents_but_not_over_a_file),
        cmocka_unit_test(
            five_thousand_files_are_listed_in_order_and_one_more_than_the_limit_is_refused),
        cmocka_unit_test(a_lock_keeps_others_out_and_dies_with_its_holder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
