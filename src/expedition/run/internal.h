// What the files of a run share.
#ifndef EXPEDITION_RUN_INTERNAL_H
#define EXPEDITION_RUN_INTERNAL_H

#include "expedition/run.h"

// Each thing that is drawn has a stream of its own, so that one draw more or less moves no other.
typedef enum {
    DRAW_MAP,
    DRAW_OFFERS,
    DRAW_DEAL,
    DRAW_FOE_RELICS,
} Draw;

Rng run_stream(const Run *run, Draw draw, int32_t row, int32_t lane);

void run_copy_id(char id[ID_SIZE], const char *from);

// The place in the deck, or NONE.
int32_t run_find_card(const Run *run, const char *id);

static inline RunPhase run_phase_at(StopKind kind) {
    return kind == STOP_CAMP ? RUN_AT_CAMP : kind == STOP_TRADER ? RUN_AT_TRADER : RUN_AT_BATTLE;
}

// The sum of the run's level and of those below it.
Level run_level(const Expedition *book, const Run *run);
Might might_times(Might a, Might b);

// map.c

void run_draw_map(const Expedition *book, Run *run);

// towers.c

void run_mend(const Expedition *book, Run *run, Percent amount);

int32_t run_fallen_tower(const Run *run); // the first, or NONE
void run_rebuild(const Expedition *book, Run *run, Percent amount);

// A repair's share of full health at the run's level.
Percent run_repair(const Expedition *book, const Run *run, Percent amount);

// offers.c

void run_draw_offers(const Expedition *book, Run *run);
void run_receive(const Expedition *book, Run *run, const RunOffer *offer, int32_t slot);

// opposition.c

// All that stands against the player at a stop with a foe.
typedef struct {
    const char *name;
    const Foe *foe; // one of these two is NULL
    const Boss *boss;
    const Arms *arms;
    const char *arena; // NULL for the mode's first
    BotLevel level;
    BattleSide side;
} Opposition;

Opposition run_opposition(const Expedition *book, const Run *run, const Stop *stop);

#endif
