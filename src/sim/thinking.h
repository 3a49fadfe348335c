// The second phase of a step: each unit ages, picks its target, swings, and says where it wants to
// go. Nothing moves and nobody is hit yet.
#ifndef SIM_THINKING_H
#define SIM_THINKING_H

#include "tick.h"

void thinking_run(Tick *tick, SideTick *team);

#endif
