// Damage, deaths and blasts in a sketch.
#include "sketch.h"

enum {
    LIGHT_MASS = 4,                          // heavier troops are knocked less far
    FARTHEST = MAX_ARENA_HEIGHT * HALF_CELL, // from the centre, that a knock can send one
    WAKING_COST = ELIXIR,
    KING_CROWNS = 3,
    MOST_BOOKED = 100 * ELIXIR,
};

Worth prices_tower(const Prices *prices, const Sight *sight, Camp camp, const UnitKind *tower,
                   int32_t health, int32_t damage) {
    const int32_t full = sight->ground.tower_health;
    const int32_t lost = min_i32(min_i32(damage, health), 4 * full);
    const Percent dearer = prices->weak_tower * max_i32(full - health + lost / 2, 0) / full;
    const Worth crown = prices->crowns[camp] * (tower->tower == TOWER_KING ? KING_CROWNS : 1);
    return scale_i32(lost, prices->tower * (WHOLE + dearer) / WHOLE, full) +
           (damage >= health ? crown : 0);
}

Worth sketch_book(Sketch *sketch, Camp camp, const Fighter *fighter, Worth worth, Cause cause) {
    Losses *losses = &sketch->losses[camp];
    const Worth booked = clamp_i32(worth, -MOST_BOOKED, MOST_BOOKED) * sketch->share / FINE;
    if (fighter->traits->kind->tower != TOWER_NONE) {
        const Ticks sure_for = sketch->prices->sure_for;
        Worth sure = cause == BY_BLAST ? booked : 0;
        if (cause != BY_BLAST && sketch->now < sure_for) {
            sure = booked * (sure_for - sketch->now) / sure_for;
        }
        losses->burnt += sure;
        losses->towers += booked - sure;
    } else if (cause != BY_TROOP) {
        *(cause == BY_TOWER ? &losses->to_towers : &losses->blasted) += booked;
    } else {
        *((fighter->at.y < 0) == (camp == CAMP_MINE) ? &losses->at_home : &losses->abroad) +=
            booked;
    }
    return booked;
}

static void wake_king(Force *force, Ticks now, bool unlock) {
    for (int32_t i = 0; i < force->tower_count; i++) {
        Fighter *tower = &force->fighters[i];
        tower->acts_at = min_i32(tower->acts_at, now + TICKS_PER_SECOND);
        tower->seen_at = unlock ? 0 : tower->seen_at;
    }
}

static void die(Sketch *sketch, Camp camp, Fighter *fighter) {
    const UnitTraits *traits = fighter->traits;
    const Vec at = fighter->at;
    fighter->health = 0;
    fighter->body = 0;
    if (traits->kind->tower != TOWER_NONE) {
        wake_king(&sketch->forces[camp], sketch->now, true);
    }
    if (traits->heir != NULL) {
        sketch_spawn(sketch, camp, traits->heir, traits->heir_count, at, sketch->now,
                     fighter->rate);
    }
    if (traits->death.damage > 0 && traits->death.reach != 0) {
        sketch_add_blast(sketch, camp, &traits->death, at, sketch->now + traits->death.delay);
    }
}

Worth sketch_book_harm(Sketch *sketch, Camp camp, const Fighter *victim, int32_t lost,
                       Cause cause) {
    const UnitTraits *traits = victim->traits;
    const Prices *prices = sketch->prices;
    if (traits->kind->tower != TOWER_NONE) {
        return sketch_book(
            sketch, camp, victim,
            prices_tower(prices, sketch->sight, camp, traits->kind, victim->health, lost), cause);
    }
    const int32_t at_death = lost < victim->health + victim->shield ? 0 : traits->health;
    const int32_t counted = lost * prices->wound_share + at_death * (WHOLE - prices->wound_share);
    return sketch_book(sketch, camp, victim, scale_i32(counted, victim->rate, WHOLE * FINE), cause);
}

Worth sketch_hurt(Sketch *sketch, Camp camp, Fighter *victim, int32_t damage, Cause cause) {
    if (victim->health <= 0) {
        return 0;
    }
    int32_t *pool = victim->shield > 0 ? &victim->shield : &victim->health;
    const int32_t lost = min_i32(damage, *pool);
    const Worth booked = sketch_book_harm(sketch, camp, victim, lost, cause);
    *pool -= lost;
    if (victim->health <= 0) {
        die(sketch, camp, victim);
    }
    return booked;
}

