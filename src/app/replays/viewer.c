// The replay viewer: its time and its picture.
#include "viewer.h"

#include <stdio.h>
#include <string.h>

#include "app/openers.h"
#include "app/outfit.h"
#include "app/wait.h"
#include "match/summary_json.h"
#include "view/card_face.h"

enum {
    NORMAL_SPEED = 2,
    LOUDEST_SPEED = 200, // any faster, and effects are only noise
    LINGER_TICKS = 8 * TICKS_PER_SECOND,
    VERDICT_TICKS = TICKS_PER_SECOND,
};

static bool has_reached_stop(const Viewer *viewer) {
    return viewer->scripted &&
           (replay_state(viewer->replay)->tick >= viewer->app->options.stop_tick ||
            viewer_is_at_end(viewer));
}

static void run_clock(Viewer *viewer) {
    const bool over = replay_state(viewer->replay)->phase == PHASE_OVER;
    const Percent speed = over ? WHOLE : viewer_speeds[viewer->speed].percent;
    const int32_t due = tick_clock_read(&viewer->clock, viewer->app->now_ms * 1000, speed);
    const Slice slice = slice_start(viewer->app);
    for (int32_t i = 0; i < due && !has_reached_stop(viewer); i++) {
        viewer->gliding = viewer_step(viewer, speed <= LOUDEST_SPEED);
        if (over && viewer->ticks_after < LINGER_TICKS) {
            view_observe(viewer->view, replay_state(viewer->replay), NULL);
            viewer->ticks_after++;
        }
        if (slice_is_spent(slice)) {
            break; // the replay lags, and not the window
        }
    }
}

static void update(App *app, void *state) {
    Viewer *viewer = state;
    const SimState *now = replay_state(viewer->replay);
    if (viewer->seek.under_way) {
        viewer_seek_on(viewer);
    }
    if ((viewer->playing || now->phase == PHASE_OVER) && !viewer->scrubbing &&
        !viewer->seek.under_way) {
        run_clock(viewer);
    } else {
        tick_clock_stop(&viewer->clock);
    }
    app->keep_awake = viewer->playing && !viewer_is_at_end(viewer);
    mixer_play_music(app->mixer, viewer->playing ? music_for_state(now) : MUSIC_NONE);
    if (has_reached_stop(viewer)) {
        match_print_summary(now, 0, 0, viewer->path.text, stdout);
        viewer->scripted = false;
        app_quit(app);
    }
}

static void draw_picks(const Viewer *viewer, Canvas *canvas, Box field) {
    const SimState *state = replay_state(viewer->replay);
    const Rules *rules = replay_rules(viewer->replay);
    const int32_t rounds = rules->modes[state->mode].deck_size / 2;
    canvas_fill(canvas, field, colour_fade(THEME_BACKGROUND, 85));
    const bool teams = state->seat_count == MAX_SEATS;
    const int32_t height = teams ? 5 * DOTS / 2 : 5 * DOTS;
    for (int32_t index = 0; index < state->seat_count; index++) {
        const Seat *seat = &state->seats[index];
        const int32_t top =
            field.y +
            ((seat_side(index) == viewer_near(viewer) ? 16 : 2) + index / SIDE_COUNT * 7) * DOTS;
        canvas_label(canvas, (Box){0, top, CANVAS_WIDTH, DOTS}, ALIGN_CENTRE,
                     seat_colour(viewer->app, index, viewer_near(viewer)),
                     words_seat(replay_header(viewer->replay), index).text);
        for (int32_t i = 0; i < 2 * min_i32(seat->picks + 1, rounds); i++) {
            const bool picked = i / 2 < seat->picks;
            const Box box = {CANVAS_WIDTH / 2 + (i / 2 * 2 - rounds) * 3 * DOTS,
                             top + (teams ? 1 : 2) * DOTS + i % 2 * height, 6 * DOTS, height};
            card_draw_face(
                canvas, box_inset(box, DOTS / 8), rules, viewer->app->art, seat->deck[i],
                (CardLook){.selected = picked && i % 2 == 0, .greyed = picked && i % 2 == 1});
        }
    }
}

