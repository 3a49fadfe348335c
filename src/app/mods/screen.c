// Mods: those that there are, and which are on and in what order.
#include <string.h>

#include "app/openers.h"
#include "gfx/paragraph.h"
#include "os/folder.h"
#include "state.h"

enum {
    LIST_COLUMNS = 37,
    ITEM_ROWS = 2,
    TICK_COLUMNS = 4, // at the start of a row; a click there turns the mod on or off
    NOTE_ROW = UI_PAGE_TOP + ITEMS_IN_VIEW * ITEM_ROWS,
    DETAILS_ROW = NOTE_ROW + 2,
};

static void list_removal_question(App *app, ModsScreen *mods, Ui *ui) {
    const ShelvedMod *shelved = mods_selected(app, mods);
    const Message question =
        message_of("%s moves to mods-removed, beside your mods folder. Your decks keep its cards.",
                   shelved_name(shelved));
    const Answer answer = ui_warn(ui, "Remove this mod?", question.text, "Remove", "Cancel");
    mods->asks_removal = answer == ANSWER_NONE;
    Error error;
    if (answer != ANSWER_YES) {
        return;
    }
    if (profile_remove_mod(app->profile, shelved->path.text, &error)) {
        mods_turn(app, mods, false);
    } else {
        app_alert(app, "Cannot remove the mod", error.message);
    }
}

static void copy_example(App *app, ModsScreen *mods) {
    ModId id;
    Error error;
    if (profile_install_mod(app->profile, mods_selected(app, mods)->mod, IF_TAKEN_KEEP_BOTH, &id,
                            &error) == INSTALL_FAILED) {
        app_alert(app, "Cannot copy the mod", error.message);
        return;
    }
    mods_scan(app, mods);
    app_ignore_second_click(app);
    mods_tell(app, mods, false, message_of("Its files are in your mods folder now."));
}

static void copy_path(App *app, ModsScreen *mods, Ui *ui) {
    const ShelvedMod *shelved = mods_selected(app, mods);
    const bool has_own = shelved->path.text[0] != '\0';
    const OsPath path = has_own ? shelved->path : profile_mods_folder(app->profile);
    if (!has_own) {
        os_folder_make(path.text, NULL);
    }
    ui_copy(ui, path.text);
    mods_tell(app, mods, false,
              message_of("Copied the path of %s.", has_own ? "its files" : "your mods folder"));
}

// With its id, where another has the same name.
static Message distinct_name(const ModShelf *shelf, const ShelvedMod *shelved) {
    const char *name = shelved_name(shelved);
    for (const ShelvedMod *other = shelf->items; other < shelf->items + shelf->count; other++) {
        if (other != shelved && strcmp(shelved_name(other), name) == 0 &&
            !text_equal_ignoring_case(name, shelved->id.text)) {
            return message_of("%s (%s)", name, shelved->id.text);
        }
    }
    return message_of("%s", name);
}

static void draw_item(Ui *ui, Box row, const ModShelf *shelf, int32_t index) {
    const ShelvedMod *shelved = &shelf->items[index];
    static const char *const homes[] = {[HOME_PROFILE] = "",
                                        [HOME_EXAMPLES] = "example",
                                        [HOME_FLAG] = "--mod",
                                        [HOME_NONE] = "missing"};
    const bool is_on = shelved->state != MOD_OFF;
    const bool is_faulty = shelved->mod == NULL || (is_on && shelved->state != MOD_ON);
    const Colour colour = is_faulty ? THEME_BAD : is_on ? THEME_GOOD : THEME_BORDER;
    const Box tick = box_around((Point){row.x + TICK_COLUMNS * TEXT_DOTS / 2, box_centre(row).y},
                                5 * DOTS / 4, 5 * DOTS / 4);
    canvas_fill(ui_canvas(ui), tick, is_on ? colour : THEME_BACKGROUND);
    canvas_frame(ui_canvas(ui), tick, LINE_DOTS, colour);
    if (is_on) {
        ui_label(ui, tick, ALIGN_CENTRE, THEME_BACKGROUND, "%d", index + 1);
    }
    const char *note = !is_faulty || shelved->home == HOME_NONE ? homes[shelved->home]
                       : is_on                                  ? "left out"
                                                                : "faulty";
    Box words = {row.x + TICK_COLUMNS * TEXT_DOTS, row.y,
                 row.width - (TICK_COLUMNS + 1) * TEXT_DOTS, row.height};
    ui_label(ui, words, ALIGN_RIGHT, is_faulty ? THEME_BAD : THEME_MUTED, "%s", note);
    words.width -= ((int32_t)strlen(note) + 1) * TEXT_DOTS;
    ui_label(ui, words, ALIGN_LEFT, is_on ? THEME_TEXT : THEME_MUTED, "%s",
             distinct_name(shelf, shelved).text);
}

