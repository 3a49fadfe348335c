// Which hits show their damage, and where a figure, a name or a banner can stand without meeting a
// unit.
#include "memory.h"

enum {
    LIFE_MS = 900,
    MOST_FIGURES = 12,
    JOIN_MS = 450,               // hits on one unit this close together are added up
    BIG_SHARE = 16,              // a big hit would take this part of the sturdiest tower
    NAME_CELLS = 7,              // how far a name may stand from what it names
    BANNER_CELLS = 6,            // and a banner from the middle
    BANNER_HALF = 5 * HALF_CELL, // of its height, and a step more
};

static bool shows_damage(const Rules *rules, const Arena *arena, const Event *event) {
    int32_t sturdiest = 0;
    for (int32_t i = 0; i < arena->tower_count; i++) {
        sturdiest = max_i32(sturdiest, rules->units[arena->towers[i].unit].health);
    }
    return event->id <= arena->tower_count || event->amount >= sturdiest / BIG_SHARE;
}

// For a line of letters at `at`, which reaches `wide` to each side.
static bool meets(Vec at, Distance wide, Vec other, Distance half) {
    return abs_i32(at.x - other.x) < half + wide + CELL / 8 &&
           abs_i32(at.y - other.y) < half + HALF_CELL + CELL / 4;
}

static int32_t things_met(const View *view, const SimState *state, Vec at, Distance wide) {
    const Arena *arena = &view->rules->arenas[state->arena];
    int32_t met = at.x < wide || at.y < HALF_CELL || at.x > arena->width * CELL - wide ||
                  at.y > arena->height * CELL - HALF_CELL;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            const Track *track = &view->tracks[side].units[i];
            met += meets(at, wide, vec_add(track->current, track->eased),
                         state->armies[side].units[i].derived.half);
        }
    }
    for (const Flare *flare = view->flares; flare < view->flares + view->flare_count; flare++) {
        met += flare->kind == FLARE_DAMAGE && meets(at, wide, flare->to, HALF_CELL);
        met += flare->kind == FLARE_NAME && abs_i32(at.y - flare->to.y) < CELL &&
               abs_i32(at.x - flare->to.x) < flare->reach.half.x + wide;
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
        if (things_met(view, state, *place, CELL) == 0) {
            return true;
        }
    }
    return false;
}

Vec name_place(const View *view, const SimState *state, Vec near, Distance half) {
    Vec best = near;
    int32_t least = INT32_MAX;
    for (int32_t y = -NAME_CELLS; y <= NAME_CELLS; y++) {
        for (int32_t x = -NAME_CELLS; x <= NAME_CELLS; x++) {
            // Any clear place beats any other. None is in the rows where its unit is about to be.
            const Vec place = {near.x + x * CELL, near.y + y * CELL};
            const int32_t distance = 2 * (abs_i32(x) + abs_i32(y)) + (y > 0);
            if (abs_i32(y) >= 2 && distance < least) {
                const int32_t cost =
                    distance + 5 * NAME_CELLS * things_met(view, state, place, half + CELL / 4);
                best = cost < least ? place : best;
                least = min_i32(cost, least);
            }
        }
    }
    return best;
}

Distance banner_place(const View *view, const SimState *state) {
    const Distance middle = view->rules->arenas[state->arena].height * HALF_CELL;
    const int32_t cells = min_i32(BANNER_CELLS, (middle - BANNER_HALF) / CELL);
    Distance best = 0;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i <= 2 * cells && fewest > 0; i++) {
        const Distance shift = (i + 1) / 2 * (i % 2 == 0 ? CELL : -CELL);
        int32_t met = 0;
        for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
            for (int32_t n = 0; n < state->armies[side].unit_count; n++) {
                met += abs_i32(view->tracks[side].units[n].current.y - middle - shift) <
                       BANNER_HALF + state->armies[side].units[n].derived.half;
            }
        }
        best = met < fewest ? shift : best;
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
