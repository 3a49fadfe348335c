// The button for a champion's ability.
#ifndef VIEW_ABILITY_H
#define VIEW_ABILITY_H

#include "view/layout.h"

// What the screen knows of it and the match does not. All zero is a button that is only watched.
typedef struct {
    const char *key; // its label, or NULL
    bool hovered;
    bool pending;     // pressed, and on its way
    int32_t promised; // thousandths of elixir; a card that is only queued holds none back
} AbilityLook;

// The seat must have a living champion. Suits itself to the box, as a card's face does.
void ability_draw_button(Canvas *canvas, Box box, const Rules *rules, const SimState *state,
                         int32_t seat, AbilityLook look);

// The button's empty place, while the champion of this card is not on the field.
void ability_draw_place(Canvas *canvas, Box box, const Card *card);

#endif
