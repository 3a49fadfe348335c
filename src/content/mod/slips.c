#include "../slips.h"

#include <string.h>

#include "../parts.h"
#include "base/fixed.h"
#include "content/layers.h"
#include "internal.h"

enum {
    MAX_SLIP_CHECKS = 256 // of new sections in a layer, as each is compared with all the old ones
};

static bool is_one_of(const char *word, const char *const *words) {
    while (*words != NULL && strcmp(*words, word) != 0) {
        words++;
    }
    return *words != NULL;
}

static bool has_type(const Ini *ini, const char *type) {
    for (int32_t i = 0; i < ini->section_count; i++) {
        if (strcmp(ini->sections[i].type, type) == 0) {
            return true;
        }
    }
    return false;
}

static bool built_in_has_type(const char *part, const char *type) {
    Ini ini = {0};
    data_read_built_in(part, &ini, &(Faults){0});
    const bool found = has_type(&ini, type);
    ini_free(&ini);
    return found;
}

// A type that no part has is left to the reader, which knows the nearest.
static bool check_part(const char *part, const IniSection *section, Faults *faults) {
    if (strcmp(section->type, "mod") == 0) {
        return fault_at(faults, section->place,
                        "[mod] takes no id, and belongs in a file at the top of the mod");
    }
    if (built_in_has_type(part, section->type)) {
        return true;
    }
    const DataParts parts = data_parts();
    const char *home = built_in_has_type("rules", section->type) ? "rules" : NULL;
    for (int32_t i = 0; home == NULL && i < parts.count; i++) {
        home = built_in_has_type(parts.names[i], section->type) ? parts.names[i] : NULL;
    }
    return home == NULL ||
           fault_at(faults, section->place, "[%s] belongs in %s.ini, or in a file under %s/",
                    section->type, home, home);
}

// Art and rules have the same headings.
static bool check_is_no_art(const IniSection *section, Faults *faults) {
    static const char *const keys[] = {"glyph", "colour", "part",  "short_name", "weapon", "wings",
                                       "style", "shot",   "burst", "grass",      "water",  NULL};
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        const KeyChange change = change_of(entry->key);
        if (is_one_of(change.key, keys)) {
            return fault_at(faults, entry->place,
                            "'%s' is art, which belongs in art.ini, or in a file under art/",
                            change.key);
        }
    }
    return true;
}

bool text_names(const char *text, const char *id) {
    const size_t length = strlen(id);
    for (const char *at = text; *at != '\0'; at += *at != '\0') {
        const size_t word = strcspn(at, " ,|='[];:");
        if (word == length && text_starts_with(at, id)) {
            return true;
        }
        at += word;
    }
    return false;
}

static bool is_named(const Ini *ini, const char *id) {
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count;
         section++) {
        for (int32_t i = 0; i < section->entry_count; i++) {
            const IniEntry *entry = &section->entries[i];
            if (strcmp(entry->key, "name") != 0 && strcmp(entry->key, "about") != 0 &&
                text_names(entry->value, id)) {
                return true;
            }
        }
    }
    return false;
}

// The unit that a card of this id places: [unit archers] for [unit archer].
static const IniSection *unit_of_card(const Ini *below, const IniSection *section) {
    const IniSection *card =
        strcmp(section->type, "unit") == 0 ? ini_find_section(below, "card", section->id) : NULL;
    const IniEntry *unit = card == NULL ? NULL : ini_find_inherited(below, card, "unit");
    return unit == NULL ? NULL : ini_find_section(below, "unit", unit->value);
}

static const IniSection *meant_by(const Ini *below, const IniSection *section) {
    const IniSection *unit = unit_of_card(below, section);
    if (unit != NULL) {
        return unit;
    }
    Nearest nearest = nearest_to(section->id);
    for (int32_t i = 0; i < below->section_count; i++) {
        if (strcmp(below->sections[i].type, section->type) == 0) {
            nearest_offer(&nearest, below->sections[i].id);
        }
    }
    const char *id = nearest_slip(&nearest);
    return id == NULL ? NULL : ini_find_section(below, section->type, id);
}

