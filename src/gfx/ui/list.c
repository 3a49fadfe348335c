// A scrolling list.
#include "internal.h"

enum {
    BAR_DOTS = TEXT_DOTS,
    SHORTEST_THUMB = DOTS,
    WHEEL_ROWS = 3,
};

typedef struct {
    Box rows; // the list without its scroll bar
    Box bar;
    int32_t count, in_view, item_dots;
} ListLayout;

static int32_t last_top(const ListLayout *layout) {
    return max_i32(layout->count - layout->in_view, 0);
}

static int32_t thumb_dots(const ListLayout *layout) {
    const int32_t fair = scale_i32(layout->bar.height, layout->in_view, layout->count);
    return clamp_i32(fair, SHORTEST_THUMB, layout->bar.height - 1);
}

// The item that this pass's key asks for. An arrow past either end is left to move the focus.
static int32_t take_keys(Ui *ui, const ListLayout *layout, int32_t selected) {
    const InputEvent *event = ui_event(ui);
    if (event == NULL || layout->count == 0) {
        return selected;
    }
    int32_t step = ui_direction(event).y;
    const bool at_end = selected + step < 0 || selected + step >= layout->count;
    if (at_end && !event->repeat) {
        return selected;
    }
    if (event->kind == INPUT_KEY_DOWN) {
        step += layout->in_view * ((event->key == KEY_PAGE_DOWN) - (event->key == KEY_PAGE_UP));
        step += layout->count * ((event->key == KEY_END) - (event->key == KEY_HOME));
    }
    if (step != 0) {
        ui_take(ui, at_end ? UI_SILENT : UI_MOVED);
    }
    return clamp_i32(selected + step, 0, layout->count - 1);
}

static void run_scroll_bar(Ui *ui, const ListLayout *layout, ListState *list) {
    const Spot spot = ui_spot(ui, layout->bar, SPOT_POINTER_ONLY);
    const int32_t thumb = thumb_dots(layout);
    const int32_t travel = layout->bar.height - thumb;
    if (spot.held) {
        const int32_t along = clamp_i32(spot.pointer.y - layout->bar.y - thumb / 2, 0, travel);
        list->top = (scale_i32(2 * last_top(layout), along, travel) + 1) / 2;
    }
    const Box track = box_inset(layout->bar, GAP + LINE_DOTS);
    canvas_fill(ui_canvas(ui), track, THEME_BACKGROUND);
    canvas_fill(ui_canvas(ui),
                (Box){track.x, track.y + scale_i32(travel, list->top, max_i32(last_top(layout), 1)),
                      track.width, thumb - 2 * (GAP + LINE_DOTS)},
                spot.hovered ? THEME_TEXT : THEME_BORDER);
}

// How far a finger, which has no wheel, has pulled the list since the last pass.
static int32_t take_drag(Ui *ui, const ListLayout *layout, const Spot *spot) {
    if (!spot->held || layout->count <= layout->in_view) {
        return 0;
    }
    const int32_t before = ui->dragged_rows;
    ui->dragged_rows = (spot->pointer.y - ui->held_from.y) / layout->item_dots;
    ui->dragged = ui->dragged || ui->dragged_rows != 0;
    return ui->dragged_rows - before;
}

// NO_WIDGET when the pointer is on none.
static int32_t pointed_item(const ListLayout *layout, const ListState *list, Point pointer) {
    const int32_t row = (pointer.y - layout->rows.y) / layout->item_dots;
    return box_contains(layout->rows, pointer) && row < layout->in_view &&
                   list->top + row < layout->count
               ? list->top + row
               : NO_WIDGET;
}

static void draw_highlights(Ui *ui, const ListResult *result, int32_t selected, int32_t pointed,
                            bool lit) {
    Canvas *canvas = ui_canvas(ui);
    if (pointed != NO_WIDGET) {
        canvas_fill(canvas, box_inset(ui_list_row(result, pointed), LINE_DOTS),
                    colour_mix(THEME_PANEL, THEME_RAISED, 50));
    }
    if (selected >= result->first && selected < result->end) {
        const Box row = ui_list_row(result, selected);
        canvas_fill(canvas, row, THEME_RAISED);
        canvas_frame(canvas, row, LINE_DOTS, lit ? THEME_GOLD : THEME_BORDER);
    }
}

ListResult ui_list(Ui *ui, Box box, ListState *list, int32_t count, int32_t item_rows) {
    ListLayout layout = {.rows = box, .count = count, .item_dots = item_rows * DOTS};
    layout.in_view = max_i32(box.height / layout.item_dots, 1);
    if (count > layout.in_view) {
        layout.rows.width -= BAR_DOTS;
        layout.bar = (Box){box.x + layout.rows.width, box.y, BAR_DOTS, box.height};
    }
    list->selected = clamp_i32(list->selected, 0, max_i32(count - 1, 0));
    list->top = clamp_i32(list->top, 0, last_top(&layout));
    const int32_t before = list->selected;

    const Spot spot = ui_spot(ui, layout.rows, SPOT_PLAIN);
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    const int32_t pointed = pointing ? pointed_item(&layout, list, spot.pointer) : NO_WIDGET;
    ListResult result = {.clicked = spot.pressed && pointed != NO_WIDGET};
    result.activated = spot.pressed && count > 0 && (!pointing || pointed == before);
    if (result.clicked) {
        list->selected = pointed;
    } else if (spot.focused) {
        list->selected = take_keys(ui, &layout, before);
    }
    result.changed = list->selected != before;
    // Only a pointer scrolls away from the selection.
    if (!pointing) {
        list->top = clamp_i32(list->top, list->selected - layout.in_view + 1, list->selected);
    }
    list->top += spot.wheel * max_i32(WHEEL_ROWS / item_rows, 1) - take_drag(ui, &layout, &spot);
    list->top = clamp_i32(list->top, 0, last_top(&layout));

    ui_panel(ui, box);
    if (count > layout.in_view) {
        run_scroll_bar(ui, &layout, list);
    }
    result.first = list->top;
    result.end = min_i32(list->top + layout.in_view, count);
    result.first_row = (Box){box.x, box.y, layout.rows.width, layout.item_dots};
    draw_highlights(ui, &result, list->selected, spot.hovered ? pointed : NO_WIDGET, spot.lit);
    return result;
}

Box ui_list_row(const ListResult *result, int32_t item) {
    return box_moved(result->first_row, 0, (item - result->first) * result->first_row.height);
}
