// The sandbox's callbacks: placing cards, and the picture.
#include "app/openers.h"
#include "console_panel.h"
#include "sandbox.h"

static Refusal aim(const Sandbox *sandbox, Cell *cell) {
    const Rules *rules = match_rules(sandbox->match);
    const int32_t card = sandbox_card_played(sandbox, sandbox->seat, sandbox_card(sandbox));
    *cell = sandbox->cursor.cell;
    return rules->cards[card].echoes ? REFUSAL_NOTHING_TO_ECHO
                                     : snap_to_legal(rules, match_state(sandbox->match),
                                                     seat_side(sandbox->seat), card, true, cell);
}

static void put(Sandbox *sandbox) {
    Command command = {
        .kind = COMMAND_PUT, .seat = sandbox->seat, .put.card = sandbox_card(sandbox)};
    aim(sandbox, &command.put.cell);
    const Refusal refusal = match_submit(sandbox->match, &command);
    mixer_play_cue(sandbox->app->mixer, refusal == REFUSAL_NONE ? CUE_PLACE : CUE_REFUSE);
    if (refusal != REFUSAL_NONE) {
        app_toast(sandbox->app, TOAST_BAD, "Cannot place it: %s.", refusal_text(refusal));
    }
}

static bool handle_pointer(Sandbox *sandbox, const InputEvent *event) {
    cursor_point(&sandbox->cursor, &sandbox->layout, event->at);
    if (event->kind == INPUT_POINTER_MOVE || !sandbox->cursor.pointing) {
        return false;
    }
    sandbox->holding = !event->secondary;
    if (sandbox->holding) {
        put(sandbox);
    }
    return true;
}

static bool handle_holding(Sandbox *sandbox, const InputEvent *event, Action action) {
    const bool pressed = input_is_press(event);
    if (input_is_key(event, KEY_ESCAPE) || (pressed && action == ACTION_CANCEL)) {
        sandbox->holding = false;
        sandbox->cursor.held = 0;
    } else if (pressed && action == ACTION_PLACE) {
        put(sandbox);
    } else {
        return cursor_press(&sandbox->cursor, &sandbox->layout, action, event,
                            sandbox->app->now_ms) ||
               action == ACTION_PLACE;
    }
    return true;
}

static bool handle(App *app, void *state, const InputEvent *event) {
    Sandbox *sandbox = state;
    const Action action = bindings_action(&app->bindings, event).action;
    if (sandbox->match == NULL) {
        return false;
    }
    if (sandbox->dialog != DIALOG_NONE || event->kind == INPUT_FOCUS_LOST) {
        sandbox->cursor.held = 0;
        return false;
    }
    if (event->kind == INPUT_POINTER_MOVE || event->kind == INPUT_POINTER_DOWN) {
        return handle_pointer(sandbox, event);
    }
    if (input_is_press(event) && action == ACTION_PAUSE) {
        match_pause(sandbox->match, !match_is_paused(sandbox->match));
        return true;
    }
    if (input_is_press(event) && action == ACTION_ABILITY &&
        seat_champion(match_state(sandbox->match), sandbox->seat) != NULL) {
        sandbox_use_ability(sandbox);
        return true;
    }
    if (input_is_press(event) && action == ACTION_CONSOLE) {
        sandbox->cursor.held = 0;
        console_panel_open(&sandbox->display, sandbox_adopt, sandbox);
        return true;
    }
    return sandbox->holding && handle_holding(sandbox, event, action);
}

static void enter(App *app, void *state) {
    if (!sandbox_restart(state, 0, mode_menu_arena(app->rules, 0))) {
        app_pop(app);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    sandbox_drop_match(state);
}

static void update(App *app, void *state) {
    Sandbox *sandbox = state;
    sandbox_watch_mods(sandbox);
    if (sandbox->match == NULL) {
        app_pop(app);
        return;
    }
    cursor_update(&sandbox->cursor, &sandbox->layout, app->now_ms);
    display_advance(&sandbox->display);
    app->keep_awake = !match_is_over(sandbox->match) && !match_is_paused(sandbox->match);
    if (match_is_over(sandbox->match)) {
        display_linger(&sandbox->display);
    }
}

static void show_pending(const Sandbox *sandbox, int32_t seat, ScenePlayer *player) {
    CommandList pending;
    match_pending(sandbox->match, seat, &pending);
    for (int32_t i = 0; i < pending.count && player->pending_count < MAX_PENDING_MARKS; i++) {
        const Command *command = &pending.items[i];
        if (command->kind == COMMAND_PUT) {
            player->pending[player->pending_count++] = (PendingMark){
                sandbox_card_played(sandbox, seat, command->put.card), command->put.cell, false};
        }
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    Sandbox *sandbox = state;
    if (sandbox->match == NULL) {
        return;
    }
    Scene scene = display_scene(&sandbox->display, sandbox->layout);
    scene.debug = sandbox->debug;
    scene.no_decks = true;
    for (int32_t seat = 0; seat < scene.layout.seat_count; seat++) {
        show_pending(sandbox, seat, &scene.players[seat]);
    }
    if (sandbox->holding && sandbox->dialog == DIALOG_NONE && !match_is_over(sandbox->match)) {
        Aim *held = &scene.players[sandbox->seat].aim;
        *held = (Aim){.card = sandbox_card_played(sandbox, sandbox->seat, sandbox_card(sandbox)),
                      .pointing = sandbox->cursor.pointing,
                      .anywhere = true,
                      .cursor = sandbox->cursor.steered};
        held->refusal = aim(sandbox, &held->cell);
    }
    display_draw(&sandbox->display, &scene, sandbox->dialog == DIALOG_NONE, canvas);
    sandbox_draw_mod_fault(sandbox, canvas);
}

static void widgets(App *app, void *state, Ui *ui) {
    (void)app;
    Sandbox *sandbox = state;
    if (sandbox->match != NULL) {
        sandbox_widgets(sandbox, ui);
    }
}

static const Screen sandbox_screen = {
    .name = "sandbox",
    .state_size = sizeof(Sandbox),
    .enter = enter,
    .leave = leave,
    .content_changed = sandbox_follow_content,
    .event = handle,
    .update = update,
    .draw = draw,
    .widgets = widgets,
};

void sandbox_open(App *app) {
    Sandbox *sandbox = app_push(app, &sandbox_screen);
    if (sandbox != NULL) {
        sandbox->app = app;
        sandbox->holding = app_device(app) == DEVICE_POINTER;
    }
}
