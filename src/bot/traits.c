#include "traits.h"

enum {
    MOST = 1000000,        // figures are held below this, so that sums of them cannot overflow
    ROLL_COVER = 6 * CELL, // a roll is slow, so only its first stretch is a sure hit
    RUNNER_SPEED = 2 * CELL,
    SHOOTER_RANGE = 5 * HALF_CELL,
    HOLD_TIME = 2 * TICKS_PER_SECOND,
    MOST_SPLASHED = 5,
    LIGHT_HIT = 50, // however little health a unit has, killing it takes a hit
};

static int32_t bounded(int64_t value) {
    return value > MOST ? MOST : (int32_t)value;
}

static void read_area(const Step *step, Impact *impact) {
    impact->reach = step->reach;
    if (step->kind == STEP_ROLL) {
        const Distance length = min_i32(step->distance, ROLL_COVER);
        impact->roll = step->distance;
        impact->roll_speed = step->speed;
        impact->half = (Vec){step->size.x / 2, length / 2};
        impact->delay += scale_i32(length / 3, TICKS_PER_SECOND, step->speed);
    } else if (step->kind == STEP_CHAIN) {
        impact->links = step->count;
        impact->radius = step->count > 1 ? step->distance / 2 : 0;
    } else if (step->distance > 0) {
        impact->radius = step->distance;
    } else {
        impact->half = (Vec){step->size.x / 2, step->size.y / 2};
    }
}

static Percent percent_of(const Rules *rules, int32_t effect, StepKind kind) {
    const Step *step = effect_find(rules, effect, kind);
    return step == NULL ? 0 : step->percent;
}

static Impact impact_of(const Rules *rules, int32_t effect) {
    if (effect == NONE) {
        return (Impact){.spawn_kind = NONE};
    }
    const EffectSummary *sum = &rules->effects[effect].summary;
    const Step *spawn = effect_find(rules, effect, STEP_SPAWN);
    const Step *slow = effect_find(rules, effect, STEP_SLOW);
    const Step *strongest = effect_find(rules, effect, STEP_STRONGEST);
    const Step *cloak = effect_find(rules, effect, STEP_CLOAK);
    Impact impact = {
        .cloak = cloak == NULL ? 0 : cloak->time,
        .damage = bounded(sum->damage),
        .tower_damage = bounded(sum->tower_damage),
        .hits = bounded(sum->hits),
        .stop = sum->stop > 0 ? bounded(sum->stop + sum->lasts) : 0,
        .slow = percent_of(rules, effect, STEP_SLOW),
        .slow_time = slow == NULL ? 0 : bounded(slow->time + sum->lasts),
        .haste =
            max_i32(percent_of(rules, effect, STEP_HASTE), percent_of(rules, effect, STEP_FRENZY)),
        .most_hit = strongest == NULL ? 0 : strongest->count,
        .aid = bounded(sum->aid),
        .delay = bounded(sum->delay),
        .flight = sum->flight,
        .lasts = bounded(sum->lasts),
        .spawn_kind = spawn == NULL ? NONE : spawn->subject,
        .spawn_count = min_i32(sum->spawned, MAX_FORMATION),
        .elixir = bounded(sum->elixir),
        .vanishes = sum->first[STEP_VANISH] != 0,
        .copies = sum->first[STEP_COPY] != 0,
        .fords = sum->first[STEP_FORD] != 0,
        .closes_in = sum->first[STEP_DASH] != 0 || sum->first[STEP_LEAP] != 0,
        .reels = sum->first[STEP_REEL] != 0,
    };
    const Step *push = effect_find(rules, effect, STEP_PUSH);
    const Step *pull = effect_find(rules, effect, STEP_PULL);
    if (push != NULL || pull != NULL) {
        impact.knock = push != NULL ? push->distance : -pull->distance;
        impact.stop =
            max_i32(impact.stop, min_i32(TICKS_PER_SECOND / 2 + impact.lasts, HOLD_TIME - 1));
    }
    static const StepKind selecting[] = {STEP_ROLL, STEP_AREA, STEP_CHAIN};
    for (int32_t i = 0; i < COUNT_OF(selecting) && impact.reach == 0; i++) {
        const Step *step = effect_find(rules, effect, selecting[i]);
        if (step != NULL) {
            read_area(step, &impact);
        }
    }
    return impact;
}

