#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/shipped.h"

static const char eight[] = "knight,archers,giant,fireball,musketeer,goblins,dragon,zap";
static const char eight_code[] = "3R00H-D6384-8MZ4P"; // players have shared it: it never changes

static Deck parse(const char *text) {
    Deck deck = {0};
    Error error;
    if (!deck_parse(shipped_rules(), &shipped_content()->decks, 0, text, &deck, &error)) {
        fail_msg("%s", error.message);
    }
    return deck;
}

static void assert_same(Deck a, Deck b) {
    assert_memory_equal(&a, &b, sizeof a);
}

static void assert_refused(const char *text, const char *reason) {
    Deck deck;
    Error error;
    assert_false(deck_parse(shipped_rules(), &shipped_content()->decks, 0, text, &deck, &error));
    assert_contains(error.message, reason);
}

TEST(a_deck_is_a_preset_a_code_or_ids_however_they_are_typed) {
    assert_same(
        parse(eight),
        parse(" Knight,\tarchers\xC2\xA0,GIANT,fireball,musketeer,goblins,dragon,zap,\r\n"));
    assert_same(parse(eight), parse(eight_code));
    assert_same(parse(eight), parse(" 3rooh d6384\xE2\x80\x93"
                                    "8 mz4p\n"));
    assert_same(parse("STARTER"), deck_default(shipped_rules(), &shipped_content()->decks, 0));
}

TEST(a_wrong_deck_says_what_is_wrong) {
    assert_refused("knight,archers", "has 8 cards, not 2");
    assert_refused("knight,zap,knight", "holds knight twice");
    assert_refused("knigt,zap", "did you mean 'knight'?");
    assert_refused("tank,zap", "tank is not part of Royale");
    assert_refused("beatdwn", "did you mean 'beatdown'?");
    assert_refused("3R00H-D6384", "cut short");
    assert_refused("", "no preset");
}

TEST(a_code_with_any_one_wrong_character_is_refused) {
    for (size_t i = 0; eight_code[i] != '\0'; i++) {
        for (const char *letter = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *letter != '\0'; letter++) {
            char code[sizeof eight_code];
            memcpy(code, eight_code, sizeof code);
            code[i] = *letter;
            Deck deck;
            assert_int_equal(
                deck_from_code(shipped_rules(), &shipped_content()->decks, code, &deck, NULL),
                *letter == eight_code[i]);
        }
    }
}

TEST(codes_survive_new_cards_and_can_hold_them) {
    static Rules modded;
    static DeckBook book;
    const char extra[] = "[card yeti]\nlike = giant\n";
    Faults faults = {0};
    Ini ini = {0};
    ini_parse(&ini, "first", extra, strlen(extra), &faults); // so that every index moves
    data_read((DataSource){NULL}, "rules", &ini, &faults);
    assert_true(rules_from_ini(&ini, &modded, &faults) &&
                deck_book_load((DataSource){NULL}, &modded, &book, &faults));
    ini_free(&ini);

    Deck deck;
    char ids[DECK_IDS_SIZE];
    assert_true(deck_from_code(&modded, &book, eight_code, &deck, NULL));
    deck_to_ids(&modded, &deck, ids);
    assert_string_equal(ids, eight);

    char code[DECK_CODE_SIZE];
    Deck again;
    deck.cards[3] = rules_find_card(&modded, "yeti");
    deck_to_code(&modded, &book, &deck, code);
    assert_true(deck_from_code(&modded, &book, code, &again, NULL));
    assert_same(again, deck);
    assert_refused(code, "a card that these rules lack");
}

TEST(every_shipped_card_has_a_short_code_and_there_are_eight_styles) {
    const DeckBook *book = &shipped_content()->decks;
    for (int32_t card = 0; card < shipped_rules()->card_count; card++) {
        assert_int_not_equal(book->code_numbers[card], NONE);
    }
    int32_t styles = 0;
    for (int32_t i = 0; i < book->preset_count; i++) {
        styles += !book->presets[i].starter;
    }
    assert_int_equal(styles, 8);
}

