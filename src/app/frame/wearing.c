// Which screen wears which outfit.
#include "content/unpack.h"
#include "frame.h"
#include "outfit.h"

static const Outfit *room_of(const AppFrame *frame, int32_t index) {
    return index >= 0 && index < frame->depth ? frame->stack[index].room : NULL;
}

static const Outfit *looks_of(const AppFrame *frame, int32_t index) {
    for (int32_t i = index; i >= 0; i--) {
        if (frame->stack[i].has_looks) {
            return frame->stack[i].looks;
        }
    }
    return room_of(frame, index);
}

void wearing_turn_to(App *app, int32_t index) {
    AppFrame *frame = app->frame;
    const Outfit *room = room_of(frame, index);
    const Outfit *heard = looks_of(frame, frame->depth - 1);
    frame->running = index;
    app->content = room != NULL && room->content != NULL ? room->content : frame->content;
    app->rules = &app->content->rules;
    app->art = outfit_art(app, looks_of(frame, index));
    mixer_use_bank(app->mixer,
                   heard != NULL && heard->sounds != NULL ? heard->sounds : frame->sounds);
}

void wearing_note_push(App *app) {
    AppFrame *frame = app->frame;
    if (frame->depth > 1) {
        frame->stack[frame->depth - 1].room = outfit_hold(frame->stack[frame->depth - 2].room);
    }
    wearing_turn_to(app, frame->depth - 1);
}

void wearing_note_pop(App *app, const OpenScreen *closed) {
    AppFrame *frame = app->frame;
    // The mixer lets go of the sounds before they are freed.
    wearing_turn_to(app, frame->depth - 1);
    outfit_release(closed->room);
    outfit_release(closed->looks);
    if (frame->visit.screen == closed->state) {
        outfit_release(frame->visit.outfit);
        frame->visit = (RoomVisit){0};
        app->room_deck = (RoomDeck){0};
    }
}

// It may have been pushed in this very callback.
static OpenScreen *find_screen(AppFrame *frame, const void *state) {
    for (int32_t i = 0; i < frame->change_count; i++) {
        if (frame->changes[i].opened.state == state) {
            return &frame->changes[i].opened;
        }
    }
    int32_t index = frame->depth - 1;
    while (index > 0 && frame->stack[index].state != state) {
        index--;
    }
    return &frame->stack[index];
}

static void put_on(App *app, Outfit **place, Outfit *outfit) {
    Outfit *old = *place;
    *place = outfit_hold(outfit);
    wearing_turn_to(app, app->frame->running);
    outfit_release(old);
}

void app_wear_looks(App *app, const void *state, Outfit *outfit) {
    OpenScreen *open = find_screen(app->frame, state);
    open->has_looks = true;
    put_on(app, &open->looks, outfit);
}

static void follow_room(App *app, const void *state) {
    RoomVisit *visit = &app->frame->visit;
    const RoomView *view = online_view(app->online);
    const uint64_t rules_hash = view->state.settings.rules_hash;
    // A rejoined match may begin before the room is heard.
    if (rules_hash == 0 || (visit->screen != NULL && visit->stage == view->pack_stage)) {
        return;
    }
    outfit_release(visit->outfit);
    *visit = (RoomVisit){.screen = visit->screen != NULL ? visit->screen : state,
                         .stage = view->pack_stage,
                         .outfit = outfit_for_room(app, rules_hash, view->pack)};
    const Message note = app_room_note(app);
    if (note.text[0] != '\0') {
        app_toast(app, TOAST_INFO, "%s", note.text);
    }
}

bool app_wear_room(App *app, const void *state) {
    follow_room(app, state);
    OpenScreen *open = find_screen(app->frame, state);
    const bool changes = open->room != app->frame->visit.outfit;
    if (changes) {
        put_on(app, &open->room, app->frame->visit.outfit);
    }
    return changes;
}

Message app_room_note(const App *app) {
    const RoomVisit *visit = &app->frame->visit;
    if (visit->stage == PACK_LOST) {
        return message_of("The host's cards did not arrive whole. Its matches can be played.");
    }
    if (visit->outfit != NULL) {
        return visit->outfit->note;
    }
    Pack own;
    pack_read(content_pack(app->frame->content), &own, NULL);
    if (visit->stage != PACK_HERE || own.looks_gap != GAP_TOO_LARGE) {
        return (Message){0};
    }
    return message_of("Others get plain looks: this art and sound take more than %d KB.",
                      MAX_LOOKS_BYTES / 1024);
}

const Content *app_own_content(const App *app) {
    return app->frame->content;
}

bool app_is_visiting(const App *app) {
    return app->content != app->frame->content;
}

Campaign *app_load_demos(const App *app) {
    return app_is_visiting(app)
               ? unpack_demos(&room_of(app->frame, app->frame->running)->pack, app->rules)
               : campaign_load(app->content->source, app->rules, &(Faults){0});
}
