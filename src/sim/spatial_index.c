#include "spatial_index.h"

#include <stddef.h>
#include <string.h>

static void find_bands(const Arena *arena, Side side, Unit *unit, const UnitKind *kind) {
    const Vec at = arena_to_world(arena, side, unit->position);
    const Distance half = unit->derived.half;
    const Cell first = {cell_at(at.x - half), cell_at(at.y - half)};
    const Cell last = {cell_at(at.x + half - 1), cell_at(at.y + half - 1)};
    const int32_t sight = cell_at(unit_sight(kind)) + 1;
    unit->derived.bands =
        (Bands){(uint8_t)first.x, (uint8_t)last.x, (uint8_t)first.y, (uint8_t)last.y};
    unit->derived.watched = (Bands){
        (uint8_t)max_i32(first.x - sight, 0), (uint8_t)min_i32(last.x + sight, INDEX_BANDS - 1),
        (uint8_t)max_i32(first.y - sight, 0), (uint8_t)min_i32(last.y + sight, INDEX_BANDS - 1)};
    unit->derived.leeway.size.x = 0;
}

// Turns "has its edge in this band" into "in or before" and "in or after".
static void accumulate_edges(SpatialIndex *spatial) {
    uint64_t seen[4] = {0};
    for (int32_t band = 0; band < INDEX_BANDS; band++) {
        const int32_t opposite = INDEX_BANDS - 1 - band;
        spatial->left_by[band] = seen[0] |= spatial->left_by[band];
        spatial->top_by[band] = seen[1] |= spatial->top_by[band];
        spatial->right_from[opposite] = seen[2] |= spatial->right_from[opposite];
        spatial->bottom_from[opposite] = seen[3] |= spatial->bottom_from[opposite];
    }
}

static void combine_bodies(SpatialIndex *spatial, uint64_t untargetable) {
    for (uint32_t reach = 1; reach <= REACH_ALL; reach++) {
        const uint32_t others = reach & (reach - 1);
        spatial->reached[reach] = spatial->reached[others] | spatial->reached[reach ^ others];
        spatial->targetable[reach] = spatial->reached[reach] & ~untargetable;
    }
}

static void list_word(const Rules *rules, const Arena *arena, Side side, Army *army, int32_t word) {
    SpatialIndex *spatial = &army->derived.spatial[word];
    memset(spatial, 0, sizeof *spatial);
    const bool king_is_locked = army_king_is_locked(army, arena);
    const Unit *end = army->units + min_i32(army->unit_count, (word + 1) * WORD_SLOTS);
    uint64_t untargetable = 0;
    uint64_t bit = 1;
    for (Unit *unit = army->units + (ptrdiff_t)word * WORD_SLOTS; unit < end; unit++, bit <<= 1U) {
        if (!unit->derived.has_bands) {
            unit->derived.has_bands = true;
            find_bands(arena, side, unit, &rules->units[unit->kind]);
        }
        spatial->left_by[unit->derived.bands.left] |= bit;
        spatial->right_from[unit->derived.bands.right] |= bit;
        spatial->top_by[unit->derived.bands.top] |= bit;
        spatial->bottom_from[unit->derived.bands.bottom] |= bit;
        const bool is_reached = !unit_is_out_of_reach(unit);
        const bool is_spared = unit->cover == COVER_CLOAKED ||
                               (king_is_locked && rules->units[unit->kind].tower == TOWER_KING);
        spatial->reached[unit->derived.layer] |= is_reached ? bit : 0;
        untargetable |= is_spared ? bit : 0;
        unit->derived.targetable = is_reached && !is_spared;
    }
    accumulate_edges(spatial);
    combine_bodies(spatial, untargetable);
}

void spatial_rebuild(const Rules *rules, const Arena *arena, Side side, Army *army) {
    army->derived.listed = army->unit_count;
    int32_t towers = 0;
    while (towers < army->unit_count && army->units[towers].id <= arena->tower_count) {
        towers++;
    }
    army->derived.tower_count = towers;
    for (int32_t word = 0; word < spatial_words(army); word++) {
        list_word(rules, arena, side, army, word);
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

void spatial_move(const Arena *arena, Side side, Army *army, int32_t slot, const UnitKind *kind) {
    Unit *unit = &army->units[slot];
    const Bands old = unit->derived.bands;
    find_bands(arena, side, unit, kind);
    const Bands *bands = &unit->derived.bands;
    SpatialIndex *spatial = &army->derived.spatial[slot / WORD_SLOTS];
    const uint64_t bit = slot_bit(slot);
    if (bands->left != old.left || bands->right != old.right) {
        move_edge(spatial->left_by, old.left, bands->left, bit);
        move_edge(spatial->right_from + 1, old.right, bands->right, bit);
    }
    if (bands->top != old.top || bands->bottom != old.bottom) {
        move_edge(spatial->top_by, old.top, bands->top, bit);
        move_edge(spatial->bottom_from + 1, old.bottom, bands->bottom, bit);
    }
}
