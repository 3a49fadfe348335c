// What a seat can see, and what it cannot.
#include "bot/seat_view.h"
#include "bot_table.h"
#include "support/shipped.h"
#include "support/testing.h"

static SeatView view;

static BotTable teams_table(void) {
    const Rules *rules = shipped_rules();
    DealRequest request = {.mode = rules_find_mode(rules, "teams"), .unshuffled = true};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(deck_parse(rules, NULL, request.mode,
                               "skeletons,zap,sapper,knight,giant,archers,arrows,bats",
                               &request.decks[seat], NULL));
    }
    return bot_table_deal(rules, BOT_EASY, request);
}

static void give(BotTable *table, Command command) {
    assert_int_equal(sim_check(table->rules, table->state, &command), REFUSAL_NONE);
    bot_table_step(table, &(CommandList){1, {command}});
}

static void play(BotTable *table, int32_t seat, int32_t deck_index, Cell cell) {
    give(table, (Command){.kind = COMMAND_PLAY, .seat = seat, .play = {deck_index, cell}});
}

TEST(a_seat_sees_its_own_sides_cards_and_elixir_and_no_opponents) {
    BotTable table = teams_table();
    const Seat blank = {0};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        seat_view_build(&view, table.state, table.history, seat);
        for (int32_t other = 0; other < MAX_SEATS; other++) {
            const bool friendly = other == seat || other == seat_mate(seat);
            const Seat *wanted = friendly ? &table.state->seats[other] : &blank;
            assert_int_equal(seat_view_shows(&view, other), friendly);
            assert_int_equal(view.state.seats[other].elixir, wanted->elixir);
            assert_memory_equal(view.state.seats[other].deck, wanted->deck, sizeof blank.deck);
            assert_memory_equal(view.state.seats[other].order, wanted->order, sizeof blank.order);
        }
    }
    bot_table_close(&table);
}

TEST(a_seat_has_seen_each_opponents_cards_in_order_and_no_tunnels_end) {
    BotTable table = teams_table();
    play(&table, 3, 1, (Cell){5, 20});
    play(&table, 2, 0, (Cell){5, 20});
    play(&table, 1, 2, (Cell){9, 25});
    seat_view_build(&view, table.state, table.history, 0);
    assert_int_equal(view.seen_count, 2);
    assert_int_equal(view.seen[0].seat, 3);
    assert_string_equal(table.rules->cards[view.seen[0].card].id, "zap");
    assert_int_equal(view.seen[1].seat, 1);
    assert_string_equal(table.rules->cards[view.seen[1].card].id, "sapper");
    const Army *red = &view.state.armies[SIDE_RED];
    const Unit *sapper = &red->units[red->unit_count - 1];
    assert_int_equal(sapper->activity, ACTIVITY_BURROWING);
    assert_memory_equal(&sapper->waypoint, &sapper->position, sizeof(Vec));
    bot_table_close(&table);
}

TEST(only_the_team_mate_sees_a_mark) {
    BotTable table = teams_table();
    give(&table, (Command){.kind = COMMAND_MARK, .seat = 3, .mark = {4, 9}});
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        seat_view_build(&view, table.state, table.history, seat);
        assert_int_equal(view.mate_mark.tick, seat == 1);
        assert_int_equal(view.mate_mark.at.y / CELL, seat == 1 ? 9 : 0);
    }
    bot_table_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_sees_its_own_sides_cards_and_elixir_and_no_opponents),
        cmocka_unit_test(a_seat_has_seen_each_opponents_cards_in_order_and_no_tunnels_end),
        cmocka_unit_test(only_the_team_mate_sees_a_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
