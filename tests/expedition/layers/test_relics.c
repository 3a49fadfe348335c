// Each shipped relic, upgrade and boss does in a match what it says.
#include "support/testing.h"

#include <string.h>

#include "content/art.h"
#include "content/figures.h"
#include "content/sounds.h"
#include "expedition/layers/sparring.h"
#include "support/shipped.h"

enum {
    SECOND = TICKS_PER_SECOND
};

// Within `seconds`, the holder's figure is higher with it than without.
typedef struct {
    const char *id, *blue, *red;
    int32_t seconds;
    Tallied figure;
} Proof;

static const Proof RELICS[] = {
    {"wax_wings", "knight", "giant", 3, TALLY_FLOWN},
    {"giants_belt", "knight", "golem", 4, TALLY_DEALT},
    {"mayfly", "knight", "rage", 3, TALLY_AILING},
    {"mole_claws", "knight", "giant", 3, TALLY_TUNNELLED},
    {"spring_boots", "knight", "giant", 3, TALLY_HASTED},
    {"long_pikes", "knight", "sky_whale", 6, TALLY_DEALT},
    {"spurs", "juggernaut", "rage", 20, TALLY_DEALT},
    {"shroud", "archers", "giant", 3, TALLY_UNSEEN},
    {"muster_roll", "goblins", "giant", 2, TALLY_BORN},
    {"paper_shields", "goblins", "giant", 2, TALLY_SHIELDED},
    {"thunder_boots", "giant", "giant", 2, TALLY_HELD},
    {"pennant", "giant", "giant", 2, TALLY_BORN},
    {"looking_glass", "knight", "giant", 2, TALLY_BORN},
    {"laurel", "huntress, knight", "juggernaut, fireball", 5, TALLY_HEALED},
    {"rime_arrows", "archers", "giant", 4, TALLY_SLOWED},
    {"battering_head", "giant", "crypt", 6, TALLY_HELD},
    {"ice_pick", "frost_mage", "golem", 6, TALLY_DEALT},
    {"storm_jar", "archers", "golem", 4, TALLY_DEALT},
    {"cleaver", "knight", "barbarians", 4, TALLY_DEALT},
    {"vampire_fang", "knight", "knight", 6, TALLY_HEALED},
    {"war_drum", "archers", "skeletons", 4, TALLY_HASTED},
    {"bone_bomb", "skeletons", "valkyrie", 4, TALLY_DEALT},
    {"grave_dust", "musketeer", "meteor", 5, TALLY_BORN},
    {"ferryman_coin", "skeletons", "valkyrie", 4, TALLY_EARNED},
    {"martyr_bell", "skeletons, giant", "valkyrie, rage", 5, TALLY_HASTED},
    {"frozen_heart", "skeletons", "valkyrie", 4, TALLY_SLOWED},
    {"bomb_bay", "bats", "valkyrie, arrows", 6, TALLY_DEALT},
    {"phoenix_feather", "musketeer", "meteor", 5, TALLY_FLOWN},
    {"reaper_sickle", "archers", "skeletons", 5, TALLY_BORN},
    {"plague_mask", "archers", "skeleton_army", 2, TALLY_DEALT},
    {"winter_rune", "zap", "giant", 3, TALLY_SLOWED},
    {"ember_flask", "rage", "giant", 5, TALLY_DEALT},
    {"mending_rain", "knight, rage", "musketeer, archers", 3, TALLY_HEALED},
    {"imp_bottle", "zap", "giant", 4, TALLY_BORN},
    {"alchemist_still", "arrows", "skeleton_army", 4, TALLY_EARNED},
    {"echo_shell", "zap", "crypt", 5, TALLY_HELD},
    {"powder_keg", "crypt", "juggernaut", 6, TALLY_DEALT},
    {"garrison", "cannon", "giant", 2, TALLY_BORN},
    {"frost_banner", "rage", "giant", 3, TALLY_SLOWED},
    {"grapeshot", "rage", "golem", 3, TALLY_DEALT},
    {"bounty_purse", "rage", "skeletons", 4, TALLY_EARNED},
    {"crypt_key", "rage", "rage", 9, TALLY_BORN},
    {"warding_bell", "knight", "golem", 9, TALLY_SHIELDED},
    {"lightning_rod", "rage", "golem", 11, TALLY_HELD},
    {"vanguard", "rage", "rage", 2, TALLY_BORN},
    {"deep_flask", "rage", "rage", 20, TALLY_EARNED},
    {"debtor_ring", "rage", "rage", 16, TALLY_EARNED},
};

