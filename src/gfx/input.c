#include "gfx/input.h"

#include <stdio.h>

#include "base/fixed.h"
#include "base/text.h"

static const char *const key_names[KEY_COUNT] = {
    [KEY_ENTER] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_BACKSPACE] = "Backspace",
    [KEY_TAB] = "Tab",
    [KEY_SPACE] = "Space",
    [KEY_MINUS] = "Minus",
    [KEY_EQUALS] = "Equals",
    [KEY_LEFT_BRACKET] = "LeftBracket",
    [KEY_RIGHT_BRACKET] = "RightBracket",
    [KEY_BACKSLASH] = "Backslash",
    [KEY_SEMICOLON] = "Semicolon",
    [KEY_APOSTROPHE] = "Apostrophe",
    [KEY_BACKTICK] = "Backtick",
    [KEY_COMMA] = "Comma",
    [KEY_PERIOD] = "Period",
    [KEY_SLASH] = "Slash",
    [KEY_HOME] = "Home",
    [KEY_PAGE_UP] = "PageUp",
    [KEY_DELETE] = "Delete",
    [KEY_END] = "End",
    [KEY_PAGE_DOWN] = "PageDown",
    [KEY_RIGHT] = "Right",
    [KEY_LEFT] = "Left",
    [KEY_DOWN] = "Down",
    [KEY_UP] = "Up",
    [KEY_PAD_ENTER] = "PadEnter",
};

void key_name(Key key, char name[KEY_NAME_SIZE]) {
    if (key >= KEY_A && key <= KEY_Z) {
        snprintf(name, KEY_NAME_SIZE, "%c", 'A' + (int)(key - KEY_A));
    } else if (key >= KEY_1 && key <= KEY_0) {
        snprintf(name, KEY_NAME_SIZE, "%d", (int)(key - KEY_1 + 1) % 10);
    } else if (key >= KEY_F1 && key <= KEY_F12) {
        snprintf(name, KEY_NAME_SIZE, "F%d", (int)(key - KEY_F1 + 1));
    } else if (key <= KEY_LAST && key_names[key] != NULL) {
        snprintf(name, KEY_NAME_SIZE, "%s", key_names[key]);
    } else {
        snprintf(name, KEY_NAME_SIZE, "Key%d", (int)key);
    }
}

Key key_from_name(const char *name) {
    for (int32_t key = KEY_A; key <= KEY_LAST; key++) {
        char known[KEY_NAME_SIZE];
        key_name((Key)key, known);
        if (text_equal_ignoring_case(known, name)) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}

bool input_is_key(const InputEvent *event, Key key) {
    return event->kind == INPUT_KEY_DOWN && event->key == key && !event->repeat;
}

bool input_is_pad(const InputEvent *event, PadButton button) {
    return event->kind == INPUT_PAD_DOWN && event->button == button && !event->repeat;
}
