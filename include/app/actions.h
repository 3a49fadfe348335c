// What keys and controller buttons mean in a battle. Menus use fixed keys.
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include "gfx/input.h"
#include "profile/settings.h"

typedef enum {
    ACTION_NONE,
    ACTION_CARD_1,
    ACTION_CARD_2,
    ACTION_CARD_3,
    ACTION_CARD_4,
    ACTION_CARD_5,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_PLACE,
    ACTION_CANCEL,
    ACTION_ABILITY,
    ACTION_EMOTE,
    ACTION_MARK,
    ACTION_PAUSE, // these three have one key, which counts as the first player's
    ACTION_CONSOLE,
    ACTION_MUTE_EMOTES,
    ACTION_PREVIOUS_CARD, // these two are a controller's alone
    ACTION_NEXT_CARD,
} Action;

enum {
    ACTION_COUNT = ACTION_NEXT_CARD + 1,
    KEY_SETS = 2, // one for each player at the keyboard
};

typedef struct {
    Key keys[KEY_SETS][ACTION_COUNT]; // KEY_NONE where there is none; no key is there twice
} Bindings;

typedef struct {
    Action action;
    int32_t key_set; // whose key it is; 0 for a controller, which the event names
} BoundAction;

// First player: 1-5, W A S D, Space, Q, F, E, R. Second: U I O P [, arrows, Enter, Backspace, L, /,
// K. Tab pauses, ` opens the console and M mutes emotes. Esc is never bound: it always cancels or
// goes back.
Bindings bindings_default(void);

// For a key or a controller's button going down or up; ACTION_NONE for any other event. On a
// controller A places, B cancels, the shoulders choose a card, the right trigger or Back uses the
// ability, the left trigger marks, Y emotes, X mutes and Start pauses.
BoundAction bindings_action(const Bindings *bindings, const InputEvent *event);

// Whether this key set has a key for the action.
bool action_is_bindable(int32_t key_set, Action action);

// If the key was in use, its action gets the key that this one had. False for a reserved key.
bool bindings_set(Bindings *bindings, int32_t key_set, Action action, Key key);

// Settings hold only the keys that differ from the default. What makes no sense there is ignored.
// An action newer than the settings, whose default they give to another, gets a key that they leave
// free.
Bindings bindings_load(const Settings *settings);
void bindings_store(const Bindings *bindings, Settings *settings);

// For people, such as "Card 1".
const char *action_title(Action action);

#endif
