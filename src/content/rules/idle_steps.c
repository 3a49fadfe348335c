// Finds the steps that cannot do anything where they stand.
#include "reader.h"

// What a shot may have to work with: a set of these bits.
typedef enum {
    HAS_SOURCE = 1,
    HAS_TROOP_SOURCE = 2,
    HAS_TARGET = 4,
    HAS_TROOP_TARGET = 8,
    HAS_WAY = 16, // it is not yet where it was aimed
    HAS_ALL = 31,
    IS_STARTED = 32,
} ShotContext;

enum {
    REACH_TROOPS = REACH_GROUND | REACH_AIR
};

// One step, and what the steps before it have left.
typedef struct {
    const Rules *rules;
    const Effect *effect;
    const Step *step;
    const Step *selection; // NULL while it is the shot's target
    uint32_t setting;
    bool on_target; // a homing shot has arrived
} Position;

static bool has(const Position *at, ShotContext wanted) {
    return (at->setting & (uint32_t)wanted) != 0;
}

static bool uses_selection(const Rules *rules, const Step *selection, const Step *step) {
    const StepRole role = step_type(step->kind)->role;
    const bool spawns = step_type(step->kind)->arguments[0].type == ARGUMENT_UNIT;
    return role == STEP_HARMS || step->kind == STEP_STRONGEST || step->kind == STEP_HINDERED ||
           (selection->kind == STEP_AREA &&
            (role == STEP_HELPS || (spawns && rules->behaviour.scatter)));
}

static const char *why_selection_is_idle(const Position *at) {
    const char *why = "no step after it acts on what it selects";
    for (const Step *step = at->step + 1; step < at->effect->steps + at->effect->step_count;
         step++) {
        if (uses_selection(at->rules, at->step, step)) {
            return NULL;
        }
        const StepRole role = step_type(step->kind)->role;
        if (role != STEP_ACTS && role != STEP_HELPS) {
            break;
        }
        if (step->kind == STEP_SPAWN && at->step->kind == STEP_AREA) {
            why = "a spawn covers an area only with 'scatter = yes' in [game]";
        }
    }
    return why;
}

static const char *why_harm_is_idle(const Position *at) {
    if (at->selection == NULL && !has(at, HAS_TARGET)) {
        return "there is no target here; put an area before it";
    }
    const bool troops = at->selection == NULL ? has(at, HAS_TROOP_TARGET)
                                              : (at->selection->reach & REACH_TROOPS) != 0;
    if (!troops && (step_type(at->step->kind)->needs & NEEDS_TROOPS) != 0) {
        return "it moves troops, and only buildings are hit here";
    }
    const bool from_shot = !at->rules->behaviour.knock_from_source || !has(at, HAS_SOURCE);
    if (at->step->kind == STEP_PULL && at->selection == NULL && at->on_target && from_shot) {
        return "the shot is on top of its target; 'knock_from_source = yes' in [game] pulls "
               "towards the shooter";
    }
    return NULL;
}

static const char *why_help_is_idle(const Position *at) {
    if (at->selection != NULL && at->selection->kind == STEP_AREA) {
        return (at->selection->reach & REACH_TROOPS) != 0
                   ? NULL
                   : "it helps troops, and its area has none";
    }
    return has(at, HAS_TROOP_SOURCE) ? NULL
                                     : "there is no troop here to help; put an area before it";
}

static const char *why_needs_are_unmet(const Position *at) {
    const uint32_t needs = step_type(at->step->kind)->needs;
    const Requirement requirements[] = {
        {(needs & NEEDS_SOURCE) != 0 && !has(at, HAS_SOURCE), NULL,
         "no living unit starts these steps"},
        {(needs & NEEDS_TROOP) != 0 && !has(at, HAS_TROOP_SOURCE), NULL, "a building cannot move"},
        {(needs & NEEDS_TARGET) != 0 && !has(at, HAS_TARGET), NULL, "there is no target here"},
        {(needs & NEEDS_SELECTION) != 0 && at->selection == NULL, NULL, "put an area before it"},
        {(needs & NEEDS_SEQUEL) != 0 && at->step == &at->effect->steps[at->effect->step_count - 1],
         NULL, "no step follows it"},
        {(at->step->kind == STEP_FLY || (at->step->kind == STEP_HOME && !has(at, HAS_TARGET))) &&
             !has(at, HAS_WAY),
         NULL, "the shot is there already; put from_king before it"},
    };
    for (int32_t i = 0; i < COUNT_OF(requirements); i++) {
        if (requirements[i].broken) {
            return requirements[i].message;
        }
    }
    return NULL;
}

// NULL if the step can do something.
static const char *why_idle(const Position *at) {
    const StepType *type = step_type(at->step->kind);
    for (int32_t i = 0; i < step_argument_count(at->step->kind); i++) {
        const StepArgument *argument = &type->arguments[i];
        if (argument->idle_at_zero && step_value(at->step, argument) == 0) {
            return argument->type == ARGUMENT_REACH ? "it hits none" : "its figure is 0";
        }
    }
    const char *unmet = why_needs_are_unmet(at);
    if (unmet != NULL) {
        return unmet;
    }
    switch (type->role) {
    case STEP_SELECTS:
        return at->step->kind == STEP_HINDERED ? why_harm_is_idle(at) : why_selection_is_idle(at);
    case STEP_HARMS:
        return why_harm_is_idle(at);
    case STEP_HELPS:
        return why_help_is_idle(at);
    case STEP_TRAVELS:
    case STEP_REPEATS:
    case STEP_ACTS:
        break;
    }
    return NULL;
}

