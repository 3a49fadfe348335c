// The few plays that are worth the cost of a real simulation, picked from many by forecast.
#ifndef BOT_SHORTLIST_H
#define BOT_SHORTLIST_H

#include "base/rng.h"
#include "play.h"

enum {
    SPOTS_A_CARD = 4
};

// For each card of the hand, its best spots first. The rest are NO_PLAY.
typedef struct {
    Play plays[MAX_HAND][SPOTS_A_CARD];
} Shortlist;

// Returns false when there is no fight, or no card that could join it.
bool shortlist_draw_up(const Sight *sight, Rng *rng, Shortlist *list);

#endif
