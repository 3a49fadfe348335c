// What a battle with a goal, crumbling towers and relics shows.
#include <string.h>

#include "support/testing.h"
#include "view/studio.h"
#include "view/wings.h"

static const char RULES[] = "[mode raid]\nlike = royale\ntime = 3\ncrumble = 37\nblue = raider\n"
                            "[side raider]\ngoal = 2\nevery = 0.2 omen\n"
                            "[effect omen]\nname = Omen\nsteps = to ahead=-3 | sign\n";

TEST(a_sign_shows_its_name_now_and_then_and_off_the_troops) {
    Studio *studio = studio_open("raid", RULES);
    studio_put(studio, SIDE_BLUE, "post", 14, 16);
    studio_step(studio, 10);
    assert_true(studio_writes(studio, "Omen"));
    const Box post = studio_cell(studio, 14, 16);
    for (const Mark *mark = studio->canvas.marks;
         mark < studio->canvas.marks + studio->canvas.count; mark++) {
        assert_false(mark->kind == MARK_TEXT && box_contains(post, box_centre(mark->box)));
    }
    studio_step(studio, 2 * TICKS_PER_SECOND);
    assert_false(studio_writes(studio, "Omen"));
    studio_step(studio, 5 * TICKS_PER_SECOND + 10);
    assert_true(studio_writes(studio, "Omen"));
    studio_close(studio);
}

TEST(the_goal_stays_in_sight_and_crumbling_shows_its_price) {
    Studio *studio = studio_open("raid", RULES);
    studio->scene.quiet = false;
    studio_step(studio, 2 * TICKS_PER_SECOND);
    assert_true(studio_writes(studio, "Taketwotowers"));
    assert_false(studio_writes(studio, "-37") || studio_writes(studio, "+0:") ||
                 studio_writes(studio, "Towerscrumbling"));
    studio_step(studio, 2 * TICKS_PER_SECOND + 3);
    assert_true(studio_writes(studio, "-37") &&
                studio_writes(studio, "Alltowersbutthekingslose37asecond"));
    studio->state.armies[SIDE_RED].fallen = 1;
    assert_true(studio_writes(studio, "Alltowersbuttheguardedkinglose"));
    studio->state.armies[SIDE_RED].fallen = 0;
    assert_false(studio_writes(studio, "Nexttowerwins"));
    studio_step(studio, 5 * TICKS_PER_SECOND);
    assert_false(studio_writes(studio, "asecond"));
    assert_true(studio_writes(studio, "+0:06") && studio_writes(studio, "Towerscrumbling"));
    studio->state.armies[SIDE_BLUE].crowns = 1;
    assert_true(studio_writes(studio, "Takeonemoretower"));
    studio_close(studio);
}

// Whether the tag or the band behind that text, which is the last such fill before it, meets `box`.
static bool backing_meets(Studio *studio, const char *text, Box box) {
    studio_draw(studio);
    const Mark *marks = studio->canvas.marks;
    const int32_t length = (int32_t)strlen(text);
    Box backing = {0};
    for (int32_t i = 0; i + length <= studio->canvas.count; i++) {
        backing = marks[i].colour == colour_fade(THEME_BACKGROUND, 88) ? marks[i].box : backing;
        int32_t same = 0;
        while (same < length && marks[i + same].character == (uint32_t)text[same]) {
            same++;
        }
        if (same == length) {
            assert_false(box_is_empty(backing));
            return !box_is_empty(box_overlap(backing, box));
        }
    }
    fail_msg("\"%s\" is not drawn", text);
    return false;
}

TEST(a_banner_stands_clear_of_a_fight_on_the_bridge_from_either_side) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Studio *studio = studio_open("raid", RULES);
        studio->scene.quiet = false;
        const int32_t row = side == SIDE_BLUE ? 17 : 14;
        studio_put(studio, side, "kite", 14, row);
        studio_put(studio, side, "kite", 12, 15);
        studio_step(studio, 4 * TICKS_PER_SECOND);
        assert_false(backing_meets(studio, "second", studio_cell(studio, 14, row)));
        assert_false(backing_meets(studio, "second", studio_cell(studio, 12, 15)));
        studio_close(studio);
    }
}

TEST(a_long_name_among_the_towers_stands_clear_of_them_all) {
    Studio *studio = studio_open("royale", "[effect boots]\nname = Springing Boots\nsteps = sign\n"
                                           "[card boots]\ncost = 1\non_cast = launch boots\n");
    for (int32_t x = 1; x < 27; x++) {
        studio_deal(studio, "royale", NULL, 1);
        studio_put(studio, SIDE_RED, "boots", x, x % 5);
        studio_step(studio, 3);
        const Army *army = &studio->state.armies[SIDE_RED];
        const Arena *arena = &studio->rules->arenas[studio->state.arena];
        for (const Unit *tower = army->units; tower < army->units + army->derived.tower_count;
             tower++) {
            const Vec corner = {arena->width * HALF_CELL - tower->position.x - tower->derived.half,
                                arena->height * HALF_CELL - tower->position.y -
                                    tower->derived.half};
            const int32_t size = 2 * tower->derived.half / CELL;
            const CellRect cells = {corner.x / CELL, corner.y / CELL, size, size};
            assert_false(
                backing_meets(studio, "Boots", layout_cells_box(&studio->scene.layout, cells)));
        }
    }
    studio_close(studio);
}

TEST(the_log_tells_the_time_of_crumbling_as_the_clock_does) {
    static History history;
    Studio *studio = studio_open("raid", RULES);
    studio_step(studio, 6 * TICKS_PER_SECOND);
    history.entries[history.count++] = (HistoryEntry){
        .kind = HISTORY_OVERTIME, .clock = 5 * TICKS_PER_SECOND, .left = 40 * TICKS_PER_SECOND};
    canvas_clear_wide(&studio->canvas, THEME_BACKGROUND, MAX_WING_COLUMNS * DOTS);
    wings_draw(&(Wings){.history = &history}, studio->view, &studio->state, &studio->scene,
               (Point){-1, -1}, &studio->canvas);
    assert_true(canvas_shows(&studio->canvas, "+0:02 Crumbling"));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_shows_its_name_now_and_then_and_off_the_troops),
        cmocka_unit_test(the_goal_stays_in_sight_and_crumbling_shows_its_price),
        cmocka_unit_test(a_banner_stands_clear_of_a_fight_on_the_bridge_from_either_side),
        cmocka_unit_test(a_long_name_among_the_towers_stands_clear_of_them_all),
        cmocka_unit_test(the_log_tells_the_time_of_crumbling_as_the_clock_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
