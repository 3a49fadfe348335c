// What screens ask of the frame.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/sentence.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "frame.h"

enum {
    ONLINE_COUNTDOWN_MS = 3000
};

void app_toast(App *app, ToastKind kind, const char *format, ...) {
    char text[TOAST_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    toasts_add(&app->frame->toasts, kind, kind == TOAST_BAD ? sentence_of(text).text : text,
               app->now_ms);
    mixer_play_cue(app->mixer, kind == TOAST_BAD ? CUE_REFUSE : CUE_NOTICE);
}

void app_alert(App *app, const char *title, const char *text) {
    AppFrame *frame = app->frame;
    if (frame->alert_count == MAX_ALERTS) {
        app_toast(app, TOAST_BAD, "%s", text);
        return;
    }
    Alert *alert = &frame->alerts[frame->alert_count++];
    utf8_copy_clean(alert->title, sizeof alert->title, title);
    alert->message = sentence_of(text);
    frame->unsettled = true;
    mixer_play_cue(app->mixer, CUE_NOTICE);
}

void app_apply_volumes(App *app) {
    const Settings *settings = profile_settings(app->profile);
    mixer_set_volumes(app->mixer, settings->effects_volume * settings->master_volume / WHOLE,
                      settings->music_volume * settings->master_volume / WHOLE);
}

void app_save_settings(App *app) {
    bindings_store(&app->bindings, profile_settings(app->profile));
    app_apply_volumes(app);
    profile_save(app->profile);
}

ViewOptions app_view_options(const App *app) {
    const Settings *settings = profile_settings(app->profile);
    return (ViewOptions){.colour_blind = strcmp(settings->palette, COLOUR_BLIND_PALETTE) == 0,
                         .reduce_flashing = settings->reduce_flashing,
                         .reduce_shake = settings->reduce_shake,
                         .snap_to_cells = settings->snap_glyphs};
}

const char *app_player_name(const App *app) {
    const char *name =
        app->options.name != NULL ? app->options.name : profile_settings(app->profile)->name;
    return name[0] != '\0' ? name : DEFAULT_NAME;
}

OnlineOptions app_online_options(const App *app, bool skip_lobby) {
    return (OnlineOptions){.content = app->content,
                           .profile = app->profile,
                           .persons = {{.name = app_player_name(app)}},
                           .port = (uint16_t)app->options.port,
                           .discover = app->options.discover,
                           .password = app->options.password,
                           .no_spectators = app->options.no_spectators,
                           .delay_from_ping = app->options.delay == NET_DELAY_FROM_PING,
                           .invite = app->options.invite,
                           .invite_out = app->options.invite ? stdout : NULL,
                           .skip_lobby = skip_lobby,
                           .unattended = app->options.stop_tick != NONE,
                           .play = app->options.play,
                           .clock_ms = app->one_clock ? &app->now_ms : NULL,
                           .countdown_ms = app->options.stop_tick == NONE ? ONLINE_COUNTDOWN_MS : 0,
                           .tick_limit = max_i32(app->options.stop_tick, 0),
                           .delay = max_i32(app->options.delay, 0)};
}

void app_leave_room(App *app) {
    online_leave(app->online);
    app->online = NULL;
}

uint64_t app_next_seed(App *app) {
    const uint64_t seed = app->frame->seed;
    app->frame->seed = hash_mix(HASH_START, seed);
    return seed;
}

const char *app_key_label(const App *app, Key key) {
    return app->frame->key_labels[key];
}

void app_set_key_label(App *app, Key key, const char *label) {
    utf8_copy_clean(app->frame->key_labels[key], KEY_NAME_SIZE, label);
}

Device app_device(const App *app) {
    return app->frame->shared.device;
}

int32_t app_pad_count(const App *app) {
    return app->frame->pad_count;
}