static const Proof BOSSES[] = {
    {"hive_queen", "rage", "rage", 13, TALLY_FLOWN},
    {"toll_keeper", "skeletons", "valkyrie", 5, TALLY_EARNED},
    {"mole_king", "rage", "rage", 24, TALLY_BORN},
    {"gravedigger", "meteor", "musketeer", 8, TALLY_BORN},
    {"frost_queen", "crypt", "rage", 24, TALLY_HELD},
    {"mimic", "rage", "knight", 2, TALLY_BORN},
    {"ember_king", "crypt", "rage", 27, TALLY_DEALT},
    {"iron_warden", "hog_rider", "rage", 25, TALLY_BORN},
    {"clockmaker", "rage", "rage", 24, TALLY_HELD},
};

// The shorter deck is filled with a spell that does nothing here.
static BattleTerms terms_of(const char *blue, const char *red) {
    BattleTerms terms = {.sides = {{.deck = sparring_deck(blue)}, {.deck = sparring_deck(red)}}};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Deck *deck = &terms.sides[side].deck;
        if (deck->count < terms.sides[side_other(side)].deck.count) {
            deck->cards[deck->count++] = rules_find_card(shipped_rules(), "echo");
        }
    }
    return terms;
}

static Sparring spar(const BattleTerms *terms, int32_t seconds) {
    return sparring_play(sparring_rules(shipped_relic_book(), terms), seconds * SECOND);
}

static void hold(BattleSide *side, const char *relic) {
    side->relics[side->relic_count] = relic_book_find_relic(shipped_relic_book(), relic);
    assert_int_not_equal(side->relics[side->relic_count++], NONE);
}

static bool is_proved(const Proof *proof, Side side, const Sparring *without,
                      const Sparring *with) {
    const bool proved = with->counts[side][proof->figure] > without->counts[side][proof->figure] &&
                        without->signs[side] == 0 && strcmp(with->signed_as[side], proof->id) == 0;
    if (!proved) {
        print_error("%s: %d with it and %d without, and %d signs\n", proof->id,
                    with->counts[side][proof->figure], without->counts[side][proof->figure],
                    with->signs[side]);
    }
    return proved;
}

TEST(every_relic_changes_a_match_and_gives_its_sign) {
    assert_int_equal(COUNT_OF(RELICS), shipped_relic_book()->relic_count);
    int32_t proved = 0;
    for (const Proof *proof = RELICS; proof < RELICS + COUNT_OF(RELICS); proof++) {
        BattleTerms terms = terms_of(proof->blue, proof->red);
        const Sparring without = spar(&terms, proof->seconds);
        hold(&terms.sides[SIDE_BLUE], proof->id);
        assert_int_equal(terms.sides[SIDE_BLUE].relics[0], proof - RELICS);
        assert_true(relic_suits_side(shipped_relic_book(), terms.sides[SIDE_BLUE].relics[0],
                                     &terms.sides[SIDE_BLUE]));
        const Sparring with = spar(&terms, proof->seconds);
        proved += is_proved(proof, SIDE_BLUE, &without, &with);
    }
    assert_int_equal(proved, COUNT_OF(RELICS));
}

