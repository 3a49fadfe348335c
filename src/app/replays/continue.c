// Continue: going on with an offline match from its file.
#include <stdlib.h>

#include "app/openers.h"
#include "app/wait.h"
#include "os/file.h"
#include "profile/recorder.h"

typedef struct {
    MatchLoader *loader;
    OsPath path; // empty for a match that is taken over
} Loading;

static void refuse(App *app, const char *path, const Error *cause) {
    if (path[0] == '\0') {
        app_toast(app, TOAST_BAD, "%s", cause->message);
        return;
    }
    const Message message = message_of(
        "%s: %s. The file is left alone. In Replays you can watch what is sound of it, and "
        "take over from there.",
        os_path_name(path), cause->message);
    app_alert(app, "The match cannot go on", message.text);
}

static bool step(void *context) {
    const Loading *loading = context;
    return match_loader_step(loading->loader);
}

static Percent progress(const void *context) {
    const Loading *loading = context;
    return match_loader_progress(loading->loader);
}

static void play(App *app, void *context) {
    const Loading *loading = context;
    const char *path = loading->path.text;
    Error error;
    Match *match = match_loader_finish(loading->loader, &error);
    if (match != NULL && !match_is_secret(match)) {
        app_open(app, (Route){.to = ROUTE_BATTLE,
                              .battle = {match, path[0] != '\0' ? path : NULL, NULL}});
        return;
    }
    if (match != NULL) {
        error_set(&error, LOG_SECRET_REFUSAL);
    }
    refuse(app, path, &error);
    match_destroy(match);
}

static void release(void *context) {
    Loading *loading = context;
    match_loader_free(loading->loader);
    free(loading);
}

static void play_on(App *app, MatchLoader *loader, const char *path) {
    Loading *loading = calloc(1, sizeof *loading);
    if (loading == NULL) {
        match_loader_free(loader);
        app_toast(app, TOAST_BAD, "Out of memory.");
        return;
    }
    loading->loader = loader;
    os_path_format(&loading->path, NULL, "%s", path);
    wait_for(app, &(Task){"Catching up", loading, step, progress, play, NULL, release});
}

static void continue_file(App *app, const char *path) {
    Error error;
    OsBytes file;
    MatchLoader *loader = os_file_read(path, MAX_LOG_BYTES, &file, &error) == OS_OK
                              ? match_loader_open(file.bytes, file.size, &error)
                              : NULL;
    os_bytes_free(&file);
    if (loader != NULL) {
        play_on(app, loader, path);
    } else {
        refuse(app, path, &error);
    }
}

void continue_open(App *app, const char *path) {
    char latest[PROFILE_PATH_SIZE];
    if (path != NULL) {
        continue_file(app, path);
    } else if (profile_find_continue(app->profile, latest)) {
        continue_file(app, latest);
    } else {
        app_toast(app, TOAST_INFO, "That match is no longer there to continue.");
    }
}

void take_over_open(App *app, MatchLoader *loader) {
    play_on(app, loader, "");
}
