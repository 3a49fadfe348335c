#include "casualties.h"

#include "army.h"
#include "shots.h"
#include "status.h"

void casualties_wake(Tick *tick, Side side, Unit *unit) {
    if (unit->activity == ACTIVITY_ASLEEP) {
        unit->activity = ACTIVITY_IDLE;
        tick_emit_unit(tick, EVENT_KING_WOKE, side, unit);
    }
}

static void deliver_gifts(Tick *tick, Team *team) {
    for (int32_t slot = 0; slot < team->army->derived.listed; slot++) {
        Unit *unit = &team->army->units[slot];
        const Gift *gift = &team->gifts[slot];
        if (gift->vanishes) {
            unit->health = 0;
            team->has_dying = true;
        }
        const int32_t healed = min_i32(gift->healing, kind_of(tick, unit)->health - unit->health);
        if (healed > 0 && unit->health > 0) {
            unit->health += healed;
            tick_emit(tick, (Event){EVENT_HEALED, team->side, unit->id, gift->healer_card,
                                    unit->kind, healed, unit->position, unit->position});
        }
        if (gift->shield.strength > 0) {
            status_add(unit->shields, gift->shield, tick->now);
        }
    }
    team->has_gifts = false;
}

static void topple(Tick *tick, Team *team, const Unit *tower) {
    team->army->fallen |= 1U << (uint32_t)(tower->id - 1);
    tick_emit_unit(tick, EVENT_TOWER_FELL, team->side, tower);
}

static void mourn(Tick *tick, Team *team) {
    Army *army = team->army;
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        if (unit->health > 0) {
            continue;
        }
        const UnitKind *kind = kind_of(tick, unit);
        tick_emit_unit(tick, EVENT_DIED, team->side, unit);
        shots_start_hook(tick, team, unit, kind->on_death);
        tick->buildings_changed |= kind->body == BODY_BUILDING;
        if (kind->tower != TOWER_NONE) {
            topple(tick, team, unit);
        }
    }
}

static void bury(Tick *tick, Team *team) {
    Army *army = team->army;
    int32_t kept = 0;
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        if (unit->health <= 0) {
            continue;
        }
        if (army->fallen != 0) {
            casualties_wake(tick, team->side, unit);
        }
        if (kept != slot) {
            army->units[kept] = *unit;
        }
        kept++;
    }
    army->unit_count = kept;
    team->has_dying = false;
    team->roster_stale = true;
}

void casualties_run(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        Team *team = &tick->teams[side];
        if (team->has_gifts) {
            deliver_gifts(tick, team);
        }
        if (team->has_dying) {
            mourn(tick, team);
        }
    }
    // Only now, since a death effect is aimed at a target that may be dying too.
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (tick->teams[side].has_dying) {
            bury(tick, &tick->teams[side]);
        }
    }
    armies_settle(tick);
}
