#include "tactics.h"

enum {
    NEARLY_FULL = ELIXIR / 2,
    NOVICE_VIEW = 7 * CELL, // around a threat
    NOVICE_STAND_OFF = 4 * CELL,
    NOVICE_BLUNDERS = 5, // percent of its looks at a card that cannot hit the attacker
    NOVICE_WASTES = 30,  // percent of its looks at a spell with a full bar
};

static const HandCard *any_affordable(const Sight *sight, Rng *rng) {
    if (sight->hand_count == 0) {
        return NULL;
    }
    const HandCard *card = &sight->hand[rng_below(rng, sight->hand_count)];
    return card->short_for == 0 ? card : NULL;
}

// It draws the same card again until it has paid for it, so that a dear one gets its turn too.
Play choose_at_random(const Sight *sight, Rng *rng) {
    Rng settled = *rng;
    const HandCard *card = any_affordable(sight, &settled);
    if (card == NULL) {
        return NO_PLAY;
    }
    *rng = settled;
    const Ground *ground = &sight->ground;
    const bool anywhere = card->traits->card->placement == PLACE_ANYWHERE;
    const Distance x = rng_between(rng, -ground->edge - HALF_CELL, ground->edge + HALF_CELL - 1);
    const Distance y =
        rng_between(rng, -ground->half.y, anywhere ? ground->half.y - 1 : ground->front);
    return (Play){card, {x, y}, 1};
}

static Vec shaky(Vec place, Rng *rng) {
    place.x += rng_between(rng, -CELL, CELL);
    place.y += rng_between(rng, -CELL, CELL);
    return place;
}

static Play novice_defence(const Sight *sight, const Piece *threat, Rng *rng) {
    const HandCard *card = any_affordable(sight, rng);
    if (card == NULL || traits_only_helps(card->traits)) {
        return NO_PLAY;
    }
    if (card->traits->unit == NULL) {
        const bool tempting =
            pieces_worth_near(&sight->theirs, threat->at, 2 * CELL) >= card->cost &&
            threat->health <= 2 * card->traits->cast.damage;
        return tempting ? (Play){card, vec_add(threat->at, threat->velocity), 1} : NO_PLAY;
    }
    if (!traits_can_hit(card->traits->unit, threat->traits) && !rng_chance(rng, NOVICE_BLUNDERS)) {
        return NO_PLAY;
    }
    const Vec tower = pieces_nearest_tower(&sight->mine, threat->at)->at;
    const Distance back = NOVICE_STAND_OFF + card->traits->unit->kind->range / 2;
    return (Play){card, spot_at_home(sight, shaky(towards(threat->at, tower, back), rng)), 1};
}

// Takes whichever card comes to hand and drops it in the attacker's path, answers small threats
// with big cards, never supports a push on purpose, and throws spells at towers.
Play choose_as_novice(const Sight *sight, Rng *rng) {
    const Piece *threat = play_threat(sight, 0);
    if (threat != NULL && sight->room > 0 &&
        pieces_worth_near(&sight->theirs, threat->at, NOVICE_VIEW) >
            ELIXIR + pieces_worth_near(&sight->mine, threat->at, NOVICE_VIEW) +
                sight_spells_near(sight, threat->at, NOVICE_VIEW)) {
        return novice_defence(sight, threat, rng);
    }
    const Piece *tower = sight_lane_tower(sight, attack_lane(sight));
    const HandCard *card = any_affordable(sight, rng);
    if (card == NULL || tower == NULL ||
        (sight->elixir < sight->knobs[KNOB_ATTACK_AT] && sight->room > 0 && !sight_opens(sight) &&
         !sight_has_mark(sight))) {
        return NO_PLAY;
    }
    if (card->traits->role == ROLE_COPY) {
        return spell_for_march(sight);
    }
    if (card->traits->role == ROLE_FORD) {
        return (Play){card, spot_ford(tower), 1};
    }
    if (card->traits->card->placement == PLACE_ANYWHERE) {
        const bool tempted =
            card->traits->unit != NULL || (sight->room == 0 && rng_chance(rng, NOVICE_WASTES));
        return tempted ? (Play){card, tower->at, 1} : NO_PLAY;
    }
    Vec place = spot_bridge(sight, tower->at.x);
    const Distance deepest = sight->ground.half.y * 2 / 3;
    place.y -= rng_between(rng, sight->knobs[KNOB_FROM_THE_BACK] * deepest * 3 / 4, deepest);
    return (Play){card, shaky(place, rng), 1};
}

Play choose_by_rule(const Sight *sight, Rng *rng) {
    const Defence defence = defence_by_rule(sight);
    if (defence.play.card != NULL || (defence.pressed && sight->room > 0)) {
        return defence.play;
    }
    const bool opens = sight_opens(sight);
    Play play = spell_for_march(sight);
    if (play.card == NULL) {
        play = attack_support(sight, 2 * ELIXIR);
    }
    return play.card == NULL && (opens || sight->room < NEARLY_FULL || sight_has_mark(sight))
               ? attack_open(sight, opens ? rng : NULL)
               : play;
}
