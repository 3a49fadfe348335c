// The viewer's buttons and shortcuts.
#include <stdio.h>

#include "base/utf8.h"
#include "viewer.h"

enum {
    PANEL_ROW = 34,
    BUTTON_TOP = 35 * DOTS + 48,
    BUTTON_HEIGHT = DOTS + 48,
    PAGE_TICKS = 30 * TICKS_PER_SECOND,
};

static void change_speed(Viewer *viewer, int32_t step) {
    viewer->speed = clamp_i32(viewer->speed + step, 0, VIEWER_SPEED_COUNT - 1);
}

static void show_statistics(Viewer *viewer) {
    App *app = viewer->app;
    if (replay_hides_hands(viewer->replay)) {
        app_toast(app, TOAST_INFO, "%s", STILL_SECRET);
    } else {
        const ShownReplay shown = {
            .replay = viewer->replay, .seat = viewer->seat, .chosen = &viewer->chosen};
        app_open(app, (Route){.to = ROUTE_STATISTICS, .shown = shown});
    }
}

// The keys that may be held down.
static bool take_moving_key(Viewer *viewer, Key key) {
    const Ticks now = viewer_position(viewer);
    if (key == KEY_COMMA || key == KEY_PERIOD) {
        viewer_nudge(viewer, key == KEY_COMMA ? -1 : 1);
    } else if (key == KEY_MINUS || key == KEY_EQUALS) {
        change_speed(viewer, key == KEY_MINUS ? -1 : 1);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        viewer_seek(viewer, now + (key == KEY_PAGE_UP ? -PAGE_TICKS : PAGE_TICKS));
    } else if (key == KEY_HOME || key == KEY_END) {
        viewer_seek(viewer, key == KEY_HOME ? 0 : MAX_MATCH_TICKS);
    } else {
        return false;
    }
    return true;
}

bool viewer_event(App *app, void *state, const InputEvent *event) {
    (void)app;
    Viewer *viewer = state;
    if (viewer->take_over.open) {
        return false;
    }
    if (input_is_key(event, KEY_SPACE) || input_is_pad(event, PAD_START)) {
        viewer_toggle_play(viewer);
    } else if (input_is_key(event, KEY_F) || input_is_pad(event, PAD_X)) {
        viewer_flip(viewer);
    } else if (input_is_key(event, KEY_T) || input_is_pad(event, PAD_Y)) {
        take_over_begin(viewer);
    } else if (input_is_key(event, KEY_S) || input_is_pad(event, PAD_BACK)) {
        show_statistics(viewer);
    } else if (input_is_pad(event, PAD_LEFT_SHOULDER) || input_is_pad(event, PAD_RIGHT_SHOULDER)) {
        change_speed(viewer, event->button == PAD_LEFT_SHOULDER ? -1 : 1);
    } else {
        return event->kind == INPUT_KEY_DOWN && take_moving_key(viewer, event->key);
    }
    return true;
}

// Buttons from left to right, and the help line of whichever is lit.
typedef struct {
    Ui *ui;
    int32_t column;
    Message help;
} Bar;

typedef struct {
    const char *label;
    int32_t columns;
    const char *help;
    Key key;
    const char *pad; // may be NULL
    bool disabled;
} BarButton;

static bool bar_button(const Viewer *viewer, Bar *bar, BarButton button) {
    const Box box = {bar->column * TEXT_DOTS, BUTTON_TOP, button.columns * TEXT_DOTS,
                     BUTTON_HEIGHT};
    bar->column += button.columns;
    const Spot spot = ui_spot(bar->ui, box, SPOT_PLAIN);
    Canvas *canvas = ui_canvas(bar->ui);
    const Box face = box_inset(box, 2 * LINE_DOTS);
    canvas_fill(canvas, face, spot.lit ? THEME_RAISED : THEME_PANEL);
    canvas_frame(canvas, face, LINE_DOTS, spot.lit ? THEME_GOLD : THEME_BORDER);
    canvas_label(canvas, box, ALIGN_CENTRE, button.disabled ? THEME_DISABLED : THEME_TEXT,
                 button.label);
    if (spot.lit) {
        const char *shortcut =
            ui_device(bar->ui) == DEVICE_PAD ? button.pad : app_key_label(viewer->app, button.key);
        snprintf(bar->help.text, sizeof bar->help.text, shortcut == NULL ? "%s" : "%s  (%s)",
                 button.help, shortcut);
    }
    return spot.pressed;
}

