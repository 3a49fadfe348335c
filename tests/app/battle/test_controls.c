// Playing cards and emotes with each device, alone and in hotseat.
#include <stdlib.h>
#include <string.h>

#include "app/battle/table.h"
#include "gfx/canvas_rig.h"
#include "support/shipped.h"
#include "support/testing.h"

static void right_click(Table *table) {
    rig_send(&table->rig, (InputEvent){.kind = INPUT_POINTER_DOWN, .secondary = true});
    rig_send(&table->rig, (InputEvent){.kind = INPUT_POINTER_UP, .secondary = true});
}

static void hold_key(Table *table, Key key, bool down) {
    rig_send(&table->rig, (InputEvent){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = key});
}

TEST(a_click_on_a_card_and_one_on_the_field_deploy_it) {
    Table table = table_solo();
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_click(&table.rig, table_cell(&table, 9, 21));
    rig_run_ms(&table.rig, ONE_TICK_MS);
    assert_int_equal(table.state->seats[SIDE_BLUE].plays, 1);
    rig_close(&table.rig);
}

TEST(each_click_changes_the_very_next_frame) {
    Table table = table_solo();
    table_pointer(&table, INPUT_POINTER_MOVE, POINTER_MOUSE, table_slot(&table, SIDE_BLUE, 0));
    const uint64_t idle = table_picture(&table);
    assert_int_equal(table_picture(&table), idle);
    rig_click(&table.rig, table_slot(&table, SIDE_BLUE, 0));
    assert_int_not_equal(table_picture(&table), idle);
    table_pointer(&table, INPUT_POINTER_MOVE, POINTER_MOUSE, table_cell(&table, 9, 20));
    const uint64_t aiming = table_picture(&table);
    table_pointer(&table, INPUT_POINTER_DOWN, POINTER_MOUSE, table_cell(&table, 9, 20));
    assert_int_not_equal(table_picture(&table), aiming);
    assert_int_equal(table.state->tick, 1);
    rig_close(&table.rig);
}

TEST(a_dragged_card_is_played_where_it_is_released) {
    Table table = table_solo();
    table_pointer(&table, INPUT_POINTER_DOWN, POINTER_MOUSE,
                  table_slot(&table, SIDE_BLUE, SLOT_FIREBALL));
    table_pointer(&table, INPUT_POINTER_MOVE, POINTER_MOUSE, table_cell(&table, 3, 20));
    assert_int_equal(table_pending(&table, SIDE_BLUE), 0);
    table_pointer(&table, INPUT_POINTER_UP, POINTER_MOUSE, table_cell(&table, 5, 6));
    table_expect_play(&table, SIDE_BLUE, SLOT_FIREBALL, 5, 6);
    rig_close(&table.rig);
}

TEST(a_card_released_in_the_black_bar_is_not_played) {
    Table table = table_solo();
    table_pointer(&table, INPUT_POINTER_DOWN, POINTER_MOUSE, table_slot(&table, SIDE_BLUE, 0));
    table_pointer(&table, INPUT_POINTER_UP, POINTER_MOUSE, (Point){-30, 20 * DOTS});
    assert_int_equal(table_pending(&table, SIDE_BLUE), 0);
    rig_close(&table.rig);
}

TEST(a_right_click_escape_or_a_second_click_puts_the_card_back) {
    Table table = table_solo();
    for (int32_t way = 0; way < 3; way++) {
        rig_key(&table.rig, KEY_1);
        if (way == 0) {
            right_click(&table);
        } else if (way == 1) {
            rig_key(&table.rig, KEY_ESCAPE);
        } else {
            rig_click(&table.rig, table_slot(&table, SIDE_BLUE, 0));
        }
        assert_false(rig_shows(&table.rig, "Paused"));
        rig_click(&table.rig, table_cell(&table, 9, 20));
        assert_int_equal(table_pending(&table, SIDE_BLUE), 0);
    }
    rig_close(&table.rig);
}

