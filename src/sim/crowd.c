#include "crowd.h"

#include "passing.h"
#include "spatial_index.h"

enum {
    MAX_PAIRS = 6000, // parted in a tick; full armies that nothing heaps up make half as many
};

// The troops that take part, of one word of an army's slots.
typedef struct {
    Unit *units;
    Propulsion *motions;
    const SpatialIndex *spatial;
    uint64_t troops;
    int32_t first_slot;
    Side side;
} Squad;

typedef struct {
    const Tick *tick;
    bool only_counts;
    int32_t counted;
    int32_t squad_count;
    Squad squads[SIDE_COUNT * INDEX_WORDS]; // blue's first
} Crowd;

// Places in two squads.
typedef struct {
    uint16_t first, second;
} Pair;

// All in the troop's own frame. `away` points from the other troop, UNIT_LENGTH long, and `share`
// is this one's part of the giving way, out of the same. A troop that walks into another also
// steps aside at the speed of `closing`, or two that meet squarely would stand for ever. It takes
// the side that its heading already favours. That side can change every tick, which shakes a troop
// unless it `swerves` and so has inertia.
static inline void give_way(Propulsion *motion, Vec away, int32_t share, Distance overlap,
                            Speed closing, bool swerves) {
    const Distance back = (Distance)((uint32_t)(overlap * share) / (2 * UNIT_LENGTH));
    Vec shove = {away.x * back, away.y * back};
    if (closing > 0) {
        const int32_t hand = motion->cruise.y * away.x - motion->cruise.x * away.y > 0 ? 1 : -1;
        const Distance aside = closing / TICKS_PER_SECOND * share / UNIT_LENGTH * hand;
        const Vec sidestep = {-away.y * aside, away.x * aside};
        if (swerves) {
            motion->swerve.x += sidestep.x * TICKS_PER_SECOND / UNIT_LENGTH;
            motion->swerve.y += sidestep.y * TICKS_PER_SECOND / UNIT_LENGTH;
        } else {
            shove = vec_add(shove, sidestep);
        }
    }
    motion->shove.x += shove.x / UNIT_LENGTH;
    motion->shove.y += shove.y / UNIT_LENGTH;
}

// From one spot, enemies part towards their own ends, and friends to left and right.
static Vec parting_direction(const Arena *arena, bool are_friends) {
    const Vec backward = forward_by(arena, -UNIT_LENGTH);
    return are_friends ? (Vec){-backward.y, backward.x} : backward;
}

// Negating every vector here negates the result exactly, since division rounds towards zero. So it
// makes no difference which of two enemies is first.
static void part(const Tick *tick, Disc a, Disc b, int32_t turn, bool stand) {
    const Vec offset = vec_sub(a.unit->position, vec_times(b.unit->position, turn));
    const Distance distance = vec_length(offset);
    const Vec a_away =
        distance == 0 ? parting_direction(tick->arena, turn > 0)
                      : (Vec){offset.x * UNIT_LENGTH / distance, offset.y * UNIT_LENGTH / distance};
    const Distance overlap = a.unit->derived.half + b.unit->derived.half - distance;
    const Shares shares = share_out(UNIT_LENGTH, a, b);
    const Vec b_away = vec_times(a_away, -turn);
    if (stand) {
        give_way(a.motion, a_away, shares.first, overlap, 0, false);
        give_way(b.motion, b_away, shares.second, overlap, 0, false);
        return;
    }
    const Speed a_inward = -along(a.motion->cruise, a_away);
    const Speed b_inward = -along(b.motion->cruise, b_away);
    const Speed closing = a_inward + b_inward;
    const bool swerves = tick->rules->behaviour.passing;
    give_way(a.motion, a_away, shares.first, overlap, a_inward > 0 ? closing : 0, swerves);
    give_way(b.motion, b_away, shares.second, overlap, b_inward > 0 ? closing : 0, swerves);
}

static Disc disc_of(const Squad *squad, int32_t place) {
    return (Disc){&squad->units[place], &squad->motions[place]};
}

