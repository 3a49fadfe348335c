#include "content/layers.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "keys.h"

enum {
    MAX_LIKES = 16 // a longer chain is the reader's to fault
};

// One section while a layer changes it. Its entries may point into the layer until they are kept.
typedef struct {
    Ini *ini;
    Faults *faults;
    IniSection section;
    IniEntry entries[MAX_LAYERED_KEYS];
    bool is_set[MAX_LAYERED_KEYS]; // by a plain line of this layer
    const char *file, *kept_file;  // the latest place, and its copy
    bool out_of_memory;
} SectionDraft;

KeyChange change_of(const char *key) {
    static const char signs[] = "+-*";
    KeyChange change = {CHANGE_SET, ""};
    size_t length = strlen(key);
    const char *sign = length > 1 ? strchr(signs, key[length - 1]) : NULL;
    if (sign != NULL) {
        change.kind = (KeyChangeKind)(CHANGE_ADD + (sign - signs));
        for (length--; length > 0 && key[length - 1] == ' ';) {
            length--;
        }
    }
    memcpy(change.key, key, length < sizeof change.key ? length : sizeof change.key - 1);
    return change;
}

bool section_holds_changes(const char *type) {
    static const char *const types[] = {"relic", "upgrade", "boss", "layer"};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(types[i], type) == 0) {
            return true;
        }
    }
    return false;
}

static const IniSection *model_of(const Ini *ini, const IniSection *section) {
    const IniEntry *like = ini_find(section, "like");
    for (int32_t i = 0; like != NULL && i < ini->section_count; i++) {
        const IniSection *other = &ini->sections[i];
        // A style is a kind of bot.
        if (text_equal_ignoring_case(other->id, like->value) &&
            (strcmp(other->type, section->type) == 0 ||
             (strcmp(section->type, "style") == 0 && strcmp(other->type, "bot") == 0))) {
            return other;
        }
    }
    return NULL;
}

static const IniSection *holder_of(const Ini *ini, const IniSection *section, const char *key) {
    for (int32_t depth = 0; section != NULL && depth <= MAX_LIKES; depth++) {
        if (ini_find(section, key) != NULL) {
            return section;
        }
        section = model_of(ini, section);
    }
    return NULL;
}

const IniEntry *ini_find_inherited(const Ini *ini, const IniSection *section, const char *key) {
    const IniSection *holder = holder_of(ini, section, key);
    return holder == NULL ? NULL : ini_find(holder, key);
}

static const char *keep_text(SectionDraft *draft, const char *text) {
    const char *kept = ini_keep(draft->ini, text, strlen(text) + 1);
    draft->out_of_memory = draft->out_of_memory || kept == NULL;
    return kept == NULL ? "" : kept;
}

static Place keep_place(SectionDraft *draft, Place place) {
    if (place.file != draft->file) {
        draft->file = place.file;
        draft->kept_file = keep_text(draft, place.file);
    }
    return (Place){draft->kept_file, place.line};
}

// `kept` has text that lasts as long as the Ini.
static bool append_kept(SectionDraft *draft, IniEntry kept, bool is_set) {
    const int32_t count = draft->section.entry_count;
    if (count == MAX_LAYERED_KEYS) {
        return fault_at(draft->faults, kept.place, "a section has at most %d keys",
                        MAX_LAYERED_KEYS);
    }
    draft->entries[count] = kept;
    draft->is_set[count] = is_set;
    draft->section.entry_count++;
    return true;
}

static bool append(SectionDraft *draft, const IniEntry *line, bool is_set) {
    const IniEntry kept = {keep_place(draft, line->place), keep_text(draft, line->key),
                           keep_text(draft, line->value)};
    return append_kept(draft, kept, is_set);
}

static void remove_at(SectionDraft *draft, int32_t index) {
    const size_t after = (size_t)(--draft->section.entry_count - index);
    memmove(&draft->entries[index], &draft->entries[index + 1], after * sizeof draft->entries[0]);
    memmove(&draft->is_set[index], &draft->is_set[index + 1], after * sizeof draft->is_set[0]);
}

static bool is_of_value(const IniEntry *entry, const char *key, KeyShape shape) {
    return strcmp(entry->key, key) == 0 ||
           (shape == SHAPE_PICTURE &&
            (strcmp(entry->key, "part") == 0 || strcmp(entry->key, "row") == 0));
}

