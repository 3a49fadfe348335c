// What trips up someone who is new to the menus: double clicks, the ring, and misleading screens.
#include "support/testing.h"

#include <string.h>

#include "app/battle/table.h"
#include "app/decks/collection.h"
#include "app/openers.h"
#include "app/window/flags.h"
#include "base/utf8.h"
#include "content/figures.h"
#include "gfx/canvas_rig.h"
#include "replay/recorded.h"
#include "support/shipped.h"

static Point double_click_text(Rig *rig, const char *text) {
    const Point at = rig_find_text(rig, text);
    rig_click(rig, at);
    rig_run_ms(rig, 200);
    rig_click_again(rig, (Point){at.x + LINE_DOTS, at.y});
    return at;
}

TEST(a_double_click_on_save_stops_at_the_title_but_a_later_click_goes_on) {
    Rig rig = rig_at("Decks");
    const Point at = double_click_text(&rig, "Save");
    rig_expect_screen(&rig, "title");
    rig_run_ms(&rig, 400);
    rig_click_again(&rig, at);
    rig_expect_screen(&rig, "settings");
    rig_close(&rig);
}

// Wherever a click leads to another screen, the second of a double click leaves the player there.
TEST(no_double_click_on_the_title_goes_further_than_a_single_one) {
    static const char *const entries[] = {"Play",    "Decks",  "Ladder",   "Puzzles", "Tutorial",
                                          "Replays", "Record", "Settings", "Help",    "Sandbox"};
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        char dumps[2][CANVAS_DUMP_SIZE];
        Rig rig = rig_open();
        const Point at = rig_find_text(&rig, entries[i]);
        rig_click(&rig, at);
        canvas_dump(app_draw(rig.app), dumps[0]);
        rig_click_again(&rig, at);
        canvas_dump(app_draw(rig.app), dumps[1]);
        assert_string_equal(dumps[0], dumps[1]);
        rig_close(&rig);
    }
}

TEST(a_double_click_passes_through_no_dialog_alert_lesson_or_pick) {
    Rig rig = rig_at("Tutorial");
    rig_run_ms(&rig, 100);
    double_click_text(&rig, "Next (");
    rig_run_ms(&rig, 100);
    rig_expect(&rig, "Cards cost");
    app_alert(rig.app, "Twice", "First.");
    app_alert(rig.app, "Twice", "Second.");
    double_click_text(&rig, "OK");
    rig_expect(&rig, "Second.");
    rig_close(&rig);

    Table table = table_solo();
    rig_key(&table.rig, KEY_1);
    rig_click(&table.rig, box_centre(table.layout.menu_button));
    rig_click_again(&table.rig, box_centre(table.layout.menu_button));
    const Point resume = rig_find_text(&table.rig, "Resume");
    rig_click(&table.rig, resume);
    rig_key(&table.rig, KEY_3);
    rig_click_again(&table.rig, resume);
    assert_int_equal(table_pending(&table, SIDE_BLUE), 0);
    rig_close(&table.rig);

    table = table_draft(LAYOUT_SOLO);
    rig_click(&table.rig, (Point){CANVAS_WIDTH / 4, 10 * DOTS});
    rig_run_ms(&table.rig, 300);
    rig_click_again(&table.rig, (Point){CANVAS_WIDTH / 4, 10 * DOTS});
    rig_expect(&table.rig, "Pair 2 of 4");
    rig_close(&table.rig);
}

TEST(a_double_click_on_one_page_is_two_clicks) {
    Rig rig = rig_at("Decks");
    double_click_text(&rig, "1 of 10");
    rig_expect(&rig, "3 of 10");
    rig_close(&rig);
}

// Whether gold lines lie close above and below the point.
static bool is_ringed(Rig *rig, Point at) {
    const Canvas *canvas = app_draw(rig->app);
    bool above = false;
    bool below = false;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        const Box box = mark->box;
        if (mark->kind == MARK_FILL && mark->colour == THEME_GOLD && box.height <= 2 * LINE_DOTS &&
            box.x < at.x && at.x < box.x + box.width && abs_i32(box.y - at.y) < 3 * DOTS / 2) {
            above = above || box.y < at.y;
            below = below || box.y > at.y;
        }
    }
    return above && below;
}