TEST(every_boss_bends_its_rule_on_an_arena_of_its_own) {
    const RelicBook *book = shipped_relic_book();
    assert_int_equal(COUNT_OF(BOSSES), book->boss_count);
    int32_t proved = 0;
    int32_t in_act[MAX_BOSS_ACT + 1] = {0};
    for (int32_t i = 0; i < COUNT_OF(BOSSES); i++) {
        const Boss *boss = &book->bosses[i];
        BattleTerms terms = terms_of(BOSSES[i].blue, BOSSES[i].red);
        terms.arena = boss->arena;
        terms.sides[SIDE_RED].wounds[1] = 1500;
        const Sparring without = spar(&terms, BOSSES[i].seconds);
        terms.boss = boss;
        const Sparring with = spar(&terms, BOSSES[i].seconds);
        proved += is_proved(&BOSSES[i], SIDE_RED, &without, &with);
        in_act[boss->act]++;
        assert_int_equal(rules_find_arena(shipped_rules(), boss->arena), NONE);
        for (int32_t other = 0; other < i; other++) {
            assert_string_not_equal(book->bosses[other].arena, boss->arena);
        }
    }
    assert_int_equal(proved, COUNT_OF(BOSSES));
    assert_true(in_act[1] >= 2 && in_act[2] >= 2 && in_act[3] >= 2);
}

TEST(relics_combine) {
    static const struct {
        const char *first;
        Proof second; // which does nothing here without the first
    } pairs[] = {
        {"grave_dust", {"bone_bomb", "musketeer", "juggernaut", 9, TALLY_DEALT}},
        {"wax_wings", {"bomb_bay", "berserker", "three_musketeers", 6, TALLY_DEALT}},
        {"rime_arrows", {"ice_pick", "archers", "golem", 5, TALLY_DEALT}},
        {"crypt_key", {"ferryman_coin", "rage", "rage", 30, TALLY_EARNED}},
        {"imp_bottle", {"frozen_heart", "zap", "golem", 6, TALLY_SLOWED}},
        {"debtor_ring", {"bounty_purse", "rage", "rage", 30, TALLY_EARNED}},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        const Proof *proof = &pairs[i].second;
        int32_t figures[4];
        for (uint32_t held = 0; held < 4; held++) {
            BattleTerms terms = terms_of(proof->blue, proof->red);
            if ((held & 1U) != 0) {
                hold(&terms.sides[SIDE_BLUE], proof->id);
            }
            if ((held & 2U) != 0) {
                hold(&terms.sides[SIDE_BLUE], pairs[i].first);
            }
            figures[held] = spar(&terms, proof->seconds).counts[SIDE_BLUE][proof->figure];
        }
        if (figures[1] != figures[0] || figures[3] <= figures[2]) {
            fail_msg("%s: %d %d %d %d", proof->id, figures[0], figures[1], figures[2], figures[3]);
        }
    }
}

static int32_t figures_of(const BattleTerms *terms, FigureLine lines[MAX_FIGURE_LINES],
                          Card *card) {
    const BattleRules *made = sparring_rules(shipped_relic_book(), terms);
    memset(lines, 0, MAX_FIGURE_LINES * sizeof *lines);
    *card = made->rules.cards[made->decks[SIDE_BLUE].cards[0]];
    return card_figure_lines(&made->rules, made->decks[SIDE_BLUE].cards[0], lines);
}

TEST(every_card_has_an_upgrade_that_shows_in_its_name_and_figures) {
    const Rules *rules = shipped_rules();
    int32_t unseen = 0;
    for (int32_t index = 0; index < rules->card_count; index++) {
        BattleTerms terms = {.sides = {{.deck = {1, {index}}}}};
        FigureLine plain[MAX_FIGURE_LINES];
        FigureLine better[MAX_FIGURE_LINES];
        Card before;
        Card after;
        figures_of(&terms, plain, &before);
        terms.sides[SIDE_BLUE].upgraded[0] = true;
        assert_in_range(figures_of(&terms, better, &after), 1, MAX_FIGURE_LINES - 1);
        assert_string_equal(after.name, message_of("%s+", rules->cards[index].name).text);
        assert_true(card_is_upgraded(&after) && !card_is_upgraded(&before));
        if (after.cost == before.cost && memcmp(plain, better, sizeof plain) == 0) {
            print_error("%s has the same figures\n", after.name);
            unseen++;
        }
    }
    assert_int_equal(unseen, 0);
}

