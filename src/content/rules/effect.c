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

enum {
    MAX_STEP_KEYS = 4
};

typedef struct {
    const char *name;
    IniField keys[MAX_STEP_KEYS]; // the first may be given without its name
} StepSyntax;

#define ALLOWED(name, kind, member, low, high)                                                     \
    { INI_KEY(name, kind, Step, member), .min = (low), .max = (high) }
#define NEEDED(name, kind, member, low, high)                                                      \
    { INI_KEY(name, kind, Step, member), .min = (low), .max = (high), .required = true }
#define CUSTOM(name, member, reader, needed)                                                       \
    { INI_KEY(name, FIELD_CUSTOM, Step, member), .read = (reader), .required = (needed) }
#define SPEED NEEDED("speed", FIELD_DECIMAL, speed, CELL / 10, MAX_SPEED)
#define TIME NEEDED("time", FIELD_TICKS, time, 0, MAX_DURATION)
#define AMOUNT NEEDED("amount", FIELD_INT, amount, 0, MAX_AMOUNT)
#define DISTANCE NEEDED("distance", FIELD_DECIMAL, distance, 0, MAX_DISTANCE)
#define HITS CUSTOM("hits", reach, reach_read, false)

static const StepSyntax syntax[STEP_KIND_COUNT] = {
    [STEP_FROM_KING] = {.name = "from_king"},
    [STEP_HOME] = {"home", {SPEED}},
    [STEP_FLY] = {"fly", {SPEED}},
    [STEP_WAIT] = {"wait", {TIME}},
    [STEP_PULSE] = {"pulse",
                    {NEEDED("count", FIELD_INT, count, 1, MAX_REPEATS),
                     NEEDED("every", FIELD_TICKS, time, 1, MAX_DURATION)}},
    [STEP_ROLL] = {"roll", {SPEED, DISTANCE, CUSTOM("size", size, read_size, true), HITS}},
    [STEP_AREA] = {"area",
                   {ALLOWED("radius", FIELD_DECIMAL, distance, 1, MAX_DISTANCE),
                    CUSTOM("size", size, read_size, false), HITS}},
    [STEP_CHAIN] = {"chain",
                    {NEEDED("count", FIELD_INT, count, 1, MAX_CHAIN),
                     NEEDED("range", FIELD_DECIMAL, distance, 0, MAX_DISTANCE), HITS}},
    [STEP_DAMAGE] = {"damage", {AMOUNT, ALLOWED("towers", FIELD_PERCENT, percent, 0, MAX_PERCENT)}},
    [STEP_PUSH] = {"push", {DISTANCE}},
    [STEP_PULL] = {"pull", {DISTANCE}},
    [STEP_STUN] = {"stun", {TIME}},
    [STEP_FREEZE] = {"freeze", {TIME}},
    [STEP_SLOW] = {"slow", {NEEDED("by", FIELD_PERCENT, percent, 1, 99), TIME}},
    [STEP_HASTE] = {"haste", {NEEDED("by", FIELD_PERCENT, percent, 1, MAX_PACE), TIME}},
    [STEP_SHIELD] = {"shield", {AMOUNT, ALLOWED("time", FIELD_TICKS, time, 0, MAX_DURATION)}},
    [STEP_HEAL] = {"heal", {AMOUNT}},
    [STEP_SPAWN] = {"spawn",
                    {CUSTOM("unit", subject, read_unit, true),
                     ALLOWED("count", FIELD_INT, count, 1, MAX_FORMATION)}},
    [STEP_LAUNCH] = {"launch", {CUSTOM("effect", subject, read_effect, true)}},
    [STEP_ELIXIR] = {"elixir", {NEEDED("amount", FIELD_DECIMAL, amount, 0, MAX_ELIXIR *ELIXIR)}},
    [STEP_VANISH] = {.name = "vanish"},
};

static int32_t key_count(const StepSyntax *step) {
    int32_t count = 0;
    while (count < MAX_STEP_KEYS && step->keys[count].key != NULL) {
        count++;
    }
    return count;
}

