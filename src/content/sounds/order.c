#include "../sound_order.h"

#include <stdlib.h>
#include <string.h>

#include "sections.h"

enum {
    MAX_MOVED = 32, // sections, for the sake of one
    MAX_LOOKUPS = MAX_NOTES,
};

typedef struct {
    Ini *ini;
    int32_t lookups;
    int32_t count;
    IniSection ordered[INI_MAX_SECTIONS];
    bool is_taken[INI_MAX_SECTIONS];
} Ordering;

// The first sound or phrase that the section names and that has no place yet, or NULL.
static const IniSection *first_needed(Ordering *ordering, const IniSection *section) {
    for (int32_t i = 0; i < section->entry_count && ordering->lookups < MAX_LOOKUPS; i++) {
        const char *key = section->entries[i].key;
        const bool is_notes = strcmp(key, "notes") == 0;
        if (!is_notes && strcmp(key, "like") != 0 && strcmp(key, "sound") != 0) {
            continue;
        }
        char text[INI_MAX_LINE + 1];
        const IniEntry names = sound_lowered(&section->entries[i], text);
        for (IniList list = ini_list(&names); ini_next(&list, is_notes ? " |+-*" : " ");) {
            const IniSection *needed =
                ini_find_section(ordering->ini, is_notes ? "phrase" : "sound", list.buffer);
            ordering->lookups++;
            if (needed != NULL && !ordering->is_taken[needed - ordering->ini->sections]) {
                return needed;
            }
        }
    }
    return NULL;
}

static void place(Ordering *ordering, int32_t index) {
    const IniSection *sections = ordering->ini->sections;
    const IniSection *waiting[MAX_MOVED] = {&sections[index]};
    int32_t moved = sections[index].origin == SECTION_PLAIN ? MAX_MOVED : 1;
    ordering->is_taken[index] = true;
    for (int32_t count = 1; count > 0;) {
        const IniSection *needed =
            moved < MAX_MOVED ? first_needed(ordering, waiting[count - 1]) : NULL;
        if (needed == NULL) {
            ordering->ordered[ordering->count++] = *waiting[--count];
        } else {
            ordering->is_taken[needed - sections] = true;
            waiting[count++] = needed;
            moved++;
        }
    }
}

void sounds_put_in_order(Ini *ini) {
    Ordering *ordering = ini->section_count > 0 ? calloc(1, sizeof *ordering) : NULL;
    if (ordering == NULL) {
        return;
    }
    ordering->ini = ini;
    for (int32_t i = 0; i < ini->section_count; i++) {
        if (!ordering->is_taken[i]) {
            place(ordering, i);
        }
    }
    memcpy(ini->sections, ordering->ordered, (size_t)ini->section_count * sizeof *ini->sections);
    free(ordering);
}
