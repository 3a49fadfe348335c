#include "souls.h"

// A copy has no soul, and what a gatherer's own card has raised gave its soul once already.
static bool has_soul_for(const Tick *tick, const Unit *dead, const Unit *gatherer, bool is_friend) {
    return dead->health == 0 && dead->copy_health == 0 &&
           kind_of(tick, dead)->body != BODY_BUILDING &&
           !(is_friend && dead->card == gatherer->card);
}

static void gather_from(Tick *tick, const SideTick *team, Unit *gatherer, bool from_friends) {
    const UnitKind *kind = kind_of(tick, gatherer);
    const Army *army = from_friends ? team->army : team->enemy;
    for (int32_t slot = 0; slot < army->unit_count && gatherer->souls < kind->gather_limit;
         slot++) {
        const Unit *dead = &army->units[slot];
        if (!has_soul_for(tick, dead, gatherer, from_friends)) {
            continue;
        }
        const Footprint body = from_friends ? unit_footprint(dead) : enemy_footprint(dead);
        if (footprint_gap_squared(unit_footprint(gatherer), body) <=
            kind->gather_range * kind->gather_range) {
            gatherer->souls++;
            tick_emit(tick,
                      (Event){EVENT_SOUL, team->side, gatherer->id, gatherer->card, gatherer->kind,
                              gatherer->souls, gatherer->position, body.centre, gatherer->seat});
        }
    }
}

void souls_gather(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const SideTick *team = &tick->teams[side];
        for (int32_t slot = 0; slot < team->army->unit_count; slot++) {
            Unit *unit = &team->army->units[slot];
            if (kind_of(tick, unit)->gather_limit > 0 && unit->health > 0) {
                gather_from(tick, team, unit, true);
                gather_from(tick, team, unit, false);
            }
        }
    }
}
