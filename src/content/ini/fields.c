#include "content/ini_fields.h"

#include <string.h>

static bool read_field(const IniField *field, const IniEntry *entry, void *target, void *context,
                       Faults *faults) {
    void *value = (char *)target + field->offset;
    switch (field->type) {
    case FIELD_INT:
        return ini_int(entry, field->min, field->max, value, faults);
    case FIELD_PERCENT:
        return ini_percent(entry, field->min, field->max, value, faults);
    case FIELD_DECIMAL:
        return ini_decimal(entry, field->min, field->max, value, faults);
    case FIELD_TICKS:
        return ini_ticks(entry, field->min, field->max, value, faults);
    case FIELD_WORD:
        return ini_word(entry, field->words, value, faults);
    case FIELD_BOOL:
        return ini_bool(entry, value, faults);
    case FIELD_TEXT:
        return ini_text(entry, value, (size_t)field->max, faults);
    case FIELD_ID:
        return ini_id(entry, value, (size_t)field->max, faults);
    case FIELD_CUSTOM:
        break;
    }
    return field->read == NULL || field->read(entry, value, context, faults);
}

static const IniField *find_field(const IniSection *section, const IniEntry *entry,
                                  const IniField *fields, int32_t field_count, Faults *faults) {
    for (int32_t i = 0; i < field_count; i++) {
        if (fields[i].key[0] == entry->key[0] && strcmp(fields[i].key, entry->key) == 0) {
            return &fields[i];
        }
    }
    Nearest nearest = nearest_to(entry->key);
    for (int32_t i = 0; i < field_count; i++) {
        nearest_offer(&nearest, fields[i].key);
    }
    fault_at(faults, entry->place, "unknown key '%.60s' for %.60s%s", entry->key, section->type,
             nearest_hint(&nearest));
    return NULL;
}

static bool is_first(const IniSection *section, const IniEntry *entry, Faults *faults) {
    const IniEntry *first = ini_find(section, entry->key);
    return first == entry ||
           fault_at(faults, entry->place, "duplicate key '%s'; the first is on line %d", entry->key,
                    first->place.line);
}

bool ini_read_fields(const IniSection *section, const IniField *fields, int32_t field_count,
                     void *target, void *context, Faults *faults) {
    bool clean = true;
    for (int32_t i = 0; i < section->entry_count && (clean || !faults_are_too_many(faults)); i++) {
        const IniEntry *entry = &section->entries[i];
        const IniField *field = find_field(section, entry, fields, field_count, faults);
        clean = field != NULL && (field->repeats || is_first(section, entry, faults)) &&
                read_field(field, entry, target, context, faults) && clean;
    }
    // After another fault, a missing key is most likely the misspelt one.
    for (int32_t i = 0; clean && i < field_count; i++) {
        if (fields[i].required && ini_find(section, fields[i].key) == NULL) {
            clean = fault_at(faults, section->place, "%s%s%s needs '%s'", section->type,
                             section->id[0] == '\0' ? "" : " ", section->id, fields[i].key);
        }
    }
    return clean;
}

bool ini_field_same(const IniField *field, const void *a, const void *b) {
    const char *first = (const char *)a + field->offset;
    const char *second = (const char *)b + field->offset;
    if (field->type == FIELD_TEXT || field->type == FIELD_ID) {
        return strcmp(first, second) == 0;
    }
    return field->type == FIELD_CUSTOM ||
           memcmp(first, second, field->type == FIELD_BOOL ? sizeof(bool) : sizeof(int32_t)) == 0;
}

void ini_field_write(const IniField *field, const void *source, Text *text) {
    const void *value = (const char *)source + field->offset;
    const int32_t *number = value;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_PERCENT:
        text_format(text, "%d%s", *number, field->type == FIELD_PERCENT ? "%" : "");
        break;
    case FIELD_DECIMAL:
        text_add_thousandths(text, *number);
        break;
    case FIELD_TICKS:
        text_add(text, ini_seconds(*number).text);
        break;
    case FIELD_WORD:
        text_add(text, field->words[*number]);
        break;
    case FIELD_BOOL:
        text_add(text, *(const bool *)value ? "yes" : "no");
        break;
    case FIELD_TEXT:
    case FIELD_ID:
        text_add(text, value);
        break;
    case FIELD_CUSTOM:
        break;
    }
}

void ini_write_fields(const IniField *fields, int32_t field_count, const void *source,
                      const void *defaults, Text *text) {
    Text value = {0};
    for (const IniField *field = fields; field < fields + field_count; field++) {
        if (field->type != FIELD_CUSTOM &&
            (field->required || !ini_field_same(field, source, defaults))) {
            text_cut(&value, 0);
            ini_field_write(field, source, &value);
            ini_write(text, field->key, text_string(&value));
        }
    }
    text->failed = text->failed || value.failed;
    text_free(&value);
}
