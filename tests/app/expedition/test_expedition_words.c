// What the Expedition's pages tell a newcomer: whose a thing is, what is chosen, what was lost.
#include <string.h>

#include "app/expedition/offer_tile.h"
#include "content/puzzle.h"
#include "expedition/fight.h"
#include "expedition/run_rig.h"
#include "support/testing.h"
#include "trip.h"
#include "view/card_face.h"

static const Run *run_of(const Rig *rig) {
    return trip_journey(rig)->run;
}

static void go_to(Rig *rig, const char *screen, StopKind kind) {
    while (!trip_is_on(rig, screen) || run_stop(run_of(rig))->kind != kind) {
        trip_step(rig);
    }
    trip_wait(rig);
}

static Rig rig_on(const char *screen, StopKind kind) {
    Rig rig = rig_open();
    trip_set_out(&rig);
    go_to(&rig, screen, kind);
    return rig;
}

static Colour topmost_fill(Rig *rig, Point at) {
    const Canvas *canvas = app_draw(rig->app);
    Colour colour = COLOUR_NONE;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        colour = mark->kind == MARK_FILL && box_contains(mark->visible, at) ? mark->colour : colour;
    }
    return colour;
}

static bool is_red(Rig *rig, Point at) {
    const Colour fill = topmost_fill(rig, at);
    return (fill >> 16 & 0xFF) > 2 * (fill & 0xFF);
}

TEST(a_failed_puzzle_says_why_then_what_it_cost_and_then_the_whole_hint) {
    Rig rig = rig_on("battle", STOP_PUZZLE);
    const Puzzle *puzzle = fight_puzzle(trip_journey(&rig)->book, run_of(&rig));
    trip_end_battle(&rig);
    const Match *match = trip_match(&rig);
    const Point cause =
        rig_find_text(&rig, message_of("Your towers lost %d, and %d was the limit.",
                                       (int)puzzle_damage(match_rules(match), match_state(match)),
                                       (int)puzzle->allowed)
                                .text);
    const Point cost = rig_find_text(&rig, message_of("Failing costs your run's towers %d health.",
                                                      (int)aftermath_damage(&run_of(&rig)->last))
                                               .text);
    assert_true(cause.y < cost.y && cost.y < rig_find_text(&rig, "Hint: ").y);
    rig_expect(&rig, strrchr(puzzle->hint, ' ') + 1);

    Puzzle other = *puzzle;
    other.allowed = 0;
    assert_non_null(strstr(puzzle_failure(&other, match_rules(match), match_state(match)).text,
                           "were to lose nothing"));
    other.allowed = INT32_MAX;
    assert_non_null(strstr(puzzle_failure(&other, match_rules(match), match_state(match)).text,
                           "Time ran out"));
    rig_close(&rig);
}

TEST(a_relics_words_are_turned_round_for_the_one_who_faces_it) {
    static const char *const pairs[][2] = {
        {"Each troop that you lose pays you 0.1 elixir.",
         "Each troop that they lose pays them 0.1 elixir."},
        {"When a troop of yours dies, enemies are slowed.",
         "When a troop of theirs dies, units of yours are slowed."},
        {"Your hits deal 45 to every enemy troop on foot.",
         "Their hits deal 45 to every troop of yours on foot."},
        {"You gain 2, and three leave the enemy's king.",
         "They gain 2, and three leave your king."},
        {"A young bayou élan", "A young bayou élan"},
        {"", ""}};
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(words_turned_round(pairs[i][0]).text, pairs[i][1]);
    }
    const RelicBook *book = shipped_expedition()->relics;
    for (int32_t i = 0; i < book->relic_count; i++) {
        const Message words = words_turned_round(book->relics[i].emblem.about);
        assert_true(strstr(words.text, "heir") != NULL || strstr(words.text, "they") != NULL ||
                    strstr(words.text, "of yours") != NULL);
        assert_null(strstr(words.text, "enem"));
    }
}

TEST(each_relic_of_a_battle_is_named_with_its_owner_and_surrender_is_red) {
    Rig rig = rig_on("battle", STOP_ELITE);
    while (run_of(&rig)->relic_count == 0) {
        trip_step(&rig);
        go_to(&rig, "battle", STOP_ELITE);
    }
    const Expedition *book = trip_journey(&rig)->book;
    const StopWords words = stop_words(book, run_of(&rig), run_stop(run_of(&rig)));
    const Emblem *theirs = &book->relics->relics[words.relics[0]].emblem;
    const Message opening = message_of("%.20s", words_turned_round(theirs->about).text);
    rig_key(&rig, KEY_ESCAPE);
    assert_true(rig_draws(&rig, message_of("Foe's %s", theirs->name).text));
    assert_true(rig_draws(&rig, opening.text));
    assert_true(rig_draws(
        &rig, message_of("Your %s", relic_note(book, run_of(&rig)->relics[0]).name).text));
    assert_true(is_red(&rig, rig_find_text(&rig, "Surrender")));
    assert_false(is_red(&rig, rig_find_text(&rig, "Save and leave")));

    rig_click_text(&rig, "Save and leave");
    assert_true(rig_draws(&rig, opening.text));
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Give up");
    assert_true(is_red(&rig, rig_find_text(&rig, "End the run")));
    rig_close(&rig);
}

