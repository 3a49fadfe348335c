// A pass's one event, and the shortcuts that take it.
#include "internal.h"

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

const InputEvent *ui_event(const Ui *ui) {
    return ui_is_live(ui) ? ui->event : NULL;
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

Point ui_direction(const InputEvent *event) {
    if (event != NULL && event->kind == INPUT_KEY_DOWN) {
        return (Point){(event->key == KEY_RIGHT) - (event->key == KEY_LEFT),
                       (event->key == KEY_DOWN) - (event->key == KEY_UP)};
    }
    if (event != NULL && event->kind == INPUT_PAD_DOWN) {
        return (Point){(event->button == PAD_RIGHT) - (event->button == PAD_LEFT),
                       (event->button == PAD_DOWN) - (event->button == PAD_UP)};
    }
    return (Point){0, 0};
}
