#include "aim.h"
#include "tactics.h"

enum {
    STALE_AFTER = 15 * TICKS_PER_SECOND,
    STALE_SPAN = 40 * TICKS_PER_SECOND, // over which the bonus grows
    STALE_SHARE = 25,                   // percent of the card's cost, at most

    // A cheap card that has found no use for this long is played to be rid of it.
    CLOGGING_AFTER = 45 * TICKS_PER_SECOND,
    CHEAP = 2 * ELIXIR,
    CLOGGING_BONUS = 5 * ELIXIR,

    // A push is supported from just before the bridge until it reaches the tower.
    PUSH_RADIUS = 5 * CELL,
    PUSH_FROM = 3 * HALF_CELL, // behind the front
    PUSH_UNTIL = 6200,
    PUSH_WORTH = 4800,
    SUPPORT_WORTH = 2 * ELIXIR, // and as much again for a shooter, or for a shield in front

    WHIM = 2 * ELIXIR,
    CALM_WORTH = 4 * ELIXIR,   // of enemies on the field
    ANY_OPENING = 10 * ELIXIR, // keeps the gain of a poor opening above nothing
};

// How much each kind of card is preferred as an opening, with the field calm and otherwise.
static const struct {
    Worth calm, busy;
} opening_bonus[] = {
    [ROLE_FIGHTER] = {0, 0},      [ROLE_SHOOTER] = {1100, 1100}, [ROLE_TANK] = {4500, 4500},
    [ROLE_RUNNER] = {500, 500},   [ROLE_RAID] = {500, 500},      [ROLE_GUARD] = {-2500, 0},
    [ROLE_SIEGE] = {2500, 0},     [ROLE_INVESTMENT] = {5800, 0}, [ROLE_BLAST] = {-1000, -1000},
    [ROLE_HOLD] = {-1000, -1000}, [ROLE_BOOST] = {-1000, -1000}, [ROLE_COPY] = {-1000, -1000},
    [ROLE_FORD] = {-1000, -1000},
};

Worth attack_staleness(const HandCard *card) {
    const Ticks stale = clamp_i32(card->held - STALE_AFTER, 0, STALE_SPAN);
    return scale_i32(card->cost, stale * STALE_SHARE, STALE_SPAN * WHOLE);
}

static bool marches(const CardTraits *card) {
    return card->role == ROLE_FIGHTER || card->role == ROLE_SHOOTER || card->role == ROLE_TANK ||
           card->role == ROLE_RUNNER;
}

// The sturdiest troop that is near the bridge or just over it.
static const Piece *spearhead(const Sight *sight) {
    const Piece *best = NULL;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        if (piece->traits->kind->speed > 0 && piece->at.y > sight->ground.front - PUSH_FROM &&
            piece->at.y < PUSH_UNTIL && (best == NULL || piece->health > best->health)) {
            best = piece;
        }
    }
    return best;
}

static Worth support_worth(const CardTraits *card) {
    const UnitTraits *unit = card->unit;
    return SUPPORT_WORTH + (card->role == ROLE_SHOOTER ? SUPPORT_WORTH : 0) +
           (unit->splash > 0 ? ELIXIR / 2 : 0);
}

Play attack_support(const Sight *sight, Worth reserve) {
    const Piece *leader = spearhead(sight);
    Play best = NO_PLAY;
    if (leader == NULL || pieces_worth_near(&sight->mine, leader->at, PUSH_RADIUS) < PUSH_WORTH) {
        return best;
    }
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        const CardTraits *traits = card->traits;
        if (!marches(traits) || card->short_for > 0 ||
            (sight->elixir - card->cost < reserve && sight->room > 0)) {
            continue;
        }
        // The sturdier of the two should be in front.
        const bool shields = traits->unit->health > leader->health && traits->role != ROLE_SHOOTER;
        const Speed faster = max_i32(traits->unit->kind->speed - leader->traits->kind->speed, 0);
        const Distance y = leader->at.y + (shields ? 3 * CELL : -CELL - 2 * faster);
        const Worth gain = support_worth(traits) + (shields ? SUPPORT_WORTH : 0) +
                           attack_staleness(card) - echo_surcharge(card);
        play_consider(&best, card, spot_at_home(sight, (Vec){leader->at.x, y}), gain);
    }
    return best;
}

