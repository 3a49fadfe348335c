// What a run would come to with an offer taken, worked out by taking it in a copy.
#ifndef APP_EXPEDITION_PREVIEW_H
#define APP_EXPEDITION_PREVIEW_H

#include "journey.h"

// Starts as {0}.
typedef struct {
    bool made;
    int32_t offer, held; // that it was made for
    bool possible;       // for one who could pay
    int32_t place;       // in the deck, of the card that is new or upgraded; or NONE
    Run run;
    Troops troops;
} Preview;

// Does nothing if it is of these already. With `held` NONE, a new card replaces the first it may.
void preview_make(Preview *preview, const Journey *journey, int32_t offer, int32_t held);
void preview_release(Preview *preview);

// The offer in full.
void preview_draw(const Preview *preview, const Journey *journey, Canvas *canvas, Box box);

#endif
