#include "actions.h"

#include "carry.h"
#include "casualties.h"
#include "economy.h"
#include "launch.h"
#include "movement.h"
#include "status.h"

enum {
    LIGHT_MASS = 4
}; // a push moves anything up to this mass its full distance

static SideTick *victims_of(const StepRun *action) {
    return &action->tick->teams[side_other(action->team->side)];
}

static void report(const StepRun *action, EventKind kind, Side side, const Unit *unit,
                   int32_t amount) {
    const Shot *shot = action->shot;
    const Vec from = side == action->team->side ? shot->position : vec_negate(shot->position);
    tick_emit(action->tick, (Event){kind, side, unit->id, shot->card, shot->effect, amount,
                                    unit->position, from, shot->seat});
}

static int32_t damage_to(const StepRun *action, const UnitKind *kind) {
    const Shot *shot = action->shot;
    int64_t amount = (int64_t)action->step->amount * shot->power / WHOLE;
    if (kind->tower != TOWER_NONE) {
        amount = amount * action->step->percent / WHOLE;
        if (shot->source == NO_ID) {
            amount = amount * action->tick->mode->spell_tower_damage / WHOLE;
        }
    }
    if (amount <= 0) {
        return 0;
    }
    amount -= kind->armour;
    return amount < 1 ? 1 : amount > MAX_AMOUNT ? MAX_AMOUNT : (int32_t)amount;
}

static void reward_kill(const StepRun *action, const Unit *victim) {
    Tick *tick = action->tick;
    const Shot *shot = action->shot;
    const Unit *source = action_source(action);
    Shot reward = {.effect = NONE};
    if (source != NULL) {
        reward = shot_from_unit(tick, source, kind_of(tick, source)->on_kill);
    } else if (shot->source == NO_ID && shot->card != NONE) {
        reward = shot_at(tick->rules->cards[shot->card].on_kill, (Origin){shot->card, shot->seat},
                         shot->position);
    }
    if (reward.effect != NONE && kind_of(tick, victim)->body != BODY_BUILDING) {
        reward.target = NO_ID;
        reward.position = vec_negate(victim->position);
        reward.aim = reward.position;
        launch_shot(tick, action->team, reward);
    }
}

void action_damage(const StepRun *action, Unit *enemy) {
    Tick *tick = action->tick;
    SideTick *victims = victims_of(action);
    const int32_t amount = damage_to(action, kind_of(tick, enemy));
    if (amount == 0) {
        return;
    }
    Status *shield = status_strongest(enemy, STATUS_SHIELDED, tick->now);
    int32_t *left = shield != NULL ? &shield->strength : &enemy->health;
    const int32_t lost = min_i32(amount, *left);
    *left -= lost;
    if (lost > 0) {
        report(action, EVENT_DAMAGED, victims->side, enemy, lost);
    }
    if (shield != NULL && shield->strength == 0) {
        *shield = (Status){0};
        tick_emit_unit(tick, EVENT_SHIELD_LOST, victims->side, enemy);
    }
    if (enemy->health == 0) {
        victims->has_dying = true;
        if (lost > 0 && shield == NULL) {
            reward_kill(action, enemy);
        }
    }
    casualties_wake(tick, victims->side, enemy);
}

// A projectile ends on top of its target, and from there no way is away or towards.
static Vec knock_origin(const StepRun *action) {
    const Shot *shot = action->shot;
    if (!action->tick->rules->behaviour.knock_from_source || shot->source == NO_ID ||
        was_selected_by(action, STEP_AREA) || was_selected_by(action, STEP_ROLL)) {
        return shot->position;
    }
    const Unit *source = action_source(action);
    return source != NULL ? source->position : shot->origin;
}