static void step_past(Position *at) {
    const StepKind kind = at->step->kind;
    const StepRole role = step_type(kind)->role;
    if (role == STEP_TRAVELS || kind == STEP_PULSE) {
        at->selection = NULL;
        at->on_target = kind == STEP_HOME;
    } else if ((role == STEP_SELECTS && kind != STEP_STRONGEST && kind != STEP_HINDERED) ||
               role == STEP_REPEATS) {
        at->selection = at->step;
    }
    if (kind == STEP_FLY || kind == STEP_HOME || kind == STEP_TO) {
        at->setting &= ~(uint32_t)HAS_WAY;
    } else if (kind == STEP_FROM_KING || kind == STEP_ROLL) {
        at->setting |= HAS_WAY;
    } else if (kind == STEP_RAMPAGE) {
        at->setting |= HAS_TARGET | HAS_TROOP_TARGET | HAS_WAY;
    }
    at->step++;
}

static Position start_of(const Rules *rules, int32_t effect, uint32_t setting) {
    return (Position){rules, &rules->effects[effect], rules->effects[effect].steps,
                      .setting = setting};
}

// An effect with several users has all that any of them gives it. It is entered again only with
// more than before, so the recursion ends.
// NOLINTNEXTLINE(misc-no-recursion)
static void start(const Rules *rules, int32_t effect, uint32_t setting, uint32_t settings[]) {
    if (effect == NONE || (settings[effect] | setting | IS_STARTED) == settings[effect]) {
        return;
    }
    settings[effect] |= setting | IS_STARTED;
    Position at = start_of(rules, effect, settings[effect]);
    for (int32_t i = 0; i < at.effect->step_count; i++, step_past(&at)) {
        if (at.step->kind == STEP_LAUNCH) {
            start(rules, at.step->subject, at.setting, settings);
        }
    }
}

static uint32_t source_setting(const UnitKind *unit) {
    return HAS_SOURCE | (unit->body == BODY_BUILDING ? 0U : HAS_TROOP_SOURCE);
}

// A troop that attacks nothing still has a tower to walk to.
static uint32_t target_setting(const UnitKind *unit) {
    return (unit->targets != 0 || unit->speed > 0 ? HAS_TARGET | HAS_WAY : 0U) |
           ((unit->targets & REACH_TROOPS) != 0 ? HAS_TROOP_TARGET : 0U);
}

static void find_settings(const Rules *rules, uint32_t settings[MAX_EFFECTS]) {
    for (const UnitKind *unit = rules->units; unit < rules->units + rules->unit_count; unit++) {
        const uint32_t active = source_setting(unit) | target_setting(unit);
        start(rules, unit->on_attack, active, settings);
        start(rules, unit->on_special, active, settings);
        start(rules, unit->on_timer, active, settings);
        start(rules, unit->on_deploy, source_setting(unit), settings);
        start(rules, unit->on_death, target_setting(unit), settings);
        start(rules, unit->on_kill, source_setting(unit), settings);
    }
    for (const SideTerms *side = rules->sides; side < rules->sides + rules->side_count; side++) {
        start(rules, side->on_start, 0, settings);
        start(rules, side->on_enemy_death, 0, settings);
        for (int32_t i = 0; i < side->timer_count; i++) {
            start(rules, side->timers[i].effect, 0, settings);
        }
    }
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        start(rules, card->on_cast, 0, settings);
        start(rules, card->on_play, 0, settings);
        start(rules, card->on_kill, 0, settings);
        if (card_is_champion(card)) {
            const UnitKind *unit = &rules->units[card->unit];
            start(rules, card->on_ability, source_setting(unit) | target_setting(unit), settings);
        }
    }
}

void check_idle_steps(RulesReader *reader) {
    const Rules *rules = reader->rules;
    uint32_t settings[MAX_EFFECTS] = {0};
    find_settings(rules, settings);
    for (int32_t index = 0; index < rules->effect_count; index++) {
        // Nothing launches it yet, so it may be meant for any place.
        Position at = start_of(rules, index, settings[index] == 0 ? HAS_ALL : settings[index]);
        for (int32_t i = 0; i < at.effect->step_count; i++, step_past(&at)) {
            const char *why = why_idle(&at);
            if (why == NULL) {
                continue;
            }
            const Message idle = message_of("in %s, step %d (%s) does nothing: %s", at.effect->id,
                                            i + 1, step_type(at.step->kind)->name, why);
            if (reader->format == 1) {
                warn_at(reader->faults, reader->effect_places[index], idle.text);
            } else {
                fault_at(reader->faults, reader->effect_places[index], "%s", idle.text);
            }
        }
    }
}
