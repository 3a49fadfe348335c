#include "crowd.h"

#include "movement.h"
#include "passing.h"
#include "spatial_index.h"

// Red's discs follow blue's.
typedef struct {
    uint16_t first, second;
} Pair;

enum {
    PAIR_BATCH = 256,
    MAX_PAIRS = 6000, // parted in a tick; full armies that nothing heaps up make half as many
};

// Finding the pairs that overlap and parting them are separate loops, because in one loop the
// processor would guess wrong about every other pair.
typedef struct {
    const Tick *tick;
    Vec backward; // blue's
    bool only_counts;
    int32_t counted;
    int32_t pair_count;
    Pair pairs[PAIR_BATCH + WORD_SLOTS];
    Disc discs[SIDE_COUNT * MAX_UNITS];
} Crowd;

// `away` points from the other troop, UNIT_LENGTH long, and `share` is this one's part of the
// giving way, out of the same. A troop that walks into another also steps aside, or two that meet
// squarely would stand for ever. It takes the side that its heading already favours. That side
// can change every tick, which shakes a troop unless it `swerves` and so has inertia.
static inline void give_way(Disc *disc, Vec away, int32_t share, Distance overlap, Speed closing,
                            bool swerves) {
    const Distance back = overlap * share / (2 * UNIT_LENGTH);
    const int32_t walks_in = along(disc->cruise, away) < 0;
    const int32_t hand = 2 * (disc->cruise.y * away.x - disc->cruise.x * away.y > 0) - 1;
    Distance aside = closing / TICKS_PER_SECOND * share / UNIT_LENGTH * walks_in * hand;
    if (swerves) {
        disc->swerve.x -= away.y * aside * TICKS_PER_SECOND / UNIT_LENGTH;
        disc->swerve.y += away.x * aside * TICKS_PER_SECOND / UNIT_LENGTH;
        aside = 0;
    }
    disc->shove.x += (away.x * back - away.y * aside) / UNIT_LENGTH;
    disc->shove.y += (away.y * back + away.x * aside) / UNIT_LENGTH;
}

// From one spot, enemies part towards their own ends, and friends to left and right.
static Vec parting_direction(const Crowd *crowd, Pair pair) {
    if (pair.first < MAX_UNITS && pair.second >= MAX_UNITS) {
        return crowd->backward;
    }
    const Vec sideways = {-crowd->backward.y, crowd->backward.x};
    return pair.first < MAX_UNITS ? sideways : vec_negate(sideways);
}

// Negating every vector here negates the result exactly, since division rounds towards zero. So it
// makes no difference that this is blue's frame, or which of two enemies is first.
static void part(Crowd *crowd, Pair pair) {
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): it loses track of the count
    Disc *a = &crowd->discs[pair.first];
    Disc *b = &crowd->discs[pair.second];
    const bool passing = crowd->tick->rules->behaviour.passing;
    if (passing && passing_squeeze(crowd->tick, a, b)) {
        return;
    }
    const Vec offset = vec_sub(a->position, b->position);
    const Distance distance = vec_length(offset);
    const Vec away =
        distance == 0 ? parting_direction(crowd, pair)
                      : (Vec){offset.x * UNIT_LENGTH / distance, offset.y * UNIT_LENGTH / distance};
    const Distance overlap = a->radius + b->radius - distance;
    const Speed closing = max_i32(along(b->cruise, away) - along(a->cruise, away), 0);
    const int32_t mass = a->mass + b->mass;
    give_way(a, away, b->mass * UNIT_LENGTH / mass, overlap, closing, passing);
    give_way(b, vec_negate(away), a->mass * UNIT_LENGTH / mass, overlap, closing, passing);
}

static void part_pairs(Crowd *crowd) {
    crowd->counted += crowd->pair_count;
    for (int32_t i = 0; i < crowd->pair_count && !crowd->only_counts; i++) {
        part(crowd, crowd->pairs[i]);
    }
    crowd->pair_count = 0;
}

// `near` is one word of the slots of the army whose discs start at `base`.
static inline void note_overlaps(Crowd *crowd, int32_t first, int32_t base, uint64_t near,
                                 int32_t word) {
    const Disc *a = &crowd->discs[first];
    int32_t count = crowd->pair_count;
    while (near != 0) {
        const int32_t second = base + take_slot(&near, word);
        const Disc *b = &crowd->discs[second];
        const Distance touching = a->radius + b->radius;
        crowd->pairs[count] = (Pair){(uint16_t)first, (uint16_t)second};
        count += vec_length_squared(vec_sub(a->position, b->position)) < touching * touching;
    }
    crowd->pair_count = count;
    if (count >= PAIR_BATCH) {
        part_pairs(crowd);
    }
}

static int32_t first_disc(Side side) {
    return (int32_t)side * MAX_UNITS;
}

