// Watching a match: everything that view.h promises except the drawing.
#include "memory.h"

#include <stdlib.h>

enum {
    BANNER_HOLD_MS = 1200, // a crown's banner gives way to no other for this long
};

static void note_reel(View *view, int32_t kind, int32_t effect) {
    if (effect_find(view->rules, effect, STEP_REEL) != NULL) {
        view->reels[kind] = effect;
    }
}

static void find_reels(View *view) {
    const Rules *rules = view->rules;
    for (int32_t kind = 0; kind < rules->unit_count; kind++) {
        view->reels[kind] = NONE;
        for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
            note_reel(view, kind, unit_hook(&rules->units[kind], i));
        }
    }
    for (int32_t i = 0; i < rules->card_count; i++) {
        note_reel(view, rules->cards[i].unit, rules->cards[i].on_ability);
    }
}

View *view_create(const Rules *rules, const Art *art) {
    View *view = calloc(1, sizeof *view);
    if (view == NULL) {
        return NULL;
    }
    view->rules = rules;
    view->art = art;
    for (int32_t i = 0; i < rules->unit_count; i++) {
        view->units[i] = figure_art(art, &rules->units[i]);
    }
    for (int32_t i = 0; i < rules->effect_count; i++) {
        const EffectArt *own = art_find_effect(art, effect_look(&rules->effects[i]));
        view->effects[i] = own != NULL ? *own : art_plain_effect();
    }
    find_reels(view);
    return view;
}

void view_destroy(View *view) {
    free(view);
}

// Only cards of its deck, so that a cheat takes no place.
void view_see_card(View *view, const SimState *state, int32_t seat, int32_t card) {
    SeatMemory *memory = &view->seats[seat];
    bool fresh = false;
    for (int32_t i = 0; i < view->rules->modes[state->mode].deck_size; i++) {
        fresh = fresh || state->seats[seat].deck[i] == card;
    }
    for (int32_t i = 0; i < memory->seen_count; i++) {
        fresh = fresh && memory->seen[i] != card;
    }
    if (fresh && memory->seen_count < MAX_DECK) {
        memory->seen[memory->seen_count++] = card;
    }
}

static void watch_hand(SeatMemory *memory, const Seat *seat, const Mode *mode, Millis now) {
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        if (memory->hand[slot] != seat->order[slot]) {
            memory->hand[slot] = seat->order[slot];
            memory->dealt_at[slot] = now;
        }
    }
}

void view_reset(View *view, const SimState *state) {
    const Mode *mode = &view->rules->modes[state->mode];
    const ArenaArt *arena = art_find_arena(view->art, &view->rules->arenas[state->arena]);
    view->arena = arena != NULL ? *arena : art_plain_arena();
    view->ticks = state->tick;
    view->banner = (Banner){.kind = BANNER_NONE};
    view->flare_count = 0;
    for (int32_t i = 0; i < view->rules->effect_count; i++) {
        view->named_at[i] = LONG_AGO;
    }
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        view->tracks[side].unit_count = 0;
        view->tracks[side].shot_count = 0;
        view->crowned_at[side] = LONG_AGO;
    }
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        SeatMemory *memory = &view->seats[seat];
        *memory = (SeatMemory){.emoted_at = LONG_AGO, .marked_at = LONG_AGO};
        for (int32_t slot = 0; slot < MAX_HAND; slot++) {
            memory->hand[slot] = NONE;
        }
        watch_hand(memory, &state->seats[seat], mode, LONG_AGO);
    }
    tracks_follow(view, state);
}

static void announce(View *view, const SimState *state, BannerKind kind, int32_t value) {
    const Millis now = view_time(view);
    const bool held = view->banner.kind == BANNER_CROWN && now - view->banner.born < BANNER_HOLD_MS;
    if (!held || kind == BANNER_CROWN || kind == BANNER_OVERTIME) {
        view->banner = (Banner){kind, value, now, banner_place(view, state)};
    }
}

static void note_event(View *view, const SimState *state, const Event *event) {
    if (event->kind == EVENT_DAMAGED || event->kind == EVENT_ATTACKED ||
        event->kind == EVENT_SPECIAL || event->kind == EVENT_COVER ||
        event->kind == EVENT_SPAWNED || event->kind == EVENT_CRUMBLED) {
        tracks_note(view, event);
    } else if (event->kind == EVENT_PLAYED) {
        view_see_card(view, state, event->subject, event->card);
    } else if (event->kind == EVENT_EMOTE) {
        view->seats[event->subject].emote = event->amount;
        view->seats[event->subject].emoted_at = view_time(view);
    } else if (event->kind == EVENT_MARKED) {
        view->seats[event->subject].mark = event->at;
        view->seats[event->subject].marked_at = view_time(view);
    } else if (event->kind == EVENT_TOWER_FELL) {
        view->crowned_at[side_other(event->side)] = view_time(view);
        announce(view, state, BANNER_CROWN, (int32_t)side_other(event->side));
    } else if (event->kind == EVENT_ELIXIR_RATE && event->amount > 0) {
        announce(view, state, BANNER_RATE, event->amount);
    } else if (event->kind == EVENT_PHASE && event->amount == PHASE_OVERTIME && state->clock > 1) {
        announce(view, state, BANNER_OVERTIME, 0);
    }
    flares_note(view, state, event);
}

void view_observe(View *view, const SimState *state, const EventList *events) {
    const Mode *mode = &view->rules->modes[state->mode];
    view->ticks++;
    tracks_follow(view, state);
    flares_expire(view);
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        watch_hand(&view->seats[seat], &state->seats[seat], mode, view_time(view));
    }
    if (events == NULL) {
        return;
    }
    if (state->clock == 1) {
        announce(view, state, BANNER_START, 0);
    } else if (state->phase != PHASE_OVER && ticks_left(state, mode) == 30 * TICKS_PER_SECOND) {
        announce(view, state, BANNER_TIME, 30);
    }
    for (int32_t i = 0; i < events->count; i++) {
        note_event(view, state, &events->items[i]);
    }
}
