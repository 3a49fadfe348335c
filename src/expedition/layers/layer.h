// The changes of one relic, upgrade, boss or plain layer, ready to be made.
#ifndef EXPEDITION_LAYERS_LAYER_H
#define EXPEDITION_LAYERS_LAYER_H

#include "content/layers.h"
#include "content/rule_keys.h"
#include "selector.h"

enum {
    MAX_LAYER_EDITS = 12,
    MAX_COMPANIONS = 4,
};

typedef enum {
    EDIT_CARD_KEY,
    EDIT_UNIT_KEY,
    EDIT_SIDE_KEY,
    EDIT_TARGETS,
    EDIT_MEMBERS,
    // Numbers in the subject's own lists of steps.
    EDIT_DAMAGE,
    EDIT_AID,
    EDIT_RADIUS,
    EDIT_SPAWNS,
    EDIT_DURATION,
} EditKind;

typedef struct {
    EditKind kind;
    const IniField *field; // for the first three
    NumberChange change;   // in the key's own units
} Edit;

// When a layer's own list of steps runs.
typedef enum {
    RIDER_PLAY,
    RIDER_DEPLOY,
    RIDER_HIT,
    RIDER_KILL,
    RIDER_DEATH,
    RIDER_TIMER,
    RIDER_ABILITY,
    RIDER_START,
    RIDER_ENEMY_DEATH,
} RiderKind;

enum {
    RIDER_KIND_COUNT = RIDER_ENEMY_DEATH + 1
};

typedef struct {
    Place place; // its file's name is the workshop's
    char id[ID_SIZE];
    Selector selector;
    bool is_against; // it changes the enemy of whoever has it
    int32_t edit_count;
    Edit edits[MAX_LAYER_EDITS];
    int32_t riders[RIDER_KIND_COUNT]; // effects of the library, or NONE
    Ticks timer;
    Percent recast; // of a spell's damage, when it is cast again after the RIDER_PLAY; 0 for never
    int32_t companion_count;
    int32_t companions[MAX_COMPANIONS]; // plain layers that come with it
} Layer;

// Adds an [effect] to `rules` for each list of steps of the section, the `number`th layer.
void layer_add_effects(const IniSection *section, int32_t number, Ini *rules, Faults *faults);

#define LAYER_KEYS(table) ((RuleKeys){.fields = (table), .count = COUNT_OF(table)})

// As ini_read_fields, but it passes over the section's other lines.
void layer_read_keys(const IniSection *section, RuleKeys keys, void *target, void *context,
                     Faults *faults);

// Reads all but `also` and the keys among `own`.
void layer_read(const IniSection *section, int32_t number, RuleKeys own, const Rules *library,
                Layer *layer, Faults *faults);

// What a value becomes, within limits.
int32_t edit_apply(const Edit *edit, int32_t value, int32_t least, int32_t most);

#endif