static UnitTraits study_unit(const Rules *rules, const UnitKind *kind) {
    UnitTraits unit = {
        .kind = kind,
        .attack = impact_of(rules, kind->on_attack),
        .special = impact_of(rules, kind->on_special),
        .landing = impact_of(rules, kind->on_deploy),
        .death = impact_of(rules, kind->on_death),
        .timer = impact_of(rules, kind->on_timer),
        .body = body_reach(kind->body),
        .health = kind->health + kind->shield,
        .shield = kind->shield,
    };
    unit.splash = impact_reach(&unit.attack);
    if (unit.attack.damage > 0) {
        unit.dps = bounded(1 + (int64_t)unit.attack.damage * TICKS_PER_SECOND /
                                   max_i32(kind->hit_every, 1));
    }
    return unit;
}

// The square law of attrition: a unit's strength goes with the root of health times damage.
static Worth worth_by_figures(const UnitTraits *unit) {
    const uint32_t health = square_root((uint32_t)unit->health);
    const uint32_t damage = square_root((uint32_t)max_i32(unit->dps, unit->health / 30));
    return min_i32((int32_t)(health * damage) * 7, MAX_ELIXIR * ELIXIR);
}

static void study_offspring(Traits *traits, UnitTraits *unit) {
    const Impact death = unit->death;
    const Impact timer = unit->timer;
    if (death.spawn_kind != NONE) {
        unit->heir = &traits->units[death.spawn_kind];
        unit->heir_count = death.spawn_count;
        unit->heirs_health = bounded((int64_t)death.spawn_count * unit->heir->health);
    }
    if (timer.spawn_kind != NONE) {
        unit->brood = &traits->units[timer.spawn_kind];
        unit->brood_count = timer.spawn_count;
    }
    unit->earns = timer.elixir > 0;
    unit->worth = worth_by_figures(unit);
}

static int32_t most_copy_health(const Rules *rules) {
    int32_t health = 1;
    for (int32_t i = 0; i < rules->effect_count; i++) {
        const Step *copy = effect_find(rules, i, STEP_COPY);
        health = copy == NULL ? health : max_i32(health, copy->amount);
    }
    return health;
}

// A copy hits as hard as its model, so by the square law its worth goes with the root of its
// health. What it spawns is as frail, and is left out.
static UnitTraits study_copy(const UnitTraits *model, int32_t health) {
    UnitTraits copy = *model;
    copy.health = min_i32(health, model->kind->health);
    copy.shield = 0;
    copy.heir = NULL;
    copy.heirs_health = 0;
    copy.brood = NULL;
    const int32_t whole = model->health + model->heirs_health;
    const int32_t share = scale_i32(min_i32(copy.health + LIGHT_HIT, whole), WHOLE * WHOLE, whole);
    copy.worth = max_i32(scale_i32(model->worth, (int32_t)square_root((uint32_t)share), WHOLE), 1);
    return copy;
}

static Distance longest_tower_range(const Rules *rules) {
    Distance range = 0;
    for (int32_t i = 0; i < rules->unit_count; i++) {
        if (rules->units[i].tower != TOWER_NONE) {
            range = max_i32(range, rules->units[i].range);
        }
    }
    return range;
}

static Role spell_role(const Impact *cast) {
    if (cast->spawn_kind != NONE) {
        return ROLE_RAID;
    }
    if (cast->copies || cast->fords) {
        return cast->copies ? ROLE_COPY : ROLE_FORD;
    }
    if (cast->stop >= HOLD_TIME || (cast->damage == 0 && cast->slow + cast->stop > 0)) {
        return ROLE_HOLD;
    }
    return cast->damage > 0 ? ROLE_BLAST : ROLE_BOOST;
}

