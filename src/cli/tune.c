// `tune`: improves a bot's numbers, and a style's deck, by play. Each deal is played twice, with
// all the numbers nudged one way and then the other, and they move towards the half that did better
// (simultaneous perturbation).
#include <stdlib.h>

#include "commands.h"
#include "league.h"

enum {
    DEALS_A_ROUND = 26,
    FINE = FULL_MERIT,  // parts to one of a number, and to a whole reward
    DEFAULT_RATE = 25,  // thousandths of a step, for a deal that one half wins outright
    CARD_SPREAD = 1000, // of the chance that is added to each card's liking in drawing a deck
    SPARRING = 4,       // deals against itself, for one against each style and one against `normal`
    CARD_HEAD_START = 800,
    CARD_RATE = 5, // likings move this many times as fast as numbers
};

typedef struct {
    const League *league;
    int32_t mode;
    Competitor pupil;
    Competitor before; // as it was given, to spar with
    Competitor normal;
    bool spars;
    int32_t rate;
    uint64_t seed;
    int32_t first_deal;       // of the round
    int32_t knobs[MAX_KNOBS]; // in FINE parts
    int32_t likings[MAX_CARDS];
    int32_t rewards[2 * DEALS_A_ROUND];
    WinRate score;
} Tuning;

// The cards that are liked best, after the first, which stays. `rng` adds chance, unless NULL.
static Deck draw_deck(const Tuning *tuning, Rng *rng) {
    const Rules *rules = tuning->league->rules;
    const Deck *given = &tuning->pupil.deck;
    Deck deck = *given;
    deck.count = min_i32(given->count, 1 + contender_partners(&tuning->pupil.contender));
    int32_t likings[MAX_CARDS];
    for (int32_t card = 0; card < rules->card_count; card++) {
        likings[card] = tuning->likings[card] + (rng == NULL ? 0 : rng_below(rng, CARD_SPREAD));
    }
    if (given->count > 0) {
        deck_fill(rules, tuning->mode, likings, &deck);
    }
    return deck;
}

static int32_t step_of(const Tuning *tuning, int32_t knob) {
    const KnobType *type = knob_type(knob);
    return (type->methods >> (uint32_t)tuning->pupil.contender.method & 1U) != 0 ? type->step : 0;
}

// The pupil as it plays this game of the round. Fills in which way each number was nudged.
static Competitor nudged(const Tuning *tuning, int32_t game, int32_t ways[MAX_KNOBS]) {
    Rng rng = rng_stream(tuning->seed, (uint64_t)tuning->first_deal + (uint64_t)(game / 2));
    Competitor competitor = tuning->pupil;
    for (int32_t i = 0; i < knob_count(); i++) {
        const KnobType *type = knob_type(i);
        ways[i] = rng_below(&rng, 2) == game % 2 ? 1 : -1;
        competitor.contender.knobs[i] =
            clamp_i32(divide_rounded(tuning->knobs[i], FINE) + ways[i] * step_of(tuning, i),
                      type->min, type->max);
    }
    Rng cards = rng_stream(rng_next(&rng), (uint64_t)(game % 2));
    competitor.deck = draw_deck(tuning, &cards);
    return competitor;
}

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    const Tuning *tuning = context;
    const League *league = tuning->league;
    int32_t ways[MAX_KNOBS] = {0};
    const Competitor pupil = nudged(tuning, game, ways);
    const int32_t deal = tuning->first_deal + game / 2;
    const int32_t turn = deal % (league->style_count + (tuning->spars ? SPARRING + 1 : 0));
    const Competitor *partner = turn == league->style_count ? &tuning->normal : &tuning->before;
    Rng rng = rng_stream(~tuning->seed, (uint64_t)deal);
    league_seat(league, &pupil, SIDE_BLUE, rng_below(&rng, INT16_MAX), duel, decks);
    league_seat(league, turn < league->style_count ? &league->styles[turn] : partner, SIDE_RED,
                rng_below(&rng, INT16_MAX), duel, decks);
}

static void count(void *context, int32_t game, const DuelReport *report) {
    Tuning *tuning = context;
    win_rate_add(&tuning->score, report->result, SIDE_BLUE);
    tuning->rewards[game] = match_merit(report, SIDE_BLUE);
}

