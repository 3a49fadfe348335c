// From sections to checked rules.
#include <string.h>

#include "../slips.h"
#include "reader.h"

enum {
    MAX_LIKE_DEPTH = 16,
    MAX_SECTION_KEYS = 128,
};

static const struct {
    int32_t limit;
    void (*read)(RulesReader *reader, const IniSection *section, int32_t index);
} types[SECTION_TYPE_COUNT] = {
    {1, game_read},         {MAX_EFFECTS, effect_read}, {MAX_UNIT_KINDS, unit_read},
    {MAX_CARDS, card_read}, {MAX_ARENAS, arena_read},   {MAX_SIDE_TERMS, side_read},
    {MAX_MODES, mode_read},
};

// Takes the next index of a type, and returns where its id goes.
static char *add_section(Rules *rules, SectionType type) {
    switch (type) {
    case SECTION_EFFECT:
        return rules->effects[rules->effect_count++].id;
    case SECTION_UNIT:
        return rules->units[rules->unit_count++].id;
    case SECTION_CARD:
        return rules->cards[rules->card_count++].id;
    case SECTION_ARENA:
        return rules->arenas[rules->arena_count++].id;
    case SECTION_SIDE:
        return rules->sides[rules->side_count++].id;
    case SECTION_MODE:
        return rules->modes[rules->mode_count++].id;
    case SECTION_GAME:
        break;
    }
    return NULL;
}

static bool name_section(Rules *rules, const IniSection *section, Faults *faults) {
    const int32_t type = ini_section_type(section, rule_section_names, faults);
    if (type < 0) {
        return false;
    }
    if (type == SECTION_GAME) {
        return section->id[0] == '\0' || fault_at(faults, section->place, "[game] takes no id");
    }
    if (section_count(rules, (SectionType)type) == types[type].limit) {
        return fault_at(faults, section->place, "more than %d [%s] sections", types[type].limit,
                        section->type);
    }
    return ini_heading_id(section, add_section(rules, (SectionType)type), ID_SIZE, faults);
}

// Where to blame what is missing altogether.
static Place top_of(const Ini *ini) {
    return (Place){ini->section_count > 0 ? ini->sections[0].place.file : "rules", 1};
}

// Comes first, since the other faults of a newer file would only mislead.
static bool check_format(const Ini *ini, RulesReader *reader) {
    Faults *faults = reader->faults;
    const IniSection *game = ini_find_section(ini, "game", "");
    if (game == NULL) {
        return fault_at(faults, top_of(ini),
                        "the rules have no [game] section; --data takes a whole copy of data/, "
                        "which 'glyph-royale-cli export' writes, and --mod only the changes");
    }
    const IniEntry *entry = ini_find(game, "format");
    int32_t format = RULES_FORMAT;
    if (entry != NULL && !ini_int(entry, 1, INT32_MAX, &format, faults)) {
        return false;
    }
    reader->format = format;
    return format <= RULES_FORMAT ||
           fault_at(faults, ini_place(game, "format"),
                    "these rules have format %d, from a newer version; this one reads format %d",
                    format, RULES_FORMAT);
}

static const IniSection *find_model(const Ini *ini, const RulesReader *reader, SectionType type,
                                    const IniEntry *like) {
    int32_t index = NONE;
    if (!reference_read(reader->rules, type, like, &index, reader->faults)) {
        return NULL;
    }
    return ini_find_section(ini, rule_section_names[type], section_id(reader->rules, type, index));
}

// Adds the keys of `layer` that `merged` lacks. A name is never inherited. A second "like" is kept,
// to be faulted as an unknown key.
static bool inherit(IniSection *merged, IniEntry *entries, const IniSection *layer, bool is_own) {
    const IniSection known = *merged;
    const IniEntry *like = ini_find(layer, "like");
    for (int32_t i = 0; i < layer->entry_count; i++) {
        const IniEntry *entry = &layer->entries[i];
        if (entry == like || ini_find(&known, entry->key) != NULL ||
            (!is_own && strcmp(entry->key, "name") == 0)) {
            continue;
        }
        if (merged->entry_count == MAX_SECTION_KEYS) {
            return false;
        }
        entries[merged->entry_count++] = *entry;
    }
    return true;
}

