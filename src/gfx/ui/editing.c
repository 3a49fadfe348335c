// Editing one line of UTF-8 at the caret, for fields and the keyboard on the screen.
#include <string.h>

#include "base/utf8.h"
#include "gfx/coverage.h"
#include "internal.h"

enum {
    BLINK_MS = 530
};

// The screen may have changed the text since the last pass.
static size_t caret_in(const Ui *ui, const char *text) {
    size_t offset = min_size(ui->caret.offset, strlen(text));
    while (offset > 0 && utf8_continues(text[offset])) {
        offset--;
    }
    return offset;
}

static size_t character_before(const char *text, size_t offset) {
    while (offset > 0 && utf8_continues(text[--offset])) {
    }
    return offset;
}

static size_t character_after(const char *text, size_t offset) {
    const char *next = text + offset;
    utf8_next(&next);
    return (size_t)(next - text);
}

static void move_caret(Ui *ui, size_t offset) {
    ui->caret.offset = offset;
    ui->caret.all_selected = false;
    ui->caret.moved_ms = ui->shared->now_ms;
}

// Erases the selection instead, if there is one.
static bool erase(Ui *ui, char *text, size_t from, size_t to) {
    if (ui->caret.all_selected) {
        from = 0;
        to = strlen(text);
    }
    memmove(text + from, text + to, strlen(text + to) + 1);
    move_caret(ui, from);
    return from != to;
}

bool ui_erase_backward(Ui *ui, char *text) {
    const size_t caret = caret_in(ui, text);
    return erase(ui, text, character_before(text, caret), caret);
}

bool ui_insert_text(Ui *ui, char *text, size_t capacity, const char *more) {
    const bool erased = ui->caret.all_selected && erase(ui, text, 0, 0);
    const size_t caret = caret_in(ui, text);
    const size_t room = min_size(capacity, UI_MAX_TEXT);
    const size_t used = strlen(text);
    char fitting[UI_MAX_TEXT] = "";
    if (used >= room || !utf8_copy_clean(fitting, room - used, more)) {
        ui->outcome = UI_REFUSED;
    }
    const size_t size = strlen(fitting);
    memmove(text + caret + size, text + caret, used - caret + 1);
    for (size_t i = 0; i < size; i++) {
        text[caret + i] = fitting[i];
    }
    move_caret(ui, caret + size);
    return erased || size > 0;
}

static bool edit_by_key(Ui *ui, char *text, const InputEvent *event) {
    const size_t caret = caret_in(ui, text);
    const size_t size = strlen(text);
    bool changed = false;
    if (event->key == KEY_BACKSPACE) {
        changed = event->control ? erase(ui, text, 0, caret) : ui_erase_backward(ui, text);
    } else if (event->key == KEY_DELETE) {
        changed = erase(ui, text, caret, character_after(text, caret));
    } else if (event->key == KEY_HOME || event->key == KEY_END) {
        move_caret(ui, event->key == KEY_HOME ? 0 : size);
    } else if (event->key == KEY_LEFT && (caret > 0 || event->repeat)) {
        move_caret(ui, character_before(text, caret));
    } else if (event->key == KEY_RIGHT && (caret < size || event->repeat)) {
        move_caret(ui, character_after(text, caret));
    } else {
        return false;
    }
    ui_take(ui, UI_SILENT);
    return changed;
}

bool ui_edit_text(Ui *ui, char *text, size_t capacity) {
    const InputEvent *event = ui_event(ui);
    if (event != NULL && event->kind == INPUT_TEXT) {
        ui_take(ui, UI_SILENT);
        return ui_insert_text(ui, text, capacity, event->text);
    }
    if (ui_control(ui, 'v')) {
        char pasted[UI_MAX_TEXT];
        ui_paste(ui, pasted, sizeof pasted);
        return ui_insert_text(ui, text, capacity, pasted);
    }
    if (ui_control(ui, 'a')) {
        ui->caret.all_selected = true;
        return false;
    }
    return event != NULL && event->kind == INPUT_KEY_DOWN && edit_by_key(ui, text, event);
}

void ui_draw_edited_text(Ui *ui, Box box, const char *text, bool secret, bool with_caret) {
    Canvas *canvas = ui_canvas(ui);
    const int32_t columns = clamp_i32(box.width / TEXT_DOTS, 1, TEXT_COLUMNS);
    const bool drawable = secret || coverage_has_all(text);
    ui->listing.undrawable |= with_caret && !drawable;
    const int32_t length = utf8_length(text);
    const int32_t caret = with_caret ? length - utf8_length(text + caret_in(ui, text)) : 0;
    const int32_t first = max_i32(caret - columns, 0);
    char shown[TEXT_COLUMNS * UTF8_MAX_BYTES + 1];
    size_t size = 0;
    for (int32_t i = 0; i < min_i32(length, first + columns); i++) {
        const uint32_t character = utf8_next(&text);
        size += i < first ? 0 : utf8_encode(secret ? 0x2022 : character, shown + size);
    }
    shown[size] = '\0';
    const int32_t top = box_centre(box).y - DOTS / 2;
    if (with_caret && ui->caret.all_selected) {
        canvas_fill(canvas, (Box){box.x, top, utf8_length(shown) * TEXT_DOTS, DOTS}, THEME_BORDER);
    }
    canvas_label(canvas, box, ALIGN_LEFT, drawable ? THEME_TEXT : THEME_WARNING, shown);
    if (with_caret && (ui->shared->now_ms - ui->caret.moved_ms) / BLINK_MS % 2 == 0) {
        canvas_fill(canvas,
                    (Box){box.x + (caret - first) * TEXT_DOTS, top + GAP, GAP, DOTS - 2 * GAP},
                    THEME_GOLD);
    }
}
