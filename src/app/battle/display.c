#include "display.h"

enum {
    LINGER_MS = 8000, // by then all dust has settled
};

static void reset_view(const BattleDisplay *display) {
    const SimState *state = match_state(display->match);
    view_reset(display->view, state);
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        int32_t count = 0;
        const int32_t *cards = match_cards_played(display->match, seat, &count);
        for (int32_t i = 0; i < count; i++) {
            view_see_card(display->view, state, seat, cards[i]);
        }
    }
}

bool display_open(BattleDisplay *display, App *app, const void *screen, Match *match, Side near) {
    *display = (BattleDisplay){
        .app = app, .match = match, .wings = {.history = match_history(match)}, .near = near};
    display->outfit =
        outfit_for_match(app, match_rules(match), match_header(match), match_looks(match));
    display->view = view_create(match_rules(match), outfit_art(app, display->outfit));
    if (display->view == NULL) {
        display_close(display);
        app_toast(app, TOAST_BAD, "There is not enough memory to show the match.");
        return false;
    }
    app_wear_looks(app, screen, display->outfit);
    reset_view(display);
    return true;
}

void display_close(BattleDisplay *display) {
    view_destroy(display->view);
    display->view = NULL;
    outfit_release(display->outfit);
    display->outfit = NULL;
}

void display_advance(BattleDisplay *display) {
    display->slice = slice_start(display->app);
    match_advance(display->match, display->app->now_ms * 1000);
}

void display_observe(BattleDisplay *display, const EventList *events) {
    const SimState *state = match_state(display->match);
    display->over_ms = 0;
    display->ticks_after = 0;
    if (events == NULL) {
        reset_view(display);
        return;
    }
    view_observe(display->view, state, events);
    if (slice_is_spent(display->slice)) {
        match_yield(display->match);
    }
    if (!display->silent) {
        mixer_play_events(display->app->mixer, match_rules(display->match), state, events,
                          display->near);
    }
}

void display_linger(BattleDisplay *display) {
    display->over_ms = min_i32(display->over_ms + display->app->delta_ms, LINGER_MS);
    while (display->ticks_after < display->over_ms * TICKS_PER_SECOND / 1000) {
        view_observe(display->view, match_state(display->match), NULL);
        display->ticks_after++;
    }
}

Scene display_scene(const BattleDisplay *display, Layout layout) {
    Scene scene = scene_make(layout);
    scene.options = app_view_options(display->app);
    if (display->over_ms == 0 && !match_is_paused(display->match)) {
        scene.between = (int32_t)(match_fraction(display->match) * (float)BETWEEN_WHOLE);
    }
    return scene;
}

void display_draw(BattleDisplay *display, const Scene *scene, bool pointing, Canvas *canvas) {
    const SimState *state = match_state(display->match);
    view_draw(display->view, state, scene, canvas);
    wings_draw(&display->wings, display->view, state, scene,
               pointing ? app_pointer(display->app) : (Point){-1, -1}, canvas);
}
