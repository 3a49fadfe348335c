// Art and sound may belong to what exists only in an expedition's battles, and so is in no rules
// yet.
#ifndef CONTENT_EXPEDITION_IDS_H
#define CONTENT_EXPEDITION_IDS_H

#include "content/data.h"

// Its faults are left for its own reader to name. Call ini_free afterwards.
Ini expedition_ids_read(DataSource source);

// Whether a section has this id, or for one such as "wasp.attack" the part before the dot.
bool expedition_ids_have(const Ini *ids, const char *id);

#endif
