// A battle from the draft or the countdown to the result, with its console, and the sandbox.
#include <stdio.h>

#include "app/battle/table.h"
#include "app/openers.h"
#include "os/clock.h"
#include "profile/record.h"
#include "support/port.h"
#include "support/testing.h"

static void surrender(Rig *rig) {
    rig_key(rig, KEY_ESCAPE);
    rig_click_text(rig, "Surrender");
    rig_key(rig, KEY_LEFT);
    rig_key(rig, KEY_ENTER);
}

static void run_line(Rig *rig, const char *line) {
    rig_send(rig, (InputEvent){.kind = INPUT_KEY_DOWN, .key = KEY_P});
    rig_type(rig, line);
    rig_key(rig, KEY_ENTER);
}

TEST(a_card_played_in_the_countdown_lands_on_the_first_tick) {
    Table table = table_deal("royale", LAYOUT_SOLO);
    battle_open(table.rig.app, table.match, NULL, NULL);
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_run_ms(&table.rig, 2900);
    assert_int_equal(table.state->tick, 0);
    rig_run_ms(&table.rig, 250);
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 1);
    rig_close(&table.rig);
}

TEST(every_way_to_pause_stops_the_clock_and_the_cards) {
    Table table = table_solo();
    const InputEvent ways[] = {
        {.kind = INPUT_KEY_DOWN, .key = KEY_ESCAPE},
        {.kind = INPUT_KEY_DOWN, .key = KEY_TAB},
        {.kind = INPUT_PAD_DOWN, .button = PAD_START},
        {.kind = INPUT_POINTER_DOWN, .at = box_centre(table.layout.menu_button)},
        {.kind = INPUT_FOCUS_LOST},
        {.kind = INPUT_PAD_REMOVED},
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        const Ticks tick = table.state->tick;
        rig_send(&table.rig, ways[i]);
        table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 1, 28);
        rig_run_ms(&table.rig, 1000);
        assert_int_equal(table.state->tick, tick);
        rig_click_text(&table.rig, "Resume");
        rig_run_ms(&table.rig, 100);
        assert_in_range(table.state->tick, tick + 2, tick + 4);
    }
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 0);
    rig_close(&table.rig);
}

TEST(a_surrender_is_counted_once_and_play_again_starts_afresh) {
    Table table = table_solo();
    surrender(&table.rig);
    rig_run_ms(&table.rig, 2500);
    rig_expect(&table.rig, "Ada surrendered.");
    rig_expect(&table.rig, "0 won, 1 lost");
    rig_click_text(&table.rig, "Statistics");
    rig_key(&table.rig, KEY_ESCAPE);
    rig_click_text(&table.rig, "Watch replay");
    rig_key(&table.rig, KEY_ESCAPE);
    assert_int_equal(profile_record(table.rig.app->profile)->opponents.items[0].losses, 1);
    rig_click_text(&table.rig, "Play again");
    rig_expect(&table.rig, "3:00");
    surrender(&table.rig);
    rig_run_ms(&table.rig, 2500);
    rig_expect(&table.rig, "0 won, 2 lost");
    rig_click_text(&table.rig, "Leave");
    rig_expect_screen(&table.rig, "title");
    rig_close(&table.rig);
}

TEST(a_match_that_is_left_goes_on_from_continue) {
    Table table = table_solo();
    rig_run_ms(&table.rig, 5100);
    rig_key(&table.rig, KEY_ESCAPE);
    rig_click_text(&table.rig, "Save and leave");
    rig_restart(&table.rig);
    rig_click_text(&table.rig, "Continue");
    rig_expect_screen(&table.rig, "battle");
    rig_expect(&table.rig, "2:55");
    rig_close(&table.rig);
}

