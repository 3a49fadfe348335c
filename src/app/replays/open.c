// From files and matches to replays.
#include <stdlib.h>

#include "internal.h"
#include "os/file.h"
#include "profile/recorder.h"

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
