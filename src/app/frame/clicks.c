// The second click of a double click must not land on what the first one uncovered.
#include "base/hash.h"
#include "frame.h"

enum {
    DOUBLE_CLICK_MS = 500, // the usual setting of a desktop
    MOUSE_SLIP = DOTS / 3,
    FINGER_SLIP = DOTS,
};

void app_ignore_second_click(App *app) {
    app->frame->page_turns++;
}

// Differs whenever another screen, dialog or alert is on top.
static uint64_t page_shown(const AppFrame *frame) {
    const uint64_t dialogs = ui_dialogs_hash(frame->stack[frame->depth - 1].ui);
    const uint64_t alerts = 2 * (uint64_t)frame->alert_count + frame->quit_waits;
    return hash_mix(hash_mix(dialogs, alerts), frame->page_turns);
}

bool clicks_is_stray(App *app, const InputEvent *event) {
    if (event->kind != INPUT_POINTER_DOWN && event->kind != INPUT_POINTER_MOVE) {
        return false;
    }
    Click *first = &app->frame->last_click;
    const int32_t slip = event->pointer == POINTER_MOUSE ? MOUSE_SLIP : FINGER_SLIP;
    // A pointer that has moved on is aimed at what the player now sees.
    if (!box_contains(box_around(first->at, 2 * slip, 2 * slip), event->at)) {
        first->double_until_ms = 0;
    }
    if (event->kind == INPUT_POINTER_MOVE) {
        return false;
    }
    const uint64_t page = page_shown(app->frame);
    if (app->now_ms < first->double_until_ms && page != first->page) {
        return true;
    }
    *first = (Click){event->at, app->now_ms + DOUBLE_CLICK_MS, page};
    return false;
}
