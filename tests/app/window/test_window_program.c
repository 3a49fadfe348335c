// The main loop in a window of SDL's dummy driver, and the program's command line.
#include <SDL.h>
#include <string.h>

#include "app/app_rig.h"
#include "app/openers.h"
#include "app/window/loop.h"
#include "base/hash.h"
#include "os/clock.h"
#include "platform/window/internal.h"
#include "support/child.h"
#include "support/port.h"
#include "support/testing.h"

enum {
    CELL_PIXELS = 16
};

#define NO_DEVICES ARGUMENTS("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=none-such")

static void open_loop(Loop *loop, Rig *rig) {
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(loop_open(loop, rig->app, CELL_PIXELS, &error));
    // These tests keep their own time, which that thread would not.
    blocked_pump_stop(&loop->window->blocked_pump);
    loop_frame(loop, rig->now_ms);
}

static void push_click(Point dots) {
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = dots.x * CELL_PIXELS / DOTS,
                                  .y = dots.y * CELL_PIXELS / DOTS}};
    SDL_PushEvent(&click);
    click.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&click);
}

static void minimise(Loop *loop, int64_t now_ms) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}});
    loop_frame(loop, now_ms);
}

static uint64_t hash_of_pixels(const Loop *loop) {
    const SDL_Surface *surface = SDL_GetWindowSurface(loop->window->handle);
    return hash_bytes(HASH_START, surface->pixels, (size_t)surface->h * (size_t)surface->pitch);
}

// With the clock stopped, only the click can change the picture.
static void assert_click_shows_at_once(Loop *loop, const Rig *rig, Point at) {
    loop_frame(loop, rig->now_ms);
    const uint64_t before = hash_of_pixels(loop);
    loop_frame(loop, rig->now_ms);
    assert_true(hash_of_pixels(loop) == before);
    push_click(at);
    loop_frame(loop, rig->now_ms);
    assert_true(hash_of_pixels(loop) != before);
}

TEST(a_click_shows_on_the_next_frame) {
    Rig rig = rig_open();
    Loop loop;
    open_loop(&loop, &rig);
    assert_click_shows_at_once(&loop, &rig, rig_find_text(&rig, "Play"));
    rig_click_text(&rig, "Start the battle");
    rig_run_ms(&rig, 20000);
    assert_click_shows_at_once(&loop, &rig, (Point){6 * DOTS, 34 * DOTS});  // a card
    assert_click_shows_at_once(&loop, &rig, (Point){10 * DOTS, 20 * DOTS}); // its place
    loop_close(&loop);
    rig_close(&rig);
}

TEST(a_minimised_menu_rests_between_frames) {
    Rig rig = rig_open();
    Loop loop;
    open_loop(&loop, &rig);
    loop.next_frame_us = os_clock_us();
    const int64_t first_us = loop.next_frame_us;
    minimise(&loop, rig.now_ms);
    loop_rest(&loop);
    assert_true(os_clock_us() - first_us > 90000);
    loop_close(&loop);
    rig_close(&rig);
}

TEST(a_network_match_goes_on_while_minimised) {
    Rig host = rig_open();
    Rig guest = rig_open();
    host.app->options.port = guest.app->options.port = free_udp_port();
    host.app->options.stop_tick = guest.app->options.stop_tick = 20;
    assert_true(network_host(host.app, mode_choice_current(host.app), true, NULL));
    assert_true(network_join(guest.app, "127.0.0.1", true, NULL));
    Loop loop;
    open_loop(&loop, &host);
    minimise(&loop, host.now_ms);
    const int64_t deadline = os_clock_ms() + 30000;
    while (!app_is_done(guest.app) && os_clock_ms() < deadline) {
        loop_frame(&loop, host.now_ms += 16);
        loop_rest(&loop);
        rig_run_ms(&guest, 16);
    }
    assert_true(host.app->hidden);
    assert_int_equal(match_state(runner_match(online_runner(guest.app->online)))->tick, 20);
    loop_close(&loop);
    rig_close(&guest);
    rig_close(&host);
}

static bool holds_screensaver(Loop *loop, const Rig *rig) {
    loop_frame(loop, rig->now_ms);
    return !SDL_IsScreenSaverEnabled();
}

