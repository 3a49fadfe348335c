// Where each unit and shot has been, and what has lately happened to it.
#include "memory.h"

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
    if (moving && !vec_is_zero(step)) {
        // Smoothed, or a jostled unit would flick from side to side.
        track->heading =
            (Vec){track->heading.x * 3 / 4 + step.x, track->heading.y * 3 / 4 + step.y};
    }
    track->shown_health =
        max_i32(unit->health, track->shown_health - unit_full_health(unit, kind) / 60 - 1);
}

void tracks_follow(View *view, const SimState *state) {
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

void tracks_note(View *view, const Event *event) {
    Track *track = tracks_find_unit(&view->tracks[event->side], event->id);
    if (track == NULL) {
        return;
    }
    if (event->kind == EVENT_DAMAGED || event->kind == EVENT_CRUMBLED) {
        track->hit_at = view_time(view);
    } else if (event->kind == EVENT_ATTACKED || event->kind == EVENT_SPECIAL) {
        track->struck_at = view_time(view);
        track->heading = vec_sub(event->to, event->at);
        track->heading = (Vec){track->heading.x / 16, track->heading.y / 16};
    } else if (breaks_ground(view, event)) {
        track->surfaced_at = view_time(view);
    }
}
