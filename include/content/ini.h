// The text format of every file that people edit.
//
//     # A comment; so is a line that starts with a semicolon.
//     [type id]
//     key = value    # a comment after a value has a blank on each side of its mark
//     key = " kept as it is, # and all "
//
// A file may be UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and end its lines
// in any way. NULs at its end are ignored. Types, ids and keys are put in lower case. Values are
// valid, printable UTF-8.
#ifndef CONTENT_INI_H
#define CONTENT_INI_H

#include "base/text.h"

enum {
    INI_MAX_BYTES = 1024 * 1024, // a file
    INI_MAX_LINE = 2000,         // bytes
    INI_MAX_SECTIONS = 4096,
    INI_MAX_ENTRIES = 32768,
    MAX_FAULTS = 20,
    MAX_SALVAGED_FAULTS = 2000,
};

// What is wrong with some files, each as "file:line: message". Starts as {0}. A reader goes on
// after a fault, so that one run names them all.
typedef struct {
    int32_t count; // those past MAX_FAULTS are only counted
    Error items[MAX_FAULTS];
    int32_t warning_count; // of what loads, but not as its author will have meant; to MAX_FAULTS
    Message warnings[MAX_FAULTS];
    bool salvaging; // the sound lines will be used, so readers go on up to MAX_SALVAGED_FAULTS
} Faults;

typedef struct {
    const char *file;
    int32_t line; // from 1
} Place;

// Always returns false.
bool fault_at(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

// One that another Faults has already put into words.
void faults_add(Faults *faults, const char *line);

void warn_at(Faults *faults, Place place, const char *message);

// Whether a reader should give up, so that a file of nonsense is refused quickly.
bool faults_are_too_many(const Faults *faults);

// True when there are none. Otherwise gives `error` the first, and says how many more there are.
bool faults_pass(const Faults *faults, Error *error);

typedef struct {
    Place place;
    const char *key;
    const char *value; // may be empty
} IniEntry;

typedef enum {
    SECTION_PLAIN,   // as its file has it
    SECTION_CHANGED, // by a layer: see content/layers.h
    SECTION_ADDED,
} SectionOrigin;

typedef struct {
    Place place;
    const char *type;
    const char *id; // "" for a heading of one word
    const IniEntry *entries;
    int32_t entry_count;
    SectionOrigin origin;
} IniSection;

typedef struct {
    int32_t line;
    const char *text; // from its mark on
    bool follows;     // a heading or a value on its line
} IniComment;

// The sections of one or more files, in order. Starts as {0} and owns all of its text.
typedef struct {
    IniSection *sections;
    int32_t section_count;
    IniComment *comments; // those of the last file, in order
    int32_t comment_count;
    // Set it for files from ini_write, where "key = # text" is an empty value and a comment. In
    // the game's data a value can start with a mark, as a glyph or a row of a map does.
    bool marks_are_quoted;
    struct IniStorage *storage;
    struct IniBlock *blocks;
} Ini;

// Adds a file's sections. Lines that make no sense, and a section whose type and id are already
// there, are faults and are left out. Returns false if there were any. Call ini_free either way.
bool ini_parse(Ini *ini, const char *file, const void *bytes, size_t size, Faults *faults);
void ini_free(Ini *ini);

// A copy that lasts until ini_free. NULL when memory runs out.
const void *ini_keep(Ini *ini, const void *bytes, size_t size);

// One of its own. The later ones move up.
void ini_remove_section(Ini *ini, const IniSection *section);

// Each gives the first match, or NULL.
const IniSection *ini_find_section(const Ini *ini, const char *type, const char *id);
const IniEntry *ini_find(const IniSection *section, const char *key);

// Where the key is, or else the heading.
Place ini_place(const IniSection *section, const char *key);

// The index of the section's type among `types`, which ends in NULL; else a fault and -1.
int32_t ini_section_type(const IniSection *section, const char *const *types, Faults *faults);

// Adds "key = value" and a newline, cleaned and quoted so that it reads back the same.
void ini_write(Text *text, const char *key, const char *value);

#endif
