// The commands that spend cards and elixir: a play, the put cheat and a champion's ability.
#ifndef SIM_PLAYS_H
#define SIM_PLAYS_H

#include "sim/command.h"
#include "tick.h"

Refusal play_check(const Rules *rules, const SimState *state, const Command *command);
Refusal put_check(const Rules *rules, const SimState *state, const Command *command);
Refusal ability_check(const Rules *rules, const SimState *state, int32_t seat);

// Each for a command that has passed its check.
void play_run(Tick *tick, const Command *command);
void put_run(Tick *tick, const Command *command);
void ability_run(Tick *tick, int32_t seat);

#endif
