// Making and ending an App.
#include <stdlib.h>

#include "base/utf8.h"
#include "frame.h"

static void get_own_clipboard(void *context, char text[CLIPBOARD_SIZE]) {
    utf8_copy_clean(text, CLIPBOARD_SIZE, context);
}

static void set_own_clipboard(void *context, const char *text) {
    utf8_copy_clean(context, CLIPBOARD_SIZE, text);
}

static void label_keys(App *app) {
    static const char *const signs[KEY_COUNT] = {
        [KEY_MINUS] = "-",         [KEY_EQUALS] = "=",     [KEY_LEFT_BRACKET] = "[",
        [KEY_RIGHT_BRACKET] = "]", [KEY_BACKSLASH] = "\\", [KEY_SEMICOLON] = ";",
        [KEY_APOSTROPHE] = "'",    [KEY_BACKTICK] = "`",   [KEY_COMMA] = ",",
        [KEY_PERIOD] = ".",        [KEY_SLASH] = "/",      [KEY_UP] = "↑",
        [KEY_DOWN] = "↓",          [KEY_LEFT] = "←",       [KEY_RIGHT] = "→",
        [KEY_NONE] = "",
    };
    for (int32_t key = 0; key < KEY_COUNT; key++) {
        char name[KEY_NAME_SIZE];
        key_name((Key)key, name);
        app_set_key_label(app, (Key)key, signs[key] != NULL ? signs[key] : name);
    }
}

// The profile comes first, as it says which mods are on.
static bool load(App *app, const AppConfig *config, Error *error) {
    app->profile = profile_open(config->profile_folder, error);
    if (app->profile == NULL || !shelf_start(app, config, error)) {
        return false;
    }
    app->bindings = bindings_load(profile_settings(app->profile));
    app_apply_volumes(app);
    return true;
}

App *app_create(const AppConfig *config, Error *error) {
    App *app = calloc(1, sizeof *app);
    AppFrame *frame = calloc(1, sizeof *frame);
    Ui *alert_ui = frame != NULL ? ui_create(&frame->shared) : NULL;
    if (app == NULL || alert_ui == NULL) {
        ui_destroy(alert_ui);
        free(frame);
        free(app);
        error_set(error, "out of memory");
        return NULL;
    }
    *app = (App){.options = config->options, .now_ms = config->now_ms, .frame = frame};
    const Clipboard own = {get_own_clipboard, set_own_clipboard, frame->clipboard};
    frame->shared = (UiShared){.canvas = &frame->canvas,
                               .clipboard = config->clipboard.get != NULL ? config->clipboard : own,
                               .now_ms = config->now_ms,
                               .pointer = {-1, -1}};
    frame->alert_ui = alert_ui;
    frame->seed = config->seed;
    frame->silent = config->silent;
    label_keys(app);
    if (!load(app, config, error)) {
        app_destroy(app);
        return NULL;
    }
    return app;
}

void app_destroy(App *app) {
    if (app == NULL) {
        return;
    }
    AppFrame *frame = app->frame;
    stack_clear(app);
    online_close(app->online);
    saving_finish(app);
    profile_close(app->profile);
    mixer_destroy(app->mixer);
    loaded_free(&(LoadedData){frame->content, frame->art, frame->sounds});
    shelf_clear(&frame->mods.listed);
    ui_destroy(frame->alert_ui);
    free(frame);
    free(app);
}
