// The moves that the levels are made of. Each looks at the field and returns a play that the bot
// can pay for, or NO_PLAY. The weights in them were found by self-play.
#ifndef BOT_TACTICS_H
#define BOT_TACTICS_H

#include "base/rng.h"
#include "play.h"

enum {
    DEFENCE_PATIENCE = 130 // ticks, for a better card that is not yet paid for
};

typedef struct {
    Play play;
    bool pressed; // an attack needs an answer, now or soon, so elixir should be kept for it
} Defence;

// Answers an attack with the card that beats it by rule of thumb, in the centre.
Defence defence_by_rule(const Sight *sight);

// Answers with the card and the spot that a forecast of the fight likes best, if that is worth the
// card's cost, and waits for a better card that is nearly paid for.
Defence defence_by_forecast(const Sight *sight);

// What a card must gain in a fight to be worth playing after `wait`.
Worth defence_price(const Sight *sight, const HandCard *card, Ticks wait);

// A spell that fells a tower, or the first of those in the hand that do so together.
Play spell_to_finish(const Sight *sight);

// A spell that destroys more than it costs.
Play spell_for_value(const Sight *sight);

// A haste, a heal, a freeze or a raid for troops that have reached a tower.
Play spell_for_push(const Sight *sight);

// Copies of a push that has crossed, or a ford that shortens its way.
Play spell_for_march(const Sight *sight);

// Whether the champion's ability is ready, and would do more now than this share of its cost.
bool ability_pays(const Sight *sight, Percent price);

// Troops behind those that are about to cross, leaving `reserve` in the bar.
Play attack_support(const Sight *sight, Worth reserve);

// The quickest damage to a tower while the opponent cannot pay for an answer.
Play attack_punish(const Sight *sight);

// The least wasteful use of a bar that is about to overflow: an investment, a siege, or a push from
// the back.
Play attack_open(const Sight *sight);

// A card that sits in the hand blocks a slot, so playing it is worth a little in itself.
Worth attack_staleness(const HandCard *card);

// Which card of a draft's pair, 0 or 1, adds more to the `count` cards already picked.
int32_t drafting_choice(const Traits *traits, const int32_t *picked, int32_t count,
                        const int32_t pair[2]);

// Each level's whole choice.
Play choose_at_random(const Sight *sight, Rng *rng);
Play choose_as_novice(const Sight *sight, Rng *rng);
Play choose_by_rule(const Sight *sight, Rng *rng);
Play choose_by_forecast(const Sight *sight, Rng *rng);

// The part of the last that applies when nothing needs defending.
Play choose_attack(const Sight *sight);

// And each trick's.
Play choose_one_bridge(const Sight *sight, Rng *rng);
Play choose_spells_only(const Sight *sight, Rng *rng);
Play choose_siege_only(const Sight *sight, Rng *rng);

#endif
