// One match at one tick. It has no pointers, so a copy is a snapshot. It is about 200 KB: keep it
// off the stack, and prefer sim_copy, which copies only what is alive.
//
// Anyone may read a state; only sim_step changes a real match. Positions are in the owner's frame
// (see geometry.h). Members marked "derived" are pure functions of the others and the rules, and
// are left out of the state's bytes and hash.
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "sim/rules.h"

enum {
    NO_ID = 0, // ids count from 1, apart for each side and for units and shots
};

typedef int32_t EntityId;

typedef enum {
    ACTIVITY_DEPLOYING, // can be hit and cannot act
    ACTIVITY_IDLE,
    ACTIVITY_WALKING,
    ACTIVITY_ATTACKING,
    ACTIVITY_JUMPING,   // over water; does not stop until it lands
    ACTIVITY_BURROWING, // on its way to `waypoint`; nothing touches it
    ACTIVITY_ASLEEP,    // a king
    // In these three it is carried straight to `waypoint`, over troops, water and buildings.
    ACTIVITY_DASHING, // nothing touches it
    ACTIVITY_LEAPING,
    ACTIVITY_DRAGGED, // on a hook's line, its own or an enemy's
} Activity;

typedef enum {
    COVER_NONE,
    COVER_CLOAKED,     // cannot be targeted; areas still hit it
    COVER_UNDERGROUND, // nothing touches it
} Cover;

typedef enum {
    ROUTE_NONE,
    ROUTE_DIRECT,  // nothing is in the way: straight at the target
    ROUTE_DETOUR,  // to `waypoint`, on a shortest path
    ROUTE_CUT_OFF, // no path gets in range: to `waypoint`, on the way to the nearest place
    ROUTE_RETREAT, // the target is too close: to `waypoint`, on the way to a place far enough
} RouteKind;

// The first and last columns and rows of a box as blue sees them, so that one serves for both
// armies.
typedef struct {
    uint8_t left, right, top, bottom;
} Bands;

// The positions from `least` up to but not including `least + size`.
typedef struct {
    Vec least, size;
} Leeway;

typedef struct {
    EntityId id;
    int32_t kind; // index in Rules.units
    int32_t card; // the card that it came from; NONE for a tower, and for what no card led to
    int32_t seat;
    Vec position; // its centre
    Vec velocity; // a Speed on each axis
    int32_t health;
    Ticks age; // since it was placed, or since it came up from burrowing
    Activity activity;

    EntityId target; // an enemy
    int32_t closest; // the square of the smallest gap to it so far
    // These three count hundredths of a tick, so that slow and haste can scale them.
    int32_t swing;  // wind-up so far
    int32_t reload; // left before the next wind-up
    int32_t timer;  // towards on_timer
    Ticks locked;   // attacking this target, for a ramp
    Ticks walked;   // since its last hit, for a charge

    RouteKind route;
    Vec waypoint;
    Vec route_goal;   // where the target was when the route was planned
    Ticks planned_at; // NONE once it has bumped into something and wants a new plan
    EntityId shunned; // a target that no path reaches, passed over until shunned_until
    Ticks shunned_until;

    uint32_t rolled_over; // the Shot.mark of each enemy roll or rampage that has hit it
    Status statuses[STATUS_SLOTS];

    Cover cover;
    Ticks exposed_until;   // since its last strike, for a kind that fades
    int32_t special_swing; // as `swing`
    Ticks special_at;      // the first tick on which it may start another
    Speed carry_speed;
    int32_t souls;
    int32_t copy_health;  // a copy's full health; 0 for an original
    int32_t extra_health; // that the mode gives a king

    struct {
        Distance half;        // of its footprint
        int32_t mass;         // its kind's
        int32_t target_slot;  // where `target` last was in the enemy's array
        Ticks paced_until;    // when the last slow, haste or frenzy ends
        Ticks affected_until; // when its last status ends, other than a shield
        bool is_plain;        // its kind has no lifetime, timer or cover of its own
        Bands bands;          // its place in the SpatialIndex
        Bands watched;        // those of every enemy that it might see from there
        uint8_t layer;        // the Reach of its body
        uint8_t side;         // its Side
        bool has_bands;       // false until they are first found, and after it has been lifted
        bool targetable;      // when the phase began, whatever its own side has done with it since
        Leeway leeway;        // where it covers the same cells, and those are free; may be empty
    } derived;
} Unit;

