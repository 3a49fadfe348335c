// A card, a relic or an offer in full, with the figures that it truly has in this run.
#ifndef APP_EXPEDITION_DETAILS_H
#define APP_EXPEDITION_DETAILS_H

#include "journey.h"

// A card of any rules.
typedef struct {
    const Rules *rules;
    int32_t card;
} CardIn;

// The figures of `now`. Those that differ from `before` come first, with both values. False
// if the last had to be left out.
bool details_draw_figures(Canvas *canvas, Box box, CardIn before, CardIn now);

// The card at that place of the run's deck: its demonstration, what it does, what changes it, and
// its figures against the plain card's.
void details_draw_card(const Journey *journey, Canvas *canvas, Box box, const Run *run,
                       const Troops *troops, int32_t place);

// What it does, and which of the journey's cards it changes.
void details_draw_relic(const Journey *journey, Canvas *canvas, Box box, int32_t relic);

// Both take their rows off the top of `box`. `aside` stands at the right end of the heading.
void details_draw_heading(Canvas *canvas, Box *box, Colour colour, const char *name,
                          Colour aside_colour, const char *aside);
void details_draw_text(Canvas *canvas, Box *box, int32_t size, Colour colour, const char *text);

#endif
