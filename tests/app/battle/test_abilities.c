// A champion's ability and an echo, with each device.
#include <stdlib.h>

#include "app/battle/table.h"
#include "app/openers.h"
#include "match/feed.h"
#include "replay/at_once.h"
#include "sim/readout.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    SLOT_LICH, // costs 4, and Raise 2
    SLOT_ECHO,
    SLOT_ZAP,
    SLOT_CANNON,
};

static const char DECK[] = "lich,echo,zap,cannon,knight,bats,goblins,rage";

static void fill_bars(Table *table) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        match_submit(table->match, &(Command){.kind = COMMAND_ELIXIR, .seat = seat});
    }
    match_step(table->match);
}

// Both have a Lich that can act, and under 2 elixir.
static Table with_champions(void) {
    Table table = table_with_deck(DECK);
    table_play(&table, SIDE_BLUE, SLOT_LICH, 1, 28);
    table_play(&table, SIDE_RED, SLOT_LICH, 26, 1);
    rig_run_ms(&table.rig, 1500);
    return table;
}

static Point button_of(const Table *table, Side side) {
    return box_centre(table->layout.ability[side]);
}

static bool is_sent(const Table *table, Side side) {
    Outlook outlook;
    match_outlook(table->match, (int32_t)side, &outlook);
    return outlook.ability;
}

static void expect_only(Table *table, Side side) {
    assert_true(is_sent(table, side));
    assert_int_equal(table_pending(table, side), 1);
    assert_int_equal(table_pending(table, side_other(side)), 0);
    match_rewind(table->match, table->state->tick);
}

TEST(every_device_uses_its_own_players_ability_and_a_double_press_is_one) {
    Table table = with_champions();
    fill_bars(&table);
    for (int32_t pad = 0; pad < SIDE_COUNT; pad++) {
        rig_send(&table.rig, (InputEvent){.kind = INPUT_PAD_ADDED, .pad = pad});
    }
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        rig_click(&table.rig, button_of(&table, side));
        rig_click(&table.rig, button_of(&table, side));
        expect_only(&table, side);
        table_pointer(&table, INPUT_POINTER_DOWN, POINTER_MOUSE + 1, button_of(&table, side));
        table_pointer(&table, INPUT_POINTER_UP, POINTER_MOUSE + 1, button_of(&table, side));
        expect_only(&table, side);
        rig_key(&table.rig, side == SIDE_BLUE ? KEY_F : KEY_L);
        expect_only(&table, side);
        rig_pad(&table.rig, (int32_t)side, PAD_RIGHT_TRIGGER);
        expect_only(&table, side);
        rig_pad(&table.rig, (int32_t)side, PAD_BACK);
        expect_only(&table, side);
    }
    rig_close(&table.rig);
}

TEST(the_button_shows_its_key_souls_and_cooldown_and_says_why_it_refuses) {
    Table table = table_with_deck(DECK);
    assert_true(bindings_set(&table.rig.app->bindings, 0, ACTION_ABILITY, KEY_J));
    rig_key(&table.rig, KEY_J);
    rig_expect(&table.rig, "no champion");
    table_play(&table, SIDE_BLUE, SLOT_LICH, 1, 28);
    rig_run_ms(&table.rig, 200);
    rig_key(&table.rig, KEY_J);
    rig_expect(&table.rig, "cannot act");
    rig_run_ms(&table.rig, 1300);
    rig_key(&table.rig, KEY_J);
    rig_expect(&table.rig, "not enough elixir");
    fill_bars(&table);
    rig_expect(&table.rig, "Raise");
    rig_expect(&table.rig, "0 soul");
    rig_expect(&table.rig, "ready");
    rig_key(&table.rig, KEY_J);
    rig_run_ms(&table.rig, 200);
    assert_int_equal(table.state->seats[SIDE_BLUE].elixir / ELIXIR, 8);
    rig_expect(&table.rig, "12s");
    rig_key(&table.rig, KEY_J);
    rig_expect(&table.rig, refusal_text(REFUSAL_COOLING_DOWN));
    assert_true(bindings_set(&table.rig.app->bindings, 0, ACTION_ABILITY, KEY_BACKSPACE));
    rig_expect(&table.rig, "Raise x0");
    rig_close(&table.rig);
}

