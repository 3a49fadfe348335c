#include "fight.h"

enum {
    BEAT = TICKS_PER_SECOND / 2,
    HORIZON = 18 * TICKS_PER_SECOND,
    CROWD_HALF = 200, // that a crowd reaches past one of its members
    FAR = 1000 * CELL,

    // In percent.
    SPLASH_REACH = 60, // of a splash, within which a neighbouring squad is caught
    SPLASH_POWER = 80,
    SLOWEST = 10,
    SURVIVOR_SHARE = 82, // what the bot's survivors are worth in the attack that follows
    BUILDING_SHARE = 70, // a building cannot join that attack
    SIEGE_SHARE = 300,   // but a siege goes on for as long as it stands
    TOWER_SHARE = 66,    // tower health is cheaper than it looks, since elixir wins the next fight
};

static bool is_tower(const Squad *squad) {
    return squad->traits->kind->tower != TOWER_NONE;
}

void band_add(Force *band, Squad squad) {
    if (band->count < MAX_SQUADS) {
        squad.half = squad.traits->kind->size * HALF_CELL;
        squad.health_before = squad.health;
        squad.target = NONE;
        squad.breeds_at =
            squad.ready_at + squad.traits->kind->timer / (squad.arrives_at > 0 ? 1 : 2);
        band->squads[band->count++] = squad;
    }
}

static Distance gap_between(const Squad *a, const Squad *b) {
    const Distance halves = a->half + b->half;
    return rough_gap(a->at, b->at, halves);
}

static int32_t members_left(const Squad *squad) {
    if (squad->count == 1) {
        return 1;
    }
    const int32_t each = squad->traits->health + squad->traits->legacy;
    return min_i32((squad->health + each - 1) / each, squad->count);
}

static bool can_be_targeted(const Squad *squad, Ticks now) {
    const UnitKind *kind = squad->traits->kind;
    const bool faded = kind->fades_after > 0 && now >= squad->exposed_until;
    const bool underground = kind->hides && !squad->engaged && now >= squad->ready_at;
    return squad->health > 0 && !squad->locked && now >= squad->arrives_at &&
           now >= squad->cloaked_until && !faded && !underground;
}

static Percent pace_of(const Squad *squad, Ticks now) {
    return now < squad->slowed_until ? max_i32(WHOLE - squad->slow, SLOWEST) : WHOLE;
}

// The nearest in sight, or else the nearest tower. Leaves the gap to it in `gap`.
static int32_t choose_target(const Squad *squad, const Force *enemies, Ticks now, Distance *gap) {
    const UnitKind *kind = squad->traits->kind;
    const Distance sight = max_i32(kind->sight, kind->range);

    int32_t target = NONE;
    *gap = FAR;
    for (int32_t i = 0; i < enemies->count; i++) {
        const Squad *enemy = &enemies->squads[i];
        if ((kind->targets & enemy->traits->body) == 0 || !can_be_targeted(enemy, now)) {
            continue;
        }
        const Distance to = gap_between(squad, enemy);
        if (to < *gap && to >= kind->min_range && (to <= sight || is_tower(enemy))) {
            *gap = to;
            target = i;
        }
    }
    return target;
}

// One that was on the field before the forecast is taken to be at full tilt until its first hit.
static bool is_charging(const Squad *squad) {
    return squad->traits->kind->charge_after > 0 && squad->strikes_at == 0 &&
           squad->arrives_at == 0;
}

static void walk(const Sight *sight, Squad *squad, Vec goal, Distance most, Ticks now) {
    const UnitKind *kind = squad->traits->kind;
    const Speed pace = is_charging(squad) ? kind->speed * kind->charge_speed / WHOLE : kind->speed;
    if (kind->body == BODY_GROUND && !kind->jumps && (squad->at.y > 0) != (goal.y > 0)) {
        const Distance gate = sight_gate(sight, squad->at.x);
        if (abs_i32(gate - squad->at.x) > HALF_CELL ||
            abs_i32(sight_gate(sight, goal.x) - goal.x) > HALF_CELL) {
            goal = (Vec){gate, goal.y > 0 ? CELL : -CELL};
        }
    }
    squad->at = towards(squad->at, goal, min_i32(pace * pace_of(squad, now) / (2 * WHOLE), most));
}

