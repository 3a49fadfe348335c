#include "lanes.h"

#include "sight.h"

// This near the middle, a troop on the march keeps its tower, whichever way it is jostled.
enum {
    MIDDLE_STRIP = 4 * CELL
};

// How far to the owner's right of the middle.
static Distance across(const Arena *arena, Vec position) {
    return arena->forward.x * position.y - arena->forward.y * position.x;
}

// A troop of even size that is played just left of the middle stands on the line itself.
static bool is_on_the_left(const Arena *arena, const Unit *unit) {
    return across(arena, unit->position) <= 0;
}

// A tower astride the middle is in both halves.
static bool is_in_half(const Arena *arena, const Unit *tower, bool left) {
    const Distance centre = across(arena, enemy_footprint(tower).centre);
    return (left ? centre : -centre) < tower->derived.half;
}

static bool is_tower(const Tick *tick, const Unit *enemy) {
    return enemy != NULL && enemy->id <= tick->arena->tower_count;
}

static bool is_in_the_middle(const Tick *tick, const Unit *unit) {
    return abs_i32(across(tick->arena, unit->position)) <= MIDDLE_STRIP;
}

static uint8_t towers_of_half(const Rules *rules, const Arena *arena, const Army *army, bool left) {
    _Static_assert(MAX_TOWERS <= 8, "a byte holds a set of towers");
    uint64_t king = 0;
    uint64_t princesses = 0;
    for (int32_t slot = 0; slot < army->derived.tower_count; slot++) {
        const Unit *tower = &army->units[slot];
        if (!tower->derived.targetable) {
            continue;
        }
        if (rules->units[tower->kind].tower == TOWER_KING) {
            king = slot_bit(slot);
        } else if (is_in_half(arena, tower, left)) {
            princesses |= slot_bit(slot);
        }
    }
    return (uint8_t)(princesses != 0 ? princesses : king);
}

void lanes_derive(const Rules *rules, const Arena *arena, Army *army) {
    army->derived.lanes = (LaneTowers){towers_of_half(rules, arena, army, true),
                                       towers_of_half(rules, arena, army, false)};
}

const Unit *lanes_tower(const Tick *tick, const Army *enemy, const Unit *unit,
                        const Unit *present) {
    if (is_tower(tick, present) && is_in_the_middle(tick, unit)) {
        return present;
    }
    uint64_t slots =
        is_on_the_left(tick->arena, unit) ? enemy->derived.lanes.left : enemy->derived.lanes.right;
    const Unit *nearest = slots == 0 ? NULL : &enemy->units[take_slot(&slots, 0)];
    while (slots != 0) {
        const Quarry other = measure(unit, &enemy->units[take_slot(&slots, 0)]);
        nearest = other.gap_squared < measure(unit, nearest).gap_squared ? other.unit : nearest;
    }
    return nearest;
}

bool lanes_passes_over(const Tick *tick, const Unit *unit, const Unit *present, const Unit *seen) {
    if (!is_tower(tick, present) || kind_of(tick, seen)->tower != TOWER_PRINCESS) {
        return false;
    }
    if (!is_in_the_middle(tick, unit)) {
        return !is_in_half(tick->arena, seen, is_on_the_left(tick->arena, unit));
    }
    // Its tower says which half it came from, except for the king, whom both halves share.
    const bool left = across(tick->arena, enemy_footprint(present).centre) <= 0;
    return kind_of(tick, present)->tower == TOWER_KING || !is_in_half(tick->arena, seen, left);
}

bool lanes_take_own_part(const Arena *arena, const Unit *unit, Footprint *tower) {
    if (unit->target > arena->tower_count || across(arena, tower->centre) != 0 ||
        abs_i32(across(arena, unit->position)) > HALF_CELL) {
        return false;
    }
    const Distance cut = tower->half.x / 2;
    const Distance shift = is_on_the_left(arena, unit) ? -cut : cut;
    const Vec right = {-arena->forward.y, arena->forward.x};
    tower->centre = vec_add(tower->centre, (Vec){right.x * shift, right.y * shift});
    tower->half = vec_sub(tower->half, (Vec){right.x * cut, right.y * cut});
    return true;
}
