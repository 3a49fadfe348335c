#include "loop.h"

#include "os/clock.h"
#include "os/program.h"

enum {
    FRAME_US = 1000000 / FRAMES_PER_SECOND,
    IDLE_FRAME_US = 100000, // minimised, with no network game to serve
    LABEL_EVERY = 120,      // frames; the player may switch the keyboard's layout
    FAREWELL_MS = 3500,
};

static void update_unseen(void *context) {
    app_update(context, os_clock_ms());
}

static void fill_audio(void *context, int16_t *samples, int32_t frames) {
    mixer_render(context, samples, (size_t)frames);
}

bool loop_open(Loop *loop, App *app, int32_t cell, Error *error) {
    // --cell promises a size, so it outranks a saved fullscreen until the player asks again.
    const bool fullscreen = profile_settings(app->profile)->fullscreen;
    *loop = (Loop){.app = app,
                   .window = window_open(cell, error),
                   .size_given = cell != 0,
                   .fullscreen_setting = fullscreen};
    if (loop->window == NULL) {
        return false;
    }
    window_work_while_blocked(loop->window, update_unseen, app);
    if (fullscreen && cell == 0) {
        window_set_fullscreen(loop->window, true);
    }
    return true;
}

void loop_close(Loop *loop) {
    audio_close(loop->audio);
    window_close(loop->window);
}

// These can take longer than all the rest of the start, so they wait until the menu is up.
static void open_slow_devices(Loop *loop) {
    window_find_pads(loop->window);
    if (loop->app->mixer != NULL) {
        loop->audio = audio_open(MIXER_RATE, fill_audio, loop->app->mixer);
    }
}

static void label_keys(App *app) {
    for (int32_t key = KEY_A; key < KEY_F1; key++) {
        char label[KEY_NAME_SIZE];
        if (window_key_label((Key)key, label)) {
            app_set_key_label(app, (Key)key, label);
        }
    }
}

static bool is_idle(const Loop *loop) {
    return loop->app->hidden && loop->app->online == NULL;
}

static void follow_app(Loop *loop) {
    const bool fullscreen = profile_settings(loop->app->profile)->fullscreen;
    if (fullscreen != loop->fullscreen_setting) {
        loop->fullscreen_setting = fullscreen;
        window_set_fullscreen(loop->window, fullscreen);
    }
    window_accept_text(loop->window, app_text_need(loop->app));
    window_keep_awake(loop->window, loop->app->keep_awake);
    audio_pause(loop->audio, is_idle(loop));
}

void loop_frame(Loop *loop, int64_t now_ms) {
    App *app = loop->app;
    if (loop->frames == 1) {
        open_slow_devices(loop);
    }
    if (loop->frames++ % LABEL_EVERY == 0) {
        label_keys(app);
    }
    window_gather_events(loop->window, now_ms);
    app_set_margin(app, window_margin(loop->window));
    InputEvent event;
    while (!app_is_done(app) && window_next_event(loop->window, &event)) {
        app_handle(app, &event);
    }
    if (app_is_done(app)) {
        return;
    }
    app->hidden = window_is_hidden(loop->window);
    app_update(app, now_ms);
    follow_app(loop);
    if (!app->hidden) {
        window_present(loop->window, app_draw(app));
    }
}

int32_t loop_rest(Loop *loop) {
    const int64_t now = os_clock_us();
    loop->next_frame_us += is_idle(loop) ? IDLE_FRAME_US : FRAME_US;
    if (loop->next_frame_us < now) {
        loop->next_frame_us = now;
    }
    const int32_t rest_ms = (int32_t)((loop->next_frame_us - now + 500) / 1000);
    os_sleep_ms(rest_ms);
    return rest_ms;
}

// After the last tick the others may still need this machine's last packets.
static void see_peers_off(App *app) {
    const int64_t deadline = os_clock_ms() + FAREWELL_MS;
    const Runner *runner = app->online != NULL ? online_runner(app->online) : NULL;
    while (runner != NULL && runner_status(runner)->ended && !runner_is_settled(runner) &&
           os_clock_ms() < deadline) {
        online_wait(app->online, FRAME_US / 1000);
        online_update(app->online);
        runner = online_runner(app->online);
    }
}

bool loop_run(Loop *loop, Error *error) {
    while (!app_is_done(loop->app) && !os_stop_requested()) {
        loop_frame(loop, os_clock_ms());
        loop_rest(loop);
    }
    see_peers_off(loop->app);
    return app_failure(loop->app) == NULL || error_set(error, "%s", app_failure(loop->app));
}
