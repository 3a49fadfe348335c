// A match, its view and the real fonts, for tests that look at pixels.
#ifndef TESTS_VIEW_STUDIO_H
#define TESTS_VIEW_STUDIO_H

#include "gfx/canvas_rig.h"
#include "platform/fonts.h"
#include "view/view.h"

enum {
    STUDIO_CELL = 24
};

typedef struct {
    Rules *rules;
    Art *art;
    View *view;
    Fonts *fonts;
    Composer *composer;
    const Frame *frame; // after studio_paint
    Scene scene;
    SimState state;
    CommandList commands; // for the next step
    EventList events;
    Canvas canvas;
} Studio;

// The shipped rules, and these cards, which have no art:
//     post   a ground troop that stands still and does nothing
//     kite   the same in the air
//     pebble a spell that hurts the one unit at its cell a little
// A banner would be in the way, so the scene is quiet.
Studio *studio_open(const char *mode, const char *extra_rules);
void studio_close(Studio *studio);

// Starts again. `arena` may be NULL.
void studio_deal(Studio *studio, const char *mode, const char *arena, uint64_t seed);

void studio_put(Studio *studio, Side side, const char *card, int32_t x, int32_t y);
void studio_step(Studio *studio, Ticks ticks);

// The last unit that the side placed.
Unit *studio_newest(Studio *studio, Side side);

void studio_draw(Studio *studio);
void studio_paint(Studio *studio); // draws, then composes

// These take boxes in dots, and look at the last painted frame.
Box studio_cell(const Studio *studio, int32_t x, int32_t y);
int32_t studio_count(const Studio *studio, Box box, Colour colour);
int32_t studio_brightness(const Studio *studio, Box box);
uint64_t studio_hash(const Studio *studio, Box box);

// The topmost mark of this glyph whose centre is in the box, or NULL.
const Mark *studio_find(const Studio *studio, Box box, uint32_t glyph);

// Draws, and looks among the ASCII letters of every size, without their spaces.
bool studio_writes(Studio *studio, const char *words);

#endif
