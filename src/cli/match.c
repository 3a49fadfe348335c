// `match`: a series between bots, built in or anyone's.
#include <stdatomic.h>
#include <stdlib.h>

#include "base/text.h"
#include "commands.h"
#include "program_duel.h"
#include "series.h"

enum {
    MAX_WARNINGS = 10, // in a series
    MAX_ANSWER_SECONDS = 3600,
};

typedef struct {
    Contender bot;
    const char *command; // of a program that plays instead, or NULL
    Deck deck;           // empty for random ones
} SeriesPlayer;

typedef struct {
    const Cli *cli;
    SeriesPlayer entrants[MAX_SEATS]; // by the seat that the options name them for
    int32_t seat_count;
    bool swap;
    int32_t answer_seconds;
    atomic_int warnings;

    int32_t wins[SIDE_COUNT];
    int32_t draws;
    int32_t kings_felled;
    int64_t ticks;
    WinRate blue;
} Contest;

static Side side_of(const Contest *contest, int32_t game, Side player) {
    return contest->swap && game % 2 == 1 ? side_other(player) : player;
}

static const SeriesPlayer *entrant_in(const Contest *contest, int32_t game, int32_t seat) {
    const Side side = seat_side(seat);
    return &contest->entrants[seat - (int32_t)side + (int32_t)side_of(contest, game, side)];
}

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeriesPlayer *entrant = entrant_in(context, game, seat);
        duel->contenders[seat] = entrant->bot;
        if (entrant->deck.count > 0) {
            decks[seat] = entrant->deck;
        }
    }
}

static void warn(void *context, const char *message) {
    Contest *contest = context;
    const int32_t count = atomic_fetch_add(&contest->warnings, 1) + 1;
    if (count <= MAX_WARNINGS) {
        fprintf(contest->cli->err, "\rglyph-royale-cli: %s%s\n", message,
                count == MAX_WARNINGS ? " (further warnings are left out)" : "");
    }
}

static bool play(void *context, int32_t game, const Duel *duel, DuelReport *report, Error *error) {
    Contest *contest = context;
    DuelPrograms programs = {
        .limit_ms = contest->answer_seconds * 1000, .warn = warn, .context = contest};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        programs.commands[seat] = entrant_in(contest, game, seat)->command;
    }
    return program_duel_play(&contest->cli->content->rules, duel, &programs, report, error) ||
           error_set(error, "match %d: %s", (int)game + 1, error->message);
}

static void count(void *context, int32_t game, const DuelReport *report) {
    Contest *contest = context;
    if (report->result == RESULT_DRAW) {
        contest->draws++;
    } else {
        contest
            ->wins[side_of(contest, game, report->result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED)]++;
    }
    win_rate_add(&contest->blue, report->result, side_of(contest, game, SIDE_BLUE));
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
    win_rate_to_json(&json, "blue_score", contest->blue);
    json_int(&json, "kings_felled", contest->kings_felled);
    json_decimal(&json, "mean_seconds", contest->ticks * 10 / TICKS_PER_SECOND / games, 1);
    json_end_object(&json);
    return json_print(&json, cli->out);
}

static const char *entrant_name(const SeriesPlayer *entrant) {
    return entrant->command != NULL ? "program" : entrant->bot.id;
}

static bool print_table(const Cli *cli, const Contest *contest) {
    const Estimate score = win_rate_estimate(contest->blue);
    const int32_t seconds = (int32_t)(contest->ticks / TICKS_PER_SECOND / contest->blue.games);
    const bool teams = contest->seat_count > SIDE_COUNT;
    const int width = teams ? 24 : 12;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        char names[2 * ID_SIZE];
        snprintf(names, sizeof names, "%s%s%s", entrant_name(&contest->entrants[side]),
                 teams ? "+" : "", teams ? entrant_name(&contest->entrants[seat_mate(side)]) : "");
        fprintf(cli->out, "%-5s %-*s %8d\n", side_name((Side)side), width, names,
                contest->wins[side]);
    }
    fprintf(cli->out, "%-*s %8d\n\n", width + 6, "draw", contest->draws);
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