// A mistyped id makes a new section, which may well be valid. It shows by saying too little to
// stand alone, under a name that nothing uses.
static bool check_id(const Ini *below, const Ini *layer, const IniSection *section,
                     Faults *faults) {
    const IniSection *meant = ini_find(section, "like") == NULL ? meant_by(below, section) : NULL;
    if (meant == NULL || 2 * section->entry_count >= max_i32(meant->entry_count, 3) ||
        is_named(layer, section->id)) {
        return true;
    }
    return fault_at(faults, section->place, "there is no [%s %s] to change; did you mean '%s'?",
                    section->type, section->id, meant->id);
}

// Two mods would give their cards the same numbers, and a code would then mean either.
static void drop_codes(const Ini *below, Ini *layer, Faults *faults) {
    const IniSection *codes = ini_find_section(layer, "codes", "");
    const IniSection *known = ini_find_section(below, "codes", "");
    if (codes == NULL) {
        return;
    }
    for (int32_t i = 0; i < codes->entry_count; i++) {
        if (known == NULL || ini_find(known, codes->entries[i].key) == NULL) {
            warn_at(faults, codes->entries[i].place,
                    "a mod's [codes] go unused, as deck codes know its cards by their ids");
            break;
        }
    }
    ini_remove_section(layer, codes);
}

// One from another release would be mixed with all that has come since, and suit neither.
static bool check_whole_copy(const Ini *below, const Ini *layer, Faults *faults) {
    const IniSection *game = ini_find_section(layer, "game", "");
    const IniEntry *format = game == NULL ? NULL : ini_find(game, "format");
    if (format == NULL || !has_type(layer, "mode")) {
        return true;
    }
    const IniSection *present = ini_find_section(below, "game", "");
    const IniEntry *present_format = present == NULL ? NULL : ini_find(present, "format");
    if (present_format != NULL && strcmp(present_format->value, format->value) != 0) {
        return fault_at(faults, format->place,
                        "this is a whole copy of another version's data; play it with --data, or "
                        "keep only the keys that it changes");
    }
    warn_at(faults, format->place,
            "this is a whole copy of the data, so it overrules the mods before it, and what it "
            "leaves out stays; keep only what it changes, or play it with --data");
    return true;
}

bool slips_check_layer(const char *part, const Ini *below, Ini *layer, Faults *faults) {
    const bool is_rules = strcmp(part, "rules") == 0;
    // These two hold their ids to the rules'.
    const bool checks_ids = strcmp(part, "art") != 0 && strcmp(part, "sound") != 0;
    if (strcmp(part, "decks") == 0) {
        drop_codes(below, layer, faults);
    } else if (strcmp(part, "bots") == 0 && layer->section_count > 0) {
        warn_at(faults, layer->sections[0].place,
                "a mod's bots play only in glyph-royale-cli's match, balance, league and tune");
    } else if (is_rules && !check_whole_copy(below, layer, faults)) {
        return false;
    }
    bool clean = true;
    int32_t strangers = 0;
    int32_t checked = 0;
    for (int32_t i = 0; i < layer->section_count && (clean || !faults_are_too_many(faults)); i++) {
        const IniSection *section = &layer->sections[i];
        if (!has_type(below, section->type)) {
            clean = (strangers++ >= MAX_FAULTS || check_part(part, section, faults)) && clean;
        } else if (is_rules && !check_is_no_art(section, faults)) {
            clean = false;
        } else if (checks_ids && ini_find_section(below, section->type, section->id) == NULL &&
                   checked++ < MAX_SLIP_CHECKS) {
            clean = check_id(below, layer, section, faults) && clean;
        }
    }
    return clean;
}

void slips_check_unused(const Ini *rules, Faults *faults) {
    static const char *const types[] = {"unit", "effect", "arena", NULL};
    for (int32_t i = 0; i < rules->section_count && faults->warning_count < MAX_FAULTS; i++) {
        const IniSection *section = &rules->sections[i];
        if (section->origin == SECTION_ADDED && is_one_of(section->type, types) &&
            !is_named(rules, section->id)) {
            const Message warning =
                strcmp(section->type, "arena") == 0
                    ? message_of("no mode has this arena; give [mode royale] 'arenas += %s'",
                                 section->id)
                    : message_of("[%s %s] is new, and nothing uses it", section->type, section->id);
            warn_at(faults, section->place, warning.text);
        }
    }
}
