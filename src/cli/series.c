#include "series.h"

#include <math.h>
#include <stdlib.h>

#include "jobs.h"

enum {
    FULL_RATE = 10000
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
    options[2] = jobs_option(&series->jobs);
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
    const Rules *rules;
    const Series *series;
} Playing;

static bool play_game(void *context, int32_t game, void *report, Error *error) {
    const Series *series = ((const Playing *)context)->series;
    const Rules *rules = ((const Playing *)context)->rules;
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

static void count_game(void *context, int32_t game, const void *report) {
    const Series *series = ((const Playing *)context)->series;
    series->count(series->context, game, report);
}

bool series_run(Cli *cli, const Series *series) {
    Playing playing = {&cli->content->rules, series};
    return jobs_run(cli, &(Jobs){series->games, series->jobs, series->quiet ? NULL : "matches",
                                 sizeof(DuelReport), play_game, count_game, &playing});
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
