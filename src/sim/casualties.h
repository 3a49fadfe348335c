// The fifth phase of a step: with all hits in, the survivors get their help and the dead leave.
#ifndef SIM_CASUALTIES_H
#define SIM_CASUALTIES_H

#include "tick.h"

// Launches the death effects of both sides, and does not run them. The armies are left to settle.
void casualties_run(Tick *tick);

// Does nothing unless the unit is a sleeping king.
void casualties_wake(Tick *tick, Side side, Unit *unit);

#endif
