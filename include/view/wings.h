// The panels beside a battle: on the left every unit and the cards seen, and on the right whatever
// is pointed at, the log and the towers' health. In a narrow window a tag names what is pointed at.
// They read no hand that the scene's layout does not show, and nobody's elixir or next card.
#ifndef VIEW_WINGS_H
#define VIEW_WINGS_H

#include "sim/history.h"
#include "view/view.h"

// The screen keeps this from frame to frame. Set `history`, and leave the rest zero.
typedef struct {
    const History *history; // may run on past the state that is drawn
    bool shared;            // the screen draws in wings_spare_box

    // A unit stays in the details when it walks out from under the pointer.
    Point pointer;
    Side side;
    EntityId unit;
} Wings;

// The lower part of the right wing, inside its margins. Empty in a narrow window.
Box wings_spare_box(const Canvas *canvas);

// After view_draw, with the same arguments. A `pointer` off the canvas leaves the pointing to the
// scene's cursors and selected cards.
void wings_draw(Wings *wings, const View *view, const SimState *state, const Scene *scene,
                Point pointer, Canvas *canvas);

#endif
