// What a bot makes of the rules: each effect, unit and card boiled down to a few figures. This is
// all that it knows about cards, so a modder's card is judged like any other.
#ifndef BOT_TRAITS_H
#define BOT_TRAITS_H

#include "sim/state.h"

// Everything that a bot weighs is priced in thousandths of a point of elixir.
typedef int32_t Worth;

// What an effect does to one unit that stays in it from start to end.
typedef struct {
    int32_t damage;
    int32_t tower_damage;
    int32_t hits; // that the damage comes in
    Ticks stop;   // stunned, frozen or dragged
    Percent slow;
    Ticks slow_time;
    Distance knock; // away from it, or towards it if negative
    Percent haste;
    Ticks cloak; // for which it hides its own troops
    int32_t aid; // healing and shields

    Reach reach;     // of its area; 0 when it touches only its target
    Distance radius; // of a round area
    Vec half;        // of a rectangular one
    Distance roll;   // its whole length; a roll starts at the near edge of that rectangle
    Speed roll_speed;
    int32_t links;    // of a chain, each within twice `radius` of the last
    int32_t most_hit; // it picks this many, by their health; 0 when it hits all
    bool from_home;   // a spell that must be cast on the caster's half

    Ticks delay;
    Speed flight; // from the king; 0 when it starts on the spot
    Ticks lasts;

    int32_t spawn_kind; // or NONE
    int32_t spawn_count;
    int32_t elixir;
    bool vanishes;
    bool copies;
    bool fords;
    bool closes_in; // carries its source to the target
    bool reels;     // or else a troop to its source
} Impact;

// Across, from its centre, whether it is round or not.
static inline Distance impact_reach(const Impact *impact) {
    return max_i32(impact->radius, impact->half.x);
}

typedef struct UnitTraits {
    const UnitKind *kind;
    Impact attack;
    Impact special;
    Impact landing; // when it is deployed
    Impact death;
    Impact timer;
    Reach body;      // what an attack must reach to hit it
    Distance splash; // around its target; 0 for none
    int32_t health;  // with its shield
    int32_t shield;
    const struct UnitTraits *heir; // what it leaves when it dies, or NULL
    int32_t heir_count;
    int32_t heirs_health;           // all together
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
    ROLE_COPY,       // a spell that copies them
    ROLE_FORD,       // a spell that makes a way over water
} Role;

typedef struct {
    const Card *card;
    Role role;
    Worth cost;             // as printed; a HandCard has what a play costs
    const UnitTraits *unit; // what it puts on the field, or NULL
    int32_t count;
    Impact cast;
    Impact ability; // a champion's
    Impact extra;   // what else happens where it is played
} CardTraits;

typedef struct {
    UnitTraits units[MAX_UNIT_KINDS];
    UnitTraits copies[MAX_UNIT_KINDS]; // of each kind, at the most health that a copy can have
    CardTraits cards[MAX_CARDS];
} Traits;

void traits_study(const Rules *rules, Traits *traits);

static inline const UnitTraits *traits_of(const Traits *traits, const Unit *unit) {
    return unit->copy_health > 0 ? &traits->copies[unit->kind] : &traits->units[unit->kind];
}

// A spell that does nothing to enemies.
static inline bool traits_only_helps(const CardTraits *card) {
    return card->unit == NULL && card->cast.damage == 0 && card->cast.stop + card->cast.slow == 0;
}

static inline bool traits_can_hit(const UnitTraits *attacker, const UnitTraits *victim) {
    return (attacker->kind->targets & victim->body) != 0 && attacker->dps > 0;
}

static inline Worth traits_worth_left(const UnitTraits *unit, int32_t health) {
    return scale_i32(unit->worth, min_i32(health, unit->health) + unit->heirs_health,
                     unit->health + unit->heirs_health);
}

// The damage that `attackers` units deal in a second to a crowd of `victims`, allowing for armour,
// overkill, ramps and splash.
int32_t traits_dps(const UnitTraits *attacker, int32_t attackers, const UnitTraits *victim,
                   int32_t victims);

#endif
