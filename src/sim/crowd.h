// Troops of one layer as circles that push each other apart, the lighter giving way.
#ifndef SIM_CROWD_H
#define SIM_CROWD_H

#include "tick.h"

// Sets each troop's Propulsion.shove, and bends the cruise of those that pass each other. Moves
// nothing.
void crowd_shove(Tick *tick);

#endif