TEST(a_refusal_says_why_and_keeps_the_card_in_hand) {
    Table table = table_solo();
    table_play(&table, SIDE_BLUE, SLOT_MUSKETEERS, 9, 20);
    rig_expect(&table.rig, "not enough elixir");
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 9);
    table_pointer(&table, INPUT_POINTER_MOVE, POINTER_MOUSE, table_cell(&table, 9, 20));
    rig_expect(&table.rig, refusal_text(REFUSAL_NOT_YOUR_SIDE));
    assert_int_equal(table_pending(&table, SIDE_BLUE), 0);
    rig_click(&table.rig, table_cell(&table, 9, 20));
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_close(&table.rig);
}

TEST(a_click_in_the_river_snaps_to_each_players_own_bank) {
    Table table = table_hotseat("royale");
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 12, 14);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 12, 16);
    table_play(&table, SIDE_RED, SLOT_KNIGHT, 15, 15);
    table_expect_play(&table, SIDE_RED, SLOT_KNIGHT, 15, 13);
    rig_close(&table.rig);
}

TEST(an_almost_affordable_card_waits_for_its_elixir_unless_cancelled) {
    for (int32_t cancelled = 0; cancelled < 2; cancelled++) {
        Table table = table_solo();
        const Seat *seat = &table.state->seats[SIDE_BLUE];
        table_play(&table, SIDE_BLUE, SLOT_FIREBALL, 5, 6);
        rig_run_ms(&table.rig, 2000);
        table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
        if (cancelled) {
            right_click(&table);
        }
        rig_run_ms(&table.rig, 3400);
        assert_int_equal(seat->plays, 1);
        rig_run_ms(&table.rig, 400);
        assert_int_equal(seat->plays, cancelled ? 1 : 2);
        rig_close(&table.rig);
    }
}

TEST(nothing_is_queued_where_elixir_hardly_flows) {
    Table table = table_deal("royale", LAYOUT_SOLO);
    Rules *rules =
        shipped_rules_with("[mode drought]\nlike = royale\nelixir = 0 600\nelixir_start = 4");
    LogHeader header = *match_header(table.match);
    header.setup.mode = rules_find_mode(rules, "drought");
    match_destroy(table.match);
    battle_open(table.rig.app, match_create(rules, &header, NULL), NULL, NULL);
    table_play(&table, SIDE_BLUE, SLOT_GIANT, 9, 20);
    rig_expect(&table.rig, "not enough elixir");
    rig_close(&table.rig);
    free(rules);
}

TEST(the_keyboard_alone_plays_a_card) {
    Table table = table_solo();
    rig_key(&table.rig, KEY_1);
    rig_key(&table.rig, KEY_A);
    rig_key(&table.rig, KEY_UP);
    rig_key(&table.rig, KEY_UP);
    rig_key(&table.rig, KEY_SPACE);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 13, 18);
    rig_close(&table.rig);
}

TEST(a_controller_alone_plays_a_card) {
    Table table = table_solo();
    rig_pad(&table.rig, 0, PAD_LEFT_SHOULDER);
    rig_pad(&table.rig, 0, PAD_LEFT_SHOULDER);
    rig_pad(&table.rig, 0, PAD_RIGHT);
    rig_pad(&table.rig, 0, PAD_A);
    table_expect_play(&table, SIDE_BLUE, SLOT_FIREBALL, 15, 20);
    rig_close(&table.rig);
}

TEST(two_players_hold_keys_down_at_once) {
    Table table = table_hotseat("royale");
    rig_key(&table.rig, KEY_1);
    rig_key(&table.rig, KEY_U);
    hold_key(&table, KEY_A, true);
    hold_key(&table, KEY_RIGHT, true);
    rig_run_ms(&table.rig, 1500);
    rig_key(&table.rig, KEY_SPACE);
    rig_key(&table.rig, KEY_ENTER);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 0, 20);
    table_expect_play(&table, SIDE_RED, SLOT_KNIGHT, 27, 9);
    rig_close(&table.rig);
}

