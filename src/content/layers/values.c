// What +=, -= and *= make of a number, a list or some steps.
#include <string.h>

#include "base/fixed.h"
#include "content/ini_fields.h"
#include "keys.h"
#include "sim/effect.h"

enum {
    ONE = 1000,
    LARGEST = 1000000 * ONE, // past every key's limit, which the key's own reader then names
};

typedef struct {
    int32_t thousandths;
    bool is_percent;
} Amount;

static bool read_amount(const char *text, Amount *amount) {
    char digits[32];
    size_t length = strlen(text);
    amount->is_percent = length > 0 && text[length - 1] == '%';
    length -= amount->is_percent;
    if (length >= sizeof digits) {
        return false;
    }
    memcpy(digits, text, length);
    digits[length] = '\0';
    Faults unheard = {0};
    const IniEntry entry = {{"", 1}, "", digits};
    return ini_decimal(&entry, -LARGEST, LARGEST, &amount->thousandths, &unheard);
}

static int64_t rounded(int64_t value, int64_t unit) {
    return (value + (value < 0 ? -unit : unit) / 2) / unit;
}

bool number_change_read(KeyChangeKind kind, const char *text, bool of_percent,
                        NumberChange *change) {
    Amount by;
    if (!read_amount(text, &by)) {
        return false;
    }
    *change = (NumberChange){kind, by.thousandths, by.is_percent ? 100 * ONE : ONE};
    if (by.is_percent && !of_percent && (kind == CHANGE_ADD || kind == CHANGE_TAKE)) {
        change->by = kind == CHANGE_ADD ? change->per + change->by : change->per - change->by;
        change->kind = CHANGE_SCALE;
    }
    return true;
}

int64_t number_change_apply(NumberChange change, int32_t number) {
    switch (change.kind) {
    case CHANGE_ADD:
        return (int64_t)number + change.by;
    case CHANGE_TAKE:
        return (int64_t)number - change.by;
    case CHANGE_SCALE:
        return rounded((int64_t)number * change.by, change.per);
    case CHANGE_SET:
        break;
    }
    return change.by;
}

static void add_changed(Amount old, NumberChange change, bool is_whole, Text *value) {
    int64_t result = number_change_apply(change, old.thousandths);
    result = result > LARGEST ? LARGEST : result < -LARGEST ? -LARGEST : result;
    if ((is_whole && old.thousandths % ONE == 0) || old.is_percent) {
        result = rounded(result, ONE) * ONE;
    }
    text_add_thousandths(value, (int32_t)result);
    text_add(value, old.is_percent ? "%" : "");
}

static bool change_number(KeyShape shape, KeyChangeKind kind, const char *old, const IniEntry *line,
                          Text *value, Faults *faults) {
    Amount before;
    NumberChange change;
    if (!read_amount(old, &before)) {
        return fault_at(faults, line->place,
                        "%s is '%.60s', which is no number or list; replace it with '='", line->key,
                        old);
    }
    if (!number_change_read(kind, line->value, before.is_percent, &change)) {
        return fault_at(faults, line->place,
                        "%s changes by a number such as 2 or 20%%, not '%.60s'", line->key,
                        line->value);
    }
    // "1,000" would be 1.
    if (shape == SHAPE_PLAIN && kind != CHANGE_SCALE && strchr(line->value, '%') == NULL &&
        strpbrk(line->value, ".,") != NULL && strpbrk(old, ".,") == NULL) {
        return fault_at(faults, line->place,
                        "%s changes by a whole number, without a point or a comma", line->key);
    }
    add_changed(before, change, shape == SHAPE_PLAIN, value);
    return true;
}

static const char *separators_of(KeyShape shape) {
    return shape == SHAPE_STEPS ? "|" : shape == SHAPE_NAMES ? ", " : ",";
}

static void begin_item(KeyShape shape, Text *value) {
    if (value->size > 0) {
        text_add(value, shape == SHAPE_STEPS ? " | " : ", ");
    }
}

static bool is_named_by(KeyShape shape, const char *item, const char *name) {
    const size_t length = strlen(name);
    return text_starts_with(item, name) &&
           (item[length] == '\0' || (shape == SHAPE_STEPS && item[length] == ' '));
}

static bool holds(KeyShape shape, const char *items, const char *name) {
    for (IniList list = ini_list(&(IniEntry){.value = items});
         ini_next(&list, separators_of(shape));) {
        if (is_named_by(shape, list.buffer, name)) {
            return true;
        }
    }
    return false;
}

static int32_t count_items(KeyShape shape, const char *items) {
    int32_t count = 0;
    for (IniList list = ini_list(&(IniEntry){.value = items});
         ini_next(&list, separators_of(shape));) {
        count++;
    }
    return count;
}