static Role unit_role(const Card *card, const UnitTraits *unit, Distance tower_range) {
    const UnitKind *kind = unit->kind;
    if (kind->body == BODY_BUILDING) {
        if (unit->dps == 0) {
            return ROLE_INVESTMENT;
        }
        return kind->range > tower_range ? ROLE_SIEGE : ROLE_GUARD;
    }
    if (card->placement == PLACE_ANYWHERE) {
        return ROLE_RAID;
    }
    if (kind->targets == REACH_BUILDINGS) {
        const Percent pace = kind->charge_after > 0 ? kind->charge_speed : WHOLE;
        return scale_i32(kind->speed, pace, WHOLE) >= RUNNER_SPEED ? ROLE_RUNNER : ROLE_TANK;
    }
    return kind->range >= SHOOTER_RANGE ? ROLE_SHOOTER : ROLE_FIGHTER;
}

static CardTraits study_card(const Rules *rules, Traits *traits, const Card *card,
                             Distance tower_range) {
    CardTraits studied = {
        .card = card,
        .cost = card->cost * ELIXIR,
        .cast = impact_of(rules, card->on_cast),
        .ability = impact_of(rules, card->on_ability),
        .extra = impact_of(rules, card->on_play),
    };
    studied.cast.from_home = card->placement == PLACE_OWN_HALF;
    if (card->unit == NONE) {
        studied.role = spell_role(&studied.cast);
        if (studied.cast.spawn_kind != NONE) {
            studied.unit = &traits->units[studied.cast.spawn_kind];
            studied.count = studied.cast.spawn_count;
        }
        return studied;
    }
    UnitTraits *unit = &traits->units[card->unit];
    unit->worth = max_i32(studied.cost / card->member_count, 1);
    studied.unit = unit;
    studied.count = card->member_count;
    studied.role = unit_role(card, unit, tower_range);
    return studied;
}

void traits_study(const Rules *rules, Traits *traits) {
    for (int32_t i = 0; i < rules->unit_count; i++) {
        traits->units[i] = study_unit(rules, &rules->units[i]);
    }
    for (int32_t i = 0; i < rules->unit_count; i++) {
        study_offspring(traits, &traits->units[i]);
    }
    // Backwards, so that a unit which two cards place is priced by the first.
    const Distance tower_range = longest_tower_range(rules);
    for (int32_t i = rules->card_count - 1; i >= 0; i--) {
        traits->cards[i] = study_card(rules, traits, &rules->cards[i], tower_range);
    }
    const int32_t copy_health = most_copy_health(rules);
    for (int32_t i = 0; i < rules->unit_count; i++) {
        traits->copies[i] = study_copy(&traits->units[i], copy_health);
    }
}

// A ramp pays only against a victim that lives long enough to feel it.
static int32_t ramped(const UnitTraits *attacker, const UnitTraits *victim, int32_t hit) {
    const UnitKind *kind = attacker->kind;
    if (kind->ramp_count == 0) {
        return hit;
    }
    const int32_t full = scale_i32(hit, kind->ramp[kind->ramp_count - 1].damage, WHOLE);
    return clamp_i32(victim->health / 16, hit, max_i32(hit, full / 2));
}

// The damage of one blow from each attacker.
static int32_t blow_of(const UnitTraits *attacker, int32_t attackers, const UnitTraits *victim,
                       int32_t victims) {
    if (!traits_can_hit(attacker, victim)) {
        return 0;
    }
    const Impact *attack = &attacker->attack;
    const int32_t raw = victim->kind->tower == TOWER_NONE ? attack->damage : attack->tower_damage;
    const int32_t hit = max_i32(ramped(attacker, victim, raw) - victim->kind->armour, 1);
    const int32_t blows =
        (victim->health - victim->shield + hit - 1) / hit + (victim->shield + hit - 1) / hit;
    const int32_t splashed =
        attacker->splash > 0 ? min_i32((2 * victims + 2) / 3, MOST_SPLASHED) : 1;
    return bounded((int64_t)(victim->health + blows - 1) / blows * splashed * attackers);
}

int32_t traits_dps(const UnitTraits *attacker, int32_t attackers, const UnitTraits *victim,
                   int32_t victims) {
    const int64_t blow = blow_of(attacker, attackers, victim, victims);
    return bounded(blow * TICKS_PER_SECOND / max_i32(attacker->kind->hit_every, 1));
}