// An effect under way: a projectile, a lingering cloud or a fuse.
typedef struct {
    EntityId id;
    int32_t effect; // index in Rules.effects
    int32_t step;   // the one that it is on
    int32_t card;   // as for a unit
    int32_t seat;
    EntityId source; // the friend that started it; NO_ID for a spell or a side's own effect
    EntityId target; // an enemy, or NO_ID
    Vec position;
    Vec aim;
    Percent power;       // of its damage, from a charge or a ramp
    Ticks progress;      // on this step
    uint32_t mark;       // while it rolls or rampages, one bit that no other shot of its side has
    int32_t hops;        // that its rampage has begun
    int32_t pulses;      // so far, its parents' included; counted only where spawns scatter
    Vec origin;          // where it started; kept only where knocks act from their source
    int32_t copy_health; // its source's, which passes to what it spawns

    struct {
        int32_t target_slot; // as for a unit
    } derived;
} Shot;

enum {
    INDEX_WORDS = (MAX_UNITS + 63) / 64,
    INDEX_BANDS = 32,
};

// Derived, and private to the simulation: sets of 64 slots by place and by body.
typedef struct {
    uint64_t left_by[INDEX_BANDS], top_by[INDEX_BANDS];         // that edge is in or before it
    uint64_t right_from[INDEX_BANDS], bottom_from[INDEX_BANDS]; // in or after it
    uint64_t reached[REACH_ALL + 1];
    uint64_t targetable[REACH_ALL + 1];
} SpatialIndex;

// Derived, and private to the simulation: the towers that enemies may march on, as sets of slots.
// Each is the half's princess towers or, with none, the king once it can be attacked.
typedef struct {
    uint8_t left, right; // as those enemies see it
} LaneTowers;

typedef struct {
    int32_t crowns;  // won by this side
    uint32_t fallen; // bit n: its tower n of the arena has fallen. Tower n has id n + 1
    bool surrendered;
    bool forfeited;
    EntityId last_unit_id;
    EntityId last_shot_id;
    int32_t unit_count;
    int32_t shot_count;
    Unit units[MAX_UNITS]; // the living, by rising id
    Shot shots[MAX_SHOTS]; // by rising id

    struct {
        CellGrid solid;      // walls and both sides' buildings, as this side sees them
        CellGrid blocked;    // those and open water
        CellGrid ice;        // water that a ford of either side covers
        int32_t tower_count; // that stand; they come first
        int32_t listed;      // units in the spatial index
        LaneTowers lanes;
        SpatialIndex spatial[INDEX_WORDS];
    } derived;
} Army;

typedef struct {
    int32_t elixir; // thousandths
    int32_t elixir_carry;
    int32_t leaked; // thousandths lost to a full bar
    int32_t plays;  // cards played, not counting cheats
    Ticks emote_at; // the first tick on which it may emote again
    // Cards, by deck index. In a draft, entries 2n and 2n + 1 are the pair on offer in round n; a
    // pick moves to 2n, and when the draft ends the odd entries are swapped with the opponent's.
    int32_t deck[MAX_DECK];
    int32_t order[MAX_DECK]; // deck indices: the hand by slot, then the next card, then the rest
    int32_t picks;           // made in the draft

    int32_t last_played; // 1 + the card that an echo would repeat; kept only in rules with an echo
    EntityId champion;   // its latest, who may have died
    Ticks ability_at;    // the first tick on which that one may use its ability again

    Ticks mark_at;    // the first tick on which it may mark a cell again
    bool surrendered; // kept only where it has a team-mate
} Seat;

