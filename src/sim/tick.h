// One step under way: what its phases share, and what they hand on to each other.
//
// The rule that keeps the sides exactly equal: within a phase, a side never reads anything that the
// other side writes in that phase. Units that are added stay out of the spatial index, and so out
// of the enemy's sight, until armies_settle.
#ifndef SIM_TICK_H
#define SIM_TICK_H

#include <stddef.h>

#include "sim/event.h"

typedef struct {
    Vec cruise;    // the velocity that its legs or wings would settle at
    Vec shove;     // from the bodies that overlap it
    Vec swerve;    // added to its cruise, to get past another
    bool jostled;  // it overlaps another
    bool arriving; // its waypoint is within this tick's step
} Propulsion;

// A dash, a leap or a drag that is to begin.
typedef struct {
    Activity how;
    Speed speed; // 0 for none
    Vec goal;    // in the frame of the unit to be carried
} Carry;

// Changes to a unit that the enemy's shots could notice, held back until all of the tick's are in.
typedef struct {
    int32_t healing;
    int32_t healer_card;
    Status shield;
    bool vanishes;
    Carry own;  // by its own side
    Carry drag; // by the enemy, which comes first
} Pending;

// One side's part of the step.
typedef struct {
    Side side;
    Army *army;
    Army *enemy;
    bool has_dying;   // some unit may be out of health
    bool has_pending; // until then `pending` is not initialised
    bool index_stale;
    int32_t work; // of its effects so far
    Propulsion motions[MAX_UNITS];
    Pending pending[MAX_UNITS];
} SideTick;

typedef struct {
    const Rules *rules;
    const UnitKind *kinds; // the rules' units
    const Mode *mode;
    const Arena *arena;
    SimState *state;
    EventList *events; // may be NULL
    Ticks now;
    bool ground_changed;
    SideTick teams[SIDE_COUNT];
} Tick;

void tick_begin(Tick *tick, const Rules *rules, SimState *state, EventList *events);

// Takes `at` and `to` in the frame of the event's side.
void tick_emit(Tick *tick, Event event);

// An event that is about a unit, at its position, with its kind as the subject.
void tick_emit_unit(Tick *tick, EventKind kind, Side side, const Unit *unit);

// An event that is about a seat, and has it as the subject.
static inline Event seat_event(EventKind kind, int32_t seat, int32_t card, int32_t amount) {
    return (Event){
        .kind = kind, .side = seat_side(seat), .card = card, .subject = seat, .amount = amount};
}

// For a unit in the spatial index.
Pending *team_pending(SideTick *team, const Unit *unit);

static inline const UnitKind *kind_of(const Tick *tick, const Unit *unit) {
    return tick->kinds + unit->kind;
}

// The rare case of army_find_again.
const Unit *army_find_moved(const Army *army, EntityId id, int32_t *slot);

// army_find_unit, for a caller that keeps the slot where the unit last was.
static inline const Unit *army_find_again(const Army *army, EntityId id, int32_t *slot) {
    if (*slot < army->unit_count && army->units[*slot].id == id) {
        return &army->units[*slot];
    }
    return army_find_moved(army, id, slot);
}

// Loses a wind-up, a charge and a ramp.
static inline void unit_interrupt(Unit *unit) {
    unit->swing = 0;
    unit->special_swing = 0;
    unit->walked = 0;
    unit->locked = 0;
}

// An enemy's footprint in one's own frame.
static inline Footprint enemy_footprint(const Unit *enemy) {
    return (Footprint){vec_negate(enemy->position), {enemy->derived.half, enemy->derived.half}};
}

static inline Vec forward_by(const Arena *arena, Distance distance) {
    return (Vec){arena->forward.x * distance, arena->forward.y * distance};
}

// `direction`, which is `length` long, at another length.
static inline Vec vec_resized(Vec direction, Distance length, Distance wanted) {
    return (Vec){scale_i32(direction.x, wanted, length), scale_i32(direction.y, wanted, length)};
}

// The same, for a direction whose length is not known yet.
static inline Vec vec_with_length(Vec direction, Distance wanted) {
    return vec_resized(direction, max_i32(vec_length(direction), 1), wanted);
}

// Moves `*position` one tick's way. Returns true once it is at `goal`.
static inline bool travel_towards(Vec *position, Vec goal, Speed speed) {
    const Vec way = vec_sub(goal, *position);
    const Distance left = vec_length(way);
    const Distance step = max_i32(speed / TICKS_PER_SECOND, 2);
    *position = left <= step ? goal : vec_add(*position, vec_resized(way, left, step));
    return left <= step;
}

#endif
