// A stored value as text and back.
#include <string.h>

#include "base/version.h"
#include "profile/stored.h"

static int32_t version_of(const StoredKind *kind) {
    return 1 + kind->revisions;
}

static int32_t read_version(const Ini *ini, Faults *faults) {
    const IniSection *section = ini_find_section(ini, "file", "");
    const IniEntry *entry = section == NULL ? NULL : ini_find(section, "version");
    int32_t version = 1;
    if (entry != NULL) {
        ini_int(entry, 1, INT32_MAX, &version, faults);
    }
    return version;
}

static StoredStatus read_sections(const StoredKind *kind, const char *name, const Ini *ini,
                                  void *value, Faults *faults, Error *error) {
    const int32_t version = read_version(ini, faults);
    if (version > version_of(kind)) {
        error_set(error, "%s is from a newer Glyph Royale (format %d; version %s reads format %d)",
                  name, (int)version, GAME_VERSION, (int)version_of(kind));
        return STORED_NEWER;
    }
    if (ini->section_count == 0) {
        if (faults_pass(faults, error)) {
            error_set(error, "%s is empty", name);
        }
        return STORED_BLANK;
    }
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (strcmp(section->type, "file") == 0) {
            continue;
        }
        const int32_t type = ini_section_type(section, kind->section_types, faults);
        if (type >= 0) {
            kind->read(section, type, value, faults);
        }
    }
    return faults_pass(faults, error) ? STORED_SOUND : STORED_DAMAGED;
}

StoredStatus stored_parse(const StoredKind *kind, const char *name, const uint8_t *bytes,
                          size_t size, void *value, Error *error) {
    memset(value, 0, kind->size);
    if (kind->reset != NULL) {
        kind->reset(value);
    }
    Ini ini = {.marks_are_quoted = true};
    Faults faults = {.salvaging = true};
    ini_parse(&ini, name, bytes, size, &faults);
    const StoredStatus status = read_sections(kind, name, &ini, value, &faults, error);
    ini_free(&ini);
    return status;
}

void stored_format(const StoredKind *kind, const void *value, Text *text) {
    text_format(text, "# %s\n\n[file]\nversion = %d\n", kind->about, (int)version_of(kind));
    kind->write(value, text);
}

int32_t stored_section_index(const IniSection *section, int32_t count, Faults *faults) {
    uint64_t number = 0;
    if (!text_to_u64(section->id, &number) || number < 1 || number > (uint64_t)count) {
        fault_at(faults, section->place, "[%s] needs a number from 1 to %d", section->type,
                 (int)count);
        return NONE;
    }
    return (int32_t)number - 1;
}

static bool is_text(const IniField *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_ID;
}

void stored_write_fields(Text *text, const IniField *fields, int32_t count, const void *value) {
    for (const IniField *field = fields; field < fields + count; field++) {
        const void *member = (const char *)value + field->offset;
        if (field->type == FIELD_BOOL) {
            ini_write(text, field->key, *(const bool *)member ? "yes" : "no");
        } else if (!is_text(field)) {
            const int32_t number = clamp_i32(*(const int32_t *)member, field->min, field->max);
            text_format(text, "%s = %d\n", field->key, (int)number);
        } else {
            ini_write(text, field->key, member);
        }
    }
}

void stored_merge_fields(const IniField *fields, int32_t count, const void *base, const void *mine,
                         void *disk) {
    for (const IniField *field = fields; field < fields + count; field++) {
        const size_t number_size = field->type == FIELD_BOOL ? sizeof(bool) : sizeof(int32_t);
        const size_t size = is_text(field) ? (size_t)field->max : number_size;
        if (!ini_field_same(field, base, mine)) {
            memcpy((char *)disk + field->offset, (const char *)mine + field->offset, size);
        }
    }
}
