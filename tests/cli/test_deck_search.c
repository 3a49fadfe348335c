// The search for decks, on made-up matches whose best deck is known.
#include "support/testing.h"

#include <string.h>

#include "cli/deck_search.h"
#include "support/shipped.h"

static const char *const good_cards[] = {"wizard", "cleric", "lancer", "sapper", "warlord", "lich"};

static int32_t count_good(const int32_t *cards) {
    int32_t good = 0;
    for (int32_t i = 0; i < shipped_rules()->modes[0].deck_size; i++) {
        for (int32_t j = 0; j < COUNT_OF(good_cards); j++) {
            good += strcmp(shipped_rules()->cards[cards[i]].id, good_cards[j]) == 0;
        }
    }
    return good;
}

// Each good card adds eight points to its side's chance.
static bool toss(void *context, int32_t game, const Duel *duel, DuelReport *report, Error *error) {
    (void)context;
    (void)game;
    (void)error;
    const int32_t lead = count_good(duel->setup.seats[SIDE_BLUE].deck) -
                         count_good(duel->setup.seats[SIDE_RED].deck);
    Rng rng = rng_seeded(duel->seeds[0]);
    const Side winner = rng_chance(&rng, 50 + 8 * lead) ? SIDE_BLUE : SIDE_RED;
    *report = (DuelReport){.result = winner == SIDE_BLUE ? RESULT_BLUE : RESULT_RED};
    report->tower_health[winner] = 1000;
    report->tower_health[side_other(winner)] = 700;
    return true;
}

static Content content;
static Cli cli;
static DeckList starter;

static int open_cli(void **fixture) {
    (void)fixture;
    content = *shipped_content();
    cli = (Cli){.content = &content, .err = tmpfile()};
    starter = (DeckList){.count = 1, .items = {deck_default(&content.rules, &content.decks, 0)}};
    return cli.err == NULL;
}

static int close_cli(void **fixture) {
    (void)fixture;
    return fclose(cli.err);
}

static Proving proving_of(uint64_t seed) {
    return (Proving){.cli = &cli,
                     .series = {.jobs = 1, .play = toss, .games_a_deal = 1},
                     .rng = rng_seeded(seed)};
}

TEST(it_finds_the_good_cards_in_legal_and_different_decks_within_its_matches) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Proving proving = proving_of(seed);
        DeckList found;
        assert_true(deck_search(&proving, &starter, &starter, 6000, &found));
        assert_in_range(proving.played, 5900, 6000);
        assert_int_equal(found.count, MAX_FOUND_DECKS);
        // Two of the six are champions.
        assert_int_equal(count_good(found.items[0].cards), 5);
        for (int32_t i = 0; i < found.count; i++) {
            const Deck *deck = &found.items[i];
            assert_true(deck_check(&content.rules, 0, deck, NULL));
            int32_t shared = 0;
            for (int32_t j = 0; j < deck->count; j++) {
                shared += deck_find(&found.items[(i + 1) % found.count], deck->cards[j]) != NONE;
            }
            assert_in_range(shared, 0, deck->count - 2);
        }
    }
}

TEST(each_measurement_has_seeds_of_its_own) {
    Proving proving = proving_of(1);
    WinRate scores[2];
    for (int32_t i = 0; i < COUNT_OF(scores); i++) {
        assert_true(deck_measure(&proving, &starter.items[0], &starter, 2000, &scores[i]));
        assert_int_equal(scores[i].games, 2000);
        assert_in_range(win_rate_estimate(scores[i]).rate, 4600, 5400);
    }
    assert_int_not_equal(scores[0].half_points, scores[1].half_points);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_good_cards_in_legal_and_different_decks_within_its_matches),
        cmocka_unit_test(each_measurement_has_seeds_of_its_own),
    };
    return cmocka_run_group_tests(tests, open_cli, close_cli);
}
