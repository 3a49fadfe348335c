#include "forge.h"

#include <stdio.h>
#include <string.h>

static void copies_clear(Copies *copies) {
    memset(copies, 0xFF, sizeof *copies);
}

void forge_begin(Forge *forge, const Rules *library, Rules *draft) {
    forge->library = library;
    forge->draft = draft;
    forge->is_full = false;
    forge->shares_parts = false;
    forge->left_out = 0;
    draft->card_count = 0;
    draft->unit_count = 0;
    draft->effect_count = 0;
    copies_clear(&forge->brought);
    memset(forge->tails, 0xFF, sizeof forge->tails);
}

void forge_begin_side(Forge *forge) {
    forge->layer_count = 0;
    forge->upgrade_has_acted = false;
    forge->next_unit = forge->draft->unit_count;
    memset(forge->has_acted, 0, sizeof forge->has_acted);
    if (!forge->shares_parts) {
        copies_clear(&forge->brought);
    }
}

typedef int32_t IdFinder(const Rules *rules, const char *id);

// The first copy keeps its model's id. Call it before the copy is counted.
static void find_free_id(const Forge *forge, IdFinder *find, const char *wanted, char id[ID_SIZE]) {
    (void)snprintf(id, ID_SIZE, "%.31s", wanted);
    for (uint16_t number = 2; find(forge->draft, id) != NONE; number++) {
        (void)snprintf(id, ID_SIZE, "%.25s_%u", wanted, (unsigned)number);
    }
}

// When the draft is full its last place is used again, so that no caller has to look.
static int32_t take_place(Forge *forge, int32_t *count, int32_t limit) {
    forge->is_full |= *count == limit;
    *count = min_i32(*count + 1, limit);
    return *count - 1;
}

static int32_t add_effect(Forge *forge, const Effect *effect) {
    const int32_t index = take_place(forge, &forge->draft->effect_count, MAX_EFFECTS);
    forge->draft->effects[index] = *effect;
    return index;
}

int32_t forge_hook(Forge *forge) {
    return add_effect(forge, &(Effect){.id = "."});
}

int32_t forge_effect(Forge *forge, const Effect *model) {
    Effect made = {0};
    char stem[EFFECT_ID_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)strcspn(model->id, "."), model->id);
    find_free_id(forge, rules_find_effect, stem, made.id);
    memcpy(made.name, model->name, sizeof made.name);
    if (strcmp(made.id, effect_look(model)) != 0) {
        memcpy(made.looks, effect_look(model), sizeof made.looks);
    }
    return add_effect(forge, &made);
}

typedef struct {
    Forge *forge;
    int16_t *units;   // the card's, or the side's
    int16_t *effects; // the one unit's or card's, or the side's
    int32_t card;
} Copying;

static int32_t copy_unit(const Copying *copying, int32_t model);

// The library has no cycles, so the recursion ends.
// NOLINTBEGIN(misc-no-recursion)
static int32_t copy_effect(const Copying *copying, int32_t index) {
    Forge *forge = copying->forge;
    if (index == NONE || forge->is_full) {
        return NONE;
    }
    if (copying->effects[index] != NONE) {
        return copying->effects[index];
    }
    const Effect *model = &forge->library->effects[index];
    const int32_t made = forge_effect(forge, model);
    Effect *copy = &forge->draft->effects[made];
    if (strchr(model->id, '.') != NULL) { // written in place, and so it stays
        memcpy(copy->id, model->id, sizeof copy->id);
        memcpy(copy->looks, model->looks, sizeof copy->looks);
    }
    copying->effects[index] = (int16_t)made;
    for (int32_t i = 0; i < model->step_count && !forge->is_full; i++) {
        Step step = model->steps[i];
        if (step.kind == STEP_LAUNCH) {
            step.subject = copy_effect(copying, step.subject);
        } else if (step_type(step.kind)->arguments[0].type == ARGUMENT_UNIT) {
            step.subject = copy_unit(copying, step.subject);
        }
        copy->steps[i] = step;
        copy->step_count = i + 1;
    }
    return made;
}

// A copy that needs another id keeps its model's look.
static void name_copy(const Forge *forge, IdFinder *find, const char model[ID_SIZE],
                      char id[ID_SIZE], char looks[ID_SIZE]) {
    find_free_id(forge, find, model, id);
    if (looks[0] == '\0' && strcmp(id, model) != 0) {
        memcpy(looks, model, ID_SIZE);
    }
}

static int32_t copy_unit(const Copying *copying, int32_t model) {
    Forge *forge = copying->forge;
    if (copying->units[model] != NONE) {
        return copying->units[model];
    }
    const UnitKind *printed = &forge->library->units[model];
    UnitKind unit = *printed;
    name_copy(forge, rules_find_unit, printed->id, unit.id, unit.looks);
    const int32_t made = take_place(forge, &forge->draft->unit_count, MAX_UNIT_KINDS);
    copying->units[model] = (int16_t)made;
    forge->lineages[made] = (Lineage){model, copying->card};
    forge->draft->units[made] = unit;

    int16_t own_effects[MAX_EFFECTS];
    memset(own_effects, 0xFF, sizeof own_effects);
    const Copying inner = {forge, copying->units,
                           forge->shares_parts ? copying->effects : own_effects, copying->card};
    int32_t *const hooks[UNIT_HOOK_COUNT] = {&unit.on_attack, &unit.on_special, &unit.on_deploy,
                                             &unit.on_death,  &unit.on_timer,   &unit.on_kill};
    for (int32_t i = 0; i < UNIT_HOOK_COUNT; i++) {
        *hooks[i] = copy_effect(&inner, *hooks[i]);
    }
    forge->draft->units[made] = unit;
    return made;
}
// NOLINTEND(misc-no-recursion)

static Copying copying_into(Forge *forge, Copies *own, int32_t card) {
    Copies *copies = forge->shares_parts ? &forge->brought : own;
    copies_clear(own);
    return (Copying){forge, copies->units, copies->effects, card};
}

int32_t forge_card(Forge *forge, int32_t card) {
    const Card *printed = &forge->library->cards[card];
    Card copy = *printed;
    name_copy(forge, rules_find_card, printed->id, copy.id, copy.looks);
    const int32_t made = take_place(forge, &forge->draft->card_count, MAX_CARDS);
    Copies own;
    const Copying copying = copying_into(forge, &own, made);
    copy.unit = printed->unit == NONE ? NONE : copy_unit(&copying, printed->unit);
    int32_t *const hooks[] = {&copy.on_cast, &copy.on_ability, &copy.on_play, &copy.on_kill};
    for (int32_t i = 0; i < COUNT_OF(hooks); i++) {
        *hooks[i] = copy_effect(&copying, *hooks[i]);
    }
    forge->draft->cards[made] = copy;
    forge->card_models[made] = card;
    forge->upgrades[made][0] = NULL;
    return made;
}

void forge_upgrade(Forge *forge, const Workshop *workshop, int32_t card, const Layer *upgrade) {
    forge->upgrades[card][0] = upgrade;
    for (int32_t i = 0; i < MAX_COMPANIONS; i++) {
        forge->upgrades[card][i + 1] =
            i < upgrade->companion_count ? &workshop->plain[upgrade->companions[i]] : NULL;
    }
}

int32_t forge_tower(Forge *forge, int32_t unit) {
    Copies own;
    const Copying copying = copying_into(forge, &own, NONE);
    return copy_unit(&copying, unit);
}

int32_t forge_rider(Forge *forge, int32_t effect) {
    return copy_effect(&(Copying){forge, forge->brought.units, forge->brought.effects, NONE},
                       effect);
}
