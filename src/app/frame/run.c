// One frame of an App: events, the update, and drawing.
#include <string.h>

#include "app/route.h"
#include "frame.h"
#include "online/script.h"

enum {
    MAX_DELTA_MS = 250,
    MAX_SETTLING_PASSES = 8,
};

static void sound_outcome(App *app, UiOutcome outcome) {
    static const Cue cues[] = {[UI_MOVED] = CUE_MOVE,
                               [UI_PRESSED] = CUE_CONFIRM,
                               [UI_WENT_BACK] = CUE_BACK,
                               [UI_REFUSED] = CUE_REFUSE};
    if (outcome != UI_NOTHING) {
        app->frame->unsettled = true;
    }
    if (outcome >= UI_MOVED) {
        mixer_play_cue(app->mixer, cues[outcome]);
    }
}

static void list_widgets(App *app, const OpenScreen *open, const InputEvent *event) {
    if (open->screen->widgets != NULL) {
        ui_begin(open->ui, event);
        open->screen->widgets(app, open->state, open->ui);
        sound_outcome(app, ui_end(open->ui));
    }
}

static bool has_alert(const AppFrame *frame) {
    return frame->alert_count > 0 || frame->quit_waits;
}

static void list_alert(App *app, const InputEvent *event) {
    AppFrame *frame = app->frame;
    if (!has_alert(frame)) {
        return;
    }
    const Alert *alert = &frame->alerts[0];
    ui_begin(frame->alert_ui, event);
    if (frame->quit_waits) {
        quit_list_dialog(app, frame->alert_ui);
    } else if (ui_ask(frame->alert_ui, alert->title, alert->message.text, "OK", NULL) !=
               ANSWER_NONE) {
        frame->alert_count--;
        memmove(frame->alerts, frame->alerts + 1, (size_t)frame->alert_count * sizeof(Alert));
    }
    sound_outcome(app, ui_end(frame->alert_ui));
}

// A pass that is not for show leaves no marks.
static void blind_canvas(AppFrame *frame) {
    canvas_clear_wide(&frame->canvas, THEME_BACKGROUND, frame->margin);
    canvas_clip(&frame->canvas, (Box){0});
}

void app_set_margin(App *app, int32_t margin) {
    if (margin != app->frame->margin) {
        app->frame->margin = margin;
        app->frame->unsettled = true;
    }
}

// Brings the screens and their focus up to date. NULL as for stack_settle.
static OpenScreen *settle(App *app) {
    OpenScreen *top = stack_settle(app);
    for (int32_t i = 0; i < MAX_SETTLING_PASSES && top != NULL && app->frame->unsettled; i++) {
        app->frame->unsettled = false;
        blind_canvas(app->frame);
        list_widgets(app, top, NULL);
        list_alert(app, NULL);
        top = stack_settle(app);
    }
    return top;
}

// Before a quit that may have to wait: a battle then pauses, and the settings save.
static void take_focus_away(App *app) {
    const OpenScreen *top = settle(app);
    if (top != NULL && top->screen->event != NULL) {
        top->screen->event(app, top->state, &(InputEvent){.kind = INPUT_FOCUS_LOST});
    }
}

// Returns true for an event that is no business of the screens.
static bool handle_own(App *app, const InputEvent *event) {
    Settings *settings = profile_settings(app->profile);
    switch (event->kind) {
    case INPUT_QUIT:
        take_focus_away(app);
        if (!stack_holds_quit(app)) {
            app_quit(app);
        }
        return true;
    case INPUT_FULLSCREEN:
        settings->fullscreen = !settings->fullscreen;
        app_save_settings(app);
        return true;
    case INPUT_PAD_ADDED:
        app->frame->pad_count = min_i32(app->frame->pad_count + 1, MAX_PADS);
        app_toast(app, TOAST_GOOD, "Controller %d connected", (int)event->pad + 1);
        return false;
    case INPUT_PAD_REMOVED:
        app->frame->pad_count = max_i32(app->frame->pad_count - 1, 0);
        app_toast(app, TOAST_INFO, "Controller %d disconnected", (int)event->pad + 1);
        return false;
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_WHEEL:
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
    case INPUT_TEXT:
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP:
    case INPUT_FILE_DROP:
    case INPUT_FOCUS_LOST:
        break;
    }
    return false;
}

// A screen under an alert must still learn that what it saw go down has come up.
static bool lets_go(const InputEvent *event) {
    return event->kind == INPUT_KEY_UP || event->kind == INPUT_PAD_UP ||
           event->kind == INPUT_PAD_REMOVED || event->kind == INPUT_FOCUS_LOST;
}

