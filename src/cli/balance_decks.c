#include "balance_decks.h"

enum {
    SEARCH_PERCENT = 40, // of all the matches, for finding the strongest decks
    SCORE_SHARE = 5,     // each of a deck's two scores gets one in this many of its matches
};

typedef struct {
    Deck deck, counter;
    WinRate score;         // against the presets
    WinRate counter_score; // against the deck
} Finding;

typedef struct {
    Proving proving;
    int32_t count;
    Finding findings[MAX_FOUND_DECKS];
} DeckReport;

static bool study(Proving *proving, const DeckList *presets, const DeckList *starts, int32_t games,
                  Finding *finding) {
    const int32_t scoring = max_i32(games / SCORE_SHARE, 1);
    const DeckList target = {.count = 1, .items = {finding->deck}};
    DeckList counters;
    if (!deck_measure(proving, &finding->deck, presets, scoring, &finding->score) ||
        !deck_search(proving, starts, &target, max_i32(games - 2 * scoring, 0), &counters)) {
        return false;
    }
    finding->counter = counters.items[0];
    return deck_measure(proving, &finding->counter, &target, scoring, &finding->counter_score);
}

static bool study_all(DeckReport *report, const DeckList *presets, const DeckList *strongest) {
    Proving *proving = &report->proving;
    DeckList starts = *strongest;
    for (int32_t i = 0; i < presets->count; i++) {
        starts.items[starts.count++] = presets->items[i];
    }
    for (int32_t i = 0; i < strongest->count; i++) {
        const int32_t games = (proving->series.games - proving->played) / (strongest->count - i);
        Finding finding = {.deck = strongest->items[i]};
        if (!study(proving, presets, &starts, games, &finding)) {
            return false;
        }
        int32_t place = report->count++;
        for (; place > 0 && win_rate_estimate(report->findings[place - 1].score).rate <
                                win_rate_estimate(finding.score).rate;
             place--) {
            report->findings[place] = report->findings[place - 1];
        }
        report->findings[place] = finding;
    }
    return true;
}

static void cards_to_json(Json *json, const char *key, const Rules *rules, const Deck *deck) {
    json_begin_list(json, key);
    for (int32_t i = 0; i < deck->count; i++) {
        json_string(json, NULL, rules->cards[deck->cards[i]].id);
    }
    json_end_list(json);
}

static bool print_json(const Cli *cli, const DeckReport *report) {
    const Rules *rules = &cli->content->rules;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_int(&json, "games", report->proving.played);
    json_string(&json, "arena", rules->arenas[report->proving.series.arena].id);
    json_hash(&json, "rules_hash", cli->content->rules_hash);
    json_begin_list(&json, "decks");
    for (int32_t i = 0; i < report->count; i++) {
        const Finding *finding = &report->findings[i];
        const Estimate counter = win_rate_estimate(finding->counter_score);
        json_begin_object(&json, NULL);
        cards_to_json(&json, "cards", rules, &finding->deck);
        json_int(&json, "games", finding->score.games);
        win_rate_to_json(&json, "score", finding->score);
        cards_to_json(&json, "counter", rules, &finding->counter);
        json_decimal(&json, "counter_score", counter.rate, RATE_PLACES);
        json_decimal(&json, "counter_low", counter.low, RATE_PLACES);
        json_decimal(&json, "counter_high", counter.high, RATE_PLACES);
        json_end_object(&json);
    }
    json_end_list(&json);
    json_end_object(&json);
    return json_print(&json, cli->out);
}

static void print_row(const Cli *cli, const char *label, const Deck *deck, WinRate score) {
    const Estimate estimate = win_rate_estimate(score);
    char ids[DECK_IDS_SIZE];
    deck_to_ids(&cli->content->rules, deck, ids);
    fprintf(cli->out, "%-9s %7d %5.1f %5.1f-%-5.1f %s\n", label, (int32_t)score.games,
            estimate.rate / 100.0, estimate.low / 100.0, estimate.high / 100.0, ids);
}

static bool print_table(const Cli *cli, const DeckReport *report) {
    const Proving *proving = &report->proving;
    fputs("            games  win%  95% range  cards\n", cli->out);
    for (int32_t i = 0; i < report->count; i++) {
        const Finding *finding = &report->findings[i];
        print_row(cli, "deck", &finding->deck, finding->score);
        print_row(cli, "  counter", &finding->counter, finding->counter_score);
    }
    fprintf(
        cli->out,
        "\n%d matches of %s against itself on %s.\n"
        "A deck is scored against the presets and a counter against its deck, on fresh seeds.\n",
        proving->played, proving->bot.id, cli->content->rules.arenas[proving->series.arena].name);
    return fflush(cli->out) == 0;
}

CliStatus balance_decks(Cli *cli, const Series *series, const Contender *bot,
                        const DeckList *presets, const char *given) {
    DeckReport report = {
        .proving = {.cli = cli, .series = *series, .bot = *bot, .rng = rng_seeded(series->seed)}};
    DeckList strongest = {.count = 1};
    Error error;
    if (given != NULL && !deck_parse(&cli->content->rules, &cli->content->decks, series->mode,
                                     given, &strongest.items[0], &error)) {
        return cli_usage(cli, "--counter: %s", error.message);
    }
    const int32_t searching = scale_i32(series->games, SEARCH_PERCENT, 100);
    if ((given == NULL && !deck_search(&report.proving, presets, presets, searching, &strongest)) ||
        !study_all(&report, presets, &strongest)) {
        return cli->status;
    }
    fputs("\n", cli->err);
    const bool printed = cli->json ? print_json(cli, &report) : print_table(cli, &report);
    return printed ? CLI_OK : cli_fail(cli, "cannot write the result");
}
