// Whom a fighter in a sketch goes for, and how it gets there.
#include "sketch.h"

enum {
    FAR = 1000 * CELL,
    CLOSING_SPEED = 2 * CELL / TICKS_PER_SECOND, // a tick; few enemies come faster
    WIDEST_BRIDGE = 5 * CELL,
    LONGEST_DOZE = 10 * CELL,
    COARSE = 4, // keeps the square of any gap within bounds
    LURE_MARGIN = 400,
    BANK = 1400, // from the middle to where a walker is clear of the river
};

static Percent pace_of(const Fighter *fighter, Ticks now) {
    return now < fighter->paced_until ? fighter->pace : WHOLE;
}

// The outer tower in its half of the field, or else the king, or else any.
static int32_t tower_ahead(const Fighter *fighter, const Force *enemies) {
    int32_t target = NONE;
    int32_t best = 0;
    for (int32_t i = 0; i < enemies->tower_count; i++) {
        const Fighter *tower = &enemies->fighters[i];
        const bool king = tower->traits->kind->tower == TOWER_KING;
        const int32_t rank = king ? 2 : ((tower->at.x > 0) == (fighter->at.x > 0) ? 3 : 1);
        if (tower->body != 0 && tower->seen_at != NEVER && rank > best) {
            best = rank;
            target = i;
        }
    }
    return target;
}

static int32_t gap_squared(const Fighter *a, const Fighter *b, Distance extra) {
    const Distance halves = a->half + b->half - extra;
    const Distance x = max_i32(abs_i32(a->at.x - b->at.x) - halves, 0) / COARSE;
    const Distance y = max_i32(abs_i32(a->at.y - b->at.y) - halves, 0) / COARSE;
    return x * x + y * y;
}

typedef struct {
    const Fighter *first, *second; // either may be NULL
} NearestTwo;

static NearestTwo nearest_two(const Fighter *fighter, const Force *enemies, Ticks now) {
    const UnitKind *kind = fighter->traits->kind;
    const uint32_t targets = kind->targets;
    const int32_t too_near = kind->min_range / COARSE * (kind->min_range / COARSE);
    NearestTwo found = {NULL, NULL};
    int32_t least = INT32_MAX;
    int32_t second = INT32_MAX;
    const Fighter *end = enemies->fighters + enemies->count;
    const Fighter *troops = enemies->fighters + enemies->tower_count;
    // A building must be clearly nearer than a tower to be counted on as a lure.
    const Distance doubt = targets == REACH_BUILDINGS ? LURE_MARGIN : 0;
    for (const Fighter *enemy = kind->tower == TOWER_NONE ? enemies->fighters : troops; enemy < end;
         enemy++) {
        if ((targets & enemy->body) == 0 || now < enemy->seen_at) {
            continue;
        }
        const int32_t gap = gap_squared(fighter, enemy, enemy < troops ? 0 : doubt);
        if (gap < least && gap >= too_near) {
            found = (NearestTwo){enemy, least < second ? found.first : found.second};
            second = min_i32(least, second);
            least = gap;
        } else if (gap < second) {
            found.second = enemy;
            second = gap;
        }
    }
    return found;
}

void fighter_choose_target(const Sketch *sketch, Fighter *fighter, const Force *enemies,
                           Ticks now) {
    const UnitKind *kind = fighter->traits->kind;
    const NearestTwo found = nearest_two(fighter, enemies, now);
    const Fighter *nearest = found.first;
    const Fighter *next = found.second;
    const bool walks = kind->speed > 0;
    const Distance sight =
        walks ? max_i32(kind->sight - sketch->prices->sight_margin, kind->range) : kind->range;
    const Distance gap = nearest == NULL ? FAR : fighter_gap(fighter, nearest);
    Distance margin = gap - sight;
    if (gap > sight) {
        fighter->target = walks ? tower_ahead(fighter, enemies) : NONE;
    } else {
        fighter->target = (int32_t)(nearest - enemies->fighters);
        margin = gap <= kind->range ? 0 : (next == NULL ? FAR : fighter_gap(fighter, next) - gap);
    }
    fighter->looks_at =
        now + min_i32(margin, LONGEST_DOZE) / (CLOSING_SPEED + kind->speed / TICKS_PER_SECOND);
}

// The goal itself, or the next point on the way to it over a bridge.
static Vec way_to(const Sight *sight, const Fighter *fighter, Vec goal) {
    const UnitKind *kind = fighter->traits->kind;
    const Vec at = fighter->at;
    const Distance onward = goal.y > at.y ? 1 : -1;
    if (kind->body != BODY_GROUND || kind->jumps || at.y * onward > BANK - CELL / 4 ||
        goal.y * onward < HALF_CELL - BANK) {
        return goal;
    }
    // It makes for the near end of a bridge, and once there for the far end.
    const Distance bank = at.y * onward < -BANK - CELL / 4 ? -onward * BANK : onward * BANK;
    const Distance rise = max_i32(abs_i32(goal.y - at.y), CELL);
    const Distance run = clamp_i32((bank - at.y) * onward, 0, rise);
    const Distance straight = at.x + (goal.x - at.x) * run / rise;
    Distance gate = sight_gate(sight, straight);
    const Distance nearest = sight_gate(sight, at.x);
    if (bank * onward > 0 && abs_i32(nearest - at.x) > CELL) {
        return (Vec){nearest, -onward * BANK};
    }
    if (bank * onward > 0 && abs_i32(gate - nearest) > WIDEST_BRIDGE) {
        gate = nearest;
    }
    return abs_i32(gate - straight) <= HALF_CELL ? goal : (Vec){gate, bank};
}

Ticks fighter_walk(const Sketch *sketch, Fighter *fighter, const Fighter *victim, Distance need,
                   Ticks start) {
    // Troops head for a building's nearest part.
    const Distance spread = victim->half - HALF_CELL;
    const Vec goal = {clamp_i32(fighter->at.x, victim->at.x - spread, victim->at.x + spread),
                      clamp_i32(fighter->at.y, victim->at.y - spread, victim->at.y + spread)};
    const UnitKind *kind = fighter->traits->kind;
    const Ticks time = sketch->now + sketch->beat - start;
    Speed speed = kind->speed * pace_of(fighter, start) / WHOLE;
    speed = fighter_is_charging(fighter, start) ? speed * kind->charge_speed / WHOLE : speed;
    const Distance most = speed * time / TICKS_PER_SECOND;
    const Vec way = way_to(sketch->sight, fighter, goal);
    const Vec line = vec_sub(way, fighter->at);
    const Distance length = max_i32(rough_length(line), HALF_CELL);
    const int32_t part = min_i32(most, need + need / 8) * FINE / length;
    fighter->stride = (Vec){line.x * part / FINE, line.y * part / FINE};
    fighter->at = vec_add(fighter->at, fighter->stride);
    if (time == sketch->beat && victim->traits->body == REACH_BUILDINGS &&
        kind->charge_after == 0 && kind->on_special == NONE && start >= fighter->paced_until) {
        fighter->marches_until =
            min_i32(start + min_i32(length, need) / (most + 1) * sketch->beat, fighter->looks_at);
    }
    const bool arrives = need < most;
    return start + (arrives ? time * need / most : time);
}
