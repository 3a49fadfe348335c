// Solid troops push each other back, so two can stand for ever in a gap. Passing troops make way
// sideways, as far as there is room, and only slow each other. They do it with their legs and not
// by shoves, so that inertia smooths what would be a jitter at every wall.
//
// Swapping the two, or negating every vector, swaps or negates the result exactly.
#include "passing.h"

#include "board.h"
#include "targeting.h"

enum {
    FRICTION = 35,    // percent: the most of their closing speed that a squeeze takes
    SIDESTEP = 200,   // percent of the faster one's speed: how fast they part sideways
    STIFFNESS = 15,   // cells a second for each cell of overlap, up to those two limits
    LOOK_AHEAD = 900, // a troop does not step aside to where its way is blocked this soon
    IN_STEP = 32,     // speeds that differ by less than one part in this many are the same
    PARALLEL = 32,    // and so are headings within 14 degrees: 1 - cos(14) is one part in this many
    COARSE = 8,       // divided by this, the greatest speeds have squares that fit
};

static bool would_fight(const Tick *tick, const Unit *a, const Unit *b) {
    return can_target(kind_of(tick, a), b) || can_target(kind_of(tick, b), a);
}

static bool is_at_a_corner(const Unit *unit) {
    const Distance near = CELL + unit->derived.half;
    return unit->route == ROUTE_DETOUR &&
           vec_length_squared(vec_sub(unit->waypoint, unit->position)) <= near * near;
}

// The way in which `a` goes past `b`, at any length. Zero when they march in step or both stand.
static Vec line_of_passing(Disc a, Disc b, int32_t turn) {
    const Vec first = {a.motion->cruise.x / COARSE, a.motion->cruise.y / COARSE};
    const Vec second = {b.motion->cruise.x / COARSE * turn, b.motion->cruise.y / COARSE * turn};
    if (first.x * second.x + first.y * second.y <= 0) {
        return vec_sub(first, second);
    }
    const int32_t lead = vec_length_squared(first) - vec_length_squared(second);
    const int32_t squares = vec_length_squared(first) + vec_length_squared(second);
    if (abs_i32(lead) > squares / IN_STEP) {
        return lead > 0 ? first : vec_negate(second);
    }
    // Two that make for the mouth of a gap shoulder to shoulder would wedge there. Passing across
    // each other puts one in front.
    const Vec across = vec_sub(first, second);
    const bool converge = vec_length_squared(across) > squares / PARALLEL &&
                          is_at_a_corner(a.unit) && is_at_a_corner(b.unit);
    return converge ? across : (Vec){0, 0};
}

// False for a troop that will stop within `distance`. It must not squeeze into the one in front, or
// a crowd round one target would become a heap.
static inline bool goes_beyond(const Tick *tick, Disc disc, Distance distance) {
    Unit *unit = disc.unit;
    const bool waypoint_is_beyond =
        vec_length_squared(vec_sub(unit->waypoint, unit->position)) > distance * distance;
    if (unit->route == ROUTE_CUT_OFF) {
        return waypoint_is_beyond;
    }
    if (unit->route == ROUTE_RETREAT || (unit->route == ROUTE_DETOUR && waypoint_is_beyond)) {
        return true;
    }
    const Unit *target = unit_target(tick->teams[disc.unit->derived.side].enemy, unit);
    const Distance far = distance + kind_of(tick, unit)->range;
    return target == NULL ||
           footprint_gap_squared(unit_footprint(unit), enemy_footprint(target)) > far * far;
}

static Vec scaled(Vec direction, int32_t length) {
    return (Vec){direction.x * length / UNIT_LENGTH, direction.y * length / UNIT_LENGTH};
}

static inline bool is_free(Board board, Vec centre, Distance half) {
    return abs_i32(centre.x) + half <= board.half.x && abs_i32(centre.y) + half <= board.half.y &&
           board_fits(board, centre, half);
}

