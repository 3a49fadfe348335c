#include "deck_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    POOL = 32,
    GAMES_A_ROUND = 2, // for each deck of the pool
    RACE_PERCENT = 30, // of the matches
    RACE_STAGES = 2,   // the pool halves after each
    FINE = 100,        // parts to one of a match's merit
    CARD_DOUBT = 150,  // matches at which a card's own results weigh as much as its first estimate
    DECK_DOUBT = 40,   // and at which a deck's own weigh as much as its cards'
    FIT_PASSES = 20,
    WHIM = 6 * FULL_MERIT * FINE / 100,    // the most that chance adds to an untried card's worth
    LOYALTY = 6 * FULL_MERIT * FINE / 100, // and that being in the parent deck adds
    MAX_BOLDNESS = 16, // chance is multiplied up to this, until it gives a new deck
};

typedef struct {
    Deck deck;
    int32_t turn; // picks its next opponent and side
    WinRate score;
    int64_t merit; // summed over its matches, in FINE parts
    int64_t promise;
    int32_t place; // before sorting, which settles ties alike on every system
} TriedDeck;

typedef struct {
    Proving *proving;
    const DeckList *opponents;
    int32_t count;
    TriedDeck pool[POOL];
    int32_t games_each; // in the round being played

    // For a least-squares fit of a match's merit to `base` plus the worths of the deck's cards.
    int32_t together[MAX_CARDS][MAX_CARDS]; // matches of decks with both cards
    int64_t card_merits[MAX_CARDS];
    int64_t games, merit, base;
    int32_t worths[MAX_CARDS];
} DeckSearch;

static int32_t turn_of(const DeckSearch *search, int32_t game) {
    return search->pool[game / search->games_each].turn + game % search->games_each;
}

static Side side_of(const DeckSearch *search, int32_t game) {
    return turn_of(search, game) / search->opponents->count % 2 == 0 ? SIDE_BLUE : SIDE_RED;
}

static void arrange(const void *context, int32_t game, Duel *duel, Deck decks[MAX_SEATS]) {
    const DeckSearch *search = context;
    const DeckList *opponents = search->opponents;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        duel->contenders[seat] = search->proving->bot;
        decks[seat] = seat_side(seat) == side_of(search, game)
                          ? search->pool[game / search->games_each].deck
                          : opponents->items[turn_of(search, game) % opponents->count];
    }
}

static void count(void *context, int32_t game, const DuelReport *report) {
    DeckSearch *search = context;
    TriedDeck *candidate = &search->pool[game / search->games_each];
    const Deck *deck = &candidate->deck;
    const int32_t merit = match_merit(report, side_of(search, game)) * FINE;
    win_rate_add(&candidate->score, report->result, side_of(search, game));
    candidate->merit += merit;
    search->merit += merit;
    search->games++;
    for (int32_t i = 0; i < deck->count; i++) {
        search->card_merits[deck->cards[i]] += merit;
        for (int32_t j = 0; j < deck->count; j++) {
            search->together[deck->cards[i]][deck->cards[j]]++;
        }
    }
}

static bool play_round(DeckSearch *search, int32_t games_each) {
    Proving *proving = search->proving;
    Series series = proving->series;
    series.games = search->count * games_each;
    series.seed = rng_next(&proving->rng);
    series.arrange = arrange;
    series.count = count;
    series.context = search;
    series.quiet = true;
    search->games_each = games_each;
    if (series.games == 0) {
        return true;
    }
    if (!series_run(proving->cli, &series)) {
        return false;
    }
    for (int32_t i = 0; i < search->count; i++) {
        search->pool[i].turn += games_each;
    }
    proving->played += series.games;
    fprintf(proving->cli->err, "\r%d of %d matches", proving->played, proving->series.games);
    fflush(proving->cli->err);
    return true;
}

// Gauss-Seidel, from the last fit. A card that has seldom played stays near its first estimate.
static void fit_worths(DeckSearch *search) {
    const int32_t cards = search->proving->cli->content->rules.card_count;
    for (int32_t pass = 0; pass < FIT_PASSES && search->games > 0; pass++) {
        int64_t unexplained = search->merit;
        for (int32_t card = 0; card < cards; card++) {
            unexplained -= (int64_t)search->together[card][card] * search->worths[card];
        }
        search->base = unexplained / search->games;
        for (int32_t card = 0; card < cards; card++) {
            const int32_t *with = search->together[card];
            int64_t own = search->card_merits[card] - search->base * with[card] +
                          (int64_t)CARD_DOUBT * search->proving->worths[card];
            for (int32_t other = 0; other < cards; other++) {
                own -= other == card ? 0 : (int64_t)with[other] * search->worths[other];
            }
            search->worths[card] = (int32_t)(own / (with[card] + CARD_DOUBT));
        }
    }
}

static int by_falling_promise(const void *a, const void *b) {
    const TriedDeck *first = a;
    const TriedDeck *second = b;
    if (first->promise == second->promise) {
        return first->place - second->place;
    }
    return first->promise > second->promise ? -1 : 1;
}

