// When the profile cannot be saved: telling the player, and trying again.
#include <stdio.h>
#include <string.h>

#include "frame.h"

enum {
    RETRY_MS = 3000
};

static void show_warning(App *app) {
    Message warning;
    // The quit dialog says what is not saved.
    if (!profile_take_warning(app->profile, &warning) || app->frame->quit_waits) {
        return;
    }
    // Anywhere else a dialog could get in the way of a match.
    if (strcmp(app_screen_name(app), "title") == 0) {
        app_alert(app, "About your saved files", warning.text);
    } else {
        app_toast(app, TOAST_BAD, "%s", warning.text);
    }
}

void saving_update(App *app) {
    AppFrame *frame = app->frame;
    if (frame->unsaved && app->now_ms >= frame->retry_ms) {
        profile_retry(app->profile);
    }
    if (!frame->unsaved || app->now_ms >= frame->retry_ms) {
        frame->retry_ms = app->now_ms + RETRY_MS;
    }
    const bool saved = profile_is_saved(app->profile, NULL);
    if (saved && frame->unsaved) {
        app_toast(app, TOAST_GOOD, "Everything is saved now.");
    }
    frame->unsaved = !saved;
    frame->done = frame->done || (saved && frame->quit_waits);
    show_warning(app);
}

// After a signal or a script's run there is nobody to ask.
void saving_finish(App *app) {
    Error error;
    if (app->profile != NULL && !profile_retry(app->profile)) {
        profile_is_saved(app->profile, &error);
        (void)fprintf(stderr, "glyph-royale: %s\n", error.message);
    }
}
