// `balance`: how often each card, or each preset deck, wins between two equal bots.
#include <stdlib.h>
#include <string.h>

#include "balance_decks.h"
#include "commands.h"

enum {
    CHART_LOW = 3500, // hundredths of a percent
    CHART_HIGH = 6500,
    CHART_COLUMNS = 31,
};

// A card or a preset.
typedef struct {
    const char *id; // NULL for one that takes no part
    WinRate score;
    int64_t plays;
} Entry;

typedef struct {
    Contender bot;
    const Arena *arena;
    int32_t deck_size;
    DeckList presets; // empty when cards are measured
    int32_t games, draws;
    Entry entries[MAX_CARDS];
} Survey;

_Static_assert((int)MAX_PRESETS <= (int)MAX_CARDS, "the entries hold either");

// Every ordered pair of different presets comes round in turn.
static int32_t preset_for(const Survey *survey, int32_t game, Side side) {
    const int32_t count = survey->presets.count;
    const int32_t blue = game % count;
    return side == SIDE_BLUE ? blue : (blue + 1 + game / count % (count - 1)) % count;
}

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    const Survey *survey = context;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        duel->contenders[seat] = survey->bot;
        if (survey->presets.count > 0) {
            decks[seat] = survey->presets.items[preset_for(survey, game, seat_side(seat))];
        }
    }
}

static bool holds(const Survey *survey, const int32_t *deck, int32_t card) {
    for (int32_t i = 0; i < survey->deck_size; i++) {
        if (deck[i] == card) {
            return true;
        }
    }
    return false;
}

static void count_cards(Survey *survey, const DuelReport *report, Side side) {
    for (int32_t i = 0; i < survey->deck_size; i++) {
        const int32_t card = report->decks[side][i];
        if (!holds(survey, report->decks[side_other(side)], card)) {
            win_rate_add(&survey->entries[card].score, report->result, side);
            survey->entries[card].plays += report->plays[side][i];
        }
    }
}

static void count_preset(Survey *survey, int32_t game, const DuelReport *report, Side side) {
    Entry *entry = &survey->entries[preset_for(survey, game, side)];
    win_rate_add(&entry->score, report->result, side);
    for (int32_t i = 0; i < survey->deck_size; i++) {
        entry->plays += report->plays[side][i];
    }
}

static void count(void *context, int32_t game, const DuelReport *report) {
    Survey *survey = context;
    survey->games++;
    survey->draws += report->result == RESULT_DRAW;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        if (survey->presets.count > 0) {
            count_preset(survey, game, report, (Side)side);
        } else {
            count_cards(survey, report, (Side)side);
        }
    }
}

static bool print_json(const Cli *cli, const Survey *survey) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_int(&json, "games", survey->games);
    json_int(&json, "draws", survey->draws);
    json_string(&json, "arena", survey->arena->id);
    json_hash(&json, "rules_hash", cli->content->rules_hash);
    json_begin_list(&json, survey->presets.count > 0 ? "presets" : "cards");
    for (int32_t i = 0; i < MAX_CARDS; i++) {
        const Entry *entry = &survey->entries[i];
        if (entry->id != NULL) {
            json_begin_object(&json, NULL);
            json_string(&json, "id", entry->id);
            json_int(&json, "games", entry->score.games);
            win_rate_to_json(&json, "win_rate", entry->score);
            json_int(&json, "plays", entry->plays);
            json_end_object(&json);
        }
    }
    json_end_list(&json);
    json_end_object(&json);
    return json_print(&json, cli->out);
}

static int32_t chart_column(int32_t rate) {
    const int32_t along = clamp_i32(rate, CHART_LOW, CHART_HIGH) - CHART_LOW;
    return divide_rounded(along * (CHART_COLUMNS - 1), CHART_HIGH - CHART_LOW);
}

static void print_row(FILE *out, const Entry *entry) {
    if (entry->score.games == 0) {
        fprintf(out, "%-17s %7d\n", entry->id, 0);
        return;
    }
    const Estimate estimate = win_rate_estimate(entry->score);
    char bar[CHART_COLUMNS];
    memset(bar, ' ', sizeof bar);
    for (int32_t i = chart_column(estimate.low); i <= chart_column(estimate.high); i++) {
        bar[i] = '-';
    }
    bar[CHART_COLUMNS / 2] = '|';
    const bool on_chart = estimate.rate >= CHART_LOW && estimate.rate <= CHART_HIGH;
    bar[chart_column(estimate.rate)] = (char)(on_chart ? 'o' : "<>"[estimate.rate > CHART_HIGH]);
    const int32_t length = max_i32(chart_column(estimate.high), CHART_COLUMNS / 2) + 1;
    fprintf(out, "%-17s %7d %5.1f %5.1f %5.1f-%-5.1f %.*s\n", entry->id,
            (int32_t)entry->score.games, (double)entry->plays / (double)entry->score.games,
            estimate.rate / 100.0, estimate.low / 100.0, estimate.high / 100.0, length, bar);
}