// A jumper clears the troops below it, or one wedged on the bank could keep it in the air.
static void collide(Crowd *crowd, Disc a, Disc b, int32_t turn) {
    if (unit_is_aloft(a.unit) || unit_is_aloft(b.unit)) {
        return;
    }
    crowd->counted++;
    if (crowd->only_counts) {
        return;
    }
    a.motion->jostled = true;
    b.motion->jostled = true;
    const bool stand = both_stand(a, b);
    if (stand || !crowd->tick->rules->behaviour.passing || !passing_squeeze(crowd->tick, a, b)) {
        part(crowd->tick, a, b, turn, stand);
    }
}

// Within a squad each pair is met once, from its lower slot.
static int32_t find_overlaps(const Squad *ones, const Squad *others, Pair pairs[]) {
    const SpatialIndex *spatial = others->spatial;
    const int32_t turn = ones->side == others->side ? 1 : -1;
    Pair *pair = pairs;
    for (uint64_t later = ones->troops; later != 0;) {
        const int32_t first = take_slot(&later, 0);
        const Unit *a = &ones->units[first];
        uint64_t near = spatial_near(spatial, &a->derived.bands) &
                        spatial->reached[a->derived.layer] &
                        (ones == others ? later : others->troops);
        while (near != 0) {
            const int32_t second = take_slot(&near, 0);
            const Unit *b = &others->units[second];
            const Vec offset = vec_sub(vec_times(a->position, turn), b->position);
            const Distance touching = a->derived.half + b->derived.half;
            *pair = (Pair){(uint16_t)first, (uint16_t)second};
            pair += vec_length_squared(offset) < touching * touching;
        }
    }
    return (int32_t)(pair - pairs);
}

// Finding the pairs that overlap and parting them are separate loops, because in one loop the
// processor would guess wrong about every other pair.
static void meet(Crowd *crowd, const Squad *ones, const Squad *others) {
    Pair pairs[WORD_SLOTS * WORD_SLOTS];
    const int32_t count = find_overlaps(ones, others, pairs);
    for (int32_t i = 0; i < count; i++) {
        collide(crowd, disc_of(ones, pairs[i].first), disc_of(others, pairs[i].second),
                ones->side == others->side ? 1 : -1);
    }
}

static void meet_all(Crowd *crowd, bool only_counts) {
    crowd->only_counts = only_counts;
    crowd->counted = 0;
    const Squad *end = crowd->squads + crowd->squad_count;
    for (const Squad *ones = crowd->squads; ones < end; ones++) {
        for (const Squad *others = ones; others < end; others++) {
            meet(crowd, ones, others);
        }
    }
}

// In a heap everyone overlaps everyone. Its troops then take turns, which bounds a tick's work.
static void thin_out_heap(Crowd *crowd) {
    const Tick *tick = crowd->tick;
    const int32_t units =
        tick->teams[SIDE_BLUE].army->unit_count + tick->teams[SIDE_RED].army->unit_count;
    if (units * units <= 2 * MAX_PAIRS || !tick->rules->work_limited) {
        return;
    }
    meet_all(crowd, true);
    const int32_t turns = 1 + (int32_t)square_root((uint32_t)(crowd->counted / MAX_PAIRS));
    for (Squad *squad = crowd->squads; squad < crowd->squads + crowd->squad_count; squad++) {
        for (int32_t place = 0; place < WORD_SLOTS && turns > 1; place++) {
            if ((tick->now + squad->first_slot + place) % turns != 0) {
                squad->troops &= ~slot_bit(place);
            }
        }
    }
}

static inline void gather(Crowd *crowd, SideTick *team) {
    for (int32_t word = 0; word < spatial_words(team->army); word++) {
        const SpatialIndex *spatial = &team->army->derived.spatial[word];
        const uint64_t troops = spatial->reached[REACH_GROUND | REACH_AIR];
        const int32_t first = word * WORD_SLOTS;
        if (troops != 0) {
            crowd->squads[crowd->squad_count++] = (Squad){&team->army->units[first],
                                                          &team->motions[first],
                                                          spatial,
                                                          troops,
                                                          first,
                                                          team->side};
        }
    }
}

void crowd_shove(Tick *tick) {
    Crowd crowd;
    crowd.tick = tick;
    crowd.squad_count = 0;
    gather(&crowd, &tick->teams[SIDE_BLUE]);
    gather(&crowd, &tick->teams[SIDE_RED]);
    thin_out_heap(&crowd);
    meet_all(&crowd, false);
}
