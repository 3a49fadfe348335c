// A sketch's beat: each fighter picks a target, walks and strikes.
#include "sketch.h"

enum {
    HAZY_FROM = 14 * BEAT, // from when beats are twice as long
    SWING_REACH = 700,
    // Of Sketch.work.
    BEAT_WORK = 4,
    ACT_WORK = 4,
    RAPID_WORK = 8, // of each blow, where many fall in a beat
};

static void hit(Sketch *sketch, Camp camp, Fighter *fighter, const Impact *blow, Fighter *victim,
                Percent power) {
    const UnitKind *kind = victim->traits->kind;
    const int32_t raw = kind->tower == TOWER_NONE ? blow->damage : blow->tower_damage;
    if (blow->stop + blow->slow > 0) {
        sketch_afflict(blow, fighter->at, victim, sketch->now + sketch->beat / 2);
    }
    const int32_t damage = max_i32(scale_i32(raw, power, WHOLE) - kind->armour, 1);
    fighter->harm += sketch_hurt(sketch, camp_other(camp), victim, damage,
                                 fighter->traits->kind->tower == TOWER_NONE ? BY_TROOP : BY_TOWER);
}

static void strike(Sketch *sketch, Camp camp, Fighter *fighter, const Impact *blow, Percent power) {
    Force *enemies = &sketch->forces[camp_other(camp)];
    Fighter *victim = &enemies->fighters[fighter->target];
    const bool at_hand = fighter->traits->kind->range < CELL;
    const Vec centre = at_hand ? fighter->at : victim->at;
    hit(sketch, camp, fighter, blow, victim, power);
    int32_t left = blow->links > 0 ? blow->links - 1 : MAX_FIGHTERS;
    // Fighters overlap, where real troops would stand a little apart.
    const Distance slack = blow->links > 0 ? blow->radius + HALF_CELL : (at_hand ? 0 : -CELL / 8);
    for (int32_t i = 0; blow->reach != 0 && i < enemies->count && left > 0; i++) {
        Fighter *other = &enemies->fighters[i];
        if (other != victim && (other->body & blow->reach) != 0 && other->seen_at != NEVER &&
            impact_covers(blow, centre, other->at, other->half + slack)) {
            hit(sketch, camp, fighter, blow, other, power);
            left--;
        }
    }
}

static Percent power_of(Fighter *fighter) {
    const UnitKind *kind = fighter->traits->kind;
    Percent power = WHOLE;
    for (int32_t i = 0; i < kind->ramp_count; i++) {
        power = fighter->strikes_at - fighter->since >= kind->ramp[i].after ? kind->ramp[i].damage
                                                                            : power;
    }
    if (kind->charge_after > 0) {
        power = fighter_is_charging(fighter, fighter->strikes_at) ? kind->charge_damage : power;
        fighter->since = fighter->strikes_at + kind->hit_every;
    }
    return power;
}

static void come_out(Sketch *sketch, Camp camp, Fighter *fighter) {
    if (fighter->seen_at == NEVER && fighter->traits->kind->tower == TOWER_NONE) {
        fighter->seen_at = 0;
        force_alert(&sketch->forces[camp_other(camp)]);
    }
}

static void fight(Sketch *sketch, Camp camp, Fighter *fighter, const Fighter *victim) {
    const UnitTraits *traits = fighter->traits;
    while (fighter->strikes_at < sketch->now + sketch->beat && victim->body != 0) {
        come_out(sketch, camp, fighter);
        strike(sketch, camp, fighter, &traits->attack, power_of(fighter));
        if (traits->attack.vanishes) {
            fighter->shield = 0;
            sketch_hurt(sketch, camp, fighter, fighter->health, BY_TROOP);
            return;
        }
        const Ticks every = traits->kind->hit_every;
        sketch->work += every < BEAT / 2 ? RAPID_WORK : 0;
        fighter->strikes_at +=
            sketch->now < fighter->paced_until ? max_i32(every * WHOLE / fighter->pace, 1) : every;
    }
}

