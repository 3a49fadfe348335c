#include "tick.h"

#include <string.h>

void tick_begin(Tick *tick, const Rules *rules, SimState *state, EventList *events) {
    tick->rules = rules;
    tick->kinds = rules->units;
    tick->mode = &rules->modes[state->mode];
    tick->arena = &rules->arenas[state->arena];
    tick->state = state;
    tick->events = events;
    tick->now = state->tick;
    tick->ground_changed = false;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        SideTick *team = &tick->teams[side];
        team->side = side;
        team->army = &state->armies[side];
        team->enemy = &state->armies[side_other(side)];
        team->has_dying = false;
        team->has_pending = false;
        team->work = 0;
        team->index_stale = false;
    }
    if (events != NULL) {
        events->count = 0;
        events->dropped = 0;
    }
}

void tick_emit(Tick *tick, Event event) {
    EventList *events = tick->events;
    if (events == NULL) {
        return;
    }
    // The last places are kept for what a player must not miss, however large the battle.
    enum {
        RESERVED = 32
    };
    const bool vital = event.kind == EVENT_TOWER_FELL || event.kind == EVENT_PHASE ||
                       event.kind == EVENT_ELIXIR_RATE;
    if (events->count >= MAX_EVENTS - (vital ? 0 : RESERVED)) {
        events->dropped++;
        return;
    }
    event.at = arena_to_world(tick->arena, event.side, event.at);
    event.to = arena_to_world(tick->arena, event.side, event.to);
    events->items[events->count++] = event;
}

void tick_emit_unit(Tick *tick, EventKind kind, Side side, const Unit *unit) {
    tick_emit(tick, (Event){kind, side, unit->id, unit->card, unit->kind, 0, unit->position,
                            unit->position, unit->seat});
}

const Unit *army_find_moved(const Army *army, EntityId id, int32_t *slot) {
    // A death moves all later units down by one.
    if (*slot > 0 && *slot <= army->unit_count && army->units[*slot - 1].id == id) {
        return &army->units[--*slot];
    }
    const Unit *unit = army_find_unit(army, id);
    *slot = unit == NULL ? 0 : (int32_t)(unit - army->units);
    return unit;
}

Pending *team_pending(SideTick *team, const Unit *unit) {
    if (!team->has_pending) {
        memset(team->pending, 0, (size_t)team->army->derived.listed * sizeof(Pending));
        team->has_pending = true;
    }
    return &team->pending[unit - team->army->units];
}
