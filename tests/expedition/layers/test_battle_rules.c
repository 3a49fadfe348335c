// Making a battle's rules, from the shipped book and from mods.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "content/art.h"
#include "content/figures.h"
#include "expedition/layers/sparring.h"
#include "match/match.h"
#include "replay/replay.h"
#include "support/shipped.h"

#define RELIC "[relic odd]\nname = Odd\nabout = Odd.\n"

static Faults faults;

typedef struct {
    Content *content;
    RelicBook *book; // NULL after a fault
} Modded;

static Modded open_mod(const char *rules, const char *expedition, const char *art) {
    const ModFile files[] = {{"rules.ini", (const uint8_t *)rules, strlen(rules)},
                             {"expedition.ini", (const uint8_t *)expedition, strlen(expedition)},
                             {"art.ini", (const uint8_t *)art, strlen(art)}};
    faults = (Faults){0};
    const bool has_rules = rules[0] != '\0';
    Mod *mod = mod_make("m", files + !has_rules, COUNT_OF(files) - !has_rules, &faults);
    Content *content = content_load((DataSource){.mod_count = 1, .mods = {mod}}, &faults);
    assert_string_equal(faults.items[0].message, "");
    mod_release(mod);
    return (Modded){content, relic_book_load(content, &faults)};
}

static void close_mod(Modded modded) {
    relic_book_free(modded.book);
    content_free(modded.content);
}

static const UnitKind *unit_of(const BattleRules *made, Side side, int32_t slot) {
    return &made->rules.units[made->rules.cards[made->decks[side].cards[slot]].unit];
}

static BattleSide random_side(const RelicBook *book, int32_t relics, Rng *rng) {
    BattleSide side = {.deck = deck_random(&book->content->rules, 0, rng), .relic_count = relics};
    for (int32_t i = 0; i < relics; i++) {
        side.relics[i] = relics == book->relic_count ? i : rng_below(rng, book->relic_count);
    }
    for (int32_t i = 0; i < MAX_DECK; i++) {
        side.upgraded[i] = rng_chance(rng, 60);
    }
    return side;
}

TEST(what_one_side_brings_never_reaches_the_other) {
    const RelicBook *book = shipped_relic_book();
    Rng rng = rng_seeded(3);
    for (int32_t round = 0; round < 12; round++) {
        BattleTerms terms = {.sides = {random_side(book, book->relic_count, &rng)}};
        terms.sides[SIDE_BLUE].strength = 150;
        terms.sides[SIDE_RED].deck = terms.sides[SIDE_BLUE].deck;
        const BattleRules *made = sparring_rules(book, &terms);
        for (int32_t slot = 0; slot < MAX_DECK; slot++) {
            const int32_t model = terms.sides[SIDE_RED].deck.cards[slot];
            const int32_t copy = made->decks[SIDE_RED].cards[slot];
            FigureLine lines[2][MAX_FIGURE_LINES] = {0};
            card_figure_lines(shipped_rules(), model, lines[0]);
            card_figure_lines(&made->rules, copy, lines[1]);
            assert_memory_equal(lines[0], lines[1], sizeof lines[0]);
            assert_string_equal(made->rules.cards[copy].name, shipped_rules()->cards[model].name);
            assert_string_equal(card_look(&made->rules.cards[copy]),
                                shipped_rules()->cards[model].id);
        }
    }
}

TEST(an_upgrade_stays_with_its_card_though_another_has_the_same_unit) {
    const BattleTerms terms = {
        .sides = {{.deck = sparring_deck("musketeer, three_musketeers"), .upgraded = {true}}}};
    const BattleRules *made = sparring_rules(shipped_relic_book(), &terms);
    const Effect *effects = made->rules.effects;
    assert_int_equal(effects[unit_of(made, SIDE_BLUE, 0)->on_attack].summary.damage, 158);
    assert_int_equal(effects[unit_of(made, SIDE_BLUE, 1)->on_attack].summary.damage, 132);
}

TEST(the_order_in_which_relics_were_found_makes_no_difference) {
    const RelicBook *book = shipped_relic_book();
    Rng rng = rng_seeded(4);
    BattleTerms terms = {.sides = {random_side(book, 12, &rng)}};
    const uint64_t hash = rules_hash(&sparring_rules(book, &terms)->rules);
    int32_t *relics = terms.sides[SIDE_BLUE].relics;
    relics[12] = relics[0];
    memmove(relics, relics + 1, 12 * sizeof *relics);
    assert_int_equal(rules_hash(&sparring_rules(book, &terms)->rules), hash);
}