TEST(the_mouse_leaves_alone_a_card_that_keys_are_steering) {
    Table table = table_hotseat("royale");
    rig_key(&table.rig, KEY_U);
    rig_key(&table.rig, KEY_LEFT);
    rig_click(&table.rig, table_cell(&table, 9, 10));
    assert_int_equal(table_pending(&table, SIDE_RED), 0);
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_key(&table.rig, KEY_ENTER);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    table_expect_play(&table, SIDE_RED, SLOT_KNIGHT, 12, 9);
    rig_close(&table.rig);
}

TEST(the_second_players_card_does_not_jump_to_a_busy_mouse) {
    Table table = table_hotseat("royale");
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    rig_key(&table.rig, KEY_O);
    rig_click(&table.rig, table_cell(&table, 9, 21));
    assert_int_equal(table_pending(&table, SIDE_RED), 0);
    rig_key(&table.rig, KEY_ENTER);
    table_expect_play(&table, SIDE_RED, SLOT_FIREBALL, 13, 9);
    rig_close(&table.rig);
}

TEST(one_controller_is_reds_and_two_are_shared_out) {
    Table table = table_hotseat("royale");
    rig_send(&table.rig, (InputEvent){.kind = INPUT_PAD_ADDED, .pad = 0});
    rig_pad(&table.rig, 0, PAD_RIGHT_SHOULDER);
    rig_send(&table.rig, (InputEvent){.kind = INPUT_PAD_ADDED, .pad = 1});
    rig_pad(&table.rig, 0, PAD_RIGHT_SHOULDER);
    rig_pad(&table.rig, 0, PAD_A);
    rig_pad(&table.rig, 1, PAD_A);
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 14, 20);
    table_expect_play(&table, SIDE_RED, SLOT_KNIGHT, 13, 9);
    rig_close(&table.rig);
}

TEST(two_fingers_drag_two_cards_across_each_other) {
    Table table = table_hotseat("royale");
    table_pointer(&table, INPUT_POINTER_DOWN, 1, table_slot(&table, SIDE_BLUE, SLOT_FIREBALL));
    table_pointer(&table, INPUT_POINTER_DOWN, 2, table_slot(&table, SIDE_RED, SLOT_FIREBALL));
    table_pointer(&table, INPUT_POINTER_MOVE, 1, table_cell(&table, 5, 6));
    table_pointer(&table, INPUT_POINTER_MOVE, 2, table_cell(&table, 22, 23));
    table_pointer(&table, INPUT_POINTER_UP, 1, table_cell(&table, 5, 6));
    table_pointer(&table, INPUT_POINTER_UP, 2, table_cell(&table, 22, 23));
    table_expect_play(&table, SIDE_BLUE, SLOT_FIREBALL, 5, 6);
    table_expect_play(&table, SIDE_RED, SLOT_FIREBALL, 22, 23);
    rig_close(&table.rig);
}

TEST(taps_go_to_the_player_whose_half_they_touch) {
    Table table = table_hotseat("royale");
    const Point taps[] = {table_slot(&table, SIDE_BLUE, 0), table_slot(&table, SIDE_RED, 0),
                          table_cell(&table, 9, 10), table_cell(&table, 9, 20)};
    for (int32_t i = 0; i < COUNT_OF(taps); i++) {
        table_pointer(&table, INPUT_POINTER_DOWN, 1, taps[i]);
        table_pointer(&table, INPUT_POINTER_UP, 1, taps[i]);
    }
    table_expect_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    table_expect_play(&table, SIDE_RED, SLOT_KNIGHT, 9, 10);
    rig_close(&table.rig);
}

TEST(advance_has_a_fifth_card_for_both_players) {
    Table table = table_hotseat("advance");
    rig_key(&table.rig, KEY_5);
    rig_click(&table.rig, table_cell(&table, 15, 3));
    rig_key(&table.rig, KEY_LEFT_BRACKET);
    rig_key(&table.rig, KEY_ENTER);
    table_expect_play(&table, SIDE_BLUE, 4, 15, 3);
    table_expect_play(&table, SIDE_RED, 4, 14, 6);
    rig_close(&table.rig);
}

