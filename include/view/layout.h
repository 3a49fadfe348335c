// Where the arena and the hands lie on the screen, and the one reflection between screen and world.
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "gfx/canvas.h"
#include "sim/state.h"

// The rows that each gives to the top, the field and the bottom.
typedef enum {
    LAYOUT_SOLO,     // 1 + 30 + 7: the near side's hand, and the far side's cards seen so far
    LAYOUT_HOTSEAT,  // 4 + 30 + 4: both hands; in a sideways arena, each under its own half
    LAYOUT_REPLAY,   // 2 + 30 + 2: both hands, small; 4 spare rows below
    LAYOUT_NO_HANDS, // 1 + 30 + 7: no hands or elixir, only each side's cards seen so far
    LAYOUT_BARE,     // 1 + 30: names, clock and crowns; 7 spare rows below
    LAYOUT_WINDOW,   // part of the arena in any box, and nothing else
} LayoutKind;

typedef struct {
    LayoutKind kind;
    Side near;     // at the bottom or the left, in the friendly colour
    bool sideways; // the sides face each other across the screen
    int32_t columns, rows;
    Box arena; // all of its cells
    Box field; // the part of the screen given to the arena and its surroundings
    // An empty box is not shown.
    Box slots[SIDE_COUNT][MAX_HAND];
    Box next[SIDE_COUNT];
    Box elixir[SIDE_COUNT];
    Box emote_button[SIDE_COUNT];
    Box menu_button;
} Layout;

static inline int32_t distance_dots(Distance distance) {
    return divide_rounded(distance * DOTS, CELL);
}

// Cheap enough to call on every frame.
Layout layout_make(LayoutKind kind, const Rules *rules, const SimState *state, Side near);

// Shows the arena in `box` as blue sees it, with the world position `centre` in the middle.
Layout layout_window(const Rules *rules, const SimState *state, Box box, Vec centre);

// A world cell as a column and row of the arena on the screen, and back again.
Cell layout_reflect_cell(const Layout *layout, Cell cell);

Point layout_to_screen(const Layout *layout, Vec world);
Box layout_cells_box(const Layout *layout, CellRect world);

// Gives the world cell under a point, even one outside the arena. True when it is inside.
bool layout_to_cell(const Layout *layout, Point point, Cell *world);

// The world cell that is `right` and `down` from `world` on the screen, kept inside the arena.
Cell layout_step(const Layout *layout, Cell world, int32_t right, int32_t down);

// True, with whose and which, when a hand slot is under the point.
bool layout_slot_at(const Layout *layout, Point point, Side *side, int32_t *slot);

// One choice of a side's open emote menu; and the choice under a point, or NONE.
Box layout_emote_box(const Layout *layout, Side side, int32_t emote);
int32_t layout_emote_at(const Layout *layout, Side side, int32_t emote_count, Point point);

#endif
