#include "app/app_rig.h"

#include <string.h>

#include "base/utf8.h"
#include "gfx/canvas_rig.h"
#include "profile/recorder.h"
#include "support/testing.h"

enum {
    FRAME_MS = 33
};

static void start(Rig *rig) {
    const OsPath profile = scratch_path(&rig->scratch, "profile");
    const AppConfig config = {.profile_folder = profile.text,
                              .options = {.port = DEFAULT_PORT,
                                          .delay = NONE,
                                          .stop_tick = NONE,
                                          .discover = DISCOVER_OFF},
                              .seed = 1,
                              .now_ms = rig->now_ms,
                              .silent = !rig->audible};
    Error error;
    rig->app = app_create(&config, &error);
    if (rig->app == NULL) {
        fail_msg("%s", error.message);
    }
}

Rig rig_open(void) {
    Rig rig = {.scratch = scratch_create(), .now_ms = 1000};
    start(&rig);
    return rig;
}

void rig_close(Rig *rig) {
    app_destroy(rig->app);
    scratch_remove(&rig->scratch);
}

void rig_restart(Rig *rig) {
    app_destroy(rig->app);
    start(rig);
}

void rig_run_ms(Rig *rig, int32_t milliseconds) {
    do {
        const int32_t step = min_i32(milliseconds, FRAME_MS);
        milliseconds -= step;
        rig->now_ms += step;
        app_update(rig->app, rig->now_ms);
    } while (milliseconds > 0);
}

void rig_send(Rig *rig, InputEvent event) {
    app_handle(rig->app, &event);
    rig_run_ms(rig, 0);
}

void rig_key(Rig *rig, Key key) {
    rig_send(rig, (InputEvent){.kind = INPUT_KEY_DOWN, .key = key});
    rig_send(rig, (InputEvent){.kind = INPUT_KEY_UP, .key = key});
}

void rig_control(Rig *rig, char letter) {
    const Key key = (Key)(KEY_A + (letter - 'a'));
    rig_send(rig,
             (InputEvent){.kind = INPUT_KEY_DOWN, .key = key, .control = true, .shortcut = letter});
    rig_send(rig, (InputEvent){.kind = INPUT_KEY_UP, .key = key});
}

void rig_pad(Rig *rig, int32_t pad, PadButton button) {
    rig_send(rig, (InputEvent){.kind = INPUT_PAD_DOWN, .pad = pad, .button = button});
    rig_send(rig, (InputEvent){.kind = INPUT_PAD_UP, .pad = pad, .button = button});
}

void rig_type(Rig *rig, const char *text) {
    rig_send(rig, (InputEvent){.kind = INPUT_TEXT, .text = text});
}

void rig_click_again(Rig *rig, Point at) {
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_DOWN, .at = at});
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_UP, .at = at});
}

void rig_click(Rig *rig, Point at) {
    // No time passes, so only the way here tells this from the rest of a double click.
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = {at.x, -2 * DOTS}});
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = at});
    rig_click_again(rig, at);
}

static void print_screen(Rig *rig) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump(app_draw(rig->app), dump);
    fputs(dump, stderr);
}

// Spaces leave no marks. Returns the last mark of the text, or NULL.
static const Mark *match_marks(const Canvas *canvas, int32_t first, const char *text) {
    const Mark *mark = NULL;
    int32_t next = first;
    for (uint32_t character = utf8_next(&text); character != 0; character = utf8_next(&text)) {
        if (character == ' ') {
            continue;
        }
        mark = next < canvas->count ? &canvas->marks[next++] : NULL;
        if (mark == NULL || mark->character != character ||
            mark->box.y != canvas->marks[first].box.y) {
            return NULL;
        }
    }
    return mark;
}

// Whether the mark before or after this one goes on with the same line of text.
static bool line_goes_on(const Canvas *canvas, const Mark *mark, int32_t step) {
    const ptrdiff_t index = mark - canvas->marks + step;
    if (index < 0 || index >= canvas->count) {
        return false;
    }
    const Mark *other = &canvas->marks[index];
    return other->kind == mark->kind && other->box.y == mark->box.y &&
           abs_i32(other->box.x - mark->box.x) <= 2 * mark->box.width;
}