static bool has_lines(KeyShape shape) {
    return shape == SHAPE_LINES || shape == SHAPE_PICTURE;
}

// A key that one layer sets twice stays twice, for its reader to take or to fault.
static bool set(SectionDraft *draft, const IniEntry *line, KeyShape shape) {
    for (int32_t i = draft->section.entry_count - 1; i >= 0; i--) {
        if (!draft->is_set[i] && is_of_value(&draft->entries[i], line->key, shape)) {
            remove_at(draft, i);
        }
    }
    const bool only_removes = has_lines(shape) || strcmp(line->key, "like") == 0;
    return (only_removes && line->value[0] == '\0') || append(draft, line, true);
}

// Lines of its own would hide those of its model. A sound's are added to its model's anyway.
static bool adopt_lines(SectionDraft *draft, const char *key) {
    const IniSection *holder = holder_of(draft->ini, &draft->section, key);
    bool clean = true;
    if (holder != NULL && holder != &draft->section && strcmp(holder->type, "sound") != 0) {
        for (int32_t i = 0; clean && i < holder->entry_count; i++) {
            clean = strcmp(holder->entries[i].key, key) != 0 ||
                    append_kept(draft, holder->entries[i], false);
        }
    }
    return clean;
}

static bool change_lines(SectionDraft *draft, const IniEntry *line, KeyChangeKind kind) {
    if (kind == CHANGE_SCALE) {
        return fault_at(draft->faults, line->place,
                        "%s is a list, which takes += and -= but not *=", line->key);
    }
    if (!adopt_lines(draft, line->key)) {
        return false;
    }
    if (kind == CHANGE_ADD) {
        return append(draft, line, false);
    }
    for (int32_t i = 0; i < draft->section.entry_count; i++) {
        if (strcmp(draft->entries[i].key, line->key) == 0 &&
            strcmp(draft->entries[i].value, line->value) == 0) {
            remove_at(draft, i);
            return true;
        }
    }
    warn_at(draft->faults, line->place,
            message_of("%s has no line '%.60s' to take away", line->key, line->value).text);
    return true;
}

static bool lacks(const SectionDraft *draft, const IniEntry *line) {
    const IniSection *section = &draft->section;
    Nearest nearest = nearest_to(line->key);
    const IniSection *model = section;
    int32_t depth = 0;
    do {
        for (int32_t i = 0; i < model->entry_count; i++) {
            nearest_offer(&nearest, model->entries[i].key);
        }
        model = model_of(draft->ini, model);
    } while (model != NULL && ++depth <= MAX_LIKES);
    return fault_at(draft->faults, line->place, "[%s%s%s] has no '%s' to change%s", section->type,
                    section->id[0] == '\0' ? "" : " ", section->id, line->key,
                    nearest_slip(&nearest) != NULL ? nearest_hint(&nearest)
                                                   : "; if that is a key, set it with '='");
}

static const char *present_value(const SectionDraft *draft, const char *key, LayerKey known) {
    const IniEntry *entry = ini_find_inherited(draft->ini, &draft->section, key);
    if (entry == NULL && strcmp(key, "sight") == 0) {
        entry = ini_find_inherited(draft->ini, &draft->section, "range");
    }
    if (entry != NULL && strcmp(key, "targets") == 0) {
        return text_equal_ignoring_case(entry->value, "all")    ? "ground, air, buildings"
               : text_equal_ignoring_case(entry->value, "none") ? ""
                                                                : entry->value;
    }
    return entry == NULL ? known.unsaid : entry->value;
}

static bool change_value(SectionDraft *draft, const IniEntry *line, KeyChangeKind kind,
                         LayerKey known) {
    const char *old = present_value(draft, line->key, known);
    if (old == NULL) {
        return lacks(draft, line);
    }
    Text value = {0};
    bool clean = layer_value(known.shape, kind, old, line, &value, draft->faults) &&
                 (value.size <= INI_MAX_LINE ||
                  fault_at(draft->faults, line->place, "%s grows longer than %d bytes", line->key,
                           INI_MAX_LINE));
    draft->out_of_memory = draft->out_of_memory || value.failed;
    if (clean) {
        const IniEntry *own = ini_find(&draft->section, line->key);
        if (own != NULL) {
            remove_at(draft, (int32_t)(own - draft->entries));
        }
        clean = append(draft, &(IniEntry){line->place, line->key, text_string(&value)}, false);
    }
    text_free(&value);
    return clean;
}

