// What a bot makes of the rules: each effect, unit and card boiled down to a few figures. This is
// all that it knows about cards, so a modder's card is judged like any other.
#ifndef BOT_TRAITS_H
#define BOT_TRAITS_H

#include "sim/rules.h"

// Everything that a bot weighs is priced in thousandths of a point of elixir.
typedef int32_t Worth;

// What an effect does to one unit that stays in it from start to end.
typedef struct {
    int32_t damage;
    int32_t tower_damage;
    int32_t hits; // that the damage comes in
    Ticks stop;   // stunned, frozen or dragged
    Percent slow;
    Percent haste;
    int32_t aid; // healing and shields

    Reach reach;     // of its area; 0 when it touches only its target
    Distance radius; // of a round area
    Vec half;        // of a rectangular one
    bool rolls;      // and so starts at the near edge of that rectangle

    Ticks delay;
    Speed flight; // from the king; 0 when it starts on the spot
    Ticks lasts;

    int32_t spawn_kind; // or NONE
    int32_t spawn_count;
    int32_t elixir;
    bool vanishes;
} Impact;

typedef struct UnitTraits {
    const UnitKind *kind;
    Impact attack;
    Reach body;                     // what an attack must reach to hit it
    Distance splash;                // around its target; 0 for none
    int32_t health;                 // with its shield
    int32_t legacy;                 // the health of what it leaves when it dies
    int32_t dps;                    // of its own attack
    const struct UnitTraits *brood; // what it spawns from time to time, or NULL
    int32_t brood_count;
    bool earns;  // yields elixir
    Worth worth; // at full health
} UnitTraits;

typedef enum {
    ROLE_FIGHTER,
    ROLE_SHOOTER,
    ROLE_TANK,       // slow, and sees only buildings
    ROLE_RUNNER,     // fast, and sees only buildings
    ROLE_RAID,       // puts troops anywhere, by tunnel or by spell
    ROLE_GUARD,      // a building that defends
    ROLE_SIEGE,      // a building that outranges towers
    ROLE_INVESTMENT, // a building that spawns or earns
    ROLE_BLAST,      // a spell that damages
    ROLE_HOLD,       // a spell that mainly stops enemies
    ROLE_BOOST,      // a spell that helps friends
} Role;

typedef struct {
    const Card *card;
    Role role;
    Worth cost;
    const UnitTraits *unit; // what it puts on the field, or NULL
    int32_t count;
    Impact cast;
} CardTraits;

typedef struct {
    UnitTraits units[MAX_UNIT_KINDS];
    CardTraits cards[MAX_CARDS];
} Traits;

void traits_study(const Rules *rules, Traits *traits);

static inline bool traits_can_hit(const UnitTraits *attacker, const UnitTraits *victim) {
    return (attacker->kind->targets & victim->body) != 0 && attacker->dps > 0;
}

static inline Worth traits_worth_left(const UnitTraits *unit, int32_t health) {
    return scale_i32(unit->worth, min_i32(health, unit->health) + unit->legacy,
                     unit->health + unit->legacy);
}

// The damage that `attackers` units deal in a second to a crowd of `victims`, allowing for armour,
// overkill, ramps and splash.
int32_t traits_dps(const UnitTraits *attacker, int32_t attackers, const UnitTraits *victim,
                   int32_t victims);

// The same for one blow from each of them.
int32_t traits_blow(const UnitTraits *attacker, int32_t attackers, const UnitTraits *victim,
                    int32_t victims);

#endif