// How much of a sidestep a troop can take without meeting an obstacle, there or just ahead. Without
// the second it would be turned away from the mouth of a narrow gap.
static Speed room_aside(const Tick *tick, Disc disc, Vec direction, Speed wanted) {
    const Unit *unit = disc.unit;
    if (unit->derived.layer == REACH_AIR) {
        return wanted;
    }
    if (wanted < TICKS_PER_SECOND) {
        return 0;
    }
    const Board board =
        board_of(tick->arena, &tick->teams[disc.unit->derived.side].army->derived.blocked);
    const Distance half = unit->derived.half;
    const Vec cruise = disc.motion->cruise;
    const Speed pace = max_i32(max_i32(abs_i32(cruise.x), abs_i32(cruise.y)), 1);
    const Vec ahead = vec_add(unit->position, vec_resized(cruise, pace, LOOK_AHEAD));
    for (Speed speed = wanted; speed >= TICKS_PER_SECOND; speed /= 2) {
        const Vec step = scaled(direction, speed / TICKS_PER_SECOND);
        const Vec there = vec_add(unit->position, step);
        if (is_free(board, vec_add(ahead, step), half) &&
            (leeway_has(&unit->derived.leeway, there) || is_free(board, there, half))) {
            return speed;
        }
    }
    return 0;
}

static void swerve(Disc disc, Vec direction, Speed speed) {
    disc.motion->swerve = vec_add(disc.motion->swerve, scaled(direction, speed));
}

// Each goes towards its side, which is in its own frame.
static void make_way(const Tick *tick, Disc a, Disc b, Vec a_side, Vec b_side, Shares shares) {
    const Speed a_share = shares.first;
    const Speed b_share = shares.second;
    Speed a_aside = room_aside(tick, a, a_side, a_share);
    Speed b_aside = room_aside(tick, b, b_side, b_share);
    // However heavy, a troop makes some room for one that has none.
    if (a_aside < a_share && b_aside == b_share) {
        b_aside = room_aside(tick, b, b_side, b_share + (a_share - a_aside) / 3);
    } else if (b_aside < b_share && a_aside == a_share) {
        a_aside = room_aside(tick, a, a_side, a_share + (b_share - b_aside) / 3);
    }
    swerve(a, a_side, a_aside);
    swerve(b, b_side, b_aside);
}

bool passing_squeeze(const Tick *tick, Disc a, Disc b) {
    // From `a`'s frame, which this is in, to `b`'s.
    const int32_t turn = a.unit->derived.side == b.unit->derived.side ? 1 : -1;
    const Vec line = line_of_passing(a, b, turn);
    if (vec_is_zero(line) || (turn < 0 && would_fight(tick, a.unit, b.unit))) {
        return false;
    }
    const Vec forward = vec_with_length(line, UNIT_LENGTH);
    const Vec b_forward = vec_times(forward, -turn);
    const Vec offset = vec_sub(vec_times(b.unit->position, turn), a.unit->position);
    const Distance ahead = along(offset, forward);
    const Distance touching = a.unit->derived.half + b.unit->derived.half;
    const Distance past = max_i32(ahead + touching / 2, 0);
    const Speed a_speed = along(a.motion->cruise, forward);
    const Speed b_speed = along(b.motion->cruise, b_forward);
    if (!(a_speed > 0 && goes_beyond(tick, a, past)) &&
        !(b_speed > 0 && goes_beyond(tick, b, past))) {
        return false;
    }

    // Each keeps to the side that it is on, and to its right when they meet squarely.
    const Vec right = {-forward.y, forward.x};
    const Distance beside = along(offset, right);
    const Distance clear =
        (Distance)square_root((uint32_t)max_i32(touching * touching - ahead * ahead, 0));
    const Speed parting = clamp_i32((clear - abs_i32(beside)) * STIFFNESS, 0,
                                    max_i32(a_speed, b_speed) * SIDESTEP / WHOLE);
    const Vec side = beside > 0 ? vec_negate(right) : right;
    make_way(tick, a, b, side, vec_times(side, -turn), share_out(parting, a, b));

    const Speed most = max_i32(a_speed + b_speed, 0) * FRICTION / WHOLE;
    const Distance overlap = touching - vec_length(offset);
    const Speed back = clamp_i32(overlap * STIFFNESS * ahead / touching, -most, most);
    const Shares slowing = share_out(back, a, b);
    swerve(a, forward, -slowing.first);
    swerve(b, b_forward, -slowing.second);
    return true;
}
