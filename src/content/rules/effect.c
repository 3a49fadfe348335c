// Lists of steps: "home speed=10 | area radius=1.2 | damage 105".
#include <stdio.h>
#include <string.h>

#include "reader.h"

static bool read_size(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Vec *size = value;
    IniList list = ini_list(entry);
    Distance *sides[] = {&size->x, &size->y};
    int32_t count = 0;
    for (; count < 2 && ini_next(&list, "xX"); count++) {
        if (!ini_decimal(&list.item, 1, MAX_DISTANCE, sides[count], faults)) {
            return false;
        }
    }
    return (count == 2 && *list.rest == '\0') ||
           fault_at(faults, entry->place, "size is written as in 3x3, not '%.60s'", entry->value);
}

static bool read_unit(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    return reference_read(reader->rules, SECTION_UNIT, entry, value, faults);
}

static bool read_effect(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RulesReader *reader = context;
    return reference_read(reader->rules, SECTION_EFFECT, entry, value, faults);
}

// A step's arguments as keys that the INI reader knows. Returns how many there are.
static int32_t keys_of(StepKind kind, IniField keys[MAX_STEP_ARGUMENTS]) {
    static const IniField readers[] = {
        [ARGUMENT_COUNT] = {.type = FIELD_INT},
        [ARGUMENT_PERCENT] = {.type = FIELD_PERCENT},
        [ARGUMENT_DECIMAL] = {.type = FIELD_DECIMAL},
        [ARGUMENT_TICKS] = {.type = FIELD_TICKS},
        [ARGUMENT_SIZE] = {.type = FIELD_CUSTOM, .read = read_size},
        [ARGUMENT_REACH] = {.type = FIELD_CUSTOM, .read = reach_read},
        [ARGUMENT_UNIT] = {.type = FIELD_CUSTOM, .read = read_unit},
        [ARGUMENT_EFFECT] = {.type = FIELD_CUSTOM, .read = read_effect},
    };
    const int32_t count = step_argument_count(kind);
    for (int32_t i = 0; i < count; i++) {
        const StepArgument *argument = &step_type(kind)->arguments[i];
        keys[i] = readers[argument->type];
        keys[i].key = argument->name;
        keys[i].offset = argument->offset;
        keys[i].min = argument->min;
        keys[i].max = argument->max;
        keys[i].required = argument->required;
    }
    return count;
}

// Makes one word of "radius = 2", "ground + air" and "35 %", and puts all in lower case.
static void tighten(char *text) {
    char *out = text;
    for (const char *at = text; *at != '\0'; at++) {
        const bool joined = *at == ' ' && (strchr(" =+%", at[1]) != NULL ||
                                           (out > text && strchr("=+,", out[-1]) != NULL));
        if (!joined) {
            *out++ = text_lower(*at);
        }
    }
    *out = '\0';
}

static bool find_kind(const IniEntry *word, StepKind *kind, Faults *faults) {
    for (int32_t i = 0; i < STEP_KIND_COUNT; i++) {
        if (strcmp(step_type((StepKind)i)->name, word->value) == 0) {
            *kind = (StepKind)i;
            return true;
        }
    }
    Nearest nearest = nearest_to(word->value);
    for (int32_t i = 0; i < STEP_KIND_COUNT; i++) {
        nearest_offer(&nearest, step_type((StepKind)i)->name);
    }
    return fault_at(faults, word->place, "unknown step '%.60s'%s", word->value,
                    nearest_hint(&nearest));
}

// Turns the words after the step's name into entries under their own keys.
static bool name_words(IniWords *words, StepKind kind, Faults *faults) {
    const StepType *step = step_type(kind);
    for (int32_t i = 1; i < words->count; i++) {
        IniEntry *word = &words->items[i];
        char *text = words->buffer + (word->value - words->buffer);
        char *equals = strchr(text, '=');
        if (i > step_argument_count(kind) || (equals == NULL && i > 1)) {
            return fault_at(faults, word->place,
                            "'%.60s' does not belong in this %s step; is a | missing?", text,
                            step->name);
        }
        word->key = equals == NULL ? step->arguments[0].name : text;
        if (equals != NULL) {
            *equals = '\0';
            word->value = equals + 1;
        }
    }
    return true;
}

static bool read_step(RulesReader *reader, const IniEntry *item, Step *step) {
    IniWords words;
    ini_split(item, &words);
    StepKind kind = STEP_WAIT;
    if (!find_kind(&words.items[0], &kind, reader->faults) ||
        !name_words(&words, kind, reader->faults)) {
        return false;
    }
    *step = step_defaults(kind);
    IniField keys[MAX_STEP_ARGUMENTS];
    const IniSection given = {item->place,     step_type(kind)->name, "",
                              words.items + 1, words.count - 1,       SECTION_PLAIN};
    if (!ini_read_fields(&given, keys, keys_of(kind, keys), step, reader, reader->faults)) {
        return false;
    }
    return kind != STEP_AREA || (step->distance > 0) != (step->size.x > 0) ||
           fault_at(reader->faults, item->place, "an area has either a radius or a size");
}

static void check_echo(RulesReader *reader, const IniEntry *entry, const Effect *effect) {
    for (int32_t i = 0; i < effect->step_count; i++) {
        if (effect->steps[i].kind == STEP_ECHO &&
            (effect->step_count > 1 || strcmp(entry->key, "on_cast") != 0)) {
            fault_at(reader->faults, entry->place, "echo must be the only step of an on_cast");
        }
    }
}

