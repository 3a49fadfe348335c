#include "app/actions.h"

#include <stdio.h>

static const struct {
    const char *id; // in the settings, for ever
    const char *title;
    Key keys[KEY_SETS];
} actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"", "", {KEY_NONE}},
    [ACTION_CARD_1] = {"card_1", "Card 1", {KEY_1, KEY_U}},
    [ACTION_CARD_2] = {"card_2", "Card 2", {KEY_2, KEY_I}},
    [ACTION_CARD_3] = {"card_3", "Card 3", {KEY_3, KEY_O}},
    [ACTION_CARD_4] = {"card_4", "Card 4", {KEY_4, KEY_P}},
    [ACTION_CARD_5] = {"card_5", "Card 5", {KEY_5, KEY_LEFT_BRACKET}},
    [ACTION_UP] = {"up", "Cursor up", {KEY_W, KEY_UP}},
    [ACTION_DOWN] = {"down", "Cursor down", {KEY_S, KEY_DOWN}},
    [ACTION_LEFT] = {"left", "Cursor left", {KEY_A, KEY_LEFT}},
    [ACTION_RIGHT] = {"right", "Cursor right", {KEY_D, KEY_RIGHT}},
    [ACTION_PLACE] = {"place", "Place the card", {KEY_SPACE, KEY_ENTER}},
    [ACTION_CANCEL] = {"cancel", "Put it back", {KEY_Q, KEY_BACKSPACE}},
    [ACTION_ABILITY] = {"ability", "Ability", {KEY_F, KEY_L}},
    [ACTION_EMOTE] = {"emote", "Emotes", {KEY_E, KEY_SLASH}},
    [ACTION_MARK] = {"mark", "Mark a cell", {KEY_R, KEY_K}},
    [ACTION_PAUSE] = {"pause", "Pause", {KEY_TAB}},
    [ACTION_CONSOLE] = {"console", "Console", {KEY_BACKTICK}},
    [ACTION_MUTE_EMOTES] = {"mute_emotes", "Mute emotes", {KEY_M}},
    [ACTION_PREVIOUS_CARD] = {"", "Previous card", {KEY_NONE}},
    [ACTION_NEXT_CARD] = {"", "Next card", {KEY_NONE}},
};

static const Action pad_actions[PAD_BUTTON_COUNT] = {
    [PAD_A] = ACTION_PLACE,
    [PAD_B] = ACTION_CANCEL,
    [PAD_X] = ACTION_MUTE_EMOTES,
    [PAD_Y] = ACTION_EMOTE,
    [PAD_BACK] = ACTION_ABILITY, // for a controller without triggers
    [PAD_START] = ACTION_PAUSE,
    [PAD_LEFT_SHOULDER] = ACTION_PREVIOUS_CARD,
    [PAD_RIGHT_SHOULDER] = ACTION_NEXT_CARD,
    [PAD_LEFT_TRIGGER] = ACTION_MARK,
    [PAD_RIGHT_TRIGGER] = ACTION_ABILITY,
    [PAD_UP] = ACTION_UP,
    [PAD_DOWN] = ACTION_DOWN,
    [PAD_LEFT] = ACTION_LEFT,
    [PAD_RIGHT] = ACTION_RIGHT,
};

Bindings bindings_default(void) {
    Bindings bindings;
    for (int32_t set = 0; set < KEY_SETS; set++) {
        for (int32_t action = 0; action < ACTION_COUNT; action++) {
            bindings.keys[set][action] = actions[action].keys[set];
        }
    }
    return bindings;
}

static BoundAction action_of_key(const Bindings *bindings, Key key) {
    for (int32_t set = 0; set < KEY_SETS && key != KEY_NONE; set++) {
        for (int32_t action = 0; action < ACTION_COUNT; action++) {
            if (bindings->keys[set][action] == key) {
                return (BoundAction){(Action)action, set};
            }
        }
    }
    return (BoundAction){ACTION_NONE, 0};
}

BoundAction bindings_action(const Bindings *bindings, const InputEvent *event) {
    if (event->kind == INPUT_PAD_DOWN || event->kind == INPUT_PAD_UP) {
        return (BoundAction){pad_actions[event->button], 0};
    }
    const bool is_key = event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP;
    return action_of_key(bindings, is_key ? event->key : KEY_NONE);
}

bool action_is_bindable(int32_t key_set, Action action) {
    return actions[action].keys[key_set] != KEY_NONE;
}

bool bindings_set(Bindings *bindings, int32_t key_set, Action action, Key key) {
    if (key == KEY_NONE || key == KEY_ESCAPE || key == KEY_F11 ||
        !action_is_bindable(key_set, action)) {
        return false;
    }
    const BoundAction holder = action_of_key(bindings, key);
    if (holder.action != ACTION_NONE) {
        bindings->keys[holder.key_set][holder.action] = bindings->keys[key_set][action];
    }
    bindings->keys[key_set][action] = key;
    return true;
}

static void setting_name(int32_t key_set, int32_t action, char name[ID_SIZE]) {
    snprintf(name, ID_SIZE, "%s%s", key_set == 0 ? "" : "second_", actions[action].id);
}

Bindings bindings_load(const Settings *settings) {
    Bindings bindings = bindings_default();
    for (int32_t set = 0; set < KEY_SETS; set++) {
        for (int32_t action = 0; action < ACTION_COUNT; action++) {
            char name[ID_SIZE];
            setting_name(set, action, name);
            const char *stored = settings_binding(settings, name);
            if (stored != NULL) {
                bindings_set(&bindings, set, (Action)action, key_from_name(stored));
            }
        }
    }
    return bindings;
}

void bindings_store(const Bindings *bindings, Settings *settings) {
    for (int32_t set = 0; set < KEY_SETS; set++) {
        for (int32_t action = 0; action < ACTION_COUNT; action++) {
            if (!action_is_bindable(set, (Action)action)) {
                continue;
            }
            const Key key = bindings->keys[set][action];
            char name[ID_SIZE];
            char value[KEY_NAME_SIZE];
            setting_name(set, action, name);
            key_name(key, value);
            settings_bind(settings, name, key == actions[action].keys[set] ? NULL : value);
        }
    }
}

const char *action_title(Action action) {
    return actions[action].title;
}
