// A battle from frame to frame: the countdown, the clock, the script and the end.
#include "online/script.h"
#include "screen.h"
#include "sim/readout.h"

enum {
    FANFARE_MS = 4000,
    LAST_SECONDS = 5, // of regular time and of overtime, which tick aloud
};

static void run_script(Battle *battle) {
    const BattleScript *script = &battle->request.script;
    if (script->tick != NULL) {
        script->tick(battle->app, script->context, battle->match);
    }
}

static void fill_overlay(Battle *battle) {
    const BattleScript *script = &battle->request.script;
    if (script->fill_overlay != NULL && !battle->overlay.ended) {
        battle->overlay = (ScriptOverlay){.card = NONE};
        script->fill_overlay(battle->app, script->context, battle->match, &battle->overlay);
    }
}

static void hear_event(Battle *battle, const Event *event) {
    Hand *hands = battle->controls.hands;
    Mixer *mixer = battle->app->mixer;
    if (event->kind == EVENT_EMOTE && !battle_is_muted(battle, event->subject)) {
        mixer_play_cue(mixer, CUE_EMOTE);
    } else if (event->kind == EVENT_MARKED &&
               layout_overhears(&battle->controls.layout, event->side)) {
        mixer_play_cue(mixer, CUE_MARK);
    } else if (event->kind == EVENT_REFUSED && hands[event->subject].active) {
        // It was legal when given, and the field changed while it crossed the network.
        hand_explain(&hands[event->subject], (Refusal)event->amount);
    }
}

static void hear_clock(const Battle *battle, const SimState *state) {
    const Ticks left = ticks_left(state, match_mode(battle->match));
    if (state->phase != PHASE_DRAFT && left > 0 && left <= LAST_SECONDS * TICKS_PER_SECOND &&
        left % TICKS_PER_SECOND == 0) {
        mixer_play_cue(battle->app->mixer, CUE_COUNTDOWN);
    }
}

static void observe(void *context, const SimState *state, const EventList *events) {
    Battle *battle = context;
    // The console, which has a match that can pause, silences the display itself.
    if (!battle->status->can_pause) {
        battle->display.silent = battle->status->catching_up;
    }
    display_observe(&battle->display, events);
    if (events == NULL) {
        return;
    }
    if (!battle->display.silent) {
        hear_clock(battle, state);
        for (int32_t i = 0; i < events->count; i++) {
            hear_event(battle, &events->items[i]);
        }
    }
    run_script(battle);
    fill_overlay(battle);
    // Several ticks may be due in this frame, and a hold must fall on the very one.
    if (battle->status->can_pause && (battle->overlay.hold || battle->overlay.ended ||
                                      state->tick == battle->app->options.stop_tick)) {
        match_pause(battle->match, true);
    }
}

static void seat_players(Battle *battle) {
    controls_seat(&battle->controls, battle_layout(battle), battle_people(battle));
    battle->display.near = battle->controls.layout.near;
}

bool battle_take_match(Battle *battle) {
    Match *match = battle->match;
    const bool taught = match_kind_is_taught(match_header(match)->kind);
    battle->overlay = (ScriptOverlay){.card = NONE};
    battle->drafting = match_state(match)->phase == PHASE_DRAFT;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        battle->draft_focus[seat] = NONE;
    }
    runner_count_down(battle->runner, battle->drafting || taught ? 0 : COUNTDOWN_MS);
    battle->counted_second = 0;
    battle->menu = MENU_CLOSED;
    battle->ended = false;
    controls_start(&battle->controls, battle->app, match, &battle->request.script,
                   battle_layout(battle));
    if (!display_open(&battle->display, battle->app, battle, match, battle->controls.layout.near)) {
        return false;
    }
    battle->display.wings.shared =
        battle_is_watched(battle) || battle->request.script.note_count > 0;
    seat_players(battle);
    match_observe(match, observe, battle);
    run_script(battle);
    return true;
}

void battle_drop_match(Battle *battle) {
    display_close(&battle->display);
    if (battle->runner != NULL) {
        match_observe(battle->match, NULL, NULL);
        runner_release(battle->runner);
    }
    battle->runner = NULL;
    battle->match = NULL;
    battle->status = NULL;
}