static bool takes_text(Loop *loop, const Rig *rig) {
    loop_frame(loop, rig->now_ms);
    return SDL_IsTextInputActive();
}

TEST(the_screensaver_waits_while_a_match_or_a_replay_runs) {
    Rig rig = rig_open();
    Loop loop;
    open_loop(&loop, &rig);
    assert_false(holds_screensaver(&loop, &rig));
    rig_click_text(&rig, "Play");
    rig_click_text(&rig, "Start the battle");
    assert_true(holds_screensaver(&loop, &rig));
    rig_run_ms(&rig, 20000);
    rig_key(&rig, KEY_ESCAPE);
    assert_false(holds_screensaver(&loop, &rig));
    rig_click_text(&rig, "Resume");
    assert_true(holds_screensaver(&loop, &rig));
    rig_key(&rig, KEY_ESCAPE);
    rig_click_text(&rig, "Surrender");
    rig_key(&rig, KEY_LEFT);
    rig_key(&rig, KEY_ENTER);
    rig_run_ms(&rig, 5000);
    rig_expect(&rig, "Play again");
    assert_false(holds_screensaver(&loop, &rig));

    app_go_home(rig.app);
    rig_click_text(&rig, "Replays");
    rig_key(&rig, KEY_ENTER);
    rig_click_text(&rig, "Watch");
    rig_expect_screen(&rig, "viewer");
    assert_true(holds_screensaver(&loop, &rig));
    rig_run_ms(&rig, 30000);
    assert_false(holds_screensaver(&loop, &rig));
    loop_close(&loop);
    rig_close(&rig);
}

TEST(text_input_is_on_only_while_a_field_is_edited) {
    Rig rig = rig_open();
    Loop loop;
    open_loop(&loop, &rig);
    assert_false(takes_text(&loop, &rig));
    rig_click_text(&rig, "Settings");
    assert_false(takes_text(&loop, &rig));
    rig_click_text(&rig, "Your name");
    assert_true(takes_text(&loop, &rig));
    assert_int_equal(app_text_need(rig.app), TEXT_NEEDED);
    rig_key(&rig, KEY_ESCAPE);
    assert_false(takes_text(&loop, &rig));

    rig_click_text(&rig, "Play");
    rig_click_text(&rig, "Start the battle");
    rig_key(&rig, KEY_BACKTICK);
    assert_true(takes_text(&loop, &rig));
    rig_key(&rig, KEY_ESCAPE);
    assert_false(takes_text(&loop, &rig));
    loop_close(&loop);
    rig_close(&rig);
}

TEST(the_systems_keyboard_is_not_opened_over_a_page_or_the_games_own) {
    Rig rig = rig_open();
    rig_click_text(&rig, "Settings");
    rig_pad(&rig, 0, PAD_DOWN);
    assert_int_equal(app_text_need(rig.app), TEXT_WELCOME);
    rig_click_text(&rig, "abc");
    assert_int_equal(app_text_need(rig.app), TEXT_WELCOME);
    app_alert(rig.app, "Stop", "and read this");
    assert_int_equal(app_text_need(rig.app), TEXT_UNWANTED);
    rig_key(&rig, KEY_ENTER);
    // Here typing starts an address, wherever the focus is.
    join_open(rig.app);
    rig_expect(&rig, "By invite code or address");
    assert_int_equal(app_text_need(rig.app), TEXT_WELCOME);
    rig_close(&rig);
}

static Child run_game(const char *const *arguments, const char *const *environment) {
    Child child = child_start(arguments, environment);
    child_wait(&child, 60);
    return child;
}

TEST(it_plays_from_any_folder_without_a_sound_device_and_prints_its_last_line) {
    const Scratch scratch = scratch_create();
    const char *script = "cd \"$1\" && exec \"$0\" --vs easy --mode advance --seed 5 --ticks 3 "
                         "--cell 8 --profile Zoë";
    Child child =
        run_game(ARGUMENTS("sh", "-c", script, child_game_path(), scratch.root.text), NO_DEVICES);
    assert_int_equal(child.status, 0);
    assert_non_null(strstr(child_last_line(&child), "{\"ticks\":3,\"hash\":\""));
    assert_non_null(strstr(child_last_line(&child), "Zoë/replays/"));
    child_free(&child);
    scratch_remove(&scratch);
}

