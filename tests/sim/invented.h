// Cards made up at random from the table of steps, for combinations that nobody would think of.
#ifndef TESTS_SIM_INVENTED_H
#define TESTS_SIM_INVENTED_H

#include "base/rng.h"
#include "sim/rules.h"

// The shipped rules, with every card's unit or spell given random steps and keys.
void invent_rules(Rng *rng, Rules *rules);

#endif
