// The numbers that steer a bot, by their index in Contender.knobs. Each one's key in data/bots/ is
// its name in lower case.
#ifndef BOT_KNOBS_H
#define BOT_KNOBS_H

#include "bot/contender.h"

typedef enum {
    // Manner. Times are in ticks, lengths in thousandths of a cell, and worths in thousandths of a
    // point of elixir. A share is in percent.
    KNOB_REACTION,      // from a look to the command
    KNOB_GLANCE,        // between looks that find nothing to do
    KNOB_ALLOWANCE,     // work for each tick of a match, in the units of Sketch.work
    KNOB_SLIPS,         // the share of its plays that come late and off the mark
    KNOB_ABILITY_PRICE, // the share of its cost that an ability must earn

    // What a sketch counts; see SketchPrices.
    KNOB_HORIZON,
    KNOB_LAST_SHARE,
    KNOB_SURE_FOR,
    KNOB_WOUND_SHARE,
    KNOB_TOWER,
    KNOB_WEAK_TOWER,
    KNOB_CROWN,
    KNOB_SIGHT_MARGIN,
    KNOB_SPELL_MARGIN,

    // The shares at which its losses and the enemy's count.
    KNOB_OWN_TOWERS,
    KNOB_OWN_TOWERS_BURNT,
    KNOB_OWN_AT_HOME,
    KNOB_OWN_ABROAD,
    KNOB_OWN_TO_TOWERS,
    KNOB_ENEMY_AT_HOME,
    KNOB_ENEMY_ABROAD,
    KNOB_ENEMY_BLASTED,
    KNOB_ENEMY_TOWERS,        // by troops, while the opponent has a full bar
    KNOB_ENEMY_TOWERS_UNPAID, // and this much more with an empty one
    KNOB_ENEMY_TOWERS_BURNT,  // by spells

    // What elixir in hand is worth beyond the troops that it buys, as a share of their cost.
    KNOB_DEFENCE_PREMIUM, // with an empty bar
    KNOB_DEFENCE_PREMIUM_FULL,
    KNOB_ATTACK_PREMIUM,
    KNOB_ATTACK_PREMIUM_FULL,
    KNOB_PREMIUM_IN_A_RUSH, // added to the last two when elixir flows fast
    KNOB_SPELL_PRICE,       // the share of its cost, with an empty bar
    KNOB_SPELL_PRICE_FULL,
    KNOB_SPELL_AT_HOME,  // taken off those for a spell on its own half
    KNOB_SPELL_AT_TOWER, // added for one on a tower alone
    KNOB_ECHO_PREMIUM,   // of what an echo adds to the cost of its card
    KNOB_NEARLY_FULL,    // room in the bar at which it must spend
    KNOB_OVERFLOW,       // what spending is then worth
    KNOB_OVERFLOW_SHARE, // and this share of a unit's cost
    KNOB_CARD_PLAYED,    // what any play is worth, for turning the hand over
    KNOB_STALENESS,      // a share of attack_staleness

    // When it defends.
    KNOB_WATCH_LINE,    // how far beyond the middle an enemy is a threat
    KNOB_EARLY_SHARE,   // of the tower health that a play saves against what is not yet a threat
    KNOB_TRIFLE,        // harm that is left to the towers
    KNOB_LONGEST_WAIT,  // for a card that is not yet paid for
    KNOB_WAIT_PRICE,    // of each tick until a card is paid for
    KNOB_PATIENCE,      // what it gives up to play the same a little later
    KNOB_GUARD_BONUS,   // for a building
    KNOB_HOLD_FOR_PUSH, // the share of what it could save against troops that are on their way
    KNOB_HOLD_COUNTER,  // the share of what only this card could save against a known threat

    // When it attacks.
    KNOB_LEAD_SHARE,   // of its lead in elixir and troops
    KNOB_DANGER_SHARE, // of enemy troops in another lane; below 0, it punishes them
    KNOB_MEET_SHARE,   // of those in the lane that it opens
    KNOB_ANSWER_SHARE, // of the best answer that the opponent may hold
    KNOB_PUSH_SHARE,   // of the troops that a card would join
    KNOB_MATE_SHARE,   // and this much more, if the team-mate's troop leads them
    KNOB_WEAK_LANE,    // for the lane of a tower that is nearly down
    KNOB_SPLIT_BONUS,
    KNOB_POCKET_BONUS,
    KNOB_SUPPORT_GAP, // behind the leader

    // What it likes each role for, as a share of the cost: from the back, at once, and with a push.
    KNOB_OPEN_FIGHTER,
    KNOB_OPEN_SHOOTER,
    KNOB_OPEN_TANK,
    KNOB_OPEN_RUNNER,
    KNOB_OPEN_GUARD,
    KNOB_OPEN_INVESTMENT,
    KNOB_STRIKE_FIGHTER,
    KNOB_STRIKE_SHOOTER,
    KNOB_STRIKE_TANK,
    KNOB_STRIKE_RUNNER,
    KNOB_STRIKE_RAID,
    KNOB_STRIKE_SIEGE,
    KNOB_SUPPORT_FIGHTER,
    KNOB_SUPPORT_SHOOTER,
    KNOB_SUPPORT_TANK,
    KNOB_SUPPORT_RUNNER,
    KNOB_SUPPORT_SPELL, // one that holds the enemy
    KNOB_SUPPORT_BOOST, // one that helps its own troops, which a sketch without replies overrates

    // A search.
    KNOB_THOUGHT,         // work a tick, in the units of Sketch.work
    KNOB_BREADTH,         // rounds of further spots
    KNOB_DEPTH_OF_TRIAL,  // in the simulation, before a sketch takes over
    KNOB_TRUST,           // the share of the way from the sketch's verdict to the simulation's
    KNOB_REPLY_TO_ATTACK, // the share of the best reply that a play is charged
    KNOB_REPLY_TO_OTHER,
    KNOB_DARING, // the share of its cost that an attack is allowed for that

    // A defence by rule of thumb.
    KNOB_DEFENCE_LINE, // how far beyond the middle an enemy is a threat
    KNOB_DANGER,       // the least worth that it answers
    KNOB_COVER,        // the share at which its own troops nearby count against that
    KNOB_PULL,         // the share of the way from the lane to the middle
    KNOB_DEPTH,        // behind the bank
    KNOB_STAND_OFF,    // from an attacker that it meets in its path
    KNOB_SPELL_VALUE,  // the share of its cost that a spell must destroy

    // A script's attack, with the first card of its deck. A novice heeds the first three.
    KNOB_FROM_THE_BACK, // or else where it strikes soonest
    KNOB_LANES, // the weakest tower's, away from the enemy's troops, each in turn, or both at once
    KNOB_ATTACK_AT,    // elixir
    KNOB_ATTACK_BELOW, // the opponent's elixir
    KNOB_FOLLOW_WITH,  // how many of the deck's next cards go with it at once
    KNOB_SUPPORT_AT,   // elixir
    KNOB_SUPPORT_FROM, // how far the leader has come
    KNOB_CHIP_AT,      // elixir at which it throws spells at a tower
} Knob;

typedef enum {
    LANES_WEAKEST,
    LANES_AWAY, // from the enemy's troops
    LANES_IN_TURN,
    LANES_BOTH,
} Lanes;

#endif