TEST(placing_a_card_never_presses_the_button) {
    Table table = with_champions();
    fill_bars(&table);
    const Point button = button_of(&table, SIDE_BLUE);
    table_pointer(&table, INPUT_POINTER_DOWN, POINTER_MOUSE,
                  table_slot(&table, SIDE_BLUE, SLOT_ZAP));
    table_pointer(&table, INPUT_POINTER_UP, POINTER_MOUSE, button);
    rig_click(&table.rig, (Point){button.x, table.layout.ability[SIDE_BLUE].y + DOTS / 4});
    assert_int_equal(table_pending(&table, SIDE_BLUE), 0);

    // A press that is meant leaves the card in hand.
    rig_click(&table.rig, button);
    assert_true(is_sent(&table, SIDE_BLUE));
    rig_click(&table.rig, table_cell(&table, 9, 9));
    table_expect_play(&table, SIDE_BLUE, SLOT_ZAP, 9, 9);
    rig_close(&table.rig);
}

static bool overlap(Box a, Box b) {
    return !box_is_empty(box_overlap(a, b));
}

static void expect_a_place_of_its_own(const Layout *layout, Side side) {
    const Box button = layout->ability[side];
    assert_int_equal(box_is_empty(button), box_is_empty(layout->slots[side][0]));
    assert_false(overlap(button, layout->field) || overlap(button, layout->next[side]) ||
                 overlap(button, layout->elixir[side]) || overlap(button, layout->menu_button) ||
                 overlap(button, layout->emote_button[side]));
    for (int32_t slot = 0; slot < MAX_HAND; slot++) {
        assert_false(overlap(button, layout->slots[side][slot]));
    }
}

TEST(the_button_covers_nothing_in_any_layout_or_hand) {
    Table table = table_with_deck(DECK);
    Rules *rules = shipped_rules_with("");
    SimState *state = malloc(sizeof *state);
    sim_copy(state, table.state);
    Mode *mode = &rules->modes[state->mode];
    for (state->arena = 0; state->arena < rules->arena_count; state->arena++) {
        for (int32_t size = 0; size < 2 * MAX_HAND; size++) {
            mode->hand_size = 1 + size / 2;
            mode->deck_size = mode->hand_size + size % 2;
            for (LayoutKind kind = LAYOUT_SOLO; kind <= LAYOUT_BARE; kind++) {
                const Layout layout = layout_make(kind, rules, state, SIDE_RED);
                expect_a_place_of_its_own(&layout, SIDE_BLUE);
                expect_a_place_of_its_own(&layout, SIDE_RED);
            }
        }
    }
    free(state);
    free(rules);
    rig_close(&table.rig);
}

TEST(the_next_card_is_the_one_that_comes_while_a_champion_lives) {
    Table table = table_with_deck(DECK);
    Rules *rules = shipped_rules_with("");
    SimState *state = malloc(sizeof *state);
    SimSetup setup = match_header(table.match)->setup;
    Mode *mode = &rules->modes[setup.mode];
    for (mode->deck_size = mode->hand_size; mode->deck_size <= MAX_DECK; mode->deck_size++) {
        sim_start(rules, &setup, state);
        const Seat *seat = &state->seats[SIDE_BLUE];
        for (int32_t turn = 0; turn < 10; turn++) {
            const int32_t slot = turn == 0 ? SLOT_LICH : SLOT_ZAP;
            const int32_t played = seat->deck[seat->order[slot]];
            const int32_t next = seat_next_card(state, mode, 0);
            const CommandList commands = {
                2,
                {{.kind = COMMAND_ELIXIR},
                 {COMMAND_PLAY, .play = {seat->order[slot], {3 + 2 * turn, 18}}}}};
            sim_step(rules, state, &commands, NULL);
            assert_int_equal(seat->plays, turn + 1);
            assert_int_equal(seat->deck[seat->order[slot]], next != NONE ? next : played);
        }
    }
    free(state);
    free(rules);
    rig_close(&table.rig);
}

TEST(an_ability_on_its_way_keeps_its_elixir) {
    Table table = with_champions();
    rig_run_ms(&table.rig, 2000); // 2.25 elixir
    CommandList on_the_way = {0};
    table_hold_back(&table, &on_the_way);
    rig_key(&table.rig, KEY_F);
    rig_key(&table.rig, KEY_F);
    rig_expect(&table.rig, "sent");
    table_play(&table, SIDE_BLUE, SLOT_ZAP, 9, 9);
    rig_expect(&table.rig, "not enough elixir");
    assert_int_equal(on_the_way.count, 1);
    rig_close(&table.rig);
}