static void list_shelf(App *app, ModsScreen *mods, Ui *ui) {
    const ModShelf *shelf = shelf_of(app);
    const Box box = box_text(UI_MARGIN, UI_PAGE_TOP, LIST_COLUMNS, ITEMS_IN_VIEW * ITEM_ROWS);
    ui_focus_first(ui);
    const ListResult rows = ui_list(ui, box, &mods->list, shelf->count, ITEM_ROWS);
    ui_tip(ui, "Tick a mod to play with it. Your guests get it too.");
    for (int32_t i = rows.first; i < rows.end; i++) {
        draw_item(ui, ui_list_row(&rows, i), shelf, i);
    }
    if (rows.changed) {
        mods->chosen = mods_selected(app, mods)->id;
        mods_follow(app, mods);
    }
    const bool on_tick = app_pointer(app).x < box.x + TICK_COLUMNS * TEXT_DOTS;
    if (rows.clicked ? on_tick : rows.activated) {
        mods_turn(app, mods, mods_selected(app, mods)->state == MOD_OFF);
    }
}

static Box button_box(int32_t place) {
    return box_text(UI_MARGIN + LIST_COLUMNS + 1, UI_PAGE_TOP + 2 * place,
                    UI_WIDTH - LIST_COLUMNS - 1, 2);
}

