// Quitting, which waits for a profile that cannot be saved.
#include <stdio.h>

#include "frame.h"

// Only what failed is saved here: flags such as --mode change the settings for one run.
void app_quit(App *app) {
    AppFrame *frame = app->frame;
    if (app->options.stop_tick != NONE || frame->quit_waits || profile_retry(app->profile)) {
        frame->done = true;
        return;
    }
    frame->quit_waits = frame->unsettled = true;
    mixer_play_cue(app->mixer, CUE_REFUSE);
}

void quit_list_dialog(App *app, Ui *ui) {
    AppFrame *frame = app->frame;
    Error error = {""};
    profile_is_saved(app->profile, &error);
    char text[sizeof error.message + 100];
    (void)snprintf(text, sizeof text, "%s. Put that right, and the game will save and quit.",
                   error.message);
    const Answer answer = ui_warn(ui, "Quit without saving?", text, "Quit anyway", "Stay");
    frame->done = frame->done || answer == ANSWER_YES;
    frame->quit_waits = answer == ANSWER_NONE;
}

bool app_is_done(const App *app) {
    return app->frame->done;
}

void app_fail(App *app, const char *message) {
    if (app->options.stop_tick == NONE) {
        app_alert(app, "That did not work", message);
        return;
    }
    const char *deck_fault = app->online != NULL ? online_deck_fault(app->online) : NULL;
    const bool unsaid = deck_fault != NULL && online_view(app->online)->failure != NET_WRONG_DECK;
    error_set(&app->frame->failure, "%s%s%s", message, unsaid ? " --deck: " : "",
              unsaid ? deck_fault : "");
    app->frame->wrong_usage = deck_fault != NULL;
    app->frame->failed = true;
    app_quit(app);
}

bool app_was_misused(const App *app) {
    return app->frame->wrong_usage;
}

const char *app_failure(const App *app) {
    return app->frame->failed ? app->frame->failure.message : NULL;
}
