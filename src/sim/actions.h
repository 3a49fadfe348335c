// The steps of an effect that take no time.
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "selection.h"

// Runs the shot's steps from `first` up to the next one that travels or waits, and returns its
// index.
int32_t actions_run(Tick *tick, Team *team, const Shot *shot, int32_t first, Selection selection);

#endif
