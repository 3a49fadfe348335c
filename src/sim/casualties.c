#include "casualties.h"

#include <string.h>

#include "carry.h"
#include "launch.h"
#include "souls.h"
#include "status.h"

void casualties_wake(Tick *tick, Side side, Unit *unit) {
    if (unit->activity == ACTIVITY_ASLEEP) {
        unit->activity = ACTIVITY_IDLE;
        tick_emit_unit(tick, EVENT_KING_WOKE, side, unit);
    }
}

static void deliver(Tick *tick, SideTick *team, Unit *unit, const Pending *pending) {
    if (pending->vanishes) {
        unit->health = 0;
        team->has_dying = true;
    }
    const int32_t wounds = unit_full_health(unit, kind_of(tick, unit)) - unit->health;
    const int32_t healed = min_i32(pending->healing, wounds);
    if (healed > 0 && unit->health > 0) {
        unit->health += healed;
        tick_emit(tick, (Event){EVENT_HEALED, team->side, unit->id, pending->healer_card,
                                unit->kind, healed, unit->position, unit->position, unit->seat});
    }
    if (pending->shield.strength > 0) {
        status_add(unit, STATUS_SHIELDED, pending->shield, tick->now);
    }
    const Carry carry = pending->drag.speed > 0 ? pending->drag : pending->own;
    if (carry.speed > 0 && unit->health > 0) {
        carry_begin(tick, team, unit, carry);
    }
}

static void deliver_all(Tick *tick, SideTick *team) {
    for (int32_t slot = 0; slot < team->army->derived.listed; slot++) {
        deliver(tick, team, &team->army->units[slot], &team->pending[slot]);
    }
    team->has_pending = false;
}

static void topple(Tick *tick, SideTick *team, const Unit *tower) {
    team->army->fallen |= 1U << (uint32_t)(tower->id - 1);
    tick_emit_unit(tick, EVENT_TOWER_FELL, team->side, tower);
}

static void start_death_effects(Tick *tick, SideTick *team) {
    Army *army = team->army;
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        Unit *unit = &army->units[slot];
        if (unit->health > 0) {
            continue;
        }
        const UnitKind *kind = kind_of(tick, unit);
        tick_emit_unit(tick, EVENT_DIED, team->side, unit);
        launch_hook(tick, team, unit, kind->on_death);
        tick->ground_changed |= kind->body == BODY_BUILDING;
        if (kind->tower != TOWER_NONE) {
            topple(tick, team, unit);
        }
    }
}

static void mark_enemy_deaths(Tick *tick, SideTick *team) {
    const int32_t effect = tick->mode->sides[team->side].on_enemy_death;
    const Army *enemy = team->enemy;
    for (int32_t slot = 0; effect != NONE && slot < enemy->unit_count; slot++) {
        const Unit *unit = &enemy->units[slot];
        if (unit->health == 0 && unit->copy_health == 0 &&
            kind_of(tick, unit)->body != BODY_BUILDING) {
            launch_shot(
                tick, team,
                shot_at(effect, (Origin){NONE, (int32_t)team->side}, vec_negate(unit->position)));
        }
    }
}

// Moves each run of the living down over the dead before it.
static void bury(Tick *tick, SideTick *team) {
    Army *army = team->army;
    int32_t kept = 0;
    for (int32_t first = 0; first < army->unit_count;) {
        int32_t end = first;
        for (; end < army->unit_count && army->units[end].health > 0; end++) {
            if (army->fallen != 0) {
                casualties_wake(tick, team->side, &army->units[end]);
            }
        }
        if (kept != first) {
            memmove(&army->units[kept], &army->units[first], (size_t)(end - first) * sizeof(Unit));
        }
        kept += end - first;
        first = end + 1;
    }
    army->unit_count = kept;
    team->has_dying = false;
    team->index_stale = true;
}

void casualties_run(Tick *tick) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        SideTick *team = &tick->teams[side];
        if (team->has_pending) {
            deliver_all(tick, team);
        }
        if (team->has_dying) {
            start_death_effects(tick, team);
        }
    }
    if (tick->teams[SIDE_BLUE].has_dying || tick->teams[SIDE_RED].has_dying) {
        souls_gather(tick);
        // After both sides' own, so that each side starts its effects in the same order.
        mark_enemy_deaths(tick, &tick->teams[SIDE_BLUE]);
        mark_enemy_deaths(tick, &tick->teams[SIDE_RED]);
    }
    // Only now, since a death effect is aimed at a target that may be dying too.
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        if (tick->teams[side].has_dying) {
            bury(tick, &tick->teams[side]);
        }
    }
}
