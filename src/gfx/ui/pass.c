// The start and the end of a pass over the widgets.
#include "base/hash.h"
#include "internal.h"

void ui_begin(Ui *ui, const InputEvent *event) {
    ui->event = event;
    ui->outcome = UI_NOTHING;
    ui->layer = 0;
    ui->dialogs_hash = HASH_START;
    ui->focus_next = false;
    ui->ring_hidden = false;
    ui->listing.is_page = false;
    ui_start_listing(ui);
}

static bool ends_hold(const Ui *ui, const InputEvent *event) {
    return event != NULL && (event->kind == INPUT_FOCUS_LOST ||
                             (event->kind == INPUT_POINTER_UP && !event->secondary &&
                              event->pointer == ui->held_pointer));
}

UiOutcome ui_end(Ui *ui) {
    if (ui->keyboard.state == KEYBOARD_OPEN) {
        ui_list_keyboard(ui);
    }
    ui_finish_focus(ui);
    ui_draw_footer(ui);
    if (ends_hold(ui, ui->event) || ui->top_layer != ui->layer) {
        ui->held.set = false;
    }
    ui->top_layer = ui->layer;
    ui->typing = ui->listing.typing;
    ui->event = NULL;
    return ui->outcome;
}
