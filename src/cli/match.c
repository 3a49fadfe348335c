// `match`: a series between two bots.
#include "base/text.h"
#include "commands.h"
#include "series.h"

typedef struct {
    Contender players[SIDE_COUNT]; // by the side that the options name them for
    Deck decks[SIDE_COUNT];        // empty for random ones
    bool swap;

    int32_t wins[SIDE_COUNT];
    int32_t draws;
    int32_t kings_felled;
    int64_t ticks;
    WinRate blue;
} Contest;

static Side seat_of(const Contest *contest, int32_t game, Side player) {
    return contest->swap && game % 2 == 1 ? side_other(player) : player;
}

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    const Contest *contest = context;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Side player = seat_of(contest, game, seat_side(seat));
        duel->contenders[seat] = contest->players[player];
        if (contest->decks[player].count > 0) {
            decks[seat] = contest->decks[player];
        }
    }
}

static void count(void *context, int32_t game, const DuelReport *report) {
    Contest *contest = context;
    if (report->result == RESULT_DRAW) {
        contest->draws++;
    } else {
        contest
            ->wins[seat_of(contest, game, report->result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED)]++;
    }
    score_add(&contest->blue, report->result, seat_of(contest, game, SIDE_BLUE));
    contest->kings_felled += report->ending == ENDING_KING;
    contest->ticks += report->ticks;
}

static bool print_json(const Cli *cli, const Contest *contest) {
    const int64_t games = contest->blue.games;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_int(&json, "blue", contest->wins[SIDE_BLUE]);
    json_int(&json, "red", contest->wins[SIDE_RED]);
    json_int(&json, "draw", contest->draws);
    json_int(&json, "games", games);
    score_to_json(&json, "blue_score", contest->blue);
    json_int(&json, "kings_felled", contest->kings_felled);
    json_decimal(&json, "mean_seconds", contest->ticks * 10 / TICKS_PER_SECOND / games, 1);
    json_end_object(&json);
    return json_print(&json, cli->out);
}

static bool print_table(const Cli *cli, const Contest *contest) {
    const Estimate score = score_estimate(contest->blue);
    const int32_t seconds = (int32_t)(contest->ticks / TICKS_PER_SECOND / contest->blue.games);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        fprintf(cli->out, "%-5s %-12s %8d\n", side_name((Side)side),
                contender_name(contest->players[side]), contest->wins[side]);
    }
    fprintf(cli->out, "%-18s %8d\n\n", "draw", contest->draws);
    fprintf(cli->out,
            "Blue's bot scores %.1f%% (95%% interval %.1f to %.1f), with draws as half.\n",
            score.rate / 100.0, score.low / 100.0, score.high / 100.0);
    fprintf(cli->out, "A match lasted %s on average. Ended by a fallen king or HQ: %d.\n",
            clock_text(seconds).text, contest->kings_felled);
    return fflush(cli->out) == 0;
}

static bool read_deck(Cli *cli, int32_t mode, const char *text, Deck *deck) {
    const Content *content = cli->content;
    Error error;
    if (text != NULL && content->rules.modes[mode].deal != DEAL_OWN) {
        cli_usage(cli, "%s deals its own cards, so it takes no deck",
                  content->rules.modes[mode].name);
        return false;
    }
    if (text != NULL && !deck_parse(&content->rules, &content->decks, mode, text, deck, &error)) {
        cli_usage(cli, "%s", error.message);
        return false;
    }
    return true;
}

CliStatus cli_match(Cli *cli) {
    Contest contest = {.swap = false};
    Series series = {
        .games = 100, .seed = 1, .arrange = arrange, .count = count, .context = &contest};
    const char *levels[SIDE_COUNT] = {"hard", "hard"};
    const char *decks[SIDE_COUNT] = {NULL, NULL};
    Option options[5 + SERIES_OPTION_COUNT] = {
        {"--blue", "LEVEL", "random, easy, normal, hard (the default) or master",
         .text = &levels[SIDE_BLUE]},
        {"--red", "LEVEL", "the same, or a trick: one_bridge, spells_only or siege_only",
         .text = &levels[SIDE_RED]},
        {"--blue-deck", "DECK", "blue's deck (default: a random one each match)",
         .text = &decks[SIDE_BLUE]},
        {"--red-deck", "DECK", "red's deck", .text = &decks[SIDE_RED]},
        {"--swap", NULL, "play each deal twice, with the bots changing sides",
         .flag = &contest.swap},
    };
    series_options(cli, &series, &options[COUNT_OF(options) - SERIES_OPTION_COUNT]);
    if (!cli_parse(cli, options, COUNT_OF(options)) ||
        !series_contender(cli, "--blue", levels[SIDE_BLUE], &contest.players[SIDE_BLUE]) ||
        !series_contender(cli, "--red", levels[SIDE_RED], &contest.players[SIDE_RED]) ||
        !cli_load(cli) || !series_prepare(cli, &series) ||
        !read_deck(cli, series.mode, decks[SIDE_BLUE], &contest.decks[SIDE_BLUE]) ||
        !read_deck(cli, series.mode, decks[SIDE_RED], &contest.decks[SIDE_RED])) {
        return cli->status;
    }
    series.games_a_deal = contest.swap ? 2 : 1;
    if (!series_run(cli, &series)) {
        return cli->status;
    }
    const bool printed = cli->json ? print_json(cli, &contest) : print_table(cli, &contest);
    return printed ? CLI_OK : cli_fail(cli, "could not write the result");
}