TEST(a_relic_is_offered_only_for_a_deck_that_it_helps) {
    static const struct {
        const char *relic, *deck;
        bool suits;
    } cases[] = {
        {"echo_shell", "knight, rage", false}, {"echo_shell", "knight, zap", true},
        {"bone_bomb", "knight, giant", false}, {"bone_bomb", "necromancer", true},
        {"ice_pick", "knight", false},         {"ice_pick", "knight, freeze", true},
        {"ice_pick", "freeze", false},         {"powder_keg", "knight", false},
        {"grapeshot", "knight", true},         {"laurel", "knight", false},
    };
    const RelicBook *book = shipped_relic_book();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const BattleSide side = {.deck = sparring_deck(cases[i].deck)};
        assert_int_equal(relic_suits_side(book, relic_book_find_relic(book, cases[i].relic), &side),
                         cases[i].suits);
    }
    const int32_t relic = relic_book_find_relic(book, "bone_bomb");
    const BattleSide side = {.deck = sparring_deck("crypt, cannon")};
    assert_true(relic_changes_card(book, relic, &side, 0));
    assert_false(relic_changes_card(book, relic, &side, 1));
}

// A list shows itself unless it only launches, helps its source or harms its target.
static bool needs_art(const Effect *effect) {
    for (const Step *step = effect->steps; step < effect->steps + effect->step_count; step++) {
        if (step->kind == STEP_SIGN || step_type(step->kind)->has_zone ||
            step_type(step->kind)->role == STEP_TRAVELS) {
            return true;
        }
    }
    return false;
}

static void expect_looks(const Rules *rules, const Art *art, bool used[STEP_KIND_COUNT]) {
    assert_non_null(art_find_arena(art, &rules->arenas[0]));
    for (const UnitKind *unit = rules->units; unit < rules->units + rules->unit_count; unit++) {
        assert_non_null(art_find_unit(art, unit_look(unit)));
    }
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        assert_int_not_equal(rules_find_card(shipped_rules(), card_look(card)), NONE);
    }
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count;
         effect++) {
        if (needs_art(effect) && art_find_effect(art, effect_look(effect)) == NULL) {
            fail_msg("%s has no art", effect_look(effect));
        }
        for (int32_t i = 0; i < effect->step_count; i++) {
            used[effect->steps[i].kind] = true;
        }
    }
}

TEST(all_that_a_battle_can_have_has_art_and_each_sign_a_sound) {
    const RelicBook *book = shipped_relic_book();
    Faults faults = {0};
    Art *art = art_load((DataSource){0}, NULL, &faults);
    SoundBank *bank = sounds_load((DataSource){0}, NULL, &faults);
    bool used[STEP_KIND_COUNT] = {false};
    BattleSide side = {.deck.count = MAX_DECK, .relic_count = book->relic_count};
    memset(side.upgraded, true, sizeof side.upgraded);
    for (int32_t i = 0; i < book->relic_count + book->boss_count; i++) {
        const bool is_relic = i < book->relic_count;
        const char *id =
            is_relic ? book->relics[i].emblem.id : book->bosses[i - book->relic_count].emblem.id;
        assert_non_null(sounds_find(bank, message_of("%s.sign", id).text));
        side.relics[i] = i;
    }
    for (int32_t boss = 0; boss < book->boss_count; boss++) {
        for (int32_t i = 0; i < MAX_DECK; i++) {
            side.deck.cards[i] = (boss * MAX_DECK + i) % shipped_rules()->card_count;
        }
        const BattleTerms terms = {.boss = &book->bosses[boss], .sides = {side}};
        expect_looks(&sparring_rules(book, &terms)->rules, art, used);
    }
    for (int32_t kind = 0; kind < STEP_KIND_COUNT; kind++) {
        assert_true(used[kind]);
    }
    sounds_free(bank);
    art_free(art);
}

