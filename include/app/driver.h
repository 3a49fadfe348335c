// Runs an App, from the main loop or from a test: events and the time in, a canvas out.
#ifndef APP_DRIVER_H
#define APP_DRIVER_H

#include "app/app.h"
#include "base/options.h"

typedef struct {
    const char *data_folder;    // NULL for the embedded data
    OptionValues mod_paths;     // these, a data folder or a script set the profile's mods aside
    const char *profile_folder; // NULL for the user's own
    AppOptions options;
    uint64_t seed;
    int64_t now_ms;
    Clipboard clipboard; // {0} for one that lives inside the App
    bool is_benchmark;   // a script, as one with a `stop_tick` is
    bool silent;         // no mixer
} AppConfig;

// Loads the data and the profile. It has no screen until one is opened; the first update opens the
// title if none was.
App *app_create(const AppConfig *config, Error *error);
void app_destroy(App *app); // takes NULL

// How wide the window is: dots to each side of the grid, at first 0. See gfx/canvas.h.
void app_set_margin(App *app, int32_t margin);

void app_handle(App *app, const InputEvent *event);
void app_update(App *app, int64_t now_ms);

// The canvas lasts until the next call of any of these.
const Canvas *app_draw(App *app);

bool app_is_done(const App *app);

// What app_fail said to a script, or NULL.
const char *app_failure(const App *app);
bool app_was_misused(const App *app); // by a flag that only the room's rules could judge

TextNeed app_text_need(const App *app);

void app_set_key_label(App *app, Key key, const char *label);

#endif
