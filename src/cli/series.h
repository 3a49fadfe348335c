// Many matches between bots, on every core. Each is dealt from its own number and the counts are
// sums, so the answer is the same for any number of jobs.
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "bot/duel.h"
#include "cli/cli.h"

enum {
    MAX_SERIES_GAMES = 10000000,
    SERIES_OPTION_COUNT = 6,
    RATE_PLACES = 4, // of an Estimate, as a fraction
    FULL_MERIT = 1000,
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

// The bots of --data, or NULL after saying why. Release them with free.
ContenderBook *series_load_bots(Cli *cli);

// Wins and draws of one player, card or deck.
typedef struct {
    int64_t games;
    int64_t half_points; // two for a win and one for a draw
} WinRate;

void score_add(WinRate *score, Result result, Side side);

// What a search learns from a match: half of FULL_MERIT for a win, and up to half more or less for
// the towers, which say more about a close one.
int32_t match_merit(const DuelReport *report, Side side);

// In hundredths of a percent, with Wilson's 95% interval. No games give 50%, from 0 to 100%.
typedef struct {
    int32_t rate, low, high;
} Estimate;

Estimate score_estimate(WinRate score);

// The rate under `key`, then "low" and "high", each from 0 to 1.
void score_to_json(Json *json, const char *key, WinRate score);

#endif