TEST(a_name_that_cannot_be_drawn_is_said_so_by_both_programs) {
    const Scratch scratch = scratch_create();
    Child game = run_game(ARGUMENTS(child_game_path(), "--profile", scratch.root.text, "--name",
                                    "민준", "--vs", "easy", "--ticks", "1", "--cell", "8"),
                          NO_DEVICES);
    assert_int_equal(game.status, 0);
    assert_contains(game.err, "--name: Chinese, Japanese, Korean");
    Child cli = run_game(
        ARGUMENTS(child_cli_path(), "rejoin", "--profile", scratch.root.text, "--name", "민준"),
        NULL);
    assert_contains(cli.err, "--name: Chinese, Japanese, Korean");
    child_free(&game);
    child_free(&cli);
    scratch_remove(&scratch);
}

TEST(wrong_flags_exit_2_and_failures_exit_1_each_with_its_cause) {
    static const struct {
        const char *flag, *value;
        int status;
        const char *cause;
    } cases[] = {
        {"--hotsea", "--host", 2, "--hotseat"},
        {"--hotseat", "--host", 2, "only one"},
        {"--vs", "expert", 2, "master"},
        {"--mode", "chess", 2, "royale"},
        {"--arena", "field", 2, "meadow"},
        {"--deck", "knight,knight", 2, "deck"},
        {"--delay", "soon", 2, "auto"},
        {"--cell", "0", 2, "--cell"},
        {"--join", "127.0.0.300", 2, "is not an address"},
        {"--data", "no-such-folder", 1, "no-such-folder"},
        {"--rejoin", "--ticks=5", 1, "rejoin"},
        {"no-such.glyphreplay", "--ticks=5", 1, "no-such.glyphreplay"},
    };
    const Scratch scratch = scratch_create();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Child child = run_game(ARGUMENTS(child_game_path(), "--profile", scratch.root.text,
                                         "--discover", "off", cases[i].flag, cases[i].value),
                               NO_DEVICES);
        if (child.status != cases[i].status || strstr(child.err, cases[i].cause) == NULL ||
            child.out[0] != '\0') {
            fail_msg("%s %s: status %d, %s", cases[i].flag, cases[i].value, child.status,
                     child.err);
        }
        child_free(&child);
    }
    scratch_remove(&scratch);
}

TEST(help_needs_no_display_and_the_game_says_when_it_has_none) {
    const Scratch scratch = scratch_create();
    Child help =
        run_game(ARGUMENTS(child_game_path(), "--help"), ARGUMENTS("SDL_VIDEODRIVER=none-such"));
    assert_int_equal(help.status, 0);
    assert_non_null(strstr(help.out, "--rejoin"));
    Child game = run_game(ARGUMENTS(child_game_path(), "--profile", scratch.root.text),
                          ARGUMENTS("SDL_VIDEODRIVER=none-such"));
    assert_int_equal(game.status, 1);
    assert_non_null(strstr(game.err, "cannot open a window"));
    child_free(&help);
    child_free(&game);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_shows_on_the_next_frame),
        cmocka_unit_test(a_minimised_menu_rests_between_frames),
        cmocka_unit_test(a_network_match_goes_on_while_minimised),
        cmocka_unit_test(the_screensaver_waits_while_a_match_or_a_replay_runs),
        cmocka_unit_test(text_input_is_on_only_while_a_field_is_edited),
        cmocka_unit_test(the_systems_keyboard_is_not_opened_over_a_page_or_the_games_own),
        cmocka_unit_test(it_plays_from_any_folder_without_a_sound_device_and_prints_its_last_line),
        cmocka_unit_test(a_name_that_cannot_be_drawn_is_said_so_by_both_programs),
        cmocka_unit_test(wrong_flags_exit_2_and_failures_exit_1_each_with_its_cause),
        cmocka_unit_test(help_needs_no_display_and_the_game_says_when_it_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