// It takes effect at once, and the fighter then stands for the wind-up.
static void use_special(Sketch *sketch, Camp camp, Fighter *fighter, Fighter *victim,
                        Distance gap) {
    const UnitTraits *traits = fighter->traits;
    const Impact *special = &traits->special;
    if (special->reels && victim->traits->body != REACH_BUILDINGS) {
        victim->at = towards(victim->at, fighter->at, gap);
    } else if (special->reels || special->closes_in) {
        fighter->at = towards(fighter->at, victim->at, gap);
    }
    fighter->acts_at = sketch->now + traits->kind->special_wind_up + sketch->beat;
    fighter->special_at = fighter->acts_at + traits->kind->special_every;
    strike(sketch, camp, fighter, special, WHOLE);
    force_alert(&sketch->forces[camp_other(camp)]);
    force_alert(&sketch->forces[camp]);
}

// Whether it is still at the target that it had, if need be after following it.
static bool holds_on(const Sketch *sketch, Fighter *fighter, const Fighter *victim, Ticks start) {
    if (victim->body == 0 || start < victim->seen_at) {
        return false;
    }
    const UnitKind *kind = fighter->traits->kind;
    const Distance reach = kind->speed > 0 ? SWING_REACH * sketch->beat / BEAT : SWING_REACH;
    const Distance over = fighter_gap(fighter, victim) - kind->range;
    if (over > 0 && over <= reach && kind->speed > 0) {
        fighter_walk(sketch, fighter, victim, over, start);
    }
    return over <= reach;
}

static void act(Sketch *sketch, Camp camp, Fighter *fighter) {
    const UnitKind *kind = fighter->traits->kind;
    Force *enemies = &sketch->forces[camp_other(camp)];
    Ticks start = max_i32(fighter->acts_at, sketch->now);
    sketch->work += ACT_WORK + enemies->count / 4;
    const bool was_engaged = fighter->engaged;
    if (was_engaged && holds_on(sketch, fighter, &enemies->fighters[fighter->target], start)) {
        fight(sketch, camp, fighter, &enemies->fighters[fighter->target]);
        return;
    }
    fighter->engaged = false;
    fighter->marches_until = 0;
    fighter->since = was_engaged ? start : fighter->since;
    if (start >= fighter->looks_at ||
        (fighter->target != NONE && enemies->fighters[fighter->target].body == 0)) {
        fighter_choose_target(sketch, fighter, enemies, start);
    }
    if (fighter->target == NONE) {
        if (kind->hides && fighter->seen_at != NEVER) {
            fighter->seen_at = NEVER;
            force_alert(enemies);
        }
        return;
    }
    Fighter *victim = &enemies->fighters[fighter->target];
    const Distance gap = fighter_gap(fighter, victim);
    if (gap > kind->range) {
        if (kind->on_special != NONE && start >= fighter->special_at &&
            gap >= kind->special_min_range && gap <= kind->special_range) {
            use_special(sketch, camp, fighter, victim, gap);
            return;
        }
        start = fighter_walk(sketch, fighter, victim, gap - kind->range, start);
        if (start >= sketch->now + sketch->beat) {
            return;
        }
    }
    if (fighter->traits->dps > 0) {
        if (kind->hides) {
            come_out(sketch, camp, fighter);
        }
        fighter->engaged = true;
        fighter->since = kind->charge_after > 0 ? fighter->since : start;
        const bool swinging = was_engaged && gap <= kind->range;
        fighter->strikes_at =
            max_i32(fighter->strikes_at, start + (swinging ? -sketch->beat / 2 : kind->wind_up));
        fight(sketch, camp, fighter, victim);
    }
}

