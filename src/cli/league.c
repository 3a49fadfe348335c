// `league`: how a bot scores against each scripted style, on each arena.
#include "league.h"

#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "content/campaign.h"

bool league_competitor(Cli *cli, const League *league, int32_t mode, const char *id,
                       Competitor *competitor) {
    const Contender *found = contender_book_find(league->book, id);
    if (found == NULL) {
        cli_usage(cli, "there is no bot or style '%s'", id);
        return false;
    }
    *competitor = (Competitor){.contender = *found};
    Error error;
    if (found->deck[0] != '\0' && league->rules->modes[mode].deal == DEAL_OWN &&
        !deck_parse(league->rules, &cli->content->decks, mode, found->deck, &competitor->deck,
                    &error)) {
        cli_fail(cli, "the deck of '%s': %s", found->id, error.message);
        return false;
    }
    return true;
}

static bool enter_styles(Cli *cli, League *league, int32_t mode, const char *only) {
    if (only != NULL) {
        return league_competitor(cli, league, mode, only, &league->styles[league->style_count++]);
    }
    for (int32_t i = 0; i < league->book->count; i++) {
        const Contender *style = &league->book->items[i];
        if (style->in_league && !league_competitor(cli, league, mode, style->id,
                                                   &league->styles[league->style_count++])) {
            return false;
        }
    }
    if (league->style_count == 0) {
        cli_fail(cli, "the data has no [style] section");
    }
    return league->style_count > 0;
}

static bool enter_rungs(Cli *cli, League *league, int32_t mode) {
    Faults faults = {0};
    Campaign *campaign = campaign_load(cli->data, league->rules, &faults);
    if (campaign == NULL) {
        cli_print_faults(cli, &faults);
        return false;
    }
    for (int32_t i = 0; i < campaign->opponent_count; i++) {
        const Opponent *rung = &campaign->opponents[i];
        const Contender *found = contender_book_character(league->book, rung->id, rung->level);
        if (found != NULL && rung->venue.mode == mode) {
            Competitor *competitor = &league->styles[league->style_count++];
            *competitor = (Competitor){*found, rung->deck};
            memcpy(competitor->contender.id, rung->id, sizeof rung->id);
        }
    }
    free(campaign);
    if (league->style_count == 0) {
        cli_fail(cli, "the ladder has no rung in this mode");
    }
    return league->style_count > 0;
}

// Keeps the one of this id.
static bool keep_only(Cli *cli, League *league, const char *id) {
    for (int32_t i = 0; i < league->style_count; i++) {
        if (text_equal_ignoring_case(league->styles[i].contender.id, id)) {
            league->styles[0] = league->styles[i];
            league->style_count = 1;
            return true;
        }
    }
    cli_usage(cli, "the ladder has no rung '%s'", id);
    return false;
}

League *league_open(Cli *cli, const Series *series, const char *only, bool ladder) {
    const Content *content = cli->content;
    const Mode *mode = &content->rules.modes[series->mode];
    League *league = calloc(1, sizeof *league);
    if (league == NULL) {
        cli_fail(cli, "out of memory");
        return NULL;
    }
    league->rules = &content->rules;
    league->book = series_load_bots(cli);
    if (league->book == NULL || !(ladder ? enter_rungs(cli, league, series->mode) &&
                                               (only == NULL || keep_only(cli, league, only))
                                         : enter_styles(cli, league, series->mode, only))) {
        league_close(league);
        return NULL;
    }
    league->arena_count = series->arena_id == NULL ? mode->arena_count : 1;
    for (int32_t i = 0; i < league->arena_count; i++) {
        league->arenas[i] = series->arena_id == NULL ? mode->arenas[i] : series->arena;
    }
    for (int32_t i = 0; i < content->decks.preset_count && mode->deal == DEAL_OWN; i++) {
        const Deck *deck = &content->decks.presets[i].deck;
        if (deck_check(&content->rules, series->mode, deck, NULL)) {
            league->presets[league->preset_count++] = *deck;
        }
    }
    return league;
}

void league_close(League *league) {
    free(league->book);
    free(league);
}

void league_seat(const League *league, const Competitor *competitor, Side side, int32_t turn,
                 Duel *duel, Deck decks[MAX_SEATS]) {
    for (int32_t seat = (int32_t)side; seat < MAX_SEATS; seat += SIDE_COUNT) {
        duel->contenders[seat] = competitor->contender;
        if (competitor->deck.count > 0) {
            decks[seat] = competitor->deck;
        } else if (turn % 2 == 0 && league->preset_count > 0) {
            decks[seat] = league->presets[(turn + seat) / 2 % league->preset_count];
        }
    }
}

typedef struct {
    const League *league;
    Competitor bot;
    Ticks delay;
    int32_t games; // against one style on one arena
    int32_t arena; // being played, by its place in the league
    WinRate scores[MAX_CONTENDERS][MAX_ARENAS];
} Standings;

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    const Standings *standings = context;
    const League *league = standings->league;
    const int32_t turn = game + standings->arena * standings->games;
    league_seat(league, &standings->bot, SIDE_BLUE, turn, duel, decks);
    league_seat(league, &league->styles[game / standings->games], SIDE_RED, 1, duel, decks);
    duel->delays[SIDE_BLUE] = standings->delay;
}

