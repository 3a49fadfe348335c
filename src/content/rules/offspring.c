// What an effect leads to through its spawns, its launches and the hooks of what it spawns.
// Bounding that bounds the work of one tick and of every walk over the rules.
#include "reader.h"

enum {
    MAX_OFFSPRING = 2000, // units and shots from one run of an effect's steps
    UNSEEN = 0,
    OPEN = -1,
    FAULTY = -2,
};

typedef struct {
    RulesReader *reader;
    int32_t sizes[MAX_EFFECTS]; // the effect and its offspring, or one of the marks above
} Census;

static int32_t effect_size(Census *census, int32_t index);

// The recursion ends because an open effect is never entered again.
// NOLINTBEGIN(misc-no-recursion)
static int32_t unit_size(Census *census, const UnitKind *unit) {
    const int32_t hooks[] = {unit->on_attack, unit->on_deploy, unit->on_death, unit->on_timer};
    int32_t total = 1;
    for (int32_t i = 0; i < COUNT_OF(hooks); i++) {
        const int32_t size = hooks[i] == NONE ? 0 : effect_size(census, hooks[i]);
        if (size == FAULTY) {
            return FAULTY;
        }
        total += size;
    }
    return total;
}

static int32_t step_size(Census *census, const Step *step, Place place) {
    if (step->kind != STEP_SPAWN) {
        return step->kind == STEP_LAUNCH ? effect_size(census, step->subject) : 0;
    }
    const UnitKind *unit = &census->reader->rules->units[step->subject];
    if (unit->tower != TOWER_NONE) {
        fault_at(census->reader->faults, place, "%s is a tower, which cannot be spawned", unit->id);
        return FAULTY;
    }
    const int32_t size = unit_size(census, unit);
    return size == FAULTY ? FAULTY : size * step->count;
}

static int32_t effect_size(Census *census, int32_t index) {
    const Effect *effect = &census->reader->rules->effects[index];
    const Place place = census->reader->effect_places[index];
    if (census->sizes[index] == OPEN) {
        fault_at(census->reader->faults, place, "%s spawns or launches itself without end",
                 effect->id);
        return FAULTY;
    }
    if (census->sizes[index] != UNSEEN) {
        return census->sizes[index];
    }
    census->sizes[index] = OPEN;
    int32_t total = 1;
    for (int32_t i = 0; i < effect->step_count && total != FAULTY; i++) {
        const int32_t size = step_size(census, &effect->steps[i], place);
        total = size == FAULTY ? FAULTY : total + size;
    }
    if (total > MAX_OFFSPRING) {
        fault_at(census->reader->faults, place, "%s leads to more than %d units and shots",
                 effect->id, MAX_OFFSPRING);
        total = FAULTY;
    }
    census->sizes[index] = total;
    return total;
}
// NOLINTEND(misc-no-recursion)

void check_offspring(RulesReader *reader) {
    Census census = {.reader = reader};
    for (int32_t i = 0; i < reader->rules->effect_count; i++) {
        effect_size(&census, i);
    }
}
