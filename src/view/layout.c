// Placing the field, the hands and the buttons, and finding what is under a point.
#include "view/layout.h"

#include "content/art.h"
#include "layout_parts.h"
#include "sim/readout.h"

enum {
    FIELD_ROWS = MAX_ARENA_HEIGHT,
    TALL_FIELD_ROWS = CANVAS_ROWS - 2,
    HAND_COLUMN = 5 * DOTS + LAYOUT_GAP,
    LARGEST_CELL = 3 * DOTS,
    EMOTE_SIZE = 3 * DOTS,
};

static Layout layout_for(LayoutKind kind, const Rules *rules, const SimState *state, Side near) {
    const Arena *arena = &rules->arenas[state->arena];
    return (Layout){.kind = kind,
                    .near = near,
                    .sideways = arena->forward.x != 0,
                    .columns = arena->width,
                    .rows = arena->height,
                    .cell = DOTS,
                    .seat_count = state->seat_count,
                    .leads = {SIDE_BLUE, SIDE_RED}};
}

static int32_t cell_that_fits(Box field, int32_t columns, int32_t rows) {
    const int32_t fits = min_i32(min_i32(field.width / columns, field.height / rows), LARGEST_CELL);
    return fits / LINE_DOTS * LINE_DOTS;
}

static void place_field(Layout *layout, Box field) {
    const int32_t along = layout->columns;
    const int32_t across = layout->rows;
    if (layout->sideways &&
        cell_that_fits(field, across, along) >= cell_that_fits(field, along, across)) {
        layout->sideways = false;
        layout->turned = true;
        layout->columns = across;
        layout->rows = along;
    }
    layout->field = field;
    layout->cell = cell_that_fits(field, layout->columns, layout->rows);
    // An arena in cells of the usual size keeps to the grid.
    const int32_t grain = layout->cell == DOTS ? DOTS : LINE_DOTS;
    const Point size = {layout->columns * layout->cell, layout->rows * layout->cell};
    layout->arena = (Box){field.x + (field.width - size.x) / 2 / grain * grain,
                          field.y + (field.height - size.y) / 2 / grain * grain, size.x, size.y};
}

static Box usual_field(int32_t top) {
    return box_cells(0, top, CANVAS_COLUMNS, FIELD_ROWS);
}

static Box tall_field(void) {
    return (Box){0, DOTS, CANVAS_WIDTH - HAND_COLUMN, TALL_FIELD_ROWS * DOTS};
}

// A column has no room for the next card or those seen.
static bool gains_by_a_column(Layout layout, const Mode *mode) {
    Layout tall = layout;
    place_field(&layout, usual_field(1));
    place_field(&tall, tall_field());
    return mode->deck_size == mode->hand_size && tall.cell > layout.cell;
}

static Box menu_button_under_field(void) {
    return (Box){26 * DOTS - LAYOUT_GAP, 31 * DOTS + 8, 2 * DOTS, DOTS};
}

static void place_solo(Layout *layout, const Mode *mode) {
    const Side near = layout->near;
    const bool cycles = mode->deck_size > mode->hand_size;
    const int32_t left = cycles ? 3 * DOTS : LAYOUT_GAP;
    const Box row = {left, 32 * DOTS + 40, CANVAS_WIDTH - left - LAYOUT_GAP, 4 * DOTS + 32};
    place_field(layout, usual_field(1));
    layout_place_slots(layout->slots[near], mode->hand_size, row);
    if (cycles) {
        layout->next[near] = (Box){32, row.y + DOTS + 48, 2 * DOTS + 32, 2 * DOTS + 32};
    }
    layout->elixir[near] = box_cells(0, 37, CANVAS_COLUMNS, 1);
    layout->emote_button[near] = (Box){23 * DOTS + 48, 31 * DOTS + 8, 2 * DOTS, DOTS};
    layout->menu_button = menu_button_under_field();
}

// The side's elixir and buttons, along its own edge of the screen.
static void place_edge(Layout *layout, Side side) {
    const int32_t row = side == layout->near ? CANVAS_ROWS - 1 : 0;
    layout->elixir[side] = box_cells(0, row, 24, 1);
    layout->emote_button[side] = (Box){24 * DOTS, row * DOTS + 4, 2 * DOTS - 24, 88};
    layout->menu_button = (Box){26 * DOTS - LAYOUT_GAP, 37 * DOTS + 4, 2 * DOTS, 88};
}

