// The rules of the game as plain data: what data/rules/ says, in the simulation's units.
//
// `content` fills a Rules, holds it to the limits and calls rules_prepare. From then on it is
// read only. It has no pointers, and it is too large for a thread's stack. The comments name each
// key's range where it differs from "0 to the MAX_ limit of its type".
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include <string.h>

#include "sim/effect.h"

typedef enum {
    BODY_GROUND,
    BODY_AIR,
    BODY_BUILDING,
} Body;

enum {
    BODY_COUNT = 3
};

// What an attack must reach to hit it.
static inline Reach body_reach(Body body) {
    return (Reach)(1U << (uint32_t)body);
}

typedef enum {
    TOWER_NONE,
    TOWER_PRINCESS, // worth a crown; opens its pocket and unlocks the king
    TOWER_KING,     // its fall ends the match
} TowerRole;

typedef struct {
    Ticks after; // on one target; rising from stage to stage
    Percent damage;
} RampStage;

typedef struct {
    char id[ID_SIZE];
    Body body;
    TowerRole tower; // towers are buildings
    int32_t size;    // cells across, from 1
    int32_t health;  // from 1
    int32_t armour;  // taken off each hit, which still deals at least 1
    int32_t shield;  // born with
    int32_t mass;    // from 1
    Speed speed;     // to MAX_WALKING_SPEED; 0 for a building
    Ticks deploy_time;
    Ticks lifetime;     // from being placed; 0 for no end
    bool jumps;         // over water; ground troops only
    Speed burrow_speed; // a played ground troop tunnels from its king to its cell; 0 for none

    Reach targets;
    Distance sight; // the simulation never sees less far than `range`
    Distance range;
    Distance min_range; // below `range`
    Ticks wind_up;      // from 1 tick to `hit_every`
    Ticks hit_every;

    Ticks charge_after;    // of walking; 0 for no charge
    Percent charge_speed;  // to MAX_PACE
    Percent charge_damage; // of the hit that ends the charge
    int32_t ramp_count;
    RampStage ramp[MAX_RAMP_STAGES];

    Ticks fades_after; // cloaked until it strikes, and again this long after; 0 for never
    bool hides;        // a building that is underground while it has no target

    Distance gather_range; // it keeps the soul of each troop that dies this near
    int32_t gather_limit;  // to MAX_FORMATION

    // A second attack, for a target at middle distance.
    Distance special_min_range, special_range;
    Ticks special_wind_up; // standing still; from 1
    Ticks special_every;

    int32_t on_attack; // effects, or NONE
    int32_t on_special;
    int32_t on_deploy; // when the deploy time ends
    int32_t on_death;
    int32_t on_timer;
    Ticks timer;     // at least a tick when there is an on_timer
    int32_t on_kill; // starts where each troop that it kills stood, if it is still alive itself

    char looks[ID_SIZE]; // empty for its own id
} UnitKind;

// The id by which art, sound and players know it.
static inline const char *unit_look(const UnitKind *kind) {
    return kind->looks[0] != '\0' ? kind->looks : kind->id;
}

// How far off it looks for targets. What cannot move has no use for one that it cannot hit.
static inline Distance unit_sight(const UnitKind *kind) {
    return kind->speed > 0
               ? max_i32(kind->sight, kind->range)
               : max_i32(kind->range, kind->on_special != NONE ? kind->special_range : 0);
}

enum {
    UNIT_HOOK_COUNT = 6
};

// Each of a kind's effects in turn, or NONE.
static inline int32_t unit_hook(const UnitKind *kind, int32_t index) {
    const int32_t hooks[UNIT_HOOK_COUNT] = {kind->on_attack, kind->on_special, kind->on_deploy,
                                            kind->on_death,  kind->on_timer,   kind->on_kill};
    return hooks[index];
}

typedef enum {
    CARD_TROOP,
    CARD_BUILDING,
    CARD_SPELL,
} CardKind;

