#include "spatial_index.h"

#include <string.h>

static Bands unit_bands(Side side, const Unit *unit) {
    return bands_of(side, unit->position, unit_footprint(unit).half);
}

// Turns "has its edge in this band" into "in or before" and "in or after".
static void accumulate_edges(SpatialIndex *spatial) {
    uint64_t seen[4] = {0};
    for (int32_t band = 0; band < INDEX_BANDS; band++) {
        const int32_t opposite = INDEX_BANDS - 1 - band;
        spatial->edges[EDGE_LEFT][band] = seen[0] |= spatial->edges[EDGE_LEFT][band];
        spatial->edges[EDGE_TOP][band] = seen[1] |= spatial->edges[EDGE_TOP][band];
        spatial->edges[EDGE_RIGHT][opposite] = seen[2] |= spatial->edges[EDGE_RIGHT][opposite];
        spatial->edges[EDGE_BOTTOM][opposite] = seen[3] |= spatial->edges[EDGE_BOTTOM][opposite];
    }
}

static void combine_bodies(SpatialIndex *spatial, uint64_t untargetable) {
    for (uint32_t reach = 1; reach <= REACH_ALL; reach++) {
        const uint32_t others = reach & (reach - 1);
        spatial->reached[reach] = spatial->reached[others] | spatial->reached[reach ^ others];
        spatial->targetable[reach] = spatial->reached[reach] & ~untargetable;
    }
}

void spatial_rebuild(const Rules *rules, const Arena *arena, Side side, Army *army) {
    army->derived.listed = army->unit_count;
    memset(army->derived.spatial, 0, (size_t)spatial_words(army) * sizeof(SpatialIndex));
    SlotSet untargetable = {0};
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        const UnitKind *kind = &rules->units[unit->kind];
        SpatialIndex *spatial = &army->derived.spatial[slot / WORD_SLOTS];
        const Bands bands = unit_bands(side, unit);
        for (int32_t edge = 0; edge < 4; edge++) {
            unit->derived.bands[edge] = bands.of[edge];
            spatial->edges[edge][bands.of[edge]] |= slot_bit(slot);
        }
        if (!unit_is_out_of_reach(unit)) {
            spatial->reached[body_reach(kind->body)] |= slot_bit(slot);
        }
        if (unit->cover == COVER_CLOAKED ||
            (kind->tower == TOWER_KING && army_king_is_locked(army, arena))) {
            slots_add(&untargetable, slot);
        }
    }
    for (int32_t word = 0; word < spatial_words(army); word++) {
        accumulate_edges(&army->derived.spatial[word]);
        combine_bodies(&army->derived.spatial[word], untargetable.words[word]);
    }
}

// An edge nearly always moves one band or none, so the first flip takes no branch.
static inline void move_edge(uint64_t sets[], int32_t from, int32_t to, uint64_t bit) {
    const int32_t first = min_i32(from, to);
    sets[first] ^= bit * (uint64_t)(from != to);
    for (int32_t band = first + 1; band < max_i32(from, to); band++) {
        sets[band] ^= bit;
    }
}

void spatial_move(Side side, Army *army, int32_t slot) {
    Unit *unit = &army->units[slot];
    const Bands bands = unit_bands(side, unit);
    const uint8_t *old = unit->derived.bands;
    if (memcmp(bands.of, old, sizeof bands.of) == 0) {
        return;
    }
    SpatialIndex *spatial = &army->derived.spatial[slot / WORD_SLOTS];
    const uint64_t bit = slot_bit(slot);
    // No unit reaches the last band, so there is always one after it.
    move_edge(spatial->edges[EDGE_LEFT], old[EDGE_LEFT], bands.of[EDGE_LEFT], bit);
    move_edge(spatial->edges[EDGE_RIGHT] + 1, old[EDGE_RIGHT], bands.of[EDGE_RIGHT], bit);
    move_edge(spatial->edges[EDGE_TOP], old[EDGE_TOP], bands.of[EDGE_TOP], bit);
    move_edge(spatial->edges[EDGE_BOTTOM] + 1, old[EDGE_BOTTOM], bands.of[EDGE_BOTTOM], bit);
    memcpy(unit->derived.bands, bands.of, sizeof bands.of);
}
