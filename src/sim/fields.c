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
// clang-format on

static const Field match[] = {
    FIELD(SimState, tick, 0, MAX_MATCH_TICKS + 1), FIELD(SimState, clock, 0, MAX_MATCH_TICKS + 1),
    FIELD(SimState, mode, 0, MAX_MODES - 1),       FIELD(SimState, arena, 0, MAX_ARENAS - 1),
    FIELD(SimState, seat_count, 0, MAX_SEATS),     FIELD(SimState, cheats, 0, 1),
    FIELD(SimState, phase, 0, PHASE_OVER),         FIELD(SimState, result, 0, RESULT_DRAW),
    FIELD(SimState, ending, 0, ENDING_SURRENDER),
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
};

static const Field side[] = {
    FIELD(Army, crowns, 0, MAX_TOWERS),    FIELD(Army, fallen, 0, ALL_TOWERS),
    FIELD(Army, surrendered, 0, 1),        FIELD(Army, last_unit_id, 0, LAST_ID),
    FIELD(Army, last_shot_id, 0, LAST_ID), FIELD(Army, unit_count, 0, MAX_UNITS),
    FIELD(Army, shot_count, 0, MAX_SHOTS),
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
    FIELD(Unit, activity, 0, ACTIVITY_ASLEEP),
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
    FIELD(Unit, stunned_until, 0, LAST_TICK),
    FIELD(Unit, frozen_until, 0, LAST_TICK),
    FIELD(Unit, slows[0].strength, 0, WHOLE - 1),
    FIELD(Unit, slows[0].until, 0, INT32_MAX),
    FIELD(Unit, slows[1].strength, 0, WHOLE - 1),
    FIELD(Unit, slows[1].until, 0, INT32_MAX),
    FIELD(Unit, slows[2].strength, 0, WHOLE - 1),
    FIELD(Unit, slows[2].until, 0, INT32_MAX),
    FIELD(Unit, slows[3].strength, 0, WHOLE - 1),
    FIELD(Unit, slows[3].until, 0, INT32_MAX),
    FIELD(Unit, hastes[0].strength, 0, MAX_PACE),
    FIELD(Unit, hastes[0].until, 0, INT32_MAX),
    FIELD(Unit, hastes[1].strength, 0, MAX_PACE),
    FIELD(Unit, hastes[1].until, 0, INT32_MAX),
    FIELD(Unit, hastes[2].strength, 0, MAX_PACE),
    FIELD(Unit, hastes[2].until, 0, INT32_MAX),
    FIELD(Unit, hastes[3].strength, 0, MAX_PACE),
    FIELD(Unit, hastes[3].until, 0, INT32_MAX),
    FIELD(Unit, shields[0].strength, 0, MAX_AMOUNT),
    FIELD(Unit, shields[0].until, 0, INT32_MAX),
    FIELD(Unit, shields[1].strength, 0, MAX_AMOUNT),
    FIELD(Unit, shields[1].until, 0, INT32_MAX),
    FIELD(Unit, shields[2].strength, 0, MAX_AMOUNT),
    FIELD(Unit, shields[2].until, 0, INT32_MAX),
    FIELD(Unit, shields[3].strength, 0, MAX_AMOUNT),
    FIELD(Unit, shields[3].until, 0, INT32_MAX),
};

static const Field shot[] = {
    FIELD(Shot, id, 0, LAST_ID),
    FIELD(Shot, effect, 0, MAX_EFFECTS - 1),
    FIELD(Shot, step, 0, MAX_EFFECT_STEPS),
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
};

const FieldGroup match_fields = {"match", match, COUNT_OF(match)};
const FieldGroup seat_fields = {"seat", seat, COUNT_OF(seat)};
const FieldGroup side_fields = {"side", side, COUNT_OF(side)};
const FieldGroup unit_fields = {"unit", unit, COUNT_OF(unit)};
const FieldGroup shot_fields = {"shot", shot, COUNT_OF(shot)};
