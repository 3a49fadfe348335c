// A defence by rule of thumb, which looks no further ahead than a unit's next step.
#include "aim.h"
#include "tactics.h"

enum {
    PUSH_RADIUS = 6 * CELL,
    LONGEST_DUEL = 8, // seconds
    MOST_DESTROYED = 8 * ELIXIR,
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
            dealt = card->unit->splash > 0 ? dealt + rate : max_i64(rate, dealt);
            taken += traits_dps(enemy->traits, 1, card->unit, card->count);
        }
    }
    const int64_t life = (int64_t)card->unit->health * card->count / (taken + 1);
    const int64_t destroyed = dealt * (life > LONGEST_DUEL ? LONGEST_DUEL : life + 1);
    return (Worth)min_i64(destroyed, MOST_DESTROYED);
}

// Buildings and the answers to a brawler draw it to the middle. The rest meet it on its way.
static Vec spot_against(const Sight *sight, const CardTraits *card, const Piece *threat) {
    const int32_t *knobs = sight->knobs;
    const UnitKind *kind = card->unit->kind;
    const UnitKind *enemy = threat->traits->kind;
    const Vec ahead = vec_add(threat->at, threat->velocity);
    const Vec tower = pieces_nearest_tower(&sight->mine, ahead)->at;
    const bool brawler = enemy->targets != REACH_BUILDINGS && enemy->range < 2 * CELL;
    if (kind->speed == 0 || (brawler && card->role != ROLE_SHOOTER && ahead.y > tower.y / 2)) {
        return spot_at_home(
            sight, (Vec){ahead.x - ahead.x * knobs[KNOB_PULL] / WHOLE,
                         min_i32(sight->ground.front - knobs[KNOB_DEPTH], threat->at.y - CELL)});
    }
    const Vec inside = {0, tower.y - 2 * CELL};
    return spot_at_home(sight, card->role == ROLE_SHOOTER
                                   ? towards(ahead, inside, kind->range + HALF_CELL)
                                   : towards(ahead, tower, knobs[KNOB_STAND_OFF]));
}

Defence defence_by_rule(const Sight *sight) {
    const int32_t *knobs = sight->knobs;
    Play spell = spell_to_finish(sight);
    if (spell.card == NULL) {
        spell = spell_for_value(sight);
    }
    const Piece *threat = play_threat(sight, knobs[KNOB_DEFENCE_LINE]);
    if (spell.card != NULL || threat == NULL) {
        return (Defence){spell, false};
    }
    const Worth cover = pieces_worth_near(&sight->mine, threat->at, PUSH_RADIUS + 2 * CELL) +
                        sight_spells_near(sight, threat->at, PUSH_RADIUS);
    const Worth danger = pieces_worth_near(&sight->theirs, threat->at, PUSH_RADIUS) -
                         scale_i32(cover, knobs[KNOB_COVER], WHOLE);
    Defence defence = {NO_PLAY, danger > knobs[KNOB_DANGER]};
    for (int32_t i = 0; i < sight->hand_count && defence.pressed; i++) {
        const HandCard *card = &sight->hand[i];
        if (card->short_for == 0 && card->traits->card->unit != NONE && can_defend(card->traits)) {
            const Worth gain = min_i32(matchup(sight, card->traits, threat), 2 * danger);
            play_consider(&defence.play, card, spot_against(sight, card->traits, threat),
                          gain - card->cost / 2);
        }
    }
    return defence;
}
