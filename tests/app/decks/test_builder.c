// The deck builder, as a player works it.
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/deck_choice.h"
#include "app/decks/collection.h"
#include "app/openers.h"
#include "content/figures.h"
#include "gfx/canvas_rig.h"
#include "support/shipped.h"

enum {
    PAGE_CARDS = 24,
    WIDE = 16 * DOTS, // a margin with a wing
};

static Point deck_place(int32_t index) {
    return (Point){(5 + index * 13 / 2) * TEXT_DOTS, 11 * DOTS / 2};
}

static Point grid_place(int32_t place) {
    return (Point){deck_place(place % 8).x, 12 * DOTS + place / 8 * 11 * DOTS / 4};
}

// The first card of the collection that the starter lacks.
static Point spare_card(int32_t *card) {
    const Collection collection = collection_of(shipped_rules(), 0, FILTER_ALL, SORT_COST);
    const Deck starter = deck_default(shipped_rules(), &shipped_content()->decks, 0);
    int32_t index = 0;
    while (deck_find(&starter, collection.cards[index]) != NONE) {
        index++;
    }
    *card = collection.cards[index];
    return grid_place(index);
}

TEST(clicks_build_a_deck_that_enter_saves_for_the_next_run) {
    Rig rig = rig_at("Decks");
    int32_t card = NONE;
    rig_click(&rig, deck_place(0));
    rig_click_again(&rig, deck_place(0)); // a double click takes out one
    rig_expect(&rig, "7 of 8 cards");
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "needs 1 more card");
    rig_run_ms(&rig, 8000);
    rig_click(&rig, spare_card(&card));
    rig_click_text(&rig, "Deck code");
    rig_expect(&rig, "Their code");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect(&rig, "8 of 8 cards");
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "title");

    rig_restart(&rig);
    const SavedDecks *saved = profile_decks(rig.app->profile);
    assert_int_equal(saved->chosen, 0);
    assert_int_equal(saved->slots[0].card_count, 8);
    assert_string_equal(saved->slots[0].cards[7], shipped_rules()->cards[card].id);
    rig_close(&rig);
}

static Rig rig_with_changes(void) {
    Rig rig = rig_at("Decks");
    rig_click_text(&rig, "Presets");
    rig_click_text(&rig, "Siege");
    rig_click_text(&rig, "Use these cards");
    rig_expect(&rig, "My Siege");
    return rig;
}

TEST(every_way_out_asks_before_changes_are_thrown_away) {
    const InputEvent ways[] = {{.kind = INPUT_KEY_DOWN, .key = KEY_ESCAPE},
                               {.kind = INPUT_PAD_DOWN, .button = PAD_B},
                               {.kind = INPUT_QUIT}};
    for (int32_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        const bool saves = i % 2 == 1;
        Rig rig = rig_with_changes();
        rig_click_text(&rig, "◄ Back");
        rig_expect(&rig, "Save your changes?");
        rig_key(&rig, KEY_ENTER);
        rig_send(&rig, ways[i / 2]);
        rig_key(&rig, KEY_ESCAPE);
        rig_expect(&rig, "My Siege");
        rig_send(&rig, ways[i / 2]);
        assert_false(app_is_done(rig.app));
        rig_click_text(&rig, saves ? "Save" : "Throw away");
        rig_expect_screen(&rig, "title");
        assert_int_equal(app_is_done(rig.app), ways[i / 2].kind == INPUT_QUIT);
        assert_int_equal(profile_decks(rig.app->profile)->slots[0].card_count, saves ? 8 : 0);
        rig_close(&rig);
    }
}

TEST(a_new_profiles_deck_has_one_name_before_and_after_a_change) {
    Rig rig = rig_at("Decks");
    rig_expect(&rig, "Starter");
    rig_key(&rig, KEY_ESCAPE); // with nothing to ask about
    rig_click_text(&rig, "Decks");
    rig_click_text(&rig, "Save");
    assert_string_equal(deck_choice_current(rig.app, 0).name, "Starter");
    assert_int_equal(profile_decks(rig.app->profile)->slots[0].card_count, 0);
    rig_run_ms(&rig, 8000);

    int32_t card = NONE;
    rig_click_text(&rig, "Decks");
    rig_click(&rig, spare_card(&card));
    rig_expect(&rig, "Which card makes way");
    rig_key(&rig, KEY_RIGHT);
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "My Starter");
    rig_key(&rig, KEY_ENTER);
    const DeckChoice played = deck_choice_current(rig.app, 0);
    assert_string_equal(played.name, "My Starter");
    assert_int_equal(played.deck.cards[1], card);
    rig_close(&rig);
}