typedef enum {
    PLACE_OWN_HALF, // and, for troops, the open pockets
    PLACE_ANYWHERE, // the default for spells; units still need ground that can hold them
} Placement;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[ABOUT_SIZE];
    char set[ID_SIZE]; // a mode plays the cards of one set
    int32_t cost;      // whole points
    Placement placement;
    int32_t unit;                  // a unit kind that is no tower, or NONE for a spell
    int32_t member_count;          // from 1; exactly 1 for a building
    Cell formation[MAX_FORMATION]; // x to the owner's right and y behind, facing the enemy
    int32_t on_cast;               // a spell's effect, or NONE

    int32_t on_ability; // a champion's effect, or NONE; it starts at the card's one troop
    char ability_name[TITLE_SIZE];
    int32_t ability_cost; // whole points
    Ticks ability_cooldown;

    int32_t on_play; // an effect that starts at its cell, beside what the card itself does; or NONE
    int32_t on_kill; // as a unit's, for its effects that no unit started
    char looks[ID_SIZE];

    // Derived by rules_prepare.
    CardKind kind;
    bool echoes;          // plays the seat's last card again, for that one's cost and its own
    int32_t units_needed; // room that a play needs in the pool
} Card;

static inline const char *card_look(const Card *card) {
    return card->looks[0] != '\0' ? card->looks : card->id;
}

typedef enum {
    TERRAIN_GRASS,
    TERRAIN_ROAD,   // plays as grass
    TERRAIN_BRIDGE, // plays as grass
    TERRAIN_WATER,
    TERRAIN_WALL, // stops jumpers too; flyers pass
} Terrain;

typedef struct {
    int32_t unit;    // a kind with a tower role; exactly one in an arena is a king
    Cell cell;       // its top left
    CellRect pocket; // where the enemy may place troops once it has fallen; may be empty
} TowerSite;

// One bit a cell: bit x of row y. Rows and bits past the arena's edge are there to spare checks.
enum {
    GRID_ROWS = 32
};

typedef struct {
    uint32_t rows[GRID_ROWS];
} CellGrid;

// Point-symmetric, and given for blue in world cells. Red has the reflection of everything.
typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[ABOUT_SIZE];
    char looks[ID_SIZE]; // empty for its own id
    int32_t width, height;
    Terrain terrain[MAX_ARENA_HEIGHT][MAX_ARENA_WIDTH];
    Cell forward;  // towards the enemy: (0, -1) or (1, 0)
    CellRect home; // where blue may place; apart from its reflection
    int32_t tower_count;
    TowerSite towers[MAX_TOWERS];

    // Derived by rules_prepare.
    CellGrid walls; // and everything outside the arena
    CellGrid water;
} Arena;

typedef struct {
    Ticks from;        // the first is 0, and they rise
    int32_t period_ms; // for one point; 100 to 600,000
} ElixirPhase;

typedef enum {
    DEAL_OWN,    // each player brings a deck
    DEAL_FIXED,  // both hold the mode's `deck`, unshuffled
    DEAL_MIRROR, // one random deck for both, in one order
    DEAL_DRAFT,  // pick one of two, deck_size / 2 times; the other goes to the opponent
} Deal;

enum {
    TOWER_FALLEN = MAX_AMOUNT // as a wound: it is down from the start, and earns no crown
};

typedef struct {
    Ticks every;
    int32_t effect;
} SideTimer;

// How one side of a mode differs from the other. Its effects have no source, as spells have none.
typedef struct {
    char id[ID_SIZE];       // empty for a side that the mode leaves as it is
    int32_t princess, king; // kinds that stand in place of the arena's, of the same size; or NONE
    int32_t wounds[MAX_TOWERS]; // at the start. A king, and any tower not fallen, keeps 1 health
    int32_t extra_start, extra_cap; // points of elixir on top of the mode's, or below it
    Percent elixir_rate;            // 1 to MAX_ELIXIR_RATE
    int32_t goal;                   // crowns with which it wins at once; 0 for none

    int32_t on_start;       // at its king
    int32_t on_enemy_death; // where a troop that is no copy has died
    int32_t timer_count;
    SideTimer timers[MAX_SIDE_TIMERS]; // at its king
} SideTerms;

