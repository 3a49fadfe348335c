#include "aim.h"
#include "tactics.h"

enum {
    PUSH_RADIUS = 5 * CELL,
    STALE_AFTER = 15 * TICKS_PER_SECOND,
};

Worth attack_staleness(const HandCard *card) {
    const Ticks stale = clamp_i32(card->held - STALE_AFTER, 0, 40 * TICKS_PER_SECOND);
    return scale_i32(card->traits->cost, stale * K[16], 40 * TICKS_PER_SECOND * WHOLE);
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
        if (piece->traits->kind->speed > 0 && piece->at.y > sight->ground.front - K[17] &&
            piece->at.y < K[18] && (best == NULL || piece->health > best->health)) {
            best = piece;
        }
    }
    return best;
}

static Worth support_worth(const CardTraits *card) {
    const UnitTraits *unit = card->unit;
    return 2 * ELIXIR + (card->role == ROLE_SHOOTER ? K[19] : 0) +
           (unit->splash > 0 ? ELIXIR / 2 : 0);
}

Play attack_support(const Sight *sight, Worth reserve) {
    const Piece *leader = spearhead(sight);
    Play best = NO_PLAY;
    if (leader == NULL || pieces_worth_near(&sight->mine, leader->at, PUSH_RADIUS) < K[20]) {
        return best;
    }
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        const CardTraits *traits = card->traits;
        if (!marches(traits) || card->short_for > 0 ||
            (sight->elixir - traits->cost < reserve && sight->room > 0)) {
            continue;
        }
        // The sturdier of the two should be in front.
        const bool shields = traits->unit->health > leader->health && traits->role != ROLE_SHOOTER;
        const Speed faster = max_i32(traits->unit->kind->speed - leader->traits->kind->speed, 0);
        const Distance y = leader->at.y + (shields ? 3 * CELL : -CELL - 2 * faster);
        const Worth gain = support_worth(traits) + (shields ? K[21] : 0) + attack_staleness(card);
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
    const Ticks hitting = min_i32(life, 11 * TICKS_PER_SECOND) - walk;
    const int32_t dps = traits_dps(unit, (card->count + 1) / 2, tower->traits, 1);
    return sight_tower_worth(sight, tower->health,
                             scale_i32(dps, max_i32(hitting, 0), TICKS_PER_SECOND));
}

static Vec strike_spot(const Sight *sight, const CardTraits *card, const Piece *tower) {
    if (card->role == ROLE_RAID) {
        const Distance outwards = tower->at.x > 0 ? 2 * CELL : -2 * CELL;
        return card->card->unit == NONE ? tower->at : (Vec){tower->at.x + outwards, tower->at.y};
    }
    return spot_bridge(sight, tower->at.x);
}

Play attack_punish(const Sight *sight) {
    Play best = NO_PLAY;
    const bool desperate = sight->crown_lead < 0 && sight->time_left < 25 * TICKS_PER_SECOND;
    if (!desperate &&
        (sight->their_elixir > K[22] || sight->elixir < sight->their_elixir + K[23])) {
        return best;
    }
    for (int32_t t = 0; t < sight->theirs.tower_count; t++) {
        const Piece *tower = &sight->theirs.items[t];
        const Worth guards =
            pieces_worth_near(&sight->theirs, (Vec){tower->at.x, tower->at.y / 2}, 8 * CELL);
        for (int32_t i = 0; i < sight->hand_count && !tower->locked; i++) {
            const HandCard *card = &sight->hand[i];
            const CardTraits *traits = card->traits;
            if (card->short_for == 0 && (marches(traits) || traits->role == ROLE_RAID)) {
                const Worth price = desperate ? 0 : traits->cost * K[24] / WHOLE + 2 * guards;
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
    const Pieces *pieces = sight->theirs.worth >= K[25] ? &sight->theirs : &sight->mine;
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

static void weigh_opening(const Sight *sight, const HandCard *card, const Piece *tower,
                          Play *best) {
    const CardTraits *traits = card->traits;
    const Distance lane = opening_lane(sight, tower);
    const Worth base = 10 * ELIXIR + attack_staleness(card);
    const bool calm = sight->theirs.worth < 4 * ELIXIR;
    const Vec middle = spot_centre(sight, (Vec){lane, sight->ground.half.y});
    switch (traits->role) {
    case ROLE_INVESTMENT:
        play_consider(best, card,
                      (Vec){middle.x / 2, middle.y - (traits->unit->earns ? 5 : 3) * CELL},
                      base + (calm ? K[26] : 0));
        break;
    case ROLE_SIEGE:
        play_consider(best, card, spot_bridge(sight, tower->at.x), base + (calm ? K[27] : 0));
        break;
    case ROLE_GUARD:
        play_consider(best, card, middle, base - (calm ? K[28] : 0));
        break;
    case ROLE_TANK:
        play_consider(best, card, spot_back(sight, calm ? lane : tower->at.x), base + K[29]);
        break;
    case ROLE_RUNNER:
    case ROLE_RAID:
        play_consider(best, card, strike_spot(sight, traits, tower), base + K[30]);
        break;
    case ROLE_FIGHTER:
    case ROLE_SHOOTER:
        play_consider(best, card, spot_back(sight, lane),
                      base + (traits->role == ROLE_SHOOTER ? K[31] : 0) +
                          (traits->count > 2 ? K[32] : 0) + traits->cost * K[33] / WHOLE);
        break;
    case ROLE_BLAST:
    case ROLE_HOLD:
    case ROLE_BOOST: {
        const Aim aim = aim_at_tower(sight, &traits->cast, tower);
        play_consider(best, card, aim.place, base + aim.worth - traits->cost - K[34]);
        break;
    }
    }
}

Play attack_open(const Sight *sight) {
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && tower != NULL; i++) {
        if (sight->hand[i].short_for == 0) {
            weigh_opening(sight, &sight->hand[i], tower, &best);
        }
    }
    // Even the most wasteful card is better than a hand that never moves.
    return best.card == NULL && sight->room == 0 && sight->hand_count > 0
               ? (Play){&sight->hand[0], {0, 0}, 1}
               : best;
}
