// Finds an army's units by place without looking at each of them.
//
// For each column and each row of the arena, a *band*, the spatial index holds the set of units
// that start at or before it and the set that end at or after it, so the units that a box may touch
// are the intersection of four words. It only narrows a search: callers still measure. Slots come
// out in rising order, which is the order of ids.
#ifndef SIM_SPATIAL_INDEX_H
#define SIM_SPATIAL_INDEX_H

#include "board.h"
#include "sim/state.h"

enum {
    WORD_SLOTS = 64
};

_Static_assert(MAX_ARENA_WIDTH < (int)INDEX_BANDS && MAX_ARENA_HEIGHT < (int)INDEX_BANDS,
               "there is a band after the last of every arena");

typedef struct {
    uint64_t words[INDEX_WORDS];
} SlotSet;

// From the arena's top left as blue sees it.
static inline Bands bands_between(Vec low, Vec high) {
    enum {
        LAST = INDEX_BANDS * CELL - 1
    };
    return (Bands){(uint8_t)cell_at(max_i32(low.x, 0)), (uint8_t)cell_at(min_i32(high.x, LAST)),
                   (uint8_t)cell_at(max_i32(low.y, 0)), (uint8_t)cell_at(min_i32(high.y, LAST))};
}

// Those of every unit that touches a box in `side`'s frame. The box's centre is in the arena.
static inline Bands bands_touching(const Arena *arena, Side side, Vec centre, Vec half) {
    const Vec at = arena_to_world(arena, side, centre);
    return bands_between(vec_sub(at, vec_add(half, (Vec){1, 1})), vec_add(at, half));
}

// The same for a box anywhere.
static inline Bands bands_touching_any(const Arena *arena, Side side, Footprint box) {
    return bands_touching(arena, side, board_clamp(board_of(arena, NULL), box.centre, 0), box.half);
}

static inline bool leeway_has(const Leeway *leeway, Vec position) {
    return (uint32_t)(position.x - leeway->least.x) < (uint32_t)leeway->size.x &&
           (uint32_t)(position.y - leeway->least.y) < (uint32_t)leeway->size.y;
}

static inline int32_t spatial_words(const Army *army) {
    return (int32_t)((uint32_t)(army->derived.listed + WORD_SLOTS - 1) / WORD_SLOTS);
}

static inline uint64_t spatial_near(const SpatialIndex *spatial, const Bands *box) {
    return spatial->left_by[box->right] & spatial->right_from[box->left] &
           spatial->top_by[box->bottom] & spatial->bottom_from[box->top];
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

// Lists every unit afresh, after any has come or gone.
void spatial_rebuild(const Rules *rules, const Arena *arena, Side side, Army *army);

// After a listed unit has moved out of its leeway, which this empties.
void spatial_move(const Arena *arena, Side side, Army *army, int32_t slot, const UnitKind *kind);

#endif
