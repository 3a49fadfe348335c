// Which way a troop wants to go along its route, and when it needs another.
#ifndef SIM_STEERING_H
#define SIM_STEERING_H

#include "tick.h"

// Fills in the unit's `motion`. Returns false when it has nowhere to go.
bool steering_pursue(const Tick *tick, const SideTick *team, Unit *unit, const Unit *target,
                     Percent pace, Propulsion *motion);

#endif
