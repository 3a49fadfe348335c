#include "name_dialog.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"

enum {
    DIALOG_COLUMNS = 44,
    DIALOG_ROWS = 10,
};

bool name_dialog_is_needed(const App *app) {
    return app->options.name == NULL && !settings_have_name(profile_settings(app->profile));
}

// Typing with a controller is slow. The moment of the press is chance enough.
static void make_up(NameDialog *dialog, int64_t now_ms) {
    static const char *const firsts[] = {"Bold",  "Brisk",  "Calm",   "Dizzy",  "Grand", "Jolly",
                                         "Lucky", "Mighty", "Nimble", "Plucky", "Quiet", "Rowdy",
                                         "Sly",   "Stout",  "Wild",   "Witty"};
    static const char *const seconds[] = {"Badger", "Bison", "Crow",  "Ferret", "Fox",   "Heron",
                                          "Lynx",   "Mole",  "Moose", "Newt",   "Otter", "Owl",
                                          "Panda",  "Toad",  "Wolf",  "Yak"};
    const uint64_t chance =
        hash_mix(hash_mix(HASH_START, (uint64_t)now_ms), (uint8_t)dialog->typed[0]) >> 32;
    (void)snprintf(dialog->typed, sizeof dialog->typed, "%s %s", firsts[chance % COUNT_OF(firsts)],
                   seconds[chance / COUNT_OF(firsts) % COUNT_OF(seconds)]);
}

// A file would drop the blanks at either end, and the record knows people by their names.
static void keep(App *app, const char *name) {
    Settings *settings = profile_settings(app->profile);
    utf8_copy_clean(settings->name, sizeof settings->name, name);
    for (size_t end = strlen(settings->name); end > 0 && settings->name[end - 1] == ' '; end--) {
        settings->name[end - 1] = '\0';
    }
    settings->name_asked = true;
    app_save_settings(app);
}

Answer name_dialog_list(NameDialog *dialog, App *app, Ui *ui) {
    const Box inside = ui_dialog(ui, "What is your name?", DIALOG_COLUMNS, DIALOG_ROWS);
    const Box row = {inside.x, inside.y + 3 * DOTS, inside.width, 2 * DOTS};
    const Box half = {inside.x, inside.y + 8 * DOTS, inside.width / 2, 2 * DOTS};
    ui_paragraph(ui, (Box){inside.x, inside.y, inside.width, 2 * DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 "The other players will see it.\nYou can change it in Settings.");
    ui_focus_first(ui);
    const FieldResult field =
        ui_field(ui, row, "", dialog->typed, sizeof dialog->typed, "Your name");
    const bool invents = ui_button(ui, box_moved(row, 0, 2 * DOTS), "Make one up for me");
    const char *name = dialog->typed + strspn(dialog->typed, " ");
    const bool empty = name[0] == '\0';
    const bool pressed =
        ui_button_as(ui, half, "That's me", empty ? BUTTON_DISABLED : BUTTON_PRIMARY);
    if (ui_button(ui, box_moved(half, half.width, 0), "Cancel") || ui_back(ui)) {
        return ANSWER_NO;
    }
    if (invents || (field.submitted && empty)) {
        make_up(dialog, app->now_ms);
    } else if (pressed || field.submitted) {
        keep(app, name);
        return ANSWER_YES;
    }
    return ANSWER_NONE;
}