void sketch_afflict(const Impact *impact, Vec from, Fighter *victim, Ticks now) {
    const UnitKind *kind = victim->traits->kind;
    victim->marches_until = 0;
    if (impact->knock != 0) {
        if (kind->speed > 0) {
            const Distance slide = impact->knock * LIGHT_MASS / max_i32(kind->mass, LIGHT_MASS);
            victim->at =
                towards(victim->at, from, min_i32(-slide, rough_distance(victim->at, from)));
            victim->at.x = clamp_i32(victim->at.x, -FARTHEST, FARTHEST);
            victim->at.y = clamp_i32(victim->at.y, -FARTHEST, FARTHEST);
            victim->since = victim->engaged ? victim->since : now;
        }
    } else if (impact->stop > 0) {
        const Ticks until = now + max_i32(impact->stop - impact->lasts, 0);
        victim->acts_at = max_i32(victim->acts_at, until);
        victim->since = until;
        victim->engaged = false;
        victim->looks_at = 0;
    }
    if (impact->slow > 0) {
        victim->pace = max_i32(WHOLE - impact->slow, WHOLE / 10);
        victim->paced_until = now + impact->slow_time - impact->lasts;
    }
}

static Distance forwards(Camp camp, Distance distance) {
    return camp == CAMP_MINE ? distance : -distance;
}

// A bit for each of the force's fighters that the blast touches in this beat.
static uint32_t covered(const Sketch *sketch, const Blast *blast, const Force *force) {
    const Impact *impact = blast->impact;
    const Ticks end = sketch->now + sketch->beat;
    const Ticks early = clamp_i32(end - blast->lands_at, 0, BEAT);
    Impact area = {.radius = impact->radius, .half = impact->half};
    Vec place = blast->at;
    if (impact->roll > 0) {
        const Distance front = min_i32(
            scale_i32(end - blast->lands_at, impact->roll_speed, TICKS_PER_SECOND), impact->roll);
        area.half.y = impact->roll_speed * early / (2 * TICKS_PER_SECOND) + HALF_CELL;
        place.y += forwards(blast->camp, front + HALF_CELL - area.half.y);
    }
    const Distance margin = blast->camp == CAMP_MINE ? sketch->prices->spell_margin : 0;
    uint32_t found = 0;
    for (int32_t i = 0; i < force->count; i++) {
        const Fighter *fighter = &force->fighters[i];
        const bool moves = fighter->stride.x != 0 || fighter->stride.y != 0;
        const Distance half = fighter->half - (moves ? margin : 0);
        const bool hidden = fighter->traits->kind->hides && fighter->seen_at == INT32_MAX;
        if ((fighter->body & impact->reach) != 0 && !hidden &&
            (fighter->arrives_at <= blast->lands_at || impact->lasts + impact->roll > 0) &&
            impact_covers(&area, place, fighter_before(fighter, early), half)) {
            found |= 1U << (uint32_t)i;
        }
    }
    return found & ~blast->touched;
}

static uint32_t strongest_of(const Force *force, uint32_t among, int32_t count) {
    uint32_t chosen = 0;
    for (int32_t round = 0; round < count && chosen != among; round++) {
        int32_t best = NONE;
        for (int32_t i = 0; i < force->count; i++) {
            if (((among & ~chosen) >> (uint32_t)i & 1U) != 0 &&
                (best == NONE || force->fighters[i].health > force->fighters[best].health)) {
                best = i;
            }
        }
        chosen |= 1U << (uint32_t)max_i32(best, 0);
    }
    return chosen;
}

// Of a total that a lingering blast spreads over its time.
static int32_t beats_part(const Impact *impact, int32_t total) {
    return total / (1 + impact->lasts / BEAT);
}

static void harm_enemies(Sketch *sketch, Blast *blast) {
    const Impact *impact = blast->impact;
    const Camp camp = camp_other(blast->camp);
    Force *force = &sketch->forces[camp];
    uint32_t found = covered(sketch, blast, force);
    found = impact->most_hit > 0 ? strongest_of(force, found, impact->most_hit) : found;
    blast->touched |= impact->roll > 0 ? found : 0;
    for (int32_t i = 0; found != 0; i++, found >>= 1U) {
        Fighter *victim = &force->fighters[i];
        if ((found & 1U) == 0) {
            continue;
        }
        const bool tower = i < force->tower_count;
        const int32_t damage =
            tower ? impact->tower_damage * blast->tower_share / WHOLE : impact->damage;
        if (tower && victim->seen_at == INT32_MAX) {
            sketch->losses[camp].burnt -= victim->acts_at == INT32_MAX ? WAKING_COST : 0;
            wake_king(force, sketch->now, false);
            continue;
        }
        const Vec behind = {victim->at.x, victim->at.y - forwards(blast->camp, CELL)};
        sketch_afflict(impact, impact->roll > 0 ? behind : blast->at, victim,
                       max_i32(blast->lands_at, sketch->now));
        sketch_hurt(sketch, camp, victim, beats_part(impact, damage), BY_BLAST);
    }
}

