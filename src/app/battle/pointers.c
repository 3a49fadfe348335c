// The mouse and fingers: click a card and then a cell, or drag the card there.
#include "controls.h"

static Hand *dragged_by(Controls *controls, int32_t pointer) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (controls->hands[seat].dragging == pointer) {
            return &controls->hands[seat];
        }
    }
    return NULL;
}

// A player who steers with keys, or drags with another pointer, keeps their card to themselves.
static bool awaits_pointer(const Hand *hand) {
    return hand->active && (hand->slot != NONE || hand->marking) && !hand->cursor.steered &&
           hand->dragging == NONE;
}

// Opponents have an end of the field each, and team-mates the half above their hand.
static int32_t seat_of_half(const Layout *layout, Point at) {
    const Point centre = box_centre(layout->arena);
    const int32_t lead = layout->leads[layout->near];
    if (layout->paired) {
        return at.x < centre.x ? lead : seat_mate(lead);
    }
    const bool near = layout->sideways ? at.x < centre.x : at.y >= centre.y;
    return near ? lead : layout->leads[side_other(layout->near)];
}

// A finger is new with each tap, so it goes by the half that it touches.
static Hand *hand_by_habit(Controls *controls, const InputEvent *event) {
    const bool by_half = event->pointer != POINTER_MOUSE && controls_are_shared(controls);
    return &controls->hands[by_half ? seat_of_half(&controls->layout, event->at)
                                    : controls->mouse_seat];
}

// While the first player is busy with the mouse, a card that the second has just taken by key must
// not jump to it. An opponent may still have the mouse at their own end.
static bool keeps_mouse(const Controls *controls, const Hand *hand, const Hand *other, Point at) {
    if (!hand->used || other->seat == controls_first_seat(controls)) {
        return false;
    }
    return controls->layout.paired ? !hand->cursor.steered
                                   : seat_of_half(&controls->layout, at) != other->seat;
}

// Whose card a pointer that is not dragging would place here; NULL for nobody's.
static Hand *hand_under(Controls *controls, const InputEvent *event) {
    if (!controls_are_shared(controls)) {
        return controls_hand_for(controls, event, 0);
    }
    Hand *hand = hand_by_habit(controls, event);
    if (awaits_pointer(hand)) {
        return hand;
    }
    for (int32_t player = 0; player < controls->people_count; player++) {
        Hand *other = &controls->hands[controls->people[player]];
        if (awaits_pointer(other) &&
            !(event->pointer == POINTER_MOUSE && keeps_mouse(controls, hand, other, event->at))) {
            return other;
        }
    }
    return NULL;
}

// Where a hand borders on the field, a click that just misses the last row must spend nothing.
static bool is_on_ability(const Controls *controls, int32_t seat, Point at) {
    const Hand *hands = controls->hands;
    bool aiming = false;
    for (int32_t each = 0; each < MAX_SEATS; each++) {
        aiming = aiming || awaits_pointer(&hands[each]);
    }
    return hands[seat].active && box_contains(controls->layout.ability[seat], at) &&
           !(aiming && box_contains(box_inset(controls->layout.field, -3 * DOTS / 4), at));
}

static void move(Controls *controls, const InputEvent *event) {
    int32_t seat = 0;
    int32_t slot = NONE;
    const bool hovers = event->pointer == POINTER_MOUSE &&
                        layout_slot_at(&controls->layout, event->at, &seat, &slot);
    for (int32_t each = 0; each < MAX_SEATS; each++) {
        Hand *hand = &controls->hands[each];
        const int32_t emote =
            layout_emote_at(&controls->layout, each, hand->app->art->emote_count, event->at);
        hand->hovered = hovers && seat == each && hand->active ? slot : NONE;
        hand->ability_hovered =
            event->pointer == POINTER_MOUSE && is_on_ability(controls, each, event->at);
        hand->emote_focus = hand->emote_menu && emote != NONE ? emote : hand->emote_focus;
    }
    Hand *hand = dragged_by(controls, event->pointer);
    if (hand == NULL && event->pointer == POINTER_MOUSE) {
        hand = hand_under(controls, event);
    }
    if (hand == NULL && event->pointer == POINTER_MOUSE &&
        !controls->hands[controls->mouse_seat].cursor.steered &&
        controls->hands[controls->mouse_seat].dragging == NONE) {
        hand = &controls->hands[controls->mouse_seat];
    }
    if (hand != NULL) {
        cursor_point(&hand->cursor, &controls->layout, event->at);
    }
}

