#include "fields.h"

#include "movement.h"

_Static_assert(sizeof(Phase) == sizeof(int32_t), "enums are stored as 32-bit fields");

enum {
    LAST_TICK = MAX_MATCH_TICKS + 2 * MAX_DURATION,
    LAST_ID = 1 << 30,
    MAX_COORDINATE = MAX_ARENA_HEIGHT * HALF_CELL,
    MAX_EFFORT = MAX_DURATION * WHOLE,
    MAX_POWER = MAX_PERCENT * MAX_PERCENT / WHOLE,
    MAX_BAR = MAX_ELIXIR * ELIXIR,
    ALL_TOWERS = (1 << MAX_TOWERS) - 1,
};

// clang-format off
#define FIELD(type, member, low, high) \
    {#member, offsetof(type, member), sizeof(((type *)NULL)->member) == sizeof(bool), low, high}
#define STATUS(name, kind, depth, member, high) \
    {name, offsetof(Unit, statuses) + (STATUS_SLOT(kind) + (depth)) * sizeof(Status) + \
               offsetof(Status, member), false, 0, high}
#define WHOLE_STATUS(name, kind, depth, strongest) \
    STATUS(name ".strength", kind, depth, strength, strongest), \
    STATUS(name ".until", kind, depth, until, INT32_MAX)
#define STACK(name, kind, strongest) \
    WHOLE_STATUS(name "[0]", kind, 0, strongest), WHOLE_STATUS(name "[1]", kind, 1, strongest), \
    WHOLE_STATUS(name "[2]", kind, 2, strongest), WHOLE_STATUS(name "[3]", kind, 3, strongest)
// clang-format on

static const Field match[] = {
    FIELD(SimState, tick, 0, MAX_MATCH_TICKS + 1), FIELD(SimState, clock, 0, MAX_MATCH_TICKS + 1),
    FIELD(SimState, mode, 0, MAX_MODES - 1),       FIELD(SimState, arena, 0, MAX_ARENAS - 1),
    FIELD(SimState, seat_count, 0, MAX_SEATS),     FIELD(SimState, cheats, 0, 1),
    FIELD(SimState, phase, 0, PHASE_OVER),         FIELD(SimState, result, 0, RESULT_DRAW),
    FIELD(SimState, ending, 0, ENDING_COUNT - 1),
};

static const Field seat[] = {
    FIELD(Seat, elixir, 0, MAX_BAR),        FIELD(Seat, elixir_carry, 0, LAST_ID),
    FIELD(Seat, leaked, 0, LAST_ID),        FIELD(Seat, plays, 0, LAST_ID),
    FIELD(Seat, emote_at, 0, LAST_TICK),    FIELD(Seat, picks, 0, MAX_DECK / 2),
    FIELD(Seat, deck[0], 0, MAX_CARDS - 1), FIELD(Seat, deck[1], 0, MAX_CARDS - 1),
    FIELD(Seat, deck[2], 0, MAX_CARDS - 1), FIELD(Seat, deck[3], 0, MAX_CARDS - 1),
    FIELD(Seat, deck[4], 0, MAX_CARDS - 1), FIELD(Seat, deck[5], 0, MAX_CARDS - 1),
    FIELD(Seat, deck[6], 0, MAX_CARDS - 1), FIELD(Seat, deck[7], 0, MAX_CARDS - 1),
    FIELD(Seat, order[0], 0, MAX_DECK - 1), FIELD(Seat, order[1], 0, MAX_DECK - 1),
    FIELD(Seat, order[2], 0, MAX_DECK - 1), FIELD(Seat, order[3], 0, MAX_DECK - 1),
    FIELD(Seat, order[4], 0, MAX_DECK - 1), FIELD(Seat, order[5], 0, MAX_DECK - 1),
    FIELD(Seat, order[6], 0, MAX_DECK - 1), FIELD(Seat, order[7], 0, MAX_DECK - 1),
    FIELD(Seat, last_played, 0, MAX_CARDS), FIELD(Seat, champion, 0, LAST_ID),
    FIELD(Seat, ability_at, 0, LAST_TICK),  FIELD(Seat, mark_at, 0, LAST_TICK),
    FIELD(Seat, surrendered, 0, 1),
};

static const Field side[] = {
    FIELD(Army, crowns, 0, MAX_TOWERS),    FIELD(Army, fallen, 0, ALL_TOWERS),
    FIELD(Army, surrendered, 0, 1),        FIELD(Army, last_unit_id, 0, LAST_ID),
    FIELD(Army, last_shot_id, 0, LAST_ID), FIELD(Army, unit_count, 0, MAX_UNITS),
    FIELD(Army, shot_count, 0, MAX_SHOTS), FIELD(Army, forfeited, 0, 1),
};

static const Field unit[] = {
    FIELD(Unit, id, 0, LAST_ID),
    FIELD(Unit, kind, 0, MAX_UNIT_KINDS - 1),
    FIELD(Unit, card, NONE, MAX_CARDS - 1),
    FIELD(Unit, seat, 0, MAX_SEATS - 1),
    FIELD(Unit, position.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, position.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, velocity.x, -TOP_SPEED, TOP_SPEED),
    FIELD(Unit, velocity.y, -TOP_SPEED, TOP_SPEED),
    FIELD(Unit, health, 0, MAX_AMOUNT),
    FIELD(Unit, age, 0, LAST_TICK),
    FIELD(Unit, activity, 0, ACTIVITY_DRAGGED),
    FIELD(Unit, target, 0, LAST_ID),
    FIELD(Unit, closest, 0, INT32_MAX),
    FIELD(Unit, swing, 0, MAX_EFFORT),
    FIELD(Unit, reload, 0, MAX_EFFORT),
    FIELD(Unit, timer, 0, MAX_EFFORT),
    FIELD(Unit, locked, 0, LAST_TICK),
    FIELD(Unit, walked, 0, LAST_TICK),
    FIELD(Unit, route, 0, ROUTE_RETREAT),
    FIELD(Unit, waypoint.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, waypoint.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, route_goal.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, route_goal.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Unit, planned_at, NONE, LAST_TICK),
    FIELD(Unit, shunned, 0, LAST_ID),
    FIELD(Unit, shunned_until, 0, LAST_TICK),
    FIELD(Unit, rolled_over, INT32_MIN, INT32_MAX),
    STATUS("stunned_until", STATUS_STUNNED, 0, until, LAST_TICK),
    STATUS("frozen_until", STATUS_FROZEN, 0, until, LAST_TICK),
    STACK("slows", STATUS_SLOWED, WHOLE - 1),
    STACK("hastes", STATUS_HASTED, MAX_PACE),
    STACK("shields", STATUS_SHIELDED, MAX_AMOUNT),
    STATUS("stunned.strength", STATUS_STUNNED, 0, strength, 0),
    STATUS("frozen.strength", STATUS_FROZEN, 0, strength, 0),
    WHOLE_STATUS("cloaked", STATUS_CLOAKED, 0, 0),
    WHOLE_STATUS("taunted", STATUS_TAUNTED, 0, LAST_ID),
    WHOLE_STATUS("frenzied", STATUS_FRENZIED, 0, MAX_PACE),
    FIELD(Unit, cover, 0, COVER_UNDERGROUND),
    FIELD(Unit, exposed_until, 0, LAST_TICK),
    FIELD(Unit, special_swing, 0, MAX_EFFORT),
    FIELD(Unit, special_at, 0, LAST_TICK),
    FIELD(Unit, carry_speed, 0, MAX_SPEED),
    FIELD(Unit, souls, 0, MAX_FORMATION),
    FIELD(Unit, copy_health, 0, MAX_AMOUNT),
    FIELD(Unit, extra_health, 0, MAX_AMOUNT),
};

static const Field shot[] = {
    FIELD(Shot, id, 0, LAST_ID),
    FIELD(Shot, effect, 0, MAX_EFFECTS - 1),
    FIELD(Shot, step, 0, MAX_EFFECT_STEPS - 1),
    FIELD(Shot, card, NONE, MAX_CARDS - 1),
    FIELD(Shot, seat, 0, MAX_SEATS - 1),
    FIELD(Shot, source, 0, LAST_ID),
    FIELD(Shot, target, 0, LAST_ID),
    FIELD(Shot, position.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, position.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, aim.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, aim.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, power, 0, MAX_POWER),
    FIELD(Shot, progress, 0, LAST_TICK),
    FIELD(Shot, mark, INT32_MIN, INT32_MAX),
    FIELD(Shot, hops, 0, MAX_CHAIN),
    FIELD(Shot, pulses, 0, MAX_MATCH_TICKS),
    FIELD(Shot, origin.x, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, origin.y, -MAX_COORDINATE, MAX_COORDINATE),
    FIELD(Shot, copy_health, 0, MAX_AMOUNT),
};

const FieldGroup match_fields = {"match", match, COUNT_OF(match)};
const FieldGroup seat_fields = {"seat", seat, COUNT_OF(seat)};
const FieldGroup side_fields = {"side", side, COUNT_OF(side)};
const FieldGroup unit_fields = {"unit", unit, COUNT_OF(unit)};
const FieldGroup shot_fields = {"shot", shot, COUNT_OF(shot)};
