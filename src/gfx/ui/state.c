// A Ui, and its layers: the page and the dialogs over it.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "internal.h"

Ui *ui_create(UiShared *shared) {
    Ui *ui = calloc(1, sizeof *ui);
    if (ui != NULL) {
        ui->shared = shared;
    }
    return ui;
}

void ui_destroy(Ui *ui) {
    free(ui);
}

Canvas *ui_canvas(const Ui *ui) {
    return ui->shared->canvas;
}

Device ui_device(const Ui *ui) {
    return ui->shared->device;
}

void ui_start_listing(Ui *ui) {
    WidgetListing *listing = &ui->listing;
    listing->widget_count = 0;
    listing->preferred = NO_WIDGET;
    listing->typing = false;
    listing->undrawable = false;
    listing->explains = false;
    listing->tip[0] = '\0';
    listing->hint_count = 0;
}

uint64_t ui_dialogs_hash(const Ui *ui) {
    return ui->dialogs_hash;
}

void ui_open_layer(Ui *ui, const char *title) {
    ui->dialogs_hash = hash_bytes(ui->dialogs_hash, title, strlen(title) + 1);
    ui->ring_hidden = false;
    ui->layer = min_i32(ui->layer + 1, MAX_LAYERS - 1);
    ui_start_listing(ui);
}

bool ui_is_typing(const Ui *ui) {
    return ui->typing || ui->keyboard.state == KEYBOARD_OPEN;
}

TextNeed ui_text_need(const Ui *ui) {
    if (!ui_is_typing(ui)) {
        return TEXT_UNWANTED;
    }
    // A controller may only be passing over the field, and it types on the game's own keyboard.
    const bool has_own_keyboard =
        ui->keyboard.state == KEYBOARD_OPEN || ui_device(ui) == DEVICE_PAD;
    return has_own_keyboard ? TEXT_WELCOME : TEXT_NEEDED;
}