TEST(every_relic_upgrade_boss_and_a_share_of_the_pairs_pass_the_check) {
    faults = (Faults){0};
    assert_true(battle_rules_check(shipped_relic_book(), MAX_CARDS, &faults));
    assert_string_equal(faults.items[0].message, "");
}

static void expect_passes_check(const Rules *rules) {
    static Rules read;
    Text text = {0};
    Ini ini = {0};
    faults = (Faults){0};
    assert_true(rules->work_limited);
    rules_to_text(rules, &text);
    ini_parse(&ini, "battle", text_string(&text), text.size, &faults);
    rules_from_ini(&ini, &read, &faults);
    assert_string_equal(faults.items[0].message, "");
    assert_int_equal(rules_hash(&read), rules_hash(rules));
    ini_free(&ini);
    text_free(&text);
}

TEST(large_sets_up_to_every_relic_fit_against_every_boss) {
    const RelicBook *book = shipped_relic_book();
    Rng rng = rng_seeded(5);
    for (int32_t round = 0; round < 12 * book->boss_count; round++) {
        const int32_t count = round % 4 == 0 ? book->relic_count : rng_between(&rng, 8, 40);
        BattleTerms terms = {.boss = &book->bosses[round % book->boss_count],
                             .sides = {random_side(book, count, &rng), random_side(book, 6, &rng)}};
        terms.sides[SIDE_RED].deck.count = 0;
        terms.sides[SIDE_RED].strength = 130;
        const BattleRules *made = sparring_rules(book, &terms);
        assert_int_equal(made->left_out, 0);
        expect_passes_check(&made->rules);
    }
}

TEST(a_battle_ends_before_its_clock_and_is_a_replay_that_verifies_with_its_wounds) {
    const RelicBook *book = shipped_relic_book();
    Rng rng = rng_seeded(6);
    for (int32_t boss = 0; boss < book->boss_count; boss++) {
        BattleTerms terms = {.boss = &book->bosses[boss], .sides = {random_side(book, 10, &rng)}};
        terms.sides[SIDE_BLUE].wounds[0] = boss % 2 == 0 ? TOWER_FALLEN : 700;
        const BattleRules *made = sparring_rules(book, &terms);
        LogHeader header = {.players = {match_bot_player(BOT_EASY), match_bot_player(BOT_EASY)}};
        const DealRequest deal = {.decks = {made->decks[0], made->decks[1]}};
        assert_true(deck_deal(&made->rules, &deal, &header.setup, NULL));
        Match *match = match_create(&made->rules, &header, NULL);
        int32_t wounds[MAX_TOWERS];
        battle_wounds(&made->rules, match_state(match), SIDE_BLUE, wounds);
        assert_memory_equal(wounds, terms.sides[SIDE_BLUE].wounds, sizeof wounds);
        while (match_step(match)) {
        }
        assert_int_equal(match_state(match)->ending, ENDING_KING);
        size_t size = 0;
        uint8_t *bytes = match_export(match, &size);
        Replay *replay = replay_open_unchecked(bytes, size, NULL);
        while (replay_check_step(replay)) {
        }
        assert_int_equal(replay_verdict(replay)->health, LOG_COMPLETE);
        assert_int_equal(replay_verdict(replay)->result, match_state(match)->result);
        replay_close(replay);
        free(bytes);
        match_destroy(match);
    }
}

TEST(a_handicap_scales_towers_and_troops_apart) {
    const BattleSide side = {.deck = sparring_deck("knight"), .tower_health = 50, .strength = 200};
    int32_t full[MAX_TOWERS];
    assert_int_equal(battle_full_health(shipped_relic_book(), &side, full), 3);
    assert_true(full[0] == 950 && full[1] == 950 && full[2] == 1600);
    const BattleRules *made = sparring_rules(shipped_relic_book(), &(BattleTerms){.sides = {side}});
    assert_int_equal(unit_of(made, SIDE_BLUE, 0)->health, 2040);
    assert_int_equal(card_figures(&made->rules, made->decks[SIDE_BLUE].cards[0]).damage, 230);
    const UnitKind *tower = &made->rules.units[made->rules.modes[0].sides[SIDE_BLUE].princess];
    assert_int_equal(made->rules.effects[tower->on_attack].summary.damage, 80);
}