static bool press_emotes(Hand *hand, const Layout *layout, Point at) {
    const int32_t count = hand->app->art->emote_count;
    const int32_t emote = hand->emote_menu ? layout_emote_at(layout, hand->seat, count, at) : NONE;
    if (emote != NONE) {
        hand_emote(hand, emote);
        return true;
    }
    if (count > 0 && box_contains(layout->emote_button[hand->seat], at)) {
        hand->emote_menu = !hand->emote_menu;
        mixer_play_cue(hand->app->mixer, CUE_MOVE);
        return true;
    }
    return false;
}

static bool press_buttons(Controls *controls, const InputEvent *event) {
    for (int32_t player = 0; player < controls->people_count; player++) {
        Hand *hand = &controls->hands[controls->people[player]];
        if (press_emotes(hand, &controls->layout, event->at)) {
            return true;
        }
        if (box_contains(controls->layout.mark_button[hand->seat], event->at)) {
            hand_toggle_marking(hand);
            cursor_point(&hand->cursor, &controls->layout, event->at);
            controls->mouse_seat =
                event->pointer == POINTER_MOUSE ? hand->seat : controls->mouse_seat;
            return true;
        }
    }
    return false;
}

static bool mark_at(Hand *hand, const Layout *layout, Point at) {
    cursor_point(&hand->cursor, layout, at);
    hand_mark(hand);
    return true;
}

static bool press_slot(Controls *controls, const InputEvent *event) {
    int32_t seat = 0;
    int32_t slot = NONE;
    if (!layout_slot_at(&controls->layout, event->at, &seat, &slot) ||
        !controls->hands[seat].active) {
        return false;
    }
    Hand *hand = &controls->hands[seat];
    hand->put_back = hand->slot == slot && !hand->cursor.steered;
    hand_select(hand, slot);
    hand->dragging = event->pointer;
    cursor_point(&hand->cursor, &controls->layout, event->at);
    if (event->pointer == POINTER_MOUSE) {
        controls->mouse_seat = seat;
    }
    return true;
}

static bool press_ability(Controls *controls, Point at) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (is_on_ability(controls, seat, at)) {
            hand_use_ability(&controls->hands[seat]);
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
    if (hand != NULL && hand->marking) {
        return mark_at(hand, &controls->layout, event->at);
    }
    if (hand == NULL || hand->slot == NONE) {
        (hand != NULL ? hand : hand_by_habit(controls, event))->emote_menu = false;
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
    const bool on_card = box_contains(controls->layout.slots[hand->seat][hand->slot], event->at);
    if (on_card && hand->put_back) {
        hand_cancel(hand);
    } else if (!on_card && hand->cursor.pointing) {
        hand_place(hand);
    }
    return true;
}

// It cancels; or, with nothing to cancel, marks the cell for a team-mate.
static bool press_secondary(Controls *controls, const InputEvent *event) {
    Hand *hand = dragged_by(controls, event->pointer);
    hand = hand != NULL ? hand : hand_under(controls, event);
    hand = hand != NULL ? hand : &controls->hands[controls->mouse_seat];
    const Layout *layout = &controls->layout;
    return hand_cancel(hand) ||
           (hand->active && layout_has_teams(layout) && box_contains(layout->arena, event->at) &&
            mark_at(hand, layout, event->at));
}

bool controls_pointer(Controls *controls, const InputEvent *event) {
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
        move(controls, event);
        return false;
    case INPUT_POINTER_DOWN:
        if (event->secondary) {
            return press_secondary(controls, event);
        }
        return press_buttons(controls, event) || press_slot(controls, event) ||
               press_ability(controls, event->at) || press_field(controls, event);
    case INPUT_POINTER_UP:
        return !event->secondary && release(controls, event);
    case INPUT_WHEEL:
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP:
    case INPUT_TEXT:
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP:
    case INPUT_PAD_ADDED:
    case INPUT_PAD_REMOVED:
    case INPUT_FILE_DROP:
    case INPUT_FOCUS_LOST:
    case INPUT_FULLSCREEN:
    case INPUT_QUIT:
        break;
    }
    return false;
}