// A label that is just this text wins over a title in square glyphs and over a longer line.
Point rig_find_text(Rig *rig, const char *text) {
    const Canvas *canvas = app_draw(rig->app);
    Point best = {0, 0};
    int32_t best_rank = 0;
    for (int32_t i = canvas->count - 1; i >= 0; i--) {
        const Mark *first = &canvas->marks[i];
        const Mark *last = match_marks(canvas, i, text);
        if (last == NULL) {
            continue;
        }
        const bool alone = !line_goes_on(canvas, first, -1) && !line_goes_on(canvas, last, 1);
        const int32_t rank = first->kind != MARK_TEXT ? 1 : alone ? 3 : 2;
        if (rank > best_rank) {
            best_rank = rank;
            best = (Point){(first->box.x + last->box.x + last->box.width) / 2,
                           box_centre(first->box).y};
        }
    }
    if (best_rank == 0) {
        print_screen(rig);
        fail_msg("the screen does not show \"%s\"", text);
    }
    return best;
}

void rig_click_text(Rig *rig, const char *text) {
    rig_click(rig, rig_find_text(rig, text));
}

bool rig_shows(Rig *rig, const char *text) {
    return canvas_shows(app_draw(rig->app), text);
}

bool rig_draws(Rig *rig, const char *text) {
    const Canvas *canvas = app_draw(rig->app);
    for (int32_t i = 0; i < canvas->count; i++) {
        if (match_marks(canvas, i, text) != NULL) {
            return true;
        }
    }
    return false;
}

bool rig_wing_shows(Rig *rig, Wing wing, const char *text) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump_wing(app_draw(rig->app), wing, dump);
    return strstr(dump, text) != NULL;
}

void rig_expect(Rig *rig, const char *text) {
    if (!rig_shows(rig, text)) {
        print_screen(rig);
        fail_msg("the screen does not show \"%s\"", text);
    }
}

void rig_expect_screen(Rig *rig, const char *name) {
    if (strcmp(app_screen_name(rig->app), name) != 0) {
        print_screen(rig);
        fail_msg("the screen is \"%s\", not \"%s\"", app_screen_name(rig->app), name);
    }
}

Rig rig_at(const char *entry) {
    Rig rig = rig_open();
    rig_run_ms(&rig, 40);
    rig_click_text(&rig, entry);
    return rig;
}

void rig_run_until(Rig *rig, const char *text) {
    for (int32_t second = 0; second < 70 && !rig_shows(rig, text); second++) {
        rig_run_ms(rig, 1000);
    }
    rig_expect(rig, text);
}

void rig_point_at(Rig *rig, Point at) {
    rig_send(rig, (InputEvent){.kind = INPUT_POINTER_MOVE, .at = at});
}

OsPath rig_shelve(Rig *rig, Match *match) {
    OsPath path;
    Recorder *recorder = recorder_start(rig->app->profile, match_header(match), match_log(match));
    assert_true(os_path_format(&path, NULL, "%s", recorder_path(recorder)));
    recorder_finish(recorder, match_state(match));
    match_destroy(match);
    return path;
}

LogSummary rig_leave_match(Rig *rig) {
    rig_run_ms(rig, 0);
    rig_expect_screen(rig, "battle");
    rig_restart(rig);
    char path[PROFILE_PATH_SIZE];
    LogSummary summary = {0};
    assert_true(profile_find_continue(rig->app->profile, path));
    assert_true(log_load_summary(path, &summary, NULL));
    return summary;
}

Message rig_players(const LogHeader *header) {
    Message names = message_of("%s", header->players[0].name);
    for (int32_t seat = 1; seat < header->setup.seat_count; seat++) {
        names = message_of("%s, %s", names.text, header->players[seat].name);
    }
    return names;
}
