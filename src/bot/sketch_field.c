// A sketch of the field as it is seen, with all that is in flight.
#include "sketch.h"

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
        fighter->seen_at = NEVER;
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
    Fighter *fighter =
        sketch_add(sketch, camp, traits, sight_place_of(sketch->sight, camp == CAMP_MINE, at),
                   arrives_at, sketch_rate_of(sketch->sight, unit));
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
        fighter->acts_at = unit->activity == ACTIVITY_ASLEEP ? NEVER : now;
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
        Blast *blast = sketch_cast(sketch, camp, card,
                                   sight_place_of(sketch->sight, camp == CAMP_MINE, shot->aim),
                                   sketch->now + left);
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
        fighter->seen_at = locked && role == TOWER_KING ? NEVER : fighter->seen_at;
        fighter->target = index_of(&state->armies[side_other(side)], army->units[i].target);
        fighter->engaged = fighter->engaged && fighter->target != NONE;
    }
}

void sketch_begin(Sketch *sketch, const Sight *sight, const SketchPrices *prices,
                  const SimState *state) {
    const Side sides[CAMP_COUNT] = {sight_side(sight), side_other(sight_side(sight))};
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