static void read_steps(RulesReader *reader, const IniEntry *entry, int32_t index) {
    Effect *effect = &reader->rules->effects[index];
    reader->effect_places[index] = entry->place;
    const char *repeater = NULL;
    for (IniList list = ini_list(entry); ini_next(&list, "|");) {
        if (effect->step_count == MAX_EFFECT_STEPS) {
            fault_at(reader->faults, entry->place,
                     "more than %d steps; put the rest in an [effect] and launch it",
                     MAX_EFFECT_STEPS);
            return;
        }
        tighten(list.buffer);
        Step *step = &effect->steps[effect->step_count];
        if (!read_step(reader, &list.item, step)) {
            continue;
        }
        effect->step_count++;
        const StepType *type = step_type(step->kind);
        if (repeater != NULL && (type->role == STEP_TRAVELS || type->role == STEP_REPEATS)) {
            fault_at(reader->faults, entry->place,
                     "%s cannot follow %s, which repeats the steps after it; put it in an [effect] "
                     "and launch it",
                     type->name, repeater);
        } else if (type->role == STEP_REPEATS) {
            repeater = type->name;
        }
    }
    check_echo(reader, entry, effect);
}

static bool has_steps(const IniEntry *entry) {
    return entry != NULL && entry->value[strspn(entry->value, "| ")] != '\0';
}

static const IniField fields[] = {
    {INI_KEY("name", FIELD_TEXT, Effect, name), .max = TITLE_SIZE},
    {INI_KEY("looks", FIELD_TEXT, Effect, looks), .max = EFFECT_ID_SIZE},
    {.key = "steps", .type = FIELD_CUSTOM, .required = true},
};

void effect_read(RulesReader *reader, const IniSection *section, int32_t index) {
    Effect *effect = &reader->rules->effects[index];
    if (!ini_read_fields(section, fields, COUNT_OF(fields), effect, reader, reader->faults)) {
        return;
    }
    text_make_lower(effect->looks);
    const IniEntry *steps = ini_find(section, "steps");
    if (has_steps(steps)) {
        read_steps(reader, steps, index);
    } else {
        fault_at(reader->faults, steps->place, "an effect needs at least one step");
    }
}

int32_t hook_read(RulesReader *reader, const IniSection *section, const char *key) {
    Rules *rules = reader->rules;
    const IniEntry *entry = ini_find(section, key);
    if (!has_steps(entry)) {
        return NONE;
    }
    if (rules->effect_count == MAX_EFFECTS) {
        fault_at(reader->faults, entry->place, "more than %d lists of steps", MAX_EFFECTS);
        return NONE;
    }
    const int32_t index = rules->effect_count++;
    (void)snprintf(rules->effects[index].id, EFFECT_ID_SIZE, "%s.%s", section->id,
                   key + strlen("on_"));
    const IniEntry *looks = ini_find(section, "looks");
    if (looks != NULL) {
        (void)snprintf(rules->effects[index].looks, EFFECT_ID_SIZE, "%s.%s", looks->value,
                       key + strlen("on_"));
        text_make_lower(rules->effects[index].looks);
    }
    read_steps(reader, entry, index);
    return index;
}

static void write_value(const Rules *rules, const Step *step, ArgumentType type,
                        const IniField *key, Text *text) {
    switch (type) {
    case ARGUMENT_SIZE:
        text_format(text, "%sx%s", decimal_of(step->size.x).text, decimal_of(step->size.y).text);
        break;
    case ARGUMENT_REACH:
        reach_write(step->reach, text);
        break;
    case ARGUMENT_UNIT:
        text_add(text, rules->units[step->subject].id);
        break;
    case ARGUMENT_EFFECT:
        text_add(text, rules->effects[step->subject].id);
        break;
    case ARGUMENT_COUNT:
    case ARGUMENT_PERCENT:
    case ARGUMENT_DECIMAL:
    case ARGUMENT_TICKS:
        ini_field_write(key, step, text);
        break;
    }
}

static void write_step(const Rules *rules, const Step *step, Text *text) {
    const StepType *type = step_type(step->kind);
    IniField keys[MAX_STEP_ARGUMENTS];
    const int32_t count = keys_of(step->kind, keys);
    text_add(text, type->name);
    for (int32_t i = 0; i < count; i++) {
        const StepArgument *argument = &type->arguments[i];
        if (argument->required || step_value(step, argument) != argument->absent) {
            text_add(text, " ");
            if (i > 0) {
                text_add(text, argument->name);
                text_add(text, "=");
            }
            write_value(rules, step, argument->type, &keys[i], text);
        }
    }
}

void hook_write(const Rules *rules, const char *key, int32_t effect, Text *text) {
    if (effect == NONE) {
        return;
    }
    text_add(text, key);
    for (int32_t i = 0; i < rules->effects[effect].step_count; i++) {
        text_add(text, i == 0 ? " = " : " | ");
        write_step(rules, &rules->effects[effect].steps[i], text);
    }
    text_add(text, "\n");
}

void effect_write(const Rules *rules, int32_t index, Text *text) {
    static const Effect plain;
    ini_write_fields(fields, COUNT_OF(fields), &rules->effects[index], &plain, text);
    hook_write(rules, "steps", index, text);
}
