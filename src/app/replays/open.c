// From files and matches to replays, and Continue.
#include <stdlib.h>

#include "app/battle.h"
#include "base/utf8.h"
#include "internal.h"
#include "os/file.h"
#include "profile/recorder.h"
#include "replay/summary.h"

static Replay *replay_from_bytes(App *app, const uint8_t *bytes, size_t size) {
    Error error = {"There is not enough memory to open the replay."};
    Replay *replay = bytes == NULL ? NULL : replay_open(bytes, size, &error);
    if (replay == NULL) {
        app_toast(app, TOAST_BAD, "%s", error.message);
    }
    return replay;
}

static Replay *replay_from_match(App *app, const Match *match) {
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Replay *replay = replay_from_bytes(app, bytes, size);
    free(bytes);
    return replay;
}

Replay *replay_from_replay(App *app, const Replay *replay) {
    size_t size = 0;
    const uint8_t *bytes = replay_bytes(replay, &size);
    return replay_from_bytes(app, bytes, size);
}

Replay *replay_from_file(App *app, const char *path) {
    Error error;
    Replay *replay = replay_load(path, &error);
    if (replay == NULL) {
        app_fail(app, error.message);
    } else if (replay_verdict(replay)->bad_tick != NONE) {
        const LogVerdict *verdict = replay_verdict(replay);
        error_set(&error, "%s: %s. The first %s can be watched.", os_path_name(path),
                  verdict->fault.message, words_clock(verdict->ticks).text);
        app_alert(app, "Part of this replay is lost", error.message);
    }
    return replay;
}

void viewer_open_match(App *app, const Match *match, Side near) {
    viewer_open(app, replay_from_match(app, match), near);
}

void statistics_open_match(App *app, const Match *match, Side near) {
    statistics_open(app, replay_from_match(app, match), near, NULL);
}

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
