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

    EMPTY_BAR = 3200,
    PUNISHING_LEAD = 4300,
    LAST_GASP = 25 * TICKS_PER_SECOND,
    UNOPPOSED_FOR = 11 * TICKS_PER_SECOND,
    GUARD_RADIUS = 8 * CELL,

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

// What an echo adds to the cost of its card.
static Worth surcharge(const HandCard *card) {
    return card->cost - card->traits->cost;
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
                           attack_staleness(card) - surcharge(card);
        play_consider(&best, card, spot_at_home(sight, (Vec){leader->at.x, y}), gain);
    }
    return best;
}

// The tower damage of a card that nothing but the tower opposes.
static Worth unopposed_worth(const Sight *sight, const CardTraits *card, const Piece *tower) {
    const UnitTraits *unit = card->unit;
    const int32_t fire = max_i32(traits_dps(tower->traits, 1, unit, card->count), 1);
    const Distance under_fire =
        card->role == ROLE_RAID ? 0 : max_i32(tower->traits->kind->range - unit->kind->range, 0);
    const Ticks walk = under_fire * TICKS_PER_SECOND / max_i32(unit->kind->speed, 1);
    const Ticks life = scale_i32(unit->health * card->count, TICKS_PER_SECOND, fire);
    const Ticks hitting = min_i32(life, UNOPPOSED_FOR) - walk;
    // One that spends itself on a blow deals that, and leaves the rest to its heirs.
    const bool spent = unit->attack.vanishes;
    const int32_t blow =
        spent && hitting > 0 ? traits_blow(unit, card->count, tower->traits, 1) : 0;
    const UnitTraits *hitter = spent ? unit->heir : unit;
    const int32_t hitters = spent ? card->count * unit->heir_count : (card->count + 1) / 2;
    const int32_t dps = hitter == NULL ? 0 : traits_dps(hitter, hitters, tower->traits, 1);
    return sight_tower_worth(sight, tower->health,
                             blow + scale_i32(dps, max_i32(hitting, 0), TICKS_PER_SECOND));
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

Play attack_punish(const Sight *sight) {
    Play best = NO_PLAY;
    const bool desperate = sight->crown_lead < 0 && sight->time_left < LAST_GASP;
    // Where no tower shoots, an empty bar means troops on their way, and they would win the race.
    if (!desperate && (sight->ground.unguarded || sight->their_elixir > EMPTY_BAR ||
                       sight->elixir < sight->their_elixir + PUNISHING_LEAD)) {
        return best;
    }
    for (int32_t t = 0; t < sight->theirs.tower_count; t++) {
        const Piece *tower = &sight->theirs.items[t];
        const Worth guards =
            pieces_worth_near(&sight->theirs, (Vec){tower->at.x, tower->at.y / 2}, GUARD_RADIUS);
        for (int32_t i = 0; i < sight->hand_count && !tower->locked; i++) {
            const HandCard *card = &sight->hand[i];
            const CardTraits *traits = card->traits;
            if (card->short_for == 0 && (marches(traits) || traits->role == ROLE_RAID)) {
                const Worth price = desperate ? 0 : card->cost + 2 * guards;
                play_consider(&best, card, strike_spot(sight, traits, tower),
                              unopposed_worth(sight, traits, tower) - price);
            }
        }
    }
    return best;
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
    if (dearest == NULL || dearest->worth < ELIXIR) {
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

Play attack_open(const Sight *sight) {
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    const bool calm = sight->theirs.worth < CALM_WORTH;
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0) {
            const Play play = opening_with(sight, card, tower, calm);
            const Role role = card->traits->role;
            const Worth bonus = calm ? opening_bonus[role].calm : opening_bonus[role].busy;
            const bool clogs = card->held > CLOGGING_AFTER && card->cost <= CHEAP;
            const Worth staleness = attack_staleness(card) + (clogs ? CLOGGING_BONUS : 0);
            // Even the most wasteful card is better than a hand that never moves.
            play_consider(
                &best, card, play.place,
                max_i32(ANY_OPENING + play.gain + bonus + staleness - surcharge(card), 1));
        }
    }
    return best;
}
