#include "cursor.h"

enum {
    FIRST_REPEAT_MS = 200,
    REPEAT_MS = 45,
    SNAP_CELLS = 2,
    SNAP_SQUARED = 5, // a knight's move
};

static bool is_held(const Cursor *cursor, Action action) {
    return (cursor->held >> (uint32_t)(action - ACTION_UP) & 1U) != 0;
}

Cursor cursor_make(const Layout *layout, int32_t seat) {
    return (Cursor){.cell = layout_home_cell(layout, seat)};
}

void cursor_point(Cursor *cursor, const Layout *layout, Point at) {
    cursor->steered = false;
    cursor->pointing = box_contains(layout->field, at);
    if (cursor->pointing) {
        layout_to_cell(layout, at, &cursor->cell);
    }
}

void cursor_steer(Cursor *cursor, const Layout *layout) {
    cursor->cell = layout_step(layout, cursor->cell, 0, 0);
    cursor->steered = true;
    cursor->pointing = true;
}

bool cursor_press(Cursor *cursor, const Layout *layout, Action action, const InputEvent *event,
                  int64_t now_ms) {
    if (action < ACTION_UP || action > ACTION_RIGHT) {
        return false;
    }
    const uint32_t bit = 1U << (uint32_t)(action - ACTION_UP);
    if (input_is_press(event)) {
        cursor_steer(cursor, layout);
        cursor->cell =
            layout_step(layout, cursor->cell, (action == ACTION_RIGHT) - (action == ACTION_LEFT),
                        (action == ACTION_DOWN) - (action == ACTION_UP));
        cursor->repeat_at_ms = cursor->held == 0 ? now_ms + FIRST_REPEAT_MS : cursor->repeat_at_ms;
        cursor->held |= bit;
    } else if (!event->repeat) {
        cursor->held &= ~bit;
    }
    return true;
}

void cursor_update(Cursor *cursor, const Layout *layout, int64_t now_ms) {
    if (cursor->held != 0 && now_ms >= cursor->repeat_at_ms) {
        cursor->cell = layout_step(layout, cursor->cell,
                                   is_held(cursor, ACTION_RIGHT) - is_held(cursor, ACTION_LEFT),
                                   is_held(cursor, ACTION_DOWN) - is_held(cursor, ACTION_UP));
        cursor->repeat_at_ms = now_ms + REPEAT_MS;
    }
}

Refusal snap_to_legal(const Rules *rules, const SimState *state, Side side, int32_t card,
                      bool anywhere, Cell *cell) {
    const Cell asked = *cell;
    Refusal refusal = sim_check_cell(rules, state, side, card, asked, anywhere);
    int32_t nearest = refusal == REFUSAL_NONE ? 0 : SNAP_SQUARED + 1;
    // Searched as the side sees the arena, so that ties fall the same way for both.
    const int32_t facing = side == SIDE_BLUE ? 1 : -1;
    for (int32_t y = -SNAP_CELLS; y <= SNAP_CELLS; y++) {
        for (int32_t x = -SNAP_CELLS; x <= SNAP_CELLS; x++) {
            const Cell near = {asked.x + facing * x, asked.y + facing * y};
            if (x * x + y * y < nearest &&
                sim_check_cell(rules, state, side, card, near, anywhere) == REFUSAL_NONE) {
                nearest = x * x + y * y;
                refusal = REFUSAL_NONE;
                *cell = near;
            }
        }
    }
    return refusal;
}
