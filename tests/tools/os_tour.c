// Uses each part of os once, without cmocka, so that `make check-dist` can run it under wine:
//   os_tour FOLDER    works in a folder that does not exist yet
#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "os/folder.h"
#include "os/lock.h"
#include "os/process.h"
#include "os/program.h"
#include "os/system.h"
#include "os/thread.h"

typedef struct {
    OsPath folder;
    Error error;
    int passed;
    int failed;
} Tour;

#define EXPECT(condition) expect(tour, (condition), #condition)

static void expect(Tour *tour, bool holds, const char *condition) {
    if (holds) {
        tour->passed++;
    } else {
        tour->failed++;
        printf("Expected %s\nThe last error: %s\n", condition, tour->error.message);
    }
}

static OsPath within(Tour *tour, const char *name) {
    OsPath path;
    os_path_join(&path, tour->folder.text, name, &tour->error);
    return path;
}

static bool holds(Tour *tour, const char *path, const char *text) {
    OsBytes contents;
    const bool same = os_file_read(path, 100, &contents, &tour->error) == OS_OK &&
                      strcmp((const char *)contents.bytes, text) == 0;
    os_bytes_free(&contents);
    return same;
}

static void visit_whole_files(Tour *tour) {
    Error *error = &tour->error;
    const OsPath path = within(tour, "колода é.ini");
    const OsPath other = within(tour, "other");
    OsBytes contents;
    EXPECT(os_file_read(path.text, 100, &contents, error) == OS_MISSING);
    EXPECT(os_file_replace(path.text, "old", 3, error));
    EXPECT(os_file_replace(path.text, "new\n", 4, error) && holds(tour, path.text, "new\n"));
    EXPECT(os_file_read(path.text, 3, &contents, error) == OS_TOO_LARGE);
    EXPECT(os_file_read(tour->folder.text, 100, &contents, error) == OS_FAILED &&
           strstr(error->message, "it is a folder") != NULL);
    char part[8];
    size_t size = 0;
    EXPECT(os_file_read_part(path.text, 2, part, sizeof part, &size, error) == OS_OK && size == 2);

    EXPECT(os_file_replace(other.text, "", 0, error));
    EXPECT(os_file_rename(other.text, path.text, error) == OS_EXISTS);
    OsListing listing;
    EXPECT(os_folder_list(tour->folder.text, 2, &listing, error) == OS_OK && listing.count == 2 &&
           strcmp(listing.entries[1].name, "колода é.ini") == 0 &&
           listing.entries[1].info.size == 4 &&
           listing.entries[1].info.modified > os_wall_seconds() - 3600);
    os_listing_free(&listing);
    EXPECT(os_folder_list(tour->folder.text, 1, &listing, error) == OS_TOO_LARGE);
    EXPECT(os_folder_list(within(tour, "none").text, 1, &listing, error) == OS_MISSING);
    EXPECT(os_file_remove(other.text, error) == OS_OK && !os_file_exists(other.text));
}

static void visit_a_locked_log(Tour *tour) {
    Error *error = &tour->error;
    const OsPath path = within(tour, "log");
    const OsPath moved = within(tour, "moved");
    OsFile *file = NULL;
    OsFile *second_file = NULL;
    OsLock *lock = NULL;
    OsLock *second_lock = NULL;
    EXPECT(os_file_open(path.text, OS_OPEN_NEW, &file, error) == OS_OK);
    EXPECT(os_file_open(path.text, OS_OPEN_NEW, &second_file, error) == OS_EXISTS);
    EXPECT(os_lock_take(path.text, 0, &lock, error) == OS_OK && os_lock_is_held(path.text));
    EXPECT(os_lock_take(path.text, 10, &second_lock, error) == OS_BUSY);
    EXPECT(file != NULL && os_file_append(file, "whole torn", 10, error) &&
           os_file_truncate(file, 6, error) && os_file_append(file, "again", 5, error) &&
           os_file_sync(file, error));
    EXPECT(holds(tour, path.text, "whole again"));
    EXPECT(os_file_rename(path.text, moved.text, error) == OS_OK);
    os_lock_release(lock);
    os_file_close(file);
    EXPECT(os_file_exists(moved.text) && !os_lock_is_held(moved.text));
}

static void visit_a_long_path(Tour *tour) {
    Error *error = &tour->error;
    OsPath path;
    EXPECT(os_path_format(&path, error, "%s/%0150d/%0150d/file", tour->folder.text, 1, 2));
    const OsPath parent = os_path_parent(path.text);
    EXPECT(os_folder_make(parent.text, error));
    EXPECT(os_file_replace(path.text, "far", 3, error) && holds(tour, path.text, "far"));
    EXPECT(os_file_remove(path.text, error) == OS_OK);
}

static void pause_holding(void *mutex) {
    os_mutex_lock(mutex);
    os_sleep_ms(30);
    os_mutex_unlock(mutex);
}

static void visit_the_system(Tour *tour) {
    const int64_t start = os_clock_ms();
    OsMutex *mutex = os_mutex_create();
    OsThread *thread = os_thread_start(pause_holding, mutex);
    pause_holding(mutex);
    os_thread_join(thread);
    os_mutex_destroy(mutex);
    EXPECT(os_clock_ms() - start >= 50);

    uint64_t random[2] = {0};
    OsPath profile;
    EXPECT(os_random_bytes(random, sizeof random) && random[0] != random[1]);
    EXPECT(os_folder_of_profile(&profile, &tour->error));
    EXPECT(os_local_date(951865509).year == 2000);
    EXPECT(os_core_count() >= 1 && os_peak_resident_bytes() > 0);
}

// These commands mean the same to sh and to cmd.exe.
static void visit_a_process(Tour *tour) {
    char heard[64] = "";
    size_t size = 0;
    size_t moved = 0;
    int64_t status = 0;
    OsProcess *process = os_process_start("echo ready&& exit 3", &tour->error);
    EXPECT(process != NULL);
    while (process != NULL &&
           os_process_read(process, heard + size, sizeof heard - 1 - size, &moved)) {
        size += moved;
        os_process_wait(process, false, 100);
    }
    while (process != NULL && !os_process_has_ended(process, &status)) {
        os_sleep_ms(1);
    }
    EXPECT(strncmp(heard, "ready", strlen("ready")) == 0 && status == 3);
    EXPECT(process != NULL && !os_process_write(process, "late\n", 5, &moved));
    os_process_end(process);
}

int main(int argc, char **argv) {
    os_program_start(&argc, &argv);
    Tour tour = {0};
    if (argc != 2 || os_file_exists(argv[1])) {
        fputs("usage: os_tour NEW_FOLDER\n", stderr);
        return 2;
    }
    expect(&tour,
           os_path_format(&tour.folder, &tour.error, "%s", argv[1]) &&
               os_folder_make(argv[1], &tour.error),
           "the folder to be made");
    visit_whole_files(&tour);
    visit_a_locked_log(&tour);
    visit_a_long_path(&tour);
    visit_the_system(&tour);
    visit_a_process(&tour);
    printf("%d expectations held and %d did not\n", tour.passed, tour.failed);
    return tour.failed == 0 ? 0 : 1;
}