TEST(an_ability_goes_before_a_queued_card_which_is_then_too_far_off) {
    Table table = with_champions();
    rig_run_ms(&table.rig, 2000);
    table_play(&table, SIDE_BLUE, SLOT_CANNON, 9, 20);
    rig_key(&table.rig, KEY_F);
    rig_expect(&table.rig, "back in your hand");
    rig_run_ms(&table.rig, 9000);
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 1);
    assert_int_not_equal(table.state->seats[SIDE_BLUE].ability_at, 0);
    rig_close(&table.rig);
}

TEST(an_echo_is_aimed_and_paid_for_as_the_card_that_is_still_on_its_way) {
    Table table = table_with_deck(DECK);
    table_play(&table, SIDE_BLUE, SLOT_ECHO, 9, 20);
    rig_expect(&table.rig, "play another card first");
    table_play(&table, SIDE_BLUE, SLOT_CANNON, 9, 20);
    fill_bars(&table);
    table_play(&table, SIDE_BLUE, SLOT_ECHO, 9, 5);
    rig_expect(&table.rig, "on your side");

    CommandList on_the_way = {0};
    table_hold_back(&table, &on_the_way);
    table_play(&table, SIDE_BLUE, SLOT_ZAP, 9, 9);
    table_play(&table, SIDE_BLUE, SLOT_ECHO, 9, 5);
    table_expect_play(&table, SIDE_BLUE, SLOT_ECHO, 9, 5);
    match_run_tick(table.match, &on_the_way);
    assert_int_equal(table.state->seats[SIDE_BLUE].elixir / ELIXIR, 10 - 2 - 3);
    rig_close(&table.rig);
}

TEST(an_echo_is_queued_by_its_whole_cost) {
    Table table = table_with_deck(DECK);
    table_play(&table, SIDE_BLUE, SLOT_CANNON, 9, 20);
    table_play(&table, SIDE_BLUE, SLOT_ECHO, 14, 20); // 4, with 2 left
    rig_expect(&table.rig, "not enough elixir");
    rig_run_ms(&table.rig, 2000);
    rig_click(&table.rig, table_cell(&table, 14, 20));
    rig_run_ms(&table.rig, 3000);
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 1);
    rig_run_ms(&table.rig, 1000);
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 2);
    rig_close(&table.rig);
}

TEST(a_replay_shows_the_cooldown_and_a_take_over_goes_on_with_it) {
    Table table = with_champions();
    fill_bars(&table);
    rig_key(&table.rig, KEY_F);
    rig_run_ms(&table.rig, 1500);
    size_t size = 0;
    uint8_t *log = match_export(table.match, &size);
    Match *taken =
        match_take_over(log, size, table.state->tick, match_header(table.match)->players, 0, NULL);
    assert_int_equal(match_check(taken, &(Command){.kind = COMMAND_ABILITY}), REFUSAL_COOLING_DOWN);
    assert_int_equal(match_check(taken, &(Command){.kind = COMMAND_ABILITY, .seat = 1}),
                     REFUSAL_NONE);
    match_destroy(taken);
    free(log);
    replay_show(table.rig.app, (ReplaySource){.match = table.match});
    rig_run_ms(&table.rig, 2000);
    rig_expect_screen(&table.rig, "viewer");
    rig_expect(&table.rig, "12s");
    rig_close(&table.rig);
}

TEST(the_key_works_in_the_sandbox) {
    Rig rig = rig_open();
    sandbox_open(rig.app);
    rig_key(&rig, KEY_C);
    rig_click_text(&rig, "Lich");
    rig_click(&rig, box_centre(box_cells(9, 21, 1, 1)));
    rig_run_ms(&rig, 1500);
    rig_key(&rig, KEY_F);
    rig_run_ms(&rig, 200);
    rig_expect(&rig, "12 s");
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_uses_its_own_players_ability_and_a_double_press_is_one),
        cmocka_unit_test(the_button_shows_its_key_souls_and_cooldown_and_says_why_it_refuses),
        cmocka_unit_test(placing_a_card_never_presses_the_button),
        cmocka_unit_test(the_button_covers_nothing_in_any_layout_or_hand),
        cmocka_unit_test(the_next_card_is_the_one_that_comes_while_a_champion_lives),
        cmocka_unit_test(an_ability_on_its_way_keeps_its_elixir),
        cmocka_unit_test(an_ability_goes_before_a_queued_card_which_is_then_too_far_off),
        cmocka_unit_test(an_echo_is_aimed_and_paid_for_as_the_card_that_is_still_on_its_way),
        cmocka_unit_test(an_echo_is_queued_by_its_whole_cost),
        cmocka_unit_test(a_replay_shows_the_cooldown_and_a_take_over_goes_on_with_it),
        cmocka_unit_test(the_key_works_in_the_sandbox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
