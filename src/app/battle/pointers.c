// The mouse and fingers: click a card and then a cell, or drag the card there.
#include "controls.h"

static Hand *dragged_by(Controls *controls, int32_t pointer) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (controls->hands[side].dragging == pointer) {
            return &controls->hands[side];
        }
    }
    return NULL;
}

// A player who steers with keys, or drags with another pointer, keeps their card to themselves.
static bool awaits_pointer(const Hand *hand) {
    return hand->active && hand->slot != NONE && !hand->cursor.steered && hand->dragging == NONE;
}

static Side side_of_half(const Layout *layout, Point at) {
    const Point centre = box_centre(layout->arena);
    const bool near = layout->sideways ? at.x < centre.x : at.y >= centre.y;
    return near ? layout->near : side_other(layout->near);
}

// Whose card a pointer that is not dragging would place here; NULL for nobody's.
static Hand *hand_under(Controls *controls, const InputEvent *event) {
    if (!controls_are_shared(controls)) {
        return controls_hand_for(controls, event, 0);
    }
    // A finger is new with each tap, so it goes by the half that it touches.
    const Side first = event->pointer == POINTER_MOUSE ? controls->mouse_side
                                                       : side_of_half(&controls->layout, event->at);
    Hand *hand = &controls->hands[first];
    Hand *other = &controls->hands[side_other(first)];
    if (awaits_pointer(hand)) {
        return hand;
    }
    // While the first player is busy with the mouse on their own half, a card that the second has
    // just taken by key must not jump there.
    const bool contested = event->pointer == POINTER_MOUSE && other->side == SIDE_RED &&
                           hand->used && side_of_half(&controls->layout, event->at) != SIDE_RED;
    return awaits_pointer(other) && !contested ? other : NULL;
}

// Where a hand borders on the field, a click that just misses the last row must spend nothing.
static bool is_on_ability(const Controls *controls, Side side, Point at) {
    const Hand *hands = controls->hands;
    const bool aiming = awaits_pointer(&hands[SIDE_BLUE]) || awaits_pointer(&hands[SIDE_RED]);
    return hands[side].active && box_contains(controls->layout.ability[side], at) &&
           !(aiming && box_contains(box_inset(controls->layout.field, -3 * DOTS / 4), at));
}

static void move(Controls *controls, const InputEvent *event) {
    Side side = SIDE_BLUE;
    int32_t slot = NONE;
    const bool hovers = event->pointer == POINTER_MOUSE &&
                        layout_slot_at(&controls->layout, event->at, &side, &slot);
    for (Side each = SIDE_BLUE; each <= SIDE_RED; each++) {
        Hand *hand = &controls->hands[each];
        const int32_t emote =
            layout_emote_at(&controls->layout, each, hand->app->art->emote_count, event->at);
        hand->hovered = hovers && side == each && hand->active ? slot : NONE;
        hand->ability_hovered =
            event->pointer == POINTER_MOUSE && is_on_ability(controls, each, event->at);
        hand->emote_focus = hand->emote_menu && emote != NONE ? emote : hand->emote_focus;
    }
    Hand *hand = dragged_by(controls, event->pointer);
    if (hand == NULL && event->pointer == POINTER_MOUSE) {
        hand = hand_under(controls, event);
    }
    if (hand == NULL && event->pointer == POINTER_MOUSE &&
        !controls->hands[controls->mouse_side].cursor.steered &&
        controls->hands[controls->mouse_side].dragging == NONE) {
        hand = &controls->hands[controls->mouse_side];
    }
    if (hand != NULL) {
        cursor_point(&hand->cursor, &controls->layout, event->at);
    }
}

static bool press_emotes(Hand *hand, const Layout *layout, Point at) {
    const int32_t count = hand->app->art->emote_count;
    const int32_t emote = hand->emote_menu ? layout_emote_at(layout, hand->side, count, at) : NONE;
    if (emote != NONE) {
        hand_emote(hand, emote);
        return true;
    }
    if (hand->active && count > 0 && box_contains(layout->emote_button[hand->side], at)) {
        hand->emote_menu = !hand->emote_menu;
        mixer_play_cue(hand->app->mixer, CUE_MOVE);
        return true;
    }
    return false;
}

static bool press_slot(Controls *controls, const InputEvent *event) {
    Side side = SIDE_BLUE;
    int32_t slot = NONE;
    if (!layout_slot_at(&controls->layout, event->at, &side, &slot) ||
        !controls->hands[side].active) {
        return false;
    }
    Hand *hand = &controls->hands[side];
    hand->put_back = hand->slot == slot && !hand->cursor.steered;
    hand_select(hand, slot);
    hand->dragging = event->pointer;
    cursor_point(&hand->cursor, &controls->layout, event->at);
    if (event->pointer == POINTER_MOUSE) {
        controls->mouse_side = side;
    }
    return true;
}

static bool press_ability(Controls *controls, Point at) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (is_on_ability(controls, side, at)) {
            hand_use_ability(&controls->hands[side]);
            return true;
        }
    }
    return false;
}

static bool press_field(Controls *controls, const InputEvent *event) {
    if (!box_contains(controls->layout.field, event->at)) {
        return false;
    }
    Hand *hand = hand_under(controls, event);
    if (hand == NULL || hand->slot == NONE) {
        const Side side = event->pointer == POINTER_MOUSE
                              ? controls->mouse_side
                              : side_of_half(&controls->layout, event->at);
        (hand != NULL ? hand : &controls->hands[side])->emote_menu = false;
        return false;
    }
    hand->emote_menu = false;
    cursor_point(&hand->cursor, &controls->layout, event->at);
    if (event->pointer == POINTER_MOUSE) {
        hand_place(hand);
    } else {
        // A finger cannot hover, so it sees the aim while it is down and plays when it lifts.
        hand->dragging = event->pointer;
        hand->put_back = false;
    }
    return true;
}

static bool release(Controls *controls, const InputEvent *event) {
    Hand *hand = dragged_by(controls, event->pointer);
    if (hand == NULL) {
        return false;
    }
    hand->dragging = NONE;
    cursor_point(&hand->cursor, &controls->layout, event->at);
    const bool on_card = box_contains(controls->layout.slots[hand->side][hand->slot], event->at);
    if (on_card && hand->put_back) {
        hand_cancel(hand);
    } else if (!on_card && hand->cursor.pointing) {
        hand_place(hand);
    }
    return true;
}

static bool cancel(Controls *controls, const InputEvent *event) {
    Hand *hand = dragged_by(controls, event->pointer);
    hand = hand != NULL ? hand : hand_under(controls, event);
    return hand_cancel(hand != NULL ? hand : &controls->hands[controls->mouse_side]);
}

bool controls_pointer(Controls *controls, const InputEvent *event) {
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
        move(controls, event);
        return false;
    case INPUT_POINTER_DOWN:
        if (event->secondary) {
            return cancel(controls, event);
        }
        return press_emotes(&controls->hands[SIDE_BLUE], &controls->layout, event->at) ||
               press_emotes(&controls->hands[SIDE_RED], &controls->layout, event->at) ||
               press_slot(controls, event) || press_ability(controls, event->at) ||
               press_field(controls, event);
    case INPUT_POINTER_UP:
        return !event->secondary && release(controls, event);
    default:
        return false;
    }
}
