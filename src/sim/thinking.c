#include "thinking.h"

#include "attacks.h"
#include "launch.h"
#include "retreat.h"
#include "status.h"
#include "steering.h"
#include "targeting.h"

// Health drains so that, unharmed, exactly none is left at the end of the lifetime.
static void decay(Unit *unit, const UnitKind *kind) {
    const int32_t full = unit_full_health(unit, kind);
    unit->health -=
        scale_i32(full, unit->age, kind->lifetime) - scale_i32(full, unit->age - 1, kind->lifetime);
    if (unit->health <= 0 || unit->age >= kind->lifetime) {
        unit->health = 0;
    }
}

static void finish_deploying(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind) {
    unit->activity = ACTIVITY_IDLE;
    tick_emit_unit(tick, EVENT_DEPLOYED, team->side, unit);
    launch_hook(tick, team, unit, kind->on_deploy);
}

static void run_timer(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind, Percent pace) {
    unit->timer += pace;
    if (unit->timer >= kind->timer * WHOLE) {
        unit->timer %= kind->timer * WHOLE;
        launch_hook(tick, team, unit, kind->on_timer);
    }
}

// `effort` is this tick's time, in hundredths. What a hit leaves over goes into the reload, so a
// hasted unit gains exactly its haste.
static inline void swing_at(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind,
                            const Unit *target, int32_t effort) {
    unit->activity = ACTIVITY_ATTACKING;
    unit->locked++;
    unit->swing += effort;
    const int32_t over = unit->swing - kind->wind_up * WHOLE;
    if (over >= 0) {
        attack_strike(tick, team, unit, target, false);
        unit->swing = 0;
        unit->reload = max_i32((kind->hit_every - kind->wind_up) * WHOLE - over, 0);
    }
}

// Returns the effort that is left for a swing.
static inline int32_t reload(Unit *unit, Percent pace) {
    const int32_t spent = min_i32(unit->reload, pace);
    unit->reload -= spent;
    return pace - spent;
}

// Returns true if the unit has to get nearer to its quarry, or further off.
static bool engage(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind, Quarry quarry,
                   Percent pace, int32_t effort) {
    if (kind->on_special != NONE && attack_try_special(tick, team, unit, quarry, pace)) {
        return false;
    }
    const bool in_range = quarry.gap_squared <= kind->range * kind->range &&
                          !retreat_is_due(tick, unit, kind, quarry.unit);
    if ((in_range || unit->swing > 0) && kind->on_attack != NONE && can_target(kind, quarry.unit)) {
        swing_at(tick, team, unit, kind, quarry.unit, effort);
    } else {
        unit->locked = 0;
    }
    // A troop follows through its swing, or it would never catch one that is nearly as fast.
    return !in_range && kind->speed > 0;
}

// Returns the enemy that the unit has to get nearer to or further from, or NULL.
static const Unit *act(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind, Quarry present,
                       Pace pace) {
    const int32_t effort = reload(unit, pace.attacking);
    const Quarry quarry = targeting_update(tick, team, unit, kind, present);
    if (unit->activity == ACTIVITY_JUMPING) {
        return quarry.unit;
    }
    unit->activity = ACTIVITY_IDLE;
    return quarry.unit != NULL && engage(tick, team, unit, kind, quarry, pace.attacking, effort)
               ? quarry.unit
               : NULL;
}

typedef enum {
    HABIT_NONE,
    HABIT_WATCH, // a building with nobody near
    HABIT_FIGHT,
    HABIT_CHASE,
} Habit;

// Most units go on with what they were doing, which spares them the choice of a target.
static inline Habit habit_of(const Tick *tick, const SideTick *team, const Unit *unit,
                             const UnitKind *kind, Quarry present) {
    if (present.unit == NULL) {
        return unit->target == NO_ID && kind->speed == 0 && sight_is_empty(team->enemy, unit, kind)
                   ? HABIT_WATCH
                   : HABIT_NONE;
    }
    if (attack_may_be_special(unit, kind, present)) {
        return HABIT_NONE;
    }
    if (present.gap_squared > kind->range * kind->range) {
        return kind->speed > 0 && unit->swing == 0 &&
                       targeting_chases_on(tick, team, unit, kind, present)
                   ? HABIT_CHASE
                   : HABIT_NONE;
    }
    return !is_too_close(kind, present) && kind->on_attack != NONE && can_target(kind, present.unit)
               ? HABIT_FIGHT
               : HABIT_NONE;
}