// One impulse, which drag wears off over exactly the distance.
void action_knock(const StepRun *action, Unit *enemy) {
    const Tick *tick = action->tick;
    const UnitKind *kind = kind_of(tick, enemy);
    if (kind->body == BODY_BUILDING) {
        return;
    }
    Distance distance = action->step->distance * LIGHT_MASS / max_i32(kind->mass, LIGHT_MASS);
    Vec away = vec_add(enemy->position, knock_origin(action));
    Distance length = vec_length(away);
    if (action->step->kind == STEP_PULL) {
        distance = -min_i32(distance, length);
    } else if (length == 0 || was_selected_by(action, STEP_ROLL)) {
        away = forward_by(tick->arena, -CELL);
        length = CELL;
    }
    if (length > 0) {
        const Vec impulse = vec_resized(away, length, distance * tick->rules->physics.drag);
        enemy->velocity = velocity_limited(vec_add(enemy->velocity, impulse));
    }
    if (tick->rules->behaviour.knock_ends_charge) {
        enemy->walked = 0;
    }
}

void action_reel(const StepRun *action, Unit *enemy) {
    const Tick *tick = action->tick;
    const Unit *source = action_source(action);
    if (source == NULL) {
        return;
    }
    const Speed speed = action->step->speed;
    if (kind_of(tick, enemy)->body == BODY_BUILDING) {
        carry_plan(tick, source, enemy_footprint(enemy), ACTIVITY_DRAGGED, speed,
                   &team_pending(action->team, source)->own);
    } else {
        carry_plan(tick, enemy, enemy_footprint(source), ACTIVITY_DRAGGED, speed,
                   &team_pending(victims_of(action), enemy)->drag);
    }
}

// Statuses count from the next tick, the first on which their unit would act.
static Ticks status_end(const StepRun *action) {
    return action->tick->now + 1 + action->step->time;
}

static void give_status(const StepRun *action, Side side, Unit *unit) {
    const StatusKind kind = step_type(action->step->kind)->status;
    const int32_t strength = kind == STATUS_TAUNTED ? action->shot->source : action->step->percent;
    status_add(unit, kind, (Status){strength, status_end(action)}, action->tick->now);
    report(action, EVENT_STATUS, side, unit, (int32_t)kind);
}

void action_afflict(const StepRun *action, Unit *enemy) {
    give_status(action, side_other(action->team->side), enemy);
}

void action_hold(const StepRun *action, Unit *enemy) {
    unit_interrupt(enemy);
    action_afflict(action, enemy);
}

void action_boost(const StepRun *action, Unit *friend) {
    give_status(action, action->team->side, friend);
}

void action_shield(const StepRun *action, Unit *friend) {
    const Step *step = action->step;
    Status *shield = &team_pending(action->team, friend)->shield;
    if (step->amount > shield->strength) {
        *shield = (Status){step->amount, step->time == 0 ? FOR_EVER : status_end(action)};
    }
    report(action, EVENT_STATUS, action->team->side, friend, STATUS_SHIELDED);
}

void action_heal(const StepRun *action, Unit *friend) {
    if (friend->id != action->shot->source || !was_selected_by(action, STEP_AREA)) {
        Pending *pending = team_pending(action->team, friend);
        pending->healing = min_i32(pending->healing + action->step->amount, MAX_AMOUNT);
        pending->healer_card = action->shot->card;
    }
}

Flow action_launch(const StepRun *action) {
    Shot child = *action->shot;
    child.effect = action->step->subject;
    child.step = 0;
    child.progress = 0;
    child.mark = 0;
    child.hops = 0;
    launch_shot(action->tick, action->team, child);
    return FLOW_NEXT;
}

Flow action_elixir(const StepRun *action) {
    const Shot *shot = action->shot;
    economy_gain(action->tick->mode, action->team->side, &action->tick->state->seats[shot->seat],
                 action->step->amount);
    tick_emit(action->tick,
              (Event){EVENT_ELIXIR, action->team->side, shot->source, shot->card, shot->seat,
                      action->step->amount, shot->position, shot->position, shot->seat});
    return FLOW_NEXT;
}

Flow action_sign(const StepRun *action) {
    const Shot *shot = action->shot;
    tick_emit(action->tick, (Event){EVENT_SIGN, action->team->side, shot->id, shot->card,
                                    shot->effect, 0, shot->position, shot->position, shot->seat});
    return FLOW_NEXT;
}

Flow action_vanish(const StepRun *action) {
    const Unit *source = action_source(action);
    if (source != NULL) {
        team_pending(action->team, source)->vanishes = true;
    }
    return FLOW_NEXT;
}
