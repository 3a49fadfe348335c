#include "shots.h"

#include "actions.h"
#include "army.h"

static void for_each(const StepRun *action, Army *army, SlotSet slots,
                     void (*apply)(const StepRun *, Unit *)) {
    int32_t count = 0;
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        for (; slots.words[word] != 0; count++) {
            apply(action, &army->units[take_slot(&slots.words[word], word)]);
        }
    }
    action->team->work += step_work(action->step, count);
}

static Flow harm(const StepRun *action, void (*apply)(const StepRun *, Unit *)) {
    for_each(action, action->team->enemy, action->selection.enemies, apply);
    return FLOW_NEXT;
}

static Flow help(const StepRun *action, void (*apply)(const StepRun *, Unit *)) {
    for_each(action, action->team->army,
             select_friends(action->tick, action->team, action->shot, &action->selection), apply);
    return FLOW_NEXT;
}

static Flow run_step(StepRun *action) {
    Tick *tick = action->tick;
    const Shot *shot = action->shot;
    switch (action->step->kind) {
    case STEP_FROM_KING:
        return action_from_king(action);
    case STEP_TO:
        return action_to(action);
    case STEP_HOME:
        return action_home(action);
    case STEP_FLY:
        return action_fly(action);
    case STEP_WAIT:
        return action_wait(action);
    case STEP_DASH:
        return action_dash(action);
    case STEP_LEAP:
        return action_leap(action);
    case STEP_FORD:
        return action_ford(action);
    case STEP_PULSE:
        return action_pulse(action);
    case STEP_ROLL:
        return action_roll(action);
    case STEP_RAMPAGE:
        return action_rampage(action);
    case STEP_AREA:
        action->selection = select_area(tick, action->team, shot, action->step);
        break;
    case STEP_CHAIN:
        action->selection = select_chain(tick, action->team, shot, action->step);
        break;
    case STEP_STRONGEST:
        select_strongest(tick, action->team, shot, action->step->count, &action->selection);
        break;
    case STEP_HINDERED:
        return select_hindered(tick, action->team, &action->selection) ? FLOW_NEXT : FLOW_END;
    case STEP_DAMAGE:
        return harm(action, action_damage);
    case STEP_PUSH:
    case STEP_PULL:
        return harm(action, action_knock);
    case STEP_REEL:
        return harm(action, action_reel);
    case STEP_STUN:
    case STEP_FREEZE:
        return harm(action, action_hold);
    case STEP_SLOW:
    case STEP_TAUNT:
        return harm(action, action_afflict);
    case STEP_HASTE:
    case STEP_FRENZY:
    case STEP_CLOAK:
        return help(action, action_boost);
    case STEP_SHIELD:
        return help(action, action_shield);
    case STEP_HEAL:
        return help(action, action_heal);
    case STEP_COPY:
        action_copy(action);
        break;
    case STEP_SPAWN:
        action_spawn(action);
        break;
    case STEP_RAISE:
        action_raise(action);
        break;
    case STEP_LAUNCH:
        return action_launch(action);
    case STEP_ELIXIR:
        return action_elixir(action);
    case STEP_VANISH:
        return action_vanish(action);
    case STEP_SIGN:
        return action_sign(action);
    case STEP_ECHO:
        break;
    }
    return FLOW_NEXT;
}

// Runs the shot's steps for one tick. Returns true while it goes on.
static bool advance(Tick *tick, SideTick *team, Shot *shot) {
    const Effect *effect = &tick->rules->effects[shot->effect];
    // The selection is left until a step needs one: a shot in flight never does.
    StepRun action;
    action.tick = tick;
    action.team = team;
    action.shot = shot;
    bool has_selection = false;
    bool goes_on = false;
    for (int32_t index = shot->step; index < effect->step_count; index++) {
        action.step = &effect->steps[index];
        const StepRole role = step_type(action.step->kind)->role;
        if (role == STEP_TRAVELS || role == STEP_REPEATS) {
            shot->step = index;
        } else if (!has_selection) {
            action.selection = select_target(team, shot);
        }
        // Harm and help count their own work, by the units that they touch.
        if (role != STEP_HARMS && role != STEP_HELPS) {
            team->work += step_work(action.step, team->enemy->derived.listed);
        }
        const Flow flow = run_step(&action);
        if (flow == FLOW_HOLD || flow == FLOW_END) {
            return flow == FLOW_HOLD || goes_on;
        }
        goes_on |= flow == FLOW_REPEAT;
        has_selection = role != STEP_TRAVELS;
        shot->progress = role == STEP_TRAVELS ? 0 : shot->progress;
    }
    return goes_on;
}

void shots_run(Tick *tick, SideTick *team, int32_t first) {
    Army *army = team->army;
    // Slots come free only at the end, so launches cannot keep this loop going.
    int32_t kept = first;
    for (int32_t slot = first; slot < army->shot_count; slot++) {
        Shot *shot = &army->shots[slot];
        const bool waits = team->work >= MAX_TICK_WORK && tick->rules->work_limited;
        if (waits || advance(tick, team, shot)) {
            if (kept != slot) {
                army->shots[kept] = *shot;
            }
            kept++;
        }
    }
    army->shot_count = kept;
}
