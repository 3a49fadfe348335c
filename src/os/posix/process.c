#include "posix.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "os/process.h"

#ifdef __APPLE__
extern char **environ;
#endif

// The program runs in a process group that a guard leads. The guard reads a pipe that only we hold,
// so it learns of our end even by SIGKILL, and takes the group with it.
#define GUARD "trap '' HUP INT TERM; read line; kill -s KILL 0"

enum {
    CLOSED = -1,
    SIGNAL_STATUS = 128,
};

struct OsProcess {
    pid_t guard, shell; // 0 before the start and once reaped
    int lifeline, input, output;
    int64_t status;
};

static void close_end(int *end) {
    if (*end != CLOSED) {
        close(*end);
        *end = CLOSED;
    }
}

// Gives it `input` and `output`, in `group` or with 0 in a new one. Returns an errno.
static int spawn_shell(const char *command, int input, int output, pid_t group, pid_t *pid) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t signals;
    int flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
    posix_spawn_file_actions_init(&files);
    bool ready = posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO) == 0 &&
                 posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO) == 0;
#ifdef __APPLE__
    flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
    ready = ready && posix_spawn_file_actions_addinherit_np(&files, STDERR_FILENO) == 0;
#else
    ready = ready && posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1) == 0;
#endif
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, (short)flags);
    posix_spawnattr_setpgroup(&attributes, group);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE); // which we ignore
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    char name[] = "sh";
    char option[] = "-c";
    char *copy = strdup(command);
    char *const arguments[] = {name, option, copy, NULL};
    const int fault = ready && copy != NULL
                          ? posix_spawn(pid, "/bin/sh", &files, &attributes, arguments, environ)
                          : ENOMEM;
    free(copy);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return fault;
}

// Returns an errno.
static int launch(OsProcess *process, const char *command) {
    int input[2] = {CLOSED, CLOSED};
    int output[2] = {CLOSED, CLOSED};
    int lifeline[2] = {CLOSED, CLOSED};
    int fault = pipe(input) == 0 && pipe(output) == 0 && pipe(lifeline) == 0 &&
                        fcntl(input[1], F_SETFL, O_NONBLOCK) == 0 &&
                        fcntl(output[0], F_SETFL, O_NONBLOCK) == 0
                    ? spawn_shell(GUARD, lifeline[0], lifeline[0], 0, &process->guard)
                    : errno;
    if (fault == 0) {
        fault = spawn_shell(command, input[0], output[1], process->guard, &process->shell);
    }
    close_end(&input[0]);
    close_end(&output[1]);
    close_end(&lifeline[0]);
    process->input = input[1];
    process->output = output[0];
    process->lifeline = lifeline[1];
    return fault;
}

OsProcess *os_process_start(const char *command, Error *error) {
    OsProcess *process = calloc(1, sizeof *process);
    const int fault = process != NULL ? launch(process, command) : ENOMEM;
    if (fault != 0) {
        error_set(error, "%s", strerror(fault));
        os_process_end(process);
        return NULL;
    }
    return process;
}

static bool stays_open(ssize_t result, size_t *moved) {
    *moved = result > 0 ? (size_t)result : 0;
    return result > 0 || (result < 0 && (errno == EAGAIN || errno == EINTR));
}

bool os_process_write(OsProcess *process, const void *bytes, size_t size, size_t *moved) {
    return stays_open(write(process->input, bytes, size), moved);
}

bool os_process_read(OsProcess *process, void *bytes, size_t capacity, size_t *moved) {
    return stays_open(read(process->output, bytes, capacity), moved);
}

void os_process_wait(OsProcess *process, bool writing, int32_t milliseconds) {
    struct pollfd pipes[] = {{.fd = process->output, .events = POLLIN},
                             {.fd = process->input, .events = POLLOUT}};
    (void)poll(pipes, writing ? 2 : 1, milliseconds);
}

void os_process_close_input(OsProcess *process) {
    close_end(&process->input);
}

bool os_process_has_ended(OsProcess *process, int64_t *status) {
    int how = 0;
    if (process->shell != 0 && waitpid(process->shell, &how, WNOHANG) != 0) {
        process->shell = 0;
        process->status = WIFSIGNALED(how) ? SIGNAL_STATUS + WTERMSIG(how) : WEXITSTATUS(how);
    }
    *status = process->status;
    return process->shell == 0;
}

static void kill_and_reap(pid_t pid) {
    if (pid != 0) {
        kill(pid, SIGKILL); // it may have left the group
        while (waitpid(pid, NULL, 0) < 0 && errno == EINTR) {
        }
    }
}

void os_process_end(OsProcess *process) {
    if (process == NULL) {
        return;
    }
    if (process->guard != 0) {
        kill(-process->guard, SIGKILL);
    }
    kill_and_reap(process->shell);
    kill_and_reap(process->guard);
    close_end(&process->input);
    close_end(&process->output);
    close_end(&process->lifeline);
    free(process);
}
