// A quick sketch of how the whole field will go: every unit is there, but time goes in beats,
// shots land at once, and nothing is in the way but the river. It costs about a hundredth of the
// simulation, and is only roughly right.
#ifndef BOT_SKETCH_H
#define BOT_SKETCH_H

#include "sight.h"

enum {
    BEAT = 12,         // ticks
    MAX_FIGHTERS = 32, // a camp; further units are left out
    MAX_BLASTS = 10,
    FINE = 1024, // the whole, for a share that needs more than percent
};

#define NEVER INT32_MAX // for a time

typedef enum {
    CAMP_MINE,
    CAMP_THEIRS,
} Camp;

enum {
    CAMP_COUNT = 2
};

static inline Camp camp_other(Camp camp) {
    return camp == CAMP_MINE ? CAMP_THEIRS : CAMP_MINE;
}

// A unit in a sketch.
typedef struct {
    const UnitTraits *traits;
    Vec at;
    Vec stride; // of its last beat
    Distance half;
    uint32_t body;  // the Reach that touches it; 0 once dead, and before it arrives
    int32_t health; // without its shield
    int32_t shield;
    int32_t rate;   // its worth for FINE health
    Worth harm;     // that it has done
    int32_t target; // an index in the other camp, or NONE
    Ticks arrives_at;
    Ticks seen_at;       // cloaked or underground until then
    Ticks acts_at;       // deploying or held until then
    Ticks looks_at;      // nothing can come into its sight before then
    Ticks marches_until; // it only repeats its stride before then
    Ticks strikes_at;
    Ticks since; // it took its target, or while it walks since it set off
    Ticks timer_at;
    Ticks special_at;
    Ticks paced_until;
    Percent pace;
    bool engaged; // in range of its target
} Fighter;

// Towers come first.
typedef struct {
    int32_t tower_count;
    int32_t count;
    Fighter fighters[MAX_FIGHTERS];
} Force;

// A spell, or a unit's effect on an area, that is yet to land or still lingers.
typedef struct {
    const Impact *impact;
    Camp camp;
    Vec at;
    Ticks lands_at;
    Percent tower_share;
    int32_t rate;     // of the troops that it spawns; 0 to go by their kind
    int32_t spawned;  // so far
    uint32_t touched; // a bit for each that it passes over: a roll's victims so far, or a healer
} Blast;

// What a camp has lost, with what comes later counting for less.
typedef struct {
    Worth towers;
    Worth burnt;   // from towers by blasts, or too soon for any answer; not counted there
    Worth blasted; // troops and buildings, by blasts
    Worth at_home; // those lost otherwise
    Worth abroad;
    Worth to_towers; // abroad, and not counted there
} Losses;

typedef enum {
    BY_TROOP,
    BY_TOWER,
    BY_BLAST,
} Cause;

// How a sketch prices what happens in it.
typedef struct {
    Ticks horizon;
    Percent last_share; // that a loss at the horizon counts for
    Ticks sure_for;     // over which the harm that troops do to towers turns from sure to hoped for
    Percent wound_share; // of a unit's worth that goes with its health; the rest goes at its death
    Worth tower;         // the health of an outer tower
    Percent weak_tower;  // how much dearer the last of that health is than the first
    Worth crowns[CAMP_COUNT]; // the fall of one of this camp's towers
    // So that no play counts on what is only just within sight, or only just under a spell.
    Distance sight_margin;
    Distance spell_margin;
} SketchPrices;

// Of FINE, what a loss at this time counts for.
static inline int32_t prices_share_at(const SketchPrices *prices, Ticks time) {
    return FINE - (WHOLE - prices->last_share) * time * FINE / (WHOLE * prices->horizon);
}

// What it is worth to take a tower of `camp` from `health` down by `damage`.
Worth prices_tower(const SketchPrices *prices, const Sight *sight, Camp camp, const UnitKind *tower,
                   int32_t health, int32_t damage);

typedef struct {
    const Sight *sight;
    const SketchPrices *prices;
    Ticks now;
    Ticks beat;    // BEAT, and longer far ahead
    int32_t share; // of FINE, that a loss counts for now
    int32_t work;  // in tens of nanoseconds, roughly
    Losses losses[CAMP_COUNT];
    int32_t blast_count;
    Blast blasts[MAX_BLASTS];
    Force forces[CAMP_COUNT];
} Sketch;

// An empty field.
void sketch_clear(Sketch *sketch, const Sight *sight, const SketchPrices *prices);

// From the seat's view or a state stepped on from it, with all that is in flight or under ground.
// Times count from the view's tick.
void sketch_begin(Sketch *sketch, const Sight *sight, const SketchPrices *prices,
                  const SimState *state);

