// Many pieces of work, numbered from 0, on every core.
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include "cli/cli.h"

enum {
    MAX_JOBS = 256
};

typedef struct {
    int32_t count;
    int32_t threads;  // 0 for one a core
    const char *noun; // for the progress, such as "matches"; NULL to show none
    size_t report_size;
    // Fills the report. Runs on any thread. False ends them all.
    bool (*work)(void *context, int32_t number, void *report, Error *error);
    // Called once for each, one at a time and in any order.
    void (*tally)(void *context, int32_t number, const void *report);
    void *context;
} Jobs;

// --jobs
Option jobs_option(int32_t *threads);

// Returns false after saying why.
bool jobs_run(Cli *cli, const Jobs *jobs);

#endif
