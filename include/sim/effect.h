// An effect is a list of steps that a Shot carries out from the top. One table describes each kind
// of step, for the parser, the checks, the cards' figures and the engine alike.
//
// A shot starts at its unit, the *source*, aimed at that unit's target; a spell starts at its cell.
// Actions apply to the shot's target until a selecting step picks others. Harm only ever reaches
// enemies, and help only friends. Help with nothing selected goes to the source.
//
// A new step takes a kind here, a row in src/sim/step_types.c and a case in src/sim/shots.c.
#ifndef SIM_EFFECT_H
#define SIM_EFFECT_H

#include "sim/limits.h"
#include "sim/status.h"

// What an attack or an area touches: a set of these bits. A building is not REACH_GROUND.
typedef enum {
    REACH_GROUND = 1,
    REACH_AIR = 2,
    REACH_BUILDINGS = 4,
    REACH_ALL = 7,
} Reach;

typedef enum {
    STEP_FROM_KING, // jump to the owner's king
    STEP_TO,        // jump to `distance` ahead of the arena's middle and `amount` to its right
    STEP_HOME,      // follow the target's live position at `speed`; to its last one if it dies
    STEP_FLY,       // fly at `speed` to where the shot was aimed
    STEP_WAIT,      // for `time`
    STEP_DASH,      // the source rushes to the target at `speed`, out of reach on the way
    STEP_LEAP,      // the source jumps at `speed` to where the target is now
    STEP_FORD,      // the water under a rectangle of `size` bears troops for `time`

    STEP_PULSE,   // `count` times, the first at once and then every `time` (at least a tick)
    STEP_ROLL,    // roll `distance` forward at `speed`, selecting once each enemy that `size` meets
    STEP_RAMPAGE, // dash to `count` enemies in turn, each the nearest within `distance` that it has
                  // not met; waits `time` for the first

    STEP_AREA,  // all in `reach` within `distance` of the shot, or under a rectangle of `size`
    STEP_CHAIN, // the target, then the nearest in `reach` within `distance` of the last; `count`
    STEP_STRONGEST, // of the enemies selected, the `count` with the most health
    STEP_HINDERED,  // of those, the stunned, frozen and slowed; with none the rest is not run

    STEP_DAMAGE, // `amount`; a tower takes `percent` of it
    STEP_PUSH,   // one impulse that slides a troop of mass 1 to 4 `distance`, and heavier ones less
    STEP_PULL,   // the same towards the shot, never past it
    STEP_REEL,   // drags a troop to the source at `speed`, or the source to a building
    STEP_STUN,
    STEP_FREEZE,
    STEP_SLOW,
    STEP_TAUNT, // those that can attack the source do

    STEP_HASTE,
    STEP_FRENZY,
    STEP_CLOAK,
    STEP_SHIELD, // `amount` for `time`, or until broken if that is 0
    STEP_HEAL,   // `amount`; an area does not heal the source
    STEP_COPY,   // a twin with `amount` health of each troop that is no copy itself

    STEP_SPAWN,  // `count` units of kind `subject` around the shot
    STEP_RAISE,  // the same, and one more for each soul that the source has gathered
    STEP_LAUNCH, // a new shot of effect `subject`, from here, with the same target
    STEP_ELIXIR, // the owner gains `amount` thousandths
    STEP_VANISH, // the source dies
    STEP_SIGN,   // shows the effect's name, and changes nothing
    STEP_ECHO,   // a card's only step, which never runs: see Card.echoes
} StepKind;

enum {
    STEP_KIND_COUNT = STEP_ECHO + 1,
    MAX_STEP_ARGUMENTS = 5,
};

typedef struct {
    StepKind kind;
    int32_t amount;
    int32_t count;
    int32_t subject; // index of a unit kind or an effect
    Percent percent;
    Ticks time;
    Speed speed;
    Distance distance;
    Vec size; // across and along the owner's way forward
    Reach reach;
} Step;

typedef enum {
    STEP_TRAVELS, // may take time, and ends the selection
    STEP_REPEATS, // runs the rest of the list many times, so none of that may take time
    STEP_SELECTS,
    STEP_HARMS, // the enemies selected
    STEP_HELPS, // the friendly troops in the area selected, or else the source
    STEP_ACTS,  // on no selection
} StepRole;