// As `*copy = *sketch`, at the cost of what is in it.
void sketch_copy(Sketch *copy, const Sketch *sketch);
void force_copy(Force *copy, const Force *force);

// Adds a card that is played at `place`, `wait` ticks from the view's tick.
void sketch_play(Sketch *sketch, Camp camp, const CardTraits *card, Vec place, Ticks wait);

// From the play to the moment that a spell strikes, or a troop arrives, at `place`.
Ticks sketch_delay(const Sight *sight, Camp camp, const CardTraits *card, Vec place);

// Plays one beat. Returns false at the horizon, or when nothing more can happen.
bool sketch_beat(Sketch *sketch);

// Plays all that are left.
void sketch_finish(Sketch *sketch);

// Whether a blast at `place` covers a body of this half width at `at`.
static inline bool impact_covers(const Impact *impact, Vec place, Vec at, Distance half) {
    const Vec gap = {abs_i32(at.x - place.x) - half - impact->half.x,
                     abs_i32(at.y - place.y) - half - impact->half.y};
    return gap.x < impact->radius && gap.y < impact->radius &&
           rough_length((Vec){max_i32(gap.x, 0), max_i32(gap.y, 0)}) <= impact->radius;
}

// Where it was this many ticks before the end of its last beat.
static inline Vec fighter_before(const Fighter *fighter, Ticks ticks) {
    return (Vec){fighter->at.x - fighter->stride.x * ticks / BEAT,
                 fighter->at.y - fighter->stride.y * ticks / BEAT};
}

// What its remaining health is worth, without its heirs.
static inline Worth fighter_worth(const Fighter *fighter) {
    return scale_i32(max_i32(fighter->health, 0) + fighter->shield, fighter->rate, FINE);
}

// The rest is shared by the sketch's own files.

static inline Distance fighter_gap(const Fighter *a, const Fighter *b) {
    return rough_gap(a->at, b->at, a->half + b->half);
}

static inline bool fighter_is_charging(const Fighter *fighter, Ticks now) {
    const Ticks after = fighter->traits->kind->charge_after;
    return after > 0 && now - fighter->since >= after;
}

// Those that could not have seen a newcomer look again.
static inline void force_alert(Force *force) {
    for (int32_t i = 0; i < force->count; i++) {
        force->fighters[i].looks_at = 0;
        force->fighters[i].marches_until = 0;
    }
}

// Also works out how soon another enemy could be the choice.
void fighter_choose_target(const Sketch *sketch, Fighter *fighter, const Force *enemies, Ticks now);

// Walks from `start` to the end of the beat, or until it has covered `need`. Returns when that is.
Ticks fighter_walk(const Sketch *sketch, Fighter *fighter, const Fighter *victim, Distance need,
                   Ticks start);

// Fighter.rate for a unit, by the card that it came from.
int32_t sketch_rate_of(const Sight *sight, const Unit *unit);

// The same for what a unit spawns from time to time.
int32_t sketch_brood_rate(const UnitTraits *brood);

// Returns NULL when the camp is full. A `rate` of 0 goes by the kind.
Fighter *sketch_add(Sketch *sketch, Camp camp, const UnitTraits *traits, Vec at, Ticks arrives_at,
                    int32_t rate);

// Puts one that has arrived within reach of its enemies.
void sketch_show(Sketch *sketch, Camp camp, Fighter *fighter);

// `count` of them around `at`.
void sketch_spawn(Sketch *sketch, Camp camp, const UnitTraits *traits, int32_t count, Vec at,
                  Ticks arrives_at, int32_t rate);

// Returns NULL when there are too many.
Blast *sketch_add_blast(Sketch *sketch, Camp camp, const Impact *impact, Vec at, Ticks lands_at);

// The same for a card's spell.
Blast *sketch_cast(Sketch *sketch, Camp camp, const CardTraits *card, Vec place, Ticks at);
// Takes health from a fighter of `camp`, and books the loss. Returns what that was worth.
Worth sketch_hurt(Sketch *sketch, Camp camp, Fighter *victim, int32_t damage, Cause cause);

// The booking alone, for `lost` of its health and shield together.
Worth sketch_book_harm(Sketch *sketch, Camp camp, const Fighter *victim, int32_t lost, Cause cause);

// Books a loss, or a gain if negative, at the present share. Returns what was booked.
Worth sketch_book(Sketch *sketch, Camp camp, const Fighter *fighter, Worth worth, Cause cause);

// The stun, slow and knock of an impact at `from`.
void sketch_afflict(const Impact *impact, Vec from, Fighter *victim, Ticks now);

// `unlock` also lets it be attacked.
void force_wake_king(Force *force, Ticks now, bool unlock);

// One beat of every blast.
void sketch_land_blasts(Sketch *sketch);

#endif
