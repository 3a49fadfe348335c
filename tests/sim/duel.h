// Two cards fight it out on open ground, with no help from the towers.
#ifndef TESTS_SIM_DUEL_H
#define TESTS_SIM_DUEL_H

#include <stdbool.h>

typedef struct {
    const char *card; // blue's; a spell is cast on red's card, or on the ally if it only helps
    const char *ally; // put down first, beside it; may be NULL
    const char *foe;  // red's, five cells away
    bool river;       // runs between them
} Duel;

// True if, within 28 seconds, nothing of red's is left while blue has a unit or has cast its spell.
// Champions use their abilities when they can.
bool duel_is_won(Duel duel);

#endif
