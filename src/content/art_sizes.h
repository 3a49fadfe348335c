// A unit's glyph fills its footprint unless its art has a size, and only the rules know how large
// that is.
#ifndef CONTENT_ART_SIZES_H
#define CONTENT_ART_SIZES_H

#include "content/ini.h"

// Writes that size into `art` wherever `layer` is about to build on it, as "size *= 2" does.
bool art_spell_out_sizes(const Ini *rules, const Ini *layer, Ini *art, Faults *faults);

#endif
