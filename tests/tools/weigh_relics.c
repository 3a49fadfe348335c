// weigh_relics BATTLES [ID]: how often a `normal` bot with one relic, with every card upgraded or
// with one boss's rule beats another without, in battles to the king. Each pair of random decks
// that the relic suits is played from both ends, so nothing but the relic tells the sides apart.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot/duel.h"
#include "expedition/battle_rules.h"
#include "support/shipped.h"

enum {
    MOST_DRAWS = 1000
};

typedef struct {
    const RelicBook *book;
    const Contender *bot;
    int32_t battles;
    const char *only; // or NULL
} Scales;

static Deck suitable_deck(const Scales *scales, const BattleSide *holder, Rng *rng) {
    BattleSide tried = {0};
    int32_t draws = 0;
    do {
        tried.deck = deck_random_playable(shipped_rules(), 0, rng);
    } while (holder->relic_count > 0 &&
             !relic_suits_side(scales->book, holder->relics[0], &tried) && ++draws < MOST_DRAWS);
    return tried.deck;
}

// Red is the holder.
static void weigh(const Scales *scales, const char *id, BattleTerms terms) {
    static BattleRules made;
    int32_t halves = 0;
    int64_t ticks = 0;
    if (scales->only != NULL && strstr(scales->only, id) == NULL) {
        return;
    }
    for (int32_t battle = 0; battle < scales->battles; battle++) {
        Rng rng = rng_stream(1, (uint64_t)battle / 2);
        terms.sides[battle % 2].deck = suitable_deck(scales, &terms.sides[SIDE_RED], &rng);
        terms.sides[1 - battle % 2].deck = suitable_deck(scales, &terms.sides[SIDE_RED], &rng);
        Duel duel = {.contenders = {*scales->bot, *scales->bot},
                     .seeds = {(uint64_t)battle, (uint64_t)battle + 1}};
        DuelReport report;
        if (!battle_rules_make(scales->book, &terms, &made, NULL) ||
            !deck_deal(
                &made.rules,
                &(DealRequest){.seed = (uint64_t)battle, .decks = {made.decks[0], made.decks[1]}},
                &duel.setup, NULL) ||
            !duel_play(&made.rules, &duel, &report)) {
            abort();
        }
        halves += report.result == RESULT_RED ? 2 : report.result == RESULT_DRAW;
        ticks += report.ticks;
    }
    printf("%-20s wins %3d%%, in %3d s\n", id, 50 * halves / scales->battles,
           (int)(ticks / scales->battles / TICKS_PER_SECOND));
    (void)fflush(stdout);
}

int main(int argc, char **argv) {
    static Faults faults;
    const long battles = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    RelicBook *book = relic_book_load(shipped_content(), &faults);
    ContenderBook *bots = contender_book_load((DataSource){0}, &faults);
    const bool ready = battles > 0 && battles <= 100000 && book != NULL && bots != NULL;
    if (ready) {
        const Scales scales = {book, contender_book_find(bots, "normal"), (int32_t)battles,
                               argv[2]};
        BattleTerms upgraded = {0};
        memset(upgraded.sides[SIDE_RED].upgraded, true, MAX_DECK);
        weigh(&scales, "nothing", (BattleTerms){0});
        weigh(&scales, "upgrades", upgraded);
        for (int32_t i = 0; i < book->relic_count; i++) {
            weigh(&scales, book->relics[i].emblem.id,
                  (BattleTerms){.sides[SIDE_RED] = {.relic_count = 1, .relics = {i}}});
        }
        for (int32_t i = 0; i < book->boss_count; i++) {
            weigh(&scales, book->bosses[i].emblem.id, (BattleTerms){.boss = &book->bosses[i]});
        }
    } else {
        (void)fprintf(stderr, "usage: weigh_relics BATTLES [ID,ID...]\n");
    }
    free(bots);
    relic_book_free(book);
    return !ready;
}
