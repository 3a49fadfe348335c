// Faults that players of other SDL games have reported, each by injecting SDL's own events.
#include <stdlib.h>

#include "base/utf8.h"
#include "base/valid_text.h"
#include "gfx/canvas_rig.h"
#include "gfx/coverage.h"
#include "platform/window/internal.h"
#include "support/testing.h"

enum {
    CELL_PIXELS = 16,
    MAX_SEEN = 8,
};

typedef struct {
    int32_t count;
    InputEvent items[MAX_SEEN];
} Seen;

static Seen collect(Window *window, int64_t now_ms) {
    Seen seen = {0};
    window_gather_events(window, now_ms);
    while (seen.count < MAX_SEEN && window_next_event(window, &seen.items[seen.count])) {
        seen.count++;
    }
    return seen;
}

static Seen inject(Window *window, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    return collect(window, 0);
}

static int open_window(void **fixture) {
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    *fixture = window_open(CELL_PIXELS, &error);
    assert_non_null(*fixture);
    collect(*fixture, 0);
    return 0;
}

static int close_window(void **fixture) {
    window_close(*fixture);
    return 0;
}

static Point cell_clicked(Window *window, int x, int y) {
    const Seen seen = inject(
        window,
        (SDL_Event){
            .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    assert_int_equal(seen.count, 1);
    return dots_to_cell(seen.items[0].at);
}

static void assert_cell(Point cell, int32_t x, int32_t y) {
    assert_int_equal(cell.x, x);
    assert_int_equal(cell.y, y);
}

static SDL_Event key_event(SDL_Scancode place, SDL_Keycode typed, Uint16 modifiers) {
    return (SDL_Event){.key = {.type = SDL_KEYDOWN,
                               .keysym = {.scancode = place, .sym = typed, .mod = modifiers}}};
}

static SDL_Event window_event(Uint8 what) {
    return (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}};
}

static SDL_Event finger_event(Uint32 type, SDL_FingerID finger, float x) {
    return (SDL_Event){
        .tfinger = {.type = type, .touchId = 7, .fingerId = finger, .x = x, .y = 0.5F}};
}

static void a_click_after_a_resize_lands_on_the_cell_under_it(void **fixture) {
    Window *window = *fixture;
    assert_cell(cell_clicked(window, 5 * 16, 9 * 16 + 15), 5, 9);
    // The click comes before anything has been drawn at the new size.
    SDL_SetWindowSize(window->handle, 28 * 24 + 200, 38 * 24);
    assert_cell(cell_clicked(window, 100 + 5 * 24, 9 * 24 + 23), 5, 9);
}

static void a_click_in_a_black_bar_is_on_no_cell(void **fixture) {
    Window *window = *fixture;
    SDL_SetWindowSize(window->handle, 28 * 16 + 200, 38 * 16);
    assert_cell(cell_clicked(window, 99, 0), -1, 0);
    assert_cell(cell_clicked(window, 100 + 28 * 16, 0), 28, 0);
    assert_true(cell_clicked(window, INT32_MIN, 0).x < 0);
}

static int32_t count_pixels(const Window *window, Colour colour) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    const uint32_t *pixels = surface->pixels;
    int32_t count = 0;
    for (int32_t i = 0; i < surface->h * surface->pitch / 4; i++) {
        count += (pixels[i] & 0xFFFFFFU) == (colour & 0xFFFFFFU) ? 1 : 0;
    }
    return count;
}

static void present_text(Window *window) {
    Canvas *canvas = malloc(sizeof *canvas);
    assert_non_null(canvas);
    canvas_clear(canvas, THEME_PANEL);
    canvas_text(canvas, 1, 1, THEME_GOLD, "Zoë");
    window_present(window, canvas);
    free(canvas);
}

static void the_picture_comes_back_after_the_system_has_lost_it(void **fixture) {
    Window *window = *fixture;
    present_text(window);
    const int32_t lit = count_pixels(window, THEME_GOLD);
    assert_true(lit > 30);
    const SDL_Event losses[] = {window_event(SDL_WINDOWEVENT_EXPOSED),
                                window_event(SDL_WINDOWEVENT_RESTORED),
                                {.type = SDL_RENDER_DEVICE_RESET}};
    for (size_t i = 0; i < SDL_arraysize(losses); i++) {
        SDL_FillRect(SDL_GetWindowSurface(window->handle), NULL, 0);
        inject(window, losses[i]);
        present_text(window);
        assert_int_equal(count_pixels(window, THEME_GOLD), lit);
    }
    window_set_fullscreen(window, true);
    collect(window, 0);
    present_text(window);
    assert_true(count_pixels(window, THEME_GOLD) >= lit);
}

