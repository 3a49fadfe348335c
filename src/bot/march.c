// Spells for troops that are on their way: copies of them, and a short cut over the water.
#include "tactics.h"

enum {
    MOST_ANCHORS = 16,
    COPY_SHARE = 150, // percent: in a push the models draw the fire
    NEAR_THE_BANK = 5 * CELL,
    LEAST_DETOUR = 2 * CELL,
    WHOLE_MARCH = 12 * CELL, // to be spared this much is worth the troop again
};

static bool is_marching(const Piece *piece) {
    return piece->traits->kind->speed > 0;
}

static Worth copies_worth(const Sight *sight, const Impact *cast, Vec place) {
    const Distance reach = impact_reach(cast);
    Worth worth = 0;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        const UnitTraits *copy = sight_copy_of(sight, piece->traits->kind);
        if (is_marching(piece) && piece->traits != copy &&
            (cast->reach & piece->traits->body) != 0 && rough_distance(piece->at, place) <= reach) {
            worth += copy->worth;
        }
    }
    return worth;
}

// The middle of the troops around this one.
static Vec group_centre(const Sight *sight, const Piece *anchor, Distance radius) {
    Vec sum = anchor->at;
    int32_t count = 1;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        if (piece != anchor && is_marching(piece) &&
            rough_distance(piece->at, anchor->at) <= radius) {
            sum = vec_add(sum, piece->at);
            count++;
        }
    }
    return (Vec){sum.x / count, sum.y / count};
}

static void weigh_copying(const Sight *sight, const HandCard *card, const Piece *anchor,
                          Play *best) {
    const Impact *cast = &card->traits->cast;
    const Vec place = group_centre(sight, anchor, impact_reach(cast) * 3 / 2);
    const Worth gain = scale_i32(copies_worth(sight, cast, place), COPY_SHARE, WHOLE);
    play_consider(best, card, place, gain + attack_staleness(card) - card->cost);
}

// Where a walker near the bank would cross if it could go straight at its tower, and how much
// shorter that way is than the one over the bridge.
static Distance short_cut(const Sight *sight, const Piece *piece, Vec *crossing) {
    const UnitKind *kind = piece->traits->kind;
    const Piece *tower = pieces_nearest_tower(&sight->theirs, piece->at);
    if (tower == NULL || kind->body != BODY_GROUND || kind->jumps || tower->at.y <= 0 ||
        piece->at.y > sight->ground.front || piece->at.y < sight->ground.front - NEAR_THE_BANK) {
        return 0;
    }
    const Vec way = vec_sub(tower->at, piece->at);
    *crossing = (Vec){piece->at.x + scale_i32(way.x, -piece->at.y, way.y), -HALF_CELL};
    const Distance gate = sight_gate(sight, crossing->x);
    const Vec foot = {gate, sight->ground.front};
    const Vec head = {gate, -sight->ground.front};
    return rough_distance(piece->at, foot) + rough_distance(foot, head) +
           rough_distance(head, tower->at) - rough_length(way);
}

static void weigh_fording(const Sight *sight, const HandCard *card, const Piece *anchor,
                          Play *best) {
    Vec place;
    if (short_cut(sight, anchor, &place) < LEAST_DETOUR) {
        return;
    }
    const Step *ford = effect_find(sight->rules, card->traits->card->on_cast, STEP_FORD);
    Worth gain = 0;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        Vec crossing;
        const Distance saved = min_i32(short_cut(sight, piece, &crossing), WHOLE_MARCH);
        if (saved > 0 && abs_i32(crossing.x - place.x) <= ford->size.x / 2) {
            gain += scale_i32(piece->worth, saved, WHOLE_MARCH);
        }
    }
    play_consider(best, card, place, gain + attack_staleness(card) - card->cost);
}

static void weigh_for_march(const Sight *sight, const HandCard *card, Play *best) {
    const bool copies = card->traits->role == ROLE_COPY;
    int32_t anchors = 0;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count && anchors < MOST_ANCHORS;
         i++) {
        const Piece *piece = &sight->mine.items[i];
        if (!is_marching(piece) || copies != (piece->at.y > sight->ground.front)) {
            continue;
        }
        anchors++;
        if (copies) {
            weigh_copying(sight, card, piece, best);
        } else {
            weigh_fording(sight, card, piece, best);
        }
    }
}

static Play best_of_role(const Sight *sight, Role role) {
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0 && card->traits->role == role) {
            weigh_for_march(sight, card, &best);
        }
    }
    return best;
}

Play spell_for_ford(const Sight *sight) {
    return best_of_role(sight, ROLE_FORD);
}

Play spell_for_march(const Sight *sight) {
    const Play copies = best_of_role(sight, ROLE_COPY);
    return copies.card != NULL ? copies : spell_for_ford(sight);
}
