// Putting fighters, blasts and cards into a sketch, and copying one.
#include <stddef.h>
#include <string.h>

#include "sketch.h"

enum {
    MOST_RATE = 1000000,
    BROOD_SHARE = 50, // percent of its kind's worth
};

static int32_t rate_of(const UnitTraits *traits, Worth worth) {
    return clamp_i32(scale_i32(worth, FINE, traits->health + traits->heirs_health), 1, MOST_RATE);
}

int32_t sketch_brood_rate(const UnitTraits *brood) {
    return rate_of(brood, brood->worth * BROOD_SHARE / WHOLE);
}

int32_t sketch_rate_of(const Sight *sight, const Unit *unit) {
    if (unit->copy_health > 0) {
        return 1; // it counts only for what it does
    }
    const UnitTraits *traits = &sight->traits->units[unit->kind];
    if (unit->card == NONE) {
        return rate_of(traits, traits->worth);
    }
    const CardTraits *card = &sight->traits->cards[unit->card];
    if (card->unit == NULL) {
        return rate_of(traits, traits->worth);
    }
    if (card->unit == traits || card->unit->heir == traits) {
        return rate_of(card->unit, card->cost / max_i32(card->count, 1));
    }
    return card->unit->brood == traits ? sketch_brood_rate(traits) : rate_of(traits, traits->worth);
}

static Fighter *free_place(Force *force) {
    if (force->count < MAX_FIGHTERS) {
        return &force->fighters[force->count++];
    }
    for (int32_t i = force->tower_count; i < force->count; i++) {
        if (force->fighters[i].health <= 0) {
            return &force->fighters[i];
        }
    }
    return NULL;
}

Fighter *sketch_add(Sketch *sketch, Camp camp, const UnitTraits *traits, Vec at, Ticks arrives_at,
                    int32_t rate) {
    Fighter *fighter = free_place(&sketch->forces[camp]);
    if (fighter == NULL) {
        return NULL;
    }
    const UnitKind *kind = traits->kind;
    const Ticks ready_at = arrives_at + kind->deploy_time;
    *fighter = (Fighter){
        .traits = traits,
        .at = at,
        .half = kind->size * HALF_CELL,
        .health = traits->health - traits->shield,
        .shield = traits->shield,
        .rate = rate > 0 ? rate : rate_of(traits, traits->worth),
        .target = NONE,
        .arrives_at = arrives_at,
        .seen_at = kind->fades_after > 0 ? NEVER : 0,
        .acts_at = ready_at,
        .since = ready_at,
        .timer_at = kind->on_timer == NONE ? NEVER : ready_at + kind->timer,
    };
    return fighter;
}

void sketch_show(Sketch *sketch, Camp camp, Fighter *fighter) {
    fighter->body = fighter->traits->body;
    force_alert(&sketch->forces[camp_other(camp)]);
}

void sketch_spawn(Sketch *sketch, Camp camp, const UnitTraits *traits, int32_t count, Vec at,
                  Ticks arrives_at, int32_t rate) {
    static const Vec around[] = {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, -1}};
    for (int32_t i = 0; i < count; i++) {
        const Vec way = around[i % COUNT_OF(around)];
        sketch_add(sketch, camp, traits, (Vec){at.x + way.x * CELL, at.y + way.y * CELL},
                   arrives_at, rate);
    }
}

Blast *sketch_add_blast(Sketch *sketch, Camp camp, const Impact *impact, Vec at, Ticks lands_at) {
    if (sketch->blast_count == MAX_BLASTS) {
        return NULL;
    }
    Blast *blast = &sketch->blasts[sketch->blast_count++];
    *blast = (Blast){
        .impact = impact, .camp = camp, .at = at, .lands_at = lands_at, .tower_share = WHOLE};
    return blast;
}

// A roll starts at once. Its `delay` is for those who take it as one blow.
static Ticks wait_of(const Impact *cast) {
    return cast->roll > 0 ? 0 : cast->delay;
}

Ticks sketch_delay(const Sight *sight, Camp camp, const CardTraits *card, Vec place) {
    const Distance back = sight->ground.half.y - 2 * CELL;
    const Vec king = {0, camp == CAMP_MINE ? -back : back};
    const bool placed = card->card->unit != NONE;
    return wait_of(&card->cast) +
           time_to_cover(king, place, placed ? card->unit->kind->burrow_speed : card->cast.flight);
}

Blast *sketch_cast(Sketch *sketch, Camp camp, const CardTraits *card, Vec place, Ticks at) {
    Blast *blast = sketch_add_blast(sketch, camp, &card->cast, place, at);
    if (blast != NULL) {
        blast->tower_share = sketch->sight->mode->spell_tower_damage;
        blast->rate =
            card->unit == NULL ? 0 : rate_of(card->unit, card->cost / max_i32(card->count, 1));
    }
    return blast;
}

void sketch_play(Sketch *sketch, Camp camp, const CardTraits *card, Vec place, Ticks wait) {
    const Ticks arrives_at = wait + sketch_delay(sketch->sight, camp, card, place);
    if (card->extra.reach != 0 && card->extra.roll == 0) {
        const Ticks flight = card->extra.flight > 0 ? arrives_at - wait : 0;
        Blast *blast =
            sketch_add_blast(sketch, camp, &card->extra, place, wait + flight + card->extra.delay);
        if (blast != NULL) {
            blast->tower_share = sketch->sight->mode->spell_tower_damage;
        }
    }
    if (card->card->unit == NONE) {
        sketch_cast(sketch, camp, card, place, arrives_at);
        return;
    }
    const Distance step = camp == CAMP_MINE ? CELL : -CELL;
    for (int32_t i = 0; i < card->count; i++) {
        const Cell offset = card->card->formation[i];
        sketch_add(sketch, camp, card->unit,
                   (Vec){place.x + offset.x * step, place.y - offset.y * step}, arrives_at, 0);
    }
    if (card->unit->landing.reach != 0) {
        sketch_add_blast(sketch, camp, &card->unit->landing, place,
                         arrives_at + card->unit->kind->deploy_time);
    }
}

void sketch_clear(Sketch *sketch, const Sight *sight, const SketchPrices *prices) {
    memset(sketch, 0, offsetof(Sketch, blasts));
    sketch->sight = sight;
    sketch->prices = prices;
    sketch->beat = BEAT;
    for (int32_t camp = 0; camp < CAMP_COUNT; camp++) {
        sketch->forces[camp].count = 0;
        sketch->forces[camp].tower_count = 0;
    }
}

void force_copy(Force *copy, const Force *force) {
    memcpy(copy, force, offsetof(Force, fighters) + (size_t)force->count * sizeof(Fighter));
}

void sketch_copy(Sketch *copy, const Sketch *sketch) {
    memcpy(copy, sketch, offsetof(Sketch, blasts) + (size_t)sketch->blast_count * sizeof(Blast));
    for (int32_t camp = 0; camp < CAMP_COUNT; camp++) {
        force_copy(&copy->forces[camp], &sketch->forces[camp]);
    }
    copy->work = 0;
}
