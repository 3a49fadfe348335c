// What a deck is made of and what it lacks, for a wing.
#ifndef APP_DECK_REPORT_H
#define APP_DECK_REPORT_H

#include "content/deck.h"
#include "gfx/ui.h"

// Its cost curve, its cards by role, and its gaps. The deck may be unfinished.
void deck_report_draw(Ui *ui, Box wing, const Rules *rules, const char *name, const Deck *deck);

#endif
