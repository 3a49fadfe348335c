// What each step of an effect does. shots.c runs them.
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "selection.h"

// One step being run.
typedef struct {
    Tick *tick;
    SideTick *team; // the shot's
    Shot *shot;
    const Step *step;
    Selection selection;
} StepRun;

// Where the shot goes after a step.
typedef enum {
    FLOW_NEXT,   // on to the next
    FLOW_HOLD,   // stays on this one until the next tick
    FLOW_REPEAT, // runs the rest of the list now, and this one again on the next tick
    FLOW_END,
} Flow;

// travel.c: the steps that take time.
Flow action_from_king(StepRun *action);
Flow action_to(StepRun *action);
Flow action_home(StepRun *action);
Flow action_fly(StepRun *action);
Flow action_wait(StepRun *action);
Flow action_ford(StepRun *action);
Flow action_pulse(StepRun *action);
Flow action_roll(StepRun *action);
Flow action_dash(StepRun *action);
Flow action_leap(StepRun *action);
Flow action_rampage(StepRun *action);

// actions.c: what is done to one enemy,
void action_damage(const StepRun *action, Unit *enemy);
void action_knock(const StepRun *action, Unit *enemy);
void action_reel(const StepRun *action, Unit *enemy);
void action_hold(const StepRun *action, Unit *enemy);
void action_afflict(const StepRun *action, Unit *enemy);

// to one friend,
void action_boost(const StepRun *action, Unit *friend);
void action_shield(const StepRun *action, Unit *friend);
void action_heal(const StepRun *action, Unit *friend);

// and to nobody in particular.
Flow action_launch(const StepRun *action);
Flow action_elixir(const StepRun *action);
Flow action_sign(const StepRun *action);
Flow action_vanish(const StepRun *action);

// spawning.c: the steps that add units.
void action_spawn(const StepRun *action);
void action_raise(const StepRun *action);
void action_copy(const StepRun *action);

// The unit that started the shot; NULL for a spell, and once it has died.
static inline const Unit *action_source(const StepRun *action) {
    return army_find_unit(action->team->army, action->shot->source);
}

static inline bool was_selected_by(const StepRun *action, StepKind kind) {
    return action->selection.step != NULL && action->selection.step->kind == kind;
}

#endif