// By its menu.
static bool is_paused(const Battle *battle) {
    return battle->status->can_pause && battle->menu != MENU_CLOSED;
}

static void sound_countdown(Battle *battle) {
    const int32_t second = (battle->status->countdown_ms + 999) / 1000;
    if (second != battle->counted_second && !battle->status->ended) {
        mixer_play_cue(battle->app->mixer, second > 0 ? CUE_COUNTDOWN : CUE_START);
    }
    battle->counted_second = second;
}

static bool has_pending(const Battle *battle) {
    CommandList pending;
    match_pending(battle->match, controls_first_seat(&battle->controls), &pending);
    return pending.count > 0;
}

static void run_clock(Battle *battle) {
    const bool paused = is_paused(battle);
    fill_overlay(battle);
    const bool held = battle->overlay.hold || battle->overlay.ended;
    if (held && !paused && !battle->overlay.ended && has_pending(battle)) {
        match_step(battle->match);
    }
    battle->display.slice = slice_start(battle->app);
    runner_update(battle->runner, battle->app->now_ms * 1000, paused || held);
    if (battle->drafting && match_state(battle->match)->phase != PHASE_DRAFT) {
        runner_count_down(battle->runner, COUNTDOWN_MS);
    }
    sound_countdown(battle);
}

static void end(Battle *battle) {
    App *app = battle->app;
    const BattleScript *script = &battle->request.script;
    battle->ended = true;
    battle->menu = MENU_CLOSED;
    runner_count_down(battle->runner, 0);
    if (script->ended != NULL) {
        script->ended(app, script->context, battle->match, &battle->overlay);
    }
    mixer_play_cue(app->mixer, result_cue(battle));
}

// For --ticks: prints the last line and quits. A network match may end on any screen, so the frame
// sees to that.
static void stop_if_asked(Battle *battle) {
    App *app = battle->app;
    const Ticks limit = app->options.stop_tick;
    if (limit != NONE && battle->status->can_pause &&
        (battle->ended || match_state(battle->match)->tick >= limit)) {
        runner_print_summary(battle->runner, stdout);
        battle->leaving = true;
        app_quit(app);
    }
}

// Silence sets off the countdown and the closing fanfare.
static Music choose_music(const Battle *battle) {
    if (battle->ended) {
        return battle->display.over_ms < FANFARE_MS ? MUSIC_NONE : MUSIC_MENU;
    }
    return battle->status->countdown_ms > 0 && !battle->drafting
               ? MUSIC_NONE
               : music_for_state(match_state(battle->match));
}

void battle_update(Battle *battle) {
    if (battle->leaving) {
        return;
    }
    const SimState *state = match_state(battle->match);
    if (battle->room.update != NULL) {
        battle->room.update(battle->room.context);
    }
    seat_players(battle);
    if (!battle->ended) {
        run_clock(battle);
    }
    battle->drafting = state->phase == PHASE_DRAFT;
    // A match that other machines share is over here a moment before it has ended for all.
    if (battle->ended || (match_is_over(battle->match) && !battle->status->ended)) {
        display_linger(&battle->display);
    } else if ((battle->status->ended && !battle->status->turned_away) || battle->overlay.ended) {
        end(battle);
    } else if (!battle->drafting && !is_paused(battle)) {
        controls_update(&battle->controls);
    }
    controls_share_aims(&battle->controls, !battle->ended && battle->menu == MENU_CLOSED);
    battle->app->keep_awake =
        (!battle->ended && !is_paused(battle)) || battle_room_report(battle)->unattended;
    mixer_play_music(battle->app->mixer, choose_music(battle));
    stop_if_asked(battle);
    if (battle->leaving) {
        return;
    }
    if (battle->withdrawing && runner_withdraw(battle->runner)) {
        battle_leave(battle);
    } else if (battle_room_report(battle)->moved_on ||
               (battle->resigning && runner_resign(battle->runner))) {
        battle_follow_room(battle);
    }
}
