// Watching a match: everything that view.h promises except the drawing.
#include "memory.h"

#include <stdlib.h>

enum {
    BANNER_HOLD_MS = 1200, // a crown's banner gives way to no other for this long
};

static void note_hook(View *view, int32_t kind, int32_t effect) {
    if (effect_find(view->rules, effect, STEP_REEL) != NULL) {
        view->hooks[kind] = effect;
    }
}

static void find_hooks(View *view) {
    const Rules *rules = view->rules;
    for (int32_t kind = 0; kind < rules->unit_count; kind++) {
        view->hooks[kind] = NONE;
        for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
            note_hook(view, kind, unit_hook(&rules->units[kind], i));
        }
    }
    for (int32_t i = 0; i < rules->card_count; i++) {
        note_hook(view, rules->cards[i].unit, rules->cards[i].on_ability);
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
        const EffectArt *own = art_find_effect(art, rules->effects[i].id);
        view->effects[i] = own != NULL ? *own : art_plain_effect();
    }
    find_hooks(view);
    return view;
}

void view_destroy(View *view) {
    free(view);
}

Track track_start(EntityId id, Vec at, Millis now) {
    return (Track){.id = id,
                   .origin = at,
                   .previous = at,
                   .current = at,
                   .born = now,
                   .hit_at = LONG_AGO,
                   .struck_at = LONG_AGO,
                   .departure = at,
                   .surfaced_at = LONG_AGO};
}

// Entities only leave the list or join its end, so it can be brought up to date in place.
static Track follow(const Track *tracks, int32_t count, int32_t *next, Track fresh) {
    while (*next < count && tracks[*next].id < fresh.id) {
        ++*next;
    }
    if (*next == count || tracks[*next].id != fresh.id) {
        return fresh;
    }
    Track track = tracks[(*next)++];
    track.previous = track.current;
    track.current = fresh.current;
    return track;
}

static void follow_unit(Track *track, const Unit *unit, const UnitKind *kind) {
    const Vec step = vec_sub(track->current, track->previous);
    const bool moving = unit->activity == ACTIVITY_WALKING || unit_is_aloft(unit);
    if (unit_is_carried(unit) && (!track->carried || unit->activity != track->carried_by)) {
        track->carried_by = unit->activity;
        track->departure = track->previous;
    }
    track->carried = unit_is_carried(unit);
    if (moving && (step.x != 0 || step.y != 0)) {
        // Smoothed, or a jostled unit would flick from side to side.
        track->heading =
            (Vec){track->heading.x * 3 / 4 + step.x, track->heading.y * 3 / 4 + step.y};
    }
    track->shown_health =
        max_i32(unit->health, track->shown_health - unit_full_health(unit, kind) / 60 - 1);
}

static void tracks_follow(View *view, const SimState *state) {
    const Arena *arena = &view->rules->arenas[state->arena];
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const Army *army = &state->armies[side];
        Tracks *tracks = &view->tracks[side];
        for (int32_t i = 0, next = 0; i < army->unit_count; i++) {
            const Unit *unit = &army->units[i];
            const Vec at = arena_to_world(arena, side, unit->position);
            tracks->units[i] = follow(tracks->units, tracks->unit_count, &next,
                                      track_start(unit->id, at, view_time(view)));
            follow_unit(&tracks->units[i], unit, &view->rules->units[unit->kind]);
        }
        for (int32_t i = 0, next = 0; i < army->shot_count; i++) {
            const Vec at = arena_to_world(arena, side, army->shots[i].position);
            tracks->shots[i] = follow(tracks->shots, tracks->shot_count, &next,
                                      track_start(army->shots[i].id, at, view_time(view)));
        }
        tracks->unit_count = army->unit_count;
        tracks->shot_count = army->shot_count;
    }
    crowd_ease(view, state);
}

Track *tracks_find_unit(Tracks *tracks, EntityId id) {
    for (int32_t i = 0; i < tracks->unit_count; i++) {
        if (tracks->units[i].id == id) {
            return &tracks->units[i];
        }
    }
    return NULL;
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
    const ArenaArt *arena = art_find_arena(view->art, view->rules->arenas[state->arena].id);
    view->arena = arena != NULL ? *arena : art_plain_arena();
    view->ticks = state->tick;
    view->banner = (Banner){.kind = BANNER_NONE};
    view->flare_count = 0;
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

static void announce(View *view, BannerKind kind, int32_t value) {
    const Millis now = view_time(view);
    const bool held = view->banner.kind == BANNER_CROWN && now - view->banner.born < BANNER_HOLD_MS;
    if (!held || kind == BANNER_CROWN || kind == BANNER_OVERTIME) {
        view->banner = (Banner){kind, value, now};
    }
}

// What an effect spawns comes out of the ground if that effect's particles rise.
static bool is_raised_by(const View *view, int32_t effect, int32_t kind) {
    const Step *spawn = effect_find(view->rules, effect, STEP_SPAWN);
    spawn = spawn != NULL ? spawn : effect_find(view->rules, effect, STEP_RAISE);
    return spawn != NULL && spawn->subject == kind && view->effects[effect].motion == MOTION_RISE;
}

static bool breaks_ground(const View *view, const Event *event) {
    if (event->kind == EVENT_COVER) {
        return view->rules->units[event->subject].hides;
    }
    const Card *card = event->card != NONE ? &view->rules->cards[event->card] : NULL;
    return card != NULL && (is_raised_by(view, card->on_cast, event->subject) ||
                            is_raised_by(view, card->on_ability, event->subject));
}

static void note_unit_event(View *view, const Event *event) {
    Track *track = tracks_find_unit(&view->tracks[event->side], event->id);
    if (track == NULL) {
        return;
    }
    if (event->kind == EVENT_DAMAGED) {
        track->hit_at = view_time(view);
    } else if (event->kind == EVENT_ATTACKED || event->kind == EVENT_SPECIAL) {
        track->struck_at = view_time(view);
        track->heading = vec_sub(event->to, event->at);
        track->heading = (Vec){track->heading.x / 16, track->heading.y / 16};
    } else if (breaks_ground(view, event)) {
        track->surfaced_at = view_time(view);
    }
}

static void note_event(View *view, const SimState *state, const Event *event) {
    if (event->kind == EVENT_DAMAGED || event->kind == EVENT_ATTACKED ||
        event->kind == EVENT_SPECIAL || event->kind == EVENT_COVER ||
        event->kind == EVENT_SPAWNED) {
        note_unit_event(view, event);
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
        announce(view, BANNER_CROWN, (int32_t)side_other(event->side));
    } else if (event->kind == EVENT_ELIXIR_RATE && event->amount > 0) {
        announce(view, BANNER_RATE, event->amount);
    } else if (event->kind == EVENT_PHASE && event->amount == PHASE_OVERTIME && state->clock > 1) {
        announce(view, BANNER_OVERTIME, 0);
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
        announce(view, BANNER_START, 0);
    } else if (state->phase != PHASE_OVER && ticks_left(state, mode) == 30 * TICKS_PER_SECOND) {
        announce(view, BANNER_TIME, 30);
    }
    for (int32_t i = 0; i < events->count; i++) {
        note_event(view, state, &events->items[i]);
    }
}
