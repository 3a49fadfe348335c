// Solid troops push each other back, so two can stand for ever in a gap. Passing troops push each
// other aside, as far as there is room, and only slow each other.
//
// Swapping the two, or negating every vector, swaps or negates the result exactly.
#include "passing.h"

#include "board.h"
#include "roster.h"

enum {
    FRICTION = 40,    // percent: the most of their closing speed that a squeeze takes
    SIDESTEP = 150,   // percent of the faster one's speed: how fast they part sideways
    LOOK_AHEAD = 600, // a troop does not step aside to where its way is blocked this soon
    SAME_PACE = 16,   // squares of speeds within this fraction of each other are a march in step
};

static bool would_attack(const Tick *tick, const Disc *disc, const Disc *other) {
    const Reach layer = body_reach(kind_of(tick, other->unit)->body);
    return ((uint32_t)kind_of(tick, disc->unit)->targets & (uint32_t)layer) != 0;
}

// The way in which `a` goes past `b`, at any length. Zero when they march in step or both stand.
static Vec line_of_passing(const Disc *a, const Disc *b) {
    // Scaled down, the greatest speeds still have squares that fit.
    const Vec first = {a->cruise.x / 8, a->cruise.y / 8};
    const Vec second = {b->cruise.x / 8, b->cruise.y / 8};
    if (first.x * second.x + first.y * second.y <= 0) {
        return vec_sub(first, second);
    }
    const int32_t lead = vec_length_squared(first) - vec_length_squared(second);
    if (abs_i32(lead) <=
        (vec_length_squared(first) + vec_length_squared(second)) / (2 * SAME_PACE)) {
        return (Vec){0, 0};
    }
    return lead > 0 ? first : vec_negate(second);
}

// False for a troop that will stop within `distance`. It must not squeeze into the one in front, or
// a crowd round one target would become a heap.
static bool goes_beyond(const Tick *tick, const Disc *disc, Distance distance) {
    if (disc->cruise.x == 0 && disc->cruise.y == 0) {
        return false;
    }
    const Unit *unit = disc->unit;
    const Unit *target = army_find_unit(tick->teams[disc->side].enemy, unit->target);
    if (target == NULL || unit->route == ROUTE_RETREAT) {
        return true;
    }
    const Distance far = max_i32(distance, 0) + kind_of(tick, unit)->range;
    return footprint_gap_squared(unit_footprint(unit), enemy_footprint(target)) > far * far ||
           (unit->route == ROUTE_DETOUR &&
            vec_length_squared(vec_sub(unit->waypoint, unit->position)) > distance * distance);
}

static Vec scaled(Vec direction, Distance length) {
    return (Vec){direction.x * length / UNIT_LENGTH, direction.y * length / UNIT_LENGTH};
}

static bool is_free(Board board, Vec centre, Distance half) {
    const Vec inside = board_clamp(board, centre, half);
    return inside.x == centre.x && inside.y == centre.y && board_fits(board, centre, half);
}

// How much of a step aside a troop can take without meeting an obstacle, there or just ahead.
static Distance room_aside(const Tick *tick, const Disc *disc, Vec direction, Distance wanted) {
    const Unit *unit = disc->unit;
    if (kind_of(tick, unit)->body == BODY_AIR) {
        return wanted;
    }
    const Board board = board_of(tick->arena, &tick->teams[disc->side].army->derived.blocked);
    const Vec cruise = for_blue(disc->side, disc->cruise);
    const Distance speed = max_i32(max_i32(abs_i32(cruise.x), abs_i32(cruise.y)), 1);
    const Vec ahead = vec_add(unit->position,
                              (Vec){cruise.x * LOOK_AHEAD / speed, cruise.y * LOOK_AHEAD / speed});
    for (Distance length = wanted; length > 0; length /= 2) {
        const Vec step = scaled(for_blue(disc->side, direction), length);
        if (is_free(board, vec_add(unit->position, step), disc->radius) &&
            is_free(board, vec_add(ahead, step), disc->radius)) {
            return length;
        }
    }
    return 0;
}

bool passing_squeeze(const Tick *tick, Disc *a, Disc *b) {
    const Vec line = line_of_passing(a, b);
    if ((line.x == 0 && line.y == 0) ||
        (a->side != b->side && (would_attack(tick, a, b) || would_attack(tick, b, a)))) {
        return false;
    }
    const Vec forward = vec_resized(line, vec_length(line), UNIT_LENGTH);
    const Vec offset = vec_sub(b->position, a->position);
    const Distance ahead = along(offset, forward);
    const Distance touching = a->radius + b->radius;
    const Distance past = ahead + touching / 2;
    const Speed a_speed = along(a->cruise, forward);
    const Speed b_speed = -along(b->cruise, forward);
    if (!(a_speed > 0 && goes_beyond(tick, a, past)) &&
        !(b_speed > 0 && goes_beyond(tick, b, past))) {
        return false;
    }

    // Each keeps to the side that it is on, and to its right when they meet squarely.
    const Vec right = {-forward.y, forward.x};
    const Distance beside = along(offset, right);
    const Vec a_side = beside > 0 ? vec_negate(right) : right;
    const Distance clear =
        (Distance)square_root((uint32_t)max_i32(touching * touching - ahead * ahead, 0));
    const Distance aside =
        clamp_i32((clear - abs_i32(beside)) / 2, 0,
                  max_i32(a_speed, b_speed) / TICKS_PER_SECOND * SIDESTEP / WHOLE);
    const Distance a_wants = aside * b->mass / (a->mass + b->mass);
    const Distance b_wants = aside * a->mass / (a->mass + b->mass);
    Distance a_aside = room_aside(tick, a, a_side, a_wants);
    Distance b_aside = room_aside(tick, b, vec_negate(a_side), b_wants);
    // However heavy, a troop makes some room for one that has none.
    if (a_aside < a_wants && b_aside == b_wants) {
        b_aside = room_aside(tick, b, vec_negate(a_side), b_wants + (a_wants - a_aside) / 3);
    } else if (b_aside < b_wants && a_aside == a_wants) {
        a_aside = room_aside(tick, a, a_side, a_wants + (b_wants - b_aside) / 3);
    }

    const Distance most = max_i32(a_speed + b_speed, 0) * FRICTION / (WHOLE * TICKS_PER_SECOND);
    const Distance back =
        clamp_i32((touching - vec_length(offset)) * ahead / (2 * touching), -most, most);
    const Distance a_back = back * b->mass / (a->mass + b->mass);
    const Distance b_back = back * a->mass / (a->mass + b->mass);
    a->shove = vec_add(a->shove, vec_sub(scaled(a_side, a_aside), scaled(forward, a_back)));
    b->shove = vec_sub(b->shove, vec_sub(scaled(a_side, b_aside), scaled(forward, b_back)));
    return true;
}
