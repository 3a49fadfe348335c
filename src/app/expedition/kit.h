// What a run carries: its towers, gold, deck and relics.
#ifndef APP_EXPEDITION_KIT_H
#define APP_EXPEDITION_KIT_H

#include "journey.h"

// The deck and the relics in full, beside the grid and from that row down to the strip.
void kit_draw_wings(const Journey *journey, Canvas *canvas, int32_t row);

// For a page that shows the cards itself: what this deck is made of, in their place.
void kit_draw_report(const Journey *journey, Ui *ui, const char *title, const Troops *troops);

// Left, king and right, as they stand on the field. `after` shows what would be mended, or is NULL.
void kit_draw_towers(const Journey *journey, Canvas *canvas, Box box, const Run *run,
                     const Run *after);

// A coin and the sum, against the right edge.
void kit_draw_gold(Canvas *canvas, Box box, Colour colour, int32_t gold);

#endif
