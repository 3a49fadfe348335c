#include "conduct.h"

#include "retreat.h"
#include "shots.h"
#include "status.h"
#include "steering.h"
#include "targeting.h"

// Health drains so that, unharmed, exactly none is left at the end of the lifetime.
static void decay(Unit *unit, const UnitKind *kind) {
    unit->health -= scale_i32(kind->health, unit->age, kind->lifetime) -
                    scale_i32(kind->health, unit->age - 1, kind->lifetime);
    if (unit->health <= 0 || unit->age >= kind->lifetime) {
        unit->health = 0;
    }
}

static void finish_deploying(Tick *tick, Team *team, Unit *unit, const UnitKind *kind) {
    unit->activity = ACTIVITY_IDLE;
    tick_emit_unit(tick, EVENT_DEPLOYED, team->side, unit);
    shots_start_hook(tick, team, unit, kind->on_deploy);
}

static void run_timer(Tick *tick, Team *team, Unit *unit, const UnitKind *kind, Percent pace) {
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

static void strike(Tick *tick, Team *team, Unit *unit, const UnitKind *kind, const Unit *target) {
    Shot shot = shot_from_unit(unit, kind->on_attack);
    shot.aim = vec_negate(target->position);
    shot.power = attack_power(unit, kind);
    tick_emit(tick, (Event){EVENT_ATTACKED, team->side, unit->id, unit->card, unit->kind,
                            shot.power, shot.position, shot.aim});
    shots_launch(tick, team, shot);
    unit->walked = 0;
}

// `effort` is this tick's time, in hundredths. What a hit leaves over goes into the reload, so a
// hasted unit gains exactly its haste.
static void swing_at(Tick *tick, Team *team, Unit *unit, const UnitKind *kind, const Unit *target,
                     int32_t effort) {
    unit->swing += effort;
    const int32_t over = unit->swing - kind->wind_up * WHOLE;
    if (over >= 0) {
        strike(tick, team, unit, kind, target);
        unit->swing = 0;
        unit->reload = max_i32((kind->hit_every - kind->wind_up) * WHOLE - over, 0);
    }
}

static bool pursue(const Tick *tick, Team *team, int32_t slot, const Unit *target, Percent pace) {
    Unit *unit = &team->army->units[slot];
    const UnitKind *kind = kind_of(tick, unit);
    Speed speed = pace == WHOLE ? kind->speed : kind->speed * pace / WHOLE;
    if (kind->charge_after > 0) {
        speed = unit_is_charging(unit, kind) ? speed * kind->charge_speed / WHOLE : speed;
        unit->walked = min_i32(unit->walked + 1, kind->charge_after);
    }
    return steering_pursue(tick, team, slot, enemy_footprint(target), speed);
}

static void act(Tick *tick, Team *team, int32_t slot, const UnitKind *kind) {
    Unit *unit = &team->army->units[slot];
    const Percent pace = unit_pace(unit, tick->now);
    if (kind->on_timer != NONE) {
        run_timer(tick, team, unit, kind, pace);
    }
    const int32_t effort = max_i32(pace - unit->reload, 0);
    unit->reload = max_i32(unit->reload - pace, 0);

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

static bool is_stopped(const Unit *unit, Ticks now) {
    return now < max_i32(unit->stunned_until, unit->frozen_until) &&
           unit->activity != ACTIVITY_JUMPING;
}

void conduct_run(Tick *tick, Team *team) {
    for (int32_t slot = 0; slot < team->army->unit_count; slot++) {
        Unit *unit = &team->army->units[slot];
        const UnitKind *kind = kind_of(tick, unit);
        team->motions[slot] = (Motion){0};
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
        } else if (is_stopped(unit, tick->now)) {
            unit->activity = ACTIVITY_IDLE;
        } else {
            act(tick, team, slot, kind);
        }
    }
}
