// Expeditions and runs for tests.
#ifndef TESTS_EXPEDITION_RUN_RIG_H
#define TESTS_EXPEDITION_RUN_RIG_H

#include "expedition/run.h"

// Loaded once and never freed.
const Expedition *shipped_expedition(void);

// The shipped one under a mod of that text. NULL after a fault.
Expedition *expedition_under(const char *mod, Faults *faults);

// One act of these rows, such as "row = camp\n", whose battles blue wins in seconds by waiting.
Expedition *short_expedition(const char *rows);

// A battle's end with every tower as it is.
BattleEnd unscathed(const Run *run, Outcome outcome);

// Any step that is allowed, drawn by lot. A battle is won without being played, at some cost.
void step_at_random(const Expedition *book, Run *run, Rng *rng);

typedef enum {
    EFFORT_NONE,    // plays no card
    EFFORT_DEFENCE, // plays only at home, and only while an enemy troop is there or at the river
    EFFORT_FULL,
} Effort;

// Plays the battle that the run is at, with those of a bot's commands that the effort allows.
BattleEnd fight_with_effort(const Expedition *book, const Run *run, BotLevel level, Effort effort);

// As expedition.ini would hold it. The caller frees it.
Text run_as_text(const Run *run);

#endif
