// Where a card may go, and where its members then stand. The public half is in sim/sim.h.
#ifndef SIM_PLACEMENT_H
#define SIM_PLACEMENT_H

#include "army.h"

// Puts down a card that sim_check_cell has passed.
void placement_deploy(Tick *tick, Origin origin, Cell cell, bool anywhere);

#endif
