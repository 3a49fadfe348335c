#include "content/ini.h"

#include <stdlib.h>
#include <string.h>

#include "../decode.h"
#include "base/fixed.h"
#include "base/utf8.h"

// One file. Sections and entries point into its text, which is cut up in place.
typedef struct IniStorage {
    struct IniStorage *older;
    Text name;
    Text text;
    IniEntry *entries;
    int32_t entry_count;
    int32_t earlier_entries; // in the older files
} IniStorage;

typedef struct IniBlock {
    struct IniBlock *older;
    void *bytes[]; // aligned for entries
} IniBlock;

typedef struct {
    Ini *ini;
    IniStorage *file;
    Faults *faults;
    Place place;
    IniSection *section; // NULL before the first, and in one that was refused
    bool seen_heading;
    bool full;
} Parser;

static char *trim(char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        text[--length] = '\0';
    }
    return text;
}

static bool is_comment_mark(char letter) {
    return letter == '#' || letter == ';';
}

static bool is_quoted(const char *value) {
    const size_t length = strlen(value);
    return length >= 2 && value[0] == '"' && value[length - 1] == '"';
}

static void note_comment(Parser *parser, const char *text, bool follows) {
    Ini *ini = parser->ini;
    ini->comments[ini->comment_count++] = (IniComment){parser->place.line, text, follows};
}

static char *bare_value(Parser *parser, char *value) {
    if (parser->ini->marks_are_quoted && is_comment_mark(value[0]) && value[1] == ' ') {
        note_comment(parser, value, true);
        return value + strlen(value);
    }
    if (!is_quoted(value)) {
        const char *closing = value[0] == '"' ? strchr(value + 1, '"') : NULL;
        for (char *at = value + (closing == NULL ? 0 : closing - value); *at != '\0'; at++) {
            if (at[0] == ' ' && is_comment_mark(at[1]) && at[2] == ' ') {
                *at = '\0';
                note_comment(parser, at + 1, true);
                break;
            }
        }
        value = trim(value);
    }
    if (is_quoted(value)) {
        value[strlen(value) - 1] = '\0';
        value++;
    }
    return value;
}

static bool parse_heading(Parser *parser, char *line) {
    Ini *ini = parser->ini;
    parser->section = NULL;
    parser->seen_heading = true;
    char *end = strchr(line, ']');
    const char *after = end == NULL ? "" : trim(end + 1);
    if (end == NULL || (*after != '\0' && !is_comment_mark(*after))) {
        return fault_at(parser->faults, parser->place, "a heading is written [type id]");
    }
    if (*after != '\0') {
        note_comment(parser, after, true);
    }
    *end = '\0';
    char *type = text_make_lower(trim(line + 1));
    char *id = type + strcspn(type, " ");
    if (*id != '\0') {
        *id = '\0';
        id = trim(id + 1);
    }
    const IniSection *first = ini_find_section(ini, type, id);
    if (first != NULL) {
        return fault_at(parser->faults, parser->place, "duplicate [%s%s%s]; the first is at %s:%d",
                        type, *id == '\0' ? "" : " ", id, first->place.file, first->place.line);
    }
    if (ini->section_count == INI_MAX_SECTIONS) {
        parser->full = true;
        return fault_at(parser->faults, parser->place, "more than %d sections", INI_MAX_SECTIONS);
    }
    parser->section = &ini->sections[ini->section_count++];
    *parser->section =
        (IniSection){parser->place, type, id, parser->file->entries + parser->file->entry_count, 0,
                     SECTION_PLAIN};
    return true;
}

static bool parse_entry(Parser *parser, char *line) {
    IniStorage *file = parser->file;
    char *equals = strchr(line, '=');
    if (equals == NULL || equals == line) {
        return fault_at(parser->faults, parser->place,
                        "expected 'key = value' or a [heading], not '%.60s'", line);
    }
    if (!parser->seen_heading) {
        return fault_at(parser->faults, parser->place, "a key before the first [heading]");
    }
    if (file->earlier_entries + file->entry_count == INI_MAX_ENTRIES) {
        parser->full = true;
        return fault_at(parser->faults, parser->place, "more than %d keys", INI_MAX_ENTRIES);
    }
    if (parser->section != NULL) {
        *equals = '\0';
        file->entries[file->entry_count++] = (IniEntry){parser->place, text_make_lower(trim(line)),
                                                        bare_value(parser, trim(equals + 1))};
        parser->section->entry_count++;
    }
    return true;
}

static bool parse_line(Parser *parser, char *line) {
    if (*line == '\0') {
        return true;
    }
    if (is_comment_mark(*line)) {
        note_comment(parser, line, false);
        return true;
    }
    if (strlen(line) > INI_MAX_LINE) {
        return fault_at(parser->faults, parser->place, "the line is longer than %d bytes",
                        INI_MAX_LINE);
    }
    return *line == '[' ? parse_heading(parser, line) : parse_entry(parser, line);
}

static int32_t count_of_letter(const char *text, char letter) {
    int32_t count = 0;
    for (const char *at = strchr(text, letter); at != NULL; at = strchr(at + 1, letter)) {
        count++;
    }
    return count;
}

