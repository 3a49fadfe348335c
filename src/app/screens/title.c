// The title: the main menu over a match between two bots.
#include <stdio.h>
#include <string.h>

#include "app/battle.h"
#include "app/network.h"
#include "app/replays.h"
#include "app/screens.h"
#include "backdrop.h"
#include "base/version.h"

enum {
    LOGO_ROWS = 5,
    MENU_COLUMN = 16,
    MENU_COLUMNS = 24, // leaves both lanes in view
    MENU_MIDDLE_ROW = 20,
    PLAY_ROWS = 3,
    REJOIN_CHECK_MS = 5000, // the offer runs out
    SHIMMER_MS = 90,        // from one letter to the next
};

typedef struct {
    Backdrop backdrop;
    bool can_continue;
    char unfinished[128];
    bool can_rejoin;
    char opponent[PLAYER_NAME_SIZE];
    int64_t checked_ms;
} Title;

static void host(App *app) {
    Error error;
    if (!network_host(app, mode_choice_current(app), false, &error)) {
        app_alert(app, "Cannot host a game", error.message);
    }
}

static void rejoin(App *app) {
    Error error;
    if (!network_rejoin(app, &error)) {
        app_alert(app, "Cannot rejoin", error.message);
    }
}

// Two to a row.
static const struct {
    const char *label;
    const char *tip;
    void (*open)(App *app);
} entries[] = {
    {"Host", "Open a game that others on your network can join.", host},
    {"Join", "Join or watch a game on your network, or at any address.", join_open},
    {"Ladder", "Twelve opponents, each tougher than the last.", ladder_open},
    {"Puzzles", "Stop a push with only so much elixir.", puzzles_open},
    {"Decks", "Build your decks, and see what each card does.", decks_open},
    {"Tutorial", "Learn the game in two minutes.", tutorial_open},
    {"Sandbox", "Place any card for either side, pause, step and rewind.", sandbox_open},
    {"Replays", "Watch past matches, take them over, and see your record.", replays_open},
    {"Settings", "Your name, sound, display and keys.", settings_open},
    {"Help", "The rules, the controls and how to read a battle.", help_open},
};

static void look_for_matches(App *app, void *state) {
    Title *title = state;
    title->can_continue = continue_is_offered(app, title->unfinished, sizeof title->unfinished);
    title->can_rejoin = online_can_rejoin(app->profile, title->opponent);
    title->checked_ms = app->now_ms;
}

static void leave(App *app, void *state) {
    (void)app;
    backdrop_close(&((Title *)state)->backdrop);
}

static void update(App *app, void *state) {
    Title *title = state;
    backdrop_update(&title->backdrop, app);
    if (title->can_rejoin && app->now_ms - title->checked_ms > REJOIN_CHECK_MS) {
        look_for_matches(app, title);
    }
}

static void draw_logo(const App *app, Canvas *canvas) {
    static const char logo[] = "GLYPH ROYALE";
    const int32_t length = COUNT_OF(logo) - 1;
    const ViewOptions options = app_view_options(app);
    const int32_t bright = (int32_t)(app->now_ms / SHIMMER_MS % 60);
    for (int32_t i = 0; i < length; i++) {
        const bool first_word = i < 5;
        const Colour ink = first_word ? theme_team(true, false).light : THEME_GOLD;
        const Colour shade = first_word ? theme_team(true, false).dark : COLOUR_RGB(0x7A3A12);
        const int32_t shine = options.reduce_flashing ? 0 : 70 - 30 * abs_i32(i + 2 - bright);
        const Box letter = box_cells(2 + 2 * i, 1, 2, 2);
        const uint32_t character = (uint32_t)logo[i];
        canvas_glyph(canvas, box_moved(letter, 12, 12), character, shade);
        canvas_glyph(canvas, letter, character, colour_mix(ink, COLOUR_WHITE, shine));
    }
    canvas_label(canvas, box_moved(box_text(0, 3, TEXT_COLUMNS, 1), 0, DOTS / 3), ALIGN_CENTRE,
                 THEME_MUTED, "Eight cards, three towers, three minutes");
}

static void draw(App *app, void *state, Canvas *canvas) {
    const Title *title = state;
    const Box field = box_cells(0, LOGO_ROWS, CANVAS_COLUMNS, UI_PAGE_BOTTOM - LOGO_ROWS);
    backdrop_draw(&title->backdrop, app, canvas, field);
    canvas_fill(canvas, (Box){0, field.y - LINE_DOTS, field.width, LINE_DOTS}, THEME_BORDER);
    canvas_fill(canvas, (Box){0, field.y + field.height, field.width, LINE_DOTS}, THEME_BORDER);
    draw_logo(app, canvas);
    canvas_label(canvas, box_text(0, CANVAS_ROWS - 1, TEXT_COLUMNS - 1, 1), ALIGN_RIGHT,
                 THEME_DISABLED, GAME_VERSION);
}

static Box menu_row(int32_t *row, int32_t rows) {
    *row += rows;
    return box_text(MENU_COLUMN, *row - rows, MENU_COLUMNS, rows);
}

static void list_ways_to_play(App *app, const Title *title, Ui *ui, int32_t *row) {
    char tip[256];
    if (title->can_rejoin) {
        if (ui_button_as(ui, menu_row(row, 2), "Rejoin", BUTTON_PRIMARY)) {
            rejoin(app);
        }
        snprintf(tip, sizeof tip, "Back into your match against %s.", title->opponent);
        ui_tip(ui, tip);
    }
    if (title->can_continue) {
        if (ui_button_as(ui, menu_row(row, 2), "Continue", BUTTON_PRIMARY)) {
            continue_open(app);
        }
        ui_tip(ui, title->unfinished);
    }
    if (ui_button_as(ui, menu_row(row, PLAY_ROWS), "Play", BUTTON_PRIMARY)) {
        play_setup_open(app);
    }
    ui_tip(ui, profile_has_reached(app->profile, "tutorial")
                   ? "Against a bot, or a friend at this machine."
                   : "Against a bot, or a friend at this machine.\nNew here? The tutorial takes "
                     "two minutes.");
}

static void list_widgets(App *app, void *state, Ui *ui) {
    const Title *title = state;
    const int32_t offers = (title->can_rejoin ? 1 : 0) + (title->can_continue ? 1 : 0);
    const int32_t rows = 2 * offers + PLAY_ROWS + COUNT_OF(entries) + 2;
    int32_t row = MENU_MIDDLE_ROW - rows / 2;
    const Box panel = box_inset(box_text(MENU_COLUMN, row, MENU_COLUMNS, rows), -DOTS / 6);
    canvas_fill(ui_canvas(ui), panel, colour_fade(THEME_BACKGROUND, 82));

    list_ways_to_play(app, title, ui, &row);
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        const int32_t half = MENU_COLUMNS / 2;
        if (ui_button(ui, box_text(MENU_COLUMN + i % 2 * half, row + i / 2 * 2, half, 2),
                      entries[i].label)) {
            entries[i].open(app);
        }
        ui_tip(ui, entries[i].tip);
    }
    row += COUNT_OF(entries);
    const Box quit = menu_row(&row, 2);
    if (ui_button(ui, quit, "Quit")) {
        app_quit(app);
    }
    if (ui_back(ui)) {
        ui_focus(ui, quit);
    }
    if (ui_key(ui, KEY_F1)) {
        help_open(app);
    }
}

void title_open(App *app) {
    static const Screen screen = {.name = "title",
                                  .state_size = sizeof(Title),
                                  .enter = look_for_matches,
                                  .resume = look_for_matches,
                                  .leave = leave,
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