static void list_move(App *app, ModsScreen *mods, Ui *ui, int32_t step) {
    const int32_t index = mods->list.selected;
    const int32_t on_count = shelf_of(app)->on_count;
    const bool can = index < on_count && index + step >= 0 && index + step < on_count;
    const bool pressed =
        ui_button_as(ui, button_box(step < 0 ? 1 : 2), step < 0 ? "↑ Earlier" : "↓ Later",
                     can ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tip(ui, "Where two mods set the same key, the later one wins.");
    if (pressed || ui_pad(ui, step < 0 ? PAD_LEFT_SHOULDER : PAD_RIGHT_SHOULDER)) {
        shelf_move(app, index, step);
        mods->list.selected += can ? step : 0;
        mods->list.top =
            clamp_i32(mods->list.top, mods->list.selected - ITEMS_IN_VIEW + 1, mods->list.selected);
        mods_follow(app, mods);
    }
}

static void list_file_buttons(App *app, ModsScreen *mods, Ui *ui) {
    const ModHome home = mods_selected(app, mods)->home;
    if (home == HOME_EXAMPLES) {
        if (ui_button(ui, button_box(3), "Edit a copy")) {
            copy_example(app, mods);
        }
        ui_tip(ui, "Puts its files into your mods folder, for any text editor.");
    } else {
        if (ui_button_as(ui, button_box(3), "Remove",
                         home == HOME_PROFILE ? BUTTON_PLAIN : BUTTON_DISABLED)) {
            mods->asks_removal = true;
        }
        ui_tip(ui, home == HOME_PROFILE ? "Takes it out of your mods folder."
                                        : "It is not in your mods folder.");
    }
    if (ui_button(ui, button_box(4), "Copy path")) {
        copy_path(app, mods, ui);
    }
    ui_tip(ui, mods_selected(app, mods)->path.text[0] != '\0'
                   ? "Where its files are, to paste into a file manager or an editor."
                   : "Where your mods folder is, to paste into a file manager.");
}

static void list_buttons(App *app, ModsScreen *mods, Ui *ui) {
    const bool is_off = mods_selected(app, mods)->state == MOD_OFF;
    if (ui_button_as(ui, button_box(0), is_off ? "Turn on" : "Turn off",
                     is_off ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
        mods_turn(app, mods, is_off);
    }
    ui_tip(ui, "It takes effect at once. Your decks keep the cards of a mod that is off.");
    list_move(app, mods, ui, -1);
    list_move(app, mods, ui, 1);
    list_file_buttons(app, mods, ui);
    if (ui_button(ui, button_box(5), "Sandbox")) {
        app_open(app, (Route){.to = ROUTE_SANDBOX});
    }
    ui_tip(ui, "Try the mods that are on. The field follows their files as you save them.");
}

static void list_note(const App *app, const ModsScreen *mods, Ui *ui) {
    const ModShelf *shelf = shelf_of(app);
    const char *note = "To add one, drop its folder or .ini on this window.";
    Colour colour = THEME_MUTED;
    if (app->now_ms < mods->news_until_ms) {
        note = mods->news.text;
        colour = mods->is_bad_news ? THEME_BAD : THEME_GOOD;
    } else if (shelf->fault.message[0] != '\0') {
        note = shelf->fault.message;
        colour = THEME_BAD;
    } else if (shelf->for_this_run) {
        note = "After --mod or --data, the choice is not saved.";
        colour = THEME_WARNING;
    }
    const Box box = box_text(UI_MARGIN, NOTE_ROW, UI_WIDTH, 2);
    if (paragraph_rows(note, UI_WIDTH) > 1) {
        ui_paragraph(ui, box, ALIGN_CENTRE, colour, note);
    } else {
        ui_label(ui, box, ALIGN_CENTRE, colour, "%s", note);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    ModsScreen *mods = state;
    if (ui_page(ui, "Mods")) {
        app_pop(app);
    }
    list_note(app, mods, ui);
    if (shelf_of(app)->count == 0) {
        return;
    }
    list_shelf(app, mods, ui);
    list_buttons(app, mods, ui);
    details_list(&mods->details, ui,
                 box_text(UI_MARGIN, DETAILS_ROW, UI_WIDTH, UI_PAGE_BOTTOM - DETAILS_ROW));
    ui_hint(ui, NULL, "LB RB", "Order");
    if (mods->arrival_count > 0) {
        arrivals_list_question(app, mods, ui);
    } else if (mods->asks_removal) {
        list_removal_question(app, mods, ui);
    }
}

static bool handle(App *app, void *state, const InputEvent *event) {
    const bool is_mod = event->kind == INPUT_FILE_DROP && mod_may_be_at(event->text);
    if (is_mod) {
        arrivals_take_dropped(app, state, event->text);
    }
    return is_mod;
}

static void enter(App *app, void *state) {
    ModsScreen *mods = state;
    mods_scan(app, mods);
    if (mods->dropped.text[0] != '\0') {
        arrivals_take_dropped(app, mods, mods->dropped.text);
    }
}

// Not under the question, which must stay about the same mod.
static void update(App *app, void *state) {
    ModsScreen *mods = state;
    if (app->now_ms >= mods->scan_ms && !mods->asks_removal && !app->hidden) {
        mods_scan(app, mods);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    arrivals_dismiss_all(state);
}

// It keeps nothing of the content.
static void ignore_content(App *app, void *state) {
    (void)app;
    (void)state;
}

void mods_open(App *app, const char *dropped) {
    static const Screen screen = {.name = "mods",
                                  .state_size = sizeof(ModsScreen),
                                  .enter = enter,
                                  .resume = mods_scan,
                                  .leave = leave,
                                  .content_changed = ignore_content,
                                  .event = handle,
                                  .update = update,
                                  .widgets = list_widgets};
    ModsScreen *mods = app_push(app, &screen);
    if (mods != NULL && dropped != NULL) {
        os_path_format(&mods->dropped, NULL, "%s", dropped);
    }
}