typedef enum {
    PHASE_DRAFT,
    PHASE_REGULAR,
    PHASE_OVERTIME,
    PHASE_OVER,
} Phase;

typedef enum {
    RESULT_NONE,
    RESULT_BLUE,
    RESULT_RED,
    RESULT_DRAW,
} Result;

typedef enum {
    ENDING_NONE,
    ENDING_KING,
    ENDING_CROWNS,
    ENDING_OVERTIME,
    ENDING_TIEBREAK,
    ENDING_SURRENDER,
    ENDING_FORFEIT,
    ENDING_GOAL,
} Ending;

enum {
    ENDING_COUNT = ENDING_GOAL + 1
};

typedef struct {
    Ticks tick;  // steps run so far
    Ticks clock; // steps of battle: the same, less any draft
    int32_t mode;
    int32_t arena;
    int32_t seat_count;
    bool cheats;
    Phase phase;
    Result result;
    Ending ending;
    Seat seats[MAX_SEATS];
    Army armies[SIDE_COUNT];
} SimState;

static inline Side seat_side(int32_t seat) {
    return seat % 2 == 0 ? SIDE_BLUE : SIDE_RED;
}

// The other seat of its side, in a match of four.
static inline int32_t seat_mate(int32_t seat) {
    return (seat + SIDE_COUNT) % MAX_SEATS;
}

// In the owner's frame.
static inline Footprint unit_footprint(const Unit *unit) {
    return (Footprint){unit->position, {unit->derived.half, unit->derived.half}};
}

// NULL if it has died.
const Unit *army_find_unit(const Army *army, EntityId id);

// The card that an echo would repeat, or NONE.
static inline int32_t seat_last_played(const Seat *seat) {
    return seat->last_played - 1;
}

// The seat's living champion, or NULL.
const Unit *seat_champion(const SimState *state, int32_t seat);

// When the last status of this kind ends.
Ticks unit_status_until(const Unit *unit, StatusKind kind);

// Of the strongest in force at this tick, or 0.
int32_t unit_status_strength(const Unit *unit, StatusKind kind, Ticks tick);

// A troop that has faded by itself counts as cloaked.
bool unit_has_status(const Unit *unit, StatusKind kind, Ticks tick);

// Stunned or frozen.
static inline bool unit_is_held(const Unit *unit, Ticks tick) {
    return tick <
           max_i32(unit->statuses[STATUS_STUNNED].until, unit->statuses[STATUS_FROZEN].until);
}

static inline bool unit_is_carried(const Unit *unit) {
    return unit->activity >= ACTIVITY_DASHING;
}

// Off the ground for the moment, so that it passes over other troops.
static inline bool unit_is_aloft(const Unit *unit) {
    return unit->activity == ACTIVITY_JUMPING || unit_is_carried(unit);
}

// No attack, area or help touches it.
static inline bool unit_is_out_of_reach(const Unit *unit) {
    return unit->activity == ACTIVITY_BURROWING || unit->activity == ACTIVITY_DASHING ||
           unit->cover == COVER_UNDERGROUND;
}

static inline int32_t unit_full_health(const Unit *unit, const UnitKind *kind) {
    return unit->copy_health > 0 ? unit->copy_health : kind->health + unit->extra_health;
}

static inline bool unit_is_charging(const Unit *unit, const UnitKind *kind) {
    return kind->charge_after > 0 && unit->walked >= kind->charge_after;
}

// True while the side's king cannot be targeted.
bool army_king_is_locked(const Army *army, const Arena *arena);

// "blue", "red"; and for a result also "draw", or NULL for none.
const char *side_name(Side side);
const char *result_name(Result result);
const char *activity_name(Activity activity);

// "blue", "red", "blue2" or "red2".
const char *seat_name(int32_t seat);

// For a player without a name: "Blue", "Red", "Blue 2" or "Red 2".
const char *seat_plain_name(int32_t seat);

// Such as "king" or "forfeit"; NULL for none.
const char *ending_name(Ending ending);

#endif
