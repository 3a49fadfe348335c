// A pass over the widgets, and the shortcuts that take its event.
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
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

void ui_notice(UiShared *shared, const InputEvent *event) {
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_DOWN:
    case INPUT_WHEEL:
        shared->device = DEVICE_POINTER;
        shared->pointer = event->at;
        break;
    case INPUT_POINTER_UP:
        // A lifted finger hovers over nothing.
        shared->pointer = event->pointer == POINTER_MOUSE ? event->at : (Point){-1, -1};
        break;
    case INPUT_KEY_DOWN:
        shared->device = DEVICE_KEYBOARD;
        break;
    case INPUT_PAD_DOWN:
        shared->device = DEVICE_PAD;
        break;
    case INPUT_KEY_UP:
    case INPUT_TEXT:
    case INPUT_PAD_UP:
    case INPUT_PAD_ADDED:
    case INPUT_PAD_REMOVED:
    case INPUT_FILE_DROP:
    case INPUT_FOCUS_LOST:
    case INPUT_FULLSCREEN:
    case INPUT_QUIT:
        break;
    }
}

static void start_listing(Ui *ui) {
    Listing *listing = &ui->listing;
    listing->widget_count = 0;
    listing->preferred = NO_WIDGET;
    listing->typing = false;
    listing->undrawable = false;
    listing->explains = false;
    listing->tip[0] = '\0';
    listing->hint_count = 0;
}

void ui_begin(Ui *ui, const InputEvent *event) {
    ui->event = event;
    ui->outcome = UI_NOTHING;
    ui->layer = 0;
    ui->dialogs_hash = HASH_START;
    ui->focus_next = false;
    ui->ring_hidden = false;
    start_listing(ui);
}

uint64_t ui_dialogs_hash(const Ui *ui) {
    return ui->dialogs_hash;
}

void ui_open_layer(Ui *ui, const char *title) {
    ui->dialogs_hash = hash_bytes(ui->dialogs_hash, title, strlen(title) + 1);
    ui->ring_hidden = false;
    ui->layer = min_i32(ui->layer + 1, MAX_LAYERS - 1);
    start_listing(ui);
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

const InputEvent *ui_event(const Ui *ui) {
    return ui->layer == ui->top_layer ? ui->event : NULL;
}

void ui_take(Ui *ui, UiOutcome outcome) {
    ui->event = NULL;
    ui->outcome = outcome;
}

bool ui_back(Ui *ui) {
    const InputEvent *event = ui_event(ui);
    if (event == NULL || !(input_is_key(event, KEY_ESCAPE) || input_is_pad(event, PAD_B))) {
        return false;
    }
    ui_take(ui, UI_WENT_BACK);
    return true;
}

static bool key_edits_text(Key key) {
    return (key >= KEY_A && key <= KEY_SLASH && key != KEY_ESCAPE && key != KEY_TAB) ||
           key == KEY_DELETE || key == KEY_HOME || key == KEY_END || key == KEY_LEFT ||
           key == KEY_RIGHT;
}

bool ui_key(Ui *ui, Key key) {
    const InputEvent *event = ui_event(ui);
    if (event == NULL || !input_is_key(event, key) || event->control ||
        (ui->typing && key_edits_text(key))) {
        return false;
    }
    ui_take(ui, UI_PRESSED);
    return true;
}

bool ui_pad(Ui *ui, PadButton button) {
    const InputEvent *event = ui_event(ui);
    if (event == NULL || !input_is_pad(event, button)) {
        return false;
    }
    ui_take(ui, UI_PRESSED);
    return true;
}

bool ui_control(Ui *ui, char letter) {
    const InputEvent *event = ui_event(ui);
    if (event == NULL || event->kind != INPUT_KEY_DOWN || !event->control ||
        event->shortcut != letter) {
        return false;
    }
    ui_take(ui, UI_SILENT);
    return true;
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

void ui_copy(Ui *ui, const char *text) {
    const Clipboard *clipboard = &ui->shared->clipboard;
    clipboard->set(clipboard->context, text);
}

void ui_paste(Ui *ui, char *text, size_t capacity) {
    const Clipboard *clipboard = &ui->shared->clipboard;
    char pasted[CLIPBOARD_SIZE] = "";
    clipboard->get(clipboard->context, pasted);
    for (char *blank = pasted; (blank = strpbrk(blank, "\t\r\n")) != NULL;) {
        *blank = ' ';
    }
    const char *start = pasted + strspn(pasted, " ");
    size_t size = strlen(start);
    while (size > 0 && start[size - 1] == ' ') {
        size--;
    }
    utf8_copy_clean_bytes(text, capacity, start, size);
}
