// What a player in one seat knows. Plays are chosen from this alone, never from the real state,
// so none can depend on anything that it leaves out.
//
// Places are in the bot's own terms, whatever its side and the arena: from the centre, x is to the
// right and y is towards the enemy.
#ifndef BOT_SIGHT_H
#define BOT_SIGHT_H

#include "knobs.h"
#include "tally.h"
#include "traits.h"

// A unit on the field.
typedef struct {
    const UnitTraits *traits;
    Vec at;            // where it will be when a play decided now lands
    Vec velocity;      // zero unless it is on its way somewhere
    int32_t health;    // with any shield
    Worth worth;       // what is left of it; 0 for a tower
    Ticks cloaked_for; // by an effect, for this long after the play lands
    bool faded;        // by itself, until it strikes
    bool underground;
    bool asleep;
    bool locked; // a king that cannot be targeted
} Piece;

// Towers come first.
typedef struct {
    int32_t tower_count;
    int32_t count;
    Worth worth;
    Piece items[MAX_UNITS];
} Pieces;

// A card that enough elixir would let the bot play. An echo appears as the card that it repeats.
typedef struct {
    const CardTraits *traits;
    int32_t card;
    int32_t deck_index;
    Worth cost;
    Ticks held;      // in the hand so far
    Ticks short_for; // until it can be paid for; 0 if it can when the play is given
} HandCard;

// What an echo adds to the cost of its card.
static inline Worth echo_surcharge(const HandCard *card) {
    return card->cost - card->traits->cost;
}

// The lie of the land.
typedef struct {
    Vec half;       // of the arena
    Distance edge;  // x of the middle of the outermost file on which the bot may place
    Distance front; // y of the middle of the foremost row on which the bot may place
    Distance gates[MAX_ARENA_HEIGHT]; // for each file, x of the nearest way over the middle
    Vec tower;                        // the bot's first outer tower
    int32_t tower_kind;
    Distance lane;        // x of the right-hand one
    Distance pocket;      // y of the middle of the deepest row that a fallen tower opens
    int32_t tower_health; // of an outer tower
    bool unguarded;       // the towers do not shoot
} Ground;

typedef struct {
    const Rules *rules;
    const Traits *traits;
    const int32_t *knobs; // by Knob
    int32_t seat;

    const Mode *mode;
    const Arena *arena;
    Ground ground;
    Ticks lead;         // from now until a play decided now lands
    Worth elixir;       // by the time that the play is given
    Worth cap;          // of the bar
    Worth room;         // in the bar, by then
    int32_t period_ms;  // for a point of elixir
    Worth their_elixir; // by the tally; of two opponents, the fuller bar
    int32_t opponent_count;
    OpponentTally opponents[MAX_SEATS / SIDE_COUNT];
    Ticks time_left; // until the clock next decides the match
    int32_t crown_lead;
    Vec mark; // the team-mate's, if sight_has_mark
    int32_t hand_count;
    HandCard hand[MAX_HAND];
    Pieces mine;
    Pieces theirs;
    const Piece *champion;    // among `mine`, if its ability will be ready and paid for; or NULL
    Ticks opens_at;           // on the clock, if nothing has made it play by then
    Ticks drawn_at[MAX_DECK]; // on the clock, by deck index; NONE while out of the hand
    SeatView view;
} Sight;

// Forgets what it remembered. `rules`, `traits`, `knobs` and `seat` must be set.
void sight_reset(Sight *sight);

// Takes in what the seat can see. In a draft only `view` is filled.
void sight_look(Sight *sight, const SimState *state, const History *history, Ticks reaction,
                Ticks delay);

// Fills in `ground` from `arena`.
void sight_survey(Sight *sight);

// The world cell that holds this place, or the nearest one in the arena.
Cell sight_cell(const Sight *sight, Vec place);

// Whether it is time for the bot's first play, on an empty field.
bool sight_opens(const Sight *sight);

// Whether the team-mate has lately marked a cell, and whether that is near this place.
bool sight_has_mark(const Sight *sight);
bool sight_is_marked(const Sight *sight, Vec place, Distance radius);