static void learn(Tuning *tuning) {
    int32_t knobs[MAX_KNOBS] = {0};
    int32_t likings[MAX_CARDS] = {0};
    for (int32_t game = 0; game < 2 * DEALS_A_ROUND; game++) {
        int32_t ways[MAX_KNOBS] = {0};
        const Competitor played = nudged(tuning, game, ways);
        const int32_t lead = tuning->rewards[game] - tuning->rewards[game ^ 1];
        for (int32_t i = 0; i < knob_count(); i++) {
            knobs[i] += ways[i] * lead;
        }
        for (int32_t i = 0; i < played.deck.count; i++) {
            likings[played.deck.cards[i]] += lead;
        }
    }
    for (int32_t i = 0; i < knob_count(); i++) {
        const KnobType *type = knob_type(i);
        const int32_t move = scale_i32(knobs[i], step_of(tuning, i) * tuning->rate, 2 * FINE);
        tuning->knobs[i] = clamp_i32(tuning->knobs[i] + move, type->min * FINE, type->max * FINE);
    }
    for (int32_t i = 0; i < MAX_CARDS; i++) {
        tuning->likings[i] += scale_i32(likings[i], tuning->rate * CARD_RATE, FINE);
    }
}

static bool play_rounds(Cli *cli, Series series, Tuning *tuning) {
    const League *league = tuning->league;
    const int32_t rounds = (series.games + 2 * DEALS_A_ROUND - 1) / (2 * DEALS_A_ROUND);
    Rng seeds = rng_seeded(series.seed);
    tuning->seed = rng_next(&seeds);
    for (int32_t i = 0; i < knob_count(); i++) {
        tuning->knobs[i] = tuning->pupil.contender.knobs[i] * FINE;
    }
    for (int32_t i = 0; i < tuning->pupil.deck.count; i++) {
        tuning->likings[tuning->pupil.deck.cards[i]] = CARD_HEAD_START;
    }
    series.games = 2 * DEALS_A_ROUND;
    for (int32_t round = 0; round < rounds; round++) {
        series.arena_id = league->rules->arenas[league->arenas[round % league->arena_count]].id;
        series.seed = rng_next(&seeds);
        tuning->first_deal = round * DEALS_A_ROUND;
        if (!series_run(cli, &series)) {
            return false;
        }
        learn(tuning);
        fprintf(cli->err, "\rround %d of %d, scoring %.1f%% so far%s", round + 1, rounds,
                win_rate_estimate(tuning->score).rate / 100.0, round + 1 == rounds ? "\n" : "");
        fflush(cli->err);
    }
    return true;
}

static bool print_section(const Cli *cli, const Tuning *tuning) {
    Contender tuned = tuning->pupil.contender;
    for (int32_t i = 0; i < knob_count(); i++) {
        tuned.knobs[i] = divide_rounded(tuning->knobs[i], FINE);
    }
    const Deck deck = draw_deck(tuning, NULL);
    if (deck.count > 0) {
        deck_to_ids(tuning->league->rules, &deck, tuned.deck);
    }
    Text text = {0};
    contender_write(tuning->league->book, &tuned, &text);
    const bool printed = !text.failed && fputs(text.bytes, cli->out) >= 0 && fflush(cli->out) == 0;
    text_free(&text);
    return printed;
}

static bool has_steps(const Tuning *tuning) {
    for (int32_t i = 0; i < knob_count(); i++) {
        if (step_of(tuning, i) > 0) {
            return true;
        }
    }
    return false;
}

CliStatus cli_tune(Cli *cli) {
    Tuning tuning = {.rate = DEFAULT_RATE};
    Series series = {.games = 5200,
                     .seed = 1,
                     .arrange = arrange,
                     .count = count,
                     .context = &tuning,
                     .games_a_deal = 2,
                     .quiet = true};
    const char *against = NULL;
    Option options[2 + SERIES_OPTION_COUNT] = {
        {"--against", "BOT",
         "its only opponent (default: every style, normal, and itself as it was)",
         .text = &against},
        {"--rate", "N", "how fast its numbers move (default 25)", .number = &tuning.rate, .min = 1,
         .max = 200},
    };
    Option *shared = &options[COUNT_OF(options) - SERIES_OPTION_COUNT];
    series_options(cli, &series, shared);
    shared[4].help = "the only arena (default: all of the mode's)";
    // Its answer is a section of data/bots/, so the last option, --json, is left off.
    if (!cli_parse(cli, options, COUNT_OF(options) - 1) || !cli_load(cli) ||
        !series_prepare(cli, &series)) {
        return cli->status;
    }
    League *league = league_open(cli, &series, against, false);
    if (league == NULL) {
        return cli->status;
    }
    tuning.league = league;
    tuning.mode = series.mode;
    tuning.spars = against == NULL;
    if (league_competitor(cli, league, series.mode, cli->operands.items[0], &tuning.pupil) &&
        (!tuning.spars || league_competitor(cli, league, series.mode, "normal", &tuning.normal))) {
        tuning.before = tuning.pupil;
        if (!has_steps(&tuning)) {
            cli_usage(cli, "'%s' has no numbers to tune", tuning.pupil.contender.id);
        } else if (play_rounds(cli, series, &tuning) && !print_section(cli, &tuning)) {
            cli_fail(cli, "cannot write the result");
        }
    }
    league_close(league);
    return cli->status;
}
