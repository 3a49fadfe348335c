// How far off enemies are, and which is the nearest.
#ifndef SIM_SIGHT_H
#define SIM_SIGHT_H

#include "spatial_index.h"
#include "tick.h"

typedef struct {
    const Unit *unit; // NULL for none
    int32_t gap_squared;
} Quarry;

static const Quarry nobody = {NULL, INT32_MAX};

// The same as footprint_gap_squared, for two squares.
static inline Quarry measure(const Unit *unit, const Unit *enemy) {
    const Distance touching = unit->derived.half + enemy->derived.half;
    const Distance x = max_i32(abs_i32(unit->position.x + enemy->position.x), touching) - touching;
    const Distance y = max_i32(abs_i32(unit->position.y + enemy->position.y), touching) - touching;
    return (Quarry){enemy, x * x + y * y};
}

static inline bool is_too_close(const UnitKind *kind, Quarry quarry) {
    return quarry.gap_squared < kind->min_range * kind->min_range;
}

// False for a tower that a troop only walks to, since it attacks no buildings.
static inline bool can_target(const UnitKind *kind, const Unit *enemy) {
    return ((uint32_t)kind->targets & enemy->derived.layer) != 0;
}

// Whom a unit has to pass over: an enemy inside its blind range, or one that no path reaches.
static inline bool is_ruled_out(Ticks now, const Unit *unit, const UnitKind *kind, Quarry seen) {
    return is_too_close(kind, seen) ||
           (now < unit->shunned_until && seen.unit->id == unit->shunned &&
            seen.gap_squared > kind->range * kind->range);
}

// Of one word of the enemy's slots, those that the unit might see and can attack.
static inline uint64_t sight_watched(const SpatialIndex *spatial, const Unit *unit,
                                     const UnitKind *kind) {
    return spatial_near(spatial, &unit->derived.watched) & spatial->targetable[kind->targets];
}

// True only if the unit sees no enemy that it can attack. It does not try on a large army.
static inline bool sight_is_empty(const Army *enemy, const Unit *unit, const UnitKind *kind) {
    return enemy->derived.listed <= WORD_SLOTS &&
           sight_watched(enemy->derived.spatial, unit, kind) == 0;
}

// Of the enemies in sight that the unit can attack and need not pass over, and of equals the one
// with the lowest id.
Quarry sight_nearest(const Tick *tick, const Army *enemy, const Unit *unit, const UnitKind *kind);

// The cases of sight_has_rival that need measuring. `slots` are of the first word.
bool sight_any_within(const Tick *tick, const SideTick *team, const Unit *unit, uint64_t slots,
                      int32_t gap_squared);
bool sight_has_rival_in_any_word(const Tick *tick, const SideTick *team, const Unit *unit,
                                 int32_t gap_squared);

// True when the unit can attack an enemy other than its target at no more than this gap, which is
// within its sight. The target must be in its `target_slot`.
static inline bool sight_has_rival(const Tick *tick, const SideTick *team, const Unit *unit,
                                   const UnitKind *kind, int32_t gap_squared) {
    if (team->enemy->derived.listed > WORD_SLOTS) {
        return sight_has_rival_in_any_word(tick, team, unit, gap_squared);
    }
    const uint64_t slots = sight_watched(team->enemy->derived.spatial, unit, kind) &
                           ~slot_bit(unit->derived.target_slot);
    return slots != 0 && sight_any_within(tick, team, unit, slots, gap_squared);
}

#endif
