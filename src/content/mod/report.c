#include "content/mod_report.h"

#include <string.h>

#include "../parts.h"
#include "base/fixed.h"
#include "base/utf8.h"
#include "content/layers.h"

static bool is_looks(const char *part) {
    return strcmp(part, "art") == 0 || strcmp(part, "sound") == 0;
}

static Message heading_of(const IniSection *section) {
    return message_of("[%s%s%s]", section->type, section->id[0] == '\0' ? "" : " ", section->id);
}

static const IniEntry *next_with_key(const IniSection *section, const IniEntry *after,
                                     const char *key) {
    for (const IniEntry *entry = after == NULL ? section->entries : after + 1;
         entry < section->entries + section->entry_count; entry++) {
        if (strcmp(entry->key, key) == 0) {
            return entry;
        }
    }
    return NULL;
}

// Line for line.
static bool say_the_same(const IniSection *a, const IniSection *b, const char *key) {
    const IniEntry *first = NULL;
    const IniEntry *second = NULL;
    do {
        first = next_with_key(a, first, key);
        second = next_with_key(b, second, key);
    } while (first != NULL && second != NULL && strcmp(first->value, second->value) == 0);
    return first == NULL && second == NULL;
}

static bool is_first_of_key(const IniSection *section, const IniEntry *entry) {
    return ini_find(section, entry->key) == entry;
}

static bool differs(const IniSection *old, const IniSection *section) {
    for (int32_t i = 0; i < section->entry_count; i++) {
        if (!say_the_same(old, section, section->entries[i].key)) {
            return true;
        }
    }
    return false;
}

static void list_keys(const IniSection *old, const IniSection *section, Text *text) {
    static const char *const signs[] = {
        [CHANGE_SET] = "=", [CHANGE_ADD] = "+=", [CHANGE_TAKE] = "-=", [CHANGE_SCALE] = "*="};
    text_format(text, "%s\n", heading_of(section).text);
    for (const IniEntry *entry = section->entries; entry < section->entries + section->entry_count;
         entry++) {
        const KeyChange change = change_of(entry->key);
        if (is_first_of_key(section, entry) && !say_the_same(old, section, entry->key)) {
            text_format(text, "  %s %s %s%s\n", change.key, signs[change.kind], entry->value,
                        next_with_key(section, entry, entry->key) != NULL ? ", and more" : "");
        }
    }
}

// A line of items with commas between them, which is there only if it has any.
typedef struct {
    Text *text;
    Message label;
    int32_t count;
} Listing;

static void list_item(Listing *listing, const char *item) {
    if (listing->count++ == 0) {
        listing->label.text[0] = text_upper(listing->label.text[0]);
        text_format(listing->text, "%s: %s", listing->label.text, item);
    } else {
        text_format(listing->text, ", %s", item);
    }
}

static void end_listing(const Listing *listing) {
    text_add(listing->text, listing->count > 0 ? "\n" : "");
}

static void list_new(const Ini *base, const Ini *layer, const char *type, Text *text) {
    Listing listing = {text, message_of("%ss", type), 0};
    for (const IniSection *section = layer->sections;
         section < layer->sections + layer->section_count; section++) {
        if (strcmp(section->type, type) == 0 && ini_find_section(base, type, section->id) == NULL) {
            const IniEntry *name = ini_find(section, "name");
            list_item(&listing, name != NULL ? name->value : section->id);
        }
    }
    end_listing(&listing);
}

static bool is_first_of_type(const Ini *layer, int32_t index) {
    int32_t first = 0;
    while (strcmp(layer->sections[first].type, layer->sections[index].type) != 0) {
        first++;
    }
    return first == index;
}

static void list_part(const char *part, const Ini *base, const Ini *layer, ModChanges *changes) {
    Listing restyled = {&changes->changed, message_of("%s", part), 0};
    int32_t new_looks = 0;
    for (int32_t i = 0; i < layer->section_count; i++) {
        const IniSection *section = &layer->sections[i];
        const IniSection *old = ini_find_section(base, section->type, section->id);
        if (section->entry_count > MAX_LAYERED_KEYS) {
            continue;
        }
        if (is_looks(part) && old == NULL) {
            new_looks++;
        } else if (is_looks(part) && differs(old, section)) {
            list_item(&restyled, section->id);
        } else if (!is_looks(part) && old != NULL && differs(old, section)) {
            list_keys(old, section, &changes->changed);
        }
        if (!is_looks(part) && is_first_of_type(layer, i)) {
            list_new(base, layer, section->type, &changes->added);
        }
    }
    end_listing(&restyled);
    if (new_looks > 0) {
        text_format(&changes->added, "%c%s: %d piece%s\n", text_upper(part[0]), part + 1, new_looks,
                    new_looks == 1 ? "" : "s");
    }
}