static void run_timer(Sketch *sketch, Camp camp, Fighter *fighter) {
    const UnitTraits *traits = fighter->traits;
    const UnitTraits *brood = traits->brood;
    fighter->timer_at = max_i32(fighter->timer_at, sketch->now) + traits->kind->timer;
    Worth gained = traits->timer.elixir;
    if (brood != NULL) {
        const int32_t rate = sketch_brood_rate(brood);
        sketch_spawn(sketch, camp, brood, traits->brood_count, fighter->at,
                     sketch->now + sketch->beat, rate);
        gained += scale_i32(brood->health * traits->brood_count, rate, FINE);
    } else if (traits->timer.reach != 0) {
        Blast *blast = sketch_add_blast(sketch, camp, &traits->timer, fighter->at, sketch->now);
        if (blast != NULL && traits->timer.damage == 0) {
            blast->touched = 1U << (uint32_t)(fighter - sketch->forces[camp].fighters);
        }
    }
    sketch_book(sketch, camp, fighter, -gained, BY_TROOP);
}

// With nothing to do in this beat, not even to follow its victim.
static bool is_reloading(const Fighter *fighter, const Fighter *enemies, Ticks end) {
    if (!fighter->engaged || fighter->strikes_at < end) {
        return false;
    }
    const Fighter *victim = &enemies[fighter->target];
    return victim->body != 0 && (victim->engaged || fighter->traits->kind->speed == 0 ||
                                 victim->traits->body == REACH_BUILDINGS);
}

static void troop_act(Sketch *sketch, Camp camp, Fighter *fighter, Ticks end) {
    const Fighter *enemies = sketch->forces[camp_other(camp)].fighters;
    sketch->work++;
    if (sketch->now < fighter->marches_until && enemies[fighter->target].body != 0) {
        fighter->at = vec_add(fighter->at, fighter->stride);
    } else {
        fighter->stride = (Vec){0, 0};
        if (fighter->acts_at < end && !is_reloading(fighter, enemies, end)) {
            act(sketch, camp, fighter);
        }
    }
    if (fighter->timer_at < end) {
        run_timer(sketch, camp, fighter);
    }
    const UnitKind *kind = fighter->traits->kind;
    if (kind->lifetime > 0) {
        sketch_hurt(sketch, camp, fighter, 1 + kind->health * sketch->beat / kind->lifetime,
                    BY_TROOP);
    }
}

// Returns whether any but its towers is left.
static bool force_act(Sketch *sketch, Camp camp) {
    Force *force = &sketch->forces[camp];
    const Ticks end = sketch->now + sketch->beat;
    const Fighter *enemies = sketch->forces[camp_other(camp)].fighters;
    for (int32_t i = 0; i < force->tower_count; i++) {
        Fighter *tower = &force->fighters[i];
        if (tower->looks_at < end && tower->acts_at < end && tower->health > 0 &&
            !is_reloading(tower, enemies, end)) {
            act(sketch, camp, tower);
        }
    }
    bool alive = false;
    for (int32_t i = force->tower_count; i < force->count; i++) {
        Fighter *fighter = &force->fighters[i];
        if (fighter->health <= 0) {
            continue;
        }
        alive = true;
        if (fighter->body == 0 && fighter->arrives_at < end) {
            sketch_show(sketch, camp, fighter);
        }
        if (fighter->body != 0) {
            troop_act(sketch, camp, fighter, end);
        }
    }
    return alive;
}

bool sketch_beat(Sketch *sketch) {
    sketch->share = prices_share_at(sketch->prices, sketch->now);
    const bool theirs = force_act(sketch, CAMP_THEIRS);
    const bool mine = force_act(sketch, CAMP_MINE);
    const bool blasts = sketch->blast_count > 0;
    if (blasts) {
        sketch_land_blasts(sketch);
    }
    sketch->now += sketch->beat;
    sketch->work += BEAT_WORK;
    if (sketch->beat == BEAT && sketch->now >= HAZY_FROM && sketch->blast_count == 0) {
        sketch->beat = 2 * BEAT;
        force_alert(&sketch->forces[CAMP_MINE]);
        force_alert(&sketch->forces[CAMP_THEIRS]);
    }
    return (theirs || mine || blasts) && sketch->now < sketch->prices->horizon;
}

void sketch_finish(Sketch *sketch) {
    while (sketch_beat(sketch)) {
    }
}
