// Keys and controllers. pointers.c has the mouse and fingers.
#include "controls.h"

void controls_start(Controls *controls, App *app, Match *match, const BattleScript *script,
                    Layout layout) {
    *controls = (Controls){.layout = layout, .mouse_side = layout.near};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        controls->hands[side] = (Hand){
            .app = app,
            .match = match,
            .script = script,
            .side = side,
            .slot = NONE,
            .hovered = NONE,
            .dragging = NONE,
            .cursor = cursor_make(&layout, side),
        };
    }
}

bool controls_are_shared(const Controls *controls) {
    return controls->hands[SIDE_BLUE].active && controls->hands[SIDE_RED].active;
}

Hand *controls_hand_for(Controls *controls, const InputEvent *event, int32_t key_set) {
    Hand *near = &controls->hands[controls->layout.near];
    if (!controls_are_shared(controls)) {
        return near->active ? near : NULL;
    }
    if (event->kind == INPUT_PAD_DOWN || event->kind == INPUT_PAD_UP) {
        // A lone controller is the second player's, since the first has the mouse and the keys.
        return &controls->hands[app_pad_count(near->app) < 2 ? SIDE_RED : seat_side(event->pad)];
    }
    return &controls->hands[seat_side(key_set)];
}

const char *controls_key_label(const Controls *controls, Side side, Action action) {
    const App *app = controls->hands[side].app;
    const bool shared = controls_are_shared(controls);
    if (!shared && app_device(app) == DEVICE_PAD) {
        return NULL;
    }
    return app_key_label(app, app->bindings.keys[shared ? side : 0][action]);
}

bool controls_use_pad(const Controls *controls, Side side) {
    const App *app = controls->hands[side].app;
    if (controls_are_shared(controls)) {
        return app_pad_count(app) > (side == SIDE_BLUE ? 1 : 0);
    }
    return app_device(app) == DEVICE_PAD;
}

// To the choice that lies that way, if there is one.
static void move_emote_focus(Hand *hand, const Layout *layout, Action action) {
    const Box box = layout_emote_box(layout, hand->side, hand->emote_focus);
    const int32_t right = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    const int32_t down = (action == ACTION_DOWN) - (action == ACTION_UP);
    const Point beside = box_centre(box_moved(box, right * box.width, down * box.height));
    const int32_t emote = layout_emote_at(layout, hand->side, hand->app->art->emote_count, beside);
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
        if (!hand->cursor.pointing || hand->slot == NONE) {
            cursor_steer(&hand->cursor, layout);
        }
        if (hand->slot == NONE) {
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
    default:
        // Until a pointer comes over the field, the card shows where the keys would put it.
        hand->cursor.pointing = true;
        hand_select(hand, (int32_t)action - ACTION_CARD_1);
        break;
    }
}

static bool cancel_any(Controls *controls) {
    const bool blue = hand_cancel(&controls->hands[SIDE_BLUE]);
    const bool red = hand_cancel(&controls->hands[SIDE_RED]);
    return blue || red;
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
    const App *app = controls->hands[SIDE_BLUE].app;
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
    } else if (hand->emote_menu && input_is_press(event)) {
        press_in_emote_menu(hand, &controls->layout, action);
    } else if (!cursor_press(&hand->cursor, &controls->layout, action, event, app->now_ms) &&
               input_is_press(event)) {
        press(hand, &controls->layout, action);
    }
    return true;
}

void controls_let_go(Controls *controls) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        controls->hands[side].cursor.held = 0;
        controls->hands[side].dragging = NONE;
    }
}

void controls_update(Controls *controls) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Hand *hand = &controls->hands[side];
        if (hand->active) {
            cursor_update(&hand->cursor, &controls->layout, hand->app->now_ms);
            hand_update(hand);
        }
    }
}
