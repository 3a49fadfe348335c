// The drawings of a tournament, for every format and number of entrants, with the longest names.
#include <stdlib.h>
#include <string.h>

#include "app/network/board.h"
#include "base/rng.h"
#include "gfx/canvas_rig.h"
#include "support/testing.h"

enum {
    TAG = 0x430 // the first of 32 letters, of which each entrant's name ends in its own
};

static const Box page = {2 * TEXT_DOTS, 4 * DOTS, 52 * TEXT_DOTS, 25 * DOTS};

static void happen(Tournament *tournament, TournamentEvent event) {
    assert_true(tournament_apply(tournament, &event));
}

static RoomView *start(Format format, int32_t count) {
    RoomView *view = calloc(1, sizeof *view);
    view->state.pairing = NONE;
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        view->tables[i].pairing = NONE;
    }
    happen(&view->tournament,
           (TournamentEvent){.kind = TOURNAMENT_OPENS, .format = format, .best_of = 1});
    for (int32_t i = 0; i < count; i++) {
        TournamentEvent entry = {.kind = TOURNAMENT_ENTERS, .entrant.members = {i, NONE}};
        memset(entry.entrant.name, 'W', ENTRANT_NAME_SIZE - 3);
        entry.entrant.name[ENTRANT_NAME_SIZE - 3] = (char)(0xC0 | (TAG + i) >> 6);
        entry.entrant.name[ENTRANT_NAME_SIZE - 2] = (char)(0x80 | ((TAG + i) & 0x3F));
        happen(&view->tournament, entry);
    }
    happen(&view->tournament, (TournamentEvent){.kind = TOURNAMENT_STARTS});
    return view;
}

// Calls the next pairing to the first table, after settling the last. False when it is over.
static bool play_on(RoomView *view, Rng *rng) {
    Tournament *tournament = &view->tournament;
    TableSummary *table = &view->tables[0];
    while (table->pairing != NONE && tournament->pairings[table->pairing].stage == PAIRING_CALLED) {
        happen(tournament, (TournamentEvent){.kind = TOURNAMENT_SCORES,
                                             .index = table->pairing,
                                             .score.winner = rng_between(rng, NONE, SIDE_RED)});
    }
    table->pairing = tournament_next_call(tournament, 0);
    if (table->pairing != NONE) {
        happen(tournament, (TournamentEvent){.kind = TOURNAMENT_CALLS, .index = table->pairing});
    }
    return table->pairing != NONE;
}

static int32_t count_character(const Canvas *canvas, uint32_t character) {
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->count; i++) {
        count += canvas->marks[i].character == character ? 1 : 0;
    }
    return count;
}

static void assert_legible(const Canvas *canvas, Box box) {
    for (int32_t i = 0; i < canvas->count; i++) {
        const Mark *mark = &canvas->marks[i];
        const Box inside = box_overlap(mark->box, box);
        assert_true(inside.width == mark->box.width && inside.height == mark->box.height);
        for (int32_t j = 0; j < i && mark->kind == MARK_TEXT; j++) {
            const Mark *other = &canvas->marks[j];
            if (other->kind == MARK_TEXT && !box_is_empty(box_overlap(mark->box, other->box))) {
                fail_msg("U+%04X is drawn over U+%04X", mark->character, other->character);
            }
        }
    }
}

static void check_board(Canvas *canvas, const RoomView *view) {
    canvas_clear_wide(canvas, THEME_BACKGROUND, 0);
    tournament_draw_board(canvas, page, view, (ViewOptions){0});
    assert_legible(canvas, page);
    for (int32_t i = 0; i < view->tournament.entrant_count; i++) {
        assert_int_not_equal(count_character(canvas, (uint32_t)(TAG + i)), 0);
    }
}

TEST(every_entrant_can_be_told_apart_and_nothing_overlaps_or_leaves_the_box) {
    static const int32_t counts[] = {2, 3, 4, 5, 8, 9, 13, 16, 17, 24, 31, 32};
    Canvas *canvas = calloc(1, sizeof *canvas);
    for (Format format = FORMAT_WINNER_STAYS; format <= FORMAT_KNOCKOUT; format++) {
        for (int32_t i = 0; i < COUNT_OF(counts); i++) {
            RoomView *view = start(format, counts[i]);
            Rng rng = rng_stream((uint64_t)counts[i], format);
            for (int32_t step = 0; play_on(view, &rng); step++) {
                if (step == 0 || step == counts[i] / 2) {
                    check_board(canvas, view);
                }
            }
            check_board(canvas, view);
            free(view);
        }
    }
    free(canvas);
}

TEST(the_champion_is_in_every_round_of_the_bracket_and_on_the_picture) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    RoomView *view = start(FORMAT_KNOCKOUT, MAX_ENTRANTS);
    const Tournament *tournament = &view->tournament;
    Rng rng = rng_stream(1, 0);
    while (play_on(view, &rng)) {
        canvas_clear_wide(canvas, THEME_BACKGROUND, 0);
        tournament_draw_champion(canvas, box_screen(), tournament, 0, (ViewOptions){0});
        assert_int_equal(canvas->count, 0);
    }
    const uint32_t tag = (uint32_t)(TAG + tournament_champion(tournament));
    check_board(canvas, view);
    assert_int_equal(count_character(canvas, tag), tournament->round_count + 1);
    canvas_clear_wide(canvas, THEME_BACKGROUND, MAX_MARGIN_COLUMNS * DOTS);
    tournament_draw_champion(canvas, canvas_bounds(canvas), tournament, INT32_MAX,
                             (ViewOptions){0});
    assert_int_equal(count_character(canvas, tag), 1);
    free(view);
    free(canvas);
}

TEST(a_bots_name_is_whole_in_a_wing_and_apart_from_its_mark) {
    RoomView *view = start(FORMAT_ROUND_ROBIN, 4);
    Canvas *canvas = calloc(1, sizeof *canvas);
    for (int32_t i = 0; i < 4; i++) {
        view->tournament.entrants[i].is_bot = true;
        strcpy(view->tournament.entrants[i].name, "Normal bot");
    }
    canvas_clear(canvas, COLOUR_BLACK);
    tournament_draw_board(canvas,
                          (Box){0, 0, 19 * DOTS, tournament_board_height(&view->tournament)}, view,
                          (ViewOptions){0});
    assert_int_equal(count_character(canvas, 0x2026), 0);
    assert_int_equal(count_character(canvas, 'm'), 4);
    assert_string_equal(board_entrant_name(&view->tournament.entrants[0]).text, "☼ Normal bot");
    free(canvas);
    free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entrant_can_be_told_apart_and_nothing_overlaps_or_leaves_the_box),
        cmocka_unit_test(the_champion_is_in_every_round_of_the_bracket_and_on_the_picture),
        cmocka_unit_test(a_bots_name_is_whole_in_a_wing_and_apart_from_its_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
