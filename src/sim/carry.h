// Troops that an effect carries in a straight line: a dash, a leap or a drag.
//
// A shot only plans one, since the enemy's shots of the same tick read every position. It begins
// once those are in, and the movement phase does the moving.
#ifndef SIM_CARRY_H
#define SIM_CARRY_H

#include "tick.h"

// False when a wall lies between a ground troop and `goal`, and for a building.
bool carry_can_reach(const Tick *tick, const Unit *unit, Vec goal);

// Fills in the way up to the edge of `beside`, unless that cannot be reached. Says which.
bool carry_plan(const Tick *tick, const Unit *unit, Footprint beside, Activity how, Speed speed,
                Carry *carry);

void carry_begin(const Tick *tick, SideTick *team, Unit *unit, Carry carry);

// One tick of the way.
void carry_move(Tick *tick, SideTick *team, int32_t slot);

#endif
