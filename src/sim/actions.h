// What each step of an effect does. shots.c runs them.
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "selection.h"

// One step being run.
typedef struct {
    Tick *tick;
    Team *team; // the shot's
    Shot *shot;
    const Step *step;
    Selection selection;
} Action;

// Where the shot goes after a step.
typedef enum {
    FLOW_NEXT,   // on to the next
    FLOW_HOLD,   // stays on this one until the next tick
    FLOW_REPEAT, // runs the rest of the list now, and this one again on the next tick
    FLOW_END,
} Flow;

// travel.c: the steps that take time.
Flow action_home(Action *action);
Flow action_fly(Action *action);
Flow action_wait(Action *action);
Flow action_ford(Action *action);
Flow action_pulse(Action *action);
Flow action_roll(Action *action);
Flow action_dash(Action *action);
Flow action_leap(Action *action);
Flow action_rampage(Action *action);

// actions.c: what is done to one enemy,
void action_damage(const Action *action, Unit *enemy);
void action_knock(const Action *action, Unit *enemy);
void action_reel(const Action *action, Unit *enemy);
void action_hold(const Action *action, Unit *enemy);
void action_afflict(const Action *action, Unit *enemy);

// to one friend,
void action_boost(const Action *action, Unit *friend);
void action_shield(const Action *action, Unit *friend);
void action_heal(const Action *action, Unit *friend);

// and to nobody in particular.
void action_launch(const Action *action);
void action_elixir(const Action *action);
void action_vanish(const Action *action);

// spawning.c: the steps that add units.
void action_spawn(const Action *action);
void action_raise(const Action *action);
void action_copy(const Action *action);

// The unit that started the shot; NULL for a spell, and once it has died.
static inline const Unit *action_source(const Action *action) {
    return army_find_unit(action->team->army, action->shot->source);
}

static inline bool was_selected_by(const Action *action, StepKind kind) {
    return action->selection.step != NULL && action->selection.step->kind == kind;
}

#endif