TEST(terms_that_make_no_sense_are_refused) {
    static BattleRules made;
    const BattleSide one = {.deck = sparring_deck("knight")};
    const struct {
        BattleTerms terms;
        const char *why;
    } cases[] = {
        {{.arena = "moon", .sides = {one}}, "no arena moon"},
        {{.sides = {one, {.deck = sparring_deck("zap, giant")}}}, "the decks have 1 and 2 cards"},
        {{.sides = {{.deck = {1, {MAX_CARDS}}}}}, "a card"},
        {{.time = 0}, "deck_size"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(battle_rules_make(shipped_relic_book(), &cases[i].terms, &made, &error));
        assert_contains(error.message, cases[i].why);
    }
}

TEST(a_mods_card_gets_an_upgrade_and_relics_and_a_mods_relic_its_art) {
    const Modded modded = open_mod(
        "[card yeti]\ncost = 3\nunit = yeti\n[unit yeti]\nhealth = 100\nspeed = 1\non_attack = "
        "damage 9",
        RELIC "for = Troop  Cost <= 3 ! flying\nhealth += 50%\narmour += 2\nhit_every *= "
              "0.1\non_death += sign\n"
              "[relic bone_bomb]\non_death += sign | area radius=9 | damage 7\n",
        "[effect odd]\ncolour = #ffffff");
    assert_non_null(modded.book);
    const RelicBook *book = modded.book;
    const BattleSide side = {
        .deck = {1, {rules_find_card(&modded.content->rules, "yeti")}},
        .upgraded = {true},
        .relic_count = 2,
        .relics = {relic_book_find_relic(book, "odd"), relic_book_find_relic(book, "bone_bomb")}};
    const BattleRules *made = sparring_rules(book, &(BattleTerms){.sides = {side}});
    const UnitKind *yeti = unit_of(made, SIDE_BLUE, 0);
    assert_true(yeti->health == 188 && yeti->armour == 2 && yeti->hit_every == 3);
    assert_int_equal(made->rules.effects[yeti->on_death].summary.damage, 7);
    Art *art = art_load(modded.content->source, &modded.content->rules, &faults);
    assert_non_null(art);
    art_free(art);
    close_mod(modded);
}

TEST(what_would_pass_a_limit_is_left_out_and_named_by_the_check) {
    const Modded modded =
        open_mod("[card full]\ncost = 1\nunit = full\n[unit full]\nhealth = 100\non_death = sign | "
                 "sign | sign "
                 "| sign | sign | sign | sign | sign | sign | sign\n"
                 "[card horde]\ncost = 9\non_cast = pulse count=80 every=1 | spawn bat count=12\n",
                 "", "");
    const RelicBook *book = modded.book;
    static const char *const cards[] = {"full", "horde"};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        const BattleSide side = {.deck = {1, {rules_find_card(&modded.content->rules, cards[i])}},
                                 .relic_count = 2,
                                 .relics = {relic_book_find_relic(book, "bone_bomb"),
                                            relic_book_find_relic(book, "deep_flask")}};
        const BattleRules *made = sparring_rules(book, &(BattleTerms){.sides = {side}});
        assert_int_equal(made->left_out, 1);
        assert_int_equal(mode_elixir_cap(&made->rules.modes[0], SIDE_BLUE), 13);
        expect_passes_check(&made->rules);
    }
    assert_false(battle_rules_check(book, MAX_CARDS, &faults));
    assert_contains(faults.items[0].message, "expedition/relics.ini:");
    close_mod(modded);
}

TEST(cards_that_lead_to_too_many_units_for_copies_still_get_their_battle) {
    Text rules = {0};
    for (int32_t i = 0; i < 24; i++) {
        text_format(&rules, "[unit u%d]\nhealth = 1\non_death = spawn %s\n", i,
                    i == 0 ? "bat" : message_of("u%d", i - 1).text);
    }
    for (int32_t i = 0; i < MAX_DECK; i++) {
        text_format(&rules, "[card c%d]\ncost = 1\nunit = u23\n", i);
    }
    const Modded modded = open_mod(text_string(&rules), "", "");
    BattleSide side = {.deck.count = MAX_DECK, .relic_count = 1, .wounds = {5}};
    for (int32_t i = 0; i < MAX_DECK; i++) {
        side.deck.cards[i] = rules_find_card(&modded.content->rules, "c0") + i;
    }
    const BattleRules *made = sparring_rules(modded.book, &(BattleTerms){.sides = {side}});
    assert_int_equal(made->left_out, 1);
    assert_int_equal(made->rules.modes[0].sides[SIDE_BLUE].wounds[0], 5);
    expect_passes_check(&made->rules);
    close_mod(modded);
    text_free(&rules);
}

