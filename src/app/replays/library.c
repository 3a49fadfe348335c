// The library of replays: a list, and for the chosen one a dialog with all that can be done to it.
#include <string.h>

#include "app/openers.h"
#include "entry.h"
#include "profile/recorder.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_RENAME,
    DIALOG_DELETE,
} Dialog;

enum {
    DETAIL_COLUMNS = 50,
    FILES_A_FRAME = 128,
};

static const struct {
    const char *name;
    LibraryFilter filter;
    const char *when_empty;
} tabs[] = {
    {"Matches", LIBRARY_MATCHES,
     "Every match you play is recorded and listed here.\n\nYou can also drop a replay file on "
     "this window."},
    {"Practice", LIBRARY_PRACTICE, "Your tries at the puzzles and the tutorial are listed here."},
    {"♥ Kept", LIBRARY_KEPT, "Keep a replay and it is listed here, safe from being deleted."},
};

typedef struct {
    Library *library; // NULL when memory ran out
    bool sifting;     // the list may still grow at its end
    int32_t tab;
    ListState list;
    bool detailed;
    Dialog dialog; // over the details, if they are open
    char title[PLAYER_NAME_SIZE];
    LooksCache looks_cache;
} LibraryScreen;

static int32_t count_of(const LibraryScreen *screen) {
    return screen->library == NULL ? 0 : library_count(screen->library);
}

static const LibraryEntry *selected(const LibraryScreen *screen) {
    return library_entry(screen->library, screen->list.selected);
}

static void sift(App *app, void *state) {
    (void)app;
    LibraryScreen *screen = state;
    for (int32_t i = 0; i < FILES_A_FRAME && screen->sifting; i++) {
        screen->sifting = library_sift(screen->library);
    }
}

// Matches may have been recorded meanwhile. They come in at the top, and then so does the player.
static void reload(App *app, void *state) {
    LibraryScreen *screen = state;
    char chosen[PROFILE_PATH_SIZE] = "";
    if (count_of(screen) > 0) {
        memcpy(chosen, selected(screen)->path, sizeof chosen);
    }
    library_close(screen->library);
    looks_cache_clear(&screen->looks_cache);
    screen->library = library_open(app->profile, tabs[screen->tab].filter);
    screen->sifting = screen->library != NULL;
    screen->detailed = false;
    screen->dialog = DIALOG_NONE;
    do {
        sift(app, screen);
    } while (screen->sifting && chosen[0] != '\0' && count_of(screen) <= screen->list.selected);
    if (count_of(screen) <= screen->list.selected || strcmp(selected(screen)->path, chosen) != 0) {
        screen->list = (ListState){0};
    }
}

static void open_tab(App *app, LibraryScreen *screen) {
    library_close(screen->library);
    screen->library = NULL;
    reload(app, screen);
}

static void report(App *app, bool done, const Error *error) {
    if (!done) {
        app_toast(app, TOAST_BAD, "Not done: %s", error->message);
    }
}

static void toggle_kept(App *app, LibraryScreen *screen) {
    Error error;
    report(app,
           library_keep(screen->library, screen->list.selected, !selected(screen)->kept, &error),
           &error);
}

static void begin_rename(LibraryScreen *screen) {
    memcpy(screen->title, selected(screen)->title, sizeof screen->title);
    screen->dialog = DIALOG_RENAME;
}

static void begin_delete(App *app, LibraryScreen *screen) {
    if (selected(screen)->kept) {
        app_toast(app, TOAST_INFO, "A kept replay cannot be deleted. Unkeep it first.");
    } else {
        screen->dialog = DIALOG_DELETE;
    }
}

static ButtonStyle style_if(bool enabled, ButtonStyle style) {
    return enabled ? style : BUTTON_DISABLED;
}

static void list_ways_in(App *app, const LibraryEntry *entry, Ui *ui, Box button) {
    const LogSummary *summary = &entry->summary;
    ReplaySource source = {.path = entry->path, .seat = entry_seat(app, entry)};
    if (ui_button_as(ui, button, "Watch", style_if(entry->readable, BUTTON_PRIMARY))) {
        app_open(app, (Route){.to = ROUTE_REPLAY, .source = source});
    }
    if (ui_button_as(ui, box_moved(button, button.width, 0), "Statistics",
                     style_if(entry->readable && !entry_is_secret(entry), BUTTON_PLAIN))) {
        source.statistics = true;
        app_open(app, (Route){.to = ROUTE_REPLAY, .source = source});
    }
    if (entry->readable && summary->result == RESULT_NONE &&
        recorder_can_continue(&summary->header) &&
        ui_button(ui, box_moved(button, 2 * button.width, 0), "Continue")) {
        app_open(app, (Route){.to = ROUTE_CONTINUE, .path = entry->path});
    }
}

static void list_detail(App *app, LibraryScreen *screen, Ui *ui) {
    const LibraryEntry *entry = selected(screen);
    const EntryLooks looks = looks_cache_find(&screen->looks_cache, app, entry);
    const int32_t rows = entry->readable ? ENTRY_DETAIL_ROWS + (looks.mods.count > 0 ? 1 : 0) : 5;
    const Box inside = ui_dialog(ui, entry_name(app, entry).text, DETAIL_COLUMNS, rows + 4);
    entry_draw_detail(app, ui, (Box){inside.x, inside.y, inside.width, rows * DOTS}, entry, &looks);
    const Box first = {inside.x, inside.y + rows * DOTS, inside.width / 3, 2 * DOTS};
    list_ways_in(app, entry, ui, first);
    const Box second = {inside.x, first.y + first.height, inside.width / 4, first.height};
    const bool kept = entry->kept;
    if (ui_button(ui, second, kept ? "Unkeep" : "♥ Keep")) {
        toggle_kept(app, screen);
    }
    if (ui_button(ui, box_moved(second, second.width, 0), "Rename")) {
        begin_rename(screen);
    }
    if (ui_button_as(ui, box_moved(second, 2 * second.width, 0), "Delete",
                     style_if(!kept, BUTTON_DANGER))) {
        begin_delete(app, screen);
    }
    if (ui_button(ui, box_moved(second, 3 * second.width, 0), "Close") || ui_back(ui)) {
        screen->detailed = false;
    }
}

