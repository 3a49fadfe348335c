// Moving the viewer in time. A seek usually arrives within the frame, but an old replay's rules can
// make each tick slow.
#include "app/wait.h"
#include "viewer.h"

enum {
    // Played to the view, so that a still shows the shots and blasts of its moment.
    SHOWN_TICKS = TICKS_PER_SECOND
};

const ViewerSpeed viewer_speeds[VIEWER_SPEED_COUNT] = {
    {25, "0.25x"}, {50, "0.5x"}, {100, "1x"}, {200, "2x"}, {400, "4x"}, {800, "8x"}, {1600, "16x"},
};

bool viewer_is_at_end(const Viewer *viewer) {
    return replay_state(viewer->replay)->tick == replay_verdict(viewer->replay)->ticks;
}

bool viewer_step(Viewer *viewer, bool audible) {
    if (!replay_step(viewer->replay)) {
        return false;
    }
    const SimState *state = replay_state(viewer->replay);
    const EventList *events = replay_events(viewer->replay);
    view_observe(viewer->view, state, events);
    if (audible) {
        mixer_play_events(viewer->app->mixer, replay_rules(viewer->replay), state, events,
                          viewer_near(viewer));
    }
    return true;
}

static Ticks present(const Viewer *viewer) {
    return replay_state(viewer->replay)->tick;
}

static void reset_view(const Viewer *viewer) {
    const SimState *state = replay_state(viewer->replay);
    const History *history = replay_history(viewer->replay);
    const int32_t count = history_count_at(history, state->tick);
    view_reset(viewer->view, state);
    for (int32_t i = 0; i < count; i++) {
        const HistoryEntry *entry = &history->entries[i];
        if (entry->kind == HISTORY_PLAYED) {
            view_see_card(viewer->view, state, entry->seat, entry->subject);
        }
    }
}

Ticks viewer_position(const Viewer *viewer) {
    return viewer->seek.under_way ? viewer->seek.to : present(viewer);
}

void viewer_seek(Viewer *viewer, Ticks tick) {
    const Ticks to = clamp_i32(tick, 0, replay_verdict(viewer->replay)->ticks);
    if (to <= present(viewer) || to - SHOWN_TICKS > present(viewer)) {
        replay_jump(viewer->replay, to - SHOWN_TICKS);
        reset_view(viewer);
    }
    viewer->seek =
        (Seek){.under_way = true, .slow = viewer->seek.slow, .from = present(viewer), .to = to};
    viewer->gliding = false;
    viewer->ticks_after = 0;
}

void viewer_seek_on(Viewer *viewer) {
    Seek *seek = &viewer->seek;
    const Slice slice = slice_start(viewer->app);
    const Ticks unseen = seek->to - SHOWN_TICKS;
    for (bool spent = false; !spent && present(viewer) < seek->to;) {
        const bool shown = present(viewer) >= unseen;
        if (shown) {
            viewer_step(viewer, seek->audible);
        } else {
            replay_step(viewer->replay);
        }
        spent = slice_is_spent(slice);
        if (!shown && (spent || present(viewer) == unseen)) {
            reset_view(viewer);
        }
    }
    seek->under_way = seek->slow = present(viewer) < seek->to;
}

void viewer_seek_dialog(Viewer *viewer, Ui *ui) {
    const Seek *seek = &viewer->seek;
    const Ticks way = max_i32(seek->to - seek->from, 1);
    if (wait_dialog(ui, "Seeking", scale_i32(WHOLE, present(viewer) - seek->from, way))) {
        viewer->seek = (Seek){0};
        viewer->playing = false;
    }
}

void viewer_nudge(Viewer *viewer, int32_t direction) {
    viewer->playing = false;
    if (direction < 0 || !viewer_is_at_end(viewer)) {
        viewer_seek(viewer, viewer_position(viewer) + direction);
        viewer->seek.audible = direction > 0;
    }
}

void viewer_toggle_play(Viewer *viewer) {
    if (viewer_is_at_end(viewer)) {
        viewer_seek(viewer, 0);
        viewer->playing = true;
    } else {
        viewer->playing = !viewer->playing;
    }
}
