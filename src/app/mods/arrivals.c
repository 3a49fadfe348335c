// Taking in the mods that are dropped on the window.
#include "gfx/paragraph.h"
#include "state.h"

enum {
    QUESTION_COLUMNS = 48
};

static void welcome(App *app, ModsScreen *mods, const ModId *id, bool is_new) {
    mods->chosen = *id;
    mods_scan(app, mods);
    if (shelf_find(shelf_of(app), id->text) == NONE) {
        return;
    }
    if (!mods->details.is_faulty && mods_selected(app, mods)->state == MOD_OFF) {
        mods_turn(app, mods, true);
    }
    const ShelvedMod *shelved = mods_selected(app, mods);
    const char *off = mods->details.is_faulty ? "but has a fault" : "but too many are on";
    mods_tell(app, mods, shelved->state != MOD_ON,
              message_of("%s %s, %s.", shelved_name(shelved),
                         is_new ? "is added" : "was here already",
                         shelved->state == MOD_ON ? "and is on" : off));
}

static void dismiss_arrival(ModsScreen *mods) {
    mod_release(mods->arrivals[0]);
    mods->arrival_count--;
    for (int32_t i = 0; i < mods->arrival_count; i++) {
        mods->arrivals[i] = mods->arrivals[i + 1];
    }
}

// Stops at one whose id is taken. `if_taken` is the answer about the first.
static void take_arrivals(App *app, ModsScreen *mods, IfTaken if_taken) {
    for (; mods->arrival_count > 0; if_taken = IF_TAKEN_STOP) {
        ModId id;
        Error error;
        const InstallStatus status =
            profile_install_mod(app->profile, mods->arrivals[0], if_taken, &id, &error);
        if (status == INSTALL_TAKEN) {
            return;
        }
        dismiss_arrival(mods);
        if (status == INSTALL_FAILED) {
            app_alert(app, "Cannot add the mod", error.message);
        } else {
            welcome(app, mods, &id, status == INSTALL_DONE);
        }
    }
}

void arrivals_take_dropped(App *app, ModsScreen *mods, const char *path) {
    if (mods->arrival_count == MAX_ARRIVALS) {
        app_toast(app, TOAST_BAD, "Answer this first, and drop the rest again.");
        return;
    }
    Faults faults = {0};
    Error error;
    Mod *mod = mod_open(path, true, &faults);
    if (!faults_pass(&faults, &error)) {
        app_alert(app, "Cannot add the mod", error.message);
        return;
    }
    mods->asks_removal = false;
    mods->arrivals[mods->arrival_count++] = mod;
    take_arrivals(app, mods, IF_TAKEN_STOP);
}

void arrivals_list_question(App *app, ModsScreen *mods, Ui *ui) {
    const Message question =
        message_of("Your mods folder has another %s. Replace moves that one to mods-removed, "
                   "beside the folder.",
                   mods->arrivals[0]->id);
    const int32_t rows = paragraph_rows(question.text, QUESTION_COLUMNS);
    const Box inside = ui_dialog(ui, "That name is taken", QUESTION_COLUMNS, rows + 3);
    ui_paragraph(ui, inside, ALIGN_CENTRE, THEME_TEXT, question.text);
    const Box button = {inside.x, inside.y + (rows + 1) * DOTS, inside.width / 3, 2 * DOTS};
    const bool replaces = ui_button_as(ui, button, "Replace", BUTTON_DANGER);
    ui_focus_first(ui);
    const bool keeps = ui_button(ui, box_moved(button, button.width, 0), "Keep both");
    const bool cancels =
        ui_button(ui, box_moved(button, 2 * button.width, 0), "Cancel") || ui_back(ui);
    if (cancels) {
        dismiss_arrival(mods);
    }
    if (replaces || keeps || cancels) {
        take_arrivals(app, mods,
                      replaces ? IF_TAKEN_REPLACE
                      : keeps  ? IF_TAKEN_KEEP_BOTH
                               : IF_TAKEN_STOP);
    }
}

void arrivals_dismiss_all(ModsScreen *mods) {
    while (mods->arrival_count > 0) {
        dismiss_arrival(mods);
    }
}
