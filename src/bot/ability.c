// What a champion's ability would be worth now: the sum of what each of its parts would do.
#include "aim.h"
#include "tactics.h"

enum {
    CLOSE = 3 * HALF_CELL,   // beyond its range, a unit is about to strike
    FIGHT_RADIUS = 6 * CELL, // within which new troops have something to do
    LONGEST_FIGHT = 6 * TICKS_PER_SECOND,
    LAST_MOMENT = 2 * TICKS_PER_SECOND, // of a champion's life
    TAUNT_SHARE = 25,                   // percent of the worth of the friends that it covers
};

typedef struct {
    const Sight *sight;
    const Piece *champion;
    const Unit *unit;
    const Impact *impact;
    int32_t effect;
} Use;

static const Step *step_of(const Use *use, StepKind kind) {
    return effect_find(use->sight->rules, use->effect, kind);
}

static Distance gap_between(const Piece *a, const Piece *b) {
    return rough_gap(a->at, b->at, kinds_halves(a->traits->kind, b->traits->kind));
}

static bool can_be_targeted(const Piece *piece) {
    return !piece->locked && !piece->underground && !piece->faded && piece->cloaked_for == 0;
}

static bool threatens(const Piece *attacker, const Piece *victim) {
    return !attacker->asleep && traits_can_hit(attacker->traits, victim->traits) &&
           gap_between(attacker, victim) <= attacker->traits->kind->range + CLOSE;
}

// The damage that enemies in range could deal to a friend in this time.
static int32_t fire_on(const Sight *sight, const Piece *friend, Ticks time) {
    int32_t dps = 0;
    for (int32_t i = 0; i < sight->theirs.count; i++) {
        const Piece *enemy = &sight->theirs.items[i];
        dps += threatens(enemy, friend) ? traits_dps(enemy->traits, 1, friend->traits, 1) : 0;
    }
    return scale_i32(min_i32(dps, MAX_AMOUNT), min_i32(time, LONGEST_FIGHT), TICKS_PER_SECOND);
}

static Worth health_worth(const Piece *friend, int32_t health) {
    return scale_i32(friend->traits->worth, min_i32(health, friend->traits->health),
                     friend->traits->health);
}

// The nearest enemy within `range` of `from` that is not yet `met`, or NONE.
static int32_t next_victim(const Sight *sight, const Piece *from, Reach reach, Distance range,
                           const bool *met) {
    int32_t nearest = NONE;
    for (int32_t i = 0; i < sight->theirs.count; i++) {
        const Piece *enemy = &sight->theirs.items[i];
        if (!met[i] && can_be_targeted(enemy) && (reach & enemy->traits->body) != 0 &&
            gap_between(from, enemy) <= range) {
            range = gap_between(from, enemy) - 1;
            nearest = i;
        }
    }
    return nearest;
}

static Worth hit_worth(const Use *use, const Piece *enemy) {
    const Impact *impact = use->impact;
    const bool tower = enemy->traits->kind->tower != TOWER_NONE;
    const int32_t damage = min_i32(tower ? impact->tower_damage : impact->damage, enemy->health);
    const Ticks lost = impact->stop + scale_i32(impact->slow_time, impact->slow, WHOLE);
    return aim_harm_worth(use->sight, enemy, damage) +
           scale_i32(enemy->worth, min_i32(lost, LONGEST_FIGHT), 2 * LONGEST_FIGHT);
}

// Along a rampage, over an area, or else on the champion's own target.
static Worth harm_worth(const Use *use) {
    const Sight *sight = use->sight;
    const Step *rampage = step_of(use, STEP_RAMPAGE);
    Worth worth = 0;
    if (rampage == NULL && use->impact->reach != 0) {
        int32_t damages[MAX_UNITS];
        aim_damages(sight, use->impact, use->champion->at, damages);
        for (int32_t i = 0; i < sight->theirs.count; i++) {
            worth += damages[i] == NONE ? 0 : hit_worth(use, &sight->theirs.items[i]);
        }
        return worth;
    }
    const UnitKind *kind = use->champion->traits->kind;
    const Step hops =
        rampage != NULL
            ? *rampage
            : (Step){.count = 1, .reach = kind->targets, .distance = kind->range + CLOSE};
    bool met[MAX_UNITS] = {false};
    const Piece *from = use->champion;
    for (int32_t hop = 0; hop < hops.count; hop++) {
        const int32_t next = next_victim(sight, from, hops.reach, hops.distance, met);
        if (next == NONE) {
            break;
        }
        met[next] = true;
        from = &sight->theirs.items[next];
        worth += hit_worth(use, from);
    }
    return worth;
}