TEST(a_draft_is_picked_by_click_key_or_controller) {
    Table table = table_draft(LAYOUT_SOLO);
    const Seat offered = table.state->seats[SIDE_BLUE];
    rig_click(&table.rig, (Point){CANVAS_WIDTH * 3 / 4, 10 * DOTS});
    rig_expect(&table.rig, "Pair 2 of 4");
    rig_key(&table.rig, KEY_1);
    rig_key(&table.rig, KEY_2);
    rig_pad(&table.rig, 0, PAD_LEFT);
    rig_pad(&table.rig, 0, PAD_A);
    for (int32_t frame = 0; frame < 1300 && table.state->phase == PHASE_DRAFT; frame++) {
        rig_run_ms(&table.rig, 33);
    }
    const int32_t *deck = table.state->seats[SIDE_BLUE].deck;
    assert_true(deck[0] == offered.deck[1] && deck[2] == offered.deck[2]);
    assert_true(deck[4] == offered.deck[5] && deck[6] == offered.deck[6]);
    rig_run_ms(&table.rig, 2000);
    assert_in_range(table.state->clock, 0, 1); // the countdown
    rig_close(&table.rig);
}

TEST(both_hotseat_players_draft_at_once) {
    Table table = table_draft(LAYOUT_HOTSEAT);
    const int32_t reds_choice = table.state->seats[SIDE_RED].deck[1];
    for (int32_t round = 0; round < 4; round++) {
        rig_key(&table.rig, KEY_I);
        rig_key(&table.rig, KEY_1);
    }
    rig_run_ms(&table.rig, 100);
    assert_int_equal(table.state->phase, PHASE_REGULAR);
    assert_int_equal(table.state->seats[SIDE_RED].deck[0], reds_choice);
    rig_close(&table.rig);
}

TEST(the_console_acts_on_the_match_which_then_does_not_count) {
    Table table = table_solo();
    rig_key(&table.rig, KEY_BACKTICK);
    rig_type(&table.rig, "`");
    run_line(&table.rig, "put blue golem 9 9");
    run_line(&table.rig, "step 4");
    rig_run_ms(&table.rig, 500);
    rig_expect(&table.rig, "\"tick\":5");
    assert_int_equal(table.state->tick, 5);
    assert_int_equal(table.state->armies[SIDE_BLUE].unit_count, 4);
    run_line(&table.rig, "dance");
    rig_expect(&table.rig, "\"ok\":false");
    rig_key(&table.rig, KEY_BACKTICK);
    surrender(&table.rig);
    rig_run_ms(&table.rig, 2500);
    rig_expect(&table.rig, "Not counted");
    assert_int_equal(profile_record(table.rig.app->profile)->opponents.count, 0);
    rig_close(&table.rig);
}

static void continue_after_quitting(Rig *rig) {
    rig_restart(rig);
    rig_run_ms(rig, 0);
    rig_click_text(rig, "Continue");
    rig_expect_screen(rig, "battle");
}

