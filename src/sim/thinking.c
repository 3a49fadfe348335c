#include "thinking.h"

#include "carry.h"
#include "retreat.h"
#include "shots.h"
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
    shots_start_hook(tick, team, unit, kind->on_deploy);
}

static void run_timer(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind, Percent pace) {
    unit->timer += pace;
    if (unit->timer >= kind->timer * WHOLE) {
        unit->timer %= kind->timer * WHOLE;
        shots_start_hook(tick, team, unit, kind->on_timer);
    }
}

static Percent attack_power(const Unit *unit, const UnitKind *kind) {
    Percent power = WHOLE;
    for (int32_t i = 0; i < kind->ramp_count && unit->locked > kind->ramp[i].after; i++) {
        power = kind->ramp[i].damage;
    }
    return unit_is_charging(unit, kind) ? power * kind->charge_damage / WHOLE : power;
}

static void strike(Tick *tick, SideTick *team, Unit *unit, const Unit *target, bool special) {
    const UnitKind *kind = kind_of(tick, unit);
    Shot shot = shot_from_unit(tick, unit, special ? kind->on_special : kind->on_attack);
    shot.aim = vec_negate(target->position);
    shot.power = attack_power(unit, kind);
    tick_emit(tick,
              (Event){special ? EVENT_SPECIAL : EVENT_ATTACKED, team->side, unit->id, unit->card,
                      unit->kind, shot.power, shot.position, shot.aim, unit->seat});
    shots_launch(tick, team, shot);
    unit->walked = 0;
    if (kind->fades_after > 0) {
        unit->exposed_until = tick->now + kind->fades_after;
    }
}

// `effort` is this tick's time, in hundredths. What a hit leaves over goes into the reload, so a
// hasted unit gains exactly its haste.
static void swing_at(Tick *tick, SideTick *team, Unit *unit, const UnitKind *kind,
                     const Unit *target, int32_t effort) {
    unit->swing += effort;
    const int32_t over = unit->swing - kind->wind_up * WHOLE;
    if (over >= 0) {
        strike(tick, team, unit, target, false);
        unit->swing = 0;
        unit->reload = max_i32((kind->hit_every - kind->wind_up) * WHOLE - over, 0);
    }
}

// Once begun, it follows its target as a swing does, and goes on however near that comes.
static bool can_use_special(const Tick *tick, const Unit *unit, const UnitKind *kind,
                            Quarry target) {
    const bool begun = unit->special_swing > 0;
    const Distance least = begun ? 0 : kind->special_min_range;
    const Distance most = kind->special_range + (begun ? tick->rules->physics.swing_reach : 0);
    if (tick->now < unit->special_at || unit->swing > 0 || target.gap_squared < least * least ||
        target.gap_squared > most * most || !can_target(tick, kind, target.unit)) {
        return false;
    }
    const StepNumber *steps = tick->rules->effects[kind->on_special].summary.first;
    const bool carries = steps[STEP_DASH] != 0 || steps[STEP_LEAP] != 0 || steps[STEP_REEL] != 0;
    return !carries || kind->body != BODY_GROUND ||
           carry_can_reach(tick, unit, vec_negate(target.unit->position));
}

// Returns true while the special attack keeps the unit busy.
static bool try_special(Tick *tick, SideTick *team, Unit *unit, Quarry target, Percent pace) {
    const UnitKind *kind = kind_of(tick, unit);
    if (!can_use_special(tick, unit, kind, target)) {
        unit->special_swing = 0;
        return false;
    }
    unit->activity = ACTIVITY_ATTACKING;
    unit->special_swing += pace;
    if (unit->special_swing >= kind->special_wind_up * WHOLE) {
        strike(tick, team, unit, target.unit, true);
        unit->special_swing = 0;
        unit->special_at = tick->now + kind->special_every;
        unit->reload = (kind->hit_every - kind->wind_up) * WHOLE;
    }
    return true;
}

static bool pursue(const Tick *tick, SideTick *team, int32_t slot, const Unit *target,
                   Percent pace) {
    Unit *unit = &team->army->units[slot];
    const UnitKind *kind = kind_of(tick, unit);
    Speed speed = pace == WHOLE ? kind->speed : kind->speed * pace / WHOLE;
    if (kind->charge_after > 0) {
        speed = unit_is_charging(unit, kind) ? speed * kind->charge_speed / WHOLE : speed;
        unit->walked = min_i32(unit->walked + 1, kind->charge_after);
    }
    return steering_pursue(tick, team, slot, enemy_footprint(target), speed);
}

static void act(Tick *tick, SideTick *team, int32_t slot, const UnitKind *kind) {
    Unit *unit = &team->army->units[slot];
    const Pace paces = unit_pace(unit, tick->now);
    const Percent pace = paces.walking;
    if (kind->on_timer != NONE) {
        run_timer(tick, team, unit, kind, pace);
    }
    const int32_t effort = max_i32(paces.attacking - unit->reload, 0);
    unit->reload = max_i32(unit->reload - paces.attacking, 0);

    const Quarry quarry = targeting_update(tick, team, unit, kind);
    if (unit->activity == ACTIVITY_JUMPING) {
        if (quarry.unit != NULL) {
            pursue(tick, team, slot, quarry.unit, pace);
        }
        return;
    }
    unit->activity = ACTIVITY_IDLE;
    if (quarry.unit == NULL) {
        return;
    }
    if (kind->on_special != NONE && try_special(tick, team, unit, quarry, paces.attacking)) {
        return;
    }
    const bool in_range = quarry.gap_squared <= kind->range * kind->range &&
                          !retreat_is_due(tick, unit, enemy_footprint(quarry.unit));
    if ((in_range || unit->swing > 0) && kind->on_attack != NONE &&
        can_target(tick, kind, quarry.unit)) {
        unit->activity = ACTIVITY_ATTACKING;
        unit->locked++;
        swing_at(tick, team, unit, kind, quarry.unit, effort);
    } else {
        unit->locked = 0;
    }
    // A troop follows through its swing, or it would never catch one that is nearly as fast.
    if (!in_range && kind->speed > 0 && pursue(tick, team, slot, quarry.unit, pace) &&
        unit->swing == 0) {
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

void thinking_run(Tick *tick, SideTick *team) {
    for (int32_t slot = 0; slot < team->army->unit_count; slot++) {
        Unit *unit = &team->army->units[slot];
        const UnitKind *kind = kind_of(tick, unit);
        team->motions[slot] = (Propulsion){0};
        if (unit->activity == ACTIVITY_BURROWING) {
            continue;
        }
        unit->age++;
        if (kind->lifetime > 0) {
            decay(unit, kind);
        }
        team->has_dying |= unit->health == 0;
        if (unit->activity == ACTIVITY_DEPLOYING) {
            if (unit->age >= kind->deploy_time) {
                finish_deploying(tick, team, unit, kind);
            }
        } else if (unit->activity == ACTIVITY_ASLEEP) {
            continue;
        } else if (unit_is_held(unit, tick->now) && !unit_is_aloft(unit)) {
            stand_held(tick, unit);
        } else if (!unit_is_carried(unit)) {
            act(tick, team, slot, kind);
        }
        if (kind->hides || kind->fades_after > 0 || unit->statuses[STATUS_CLOAKED].until > 0) {
            update_cover(tick, team, unit, kind);
        }
    }
}
