// Many matches between bots, on every core. Each is dealt from its own number and the counts are
// sums, so the answer is the same for any number of jobs.
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "cli/cli.h"
#include "win_rate.h"

enum {
    MAX_SERIES_GAMES = 10000000,
    SERIES_OPTION_COUNT = 6,
};

typedef struct {
    int32_t games;
    int32_t jobs; // 0 for one a core
    uint64_t seed;
    const char *mode_id;  // NULL for the first
    const char *arena_id; // NULL for the default
    bool on_menu_arena;   // by default, and not on the mode's first
    int32_t mode, arena;  // set by series_prepare

    // Fills in the contenders, and any decks that are not to be random, by seat. Those past the
    // mode's seats are ignored. Runs on any thread.
    void (*arrange)(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]);
    // Stands in for duel_play, unless it is NULL. Runs on any thread. False ends the series.
    bool (*play)(void *context, int32_t game, const Duel *duel, DuelReport *report, Error *error);
    // Called once for each game, one at a time and in any order.
    void (*count)(void *context, int32_t game, const DuelReport *report);
    void *context;
    int32_t games_a_deal; // this many in a row get the same decks and shuffles
    bool quiet;           // shows no progress
} Series;

// --games, --seed, --jobs, --mode, --arena and --json.
void series_options(Cli *cli, Series *series, Option options[SERIES_OPTION_COUNT]);

// These three return false after saying why, as cli_parse does.
bool series_prepare(Cli *cli, Series *series);
bool series_contender(Cli *cli, const char *option, const char *name, Contender *contender);
bool series_run(Cli *cli, const Series *series);

// The bots of --data and --mod, or NULL after saying why. Release them with free.
ContenderBook *series_load_bots(Cli *cli);

#endif