// Makes room for as many sections, entries and comments as the text could hold.
static bool reserve(Ini *ini, IniStorage *file) {
    if (file->name.failed || file->text.failed) {
        return false;
    }
    const int32_t entries = min_i32(count_of_letter(file->text.bytes, '='), INI_MAX_ENTRIES);
    const int32_t headings = count_of_letter(file->text.bytes, '[');
    const int32_t room = min_i32(ini->section_count + headings, INI_MAX_SECTIONS);
    IniSection *sections = realloc(ini->sections, ((size_t)room + 1) * sizeof *sections);
    if (sections == NULL) {
        return false;
    }
    ini->sections = sections;
    file->entries = malloc(((size_t)entries + 1) * sizeof *file->entries);
    const int32_t marks =
        count_of_letter(file->text.bytes, '#') + count_of_letter(file->text.bytes, ';');
    free(ini->comments);
    ini->comments = malloc(((size_t)marks + 1) * sizeof *ini->comments);
    ini->comment_count = 0;
    return file->entries != NULL && ini->comments != NULL;
}

static bool parse_lines(Parser *parser) {
    bool clean = true;
    char *line = parser->file->text.bytes;
    while (line != NULL && !parser->full && (clean || !faults_are_too_many(parser->faults))) {
        char *end = strchr(line, '\n');
        if (end != NULL) {
            *end++ = '\0';
        }
        clean = parse_line(parser, trim(line)) && clean;
        parser->place.line++;
        line = end;
    }
    return clean;
}

bool ini_parse(Ini *ini, const char *file, const void *bytes, size_t size, Faults *faults) {
    const Place top = {file, 1};
    if (size > INI_MAX_BYTES) {
        return fault_at(faults, top, "the file is larger than %d bytes", INI_MAX_BYTES);
    }
    IniStorage *storage = calloc(1, sizeof *storage);
    if (storage == NULL) {
        return fault_at(faults, top, "out of memory");
    }
    if (ini->storage != NULL) {
        storage->older = ini->storage;
        storage->earlier_entries = ini->storage->earlier_entries + ini->storage->entry_count;
    }
    ini->storage = storage;
    text_add(&storage->name, file);
    if (!decode_text(bytes, size, &storage->text)) {
        return fault_at(faults, top, "this is not a text file; save it as UTF-8");
    }
    if (!reserve(ini, storage)) {
        return fault_at(faults, top, "out of memory");
    }
    Parser parser = {
        .ini = ini, .file = storage, .faults = faults, .place = {storage->name.bytes, 1}};
    return parse_lines(&parser);
}

const void *ini_keep(Ini *ini, const void *bytes, size_t size) {
    IniBlock *block = malloc(sizeof *block + size);
    if (block == NULL) {
        return NULL;
    }
    block->older = ini->blocks;
    ini->blocks = block;
    return memcpy(block->bytes, bytes, size);
}

void ini_free(Ini *ini) {
    while (ini->blocks != NULL) {
        IniBlock *block = ini->blocks;
        ini->blocks = block->older;
        free(block);
    }
    while (ini->storage != NULL) {
        IniStorage *storage = ini->storage;
        ini->storage = storage->older;
        text_free(&storage->name);
        text_free(&storage->text);
        free(storage->entries);
        free(storage);
    }
    free(ini->sections);
    free(ini->comments);
    *ini = (Ini){0};
}

void ini_remove_section(Ini *ini, const IniSection *section) {
    const ptrdiff_t index = section - ini->sections;
    ini->section_count--;
    memmove(&ini->sections[index], section + 1,
            (size_t)(ini->section_count - index) * sizeof *section);
}

const IniSection *ini_find_section(const Ini *ini, const char *type, const char *id) {
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (section->id[0] == id[0] && strcmp(section->id, id) == 0 &&
            strcmp(section->type, type) == 0) {
            return section;
        }
    }
    return NULL;
}

const IniEntry *ini_find(const IniSection *section, const char *key) {
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (entry->key[0] == key[0] && strcmp(entry->key, key) == 0) {
            return entry;
        }
    }
    return NULL;
}

Place ini_place(const IniSection *section, const char *key) {
    const IniEntry *entry = ini_find(section, key);
    return entry == NULL ? section->place : entry->place;
}

int32_t ini_section_type(const IniSection *section, const char *const *types, Faults *faults) {
    for (int32_t i = 0; types[i] != NULL; i++) {
        if (strcmp(types[i], section->type) == 0) {
            return i;
        }
    }
    Nearest nearest = nearest_to(section->type);
    for (int32_t i = 0; types[i] != NULL; i++) {
        nearest_offer(&nearest, types[i]);
    }
    fault_at(faults, section->place, "unknown kind of section '%.60s'%s", section->type,
             nearest_hint(&nearest));
    return -1;
}

void ini_write(Text *text, const char *key, const char *value) {
    char clean[INI_MAX_LINE / 2];
    utf8_copy_clean(clean, sizeof clean, value);
    const size_t length = strlen(clean);
    const bool quoted = strpbrk(clean, "#;\"") != NULL ||
                        (length > 0 && (clean[0] == ' ' || clean[length - 1] == ' '));
    text_add(text, key);
    text_add(text, quoted ? " = \"" : " = ");
    text_add(text, clean);
    text_add(text, quoted ? "\"\n" : "\n");
}