// A bit for each offer whose tile has a tick, or else the focus's ring.
static uint32_t tiles_with(Rig *rig, bool tick) {
    const Canvas *canvas = app_draw(rig->app);
    const int32_t count = run_of(rig)->offer_count;
    uint32_t tiles = 0;
    for (const Mark *mark = canvas->marks; mark < canvas->marks + canvas->count; mark++) {
        const bool wanted = mark->kind == MARK_FILL &&
                            (tick ? mark->colour == THEME_GOOD && mark->box.height == DOTS
                                  : mark->colour == THEME_GOLD && mark->box.width > 4 * DOTS);
        for (int32_t i = 0; wanted && i < count; i++) {
            tiles |= (uint32_t)box_contains(offer_tile_box(i, count), box_centre(mark->box)) << i;
        }
    }
    return tiles;
}

TEST(only_the_chosen_offer_is_marked_wherever_the_pointer_rests) {
    static const StopKind kinds[] = {STOP_BATTLE, STOP_CAMP, STOP_TRADER};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        Rig rig = rig_on("offers", kinds[i]);
        rig_click_text(&rig, "◄ Back"); // to come by mouse, since keys choose the first
        rig_click_text(&rig, "Go on with your run");
        trip_wait(&rig);
        rig_point_at(&rig, trip_offer(&rig, 0));
        rig_expect(&rig, "Choose one above");
        assert_int_equal(tiles_with(&rig, true) | tiles_with(&rig, false), 0);
        rig_click(&rig, trip_offer(&rig, 1));
        rig_point_at(&rig, trip_offer(&rig, 0));
        assert_int_equal(tiles_with(&rig, true), 2);
        assert_int_equal(tiles_with(&rig, false), 0);
        rig_key(&rig, KEY_RIGHT);
        rig_key(&rig, KEY_LEFT);
        assert_int_equal(tiles_with(&rig, true), 1);
        assert_int_equal(tiles_with(&rig, false), 1);
        rig_close(&rig);
    }
}

TEST(the_trader_invites_only_those_who_can_buy) {
    Rig rig = rig_on("offers", STOP_TRADER);
    assert_true(rig_draws(&rig, "Buy all that you can afford."));
    while (trip_find_offer(&rig, OFFERED_RELIC) != NONE) {
        trip_step(&rig);
    }
    assert_true(rig_draws(
        &rig,
        message_of("You have %d gold, and can buy nothing here.", (int)run_of(&rig)->gold).text));
    rig_close(&rig);
}

static Message win_with(Run *run, int32_t left, int32_t right) {
    const Run before = *run;
    BattleEnd end = unscathed(run, OUTCOME_WON);
    end.towers[RUN_LEFT_TOWER] = left;
    end.towers[RUN_RIGHT_TOWER] = right;
    assert_true(run_end_battle(shipped_expedition(), run, &end));
    return aftermath_words(&before, run);
}

TEST(a_win_names_the_towers_that_fell_in_it) {
    const Expedition *book = shipped_expedition();
    Rng rng = rng_seeded(1);
    Run run;
    run_begin(book, &(RunRequest){.seed = 1}, &run);
    while (run.phase != RUN_AT_BATTLE) {
        step_at_random(book, &run, &rng);
    }
    Run copy = run;
    assert_null(strstr(win_with(&copy, 1, 1).text, "fell"));
    copy = run;
    assert_non_null(strstr(win_with(&copy, 0, 0).text,
                           "Your left and right towers fell, and stay down until rebuilt"));
    copy = run;
    copy.towers[RUN_LEFT_TOWER] = 0;
    assert_non_null(
        strstr(win_with(&copy, 0, 0).text, "Your right tower fell, and stays down until rebuilt"));
    while (run.phase != RUN_AT_BATTLE || run_stop(&run)->kind != STOP_BOSS) {
        assert_false(run_is_over(&run));
        step_at_random(book, &run, &rng);
    }
    run.towers[RUN_LEFT_TOWER] = 100;
    assert_non_null(strstr(win_with(&run, 0, 1).text, "Your left tower fell, but stands again."));
}

TEST(in_a_list_of_cards_every_glyph_keeps_clear_of_the_border_and_the_name) {
    static Canvas canvas;
    Rig rig = rig_open();
    const Rules *rules = rig.app->rules;
    for (int32_t height = 3 * DOTS / 2; height <= 2 * DOTS; height += DOTS / 2) {
        for (int32_t card = 0; card < rules->card_count; card++) {
            const Box row = {0, 0, 18 * DOTS, height};
            canvas_clear(&canvas, THEME_BACKGROUND);
            card_draw_face(&canvas, row, rules, rig.app->art, card, (CardLook){0});
            const Mark *end = canvas.marks + canvas.count;
            const Mark *name = canvas.marks;
            while (name < end && name->kind != MARK_TEXT) {
                name++;
            }
            assert_true(name < end);
            for (const Mark *mark = canvas.marks; mark < name; mark++) {
                if (mark->kind == MARK_SQUARE) {
                    assert_true(mark->box.x >= DOTS / 4);
                    assert_true(mark->box.x + mark->box.width + DOTS / 4 <= name->box.x);
                    assert_true(card != rules_find_card(rules, "archers") ||
                                mark->box.width == DOTS);
                }
            }
        }
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_puzzle_says_why_then_what_it_cost_and_then_the_whole_hint),
        cmocka_unit_test(a_relics_words_are_turned_round_for_the_one_who_faces_it),
        cmocka_unit_test(each_relic_of_a_battle_is_named_with_its_owner_and_surrender_is_red),
        cmocka_unit_test(only_the_chosen_offer_is_marked_wherever_the_pointer_rests),
        cmocka_unit_test(the_trader_invites_only_those_who_can_buy),
        cmocka_unit_test(a_win_names_the_towers_that_fell_in_it),
        cmocka_unit_test(in_a_list_of_cards_every_glyph_keeps_clear_of_the_border_and_the_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
