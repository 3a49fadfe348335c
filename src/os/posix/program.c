#include "posix.h"

#include <signal.h>
#include <stdatomic.h>

#include "base/fixed.h"
#include "os/program.h"

// A signal handler can reach nothing but a global.
static atomic_bool stop_requested; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces the arguments
void os_program_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    (void)signal(SIGPIPE, SIG_IGN);
    // A limit on file size then fails the write, as a full disk does.
    (void)signal(SIGXFSZ, SIG_IGN);
}

static void note_stop_request(int signal_number) {
    stop_requested = true;
    if (signal_number == SIGINT) {
        (void)signal(SIGINT, SIG_DFL);
    }
}

void os_catch_stop_requests(void) {
    static const int requests[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {0};
    action.sa_handler = note_stop_request;
    sigemptyset(&action.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        // Under nohup a closed terminal stays ignored.
        struct sigaction before;
        const bool under_nohup = requests[i] == SIGHUP && sigaction(SIGHUP, NULL, &before) == 0 &&
                                 before.sa_handler == SIG_IGN;
        if (!under_nohup) {
            sigaction(requests[i], &action, NULL);
        }
    }
}

bool os_stop_requested(void) {
    return stop_requested;
}

bool os_errors_are_discarded(void) {
    return false;
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

FILE *os_stream_open(const char *path) {
    return fopen(path, "rb");
}
