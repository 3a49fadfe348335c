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

static Quarry nearest_in(const Army *enemy, const Unit *unit, Reach targets, Bands box) {
    Quarry nearest = nobody;
    const SpatialIndex *spatial = enemy->derived.spatial;
    for (int32_t first = 0; first < enemy->derived.listed; first += WORD_SLOTS, spatial++) {
        const Unit *units = enemy->units + first;
        for (uint64_t slots = spatial_near(spatial, &box) & spatial->targetable[targets];
             slots != 0;) {
            const Quarry seen = measure(unit, units + take_slot(&slots, 0));
            nearest.unit = seen.gap_squared < nearest.gap_squared ? seen.unit : nearest.unit;
            nearest.gap_squared = min_i32(seen.gap_squared, nearest.gap_squared);
        }
    }
    return nearest;
}

Quarry sight_search(const Tick *tick, const SideTick *team, const Unit *unit, const UnitKind *kind,
                    Quarry present) {
    const Distance sight = unit_sight(kind);
    Quarry nearest;
    if (kind->min_range > 0 || tick->now < unit->shunned_until) {
        nearest = nearest_not_ruled_out(tick, team->enemy, unit, kind);
    } else {
        Bands box = unit->derived.watched;
        // Nothing further than the present target can replace it, which spares most of a crowd.
        if (present.gap_squared < sight * sight && can_target(kind, present.unit)) {
            const Distance reach =
                (Distance)rough_square_root((uint32_t)present.gap_squared) + unit->derived.half;
            box = bands_touching(tick->arena, team->side, unit->position, (Vec){reach, reach});
        }
        nearest = nearest_in(team->enemy, unit, kind->targets, box);
    }
    return nearest.gap_squared <= sight * sight ? nearest : nobody;
}
