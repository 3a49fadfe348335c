#include "sim/state.h"

#include <stddef.h>
#include <string.h>

#include "sim/sim.h"
#include "spatial_index.h"

const Unit *army_find_unit(const Army *army, EntityId id) {
    if (army->unit_count == 0) {
        return NULL;
    }
    // A binary search whose branches do not depend on the ids.
    const Unit *unit = army->units;
    for (int32_t left = army->unit_count; left > 1; left -= left / 2) {
        unit += unit[left / 2].id <= id ? left / 2 : 0;
    }
    return unit->id == id ? unit : NULL;
}

const Unit *seat_champion(const SimState *state, int32_t seat) {
    const EntityId id = state->seats[seat].champion;
    return id == NO_ID ? NULL : army_find_unit(&state->armies[seat_side(seat)], id);
}

bool army_king_is_locked(const Army *army, const Arena *arena) {
    return arena->tower_count > 1 && army->fallen == 0;
}

const char *side_name(Side side) {
    return side == SIDE_BLUE ? "blue" : "red";
}

const char *result_name(Result result) {
    static const char *const names[] = {
        [RESULT_NONE] = NULL, [RESULT_BLUE] = "blue", [RESULT_RED] = "red", [RESULT_DRAW] = "draw"};
    return names[result];
}

const char *seat_name(int32_t seat) {
    static const char *const names[MAX_SEATS] = {"blue", "red", "blue2", "red2"};
    return names[seat];
}

const char *seat_plain_name(int32_t seat) {
    static const char *const names[MAX_SEATS] = {"Blue", "Red", "Blue 2", "Red 2"};
    return names[seat];
}

const char *ending_name(Ending ending) {
    static const char *const names[ENDING_COUNT] = {
        [ENDING_KING] = "king",           [ENDING_CROWNS] = "crowns",
        [ENDING_OVERTIME] = "overtime",   [ENDING_TIEBREAK] = "tiebreak",
        [ENDING_SURRENDER] = "surrender", [ENDING_FORFEIT] = "forfeit",
        [ENDING_GOAL] = "goal",
    };
    return names[ending];
}

const char *activity_name(Activity activity) {
    static const char *const names[] = {
        [ACTIVITY_DEPLOYING] = "deploying", [ACTIVITY_IDLE] = "idle",
        [ACTIVITY_WALKING] = "walking",     [ACTIVITY_ATTACKING] = "attacking",
        [ACTIVITY_JUMPING] = "jumping",     [ACTIVITY_BURROWING] = "burrowing",
        [ACTIVITY_ASLEEP] = "asleep",       [ACTIVITY_DASHING] = "dashing",
        [ACTIVITY_LEAPING] = "leaping",     [ACTIVITY_DRAGGED] = "dragged",
    };
    return names[activity];
}

static void copy_army(Army *copy, const Army *army) {
    memcpy(copy, army, offsetof(Army, units));
    memcpy(copy->units, army->units, (size_t)army->unit_count * sizeof(Unit));
    memcpy(copy->shots, army->shots, (size_t)army->shot_count * sizeof(Shot));
    copy->derived.solid = army->derived.solid;
    copy->derived.blocked = army->derived.blocked;
    copy->derived.ice = army->derived.ice;
    copy->derived.tower_count = army->derived.tower_count;
    copy->derived.listed = army->derived.listed;
    copy->derived.lanes = army->derived.lanes;
    memcpy(copy->derived.spatial, army->derived.spatial,
           (size_t)spatial_words(army) * sizeof(SpatialIndex));
}

void sim_copy(SimState *copy, const SimState *state) {
    if (copy == state) {
        return;
    }
    memcpy(copy, state, offsetof(SimState, armies));
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        copy_army(&copy->armies[side], &state->armies[side]);
    }
}