// Under sdl2-compat a careless copy ran on past its box, and from the last row past the surface.
static void a_change_writes_no_pixel_beside_it(void **fixture) {
    Window *window = *fixture;
    Canvas *canvas = malloc(sizeof *canvas);
    assert_non_null(canvas);
    canvas_clear(canvas, THEME_PANEL);
    window_present(window, canvas);
    SDL_FillRect(SDL_GetWindowSurface(window->handle), NULL, 0);
    canvas_fill(canvas, box_cells(20, 30, 1, 1), THEME_GOLD);
    window_present(window, canvas);
    assert_int_equal(count_pixels(window, THEME_GOLD), CELL_PIXELS * CELL_PIXELS);
    assert_int_equal(count_pixels(window, THEME_PANEL), 0);
    free(canvas);
}

static void assert_shows_frame(Window *window, const Canvas *canvas, const SDL_Surface *display) {
    window_present(window, canvas);
    const Frame *frame = composer_compose(window->composer, canvas, 2 * CELL_PIXELS);
    assert_int_equal(frame->changed_count, 0);
    assert_memory_equal(display->pixels, frame->pixels,
                        (size_t)display->h * (size_t)display->pitch);
}

static void a_dense_display_gets_every_pixel_and_its_clicks_land(void **fixture) {
    // The dummy driver has no such display. On Wayland at scale 2 a renderer has this size.
    Window *window = *fixture;
    SDL_Surface *display = SDL_CreateRGBSurfaceWithFormat(
        0, 2 * window->points.x, 2 * window->points.y, 32, SDL_PIXELFORMAT_ARGB8888);
    window->renderer = SDL_CreateSoftwareRenderer(display);
    Canvas *canvas = malloc(sizeof *canvas);
    assert_non_null(canvas);
    canvas_clear(canvas, THEME_PANEL);
    assert_shows_frame(window, canvas, display);
    canvas_text(canvas, 9, 5, THEME_GOLD, "Zoë");
    assert_shows_frame(window, canvas, display);
    SDL_FillRect(display, NULL, 0);
    inject(window, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_shows_frame(window, canvas, display);
    assert_cell(cell_clicked(window, 27 * 16, 37 * 16 + 15), 27, 37);
    present_close(window);
    SDL_FreeSurface(display);
    free(canvas);
}

static void a_minimised_window_is_not_drawn(void **fixture) {
    Window *window = *fixture;
    assert_int_equal(inject(window, window_event(SDL_WINDOWEVENT_MINIMIZED)).items[0].kind,
                     INPUT_FOCUS_LOST);
    present_text(window);
    assert_int_equal(count_pixels(window, THEME_GOLD), 0);
    inject(window, window_event(SDL_WINDOWEVENT_RESTORED));
    assert_false(window_is_hidden(window));
}

static void a_window_smaller_than_the_grid_is_drawn_within_its_bounds(void **fixture) {
    Window *window = *fixture;
    SDL_SetWindowMinimumSize(window->handle, 1, 1);
    SDL_SetWindowSize(window->handle, 50, 40);
    collect(window, 0);
    present_text(window);
    assert_true(count_pixels(window, THEME_PANEL) > 1500);
}

static void alt_enter_is_not_also_enter(void **fixture) {
    SDL_Event press = key_event(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT);
    const Seen seen = inject(*fixture, press);
    assert_int_equal(seen.count, 1);
    assert_int_equal(seen.items[0].kind, INPUT_FULLSCREEN);
    press.key.repeat = 1;
    assert_int_equal(inject(*fixture, press).count, 0);
}

static void keys_go_by_place_and_shortcuts_by_letter(void **fixture) {
    // French, French, Russian, and a German AltGr+Q as Windows reports it.
    assert_int_equal(inject(*fixture, key_event(SDL_SCANCODE_1, '&', 0)).items[0].key, KEY_1);
    assert_int_equal(inject(*fixture, key_event(SDL_SCANCODE_Q, 'a', KMOD_LCTRL)).items[0].shortcut,
                     'a');
    assert_int_equal(
        inject(*fixture, key_event(SDL_SCANCODE_V, 0x43C, KMOD_LCTRL)).items[0].shortcut, 'v');
    assert_false(
        inject(*fixture, key_event(SDL_SCANCODE_Q, 'q', KMOD_LCTRL | KMOD_RALT)).items[0].control);
}

static void one_touch_acts_once_and_two_fingers_stay_apart(void **fixture) {
    Window *window = *fixture;
    const InputEvent first = inject(window, finger_event(SDL_FINGERDOWN, 900, 0.25F)).items[0];
    const SDL_Event echo = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                       .which = SDL_TOUCH_MOUSEID,
                                       .button = SDL_BUTTON_LEFT}};
    assert_int_equal(inject(window, echo).count, 0);
    assert_int_equal(first.kind, INPUT_POINTER_DOWN);
    assert_cell(dots_to_cell(first.at), 7, 19);

    const InputEvent second = inject(window, finger_event(SDL_FINGERDOWN, 901, 0.75F)).items[0];
    assert_int_not_equal(first.pointer, second.pointer);
    assert_int_equal(inject(window, finger_event(SDL_FINGERUP, 900, 0.25F)).items[0].pointer,
                     first.pointer);
    assert_int_equal(inject(window, finger_event(SDL_FINGERMOTION, 901, 0.5F)).items[0].pointer,
                     second.pointer);
    assert_int_equal(inject(window, finger_event(SDL_FINGERUP, 555, 0.5F)).count, 0);
}

