#include "backdrop.h"

enum {
    HEAD_START = 13 * TICKS_PER_SECOND, // so that there is something to see at once
    LINGER_MS = 2500,
    TICK_MS = 1000 / TICKS_PER_SECOND,
};

static void observe(void *context, const SimState *state, const EventList *events) {
    view_observe(context, state, events);
}

// The one with the quickest elixir among those that fill the screen and start at once.
static int32_t liveliest_mode(const Rules *rules) {
    int32_t best = 0;
    for (int32_t i = 1; i < rules->mode_count; i++) {
        const Mode *mode = &rules->modes[i];
        if (mode->deal == DEAL_OWN && mode_menu_arena(rules, i) == mode_menu_arena(rules, 0) &&
            mode->elixir_phases[0].period_ms < rules->modes[best].elixir_phases[0].period_ms) {
            best = i;
        }
    }
    return best;
}

static void start_match(Backdrop *backdrop, const App *app) {
    const int32_t mode = liveliest_mode(app->rules);
    // Not app_next_seed: the first of those is --seed, which belongs to the player's match.
    const DealRequest request = {.mode = mode,
                                 .arena = app->rules->arenas[mode_menu_arena(app->rules, mode)].id,
                                 .seed = (uint64_t)app->now_ms + backdrop->matches++,
                                 .skip_draft = true};
    LogHeader header = {.seed = request.seed};
    for (int32_t seat = 0; seat < app->rules->modes[mode].seats; seat++) {
        header.players[seat] = match_bot_player(BOT_NORMAL);
    }
    backdrop_close(backdrop);
    if (deck_deal(app->rules, &request, &header.setup, NULL)) {
        backdrop->match = match_create(app->rules, &header, NULL);
    }
    if (backdrop->match != NULL) {
        backdrop->view = view_create(match_rules(backdrop->match), app->art);
    }
    if (backdrop->view != NULL) {
        for (Ticks tick = 0; tick < HEAD_START; tick++) {
            match_step(backdrop->match);
        }
        view_reset(backdrop->view, match_state(backdrop->match));
        match_observe(backdrop->match, observe, backdrop->view);
    }
}

void backdrop_update(Backdrop *backdrop, const App *app) {
    if (app->hidden) {
        return;
    }
    if (backdrop->matches == 0 || backdrop->over_ms > LINGER_MS) {
        start_match(backdrop, app);
    }
    if (backdrop->view == NULL) {
        return;
    }
    backdrop->clock_us += (int64_t)app->delta_ms * 1000;
    if (!match_is_over(backdrop->match)) {
        match_advance(backdrop->match, backdrop->clock_us);
        return;
    }
    const int32_t shown = backdrop->over_ms / TICK_MS;
    backdrop->over_ms += app->delta_ms;
    for (int32_t tick = shown; tick < backdrop->over_ms / TICK_MS; tick++) {
        view_observe(backdrop->view, match_state(backdrop->match), NULL);
    }
}

void backdrop_draw(const Backdrop *backdrop, const App *app, Canvas *canvas, Box box) {
    if (backdrop->view == NULL) {
        return;
    }
    const Rules *rules = match_rules(backdrop->match);
    const SimState *state = match_state(backdrop->match);
    const Arena *arena = &rules->arenas[match_header(backdrop->match)->setup.arena];
    const Vec middle = arena_to_world(arena, SIDE_BLUE, (Vec){0, 0});
    Scene scene = scene_make(layout_window(rules, state, box, middle));
    scene.options = app_view_options(app);
    scene.options.reduce_shake = true;
    scene.quiet = true;
    if (!match_is_over(backdrop->match)) {
        scene.between = (int32_t)(match_fraction(backdrop->match) * (float)BETWEEN_WHOLE);
    }
    view_draw(backdrop->view, state, &scene, canvas);
}

void backdrop_close(Backdrop *backdrop) {
    view_destroy(backdrop->view);
    match_destroy(backdrop->match);
    *backdrop = (Backdrop){.matches = backdrop->matches};
}