// The further damage that a friend deals while it attacks faster.
static Worth haste_worth(const Use *use, const Piece *friend, const Step *haste) {
    static const bool none_met[MAX_UNITS];
    const UnitKind *kind = friend->traits->kind;
    const int32_t next = haste == NULL ? NONE
                                       : next_victim(use->sight, friend, kind->targets,
                                                     kind->range + HALF_CELL, none_met);
    if (next == NONE) {
        return 0;
    }
    const Piece *victim = &use->sight->theirs.items[next];
    const Ticks gained = scale_i32(min_i32(haste->time, LONGEST_FIGHT), haste->percent, WHOLE);
    const int32_t dps = traits_dps(friend->traits, 1, victim->traits, 1);
    return aim_harm_worth(use->sight, victim,
                          min_i32(scale_i32(dps, gained, TICKS_PER_SECOND), victim->health));
}

static Worth help_worth(const Use *use, const Piece *friend) {
    const Step *cloak = step_of(use, STEP_CLOAK);
    const int32_t wounds =
        step_of(use, STEP_HEAL) == NULL ? 0 : max_i32(friend->traits->health - friend->health, 0);
    int32_t saved = min_i32(use->impact->aid, wounds + fire_on(use->sight, friend, LONGEST_FIGHT));
    if (cloak != NULL) {
        saved += min_i32(fire_on(use->sight, friend, cloak->time), friend->health);
    }
    return health_worth(friend, saved) + haste_worth(use, friend, step_of(use, STEP_HASTE)) +
           haste_worth(use, friend, step_of(use, STEP_FRENZY));
}

// Help goes to the troops in the ability's area, or without one to the champion.
static Worth friends_worth(const Use *use) {
    const Pieces *friends = &use->sight->mine;
    const Distance radius = impact_reach(use->impact);
    const bool taunts = step_of(use, STEP_TAUNT) != NULL;
    Worth worth = help_worth(use, use->champion);
    for (int32_t i = friends->tower_count; i < friends->count && radius > 0; i++) {
        const Piece *friend = &friends->items[i];
        if (friend == use->champion || friend->traits->body == REACH_BUILDINGS ||
            gap_between(friend, use->champion) > radius) {
            continue;
        }
        worth += help_worth(use, friend);
        if (taunts && fire_on(use->sight, friend, LONGEST_FIGHT) > 0) {
            worth += friend->worth * TAUNT_SHARE / WHOLE;
        }
        if (use->impact->copies) {
            worth += sight_copy_of(use->sight, friend->traits->kind)->worth;
        }
    }
    return worth;
}

// New troops wait for a fight, and are worth more if the chance is about to go.
static Worth troops_worth(const Use *use) {
    const Sight *sight = use->sight;
    const Step *raise = step_of(use, STEP_RAISE);
    const Step *spawn = raise != NULL ? raise : step_of(use, STEP_SPAWN);
    bool fighting = false;
    for (int32_t i = 0; i < sight->theirs.count; i++) {
        fighting |= gap_between(use->champion, &sight->theirs.items[i]) <= FIGHT_RADIUS;
    }
    if (spawn == NULL || !fighting) {
        return 0;
    }
    const int32_t count = use->impact->spawn_count + (raise != NULL ? use->unit->souls : 0);
    const bool dying = fire_on(sight, use->champion, LAST_MOMENT) >= use->champion->health;
    const Worth worth = count * sight->traits->units[spawn->subject].worth;
    return dying ? worth * 5 / 4 : worth;
}

bool ability_pays(const Sight *sight, Percent price) {
    if (sight->champion == NULL) {
        return false;
    }
    const Unit *unit = seat_champion(&sight->view.state, sight->seat);
    const CardTraits *card = &sight->traits->cards[unit->card];
    const Use use = {sight, sight->champion, unit, &card->ability, card->card->on_ability};
    const Worth worth =
        harm_worth(&use) + friends_worth(&use) + troops_worth(&use) +
        min_i32(card->ability.elixir, sight->room + card->card->ability_cost * ELIXIR);
    return worth > card->card->ability_cost * ELIXIR * price / WHOLE;
}
