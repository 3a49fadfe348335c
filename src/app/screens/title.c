// The title: the main menu over a match between two bots.
#include <stdio.h>

#include "app/match_words.h"
#include "app/openers.h"
#include "backdrop.h"
#include "base/version.h"
#include "expedition/logbook.h"
#include "name_dialog.h"
#include "os/clock.h"
#include "profile/recorder.h"
#include "replay/summary.h"

enum {
    LOGO_ROWS = 5,
    FIELD_ROWS = 22, // of the arena's middle: the menu hides none of the fighting
    MENU_TOP = (LOGO_ROWS + FIELD_ROWS) * DOTS + DOTS / 2,
    FOOT_TOP = (CANVAS_ROWS - 1) * DOTS,
    MENU_PLACES = 5, // in a row
    PLAY_PLACES = 3, // of the first row, for Play and what is unfinished
    FADE_STEPS = 6,
    JEWEL = 0x2666,
    REJOIN_CHECK_MS = 5000, // the offer runs out
    SHIMMER_MS = 90,        // from one letter to the next
};

typedef struct {
    Backdrop backdrop;
    bool can_continue;
    Message unfinished;
    bool can_rejoin;
    JournalSummary left;
    Glance runs;
    int64_t checked_ms;
    bool asks_name;
    Destination after_name;
    NameDialog name;
} Title;

// Only a network game is refused with a reason for the title to show.
static void go_to(App *app, Destination to) {
    Error error;
    Route route = {.to = to};
    if (to == ROUTE_HOST || to == ROUTE_REJOIN) {
        route.network = (NetworkRoute){.choice = mode_choice_current(app), .error = &error};
    }
    if (!app_open(app, route)) {
        app_alert(app, to == ROUTE_HOST ? "Cannot open a room" : "Cannot rejoin", error.message);
    }
}

// They follow Play: other people, then a row to play alone, then a row of what is the player's own.
static const struct {
    const char *label;
    const char *tip;
    Destination to;
} entries[] = {
    {"Host", "Open a room for your network, or invite friends.", ROUTE_HOST},
    {"Join", "A room on your network, an invite code, or a server's Quick match.", ROUTE_FIND_GAME},
    {"Tutorial", "Learn the game in two minutes.", ROUTE_TUTORIAL},
    {"Expedition", "A run to play alone, with cards and relics to win.", ROUTE_EXPEDITION},
    {"Ladder", "Twelve opponents, each tougher than the last.", ROUTE_LADDER},
    {"Puzzles", "Stop a push with only so much elixir.", ROUTE_PUZZLES},
    {"Sandbox", "Place any card for either side, pause, step and rewind.", ROUTE_SANDBOX},
    {"Decks", "Build your decks, and see what each card does.", ROUTE_DECKS},
    {"Replays", "Watch past matches, and take them over.", ROUTE_LIBRARY},
    {"Record", "Your rivals and rating, wins and losses, and past tournaments.", ROUTE_RECORD},
    {"Mods", "New cards, arenas and rules, or your own.", ROUTE_MODS},
    {"Settings", "Your name, sound, display and keys.", ROUTE_SETTINGS},
};

static void look_for_matches(App *app, void *state) {
    Title *title = state;
    char path[PROFILE_PATH_SIZE];
    LogSummary summary;
    title->can_continue =
        profile_find_continue(app->profile, path) && log_load_summary(path, &summary, NULL);
    if (title->can_continue) {
        const LogHeader *header = &summary.header;
        title->unfinished = message_of(
            "%s, %s", summary.mode, words_players(header, seat_side(own_seat(app, header))).text);
    }
    title->can_rejoin = online_can_rejoin(app->profile, &title->left);
    title->runs = logbook_glance(app->profile, expedition_day(os_wall_seconds()));
    title->checked_ms = app->now_ms;
}

static void leave(App *app, void *state) {
    (void)app;
    backdrop_close(&((Title *)state)->backdrop);
}

