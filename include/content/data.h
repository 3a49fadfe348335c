// The files of data/: the built-in ones, or those of a modified copy.
#ifndef CONTENT_DATA_H
#define CONTENT_DATA_H

#include "content/ini.h"

enum {
    MAX_DATA_FILES = 256, // in one part
    MAX_DATA_BYTES = 4 * INI_MAX_BYTES,
};

typedef struct {
    const char *folder; // from --data; NULL for the built-in files. Not copied
} DataSource;

// Adds every .ini file of one part, such as "art", to `ini`, by order of name. A modified copy that
// lacks the whole part gets the built-in one. Call ini_free either way.
bool data_read(DataSource source, const char *part, Ini *ini, Faults *faults);

// True when the part comes from the modified copy. Built-in art, sounds and decks may name cards
// that modified rules lack, which is no fault of the modder's.
bool data_is_modified(DataSource source, const char *part);

// Writes the built-in files into `folder`. Overwrites nothing.
bool data_export(const char *folder, Error *error);

#endif
