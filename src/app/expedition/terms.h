// The terms of a battle or a puzzle, as notes: before it, and beside it.
#ifndef APP_EXPEDITION_TERMS_H
#define APP_EXPEDITION_TERMS_H

#include "journey.h"

enum {
    MAX_TERMS = 2 + MAX_FOE_RELICS
};

// The words of the foe's relics, as the player should read them.
typedef struct {
    Message names[MAX_FOE_RELICS], texts[MAX_FOE_RELICS];
} FoeRelicWords;

// The goal, a boss's rule and the foe's relics. They point into `words`, and into `relics`, which
// this fills. Returns how many.
int32_t terms_list(const Expedition *book, const StopWords *words, FoeRelicWords *relics,
                   Note notes[MAX_TERMS]);

#endif
