// Troops of one layer as circles that push each other apart, the lighter giving way.
#ifndef SIM_CROWD_H
#define SIM_CROWD_H

#include "tick.h"

// Adds to each troop's Motion.shove. Moves nothing.
void crowd_shove(Tick *tick);

#endif
