// Plays runs without a person. The choices between battles are the same at every level of bot, so
// that a measurement compares how well the battles are fought.
#ifndef EXPEDITION_PILOT_H
#define EXPEDITION_PILOT_H

#include "expedition/fight.h"

// At RUN_AT_MAP: where it would go.
int32_t pilot_lane(const Expedition *book, const Run *run);

// Makes the run's next step. At a battle or a puzzle a bot of that level plays it through.
bool pilot_step(const Expedition *book, Run *run, BotLevel level, Error *error);

#endif