TEST(keys_a_mouse_and_a_controller_each_search) {
    Rig rig = rig_at("Decks");
    rig_type(&rig, "G");
    rig_type(&rig, "ol");
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "Swap Golem for");
    rig_type(&rig, "qq");
    rig_expect(&rig, "Nothing found");
    rig_key(&rig, KEY_ESCAPE);
    rig_expect(&rig, "1/3");

    rig_click_text(&rig, "abc");
    for (const char *letter = "zap"; *letter != '\0'; letter++) {
        rig_click_text(&rig, (char[]){*letter, '\0'});
    }
    rig_click_text(&rig, "Done");
    rig_expect(&rig, "Take Zap out");
    rig_click(&rig, (Point){TEXT_DOTS, 10 * DOTS});
    rig_expect(&rig, "1/3");

    const PadButton presses[] = {PAD_BACK, PAD_A, PAD_A, PAD_A, PAD_A, PAD_START}; // "111"
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        rig_pad(&rig, 0, presses[i]);
    }
    rig_expect(&rig, "Nothing found");
    rig_close(&rig);
}

TEST(a_search_puts_names_before_descriptions) {
    const Rules *rules = shipped_rules();
    const Collection all = collection_of(rules, 0, FILTER_ALL, SORT_COST);
    const Collection found = collection_search(rules, &all, " SKELETON ");
    assert_in_range(found.count, 3, all.count / 2);
    assert_contains(rules->cards[found.cards[0]].name, "Skeleton");
    assert_null(strstr(rules->cards[found.cards[found.count - 1]].name, "Skeleton"));
    assert_int_equal(collection_search(rules, &all, "").count, all.count);
}

TEST(a_wide_builder_names_all_cards_on_one_page_with_the_details_and_gaps_beside_it) {
    const Rules *rules = shipped_rules();
    const Collection all = collection_of(rules, 0, FILTER_ALL, SORT_COST);
    Rig rig = rig_at("Decks");
    rig_key(&rig, KEY_PAGE_UP);
    app_set_margin(rig.app, WIDE);
    const Canvas *canvas = app_draw(rig.app);
    for (int32_t i = 0; i < all.count; i++) {
        const Box name = box_around(grid_place(i), 3 * DOTS, 3 * DOTS);
        int32_t letters = 0;
        for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
            letters += mark->kind == MARK_TEXT && mark->character >= 'A' &&
                       box_contains(box_moved(name, 0, DOTS / 2), box_centre(mark->box));
        }
        assert_true(letters >= 3);
    }
    rig_send(&rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = grid_place(all.count - 1)});
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump_wing(app_draw(rig.app), WING_RIGHT, dump);
    assert_contains(dump, rules->cards[all.cards[all.count - 1]].name);
    assert_contains(dump, "Health");
    rig_click_text(&rig, "Clear");
    rig_click(&rig, grid_place(all.count - 1));
    canvas_dump_wing(app_draw(rig.app), WING_LEFT, dump);
    assert_contains(dump, "No spell");
    rig_close(&rig);
}

TEST(keys_alone_and_a_controller_alone_swap_a_card) {
    for (int32_t pad = 0; pad < 2; pad++) {
        Rig rig = rig_at("Decks");
        rig_expect(&rig, "8 of 8 cards");
        const struct {
            Key key;
            PadButton button;
        } presses[] = {{KEY_RIGHT, PAD_RIGHT}, {KEY_SPACE, PAD_A},    {KEY_DOWN, PAD_DOWN},
                       {KEY_DOWN, PAD_DOWN},   {KEY_DOWN, PAD_DOWN},  {KEY_DOWN, PAD_DOWN},
                       {KEY_SPACE, PAD_A},     {KEY_ENTER, PAD_START}};
        for (int32_t i = 0; i < COUNT_OF(presses); i++) {
            if (pad == 1) {
                rig_pad(&rig, 0, presses[i].button);
            } else {
                rig_key(&rig, presses[i].key);
            }
            rig_shows(&rig, "Decks"); // draws a frame
        }
        rig_expect_screen(&rig, "title");
        const SavedDeck *saved = &profile_decks(rig.app->profile)->slots[0];
        const Deck starter = deck_default(shipped_rules(), &shipped_content()->decks, 0);
        assert_int_equal(saved->card_count, 8);
        assert_int_equal(deck_find(&starter, rules_find_card(shipped_rules(), saved->cards[7])),
                         NONE);
        rig_close(&rig);
    }
}

