// Elixir.
#ifndef SIM_ECONOMY_H
#define SIM_ECONOMY_H

#include "tick.h"

// In thousandths. What the bar cannot hold is counted as leaked.
void economy_gain(const Mode *mode, Side side, Seat *seat, int32_t amount);

// One tick's income for every seat.
void economy_run(Tick *tick);

#endif
