#include "stage.h"

enum {
    LINGER_MS = 8000, // by then all dust has settled
};

static void reset_view(const Stage *stage) {
    const SimState *state = match_state(stage->match);
    view_reset(stage->view, state);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        int32_t count = 0;
        const int32_t *cards = match_cards_played(stage->match, side, &count);
        for (int32_t i = 0; i < count; i++) {
            view_see_card(stage->view, state, side, cards[i]);
        }
    }
}

bool stage_open(Stage *stage, App *app, Match *match, Side near) {
    *stage = (Stage){
        .app = app, .match = match, .wings = {.history = match_history(match)}, .near = near};
    stage->view = view_create(match_rules(match), app->art);
    if (stage->view == NULL) {
        app_toast(app, TOAST_BAD, "There is not enough memory to show the match.");
        return false;
    }
    reset_view(stage);
    return true;
}

void stage_close(Stage *stage) {
    if (stage->view != NULL) {
        view_destroy(stage->view);
        stage->view = NULL;
    }
}

void stage_advance(Stage *stage) {
    stage->slice = slice_start(stage->app);
    match_advance(stage->match, stage->app->now_ms * 1000);
}

void stage_observe(Stage *stage, const EventList *events) {
    const SimState *state = match_state(stage->match);
    stage->over_ms = 0;
    stage->ticks_after = 0;
    if (events == NULL) {
        reset_view(stage);
        return;
    }
    view_observe(stage->view, state, events);
    if (slice_is_spent(stage->slice)) {
        match_yield(stage->match);
    }
    if (!stage->silent) {
        mixer_play_events(stage->app->mixer, match_rules(stage->match), state, events, stage->near);
    }
}

void stage_linger(Stage *stage) {
    stage->over_ms = min_i32(stage->over_ms + stage->app->delta_ms, LINGER_MS);
    while (stage->ticks_after < stage->over_ms * TICKS_PER_SECOND / 1000) {
        view_observe(stage->view, match_state(stage->match), NULL);
        stage->ticks_after++;
    }
}

Scene stage_scene(const Stage *stage, Layout layout) {
    Scene scene = scene_make(layout);
    scene.options = app_view_options(stage->app);
    if (stage->over_ms == 0 && !match_is_paused(stage->match)) {
        scene.between = (int32_t)(match_fraction(stage->match) * BETWEEN_WHOLE);
    }
    return scene;
}

void stage_draw(Stage *stage, const Scene *scene, bool pointing, Canvas *canvas) {
    const SimState *state = match_state(stage->match);
    view_draw(stage->view, state, scene, canvas);
    wings_draw(&stage->wings, stage->view, state, scene,
               pointing ? app_pointer(stage->app) : (Point){-1, -1}, canvas);
}
