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
    assert_false(studio_writes(studio, "-37"));
    studio_step(studio, 2 * TICKS_PER_SECOND + 3);
    assert_true(studio_writes(studio, "-37") && studio_writes(studio, "lose37asecond"));
    assert_false(studio_writes(studio, "Nexttowerwins"));
    studio->state.armies[SIDE_BLUE].crowns = 1;
    assert_true(studio_writes(studio, "Takeonemoretower"));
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
    assert_true(canvas_shows(&studio->canvas, "0:02  Crumbling"));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sign_shows_its_name_now_and_then_and_off_the_troops),
        cmocka_unit_test(the_goal_stays_in_sight_and_crumbling_shows_its_price),
        cmocka_unit_test(the_log_tells_the_time_of_crumbling_as_the_clock_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
