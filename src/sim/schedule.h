// What a mode does by the clock: its sides' own effects, and the crumbling of towers in overtime.
#ifndef SIM_SCHEDULE_H
#define SIM_SCHEDULE_H

#include "tick.h"

void schedule_run(Tick *tick, SideTick *team);

#endif