static void list_time_buttons(Viewer *viewer, Bar *bar) {
    const bool running = viewer->playing && !viewer_is_at_end(viewer);
    const char *stopped = viewer_is_at_end(viewer) ? "Again" : "Play";
    if (bar_button(viewer, bar, (BarButton){"│◄", 4, "One tick back", KEY_COMMA, NULL, false})) {
        viewer_nudge(viewer, -1);
    }
    if (bar_button(viewer, bar,
                   (BarButton){running ? "Pause" : stopped, 7, "Play or pause", KEY_SPACE, "Start",
                               false})) {
        viewer_toggle_play(viewer);
    }
    if (bar_button(viewer, bar, (BarButton){"►│", 4, "One tick on", KEY_PERIOD, NULL, false})) {
        viewer_nudge(viewer, 1);
    }
    if (bar_button(viewer, bar,
                   (BarButton){"-", 3, "Slower", KEY_MINUS, "LB", viewer->speed == 0})) {
        change_speed(viewer, -1);
    }
    canvas_label(ui_canvas(bar->ui),
                 (Box){bar->column * TEXT_DOTS, BUTTON_TOP, 5 * TEXT_DOTS, BUTTON_HEIGHT},
                 ALIGN_CENTRE, THEME_GOLD, viewer_speeds[viewer->speed].name);
    bar->column += 5;
    if (bar_button(viewer, bar,
                   (BarButton){"+", 3, "Faster", KEY_EQUALS, "RB",
                               viewer->speed == VIEWER_SPEED_COUNT - 1})) {
        change_speed(viewer, 1);
    }
}

static void list_other_buttons(Viewer *viewer, Bar *bar) {
    const bool secret = replay_hides_hands(viewer->replay);
    const char *refusal = take_over_refusal(viewer);
    if (bar_button(viewer, bar,
                   (BarButton){"Flip", 6, "Watch from the other end", KEY_F, "X", false})) {
        viewer_flip(viewer);
    }
    if (bar_button(viewer, bar,
                   (BarButton){"Stats", 7, secret ? STILL_SECRET : "Towers, elixir and damage",
                               KEY_S, "Back", secret})) {
        show_statistics(viewer);
    }
    if (bar_button(viewer, bar,
                   (BarButton){"Take over", 11,
                               refusal != NULL ? refusal : "Play on from this moment", KEY_T, "Y",
                               refusal != NULL})) {
        take_over_begin(viewer);
    }
}

void viewer_widgets(App *app, void *state, Ui *ui) {
    Viewer *viewer = state;
    Canvas *canvas = ui_canvas(ui);
    canvas_fill(canvas, box_text(0, PANEL_ROW, TEXT_COLUMNS, CANVAS_ROWS - PANEL_ROW),
                THEME_BACKGROUND);
    Bar bar = {.ui = ui};
    bar.help = timeline_run(viewer, ui, (Box){0, PANEL_ROW * DOTS, CANVAS_WIDTH, DOTS + 48});
    const bool exits = bar_button(
        viewer, &bar, (BarButton){"Exit", 6, "Close the replay", KEY_ESCAPE, "B", false});
    list_time_buttons(viewer, &bar);
    list_other_buttons(viewer, &bar);

    const Ticks tick = replay_state(viewer->replay)->tick;
    const Box foot = box_text(1, CANVAS_ROWS - 1, TEXT_COLUMNS - 2, 1);
    canvas_label(canvas, foot, ALIGN_LEFT, THEME_MUTED, bar.help.text);
    if (!viewer->playing && utf8_length(bar.help.text) < TEXT_COLUMNS - 14) {
        ui_label(ui, foot, ALIGN_RIGHT, THEME_DISABLED, "tick %d", (int)tick);
    }
    if (viewer->take_over.open) {
        take_over_dialog(viewer, ui);
    } else if (viewer->seek.slow && !viewer->scrubbing) {
        viewer_seek_dialog(viewer, ui);
    } else if (exits || ui_back(ui)) {
        app_pop(app);
    }
}
