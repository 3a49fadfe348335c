// One-track strategies, there to show that the better bots cannot be beaten by one idea.
#include "aim.h"
#include "tactics.h"

// Everything goes down the left lane as soon as it is paid for.
Play choose_one_bridge(const Sight *sight) {
    const Vec bridge = spot_bridge(sight, -sight->ground.half.x * 3 / 5);
    const Piece *tower = pieces_nearest_tower(&sight->theirs, bridge);
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        const bool anywhere = card->traits->card->placement == PLACE_ANYWHERE;
        if (card->short_for == 0 && (card->traits->unit != NULL || sight->room == 0)) {
            play_consider(&best, card, anywhere ? tower->at : bridge, 1 + card->cost);
        }
    }
    return best;
}

Play choose_cheapest(const Sight *sight) {
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const Worth cheapness = (MAX_ELIXIR + 1) * ELIXIR - sight->hand[i].cost;
        play_consider(&best, &sight->hand[i], spot_back(sight, 0), cheapness);
    }
    return best;
}

Play choose_spells_only(const Sight *sight) {
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->traits->role == ROLE_BLAST && card->short_for == 0) {
            return (Play){card, aim_at_tower(sight, &card->traits->cast, tower).place, 1};
        }
    }
    return NO_PLAY;
}

Play choose_siege_only(const Sight *sight) {
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        const UnitTraits *unit = card->traits->unit;
        if (unit != NULL && unit->kind->range > tower->traits->kind->range &&
            card->short_for == 0) {
            return (Play){card, spot_bridge(sight, tower->at.x), 1};
        }
    }
    return NO_PLAY;
}
