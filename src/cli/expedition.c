// `expedition`: whole runs, played by a bot.
#include <string.h>

#include "commands.h"
#include "expedition/pilot.h"
#include "expedition_tally.h"
#include "jobs.h"

#define EVERY_START "all"

enum {
    MAX_RUNS = 1000000,
    MAX_GIFTS = 8,
};

typedef struct {
    RunTally tally;
    uint64_t seed;
} RunSeries;

// By lot, whether they suit the deck or not, so that nothing but the relic sets apart the runs
// that have it.
static int32_t give_relics(const RunTally *tally, Run *run, Rng *rng) {
    const RelicBook *relics = tally->book->relics;
    while (run->relic_count < min_i32(tally->gifts, relics->relic_count)) {
        const char *id = relics->relics[rng_below(rng, relics->relic_count)].emblem.id;
        if (!run_has_relic(run, id)) {
            run_add_relic(tally->book, run, id);
        }
    }
    return run->relic_count;
}

static bool play(void *context, int32_t number, void *result, Error *error) {
    const RunSeries *series = context;
    const RunTally *tally = &series->tally;
    const Expedition *book = tally->book;
    RunReport *report = memset(result, 0, sizeof *report);
    Run *run = &report->run;
    Rng rng = rng_stream(series->seed, (uint64_t)number);
    const int32_t start = tally->start == NULL ? number % book->start_count
                                               : expedition_find_start(book, tally->start);
    run_begin(book, &(RunRequest){.seed = rng_next(&rng), .level = tally->level, .start = start},
              run);
    report->gifts = give_relics(tally, run, &rng);
    while (!run_is_over(run)) {
        const bool is_fight = run->phase == RUN_AT_BATTLE;
        const Ticks before = run->fought;
        if (!pilot_step(book, run, tally->bot, error)) {
            return false;
        }
        if (is_fight) {
            report->damage[run->visit_count - 1] = aftermath_damage(&run->last);
            report->lengths[run->visit_count - 1] = run->fought - before;
        }
    }
    return true;
}

static void count(void *context, int32_t number, const void *report) {
    (void)number;
    run_tally_add(&((RunSeries *)context)->tally, report);
}

static bool choose(Cli *cli, RunTally *tally, const char *start, int32_t level) {
    const Expedition *book = tally->book;
    if (level > book->level_count) {
        cli_usage(cli, "--level is at most %d", book->level_count);
        return false;
    }
    tally->level = level - 1;
    Nearest nearest = nearest_to(start == NULL ? "" : start);
    for (const Start *each = book->starts; each < book->starts + book->start_count; each++) {
        if (start == NULL || text_equal_ignoring_case(start, each->id)) {
            tally->start = each->id;
            return true;
        }
        nearest_offer(&nearest, each->id);
    }
    nearest_offer(&nearest, EVERY_START);
    if (!text_equal_ignoring_case(start, EVERY_START)) {
        cli_usage(cli, "there is no starting deck '%.60s'%s", start, nearest_hint(&nearest));
    }
    return cli->status == CLI_OK;
}

CliStatus cli_expedition(Cli *cli) {
    RunSeries series = {.seed = 1};
    RunTally *tally = &series.tally;
    Jobs jobs = {100, 0, "runs", sizeof(RunReport), play, count, &series};
    const char *bot = "normal";
    const char *start = NULL;
    int32_t level = 1;
    const Option options[] = {
        {"--bot", "LEVEL", "who fights the battles (default normal)", .text = &bot},
        {"--runs", "N", "how many runs to play (default 100)", .number = &jobs.count, .min = 1,
         .max = MAX_RUNS},
        {"--seed", "N", "decides the maps, the offers and the deals (default 1)",
         .seed = &series.seed},
        {"--level", "N", "of the Expedition (default 1)", .number = &level, .min = 1,
         .max = MAX_LEVELS},
        {"--start", "ID", "the starting deck, or all for each in turn (default: the first)",
         .text = &start},
        {"--gifts", "N", "start each run with N relics drawn by lot, to measure each relic",
         .number = &tally->gifts, .max = MAX_GIFTS},
        jobs_option(&jobs.threads),
        cli_json_option(cli),
    };
    if (!cli_parse(cli, options, COUNT_OF(options))) {
        return cli->status;
    }
    if (!bot_level_parse(bot, &tally->bot)) {
        return cli_usage(cli, "--bot takes random, easy, normal, hard or master, not '%s'", bot);
    }
    if (!cli_load(cli)) {
        return cli->status;
    }
    Faults faults = {0};
    Expedition *book = expedition_load(cli->content, &faults);
    tally->book = book;
    if (book == NULL) {
        cli_print_faults(cli, &faults);
    } else if (choose(cli, tally, start, level) && jobs_run(cli, &jobs) &&
               !(cli->json ? run_tally_print_json : run_tally_print)(tally, cli->out)) {
        cli_fail(cli, "cannot write the result");
    }
    expedition_free(book);
    return cli->status;
}
