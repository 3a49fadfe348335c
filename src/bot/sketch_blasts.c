// Spells, and units' effects on an area, in a sketch.
#include "sketch.h"

enum {
    WAKING_COST = ELIXIR
};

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
        const bool moves = !vec_is_zero(fighter->stride);
        const Distance half = fighter->half - (moves ? margin : 0);
        const bool hidden = fighter->traits->kind->hides && fighter->seen_at == NEVER;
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
        if (tower && victim->seen_at == NEVER) {
            sketch->losses[camp].burnt -= victim->acts_at == NEVER ? WAKING_COST : 0;
            force_wake_king(force, sketch->now, false);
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
        if (impact->cloak > 0) {
            friend->seen_at = max_i32(friend->seen_at, sketch->now + impact->cloak);
        }
        const int32_t wounds = friend->traits->health - friend->traits->shield - friend->health;
        const int32_t healed = clamp_i32(wounds, 0, beats_part(impact, impact->aid));
        friend->health += healed;
        sketch_book(sketch, blast->camp, friend, -scale_i32(healed, friend->rate, FINE), BY_TROOP);
        const UnitTraits *copy = sight_copy_of(sketch->sight, kind);
        if (impact->copies && friend->traits != copy) {
            Fighter *twin = sketch_add(sketch, blast->camp, copy,
                                       (Vec){friend->at.x + CELL, friend->at.y}, sketch->now, 1);
            if (twin != NULL) {
                twin->acts_at = sketch->now + sketch->beat;
                twin->seen_at = max_i32(twin->seen_at, sketch->now + impact->cloak);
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