static void list_rename(App *app, LibraryScreen *screen, Ui *ui) {
    const Box inside = ui_dialog(ui, "Name this replay", 44, 5);
    const FieldResult field = ui_field(ui, (Box){inside.x, inside.y, inside.width, 2 * DOTS}, "",
                                       screen->title, sizeof screen->title, "The players' names");
    const Box button = {inside.x, inside.y + 3 * DOTS, inside.width / 2, 2 * DOTS};
    if (ui_button_as(ui, button, "Save", BUTTON_PRIMARY) || field.submitted) {
        Error error;
        report(app, library_rename(screen->library, screen->list.selected, screen->title, &error),
               &error);
        screen->dialog = DIALOG_NONE;
    }
    if (ui_button(ui, box_moved(button, button.width, 0), "Cancel") || ui_back(ui)) {
        screen->dialog = DIALOG_NONE;
    }
}

static void list_delete(App *app, LibraryScreen *screen, Ui *ui) {
    const LibraryEntry *entry = selected(screen);
    const bool is_needed = entry->readable && entry->summary.header.kind == MATCH_EXPEDITION &&
                           entry->summary.result == RESULT_NONE;
    const Message question =
        message_of("\"%s\" will be gone for good.%s", entry_name(app, entry).text,
                   is_needed ? " If your Expedition is at this battle, it cannot go on." : "");
    const Answer answer = ui_warn(ui, "Delete this replay?", question.text, "Delete", "Cancel");
    if (answer == ANSWER_YES) {
        screen->detailed = false;
        Error error;
        report(app, library_delete(screen->library, screen->list.selected, &error), &error);
    }
    if (answer != ANSWER_NONE) {
        screen->dialog = DIALOG_NONE;
    }
}

static void take_shortcuts(App *app, LibraryScreen *screen, Ui *ui) {
    if (ui_key(ui, KEY_K) || ui_pad(ui, PAD_Y)) {
        toggle_kept(app, screen);
    } else if (ui_key(ui, KEY_R)) {
        begin_rename(screen);
    } else if (ui_key(ui, KEY_DELETE) || ui_pad(ui, PAD_X)) {
        begin_delete(app, screen);
    }
    ui_hint(ui, app_key_label(app, KEY_K), "Y", "Keep");
    ui_hint(ui, app_key_label(app, KEY_R), NULL, "Rename");
    ui_hint(ui, "Del", "X", "Delete");
}

static void list_replays(App *app, LibraryScreen *screen, Ui *ui) {
    const int32_t count = count_of(screen);
    if (count == 0) {
        ui_paragraph(ui, box_text(8, 15, 40, 6), ALIGN_CENTRE, THEME_MUTED,
                     screen->sifting ? "Reading the replays" : tabs[screen->tab].when_empty);
        return;
    }
    ui_focus_first(ui);
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, 6, UI_WIDTH, 7 * ENTRY_ROWS),
                                    &screen->list, count, ENTRY_ROWS);
    for (int32_t i = rows.first; i < rows.end; i++) {
        const LibraryEntry *entry = library_entry(screen->library, i);
        const EntryLooks looks = looks_cache_find(&screen->looks_cache, app, entry);
        entry_draw_row(app, ui, ui_list_row(&rows, i), entry, &looks);
    }
    ui_label(ui, box_text(UI_MARGIN, 34, UI_WIDTH, 2), ALIGN_RIGHT, THEME_DISABLED, "%d of %d",
             (int)screen->list.selected + 1, (int)count);
    if (rows.clicked || rows.activated) {
        screen->detailed = true;
    }
    take_shortcuts(app, screen, ui);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    const char *const names[] = {tabs[0].name, tabs[1].name, tabs[2].name};
    LibraryScreen *screen = state;
    if (ui_page(ui, "Replays")) {
        app_pop(app);
    }
    if (ui_tabs(ui, box_text(UI_MARGIN, UI_PAGE_TOP, 33, 2), &screen->tab, names,
                COUNT_OF(names))) {
        open_tab(app, screen);
    }
    if (ui_button(ui, box_text(35, UI_PAGE_TOP, 19, 2), "Wins and losses")) {
        app_open(app, (Route){.to = ROUTE_RECORD});
    }
    list_replays(app, screen, ui);
    if (screen->detailed) {
        list_detail(app, screen, ui);
    }
    if (screen->dialog == DIALOG_RENAME) {
        list_rename(app, screen, ui);
    } else if (screen->dialog == DIALOG_DELETE) {
        list_delete(app, screen, ui);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    LibraryScreen *screen = state;
    library_close(screen->library);
    looks_cache_clear(&screen->looks_cache);
}

static const Screen library_screen = {
    .name = "replays",
    .state_size = sizeof(LibraryScreen),
    .enter = reload,
    .resume = reload,
    .leave = leave,
    .update = sift,
    .widgets = list_widgets,
};

void replays_open(App *app) {
    app_push(app, &library_screen);
}
