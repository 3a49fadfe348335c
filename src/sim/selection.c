#include "selection.h"

const Unit *shot_target(const SideTick *team, const Shot *shot) {
    return shot->target == NO_ID ? NULL : army_find_unit(team->enemy, shot->target);
}

Selection select_target(const SideTick *team, const Shot *shot) {
    Selection selection = {0};
    const Unit *target = shot_target(team, shot);
    if (target != NULL && !unit_is_out_of_reach(target)) {
        slots_add(&selection.enemies, (int32_t)(target - team->enemy->units));
    }
    return selection;
}

// A rectangle, or with a radius the circle around its centre. In the frame of the army searched.
typedef struct {
    Footprint box;
    Distance radius;
    Reach reach;
} SearchArea;

static SearchArea zone_of(const Arena *arena, const Step *step, Vec centre) {
    if (step->kind == STEP_AREA && step->distance > 0) {
        return (SearchArea){{centre, {0, 0}}, step->distance, step->reach};
    }
    return (SearchArea){{centre, step_half_size(arena, step)}, 0, step->reach};
}

static SlotSet units_in(const Arena *arena, const Army *army, Side side, SearchArea zone) {
    const Vec half = vec_add(zone.box.half, (Vec){zone.radius, zone.radius});
    const Bands box = bands_touching_any(arena, side, (Footprint){zone.box.centre, half});
    SlotSet found = {0};
    for (int32_t word = 0; word < spatial_words(army); word++) {
        const SpatialIndex *spatial = &army->derived.spatial[word];
        for (uint64_t near = spatial_near(spatial, &box) & spatial->reached[zone.reach];
             near != 0;) {
            const int32_t slot = take_slot(&near, word);
            const Footprint body = unit_footprint(&army->units[slot]);
            if (zone.radius > 0 ? footprint_gap_squared(body, zone.box) <= zone.radius * zone.radius
                                : footprints_overlap(body, zone.box)) {
                slots_add(&found, slot);
            }
        }
    }
    return found;
}

Selection select_area(Tick *tick, const SideTick *team, const Shot *shot, const Step *step) {
    const int32_t index = (int32_t)(step - tick->rules->effects[shot->effect].steps);
    tick_emit(tick, (Event){EVENT_AREA, team->side, shot->id, shot->card, shot->effect, index,
                            shot->position, shot->position, shot->seat});
    const SearchArea zone = zone_of(tick->arena, step, vec_negate(shot->position));
    return (Selection){units_in(tick->arena, team->enemy, side_other(team->side), zone), step};
}

Selection select_rolled_over(const Tick *tick, SideTick *team, const Shot *shot, const Step *step,
                             Vec from) {
    const Vec half_way = {(shot->position.x - from.x) / 2, (shot->position.y - from.y) / 2};
    SearchArea swept = zone_of(tick->arena, step, vec_negate(vec_add(from, half_way)));
    swept.box.half = vec_add(swept.box.half, (Vec){abs_i32(half_way.x), abs_i32(half_way.y)});
    SlotSet met = units_in(tick->arena, team->enemy, side_other(team->side), swept);
    Selection selection = {.step = step};
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        while (met.words[word] != 0) {
            const int32_t slot = take_slot(&met.words[word], word);
            Unit *unit = &team->enemy->units[slot];
            if ((unit->rolled_over & shot->mark) == 0) {
                unit->rolled_over |= shot->mark;
                slots_add(&selection.enemies, slot);
            }
        }
    }
    return selection;
}