static int by_falling_rate(const void *a, const void *b) {
    const Entry *first = a;
    const Entry *second = b;
    const int32_t difference =
        win_rate_estimate(second->score).rate - win_rate_estimate(first->score).rate;
    return difference != 0 ? difference : strcmp(first->id, second->id);
}

static bool print_chart(const Cli *cli, const Survey *survey) {
    Entry rows[MAX_CARDS] = {{0}};
    size_t row_count = 0;
    for (int32_t i = 0; i < MAX_CARDS; i++) {
        if (survey->entries[i].id != NULL) {
            rows[row_count++] = survey->entries[i];
        }
    }
    qsort(rows, row_count, sizeof rows[0], by_falling_rate);
    fprintf(cli->out, "%-17s   games plays  win%%  95%% range  35   40   45   50   55   60  65\n",
            survey->presets.count > 0 ? "preset" : "card");
    for (size_t i = 0; i < row_count; i++) {
        print_row(cli->out, &rows[i]);
    }
    fprintf(cli->out, "\n%d matches of %s against itself on %s; %d drawn, which count half.\n",
            survey->games, survey->bot.id, survey->arena->name, survey->draws);
    return fflush(cli->out) == 0;
}

static bool enter_presets(Cli *cli, const char *option, int32_t mode, Survey *survey) {
    const Content *content = cli->content;
    for (int32_t i = 0; i < content->decks.preset_count; i++) {
        const Preset *preset = &content->decks.presets[i];
        if (!preset->starter && deck_check(&content->rules, mode, &preset->deck, NULL)) {
            survey->entries[survey->presets.count].id = preset->id;
            survey->presets.items[survey->presets.count++] = preset->deck;
        }
    }
    if (survey->presets.count < 2 || content->rules.modes[mode].deal != DEAL_OWN) {
        cli_usage(cli, "%s needs a mode in which two or more preset decks can be played", option);
        return false;
    }
    return true;
}

static bool enter_cards(Cli *cli, const Mode *mode, Survey *survey) {
    const Rules *rules = &cli->content->rules;
    if (mode->deal == DEAL_FIXED || mode->deal == DEAL_MIRROR) {
        cli_usage(cli, "both sides hold the same cards in %s, so no card has a win rate",
                  mode->name);
        return false;
    }
    for (int32_t i = 0; i < rules->card_count; i++) {
        survey->entries[i].id = mode_has_card(mode, &rules->cards[i]) ? rules->cards[i].id : NULL;
    }
    return true;
}

CliStatus cli_balance(Cli *cli) {
    Survey survey = {.games = 0};
    Series series = {.games = 2000,
                     .seed = 1,
                     .on_menu_arena = true,
                     .arrange = arrange,
                     .count = count,
                     .context = &survey,
                     .games_a_deal = 1};
    const char *level = "hard";
    bool presets = false;
    bool decks = false;
    const char *countered = NULL;
    Option options[4 + SERIES_OPTION_COUNT] = {
        {"--bot", "LEVEL", "who plays both sides (default hard)", .text = &level},
        {"--presets", NULL, "a round robin of the preset decks, in place of random ones",
         .flag = &presets},
        {"--decks", NULL, "search for the strongest decks against the presets, and their counters",
         .flag = &decks},
        {"--counter", "DECK", "score this deck against the presets, and search for its counter",
         .text = &countered},
    };
    series_options(cli, &series, &options[COUNT_OF(options) - SERIES_OPTION_COUNT]);
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli) ||
        !series_contender(cli, "--bot", level, &survey.bot) || !series_prepare(cli, &series)) {
        return cli->status;
    }
    if (presets + decks + (countered != NULL) > 1) {
        return cli_usage(cli, "give only one of --presets, --decks and --counter");
    }
    if (decks || countered != NULL) {
        return enter_presets(cli, decks ? "--decks" : "--counter", series.mode, &survey)
                   ? balance_decks(cli, &series, &survey.bot, &survey.presets, countered)
                   : cli->status;
    }
    const Mode *mode = &cli->content->rules.modes[series.mode];
    survey.arena = &cli->content->rules.arenas[series.arena];
    survey.deck_size = mode->deck_size;
    const bool entered = presets ? enter_presets(cli, "--presets", series.mode, &survey)
                                 : enter_cards(cli, mode, &survey);
    if (!entered || !series_run(cli, &series)) {
        return cli->status;
    }
    const bool printed = cli->json ? print_json(cli, &survey) : print_chart(cli, &survey);
    return printed ? CLI_OK : cli_fail(cli, "cannot write the result");
}
