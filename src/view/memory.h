// What a View remembers from tick to tick. Places are world positions; times are the view's own.
#ifndef VIEW_MEMORY_H
#define VIEW_MEMORY_H

#include "sim/readout.h"
#include "token.h"
#include "view/view.h"

enum {
    MAX_FLARES = 384,
    LONG_AGO = -1000000,
};

typedef struct {
    EntityId id;
    Vec origin, previous, current;
    Millis born;
    // For a unit.
    Millis hit_at, struck_at;
    Vec heading;             // the way that it last walked or struck
    int32_t shown_health;    // trails the real one, so that a hit can be seen on the bar
    Vec parted;              // from its place to one where its glyph has room
    Vec eased, eased_before; // how far the glyph has followed that, at the last two ticks
    bool carried;
    Activity carried_by; // its last dash, leap or drag
    Vec departure;       // where that began
    Millis surfaced_at;  // when it last began to go underground or to come up
} Track;

// By rising id, as in the state.
typedef struct {
    int32_t unit_count, shot_count;
    Track units[MAX_UNITS];
    Track shots[MAX_SHOTS];
} Tracks;

typedef enum {
    FLARE_BLAST,    // over `reach`
    FLARE_PULSE,    // a blast that repeats, and so is gentler
    FLARE_SPARKS,   // on one victim
    FLARE_STRIKE,   // from `at` to `to`, in the effect's style
    FLARE_DUST,     // around a unit that lands
    FLARE_DEATH,    // of a troop
    FLARE_COLLAPSE, // of a building
    FLARE_SCORCH,
    FLARE_GLYPH,  // that floats up
    FLARE_BOLT,   // from the sky to `to`
    FLARE_GHOSTS, // along a dash that came from `to`
    FLARE_SOUL,   // from `to` to the unit `id`
    FLARE_DAMAGE, // the figure `subject`, at `to`
    FLARE_CALL,   // the name of an ability or an echo
    FLARE_NAME,   // of an effect that gives a sign, at `to`
} FlareKind;

enum {
    FLARE_KIND_COUNT = FLARE_NAME + 1
};

// The shape of an area in the world.
typedef struct {
    Vec half;
    Distance radius;
} Extent;

// Something that happened and is still to be seen. Its particles are worked out from its age and
// seed, so nothing is stepped.
typedef struct {
    FlareKind kind;
    Side side;
    Millis born;
    int32_t life_ms;
    int32_t seed;
    EntityId id;
    // An effect; for a death, a collapse, dust or ghosts, a unit kind; for a glyph, the character;
    // for a call, the card.
    int32_t subject;
    Colour colour; // of a glyph
    bool from_sky; // a spell's blast
    Vec at, to;
    Extent reach;
} Flare;

typedef enum {
    BANNER_NONE,
    BANNER_START,
    BANNER_RATE, // value: the elixir phase
    BANNER_OVERTIME,
    BANNER_CROWN, // value: the side that won it
    BANNER_TIME,  // value: seconds left
} BannerKind;

typedef struct {
    BannerKind kind;
    int32_t value;
    Millis born;
    Distance shift; // along the arena from its middle, to be clear of the units
} Banner;

typedef struct {
    int32_t emote;
    Millis emoted_at;
    Vec mark;
    Millis marked_at;
    int32_t seen_count;
    int32_t seen[MAX_DECK]; // cards that it has played
    int32_t hand[MAX_HAND];
    Millis dealt_at[MAX_HAND];
} SeatMemory;

// A unit as it stands on the screen in this frame.
typedef struct {
    const Unit *unit;
    const UnitKind *kind;
    const UnitArt *art;
    Track track;
    Side side;
    Point ground; // the middle of its footprint
    Box body;     // its glyph, with any lunge or leap
    Point facing; // a step of FULL
    Point eased;  // how far a crowd has moved its body
    int32_t sunk; // how much of it is under the ground, out of FULL
    bool champion;
} Sprite;

struct View {
    const Rules *rules;
    const Art *art;
    UnitArt units[MAX_UNIT_KINDS];
    EffectArt effects[MAX_EFFECTS];
    int32_t reels[MAX_UNIT_KINDS]; // the effect by which a kind reels, or NONE
    ArenaArt arena;

    int64_t ticks; // observed since the reset
    Tracks tracks[SIDE_COUNT];
    SeatMemory seats[MAX_SEATS];
    Millis crowned_at[SIDE_COUNT];
    Millis named_at[MAX_EFFECTS]; // when its sign last showed its name
    Banner banner;
    int32_t flare_count;
    Flare flares[MAX_FLARES];

    Sprite sprites[SIDE_COUNT * MAX_UNITS]; // room for view_draw
};

// The time at the start of the tick last observed.
static inline Millis view_time(const View *view) {
    return view->ticks * 1000 / TICKS_PER_SECOND;
}

// A tower has its figure instead.
static inline bool unit_has_bar(const Unit *unit, const UnitKind *kind) {
    return kind->tower == TOWER_NONE && unit->activity != ACTIVITY_BURROWING &&
           unit->health < unit_full_health(unit, kind);
}

Track track_start(EntityId id, Vec at, Millis now);
Track *tracks_find_unit(Tracks *tracks, EntityId id); // or NULL
void tracks_follow(View *view, const SimState *state);
void tracks_note(View *view, const Event *event); // a hit, a strike, a spawn or a change of cover

void crowd_ease(View *view, const SimState *state);

// The figure for a hit, added to `flare`, or false when the hit shows none or joined an earlier
// one.
bool damage_note(View *view, const SimState *state, const Event *event, Flare *flare);

// The clearest place close by for a name that reaches `half` to each side.
Vec name_place(const View *view, const SimState *state, Vec near, Distance half);

// The shift at which a banner meets the fewest units.
Distance banner_place(const View *view, const SimState *state);

void flares_expire(View *view);
void flares_note(View *view, const SimState *state, const Event *event);

// The ground that an area, a roll, a ford or a spawn covers.
Extent step_extent(const Arena *arena, const Step *step);

#endif
