// Keys and controllers. pointers.c has the mouse and fingers.
#include "controls.h"

void controls_start(Controls *controls, App *app, Match *match, const BattleScript *script,
                    Layout layout) {
    *controls = (Controls){.layout = layout, .mouse_seat = layout.leads[layout.near]};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        controls->hands[seat] = (Hand){
            .app = app,
            .match = match,
            .script = script,
            .seat = seat,
            .slot = NONE,
            .hovered = NONE,
            .dragging = NONE,
            .cursor = cursor_make(&layout, seat),
        };
    }
}

void controls_seat(Controls *controls, Layout layout, SeatSet people) {
    const int32_t near = layout.leads[layout.near];
    const int32_t far = layout.leads[side_other(layout.near)];
    const int32_t order[MAX_SEATS] = {near, far, seat_mate(near), seat_mate(far)};
    controls->layout = layout;
    controls->people_count = 0;
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        Hand *hand = &controls->hands[order[i]];
        hand->active = seats_have(people, hand->seat);
        if (hand->active) {
            controls->people[controls->people_count++] = hand->seat;
        } else {
            hand->slot = NONE;
            hand->dragging = NONE;
            hand->marking = false;
        }
    }
    if (!controls->hands[controls->mouse_seat].active) {
        controls->mouse_seat = near;
    }
}

int32_t controls_player(const Controls *controls, int32_t seat) {
    for (int32_t player = 0; player < controls->people_count; player++) {
        if (controls->people[player] == seat) {
            return player;
        }
    }
    return NONE;
}

bool controls_are_shared(const Controls *controls) {
    return controls->people_count > 1;
}

// Too few controllers go to the last players, since the first has the mouse and the keys.
static int32_t first_with_pad(const Controls *controls) {
    return max_i32(controls->people_count - app_pad_count(controls->hands[0].app), 0);
}

Hand *controls_hand_for(Controls *controls, const InputEvent *event, int32_t key_set) {
    const int32_t count = controls->people_count;
    if (count == 0) {
        return NULL;
    }
    int32_t player = key_set;
    if (event->kind == INPUT_PAD_DOWN || event->kind == INPUT_PAD_UP) {
        const int32_t first = first_with_pad(controls);
        player = first >= count - 1 ? count - 1 : first + event->pad;
    }
    return &controls->hands[controls->people[player % count]];
}

const char *controls_key_label(const Controls *controls, int32_t seat, Action action) {
    const App *app = controls->hands[seat].app;
    const int32_t player = controls_player(controls, seat);
    if (player == NONE || player >= KEY_SETS ||
        (!controls_are_shared(controls) && app_device(app) == DEVICE_PAD)) {
        return NULL;
    }
    return app_key_label(app, app->bindings.keys[player][action]);
}

bool controls_use_pad(const Controls *controls, int32_t seat) {
    return controls_are_shared(controls)
               ? controls_player(controls, seat) >= first_with_pad(controls)
               : app_device(controls->hands[seat].app) == DEVICE_PAD;
}

// To the choice that lies that way, if there is one.
static void move_emote_focus(Hand *hand, const Layout *layout, Action action) {
    const Box box = layout_emote_box(layout, hand->seat, hand->emote_focus);
    const int32_t right = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    const int32_t down = (action == ACTION_DOWN) - (action == ACTION_UP);
    const Point beside = box_centre(box_moved(box, right * box.width, down * box.height));
    const int32_t emote = layout_emote_at(layout, hand->seat, hand->app->art->emote_count, beside);
    if (emote != NONE && emote != hand->emote_focus) {
        hand->emote_focus = emote;
        mixer_play_cue(hand->app->mixer, CUE_MOVE);
    }
}

static void press_in_emote_menu(Hand *hand, const Layout *layout, Action action) {
    if (action >= ACTION_CARD_1 && action <= ACTION_CARD_5) {
        hand_emote(hand, min_i32((int32_t)action - ACTION_CARD_1, hand->app->art->emote_count - 1));
    } else if (action == ACTION_PLACE) {
        hand_emote(hand, hand->emote_focus);
    } else if (action == ACTION_CANCEL || action == ACTION_EMOTE) {
        hand_cancel(hand);
    } else {
        move_emote_focus(hand, layout, action);
    }
}

