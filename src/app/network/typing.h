// For the screens whose one field is an address.
#ifndef APP_NETWORK_TYPING_H
#define APP_NETWORK_TYPING_H

#include "app/app.h"

// Someone who starts to type or paste means that field, wherever the focus is.
static inline bool typing_begins(const InputEvent *event) {
    return (event->kind == INPUT_TEXT && event->text[0] != ' ') ||
           (event->kind == INPUT_KEY_DOWN && event->shortcut == 'v');
}

#endif
