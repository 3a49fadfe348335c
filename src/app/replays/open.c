// From files and matches to replays that have been played through, and on to their screens.
#include <stdlib.h>
#include <string.h>

#include "app/match_words.h"
#include "app/openers.h"
#include "app/wait.h"

typedef struct {
    Replay *replay;
    ReplaySource source; // its match and its path may be gone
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
        const Message message =
            message_of("%s: %s. The first %s can be watched.", os_path_name(opening->path.text),
                       verdict->fault.message, words_moment(opening->replay, verdict->ticks).text);
        app_alert(app, "Part of this replay is lost", message.text);
    }
}

static void show(App *app, void *context) {
    const Opening *opening = context;
    const ReplaySource *source = &opening->source;
    ShownReplay shown = {.replay = opening->replay, .seat = source->seat};
    if (source->outside) {
        shown.seat = own_seat(app, replay_header(opening->replay));
        shown.path = opening->path.text;
    }
    tell_of_damage(app, opening);
    if (opening->replaces_viewer) {
        app_pop(app);
    }
    app_open(app,
             (Route){.to = source->statistics ? ROUTE_STATISTICS : ROUTE_VIEWER, .shown = shown});
}

static void release(void *context) {
    Opening *opening = context;
    replay_close(opening->replay);
    free(opening);
}

// Takes the replay, which may be NULL for want of memory.
static void check_and_show(App *app, Replay *replay, ReplaySource source) {
    Opening *opening = replay != NULL ? calloc(1, sizeof *opening) : NULL;
    if (opening == NULL) {
        replay_close(replay);
        app_toast(app, TOAST_BAD, "There is not enough memory to open the replay.");
        return;
    }
    opening->replay = replay;
    opening->source = source;
    // Files dropped one after another take each other's place.
    opening->replaces_viewer = source.outside && strcmp(app_screen_name(app), "viewer") == 0;
    os_path_format(&opening->path, NULL, "%s", source.match == NULL ? source.path : "");
    wait_for(app, &(Task){"Opening the replay", opening, step, progress, show, NULL, release});
}

void replay_show(App *app, ReplaySource source) {
    if (source.match != NULL) {
        size_t size = 0;
        uint8_t *bytes = match_export(source.match, &size);
        Replay *replay = bytes != NULL ? replay_open_unchecked(bytes, size, NULL) : NULL;
        free(bytes);
        check_and_show(app, replay, source);
        return;
    }
    Error error;
    Replay *replay = replay_load_unchecked(source.path, &error);
    if (replay == NULL) {
        app_fail(app, error.message);
    } else {
        check_and_show(app, replay, source);
    }
}
