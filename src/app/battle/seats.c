// Who sits where in a battle.
#include "app/match_words.h"
#include "screen.h"

const RoomReport *battle_room_report(const Battle *battle) {
    static const RoomReport none;
    return battle->room.report != NULL ? battle->room.report : &none;
}

// A lesson's script plays red.
SeatSet battle_people(const Battle *battle) {
    const Seating *seating = match_seating(battle->match);
    const bool taught = match_kind_is_taught(match_header(battle->match)->kind);
    SeatSet people = 0;
    for (int32_t seat = 0; seat < seating->count; seat++) {
        if (seating->holders[seat] == HOLDER_PERSON && !(taught && seat_side(seat) == SIDE_RED)) {
            people |= seat_bit(seat);
        }
    }
    return people;
}

static bool has_side(SeatSet people, Side side) {
    return (people & seats_of_side(side)) != 0;
}

bool battle_has_own_side(const Battle *battle) {
    const SeatSet people = battle_people(battle);
    return has_side(people, SIDE_BLUE) != has_side(people, SIDE_RED);
}

bool battle_is_watched(const Battle *battle) {
    return battle->room.report != NULL && battle->status->leaving == LEAVING_IS_FREE &&
           battle_people(battle) == 0;
}

// The menu's button ends the row of the room's own.
static Layout watchers_layout(const Battle *battle) {
    const RoomReport *room = battle_room_report(battle);
    Layout layout = layout_make(room->open_hands ? LAYOUT_REPLAY : LAYOUT_NO_HANDS,
                                match_rules(battle->match), match_state(battle->match), SIDE_BLUE);
    if (!room->unattended && !room->typing) {
        layout.menu_button = box_inset(box_text(TEXT_COLUMNS - 5, CANVAS_ROWS - 2, 5, 2), DOTS / 4);
    }
    return layout;
}

Layout battle_layout(const Battle *battle) {
    const SeatSet people = battle_people(battle);
    const bool one_side = battle_has_own_side(battle);
    if (battle_is_watched(battle)) {
        return watchers_layout(battle);
    }
    LayoutKind kind = one_side ? LAYOUT_SOLO : LAYOUT_HOTSEAT;
    // A bot or a program has this machine's seat.
    if (people == 0 && match_header(battle->match)->network) {
        kind = LAYOUT_NO_HANDS;
    }
    return layout_for_people(kind, match_rules(battle->match), match_state(battle->match),
                             one_side && has_side(people, SIDE_RED) ? SIDE_RED : SIDE_BLUE, people);
}

bool battle_is_muted(const Battle *battle, int32_t seat) {
    return !battle->controls.hands[seat].active &&
           profile_settings(battle->app->profile)->mute_emotes;
}

PlayerLabel battle_seat_name(const Battle *battle, int32_t seat) {
    return words_seat(match_header(battle->match), seat);
}

PlayerLabel battle_side_name(const Battle *battle, Side side) {
    return words_side(match_header(battle->match), side);
}
