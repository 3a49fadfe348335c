#include "aim.h"
#include "forecast.h"
#include "tactics.h"

enum {
    MAX_SPOTS = 3,
    PUSH_RADIUS = 6 * CELL,
    WATCH_MARGIN = 700, // beyond the middle
    TRIFLE = 600,       // a threat that is left to the towers
    PRESSING = 2800,    // tower damage for which elixir is held back
    LONGEST_DUEL = 8,   // seconds, by rule of thumb
    MOST_DESTROYED = 8 * ELIXIR,

    // A card must earn this percentage of its cost: elixir in hand can still choose its fight,
    // unless the bar is about to overflow or no tower would share the work.
    PRICE = 145,
    PRICE_WHEN_FULL = 85,
    PRICE_OF_A_TICK = 10, // of waiting
};

static bool can_defend(const CardTraits *card) {
    return !traits_only_helps(card) && (card->unit == NULL || !card->unit->earns);
}

// The worth that this card destroys before the push has killed it.
static Worth matchup(const Sight *sight, const CardTraits *card, const Piece *threat) {
    int64_t dealt = 0;
    int64_t taken = 0;
    for (int32_t i = sight->theirs.tower_count; i < sight->theirs.count; i++) {
        const Piece *enemy = &sight->theirs.items[i];
        if (rough_distance(enemy->at, threat->at) < PUSH_RADIUS) {
            const int64_t dps = traits_dps(card->unit, card->count, enemy->traits, 1);
            const int64_t rate = dps * enemy->traits->worth / enemy->traits->health;
            dealt = card->unit->splash > 0 ? dealt + rate : (rate > dealt ? rate : dealt);
            taken += traits_dps(enemy->traits, 1, card->unit, card->count);
        }
    }
    const int64_t life = (int64_t)card->unit->health * card->count / (taken + 1);
    const int64_t destroyed = dealt * (life > LONGEST_DUEL ? LONGEST_DUEL : life + 1);
    return destroyed > MOST_DESTROYED ? MOST_DESTROYED : (Worth)destroyed;
}

Defence defence_by_rule(const Sight *sight) {
    const Piece *threat = play_threat(sight, 0, NULL);
    if (threat == NULL) {
        return (Defence){NO_PLAY, false};
    }
    const Worth danger = pieces_worth_near(&sight->theirs, threat->at, PUSH_RADIUS) -
                         pieces_worth_near(&sight->mine, threat->at, PUSH_RADIUS + 2 * CELL);
    Defence defence = {NO_PLAY, danger > ELIXIR};
    for (int32_t i = 0; i < sight->hand_count && defence.pressed; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0 && card->traits->card->unit != NONE && can_defend(card->traits)) {
            const Worth gain = min_i32(matchup(sight, card->traits, threat), 2 * danger);
            play_consider(&defence.play, card, spot_centre(sight, threat->at),
                          gain - card->cost / 2);
        }
    }
    return defence;
}

Worth defence_price(const Sight *sight, const HandCard *card, Ticks wait) {
    const Percent usual = sight->ground.unguarded ? WHOLE : PRICE;
    const Percent share = sight->room < ELIXIR ? PRICE_WHEN_FULL : usual;
    return card->cost * share / WHOLE + wait * PRICE_OF_A_TICK - attack_staleness(card) / 2;
}

// In the centre, just within reach on the way there, and beside the tower.
static int32_t defensive_spots(const Sight *sight, const CardTraits *card, const Piece *threat,
                               Vec spots[MAX_SPOTS]) {
    if (card->unit == NULL) {
        const SpellAim aim = aim_best(sight, &card->cast, threat->at, PUSH_RADIUS);
        spots[0] = aim.place;
        return aim.worth > 0;
    }
    const Vec ahead = vec_add(threat->at, threat->velocity);
    spots[0] = spot_centre(sight, ahead);
    if (card->role == ROLE_RAID) {
        spots[1] = ahead;
        return 2;
    }
    const Vec tower = pieces_nearest_tower(&sight->mine, ahead)->at;
    const Vec across = {-tower.x / 2, tower.y - 2 * CELL};
    // One that lands with a blast goes on top of the attacker, whatever its special attack.
    const UnitKind *kind = card->unit->kind;
    const Distance reach =
        card->unit->landing.damage > 0 ? kind->range : max_i32(kind->range, kind->special_range);
    spots[1] = spot_at_home(sight, towards(ahead, across, reach + HALF_CELL));
    spots[2] = spot_at_home(sight, (Vec){tower.x * 5 / 8, tower.y - 3 * HALF_CELL});
    return MAX_SPOTS;
}

static Defence answer(const Sight *sight, const Piece *threat) {
    const Forecast forecast = forecast_around(sight, threat->at);
    if (forecast.unanswered.tower_loss + forecast.unanswered.theirs_left < TRIFLE) {
        return (Defence){NO_PLAY, false};
    }
    Play best = NO_PLAY;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for > (card->traits->unit == NULL ? 0 : DEFENCE_PATIENCE) ||
            !can_defend(card->traits)) {
            continue;
        }
        Vec spots[MAX_SPOTS];
        const int32_t count = defensive_spots(sight, card->traits, threat, spots);
        for (int32_t spot = 0; spot < count; spot++) {
            const Worth gain = forecast_gain(sight, &forecast, card, spots[spot]);
            play_consider(&best, card, spots[spot],
                          gain - defence_price(sight, card, card->short_for));
        }
    }
    if (best.card != NULL && best.card->short_for > 0) {
        return (Defence){NO_PLAY, true};
    }
    return (Defence){best, forecast.unanswered.tower_loss > PRESSING};
}

Defence defence_by_forecast(const Sight *sight) {
    const Piece *threat = play_threat(sight, WATCH_MARGIN, NULL);
    if (threat == NULL) {
        return (Defence){NO_PLAY, false};
    }
    const Defence first = answer(sight, threat);
    const Piece *other = first.play.card == NULL ? play_threat(sight, WATCH_MARGIN, threat) : NULL;
    if (other == NULL) {
        return first;
    }
    const Defence second = answer(sight, other);
    return (Defence){second.play, first.pressed || second.pressed};
}
