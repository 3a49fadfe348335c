// `--vs run:COMMAND` on the battle screen.
#include "support/testing.h"

#include "app/app_rig.h"
#include "app/offline.h"
#include "os/clock.h"
#include "os/program.h"

static Rig play_against(const char *command) {
    Rig rig = rig_open();
    const OfflineRequest request = {
        .choice = mode_choice_named(rig.app->rules, "", ""),
        .seating = offline_seating(&rig.app->rules->modes[0], COMPANY_NONE, BOT_EASY),
        .program = command};
    assert_true(offline_start(rig.app, &request));
    return rig;
}

// The program lives by the real clock, and the rig by its own.
static void await(Rig *rig, const char *text) {
    for (int32_t i = 0; i < 1000 && !rig_shows(rig, text); i++) {
        rig_run_ms(rig, 100);
        os_sleep_ms(5);
    }
    rig_expect(rig, text);
}

TEST(a_crash_is_told_and_play_again_starts_the_program_anew) {
    Rig rig = play_against("exit 3");
    await(&rig, "Red's program ended");
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Surrender");
    rig_key(&rig, KEY_LEFT);
    rig_key(&rig, KEY_ENTER);
    rig_run_ms(&rig, 20000);
    assert_false(rig_shows(&rig, "Red's program ended"));
    rig_click_text(&rig, "Play again");
    await(&rig, "Red's program ended");
    rig_close(&rig);
}

TEST(the_clock_runs_while_a_program_hangs_and_continue_seats_a_bot) {
    Rig rig = play_against("cat >/dev/null");
    rig_run_until(&rig, "2:50");
    rig_restart(&rig);
    rig_click_text(&rig, "Continue");
    rig_run_until(&rig, "starts no program");
    rig_close(&rig);
}

int main(int argc, char **argv) {
    os_program_start(&argc, &argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_is_told_and_play_again_starts_the_program_anew),
        cmocka_unit_test(the_clock_runs_while_a_program_hangs_and_continue_seats_a_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