// `last` is in the enemy's frame.
static const Unit *next_in_chain(const Arena *arena, const SideTick *team, const Selection *chain,
                                 Footprint last) {
    const Army *enemy = team->enemy;
    const Distance hop = chain->step->distance;
    const Bands box =
        bands_touching_any(arena, side_other(team->side),
                           (Footprint){last.centre, vec_add(last.half, (Vec){hop, hop})});
    const Unit *nearest = NULL;
    int32_t nearest_gap = hop * hop + 1;
    for (int32_t word = 0; word < spatial_words(enemy); word++) {
        const SpatialIndex *spatial = &enemy->derived.spatial[word];
        uint64_t near = spatial_near(spatial, &box) & spatial->targetable[chain->step->reach] &
                        ~chain->enemies.words[word];
        while (near != 0) {
            const Unit *unit = &enemy->units[take_slot(&near, word)];
            const int32_t gap = footprint_gap_squared(last, unit_footprint(unit));
            if (gap < nearest_gap) {
                nearest = unit;
                nearest_gap = gap;
            }
        }
    }
    return nearest;
}

Selection select_chain(Tick *tick, const SideTick *team, const Shot *shot, const Step *step) {
    Selection chain = {.step = step};
    Footprint last = {vec_negate(shot->position), {0, 0}};
    const Unit *target = shot_target(team, shot);
    target = target != NULL && unit_is_out_of_reach(target) ? NULL : target;
    for (int32_t hops = 0; hops < step->count; hops++) {
        const Unit *next =
            hops == 0 && target != NULL ? target : next_in_chain(tick->arena, team, &chain, last);
        if (next == NULL) {
            break;
        }
        slots_add(&chain.enemies, (int32_t)(next - team->enemy->units));
        tick_emit(tick, (Event){EVENT_CHAINED, team->side, shot->id, shot->card, shot->effect, hops,
                                vec_negate(last.centre), vec_negate(next->position), shot->seat});
        last = unit_footprint(next);
    }
    return chain;
}

static const Unit *strongest_of(const Army *army, SlotSet slots) {
    const Unit *strongest = NULL;
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        while (slots.words[word] != 0) {
            const Unit *unit = &army->units[take_slot(&slots.words[word], word)];
            strongest = strongest == NULL || unit->health > strongest->health ? unit : strongest;
        }
    }
    return strongest;
}

void select_strongest(Tick *tick, const SideTick *team, const Shot *shot, int32_t count,
                      Selection *selection) {
    SlotSet left = selection->enemies;
    selection->enemies = (SlotSet){0};
    for (int32_t i = 0; i < count; i++) {
        const Unit *unit = strongest_of(team->enemy, left);
        if (unit == NULL) {
            return;
        }
        const int32_t slot = (int32_t)(unit - team->enemy->units);
        left.words[slot / WORD_SLOTS] &= ~slot_bit(slot);
        slots_add(&selection->enemies, slot);
        tick_emit(tick, (Event){EVENT_SINGLED_OUT, team->side, shot->id, shot->card, shot->effect,
                                i, shot->position, vec_negate(unit->position), shot->seat});
    }
}

bool select_hindered(const Tick *tick, const SideTick *team, Selection *selection) {
    SlotSet left = selection->enemies;
    selection->enemies = (SlotSet){0};
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        while (left.words[word] != 0) {
            const int32_t slot = take_slot(&left.words[word], word);
            const Unit *unit = &team->enemy->units[slot];
            if (unit_is_held(unit, tick->now) || unit_has_status(unit, STATUS_SLOWED, tick->now)) {
                slots_add(&selection->enemies, slot);
            }
        }
    }
    return slots_count(&selection->enemies) > 0;
}

SlotSet select_friends(const Tick *tick, const SideTick *team, const Shot *shot,
                       const Selection *selection) {
    const Army *army = team->army;
    SlotSet friends = {0};
    if (selection->step != NULL && selection->step->kind == STEP_AREA) {
        friends = units_in(tick->arena, army, team->side,
                           zone_of(tick->arena, selection->step, shot->position));
    } else {
        const Unit *source = army_find_unit(army, shot->source);
        if (source != NULL) {
            slots_add(&friends, (int32_t)(source - army->units));
        }
    }
    for (int32_t word = 0; word < spatial_words(army); word++) {
        friends.words[word] &= army->derived.spatial[word].reached[REACH_GROUND | REACH_AIR];
    }
    return friends;
}