TEST(each_mistake_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {RELIC "for = trop", "expedition.ini:4: for"},
        {RELIC "for = troop cost<3", "expedition.ini:4: 'cost<3' is none of cost<=N"},
        {RELIC "for = card=knigt\ncost = 1", "expedition.ini:4: there is no [card knigt]"},
        {RELIC "health += 1", "'for'"},
        {RELIC "for = troop\nhelth += 1",
         ":5: a layer cannot change 'helth'; did you mean 'health'?"},
        {RELIC "for = troop\nhealth += lots", "expedition.ini:5:"},
        {RELIC "for = troop\nhealth *= lots", ":5: health is scaled by a number"},
        {RELIC "for = troop\njumps += yes", ":5: jumps is no number"},
        {RELIC "for = troop\non_death = sign", ":5: a layer only adds steps; write 'on_death +='"},
        {RELIC "for = troop\non_death += spwn bat", ":5: unknown step 'spwn'"},
        {RELIC "for = troop\non_death += sign | wait 1", "does nothing: no step follows it"},
        {RELIC "for = side\non_timer += sign", "'timer' and 'on_timer' need each other"},
        {RELIC "for = side\nalso = nothing", ":5: there is no [layer nothing]"},
        {RELIC "for = side\nglyph = ab", ":5: glyph is one character"},
        {RELIC "for = side\ncolour = red", ":5: colour is written as in"},
        {"[boss mimic]\narena = field", ":2: field needs the same towers in the same order"},
        {"[boss mimic]\ncards = knight", ":2:"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Modded modded = open_mod("", cases[i][0], "");
        assert_null(modded.book);
        assert_contains(faults.items[0].message, cases[i][1]);
        close_mod(modded);
    }
}

TEST(the_check_names_a_relic_whose_steps_are_idle_where_it_puts_them) {
    const Modded modded = open_mod("", RELIC "for = building\non_deploy += heal 5", "");
    assert_false(battle_rules_check(modded.book, MAX_CARDS, &faults));
    assert_contains(faults.items[0].message, "expedition.ini:1: in a battle with odd:");
    assert_contains(faults.items[0].message, "there is no troop here to help");
    close_mod(modded);
}

TEST(the_check_names_an_upgrade_that_does_not_fit_in_whole_words) {
    const Modded modded =
        open_mod("",
                 "[upgrade knight_plus]\non_hit += stun 1 | stun 1 | stun 1 | stun 1 | "
                 "stun 1 | stun 1 | stun 1 | stun 1 | stun 1",
                 "");
    assert_false(battle_rules_check(modded.book, MAX_CARDS, &faults));
    assert_contains(faults.items[0].message, "on knight: a list would have more than");
    close_mod(modded);
}

TEST(the_first_releases_data_gets_an_expedition) {
    faults = (Faults){0};
    Content *content = content_load((DataSource){.folder = "tests/release/1.0/data"}, &faults);
    RelicBook *book = relic_book_load(content, &faults);
    assert_string_equal(faults.items[0].message, "");
    Rng rng = rng_seeded(7);
    for (int32_t boss = 0; boss < book->boss_count; boss++) {
        const BattleTerms terms = {.boss = &book->bosses[boss],
                                   .sides = {random_side(book, 20, &rng)}};
        assert_int_equal(sparring_rules(book, &terms)->left_out, 0);
    }
    relic_book_free(book);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_one_side_brings_never_reaches_the_other),
        cmocka_unit_test(an_upgrade_stays_with_its_card_though_another_has_the_same_unit),
        cmocka_unit_test(the_order_in_which_relics_were_found_makes_no_difference),
        cmocka_unit_test(every_relic_upgrade_boss_and_a_share_of_the_pairs_pass_the_check),
        cmocka_unit_test(large_sets_up_to_every_relic_fit_against_every_boss),
        cmocka_unit_test(
            a_battle_ends_before_its_clock_and_is_a_replay_that_verifies_with_its_wounds),
        cmocka_unit_test(a_handicap_scales_towers_and_troops_apart),
        cmocka_unit_test(terms_that_make_no_sense_are_refused),
        cmocka_unit_test(a_mods_card_gets_an_upgrade_and_relics_and_a_mods_relic_its_art),
        cmocka_unit_test(what_would_pass_a_limit_is_left_out_and_named_by_the_check),
        cmocka_unit_test(cards_that_lead_to_too_many_units_for_copies_still_get_their_battle),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(the_check_names_a_relic_whose_steps_are_idle_where_it_puts_them),
        cmocka_unit_test(the_check_names_an_upgrade_that_does_not_fit_in_whole_words),
        cmocka_unit_test(the_first_releases_data_gets_an_expedition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