static inline SideTerms side_terms_plain(void) {
    return (SideTerms){.princess = NONE,
                       .king = NONE,
                       .elixir_rate = WHOLE,
                       .on_start = NONE,
                       .on_enemy_death = NONE};
}

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[ABOUT_SIZE];
    char set[ID_SIZE];
    char resource[ID_SIZE]; // what the screen calls elixir
    int32_t arena_count;
    int32_t arenas[MAX_ARENAS]; // the first is the default

    int32_t seats; // 2, or 4 for two a side
    Deal deal;
    int32_t deck_size; // 1 to MAX_DECK; even for a draft
    int32_t hand_size; // 1 to MAX_HAND, and at most deck_size
    int32_t deck[MAX_DECK];
    Ticks draft_time; // then the first card of each open pair is picked

    int32_t elixir_start, elixir_cap; // whole points
    int32_t elixir_phase_count;
    ElixirPhase elixir_phases[MAX_ELIXIR_PHASES];

    Ticks time;                 // then more crowns wins; 0 starts in overtime
    Ticks overtime;             // the next crown wins; then the weakest tower loses
    int32_t king_crowns;        // 1 to MAX_TOWERS
    Percent spell_tower_damage; // to 100
    Percent king_health;        // 100 or more

    // Health that each exposed tower loses every second of overtime. Above 0, a lead in crowns
    // decides nothing before overtime is over.
    int32_t crumble;
    SideTerms sides[SIDE_COUNT]; // copies of those in the rules

    bool
        has_own_events; // derived by rules_prepare: it crumbles, or a side has effects by the clock
} Mode;

typedef struct {
    int32_t drag;         // the share of its speed that a body loses a second; 1 to 30
    Distance swing_reach; // past its range, a swing that has begun still lands; to 4 cells
    Ticks emote_every;    // a seat's emotes are at least this far apart
    Ticks mark_every;     // and its marks
} Physics;

// What troops have learnt since release 1.0. Each is off unless the rules ask for it, so that older
// rules play as they always did.
typedef struct {
    bool lanes;             // with nothing in sight, a troop keeps to its half of the field
    bool passing;           // troops that ignore each other squeeze past
    bool stun_retargets;    // a stun or a freeze makes a unit choose its target afresh
    bool knock_ends_charge; // a push or a pull does
    bool back_off;          // a troop with a least range steps back to shoot
    bool knock_from_source; // a push or a pull after a projectile acts from its shooter
    bool scatter;           // a spawn after an area is spread over that area
    bool swarms_step_back;  // a formation that reaches ahead of its cell gives ground to fit
} Behaviour;

typedef struct {
    Physics physics;
    Behaviour behaviour;
    int32_t menu_arena; // or NONE
    bool work_limited;  // by MAX_TICK_WORK; false in matches that release 1.0 may have played
    int32_t card_count, unit_count, effect_count, arena_count, mode_count, side_count;
    Card cards[MAX_CARDS];
    UnitKind units[MAX_UNIT_KINDS];
    Effect effects[MAX_EFFECTS];
    Arena arenas[MAX_ARENAS];
    Mode modes[MAX_MODES];
    SideTerms sides[MAX_SIDE_TERMS];

    bool has_echo; // derived by rules_prepare
} Rules;

// Fills in the derived fields. No effect or unit may lead back to itself through its spawns,
// launches and hooks.
void rules_prepare(Rules *rules);

// Each returns the index, or NONE.
int32_t rules_find_card(const Rules *rules, const char *id);
int32_t rules_find_unit(const Rules *rules, const char *id);
int32_t rules_find_effect(const Rules *rules, const char *id);
int32_t rules_find_arena(const Rules *rules, const char *id);
int32_t rules_find_mode(const Rules *rules, const char *id);

// The first step of this kind in an effect or in what it launches. NULL if there is none, or if
// `effect` is NONE.
const Step *effect_find(const Rules *rules, int32_t effect, StepKind kind);

