// Who sits where in a battle.
#include "screen.h"

const NetStatus *battle_network(const Battle *battle) {
    return battle->networked && battle->app->online != NULL ? online_status(battle->app->online)
                                                            : NULL;
}

bool battle_is_played_here(const Battle *battle, Side side) {
    const NetStatus *network = battle_network(battle);
    const MatchKind kind = match_header(battle->match)->kind;
    if (battle->networked) {
        return network != NULL && network->seat == (int32_t)side;
    }
    if (side == SIDE_RED && match_kind_is_taught(kind)) {
        return false;
    }
    return !match_seat_has_bot(battle->match, (int32_t)side);
}

Side battle_near_side(const Battle *battle) {
    return battle_is_played_here(battle, SIDE_RED) && !battle_is_played_here(battle, SIDE_BLUE)
               ? SIDE_RED
               : SIDE_BLUE;
}

Layout battle_layout(const Battle *battle) {
    const int32_t players =
        battle_is_played_here(battle, SIDE_BLUE) + battle_is_played_here(battle, SIDE_RED);
    LayoutKind kind = players == 1 ? LAYOUT_SOLO : LAYOUT_HOTSEAT;
    if (players == 0 && battle->networked) {
        kind = LAYOUT_NO_HANDS;
    }
    return layout_make(kind, match_rules(battle->match), match_state(battle->match),
                       battle_near_side(battle));
}

const char *battle_name(const Battle *battle, Side side) {
    const char *name = match_header(battle->match)->players[side].name;
    if (name[0] != '\0') {
        return name;
    }
    return side == SIDE_BLUE ? "Blue" : "Red";
}