TEST(a_copied_code_pastes_into_another_deck_and_a_wrong_one_says_so) {
    Rig rig = rig_at("Decks");
    rig_control(&rig, 'c');
    rig_pad(&rig, 0, PAD_RIGHT_SHOULDER);
    rig_run_ms(&rig, 8000);
    rig_expect(&rig, "0 of 8 cards");
    rig_control(&rig, 'v');
    rig_expect(&rig, "8 of 8 cards");
    rig_click_text(&rig, "Deck code");
    rig_type(&rig, "3r00h d6384");
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "cut short");
    rig_close(&rig);
}

static void turn_wheel(Rig *rig, int32_t steps) {
    rig_send(rig,
             (InputEvent){.kind = INPUT_WHEEL, .at = grid_place(PAGE_CARDS - 1), .steps = steps});
}

// Leaves the pointer on the card, and returns where that is.
static Point find_in_grid(Rig *rig, int32_t card) {
    const Collection all = collection_of(shipped_rules(), 0, FILTER_ALL, SORT_COST);
    int32_t index = 0;
    while (all.cards[index] != card) {
        index++;
    }
    turn_wheel(rig, -MAX_CARDS);
    turn_wheel(rig, index / PAGE_CARDS);
    rig_point_at(rig, grid_place(index % PAGE_CARDS));
    return grid_place(index % PAGE_CARDS);
}

TEST(every_card_can_be_reached_and_shows_all_its_figures_and_words) {
    const Rules *rules = shipped_rules();
    const Collection all = collection_of(rules, 0, FILTER_ALL, SORT_COST);
    Rig rig = rig_at("Decks");
    for (const int32_t *card = all.cards; card < all.cards + all.count; card++) {
        find_in_grid(&rig, *card);
        char dump[CANVAS_DUMP_SIZE];
        canvas_dump(app_draw(rig.app), dump);
        assert_contains(dump, strrchr(rules->cards[*card].about, ' ') + 1);
        FigureLine lines[MAX_FIGURE_LINES];
        for (int32_t i = card_figure_lines(rules, *card, lines) - 1; i >= 0; i--) {
            char text[sizeof(FigureLine)];
            snprintf(text, sizeof text, "%s %s", lines[i].label, lines[i].value);
            assert_contains(dump, text);
        }
    }
    find_in_grid(&rig, rules_find_card(rules, "echo"));
    rig_expect(&rig, "+1 elixir");
    rig_close(&rig);
}

static void expect_focus_on(Rig *rig, int32_t index) {
    const Collection all = collection_of(shipped_rules(), 0, FILTER_ALL, SORT_COST);
    char tip[2 * TITLE_SIZE];
    snprintf(tip, sizeof tip, " %s ", shipped_rules()->cards[all.cards[index]].name);
    rig_expect(rig, index < PAGE_CARDS ? "1/3" : "2/3");
    rig_expect(rig, tip);
}

TEST(keys_and_a_controller_turn_the_page_and_walk_off_its_edges) {
    Rig rig = rig_at("Decks");
    rig_point_at(&rig, grid_place(15));
    rig_key(&rig, KEY_RIGHT);
    expect_focus_on(&rig, PAGE_CARDS + 8);
    rig_pad(&rig, 0, PAD_LEFT);
    expect_focus_on(&rig, 15);
    rig_pad(&rig, 0, PAD_Y);
    expect_focus_on(&rig, PAGE_CARDS + 15);
    rig_key(&rig, KEY_DOWN);
    rig_key(&rig, KEY_PAGE_UP);
    expect_focus_on(&rig, 23);
    rig_click(&rig, (Point){CANVAS_WIDTH - TEXT_DOTS, grid_place(0).y});
    rig_expect(&rig, "2/3");
    rig_click_text(&rig, "All");
    rig_expect(&rig, "1/2");
    turn_wheel(&rig, 3);
    rig_expect(&rig, "2/2");
    turn_wheel(&rig, -1); // over no card, since the troops do not fill their second page
    rig_expect(&rig, "1/2");
    rig_close(&rig);
}

