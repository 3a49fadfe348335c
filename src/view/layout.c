#include "view/layout.h"

#include "content/art.h"
#include "gfx/viewport.h"

enum {
    GAP = 16,
    FIELD_ROWS = MAX_ARENA_HEIGHT,
    SHORT_FIELD_ROWS = 18, // leaves room for two columns of cards
    EMOTE_SIZE = 3 * DOTS,
};

static Layout layout_for(LayoutKind kind, const Rules *rules, const SimState *state, Side near) {
    const Arena *arena = &rules->arenas[state->arena];
    return (Layout){.kind = kind,
                    .near = near,
                    .sideways = arena->forward.x != 0,
                    .columns = arena->width,
                    .rows = arena->height};
}

static void place_field(Layout *layout, int32_t top, int32_t rows) {
    layout->field = box_cells(0, top, CANVAS_COLUMNS, rows);
    layout->arena = box_cells((CANVAS_COLUMNS - layout->columns) / 2,
                              top + (rows - layout->rows) / 2, layout->columns, layout->rows);
}

static void place_row_of_slots(Box slots[MAX_HAND], int32_t count, Box row) {
    const int32_t step = min_i32((row.width + GAP) / count, 7 * DOTS) / LINE_DOTS * LINE_DOTS;
    for (int32_t i = 0; i < count; i++) {
        slots[i] = (Box){row.x + i * step, row.y, step - GAP, row.height};
    }
}

static Box menu_button_under_field(void) {
    return (Box){26 * DOTS - GAP, 31 * DOTS + 8, 2 * DOTS, DOTS};
}

static void place_solo(Layout *layout, const Mode *mode) {
    const Side near = layout->near;
    const bool cycles = mode->deck_size > mode->hand_size;
    const int32_t left = cycles ? 3 * DOTS : GAP;
    const Box row = {left, 32 * DOTS + 40, CANVAS_WIDTH - left - GAP, 4 * DOTS + 32};
    place_field(layout, 1, FIELD_ROWS);
    place_row_of_slots(layout->slots[near], mode->hand_size, row);
    if (cycles) {
        layout->next[near] = (Box){32, row.y + DOTS + 48, 2 * DOTS + 32, 2 * DOTS + 32};
    }
    layout->elixir[near] = box_cells(0, 37, CANVAS_COLUMNS, 1);
    layout->emote_button[near] = (Box){23 * DOTS + 48, 31 * DOTS + 8, 2 * DOTS, DOTS};
    layout->menu_button = menu_button_under_field();
}

static void place_hotseat(Layout *layout, const Mode *mode) {
    place_field(layout, 4, FIELD_ROWS);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const bool near = side == layout->near;
        const int32_t top = near ? 34 * DOTS + 8 : DOTS;
        const Box row = {3 * DOTS + GAP, top, 22 * DOTS + 48, 3 * DOTS - 8};
        place_row_of_slots(layout->slots[side], mode->hand_size, row);
        if (mode->deck_size > mode->hand_size) {
            layout->next[side] = (Box){26 * DOTS - GAP, top + DOTS - 8, 2 * DOTS, 2 * DOTS};
        }
        layout->elixir[side] = box_cells(0, near ? 37 : 0, 24, 1);
        layout->emote_button[side] =
            (Box){24 * DOTS, (near ? 37 * DOTS : 0) + 4, 2 * DOTS - 24, 88};
    }
    layout->menu_button = (Box){26 * DOTS - GAP, 37 * DOTS + 4, 2 * DOTS, 88};
}

static void place_side_by_side(Layout *layout, const Mode *mode) {
    place_field(layout, 1, SHORT_FIELD_ROWS);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const int32_t left = (side == layout->near ? 0 : CANVAS_WIDTH / 2) + DOTS / 2;
        layout->elixir[side] = (Box){left - GAP, 19 * DOTS + 48, 13 * DOTS + 2 * GAP, DOTS};
        for (int32_t i = 0; i < mode->hand_size; i++) {
            layout->slots[side][i] = (Box){left, (21 + 3 * i) * DOTS, 13 * DOTS, 3 * DOTS - GAP};
        }
        layout->emote_button[side] = (Box){left, 36 * DOTS + 32, 2 * DOTS, DOTS};
        if (mode->deck_size > mode->hand_size) {
            layout->next[side] = (Box){left + 3 * DOTS, 36 * DOTS + 32, 6 * DOTS, DOTS};
        }
    }
    layout->menu_button = (Box){25 * DOTS + DOTS / 2, 36 * DOTS + 32, 2 * DOTS, DOTS};
}

static void place_replay(Layout *layout, const Mode *mode) {
    const bool cycles = mode->deck_size > mode->hand_size;
    place_field(layout, 2, FIELD_ROWS);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const int32_t cards = side == layout->near ? 32 : 1;
        place_row_of_slots(layout->slots[side], mode->hand_size,
                           box_cells(0, cards, cycles ? 26 : CANVAS_COLUMNS, 1));
        if (cycles) {
            layout->next[side] = (Box){26 * DOTS + GAP, cards * DOTS, 2 * DOTS - GAP, DOTS};
        }
        layout->elixir[side] = box_cells(16, side == layout->near ? 33 : 0, 12, 1);
    }
}

