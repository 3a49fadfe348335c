#define _XOPEN_SOURCE 700

#include "support/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/folder.h"
#include "os/program.h"
#include "os/system.h"
#include "os/thread.h"
#include "support/child.h"

TEST(sleeping_passes_time_and_working_uses_the_processor) {
    const int64_t start = os_clock_us();
    os_sleep_ms(20);
    assert_true(os_clock_us() - start >= 20000);

    const int64_t process_start = os_process_cpu_us();
    const int64_t thread_start = os_thread_cpu_us();
    while (os_thread_cpu_us() - thread_start < 2000) {
        assert_true(os_clock_us() - start < 60000000);
    }
    assert_true(os_process_cpu_us() - process_start >= 1000);
}

TEST(dates_follow_the_time_zone_and_survive_any_number) {
    assert_int_equal(setenv("TZ", "EAST-2", 1), 0);
    tzset();
    const OsDate date = os_local_date(951865509); // 23:05:09 UTC on 29 February 2000
    assert_memory_equal(&date, (&(OsDate){2000, 3, 1, 1, 5, 9}), sizeof date);
    assert_int_equal(setenv("TZ", "UTC0", 1), 0);
    tzset();
    assert_int_equal(os_local_date(INT64_MIN).year, 1970);
    assert_in_range(os_local_date(INT64_MAX).year, 2038, 2999);
}

typedef struct {
    OsMutex *mutex;
    int32_t total;
} Tally;

static void add_ten_thousand(void *argument) {
    Tally *tally = argument;
    for (int i = 0; i < 10000; i++) {
        os_mutex_lock(tally->mutex);
        tally->total++;
        os_mutex_unlock(tally->mutex);
    }
}

TEST(threads_sharing_a_mutex_lose_no_addition) {
    Tally tally = {.mutex = os_mutex_create()};
    OsThread *threads[4];
    for (size_t i = 0; i < 4; i++) {
        threads[i] = os_thread_start(add_ten_thousand, &tally);
        assert_non_null(threads[i]);
    }
    for (size_t i = 0; i < 4; i++) {
        os_thread_join(threads[i]);
    }
    os_mutex_destroy(tally.mutex);
    assert_int_equal(tally.total, 40000);
    assert_in_range(os_core_count(), 1, 4096);
}

TEST(random_bytes_fill_a_large_buffer_to_its_end) {
    uint8_t first[1000] = {0};
    uint8_t second[1000] = {0};
    assert_true(os_random_bytes(first, sizeof first) && os_random_bytes(second, sizeof second));
    for (size_t i = 0; i < sizeof first; i += 10) {
        assert_memory_not_equal(first + i, second + i, 10);
    }
}

TEST(the_peak_counts_memory_that_was_touched) {
    enum {
        SIZE = 32 << 20
    };
    const uint64_t before = os_peak_resident_bytes();
    volatile uint8_t *block = malloc(SIZE);
    assert_non_null(block);
    for (size_t i = 0; i < SIZE; i += 1024) {
        block[i] = 1;
    }
    assert_in_range(os_peak_resident_bytes() - before, SIZE / 2, SIZE * 2);
    const union {
        volatile uint8_t *touched;
        void *plain;
    } pointer = {block};
    free(pointer.plain);
}

TEST(a_variable_is_read_whole_or_not_at_all) {
    char value[6];
    assert_int_equal(setenv("PLAYER", "Zoë", 1), 0);
    assert_true(os_environment("PLAYER", value, sizeof value));
    assert_string_equal(value, "Zoë");
    assert_false(os_environment("PLAYER", value, 4));
    assert_string_equal(value, "");
}

TEST(the_profile_is_under_the_users_home) {
    OsPath path;
    Error error;
    assert_int_equal(setenv("HOME", "/home/zoë", 1), 0);
    assert_int_equal(setenv("XDG_DATA_HOME", "relative", 1), 0);
    assert_true(os_folder_of_profile(&path, &error));
    assert_ptr_equal(strstr(path.text, "/home/zoë/"), path.text);
#ifndef __APPLE__
    assert_int_equal(setenv("XDG_DATA_HOME", "/data/", 1), 0);
    assert_true(os_folder_of_profile(&path, &error));
    assert_string_equal(path.text, "/data/glyph-royale");
#endif
    assert_int_equal(unsetenv("HOME") + unsetenv("XDG_DATA_HOME"), 0);
    assert_false(os_folder_of_profile(&path, &error));
    assert_non_null(strstr(error.message, "--profile"));
}

static int announce_stop_request(void *unused) {
    (void)unused;
    os_catch_stop_requests();
    (void)fputs(os_stop_requested() ? "early\n" : "ready\n", stderr);
    for (int i = 0; i < 10000; i++) {
        os_sleep_ms(10);
        (void)fputs(os_stop_requested() ? "asked\n" : "", stderr);
    }
    return 0;
}

TEST(a_stop_request_sets_the_flag_and_a_second_interrupt_ends_the_process) {
    static const int requests[] = {SIGTERM, SIGINT};
    for (size_t i = 0; i < 2; i++) {
        Child child = child_fork(announce_stop_request, NULL);
        child_await(&child, "ready", 60);
        child_signal(&child, requests[i]);
        child_await(&child, "asked", 60);
        if (requests[i] == SIGINT) {
            child_signal(&child, SIGINT);
            assert_int_equal(child_wait(&child, 60), 128 + SIGINT);
        }
        child_free(&child);
    }
}

static int write_to_a_closed_pipe(void *unused) {
    (void)unused;
    int ends[2];
    os_program_start(&(int){0}, &(char **){NULL});
    const bool refused = pipe(ends) == 0 && close(ends[0]) == 0 && write(ends[1], "x", 1) < 0;
    return refused && !os_is_terminal(stdout) ? 0 : 1;
}

TEST(a_closed_pipe_fails_the_write_and_spares_the_process) {
    Child child = child_fork(write_to_a_closed_pipe, NULL);
    assert_int_equal(child_wait(&child, 60), 0);
    child_free(&child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sleeping_passes_time_and_working_uses_the_processor),
        cmocka_unit_test(dates_follow_the_time_zone_and_survive_any_number),
        cmocka_unit_test(threads_sharing_a_mutex_lose_no_addition),
        cmocka_unit_test(random_bytes_fill_a_large_buffer_to_its_end),
        cmocka_unit_test(the_peak_counts_memory_that_was_touched),
        cmocka_unit_test(a_variable_is_read_whole_or_not_at_all),
        cmocka_unit_test(the_profile_is_under_the_users_home),
        cmocka_unit_test(a_stop_request_sets_the_flag_and_a_second_interrupt_ends_the_process),
        cmocka_unit_test(a_closed_pipe_fails_the_write_and_spares_the_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
