// The cell that a player points at, with a pointer, keys or a controller.
#ifndef APP_BATTLE_CURSOR_H
#define APP_BATTLE_CURSOR_H

#include "app/actions.h"
#include "sim/sim.h"
#include "view/layout.h"

typedef struct {
    Cell cell;     // world; a pointer's may lie outside the arena
    bool pointing; // false while a pointer is off the field
    bool steered;  // by keys or a controller, not by a pointer
    uint32_t held; // bit n: ACTION_UP + n is down
    int64_t repeat_at_ms;
} Cursor;

// In the middle of the seat's own half.
Cursor cursor_make(const Layout *layout, int32_t seat);

void cursor_point(Cursor *cursor, const Layout *layout, Point at);

// Hands it to the keys where it is, or back inside the arena.
void cursor_steer(Cursor *cursor, const Layout *layout);

// A direction going down or up. Returns false for any other action. It repeats by itself, since a
// keyboard repeats only its last key and two players may share one.
bool cursor_press(Cursor *cursor, const Layout *layout, Action action, const InputEvent *event,
                  int64_t now_ms);
void cursor_update(Cursor *cursor, const Layout *layout, int64_t now_ms);

// Moves `cell` to the nearest one that can take the card, if one is close. Otherwise leaves it and
// returns why it cannot.
Refusal snap_to_legal(const Rules *rules, const SimState *state, Side side, int32_t card,
                      bool anywhere, Cell *cell);

static inline bool input_is_press(const InputEvent *event) {
    return (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_PAD_DOWN) && !event->repeat;
}

static inline bool input_is_click(const InputEvent *event) {
    return event->kind == INPUT_POINTER_DOWN && !event->secondary;
}

#endif