// Two layers may well add the same arena.
static void add_items(KeyShape shape, const char *old, const IniEntry *line, Text *value) {
    text_add(value, old);
    for (IniList list = ini_list(line); ini_next(&list, separators_of(shape));) {
        if (shape != SHAPE_NAMES || !holds(shape, text_string(value), list.buffer)) {
            begin_item(shape, value);
            text_add(value, list.buffer);
        }
    }
}

// Two layers may take the same one too, so what is not there is only worth a warning.
static void take_items(KeyShape shape, const char *old, const IniEntry *line, Text *value,
                       Faults *faults) {
    const char *separators = separators_of(shape);
    for (IniList item = ini_list(&(IniEntry){.value = old}); ini_next(&item, separators);) {
        bool taken = false;
        for (IniList name = ini_list(line); !taken && ini_next(&name, separators);) {
            taken = is_named_by(shape, item.buffer, name.buffer);
        }
        if (!taken) {
            begin_item(shape, value);
            text_add(value, item.buffer);
        }
    }
    for (IniList name = ini_list(line); ini_next(&name, separators);) {
        if (!holds(shape, old, name.buffer)) {
            warn_at(faults, line->place,
                    message_of("%s has no '%.60s' to take away", line->key, name.buffer).text);
        }
    }
}

static const StepType *type_of_step(const char *step) {
    for (int32_t i = 0; i < STEP_KIND_COUNT; i++) {
        if (is_named_by(SHAPE_STEPS, step, step_types[i].name)) {
            return &step_types[i];
        }
    }
    return NULL;
}

// The argument that a step's word gives. Only the first may come without its name.
static const StepArgument *argument_of(const StepType *type, const char *word, int32_t index) {
    for (int32_t i = 0; type != NULL && i < MAX_STEP_ARGUMENTS; i++) {
        const char *name = type->arguments[i].name;
        if (name != NULL && ((text_starts_with(word, name) && word[strlen(name)] == '=') ||
                             (i == 0 && index == 1 && strchr(word, '=') == NULL))) {
            return &type->arguments[i];
        }
    }
    return NULL;
}

// `name` is an argument's, or a step's for its first. Returns how many numbers it scaled.
static int32_t scale_step(const IniEntry *step, const char *name, NumberChange by, Text *value) {
    const StepType *type = type_of_step(step->value);
    int32_t scaled = 0;
    int32_t index = 0;
    for (IniList word = ini_list(step); ini_next(&word, " "); index++) {
        const StepArgument *argument = argument_of(type, word.buffer, index);
        const char *equals = strchr(word.buffer, '=');
        const char *number = equals == NULL ? word.buffer : equals + 1;
        Amount old;
        text_add(value, index > 0 ? " " : "");
        if (argument != NULL && read_amount(number, &old) &&
            (text_equal_ignoring_case(name, argument->name) ||
             (argument == type->arguments && text_equal_ignoring_case(name, type->name)))) {
            text_add_bytes(value, word.buffer, (size_t)(number - word.buffer));
            add_changed(old, by,
                        argument->type == ARGUMENT_COUNT || argument->type == ARGUMENT_PERCENT,
                        value);
            scaled++;
        } else {
            text_add(value, word.buffer);
        }
    }
    return scaled;
}

static bool scale_steps(const char *old, const IniEntry *line, Text *value, Faults *faults) {
    IniWords words;
    ini_split(line, &words);
    NumberChange by;
    if (words.count != 2 || !number_change_read(CHANGE_SCALE, words.items[1].value, false, &by)) {
        return fault_at(faults, line->place,
                        "say which numbers of the steps to scale, as in '%s *= damage 120%%'",
                        line->key);
    }
    int32_t scaled = 0;
    for (IniList step = ini_list(&(IniEntry){.value = old}); ini_next(&step, "|");) {
        begin_item(SHAPE_STEPS, value);
        scaled += scale_step(&step.item, words.items[0].value, by, value);
    }
    if (scaled == 0) {
        warn_at(faults, line->place,
                message_of("%s has no '%.60s' to scale", line->key, words.items[0].value).text);
    }
    return true;
}

bool layer_value(KeyShape shape, KeyChangeKind kind, const char *old, const IniEntry *line,
                 Text *value, Faults *faults) {
    if (shape == SHAPE_PLAIN || shape == SHAPE_DECIMAL) {
        return change_number(shape, kind, old, line, value, faults);
    }
    if (count_items(shape, old) + count_items(shape, line->value) > MAX_LIST_ITEMS) {
        return fault_at(faults, line->place, "%s and its change have more than %d items", line->key,
                        MAX_LIST_ITEMS);
    }
    if (kind == CHANGE_SCALE) {
        return shape == SHAPE_STEPS
                   ? scale_steps(old, line, value, faults)
                   : fault_at(faults, line->place,
                              "%s is a list, which takes += and -= but not *=", line->key);
    }
    if (kind == CHANGE_ADD) {
        add_items(shape, old, line, value);
    } else {
        take_items(shape, old, line, value, faults);
    }
    return true;
}
