// How a unit's attacks start their effects.
#ifndef SIM_ATTACKS_H
#define SIM_ATTACKS_H

#include "targeting.h"

// At the end of a wind-up.
void attack_strike(Tick *tick, SideTick *team, Unit *unit, const Unit *target, bool special);

// For a kind with an on_special. Returns true while that keeps the unit busy.
bool attack_try_special(Tick *tick, SideTick *team, Unit *unit, Quarry target, Percent pace);

#endif
