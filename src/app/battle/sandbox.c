// The sandbox: any card for either side, free, with the clock in the player's hands.
#include "sandbox.h"

#include "os/clock.h"

static void observe(void *context, const SimState *state, const EventList *events) {
    Sandbox *sandbox = context;
    display_observe(&sandbox->display, events);
    for (int32_t seat = 0; seat < state->seat_count && sandbox->free_for_bots; seat++) {
        const int32_t cap = mode_elixir_cap(match_mode(sandbox->match), seat_side(seat)) * ELIXIR;
        if (match_seat_has_bot(sandbox->match, seat) && state->seats[seat].elixir < cap) {
            match_submit(sandbox->match, &(Command){.kind = COMMAND_ELIXIR, .seat = seat});
        }
    }
}

void sandbox_drop_match(Sandbox *sandbox) {
    display_close(&sandbox->display);
    match_destroy(sandbox->match);
    sandbox->match = NULL;
}

// An echo comes last, since it is of no use as the first card.
static int32_t listed_cost(const Card *card) {
    return card->echoes ? MAX_ELIXIR : card->cost;
}

// The mode's cards, the cheapest first. `held` is chosen if it is among them.
static void list_cards(Sandbox *sandbox, int32_t held) {
    const Rules *rules = match_rules(sandbox->match);
    const Mode *mode = &rules->modes[match_state(sandbox->match)->mode];
    sandbox->card_count = 0;
    sandbox->chosen = 0;
    for (int32_t cost = 0; cost <= MAX_ELIXIR; cost++) {
        for (int32_t card = 0; card < rules->card_count; card++) {
            if (listed_cost(&rules->cards[card]) == cost &&
                mode_has_card(mode, &rules->cards[card])) {
                sandbox->chosen = card == held ? sandbox->card_count : sandbox->chosen;
                sandbox->cards[sandbox->card_count++] = card;
            }
        }
    }
}

bool sandbox_take_match(Sandbox *sandbox, Match *match, int32_t held) {
    BattleDisplay display;
    if (!display_open(&display, sandbox->app, sandbox, match, SIDE_BLUE)) {
        match_destroy(match);
        return false;
    }
    sandbox_drop_match(sandbox);
    sandbox->match = match;
    sandbox->display = display;
    sandbox->layout = layout_make(LAYOUT_BARE, match_rules(match), match_state(match), SIDE_BLUE);
    sandbox->seat %= match_state(match)->seat_count;
    sandbox->cursor = cursor_make(&sandbox->layout, sandbox->seat);
    list_cards(sandbox, held);
    match_observe(match, observe, sandbox);
    return true;
}

bool sandbox_adopt(void *context, Match *match) {
    Sandbox *sandbox = context;
    return sandbox_take_match(sandbox, match,
                              sandbox->card_count > 0 ? sandbox_card(sandbox) : NONE);
}

Match *sandbox_deal(App *app, const Match *like, ModeChoice choice, LogHeader *header) {
    const Rules *rules = like != NULL ? match_rules(like) : app->rules;
    const PackBytes looks = like != NULL ? match_looks(like) : content_looks(app->content);
    const DealRequest request = {.mode = choice.mode,
                                 .arena = rules->arenas[choice.arena].id,
                                 .seed = header->seed,
                                 .skip_draft = true,
                                 .cheats = true};
    header->date = os_wall_seconds();
    header->kind = MATCH_SANDBOX;
    Error error;
    Match *match = deck_deal(rules, &request, &header->setup, &error)
                       ? match_create_with_looks(rules, looks, header, &error)
                       : NULL;
    if (match == NULL) {
        app_toast(app, TOAST_BAD, "%s", error.message);
    }
    return match;
}

bool sandbox_restart(Sandbox *sandbox, int32_t mode, int32_t arena) {
    App *app = sandbox->app;
    const Rules *rules = sandbox->match != NULL ? match_rules(sandbox->match) : app->rules;
    LogHeader header = {.seed = app_next_seed(app)};
    const int32_t seated = sandbox->match != NULL ? match_state(sandbox->match)->seat_count : 0;
    for (int32_t seat = 0; seat < rules->modes[mode].seats; seat++) {
        header.players[seat] = seat < seated ? match_offline_player(sandbox->match, seat)
                                             : log_player(PLAYER_PERSON, "", NULL);
    }
    Match *match = sandbox_deal(app, sandbox->match, (ModeChoice){mode, arena}, &header);
    return match != NULL && sandbox_adopt(sandbox, match);
}

void sandbox_hold(Sandbox *sandbox, int32_t index) {
    sandbox->chosen = (index + sandbox->card_count) % sandbox->card_count;
    sandbox->holding = true;
    if (app_device(sandbox->app) != DEVICE_POINTER) {
        cursor_steer(&sandbox->cursor, &sandbox->layout);
    }
    mixer_play_cue(sandbox->app->mixer, CUE_SELECT);
}

static bool rewind_step(void *match) {
    return match_rewind_step(match);
}

static Percent rewind_progress(const void *match) {
    return match_rewind_progress(match);
}

static void rewound(App *app, void *match) {
    (void)app;
    match_rewind_finish(match);
}

void sandbox_seek(Sandbox *sandbox, Ticks ticks) {
    match_pause(sandbox->match, true);
    if (ticks < 0 &&
        match_rewind_start(sandbox->match, match_state(sandbox->match)->tick + ticks)) {
        wait_for(sandbox->app, &(Task){"Rewinding", sandbox->match, rewind_step, rewind_progress,
                                       rewound, NULL, NULL});
    }
    for (Ticks i = 0; i < ticks; i++) {
        match_step(sandbox->match);
    }
}

int32_t sandbox_card_played(const Sandbox *sandbox, int32_t seat, int32_t card) {
    const int32_t played = sim_card_played(match_rules(sandbox->match),
                                           &match_state(sandbox->match)->seats[seat], card);
    return played != NONE ? played : card;
}

void sandbox_use_ability(Sandbox *sandbox) {
    const int32_t seat = sandbox->seat;
    if (seat_champion(match_state(sandbox->match), seat) != NULL) {
        match_submit(sandbox->match, &(Command){.kind = COMMAND_ELIXIR, .seat = seat});
    }
    const Refusal refusal =
        match_submit(sandbox->match, &(Command){.kind = COMMAND_ABILITY, .seat = seat});
    if (refusal != REFUSAL_NONE) {
        mixer_play_cue(sandbox->app->mixer, CUE_REFUSE);
        app_toast(sandbox->app, TOAST_BAD, "No ability: %s.", refusal_text(refusal));
    }
}