typedef enum {
    ARGUMENT_COUNT,
    ARGUMENT_PERCENT,
    ARGUMENT_DECIMAL, // in thousandths
    ARGUMENT_TICKS,
    ARGUMENT_SIZE,
    ARGUMENT_REACH,
    ARGUMENT_UNIT,
    ARGUMENT_EFFECT,
} ArgumentType;

typedef struct {
    const char *name; // NULL ends the list
    ArgumentType type;
    size_t offset; // in a Step
    int32_t min, max;
    bool required;
    int32_t absent;     // the value of one that is left out
    bool idle_at_zero;  // the step then does nothing
    const char *figure; // its label on a card, or NULL
} StepArgument;

// What a step cannot work without: a set of these bits.
typedef enum {
    NEEDS_SOURCE = 1,    // a living one
    NEEDS_TROOP = 2,     // a source that is no building
    NEEDS_TARGET = 4,    // the shot's own
    NEEDS_SELECTION = 8, // a selecting step before it
    NEEDS_TROOPS = 16,   // among those selected
    NEEDS_SEQUEL = 32,   // a step after it
} StepNeeds;

typedef struct {
    const char *name;
    StepRole role;
    StepArgument arguments[MAX_STEP_ARGUMENTS]; // the first may be given without its name
    uint32_t needs;
    bool has_zone;     // covers ground that a preview can show
    StatusKind status; // that it gives, for the steps that give one
    int32_t work;      // for a run, or with a `count` for each of those
    int32_t unit_work; // and for each unit that it then looks at
} StepType;

extern const StepType step_types[STEP_KIND_COUNT];

static inline const StepType *step_type(StepKind kind) {
    return &step_types[kind];
}

int32_t step_argument_count(StepKind kind);

// The number that an argument holds; a size's width.
int32_t step_value(const Step *step, const StepArgument *argument);

// With every argument as if it were left out.
Step step_defaults(StepKind kind);

// Of one run over this many units, at worst.
static inline int32_t step_work(const Step *step, int32_t units) {
    const StepType *type = step_type(step->kind);
    const int32_t souls = step->kind == STEP_RAISE ? MAX_FORMATION : 0;
    // A repeating step spreads its count over many ticks.
    const int32_t runs = type->role == STEP_REPEATS ? 1 : max_i32(step->count + souls, 1);
    return runs * (type->work + type->unit_work * units);
}

// Names a step among all the rules' effects. 0 names none.
typedef uint16_t StepNumber;

// What an effect comes to, with its pulses and all that it launches. Sums stop at MAX_SUM.
typedef struct {
    int32_t damage;       // to one unit that stays in it from start to end
    int32_t tower_damage; // the same for a tower, before the mode's share for spells
    int32_t hits;         // that the damage comes in
    int32_t aid;          // healing and shields, likewise
    int32_t elixir;       // thousandths
    int32_t spawned;      // units, copies and raised souls aside
    Ticks stop;           // the longest stun or freeze
    Reach damaged;        // what the areas, chains and rolls that deal damage touch
    Distance splash;      // the widest area's radius, or half its width

    Ticks delay;  // of waiting before the first hit
    Speed flight; // from the king; 0 when it starts on the spot
    Ticks lasts;  // of pulsing
    bool pulses;  // by a step of its own

    int32_t offspring; // the shots and units that it leads to, their own effects included
    int32_t work;      // of its busiest tick, among full armies

    StepNumber first[STEP_KIND_COUNT];  // see effect_find
    StepNumber zones[MAX_EFFECT_STEPS]; // see effect_zone
} EffectSummary;

enum {
    MAX_SUM = 9999999
};

typedef struct {
    // A named effect's id, or for one written in place its owner's id and hook: "wizard.attack",
    // "golem.death", "fireball.cast", "warlord.ability".
    char id[EFFECT_ID_SIZE];
    int32_t step_count;
    Step steps[MAX_EFFECT_STEPS];

    EffectSummary summary; // derived by rules_prepare

    char name[TITLE_SIZE];      // that a sign shows; may be empty
    char looks[EFFECT_ID_SIZE]; // empty for its own id
} Effect;

// The id by which art and sound know it.
static inline const char *effect_look(const Effect *effect) {
    return effect->looks[0] != '\0' ? effect->looks : effect->id;
}

#endif
