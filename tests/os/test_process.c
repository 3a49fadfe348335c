#include "support/testing.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/process.h"
#include "support/child.h"
#include "support/scratch.h"

enum {
    PATIENCE_MS = 60000,
};

// All that it writes, up to the end of its output.
static void expect_output(OsProcess *process, const char *expected) {
    char heard[64] = "";
    size_t size = 0;
    size_t moved = 0;
    const int64_t start = os_clock_ms();
    while (os_process_read(process, heard + size, sizeof heard - 1 - size, &moved)) {
        size += moved;
        assert_true(os_clock_ms() - start < PATIENCE_MS);
        os_process_wait(process, false, 100);
    }
    assert_string_equal(heard, expected);
}

TEST(a_process_reads_to_the_end_of_its_input_and_leaves_a_status) {
    OsProcess *process = os_process_start("cat; exit 7", NULL);
    size_t moved = 0;
    int64_t status = 0;
    assert_true(os_process_write(process, "one\n", 4, &moved));
    assert_false(os_process_has_ended(process, &status));
    os_process_close_input(process);
    expect_output(process, "one\n");
    while (!os_process_has_ended(process, &status)) {
        os_sleep_ms(1);
    }
    assert_int_equal(status, 7);
    os_process_end(process);
}

TEST(a_process_inherits_none_of_our_files) {
    const int ours = fcntl(STDERR_FILENO, F_DUPFD, 9);
    assert_int_equal(ours, 9);
    OsProcess *process = os_process_start("(: >&9) 2>/dev/null || echo closed", NULL);
    expect_output(process, "closed\n");
    os_process_end(process);
    close(ours);
}

// A family of processes that hold a named pipe open, which so tells when the last has gone.
typedef struct {
    Scratch scratch;
    int pipe;
    Text command;
} Family;

static Family family_prepare(void) {
    Family family = {.scratch = scratch_create()};
    const OsPath path = scratch_path(&family.scratch, "pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    family.pipe = open(path.text, O_RDONLY | O_NONBLOCK);
    text_format(&family.command, "trap '' TERM HUP; exec 3>'%s'; sleep 600 & echo >&3; sleep 600",
                path.text);
    return family;
}

// Reads 1 byte once they all run, and 0 once they have all gone.
static void family_await(const Family *family, ssize_t size) {
    char byte = 0;
    assert_int_equal(poll(&(struct pollfd){.fd = family->pipe, .events = POLLIN}, 1, PATIENCE_MS),
                     1);
    assert_int_equal(read(family->pipe, &byte, 1), size);
}

static void family_expect_gone(Family *family) {
    family_await(family, 0);
    close(family->pipe);
    text_free(&family->command);
    scratch_remove(&family->scratch);
}

TEST(ending_a_process_leaves_no_child_of_it_and_no_zombie) {
    Family family = family_prepare();
    OsProcess *process = os_process_start(family.command.bytes, NULL);
    family_await(&family, 1);
    os_process_end(process);
    family_expect_gone(&family);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_int_equal(errno, ECHILD);
}

static int start_and_sleep(void *command) {
    OsProcess *process = os_process_start(command, NULL);
    os_sleep_ms(PATIENCE_MS);
    os_process_end(process);
    return 0;
}

TEST(a_process_and_its_children_end_when_we_are_killed) {
    Family family = family_prepare();
    Child parent = child_fork(start_and_sleep, family.command.bytes);
    family_await(&family, 1);
    child_kill(&parent);
    family_expect_gone(&family);
    child_free(&parent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_process_reads_to_the_end_of_its_input_and_leaves_a_status),
        cmocka_unit_test(a_process_inherits_none_of_our_files),
        cmocka_unit_test(ending_a_process_leaves_no_child_of_it_and_no_zombie),
        cmocka_unit_test(a_process_and_its_children_end_when_we_are_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
