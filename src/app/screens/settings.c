// Settings. A change applies at once, and is saved when the changes pause or the screen closes.
#include <stdio.h>
#include <string.h>

#include "app/openers.h"
#include "base/utf8.h"

enum {
    TAB_GENERAL,
    TAB_KEYS,
    VOLUME_STEP = 5,
    SAVE_AFTER_MS = 400, // so that a dragged slider is not a hundred writes
    KEY_COLUMNS = 15,
};

typedef struct {
    int32_t tab;
    bool unsaved;
    int64_t changed_ms;
    BoundAction awaited; // the binding that the next key becomes
    bool resetting;
} SettingsScreen;

static Box row_at(int32_t row) {
    return box_text(UI_MARGIN, row, UI_WIDTH, 2);
}

static void note_change(App *app, SettingsScreen *screen) {
    screen->unsaved = true;
    screen->changed_ms = app->now_ms;
    app_apply_volumes(app);
}

static void save(App *app, void *state) {
    SettingsScreen *screen = state;
    if (screen->unsaved) {
        screen->unsaved = false;
        app_save_settings(app);
    }
}

static void update(App *app, void *state) {
    if (app->now_ms - ((SettingsScreen *)state)->changed_ms >= SAVE_AFTER_MS) {
        save(app, state);
    }
}

static bool list_sound(App *app, Settings *settings, Ui *ui) {
    ui_heading(ui, box_text(UI_MARGIN, 9, UI_WIDTH, 1), "Sound");
    const bool master =
        ui_slider(ui, row_at(10), "Volume", &settings->master_volume, 0, WHOLE, VOLUME_STEP);
    const bool music =
        ui_slider(ui, row_at(12), "Music", &settings->music_volume, 0, WHOLE, VOLUME_STEP);
    const bool effects =
        ui_slider(ui, row_at(14), "Effects", &settings->effects_volume, 0, WHOLE, VOLUME_STEP);
    if (effects) {
        mixer_play_cue(app->mixer, CUE_PLACE);
    }
    return master || music || effects;
}

static bool list_looks(App *app, Settings *settings, Ui *ui) {
    static const char *const palettes[] = {"Blue and red", "Colour-blind"};
    static const char *const motions[] = {"Gliding", "Snapped to cells"};
    int32_t palette = app_view_options(app).colour_blind ? 1 : 0;
    int32_t motion = settings->snap_glyphs ? 1 : 0;
    bool changed = ui_choice(ui, row_at(20), "Palette", &palette, palettes, COUNT_OF(palettes));
    ui_tip(ui, "The colour-blind palette sets blue against amber.");
    if (changed) {
        utf8_copy_clean(settings->palette, sizeof settings->palette,
                        palette == 1 ? COLOUR_BLIND_PALETTE : "");
    }
    changed |= ui_choice(ui, row_at(22), "Glyphs", &motion, motions, COUNT_OF(motions));
    ui_tip(ui, "Units glide between cells, or jump from one to the next as in a terminal.");
    settings->snap_glyphs = motion == 1;
    return changed;
}

static bool list_general(App *app, Ui *ui) {
    Settings *settings = profile_settings(app->profile);
    bool changed =
        ui_field(ui, row_at(6), "Your name", settings->name, sizeof settings->name, DEFAULT_NAME)
            .changed;
    ui_tip(ui, "Other players see it, and so do your replays.");
    if (changed) {
        app->options.name = NULL;
    }
    changed |= list_sound(app, settings, ui);
    ui_heading(ui, box_text(UI_MARGIN, 17, UI_WIDTH, 1), "Display");
    changed |= ui_toggle(ui, row_at(18), "Fullscreen", &settings->fullscreen);
    ui_tip(ui, "Alt+Enter or F11 does this on any screen.");
    changed |= list_looks(app, settings, ui);
    changed |= ui_toggle(ui, row_at(24), "Reduce flashing", &settings->reduce_flashing);
    ui_tip(ui, "Softer hit flashes and lights, and nothing blinks.");
    changed |= ui_toggle(ui, row_at(26), "Reduce shake", &settings->reduce_shake);
    ui_tip(ui, "The arena holds still when something heavy lands.");
    changed |= ui_toggle(ui, row_at(28), "Mute emotes", &settings->mute_emotes);
    ui_tip(ui, "Hides and silences your opponent's emotes.");

    const bool colour_blind = app_view_options(app).colour_blind;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        canvas_fill(ui_canvas(ui),
                    box_around((Point){(14 + 2 * side) * TEXT_DOTS, 21 * DOTS}, 64, 64),
                    theme_team(side == 0, colour_blind).body);
    }
    return changed;
}