// Each habit does what `act` would come to. A jumping or taunted unit has none.
static inline void behave(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind,
                          Propulsion *motion, Pace pace, bool has_habits) {
    const Quarry present = targeting_present(team->enemy, unit);
    const Unit *pursued = present.unit;
    switch (has_habits ? habit_of(tick, team, unit, kind, present) : HABIT_NONE) {
    case HABIT_WATCH:
        reload(unit, pace.attacking);
        unit->swing = 0;
        unit->activity = ACTIVITY_IDLE;
        return;
    case HABIT_FIGHT:
        unit->closest = min_i32(unit->closest, present.gap_squared);
        swing_at(tick, team, unit, kind, present.unit, reload(unit, pace.attacking));
        return;
    case HABIT_CHASE:
        reload(unit, pace.attacking);
        unit->closest = min_i32(unit->closest, present.gap_squared);
        unit->locked = 0;
        unit->activity = ACTIVITY_IDLE;
        break;
    case HABIT_NONE:
        pursued = act(tick, team, unit, kind, present, pace);
        break;
    }
    if (pursued != NULL && steering_pursue(tick, team, unit, kind, pursued, pace.walking, motion) &&
        unit->activity != ACTIVITY_JUMPING && unit->swing == 0) {
        unit->activity = ACTIVITY_WALKING;
    }
}

static void stand_held(const Tick *tick, Unit *unit) {
    unit->activity = ACTIVITY_IDLE;
    if (tick->rules->behaviour.stun_retargets) {
        unit->target = NO_ID;
    }
}

static Cover cover_due(const Unit *unit, const UnitKind *kind, Ticks now) {
    if (kind->hides && unit->target == NO_ID && unit->activity == ACTIVITY_IDLE &&
        !unit_is_held(unit, now)) {
        return COVER_UNDERGROUND;
    }
    const bool faded = kind->fades_after > 0 && now >= unit->exposed_until;
    return faded || now < unit->statuses[STATUS_CLOAKED].until ? COVER_CLOAKED : COVER_NONE;
}

// The enemy learns of a change from the spatial index, when the phase has ended.
static void update_cover(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind) {
    const Cover cover = cover_due(unit, kind, tick->now);
    if (cover != unit->cover) {
        unit->cover = cover;
        team->index_stale = true;
        tick_emit(tick, (Event){EVENT_COVER, team->side, unit->id, unit->card, unit->kind,
                                (int32_t)cover, unit->position, unit->position, unit->seat});
    }
}

// Time passes for a unit that may have anything going on. Returns true if it is free to act.
static bool pass_time(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind, Pace *pace) {
    if (kind->lifetime > 0) {
        decay(unit, kind);
    }
    team->has_dying |= unit->health == 0;
    if (unit->activity == ACTIVITY_DEPLOYING) {
        if (unit->age >= kind->deploy_time) {
            finish_deploying(tick, team, unit, kind);
        }
        return false;
    }
    if (unit->activity == ACTIVITY_ASLEEP || unit_is_carried(unit)) {
        return false;
    }
    if (unit_is_held(unit, tick->now) && unit->activity != ACTIVITY_JUMPING) {
        stand_held(tick, unit);
        return false;
    }
    *pace = unit_pace(unit, tick->now);
    if (kind->on_timer != NONE) {
        run_timer(tick, team, unit, kind, pace->walking);
    }
    return true;
}

// For most units at most times, pass_time and update_cover would do nothing.
static bool is_undisturbed(const Unit *unit, Ticks now) {
    return unit->activity >= ACTIVITY_IDLE && unit->activity <= ACTIVITY_ATTACKING &&
           unit->derived.is_plain && now >= unit->derived.affected_until &&
           unit->cover == COVER_NONE && unit->health != 0;
}

void thinking_run(Tick *tick, SideTick *team) {
    const Unit *end = team->army->units + team->army->unit_count;
    Propulsion *motion = team->motions;
    for (Unit *unit = team->army->units; unit < end; unit++, motion++) {
        const UnitKind *kind = kind_of(tick, unit);
        *motion = (Propulsion){0};
        const bool is_simple = is_undisturbed(unit, tick->now);
        if (!is_simple && unit->activity == ACTIVITY_BURROWING) {
            continue;
        }
        unit->age++;
        Pace pace = {WHOLE, WHOLE};
        if (is_simple || pass_time(tick, team, unit, kind, &pace)) {
            behave(tick, team, unit, kind, motion, pace,
                   is_simple || (tick->now >= unit->statuses[STATUS_TAUNTED].until &&
                                 unit->activity != ACTIVITY_JUMPING));
        }
        if (!is_simple && unit->activity != ACTIVITY_ASLEEP &&
            (kind->hides || kind->fades_after > 0 || unit->statuses[STATUS_CLOAKED].until > 0)) {
            update_cover(tick, team, unit, kind);
        }
    }
}
