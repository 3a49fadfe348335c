// Four seats fit the rows that two have, so that the arena is no smaller in Teams.
#include "layout_parts.h"

enum {
    HALF = CANVAS_WIDTH / 2,
    BUTTON_WIDTH = 2 * DOTS - LAYOUT_GAP,
    BUTTON_HEIGHT = DOTS - 8,
    NEXT_WIDTH = 3 * DOTS, // a picture with its caption beside it
};

static Box button_at(int32_t x, int32_t y) {
    return (Box){x, y + 4, BUTTON_WIDTH, BUTTON_HEIGHT};
}

static void place_buttons(Layout *layout, int32_t seat, int32_t x, int32_t y) {
    layout->mark_button[seat] = button_at(x, y);
    layout->emote_button[seat] = button_at(x + 2 * DOTS, y);
}

// The partner's hand is a strip above the player's.
static void place_with_partner(Layout *layout, const Mode *mode) {
    const int32_t own = layout->leads[layout->near];
    const int32_t mate = seat_mate(own);
    const int32_t strip = 32 * DOTS + 24;
    const int32_t top = 33 * DOTS + 64;
    layout->name[mate] = (Box){8, strip, 4 * DOTS - 16, DOTS + 8};
    layout_place_slots(layout->slots[mate], mode->hand_size,
                       (Box){4 * DOTS, strip, 20 * DOTS, DOTS + 8});
    layout->elixir[mate] = (Box){24 * DOTS, strip + 4, 4 * DOTS, DOTS};
    layout_place_slots(layout->slots[own], mode->hand_size,
                       (Box){4 * DOTS, top, 24 * DOTS - LAYOUT_GAP, 3 * DOTS + 24});
    layout->next[own] = (Box){DOTS - 16, top + DOTS + 16, 2 * DOTS + 32, 2 * DOTS};
    layout->elixir[own] = box_cells(0, 37, CANVAS_COLUMNS, 1);
    place_buttons(layout, own, 22 * DOTS, 31 * DOTS + 4);
}

// Side by side, as their keys lie on the keyboard.
static void place_pair(Layout *layout, const Mode *mode) {
    const int32_t lead = layout->leads[layout->near];
    const int32_t line = 32 * DOTS + 24;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t seat = i == 0 ? lead : seat_mate(lead);
        const int32_t left = i * HALF + 12;
        layout->name[seat] = (Box){left, line, 6 * DOTS, DOTS};
        layout->next[seat] = (Box){left + 6 * DOTS + 24, line, NEXT_WIDTH, DOTS};
        place_buttons(layout, seat, left + 9 * DOTS + 88, line);
        layout_place_slots(layout->slots[seat], mode->hand_size,
                           (Box){left, line + DOTS + 24, HALF - 24, 3 * DOTS + 40});
        layout->elixir[seat] = (Box){i * HALF, 37 * DOTS, HALF - 16, DOTS};
    }
}

static void place_end(Layout *layout, const Mode *mode, Side side) {
    const bool near = side == layout->near;
    const int32_t lead = layout->leads[side];
    const int32_t mate = seat_mate(lead);
    const int32_t top = near ? 34 * DOTS + 8 : DOTS;
    const int32_t edge = near ? 37 * DOTS : 0;
    const int32_t split = 19 * DOTS;
    layout->corner[side] = box_cells(0, near ? 34 : 1, 3, 3);
    layout_place_slots(layout->slots[lead], mode->hand_size,
                       (Box){3 * DOTS + LAYOUT_GAP, top, 15 * DOTS + 32, 3 * DOTS - 8});
    layout->next[lead] = (Box){0, edge, NEXT_WIDTH, DOTS};
    layout->elixir[lead] = (Box){3 * DOTS, edge, 11 * DOTS + 48, DOTS};
    place_buttons(layout, lead, 14 * DOTS + 56, edge);
    layout->name[mate] = (Box){split, top, 9 * DOTS, DOTS};
    layout_place_slots(layout->slots[mate], mode->hand_size,
                       (Box){split, top + DOTS, 9 * DOTS - 8, 2 * DOTS - 8});
    layout->elixir[mate] = (Box){split - 48, edge, 7 * DOTS + 48, DOTS};
}

// Each has half of its side's two rows, but for the middle of the outer one: crowns and the clock.
static void place_in_replay(Layout *layout, const Mode *mode, int32_t seat) {
    const bool near = layout_is_near(layout, seat);
    const bool lead = layout_is_lead(layout, seat);
    const int32_t cards = (near ? 32 : 1) * DOTS;
    const int32_t line = (near ? 33 : 0) * DOTS;
    const int32_t left = lead ? 24 : HALF + 24;
    const int32_t label = lead ? 16 : 17 * DOTS + 48;
    layout_place_slots(layout->slots[seat], mode->hand_size, (Box){left, cards, 12 * DOTS, DOTS});
    layout->next[seat] = (Box){left + 12 * DOTS + 8, cards, DOTS + 8, DOTS};
    layout->name[seat] = (Box){label, line, 4 * DOTS + 48, DOTS};
    layout->elixir[seat] = (Box){label + 4 * DOTS + 24, line, 6 * DOTS, DOTS};
}

void layout_place_teams(Layout *layout, const Mode *mode) {
    switch (layout->kind) {
    case LAYOUT_SOLO:
        (layout->paired ? place_pair : place_with_partner)(layout, mode);
        layout->menu_button = button_at(26 * DOTS, 31 * DOTS + 4);
        break;
    case LAYOUT_HOTSEAT:
        place_end(layout, mode, SIDE_BLUE);
        place_end(layout, mode, SIDE_RED);
        layout->menu_button = button_at(26 * DOTS, 37 * DOTS);
        break;
    case LAYOUT_REPLAY:
        for (int32_t seat = 0; seat < layout->seat_count; seat++) {
            place_in_replay(layout, mode, seat);
        }
        break;
    case LAYOUT_NO_HANDS:
    case LAYOUT_BARE:
    case LAYOUT_WINDOW:
        break;
    }
    for (int32_t seat = 0; seat < MAX_SEATS && mode->deck_size == mode->hand_size; seat++) {
        layout->next[seat] = (Box){0};
    }
}