void app_handle(App *app, const InputEvent *event) {
    ui_notice(&app->frame->shared, event);
    const OpenScreen *top = settle(app);
    const bool stray_text = event->kind == INPUT_TEXT && app->frame->key_opened_field;
    app->frame->key_opened_field = false;
    if (top == NULL || stray_text || clicks_is_stray(app, event) || handle_own(app, event)) {
        return;
    }
    const bool was_typing = ui_is_typing(top->ui);
    blind_canvas(app->frame);
    if (has_alert(app->frame) && !lets_go(event)) {
        list_alert(app, event);
    } else if (top->screen->event != NULL && top->screen->event(app, top->state, event)) {
        app->frame->unsettled = true;
    } else if (event->kind == INPUT_FILE_DROP) {
        drop_take(app, event->text);
    } else if (app->frame->change_count == 0) {
        list_widgets(app, top, event);
    }
    top = settle(app);
    app->frame->key_opened_field =
        event->kind == INPUT_KEY_DOWN && !was_typing && top != NULL && ui_is_typing(top->ui);
}

// Settings and help opened from a battle keep its music.
static bool menu_music_plays(const AppFrame *frame) {
    for (int32_t i = 0; i < frame->depth; i++) {
        if (frame->stack[i].screen->shows_match) {
            return false;
        }
    }
    return true;
}

// For --ticks: prints the last line and quits, once the other machines have heard of the end. The
// player may have gone to another screen by then.
static bool stop_if_asked(App *app) {
    Online *online = app->online;
    const Runner *runner = online_runner(online);
    const bool for_tournament = online_is_for_tournament(online);
    if (app->options.stop_tick == NONE || (!for_tournament && runner == NULL) ||
        !online_script_is_over(online)) {
        return false;
    }
    if (app->frame->done) {
        return true;
    }
    online_print_summary(online, stdout);
    if (for_tournament && !online_has_standings(online)) {
        app_fail(app, online_view(online)->reason.text);
    } else if (!for_tournament && runner_status(runner)->no_result.text[0] != '\0') {
        app_fail(app, runner_status(runner)->no_result.text);
    } else {
        app_quit(app);
    }
    return true;
}

void app_update(App *app, int64_t now_ms) {
    // While the window was blocked, another thread's updates may have moved the time past this.
    now_ms = max_i64(now_ms, app->now_ms);
    const int64_t delta = now_ms - app->now_ms;
    app->delta_ms = (int32_t)min_i64(delta, MAX_DELTA_MS);
    app->now_ms = app->frame->shared.now_ms = now_ms;
    app->keep_awake = false;
    const OpenScreen *top = settle(app);
    if (app->online != NULL) {
        online_update(app->online);
        top = stop_if_asked(app) ? NULL : top;
    }
    if (top != NULL && top->screen->update != NULL) {
        top->screen->update(app, top->state);
    }
    stack_update_covered(app);
    settle(app);
    saving_update(app);
    if (menu_music_plays(app->frame)) {
        mixer_play_music(app->mixer, MUSIC_MENU);
    }
}

const Canvas *app_draw(App *app) {
    AppFrame *frame = app->frame;
    settle(app);
    canvas_clear_wide(&frame->canvas, THEME_BACKGROUND, frame->margin);
    int32_t lowest = max_i32(frame->depth - 1, 0);
    while (lowest > 0 && frame->stack[lowest].screen->overlay && frame->stack[lowest - 1].entered) {
        lowest--;
    }
    for (int32_t i = lowest; i < frame->depth; i++) {
        const OpenScreen *open = &frame->stack[i];
        wearing_turn_to(app, i);
        if (open->screen->draw != NULL) {
            open->screen->draw(app, open->state, &frame->canvas);
        }
        if (i == frame->depth - 1) {
            list_widgets(app, open, NULL);
        }
    }
    list_alert(app, NULL);
    const bool in_battle = frame->depth > 0 && frame->stack[lowest].screen->shows_match;
    toasts_draw(&frame->toasts, &frame->canvas, in_battle ? TOASTS_AT_TOP : TOASTS_AT_FOOT,
                app->now_ms);
    return &frame->canvas;
}

Point app_pointer(const App *app) {
    const UiShared *shared = &app->frame->shared;
    return shared->device == DEVICE_POINTER ? shared->pointer : (Point){-1, -1};
}

TextNeed app_text_need(const App *app) {
    const AppFrame *frame = app->frame;
    if (frame->depth == 0 || frame->alert_count > 0) {
        return TEXT_UNWANTED;
    }
    const OpenScreen *top = &frame->stack[frame->depth - 1];
    const TextNeed need = ui_text_need(top->ui);
    return need == TEXT_UNWANTED && top->screen->type_ahead ? TEXT_WELCOME : need;
}
