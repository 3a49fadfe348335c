// The table of steps.
#include <string.h>

#include "sim/effect.h"

#define ARGUMENT(key, kind, member, low, high)                                                     \
    .name = (key), .type = ARGUMENT_##kind, .offset = offsetof(Step, member), .min = (low),        \
    .max = (high)
#define NEEDED(...) ARGUMENT(__VA_ARGS__), .required = true

#define SPEED NEEDED("speed", DECIMAL, speed, CELL / 10, MAX_SPEED)
#define TIME NEEDED("time", TICKS, time, 0, MAX_DURATION)
#define SPAN TIME, .idle_at_zero = true
#define AMOUNT NEEDED("amount", COUNT, amount, 0, MAX_AMOUNT), .idle_at_zero = true
#define DISTANCE NEEDED("distance", DECIMAL, distance, 0, MAX_DISTANCE)
#define RANGE NEEDED("range", DECIMAL, distance, 0, MAX_DISTANCE)
#define VICTIMS NEEDED("count", COUNT, count, 1, MAX_CHAIN)
#define PACE(most) NEEDED("by", PERCENT, percent, 1, most)
#define SIZE ARGUMENT("size", SIZE, size, 1, MAX_DISTANCE)
#define HITS ARGUMENT("hits", REACH, reach, 0, REACH_ALL), .absent = REACH_ALL, .idle_at_zero = true
#define UNIT NEEDED("unit", UNIT, subject, 0, MAX_UNIT_KINDS)

// Work, as measured by tests/tools/bench_worst.c and rounded up.
enum {
    A_LOOK = 6,     // measuring the gap to a unit
    A_TOUCH = 12,   // changing a unit and telling of it
    A_MOVE = 30,    // the same with a square root
    A_SEARCH = 1500 // for a free place, over the whole arena
};

