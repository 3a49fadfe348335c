// How troops that ignore each other squeeze past, under Behaviour.passing.
#ifndef SIM_PASSING_H
#define SIM_PASSING_H

#include "disc.h"
#include "tick.h"

// For two troops that overlap, and do not both stand. When one is on its way past the other, adds
// to their swerves and returns true. Otherwise they are solid to each other, and it changes
// nothing.
bool passing_squeeze(const Tick *tick, Disc a, Disc b);

#endif
