// Troops press closer together than their glyphs are wide, and flyers pass over them. The picture
// eases them apart, so that each can still be read; the match and the overlay do not move. It is
// worked out once a tick, from the last tick's answer, so that nothing jumps.
#include "memory.h"

enum {
    MOST_EASED = CELL,
    MOST_STEP = CELL / 4, // in one tick
    KEPT = 750,     // of the last answer, out of FULL, so that a glyph drifts back to its unit
    FOLLOWED = 400, // of the way to the new answer in a tick, which keeps a crowd from trembling
    PASSES = 10,
    MOST_BODIES = 200, // every pair is compared, and a crowd past this has no room to give
    MOST_PAIRS = 12 * MOST_BODIES,
};

typedef struct {
    Track *track;
    const UnitKind *kind;
    Distance half;
    bool has_bar;
    Vec eased;
} Jostler;

typedef struct {
    Jostler *a, *b;
    Vec room;       // that they want between their centres, along either axis
    int32_t yields; // how much of the way `a` gives, out of FULL
} JostlingPair;

static Distance dots_distance(int32_t dots) {
    return dots * CELL / DOTS;
}

static bool is_fixed(const Jostler *jostler) {
    return jostler->kind->body == BODY_BUILDING;
}

// A flyer gives way to what is on the ground, and a small troop steps round a large one.
static int32_t yielded(const Jostler *a, const Jostler *b) {
    if (is_fixed(a) || is_fixed(b)) {
        return is_fixed(a) ? 0 : FULL;
    }
    if (a->kind->body != b->kind->body) {
        return a->kind->body == BODY_AIR ? FULL * 4 / 5 : FULL / 5;
    }
    return FULL * b->half / (a->half + b->half);
}

// A flyer still overlaps the plate below it, but leaves most of the glyph. Bars lie along the way
// forward, which is up or down on the screen.
static Vec room_between(const Arena *arena, const Jostler *a, const Jostler *b) {
    const bool layered = (a->kind->body == BODY_AIR) != (b->kind->body == BODY_AIR);
    const Distance both = a->half + b->half;
    const Distance room = both + (layered ? -both / 6 : dots_distance(RIM));
    const Distance ahead = a->has_bar || b->has_bar ? both + dots_distance(BAR_HEIGHT + RIM) : room;
    return arena->forward.x != 0 ? (Vec){ahead, room} : (Vec){room, ahead};
}

static Vec limited(Vec vec, Distance most) {
    return (Vec){clamp_i32(vec.x, -most, most), clamp_i32(vec.y, -most, most)};
}

static Vec way_between(const Jostler *a, const Jostler *b) {
    return vec_sub(vec_add(b->track->current, b->eased), vec_add(a->track->current, a->eased));
}

// Along the axis on which they overlap least.
static void part_pair(const JostlingPair *pair) {
    Jostler *a = pair->a;
    Jostler *b = pair->b;
    const Vec apart = way_between(a, b);
    const Vec overlap = {pair->room.x - abs_i32(apart.x), pair->room.y - abs_i32(apart.y)};
    if (overlap.x <= 0 || overlap.y <= 0) {
        return;
    }
    const Vec push = overlap.x <= overlap.y ? (Vec){apart.x < 0 ? -overlap.x : overlap.x, 0}
                                            : (Vec){0, apart.y < 0 ? -overlap.y : overlap.y};
    const Vec given = {share_of(push.x, pair->yields), share_of(push.y, pair->yields)};
    a->eased = limited(vec_sub(a->eased, given), MOST_EASED);
    b->eased = limited(vec_add(b->eased, vec_sub(push, given)), MOST_EASED);
}

static int32_t gather_jostlers(View *view, const SimState *state, Jostler *jostlers) {
    const bool roomy = state->armies[0].unit_count + state->armies[1].unit_count <= MOST_BODIES;
    int32_t count = 0;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < state->armies[side].unit_count; i++) {
            const Unit *unit = &state->armies[side].units[i];
            const UnitKind *kind = &view->rules->units[unit->kind];
            const int32_t size = token_size(&view->units[unit->kind], kind);
            Track *track = &view->tracks[side].units[i];
            track->eased_before = track->eased;
            track->parted = (Vec){share_of(track->parted.x, KEPT), share_of(track->parted.y, KEPT)};
            track->eased = (Vec){track->eased.x * 3 / 4, track->eased.y * 3 / 4};
            if (roomy && unit->activity != ACTIVITY_BURROWING && !unit_is_carried(unit)) {
                jostlers[count++] = (Jostler){
                    track, kind, dots_distance(size / 2 + (kind->body == BODY_BUILDING ? 0 : RIM)),
                    unit_has_bar(unit, kind), track->parted};
            }
        }
    }
    return count;
}

static int32_t gather_pairs(const Arena *arena, Jostler *jostlers, int32_t count,
                            JostlingPair *pairs) {
    int32_t found = 0;
    for (Jostler *a = jostlers; a < jostlers + count; a++) {
        for (Jostler *b = a + 1; b < jostlers + count && found < MOST_PAIRS; b++) {
            const Vec apart = way_between(a, b);
            const Distance near = a->half + b->half + CELL;
            if (abs_i32(apart.x) < near && abs_i32(apart.y) < near &&
                !(is_fixed(a) && is_fixed(b))) {
                pairs[found++] = (JostlingPair){a, b, room_between(arena, a, b), yielded(a, b)};
            }
        }
    }
    return found;
}

void crowd_ease(View *view, const SimState *state) {
    Jostler jostlers[MOST_BODIES];
    JostlingPair pairs[MOST_PAIRS];
    const Arena *arena = &view->rules->arenas[state->arena];
    const int32_t count = gather_jostlers(view, state, jostlers);
    const int32_t pair_count = gather_pairs(arena, jostlers, count, pairs);
    for (int32_t pass = 0; pass < PASSES; pass++) {
        for (int32_t i = 0; i < pair_count; i++) {
            part_pair(&pairs[i]);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        Track *track = jostlers[i].track;
        const Distance half = jostlers[i].kind->size * HALF_CELL;
        const Vec wanted = vec_add(track->current, jostlers[i].eased);
        const Vec inside = {clamp_i32(wanted.x, half, arena->width * CELL - half),
                            clamp_i32(wanted.y, half, arena->height * CELL - half)};
        const Vec change = vec_sub(vec_sub(inside, track->current), track->eased_before);
        const bool fresh = track->born == view_time(view);
        const Vec step = {share_of(change.x, FOLLOWED), share_of(change.y, FOLLOWED)};
        track->parted = jostlers[i].eased;
        track->eased = vec_add(track->eased_before, fresh ? change : limited(step, MOST_STEP));
        track->eased_before = fresh ? track->eased : track->eased_before;
    }
}
