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
    Lookbook lookbook;
} Shelf;

static int32_t count_of(const Shelf *shelf) {
    return shelf->library == NULL ? 0 : library_count(shelf->library);
}

static const LibraryEntry *selected(const Shelf *shelf) {
    return library_entry(shelf->library, shelf->list.selected);
}

static void sift(App *app, void *state) {
    (void)app;
    Shelf *shelf = state;
    for (int32_t i = 0; i < FILES_A_FRAME && shelf->sifting; i++) {
        shelf->sifting = library_sift(shelf->library);
    }
}

// Matches may have been recorded meanwhile. They come in at the top, and then so does the player.
static void reload(App *app, void *state) {
    Shelf *shelf = state;
    char chosen[PROFILE_PATH_SIZE] = "";
    if (count_of(shelf) > 0) {
        memcpy(chosen, selected(shelf)->path, sizeof chosen);
    }
    library_close(shelf->library);
    lookbook_clear(&shelf->lookbook);
    shelf->library = library_open(app->profile, tabs[shelf->tab].filter);
    shelf->sifting = shelf->library != NULL;
    shelf->detailed = false;
    shelf->dialog = DIALOG_NONE;
    do {
        sift(app, shelf);
    } while (shelf->sifting && chosen[0] != '\0' && count_of(shelf) <= shelf->list.selected);
    if (count_of(shelf) <= shelf->list.selected || strcmp(selected(shelf)->path, chosen) != 0) {
        shelf->list = (ListState){0};
    }
}

static void open_tab(App *app, Shelf *shelf) {
    library_close(shelf->library);
    shelf->library = NULL;
    reload(app, shelf);
}

static void report(App *app, bool done, const Error *error) {
    if (!done) {
        app_toast(app, TOAST_BAD, "Not done: %s", error->message);
    }
}

static void toggle_kept(App *app, Shelf *shelf) {
    Error error;
    report(app, library_keep(shelf->library, shelf->list.selected, !selected(shelf)->kept, &error),
           &error);
}

static void begin_rename(Shelf *shelf) {
    memcpy(shelf->title, selected(shelf)->title, sizeof shelf->title);
    shelf->dialog = DIALOG_RENAME;
}

