// Short set pieces by a battle's rules, and a count of what happened in them.
#ifndef TESTS_EXPEDITION_LAYERS_SPARRING_H
#define TESTS_EXPEDITION_LAYERS_SPARRING_H

#include "expedition/battle_rules.h"

// All are for one side.
typedef enum {
    TALLY_DEALT,  // to the enemy
    TALLY_BORN,   // units
    TALLY_HEALED, // health
    TALLY_EARNED, // elixir from effects, and what the bar has at the end
    TALLY_SLOWED, // times that an enemy was
    TALLY_HELD,   // stunned or frozen, likewise
    TALLY_HASTED, // times that its own were
    TALLY_SHIELDED,
    TALLY_UNSEEN,    // ticks that its units were cloaked
    TALLY_AILING,    // or below their full health
    TALLY_FLOWN,     // or in the air
    TALLY_TUNNELLED, // or underground
} Tallied;

enum {
    TALLY_COUNT = TALLY_TUNNELLED + 1
};

typedef struct {
    int32_t counts[SIDE_COUNT][TALLY_COUNT];
    int32_t signs[SIDE_COUNT];
    char signed_as[SIDE_COUNT][EFFECT_ID_SIZE]; // the look of the side's last sign
} Sparring;

// Loaded once and never freed.
const RelicBook *shipped_relic_book(void);

// Of the shipped content, from ids with commas.
Deck sparring_deck(const char *ids);

// Fails the test if the rules cannot be made. They last until the next call.
const BattleRules *sparring_rules(const RelicBook *book, const BattleTerms *terms);

// Each side puts down its whole deck before blue's left tower, spells a little later and on the
// enemy. A champion uses its ability when it can.
Sparring sparring_play(const BattleRules *made, Ticks length);

#endif
