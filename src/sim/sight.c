#include "sight.h"

Quarry sight_nearest(const Tick *tick, const Army *enemy, const Unit *unit, const UnitKind *kind) {
    const Distance sight = unit_sight(kind);
    const bool is_choosy = kind->min_range > 0 || tick->now < unit->shunned_until;
    Quarry nearest = {NULL, sight * sight + 1};
    for (int32_t word = 0; word < spatial_words(enemy); word++) {
        uint64_t slots = sight_watched(&enemy->derived.spatial[word], unit, kind);
        while (slots != 0) {
            const Quarry seen = measure(unit, &enemy->units[take_slot(&slots, word)]);
            if (seen.gap_squared < nearest.gap_squared &&
                !(is_choosy && is_ruled_out(tick->now, unit, kind, seen))) {
                nearest = seen;
            }
        }
    }
    return nearest.unit == NULL ? nobody : nearest;
}

static bool has_over_two(uint64_t slots) {
    slots &= slots - 1;
    return (slots & (slots - 1)) != 0;
}

// Of one word of the enemy's slots.
static inline bool any_within(const Tick *tick, const SideTick *team, const Unit *unit,
                              uint64_t slots, int32_t word, int32_t gap_squared) {
    const Army *enemy = team->enemy;
    // A smaller box than its sight's spares most of a crowd.
    if (has_over_two(slots)) {
        const Distance reach = (Distance)square_root((uint32_t)gap_squared) + unit->derived.half;
        const Bands box =
            bands_touching(tick->arena, team->side, unit->position, (Vec){reach, reach});
        slots &= spatial_near(&enemy->derived.spatial[word], &box);
    }
    while (slots != 0) {
        if (measure(unit, &enemy->units[take_slot(&slots, word)]).gap_squared <= gap_squared) {
            return true;
        }
    }
    return false;
}

bool sight_any_within(const Tick *tick, const SideTick *team, const Unit *unit, uint64_t slots,
                      int32_t gap_squared) {
    return any_within(tick, team, unit, slots, 0, gap_squared);
}

bool sight_has_rival_in_any_word(const Tick *tick, const SideTick *team, const Unit *unit,
                                 int32_t gap_squared) {
    const int32_t known = unit->derived.target_slot;
    for (int32_t word = 0; word < spatial_words(team->enemy); word++) {
        const uint64_t slots =
            sight_watched(&team->enemy->derived.spatial[word], unit, kind_of(tick, unit)) &
            ~(word == known / WORD_SLOTS ? slot_bit(known) : 0);
        if (any_within(tick, team, unit, slots, word, gap_squared)) {
            return true;
        }
    }
    return false;
}