static void begin_delete(App *app, Shelf *shelf) {
    if (selected(shelf)->kept) {
        app_toast(app, TOAST_INFO, "A kept replay cannot be deleted. Unkeep it first.");
    } else {
        shelf->dialog = DIALOG_DELETE;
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

static void list_detail(App *app, Shelf *shelf, Ui *ui) {
    const LibraryEntry *entry = selected(shelf);
    Words room;
    const EntryLooks looks = lookbook_find(&shelf->lookbook, app, entry);
    const int32_t rows = entry->readable ? ENTRY_DETAIL_ROWS + (looks.mods.count > 0 ? 1 : 0) : 5;
    const Box inside = ui_dialog(ui, entry_name(app, entry, &room), DETAIL_COLUMNS, rows + 4);
    entry_draw_detail(app, ui, (Box){inside.x, inside.y, inside.width, rows * DOTS}, entry, &looks);
    const Box first = {inside.x, inside.y + rows * DOTS, inside.width / 3, 2 * DOTS};
    list_ways_in(app, entry, ui, first);
    const Box second = {inside.x, first.y + first.height, inside.width / 4, first.height};
    const bool kept = entry->kept;
    if (ui_button(ui, second, kept ? "Unkeep" : "♥ Keep")) {
        toggle_kept(app, shelf);
    }
    if (ui_button(ui, box_moved(second, second.width, 0), "Rename")) {
        begin_rename(shelf);
    }
    if (ui_button_as(ui, box_moved(second, 2 * second.width, 0), "Delete",
                     style_if(!kept, BUTTON_DANGER))) {
        begin_delete(app, shelf);
    }
    if (ui_button(ui, box_moved(second, 3 * second.width, 0), "Close") || ui_back(ui)) {
        shelf->detailed = false;
    }
}

static void list_rename(App *app, Shelf *shelf, Ui *ui) {
    const Box inside = ui_dialog(ui, "Name this replay", 44, 5);
    const FieldResult field = ui_field(ui, (Box){inside.x, inside.y, inside.width, 2 * DOTS}, "",
                                       shelf->title, sizeof shelf->title, "The players' names");
    const Box button = {inside.x, inside.y + 3 * DOTS, inside.width / 2, 2 * DOTS};
    if (ui_button_as(ui, button, "Save", BUTTON_PRIMARY) || field.submitted) {
        Error error;
        report(app, library_rename(shelf->library, shelf->list.selected, shelf->title, &error),
               &error);
        shelf->dialog = DIALOG_NONE;
    }
    if (ui_button(ui, box_moved(button, button.width, 0), "Cancel") || ui_back(ui)) {
        shelf->dialog = DIALOG_NONE;
    }
}

static void list_delete(App *app, Shelf *shelf, Ui *ui) {
    Words room;
    const LibraryEntry *entry = selected(shelf);
    const bool is_needed = entry->readable && entry->summary.header.kind == MATCH_EXPEDITION &&
                           entry->summary.result == RESULT_NONE;
    const Message question =
        message_of("\"%s\" will be gone for good.%s", entry_name(app, entry, &room),
                   is_needed ? " If your Expedition is at this battle, it cannot go on." : "");
    const Answer answer = ui_ask(ui, "Delete this replay?", question.text, "Delete", "Cancel");
    if (answer == ANSWER_YES) {
        shelf->detailed = false;
        Error error;
        report(app, library_delete(shelf->library, shelf->list.selected, &error), &error);
    }
    if (answer != ANSWER_NONE) {
        shelf->dialog = DIALOG_NONE;
    }
}

static void take_shortcuts(App *app, Shelf *shelf, Ui *ui) {
    if (ui_key(ui, KEY_K) || ui_pad(ui, PAD_Y)) {
        toggle_kept(app, shelf);
    } else if (ui_key(ui, KEY_R)) {
        begin_rename(shelf);
    } else if (ui_key(ui, KEY_DELETE) || ui_pad(ui, PAD_X)) {
        begin_delete(app, shelf);
    }
    ui_hint(ui, app_key_label(app, KEY_K), "Y", "Keep");
    ui_hint(ui, app_key_label(app, KEY_R), NULL, "Rename");
    ui_hint(ui, "Del", "X", "Delete");
}

static void list_replays(App *app, Shelf *shelf, Ui *ui) {
    const int32_t count = count_of(shelf);
    if (count == 0) {
        ui_paragraph(ui, box_text(8, 15, 40, 6), ALIGN_CENTRE, THEME_MUTED,
                     shelf->sifting ? "Reading the replays" : tabs[shelf->tab].when_empty);
        return;
    }
    ui_focus_first(ui);
    const ListResult rows = ui_list(ui, box_text(UI_MARGIN, 6, UI_WIDTH, 7 * ENTRY_ROWS),
                                    &shelf->list, count, ENTRY_ROWS);
    for (int32_t i = rows.first; i < rows.end; i++) {
        const LibraryEntry *entry = library_entry(shelf->library, i);
        const EntryLooks looks = lookbook_find(&shelf->lookbook, app, entry);
        entry_draw_row(app, ui, ui_list_row(&rows, i), entry, &looks);
    }
    ui_label(ui, box_text(UI_MARGIN, 34, UI_WIDTH, 2), ALIGN_RIGHT, THEME_DISABLED, "%d of %d",
             (int)shelf->list.selected + 1, (int)count);
    if (rows.clicked || rows.activated) {
        shelf->detailed = true;
    }
    take_shortcuts(app, shelf, ui);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    const char *const names[] = {tabs[0].name, tabs[1].name, tabs[2].name};
    Shelf *shelf = state;
    if (ui_page(ui, "Replays")) {
        app_pop(app);
    }
    if (ui_tabs(ui, box_text(UI_MARGIN, UI_PAGE_TOP, 33, 2), &shelf->tab, names, COUNT_OF(names))) {
        open_tab(app, shelf);
    }
    if (ui_button(ui, box_text(35, UI_PAGE_TOP, 19, 2), "Wins and losses")) {
        app_open(app, (Route){.to = ROUTE_RECORD});
    }
    list_replays(app, shelf, ui);
    if (shelf->detailed) {
        list_detail(app, shelf, ui);
    }
    if (shelf->dialog == DIALOG_RENAME) {
        list_rename(app, shelf, ui);
    } else if (shelf->dialog == DIALOG_DELETE) {
        list_delete(app, shelf, ui);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    Shelf *shelf = state;
    library_close(shelf->library);
    lookbook_clear(&shelf->lookbook);
}

static const Screen library_screen = {
    .name = "replays",
    .state_size = sizeof(Shelf),
    .enter = reload,
    .resume = reload,
    .leave = leave,
    .update = sift,
    .widgets = list_widgets,
};

void replays_open(App *app) {
    app_push(app, &library_screen);
}
