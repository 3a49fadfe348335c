// Where the arena and the hands lie on the screen, and the one mapping between screen and world.
// An arena is shown as large as its field allows, and turned upright unless that makes it smaller.
#ifndef VIEW_LAYOUT_H
#define VIEW_LAYOUT_H

#include "gfx/canvas.h"
#include "sim/seat_set.h"
#include "sim/state.h"

// The rows that each gives to the top, the field and the bottom. Beside a narrow arena, hands that
// never change stand in a column, and the field of the first two has 36 rows.
//
// With four seats a team-mate's hand goes beside its lead's, or above it, in the same rows.
typedef enum {
    LAYOUT_SOLO,     // 1 + 30 + 7: the near side's hand, and the far side's cards seen so far
    LAYOUT_HOTSEAT,  // 4 + 30 + 4: both hands
    LAYOUT_REPLAY,   // 2 + 30 + 2: both hands, small; 4 spare rows below
    LAYOUT_NO_HANDS, // 1 + 30 + 3: only each side's cards seen so far; 4 spare rows below
    LAYOUT_BARE,     // 1 + 30: names, clock and crowns; 7 spare rows below
    LAYOUT_WINDOW,   // part of the arena in any box, and nothing else
} LayoutKind;

typedef struct {
    LayoutKind kind;
    Side near;             // at the bottom or the left, in the friendly colour
    bool sideways;         // the sides face each other across the screen
    bool turned;           // the world's left is at blue's end of the screen
    int32_t columns, rows; // of the arena, as on the screen
    int32_t cell;          // the dots across one of them, from DOTS
    Box arena;             // all of its cells
    Box field;             // the part of the screen given to the arena and its surroundings
    int32_t seat_count;
    int32_t leads[SIDE_COUNT]; // the seat that has each side's large hand
    bool paired;               // two people play the near side, with equal hands
    // By seat. An empty box is not shown.
    Box slots[MAX_SEATS][MAX_HAND];
    Box next[MAX_SEATS];
    Box ability[MAX_SEATS]; // at the end of a hand whose deck has a champion
    Box elixir[MAX_SEATS];
    Box emote_button[MAX_SEATS];
    Box mark_button[MAX_SEATS];
    Box name[MAX_SEATS];    // by the hand, with four seats
    Box corner[SIDE_COUNT]; // name, clock and crowns, where no line at the top has them
    Box menu_button;
} Layout;

static inline int32_t distance_dots(Distance distance) {
    return divide_rounded(distance * DOTS, CELL);
}

// Cheap enough to call on every frame.
Layout layout_make(LayoutKind kind, const Rules *rules, const SimState *state, Side near);

// The same when the people at this machine have these seats.
Layout layout_for_people(LayoutKind kind, const Rules *rules, const SimState *state, Side near,
                         SeatSet people);

static inline bool layout_has_teams(const Layout *layout) {
    return layout->seat_count > SIDE_COUNT;
}

static inline bool layout_is_near(const Layout *layout, int32_t seat) {
    return seat_side(seat) == layout->near;
}

static inline bool layout_is_lead(const Layout *layout, int32_t seat) {
    return layout->leads[seat_side(seat)] == seat;
}

// Whether those who look at this layout may know what the side's players tell each other: their
// marks and their votes to surrender.
bool layout_overhears(const Layout *layout, Side side);

// Shows the arena in `box` neither turned nor enlarged, with the world's `centre` in the middle.
Layout layout_window(const Rules *rules, const SimState *state, Box box, Vec centre);

// The world cell at a column and row of the arena on the screen.
Cell layout_world_cell(const Layout *layout, Point seen);

// The world cell in the middle of a seat's own half, or of its end of that half in a pair.
Cell layout_home_cell(const Layout *layout, int32_t seat);

Point layout_to_screen(const Layout *layout, Vec world);
Box layout_cells_box(const Layout *layout, CellRect world);

// Gives the world cell under a point, even one outside the arena. True when it is inside.
bool layout_to_cell(const Layout *layout, Point point, Cell *world);

// The world cell that is `right` and `down` from `world` on the screen, kept inside the arena.
Cell layout_step(const Layout *layout, Cell world, int32_t right, int32_t down);

// True, with whose and which, when a hand slot is under the point.
bool layout_slot_at(const Layout *layout, Point point, int32_t *seat, int32_t *slot);

// One choice of a seat's open emote menu; and the choice under a point, or NONE.
Box layout_emote_box(const Layout *layout, int32_t seat, int32_t emote);
int32_t layout_emote_at(const Layout *layout, int32_t seat, int32_t emote_count, Point point);

#endif