static void place_hotseat(Layout *layout, const Mode *mode) {
    place_field(layout, usual_field(4));
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const bool near = side == layout->near;
        const int32_t top = near ? 34 * DOTS + 8 : DOTS;
        const Box row = {3 * DOTS + LAYOUT_GAP, top, 22 * DOTS + 48, 3 * DOTS - 8};
        layout_place_slots(layout->slots[side], mode->hand_size, row);
        if (mode->deck_size > mode->hand_size) {
            layout->next[side] = (Box){26 * DOTS - LAYOUT_GAP, top + DOTS - 8, 2 * DOTS, 2 * DOTS};
        }
        layout->corner[side] = box_cells(0, near ? 34 : 1, 3, 3);
        place_edge(layout, side);
    }
}

// Each hand is at its own end of the column. The column's last three rows have no card, since the
// emotes open over them.
static void place_column(Layout *layout, const Mode *mode, Side side) {
    const bool shared = layout->kind == LAYOUT_HOTSEAT;
    const bool near = side == layout->near;
    const int32_t left = CANVAS_WIDTH - HAND_COLUMN + LAYOUT_GAP;
    const int32_t step = shared ? 3 * DOTS - 8 : 5 * DOTS;
    const int32_t margin = 4 * DOTS + 32;
    const int32_t top =
        near ? CANVAS_HEIGHT - margin + LAYOUT_GAP - mode->hand_size * step : margin;
    for (int32_t i = 0; i < mode->hand_size; i++) {
        layout->slots[side][i] =
            (Box){left, top + i * step, HAND_COLUMN - LAYOUT_GAP - 8, step - LAYOUT_GAP};
    }
    if (shared) {
        layout->corner[side] = (Box){left, (near ? 34 : 1) * DOTS, 3 * DOTS, 3 * DOTS};
    }
    place_edge(layout, side);
}

static void place_beside(Layout *layout, const Mode *mode) {
    place_field(layout, tall_field());
    place_column(layout, mode, layout->near);
    if (layout->kind == LAYOUT_HOTSEAT) {
        place_column(layout, mode, side_other(layout->near));
    }
}

static void place_replay(Layout *layout, const Mode *mode) {
    const bool cycles = mode->deck_size > mode->hand_size;
    place_field(layout, usual_field(2));
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const int32_t cards = side == layout->near ? 32 : 1;
        layout_place_slots(layout->slots[side], mode->hand_size,
                           box_cells(0, cards, cycles ? 26 : CANVAS_COLUMNS, 1));
        if (cycles) {
            layout->next[side] =
                (Box){26 * DOTS + LAYOUT_GAP, cards * DOTS, 2 * DOTS - LAYOUT_GAP, DOTS};
        }
        layout->elixir[side] = box_cells(16, side == layout->near ? 33 : 0, 12, 1);
    }
}

static void place_teams(Layout *layout, const Mode *mode, SeatSet people) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        if (!seats_have(people, seat) && seats_have(people, seat_mate(seat))) {
            layout->leads[seat_side(seat)] = seat_mate(seat);
        }
    }
    const int32_t mate = seat_mate(layout->leads[layout->near]);
    layout->paired = layout->kind == LAYOUT_SOLO && seats_have(people, mate);
    const int32_t shared_top = layout->kind == LAYOUT_HOTSEAT ? 4 : 2;
    place_field(layout, usual_field(layout->kind == LAYOUT_SOLO ? 1 : shared_top));
    layout_place_teams(layout, mode);
}

// Share `index` of `count` equal ones, across `all` or down it.
static Box share_box(Box all, bool down, int32_t index, int32_t count) {
    const int32_t step =
        ((down ? all.height : all.width) + LAYOUT_GAP) / count / LINE_DOTS * LINE_DOTS;
    return down ? (Box){all.x, all.y + index * step, all.width, step - LAYOUT_GAP}
                : (Box){all.x + index * step, all.y, step - LAYOUT_GAP, all.height};
}

