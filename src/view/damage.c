// Which hits show their damage, and where a figure or a name can stand without meeting a unit.
#include "memory.h"

enum {
    LIFE_MS = 900,
    MOST_FIGURES = 12,
    JOIN_MS = 450,  // hits on one unit this close together are added up
    BIG_SHARE = 16, // a big hit would take this part of the sturdiest tower
};

static bool shows_damage(const Rules *rules, const Arena *arena, const Event *event) {
    int32_t sturdiest = 0;
    for (int32_t i = 0; i < arena->tower_count; i++) {
        sturdiest = max_i32(sturdiest, rules->units[arena->towers[i].unit].health);
    }
    return event->id <= arena->tower_count || event->amount >= sturdiest / BIG_SHARE;
}

static bool meets(Vec figure, Vec other, Distance half) {
    return abs_i32(figure.x - other.x) < half + CELL + CELL / 8 &&
           abs_i32(figure.y - other.y) < half + HALF_CELL + CELL / 4;
}

static int32_t things_met(const View *view, const SimState *state, Vec figure) {
    const Arena *arena = &view->rules->arenas[state->arena];
    int32_t met = figure.x < CELL || figure.y < HALF_CELL || figure.x > (arena->width - 1) * CELL ||
                  figure.y > arena->height * CELL - HALF_CELL;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            const Track *track = &view->tracks[side].units[i];
            met += meets(figure, vec_add(track->current, track->eased),
                         state->armies[side].units[i].derived.half);
        }
    }
    for (const Flare *flare = view->flares; flare < view->flares + view->flare_count; flare++) {
        met += flare->kind == FLARE_DAMAGE && meets(figure, flare->to, HALF_CELL);
        met += flare->kind == FLARE_NAME && abs_i32(figure.y - flare->to.y) < CELL &&
               abs_i32(figure.x - flare->to.x) < flare->reach.half.x + CELL;
    }
    return met;
}

// The first clear place round the victim, nearest first. A figure with none is left out.
static bool place_figure(const View *view, const SimState *state, const Event *event, Vec *place) {
    static const Vec ways[] = {{1, 0}, {-1, 0}, {1, -1}, {-1, -1},
                               {1, 1}, {-1, 1}, {0, -1}, {0, 1}};
    const Unit *victim = army_find_unit(&state->armies[event->side], event->id);
    const Distance half = victim != NULL ? victim->derived.half : HALF_CELL;
    for (int32_t i = 0; i < 3 * COUNT_OF(ways); i++) {
        const Vec way = ways[i % COUNT_OF(ways)];
        const Distance out = half + CELL + i / COUNT_OF(ways) * 3 * CELL / 4;
        *place = vec_add(event->at, (Vec){way.x * (out + CELL / 4), way.y * out});
        if (things_met(view, state, *place) == 0) {
            return true;
        }
    }
    return false;
}

Vec name_place(const View *view, const SimState *state, Vec near, Distance half) {
    static const Vec ways[] = {{0, -2},  {0, 2}, {0, -3}, {0, 3},  {1, 0}, {-1, 0}, {1, -1},
                               {-1, -1}, {1, 1}, {-1, 1}, {0, -4}, {0, 4}, {1, -3}, {-1, 3}};
    Vec best = near;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < COUNT_OF(ways) && fewest > 0; i++) {
        const Vec place = {near.x + ways[i].x * (half + 5 * HALF_CELL), near.y + ways[i].y * CELL};
        int32_t met = 0;
        for (int32_t part = -1; part <= 1; part++) {
            met += things_met(view, state, (Vec){place.x + part * 2 * half / 3, place.y});
        }
        best = met < fewest ? place : best;
        fewest = min_i32(met, fewest);
    }
    return best;
}

bool damage_note(View *view, const SimState *state, const Event *event, Flare *flare) {
    if (!shows_damage(view->rules, &view->rules->arenas[state->arena], event)) {
        return false;
    }
    int32_t shown = 0;
    for (Flare *other = view->flares; other < view->flares + view->flare_count; other++) {
        shown += other->kind == FLARE_DAMAGE;
        if (other->kind == FLARE_DAMAGE && other->side == event->side && other->id == event->id &&
            view_time(view) - other->born < JOIN_MS) {
            other->subject = min_i32(other->subject + event->amount, MAX_SUM);
            return false;
        }
    }
    *flare = (Flare){.kind = FLARE_DAMAGE, .life_ms = LIFE_MS, .subject = event->amount};
    return shown < MOST_FIGURES && place_figure(view, state, event, &flare->to);
}