// Reads a section together with what it takes from others through "like".
static bool read_section(const Ini *ini, RulesReader *reader, SectionType type,
                         const IniSection *section, int32_t index) {
    IniEntry entries[MAX_SECTION_KEYS];
    IniSection merged = {section->place, section->type, section->id, entries, 0, section->origin};
    const IniSection *layer = section;
    for (int32_t depth = 0; layer != NULL; depth++) {
        if (!inherit(&merged, entries, layer, depth == 0)) {
            return fault_at(reader->faults, section->place, "more than %d keys", MAX_SECTION_KEYS);
        }
        const IniEntry *like = ini_find(layer, "like");
        if (like == NULL) {
            types[type].read(reader, &merged, index);
            return true;
        }
        if (depth == MAX_LIKE_DEPTH) {
            return fault_at(reader->faults, ini_place(section, "like"),
                            "'like' goes in a circle, or more than %d deep", MAX_LIKE_DEPTH);
        }
        layer = find_model(ini, reader, type, like);
    }
    return false;
}

static void read_sections(const Ini *ini, RulesReader *reader) {
    for (int32_t type = 0; type < SECTION_TYPE_COUNT; type++) {
        int32_t index = 0;
        for (int32_t i = 0; i < ini->section_count; i++) {
            if (strcmp(ini->sections[i].type, rule_section_names[type]) == 0) {
                read_section(ini, reader, (SectionType)type, &ini->sections[i], index++);
            }
        }
    }
}

static bool read_rules(const Ini *ini, RulesReader *reader) {
    Rules *rules = reader->rules;
    Faults *faults = reader->faults;
    memset(rules, 0, sizeof *rules);
    if (faults->count > 0 || !check_format(ini, reader)) {
        return false;
    }
    for (int32_t i = 0; i < ini->section_count; i++) {
        name_section(rules, &ini->sections[i], faults);
    }
    if (faults->count > 0) {
        return false;
    }
    if (rules->mode_count == 0) {
        return fault_at(faults, top_of(ini), "the rules have no [mode] section");
    }
    read_sections(ini, reader);
    check_cycles(reader);
    if (faults->count > 0) {
        return false;
    }
    rules_prepare(rules);
    for (const Arena *arena = rules->arenas; arena < rules->arenas + rules->arena_count; arena++) {
        check_crossing(reader, ini_find_section(ini, "arena", arena->id), arena);
    }
    return faults->count == 0;
}

bool rules_from_ini(const Ini *ini, Rules *rules, Faults *faults) {
    RulesReader reader = {.rules = rules, .faults = faults};
    if (read_rules(ini, &reader)) {
        check_work(&reader);
        check_idle_steps(&reader);
    }
    return faults->count == 0;
}

static bool check_size(const Ini *ini, const Rules *rules, Faults *faults) {
    Text text = {0};
    rules_to_text(rules, &text);
    const bool fits = text.size <= MAX_RULES_TEXT;
    text_free(&text);
    return fits || fault_at(faults, top_of(ini), "the rules take more than %d bytes of a replay",
                            MAX_RULES_TEXT);
}

bool rules_load(DataSource source, Rules *rules, Faults *faults) {
    Ini ini = {0};
    const bool loaded = data_read(source, "rules", &ini, faults) &&
                        rules_from_ini(&ini, rules, faults) && check_size(&ini, rules, faults);
    if (loaded) {
        slips_check_unused(&ini, faults);
    }
    ini_free(&ini);
    return loaded;
}

bool rules_from_text(const void *bytes, size_t size, Rules *rules, Error *error) {
    if (size > MAX_RULES_TEXT) {
        return error_set(error, "the rules take more than %d bytes", MAX_RULES_TEXT);
    }
    Faults faults = {0};
    Ini ini = {0};
    RulesReader reader = {.rules = rules, .faults = &faults};
    if (ini_parse(&ini, "rules", bytes, size, &faults) && read_rules(&ini, &reader)) {
        rules->work_limited = reader.format > 1;
    }
    ini_free(&ini);
    return faults_pass(&faults, error);
}