static void hit(const Squad *squad, Squad *victim, Percent power) {
    const UnitTraits *traits = squad->traits;
    const Impact *attack = &traits->attack;
    const int32_t blow =
        traits_blow(traits, members_left(squad), victim->traits, members_left(victim));
    victim->health -= blow * power / WHOLE;
    if (blow > 0 && victim->engaged) {
        victim->strikes_at += min_i32(attack->stop, traits->kind->hit_every) +
                              traits->kind->hit_every * attack->slow / WHOLE;
    }
}

static void strike(Squad *squad, Force *enemies, Percent power) {
    const Distance splash = squad->traits->splash;
    Squad *victim = &enemies->squads[squad->target];
    hit(squad, victim, power);
    for (int32_t i = 0; splash > 0 && i < enemies->count; i++) {
        Squad *other = &enemies->squads[i];
        if (other != victim && other->health > 0 &&
            gap_between(victim, other) < splash * SPLASH_REACH / WHOLE) {
            hit(squad, other, SPLASH_POWER);
        }
    }
    if (squad->traits->attack.vanishes) {
        squad->health = min_i32(squad->health, members_left(squad) * squad->traits->legacy);
    }
}

// The blows that fall in this beat are dealt as one.
static void fight_on(Squad *squad, Force *enemies, Ticks now) {
    const UnitKind *kind = squad->traits->kind;
    const Percent power = is_charging(squad) ? min_i32(kind->charge_damage, MAX_PACE) : WHOLE;
    if (!squad->engaged) {
        squad->engaged = true;
        squad->strikes_at = max_i32(squad->strikes_at, now + kind->wind_up);
    }
    if (squad->strikes_at < now + BEAT) {
        const int32_t blows =
            1 + (now + BEAT - 1 - max_i32(squad->strikes_at, now)) / kind->hit_every;
        squad->strikes_at =
            max_i32(squad->strikes_at, now) + blows * kind->hit_every * WHOLE / pace_of(squad, now);
        squad->exposed_until = now + kind->fades_after;
        strike(squad, enemies,
               squad->traits->attack.vanishes ? power : power + (blows - 1) * WHOLE);
    }
}

// It takes effect at once, and the squad then stands for the wind-up.
static void use_special(Squad *squad, Force *enemies, Distance gap, Ticks now) {
    const UnitTraits *traits = squad->traits;
    const Impact *special = &traits->special;
    Squad *victim = &enemies->squads[squad->target];
    if (special->reels && victim->traits->body != REACH_BUILDINGS) {
        victim->at = towards(victim->at, squad->at, gap);
    } else if (special->reels || special->closes_in) {
        squad->at = towards(squad->at, victim->at, gap);
    }
    squad->ready_at = now + traits->kind->special_wind_up + BEAT;
    squad->special_at = squad->ready_at + traits->kind->special_every;
    if (special->damage > 0 && traits->dps > 0) {
        strike(squad, enemies, min_i32(special->damage * WHOLE / traits->attack.damage, MAX_PACE));
    }
}

static void act(const Sight *sight, Squad *squad, Force *enemies, Ticks now, bool friendly) {
    const UnitKind *kind = squad->traits->kind;
    const Distance range = kind->range + CROWD_HALF;
    if (squad->engaged) {
        const Squad *victim = &enemies->squads[squad->target];
        if (can_be_targeted(victim, now) && gap_between(squad, victim) <= range) {
            fight_on(squad, enemies, now);
            return;
        }
        squad->engaged = false;
    }
    Distance gap = FAR;
    squad->target = choose_target(squad, enemies, now, &gap);
    if (squad->target != NONE && gap <= range && squad->traits->dps > 0) {
        fight_on(squad, enemies, now);
    } else if (kind->on_special != NONE && now >= squad->special_at &&
               gap >= kind->special_min_range && gap <= kind->special_range) {
        use_special(squad, enemies, gap, now);
    } else if (kind->speed > 0 && squad->target != NONE) {
        walk(sight, squad, enemies->squads[squad->target].at, gap, now);
    } else if (kind->speed > 0 && friendly) {
        walk(sight, squad, (Vec){sight_gate(sight, squad->at.x), sight->ground.half.y}, FAR, now);
    }
}

