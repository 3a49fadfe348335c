#include "attacks.h"

#include "carry.h"
#include "launch.h"

static Percent attack_power(const Unit *unit, const UnitKind *kind) {
    Percent power = WHOLE;
    for (int32_t i = 0; i < kind->ramp_count && unit->locked > kind->ramp[i].after; i++) {
        power = kind->ramp[i].damage;
    }
    return unit_is_charging(unit, kind) ? power * kind->charge_damage / WHOLE : power;
}

void attack_strike(Tick *tick, SideTick *team, Unit *unit, const Unit *target, bool special) {
    const UnitKind *kind = kind_of(tick, unit);
    Shot shot = shot_from_unit(tick, unit, special ? kind->on_special : kind->on_attack);
    shot.aim = vec_negate(target->position);
    shot.power = attack_power(unit, kind);
    tick_emit(tick,
              (Event){special ? EVENT_SPECIAL : EVENT_ATTACKED, team->side, unit->id, unit->card,
                      unit->kind, shot.power, shot.position, shot.aim, unit->seat});
    launch_shot(tick, team, shot);
    unit->walked = 0;
    if (kind->fades_after > 0) {
        unit->exposed_until = tick->now + kind->fades_after;
    }
}

// Once begun, it follows its target as a swing does, and goes on however near that comes.
static bool can_use_special(const Tick *tick, const Unit *unit, const UnitKind *kind,
                            Quarry target) {
    const bool begun = unit->special_swing > 0;
    const Distance least = begun ? 0 : kind->special_min_range;
    const Distance most = kind->special_range + (begun ? tick->rules->physics.swing_reach : 0);
    if (tick->now < unit->special_at || unit->swing > 0 || target.gap_squared < least * least ||
        target.gap_squared > most * most || !can_target(kind, target.unit)) {
        return false;
    }
    const StepNumber *steps = tick->rules->effects[kind->on_special].summary.first;
    const bool carries = steps[STEP_DASH] != 0 || steps[STEP_LEAP] != 0 || steps[STEP_REEL] != 0;
    return !carries || kind->body != BODY_GROUND ||
           carry_can_reach(tick, unit, vec_negate(target.unit->position));
}

bool attack_try_special(Tick *tick, SideTick *team, Unit *unit, Quarry target, Percent pace) {
    const UnitKind *kind = kind_of(tick, unit);
    if (!can_use_special(tick, unit, kind, target)) {
        unit->special_swing = 0;
        return false;
    }
    unit->activity = ACTIVITY_ATTACKING;
    unit->special_swing += pace;
    if (unit->special_swing >= kind->special_wind_up * WHOLE) {
        attack_strike(tick, team, unit, target.unit, true);
        unit->special_swing = 0;
        unit->special_at = tick->now + kind->special_every;
        unit->reload = (kind->hit_every - kind->wind_up) * WHOLE;
    }
    return true;
}
