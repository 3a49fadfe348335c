// Plays the seat's view on in the real simulation, and keeps the same accounts as a sketch, so that
// a sketch can take over where it stops.
#ifndef BOT_ROLLOUT_H
#define BOT_ROLLOUT_H

#include "sketch.h"

typedef struct {
    Sketch accounts; // its forces are the field as it was when last counted
    EntityId ids[CAMP_COUNT][MAX_FIGHTERS];
    SimState world;
} Rollout;

// From the sight's view.
void rollout_begin(Rollout *rollout, const Sight *sight, const SketchPrices *prices);

void rollout_copy(Rollout *copy, const Rollout *rollout);

// Since the view.
static inline Ticks rollout_time(const Rollout *rollout) {
    return rollout->world.tick - rollout->accounts.sight->view.state.tick;
}

// Runs one tick, and returns the work that it took. `command` may be NULL.
int32_t rollout_step(Rollout *rollout, const Command *command);

// A sketch of the field as it now is, with the losses so far.
void rollout_hand_over(Rollout *rollout, Sketch *sketch);

#endif
