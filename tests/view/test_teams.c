// Four seats: their places on the screen, their names, and what stays hidden.
#include "support/testing.h"
#include "view/names.h"
#include "view/studio.h"

static const char *const CHAMPION_DECK[] = {"lich",   "echo", "zap",     "cannon",
                                            "knight", "bats", "goblins", "rage"};

static Layout layout_of(const Studio *studio, LayoutKind kind, Side near, SeatSet people) {
    return layout_for_people(kind, studio->rules, &studio->state, near, people);
}

static void check_parts_are_apart(const Layout *layout) {
    Box parts[MAX_SEATS * (MAX_HAND + 5) + 2] = {layout->field, layout->menu_button};
    int32_t count = 2;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        for (int32_t slot = 0; slot < MAX_HAND; slot++) {
            parts[count++] = layout->slots[seat][slot];
        }
        parts[count++] = layout->next[seat];
        parts[count++] = layout->ability[seat];
        parts[count++] = layout->elixir[seat];
        parts[count++] = layout->emote_button[seat];
        parts[count++] = layout->mark_button[seat];
    }
    for (int32_t i = 0; i < count; i++) {
        const Box shown = box_overlap(parts[i], box_screen());
        assert_true(box_is_empty(parts[i]) ||
                    (shown.width == parts[i].width && shown.height == parts[i].height));
        for (int32_t other = 0; other < i; other++) {
            assert_true(box_is_empty(box_overlap(parts[i], parts[other])));
        }
    }
}

TEST(no_part_of_a_layout_covers_another_and_the_arena_keeps_its_size) {
    Studio *studio = studio_open("teams", "");
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        for (int32_t i = 0; i < COUNT_OF(CHAMPION_DECK); i++) {
            studio->state.seats[seat].deck[i] = rules_find_card(studio->rules, CHAMPION_DECK[i]);
        }
    }
    for (int32_t i = 0; i < 2 * LAYOUT_WINDOW; i++) {
        for (SeatSet people = 0; people <= seats_all(MAX_SEATS); people++) {
            const Layout layout = layout_of(studio, (LayoutKind)(i / 2), (Side)(i % 2), people);
            check_parts_are_apart(&layout);
            assert_int_equal(layout.cell, DOTS);
        }
    }
    studio_close(studio);
}

// Whether the picture changes with the seat's hand and with its elixir.
static bool reveals(Studio *studio, int32_t seat) {
    Seat *held = &studio->state.seats[seat];
    studio_paint(studio);
    const uint64_t before = studio_hash(studio, box_screen());
    const int32_t first = held->order[0];
    held->order[0] = held->order[1];
    held->order[1] = first;
    studio_paint(studio);
    const uint64_t swapped = studio_hash(studio, box_screen());
    held->elixir = (held->elixir + ELIXIR) % (9 * ELIXIR);
    studio_paint(studio);
    assert_int_equal(before != swapped, swapped != studio_hash(studio, box_screen()));
    return before != swapped;
}

TEST(a_side_sees_both_its_hands_and_neither_opponents) {
    Studio *studio = studio_open("teams", "");
    const SeatSet reds[] = {seat_bit(1), seat_bit(3), seats_of_side(SIDE_RED)};
    for (int32_t i = 0; i < COUNT_OF(reds); i++) {
        studio->scene.layout = layout_of(studio, LAYOUT_SOLO, SIDE_RED, reds[i]);
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            assert_int_equal(reveals(studio, seat), seat_side(seat) == SIDE_RED);
        }
    }
    studio_close(studio);
}

TEST(a_replay_shows_four_hands_and_a_spectator_none) {
    Studio *studio = studio_open("teams", "");
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        studio->scene.layout = layout_of(studio, LAYOUT_REPLAY, SIDE_BLUE, 0);
        assert_true(reveals(studio, seat));
        studio->scene.layout = layout_of(studio, LAYOUT_NO_HANDS, SIDE_BLUE, 0);
        assert_false(reveals(studio, seat));
    }
    studio_close(studio);
}

TEST(every_seat_that_holds_a_troop_sees_the_enemys_half_shaded) {
    Studio *studio = studio_open("teams", "");
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        studio->scene = scene_make(layout_of(studio, LAYOUT_SOLO, seat_side(seat), seat_bit(seat)));
        const Cell far =
            layout_home_cell(&studio->scene.layout, (int32_t)side_other(seat_side(seat)));
        const Box cell = studio_cell(studio, far.x, far.y);
        studio_paint(studio);
        const uint64_t open = studio_hash(studio, cell);
        studio->scene.players[seat].aim.card = rules_find_card(studio->rules, "knight");
        studio_paint(studio);
        assert_true(studio_hash(studio, cell) != open);
    }
    studio_close(studio);
}

TEST(a_mark_fades_after_three_seconds) {
    Studio *studio = studio_open("teams", "");
    const Box round = box_inset(studio_cell(studio, 9, 19), -2 * DOTS);
    const Colour colour = view_seat_colour(&studio->scene.layout, studio->scene.options, 2);
    studio->scene.quiet = false;
    command_list_add(&studio->commands,
                     (Command){.kind = COMMAND_MARK, .seat = 2, .mark = {9, 19}});
    studio_step(studio, 3 * TICKS_PER_SECOND - 2);
    studio_paint(studio);
    assert_true(studio_count(studio, round, colour) > 0);
    studio_step(studio, 4);
    studio_paint(studio);
    assert_int_equal(studio_count(studio, round, colour), 0);
    studio_close(studio);
}

TEST(players_with_one_name_are_numbered_and_those_with_none_have_their_seats) {
    const SeatNames bots = {MAX_SEATS, {"Ada", "Bot", "Bot", "Bot"}};
    const SeatNames blank = {MAX_SEATS, {NULL, "", "100%s", ""}};
    const SeatNames two = {SIDE_COUNT, {"Bot", "Bot"}};
    assert_string_equal(side_label(&bots, SIDE_BLUE).text, "Ada & Bot 1");
    assert_string_equal(side_label(&bots, SIDE_RED).text, "Bot 2 & 3");
    assert_string_equal(seat_label(&bots, 3).text, "Bot 3");
    assert_string_equal(side_label(&blank, SIDE_BLUE).text, "Blue & 100%s");
    assert_string_equal(side_label(&blank, SIDE_RED).text, "Red & Red 2");
    assert_string_equal(side_label(&two, SIDE_RED).text, "Bot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_part_of_a_layout_covers_another_and_the_arena_keeps_its_size),
        cmocka_unit_test(a_side_sees_both_its_hands_and_neither_opponents),
        cmocka_unit_test(a_replay_shows_four_hands_and_a_spectator_none),
        cmocka_unit_test(every_seat_that_holds_a_troop_sees_the_enemys_half_shaded),
        cmocka_unit_test(a_mark_fades_after_three_seconds),
        cmocka_unit_test(players_with_one_name_are_numbered_and_those_with_none_have_their_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
