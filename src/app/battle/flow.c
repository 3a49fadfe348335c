// A battle from frame to frame: the countdown, the clock, the script, the network and the end.
#include "match/summary_json.h"
#include "profile/record.h"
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
        mixer_play_cue(battle->app->mixer, CUE_COUNT);
    }
}

static void observe(void *context, const SimState *state, const EventList *events) {
    Battle *battle = context;
    const NetStatus *network = battle_network(battle);
    if (network != NULL) {
        battle->display.silent = network->catching_up;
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
    if (battle->overlay.hold || battle->overlay.ended ||
        (!battle->networked && state->tick == battle->app->options.stop_tick)) {
        match_pause(battle->match, true);
    }
}

static void seat_players(Battle *battle) {
    controls_seat(&battle->controls, battle_layout(battle), battle_people(battle));
    battle->display.near = battle->controls.layout.near;
}

bool battle_take_match(Battle *battle, Match *match) {
    const bool taught = match_kind_is_taught(match_header(match)->kind);
    battle->match = match;
    battle->round = battle->networked ? battle_network(battle)->round : 0;
    battle->overlay = (ScriptOverlay){.card = NONE};
    battle->drafting = match_state(match)->phase == PHASE_DRAFT;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        battle->draft_focus[seat] = NONE;
    }
    // One over, so that the first frame already sounds the first second.
    battle->countdown_ms = battle->networked || battle->drafting || taught ? 0 : COUNTDOWN_MS + 1;
    battle->menu = MENU_CLOSED;
    battle->ended = false;
    controls_start(&battle->controls, battle->app, match, &battle->request.script,
                   battle_layout(battle));
    if (!display_open(&battle->display, battle->app, match, battle->controls.layout.near)) {
        return false;
    }
    seat_players(battle);
    match_observe(match, observe, battle);
    run_script(battle);
    return true;
}

void battle_drop_match(Battle *battle) {
    const NetStatus *network = battle_network(battle);
    display_close(&battle->display);
    if (battle->match != NULL && !battle->networked) {
        recorder_finish(battle->recorder, match_state(battle->match));
        match_destroy(battle->match);
    } else if (battle->match != NULL && network != NULL && network->round <= battle->round + 1) {
        // After two more rounds, which a spectator may sit out on another screen, it is gone.
        match_observe(battle->match, NULL, NULL);
    }
    battle->recorder = NULL;
    battle->match = NULL;
}

static void count_down(Battle *battle, int32_t left_ms) {
    const int32_t second = (left_ms + 999) / 1000;
    if (second != (battle->countdown_ms + 999) / 1000) {
        mixer_play_cue(battle->app->mixer, second > 0 ? CUE_COUNT : CUE_START);
    }
    battle->countdown_ms = left_ms;
}

static bool has_pending(const Battle *battle) {
    CommandList pending;
    match_pending(battle->match, controls_first_seat(&battle->controls), &pending);
    return pending.count > 0;
}

static void run_offline(Battle *battle) {
    App *app = battle->app;
    const bool paused = battle->menu != MENU_CLOSED;
    if (!paused) {
        count_down(battle, max_i32(battle->countdown_ms - max_i32(app->delta_ms, 1), 0));
    }
    fill_overlay(battle);
    const bool held = battle->overlay.hold || battle->overlay.ended;
    if (held && !paused && !battle->overlay.ended && has_pending(battle)) {
        match_step(battle->match);
    }
    match_pause(battle->match, paused || held || battle->countdown_ms > 0);
    display_advance(&battle->display);
    if (battle->drafting && match_state(battle->match)->phase != PHASE_DRAFT) {
        battle->countdown_ms = COUNTDOWN_MS + 1;
    }
    recorder_update(battle->recorder);
}

static void end(Battle *battle) {
    App *app = battle->app;
    const BattleScript *script = &battle->request.script;
    const int32_t seat = controls_first_seat(&battle->controls);
    battle->ended = true;
    battle->countdown_ms = 0;
    battle->menu = MENU_CLOSED;
    if (!battle->networked && match_is_over(battle->match) && !match_has_cheated(battle->match) &&
        battle->controls.hands[seat].active) {
        profile_count_match(app->profile, match_rules(battle->match), match_header(battle->match),
                            match_state(battle->match), seat);
    }
    if (script->ended != NULL) {
        script->ended(app, script->context, battle->match, &battle->overlay);
    }
    mixer_play_cue(app->mixer, result_cue(battle));
}

// For --ticks: prints the last line and quits.
static void stop_offline(Battle *battle) {
    match_print_summary(match_state(battle->match), 0, 0, recorder_path(battle->recorder), stdout);
    battle->leaving = true;
    app_quit(battle->app);
}

static void stop_online(Battle *battle, const NetStatus *network) {
    App *app = battle->app;
    if (network->stage == NET_FAILED && !network->match_ended) {
        online_print_summary(app->online, stdout);
        battle->leaving = true;
        app_fail(app, network->message.message);
    } else if (network->match_ended && net_is_settled(online_session(app->online))) {
        online_print_summary(app->online, stdout);
        battle->leaving = true;
        app_quit(app);
    }
}

static void stop_if_asked(Battle *battle) {
    const Ticks limit = battle->app->options.stop_tick;
    if (limit == NONE) {
        return;
    }
    if (battle->networked) {
        stop_online(battle, battle_network(battle));
    } else if (battle->ended || match_state(battle->match)->tick >= limit) {
        stop_offline(battle);
    }
}

static bool follow_network(Battle *battle) {
    const NetStatus *network = battle_network(battle);
    if (network->round != battle->round) {
        battle_drop_match(battle);
        if (!battle_take_match(battle, online_match(battle->app->online))) {
            battle_leave(battle);
            return false;
        }
    }
    count_down(battle, network->countdown_ms);
    return true;
}

// Silence sets off the countdown and the closing fanfare.
static Music choose_music(const Battle *battle) {
    if (battle->ended) {
        return battle->display.over_ms < FANFARE_MS ? MUSIC_NONE : MUSIC_MENU;
    }
    return battle->countdown_ms > 0 && !battle->drafting
               ? MUSIC_NONE
               : music_for_state(match_state(battle->match));
}

void battle_update(Battle *battle) {
    if (battle->leaving || (battle->networked && !follow_network(battle))) {
        return;
    }
    const SimState *state = match_state(battle->match);
    seat_players(battle);
    if (!battle->ended && !battle->networked) {
        run_offline(battle);
    }
    battle->drafting = state->phase == PHASE_DRAFT;
    if (battle->ended) {
        display_linger(&battle->display);
    } else if (match_is_over(battle->match) || battle->overlay.ended) {
        end(battle);
    } else if (!battle->drafting && (battle->networked || battle->menu == MENU_CLOSED)) {
        controls_update(&battle->controls);
    }
    controls_share_aims(&battle->controls, !battle->ended && battle->menu == MENU_CLOSED);
    battle->app->keep_awake = !battle->ended && (battle->networked || battle->menu == MENU_CLOSED);
    mixer_play_music(battle->app->mixer, choose_music(battle));
    stop_if_asked(battle);
    if (battle->conceding && !battle->leaving) {
        menu_concede(battle);
    }
}
