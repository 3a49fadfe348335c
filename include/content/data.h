// The files of data/: the built-in ones, or those of a modified copy, and mods over them.
#ifndef CONTENT_DATA_H
#define CONTENT_DATA_H

#include "content/mod.h"

enum {
    MAX_DATA_FILES = 256, // in one part
    MAX_DATA_BYTES = 4 * INI_MAX_BYTES,
};

// Starts as {0}. It borrows its mods; a Content holds those of its own source.
typedef struct {
    const char *folder; // from --data; NULL for the built-in files. Not copied
    int32_t mod_count;
    Mod *mods[MAX_MODS]; // later ones win
} DataSource;

// Adds every .ini file of one part, such as "art", to `ini`, by order of name. A modified copy that
// lacks the whole part gets the built-in one. Then lays each mod's sections over them. Call
// ini_free either way.
bool data_read(DataSource source, const char *part, Ini *ini, Faults *faults);

// True when the part comes from the modified copy. Built-in art, sounds and decks may name cards
// that modified rules lack, which is no fault of the modder's.
bool data_is_modified(DataSource source, const char *part);

// True when one of the mods has the part; and the second, for either reason.
bool data_mods_have(DataSource source, const char *part);
bool data_is_changed(DataSource source, const char *part);

// Whether the part's plain sections were written for other rules than these, and must be adapted.
// What a mod adds or changes is always taken at its word.
bool data_is_adapted(DataSource source, const char *part);

// Writes the built-in files into `folder`. Overwrites nothing.
bool data_export(const char *folder, Error *error);

#endif
