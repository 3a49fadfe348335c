// Damage and deaths in a sketch.
#include "sketch.h"

enum {
    LIGHT_MASS = 4,                          // heavier troops are knocked less far
    FARTHEST = MAX_ARENA_HEIGHT * HALF_CELL, // from the centre, that a knock can send one
    KING_CROWNS = 3,
    MOST_BOOKED = 100 * ELIXIR,
};

Worth prices_tower(const SketchPrices *prices, const Sight *sight, Camp camp, const UnitKind *tower,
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

void force_wake_king(Force *force, Ticks now, bool unlock) {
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
        force_wake_king(&sketch->forces[camp], sketch->now, true);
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
    const SketchPrices *prices = sketch->prices;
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
