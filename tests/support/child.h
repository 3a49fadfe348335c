// Child processes with a time limit. A child's output goes to unnamed files, so it never blocks on
// a full pipe, and on Linux it dies with the test. Running out of time kills it and fails the test.
//
// Tests run from the top of the checkout, so "tests/..." and "data/..." are valid paths.
#ifndef TESTS_SUPPORT_CHILD_H
#define TESTS_SUPPORT_CHILD_H

#include <stdbool.h>
#include <stdint.h>

// The programs of the same build as the test, sanitizers included.
const char *child_game_path(void);
const char *child_cli_path(void);

// ARGUMENTS(child_cli_path(), "cards", "--json")
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int pid;
    int input; // the pipe to its standard input
    int out_file;
    int err_file;
    bool ended;
    int status; // once ended: the exit status, or 128 plus the signal that ended it
    char *out;  // its standard output, as of the last wait or read
    char *err;
} Child;

// Looks for the program on PATH; the status is 127 if it is not there. `environment` is NULL, or
// ARGUMENTS("NAME=value", ...) to add.
Child child_start(const char *const *arguments, const char *const *environment);

// Runs `run(argument)` in a copy of this process, which exits with what it returns.
Child child_fork(int (*run)(void *argument), void *argument);

// Starts it, gives it `input` (or NULL) and waits for its end.
Child child_run(const char *const *arguments, const char *input, int32_t limit_seconds);

void child_write(Child *child, const char *text);

// Refreshes `out` and `err`, and returns whether it still runs.
bool child_poll(Child *child);

// Waits until `text` is in its standard output or error. Fails the test if it ends first.
void child_await(Child *child, const char *text, int32_t limit_seconds);

// Closes its input, waits for its end and returns its status.
int child_wait(Child *child, int32_t limit_seconds);

void child_signal(const Child *child, int signal_number);

// SIGKILL, and waits until it is gone.
void child_kill(Child *child);

// The last line of `out`, with its newline if it has one.
const char *child_last_line(const Child *child);

// Kills it if it still runs.
void child_free(Child *child);

bool child_is_installed(const char *program);

// For a test that this machine cannot run: skips it with the reason, or fails it where
// REQUIRE_ALL_TESTS is set, as it is in CI.
void skip_unless_required(const char *reason);

#endif