TEST(a_relic_counts_a_cards_troops_as_its_upgrade_leaves_them) {
    static const struct {
        const char *card, *relic;
        bool takes_upgraded; // and not the plain card; or the other way round
    } cases[] = {{"archers", "paper_shields", true}, {"longbow", "looking_glass", false}};
    const RelicBook *book = shipped_relic_book();
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        BattleTerms terms = terms_of(cases[i / 2].card, "rage");
        BattleSide *side = &terms.sides[SIDE_BLUE];
        side->upgraded[0] = i % 2 == 1;
        hold(side, cases[i / 2].relic);
        const bool takes = side->upgraded[0] == cases[i / 2].takes_upgraded;
        assert_int_equal(spar(&terms, 3).signs[SIDE_BLUE] > 0, takes);
        assert_int_equal(relic_changes_card(book, side->relics[0], side, 0), takes);
        assert_int_equal(relic_suits_side(book, side->relics[0], side), takes);
    }
}

TEST(a_relic_that_passes_a_troop_by_leaves_its_card_alone) {
    BattleTerms terms = terms_of("knight", "rage");
    hold(&terms.sides[SIDE_BLUE], "wax_wings");
    hold(&terms.sides[SIDE_BLUE], "giants_belt");
    hold(&terms.sides[SIDE_BLUE], "mole_claws");
    const BattleRules *made = sparring_rules(shipped_relic_book(), &terms);
    const Card *card = &made->rules.cards[made->decks[SIDE_BLUE].cards[0]];
    assert_int_equal(made->rules.units[card->unit].body, BODY_AIR);
    assert_int_equal(made->rules.units[card->unit].size, 1);
    assert_int_equal(card->cost, 3);
    assert_int_equal(card->placement, PLACE_OWN_HALF);
}

TEST(a_relic_that_spares_champions_or_siege_troops_says_so) {
    static const char *const cases[][3] = {{"giants_belt", "knight, warlord", "champions"},
                                           {"shroud", "archers, sky_whale", "only buildings"},
                                           {"wax_wings", "knight, giant", "only buildings"},
                                           {"long_pikes", "knight, giant", "only buildings"}};
    const RelicBook *book = shipped_relic_book();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        BattleTerms terms = terms_of(cases[i][1], cases[i][1]);
        hold(&terms.sides[SIDE_BLUE], cases[i][0]);
        const int32_t relic = terms.sides[SIDE_BLUE].relics[0];
        const BattleRules *made = sparring_rules(book, &terms);
        for (int32_t slot = 0; slot < 2; slot++) {
            const Card *card = &made->rules.cards[made->decks[SIDE_BLUE].cards[slot]];
            assert_int_equal(made->rules.units[card->unit].on_deploy != NONE, slot == 0);
        }
        assert_contains(book->relics[relic].emblem.about, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relic_changes_a_match_and_gives_its_sign),
        cmocka_unit_test(every_boss_bends_its_rule_on_an_arena_of_its_own),
        cmocka_unit_test(relics_combine),
        cmocka_unit_test(every_card_has_an_upgrade_that_shows_in_its_name_and_figures),
        cmocka_unit_test(a_relic_is_offered_only_for_a_deck_that_it_helps),
        cmocka_unit_test(all_that_a_battle_can_have_has_art_and_each_sign_a_sound),
        cmocka_unit_test(a_relic_counts_a_cards_troops_as_its_upgrade_leaves_them),
        cmocka_unit_test(a_relic_that_passes_a_troop_by_leaves_its_card_alone),
        cmocka_unit_test(a_relic_that_spares_champions_or_siege_troops_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
