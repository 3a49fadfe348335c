// What keeps a tick quick, whatever the rules.
//
// The engine puts effects off once a side has done a tick's work, which bounds any match. One
// effect that could use all of that by itself would only ever run late, so it is refused.
#include "reader.h"

// Release 1.0 had no such limit, and its own rules are promised their hashes for ever.
static const uint64_t FIRST_RELEASE_HASH = UINT64_C(0x0b2c16bc4bec5933);

static bool effect_is_bounded(const Effect *effect, Error *error) {
    if (effect->summary.offspring > MAX_OFFSPRING) {
        return error_set(error, "%s leads to more than %d units and shots", effect->id,
                         MAX_OFFSPRING);
    }
    return effect->summary.work <= MAX_TICK_WORK ||
           error_set(error,
                     "%s can take more work in one tick than a side may do; give it fewer pulses, "
                     "launches, chains or spawns",
                     effect->id);
}

static bool effects_are_bounded(const Rules *rules, Error *error) {
    for (int32_t i = 0; i < rules->effect_count; i++) {
        Error cause;
        if (!effect_is_bounded(&rules->effects[i], &cause)) {
            return error_set(error, "these rules are too slow to play by: %s", cause.message);
        }
    }
    return true;
}

static bool lack_a_limit(const Rules *rules) {
    return !rules->work_limited && rules_hash(rules) != FIRST_RELEASE_HASH;
}

void check_work(RulesReader *reader) {
    Rules *rules = reader->rules;
    for (int32_t i = 0; i < rules->effect_count; i++) {
        Error error;
        if (!effect_is_bounded(&rules->effects[i], &error)) {
            fault_at(reader->faults, reader->effect_places[i], "%s", error.message);
        }
    }
    rules->work_limited |= lack_a_limit(rules);
}

bool rules_limit_work(Rules *rules, Error *error) {
    rules->work_limited |= lack_a_limit(rules);
    return effects_are_bounded(rules, error);
}

bool rules_check_work(const Rules *rules, Error *error) {
    return effects_are_bounded(rules, error) &&
           (!lack_a_limit(rules) ||
            error_set(error, "these rules set no limit on the work of a tick"));
}
