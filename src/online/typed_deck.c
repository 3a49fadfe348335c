// A guest's --deck. It is read by the room's rules once they are here, since it may name the host's
// cards. One that only the guest's own rules allow is left to the room, which deals another.
#include "content/unpack.h"
#include "internal.h"

// A mode that deals its own cards has no use for a deck, but a mistyped one is still named.
static bool choose(Online *online, const Content *content, int32_t mode, Error *error) {
    const Rules *rules = &content->rules;
    const bool has_decks = mode != NONE && rules->modes[mode].deal == DEAL_OWN;
    Deck deck;
    if (!deck_parse(rules, &content->decks, max_i32(mode, 0), online->typed_deck, &deck, error) &&
        (has_decks || !deck_parse(rules, &content->decks, 0, online->typed_deck, &deck, NULL))) {
        return false;
    }
    char ids[DECK_IDS_SIZE];
    deck_to_ids(rules, &deck, ids);
    room_client_set_person(online->station.client, 0, (RoomPerson){.deck = ids});
    online->deck_fault = (Error){{0}};
    return true;
}

void online_type_deck(Online *online, const char *text, int32_t mode) {
    online->typed_deck = text;
    choose(online, online->content, mode, &online->deck_fault);
    room_client_set_choosing(online->station.client, true);
}

// NULL if what came cannot be used.
static Content *unpack_rooms_content(const RoomView *view) {
    Pack pack;
    return view->pack_stage != PACK_LOST && pack_read(view->pack, &pack, NULL)
               ? unpack_content(&pack, NULL)
               : NULL;
}

void online_follow_typed_deck(Online *online) {
    const RoomView *view = online_view(online);
    if (online->typed_deck == NULL || !room_view_knows_rules(view) ||
        (view->stage != ROOM_LOBBY && view->stage != ROOM_FINISHED)) {
        return;
    }
    Content *content = unpack_rooms_content(view);
    if (content != NULL) {
        const int32_t mode = rules_find_mode(&content->rules, view->state.settings.mode_id);
        choose(online, content, mode,
               online_deck_fault(online) != NULL ? &online->deck_fault : NULL);
        content_free(content);
    }
    online->typed_deck = NULL;
    if (online_deck_fault(online) != NULL) {
        room_client_fail(
            online->station.client, NET_WRONG_DECK,
            message_of("--deck cannot be played: %s", online->deck_fault.message).text);
    } else {
        room_client_set_choosing(online->station.client, false);
    }
}

const char *online_deck_fault(const Online *online) {
    return online->deck_fault.message[0] != '\0' ? online->deck_fault.message : NULL;
}
