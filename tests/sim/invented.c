#include "sim/invented.h"

#include <string.h>

#include "support/shipped.h"

static int32_t random_value(const Rules *rules, const StepArgument *argument, Rng *rng) {
    static const char *const spawned[] = {"skeleton", "bat", "golemite", "coil"};
    static const int32_t most[] = {
        [ARGUMENT_COUNT] = 3,  [ARGUMENT_PERCENT] = 200,   [ARGUMENT_DECIMAL] = 9000,
        [ARGUMENT_TICKS] = 40, [ARGUMENT_SIZE] = 6 * CELL, [ARGUMENT_REACH] = REACH_ALL};
    if (argument->type == ARGUMENT_UNIT) {
        return rules_find_unit(rules, spawned[rng_below(rng, COUNT_OF(spawned))]);
    }
    if (argument->type == ARGUMENT_EFFECT) {
        return rules_find_effect(rules, "embers");
    }
    const int32_t high = argument->max == MAX_AMOUNT ? 300 : most[argument->type];
    return rng_between(rng, argument->min, min_i32(argument->max, high));
}

static Step random_step(const Rules *rules, bool may_take_time, Rng *rng) {
    StepKind kind = STEP_ECHO;
    while (kind == STEP_ECHO || (!may_take_time && step_type(kind)->role <= STEP_REPEATS)) {
        kind = (StepKind)rng_below(rng, STEP_KIND_COUNT);
        kind = rng_chance(rng, 15) ? STEP_AREA : kind;
    }
    Step step = step_defaults(kind);
    for (int32_t i = 0; i < step_argument_count(kind); i++) {
        const StepArgument *argument = &step_type(kind)->arguments[i];
        const int32_t value = random_value(rules, argument, rng);
        memcpy((char *)&step + argument->offset, &value, sizeof value);
    }
    step.size.y = step.size.x;
    return step;
}

static int32_t random_effect(Rules *rules, Rng *rng) {
    Effect *effect = &rules->effects[rules->effect_count];
    *effect = (Effect){.step_count = rng_between(rng, 2, 5)};
    bool repeats = false;
    for (int32_t i = 0; i < effect->step_count; i++) {
        effect->steps[i] = random_step(rules, !repeats, rng);
        repeats |= step_type(effect->steps[i].kind)->role == STEP_REPEATS;
    }
    return rules->effect_count++;
}

// The new unit is one that nothing spawns, so the rules still have no cycle.
static int32_t random_unit(Rules *rules, int32_t model, Rng *rng) {
    UnitKind *kind = &rules->units[rules->unit_count];
    *kind = rules->units[model];
    int32_t *const hooks[] = {&kind->on_attack, &kind->on_special, &kind->on_deploy,
                              &kind->on_death,  &kind->on_timer,   &kind->on_kill};
    *hooks[rng_below(rng, COUNT_OF(hooks))] = random_effect(rules, rng);
    *hooks[rng_below(rng, COUNT_OF(hooks))] = random_effect(rules, rng);
    kind->timer = 3 * TICKS_PER_SECOND;
    kind->special_range = kind->sight;
    kind->fades_after = rng_chance(rng, 15) ? TICKS_PER_SECOND : 0;
    kind->gather_range = 5 * CELL;
    kind->gather_limit = rng_below(rng, 3);
    kind->jumps = kind->body == BODY_GROUND && rng_chance(rng, 25);
    kind->min_range = rng_chance(rng, 15) ? kind->range / 2 : 0;
    return rules->unit_count++;
}

static SideTerms random_terms(Rules *rules, Rng *rng) {
    SideTerms terms = side_terms_plain();
    terms.princess = random_unit(rules, rules_find_unit(rules, "princess_tower"), rng);
    rules->units[terms.princess].fades_after = 0;
    for (int32_t i = 0; i < MAX_TOWERS; i++) {
        terms.wounds[i] = rng_chance(rng, 20) ? TOWER_FALLEN : rng_below(rng, 1500);
    }
    terms.extra_start = rng_between(rng, -5, 5);
    terms.extra_cap = rng_between(rng, -3, 5);
    terms.elixir_rate = rng_between(rng, 50, 300);
    terms.goal = rng_below(rng, 3);
    terms.on_start = random_effect(rules, rng);
    terms.on_enemy_death = random_effect(rules, rng);
    terms.timer_count = 2;
    for (int32_t i = 0; i < terms.timer_count; i++) {
        terms.timers[i].every = rng_between(rng, 20, 200);
        terms.timers[i].effect = random_effect(rules, rng);
    }
    return terms;
}

void invent_rules(Rng *rng, Rules *rules) {
    *rules = *shipped_rules();
    for (Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        if (card->unit != NONE) {
            card->unit = random_unit(rules, card->unit, rng);
        } else if (!card->echoes) {
            card->on_cast = random_effect(rules, rng);
        }
        if (card_is_champion(card)) {
            card->on_ability = random_effect(rules, rng);
        }
        card->on_play = rng_chance(rng, 20) ? random_effect(rules, rng) : NONE;
        card->on_kill = rng_chance(rng, 20) ? random_effect(rules, rng) : NONE;
    }
    const SideTerms sides[SIDE_COUNT] = {random_terms(rules, rng), random_terms(rules, rng)};
    for (Mode *mode = rules->modes; mode < rules->modes + rules->mode_count; mode++) {
        if (strcmp(mode->set, "royale") == 0) {
            memcpy(mode->sides, sides, sizeof sides);
            mode->time = min_i32(mode->time, 8 * TICKS_PER_SECOND);
            mode->crumble = rng_below(rng, 3) * 100;
        }
    }
    rules_prepare(rules);
}