static void draw_verdict(const Viewer *viewer, Canvas *canvas, Box field) {
    const SimState *state = replay_state(viewer->replay);
    if (state->result == RESULT_NONE) {
        view_draw_banner(canvas, field, THEME_MUTED, "UNFINISHED", "The replay stops here");
    } else if (viewer->ticks_after >= VERDICT_TICKS) {
        view_draw_banner(
            canvas, field, THEME_GOLD, "THE END",
            words_result(replay_header(viewer->replay), state->result, state->ending).text);
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    Viewer *viewer = state;
    const SimState *now = replay_state(viewer->replay);
    const bool secret = replay_hides_hands(viewer->replay);
    const bool drafting = now->phase == PHASE_DRAFT;
    Scene scene = scene_make(layout_make(secret || drafting ? LAYOUT_BARE : LAYOUT_REPLAY,
                                         replay_rules(viewer->replay), now, viewer_near(viewer)));
    scene.options = app_view_options(app);
    scene.clock_counts_up = true;
    if (match_kind_is_taught(replay_header(viewer->replay)->kind)) {
        // A script plays red, and the seat holds only a copy of the player's cards.
        scene.no_decks = true;
        memset(scene.layout.slots[SIDE_RED], 0, sizeof scene.layout.slots[SIDE_RED]);
        scene.layout.next[SIDE_RED] = scene.layout.elixir[SIDE_RED] = (Box){0};
    }
    if (viewer->gliding) {
        scene.between = (int32_t)(tick_clock_fraction(&viewer->clock) * (float)BETWEEN_WHOLE);
    }
    for (int32_t seat = 0; seat < now->seat_count; seat++) {
        scene.players[seat].name = replay_header(viewer->replay)->players[seat].name;
        scene.players[seat].muted = profile_settings(app->profile)->mute_emotes;
    }
    view_draw(viewer->view, now, &scene, canvas);
    wings_draw(&viewer->wings, viewer->view, now, &scene, app_pointer(app), canvas);
    if (secret) {
        canvas_label(canvas, box_text(0, 31, TEXT_COLUMNS, 3), ALIGN_CENTRE, THEME_MUTED,
                     "This match is unfinished: hands stay hidden.");
    } else if (drafting) {
        draw_picks(viewer, canvas, scene.layout.field);
    }
    if (viewer_is_at_end(viewer) && !viewer->take_over.open) {
        draw_verdict(viewer, canvas, scene.layout.field);
    }
}

static void resume(App *app, void *state) {
    (void)app;
    Viewer *viewer = state;
    tick_clock_stop(&viewer->clock);
    if (viewer->chosen != NONE) {
        viewer_seek(viewer, viewer->chosen);
        viewer->playing = true;
        viewer->chosen = NONE;
    }
}

static void leave(App *app, void *state) {
    (void)app;
    Viewer *viewer = state;
    view_destroy(viewer->view);
    replay_close(viewer->replay);
}

static const Screen viewer_screen = {
    .name = "viewer",
    .state_size = sizeof(Viewer),
    .shows_match = true,
    .resume = resume,
    .leave = leave,
    .event = viewer_event,
    .update = update,
    .draw = draw,
    .widgets = viewer_widgets,
};

// The screen then has the only hold on the outfit, and outlasts its view.
static Viewer *push_viewer(App *app, const Replay *replay, View **view) {
    size_t size = 0;
    const uint8_t *log = replay_bytes(replay, &size);
    Outfit *outfit =
        outfit_for_match(app, replay_rules(replay), replay_header(replay), log_looks(log, size));
    *view = view_create(replay_rules(replay), outfit_art(app, outfit));
    Viewer *viewer = *view == NULL ? NULL : app_push(app, &viewer_screen);
    if (*view == NULL) {
        app_toast(app, TOAST_BAD, "There is not enough memory to show the replay.");
    }
    if (viewer != NULL) {
        app_wear_looks(app, viewer, outfit);
    } else {
        view_destroy(*view);
    }
    outfit_release(outfit);
    return viewer;
}

void viewer_open(App *app, ShownReplay shown) {
    Replay *replay = shown.replay;
    View *view = NULL;
    Viewer *viewer = push_viewer(app, replay, &view);
    if (viewer == NULL) {
        return;
    }
    *viewer = (Viewer){.app = app,
                       .replay = replay_hold(replay),
                       .view = view,
                       .wings = {.history = replay_history(replay)},
                       .seat = shown.seat,
                       .speed = NORMAL_SPEED,
                       .playing = true,
                       .chosen = NONE};
    viewer->scripted = shown.path != NULL && app->options.stop_tick != NONE &&
                       os_path_format(&viewer->path, NULL, "%s", shown.path);
    replay_jump(replay, 0);
    view_reset(view, replay_state(replay));
    viewer_seek(viewer, shown.tick);
}
