#include "content/ini_fields.h"

#include <string.h>

#include "base/fixed.h"
#include "sim/geometry.h"

// More than any limit, and small enough to scale without overflow.
static const int64_t HUGE_NUMBER = INT64_C(1) << 40U;

typedef struct {
    int64_t thousandths;
    bool has_point;
    const char *rest; // what follows it, without blanks
} Number;

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// Digits past the third decimal round the number.
static bool scan_number(const char *text, Number *number) {
    const bool negative = *text == '-';
    text += negative || *text == '+';
    bool any = false;
    int64_t whole = 0;
    for (; is_digit(*text); text++, any = true) {
        whole = whole < HUGE_NUMBER ? whole * 10 + (*text - '0') : whole;
    }
    int64_t fine = whole * 10000;
    number->has_point = *text == '.' || *text == ',';
    if (number->has_point) {
        int64_t weight = 1000;
        for (text++; is_digit(*text); text++, any = true, weight /= 10) {
            fine += weight * (*text - '0');
        }
    }
    number->thousandths = (fine + 5) / 10 * (negative ? -1 : 1);
    number->rest = text + strspn(text, " ");
    return any;
}

static bool expected(const IniEntry *entry, const char *what, Faults *faults) {
    return fault_at(faults, entry->place, "%s must be %s, not '%.60s'", entry->key, what,
                    entry->value);
}

static bool out_of_range(const IniEntry *entry, Decimal min, Decimal max, const char *unit,
                         Faults *faults) {
    return fault_at(faults, entry->place, "%s must be from %s to %s%s, not %.60s", entry->key,
                    min.text, max.text, unit, entry->value);
}

static bool read_whole(const IniEntry *entry, const char *unit, int32_t min, int32_t max,
                       int32_t *value, Faults *faults) {
    Number number;
    if (!scan_number(entry->value, &number) ||
        (*number.rest != '\0' && strcmp(number.rest, unit) != 0)) {
        return expected(entry, "a whole number", faults);
    }
    if (number.has_point) {
        return expected(entry, "a whole number, without a point or a comma", faults);
    }
    const int64_t whole = number.thousandths / 1000;
    if (whole < min || whole > max) {
        return fault_at(faults, entry->place, "%s must be from %d to %d%s, not %.60s", entry->key,
                        min, max, unit, entry->value);
    }
    *value = (int32_t)whole;
    return true;
}

bool ini_int(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults) {
    return read_whole(entry, "", min, max, value, faults);
}

bool ini_percent(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults) {
    return read_whole(entry, "%", min, max, value, faults);
}

bool ini_decimal(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults) {
    Number number;
    if (!scan_number(entry->value, &number) || *number.rest != '\0') {
        return expected(entry, "a number", faults);
    }
    if (number.thousandths < min || number.thousandths > max) {
        return out_of_range(entry, decimal_of(min), decimal_of(max), "", faults);
    }
    *value = (int32_t)number.thousandths;
    return true;
}

Decimal ini_seconds(int32_t ticks) {
    const int64_t milliseconds = ((int64_t)ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    return decimal_of(milliseconds > INT32_MAX ? INT32_MAX : (int32_t)milliseconds);
}

bool ini_ticks(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults) {
    Number number;
    if (!scan_number(entry->value, &number) || *number.rest != '\0') {
        return expected(entry, "a number of seconds", faults);
    }
    int64_t ticks = (number.thousandths * TICKS_PER_SECOND + 500) / 1000;
    // A very short time must not turn into 0, which often means "never".
    if (ticks == 0 && number.thousandths > 0) {
        ticks = 1;
    }
    if (number.thousandths < 0 || ticks < min || ticks > max) {
        return out_of_range(entry, ini_seconds(min), ini_seconds(max), " seconds", faults);
    }
    *value = (int32_t)ticks;
    return true;
}

static int32_t find_word(const char *word, const char *const *words) {
    for (int32_t i = 0; words[i] != NULL; i++) {
        if (text_equal_ignoring_case(words[i], word)) {
            return i;
        }
    }
    return -1;
}

bool ini_bool(const IniEntry *entry, bool *value, Faults *faults) {
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int32_t index = find_word(entry->value, words);
    if (index < 0) {
        return expected(entry, "yes or no", faults);
    }
    *value = index % 2 == 1;
    return true;
}

bool ini_word(const IniEntry *entry, const char *const *words, int32_t *value, Faults *faults) {
    const int32_t index = find_word(entry->value, words);
    if (index >= 0) {
        *value = index;
        return true;
    }
    Text choices = {0};
    for (int32_t i = 0; words[i] != NULL; i++) {
        if (i > 0) {
            text_add(&choices, words[i + 1] == NULL ? " or " : ", ");
        }
        text_add(&choices, words[i]);
    }
    expected(entry, text_string(&choices), faults);
    text_free(&choices);
    return false;
}

bool ini_text(const IniEntry *entry, char *text, size_t capacity, Faults *faults) {
    const size_t length = strlen(entry->value);
    if (length >= capacity) {
        return fault_at(faults, entry->place, "%s is longer than %d bytes", entry->key,
                        (int)capacity - 1);
    }
    memcpy(text, entry->value, length);
    memset(text + length, 0, capacity - length);
    return true;
}

bool ini_id(const IniEntry *entry, char *id, size_t capacity, Faults *faults) {
    bool valid = entry->value[0] != '\0';
    for (const char *at = entry->value; *at != '\0'; at++) {
        const char letter = text_lower(*at);
        valid = valid && ((letter >= 'a' && letter <= 'z') || is_digit(letter) || letter == '_');
    }
    if (!valid) {
        return expected(entry, "one word of letters, digits and underscores", faults);
    }
    if (!ini_text(entry, id, capacity, faults)) {
        return false;
    }
    text_make_lower(id);
    return true;
}

bool ini_heading_id(const IniSection *section, char *id, size_t capacity, Faults *faults) {
    const IniEntry entry = {section->place, "the id in a heading", section->id};
    return ini_id(&entry, id, capacity, faults);
}

IniList ini_list(const IniEntry *entry) {
    IniList list;
    list.item = *entry;
    list.rest = entry->value;
    list.buffer[0] = '\0';
    return list;
}

bool ini_next(IniList *list, const char *separators) {
    while (*list->rest == ' ' || (*list->rest != '\0' && strchr(separators, *list->rest) != NULL)) {
        list->rest++;
    }
    const char *start = list->rest;
    size_t length = strcspn(start, separators);
    list->rest += length;
    length = min_size(length, INI_MAX_LINE);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memcpy(list->buffer, start, length);
    list->buffer[length] = '\0';
    list->item.value = list->buffer;
    return length > 0;
}

void ini_split(const IniEntry *entry, IniWords *words) {
    words->count = 0;
    words->buffer[0] = '\0';
    strncat(words->buffer, entry->value, INI_MAX_LINE);
    for (char *at = words->buffer + strspn(words->buffer, " "); *at != '\0';
         at += strspn(at, " ")) {
        if (words->count < INI_MAX_WORDS) {
            words->items[words->count] = (IniEntry){entry->place, entry->key, at};
        }
        words->count++;
        at += strcspn(at, " ");
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
}
