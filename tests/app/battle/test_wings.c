#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "replay/at_once.h"
#include "replay/replay.h"
#include "support/testing.h"
#include "table.h"

static Table wide_solo(void) {
    Table table = table_solo();
    app_set_margin(table.rig.app, MAX_WING_COLUMNS * DOTS);
    return table;
}

static uint64_t wings_hash(Table *table) {
    const Canvas *canvas = app_draw(table->rig.app);
    uint64_t hash = 0;
    for (int32_t i = 0; i < canvas->count; i++) {
        const Mark *mark = &canvas->marks[i];
        if (box_is_empty(box_overlap(mark->visible, box_screen()))) {
            hash = hash_mix(hash_mix(hash, mark->character), mark->colour);
            hash = hash_mix(hash, (uint32_t)(mark->box.x + mark->box.y + mark->box.width));
        }
    }
    return hash;
}

static void point_at(Table *table, Point at) {
    table_pointer(table, INPUT_POINTER_MOVE, POINTER_MOUSE, at);
}

static Point play_a_knight(Table *table) {
    table_play(table, SIDE_BLUE, SLOT_KNIGHT, 13, 20);
    rig_run_ms(&table->rig, 200);
    point_at(table, (Point){0, 0});
    return table_cell(table, 13, 20);
}

TEST(a_unit_is_listed_logged_and_described) {
    Table table = wide_solo();
    const Point knight = play_a_knight(&table);
    assert_true(rig_wing_shows(&table.rig, WING_LEFT, "Knight"));
    assert_true(rig_wing_shows(&table.rig, WING_LEFT, "landing"));
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, ": Knight"));
    assert_false(rig_wing_shows(&table.rig, WING_RIGHT, "State"));
    point_at(&table, knight);
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, "State"));
    point_at(&table, table_slot(&table, SIDE_BLUE, SLOT_FIREBALL));
    assert_true(rig_wing_shows(&table.rig, WING_RIGHT, "Fireball"));
    rig_close(&table.rig);
}

TEST(a_narrow_window_names_the_unit_under_the_pointer) {
    Table table = table_solo();
    const Point knight = play_a_knight(&table);
    assert_false(rig_shows(&table.rig, "landing"));
    point_at(&table, knight);
    assert_true(rig_shows(&table.rig, ", landing"));
    rig_close(&table.rig);
}

TEST(the_opponents_hand_and_elixir_change_nothing_wherever_one_points) {
    Table table = wide_solo();
    rig_run_ms(&table.rig, 15000);
    Seat *red =
        (Seat *)(uintptr_t)&table.state->seats[SIDE_RED]; // NOLINT(performance-no-int-to-ptr)
    for (int32_t i = 0; i < 17 * 19; i++) {
        point_at(&table, (Point){(i % 17 * 4 - 19) * DOTS, i / 17 * 2 * DOTS + DOTS / 2});
        const uint64_t before = wings_hash(&table);
        const int32_t first = red->order[0];
        memmove(red->order, red->order + 1, (MAX_DECK - 1) * sizeof first);
        red->order[MAX_DECK - 1] = first;
        red->elixir = (red->elixir + 3700) % 10000;
        assert_int_equal(wings_hash(&table), before);
    }
    rig_close(&table.rig);
}

static void assert_same_history(const History *a, const History *b, const SimState *state) {
    assert_int_equal(a->count, history_count_at(b, state->tick));
    assert_memory_equal(a->entries, b->entries, (size_t)a->count * sizeof a->entries[0]);
    assert_memory_equal(a->towers, b->towers,
                        (size_t)(state->clock / TICKS_PER_SECOND) * sizeof a->towers[0]);
}

TEST(the_history_is_the_same_when_continued_replayed_or_rewound) {
    Table table = wide_solo();
    rig_run_ms(&table.rig, 20000);
    const Ticks tick = table.state->tick;
    const uint64_t then = wings_hash(&table);
    play_a_knight(&table);
    rig_run_ms(&table.rig, 10000);
    assert_int_equal(history_spent(match_history(table.match), SIDE_BLUE, table.state->tick), 3);
    size_t size = 0;
    uint8_t *bytes = match_export(table.match, &size);
    Match *continued = match_open(bytes, size, NULL);
    Replay *replay = replay_open(bytes, size, NULL);
    assert_same_history(match_history(table.match), match_history(continued), table.state);
    match_rewind(table.match, tick);
    assert_same_history(match_history(table.match), replay_history(replay), table.state);
    assert_int_equal(wings_hash(&table), then);
    replay_close(replay);
    match_destroy(continued);
    free(bytes);
    rig_close(&table.rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_is_listed_logged_and_described),
        cmocka_unit_test(a_narrow_window_names_the_unit_under_the_pointer),
        cmocka_unit_test(the_opponents_hand_and_elixir_change_nothing_wherever_one_points),
        cmocka_unit_test(the_history_is_the_same_when_continued_replayed_or_rewound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