// Returns the slots that take part. A jumper clears the troops below it, or one wedged on the bank
// could keep it in the air.
static SlotSet gather(const Tick *tick, const SideTick *team, Crowd *crowd) {
    SlotSet troops = {0};
    for (int32_t word = 0; word < spatial_words(team->army); word++) {
        uint64_t slots = team->army->derived.spatial[word].reached[REACH_GROUND | REACH_AIR];
        troops.words[word] = slots;
        while (slots != 0) {
            const int32_t slot = take_slot(&slots, word);
            const Unit *unit = &team->army->units[slot];
            troops.words[word] ^= unit_is_aloft(unit) ? slot_bit(slot) : 0;
            crowd->discs[first_disc(team->side) + slot] = (Disc){
                .position = for_blue(team->side, unit->position),
                .cruise = for_blue(team->side, team->motions[slot].cruise),
                .radius = unit->derived.half,
                .mass = kind_of(tick, unit)->mass,
                .side = team->side,
                .unit = unit,
            };
        }
    }
    return troops;
}

// Pairs a troop with those of `others` that overlap it on its layer.
static inline void meet(Crowd *crowd, int32_t disc, const Unit *unit, Reach layer,
                        const SideTick *team, const SlotSet *others) {
    for (int32_t word = 0; word < spatial_words(team->army); word++) {
        const SpatialIndex *spatial = &team->army->derived.spatial[word];
        const uint64_t near = spatial_near(spatial, unit->derived.bands) & spatial->reached[layer];
        note_overlaps(crowd, disc, first_disc(team->side), near & others->words[word], word);
    }
}

// Each pair once: friends from the lower slot, and enemies from blue's.
static void find_pairs(const Tick *tick, Side side, const SlotSet troops[SIDE_COUNT],
                       Crowd *crowd) {
    const SideTick *team = &tick->teams[side];
    SlotSet later = troops[side];
    for (int32_t word = 0; word < spatial_words(team->army); word++) {
        while (later.words[word] != 0) {
            const int32_t slot = take_slot(&later.words[word], word);
            const Unit *unit = &team->army->units[slot];
            const Reach layer = body_reach(kind_of(tick, unit)->body);
            meet(crowd, first_disc(side) + slot, unit, layer, team, &later);
            if (side == SIDE_BLUE) {
                meet(crowd, slot, unit, layer, &tick->teams[SIDE_RED], &troops[SIDE_RED]);
            }
        }
    }
}

static void meet_all(Crowd *crowd, const SlotSet troops[SIDE_COUNT], bool only_counts) {
    crowd->only_counts = only_counts;
    crowd->counted = 0;
    crowd->pair_count = 0;
    find_pairs(crowd->tick, SIDE_BLUE, troops, crowd);
    find_pairs(crowd->tick, SIDE_RED, troops, crowd);
    part_pairs(crowd);
}

// In a heap everyone overlaps everyone. Its troops then take turns, which bounds a tick's work.
static void thin_out_heap(Crowd *crowd, SlotSet troops[SIDE_COUNT]) {
    const Tick *tick = crowd->tick;
    const int32_t units =
        tick->teams[SIDE_BLUE].army->unit_count + tick->teams[SIDE_RED].army->unit_count;
    if (units * units <= 2 * MAX_PAIRS || !tick->rules->work_limited) {
        return;
    }
    meet_all(crowd, troops, true);
    const int32_t turns = 1 + (int32_t)square_root((uint32_t)(crowd->counted / MAX_PAIRS));
    for (int32_t slot = 0; slot < MAX_UNITS && turns > 1; slot++) {
        if ((tick->now + slot) % turns != 0) {
            troops[SIDE_BLUE].words[slot / WORD_SLOTS] &= ~slot_bit(slot);
            troops[SIDE_RED].words[slot / WORD_SLOTS] &= ~slot_bit(slot);
        }
    }
}

static void hand_back(SideTick *team, SlotSet troops, const Crowd *crowd) {
    for (int32_t word = 0; word < spatial_words(team->army); word++) {
        while (troops.words[word] != 0) {
            const int32_t slot = take_slot(&troops.words[word], word);
            const Disc *disc = &crowd->discs[first_disc(team->side) + slot];
            team->motions[slot].shove = for_blue(team->side, disc->shove);
            team->motions[slot].cruise =
                for_blue(team->side, vec_add(disc->cruise, velocity_limited(disc->swerve)));
        }
    }
}

void crowd_shove(Tick *tick) {
    Crowd crowd;
    crowd.tick = tick;
    crowd.backward = forward_by(tick->arena, -UNIT_LENGTH);
    SlotSet troops[SIDE_COUNT] = {gather(tick, &tick->teams[SIDE_BLUE], &crowd),
                                  gather(tick, &tick->teams[SIDE_RED], &crowd)};
    thin_out_heap(&crowd, troops);
    meet_all(&crowd, troops, false);
    if (crowd.counted > 0) {
        hand_back(&tick->teams[SIDE_BLUE], troops[SIDE_BLUE], &crowd);
        hand_back(&tick->teams[SIDE_RED], troops[SIDE_RED], &crowd);
    }
}
