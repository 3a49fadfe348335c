// Which tower a troop marches on under Behaviour.lanes. The line down the middle of the field, in
// the direction of play, parts its two halves.
#ifndef SIM_LANES_H
#define SIM_LANES_H

#include "tick.h"

// After the spatial index has been rebuilt.
void lanes_derive(const Rules *rules, const Arena *arena, Army *army);

// The tower for a troop with nothing in sight, whose target so far is `present` (NULL for none).
// NULL when its half has no princess tower and the king is locked.
const Unit *lanes_tower(const Tick *tick, const Army *enemy, const Unit *unit, const Unit *present);

// True when `seen` is a princess tower of the other half and the troop is already marching on a
// tower of its own.
bool lanes_passes_over(const Tick *tick, const Unit *unit, const Unit *present, const Unit *seen);

// From the middle, both ways round to a tower astride it may be equally long. For such a troop and
// tower, cuts `tower` down to its part in the troop's half and returns true.
bool lanes_take_own_part(const Arena *arena, const Unit *unit, Footprint *tower);

#endif
