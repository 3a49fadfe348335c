// Checks positions against the map and the buildings themselves, not the simulation's own grids.
#include "sim/scene.h"

#include "support/testing.h"

static Footprint in_world(const Arena *arena, Side side, const Unit *unit) {
    return (Footprint){arena_to_world(arena, side, unit->position), unit_footprint(unit).half};
}

static bool is_frozen(const Rules *rules, const SimState *state, Cell cell) {
    const Arena *arena = &rules->arenas[state->arena];
    const Footprint water = {{cell.x * CELL + HALF_CELL, cell.y * CELL + HALF_CELL},
                             {HALF_CELL, HALF_CELL}};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t slot = 0; slot < state->armies[side].shot_count; slot++) {
            const Shot *shot = &state->armies[side].shots[slot];
            const Step *step = &rules->effects[shot->effect].steps[shot->step];
            const Footprint ice = {arena_to_world(arena, side, shot->position),
                                   step_half_size(arena, step)};
            if (step->kind == STEP_FORD && footprints_overlap(water, ice)) {
                return true;
            }
        }
    }
    return false;
}

static const char *terrain_fault(const Rules *rules, const SimState *state, Footprint body,
                                 bool jumping) {
    const Arena *arena = &rules->arenas[state->arena];
    const Vec low = vec_sub(body.centre, body.half);
    const Vec high = vec_add(body.centre, body.half);
    for (int32_t y = low.y / CELL; y * CELL < high.y; y++) {
        for (int32_t x = low.x / CELL; x * CELL < high.x; x++) {
            if (arena->terrain[y][x] == TERRAIN_WALL) {
                return "in a wall";
            }
            if (arena->terrain[y][x] == TERRAIN_WATER && !jumping &&
                !is_frozen(rules, state, (Cell){x, y})) {
                return "in water";
            }
        }
    }
    return NULL;
}

typedef struct {
    int32_t count;
    Footprint items[SIDE_COUNT * MAX_UNITS];
} Buildings;

static const char *unit_fault(const Rules *rules, const SimState *state, const Buildings *buildings,
                              Footprint body, const Unit *unit) {
    const Arena *arena = &rules->arenas[state->arena];
    const UnitKind *kind = &rules->units[unit->kind];
    if (body.centre.x < body.half.x || body.centre.x + body.half.x > arena->width * CELL ||
        body.centre.y < body.half.y || body.centre.y + body.half.y > arena->height * CELL) {
        return "outside the arena";
    }
    // One without health was crushed for want of any free place, and leaves in the next tick.
    if (kind->body != BODY_GROUND || unit->health == 0 || unit->activity == ACTIVITY_BURROWING ||
        unit_is_carried(unit)) {
        return NULL;
    }
    for (int32_t i = 0; i < buildings->count; i++) {
        if (footprints_overlap(body, buildings->items[i])) {
            return "in a building";
        }
    }
    return terrain_fault(rules, state, body, kind->jumps && unit->activity == ACTIVITY_JUMPING);
}

void assert_nobody_trespasses(const Rules *rules, const SimState *state) {
    const Arena *arena = &rules->arenas[state->arena];
    static Buildings buildings;
    buildings.count = 0;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t slot = 0; slot < state->armies[side].unit_count; slot++) {
            const Unit *unit = &state->armies[side].units[slot];
            if (rules->units[unit->kind].body == BODY_BUILDING) {
                buildings.items[buildings.count++] = in_world(arena, side, unit);
            }
        }
    }
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t slot = 0; slot < state->armies[side].unit_count; slot++) {
            const Unit *unit = &state->armies[side].units[slot];
            const UnitKind *kind = &rules->units[unit->kind];
            const Footprint body = in_world(arena, side, unit);
            const char *fault = unit_fault(rules, state, &buildings, body, unit);
            if (fault != NULL) {
                fail_msg("tick %d: %s %s at %d, %d is %s", state->tick, side_name(side), kind->id,
                         body.centre.x, body.centre.y, fault);
            }
        }
    }
}
