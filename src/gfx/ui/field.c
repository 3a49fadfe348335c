// A text field.
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

enum {
    OPENER_DOTS = 5 * TEXT_DOTS
};

typedef struct {
    Box box;
    const char *label;
    char *text;
    size_t capacity;
    const char *placeholder;
    bool secret;
} TextField;

static void open_keyboard(Ui *ui, const TextField *field) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    *keyboard = (ScreenKeyboard){.state = KEYBOARD_OPEN,
                                 .field = widget_id(field->box),
                                 .secret = field->secret,
                                 .capacity = field->capacity};
    utf8_copy_clean(keyboard->title, sizeof keyboard->title,
                    field->label[0] != '\0' ? field->label : field->placeholder);
    utf8_copy_clean(keyboard->text, sizeof keyboard->text, field->text);
    ui_focus(ui, field->box);
    ui->caret = (Caret){.field = keyboard->field, .offset = SIZE_MAX};
}

static void take_keyboard_text(Ui *ui, const TextField *field, FieldResult *result) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    if (keyboard->state == KEYBOARD_DONE && same_point(keyboard->field, widget_id(field->box))) {
        keyboard->state = KEYBOARD_CLOSED;
        result->changed = strcmp(field->text, keyboard->text) != 0;
        result->submitted = true;
        utf8_copy_clean(field->text, field->capacity, keyboard->text);
    }
}

static bool edit(Ui *ui, const TextField *field) {
    if (!same_point(ui->caret.field, widget_id(field->box))) {
        ui->caret = (Caret){widget_id(field->box), SIZE_MAX, false, ui->shared->now_ms};
    }
    ui->listing.typing = true;
    ui_hint(ui, NULL, "A", "Type");
    if (!field->secret && ui_control(ui, 'c')) {
        ui_copy(ui, field->text);
    }
    return ui_edit_text(ui, field->text, field->capacity);
}

static void draw(Ui *ui, const TextField *field, Box opener, bool opener_hovered,
                 const Spot *spot) {
    Canvas *canvas = ui_canvas(ui);
    const bool editing = spot->focused && ui_is_live(ui);
    Box room = ui_draw_row(ui, field->box, field->label, spot);
    room.width = opener.x - room.x;
    const int32_t height = min_i32(DOTS + 3 * GAP, room.height - 2 * LINE_DOTS);
    const Box well = box_around(box_centre(room), room.width + 2 * GAP, height);
    canvas_fill(canvas, well, THEME_BACKGROUND);
    const Box line = {room.x + GAP, room.y, room.width - GAP, room.height};
    if (field->text[0] == '\0') {
        canvas_label(canvas, box_moved(line, editing ? 2 * GAP : 0, 0), ALIGN_LEFT, THEME_DISABLED,
                     field->placeholder);
    }
    ui_draw_edited_text(ui, line, field->text, field->secret, editing);
    canvas_label(canvas, opener, ALIGN_CENTRE, opener_hovered ? THEME_TEXT : THEME_DISABLED, "abc");
}

static FieldResult run_field(Ui *ui, TextField field) {
    field.placeholder = field.placeholder != NULL ? field.placeholder : "";
    const Box box = field.box;
    const Box opener = {box.x + box.width - OPENER_DOTS, box.y, OPENER_DOTS, box.height};
    const Spot opener_spot = ui_spot(ui, opener, SPOT_POINTER_ONLY);
    const Spot spot = ui_spot_with(ui, box, SPOT_TYPES);
    FieldResult result = {.focused = spot.focused};
    take_keyboard_text(ui, &field, &result);
    if (opener_spot.pressed || (spot.pressed && ui_device(ui) == DEVICE_PAD)) {
        open_keyboard(ui, &field);
    } else if (spot.pressed && ui_device(ui) == DEVICE_KEYBOARD) {
        result.submitted = true;
    } else if (spot.focused && ui_is_live(ui) && edit(ui, &field)) {
        result.changed = true;
    }
    draw(ui, &field, opener, opener_spot.hovered, &spot);
    return result;
}

FieldResult ui_field(Ui *ui, Box box, const char *label, char *text, size_t capacity,
                     const char *placeholder) {
    return run_field(ui, (TextField){box, label, text, capacity, placeholder, false});
}

FieldResult ui_secret_field(Ui *ui, Box box, const char *label, char *text, size_t capacity,
                            const char *placeholder) {
    return run_field(ui, (TextField){box, label, text, capacity, placeholder, true});
}
