#include "sight.h"

static Quarry nearest_not_ruled_out(const Tick *tick, const Army *enemy, const Unit *unit,
                                    const UnitKind *kind) {
    Quarry nearest = nobody;
    for (int32_t word = 0; word < spatial_words(enemy); word++) {
        const SpatialIndex *spatial = &enemy->derived.spatial[word];
        uint64_t slots =
            spatial_near(spatial, &unit->derived.watched) & spatial->targetable[kind->targets];
        while (slots != 0) {
            const Quarry seen = measure(unit, &enemy->units[take_slot(&slots, word)]);
            if (seen.gap_squared < nearest.gap_squared &&
                !is_ruled_out(tick->now, unit, kind, seen)) {
                nearest = seen;
            }
        }
    }
    return nearest;
}

static bool has_over_two(uint64_t slots) {
    slots &= slots - 1;
    return (slots & (slots - 1)) != 0;
}

// The gap above the slot: the least of these is the nearest, and of those the lowest id.
static uint64_t rank_of(int32_t gap_squared, int32_t slot) {
    return (uint64_t)gap_squared << 32U | (uint32_t)slot;
}

// Of one word of the enemy's slots.
static inline uint64_t least_rank(const Army *enemy, const Unit *unit, uint64_t slots, int32_t word,
                                  uint64_t least) {
    while (slots != 0) {
        const int32_t slot = take_slot(&slots, word);
        const uint64_t rank = rank_of(measure(unit, &enemy->units[slot]).gap_squared, slot);
        least = rank < least ? rank : least;
    }
    return least;
}

Quarry sight_search(const Tick *tick, const SideTick *team, const Unit *unit, const UnitKind *kind,
                    Quarry present) {
    const Army *enemy = team->enemy;
    const Distance sight = unit_sight(kind);
    if (kind->min_range > 0 || tick->now < unit->shunned_until) {
        const Quarry nearest = nearest_not_ruled_out(tick, enemy, unit, kind);
        return nearest.gap_squared <= sight * sight ? nearest : nobody;
    }
    const bool is_seen = present.gap_squared <= sight * sight && can_target(kind, present.unit);
    const int32_t known = unit->derived.target_slot;
    uint64_t least = is_seen ? rank_of(present.gap_squared, known) : UINT64_MAX;
    for (int32_t word = 0; word < spatial_words(enemy); word++) {
        const SpatialIndex *spatial = &enemy->derived.spatial[word];
        uint64_t slots =
            spatial_near(spatial, &unit->derived.watched) & spatial->targetable[kind->targets];
        if (is_seen) {
            slots &= ~(word == (int32_t)((uint32_t)known / WORD_SLOTS) ? slot_bit(known) : 0);
            // Nothing further than the present target can replace it, which spares most of a crowd.
            if (has_over_two(slots)) {
                const Distance reach =
                    (Distance)square_root((uint32_t)present.gap_squared) + unit->derived.half;
                const Bands box =
                    bands_touching(tick->arena, team->side, unit->position, (Vec){reach, reach});
                slots &= spatial_near(spatial, &box);
            }
        }
        least = least_rank(enemy, unit, slots, word, least);
    }
    if (least >> 32U > (uint32_t)(sight * sight)) {
        return nobody;
    }
    return (Quarry){&enemy->units[(uint32_t)least], (int32_t)(least >> 32U)};
}
