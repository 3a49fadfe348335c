// The moves that the levels are made of. Each looks at the field and returns a play that the bot
// can pay for, or NO_PLAY.
#ifndef BOT_TACTICS_H
#define BOT_TACTICS_H

#include "base/rng.h"
#include "play.h"

typedef struct {
    Play play;
    bool pressed; // an attack needs an answer, now or soon, so elixir should be kept for it
} Defence;

// A spell that pays, or else the card that beats an attack by rule of thumb.
Defence defence_by_rule(const Sight *sight);

// A spell that fells a tower, or the first of those in the hand that do so together.
Play spell_to_finish(const Sight *sight);

// A spell that destroys more than it costs.
Play spell_for_value(const Sight *sight);

// A haste, a heal, a freeze or a raid for troops that have reached a tower.
Play spell_for_push(const Sight *sight);

// A ford that shortens the way of troops near the bank.
Play spell_for_ford(const Sight *sight);

// That, or copies of a push that has crossed.
Play spell_for_march(const Sight *sight);

// Whether the champion's ability is ready, and would do more now than this share of its cost.
bool ability_pays(const Sight *sight, Percent price);

// Troops behind those that are about to cross, leaving `reserve` in the bar.
Play attack_support(const Sight *sight, Worth reserve);

// The x of the lane that the team-mate has marked, or else that KNOB_LANES asks for.
Distance attack_lane(const Sight *sight);

// The least wasteful use of a bar that is about to overflow: an investment, a siege, or a push from
// the back. `whim`, unless NULL, varies the choice.
Play attack_open(const Sight *sight, Rng *whim);

// A card that sits in the hand blocks a slot, so playing it is worth a little in itself.
Worth attack_staleness(const HandCard *card);

// Which card of a draft's pair, 0 or 1, adds more to the `count` cards already picked.
int32_t drafting_choice(const Traits *traits, const int32_t *picked, int32_t count,
                        const int32_t pair[2]);

// The whole choice of each method that has no plan.
Play choose_at_random(const Sight *sight, Rng *rng);
Play choose_as_novice(const Sight *sight, Rng *rng);
Play choose_by_rule(const Sight *sight, Rng *rng);
Play choose_by_script(const Sight *sight);
Play choose_one_bridge(const Sight *sight);

// The attacks of the tricks that defend by plan, and what they do with a full bar.
Play choose_spells_only(const Sight *sight);
Play choose_siege_only(const Sight *sight);
Play choose_cheapest(const Sight *sight);

#endif
