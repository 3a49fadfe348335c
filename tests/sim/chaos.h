// Seeded random matches that reach every corner of the simulation: legal and illegal plays, cheats,
// picks and emotes, often from both sides on one tick. The golden hashes depend on every draw here.
#ifndef TESTS_SIM_CHAOS_H
#define TESTS_SIM_CHAOS_H

#include "base/rng.h"
#include "sim/sim.h"

// Counting `number` up goes through every mode, and every arena of each.
SimSetup chaos_setup(const Rules *rules, int32_t number, Rng *rng);

// The next tick's commands. Each seat puts a free card about once in `put_every` ticks.
void chaos_commands(const Rules *rules, const SimState *state, Ticks put_every, Rng *rng,
                    CommandList *commands);

#endif
