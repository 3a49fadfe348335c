#include "layer.h"

#include <stdio.h>
#include <string.h>

static const char *const RIDER_KEYS[RIDER_KIND_COUNT] = {
    "on_play",  "on_deploy",  "on_hit",   "on_kill",       "on_death",
    "on_timer", "on_ability", "on_start", "on_enemy_death"};

// Keys that only a layer has, by their EditKind.
static const IniField OWN_EDITS[] = {
    [EDIT_TARGETS] = {.key = "targets", .type = FIELD_CUSTOM, .read = reach_read},
    [EDIT_MEMBERS] = {.key = "members", .type = FIELD_INT, .max = MAX_FORMATION},
    [EDIT_DAMAGE] = {.key = "damage", .type = FIELD_INT, .max = MAX_AMOUNT},
    [EDIT_AID] = {.key = "aid", .type = FIELD_INT, .max = MAX_AMOUNT},
    [EDIT_RADIUS] = {.key = "radius", .type = FIELD_DECIMAL, .max = MAX_DISTANCE},
    [EDIT_SPAWNS] = {.key = "spawns", .type = FIELD_INT, .max = MAX_FORMATION},
    [EDIT_DURATION] = {.key = "duration", .type = FIELD_TICKS, .max = MAX_DURATION},
};

static const char *const WHOSE[] = {"own", "enemy", NULL};

static const IniField SETTINGS[] = {
    {INI_KEY("for", FIELD_CUSTOM, Layer, selector), .read = selector_read, .required = true},
    {INI_KEY("timer", FIELD_TICKS, Layer, timer), .min = 1, .max = MAX_DURATION},
    {INI_KEY("recast", FIELD_PERCENT, Layer, recast), .min = 1, .max = MAX_PERCENT},
    {.key = "whose", .type = FIELD_CUSTOM},
    {.key = "also", .type = FIELD_CUSTOM},
};

// The kind of rider that a line of the `number`th layer adds, with its effect's id; or NONE.
static int32_t rider_of(const IniSection *section, int32_t number, const IniEntry *line,
                        char id[ID_SIZE]) {
    const KeyChange change = change_of(line->key);
    for (int32_t rider = 0; rider < RIDER_KIND_COUNT; rider++) {
        if (strcmp(RIDER_KEYS[rider], change.key) == 0) {
            (void)snprintf(id, ID_SIZE, "%.20s_%d", section->id,
                           (int)((uint32_t)(number * RIDER_KIND_COUNT + rider) % 10000));
            return rider;
        }
    }
    return NONE;
}

void layer_add_effects(const IniSection *section, int32_t number, Ini *rules, Faults *faults) {
    const IniEntry *name = ini_find(section, "name");
    for (const IniEntry *line = section->entries; line < section->entries + section->entry_count;
         line++) {
        char id[ID_SIZE];
        if (rider_of(section, number, line, id) == NONE) {
            continue;
        }
        const IniEntry entries[] = {{line->place, "steps", line->value},
                                    {section->place, "looks", section->id},
                                    name != NULL ? *name : (IniEntry){line->place, "name", ""}};
        const IniSection effect = {.place = line->place,
                                   .type = "effect",
                                   .id = id,
                                   .entries = entries,
                                   .entry_count = COUNT_OF(entries)};
        ini_overlay_section(rules, &effect, faults);
    }
}

// A tower's role and what is text stay as they are.
static bool can_be_edited(const IniField *field) {
    return field->key != NULL && field->type <= FIELD_BOOL && strcmp(field->key, "tower") != 0 &&
           strcmp(field->key, "timer") != 0;
}

// Offers `nearest` each key that it passes.
static bool find_edit(const char *key, Edit *edit, Nearest *nearest) {
    const RuleKeys tables[] = {card_keys(), unit_keys(), side_keys()};
    for (int32_t table = 0; table < COUNT_OF(tables); table++) {
        for (int32_t i = 0; i < tables[table].count; i++) {
            const IniField *field = &tables[table].fields[i];
            if (can_be_edited(field) && strcmp(field->key, key) == 0) {
                *edit = (Edit){.kind = (EditKind)table, .field = field};
                return true;
            }
            if (can_be_edited(field) && nearest != NULL) {
                nearest_offer(nearest, field->key);
            }
        }
    }
    for (int32_t kind = EDIT_TARGETS; kind < COUNT_OF(OWN_EDITS); kind++) {
        if (strcmp(OWN_EDITS[kind].key, key) == 0) {
            *edit = (Edit){.kind = (EditKind)kind, .field = &OWN_EDITS[kind]};
            return true;
        }
        if (nearest != NULL) {
            nearest_offer(nearest, OWN_EDITS[kind].key);
        }
    }
    return false;
}

