#include "summary.h"

_Static_assert(MAX_EFFECTS *MAX_EFFECT_STEPS < UINT16_MAX, "a StepNumber can name every step");

static StepNumber number_of(int32_t effect, int32_t step) {
    return (StepNumber)(effect * MAX_EFFECT_STEPS + step + 1);
}

static const Step *step_numbered(const Rules *rules, StepNumber number) {
    const int32_t index = number - 1;
    return number == 0 ? NULL
                       : &rules->effects[index / MAX_EFFECT_STEPS].steps[index % MAX_EFFECT_STEPS];
}

const Step *effect_find(const Rules *rules, int32_t effect, StepKind kind) {
    return effect == NONE ? NULL : step_numbered(rules, rules->effects[effect].summary.first[kind]);
}

const Step *effect_zone(const Rules *rules, int32_t effect, int32_t from) {
    return effect == NONE || from >= MAX_EFFECT_STEPS
               ? NULL
               : step_numbered(rules, rules->effects[effect].summary.zones[from]);
}

// Going down one list of steps.
typedef struct {
    EffectSummary *sum;
    const Step *selection; // NULL while it is the shot's target
    int32_t pulses;        // how often each step from here on runs on one unit
    int32_t runs;          // and how often it runs at all
} Walk;

static void add(int32_t *total, int32_t amount, int32_t times) {
    *total = (int32_t)min_i64(*total + (int64_t)amount * times, MAX_SUM);
}

static void add_selection(Walk *walk, const Step *step) {
    walk->selection = step;
    if (step_type(step->kind)->has_zone && walk->pulses > 0) {
        const Distance radius = step->size.x > 0 ? step->size.x / 2 : step->distance;
        walk->sum->splash = max_i32(walk->sum->splash, radius);
    }
}

static void add_repeats(Walk *walk, const Step *step) {
    if (step->kind == STEP_PULSE) {
        walk->selection = NULL;
        walk->pulses = step->count;
        walk->sum->pulses = true;
        walk->sum->lasts = max_i32(walk->sum->lasts, min_i32(step->count * step->time, MAX_SUM));
    } else {
        add_selection(walk, step);
    }
    // A roll has no count. It runs on each tick that it meets someone, which the enemy decides.
    walk->runs = max_i32(step->count, 1);
}

static void add_travel(Walk *walk, const Step *step) {
    EffectSummary *sum = walk->sum;
    walk->selection = NULL;
    if (step->kind == STEP_WAIT && sum->hits == 0) {
        add(&sum->delay, step->time, 1);
    } else if (step->kind == STEP_FLY && sum->first[STEP_FROM_KING] != 0) {
        sum->flight = step->speed;
    }
}

static void add_harm(Walk *walk, const Step *step) {
    EffectSummary *sum = walk->sum;
    if (step->kind == STEP_DAMAGE) {
        add(&sum->damage, step->amount, walk->pulses);
        add(&sum->tower_damage, scale_i32(step->amount, step->percent, WHOLE), walk->pulses);
        add(&sum->hits, 1, walk->pulses);
        if (walk->selection != NULL) {
            sum->damaged = (Reach)((uint32_t)sum->damaged | (uint32_t)walk->selection->reach);
        }
    } else if (step->kind == STEP_STUN || step->kind == STEP_FREEZE) {
        sum->stop = max_i32(sum->stop, step->time);
    }
}

static void add_launched(Walk *walk, const EffectSummary *child) {
    EffectSummary *sum = walk->sum;
    add(&sum->delay, child->delay, sum->hits == 0);
    add(&sum->damage, child->damage, walk->pulses);
    add(&sum->tower_damage, child->tower_damage, walk->pulses);
    add(&sum->hits, child->hits, walk->pulses);
    add(&sum->aid, child->aid, walk->pulses);
    add(&sum->elixir, child->elixir, walk->runs);
    add(&sum->spawned, child->spawned, walk->runs);
    add(&sum->offspring, child->offspring, walk->runs);
    sum->stop = max_i32(sum->stop, child->stop);
    sum->damaged = (Reach)((uint32_t)sum->damaged | (uint32_t)child->damaged);
    sum->splash = max_i32(sum->splash, child->splash);
    sum->flight = max_i32(sum->flight, child->flight);
    sum->lasts = max_i32(sum->lasts, child->lasts);
    // Children that pulse can all be at work together. Others act once, each in its turn.
    add(&sum->work, child->work, child->lasts > 0 ? min_i32(walk->runs, MAX_SHOTS) : 1);
    for (int32_t kind = 0; kind < STEP_KIND_COUNT; kind++) {
        sum->first[kind] = sum->first[kind] != 0 ? sum->first[kind] : child->first[kind];
    }
}

