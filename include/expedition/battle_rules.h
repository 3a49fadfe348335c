// From what two sides bring to one complete set of rules, by which a battle is an ordinary match.
//
// Each side has its own copy of its cards, units and towers, so that no change reaches the other.
// A side with a `goal` wins on taking that many towers, and either side wins by the other's king.
// The clock decides nothing: in overtime both sides' towers crumble until one of those happens.
#ifndef EXPEDITION_BATTLE_RULES_H
#define EXPEDITION_BATTLE_RULES_H

#include "expedition/relics.h"

// Starts as {0}, and needs only a deck.
typedef struct {
    Deck deck;               // of the content's cards; any number from 1, the same for both sides
    bool upgraded[MAX_DECK]; // by place in the deck
    int32_t relic_count;
    int32_t relics[MAX_RELICS]; // in any order
    // Health that each tower has lost, in the arena's order. Short of TOWER_FALLEN it keeps at
    // least 1, and so does the king always.
    int32_t wounds[MAX_TOWERS];
    int32_t goal; // 0 for the king

    // Each of these is left as it is by 0.
    Percent tower_health;
    Percent elixir_rate;
    Percent strength; // the health and damage of all but its towers
} BattleSide;

bool side_has_relic(const BattleSide *side, int32_t relic);

typedef struct {
    const char *arena; // NULL for the boss's, or else the mode's first
    const char *land;  // whose art the arena takes; NULL for its own
    Ticks time;        // until the towers crumble; 0 for the mode's
    const Boss *boss; // of the book, or NULL. It adds its rule to red, and its deck if red has none
    BattleSide sides[SIDE_COUNT];
} BattleTerms;

// Too large for a thread's stack.
typedef struct {
    Rules rules;            // with one mode and one arena, and checked as `check` would
    Deck decks[SIDE_COUNT]; // of these rules' cards, in the terms' order
    // Changes that were passed over to keep within the rules' limits, which only mods can reach.
    int32_t left_out;
} BattleRules;

// The same terms always give the same rules. Fails only on terms that make no sense.
bool battle_rules_make(const RelicBook *book, const BattleTerms *terms, BattleRules *made,
                       Error *error);

// Whether the relic changes the card at that place of the deck, or a unit that comes of it.
bool relic_changes_card(const RelicBook *book, int32_t relic, const BattleSide *side, int32_t slot);

// False for a relic that would do its holder no good with these cards, and should not be offered.
bool relic_suits_side(const RelicBook *book, int32_t relic, const BattleSide *side);

// The health of a side's towers when unhurt, in the order of the first mode's first arena, which
// every boss's arena keeps. Returns how many there are.
int32_t battle_full_health(const RelicBook *book, const BattleSide *side, int32_t full[MAX_TOWERS]);

// What a side's towers have lost so far, for its next battle.
void battle_wounds(const Rules *rules, const SimState *state, Side side,
                   int32_t wounds[MAX_TOWERS]);

// Makes the rules of each relic, pair of relics, upgrade and boss with decks that cover every card,
// and names what does not pass. With a `share` above 1 each pair meets only one deck in that many.
bool battle_rules_check(const RelicBook *book, int32_t share, Faults *faults);

#endif
