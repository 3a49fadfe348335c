// The fourth phase of a step: effects travel, wait and act.
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

#include "tick.h"

// Gives one tick to each shot from slot `first` on, and to those that they launch. Once the
// side has done a tick's work, the rest wait.
void shots_run(Tick *tick, SideTick *team, int32_t first);

#endif