// A new deck is judged by its cards, and an old one by its results, which show how they combine.
static void rank(DeckSearch *search) {
    fit_worths(search);
    for (int32_t i = 0; i < search->count; i++) {
        TriedDeck *candidate = &search->pool[i];
        int64_t expected = search->base;
        for (int32_t j = 0; j < candidate->deck.count; j++) {
            expected += search->worths[candidate->deck.cards[j]];
        }
        candidate->promise =
            (candidate->merit + expected * DECK_DOUBT) / (candidate->score.games + DECK_DOUBT);
        candidate->place = i;
    }
    qsort(search->pool, (size_t)search->count, sizeof search->pool[0], by_falling_promise);
}

// The fewest cards by which the deck differs from one of the pool's first `count`.
static int32_t novelty(const DeckSearch *search, int32_t count, const Deck *deck) {
    int32_t fewest = MAX_DECK;
    for (int32_t i = 0; i < count; i++) {
        int32_t differing = 0;
        for (int32_t j = 0; j < deck->count; j++) {
            differing += deck_find(&search->pool[i].deck, deck->cards[j]) == NONE;
        }
        fewest = min_i32(fewest, differing);
    }
    return fewest;
}

// The cards that look best with some chance added, which is greater for those less tried.
static Deck vary(const DeckSearch *search, const Deck *parent, int32_t boldness) {
    Proving *proving = search->proving;
    const Rules *rules = &proving->cli->content->rules;
    const int32_t loyalty = rng_below(&proving->rng, LOYALTY);
    int32_t likings[MAX_CARDS];
    for (int32_t card = 0; card < rules->card_count; card++) {
        const int32_t doubt =
            scale_i32(WHIM / 2, CARD_DOUBT, CARD_DOUBT + search->together[card][card]);
        likings[card] = search->worths[card] +
                        rng_below(&proving->rng, (WHIM / 2 + doubt) * boldness) +
                        (deck_find(parent, card) == NONE ? 0 : loyalty);
    }
    Deck deck = {0};
    deck_fill(rules, proving->series.mode, likings, &deck);
    return deck;
}

static void enter(DeckSearch *search, Deck deck) {
    const int32_t turn = rng_below(&search->proving->rng, SIDE_COUNT * search->opponents->count);
    search->pool[search->count++] = (TriedDeck){.deck = deck, .turn = turn};
}

static void refill(DeckSearch *search) {
    const int32_t parents = search->count;
    while (search->count < POOL) {
        const Deck *parent = &search->pool[rng_below(&search->proving->rng, parents)].deck;
        Deck child = vary(search, parent, 1);
        for (int32_t boldness = 2;
             boldness <= MAX_BOLDNESS && novelty(search, search->count, &child) == 0; boldness++) {
            child = vary(search, parent, boldness);
        }
        enter(search, child);
    }
}

// Of two decks within a card of each other only the better stays, or one would take over the pool.
static void drop_lookalikes(DeckSearch *search) {
    int32_t kept = 1;
    for (int32_t i = 1; i < search->count; i++) {
        if (novelty(search, kept, &search->pool[i].deck) > 1) {
            search->pool[kept++] = search->pool[i];
        }
    }
    search->count = kept;
}

static bool breed_and_race(DeckSearch *search, int32_t games) {
    const int32_t rounds = scale_i32(games, 100 - RACE_PERCENT, 100) / (POOL * GAMES_A_ROUND);
    for (int32_t round = 0; round < rounds; round++) {
        refill(search);
        if (!play_round(search, GAMES_A_ROUND)) {
            return false;
        }
        rank(search);
        drop_lookalikes(search);
        search->count = min_i32(search->count, POOL / 2);
    }
    for (int32_t stages = RACE_STAGES; stages > 0; stages--) {
        if (!play_round(search, (games - (int32_t)search->games) / stages / search->count)) {
            return false;
        }
        rank(search);
        search->count = max_i32(search->count / 2, min_i32(search->count, MAX_FOUND_DECKS));
    }
    return true;
}

static DeckSearch *open_search(Proving *proving, const DeckList *opponents) {
    DeckSearch *search = calloc(1, sizeof *search);
    if (search == NULL) {
        cli_fail(proving->cli, "out of memory");
        return NULL;
    }
    search->proving = proving;
    search->opponents = opponents;
    memcpy(search->worths, proving->worths, sizeof search->worths);
    return search;
}

bool deck_search(Proving *proving, const DeckList *starts, const DeckList *opponents, int32_t games,
                 DeckList *found) {
    DeckSearch *search = open_search(proving, opponents);
    if (search == NULL) {
        return false;
    }
    for (int32_t i = 0; i < min_i32(starts->count, POOL); i++) {
        enter(search, starts->items[i]);
    }
    drop_lookalikes(search);
    const bool played = breed_and_race(search, games);
    found->count = min_i32(search->count, MAX_FOUND_DECKS);
    for (int32_t i = 0; i < found->count; i++) {
        found->items[i] = search->pool[i].deck;
    }
    memcpy(proving->worths, search->worths, sizeof proving->worths);
    free(search);
    return played;
}

bool deck_measure(Proving *proving, const Deck *deck, const DeckList *opponents, int32_t games,
                  WinRate *score) {
    DeckSearch *search = open_search(proving, opponents);
    if (search == NULL) {
        return false;
    }
    search->pool[search->count++].deck = *deck;
    const bool played = play_round(search, games);
    *score = search->pool[0].score;
    free(search);
    return played;
}