static void a_pens_tap_acts_once(void **fixture) {
    // As sdl2-compat passes it on from SDL 3.
    SDL_Event finger = finger_event(SDL_FINGERDOWN, 1, 0.25F);
    finger.tfinger.touchId = -2;
    SDL_Event mouse = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .which = (Uint32)-2, .button = SDL_BUTTON_LEFT}};
    assert_int_equal(inject(*fixture, mouse).count + inject(*fixture, finger).count, 1);
    mouse.type = SDL_MOUSEBUTTONUP;
    finger.type = SDL_FINGERUP;
    assert_int_equal(inject(*fixture, mouse).count + inject(*fixture, finger).count, 1);
}

static void a_dropped_file_arrives_with_its_path(void **fixture) {
    const Seen seen = inject(
        *fixture,
        (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/é/a b.glyphreplay")}});
    assert_int_equal(seen.items[0].kind, INPUT_FILE_DROP);
    assert_string_equal(seen.items[0].text, "/é/a b.glyphreplay");
}

static void a_controllers_stick_repeats_and_lets_go_when_unplugged(void **fixture) {
    Window *window = *fixture;
    window_find_pads(window);
    collect(window, 0);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    const InputEvent added = collect(window, 0).items[0];
    assert_int_equal(added.kind, INPUT_PAD_ADDED);
    SDL_Event lean = {.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                .which = SDL_JoystickGetDeviceInstanceID(device),
                                .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                .value = -5000}};
    assert_int_equal(inject(window, lean).count, 0);
    lean.caxis.value = INT16_MIN;
    const Seen pressed = inject(window, lean);
    assert_true(pressed.count == 1 && input_is_pad(&pressed.items[0], PAD_UP));
    assert_int_equal(pressed.items[0].pad, added.pad);
    assert_int_equal(collect(window, 100).count, 0);
    assert_true(collect(window, 400).items[0].repeat);

    lean.caxis.axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    lean.caxis.value = INT16_MAX;
    const Seen pulled = inject(window, lean);
    assert_true(input_is_pad(&pulled.items[0], PAD_RIGHT_TRIGGER));
    lean.caxis.value = 0;
    assert_int_equal(inject(window, lean).items[0].kind, INPUT_PAD_UP);

    SDL_JoystickDetachVirtual(device);
    const Seen gone = collect(window, 400);
    assert_int_equal(gone.count, 2);
    assert_int_equal(gone.items[0].kind, INPUT_PAD_REMOVED);
    assert_int_equal(gone.items[1].kind, INPUT_PAD_UP);
}

static bool holds_screensaver(Window *window, int64_t now_ms, bool wanted) {
    collect(window, now_ms);
    window_keep_awake(window, wanted);
    return !SDL_IsScreenSaverEnabled();
}

static void a_controller_in_use_holds_off_the_screensaver(void **fixture) {
    Window *window = *fixture;
    assert_false(holds_screensaver(window, 0, false));
    window->pads[0].leaning[PAD_UP] = true;
    assert_true(holds_screensaver(window, 0, false));
    assert_true(holds_screensaver(window, 29000, false));
    // It has been left lying on its stick.
    assert_false(holds_screensaver(window, 31000, false));
}

static void a_minimised_window_lets_the_screensaver_come(void **fixture) {
    assert_true(holds_screensaver(*fixture, 0, true));
    inject(*fixture, window_event(SDL_WINDOWEVENT_MINIMIZED));
    assert_false(holds_screensaver(*fixture, 0, true));
}

static void count_work(void *context) {
    SDL_AtomicAdd(context, 1);
}

static void work_goes_on_only_while_the_event_loop_is_blocked(void **fixture) {
    Window *window = *fixture;
    SDL_atomic_t calls = {0};
    window_work_while_blocked(window, count_work, &calls);
    // No driver here blocks as Windows does in a drag, so the test stays where that call would.
    blocked_pump_expect_block(&window->blocked_pump);
    for (int32_t waited = 0; SDL_AtomicGet(&calls) < 3 && waited < 3000; waited++) {
        SDL_Delay(10);
    }
    blocked_pump_end_block(&window->blocked_pump);
    const int during = SDL_AtomicGet(&calls);
    SDL_Delay(150);
    blocked_pump_stop(&window->blocked_pump);
    assert_true(during >= 3);
    assert_int_equal(SDL_AtomicGet(&calls), during);
}

// SDL calls this from inside the switch, where a slow desktop would keep it.
static int SDLCALL hold_until_worked(void *calls, SDL_Event *event) {
    (void)event;
    for (int32_t waited = 0; SDL_AtomicGet(calls) == 0 && waited < 300; waited++) {
        SDL_Delay(10);
    }
    return 0;
}

static void work_goes_on_during_a_slow_switch_to_fullscreen(void **fixture) {
    Window *window = *fixture;
    SDL_atomic_t calls = {0};
    window_work_while_blocked(window, count_work, &calls);
    SDL_AddEventWatch(hold_until_worked, &calls);
    window_set_fullscreen(window, true);
    SDL_DelEventWatch(hold_until_worked, &calls);
    blocked_pump_stop(&window->blocked_pump);
    assert_true(SDL_AtomicGet(&calls) > 0);
}

static void the_warning_is_for_just_the_characters_that_the_font_lacks(void **fixture) {
    const GlyphSource font = fonts_source(((Window *)*fixture)->fonts);
    for (uint32_t character = ' '; character < 0x20000; character++) {
        char text[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(character, text);
        GlyphBitmap bitmap = {0};
        if (utf8_is_valid(text) &&
            coverage_has_all(text) != font.load(font.context, FACE_TEXT, character, 24, &bitmap)) {
            fail_msg("U+%04X", (unsigned)character);
        }
    }
}

static void assert_opens(int32_t width, int32_t height, int32_t cell, int32_t wing) {
    const Point size = window_size_for_display(width, height);
    assert_int_equal(size.x, (CANVAS_COLUMNS + 2 * wing) * cell);
    assert_int_equal(size.y, CANVAS_ROWS * cell);
}

TEST(the_first_window_fits_common_displays) {
    // Each height is what a task bar leaves.
    assert_opens(1366, 768 - 48, 18, 20);
    assert_opens(1920, 1080 - 48, 26, 20);
    assert_opens(3840, 2160 - 96, 52, 20);
    assert_opens(1024, 768 - 48, 18, 14);
    assert_opens(1280, 1024 - 48, 24, 0);
    assert_opens(600, 1920, 20, 0);
}

static void a_wide_canvas_reaches_both_edges_of_any_window(void **fixture) {
    Window *window = *fixture;
    Canvas *canvas = malloc(sizeof *canvas);
    assert_non_null(canvas);
    for (int width = 28 * CELL_PIXELS; width < 1400; width += 101) {
        SDL_SetWindowSize(window->handle, width, 38 * CELL_PIXELS);
        canvas_clear_wide(canvas, THEME_PANEL, window_margin(window));
        canvas_fill(canvas, canvas_bounds(canvas), THEME_GOLD);
        window_present(window, canvas);
        assert_int_equal(count_pixels(window, THEME_GOLD), width * 38 * CELL_PIXELS);
    }
    free(canvas);
}

#define IN_A_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_WINDOW(a_click_after_a_resize_lands_on_the_cell_under_it),
        IN_A_WINDOW(a_click_in_a_black_bar_is_on_no_cell),
        IN_A_WINDOW(a_wide_canvas_reaches_both_edges_of_any_window),
        IN_A_WINDOW(the_picture_comes_back_after_the_system_has_lost_it),
        IN_A_WINDOW(a_change_writes_no_pixel_beside_it),
        IN_A_WINDOW(a_dense_display_gets_every_pixel_and_its_clicks_land),
        IN_A_WINDOW(a_minimised_window_is_not_drawn),
        IN_A_WINDOW(a_window_smaller_than_the_grid_is_drawn_within_its_bounds),
        IN_A_WINDOW(alt_enter_is_not_also_enter),
        IN_A_WINDOW(keys_go_by_place_and_shortcuts_by_letter),
        IN_A_WINDOW(one_touch_acts_once_and_two_fingers_stay_apart),
        IN_A_WINDOW(a_pens_tap_acts_once),
        IN_A_WINDOW(a_dropped_file_arrives_with_its_path),
        IN_A_WINDOW(a_controllers_stick_repeats_and_lets_go_when_unplugged),
        IN_A_WINDOW(a_controller_in_use_holds_off_the_screensaver),
        IN_A_WINDOW(a_minimised_window_lets_the_screensaver_come),
        IN_A_WINDOW(work_goes_on_during_a_slow_switch_to_fullscreen),
        IN_A_WINDOW(work_goes_on_only_while_the_event_loop_is_blocked),
        IN_A_WINDOW(the_warning_is_for_just_the_characters_that_the_font_lacks),
        cmocka_unit_test(the_first_window_fits_common_displays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
