#include "../art_sizes.h"

#include <string.h>

#include "content/art.h"
#include "content/ini_fields.h"
#include "content/layers.h"

static bool spell_out_size(const Ini *rules, const IniSection *change, Ini *art, Faults *faults) {
    const IniSection *old = ini_find_section(art, change->type, change->id);
    for (int32_t i = 0; i < change->entry_count; i++) {
        const KeyChange line = change_of(change->entries[i].key);
        if (strcmp(line.key, "size") != 0) {
            continue;
        }
        if (line.kind == CHANGE_SET || (old != NULL && ini_find(old, "size") != NULL)) {
            break;
        }
        const IniSection *unit = ini_find_section(rules, "unit", change->id);
        const IniEntry *footprint = unit == NULL ? NULL : ini_find_inherited(rules, unit, "size");
        int32_t cells = 1;
        if (footprint != NULL) {
            ini_int(footprint, 1, MAX_BUILDING_SIZE, &cells, &(Faults){0});
        }
        const Message pixels = message_of("%d", cells * ART_PIXELS);
        IniSection start = *change;
        start.entries = &(IniEntry){change->entries[i].place, "size", pixels.text};
        start.entry_count = 1;
        return ini_overlay_section(art, &start, faults);
    }
    return true;
}

bool art_spell_out_sizes(const Ini *rules, const Ini *layer, Ini *art, Faults *faults) {
    bool clean = true;
    for (int32_t i = 0; clean && i < layer->section_count; i++) {
        const IniSection *section = &layer->sections[i];
        clean = strcmp(section->type, "unit") != 0 || spell_out_size(rules, section, art, faults);
    }
    return clean;
}
