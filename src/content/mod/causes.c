// Guessing which line of a mod is behind a fault in the data below it.
#include <stdlib.h>
#include <string.h>

#include "../parts.h"
#include "base/fixed.h"
#include "content/mod_report.h"
#include "internal.h"

enum {
    MAX_SUSPECTS = 512, // sections, for one fault in one part
    // What each sign of a link is worth.
    NAMED_BY_FAULT = 3,
    NAMED_BY_SECTION = 2,
    KEY_IN_FAULT = 2,
};

typedef struct {
    int32_t likelihood; // -1 while there is no suspect
    Place place;
} Suspect;

// The last plain section that starts at or above the fault's line, or else the first of its file.
static const IniSection *section_at(const Ini *ini, const char *fault) {
    const IniSection *found = NULL;
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        const size_t length = strlen(section->place.file);
        if (section->origin == SECTION_PLAIN && strncmp(fault, section->place.file, length) == 0 &&
            fault[length] == ':' &&
            (found == NULL || section->place.line <= strtol(fault + length + 1, NULL, 10))) {
            found = section;
        }
    }
    return found;
}

static bool are_linked(const IniSection *faulted, const IniSection *changed) {
    const IniEntry *like = ini_find(changed, "like");
    bool linked = like != NULL && text_equal_ignoring_case(like->value, faulted->id);
    for (int32_t i = 0; !linked && i < faulted->entry_count; i++) {
        linked = text_names(faulted->entries[i].value, changed->id);
    }
    return linked;
}

// Its heading, or the line of a key that the fault speaks of.
static Suspect weigh(const IniSection *changed, const IniSection *faulted, const char *fault) {
    Suspect suspect = {0, changed->place};
    for (int32_t i = 0; i < changed->entry_count; i++) {
        const IniEntry *entry = &changed->entries[i];
        // The lines that the mod left alone have the place of its heading.
        if (entry->place.line != changed->place.line && text_names(fault, entry->key)) {
            suspect = (Suspect){KEY_IN_FAULT, entry->place};
        }
    }
    if (changed->id[0] != '\0') {
        suspect.likelihood += (text_names(fault, changed->id) ? NAMED_BY_FAULT : 0) +
                              (are_linked(faulted, changed) ? NAMED_BY_SECTION : 0);
    }
    return suspect;
}

static void search(const Ini *ini, const IniSection *faulted, const char *fault, Suspect *best) {
    int32_t weighed = 0;
    for (int32_t i = 0; i < ini->section_count && weighed < MAX_SUSPECTS; i++) {
        if (ini->sections[i].origin != SECTION_PLAIN) {
            const Suspect suspect = weigh(&ini->sections[i], faulted, fault);
            *best = suspect.likelihood > best->likelihood ? suspect : *best;
            weighed++;
        }
    }
}

// Every part is judged against the rules, so a change to those may be the cause too.
static void name_cause(DataSource source, const Ini *part, const Ini *rules, Error *fault) {
    const IniSection *faulted = section_at(part, fault->message);
    if (faulted == NULL) {
        return;
    }
    const char *words = fault->message + strlen(faulted->place.file);
    Suspect best = {.likelihood = -1};
    search(part, faulted, words, &best);
    search(rules, faulted, words, &best);
    // A modified copy may be wrong by itself.
    if (best.likelihood >= (source.folder == NULL ? 0 : 1)) {
        error_set(fault, "%s (the likely cause is %s:%d)", fault->message, best.place.file,
                  best.place.line);
    }
}

static bool all_are_at_mods(DataSource source, const Faults *faults) {
    bool all = true;
    for (int32_t i = 0; all && i < min_i32(faults->count, MAX_FAULTS); i++) {
        all = false;
        for (int32_t mod = 0; mod < source.mod_count; mod++) {
            all = all || mod_is_blamed(source.mods[mod], faults->items[i].message);
        }
    }
    return all;
}

void mod_name_causes(DataSource source, Faults *faults) {
    if (source.mod_count == 0 || all_are_at_mods(source, faults)) {
        return;
    }
    const DataParts parts = data_parts();
    Ini rules = {0};
    data_read(source, "rules", &rules, &(Faults){0});
    for (int32_t part = 0; part < parts.count; part++) {
        Ini ini = {0};
        data_read(source, parts.names[part], &ini, &(Faults){0});
        for (int32_t i = 0; i < min_i32(faults->count, MAX_FAULTS); i++) {
            name_cause(source, &ini, &rules, &faults->items[i]);
        }
        ini_free(&ini);
    }
    ini_free(&rules);
}
