// No effect may lead back to itself through its spawns, its launches and the hooks of what it
// spawns, so that every walk over the rules ends.
#include "reader.h"

typedef enum {
    UNSEEN,
    OPEN,
    SOUND,
    FAULTY,
} VisitState;

typedef struct {
    RulesReader *reader;
    VisitState marks[MAX_EFFECTS];
} Descent;

static bool effect_ends(Descent *descent, int32_t index);

// The recursion ends because an open effect is never entered again.
// NOLINTBEGIN(misc-no-recursion)
static bool step_ends(Descent *descent, const Step *step, Place place) {
    const StepArgument *subject = &step_type(step->kind)->arguments[0];
    if (subject->type != ARGUMENT_UNIT) {
        return subject->type != ARGUMENT_EFFECT || effect_ends(descent, step->subject);
    }
    const UnitKind *unit = &descent->reader->rules->units[step->subject];
    if (unit->tower != TOWER_NONE) {
        return fault_at(descent->reader->faults, place, "%s is a tower, which cannot be spawned",
                        unit->id);
    }
    for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
        if (unit_hook(unit, i) != NONE && !effect_ends(descent, unit_hook(unit, i))) {
            return false;
        }
    }
    return true;
}

static bool effect_ends(Descent *descent, int32_t index) {
    const Effect *effect = &descent->reader->rules->effects[index];
    const Place place = descent->reader->effect_places[index];
    if (descent->marks[index] == OPEN) {
        return fault_at(descent->reader->faults, place, "%s spawns or launches itself without end",
                        effect->id);
    }
    if (descent->marks[index] == UNSEEN) {
        descent->marks[index] = OPEN;
        bool ends = true;
        for (int32_t i = 0; i < effect->step_count && ends; i++) {
            ends = step_ends(descent, &effect->steps[i], place);
        }
        descent->marks[index] = ends ? SOUND : FAULTY;
    }
    return descent->marks[index] == SOUND;
}
// NOLINTEND(misc-no-recursion)

void check_cycles(RulesReader *reader) {
    Descent descent = {.reader = reader};
    for (int32_t i = 0; i < reader->rules->effect_count; i++) {
        effect_ends(&descent, i);
    }
}
