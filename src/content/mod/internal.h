#ifndef CONTENT_MOD_INTERNAL_H
#define CONTENT_MOD_INTERNAL_H

#include "content/mod.h"

// As mod_make, with what faults put before a file's path; NULL for the id.
Mod *mod_make_at(const char *id, const char *origin, const ModFile *files, int32_t count,
                 Faults *faults);

// Whether the id is one of the words of a value or a message.
bool text_names(const char *text, const char *id);

#endif
