// Which widget has the focus, and where the arrows and Tab take it.
#include "internal.h"

enum {
    SIDEWAYS_COST = 2, // of a dot of gap across the direction of travel
    WRAP_DOTS = 2 * CANVAS_HEIGHT,
};

void ui_focus_first(Ui *ui) {
    ui->listing.preferred = ui->listing.widget_count;
}

void ui_focus_next(Ui *ui) {
    ui->focus_next = true;
}

void ui_hide_ring(Ui *ui) {
    ui->ring_hidden = true;
}

void ui_focus(Ui *ui, Box box) {
    ui->focus[ui->layer] = (Focus){true, widget_id(box)};
}

static int32_t nearest_widget(const WidgetListing *listing, Point to) {
    int32_t best = 0;
    int32_t best_distance = INT32_MAX;
    for (int32_t i = 0; i < listing->widget_count; i++) {
        const Box box = listing->widgets[i];
        const int32_t distance = abs_i32(box.x - to.x) + abs_i32(box.y - to.y);
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

// The widget that has the focus, or else the one that should get it.
static int32_t focused_widget(const Ui *ui) {
    const WidgetListing *listing = &ui->listing;
    const Focus focus = ui->focus[ui->layer];
    const int32_t nearest = focus.set ? nearest_widget(listing, focus.widget) : 0;
    const bool found = focus.set && same_point(widget_id(listing->widgets[nearest]), focus.widget);
    const bool has_preferred =
        listing->preferred != NO_WIDGET && listing->preferred < listing->widget_count;
    // A dialog that follows another must not open on whatever lies where the last focus was.
    return !found && has_preferred && (!focus.set || ui->layer > 0) ? listing->preferred : nearest;
}

// INT32_MAX if `to` does not lie that way. Up and down wrap around the page.
static int32_t travel_cost(Box from, Box to, Point direction) {
    const Box overlap = box_overlap(from, to);
    const Point start = box_centre(from);
    const Point end = box_centre(to);
    if (direction.x != 0) {
        const bool ahead = (end.x - start.x) * direction.x > 0 && overlap.width <= 0;
        return ahead && overlap.height > 0 ? -overlap.width * 16 + abs_i32(to.y - from.y) / 8
                                           : INT32_MAX;
    }
    if (overlap.height > 0) {
        return INT32_MAX;
    }
    const int32_t along =
        direction.y > 0 ? to.y - (from.y + from.height) : from.y - (to.y + to.height);
    // The next row wins even when it is far to one side, so that no row is ever skipped.
    const int32_t across =
        SIDEWAYS_COST * max_i32(-overlap.width, 0) + abs_i32(end.x - start.x) / 4;
    return (along < 0 ? along + WRAP_DOTS : along) * 64 + across;
}

static int32_t widget_towards(const WidgetListing *listing, int32_t from, Point direction) {
    int32_t best = from;
    int32_t best_cost = INT32_MAX;
    for (int32_t i = 0; i < listing->widget_count; i++) {
        const int32_t cost = travel_cost(listing->widgets[from], listing->widgets[i], direction);
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static int32_t widget_after_event(const Ui *ui, int32_t from) {
    const InputEvent *event = ui_event(ui);
    const int32_t count = ui->listing.widget_count;
    if (event != NULL && event->kind == INPUT_KEY_DOWN && event->key == KEY_TAB &&
        !event->control) {
        return (from + (event->shift ? count - 1 : 1)) % count;
    }
    const Point direction = ui_direction(event);
    if (direction.x == 0 && direction.y == 0) {
        return from;
    }
    // Where left and right turn a value, up and down have to reach the neighbours in its row too.
    const int32_t beside = direction.y != 0 && ui->listing.keeps_left_right[from]
                               ? widget_towards(&ui->listing, from, (Point){direction.y, 0})
                               : from;
    return beside != from ? beside : widget_towards(&ui->listing, from, direction);
}

void ui_finish_focus(Ui *ui) {
    for (int32_t layer = ui->layer + 1; layer < MAX_LAYERS; layer++) {
        ui->focus[layer].set = false;
    }
    // A widget that acted may have sent the focus to one that only the next pass will list.
    if (ui->listing.widget_count == 0 || ui->outcome != UI_NOTHING) {
        return;
    }
    const int32_t from = focused_widget(ui);
    const int32_t to = widget_after_event(ui, from);
    const Focus before = ui->focus[ui->layer];
    ui_focus(ui, ui->listing.widgets[to]);
    if (to != from) {
        ui_take(ui, UI_MOVED);
    } else if (!before.set || !same_point(before.widget, ui->focus[ui->layer].widget)) {
        // It takes another pass for that widget to learn of it.
        ui->outcome = UI_SILENT;
    }
}
