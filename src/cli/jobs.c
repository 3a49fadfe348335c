#include "jobs.h"

#include <stdlib.h>

#include "os/clock.h"
#include "os/thread.h"

enum {
    PROGRESS_MS = 1000
};

typedef struct {
    Cli *cli;
    const Jobs *jobs;
    OsMutex *mutex; // guards the rest, and the tally
    int32_t started;
    int32_t finished;
    int64_t shown_ms;
    bool shown;
    bool failed;
    Error error;
} Pool;

Option jobs_option(int32_t *threads) {
    Option option = {"--jobs", "N", "threads to use (default: one a core)", .min = 1,
                     .max = MAX_JOBS};
    option.number = threads;
    return option;
}

static void show_progress(Pool *pool) {
    const Jobs *jobs = pool->jobs;
    const int64_t now = os_clock_ms();
    const bool last = pool->finished == jobs->count;
    if (jobs->noun != NULL && (last || now - pool->shown_ms >= PROGRESS_MS)) {
        pool->shown_ms = now;
        pool->shown = !last;
        fprintf(pool->cli->err, "\r%d of %d %s%s", pool->finished, jobs->count, jobs->noun,
                last ? "\n" : "");
        fflush(pool->cli->err);
    }
}

static void work(void *argument) {
    Pool *pool = argument;
    const Jobs *jobs = pool->jobs;
    void *report = malloc(jobs->report_size);
    os_mutex_lock(pool->mutex);
    while (!pool->failed && pool->started < jobs->count) {
        const int32_t number = pool->started++;
        os_mutex_unlock(pool->mutex);
        Error error = {"out of memory"};
        const bool done = report != NULL && jobs->work(jobs->context, number, report, &error);
        os_mutex_lock(pool->mutex);
        if (done) {
            jobs->tally(jobs->context, number, report);
            pool->finished++;
            show_progress(pool);
        } else {
            pool->failed = true;
            pool->error = error;
        }
    }
    os_mutex_unlock(pool->mutex);
    free(report);
}

// This thread is one of them, so the work ends even if the system gives no others.
bool jobs_run(Cli *cli, const Jobs *jobs) {
    Pool pool = {.cli = cli, .jobs = jobs, .mutex = os_mutex_create(), .shown_ms = os_clock_ms()};
    if (pool.mutex == NULL) {
        cli_fail(cli, "out of memory");
        return false;
    }
    const int32_t wanted = jobs->threads > 0 ? jobs->threads : min_i32(os_core_count(), MAX_JOBS);
    const int32_t count = min_i32(wanted, jobs->count);
    OsThread *threads[MAX_JOBS] = {NULL};
    for (int32_t i = 1; i < count; i++) {
        threads[i] = os_thread_start(work, &pool);
    }
    work(&pool);
    for (int32_t i = 1; i < count; i++) {
        if (threads[i] != NULL) {
            os_thread_join(threads[i]);
        }
    }
    os_mutex_destroy(pool.mutex);
    if (pool.failed) {
        fputs(pool.shown ? "\n" : "", cli->err);
        cli_fail(cli, "%s", pool.error.message);
    }
    return !pool.failed;
}
