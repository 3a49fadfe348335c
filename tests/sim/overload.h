// Rules that pass `check` and are as costly as we can make them, each with both pools full.
#ifndef TESTS_SIM_OVERLOAD_H
#define TESTS_SIM_OVERLOAD_H

#include "sim/sim.h"

typedef struct {
    const char *name;
    const char *troop; // keys of the unit that fills both armies
    const char *spell; // steps that both sides cast in the middle as often as they may
} Overload;

extern const Overload overloads[];
extern const int32_t overload_count;

// Returns the rules, which the caller frees, and starts a match of four seats by them.
Rules *overload_start(const Overload *load, SimState *state);

// The next tick's commands. The two sides' are each other's reflection.
void overload_commands(const Rules *rules, const SimState *state, CommandList *commands);

#endif