static void list_binding(App *app, SettingsScreen *screen, Ui *ui, Action action) {
    const Box line = {UI_MARGIN * TEXT_DOTS,
                      7 * DOTS + ((int32_t)action - ACTION_CARD_1) * DOTS * 3 / 2,
                      UI_WIDTH * TEXT_DOTS, DOTS * 3 / 2};
    ui_label(ui, box_moved(line, TEXT_DOTS, 0), ALIGN_LEFT, THEME_MUTED, "%s",
             action_title(action));
    for (int32_t set = 0; set < KEY_SETS && action_is_bindable(set, action); set++) {
        const Box button = {line.x + line.width - (KEY_SETS - set) * KEY_COLUMNS * TEXT_DOTS,
                            line.y, KEY_COLUMNS * TEXT_DOTS, line.height};
        if (ui_button(ui, button, app_key_label(app, app->bindings.keys[set][action]))) {
            screen->awaited = (BoundAction){action, set};
        }
        ui_tip(ui, "When you play alone, both columns are yours.");
    }
}

static void list_keys(App *app, SettingsScreen *screen, Ui *ui) {
    for (int32_t set = 0; set < KEY_SETS; set++) {
        const int32_t column = UI_MARGIN + UI_WIDTH - (KEY_SETS - set) * KEY_COLUMNS;
        ui_label(ui, box_text(column, 5, KEY_COLUMNS, 2), ALIGN_CENTRE,
                 theme_team(set == 0, app_view_options(app).colour_blind).light, "Player %d",
                 (int)set + 1);
    }
    for (int32_t action = ACTION_CARD_1; action_is_bindable(0, (Action)action); action++) {
        list_binding(app, screen, ui, (Action)action);
    }
    if (ui_button(ui, box_text(24, 33, 2 * KEY_COLUMNS, 2), "Back to the default keys")) {
        screen->resetting = true;
    }
}

static void list_dialogs(App *app, SettingsScreen *screen, Ui *ui) {
    if (screen->awaited.action != ACTION_NONE) {
        if (ui_ask(ui, action_title(screen->awaited.action),
                   "Press the key that you want. If it is in use, the two swap places.", "Cancel",
                   NULL) != ANSWER_NONE) {
            screen->awaited.action = ACTION_NONE;
        }
    } else if (screen->resetting) {
        const Answer answer = ui_warn(ui, "Default keys", "Forget the keys that you have chosen?",
                                      "Reset", "Keep mine");
        screen->resetting = answer == ANSWER_NONE;
        if (answer == ANSWER_YES) {
            app->bindings = bindings_default();
            note_change(app, screen);
        }
    }
}

static bool take_awaited_key(App *app, SettingsScreen *screen, const InputEvent *event) {
    const BoundAction awaited = screen->awaited;
    if (awaited.action == ACTION_NONE || !input_is_key(event, event->key) ||
        !bindings_set(&app->bindings, awaited.key_set, awaited.action, event->key)) {
        return false;
    }
    screen->awaited.action = ACTION_NONE;
    note_change(app, screen);
    mixer_play_cue(app->mixer, CUE_CONFIRM);
    return true;
}

static bool handle(App *app, void *state, const InputEvent *event) {
    if (event->kind == INPUT_FOCUS_LOST) {
        save(app, state);
    }
    return take_awaited_key(app, state, event);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    static const char *const tabs[] = {[TAB_GENERAL] = "General", [TAB_KEYS] = "Keys"};
    SettingsScreen *screen = state;
    if (ui_page(ui, "Settings")) {
        app_pop(app);
    }
    ui_tabs(ui, row_at(UI_PAGE_TOP), &screen->tab, tabs, COUNT_OF(tabs));
    if (screen->tab == TAB_KEYS) {
        list_keys(app, screen, ui);
    } else if (list_general(app, ui)) {
        note_change(app, screen);
    }
    list_dialogs(app, screen, ui);
    // A save would tidy a name that is half typed.
    if (ui_is_typing(ui)) {
        screen->changed_ms = app->now_ms;
    }
}

void settings_open(App *app) {
    static const Screen screen = {.name = "settings",
                                  .state_size = sizeof(SettingsScreen),
                                  .leave = save,
                                  .event = handle,
                                  .update = update,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
