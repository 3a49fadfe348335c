// What goes into a sketch: the field as it is seen, what is in flight, and cards that might be
// played.
#include <stddef.h>
#include <string.h>

#include "sketch.h"

enum {
    MOST_RATE = 1000000,
    BROOD_SHARE = 50, // percent of its kind's worth
};

static int32_t rate_of(const UnitTraits *traits, Worth worth) {
    return clamp_i32(scale_i32(worth, FINE, traits->health + traits->legacy), 1, MOST_RATE);
}

int32_t sketch_brood_rate(const UnitTraits *brood) {
    return rate_of(brood, brood->worth * BROOD_SHARE / WHOLE);
}

int32_t sketch_rate_of(const Sight *sight, const Unit *unit) {
    const UnitTraits *traits = traits_of(sight->traits, unit);
    const CardTraits *card = unit->card == NONE ? NULL : &sight->traits->cards[unit->card];
    if (unit->copy_health > 0) {
        return 1; // it counts only for what it does
    }
    if (card == NULL || card->unit == NULL) {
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
        .seen_at = kind->fades_after > 0 ? INT32_MAX : 0,
        .acts_at = ready_at,
        .since = ready_at,
        .timer_at = kind->on_timer == NONE ? INT32_MAX : ready_at + kind->timer,
    };
    return fighter;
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

static Ticks time_to_cover(Vec from, Vec to, Speed speed) {
    return speed == 0 ? 0 : rough_distance(from, to) * TICKS_PER_SECOND / speed;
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

static Blast *cast_spell(Sketch *sketch, Camp camp, const CardTraits *card, Vec place, Ticks at) {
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
    if (card->card->unit == NONE) {
        cast_spell(sketch, camp, card, place, arrives_at);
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

static Vec place_of(const Sketch *sketch, Camp camp, Vec own) {
    return sight_place(sketch->sight, camp == CAMP_MINE ? own : vec_negate(own));
}

static void see_statuses(const Sketch *sketch, const Unit *unit, Ticks tick, Fighter *fighter) {
    const Ticks origin = tick - sketch->now;
    const Ticks held =
        max_i32(unit_status_until(unit, STATUS_STUNNED), unit_status_until(unit, STATUS_FROZEN));
    fighter->acts_at = max_i32(fighter->acts_at, held - origin);
    fighter->shield = unit_status_strength(unit, STATUS_SHIELDED, tick);
    if (fighter->seen_at == 0 || tick < unit->exposed_until) {
        fighter->seen_at = unit_status_until(unit, STATUS_CLOAKED) - origin;
    }
    if (unit->cover == COVER_UNDERGROUND) {
        fighter->seen_at = INT32_MAX;
    }
    if (tick < unit->derived.paced_until) {
        fighter->paced_until = unit->derived.paced_until - origin;
        fighter->pace = max_i32(WHOLE + unit_status_strength(unit, STATUS_HASTED, tick) -
                                    unit_status_strength(unit, STATUS_SLOWED, tick),
                                WHOLE / 10);
    }
}

static void see_unit(Sketch *sketch, Camp camp, const Unit *unit, Ticks tick) {
    const UnitTraits *traits = traits_of(sketch->sight->traits, unit);
    const UnitKind *kind = traits->kind;
    const Ticks now = sketch->now;
    const bool burrows = unit->activity == ACTIVITY_BURROWING;
    const Vec at = burrows || unit_is_carried(unit) ? unit->waypoint : unit->position;
    const Ticks arrives_at =
        now + (burrows ? time_to_cover(unit->position, at, kind->burrow_speed) : -unit->age);
    Fighter *fighter = sketch_add(sketch, camp, traits, place_of(sketch, camp, at), arrives_at,
                                  sketch_rate_of(sketch->sight, unit));
    if (fighter == NULL || burrows) {
        return;
    }
    fighter->body = traits->body;
    fighter->health = unit->health;
    if (unit->activity == ACTIVITY_DEPLOYING) {
        if (traits->landing.reach != 0) {
            sketch_add_blast(sketch, camp, &traits->landing, fighter->at, fighter->acts_at);
        }
    } else {
        fighter->acts_at = unit->activity == ACTIVITY_ASLEEP ? INT32_MAX : now;
        fighter->engaged = unit->activity == ACTIVITY_ATTACKING;
        fighter->since = now - (fighter->engaged ? unit->locked : unit->walked);
        fighter->strikes_at =
            now + (unit->reload - unit->swing) / WHOLE + (fighter->engaged ? kind->wind_up : 0);
        if (kind->on_timer != NONE) {
            fighter->timer_at = now + kind->timer - unit->timer / WHOLE;
        }
    }
    fighter->special_at = now + unit->special_at - tick;
    see_statuses(sketch, unit, tick, fighter);
}

// Fighters are in the order of their army's units, as far as there is room.
static int32_t index_of(const Army *army, EntityId id) {
    const Unit *unit = id == NO_ID ? NULL : army_find_unit(army, id);
    return unit == NULL || unit - army->units >= MAX_FIGHTERS ? NONE
                                                              : (int32_t)(unit - army->units);
}

static void see_spell(Sketch *sketch, Camp camp, const Shot *shot) {
    const CardTraits *card = &sketch->sight->traits->cards[shot->card];
    const Step *step = &sketch->sight->rules->effects[shot->effect].steps[shot->step];
    const bool flies = step->kind == STEP_FLY || step->kind == STEP_HOME;
    const Ticks left = flies ? time_to_cover(shot->position, shot->aim, step->speed)
                             : (step->kind == STEP_WAIT ? step->time : 0) - shot->progress;
    if (step->kind != STEP_FORD) {
        Blast *blast =
            cast_spell(sketch, camp, card, place_of(sketch, camp, shot->aim), sketch->now + left);
        if (blast != NULL && left < 0) {
            blast->spawned = scale_i32(card->count, -left, card->cast.lasts + 1) + 1;
        }
    }
}

static void see_shot(Sketch *sketch, Camp camp, const Shot *shot, const Army *army,
                     const Army *enemy) {
    const Sight *sight = sketch->sight;
    if (shot->card != NONE && shot->effect == sight->rules->cards[shot->card].on_cast) {
        see_spell(sketch, camp, shot);
        return;
    }
    const Effect *effect = &sight->rules->effects[shot->effect];
    const int32_t target = index_of(enemy, shot->target);
    if (effect->steps[shot->step].kind == STEP_HOME && target != NONE) {
        const int32_t source = index_of(army, shot->source);
        sketch_hurt(sketch, camp_other(camp), &sketch->forces[camp_other(camp)].fighters[target],
                    effect->summary.damage,
                    source != NONE && source < sketch->forces[camp].tower_count ? BY_TOWER
                                                                                : BY_TROOP);
    }
}

static void see_army(Sketch *sketch, Camp camp, const SimState *state, Side side) {
    const Army *army = &state->armies[side];
    Force *force = &sketch->forces[camp];
    const bool locked = army_king_is_locked(army, sketch->sight->arena);
    for (int32_t i = 0; i < min_i32(army->unit_count, MAX_FIGHTERS); i++) {
        see_unit(sketch, camp, &army->units[i], state->tick);
        Fighter *fighter = &force->fighters[i];
        const TowerRole role = fighter->traits->kind->tower;
        force->tower_count += role != TOWER_NONE;
        fighter->seen_at = locked && role == TOWER_KING ? INT32_MAX : fighter->seen_at;
        fighter->target = index_of(&state->armies[side_other(side)], army->units[i].target);
        fighter->engaged = fighter->engaged && fighter->target != NONE;
    }
}

void sketch_clear(Sketch *sketch, const Sight *sight, const Prices *prices) {
    memset(sketch, 0, offsetof(Sketch, blasts));
    sketch->sight = sight;
    sketch->prices = prices;
    sketch->beat = BEAT;
    for (int32_t camp = 0; camp < CAMP_COUNT; camp++) {
        sketch->forces[camp].count = 0;
        sketch->forces[camp].tower_count = 0;
    }
}

void sketch_begin(Sketch *sketch, const Sight *sight, const Prices *prices, const SimState *state) {
    const Side sides[CAMP_COUNT] = {seat_side(sight->seat), side_other(seat_side(sight->seat))};
    sketch_clear(sketch, sight, prices);
    sketch->now = state->tick - sight->view.state.tick;
    sketch->share = prices_share_at(prices, sketch->now);
    for (Camp camp = CAMP_MINE; camp <= CAMP_THEIRS; camp++) {
        see_army(sketch, camp, state, sides[camp]);
    }
    for (Camp camp = CAMP_MINE; camp <= CAMP_THEIRS; camp++) {
        const Army *army = &state->armies[sides[camp]];
        for (int32_t i = 0; i < army->shot_count; i++) {
            see_shot(sketch, camp, &army->shots[i], army, &state->armies[sides[camp_other(camp)]]);
        }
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
