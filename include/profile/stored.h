// The care that every text file of a profile gets: a version, setting aside, and merging saves.
#ifndef PROFILE_STORED_H
#define PROFILE_STORED_H

#include "content/ini_fields.h"
#include "profile/profile.h"

// One kind of file, holding a struct of `size` bytes without pointers.
typedef struct {
    const char *about; // its opening comment
    int32_t revisions; // of its format; the version is one more
    size_t size;
    void (*reset)(void *value);       // to the defaults, from zeros; may be NULL
    const char *const *section_types; // ends in NULL
    // Keeps whatever is sound. `type` is an index into section_types.
    void (*read)(const IniSection *section, int32_t type, void *value, Faults *faults);
    void (*write)(const void *value, Text *text);
    // Makes in `disk` the changes that lead from `base` to `mine`.
    void (*merge)(const void *base, const void *mine, void *disk);
    // Adds comments that hold whatever another copy had put in `before` and `after` has no room
    // for. May be NULL.
    void (*write_displaced)(const void *base, const void *before, const void *after, Text *text);
    bool sections_move; // their numbers change, so it is `name` that tells them apart
} StoredKind;

extern const StoredKind stored_settings;
extern const StoredKind stored_decks;
extern const StoredKind stored_progress;
extern const StoredKind stored_record;
extern const StoredKind stored_servers;
extern const StoredKind stored_tournaments;
extern const StoredKind stored_mods;
extern const StoredKind stored_note;

typedef enum {
    STORED_SOUND,
    STORED_DAMAGED, // `value` has what could be read
    STORED_BLANK,   // damaged, with nothing to read
    STORED_NEWER,
} StoredStatus;

// Always leaves a usable value.
StoredStatus stored_parse(const StoredKind *kind, const char *name, const uint8_t *bytes,
                          size_t size, void *value, Error *error);
void stored_format(const StoredKind *kind, const void *value, Text *text);

// Puts the player's comments from the file `old` into its successor `text`, from stored_format.
// Each stays with its key or heading, or goes to the end of the section or the file if that is
// gone.
void stored_carry_comments(const StoredKind *kind, const uint8_t *old, size_t size, Text *text);

// Always leaves a usable value, and a warning for whatever goes wrong.
void stored_load(Profile *profile, const StoredKind *kind, const char *path, void *value);

// Likewise, but quietly and changing nothing. False if the file could not be saved to.
bool stored_peek(const StoredKind *kind, const char *path, void *value, Error *error);

// After a failure the file is as it was, and it is for the caller to tell the player.
bool stored_save(Profile *profile, const StoredKind *kind, const char *path, const void *base,
                 const void *mine, Error *error);

// A section's number, from 1 to `count`, as an index; else a fault and NONE.
int32_t stored_section_index(const IniSection *section, int32_t count, Faults *faults);

// Writes each field that has a table type, as ini_read_fields reads it.
void stored_write_fields(Text *text, const IniField *fields, int32_t count, const void *value);
void stored_merge_fields(const IniField *fields, int32_t count, const void *base, const void *mine,
                         void *disk);

#endif
