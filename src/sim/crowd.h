// Troops of one layer as circles that push each other apart, the lighter giving way.
#ifndef SIM_CROWD_H
#define SIM_CROWD_H

#include "tick.h"

// Gives each troop that overlaps another its shove and its swerve. Moves nothing.
void crowd_shove(Tick *tick);

#endif