static Vec strike_spot(const Sight *sight, const CardTraits *card, const Piece *tower) {
    if (card->role == ROLE_RAID) {
        return spot_raid(card, tower);
    }
    if (card->role == ROLE_SIEGE) {
        return spot_siege(sight, card->unit->kind, tower);
    }
    return spot_bridge(sight, tower->at.x);
}

Distance attack_lane(const Sight *sight) {
    const Distance width = sight->ground.lane;
    if (sight_has_mark(sight)) {
        return sight->mark.x > 0 ? width : -width;
    }
    const Distance weakest = pieces_weakest_tower(&sight->theirs)->at.x > 0 ? width : -width;
    const Worth left = pieces_worth_near(&sight->theirs, (Vec){-width, 4 * CELL}, 9 * CELL);
    const Worth right = pieces_worth_near(&sight->theirs, (Vec){width, 4 * CELL}, 9 * CELL);
    switch ((Lanes)sight->knobs[KNOB_LANES]) {
    case LANES_AWAY:
        return abs_i32(left - right) < 2 * ELIXIR ? weakest : (left > right ? width : -width);
    case LANES_IN_TURN:
        return sight->view.state.seats[sight->seat].plays / 4 % 2 == 0 ? -width : width;
    case LANES_WEAKEST:
    case LANES_BOTH:
        break;
    }
    return weakest;
}

// The lane in which the enemy is gathering, so that the bot's troops meet the push at home, or
// else that of its own troops, or else that of the weakest tower.
static Distance opening_lane(const Sight *sight, const Piece *weakest) {
    const Pieces *pieces = sight->theirs.worth >= ELIXIR ? &sight->theirs : &sight->mine;
    const Piece *dearest = NULL;
    for (int32_t i = pieces->tower_count; i < pieces->count; i++) {
        const Piece *piece = &pieces->items[i];
        if (piece->traits->kind->speed > 0 && (dearest == NULL || piece->worth > dearest->worth)) {
            dearest = piece;
        }
    }
    if (dearest == NULL || dearest->worth < ELIXIR || sight_has_mark(sight)) {
        return weakest->at.x;
    }
    const Distance width = abs_i32(sight->theirs.items[0].at.x);
    return dearest->at.x < 0 ? -width : width;
}

static Play opening_with(const Sight *sight, const HandCard *card, const Piece *tower, bool calm) {
    const CardTraits *traits = card->traits;
    const Distance lane = opening_lane(sight, tower);
    const Vec middle = spot_centre(sight, (Vec){lane, sight->ground.half.y});
    switch (traits->role) {
    case ROLE_INVESTMENT:
        return (Play){card, {middle.x / 2, middle.y - (traits->unit->earns ? 5 : 3) * CELL}, 0};
    case ROLE_SIEGE:
    case ROLE_RUNNER:
    case ROLE_RAID:
        return (Play){card, strike_spot(sight, traits, tower), 0};
    case ROLE_GUARD:
        return (Play){card, middle, 0};
    case ROLE_TANK:
        return (Play){card, spot_back(sight, calm ? lane : tower->at.x), 0};
    case ROLE_FIGHTER:
    case ROLE_SHOOTER:
        return (Play){card, spot_back(sight, lane), traits->cost / 4};
    case ROLE_FORD:
        return (Play){card, spot_ford(tower), -traits->cost};
    case ROLE_COPY:
    case ROLE_BLAST:
    case ROLE_HOLD:
    case ROLE_BOOST:
        break;
    }
    const SpellAim aim = aim_at_tower(sight, &traits->cast, tower);
    return (Play){card, aim.place, aim.worth - traits->cost};
}

Play attack_open(const Sight *sight, Rng *whim) {
    const Piece *tower = sight_lane_tower(sight, attack_lane(sight));
    const bool calm = sight->theirs.worth < CALM_WORTH;
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0) {
            const Play play = opening_with(sight, card, tower, calm);
            const Role role = card->traits->role;
            const Worth bonus = (calm ? opening_bonus[role].calm : opening_bonus[role].busy) +
                                (whim == NULL ? 0 : rng_below(whim, WHIM));
            const bool clogs = card->held > CLOGGING_AFTER && card->cost <= CHEAP;
            const Worth staleness = attack_staleness(card) + (clogs ? CLOGGING_BONUS : 0);
            // Even the most wasteful card is better than a hand that never moves.
            play_consider(
                &best, card, play.place,
                max_i32(ANY_OPENING + play.gain + bonus + staleness - echo_surcharge(card), 1));
        }
    }
    return best;
}