// Narrows the cards of each hand whose deck has a champion, for a button after the last. It keeps
// its place all match, so no card moves under a pointer, and it is never over the field.
static void place_abilities(Layout *layout, const Rules *rules, const SimState *state) {
    const int32_t count = rules->modes[state->mode].hand_size;
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        Box *slots = layout->slots[seat];
        if (box_is_empty(slots[0]) || seat_champion_card(rules, state, seat) == NONE) {
            continue;
        }
        const Box last = slots[count - 1];
        const Box all = {slots[0].x, slots[0].y, last.x + last.width - slots[0].x,
                         last.y + last.height - slots[0].y};
        const bool down = last.y > all.y;
        for (int32_t i = 0; i < count; i++) {
            slots[i] = share_box(all, down, i, count + 1);
        }
        layout->ability[seat] = share_box(all, down, count, count + 1);
    }
}

Layout layout_for_people(LayoutKind kind, const Rules *rules, const SimState *state, Side near,
                         SeatSet people) {
    Layout layout = layout_for(kind, rules, state, near);
    const Mode *mode = &rules->modes[state->mode];
    const bool played = kind == LAYOUT_SOLO || kind == LAYOUT_HOTSEAT;
    if (layout_has_teams(&layout) && (played || kind == LAYOUT_REPLAY)) {
        place_teams(&layout, mode, people);
    } else if (played && gains_by_a_column(layout, mode)) {
        place_beside(&layout, mode);
    } else if (kind == LAYOUT_SOLO) {
        place_solo(&layout, mode);
    } else if (kind == LAYOUT_HOTSEAT) {
        place_hotseat(&layout, mode);
    } else if (kind == LAYOUT_REPLAY) {
        place_replay(&layout, mode);
    } else if (kind == LAYOUT_WINDOW) {
        place_field(&layout, box_screen());
    } else {
        place_field(&layout, usual_field(1));
    }
    place_abilities(&layout, rules, state);
    return layout;
}

Layout layout_make(LayoutKind kind, const Rules *rules, const SimState *state, Side near) {
    return layout_for_people(kind, rules, state, near, 0);
}

// Those who are shown a side's hands.
bool layout_overhears(const Layout *layout, Side side) {
    return !box_is_empty(layout->elixir[side]);
}

Layout layout_window(const Rules *rules, const SimState *state, Box box, Vec centre) {
    Layout layout = layout_for(LAYOUT_WINDOW, rules, state, SIDE_BLUE);
    layout.field = box;
    layout.arena = box_moved(box_cells(0, 0, layout.columns, layout.rows),
                             box_centre(box).x - distance_dots(centre.x),
                             box_centre(box).y - distance_dots(centre.y));
    return layout;
}

bool layout_slot_at(const Layout *layout, Point point, int32_t *seat, int32_t *slot) {
    for (int32_t owner = 0; owner < layout->seat_count; owner++) {
        for (int32_t i = 0; i < MAX_HAND; i++) {
            const Box box = layout->slots[owner][i];
            if (!box_is_empty(box) && box_contains(box_inset(box, -LAYOUT_GAP / 2), point)) {
                *seat = owner;
                *slot = i;
                return true;
            }
        }
    }
    return false;
}

Box layout_emote_box(const Layout *layout, int32_t seat, int32_t emote) {
    const int32_t step = EMOTE_SIZE + LAYOUT_GAP;
    const int32_t left = (CANVAS_WIDTH - MAX_ART_EMOTES * step + LAYOUT_GAP) / 2;
    const int32_t bottom = layout->field.y + layout->field.height - EMOTE_SIZE - 2 * LAYOUT_GAP;
    // Team-mates may both have theirs open.
    const int32_t inwards = layout_is_lead(layout, seat) ? 0 : step + DOTS;
    const int32_t top = layout_is_near(layout, seat) ? bottom - inwards
                                                     : layout->field.y + 2 * LAYOUT_GAP + inwards;
    return (Box){left + emote * step, top, EMOTE_SIZE, EMOTE_SIZE};
}

int32_t layout_emote_at(const Layout *layout, int32_t seat, int32_t emote_count, Point point) {
    for (int32_t i = 0; i < emote_count; i++) {
        if (box_contains(box_inset(layout_emote_box(layout, seat, i), -LAYOUT_GAP / 2), point)) {
            return i;
        }
    }
    return NONE;
}