static bool read_player(Cli *cli, const char *option, const char *text, SeriesPlayer *entrant) {
    SeatPlayer player = {0};
    Error error;
    ContenderBook *book = series_load_bots(cli);
    if (book == NULL) {
        return false;
    }
    const Contender *bot = contender_book_find(book, text);
    const bool known = bot != NULL;
    if (known) {
        entrant->bot = *bot;
    }
    free(book);
    if (!known && !player_parse(option, text, &player, &error)) {
        cli_usage(cli, "%s", error.message);
        return false;
    }
    entrant->command = player.command;
    return true;
}

// A team-mate is like the first of its side in whatever the options leave out.
static bool read_entrants(Cli *cli, int32_t mode, const char *const levels[MAX_SEATS],
                          const char *const decks[MAX_SEATS], Contest *contest) {
    const Mode *rules = &cli->content->rules.modes[mode];
    contest->seat_count = rules->seats;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        SeriesPlayer *entrant = &contest->entrants[seat];
        char option[ID_SIZE];
        snprintf(option, sizeof option, "--%s", seat_name(seat));
        if (seat >= rules->seats && (levels[seat] != NULL || decks[seat] != NULL)) {
            cli_usage(cli, "%s has no seat %s; try --mode teams", rules->name, seat_name(seat));
            return false;
        }
        if (seat >= SIDE_COUNT) {
            *entrant = contest->entrants[seat_mate(seat)];
        }
        if ((levels[seat] != NULL && !read_player(cli, option, levels[seat], entrant)) ||
            !read_deck(cli, mode, decks[seat], &entrant->deck)) {
            return false;
        }
    }
    return true;
}

CliStatus cli_match(Cli *cli) {
    Contest contest = {.cli = cli, .answer_seconds = PROGRAM_ANSWER_MS / 1000};
    Series series = {
        .games = 100, .seed = 1, .arrange = arrange, .count = count, .context = &contest};
    const char *levels[MAX_SEATS] = {"hard", "hard", NULL, NULL};
    const char *decks[MAX_SEATS] = {NULL};
    Option options[10 + SERIES_OPTION_COUNT] = {
        {"--blue", "LEVEL", "random, easy, normal, hard (the default), master or run:COMMAND",
         .text = &levels[0]},
        {"--red", "LEVEL", "the same, or a trick: one_bridge, spells_only or siege_only",
         .text = &levels[1]},
        {"--blue2", "LEVEL", "blue's team-mate in Teams (default: as --blue)", .text = &levels[2]},
        {"--red2", "LEVEL", "red's team-mate (default: as --red)", .text = &levels[3]},
        {"--blue-deck", "DECK", "blue's deck (default: a random one each match)",
         .text = &decks[0]},
        {"--red-deck", "DECK", "red's deck", .text = &decks[1]},
        {"--blue2-deck", "DECK", "blue2's deck (default: as --blue-deck)", .text = &decks[2]},
        {"--red2-deck", "DECK", "red2's deck (default: as --red-deck)", .text = &decks[3]},
        {"--swap", NULL, "play each deal twice, with the bots changing sides",
         .flag = &contest.swap},
        {"--answer-limit", "SECONDS", "how long to wait for each of a program's answers (5)",
         .number = &contest.answer_seconds, .min = 1, .max = MAX_ANSWER_SECONDS},
    };
    series_options(cli, &series, &options[COUNT_OF(options) - SERIES_OPTION_COUNT]);
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli) ||
        !series_prepare(cli, &series) ||
        !read_entrants(cli, series.mode, levels, decks, &contest)) {
        return cli->status;
    }
    for (int32_t seat = 0; seat < contest.seat_count; seat++) {
        if (contest.entrants[seat].command != NULL) {
            series.play = play;
            series.jobs = max_i32(series.jobs, 1); // its copies might share a file
        }
    }
    series.games_a_deal = contest.swap ? 2 : 1;
    if (!series_run(cli, &series)) {
        return cli->status;
    }
    const bool printed = cli->json ? print_json(cli, &contest) : print_table(cli, &contest);
    return printed ? CLI_OK : cli_fail(cli, "cannot write the result");
}