static Step step_defaults(StepKind kind) {
    Step step = {.kind = kind};
    if (kind == STEP_ROLL || kind == STEP_AREA || kind == STEP_CHAIN) {
        step.reach = REACH_ALL;
    }
    step.percent = kind == STEP_DAMAGE ? WHOLE : 0;
    step.count = kind == STEP_SPAWN ? 1 : 0;
    return step;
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
        if (strcmp(syntax[i].name, word->value) == 0) {
            *kind = (StepKind)i;
            return true;
        }
    }
    Nearest nearest = nearest_to(word->value);
    for (int32_t i = 0; i < STEP_KIND_COUNT; i++) {
        nearest_offer(&nearest, syntax[i].name);
    }
    return fault_at(faults, word->place, "unknown step '%.60s'%s", word->value,
                    nearest_hint(&nearest));
}

// Turns the words after the step's name into entries under their own keys.
static bool name_words(IniWords *words, const StepSyntax *step, Faults *faults) {
    for (int32_t i = 1; i < words->count; i++) {
        IniEntry *word = &words->items[i];
        char *text = words->buffer + (word->value - words->buffer);
        char *equals = strchr(text, '=');
        if (i > key_count(step) || (equals == NULL && i > 1)) {
            return fault_at(faults, word->place,
                            "'%.60s' does not belong in this %s step; is a | missing?", text,
                            step->name);
        }
        word->key = equals == NULL ? step->keys[0].key : text;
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
        !name_words(&words, &syntax[kind], reader->faults)) {
        return false;
    }
    *step = step_defaults(kind);
    const IniSection keys = {item->place, syntax[kind].name, "", words.items + 1, words.count - 1};
    if (!ini_read_fields(&keys, syntax[kind].keys, key_count(&syntax[kind]), step, reader,
                         reader->faults)) {
        return false;
    }
    return kind != STEP_AREA || (step->distance > 0) != (step->size.x > 0) ||
           fault_at(reader->faults, item->place, "an area has either a radius or a size");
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
        if (repeater != NULL && step->kind <= STEP_ROLL) {
            fault_at(reader->faults, entry->place,
                     "%s cannot follow %s, which repeats the steps after it; put it in an [effect] "
                     "and launch it",
                     syntax[step->kind].name, repeater);
        } else if (step->kind == STEP_PULSE || step->kind == STEP_ROLL) {
            repeater = syntax[step->kind].name;
        }
    }
}

static bool has_steps(const IniEntry *entry) {
    return entry != NULL && entry->value[strspn(entry->value, "| ")] != '\0';
}

void effect_read(RulesReader *reader, const IniSection *section, int32_t index) {
    static const IniField fields[] = {{.key = "steps", .type = FIELD_CUSTOM, .required = true}};
    if (!ini_read_fields(section, fields, COUNT_OF(fields), reader, reader, reader->faults)) {
        return;
    }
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
    read_steps(reader, entry, index);
    return index;
}

static bool is_written(const IniField *key, const Step *step) {
    const Step defaults = step_defaults(step->kind);
    if (key->read == read_size) {
        return step->size.x > 0;
    }
    if (key->read == reach_read) {
        return step->reach != defaults.reach;
    }
    return key->required || !ini_field_same(key, step, &defaults);
}

static void write_value(const Rules *rules, const IniField *key, const Step *step, Text *text) {
    if (key->read == read_size) {
        text_format(text, "%sx%s", decimal_of(step->size.x).text, decimal_of(step->size.y).text);
    } else if (key->read == reach_read) {
        reach_write(step->reach, text);
    } else if (key->read == read_unit) {
        text_add(text, rules->units[step->subject].id);
    } else if (key->read == read_effect) {
        text_add(text, rules->effects[step->subject].id);
    } else {
        ini_field_write(key, step, text);
    }
}

static void write_step(const Rules *rules, const Step *step, Text *text) {
    const StepSyntax *form = &syntax[step->kind];
    text_add(text, form->name);
    for (int32_t i = 0; i < key_count(form); i++) {
        if (is_written(&form->keys[i], step)) {
            text_add(text, " ");
            if (i > 0) {
                text_add(text, form->keys[i].key);
                text_add(text, "=");
            }
            write_value(rules, &form->keys[i], step, text);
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
    hook_write(rules, "steps", index, text);
}
