// From an INI section's text to checked values: one at a time, or into a struct by a table.
#ifndef CONTENT_INI_FIELDS_H
#define CONTENT_INI_FIELDS_H

#include "content/ini.h"

// Each of these reads `entry->value`. On a fault it returns false and leaves the result alone. To
// read a part of a value, pass what ini_next gives.
bool ini_int(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults);
bool ini_percent(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults);
bool ini_bool(const IniEntry *entry, bool *value, Faults *faults); // yes, no, on, off, true, false

// "1.5" or "1,5" as 1500. The limits are in thousandths too.
bool ini_decimal(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults);

// Seconds, as the nearest number of ticks. The limits are in ticks.
bool ini_ticks(const IniEntry *entry, int32_t min, int32_t max, int32_t *value, Faults *faults);

// The index of the value among `words`, which ends in NULL.
bool ini_word(const IniEntry *entry, const char *const *words, int32_t *value, Faults *faults);

// Text that is too long is a fault. An id is letters, digits and underscores, put in lower case.
bool ini_text(const IniEntry *entry, char *text, size_t capacity, Faults *faults);
bool ini_id(const IniEntry *entry, char *id, size_t capacity, Faults *faults);
bool ini_heading_id(const IniSection *section, char *id, size_t capacity, Faults *faults);

// Walks over the parts of a value:
//     for (IniList list = ini_list(entry); ini_next(&list, ",");) { use(&list.item); }
typedef struct {
    IniEntry item; // the entry, with the present part, trimmed, as its value
    const char *rest;
    char buffer[INI_MAX_LINE + 1];
} IniList;

IniList ini_list(const IniEntry *entry);

// Moves to the next part that is not empty. A part ends at any of the `separators`.
bool ini_next(IniList *list, const char *separators);

enum {
    INI_MAX_WORDS = 8
};

// A value's words, each as an entry of its own.
typedef struct {
    int32_t count; // those past INI_MAX_WORDS are only counted
    IniEntry items[INI_MAX_WORDS];
    char buffer[INI_MAX_LINE + 1];
} IniWords;

void ini_split(const IniEntry *entry, IniWords *words);

typedef enum {
    FIELD_INT,     // these five fill an int32_t, or for a word an enum
    FIELD_PERCENT, // the sign is optional
    FIELD_DECIMAL,
    FIELD_TICKS,
    FIELD_WORD,
    FIELD_BOOL,
    FIELD_TEXT, // these two fill an array of `max` chars
    FIELD_ID,
    FIELD_CUSTOM, // calls `read`
} FieldType;

typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
    int32_t min, max;
    const char *const *words;
    // `value` points `offset` bytes into the struct. May be NULL for a key that is read elsewhere.
    bool (*read)(const IniEntry *entry, void *value, void *context, Faults *faults);
    bool required;
    bool repeats; // otherwise a second one is a fault
} IniField;

// Reads each entry into `target`, in the file's order, leaving the other members as they are. An
// unknown, repeated or missing key is a fault. Returns false if there were any.
bool ini_read_fields(const IniSection *section, const IniField *fields, int32_t field_count,
                     void *target, void *context, Faults *faults);

// The start of a table's row: {INI_KEY("cost", FIELD_INT, Card, cost), .max = 10}.
#define INI_KEY(name, field_type, Struct, member)                                                  \
    .key = (name), .type = (field_type), .offset = offsetof(Struct, member)

// Whether the field holds the same in both structs. Custom fields always do.
bool ini_field_same(const IniField *field, const void *a, const void *b);

// Adds the field's value as it would be typed. Not for custom fields.
void ini_field_write(const IniField *field, const void *source, Text *text);

// Adds a line for each field, other than the custom ones, that is required or differs from
// `defaults`.
void ini_write_fields(const IniField *fields, int32_t field_count, const void *source,
                      const void *defaults, Text *text);

// Ticks as seconds that read back as the same ticks.
Decimal ini_seconds(int32_t ticks);

#endif
