// Units that count the deaths around them, for a raise step to spend.
#ifndef SIM_SOULS_H
#define SIM_SOULS_H

#include "tick.h"

// While the dead of both sides are still in their armies.
void souls_gather(Tick *tick);

#endif
