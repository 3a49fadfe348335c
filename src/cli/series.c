#include "series.h"

#include <math.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/thread.h"

enum {
    PROGRESS_MS = 1000,
    FULL_RATE = 10000,
};

void series_options(Cli *cli, Series *series, Option options[SERIES_OPTION_COUNT]) {
    options[0] = (Option){"--games",
                          "N",
                          "how many matches to play",
                          .number = &series->games,
                          .min = 1,
                          .max = MAX_SERIES_GAMES};
    options[1] = (Option){"--seed", "N", "decides the decks and the shuffles (default 1)",
                          .seed = &series->seed};
    options[2] = (Option){"--jobs",
                          "N",
                          "threads to use (default: one a core)",
                          .number = &series->jobs,
                          .min = 1,
                          .max = MAX_SERIES_JOBS};
    options[3] = cli_mode_option(&series->mode_id);
    options[4] = (Option){"--arena", "ID",
                          series->on_menu_arena ? "the arena (default: the one that menus offer)"
                                                : "the arena (default: the mode's first)",
                          .text = &series->arena_id};
    options[5] = cli_json_option(cli);
}

bool series_prepare(Cli *cli, Series *series) {
    const Rules *rules = &cli->content->rules;
    if (!cli_find_mode(cli, series->mode_id, &series->mode)) {
        return false;
    }
    if (series->arena_id == NULL && series->on_menu_arena) {
        series->arena_id = rules->arenas[mode_menu_arena(rules, series->mode)].id;
    }
    const DealRequest request = {.mode = series->mode, .arena = series->arena_id};
    SimSetup setup;
    Error error;
    if (!deck_deal(rules, &request, &setup, &error)) {
        cli_usage(cli, "%s", error.message);
        return false;
    }
    series->arena = setup.arena;
    return true;
}

ContenderBook *series_load_bots(Cli *cli) {
    Faults faults = {0};
    ContenderBook *book = contender_book_load(cli->data, &faults);
    if (book == NULL) {
        cli_print_faults(cli, &faults);
    }
    return book;
}

bool series_contender(Cli *cli, const char *option, const char *name, Contender *contender) {
    ContenderBook *book = series_load_bots(cli);
    const Contender *found = book == NULL ? NULL : contender_book_find(book, name);
    const bool known = found != NULL;
    if (known) {
        *contender = *found;
    } else if (book != NULL) {
        cli_usage(cli, "%s takes random, easy, normal, hard or master, not '%s'", option, name);
    }
    free(book);
    return known;
}

typedef struct {
    Cli *cli;
    const Series *series;
    OsMutex *mutex; // guards the rest, and the series' counts
    int32_t started;
    int32_t finished;
    int64_t shown_ms;
    bool shown;
    bool failed;
    Error error;
} SeriesJob;

static bool play_game(const SeriesJob *run, int32_t game, DuelReport *report, Error *error) {
    const Series *series = run->series;
    const Rules *rules = &run->cli->content->rules;
    Rng rng = rng_stream(series->seed, (uint64_t)(game / series->games_a_deal));
    DealRequest request = {.mode = series->mode, .arena = series->arena_id, .seed = rng_next(&rng)};
    Duel duel = {0};
    for (int32_t seat = 0; seat < rules->modes[series->mode].seats; seat++) {
        duel.seeds[seat] = rng_next(&rng);
        if (rules->modes[series->mode].deal == DEAL_OWN) {
            request.decks[seat] = deck_random(rules, series->mode, &rng);
        }
    }
    series->arrange(series->context, game, &duel, request.decks);
    if (!deck_deal(rules, &request, &duel.setup, error)) {
        return false;
    }
    if (series->play != NULL) {
        return series->play(series->context, game, &duel, report, error);
    }
    return duel_play(rules, &duel, report) || error_set(error, "out of memory");
}

static void show_progress(SeriesJob *run) {
    const int64_t now = os_clock_ms();
    const bool last = run->finished == run->series->games;
    if (!run->series->quiet && (last || now - run->shown_ms >= PROGRESS_MS)) {
        run->shown_ms = now;
        run->shown = !last;
        fprintf(run->cli->err, "\r%d of %d matches%s", run->finished, run->series->games,
                last ? "\n" : "");
        fflush(run->cli->err);
    }
}

static void work(void *argument) {
    SeriesJob *run = argument;
    os_mutex_lock(run->mutex);
    while (!run->failed && run->started < run->series->games) {
        const int32_t game = run->started++;
        os_mutex_unlock(run->mutex);
        DuelReport report;
        Error error;
        const bool played = play_game(run, game, &report, &error);
        os_mutex_lock(run->mutex);
        if (played) {
            run->series->count(run->series->context, game, &report);
            run->finished++;
            show_progress(run);
        } else {
            run->failed = true;
            run->error = error;
        }
    }
    os_mutex_unlock(run->mutex);
}

// This thread is one of the jobs, so the series ends even if the system gives no others.
bool series_run(Cli *cli, const Series *series) {
    SeriesJob run = {
        .cli = cli, .series = series, .mutex = os_mutex_create(), .shown_ms = os_clock_ms()};
    if (run.mutex == NULL) {
        cli_fail(cli, "out of memory");
        return false;
    }
    const int32_t wanted =
        series->jobs > 0 ? series->jobs : min_i32(os_core_count(), MAX_SERIES_JOBS);
    const int32_t jobs = min_i32(wanted, series->games);
    OsThread *threads[MAX_SERIES_JOBS] = {NULL};
    for (int32_t i = 1; i < jobs; i++) {
        threads[i] = os_thread_start(work, &run);
    }
    work(&run);
    for (int32_t i = 1; i < jobs; i++) {
        if (threads[i] != NULL) {
            os_thread_join(threads[i]);
        }
    }
    os_mutex_destroy(run.mutex);
    if (run.failed) {
        fputs(run.shown ? "\n" : "", cli->err);
        cli_fail(cli, "%s", run.error.message);
    }
    return !run.failed;
}

void score_add(WinRate *score, Result result, Side side) {
    score->games++;
    if (result == RESULT_DRAW) {
        score->half_points += 1;
    } else if (result == (side == SIDE_BLUE ? RESULT_BLUE : RESULT_RED)) {
        score->half_points += 2;
    }
}

int32_t match_merit(const DuelReport *report, Side side) {
    WinRate one = {0, 0};
    score_add(&one, report->result, side);
    const int32_t mine = report->tower_health[side];
    const int32_t theirs = report->tower_health[side_other(side)];
    return (int32_t)one.half_points * FULL_MERIT / 4 +
           scale_i32(mine - theirs, FULL_MERIT / 2, max_i32(max_i32(mine, theirs), 1));
}

Estimate score_estimate(WinRate score) {
    if (score.games == 0) {
        return (Estimate){FULL_RATE / 2, 0, FULL_RATE};
    }
    const double z = 1.96;
    const double games = (double)score.games;
    const double rate = (double)score.half_points / 2 / games;
    const double middle = (games * rate + z * z / 2) / (games + z * z);
    const double spread = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return (Estimate){(int32_t)lround(rate * (double)FULL_RATE),
                      (int32_t)lround((middle - spread) * (double)FULL_RATE),
                      (int32_t)lround((middle + spread) * (double)FULL_RATE)};
}

void score_to_json(Json *json, const char *key, WinRate score) {
    const Estimate estimate = score_estimate(score);
    json_decimal(json, key, estimate.rate, RATE_PLACES);
    json_decimal(json, "low", estimate.low, RATE_PLACES);
    json_decimal(json, "high", estimate.high, RATE_PLACES);
}
