// Which way a troop wants to go: straight at its target when it can, and else along a shortest
// path.
#ifndef SIM_STEERING_H
#define SIM_STEERING_H

#include "tick.h"

// Fills in the unit's Propulsion. Returns false when it has nowhere to go.
bool steering_pursue(const Tick *tick, SideTick *team, int32_t slot, Footprint target, Speed speed);

#endif
