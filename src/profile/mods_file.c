// mods.ini
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

static const char *const section_types[] = {"mods", NULL};

int32_t mod_choice_find(const ModChoice *choice, const char *id) {
    for (int32_t i = 0; i < choice->count; i++) {
        if (text_equal_ignoring_case(choice->ids[i].text, id)) {
            return i;
        }
    }
    return NONE;
}

bool mod_choice_add(ModChoice *choice, const char *id) {
    if (mod_choice_find(choice, id) != NONE) {
        return true;
    }
    if (choice->count == MAX_MODS) {
        return false;
    }
    utf8_copy_clean(choice->ids[choice->count++].text, sizeof(ModId), id);
    return true;
}

void mod_choice_remove(ModChoice *choice, const char *id) {
    const int32_t place = mod_choice_find(choice, id);
    if (place != NONE) {
        choice->count--;
        memmove(choice->ids + place, choice->ids + place + 1,
                sizeof(ModId) * (size_t)(choice->count - place));
        choice->ids[choice->count] = (ModId){""};
    }
}

static bool read_id(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    ModId id = {""};
    return ini_text(entry, id.text, sizeof id.text, faults) &&
           (id.text[0] == '\0' || mod_choice_add(value, id.text) ||
            fault_at(faults, entry->place, "at most %d mods can be on", MAX_MODS));
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    (void)type;
    static const IniField field = {
        .key = "on", .type = FIELD_CUSTOM, .read = read_id, .repeats = true};
    ini_read_fields(section, &field, 1, value, NULL, faults);
}

static void write_choice(const void *value, Text *text) {
    const ModChoice *choice = value;
    text_add(text, "\n[mods]\n");
    for (int32_t i = 0; i < choice->count; i++) {
        ini_write(text, "on", choice->ids[i].text);
    }
}

// The order is this copy's. What another has turned on follows, and what it has turned off goes.
static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const ModChoice *base = base_value;
    ModChoice *disk = disk_value;
    ModChoice merged = *(const ModChoice *)mine_value;
    for (int32_t i = 0; i < base->count; i++) {
        if (mod_choice_find(disk, base->ids[i].text) == NONE) {
            mod_choice_remove(&merged, base->ids[i].text);
        }
    }
    for (int32_t i = 0; i < disk->count; i++) {
        if (mod_choice_find(base, disk->ids[i].text) == NONE) {
            mod_choice_add(&merged, disk->ids[i].text);
        }
    }
    *disk = merged;
}

const StoredKind stored_mods = {
    .about = "The mods that are on. Where two set the same key, the later one wins.",
    .size = sizeof(ModChoice),
    .section_types = section_types,
    .read = read_section,
    .write = write_choice,
    .merge = merge,
};