static void fail_the_puzzle(Rig *rig, Point pointer) {
    rig_run_ms(rig, 1000);
    rig_click_text(rig, "Start (");
    rig_point_at(rig, pointer);
    rig_run_until(rig, "Show me");
}

TEST(enter_presses_what_has_the_ring_wherever_the_pointer_rests) {
    Rig rig = rig_at("Puzzles");
    rig_click_text(&rig, "Try it");
    fail_the_puzzle(&rig, (Point){0, 0});
    const Point again = rig_find_text(&rig, "Play again");
    const Point show = rig_find_text(&rig, "Show me");
    assert_true(is_ringed(&rig, show));
    rig_point_at(&rig, again);
    rig_point_at(&rig, (Point){0, 0});
    assert_true(is_ringed(&rig, again) && !is_ringed(&rig, show));
    rig_key(&rig, KEY_ENTER);

    fail_the_puzzle(&rig, again);
    assert_true(is_ringed(&rig, show) && !is_ringed(&rig, again));
    rig_key(&rig, KEY_ENTER);
    rig_run_until(&rig, "Play again");
    assert_false(rig_shows(&rig, "Show me"));
    rig_close(&rig);
}

TEST(the_sandboxs_toolbar_has_no_ring_while_enter_places_a_card) {
    Rig rig = rig_at("Sandbox");
    const Point leave = rig_find_text(&rig, "Leave");
    rig_point_at(&rig, leave);
    assert_false(is_ringed(&rig, leave));
    rig_key(&rig, KEY_ESCAPE);
    assert_true(is_ringed(&rig, leave));
    rig_key(&rig, KEY_ENTER);
    rig_expect_screen(&rig, "title");
    rig_close(&rig);
}

static int32_t times_shown(Rig *rig, const char *text) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump(app_draw(rig->app), dump);
    int32_t count = 0;
    for (const char *at = dump; (at = strstr(at, text)) != NULL; at++) {
        count++;
    }
    return count;
}

TEST(puzzle_attempts_have_their_own_list_and_no_opponents_deck) {
    Rig rig = rig_at("Puzzles");
    rig_shelve(&rig, recorded_match("royale", 1, 30));
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        rig_click_text(&rig, "Try it");
        rig_run_ms(&rig, 1000);
        rig_key(&rig, KEY_ESCAPE);
        rig_click_text(&rig, "Back to the puzzles");
    }
    app_go_home(rig.app);
    rig_click_text(&rig, "Replays");
    rig_expect(&rig, "1 of 1");
    assert_false(rig_shows(&rig, "Puzzle"));
    rig_click_text(&rig, "Practice");
    rig_expect(&rig, "1 of 2");
    rig_click_text(&rig, "Puzzle");
    rig_expect(&rig, "has no deck");
    rig_click_text(&rig, "Watch");
    rig_expect_screen(&rig, "viewer");
    assert_int_equal(times_shown(&rig, "Cannon"), 1);
    rig_close(&rig);
}

TEST(the_viewers_clocks_agree_after_a_draft_too) {
    Rig rig = rig_open();
    Match *match = recorded_match("draft", 1, 50 * TICKS_PER_SECOND);
    const SimState end = *match_state(match);
    assert_true(end.tick - end.clock >= TICKS_PER_SECOND);
    rig_send(&rig, (InputEvent){.kind = INPUT_FILE_DROP, .text = rig_shelve(&rig, match).text});
    rig_run_ms(&rig, (end.tick - end.clock) * 1000 / TICKS_PER_SECOND + 7500);
    assert_int_equal(times_shown(&rig, "0:07"), 2);
    rig_close(&rig);
}

