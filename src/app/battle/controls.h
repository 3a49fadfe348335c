// Which player each key, controller, mouse and finger speaks for, and what it asks of their hand.
#ifndef APP_BATTLE_CONTROLS_H
#define APP_BATTLE_CONTROLS_H

#include "hand.h"

typedef struct {
    Layout layout;
    Hand hands[MAX_SEATS];
    int32_t people_count;
    int32_t people[MAX_SEATS]; // the seats played here: the first player's, the second's and so on
    int32_t mouse_seat;        // whose card the mouse took last
} Controls;

// No hand is active until controls_seat.
void controls_start(Controls *controls, App *app, Match *match, const BattleScript *script,
                    Layout layout);

// `people` are the seats that are played at this machine.
void controls_seat(Controls *controls, Layout layout, SeatSet people);

// The first player's seat; with nobody playing, the one that is shown in its place.
static inline int32_t controls_first_seat(const Controls *controls) {
    return controls->layout.leads[controls->layout.near];
}

// 0 for the first player's seat, 1 for the second's and so on; NONE if nobody plays it here.
int32_t controls_player(const Controls *controls, int32_t seat);

bool controls_are_shared(const Controls *controls);

// The hand that a key or a controller's button belongs to, or NULL if nobody plays here.
Hand *controls_hand_for(Controls *controls, const InputEvent *event, int32_t key_set);

// Each returns true if the event was for a hand.
bool controls_button(Controls *controls, const InputEvent *event);
bool controls_pointer(Controls *controls, const InputEvent *event);

// Forgets keys and pointers that are down, whose release another screen will get.
void controls_let_go(Controls *controls);

void controls_update(Controls *controls);

// hand_share_aim for everyone here who has a team-mate.
void controls_share_aims(const Controls *controls, bool playing);

// Whether the seat has a controller at a shared machine, or last used one alone.
bool controls_use_pad(const Controls *controls, int32_t seat);

// The label of the key with which a seat does this, or NULL when it plays without keys.
const char *controls_key_label(const Controls *controls, int32_t seat, Action action);

#endif