static const char *first_warning(const char *ids) {
    const Deck deck = parse(ids);
    const char *warnings[MAX_DECK_WARNINGS];
    return deck_warnings(shipped_rules(), &deck, warnings) == 0 ? "" : warnings[0];
}

TEST(warnings_name_what_a_deck_lacks) {
    assert_string_equal(first_warning(eight), "");
    assert_string_equal(first_warning("knight,goblins,giant,valkyrie,bomber,cannon,timber,rage"),
                        "Nothing hits air");
    assert_string_equal(first_warning("knight,goblins,giant,valkyrie,bomber,cannon,timber,zap"),
                        "Only spells hit air");
    assert_string_equal(first_warning("knight,goblins,giant,valkyrie,bomber,cannon,archers,bats"),
                        "No spell");
}

TEST(random_playable_decks_are_legal_and_have_no_warnings) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < 300; i++) {
        const Deck deck = deck_random_playable(shipped_rules(), 0, &rng);
        const char *warnings[MAX_DECK_WARNINGS];
        assert_true(deck_check(shipped_rules(), 0, &deck, NULL));
        assert_int_equal(deck_warnings(shipped_rules(), &deck, warnings), 0);
    }
}

static SimSetup deal(DealRequest request) {
    SimSetup setup;
    assert_true(deck_deal(shipped_rules(), &request, &setup, NULL));
    assert_null(sim_setup_fault(shipped_rules(), &setup));
    return setup;
}

TEST(each_mode_deals_in_its_own_way) {
    for (int32_t mode = 0; mode < shipped_rules()->mode_count; mode++) {
        const Deal way = shipped_rules()->modes[mode].deal;
        for (uint64_t seed = 0; seed < 20; seed++) {
            const SimSetup setup = deal((DealRequest){.mode = mode, .seed = seed});
            const SimSetup again = deal((DealRequest){.mode = mode, .seed = seed});
            assert_memory_equal(setup.seats, again.seats, sizeof setup.seats);
            assert_int_equal(setup.drafting, way == DEAL_DRAFT);
            assert_int_equal(memcmp(&setup.seats[0], &setup.seats[1], sizeof setup.seats[0]) == 0,
                             way == DEAL_MIRROR || way == DEAL_FIXED);
        }
    }
}

TEST(a_deck_is_shuffled_by_the_seed_unless_asked_not_to) {
    const int32_t in_order[MAX_DECK] = {0, 1, 2, 3, 4, 5, 6, 7};
    const Deck deck = parse(eight);
    const SimSetup plain = deal((DealRequest){.decks = {deck}, .seed = 5, .unshuffled = true});
    const SimSetup shuffled = deal((DealRequest){.decks = {deck}, .seed = 5});
    assert_memory_equal(plain.seats[0].deck, deck.cards, sizeof deck.cards);
    assert_memory_equal(plain.seats[0].order, in_order, sizeof in_order);
    assert_memory_not_equal(shuffled.seats[0].order, in_order, sizeof in_order);
    assert_memory_not_equal(shuffled.seats[0].order, shuffled.seats[1].order, sizeof in_order);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_is_a_preset_a_code_or_ids_however_they_are_typed),
        cmocka_unit_test(a_wrong_deck_says_what_is_wrong),
        cmocka_unit_test(a_code_with_any_one_wrong_character_is_refused),
        cmocka_unit_test(codes_survive_new_cards_and_can_hold_them),
        cmocka_unit_test(every_shipped_card_has_a_short_code_and_there_are_eight_styles),
        cmocka_unit_test(warnings_name_what_a_deck_lacks),
        cmocka_unit_test(random_playable_decks_are_legal_and_have_no_warnings),
        cmocka_unit_test(each_mode_deals_in_its_own_way),
        cmocka_unit_test(a_deck_is_shuffled_by_the_seed_unless_asked_not_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