// The middle of these world cells.
Vec sight_middle(const Sight *sight, CellRect cells);

// From the seat's own frame (see sim/geometry.h) to the bot's terms.
static inline Vec sight_place(const Sight *sight, Vec own) {
    return sight->arena->forward.x == 0 ? (Vec){own.x, -own.y} : (Vec){own.y, own.x};
}

// The same from the frame of a friend or of an enemy.
static inline Vec sight_place_of(const Sight *sight, bool friendly, Vec own) {
    return sight_place(sight, friendly ? own : vec_negate(own));
}

static inline Side sight_side(const Sight *sight) {
    return seat_side(sight->seat);
}

// What a copy of this kind of unit is like.
static inline const UnitTraits *sight_copy_of(const Sight *sight, const UnitKind *kind) {
    return &sight->traits->copies[kind - sight->rules->units];
}

// What a spell takes from a tower in this mode.
static inline int32_t sight_tower_damage(const Sight *sight, const Impact *cast) {
    return scale_i32(cast->tower_damage, sight->mode->spell_tower_damage, WHOLE);
}

// Within 2% of the true length, without a root.
static inline Distance rough_length(Vec a) {
    const Distance most = max_i32(abs_i32(a.x), abs_i32(a.y));
    const Distance least = min_i32(abs_i32(a.x), abs_i32(a.y));
    return (Distance)((uint32_t)max_i32(128 * most + 20 * least, 108 * most + 71 * least) / 128);
}

static inline Distance rough_distance(Vec a, Vec b) {
    return rough_length(vec_sub(a, b));
}

// Between the edges of two squares whose half widths come to `halves`.
static inline Distance rough_gap(Vec a, Vec b, Distance halves) {
    return rough_length(
        (Vec){max_i32(abs_i32(a.x - b.x) - halves, 0), max_i32(abs_i32(a.y - b.y) - halves, 0)});
}

// Their half widths together.
static inline Distance kinds_halves(const UnitKind *a, const UnitKind *b) {
    return (a->size + b->size) * HALF_CELL;
}

// 0 for what has no speed, and so starts on the spot.
static inline Ticks time_to_cover(Vec from, Vec to, Speed speed) {
    return speed == 0 ? 0 : rough_distance(from, to) * TICKS_PER_SECOND / speed;
}

// The place `distance` from `from` on the line to `to`.
static inline Vec towards(Vec from, Vec to, Distance distance) {
    const Vec way = vec_sub(to, from);
    const Distance length = max_i32(rough_length(way), 1);
    return (Vec){from.x + scale_i32(way.x, distance, length),
                 from.y + scale_i32(way.y, distance, length)};
}

// The tower of these that troops at `place` would walk to, or NULL when none is left.
const Piece *pieces_nearest_tower(const Pieces *pieces, Vec place);

// The enemy's tower at the end of the lane at this x.
static inline const Piece *sight_lane_tower(const Sight *sight, Distance lane) {
    return pieces_nearest_tower(&sight->theirs, (Vec){lane, sight->ground.half.y / 2});
}
// The tower with the least health that can be attacked, or NULL.
const Piece *pieces_weakest_tower(const Pieces *pieces);

// What the units within `radius` of `place` are worth.
Worth pieces_worth_near(const Pieces *pieces, Vec place, Distance radius);

// The cost of its side's spells that are about to land within `radius` of `place`.
Worth sight_spells_near(const Sight *sight, Vec place, Distance radius);

// What it is worth to take a tower from `health` down by `damage`.
Worth sight_tower_worth(const Sight *sight, int32_t health, int32_t damage);

// How much longer it takes until the bar holds `cost`.
Ticks sight_wait_for(const Sight *sight, Worth cost);

// The same for the cheapest card in the hand, but at most a few seconds.
Ticks sight_wait_for_any(const Sight *sight);

// The x at which a walker that is at this x crosses the middle.
Distance sight_gate(const Sight *sight, Distance x);

#endif