TEST(a_draft_shows_each_given_card_once_that_round_is_picked) {
    Table table = table_draft(LAYOUT_SOLO);
    const Card *cards = table.rig.app->rules->cards;
    const Seat red = table.state->seats[SIDE_RED];
    rig_run_ms(&table.rig, 12000);
    assert_int_equal(table.state->seats[SIDE_RED].picks, 4);
    const Box got = box_cells(3, 29, 25, 3);
    for (int32_t round = 0; round < 4; round++) {
        const Canvas *canvas = app_draw(table.rig.app);
        int32_t right = got.x;
        for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
            if (mark->kind == MARK_TEXT && box_contains(got, box_centre(mark->box))) {
                right = max_i32(right, mark->box.x);
            }
        }
        assert_int_equal((right - got.x + 5 * DOTS) / (6 * DOTS), round);
        rig_key(&table.rig, KEY_1);
        rig_run_ms(&table.rig, 100);
    }
    rig_expect(&table.rig, "You were given");
    const int32_t last = table.state->seats[SIDE_BLUE].deck[7];
    assert_true(last == red.deck[6] || last == red.deck[7]);
    assert_true(rig_find_text(&table.rig, cards[last].name).y < CANVAS_HEIGHT / 2);
    rig_run_ms(&table.rig, 4500);
    assert_false(rig_shows(&table.rig, "You were given"));
    rig_close(&table.rig);
}

static bool draws_text(const Canvas *canvas, const char *text) {
    char drawn[CANVAS_DUMP_SIZE] = "";
    char wanted[sizeof(FigureLine)] = "";
    size_t size = 0;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        size += mark->kind == MARK_TEXT ? utf8_encode(mark->character, drawn + size) : 0;
    }
    for (size = 0; *text != '\0'; text++) {
        if (*text != ' ') {
            wanted[size++] = *text;
        }
    }
    return strstr(drawn, wanted) != NULL;
}

static void expect_ability_in_draft(LayoutKind kind, int32_t champion) {
    Table table = table_deal("draft", kind);
    const Rules *rules = table.rig.app->rules;
    LogHeader header = *match_header(table.match);
    match_destroy(table.match);
    const Collection cheap = collection_of(rules, 0, FILTER_ALL, SORT_COST);
    for (int32_t i = 0; i < MAX_DECK; i++) {
        header.setup.seats[SIDE_BLUE].deck[i] = i == 0 ? champion : cheap.cards[i];
        header.setup.seats[SIDE_RED].deck[i] = cheap.cards[MAX_DECK + i];
    }
    Error error;
    Match *match = match_create(rules, &header, &error);
    if (match == NULL) {
        fail_msg("%s", error.message);
    }
    battle_open(table.rig.app, match, NULL, NULL);
    rig_run_ms(&table.rig, 100);
    FigureLine lines[MAX_FIGURE_LINES];
    int32_t i = card_figure_lines(rules, champion, lines);
    do {
        const FigureLine line = lines[--i];
        char text[sizeof line];
        snprintf(text, sizeof text, "%s%s", line.label, line.value);
        assert_true(draws_text(app_draw(table.rig.app), text));
    } while (!lines[i].heading);
    rig_close(&table.rig);
}

TEST(a_draft_shows_all_of_a_champions_ability) {
    const Collection champions = collection_of(shipped_rules(), 0, FILTER_CHAMPIONS, SORT_COST);
    assert_true(champions.count > 0);
    for (int32_t i = 0; i < champions.count; i++) {
        expect_ability_in_draft(LAYOUT_SOLO, champions.cards[i]);
        expect_ability_in_draft(LAYOUT_HOTSEAT, champions.cards[i]);
    }
}

TEST(the_player_is_on_the_left_in_the_battle_and_in_its_result) {
    Table table = table_solo();
    assert_true(rig_find_text(&table.rig, "Ada").x < CANVAS_WIDTH / 2);
    match_submit(table.match, &(Command){.kind = COMMAND_SURRENDER, .seat = SIDE_RED});
    rig_run_until(&table.rig, "Play again");
    assert_true(rig_find_text(&table.rig, "Ada").x < CANVAS_WIDTH / 2);
    rig_close(&table.rig);
}

