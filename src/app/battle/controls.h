// Which player each key, controller, mouse and finger speaks for, and what it asks of their hand.
#ifndef APP_BATTLE_CONTROLS_H
#define APP_BATTLE_CONTROLS_H

#include "hand.h"

typedef struct {
    Layout layout;
    Hand hands[SIDE_COUNT];
    Side mouse_side; // whose card the mouse took last
} Controls;

// No hand is active until the caller says so.
void controls_start(Controls *controls, App *app, Match *match, const BattleScript *script,
                    Layout layout);

bool controls_are_shared(const Controls *controls);

// The hand that a key or a controller's button belongs to, or NULL if nobody plays here.
Hand *controls_hand_for(Controls *controls, const InputEvent *event, int32_t key_set);

// Each returns true if the event was for a hand.
bool controls_button(Controls *controls, const InputEvent *event);
bool controls_pointer(Controls *controls, const InputEvent *event);

// Forgets keys and pointers that are down, whose release another screen will get.
void controls_let_go(Controls *controls);

void controls_update(Controls *controls);

// Whether the side has a controller in hotseat, or last used one alone.
bool controls_use_pad(const Controls *controls, Side side);

// The label of the key with which a side does this, or NULL when it plays with a controller.
const char *controls_key_label(const Controls *controls, Side side, Action action);

#endif
