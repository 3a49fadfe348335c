// From files and matches to replays that have been played through, and on to their screens.
#include <stdlib.h>
#include <string.h>

#include "app/wait.h"
#include "internal.h"

typedef struct {
    Replay *replay;
    ReplayRequest request;
    bool replaces_viewer;
    OsPath path; // empty for a match's log
} Opening;

static bool step(void *context) {
    const Opening *opening = context;
    return replay_check_step(opening->replay);
}

static Percent progress(const void *context) {
    const Opening *opening = context;
    return replay_check_progress(opening->replay);
}

static void tell_of_damage(App *app, const Opening *opening) {
    const LogVerdict *verdict = replay_verdict(opening->replay);
    if (verdict->bad_tick != NONE) {
        Error text;
        error_set(&text, "%s: %s. The first %s can be watched.", os_path_name(opening->path.text),
                  verdict->fault.message, words_moment(opening->replay, verdict->ticks).text);
        app_alert(app, "Part of this replay is lost", text.message);
    }
}

static void show(App *app, void *context) {
    const Opening *opening = context;
    const ReplayRequest *request = &opening->request;
    const Side near =
        request->outside ? own_side(app, replay_header(opening->replay)) : request->near;
    tell_of_damage(app, opening);
    if (opening->replaces_viewer) {
        app_pop(app);
    }
    if (request->statistics) {
        statistics_open(app, opening->replay, near, NULL);
    } else {
        viewer_open(app, opening->replay, near, 0, request->outside ? opening->path.text : NULL);
    }
}

static void release(void *context) {
    Opening *opening = context;
    replay_close(opening->replay);
    free(opening);
}

// Takes the replay, which may be NULL for want of memory.
static void check_and_show(App *app, Replay *replay, const char *path, ReplayRequest request) {
    Opening *opening = replay != NULL ? calloc(1, sizeof *opening) : NULL;
    if (opening == NULL) {
        replay_close(replay);
        app_toast(app, TOAST_BAD, "There is not enough memory to open the replay.");
        return;
    }
    opening->replay = replay;
    opening->request = request;
    // Files dropped one after another take each other's place.
    opening->replaces_viewer = request.outside && strcmp(app_screen_name(app), "viewer") == 0;
    os_path_format(&opening->path, NULL, "%s", path);
    wait_for(app, &(Task){"Opening the replay", opening, step, progress, show, NULL, release});
}

void replay_show_file(App *app, const char *path, ReplayRequest request) {
    Error error;
    Replay *replay = replay_load_unchecked(path, &error);
    if (replay == NULL) {
        app_fail(app, error.message);
    } else {
        check_and_show(app, replay, path, request);
    }
}

static void show_match(App *app, const Match *match, ReplayRequest request) {
    size_t size = 0;
    uint8_t *bytes = match_export(match, &size);
    Replay *replay = bytes != NULL ? replay_open_unchecked(bytes, size, NULL) : NULL;
    free(bytes);
    check_and_show(app, replay, "", request);
}

void viewer_open_file(App *app, const char *path) {
    replay_show_file(app, path, (ReplayRequest){.outside = true});
}

void viewer_open_match(App *app, const Match *match, Side near) {
    show_match(app, match, (ReplayRequest){.near = near});
}

void statistics_open_match(App *app, const Match *match, Side near) {
    show_match(app, match, (ReplayRequest){.statistics = true, .near = near});
}
