// The input of one widget, which all the others are built on.
#include "internal.h"

static bool has_focus(const Ui *ui, Box box) {
    const Focus focus = ui->focus[ui->layer];
    return focus.set && same_point(focus.widget, widget_id(box));
}

static bool is_held(const Ui *ui, Box box) {
    return ui_is_live(ui) && ui->held.set && same_point(ui->held.widget, widget_id(box));
}

static void handle_move(Ui *ui, Box box, unsigned flags, const InputEvent *event) {
    if (is_held(ui, box) && event->pointer == ui->held_pointer) {
        ui->held_at = event->at;
        ui_take(ui, UI_SILENT);
    } else if (box_contains(box, event->at) && !ui->held.set && !ui->typing &&
               (flags & (SPOT_POINTER_ONLY | SPOT_TYPES)) == 0 && !has_focus(ui, box)) {
        ui_focus(ui, box);
        ui_take(ui, UI_SILENT);
    }
}

static void handle_down(Ui *ui, Box box, unsigned flags, const InputEvent *event, Spot *spot) {
    if ((flags & SPOT_POINTER_ONLY) == 0) {
        ui_focus(ui, box);
    }
    if (event->secondary) {
        spot->secondary = true;
    } else {
        ui->held = (Focus){true, widget_id(box)};
        ui->held_pointer = event->pointer;
        ui->dragged_rows = 0;
        ui->dragged = false;
        ui->held_from = event->at;
        ui->held_at = event->at;
    }
    ui_take(ui, UI_SILENT);
}

static void handle_pointer(Ui *ui, Box box, unsigned flags, Spot *spot) {
    const InputEvent *event = ui_event(ui);
    const bool inside = box_contains(box, event->at);
    if (event->kind == INPUT_POINTER_MOVE) {
        handle_move(ui, box, flags, event);
    } else if (event->kind == INPUT_POINTER_DOWN && inside) {
        handle_down(ui, box, flags, event, spot);
    } else if (event->kind == INPUT_POINTER_UP && !event->secondary && is_held(ui, box) &&
               event->pointer == ui->held_pointer) {
        ui->held.set = false;
        spot->pressed = inside && !ui->dragged;
        spot->pointer = event->at;
        ui_take(ui, spot->pressed ? UI_PRESSED : UI_SILENT);
    } else if (event->kind == INPUT_WHEEL && inside) {
        spot->wheel = event->steps;
    }
}

static void handle_buttons(Ui *ui, unsigned flags, Spot *spot) {
    const InputEvent *event = ui_event(ui);
    const bool types = (flags & SPOT_TYPES) != 0;
    const Point direction = ui_direction(event);
    if (input_is_key(event, KEY_ENTER) || input_is_key(event, KEY_PAD_ENTER) ||
        (!types && input_is_key(event, KEY_SPACE)) || input_is_pad(event, PAD_A)) {
        spot->pressed = true;
        ui_take(ui, UI_PRESSED);
    } else if (!types && (input_is_key(event, KEY_DELETE) || input_is_pad(event, PAD_X))) {
        // Left for the page's own shortcuts too, as most widgets have no use for it.
        spot->secondary = true;
    } else if ((direction.x != 0 && (flags & SPOT_KEEPS_LEFT_RIGHT) != 0) ||
               (direction.y != 0 && (flags & SPOT_KEEPS_UP_DOWN) != 0)) {
        spot->step = direction;
        ui_take(ui, UI_MOVED);
    }
}

static void enlist(Ui *ui, Box box, unsigned flags) {
    WidgetListing *listing = &ui->listing;
    if (listing->widget_count < UI_MAX_WIDGETS) {
        listing->keeps_left_right[listing->widget_count] = (flags & SPOT_KEEPS_LEFT_RIGHT) != 0;
        listing->widgets[listing->widget_count++] = box;
    }
    if (ui->focus_next) {
        ui->focus_next = false;
        ui_focus(ui, box);
    }
}

Spot ui_spot_with(Ui *ui, Box box, unsigned flags) {
    const bool focusable = (flags & SPOT_POINTER_ONLY) == 0;
    const bool live = ui_is_live(ui);
    Spot spot = {.pointer = ui->shared->pointer};
    if (focusable) {
        enlist(ui, box, flags);
    }
    if (ui_event(ui) != NULL) {
        handle_pointer(ui, box, flags, &spot);
    }
    spot.focused = focusable && has_focus(ui, box);
    if (spot.focused && ui_event(ui) != NULL) {
        handle_buttons(ui, flags, &spot);
    }
    spot.held = is_held(ui, box);
    if (spot.held) {
        spot.pointer = ui->held_at;
    }
    const bool hovered = spot.held || (!ui->held.set && box_contains(box, ui->shared->pointer));
    spot.hovered = live && hovered && ui_device(ui) == DEVICE_POINTER;
    spot.lit = live && spot.focused && !ui->ring_hidden;
    if (focusable) {
        // Hovering moves the focus, except away from a field.
        ui->listing.explains =
            (spot.hovered && ui->typing) || (spot.focused && ui->listing.tip[0] == '\0');
    }
    return spot;
}

Spot ui_spot(Ui *ui, Box box, SpotFlags flags) {
    return ui_spot_with(ui, box, (unsigned)flags);
}
