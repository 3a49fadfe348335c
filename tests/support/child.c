#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE

#include "support/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "os/clock.h"
#include "support/testing.h"

enum {
    POLL_MS = 4,
    STATUS_NOT_FOUND = 127,
};

// `make check` names the programs of its own build. A test run by hand gets the plain ones.
static const char *program_path(const char *variable, const char *plain) {
    const char *path = getenv(variable);
    return path != NULL ? path : plain;
}

const char *child_game_path(void) {
    return program_path("GLYPH_ROYALE", "build/glyph-royale");
}

const char *child_cli_path(void) {
    return program_path("GLYPH_ROYALE_CLI", "build/glyph-royale-cli");
}

static int unnamed_file(void) {
    FILE *stream = tmpfile();
    assert_non_null(stream);
    const int descriptor = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 3);
    assert_int_equal(fclose(stream), 0);
    assert_int_equal(fcntl(descriptor, F_SETFL, O_APPEND), 0);
    return descriptor;
}

static void become_child(const Child *child, int input) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(input, STDIN_FILENO);
    dup2(child->out_file, STDOUT_FILENO);
    dup2(child->err_file, STDERR_FILENO);
    close(input);
    close(child->input);
    (void)signal(SIGPIPE, SIG_DFL);
    // Or a failed assertion would carry on with the remaining tests, in the copy.
    setenv("CMOCKA_TEST_ABORT", "1", 1);
}

Child child_fork(int (*run)(void *argument), void *argument) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[1], F_SETFD, FD_CLOEXEC), 0);
    Child child = {.input = ends[1], .out_file = unnamed_file(), .err_file = unnamed_file()};
    (void)signal(SIGPIPE, SIG_IGN);
    (void)fflush(NULL);
    child.pid = fork();
    assert_true(child.pid >= 0);
    if (child.pid == 0) {
        become_child(&child, ends[0]);
        const int status = run(argument);
        (void)fflush(NULL);
        _exit(status);
    }
    close(ends[0]);
    child_poll(&child);
    return child;
}

typedef struct {
    const char *const *arguments;
    const char *const *environment;
} Launch;

static int launch(void *pointer) {
    const Launch *request = pointer;
    for (size_t i = 0; request->environment != NULL && request->environment[i] != NULL; i++) {
        putenv(strdup(request->environment[i]));
    }
    // exec changes none of its arguments, whatever its prototype says.
    const union {
        const char *const *given;
        char *const *taken;
    } arguments = {request->arguments};
    execvp(arguments.taken[0], arguments.taken);
    perror(arguments.taken[0]);
    return STATUS_NOT_FOUND;
}

Child child_start(const char *const *arguments, const char *const *environment) {
    Launch request = {.arguments = arguments, .environment = environment};
    return child_fork(launch, &request);
}

Child child_run(const char *const *arguments, const char *input, int32_t limit_seconds) {
    Child child = child_start(arguments, NULL);
    if (input != NULL) {
        child_write(&child, input);
    }
    child_wait(&child, limit_seconds);
    return child;
}

static void read_output(int file, char **text) {
    struct stat status;
    assert_int_equal(fstat(file, &status), 0);
    free(*text);
    *text = calloc((size_t)status.st_size + 1, 1);
    assert_non_null(*text);
    assert_int_equal(pread(file, *text, (size_t)status.st_size, 0), status.st_size);
}

static void reap(Child *child, int options) {
    int status = 0;
    if (!child->ended && waitpid(child->pid, &status, options) == child->pid) {
        child->ended = true;
        child->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
}

bool child_poll(Child *child) {
    reap(child, WNOHANG);
    read_output(child->out_file, &child->out);
    read_output(child->err_file, &child->err);
    return !child->ended;
}

static int64_t deadline_in(int32_t seconds) {
    return os_clock_ms() + INT64_C(1000) * seconds;
}

// Pauses for a moment. Once the child has ended or its time is up, fails the test instead.
static void keep_waiting(Child *child, int64_t deadline, const char *awaited) {
    if (child->ended || os_clock_ms() > deadline) {
        const char *reason = child->ended ? "the child ended" : "time ran out";
        child_kill(child);
        (void)fprintf(stderr, "Its output:\n%s\nIts errors:\n%s\n", child->out, child->err);
        fail_msg("%s while waiting for: %s", reason, awaited);
    }
    os_sleep_ms(POLL_MS);
}

void child_write(Child *child, const char *text) {
    const int64_t deadline = deadline_in(60);
    assert_int_equal(fcntl(child->input, F_SETFL, O_NONBLOCK), 0);
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(child->input, text, left);
        if (written >= 0) {
            text += written;
            left -= (size_t)written;
        } else if (errno == EPIPE) {
            return; // it may stop reading, as after a refusal
        } else {
            keep_waiting(child, deadline, "room in its input");
        }
    }
}

void child_await(Child *child, const char *text, int32_t limit_seconds) {
    const int64_t deadline = deadline_in(limit_seconds);
    child_poll(child);
    while (strstr(child->out, text) == NULL && strstr(child->err, text) == NULL) {
        keep_waiting(child, deadline, text);
        child_poll(child);
    }
}

static void close_input(Child *child) {
    if (child->input >= 0) {
        close(child->input);
        child->input = -1;
    }
}

int child_wait(Child *child, int32_t limit_seconds) {
    const int64_t deadline = deadline_in(limit_seconds);
    close_input(child);
    for (reap(child, WNOHANG); !child->ended; reap(child, WNOHANG)) {
        keep_waiting(child, deadline, "its end");
    }
    child_poll(child);
    return child->status;
}

void child_signal(const Child *child, int signal_number) {
    if (!child->ended && child->pid > 0) {
        kill(child->pid, signal_number);
    }
}

void child_kill(Child *child) {
    child_signal(child, SIGKILL);
    reap(child, 0);
    child_poll(child);
}

const char *child_last_line(const Child *child) {
    size_t start = strlen(child->out);
    start -= start > 0 ? 1 : 0;
    while (start > 0 && child->out[start - 1] != '\n') {
        start--;
    }
    return child->out + start;
}

void child_free(Child *child) {
    if (child->pid > 0) {
        child_kill(child);
        close_input(child);
        close(child->out_file);
        close(child->err_file);
        free(child->out);
        free(child->err);
        *child = (Child){0};
    }
}

bool child_is_installed(const char *program) {
    Child search = child_run(ARGUMENTS("sh", "-c", "command -v \"$0\"", program), NULL, 60);
    const bool found = search.status == 0;
    child_free(&search);
    return found;
}

void skip_unless_required(const char *reason) {
    if (getenv("REQUIRE_ALL_TESTS") != NULL) {
        fail_msg("this test is required here, but %s", reason);
    }
    print_message("Skipped: %s\n", reason);
    skip();
}