TEST(emotes_are_sent_by_key_or_click_and_the_opponents_can_be_muted) {
    Table table = table_solo();
    const EmoteArt *emotes = table.rig.app->art->emotes;
    rig_key(&table.rig, KEY_E);
    rig_key(&table.rig, KEY_6);
    rig_run_ms(&table.rig, 400);
    rig_expect(&table.rig, emotes[5].says);
    rig_run_ms(&table.rig, 5000);
    rig_click(&table.rig, box_centre(table.layout.emote_button[SIDE_BLUE]));
    rig_click(&table.rig, box_centre(layout_emote_box(&table.layout, SIDE_BLUE, 1)));
    match_submit(table.match, &(Command){.kind = COMMAND_EMOTE, .seat = SIDE_RED, .emote = 2});
    rig_run_ms(&table.rig, 400);
    rig_expect(&table.rig, emotes[2].says);
    rig_key(&table.rig, KEY_M);
    rig_run_ms(&table.rig, 400);
    assert_true(profile_settings(table.rig.app->profile)->mute_emotes);
    assert_false(rig_shows(&table.rig, emotes[2].says));
    rig_expect(&table.rig, emotes[1].says);
    rig_close(&table.rig);
}

TEST(a_card_that_is_crossing_the_network_keeps_its_elixir_and_is_played_once) {
    Table table = table_solo();
    CommandList on_the_way = {0};
    table_hold_back(&table, &on_the_way);
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 20);
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump(app_draw(table.rig.app), dump);
    assert_non_null(strstr(dump + strlen(dump) - 8, "2")); // of 5, in the last row
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 21);
    rig_expect(&table.rig, "on its way");
    table_play(&table, SIDE_BLUE, SLOT_GIANT, 9, 22);
    rig_expect(&table.rig, "not enough elixir");
    assert_int_equal(on_the_way.count, 1);
    rig_close(&table.rig);
}

TEST(a_refusal_leaves_the_kings_health_in_view) {
    Table table = table_solo();
    table_play(&table, SIDE_BLUE, SLOT_KNIGHT, 9, 9);
    const int32_t foot = table_cell(&table, 9, 25).y;
    table_pointer(&table, INPUT_POINTER_MOVE, POINTER_MOUSE, table_cell(&table, 9, 20));
    const Point said = rig_find_text(&table.rig, refusal_text(REFUSAL_NOT_YOUR_SIDE));
    assert_in_range(said.y, foot, table_cell(&table, 9, 29).y - DOTS);
    rig_close(&table.rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_card_and_one_on_the_field_deploy_it),
        cmocka_unit_test(each_click_changes_the_very_next_frame),
        cmocka_unit_test(a_dragged_card_is_played_where_it_is_released),
        cmocka_unit_test(a_card_released_in_the_black_bar_is_not_played),
        cmocka_unit_test(a_right_click_escape_or_a_second_click_puts_the_card_back),
        cmocka_unit_test(a_refusal_says_why_and_keeps_the_card_in_hand),
        cmocka_unit_test(a_click_in_the_river_snaps_to_each_players_own_bank),
        cmocka_unit_test(an_almost_affordable_card_waits_for_its_elixir_unless_cancelled),
        cmocka_unit_test(nothing_is_queued_where_elixir_hardly_flows),
        cmocka_unit_test(the_keyboard_alone_plays_a_card),
        cmocka_unit_test(a_controller_alone_plays_a_card),
        cmocka_unit_test(two_players_hold_keys_down_at_once),
        cmocka_unit_test(the_mouse_leaves_alone_a_card_that_keys_are_steering),
        cmocka_unit_test(the_second_players_card_does_not_jump_to_a_busy_mouse),
        cmocka_unit_test(one_controller_is_reds_and_two_are_shared_out),
        cmocka_unit_test(two_fingers_drag_two_cards_across_each_other),
        cmocka_unit_test(taps_go_to_the_player_whose_half_they_touch),
        cmocka_unit_test(advance_has_a_fifth_card_for_both_players),
        cmocka_unit_test(emotes_are_sent_by_key_or_click_and_the_opponents_can_be_muted),
        cmocka_unit_test(a_card_that_is_crossing_the_network_keeps_its_elixir_and_is_played_once),
        cmocka_unit_test(a_refusal_leaves_the_kings_health_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