// clang-format off
const StepType step_types[STEP_KIND_COUNT] = {
    [STEP_FROM_KING] = {"from_king", STEP_TRAVELS, .needs = NEEDS_SEQUEL},
    [STEP_TO] = {"to", STEP_TRAVELS,
                 {{ARGUMENT("ahead", DECIMAL, distance, -MAX_DISTANCE, MAX_DISTANCE)},
                  {ARGUMENT("right", DECIMAL, amount, -MAX_DISTANCE, MAX_DISTANCE)}},
                 .needs = NEEDS_SEQUEL},
    [STEP_HOME] = {"home", STEP_TRAVELS, {{SPEED}}, .needs = NEEDS_SEQUEL},
    [STEP_FLY] = {"fly", STEP_TRAVELS, {{SPEED}}, .needs = NEEDS_SEQUEL},
    [STEP_WAIT] = {"wait", STEP_TRAVELS, {{TIME}}, .needs = NEEDS_SEQUEL},
    [STEP_DASH] = {"dash", STEP_TRAVELS, {{SPEED}}, NEEDS_SOURCE | NEEDS_TROOP | NEEDS_TARGET,
                   .work = A_SEARCH},
    [STEP_LEAP] = {"leap", STEP_TRAVELS, {{SPEED}}, NEEDS_SOURCE | NEEDS_TROOP | NEEDS_TARGET,
                   .work = A_SEARCH},
    [STEP_FORD] = {"ford", STEP_TRAVELS, {{SIZE, .required = true}, {SPAN, .figure = "Ice lasts"}},
                   .has_zone = true, .work = A_MOVE},

    [STEP_PULSE] = {"pulse", STEP_REPEATS,
                    {{NEEDED("count", COUNT, count, 1, MAX_REPEATS)},
                     {NEEDED("every", TICKS, time, 1, MAX_DURATION)}}, .needs = NEEDS_SEQUEL},
    [STEP_ROLL] = {"roll", STEP_REPEATS,
                   {{SPEED}, {DISTANCE, .figure = "Rolls"}, {SIZE, .required = true}, {HITS}},
                   NEEDS_SEQUEL, .has_zone = true, .work = MAX_SHOTS, .unit_work = 2 * A_LOOK},
    [STEP_RAMPAGE] = {"rampage", STEP_REPEATS,
                      {{VICTIMS, .figure = "Dashes"}, {RANGE}, {SPEED}, {HITS},
                       {ARGUMENT("within", TICKS, time, 0, MAX_DURATION)}},
                      NEEDS_SOURCE | NEEDS_TROOP, .work = A_SEARCH, .unit_work = 2 * A_MOVE},

    [STEP_AREA] = {"area", STEP_SELECTS,
                   {{ARGUMENT("radius", DECIMAL, distance, 1, MAX_DISTANCE)}, {SIZE}, {HITS}},
                   .has_zone = true, .unit_work = A_LOOK},
    [STEP_CHAIN] = {"chain", STEP_SELECTS, {{VICTIMS, .figure = "Chains"}, {RANGE}, {HITS}},
                    .unit_work = A_LOOK},
    [STEP_STRONGEST] = {"strongest", STEP_SELECTS, {{VICTIMS, .figure = "Strikes"}},
                        NEEDS_SELECTION, .unit_work = A_LOOK},
    [STEP_HINDERED] = {"hindered", STEP_SELECTS, .needs = NEEDS_SEQUEL, .unit_work = A_LOOK},

    [STEP_DAMAGE] = {"damage", STEP_HARMS,
                     {{AMOUNT}, {ARGUMENT("towers", PERCENT, percent, 0, MAX_PERCENT), .absent = WHOLE}},
                     .unit_work = A_TOUCH},
    [STEP_PUSH] = {"push", STEP_HARMS, {{DISTANCE, .idle_at_zero = true, .figure = "Pushes"}},
                   NEEDS_TROOPS, .unit_work = A_MOVE},
    [STEP_PULL] = {"pull", STEP_HARMS, {{DISTANCE, .idle_at_zero = true, .figure = "Pulls"}},
                   NEEDS_TROOPS, .unit_work = A_MOVE},
    [STEP_REEL] = {"reel", STEP_HARMS, {{SPEED}}, NEEDS_SOURCE, .unit_work = A_SEARCH / 2},
    [STEP_STUN] = {"stun", STEP_HARMS, {{TIME, .figure = "Stuns"}},
                   .status = STATUS_STUNNED, .unit_work = A_TOUCH},
    [STEP_FREEZE] = {"freeze", STEP_HARMS, {{TIME, .figure = "Freezes"}},
                     .status = STATUS_FROZEN, .unit_work = A_TOUCH},
    [STEP_SLOW] = {"slow", STEP_HARMS, {{PACE(99), .figure = "Slows"}, {SPAN}},
                   .status = STATUS_SLOWED, .unit_work = 2 * A_TOUCH},
    [STEP_TAUNT] = {"taunt", STEP_HARMS, {{SPAN, .figure = "Taunts"}}, NEEDS_SOURCE,
                    .status = STATUS_TAUNTED, .unit_work = A_TOUCH},

    [STEP_HASTE] = {"haste", STEP_HELPS, {{PACE(MAX_PACE), .figure = "Hastes"}, {SPAN}},
                    NEEDS_TROOPS, .status = STATUS_HASTED, .unit_work = 2 * A_TOUCH},
    [STEP_FRENZY] = {"frenzy", STEP_HELPS, {{PACE(MAX_PACE), .figure = "Hits faster"}, {SPAN}},
                     NEEDS_TROOPS, .status = STATUS_FRENZIED, .unit_work = 2 * A_TOUCH},
    [STEP_CLOAK] = {"cloak", STEP_HELPS, {{SPAN, .figure = "Cloaks"}}, NEEDS_TROOPS,
                    .status = STATUS_CLOAKED, .unit_work = 2 * A_TOUCH},
    [STEP_SHIELD] = {"shield", STEP_HELPS,
                     {{AMOUNT, .figure = "Shields"}, {ARGUMENT("time", TICKS, time, 0, MAX_DURATION)}},
                     NEEDS_TROOPS, .status = STATUS_SHIELDED, .unit_work = 2 * A_TOUCH},
    [STEP_HEAL] = {"heal", STEP_HELPS, {{AMOUNT, .figure = "Heals"}}, NEEDS_TROOPS,
                   .unit_work = A_TOUCH},
    [STEP_COPY] = {"copy", STEP_HELPS,
                   {{NEEDED("health", COUNT, amount, 1, MAX_AMOUNT), .figure = "Copy health"}},
                   NEEDS_TROOPS, .work = 4 * A_SEARCH, .unit_work = A_SEARCH / 2},

    [STEP_SPAWN] = {"spawn", STEP_ACTS,
                    {{UNIT}, {ARGUMENT("count", COUNT, count, 1, MAX_FORMATION), .absent = 1,
                              .figure = "Spawns"}},
                    .has_zone = true, .work = 3 * A_SEARCH},
    [STEP_RAISE] = {"raise", STEP_ACTS, {{UNIT}, {ARGUMENT("plus", COUNT, count, 0, MAX_FORMATION)}},
                    NEEDS_SOURCE, .has_zone = true, .work = 3 * A_SEARCH},
    [STEP_LAUNCH] = {"launch", STEP_ACTS, {{NEEDED("effect", EFFECT, subject, 0, MAX_EFFECTS)}},
                     .work = A_MOVE},
    [STEP_ELIXIR] = {"elixir", STEP_ACTS,
                     {{NEEDED("amount", DECIMAL, amount, 0, MAX_ELIXIR * ELIXIR),
                       .idle_at_zero = true, .figure = "Yields"}}, .work = A_MOVE},
    [STEP_VANISH] = {"vanish", STEP_ACTS, .needs = NEEDS_SOURCE, .work = A_MOVE},
    [STEP_SIGN] = {"sign", STEP_ACTS, .work = A_TOUCH},
    [STEP_ECHO] = {.name = "echo", .role = STEP_ACTS},
};
// clang-format on

int32_t step_argument_count(StepKind kind) {
    int32_t count = 0;
    while (count < MAX_STEP_ARGUMENTS && step_types[kind].arguments[count].name != NULL) {
        count++;
    }
    return count;
}

int32_t step_value(const Step *step, const StepArgument *argument) {
    int32_t value = 0;
    memcpy(&value, (const char *)step + argument->offset, sizeof value);
    return value;
}

Step step_defaults(StepKind kind) {
    Step step = {.kind = kind};
    for (int32_t i = 0; i < step_argument_count(kind); i++) {
        const StepArgument *argument = &step_types[kind].arguments[i];
        memcpy((char *)&step + argument->offset, &argument->absent, sizeof argument->absent);
    }
    return step;
}
