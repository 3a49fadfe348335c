// Continue: going on with an offline match from its file.
#include <stdlib.h>

#include "app/battle.h"
#include "app/wait.h"
#include "base/utf8.h"
#include "internal.h"
#include "os/file.h"
#include "profile/recorder.h"
#include "replay/summary.h"

typedef struct {
    MatchLoader *loader;
    OsPath path; // empty for a match that is taken over
} Loading;

static void refuse(App *app, const char *path, const Error *cause) {
    if (path[0] == '\0') {
        app_toast(app, TOAST_BAD, "%s", cause->message);
        return;
    }
    Error text;
    error_set(&text,
              "%s: %s. The file is left alone. In Replays you can watch what is sound of it, and "
              "take over from there.",
              os_path_name(path), cause->message);
    app_alert(app, "The match cannot go on", text.message);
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
        battle_open(app, match, path[0] != '\0' ? path : NULL, NULL);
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

void play_on(App *app, MatchLoader *loader, const char *path) {
    Loading *loading = calloc(1, sizeof *loading);
    if (loading == NULL) {
        match_loader_free(loader);
        app_toast(app, TOAST_BAD, "Out of memory.");
        return;
    }
    loading->loader = loader;
    os_path_format(&loading->path, NULL, "%s", path != NULL ? path : "");
    wait_for(app, &(Task){"Catching up", loading, step, progress, play, NULL, release});
}

void continue_file(App *app, const char *path) {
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

bool continue_is_offered(App *app, char *about, size_t capacity) {
    char path[PROFILE_PATH_SIZE];
    LogSummary summary;
    if (!profile_find_continue(app->profile, path) || !log_load_summary(path, &summary, NULL)) {
        return false;
    }
    const LogHeader *header = &summary.header;
    Error line;
    error_set(&line, "%s, %s", summary.mode, words_players(header, own_side(app, header)).text);
    utf8_copy_clean(about, capacity, line.message);
    return true;
}

void continue_open(App *app) {
    char path[PROFILE_PATH_SIZE];
    if (profile_find_continue(app->profile, path)) {
        continue_file(app, path);
    } else {
        app_toast(app, TOAST_INFO, "That match is no longer there to continue.");
    }
}
