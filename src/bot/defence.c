#include "aim.h"
#include "forecast.h"
#include "tactics.h"

enum {
    PUSH_RADIUS = 6 * CELL,
    PATIENCE = 2 * TICKS_PER_SECOND, // for a card that is not yet paid for
};

static bool can_defend(const CardTraits *card) {
    return card->role != ROLE_BOOST && (card->unit == NULL || !card->unit->earns);
}

// The share of the push's worth that this card can hurt, less the share that beats it easily.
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
    const int64_t destroyed = dealt * (life > 8 ? 8 : life + 1);
    return destroyed > 8 * ELIXIR ? 8 * ELIXIR : (Worth)destroyed;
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
                          gain - card->traits->cost / 2);
        }
    }
    return defence;
}

static Worth outcome_worth(Outcome outcome) {
    return outcome.mine_left * K[0] / WHOLE - outcome.theirs_left * K[1] / WHOLE -
           outcome.tower_loss * K[2] / WHOLE;
}

typedef struct {
    const Sight *sight;
    const Piece *threat;
    Fight fight;
    Worth unanswered;
    Play best[MAX_HAND]; // for each card of the hand
} Council;

// Elixir that would overflow costs less.
static Worth price_of(const Sight *sight, const HandCard *card, Ticks wait) {
    return card->traits->cost * (sight->room < ELIXIR ? K[3] : K[4]) / WHOLE + wait * K[5] - attack_staleness(card) / 2;
}

static void weigh(Council *council, const HandCard *card, Vec place) {
    const Sight *sight = council->sight;
    Fight fight = council->fight;
    forecast_add(sight, card->traits, place, card->short_for, &fight);
    const Worth gain = outcome_worth(forecast_run(sight, &fight)) - council->unanswered - price_of(sight, card, card->short_for);
    Play *best = &council->best[card - sight->hand];
    if (best->card == NULL || gain > best->gain) {
        *best = (Play){card, place, gain};
    }
}

// A big push swallows any one card, so two may be worth it where neither is alone.
static void weigh_pair(const Council *council, Play first, Play second, Play *best) {
    const Sight *sight = council->sight;
    const Ticks wait = sight_wait_for(sight, first.card->traits->cost + second.card->traits->cost);
    if (first.card->short_for > 0 || wait > K[61]) {
        return;
    }
    Fight fight = council->fight;
    forecast_add(sight, first.card->traits, first.place, 0, &fight);
    forecast_add(sight, second.card->traits, second.place, max_i32(wait, sight->lead), &fight);
    const Worth gain = outcome_worth(forecast_run(sight, &fight)) - council->unanswered - price_of(sight, first.card, 0) - price_of(sight, second.card, 0) - K[62];
    play_consider(best, first.card, first.place, gain);
}

static Play verdict(const Council *council, bool grave) {
    Play best = NO_PLAY;
    for (int32_t i = 0; i < council->sight->hand_count; i++) {
        const Play first = council->best[i];
        play_consider(&best, first.card, first.place, first.gain);
        for (int32_t j = 0; j < council->sight->hand_count && grave && first.card != NULL; j++) {
            if (j != i && council->best[j].card != NULL) {
                weigh_pair(council, first, council->best[j], &best);
            }
        }
    }
    return best;
}

static void weigh_card(Council *council, const HandCard *card) {
    const Sight *sight = council->sight;
    const Piece *threat = council->threat;
    if (card->traits->unit == NULL) {
        const Aim aim = aim_best(sight, &card->traits->cast, threat->at, PUSH_RADIUS);
        if (aim.worth > 0 && card->short_for == 0) {
            weigh(council, card, aim.place);
        }
        return;
    }
    const UnitKind *kind = card->traits->unit->kind;
    const Vec ahead = vec_add(threat->at, threat->velocity);
    const Vec tower = pieces_nearest_tower(&sight->mine, ahead)->at;
    weigh(council, card, spot_centre(sight, ahead));
    if (card->traits->role == ROLE_RAID) {
        weigh(council, card, ahead);
    } else {
        const Vec behind = {tower.x * K[6] / WHOLE, tower.y - 2 * CELL};
        weigh(council, card, spot_at_home(sight, towards(ahead, behind, kind->range + K[7])));
        weigh(council, card, spot_at_home(sight, (Vec){tower.x * K[38] / WHOLE, tower.y + K[39]}));
    }
}

static Defence answer(const Sight *sight, const Piece *threat) {
    Council council = {.sight = sight, .threat = threat};
    forecast_gather(sight, threat->at, &council.fight);
    Fight fight = council.fight;
    const Outcome unanswered = forecast_run(sight, &fight);
    if (unanswered.tower_loss + unanswered.theirs_left < K[8]) {
        return (Defence){NO_PLAY, false};
    }
    council.unanswered = outcome_worth(unanswered);
    for (int32_t i = 0; i < sight->hand_count; i++) {
        if (sight->hand[i].short_for <= K[47] && can_defend(sight->hand[i].traits)) {
            weigh_card(&council, &sight->hand[i]);
        }
    }
    const Play best = verdict(&council, unanswered.tower_loss + unanswered.theirs_left > K[37]);
    if (best.card != NULL && best.card->short_for > 0) {
        return (Defence){NO_PLAY, true};
    }
    return (Defence){best, unanswered.tower_loss > K[63]};
}

Defence defence_by_forecast(const Sight *sight) {
    const Piece *threat = play_threat(sight, K[9], NULL);
    if (threat == NULL) {
        return (Defence){NO_PLAY, false};
    }
    const Defence first = answer(sight, threat);
    const Piece *other = first.play.card == NULL ? play_threat(sight, K[9], threat) : NULL;
    if (other == NULL) {
        return first;
    }
    const Defence second = answer(sight, other);
    return (Defence){second.play, first.pressed || second.pressed};
}