static void press(Hand *hand, const Layout *layout, Action action) {
    switch (action) {
    case ACTION_PLACE:
        if (!hand->cursor.pointing || (hand->slot == NONE && !hand->marking)) {
            cursor_steer(&hand->cursor, layout);
        }
        if (hand->marking) {
            hand_mark(hand);
        } else if (hand->slot == NONE) {
            hand_cycle(hand, 1);
        } else {
            hand_place(hand);
        }
        break;
    case ACTION_CANCEL:
        hand_cancel(hand);
        break;
    case ACTION_EMOTE:
        hand->emote_menu = hand->app->art->emote_count > 0;
        break;
    case ACTION_PREVIOUS_CARD:
    case ACTION_NEXT_CARD:
        cursor_steer(&hand->cursor, layout);
        hand_cycle(hand, action == ACTION_NEXT_CARD ? 1 : -1);
        break;
    case ACTION_CARD_1:
    case ACTION_CARD_2:
    case ACTION_CARD_3:
    case ACTION_CARD_4:
    case ACTION_CARD_5:
        // Until a pointer comes over the field, the card shows where the keys would put it.
        hand->cursor.pointing = true;
        hand_select(hand, (int32_t)action - ACTION_CARD_1);
        break;
    case ACTION_NONE:
    case ACTION_UP:
    case ACTION_DOWN:
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_ABILITY:
    case ACTION_MARK:
    case ACTION_PAUSE:
    case ACTION_CONSOLE:
    case ACTION_MUTE_EMOTES:
        break;
    }
}

// With no cursor on the field, the first press brings one out.
static void press_mark(Hand *hand, const Layout *layout) {
    if (hand->cursor.pointing) {
        hand_mark(hand);
        return;
    }
    cursor_steer(&hand->cursor, layout);
    if (!hand->marking) {
        hand_toggle_marking(hand);
    }
}

static bool cancel_any(Controls *controls) {
    bool cancelled = false;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        cancelled = hand_cancel(&controls->hands[seat]) || cancelled;
    }
    return cancelled;
}

// The digits reach the emotes past the fifth too.
static bool press_emote_digit(Hand *hand, const InputEvent *event) {
    const int32_t emote = (int32_t)event->key - KEY_1;
    if (!hand->emote_menu || !input_is_key(event, event->key) || emote < 0 ||
        emote >= hand->app->art->emote_count) {
        return false;
    }
    hand_emote(hand, emote);
    return true;
}

bool controls_button(Controls *controls, const InputEvent *event) {
    if (input_is_key(event, KEY_ESCAPE)) {
        return cancel_any(controls);
    }
    const App *app = controls->hands[0].app;
    const BoundAction bound = bindings_action(&app->bindings, event);
    const Action action = bound.action;
    Hand *hand = controls_hand_for(controls, event, bound.key_set);
    if (hand == NULL || (action >= ACTION_PAUSE && action <= ACTION_MUTE_EMOTES)) {
        return false;
    }
    if (action == ACTION_NONE) {
        return press_emote_digit(hand, event);
    }
    if (action == ACTION_ABILITY && input_is_press(event)) {
        hand_use_ability(hand);
    } else if (action == ACTION_MARK) {
        if (input_is_press(event) && layout_has_teams(&controls->layout)) {
            press_mark(hand, &controls->layout);
        }
    } else if (hand->emote_menu && input_is_press(event)) {
        press_in_emote_menu(hand, &controls->layout, action);
    } else if (!cursor_press(&hand->cursor, &controls->layout, action, event, app->now_ms) &&
               input_is_press(event)) {
        press(hand, &controls->layout, action);
    }
    return true;
}

void controls_let_go(Controls *controls) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        controls->hands[seat].cursor.held = 0;
        controls->hands[seat].dragging = NONE;
    }
}

void controls_update(Controls *controls) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Hand *hand = &controls->hands[seat];
        if (hand->active) {
            cursor_update(&hand->cursor, &controls->layout, hand->app->now_ms);
            hand_update(hand);
        }
    }
}

void controls_share_aims(const Controls *controls, bool playing) {
    for (int32_t player = 0; player < controls->people_count && layout_has_teams(&controls->layout);
         player++) {
        hand_share_aim(&controls->hands[controls->people[player]], playing);
    }
}
