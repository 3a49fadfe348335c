// The values of data/art/ that no other file has. Each is an IniField's `read`.
#ifndef CONTENT_ART_VALUES_H
#define CONTENT_ART_VALUES_H

#include "content/art.h"
#include "content/ini_fields.h"

bool art_read_ink(const IniEntry *entry, void *ink, void *context, Faults *faults);
bool art_read_glyphs(const IniEntry *entry, void *glyphs, void *context, Faults *faults);

// "GLYPHS X Y SIZE COLOUR [FLAG...]", added to a Picture.
bool art_read_part(const IniEntry *entry, void *picture, void *context, Faults *faults);

// The same, but its glyphs stand side by side, each a part.
bool art_read_row(const IniEntry *entry, void *picture, void *context, Faults *faults);

// "BACKGROUND GLYPHS COLOUR COVER".
bool art_read_ground(const IniEntry *entry, void *ground, void *context, Faults *faults);

// In an array of things that each start with their id, as every kind of art does. NULL if none.
const void *art_find_by_id(const void *items, int32_t count, size_t size, const char *id);

#endif
