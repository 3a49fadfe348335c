// The last phase of a step: the end of the draft, crowns, overtime and the result.
#ifndef SIM_REFEREE_H
#define SIM_REFEREE_H

#include "tick.h"

// After the state's tick and clock have moved on.
void referee_run(Tick *tick);

#endif