static void breed(Force *band, Squad *parent, Ticks now) {
    const UnitTraits *traits = parent->traits;
    parent->breeds_at = now + traits->kind->timer;
    band_add(band, (Squad){.traits = traits->brood,
                           .at = parent->at,
                           .count = traits->brood_count,
                           .health = traits->brood_count * traits->brood->health,
                           .ready_at = now + traits->brood->kind->deploy_time});
}

// A squad's health includes that of its heirs, who take over when no more than theirs is left.
static void pass_to_heirs(Squad *squad, Ticks now) {
    const UnitTraits *heir = squad->traits->heir;
    squad->count = squad->traits->heir_count;
    squad->traits = heir;
    squad->half = heir->kind->size * HALF_CELL;
    squad->ready_at = now + heir->kind->deploy_time;
    squad->engaged = false;
}

// Returns whether any of the band is alive.
static bool band_act(const Sight *sight, Force *band, Force *enemies, Ticks now, bool friendly) {
    bool alive = false;
    for (int32_t i = 0; i < band->count; i++) {
        Squad *squad = &band->squads[i];
        if (squad->health <= 0) {
            continue;
        }
        alive = true;
        if (squad->count == 1 && squad->health <= squad->traits->legacy) {
            pass_to_heirs(squad, now);
        }
        if (now >= squad->ready_at) {
            act(sight, squad, enemies, now, friendly);
        }
        if (squad->traits->brood != NULL && now >= squad->breeds_at) {
            breed(band, squad, now);
        }
        if (squad->traits->kind->lifetime > 0) {
            squad->health -= squad->traits->health * BEAT / squad->traits->kind->lifetime;
        }
    }
    return alive;
}

Percent survivor_share(const UnitTraits *traits, bool besieging) {
    if (traits->body != REACH_BUILDINGS) {
        return WHOLE;
    }
    return besieging ? SIEGE_SHARE : BUILDING_SHARE;
}

static Worth band_worth(const Force *band, bool friendly) {
    Worth worth = 0;
    for (int32_t i = 0; i < band->count; i++) {
        const Squad *squad = &band->squads[i];
        const UnitTraits *traits = squad->traits;
        if (squad->health > 0 && !is_tower(squad)) {
            const Percent share = survivor_share(traits, squad->engaged && !friendly);
            worth += scale_i32(traits->worth * share / WHOLE, squad->health,
                               traits->health + traits->legacy);
        }
    }
    return worth;
}

Outcome fight_out(const Sight *sight, Fight *fight) {
    for (Ticks now = BEAT / 2; now < HORIZON; now += BEAT) {
        if (!band_act(sight, &fight->theirs, &fight->mine, now, false)) {
            break;
        }
        band_act(sight, &fight->mine, &fight->theirs, now, true);
    }
    Outcome outcome = {.mine_left = band_worth(&fight->mine, true),
                       .theirs_left = band_worth(&fight->theirs, false)};
    for (int32_t i = 0; i < fight->mine.count; i++) {
        const Squad *squad = &fight->mine.squads[i];
        if (is_tower(squad)) {
            outcome.tower_loss += sight_tower_worth(sight, squad->health_before,
                                                    squad->health_before - squad->health);
        }
    }
    return outcome;
}

Worth outcome_worth(Outcome outcome) {
    return scale_i32(outcome.mine_left, SURVIVOR_SHARE, WHOLE) - outcome.theirs_left -
           scale_i32(outcome.tower_loss, TOWER_SHARE, WHOLE);
}