static void compare_part(DataSource source, const Mod *mod, const char *part, ModChanges *changes) {
    Ini base = {0};
    Ini layer = {0};
    if (mod_has_part(mod, part)) {
        data_read((DataSource){.folder = source.folder}, part, &base, &(Faults){0});
        mod_read(mod, part, &layer, &(Faults){0});
        list_part(part, &base, &layer, changes);
    }
    ini_free(&base);
    ini_free(&layer);
}

void mod_list_changes(DataSource source, const Mod *mod, ModChanges *changes) {
    const DataParts parts = data_parts();
    compare_part(source, mod, "rules", changes);
    for (int32_t i = 0; i < parts.count; i++) {
        if (strcmp(parts.names[i], "rules") != 0) {
            compare_part(source, mod, parts.names[i], changes);
        }
    }
}

void mod_changes_free(ModChanges *changes) {
    text_free(&changes->added);
    text_free(&changes->changed);
}

// The line that decides what a section does to a key: its "=", or else its first.
static const IniEntry *find_change(const IniSection *section, const char *key) {
    const IniEntry *found = ini_find(section, key);
    for (int32_t i = 0; found == NULL && i < section->entry_count; i++) {
        if (strcmp(change_of(section->entries[i].key).key, key) == 0) {
            found = &section->entries[i];
        }
    }
    return found;
}

static void write_place(char *text, size_t capacity, Place place) {
    utf8_copy_clean(text, capacity, message_of("%s:%d", place.file, place.line).text);
}

// `overlap` has its two mods filled in.
static void compare_sections(const char *part, const IniSection *earlier, const IniSection *later,
                             ModOverlap overlap, ModOverlaps *overlaps) {
    for (const IniEntry *entry = later->entries; entry < later->entries + later->entry_count;
         entry++) {
        const KeyChange change = change_of(entry->key);
        const IniEntry *first = find_change(earlier, change.key);
        if (first == NULL || find_change(later, change.key) != entry ||
            (change.kind == CHANGE_SET && say_the_same(earlier, later, change.key))) {
            continue;
        }
        if (overlaps->count < MAX_LISTED_OVERLAPS) {
            const Message key =
                message_of("%s%s%s %s", is_looks(part) ? part : "", is_looks(part) ? " " : "",
                           heading_of(later).text, change.key);
            overlap.combines = change.kind != CHANGE_SET;
            utf8_copy_clean(overlap.key, sizeof overlap.key, key.text);
            write_place(overlap.earlier_place, sizeof overlap.earlier_place, first->place);
            write_place(overlap.later_place, sizeof overlap.later_place, entry->place);
            overlaps->items[overlaps->count] = overlap;
        }
        overlaps->count++;
    }
}

static void compare_layers(const char *part, const Ini *layers, ModOverlap pair,
                           ModOverlaps *overlaps) {
    const Ini *later = &layers[pair.later];
    for (const IniSection *section = later->sections;
         section != NULL && section < later->sections + later->section_count; section++) {
        const IniSection *earlier =
            ini_find_section(&layers[pair.earlier], section->type, section->id);
        if (earlier != NULL &&
            max_i32(earlier->entry_count, section->entry_count) <= MAX_LAYERED_KEYS &&
            strcmp(section->type, "codes") != 0) {
            compare_sections(part, earlier, section, pair, overlaps);
        }
    }
}

static void find_in_part(DataSource source, const Mod *only, const char *part,
                         ModOverlaps *overlaps) {
    Ini layers[MAX_MODS] = {0};
    for (int32_t later = 0; later < source.mod_count; later++) {
        mod_read(source.mods[later], part, &layers[later], &(Faults){0});
        for (int32_t earlier = 0; earlier < later; earlier++) {
            if (only == NULL || only == source.mods[earlier] || only == source.mods[later]) {
                compare_layers(part, layers, (ModOverlap){.earlier = earlier, .later = later},
                               overlaps);
            }
        }
    }
    for (int32_t i = 0; i < source.mod_count; i++) {
        ini_free(&layers[i]);
    }
}

void mod_find_overlaps(DataSource source, const Mod *only, ModOverlaps *overlaps) {
    const DataParts parts = data_parts();
    overlaps->count = 0;
    find_in_part(source, only, "rules", overlaps);
    for (int32_t i = 0; i < parts.count; i++) {
        if (strcmp(parts.names[i], "rules") != 0) {
            find_in_part(source, only, parts.names[i], overlaps);
        }
    }
}