static void count(void *context, int32_t game, const DuelReport *report) {
    Standings *standings = context;
    win_rate_add(&standings->scores[game / standings->games][standings->arena], report->result,
                 SIDE_BLUE);
}

static bool print_json(const Cli *cli, const Standings *standings) {
    const League *league = standings->league;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_string(&json, "bot", standings->bot.contender.id);
    json_hash(&json, "rules_hash", cli->content->rules_hash);
    json_begin_list(&json, "scores");
    for (int32_t style = 0; style < league->style_count; style++) {
        for (int32_t arena = 0; arena < league->arena_count; arena++) {
            json_begin_object(&json, NULL);
            json_string(&json, "style", league->styles[style].contender.id);
            json_string(&json, "arena", league->rules->arenas[league->arenas[arena]].id);
            json_int(&json, "games", standings->games);
            win_rate_to_json(&json, "score", standings->scores[style][arena]);
            json_end_object(&json);
        }
    }
    json_end_list(&json);
    json_end_object(&json);
    return json_print(&json, cli->out);
}

static void print_row(FILE *out, const char *name, const WinRate *scores, int32_t count) {
    WinRate all = {0, 0};
    fprintf(out, "%-16s", name);
    for (int32_t i = 0; i < count; i++) {
        fprintf(out, " %9.1f", win_rate_estimate(scores[i]).rate / 100.0);
        all.games += scores[i].games;
        all.half_points += scores[i].half_points;
    }
    const Estimate estimate = win_rate_estimate(all);
    fprintf(out, " %6.1f  %.1f-%.1f\n", estimate.rate / 100.0, estimate.low / 100.0,
            estimate.high / 100.0);
}

static bool print_table(const Cli *cli, const Standings *standings) {
    const League *league = standings->league;
    WinRate totals[MAX_ARENAS] = {{0, 0}};
    fprintf(cli->out, "%-16s", "style");
    for (int32_t i = 0; i < league->arena_count; i++) {
        fprintf(cli->out, " %9s", league->rules->arenas[league->arenas[i]].id);
    }
    fprintf(cli->out, "    all  95%% range\n");
    for (int32_t style = 0; style < league->style_count; style++) {
        const WinRate *scores = standings->scores[style];
        print_row(cli->out, league->styles[style].contender.id, scores, league->arena_count);
        for (int32_t i = 0; i < league->arena_count; i++) {
            totals[i].games += scores[i].games;
            totals[i].half_points += scores[i].half_points;
        }
    }
    print_row(cli->out, "all", totals, league->arena_count);
    fprintf(cli->out, "\nWhat %s scores, in percent of %d matches a cell, with draws as half.\n",
            standings->bot.contender.id, standings->games);
    return fflush(cli->out) == 0;
}

static bool play_all(Cli *cli, Series series, Standings *standings) {
    const League *league = standings->league;
    Rng seeds = rng_seeded(series.seed);
    standings->games = series.games;
    if (series.games > MAX_SERIES_GAMES / league->style_count) {
        cli_usage(cli, "--games is at most %d with %d opponents",
                  MAX_SERIES_GAMES / league->style_count, league->style_count);
        return false;
    }
    series.games *= league->style_count;
    for (; standings->arena < league->arena_count; standings->arena++) {
        series.arena_id = league->rules->arenas[league->arenas[standings->arena]].id;
        series.seed = rng_next(&seeds);
        if (!series_run(cli, &series)) {
            return false;
        }
    }
    return true;
}

CliStatus cli_league(Cli *cli) {
    Standings standings = {.delay = 0};
    Series series = {.games = 40,
                     .seed = 1,
                     .arrange = arrange,
                     .count = count,
                     .context = &standings,
                     .games_a_deal = 1};
    const char *bot = "hard";
    const char *style = NULL;
    Option options[4 + SERIES_OPTION_COUNT] = {
        {"--bot", "BOT", "who is measured (default hard)", .text = &bot},
        {"--style", "BOT", "its only opponent (default: every style)", .text = &style},
        {"--ladder", NULL, "the ladder's rungs in place of the styles, on the menus' arena",
         .flag = &series.on_menu_arena},
        {"--delay", "TICKS", "on the measured bot's commands, as over a network",
         .number = &standings.delay, .max = MAX_DUEL_DELAY},
    };
    Option *shared = &options[COUNT_OF(options) - SERIES_OPTION_COUNT];
    series_options(cli, &series, shared);
    shared[0].help = "how many matches against each style on each arena (default 40)";
    shared[4].help = "the only arena (default: all of the mode's)";
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli) ||
        !series_prepare(cli, &series)) {
        return cli->status;
    }
    League *league = league_open(cli, &series, style, series.on_menu_arena);
    if (league == NULL) {
        return cli->status;
    }
    standings.league = league;
    if (league_competitor(cli, league, series.mode, bot, &standings.bot) &&
        play_all(cli, series, &standings) &&
        !(cli->json ? print_json(cli, &standings) : print_table(cli, &standings))) {
        cli_fail(cli, "cannot write the result");
    }
    league_close(league);
    return cli->status;
}
