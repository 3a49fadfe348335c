// The battle screen's callbacks: who gets each event, and which page is up.
#include "screen.h"

#include "console_panel.h"

static void enter(App *app, void *state) {
    (void)app;
    Battle *battle = state;
    if (!battle_take_match(battle)) {
        battle_leave(battle);
    }
}

static void leave(App *app, void *state) {
    (void)app;
    Battle *battle = state;
    battle_drop_match(battle);
    battle_release_script(&battle->request.script);
}

// Nobody is at the controls. A run that a script is waiting for goes on.
static bool calls_for_pause(const Battle *battle, const InputEvent *event) {
    return (event->kind == INPUT_FOCUS_LOST || event->kind == INPUT_PAD_REMOVED) &&
           battle->status->can_pause && !battle->overlay.hold &&
           battle->app->options.stop_tick == NONE;
}

static bool asks_for_menu(const Battle *battle, const InputEvent *event, Action action) {
    const bool clicked =
        input_is_click(event) && box_contains(battle->controls.layout.menu_button, event->at);
    return clicked || action == ACTION_PAUSE || input_is_key(event, KEY_ESCAPE) ||
           calls_for_pause(battle, event);
}

static void open_console(Battle *battle) {
    const BattleScript *script = &battle->request.script;
    if (!battle->status->can_pause || script->fill_overlay != NULL || script->tick != NULL ||
        script->ended != NULL) {
        app_toast(battle->app, TOAST_INFO, "The console is for ordinary offline matches.");
    } else {
        controls_let_go(&battle->controls);
        runner_count_down(battle->runner, 0);
        console_panel_open(&battle->display, battle_adopt, battle);
    }
}

static bool play_event(Battle *battle, const InputEvent *event, Action action) {
    if (notice_offers_choice(battle)) {
        controls_let_go(&battle->controls);
    } else if (battle->drafting) {
        draft_event(battle, event);
    } else if (prompt_event(battle, event) || controls_button(&battle->controls, event) ||
               controls_pointer(&battle->controls, event)) {
        return true;
    }
    if (asks_for_menu(battle, event, action)) {
        menu_open(battle);
    } else if (action == ACTION_MUTE_EMOTES) {
        menu_toggle_emotes(battle->app);
    } else if (action == ACTION_CONSOLE) {
        open_console(battle);
    } else {
        return false;
    }
    return true;
}

static bool handle(App *app, void *state, const InputEvent *event) {
    Battle *battle = state;
    if (event->kind == INPUT_FOCUS_LOST || event->kind == INPUT_PAD_REMOVED) {
        controls_let_go(&battle->controls);
    }
    const RoomReport *room = battle_room_report(battle);
    if (battle->ended || battle->withdrawing || battle->leaving || battle->quitting ||
        room->typing || room->unattended) {
        return false;
    }
    const Action action =
        input_is_press(event) ? bindings_action(&app->bindings, event).action : ACTION_NONE;
    if (battle->menu == MENU_CLOSED) {
        return play_event(battle, event, action);
    }
    if (battle->menu == MENU_OPEN && action == ACTION_PAUSE) {
        battle->menu = MENU_CLOSED;
        return true;
    }
    return false;
}

static bool holds_quit(App *app, void *state) {
    Battle *battle = state;
    battle->quitting = !battle->quitting && battle_room_report(battle)->holds_up_others &&
                       app->options.stop_tick == NONE;
    return battle->quitting;
}

static void ask_to_quit(Battle *battle, Ui *ui) {
    const Answer answer = ui_warn(ui, "Close the window?",
                                  "Everyone's matches stop with it. They go on if you start the "
                                  "game again in time, and choose Rejoin.",
                                  "Close it", "Stay");
    battle->quitting = answer == ANSWER_NONE;
    if (answer == ANSWER_YES) {
        app_quit(battle->app);
    }
}

static void update(App *app, void *state) {
    (void)app;
    battle_update(state);
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    Battle *battle = state;
    if (battle->display.view != NULL && !battle->drafting) {
        battle_draw(battle, canvas);
    }
}

static void widgets(App *app, void *state, Ui *ui) {
    (void)app;
    Battle *battle = state;
    if (battle->leaving || battle->withdrawing) {
        return;
    }
    if (battle->drafting) {
        draft_widgets(battle, ui);
    }
    if (battle_is_watched(battle)) {
        battle->room.list_watching(battle->room.context, ui);
    }
    notice_widgets(battle, ui);
    if (battle->quitting) {
        ask_to_quit(battle, ui);
    } else if (result_is_shown(battle)) {
        result_widgets(battle, ui);
    } else if (battle->menu != MENU_CLOSED) {
        menu_widgets(battle, ui);
    } else if (!battle->ended) {
        draft_draw_given(battle, ui);
        prompt_widgets(battle, ui);
    }
}

#define BATTLE_SCREEN(title)                                                                       \
    {                                                                                              \
        .name = (title), .state_size = sizeof(Battle), .shows_match = true, .enter = enter,        \
        .resume = update, .leave = leave, .event = handle, .holds_quit = holds_quit,               \
        .update = update, .draw = draw, .widgets = widgets                                         \
    }

const Screen battle_screen = BATTLE_SCREEN("battle");
const Screen big_battle_screen = BATTLE_SCREEN("big screen");