static bool refuse_key(const IniEntry *line, RuleKeys own, Faults *faults) {
    Nearest nearest = nearest_to(line->key);
    Edit unused;
    find_edit(line->key, &unused, &nearest);
    for (int32_t i = 0; i < RIDER_KIND_COUNT; i++) {
        nearest_offer(&nearest, RIDER_KEYS[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        nearest_offer(&nearest, SETTINGS[i].key);
    }
    for (int32_t i = 0; i < own.count; i++) {
        nearest_offer(&nearest, own.fields[i].key);
    }
    return fault_at(faults, line->place, "a layer cannot change '%.60s'%s", line->key,
                    nearest_hint(&nearest));
}

static bool read_value(const IniEntry *line, Edit *edit, Faults *faults) {
    IniField field = *edit->field;
    const bool is_number = field.type < FIELD_WORD;
    const KeyChangeKind kind = edit->change.kind;
    const bool is_relative = kind != CHANGE_SET;
    if (!is_number && is_relative && (edit->kind != EDIT_TARGETS || kind == CHANGE_SCALE)) {
        return fault_at(faults, line->place, "%s is no number; replace it with '='", line->key);
    }
    // Any other value is in the key's own units, and its field reads it.
    NumberChange change;
    if (is_number && number_change_read(kind, line->value, field.type == FIELD_PERCENT, &change) &&
        change.kind == CHANGE_SCALE) {
        edit->change = change;
        return true;
    }
    if (kind == CHANGE_SCALE) {
        return fault_at(faults, line->place,
                        "%s is scaled by a number such as 2 or 120%%, not '%.60s'", line->key,
                        line->value);
    }
    if (field.type == FIELD_BOOL) {
        bool on = false;
        const bool read = ini_bool(line, &on, faults);
        edit->change.by = on;
        return read;
    }
    field.offset = 0;
    field.min = is_relative ? 0 : field.min;
    const IniSection alone = {.place = line->place, .type = "", .entries = line, .entry_count = 1};
    return ini_read_fields(&alone, &field, 1, &edit->change.by, NULL, faults);
}

static bool read_change(const IniEntry *written, RuleKeys own, Layer *layer, Faults *faults) {
    const KeyChange change = change_of(written->key);
    const IniEntry line = {written->place, change.key, written->value};
    if (layer->edit_count == MAX_LAYER_EDITS) {
        return fault_at(faults, line.place, "a layer changes at most %d keys", MAX_LAYER_EDITS);
    }
    Edit edit;
    if (!find_edit(line.key, &edit, NULL)) {
        return refuse_key(&line, own, faults);
    }
    edit.change.kind = change.kind;
    if (!read_value(&line, &edit, faults)) {
        return false;
    }
    layer->edits[layer->edit_count++] = edit;
    return true;
}

static void read_rider(const IniSection *section, const IniEntry *line, int32_t effect,
                       int32_t *rider, Faults *faults) {
    const KeyChange change = change_of(line->key);
    if (change.kind != CHANGE_ADD) {
        fault_at(faults, line->place, "a layer only adds steps; write '%s +='", change.key);
    } else if (*rider != NONE) {
        fault_at(faults, line->place, "[%s %s] has a second '%s'", section->type, section->id,
                 change.key);
    }
    *rider = effect;
}

static bool is_among(const char *key, RuleKeys keys) {
    for (int32_t i = 0; i < keys.count; i++) {
        if (strcmp(keys.fields[i].key, key) == 0) {
            return true;
        }
    }
    return false;
}

void layer_read_keys(const IniSection *section, RuleKeys keys, void *target, void *context,
                     Faults *faults) {
    IniEntry entries[MAX_LAYERED_KEYS];
    IniSection part = *section;
    part.entries = entries;
    part.entry_count = 0;
    for (int32_t i = 0; i < min_i32(section->entry_count, MAX_LAYERED_KEYS); i++) {
        if (is_among(section->entries[i].key, keys)) {
            entries[part.entry_count++] = section->entries[i];
        }
    }
    ini_read_fields(&part, keys.fields, keys.count, target, context, faults);
}

static void read_settings(const IniSection *section, Layer *layer, Faults *faults) {
    layer_read_keys(section, LAYER_KEYS(SETTINGS), layer, NULL, faults);
    const IniEntry *whose = ini_find(section, "whose");
    int32_t word = 0;
    layer->is_against = whose != NULL && ini_word(whose, WHOSE, &word, faults) && word == 1;
}

void layer_read(const IniSection *section, int32_t number, RuleKeys own, const Rules *library,
                Layer *layer, Faults *faults) {
    for (int32_t i = 0; i < RIDER_KIND_COUNT; i++) {
        layer->riders[i] = NONE;
    }
    read_settings(section, layer, faults);
    for (const IniEntry *line = section->entries; line < section->entries + section->entry_count;
         line++) {
        char id[ID_SIZE];
        const int32_t rider = rider_of(section, number, line, id);
        if (rider != NONE) {
            read_rider(section, line, rules_find_effect(library, id), &layer->riders[rider],
                       faults);
        } else if (!is_among(line->key, LAYER_KEYS(SETTINGS)) && !is_among(line->key, own)) {
            read_change(line, own, layer, faults);
        }
    }
    if ((layer->timer > 0) != (layer->riders[RIDER_TIMER] != NONE)) {
        fault_at(faults, ini_place(section, "timer"), "'timer' and 'on_timer' need each other");
    }
    if (layer->recast > 0 && layer->riders[RIDER_PLAY] == NONE) {
        fault_at(faults, ini_place(section, "recast"), "recast needs an 'on_play' to follow");
    }
}

int32_t edit_apply(const Edit *edit, int32_t value, int32_t least, int32_t most) {
    const int64_t result = number_change_apply(edit->change, value);
    return (int32_t)min_i64(max_i64(result, least), most);
}