static void restart_backdrop(App *app, void *state) {
    Title *title = state;
    leave(app, title);
    title->backdrop = (Backdrop){0};
}

static void update(App *app, void *state) {
    Title *title = state;
    backdrop_update(&title->backdrop, app);
    if (title->can_rejoin && app->now_ms - title->checked_ms > REJOIN_CHECK_MS) {
        look_for_matches(app, title);
    }
}

// Empty for the built-in data.
static Message word_mods(const Content *content) {
    Pack pack;
    pack_read(content_looks(content), &pack, NULL);
    const ModList list = mod_list_of(&pack);
    return mod_list_words(&list, UI_WIDTH);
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
    const Message mods = word_mods(app->content);
    canvas_label(canvas, box_moved(box_text(UI_MARGIN, 3, UI_WIDTH, 1), 0, DOTS / 3), ALIGN_CENTRE,
                 mods.text[0] != '\0' ? THEME_GOOD : THEME_MUTED,
                 mods.text[0] != '\0' ? mods.text : "Eight cards, three towers, three minutes");
}

static void fade_edges(Canvas *canvas, Box field) {
    for (int32_t step = 1; step <= FADE_STEPS; step++) {
        const Box band = {field.x, field.y, field.width, step * DOTS / 4};
        const Colour shade = colour_fade(THEME_BACKGROUND, 100 / step);
        canvas_fill(canvas, band, shade);
        canvas_fill(canvas, box_moved(band, 0, field.height - band.height), shade);
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    const Title *title = state;
    const Box field = box_inset(box_cells(0, LOGO_ROWS, CANVAS_COLUMNS, FIELD_ROWS), -DOTS / 2);
    backdrop_draw(&title->backdrop, app, canvas, field);
    fade_edges(canvas, field);
    draw_logo(app, canvas);
    canvas_label(canvas, box_text(0, CANVAS_ROWS - 1, TEXT_COLUMNS, 1), ALIGN_CENTRE,
                 THEME_DISABLED, GAME_VERSION);
}

// The first row is the tallest, and the second column has the longest word.
static Box menu_place(int32_t place) {
    static const int32_t edges[MENU_PLACES + 1] = {1, 12, 25, 34, 44, 55}; // in text columns
    const int32_t row = place / MENU_PLACES;
    const int32_t *edge = &edges[place % MENU_PLACES];
    return (Box){edge[0] * TEXT_DOTS, MENU_TOP + (row > 0 ? 1 + 2 * row : 0) * DOTS,
                 (edge[1] - edge[0]) * TEXT_DOTS, (row > 0 ? 2 : 3) * DOTS};
}

// Under the tips, out of the way of the choices.
static Box foot_place(int32_t place) {
    const Box above = menu_place(place);
    return (Box){above.x, FOOT_TOP, above.width, DOTS};
}

static Message word_rejoin(const JournalSummary *left) {
    if (left->is_host && !left->in_match) {
        return message_of("Opens your room again, with its tables and standings.");
    }
    if (left->opponent[0] == '\0') {
        return message_of("A network match was left unfinished.");
    }
    return message_of(left->in_match ? "Back into your match against %s."
                                     : "Back into the room of %s.",
                      left->opponent);
}

static void list_ways_to_play(App *app, const Title *title, Ui *ui) {
    Box box = menu_place(0);
    box.width = (menu_place(PLAY_PLACES).x - box.x) / (1 + title->can_rejoin + title->can_continue);
    if (title->can_rejoin) {
        if (ui_button_as(ui, box, "Rejoin", BUTTON_PRIMARY)) {
            go_to(app, ROUTE_REJOIN);
        }
        ui_tip(ui, word_rejoin(&title->left).text);
        box.x += box.width;
    }
    if (title->can_continue) {
        if (ui_button_as(ui, box, "Continue", BUTTON_PRIMARY)) {
            app_open(app, (Route){.to = ROUTE_CONTINUE, .path = NULL});
        }
        ui_tip(ui, title->unfinished.text);
        box.x += box.width;
    }
    if (ui_button_as(ui, box, "Play", BUTTON_PRIMARY)) {
        app_open(app, (Route){.to = ROUTE_PLAY_SETUP});
    }
    ui_tip(ui, profile_has_reached(app->profile, "tutorial")
                   ? "Against a bot or a friend at this machine, one on one or in Teams."
                   : "Against a bot, or a friend at this machine.\n"
                     "New here? The tutorial takes two minutes.");
}

static void choose(App *app, Title *title, Destination to) {
    title->asks_name = (to == ROUTE_HOST || to == ROUTE_FIND_GAME) && name_dialog_is_needed(app);
    title->after_name = to;
    if (!title->asks_name) {
        go_to(app, to);
    }
}

static void list_name_dialog(App *app, Title *title, Ui *ui) {
    const Answer answer = name_dialog_list(&title->name, app, ui);
    title->asks_name = answer == ANSWER_NONE;
    if (answer == ANSWER_YES) {
        go_to(app, title->after_name);
    }
}

// The Expedition's says what is waiting there.
static Message word_tip(const Title *title, int32_t entry) {
    const Glance *runs = &title->runs;
    if (entries[entry].to != ROUTE_EXPEDITION) {
        return message_of("%s", entries[entry].tip);
    }
    const Message streak = message_of(" Keep your streak of %d.", (int)runs->streak);
    const char *today = runs->under_way[SLOT_DAILY] ? " The day's run is under way."
                        : runs->day_is_open         ? " Today's run is waiting."
                                                    : "";
    return message_of(
        "%s%s%s", runs->under_way[SLOT_ORDINARY] ? "Your run is under way." : entries[entry].tip,
        today, runs->day_is_open && runs->streak > 0 ? streak.text : "");
}

// A jewel on the button's corner, for a run that is under way or a streak that could be lost.
static void mark_waiting_run(const Glance *runs, Canvas *canvas, Box button) {
    if (runs->under_way[SLOT_ORDINARY] || runs->under_way[SLOT_DAILY] ||
        (runs->day_is_open && runs->streak > 0)) {
        const Box jewel =
            box_around((Point){button.x + button.width - DOTS / 3, button.y + DOTS / 6},
                       2 * DOTS / 3, 2 * DOTS / 3);
        canvas_outline(canvas, jewel, JEWEL, THEME_BACKGROUND);
        canvas_glyph(canvas, jewel, JEWEL, THEME_GOLD);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Title *title = state;
    list_ways_to_play(app, title, ui);
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        if (ui_button(ui, menu_place(PLAY_PLACES + i), entries[i].label)) {
            choose(app, title, entries[i].to);
        }
        ui_tip(ui, word_tip(title, i).text);
        if (entries[i].to == ROUTE_EXPEDITION) {
            mark_waiting_run(&title->runs, ui_canvas(ui), menu_place(PLAY_PLACES + i));
        }
    }
    if (ui_button(ui, foot_place(0), "Help")) {
        go_to(app, ROUTE_HELP);
    }
    ui_tip(ui, "The rules, the controls and how to read a battle.");
    const Box quit = foot_place(MENU_PLACES - 1);
    if (ui_button(ui, quit, "Quit")) {
        app_quit(app);
    }
    ui_tip(ui, "Until next time.");
    if (title->asks_name) {
        list_name_dialog(app, title, ui);
        return;
    }
    if (ui_back(ui)) {
        ui_focus(ui, quit);
    }
    if (ui_key(ui, KEY_F1)) {
        app_open(app, (Route){.to = ROUTE_HELP});
    }
}

void title_open(App *app) {
    static const Screen screen = {.name = "title",
                                  .state_size = sizeof(Title),
                                  .enter = look_for_matches,
                                  .resume = look_for_matches,
                                  .leave = leave,
                                  .content_changed = restart_backdrop,
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
