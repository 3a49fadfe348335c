// The keyboard on the screen, for typing with a pointer or a controller.
#include "internal.h"

enum {
    KEY_ROWS = 4,
    KEYS_IN_ROW = 12,
    KEY_COLUMNS = 4, // of text
    WIDTH = KEYS_IN_ROW * KEY_COLUMNS,
    FIRST_KEY_ROW = 3,
};

static const char layouts[2][KEY_ROWS][KEYS_IN_ROW + 1] = {
    {"1234567890.:", "qwertyuiop-_", "asdfghjkl'!?", "zxcvbnm,/@()"},
    {"!\"#$%^&*+=<>", "QWERTYUIOP[]", "ASDFGHJKL;{}", "ZXCVBNM\\|~`."},
};

static Box key_box(Box inside, int32_t x, int32_t y, int32_t keys_wide) {
    return box_moved(box_text(x * KEY_COLUMNS, FIRST_KEY_ROW + 2 * y, keys_wide * KEY_COLUMNS, 2),
                     inside.x, inside.y);
}

static void insert(Ui *ui, const char *text) {
    ui_insert_text(ui, ui->keyboard.text, ui->keyboard.capacity, text);
}

static void list_characters(Ui *ui, Box inside) {
    for (int32_t y = 0; y < KEY_ROWS; y++) {
        for (int32_t x = 0; x < KEYS_IN_ROW; x++) {
            const char character[] = {layouts[ui->keyboard.shifted ? 1 : 0][y][x], '\0'};
            if (ui_button(ui, key_box(inside, x, y, 1), character)) {
                insert(ui, character);
            }
        }
    }
}

static void list_editing_keys(Ui *ui, Box inside) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    if (ui_button_as(ui, key_box(inside, 0, KEY_ROWS, 3), "Shift",
                     keyboard->shifted ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
        ui_pad(ui, PAD_LEFT_SHOULDER)) {
        keyboard->shifted = !keyboard->shifted;
    }
    if (ui_button(ui, key_box(inside, 3, KEY_ROWS, 6), "Space") || ui_pad(ui, PAD_Y)) {
        insert(ui, " ");
    }
    if (ui_button(ui, key_box(inside, 9, KEY_ROWS, 3), "◄ Erase") || ui_pad(ui, PAD_X)) {
        ui_erase_backward(ui, keyboard->text);
    }
    if (ui_button(ui, key_box(inside, 0, KEY_ROWS + 1, 3), "Paste")) {
        char pasted[UI_MAX_TEXT];
        ui_paste(ui, pasted, sizeof pasted);
        insert(ui, pasted);
    }
    if (ui_button(ui, key_box(inside, 3, KEY_ROWS + 1, 3), "Clear")) {
        keyboard->text[0] = '\0';
    }
}

// Someone who reaches for the real keyboard means Enter as Done, and Space as a space.
static bool take_real_keys(Ui *ui) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    if (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_PAD_ENTER)) {
        return true;
    }
    if (!ui_key(ui, KEY_SPACE)) {
        ui_edit_text(ui, keyboard->text, keyboard->capacity);
    }
    return false;
}

void ui_list_keyboard(Ui *ui) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    const Box inside = ui_dialog(ui, keyboard->title, WIDTH, FIRST_KEY_ROW + 2 * (KEY_ROWS + 2));
    const bool entered = take_real_keys(ui);
    list_characters(ui, inside);
    list_editing_keys(ui, inside);
    if (ui_button(ui, key_box(inside, 6, KEY_ROWS + 1, 3), "Cancel") || ui_back(ui)) {
        keyboard->state = KEYBOARD_CLOSED;
    }
    if (ui_button_as(ui, key_box(inside, 9, KEY_ROWS + 1, 3), "Done", BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START) || entered) {
        keyboard->state = KEYBOARD_DONE;
    }

    const Box line = {inside.x, inside.y, inside.width, 2 * DOTS};
    ui_panel(ui, ui_face(line));
    ui_draw_edited_text(ui, (Box){line.x + TEXT_DOTS, line.y, line.width - DOTS, line.height},
                        keyboard->text, keyboard->secret, true);
    ui_hint(ui, NULL, "X", "Erase");
    ui_hint(ui, NULL, "Y", "Space");
    ui_hint(ui, NULL, "LB", "Shift");
    ui_hint(ui, "Enter", "Start", "Done");
    ui_hint(ui, "Esc", "B", "Cancel");
}