TEST(a_rung_won_through_the_console_is_not_beaten_even_after_continue) {
    static const char *const ways[][2] = {{"surrender red", NULL},
                                          {"bot red master", "surrender red"},
                                          {"bot red off", "surrender red"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        Rig rig = rig_open();
        ladder_open(rig.app);
        rig_click_text(&rig, "Challenge");
        for (int32_t line = 0; line < 2 && ways[i][line] != NULL; line++) {
            continue_after_quitting(&rig);
            rig_key(&rig, KEY_BACKTICK);
            run_line(&rig, ways[i][line]);
            rig_key(&rig, KEY_BACKTICK);
        }
        rig_run_ms(&rig, 2500);
        rig_expect(&rig, "surrendered");
        rig_expect(&rig, "Not counted");
        assert_false(profile_has_reached(rig.app->profile, "ladder.pip"));
        assert_int_equal(profile_record(rig.app->profile)->opponents.count, 0);
        rig_close(&rig);
    }
}

TEST(the_windows_console_refuses_a_secret_match_and_can_cancel_slow_work) {
    Table table = table_solo();
    rig_key(&table.rig, KEY_BACKTICK);
    run_line(&table.rig, "load tests/release/1.0/replays/network-unfinished.glyphreplay");
    rig_expect(&table.rig, "unfinished network");
    run_line(&table.rig, "load tests/replay/slow-1.0.glyphreplay");
    rig_click_text(&table.rig, "Cancel");
    table.rig.app->step_a_slice = true;
    run_line(&table.rig, "step 900");
    rig_key(&table.rig, KEY_ESCAPE);
    rig_expect_screen(&table.rig, "console");
    assert_in_range(table.state->tick, 2, 20);
    run_line(&table.rig, "load tests/release/1.0/replays/mirror-meadow.glyphreplay");
    rig_run_ms(&table.rig, 60000);
    rig_expect(&table.rig, "\"tick\":1505");
    rig_close(&table.rig);
}

TEST(slow_ticks_hold_back_the_match_and_not_the_window) {
    Table table = table_solo();
    const Ticks before = table.state->tick;
    table.rig.app->step_a_slice = true;
    table.rig.now_ms += 200;
    app_update(table.rig.app, table.rig.now_ms);
    assert_int_equal(table.state->tick, before + 1);
    rig_close(&table.rig);
}

TEST(the_consoles_new_match_takes_over_the_screen) {
    Table table = table_solo();
    rig_key(&table.rig, KEY_BACKTICK);
    run_line(&table.rig, "new advance");
    rig_expect(&table.rig, "Infantry");
    run_line(&table.rig, "quit");
    rig_expect_screen(&table.rig, "battle");
    rig_run_ms(&table.rig, 2100);
    rig_expect(&table.rig, "9:58");
    rig_close(&table.rig);
}

typedef struct {
    bool read;
    int32_t endings, onwards, releases;
} Lesson;

static void direct_lesson(App *app, void *context, const Match *match, ScriptOverlay *overlay) {
    (void)app;
    const Lesson *lesson = context;
    const SimState *state = match_state(match);
    overlay->hold = state->tick == 7;
    overlay->ended = overlay->won = state->seats[SIDE_BLUE].plays > 0;
    overlay->onward = "Next lesson";
    if (overlay->hold && !lesson->read) {
        (void)snprintf(overlay->prompt, sizeof overlay->prompt, "Read this first.");
        overlay->button = "Got it";
    }
}

static const char *veto_spells(void *context, const Match *match, const Command *play) {
    (void)context;
    (void)match;
    return play->play.deck_index == SLOT_FIREBALL ? "no spells yet" : NULL;
}

static void proceed(App *app, void *context, Match *match) {
    (void)app;
    (void)match;
    ((Lesson *)context)->read = true;
}

static void count_ending(App *app, void *context, const Match *match,
                         const ScriptOverlay *overlay) {
    (void)app;
    (void)match;
    ((Lesson *)context)->endings += overlay->won;
}

static void count_onward(App *app, void *context) {
    (void)app;
    ((Lesson *)context)->onwards++;
}

static void count_release(void *context) {
    ((Lesson *)context)->releases++;
}

TEST(a_script_holds_the_clock_vetoes_a_play_and_ends_the_battle) {
    Table table = table_deal("royale", LAYOUT_SOLO);
    Lesson lesson = {0};
    battle_open(table.rig.app, table.match, NULL,
                &(BattleScript){.context = &lesson,
                                .fill_overlay = direct_lesson,
                                .veto = veto_spells,
                                .proceed = proceed,
                                .ended = count_ending,
                                .onward = count_onward,
                                .release = count_release});
    rig_run_ms(&table.rig, 5000);
    assert_int_equal(table.state->tick, 7);
    rig_click_text(&table.rig, "Got it");
    assert_false(rig_shows(&table.rig, "Read this first."));
    table_play(&table, SIDE_BLUE, SLOT_FIREBALL, 9, 20);
    rig_expect(&table.rig, "no spells yet");
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_run_ms(&table.rig, 2500);
    assert_int_equal(table.state->tick, 8);
    rig_click_text(&table.rig, "Next lesson");
    assert_true(lesson.endings == 1 && lesson.onwards == 1 && lesson.releases == 1);
    rig_close(&table.rig);
}

TEST(the_sandbox_places_for_either_side_steps_and_rewinds) {
    Rig rig = rig_open();
    sandbox_open(rig.app);
    rig_click_text(&rig, "Pause");
    rig_key(&rig, KEY_C);
    rig_click_text(&rig, "Golem");
    rig_key(&rig, KEY_X);
    rig_click(&rig, box_centre(box_cells(9, 21, 1, 1)));
    rig_click_text(&rig, "Step");
    rig_key(&rig, KEY_PERIOD);
    rig_expect(&rig, "tick 2");
    rig_key(&rig, KEY_BACKTICK);
    run_line(&rig, "state");
    rig_expect(&rig, "\"kind\":\"golem\"");
    rig_key(&rig, KEY_ESCAPE);

    const int32_t plain = app_draw(rig.app)->count;
    rig_click_text(&rig, "Overlay");
    assert_true(app_draw(rig.app)->count > plain + 20);
    for (int32_t i = 0; i < 10; i++) {
        rig_key(&rig, KEY_PERIOD);
    }
    rig.app->step_a_slice = true;
    rig_key(&rig, KEY_COMMA);
    rig_click_text(&rig, "Cancel");
    rig_expect(&rig, "tick 12");
    rig_click_text(&rig, "Back 3 s");
    rig_expect(&rig, "tick 0");
    rig_key(&rig, KEY_BACKTICK);
    run_line(&rig, "state");
    assert_false(rig_shows(&rig, "\"kind\":\"golem\""));
    rig_key(&rig, KEY_ESCAPE);

    rig_click_text(&rig, "Set-up");
    rig_key(&rig, KEY_LEFT);
    rig_key(&rig, KEY_LEFT);
    rig_click_text(&rig, "Done");
    rig_expect(&rig, "Infantry");
    rig_close(&rig);
}

static void put_in_sandbox(Rig *rig, const char *name, int32_t x) {
    rig_key(rig, KEY_C);
    rig_click_text(rig, name);
    rig_click(rig, box_centre(box_cells(x, 21, 1, 1)));
    rig_run_ms(rig, 1500);
}

TEST(the_sandbox_echoes_the_last_card_and_gives_abilities_free) {
    Rig rig = rig_open();
    sandbox_open(rig.app);
    put_in_sandbox(&rig, "Echo", 9);
    rig_expect(&rig, refusal_text(REFUSAL_NOTHING_TO_ECHO));
    rig_run_ms(&rig, 8000);
    put_in_sandbox(&rig, "Golem", 9);
    put_in_sandbox(&rig, "Echo", 18);
    rig_expect(&rig, "Echo of");
    rig_expect(&rig, "Golem");
    put_in_sandbox(&rig, "Lich", 13);
    rig_click_text(&rig, "Raise");
    rig_run_ms(&rig, 200);
    const Rules *rules = rig.app->rules;
    char cooldown[16];
    snprintf(cooldown, sizeof cooldown, " %d s ",
             rules->cards[rules_find_card(rules, "lich")].ability_cooldown / TICKS_PER_SECOND);
    rig_expect(&rig, cooldown);
    rig_close(&rig);
}

// Over loopback, so by the real clock.
static void run_until(Rig rigs[SIDE_COUNT], Side side, const char *text) {
    const int64_t deadline = os_clock_ms() + 60000;
    while (!rig_shows(&rigs[side], text) && os_clock_ms() < deadline) {
        for (Side each = SIDE_BLUE; each <= SIDE_RED; each++) {
            rig_run_ms(&rigs[each], 100);
        }
        os_sleep_ms(10);
    }
    rig_expect(&rigs[side], text);
}

TEST(a_network_match_is_surrendered_replayed_and_left) {
    Rig rigs[SIDE_COUNT];
    rigs[SIDE_BLUE] = rig_open();
    rigs[SIDE_RED] = rig_open();
    App *host = rigs[SIDE_BLUE].app;
    App *guest = rigs[SIDE_RED].app;
    host->options.port = guest->options.port = free_udp_port();
    host->options.name = "Ada";
    guest->options.name = "Bo";
    assert_true(network_host(host, mode_choice_current(host), true, NULL));
    assert_true(network_join(guest, "127.0.0.1", true, NULL));
    run_until(rigs, SIDE_RED, "2:59");

    rig_key(&rigs[SIDE_RED], KEY_BACKTICK);
    rig_expect_screen(&rigs[SIDE_RED], "battle");
    surrender(&rigs[SIDE_RED]);
    run_until(rigs, SIDE_BLUE, "Matches won: 1 to 0");
    run_until(rigs, SIDE_RED, "Matches won: 0 to 1");
    rig_click_text(&rigs[SIDE_RED], "Play again");
    run_until(rigs, SIDE_BLUE, "Bo wants a rematch.");
    rig_click_text(&rigs[SIDE_BLUE], "Play again");
    run_until(rigs, SIDE_RED, "3:00");
    run_until(rigs, SIDE_BLUE, "3:00");
    run_until(rigs, SIDE_BLUE, "2:59");

    rig_key(&rigs[SIDE_BLUE], KEY_ESCAPE);
    rig_click_text(&rigs[SIDE_BLUE], "Close the room");
    rig_key(&rigs[SIDE_BLUE], KEY_LEFT);
    rig_key(&rigs[SIDE_BLUE], KEY_ENTER);
    run_until(rigs, SIDE_RED, "Ada surrendered.");
    run_until(rigs, SIDE_RED, "Leave");
    rig_click_text(&rigs[SIDE_RED], "Leave");
    rig_expect_screen(&rigs[SIDE_RED], "title");
    rig_close(&rigs[SIDE_BLUE]);
    rig_close(&rigs[SIDE_RED]);
}

TEST(a_continued_match_shows_every_card_seen_before_it_was_left) {
    Table table = table_deal("triple", LAYOUT_SOLO);
    int32_t count = 0;
    while (count < MAX_DECK - 1 && match_step(table.match)) {
        match_cards_played(table.match, SIDE_RED, &count);
        match_submit(table.match, &(Command){.kind = COMMAND_CLEAR, .seat = SIDE_RED});
    }
    assert_int_equal(count, MAX_DECK - 1);
    battle_open(table.rig.app, table.match, NULL, NULL);
    rig_key(&table.rig, KEY_ESCAPE);
    rig_restart(&table.rig);
    rig_click_text(&table.rig, "Continue");
    const Canvas *canvas = app_draw(table.rig.app);
    int32_t unknown = 0;
    for (int32_t i = 0; i < canvas->count; i++) {
        unknown += canvas->marks[i].character == '?';
    }
    assert_int_equal(unknown, 1);
    rig_close(&table.rig);
}

TEST(the_list_of_commands_fits_the_console) {
    Table table = table_solo();
    rig_key(&table.rig, KEY_BACKTICK);
    run_line(&table.rig, "help");
    rig_expect(&table.rig, "new MODE");
    rig_expect(&table.rig, "quit");
    rig_close(&table.rig);
}

TEST(the_tutorial_opens_with_the_towers_in_sight_and_says_why_a_card_must_wait) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Tutorial");
    rig_run_ms(&rig, 100);
    assert_in_range(rig_find_text(&rig, "Knock down").y, 10 * DOTS, 20 * DOTS);
    rig_key(&rig, KEY_1);
    rig_expect(&rig, "press Next first");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_played_in_the_countdown_lands_on_the_first_tick),
        cmocka_unit_test(every_way_to_pause_stops_the_clock_and_the_cards),
        cmocka_unit_test(a_surrender_is_counted_once_and_play_again_starts_afresh),
        cmocka_unit_test(a_match_that_is_left_goes_on_from_continue),
        cmocka_unit_test(a_draft_is_picked_by_click_key_or_controller),
        cmocka_unit_test(both_hotseat_players_draft_at_once),
        cmocka_unit_test(the_console_acts_on_the_match_which_then_does_not_count),
        cmocka_unit_test(a_rung_won_through_the_console_is_not_beaten_even_after_continue),
        cmocka_unit_test(the_windows_console_refuses_a_secret_match_and_can_cancel_slow_work),
        cmocka_unit_test(slow_ticks_hold_back_the_match_and_not_the_window),
        cmocka_unit_test(the_consoles_new_match_takes_over_the_screen),
        cmocka_unit_test(a_script_holds_the_clock_vetoes_a_play_and_ends_the_battle),
        cmocka_unit_test(the_sandbox_places_for_either_side_steps_and_rewinds),
        cmocka_unit_test(the_sandbox_echoes_the_last_card_and_gives_abilities_free),
        cmocka_unit_test(a_network_match_is_surrendered_replayed_and_left),
        cmocka_unit_test(a_continued_match_shows_every_card_seen_before_it_was_left),
        cmocka_unit_test(the_list_of_commands_fits_the_console),
        cmocka_unit_test(the_tutorial_opens_with_the_towers_in_sight_and_says_why_a_card_must_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
