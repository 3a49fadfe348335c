#include "series.h"

#include <stdlib.h>

#include "jobs.h"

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