// The next step that covers some ground, from the effect's step `from` on; or NULL likewise.
const Step *effect_zone(const Rules *rules, int32_t effect, int32_t from);

static inline bool card_is_champion(const Card *card) {
    return card->on_ability != NONE;
}

// A card's name says so, wherever it is shown.
static inline bool card_is_upgraded(const Card *card) {
    const size_t length = strlen(card->name);
    return length > 0 && card->name[length - 1] == '+';
}

// The arena that menus offer first. Flags, the console and four seats take the mode's first.
int32_t mode_menu_arena(const Rules *rules, int32_t mode);

// The kind that a side has on one of the arena's sites.
int32_t mode_tower_kind(const Rules *rules, const Mode *mode, Side side, const TowerSite *site);

// When unhurt.
int32_t mode_tower_health(const Mode *mode, const UnitKind *tower);

// At the start of a match; 0 for one that has fallen before it.
int32_t mode_tower_start(const Rules *rules, const Mode *mode, const Arena *arena, Side side,
                         int32_t index);

// A side's bar, in whole points.
static inline int32_t mode_elixir_cap(const Mode *mode, Side side) {
    return clamp_i32(mode->elixir_cap + mode->sides[side].extra_cap, 1, MAX_ELIXIR);
}

static inline int32_t mode_elixir_start(const Mode *mode, Side side) {
    return clamp_i32(mode->elixir_start + mode->sides[side].extra_start, 0,
                     mode_elixir_cap(mode, side));
}

// The milliseconds that one point takes a side in this phase, rounded up.
static inline int32_t mode_elixir_period(const Mode *mode, Side side, int32_t phase) {
    const Percent rate = mode->sides[side].elixir_rate;
    return (mode->elixir_phases[phase].period_ms * WHOLE + rate - 1) / rate;
}

bool mode_has_card(const Mode *mode, const Card *card);
bool mode_has_arena(const Mode *mode, int32_t arena);

// The index of the elixir phase at this time of the battle.
int32_t mode_elixir_phase(const Mode *mode, Ticks clock);

// True when a ground troop of this size can walk from every cell of blue's home on which it fits
// to the side of every enemy tower, with all towers standing. Needs rules_prepare.
bool arena_can_be_crossed(const Rules *rules, const Arena *arena, int32_t troop_size);

// Half of a step's rectangle, turned the way that the arena is played.
static inline Vec step_half_size(const Arena *arena, const Step *step) {
    const Vec half = {step->size.x / 2, step->size.y / 2};
    return arena->forward.x == 0 ? half : (Vec){half.y, half.x};
}

// Between a side's own frame and world coordinates.
static inline Vec arena_to_world(const Arena *arena, Side side, Vec own) {
    const Vec centre = {arena->width * HALF_CELL, arena->height * HALF_CELL};
    return side == SIDE_BLUE ? vec_add(centre, own) : vec_sub(centre, own);
}

static inline Vec arena_from_world(const Arena *arena, Side side, Vec world) {
    const Vec centre = {arena->width * HALF_CELL, arena->height * HALF_CELL};
    return side == SIDE_BLUE ? vec_sub(world, centre) : vec_sub(centre, world);
}

// A world cell as `side` sees it from its own end, and back again: red's is the reflection.
static inline Cell arena_cell_for(const Arena *arena, Side side, Cell cell) {
    return side == SIDE_BLUE ? cell : (Cell){arena->width - 1 - cell.x, arena->height - 1 - cell.y};
}

static inline CellRect rect_reflected(const Arena *arena, CellRect rect) {
    return (CellRect){arena->width - rect.x - rect.width, arena->height - rect.y - rect.height,
                      rect.width, rect.height};
}

// Blue's, in world cells.
static inline CellRect tower_rect(const Rules *rules, const TowerSite *site) {
    const int32_t size = rules->units[site->unit].size;
    return (CellRect){site->cell.x, site->cell.y, size, size};
}

static inline bool grid_has(const CellGrid *grid, Cell cell) {
    return (grid->rows[cell.y] >> (uint32_t)cell.x & 1U) != 0;
}

#endif
