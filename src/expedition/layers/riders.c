// A layer's own steps ride on a card's as a list of their own, which the card's launches. So they
// keep their own art, sound and name, and no number of them changes what the card's steps mean.
#include <string.h>

#include "forge.h"

// Each effect is entered once, so the recursion ends.
// NOLINTNEXTLINE(misc-no-recursion)
static bool leads_to(const Rules *draft, int32_t index, int32_t unit, bool seen[MAX_EFFECTS]) {
    if (index == NONE || seen[index]) {
        return false;
    }
    seen[index] = true;
    const Effect *effect = &draft->effects[index];
    bool found = false;
    for (const Step *step = effect->steps; !found && step < effect->steps + effect->step_count;
         step++) {
        const bool spawns = step_type(step->kind)->arguments[0].type == ARGUMENT_UNIT;
        found = spawns ? step->subject == unit
                       : step->kind == STEP_LAUNCH && leads_to(draft, step->subject, unit, seen);
        for (int32_t i = 0; spawns && !found && i < UNIT_HOOK_COUNT; i++) {
            found = leads_to(draft, unit_hook(&draft->units[step->subject], i), unit, seen);
        }
    }
    return found;
}

bool rider_leads_to(const Forge *forge, int32_t effect, int32_t unit) {
    bool seen[MAX_EFFECTS] = {false};
    return leads_to(forge->draft, effect, unit, seen);
}

// 0 for a list that deals no damage itself.
static int32_t after_damage(const Effect *effect) {
    int32_t at = effect->step_count;
    while (at > 0 && effect->steps[at - 1].kind != STEP_DAMAGE) {
        at--;
    }
    return at;
}

bool rider_can_follow_hit(const Forge *forge, int32_t hook) {
    return hook != NONE && after_damage(&forge->draft->effects[hook]) > 0;
}

// As late as can be, since bots and figures take a list's first area and spawn for its own.
static int32_t before_travel(const Effect *effect) {
    int32_t at = 0;
    while (at < effect->step_count && step_type(effect->steps[at].kind)->role > STEP_REPEATS &&
           effect->steps[at].kind != STEP_HINDERED) {
        at++;
    }
    return at;
}

static void insert(Effect *effect, int32_t at, Step step) {
    memmove(&effect->steps[at + 1], &effect->steps[at],
            (size_t)(effect->step_count++ - at) * sizeof(Step));
    effect->steps[at] = step;
}

static Step launch_of(int32_t effect) {
    Step step = step_defaults(STEP_LAUNCH);
    step.subject = effect;
    return step;
}

static int32_t leading_harms(const Effect *effect) {
    int32_t count = 0;
    while (count < effect->step_count && step_type(effect->steps[count].kind)->role == STEP_HARMS) {
        count++;
    }
    return count;
}

// A launch knows only the target, so harm for all whom the hit reached goes into the hit's own
// list. Returns what is left to launch, or NONE.
static int32_t splice_harms(Forge *forge, Effect *hit, int32_t *at, int32_t index) {
    const Effect rider = forge->draft->effects[index];
    const int32_t harms = leading_harms(&rider);
    if (harms == 0) {
        return index;
    }
    if (hit->step_count + harms >= MAX_EFFECT_STEPS) {
        forge->left_out++;
        return NONE;
    }
    for (int32_t i = 0; i < harms; i++) {
        insert(hit, (*at)++, rider.steps[i]);
    }
    if (harms == rider.step_count) {
        return NONE;
    }
    if (forge->tails[index] == NONE) {
        forge->tails[index] = (int16_t)forge_effect(forge, &rider);
        Effect *tail = &forge->draft->effects[forge->tails[index]];
        tail->step_count = rider.step_count - harms;
        memcpy(tail->steps, rider.steps + harms, (size_t)tail->step_count * sizeof(Step));
    }
    return forge->tails[index];
}

void riders_attach(Forge *forge, int32_t *hook, const Riders *riders, bool on_hit) {
    if (riders->count == 0 || forge->is_full) {
        return;
    }
    *hook = *hook == NONE ? forge_hook(forge) : *hook;
    Effect *list = &forge->draft->effects[*hook];
    int32_t at = on_hit ? after_damage(list) : before_travel(list);
    Riders launched = {0};
    for (int32_t i = 0; i < riders->count && !forge->is_full; i++) {
        const int32_t rest =
            on_hit ? splice_harms(forge, list, &at, riders->effects[i]) : riders->effects[i];
        launched.effects[launched.count] = rest;
        launched.count += rest != NONE;
    }
    for (int32_t i = 0; i < launched.count && !forge->is_full; i++) {
        if (list->step_count == MAX_EFFECT_STEPS) {
            forge->left_out++;
            continue;
        }
        if (list->step_count == MAX_EFFECT_STEPS - 1 && i + 1 < launched.count) {
            const int32_t sequel = forge_effect(forge, &(Effect){.id = "more"});
            if (forge->is_full) {
                return;
            }
            insert(list, at, launch_of(sequel));
            list = &forge->draft->effects[sequel];
            at = 0;
        }
        insert(list, at++, launch_of(launched.effects[i]));
    }
}

int32_t rider_with_recast(Forge *forge, int32_t rider, const Card *spell, Percent damage) {
    Effect *effects = forge->draft->effects;
    if (effects[rider].step_count == MAX_EFFECT_STEPS) {
        forge->left_out++;
        return rider;
    }
    const Effect cast = effects[spell->on_cast];
    const int32_t again = forge_effect(forge, &cast);
    for (int32_t i = 0; i < cast.step_count; i++) {
        Step step = cast.steps[i];
        if (step.kind == STEP_DAMAGE) {
            step.amount = clamp_i32(scale_i32(step.amount, damage, WHOLE), 1, MAX_AMOUNT);
        }
        insert(&effects[again], i, step);
    }
    const Effect lead = effects[rider];
    const int32_t whole = forge_effect(forge, &lead);
    memcpy(effects[whole].steps, lead.steps, sizeof lead.steps);
    effects[whole].step_count = lead.step_count;
    insert(&effects[whole], lead.step_count, launch_of(again));
    return whole;
}
