// The fourth phase of a step: effects travel, wait and act.
#ifndef SIM_SHOTS_H
#define SIM_SHOTS_H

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
void shots_launch(Tick *tick, SideTick *team, Shot shot);

Shot shot_from_unit(const Tick *tick, const Unit *unit, int32_t effect);

// Launches the effect, if there is one, where the unit stands and aimed at its target.
void shots_start_hook(Tick *tick, SideTick *team, const Unit *unit, int32_t effect);

// Gives one tick to each shot from slot `first` on, and to those that they launch. Once the
// side has done a tick's work, the rest wait.
void shots_run(Tick *tick, SideTick *team, int32_t first);

#endif
