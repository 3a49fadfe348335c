#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/scratch.h"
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
    data_read((DataSource){0}, "rules", &ini, &faults);
    assert_true(rules_from_ini(&ini, &modded, &faults) &&
                deck_book_load((DataSource){0}, &modded, &book, &faults));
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

TEST(a_mod_of_decks_alone_keeps_the_numbers_of_cards_that_it_does_not_list) {
    const Rules *rules = shipped_rules();
    const int32_t *shipped = shipped_content()->decks.code_numbers;
    const Scratch scratch = scratch_create();
    scratch_write_text(&scratch, "decks/codes.ini", "[codes]\narchers = 0\n");
    DeckBook book;
    Faults faults = {0};
    assert_true(deck_book_load((DataSource){.folder = scratch.root.text}, rules, &book, &faults));
    const int32_t echo = rules_find_card(rules, "echo");
    assert_int_equal(book.code_numbers[echo], shipped[echo]);
    assert_int_equal(book.code_numbers[rules_find_card(rules, "archers")], 0);
    assert_int_equal(book.code_numbers[rules_find_card(rules, "knight")], NONE);
    scratch_remove(&scratch);
}

TEST(every_shipped_card_has_a_short_code_and_the_presets_have_no_gaps) {
    const DeckBook *book = &shipped_content()->decks;
    for (int32_t card = 0; card < shipped_rules()->card_count; card++) {
        assert_int_not_equal(book->code_numbers[card], NONE);
    }
    assert_int_equal(book->preset_count, 14);
    for (int32_t i = 0; i < book->preset_count; i++) {
        const char *warnings[MAX_DECK_WARNINGS] = {""};
        deck_warnings(shipped_rules(), &book->presets[i].deck, warnings);
        assert_string_equal(warnings[0], "");
    }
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

TEST(a_second_champion_is_refused_in_a_list_and_in_a_code) {
    const char *ids = "knight,lich,giant,fireball,warlord,goblins,dragon,zap";
    Deck deck;
    char code[DECK_CODE_SIZE];
    assert_true(deck_from_ids(shipped_rules(), 0, ids, &deck, NULL));
    deck_to_code(shipped_rules(), &shipped_content()->decks, &deck, code);
    assert_refused(ids, "at most one champion, and this has lich and warlord");
    assert_refused(code, "at most one champion, and this has lich and warlord");
}

static int32_t average_of(const char *ids) {
    Deck deck;
    assert_true(deck_from_ids(shipped_rules(), 0, ids, &deck, NULL));
    return deck_average_cost(shipped_rules(), &deck);
}

TEST(an_echo_counts_as_one_more_than_what_it_could_repeat) {
    assert_int_equal(average_of("echo"), 10);
    assert_int_equal(average_of("giant,echo"), 55);
    assert_int_equal(average_of("giant,skeletons,echo,paladin"), 38); // 5, 1, 3 + 1 and 5
}

static int32_t champions_in(const int32_t cards[MAX_DECK]) {
    Deck deck = {.count = MAX_DECK};
    memcpy(deck.cards, cards, sizeof deck.cards);
    return deck_count_champions(shipped_rules(), &deck);
}

TEST(no_deal_gives_a_deck_two_champions_and_many_give_one) {
    const Rules *rules = shipped_rules();
    for (int32_t mode = 0; mode < rules->mode_count; mode++) {
        int32_t dealt = 0;
        for (uint64_t seed = 0; seed < 100 && rules->modes[mode].deal != DEAL_FIXED; seed++) {
            const SimSetup setup =
                deal((DealRequest){.mode = mode, .seed = seed, .skip_draft = true});
            Rng rng = rng_seeded(seed);
            assert_in_range(champions_in(deck_random(rules, mode, &rng).cards), 0, 1);
            assert_in_range(champions_in(setup.seats[SIDE_BLUE].deck), 0, 1);
            assert_in_range(champions_in(setup.seats[SIDE_RED].deck), 0, 1);
            dealt += champions_in(setup.seats[SIDE_BLUE].deck);
        }
        assert_true(rules->modes[mode].deal == DEAL_FIXED || dealt >= 10);
    }
}

// Bit 2n + seat of `picks` is that seat's choice in round n.
static void play_draft(const SimSetup *setup, uint32_t picks, SimState *state) {
    sim_start(shipped_rules(), setup, state);
    for (int32_t round = 0; state->phase == PHASE_DRAFT; round++) {
        CommandList commands = {0};
        for (int32_t seat = 0; seat < SIDE_COUNT; seat++, picks >>= 1U) {
            command_list_add(&commands,
                             (Command){COMMAND_PICK, seat, .pick = {round, (int32_t)(picks & 1U)}});
        }
        sim_step(shipped_rules(), state, &commands, NULL);
    }
}

TEST(no_way_of_picking_gives_a_drafted_deck_two_champions) {
    static SimState state;
    const int32_t mode = rules_find_mode(shipped_rules(), "draft");
    int32_t drafted = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const SimSetup setup = deal((DealRequest){.mode = mode, .seed = seed});
        for (uint32_t picks = 0; picks < 1U << MAX_DECK; picks++) {
            play_draft(&setup, picks, &state);
            assert_in_range(champions_in(state.seats[SIDE_BLUE].deck), 0, 1);
            assert_in_range(champions_in(state.seats[SIDE_RED].deck), 0, 1);
            drafted += champions_in(state.seats[SIDE_BLUE].deck);
        }
    }
    assert_true(drafted > 0);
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
        cmocka_unit_test(a_mod_of_decks_alone_keeps_the_numbers_of_cards_that_it_does_not_list),
        cmocka_unit_test(every_shipped_card_has_a_short_code_and_the_presets_have_no_gaps),
        cmocka_unit_test(warnings_name_what_a_deck_lacks),
        cmocka_unit_test(random_playable_decks_are_legal_and_have_no_warnings),
        cmocka_unit_test(each_mode_deals_in_its_own_way),
        cmocka_unit_test(a_second_champion_is_refused_in_a_list_and_in_a_code),
        cmocka_unit_test(an_echo_counts_as_one_more_than_what_it_could_repeat),
        cmocka_unit_test(no_deal_gives_a_deck_two_champions_and_many_give_one),
        cmocka_unit_test(no_way_of_picking_gives_a_drafted_deck_two_champions),
        cmocka_unit_test(a_deck_is_shuffled_by_the_seed_unless_asked_not_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