static bool apply(SectionDraft *draft, const IniEntry *written) {
    const KeyChange change = change_of(written->key);
    const LayerKey known = layer_key(draft->section.type, change.key);
    const IniEntry line = {written->place, change.key, written->value};
    if (change.kind == CHANGE_SET || section_holds_changes(draft->section.type)) {
        return set(draft, written, known.shape);
    }
    return has_lines(known.shape) ? change_lines(draft, &line, change.kind)
                                  : change_value(draft, &line, change.kind, known);
}

// "like" goes first wherever it stands, since the other lines may look through it.
static bool apply_all(SectionDraft *draft, const IniSection *change) {
    const IniEntry *like = ini_find(change, "like");
    bool clean = like == NULL || apply(draft, like);
    for (int32_t i = 0; i < change->entry_count; i++) {
        clean = (&change->entries[i] == like || apply(draft, &change->entries[i])) && clean;
    }
    return clean;
}

static bool store(SectionDraft *draft, int32_t index) {
    Ini *ini = draft->ini;
    draft->section.entries =
        ini_keep(ini, draft->entries, (size_t)draft->section.entry_count * sizeof(IniEntry));
    if (draft->out_of_memory || draft->section.entries == NULL) {
        return false;
    }
    if (index == ini->section_count) {
        IniSection *sections = realloc(ini->sections, ((size_t)index + 1) * sizeof *sections);
        if (sections == NULL) {
            return false;
        }
        ini->sections = sections;
        ini->section_count++;
    }
    ini->sections[index] = draft->section;
    return true;
}

bool ini_overlay_section(Ini *ini, const IniSection *change, Faults *faults) {
    const IniSection *old = ini_find_section(ini, change->type, change->id);
    if (change->entry_count > MAX_LAYERED_KEYS ||
        (old != NULL && old->entry_count > MAX_LAYERED_KEYS)) {
        return fault_at(faults, change->place, "a section has at most %d keys", MAX_LAYERED_KEYS);
    }
    if (old == NULL && ini->section_count == INI_MAX_SECTIONS) {
        return fault_at(faults, change->place, "more than %d sections", INI_MAX_SECTIONS);
    }
    SectionDraft draft = {.ini = ini, .faults = faults};
    if (old == NULL) {
        draft.section = (IniSection){.type = keep_text(&draft, change->type),
                                     .id = keep_text(&draft, change->id),
                                     .origin = SECTION_ADDED};
    } else {
        draft.section = *old;
        draft.section.origin = old->origin == SECTION_ADDED ? SECTION_ADDED : SECTION_CHANGED;
        memcpy(draft.entries, old->entries, (size_t)old->entry_count * sizeof(IniEntry));
    }
    // What is wrong with the section as a whole is now the doing of this layer.
    draft.section.place = keep_place(&draft, change->place);
    draft.section.entries = draft.entries;
    // So is a plain line that no longer suits the rest, as a wind-up that outlasts a quicker
    // attack.
    for (int32_t i = 0; old != NULL && old->origin == SECTION_PLAIN && i < old->entry_count; i++) {
        draft.entries[i].place = draft.section.place;
    }
    const bool clean = apply_all(&draft, change);
    const int32_t index = old == NULL ? ini->section_count : (int32_t)(old - ini->sections);
    return (store(&draft, index) || fault_at(faults, change->place, "out of memory")) && clean;
}

// Each of them may search all the sections, and make a long value out of a short line.
static bool check_relative_lines(const Ini *layer, Faults *faults) {
    int32_t count = 0;
    for (int32_t i = 0; i < layer->section_count; i++) {
        const IniSection *section = &layer->sections[i];
        for (int32_t line = 0; line < section->entry_count; line++) {
            count += change_of(section->entries[line].key).kind != CHANGE_SET;
            if (count > MAX_RELATIVE_LINES) {
                return fault_at(faults, section->entries[line].place,
                                "more than %d lines with +=, -= or *=", MAX_RELATIVE_LINES);
            }
        }
    }
    return true;
}

bool ini_overlay(Ini *ini, const Ini *layer, Faults *faults) {
    if (!check_relative_lines(layer, faults)) {
        return false;
    }
    bool clean = true;
    for (int32_t i = 0; i < layer->section_count && (clean || !faults_are_too_many(faults)); i++) {
        clean = ini_overlay_section(ini, &layer->sections[i], faults) && clean;
    }
    return clean;
}