TEST(hotseats_clocks_are_larger_than_other_text) {
    Table table = table_hotseat("royale");
    const Canvas *canvas = app_draw(table.rig.app);
    int32_t colons = 0;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        colons += mark->character == ':' && mark->box.height > DOTS;
    }
    assert_int_equal(colons, 2);
    rig_close(&table.rig);
}

TEST(the_sandboxs_picker_is_in_the_middle) {
    Rig rig = rig_at("Sandbox");
    rig_key(&rig, KEY_C);
    const Canvas *canvas = app_draw(rig.app);
    const Mark *panel = canvas->marks + canvas->count - 1;
    while (panel->colour != THEME_BACKGROUND || panel->box.height < CANVAS_HEIGHT / 2) {
        assert_true(panel-- > canvas->marks);
    }
    assert_int_equal(box_centre(panel->box).x, CANVAS_WIDTH / 2);
    assert_true(abs_i32(box_centre(panel->box).y - CANVAS_HEIGHT / 2) < DOTS / 2);
    assert_int_equal(rig_find_text(&rig, "Close").x, CANVAS_WIDTH / 2);
    rig_close(&rig);
}

TEST(a_launch_says_so_when_the_chosen_deck_has_two_champions) {
    static const char *const ids[MAX_DECK] = {"knight",  "lich",    "giant",  "fireball",
                                              "warlord", "goblins", "dragon", "zap"};
    const Flags launches[] = {{.vs = "easy"}, {.hotseat = true}, {.vs = "easy", .mode = "draft"}};
    for (int32_t i = 0; i < COUNT_OF(launches); i++) {
        Rig rig = rig_open();
        SavedDecks *saved = profile_decks(rig.app->profile);
        saved->chosen = 0;
        saved->slots[0].card_count = MAX_DECK;
        for (int32_t card = 0; card < MAX_DECK; card++) {
            snprintf(saved->slots[0].cards[card], ID_SIZE, "%s", ids[card]);
        }
        assert_int_equal(flags_launch(&launches[i], rig.app, &(Error){0}), LAUNCH_DONE);
        rig_run_ms(&rig, 500);
        assert_int_equal(rig_shows(&rig, "more than one champion"), launches[i].mode == NULL);
        rig_close(&rig);
    }
}

TEST(the_builder_rings_save_only_while_enter_would_save) {
    Rig rig = rig_at("Decks");
    const Point save = rig_find_text(&rig, "Save");
    const Point presets = rig_find_text(&rig, "Presets");
    assert_true(is_ringed(&rig, save));
    rig_point_at(&rig, presets);
    assert_true(is_ringed(&rig, presets) && !is_ringed(&rig, save));
    rig_key(&rig, KEY_ENTER);
    rig_expect(&rig, "Start from a preset");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_on_save_stops_at_the_title_but_a_later_click_goes_on),
        cmocka_unit_test(no_double_click_on_the_title_goes_further_than_a_single_one),
        cmocka_unit_test(a_double_click_passes_through_no_dialog_alert_lesson_or_pick),
        cmocka_unit_test(a_double_click_on_one_page_is_two_clicks),
        cmocka_unit_test(enter_presses_what_has_the_ring_wherever_the_pointer_rests),
        cmocka_unit_test(the_sandboxs_toolbar_has_no_ring_while_enter_places_a_card),
        cmocka_unit_test(puzzle_attempts_have_their_own_list_and_no_opponents_deck),
        cmocka_unit_test(the_viewers_clocks_agree_after_a_draft_too),
        cmocka_unit_test(a_draft_shows_each_given_card_once_that_round_is_picked),
        cmocka_unit_test(a_draft_shows_all_of_a_champions_ability),
        cmocka_unit_test(the_player_is_on_the_left_in_the_battle_and_in_its_result),
        cmocka_unit_test(hotseats_clocks_are_larger_than_other_text),
        cmocka_unit_test(the_sandboxs_picker_is_in_the_middle),
        cmocka_unit_test(a_launch_says_so_when_the_chosen_deck_has_two_champions),
        cmocka_unit_test(the_builder_rings_save_only_while_enter_would_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
