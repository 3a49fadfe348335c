// The second phase of a step: each unit ages, picks its target, swings, and says where it wants to
// go. Nothing moves and nobody is hit yet.
#ifndef SIM_CONDUCT_H
#define SIM_CONDUCT_H

#include "tick.h"

void conduct_run(Tick *tick, Team *team);

#endif
