// A card's figures as text, for the screens on which cards are chosen.
#ifndef APP_CARD_TEXT_H
#define APP_CARD_TEXT_H

#include "gfx/canvas.h"
#include "sim/rules.h"

// In smaller letters if they do not fit. If even those do not, a champion's ability stays and the
// last of the other figures make way.
void card_text_draw_figures(Canvas *canvas, Box box, const Rules *rules, int32_t card);

#endif
