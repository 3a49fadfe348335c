// The league's styles: one plan of attack, as a player might write it in an afternoon, with a
// defence by rule of thumb. They share no judgement with the levels that are measured against them.
#include "aim.h"
#include "tactics.h"

enum {
    FOLLOW_FOR = 5 * TICKS_PER_SECOND,
    PUSH_UNTIL = 6 * CELL,
    LEAST_LEADER = 2 * ELIXIR,
};

static const HandCard *in_hand(const Sight *sight, int32_t deck_index) {
    for (int32_t i = 0; i < sight->hand_count; i++) {
        if (sight->hand[i].deck_index == deck_index) {
            return &sight->hand[i];
        }
    }
    return NULL;
}

// Where the card hurts that lane's tower soonest.
static Play strike_with(const Sight *sight, const HandCard *card, Distance lane) {
    const CardTraits *traits = card->traits;
    const Piece *tower = sight_lane_tower(sight, lane);
    Vec place = spot_bridge(sight, lane);
    if (traits->unit == NULL) {
        place = aim_at_tower(sight, &traits->cast, tower).place;
    } else if (traits->role == ROLE_RAID) {
        place = spot_raid(traits, tower);
    } else if (traits->role == ROLE_SIEGE) {
        place = spot_siege(sight, traits->unit->kind, tower);
    } else if (traits->unit->kind->speed > 0 && tower->traits->kind->tower == TOWER_KING) {
        place = spot_pocket(sight, lane);
    }
    return (Play){card, place, 1};
}

static Play from_the_back(const Sight *sight, const HandCard *card, Distance lane) {
    const CardTraits *traits = card->traits;
    if (traits->unit == NULL || traits->role == ROLE_RAID) {
        return strike_with(sight, card, lane);
    }
    if (traits->unit->kind->speed == 0) {
        return (Play){card, spot_centre(sight, (Vec){0, 0}), 1};
    }
    const bool splits = sight->knobs[KNOB_LANES] == LANES_BOTH && traits->count > 1;
    return (Play){card, splits ? spot_split(sight, traits, lane) : spot_back(sight, lane), 1};
}

// The latest unit that came from the deck's first card, or NULL.
static const Unit *spearhead(const Sight *sight) {
    const SimState *state = &sight->view.state;
    const Army *army = &state->armies[sight_side(sight)];
    for (int32_t i = army->unit_count - 1; i >= 0; i--) {
        if (army->units[i].card == state->seats[sight->seat].deck[0]) {
            return &army->units[i];
        }
    }
    return NULL;
}

static Play follow(const Sight *sight) {
    const Unit *first = spearhead(sight);
    if (first == NULL || (first->age > FOLLOW_FOR && first->position.y > 0)) {
        return NO_PLAY;
    }
    const Vec at = sight_place(sight, first->activity == ACTIVITY_BURROWING ? first->waypoint
                                                                            : first->position);
    const Distance lane = at.x > 0 ? sight->ground.lane : -sight->ground.lane;
    for (int32_t i = 1; i <= sight->knobs[KNOB_FOLLOW_WITH]; i++) {
        const HandCard *card = in_hand(sight, i);
        const bool raids = card != NULL && card->traits->card->placement == PLACE_ANYWHERE;
        if (card != NULL && card->short_for == 0 &&
            at.y > (raids ? CELL : sight->ground.front - CELL)) {
            return strike_with(sight, card, sight->knobs[KNOB_LANES] == LANES_BOTH ? -lane : lane);
        }
    }
    return NO_PLAY;
}

static Play support(const Sight *sight) {
    const Piece *leader = NULL;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        if (piece->worth > LEAST_LEADER && piece->at.y > sight->knobs[KNOB_SUPPORT_FROM] &&
            piece->at.y < PUSH_UNTIL && piece->traits->kind->targets == REACH_BUILDINGS &&
            (leader == NULL || piece->health > leader->health)) {
            leader = piece;
        }
    }
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && leader != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        const Role role = card->traits->role;
        if (card->short_for == 0 && (role == ROLE_SHOOTER || role == ROLE_FIGHTER)) {
            play_consider(&best, card,
                          spot_at_home(sight, (Vec){leader->at.x, leader->at.y - 2 * CELL}),
                          card->cost + (role == ROLE_SHOOTER ? 3 * ELIXIR : 0));
        }
    }
    return best;
}

static Play chip(const Sight *sight, Distance lane) {
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0 && card->traits->role == ROLE_BLAST) {
            return strike_with(sight, card, lane);
        }
    }
    return NO_PLAY;
}

// An investment, or else the cheapest troop, to come round to the first card again.
static Play cycle(const Sight *sight, Distance lane) {
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        const Role role = card->traits->role;
        const Worth waste = card->traits->unit == NULL || role == ROLE_GUARD ? 4 * ELIXIR : 0;
        const Worth price = role == ROLE_INVESTMENT ? 0 : card->cost + waste;
        if (card->short_for == 0) {
            play_consider(&best, card, from_the_back(sight, card, lane).place,
                          2 * MAX_ELIXIR * ELIXIR - price);
        }
    }
    return best;
}

static Play attack(const Sight *sight) {
    const int32_t *knobs = sight->knobs;
    const Distance lane = attack_lane(sight);
    const HandCard *first = in_hand(sight, 0);
    const bool full = sight->room < ELIXIR / 3;
    Play play = follow(sight);
    if (play.card == NULL && first != NULL && first->short_for == 0 &&
        (full || (sight->elixir >= knobs[KNOB_ATTACK_AT] &&
                  sight->their_elixir <= knobs[KNOB_ATTACK_BELOW]))) {
        play = knobs[KNOB_FROM_THE_BACK] != 0 ? from_the_back(sight, first, lane)
                                              : strike_with(sight, first, lane);
    }
    if (play.card == NULL) {
        play = spell_for_push(sight);
    }
    if (play.card == NULL && (full || sight->elixir >= knobs[KNOB_SUPPORT_AT])) {
        play = support(sight);
    }
    if (play.card == NULL && sight->elixir >= knobs[KNOB_CHIP_AT]) {
        play = chip(sight, lane);
    }
    return play.card == NULL && full ? cycle(sight, lane) : play;
}

Play choose_by_script(const Sight *sight) {
    const Defence defence = defence_by_rule(sight);
    return defence.play.card != NULL || (defence.pressed && sight->room > 0) ? defence.play
                                                                             : attack(sight);
}
