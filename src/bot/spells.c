#include "aim.h"
#include "tactics.h"

enum {
    AT_THE_TOWER = 6 * CELL,
    ANYWHERE = 2 * MAX_DISTANCE,

    // In percent.
    HOME_SHARE = 90,     // of what it destroys on the bot's half, where the towers would help
    BOOST_SHARE = 125,   // of the troops' worth, for each 100% of haste
    HOLD_SHARE = 58,     // of the tower damage that a freeze allows
    RAID_SHARE = 55,     // of the worth of the troops that draw the tower's fire
    TRICKLE_SHARE = 130, // the same for a raid that comes one by one, and is shot down if alone
};

// What the card would take from the tower if nothing shielded it.
static int32_t tower_damage(const Sight *sight, const HandCard *card) {
    const CardTraits *traits = card->traits;
    if (traits->unit != NULL || (traits->cast.reach & REACH_BUILDINGS) == 0) {
        return 0;
    }
    return sight_tower_damage(sight, &traits->cast);
}

// A roll may fall short, and a spell that picks the strongest may pass a weak tower over.
static bool reaches_tower(const Sight *sight, const Impact *cast, const Piece *tower, Vec *place) {
    int32_t damages[MAX_UNITS];
    *place = aim_at_tower(sight, cast, tower).place;
    aim_damages(sight, cast, *place, damages);
    return damages[tower - sight->theirs.items] != NONE;
}

Play spell_to_finish(const Sight *sight) {
    const Piece *tower = pieces_weakest_tower(&sight->theirs);
    int32_t together = 0;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        together += tower_damage(sight, &sight->hand[i]);
    }
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count && tower != NULL && together >= tower->health; i++) {
        const HandCard *card = &sight->hand[i];
        const int32_t damage = tower_damage(sight, card);
        Vec place;
        if (damage == 0 || !reaches_tower(sight, &card->traits->cast, tower, &place)) {
            together -= damage;
        } else if (card->short_for == 0) {
            const Worth gain = damage >= tower->health
                                   ? MAX_AMOUNT + MAX_ELIXIR - card->cost / ELIXIR
                                   : min_i32(damage, MAX_AMOUNT - 1);
            play_consider(&best, card, place, gain);
        }
    }
    return tower != NULL && together >= tower->health ? best : NO_PLAY;
}

Play spell_for_value(const Sight *sight) {
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        const Worth price =
            card->cost * sight->knobs[KNOB_SPELL_VALUE] / WHOLE - attack_staleness(card);
        if (card->short_for == 0 && card->traits->role == ROLE_BLAST &&
            sight->theirs.worth > price / 2) {
            const SpellAim aim = aim_best(sight, &card->traits->cast, (Vec){0, 0}, ANYWHERE);

            const Worth worth =
                aim.place.y < 0 ? scale_i32(aim.worth, HOME_SHARE, WHOLE) : aim.worth;
            play_consider(&best, card, aim.place,
                          worth - price - sight_spells_near(sight, aim.place, AT_THE_TOWER / 2));
        }
    }
    return best;
}

typedef struct {
    Vec centre;
    Worth worth;
    int32_t dps;
} Assault;

static Assault assault_on(const Sight *sight, const Piece *tower) {
    Assault assault = {{0, 0}, 0, 0};
    int32_t count = 0;
    for (int32_t i = sight->mine.tower_count; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        const UnitKind *kind = piece->traits->kind;
        if (kind->speed > 0 &&
            rough_distance(piece->at, tower->at) < AT_THE_TOWER + kind->range / 2) {
            count++;
            assault.centre = vec_add(assault.centre, piece->at);
            assault.worth += piece->worth;
            assault.dps += piece->traits->dps;
        }
    }
    if (count > 0) {
        assault.centre = (Vec){assault.centre.x / count, assault.centre.y / count};
    }
    return assault;
}

static void weigh_for_assault(const Sight *sight, const HandCard *card, const Piece *tower,
                              Assault assault, Play *best) {
    const CardTraits *traits = card->traits;
    const Worth price = card->cost - attack_staleness(card);
    if (traits->role == ROLE_BOOST) {
        const Percent help = traits->cast.haste + (traits->cast.aid > 0 ? WHOLE / 2 : 0);
        const Worth gain = scale_i32(assault.worth, help * BOOST_SHARE, WHOLE * WHOLE);
        play_consider(best, card, towards(assault.centre, tower->at, CELL), gain - price);
    } else if (traits->role == ROLE_HOLD) {
        const Vec place = towards(tower->at, assault.centre, traits->cast.radius / 2);
        const Worth held =
            pieces_worth_near(&sight->theirs, place, traits->cast.radius + HALF_CELL);
        const int32_t damage =
            scale_i32(min_i32(assault.dps, MAX_AMOUNT), traits->cast.stop, TICKS_PER_SECOND);
        const Worth gain =
            min_i32(sight_tower_worth(sight, tower->health, damage), assault.worth + held);
        play_consider(best, card, place, gain * HOLD_SHARE / WHOLE + held / 3 - price);
    } else if (traits->role == ROLE_RAID && traits->cast.lasts > 0) {
        play_consider(best, card, spot_raid(traits, tower),
                      scale_i32(assault.worth, TRICKLE_SHARE, WHOLE) - price);
    } else if (traits->role == ROLE_RAID) {
        play_consider(best, card, towards(tower->at, assault.centre, 2 * CELL),
                      scale_i32(assault.worth, RAID_SHARE, WHOLE) - price);
    }
}

Play spell_for_push(const Sight *sight) {
    Play best = NO_PLAY;
    for (int32_t t = 0; t < sight->theirs.tower_count && sight->mine.worth > ELIXIR; t++) {
        const Piece *tower = &sight->theirs.items[t];
        const Assault assault = assault_on(sight, tower);
        for (int32_t i = 0; i < sight->hand_count && assault.worth > ELIXIR && !tower->locked;
             i++) {
            if (sight->hand[i].short_for == 0) {
                weigh_for_assault(sight, &sight->hand[i], tower, assault, &best);
            }
        }
    }
    return best;
}