static void note_zones(const Rules *rules, int32_t index, EffectSummary *sum) {
    const Effect *effect = &rules->effects[index];
    StepNumber own = 0;
    StepNumber launched = 0;
    for (int32_t i = effect->step_count - 1; i >= 0; i--) {
        const Step *step = &effect->steps[i];
        if (step_type(step->kind)->has_zone) {
            own = number_of(index, i);
        } else if (step->kind == STEP_LAUNCH) {
            launched = rules->effects[step->subject].summary.zones[0];
        }
        sum->zones[i] = own != 0 ? own : launched;
    }
}

static const EffectSummary *summarise(Rules *rules, int32_t index);

// The rules have no cycles, so the recursion ends.
// NOLINTBEGIN(misc-no-recursion)
static int32_t unit_offspring(Rules *rules, const UnitKind *kind) {
    int32_t total = 1;
    for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
        const int32_t hook = unit_hook(kind, i);
        add(&total, hook == NONE ? 0 : summarise(rules, hook)->offspring, 1);
    }
    return total;
}

static void add_act(Rules *rules, Walk *walk, const Step *step) {
    EffectSummary *sum = walk->sum;
    if (step->kind == STEP_LAUNCH) {
        add_launched(walk, summarise(rules, step->subject));
    } else if (step->kind == STEP_SPAWN || step->kind == STEP_RAISE) {
        const int32_t most = step->count + (step->kind == STEP_RAISE ? MAX_FORMATION : 0);
        add(&sum->spawned, step->count, walk->runs);
        add(&sum->offspring, unit_offspring(rules, &rules->units[step->subject]),
            most * walk->runs);
    } else if (step->kind == STEP_ELIXIR) {
        add(&sum->elixir, step->amount, walk->runs);
    }
}

static void add_step(Rules *rules, Walk *walk, const Step *step) {
    const StepRole role = step_type(step->kind)->role;
    const bool on_one = (role == STEP_HARMS || role == STEP_HELPS) && walk->selection == NULL;
    add(&walk->sum->work, step_work(step, on_one ? 1 : MAX_UNITS), 1);
    switch (role) {
    case STEP_TRAVELS:
        add_travel(walk, step);
        break;
    case STEP_REPEATS:
        add_repeats(walk, step);
        break;
    case STEP_SELECTS:
        if (step->kind == STEP_HINDERED) {
            walk->pulses = 0; // the rest may well reach nobody
        } else if (step->kind != STEP_STRONGEST) {
            add_selection(walk, step);
        }
        break;
    case STEP_HARMS:
        add_harm(walk, step);
        break;
    case STEP_HELPS:
        add(&walk->sum->aid, step->kind == STEP_COPY ? 0 : step->amount, walk->pulses);
        break;
    case STEP_ACTS:
        add_act(rules, walk, step);
        break;
    }
}

static const EffectSummary *summarise(Rules *rules, int32_t index) {
    Effect *effect = &rules->effects[index];
    EffectSummary *sum = &effect->summary;
    if (sum->offspring > 0) {
        return sum;
    }
    sum->offspring = 1;
    Walk walk = {.sum = sum, .pulses = 1, .runs = 1};
    for (int32_t i = 0; i < effect->step_count; i++) {
        const Step *step = &effect->steps[i];
        if (sum->first[step->kind] == 0) {
            sum->first[step->kind] = number_of(index, i);
        }
        add_step(rules, &walk, step);
    }
    note_zones(rules, index, sum);
    return sum;
}
// NOLINTEND(misc-no-recursion)

void summaries_prepare(Rules *rules) {
    for (int32_t i = 0; i < rules->effect_count; i++) {
        rules->effects[i].summary = (EffectSummary){0};
    }
    for (int32_t i = 0; i < rules->effect_count; i++) {
        summarise(rules, i);
    }
}
