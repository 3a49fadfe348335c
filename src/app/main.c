// glyph-royale: the game in its window.
#include <stdio.h>

#include "base/version.h"
#include "os/clock.h"
#include "os/program.h"
#include "window/benchmark.h"
#include "window/flags.h"
#include "window/loop.h"

enum {
    EXIT_FINE,
    EXIT_FAILED,
    EXIT_WRONG_USAGE,
};

// After a double click nobody reads stderr; but a script must never be left waiting on a box.
static int report(const Flags *flags, int status, const Error *error) {
    fprintf(stderr, "glyph-royale: %s\n", error->message);
    if (status == EXIT_WRONG_USAGE) {
        fputs("Try glyph-royale --help.\n", stderr);
    }
    if (os_errors_are_discarded() || (!flags->has_options && !os_is_terminal(stderr))) {
        window_show_error(error->message);
    }
    return status;
}

static int play(const Flags *flags, App *app, int64_t started_us, Error *error) {
    const Launch launch = flags_launch(flags, app, error);
    if (launch != LAUNCH_DONE) {
        return launch == LAUNCH_WRONG_USAGE ? EXIT_WRONG_USAGE : EXIT_FAILED;
    }
    Loop loop;
    if (!loop_open(&loop, app, flags->cell, error)) {
        return EXIT_FAILED;
    }
    os_catch_stop_requests();
    const bool ended_well = flags->benchmark != NULL
                                ? benchmark_run(flags->benchmark, &loop, started_us, error)
                                : loop_run(&loop, error);
    loop_close(&loop);
    if (ended_well) {
        return EXIT_FINE;
    }
    return app_was_misused(app) ? EXIT_WRONG_USAGE : EXIT_FAILED;
}

int main(int argc, char **argv) {
    const int64_t started_us = os_clock_us();
    os_program_start(&argc, &argv);
    Flags flags;
    Error error;
    if (!flags_parse(argv + 1, argc - 1, &flags, &error)) {
        return report(&flags, EXIT_WRONG_USAGE, &error);
    }
    if (flags.help) {
        flags_print_help(stdout);
        return EXIT_FINE;
    }
    if (flags.version) {
        puts("glyph-royale " GAME_VERSION);
        return EXIT_FINE;
    }
    flags.config.now_ms = os_clock_ms();
    flags.config.clipboard = window_clipboard();
    App *app = app_create(&flags.config, &error);
    const int status = app != NULL ? play(&flags, app, started_us, &error) : EXIT_FAILED;
    app_destroy(app);
    return status == EXIT_FINE ? status : report(&flags, status, &error);
}