static void save_first_deck(Rig *rig, const char *const ids[MAX_DECK]) {
    SavedDecks *saved = profile_decks(rig->app->profile);
    saved->chosen = 0;
    saved->slots[0].card_count = MAX_DECK;
    for (int32_t i = 0; i < MAX_DECK; i++) {
        snprintf(saved->slots[0].cards[i], ID_SIZE, "%s", ids[i]);
    }
}

TEST(a_second_champion_is_offered_as_a_swap_even_for_a_full_deck) {
    Rig rig = rig_open();
    save_first_deck(&rig, (const char *[]){"knight", "lich", "giant", "fireball", "bats", "goblins",
                                           "dragon", "zap"});
    decks_open(rig.app);
    rig_run_ms(&rig, 40);
    const Point paladin = find_in_grid(&rig, rules_find_card(shipped_rules(), "paladin"));
    rig_click(&rig, paladin);
    rig_expect(&rig, "A deck holds one champion");
    rig_key(&rig, KEY_ESCAPE);
    rig_click(&rig, paladin);
    rig_click_text(&rig, "Swap");
    rig_key(&rig, KEY_ENTER);
    assert_string_equal(profile_decks(rig.app->profile)->slots[0].cards[1], "paladin");
    rig_close(&rig);
}

TEST(a_saved_deck_with_two_champions_says_so_and_keeps_both_until_it_is_mended) {
    Rig rig = rig_open();
    rig_run_ms(&rig, 40);
    save_first_deck(&rig, (const char *[]){"knight", "lich", "giant", "fireball", "warlord",
                                           "goblins", "dragon", "zap"});
    play_setup_open(rig.app);
    rig_run_ms(&rig, 40);
    rig_expect(&rig, "! Two champions: you play");
    app_go_home(rig.app);
    decks_open(rig.app);
    rig_run_ms(&rig, 40);
    rig_expect(&rig, "Only one champion");
    rig_expect(&rig, "8 of 8 cards");
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "decks");
    rig_expect(&rig, "Not yet");
    rig_pad(&rig, 0, PAD_RIGHT_SHOULDER);
    rig_pad(&rig, 0, PAD_START);
    rig_expect_screen(&rig, "title");
    assert_string_equal(profile_decks(rig.app->profile)->slots[0].cards[4], "warlord");
    rig_close(&rig);
}

TEST(the_collection_sorts_and_filters_by_card_data) {
    const Rules *rules = shipped_rules();
    const Collection all = collection_of(rules, 0, FILTER_ALL, SORT_COST);
    assert_int_equal(all.count, 64);
    for (int32_t i = 1; i < all.count; i++) {
        assert_true(rules->cards[all.cards[i - 1]].cost <= rules->cards[all.cards[i]].cost);
    }
    const Collection flyers = collection_of(rules, 0, FILTER_FLYERS, SORT_NAME);
    assert_int_equal(flyers.count, 5);
    assert_string_equal(rules->cards[flyers.cards[0]].id, "balloon");
    assert_int_equal(collection_of(rules, 0, FILTER_CHAMPIONS, SORT_COST).count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_build_a_deck_that_enter_saves_for_the_next_run),
        cmocka_unit_test(every_way_out_asks_before_changes_are_thrown_away),
        cmocka_unit_test(a_new_profiles_deck_has_one_name_before_and_after_a_change),
        cmocka_unit_test(keys_a_mouse_and_a_controller_each_search),
        cmocka_unit_test(a_search_puts_names_before_descriptions),
        cmocka_unit_test(
            a_wide_builder_names_all_cards_on_one_page_with_the_details_and_gaps_beside_it),
        cmocka_unit_test(keys_alone_and_a_controller_alone_swap_a_card),
        cmocka_unit_test(a_copied_code_pastes_into_another_deck_and_a_wrong_one_says_so),
        cmocka_unit_test(every_card_can_be_reached_and_shows_all_its_figures_and_words),
        cmocka_unit_test(keys_and_a_controller_turn_the_page_and_walk_off_its_edges),
        cmocka_unit_test(a_second_champion_is_offered_as_a_swap_even_for_a_full_deck),
        cmocka_unit_test(a_saved_deck_with_two_champions_says_so_and_keeps_both_until_it_is_mended),
        cmocka_unit_test(the_collection_sorts_and_filters_by_card_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
