// Finds an army's units by place without looking at each of them.
//
// The arena is cut into bands across and down. For each band the spatial index holds the set of
// units that start at or before it and the set that end at or after it, so the units that a box may
// touch are the intersection of four words. It only narrows a search: callers still measure. Slots
// come out in rising order, which is the order of ids.
#ifndef SIM_SPATIAL_INDEX_H
#define SIM_SPATIAL_INDEX_H

#include "sim/state.h"

enum {
    BAND_WIDTH = 1024,
    WORD_SLOTS = 64
};

_Static_assert(MAX_ARENA_HEIGHT *HALF_CELL < (INDEX_BANDS / 2 - 1) * BAND_WIDTH,
               "the outermost bands lie outside every arena");

typedef enum {
    EDGE_LEFT,
    EDGE_RIGHT,
    EDGE_TOP,
    EDGE_BOTTOM,
} Edge;

// The bands of a box's edges as blue sees it, so that one box serves for both armies.
typedef struct {
    uint8_t of[4];
} Bands;

typedef struct {
    uint64_t words[INDEX_WORDS];
} SlotSet;

static inline uint8_t band_at(Distance position) {
    enum {
        SPAN = INDEX_BANDS * BAND_WIDTH
    };
    return (uint8_t)((uint32_t)clamp_i32(position + SPAN / 2, 0, SPAN - 1) / BAND_WIDTH);
}

// For a box in `side`'s frame.
static inline Bands bands_of(Side side, Vec centre, Vec half) {
    const Vec at = side == SIDE_BLUE ? centre : vec_negate(centre);
    return (Bands){{band_at(at.x - half.x), band_at(at.x + half.x), band_at(at.y - half.y),
                    band_at(at.y + half.y)}};
}

static inline int32_t spatial_words(const Army *army) {
    return (int32_t)((uint32_t)(army->derived.listed + WORD_SLOTS - 1) / WORD_SLOTS);
}

static inline uint64_t spatial_near(const SpatialIndex *spatial, const uint8_t box[4]) {
    return spatial->edges[EDGE_LEFT][box[EDGE_RIGHT]] & spatial->edges[EDGE_RIGHT][box[EDGE_LEFT]] &
           spatial->edges[EDGE_TOP][box[EDGE_BOTTOM]] & spatial->edges[EDGE_BOTTOM][box[EDGE_TOP]];
}

static inline uint64_t slot_bit(int32_t slot) {
    return UINT64_C(1) << ((uint32_t)slot % WORD_SLOTS);
}

// Removes the lowest slot from a word that is not empty, and returns it.
static inline int32_t take_slot(uint64_t *bits, int32_t word) {
#ifdef __GNUC__
    const int32_t lowest = __builtin_ctzll(*bits);
#else
    int32_t lowest = 0;
    while ((*bits & slot_bit(lowest)) == 0) {
        lowest++;
    }
#endif
    *bits &= *bits - 1;
    return word * WORD_SLOTS + lowest;
}

static inline void slots_add(SlotSet *set, int32_t slot) {
    set->words[slot / WORD_SLOTS] |= slot_bit(slot);
}

static inline int32_t slots_count(const SlotSet *set) {
    int32_t count = 0;
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        for (uint64_t bits = set->words[word]; bits != 0; bits &= bits - 1) {
            count++;
        }
    }
    return count;
}

// As it was when the phase began, whatever its own side has done with it since.
static inline bool spatial_is_targetable(const Army *army, const Unit *unit) {
    const size_t slot = (size_t)(unit - army->units);
    return (army->derived.spatial[slot / WORD_SLOTS].targetable[REACH_ALL] >> slot % WORD_SLOTS &
            1U) != 0;
}

// Lists every unit afresh, after any has come or gone.
void spatial_rebuild(const Rules *rules, const Arena *arena, Side side, Army *army);

// After a listed unit has moved.
void spatial_move(Side side, Army *army, int32_t slot);

#endif
