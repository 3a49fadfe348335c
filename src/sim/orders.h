// The first phase of a step: checks the commands and carries out those that pass.
#ifndef SIM_ORDERS_H
#define SIM_ORDERS_H

#include "sim/command.h"
#include "tick.h"

void orders_run(Tick *tick, const CommandList *commands);

#endif