Layout layout_make(LayoutKind kind, const Rules *rules, const SimState *state, Side near) {
    Layout layout = layout_for(kind, rules, state, near);
    const Mode *mode = &rules->modes[state->mode];
    if (kind == LAYOUT_SOLO) {
        place_solo(&layout, mode);
    } else if (kind == LAYOUT_HOTSEAT && layout.sideways && layout.rows <= SHORT_FIELD_ROWS) {
        place_side_by_side(&layout, mode);
    } else if (kind == LAYOUT_HOTSEAT) {
        place_hotseat(&layout, mode);
    } else if (kind == LAYOUT_REPLAY) {
        place_replay(&layout, mode);
    } else if (kind == LAYOUT_WINDOW) {
        place_field(&layout, 0, CANVAS_ROWS);
    } else {
        place_field(&layout, 1, FIELD_ROWS);
        if (kind != LAYOUT_BARE) {
            layout.menu_button = menu_button_under_field();
        }
    }
    return layout;
}

Layout layout_window(const Rules *rules, const SimState *state, Box box, Vec centre) {
    Layout layout = layout_for(LAYOUT_WINDOW, rules, state, SIDE_BLUE);
    layout.field = box;
    layout.arena = box_moved(box_cells(0, 0, layout.columns, layout.rows),
                             box_centre(box).x - distance_dots(centre.x),
                             box_centre(box).y - distance_dots(centre.y));
    return layout;
}

// The one reflection, which is its own inverse. `size` is the far corner in the point's units.
static Point reflect(const Layout *layout, Point point, Point size) {
    return layout->near == SIDE_BLUE ? point : (Point){size.x - point.x, size.y - point.y};
}

Cell layout_reflect_cell(const Layout *layout, Cell cell) {
    const Point last = {layout->columns - 1, layout->rows - 1};
    const Point reflected = reflect(layout, (Point){cell.x, cell.y}, last);
    return (Cell){reflected.x, reflected.y};
}

Point layout_to_screen(const Layout *layout, Vec world) {
    const Point size = {layout->columns * CELL, layout->rows * CELL};
    const Point seen = reflect(layout, (Point){world.x, world.y}, size);
    return (Point){layout->arena.x + distance_dots(seen.x),
                   layout->arena.y + distance_dots(seen.y)};
}

Box layout_cells_box(const Layout *layout, CellRect world) {
    const Vec centre = {world.x * CELL + world.width * HALF_CELL,
                        world.y * CELL + world.height * HALF_CELL};
    return box_around(layout_to_screen(layout, centre), world.width * DOTS, world.height * DOTS);
}

bool layout_to_cell(const Layout *layout, Point point, Cell *world) {
    const Point seen = dots_to_cell((Point){point.x - layout->arena.x, point.y - layout->arena.y});
    *world = layout_reflect_cell(layout, (Cell){seen.x, seen.y});
    return box_contains(layout->arena, point) && box_contains(layout->field, point);
}

Cell layout_step(const Layout *layout, Cell world, int32_t right, int32_t down) {
    const Cell seen = layout_reflect_cell(layout, world);
    return layout_reflect_cell(layout, (Cell){clamp_i32(seen.x + right, 0, layout->columns - 1),
                                              clamp_i32(seen.y + down, 0, layout->rows - 1)});
}

bool layout_slot_at(const Layout *layout, Point point, Side *side, int32_t *slot) {
    for (Side owner = SIDE_BLUE; owner <= SIDE_RED; owner++) {
        for (int32_t i = 0; i < MAX_HAND; i++) {
            const Box box = layout->slots[owner][i];
            if (!box_is_empty(box) && box_contains(box_inset(box, -GAP / 2), point)) {
                *side = owner;
                *slot = i;
                return true;
            }
        }
    }
    return false;
}

Box layout_emote_box(const Layout *layout, Side side, int32_t emote) {
    const Box hand = layout->slots[side][0];
    const int32_t step = EMOTE_SIZE + GAP;
    if (layout->field.height < FIELD_ROWS * DOTS) {
        return (Box){hand.x + 24 + emote % 4 * step, 29 * DOTS + 48 + emote / 4 * step, EMOTE_SIZE,
                     EMOTE_SIZE};
    }
    const int32_t left = (CANVAS_WIDTH - MAX_ART_EMOTES * step + GAP) / 2;
    const int32_t bottom = layout->field.y + layout->field.height - EMOTE_SIZE - 2 * GAP;
    return (Box){left + emote * step, side == layout->near ? bottom : layout->field.y + 2 * GAP,
                 EMOTE_SIZE, EMOTE_SIZE};
}

int32_t layout_emote_at(const Layout *layout, Side side, int32_t emote_count, Point point) {
    for (int32_t i = 0; i < emote_count; i++) {
        if (box_contains(box_inset(layout_emote_box(layout, side, i), -GAP / 2), point)) {
            return i;
        }
    }
    return NONE;
}