static void help_friends(Sketch *sketch, const Blast *blast) {
    const Impact *impact = blast->impact;
    const Traits *traits = sketch->sight->traits;
    Force *force = &sketch->forces[blast->camp];
    uint32_t found = covered(sketch, blast, force);
    for (int32_t i = 0; found != 0; i++, found >>= 1U) {
        Fighter *friend = &force->fighters[i];
        const UnitKind *kind = friend->traits->kind;
        if ((found & 1U) == 0 || kind->speed == 0) {
            continue;
        }
        if (impact->haste > 0) {
            friend->marches_until = 0;
            friend->pace = WHOLE + impact->haste;
            friend->paced_until = sketch->now + sketch->beat + TICKS_PER_SECOND;
        }
        const int32_t wounds = friend->traits->health - friend->traits->shield - friend->health;
        const int32_t healed = clamp_i32(wounds, 0, beats_part(impact, impact->aid));
        friend->health += healed;
        sketch_book(sketch, blast->camp, friend, -scale_i32(healed, friend->rate, FINE), BY_TROOP);
        const UnitTraits *copy = &traits->copies[kind - sketch->sight->rules->units];
        if (impact->copies && friend->traits != copy) {
            Fighter *twin = sketch_add(sketch, blast->camp, copy,
                                       (Vec){friend->at.x + CELL, friend->at.y}, sketch->now, 1);
            if (twin != NULL) {
                twin->acts_at = sketch->now + sketch->beat;
            }
        }
    }
}

// From a spell's middle to the troops that it brings: over its area, or else round any tower there.
static Distance spawn_distance(const Sketch *sketch, const Blast *blast) {
    const Force *enemies = &sketch->forces[camp_other(blast->camp)];
    for (int32_t i = 0; i < enemies->tower_count && blast->impact->radius == 0; i++) {
        const Fighter *tower = &enemies->fighters[i];
        if (tower->body != 0 && rough_distance(tower->at, blast->at) < tower->half) {
            return tower->half + HALF_CELL;
        }
    }
    return max_i32(blast->impact->radius * 6 / 7, CELL);
}

static void raise_troops(Sketch *sketch, Blast *blast) {
    static const Vec thirds[] = {{0, 3}, {-3, 0},  {3, 0},  {0, -3},
                                 {2, 2}, {-2, -2}, {-2, 2}, {2, -2}};
    const Impact *impact = blast->impact;
    const UnitTraits *traits = &sketch->sight->traits->units[impact->spawn_kind];
    const Ticks now = max_i32(blast->lands_at, sketch->now);
    const Ticks age = min_i32(sketch->now + sketch->beat - blast->lands_at, impact->lasts);
    const int32_t due = impact->lasts == 0 ? impact->spawn_count
                                           : scale_i32(impact->spawn_count, age, impact->lasts);
    const Distance third = forwards(blast->camp, spawn_distance(sketch, blast) / 3);
    for (; blast->spawned < due; blast->spawned++) {
        const Vec way = thirds[blast->spawned % COUNT_OF(thirds)];
        const Vec at = {blast->at.x + way.x * third, blast->at.y + way.y * third};
        Fighter *riser = sketch_add(sketch, blast->camp, traits, at, now, blast->rate);
        if (riser != NULL) {
            sketch_show(sketch, blast->camp, riser);
        }
    }
}

// Returns whether it goes on.
static bool land(Sketch *sketch, Blast *blast) {
    const Impact *impact = blast->impact;
    if (impact->damage + impact->stop + impact->slow > 0) {
        harm_enemies(sketch, blast);
    }
    if (impact->haste + impact->aid > 0 || impact->copies) {
        help_friends(sketch, blast);
    }
    if (blast->rate > 0) {
        raise_troops(sketch, blast);
    }
    const Ticks lasts = impact->roll > 0
                            ? scale_i32(impact->roll, TICKS_PER_SECOND, impact->roll_speed)
                            : impact->lasts;
    return sketch->now + sketch->beat <= blast->lands_at + lasts;
}

void sketch_land_blasts(Sketch *sketch) {
    for (int32_t i = 0; i < sketch->blast_count;) {
        Blast *blast = &sketch->blasts[i];
        if (blast->lands_at >= sketch->now + sketch->beat || land(sketch, blast)) {
            i++;
        } else {
            *blast = sketch->blasts[--sketch->blast_count];
        }
    }
}
