// How an effect begins: as a shot in its side's queue, for the shots phase to run.
#ifndef SIM_LAUNCH_H
#define SIM_LAUNCH_H

#include "army.h"

// One with no source, such as a spell.
static inline Shot shot_at(int32_t effect, Origin origin, Vec place) {
    return (Shot){.effect = effect,
                  .card = origin.card,
                  .seat = origin.seat,
                  .position = place,
                  .aim = place,
                  .power = WHOLE};
}

// Gives the shot an id and queues it. With the pool full it is lost.
void launch_shot(Tick *tick, SideTick *team, Shot shot);

Shot shot_from_unit(const Tick *tick, const Unit *unit, int32_t effect);

// Launches the effect, if there is one, where the unit stands and aimed at its target.
void launch_hook(Tick *tick, SideTick *team, const Unit *unit, int32_t effect);

#endif
