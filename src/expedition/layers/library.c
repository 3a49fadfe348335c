// All the parts that a battle can be made of, as one set of rules that is never played by.
#include <stdlib.h>
#include <string.h>

#include "workshop.h"

static const char CONTENT_FILE[] = "rules";

bool relic_book_reads(const char *type) {
    return section_holds_changes(type) || strcmp(type, "unit") == 0 ||
           strcmp(type, "effect") == 0 || strcmp(type, "arena") == 0 || strcmp(type, "mode") == 0;
}

static bool a_mode_names(const Ini *ini, const char *arena) {
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count;
         section++) {
        const IniEntry *arenas =
            strcmp(section->type, "mode") == 0 ? ini_find(section, "arenas") : NULL;
        for (IniList list = ini_list(arenas != NULL ? arenas : &(IniEntry){.value = ""});
             ini_next(&list, ", ");) {
            if (text_equal_ignoring_case(list.buffer, arena)) {
                return true;
            }
        }
    }
    return false;
}

// Rules that lack the mode's one arena, as release 1.0's do, lend it their first.
static void lend_arena(const Rules *rules, const Ini *ini, Rules *parts) {
    for (const IniSection *mode = ini->sections; mode < ini->sections + ini->section_count;
         mode++) {
        const IniEntry *named = strcmp(mode->type, "mode") == 0 ? ini_find(mode, "arenas") : NULL;
        Faults ignored = {0};
        Arena *lent = &parts->arenas[0];
        if (parts->arena_count == 0 && named != NULL && mode->origin == SECTION_PLAIN) {
            *lent = rules->arenas[rules->modes[0].arenas[0]];
            parts->arena_count = ini_id(named, lent->id, sizeof lent->id, &ignored) &&
                                 ini_find_section(ini, "arena", lent->id) == NULL;
        }
    }
}

// In format 1, where an idle step is only a warning: the content has been judged already.
static bool add_content(const Rules *rules, const Ini *ini, bool strict, Workshop *workshop,
                        Faults *faults) {
    Rules *parts = &workshop->library;
    *parts = *rules;
    parts->work_limited = false;
    parts->menu_arena = NONE;
    parts->mode_count = 0;
    parts->side_count = 0;
    parts->arena_count = 0;
    for (int32_t i = 0; i < rules->arena_count; i++) {
        if (a_mode_names(ini, rules->arenas[i].id)) {
            parts->arenas[parts->arena_count++] = rules->arenas[i];
        }
    }
    if (!strict) {
        lend_arena(rules, ini, parts);
    }
    Text text = {0};
    rules_to_text(parts, &text);
    const bool added = text.failed ? fault_at(faults, (Place){CONTENT_FILE, 1}, "out of memory")
                                   : ini_parse(&workshop->text, CONTENT_FILE, text_string(&text),
                                               text.size, faults);
    text_free(&text);
    return added;
}

static bool read_library(bool strict, Workshop *workshop, Faults *faults) {
    Faults *found = calloc(1, sizeof *found);
    if (found == NULL) {
        return fault_at(faults, (Place){CONTENT_FILE, 1}, "out of memory");
    }
    const bool read = rules_from_ini(&workshop->text, &workshop->library, found);
    for (int32_t i = 0; i < min_i32(found->count, MAX_FAULTS); i++) {
        faults_add(faults, found->items[i].message);
    }
    for (int32_t i = 0; i < found->warning_count; i++) {
        if (strict && !text_starts_with(found->warnings[i].text, "rules:")) {
            faults_add(faults, found->warnings[i].text);
        }
    }
    workshop->library_has_idle_steps = found->warning_count > 0;
    free(found);
    return read;
}

bool library_load(const Content *content, const Ini *ini, bool strict, Workshop *workshop,
                  Faults *faults) {
    const int32_t before = faults->count;
    add_content(&content->rules, ini, strict, workshop, faults);
    bool has_mode = false;
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        has_mode |= strcmp(section->type, "mode") == 0;
        if (section_holds_changes(section->type)) {
            layer_add_effects(section, i, &workshop->text, faults);
        } else if (relic_book_reads(section->type)) {
            ini_overlay_section(&workshop->text, section, faults);
        }
    }
    if (!has_mode) {
        fault_at(faults, (Place){"expedition", 1}, "the expedition has no [mode] section");
    }
    return faults->count == before && read_library(strict, workshop, faults) &&
           faults->count == before;
}
