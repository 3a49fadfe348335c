// Continue: going on with an offline match from its file.
#include "app/battle.h"
#include "base/utf8.h"
#include "internal.h"
#include "os/file.h"
#include "profile/recorder.h"
#include "replay/summary.h"

void continue_file(App *app, const char *path) {
    Error error;
    OsBytes file;
    Match *match = os_file_read(path, MAX_LOG_BYTES, &file, &error) == OS_OK
                       ? match_open(file.bytes, file.size, &error)
                       : NULL;
    os_bytes_free(&file);
    if (match != NULL) {
        battle_open(app, match, path, NULL);
        return;
    }
    error_set(&error,
              "%s: %s. The file is left alone. In Replays you can watch what is sound of it, and "
              "take over from there.",
              os_path_name(path), error.message);
    app_alert(app, "The match cannot go on", error.message);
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
