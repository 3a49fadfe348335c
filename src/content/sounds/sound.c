// [sound NAME]: layers such as "sine 220>55 time=0.3 level=80%".
#include <stdio.h>
#include <string.h>

#include "sections.h"

enum {
    LOWEST_PITCH = 20 * HERTZ,
    HIGHEST_PITCH = 16000 * HERTZ,
    LONGEST_MS = 5000,
    SEMITONES = 12,
};

static const char *const WAVES[] = {"sine", "triangle", "square", "saw", "bell", "noise", NULL};

// C to B in the octave of middle C.
static const int32_t OCTAVE[SEMITONES] = {261626, 277183, 293665, 311127, 329628, 349228,
                                          369994, 391995, 415305, 440000, 466164, 493883};

bool note_from_name(const char *name, int32_t *pitch) {
    static const char LETTERS[] = "c d ef g a b";
    const char *letter = name[0] > ' ' ? strchr(LETTERS, name[0]) : NULL;
    if (letter == NULL) {
        return false;
    }
    const int32_t shift = name[1] == '#' ? 1 : name[1] == 'b' ? -1 : 0;
    const char *octave = name + (shift != 0 ? 2 : 1);
    if (octave[0] < '1' || octave[0] > '8' || octave[1] != '\0') {
        return false;
    }
    *pitch = (octave[0] - '0' + 1) * SEMITONES + (int32_t)(letter - LETTERS) + shift;
    return true;
}

IniEntry sound_lowered(const IniEntry *entry, char text[INI_MAX_LINE + 1]) {
    size_t size = 0;
    for (; size < INI_MAX_LINE && entry->value[size] != '\0'; size++) {
        text[size] = text_lower(entry->value[size]);
    }
    text[size] = '\0';
    return (IniEntry){entry->place, entry->key, text};
}

char *sound_split(char *text, char mark) {
    char *found = strchr(text, mark);
    if (found == NULL) {
        return NULL;
    }
    *found = '\0';
    return found + 1;
}

static bool read_frequency(IniEntry entry, const char *text, int32_t *frequency, Faults *faults) {
    int32_t note = 0;
    if (note_from_name(text, &note)) {
        *frequency = scale_i32(OCTAVE[note % SEMITONES], 1 << (note / SEMITONES), 1 << 5);
        return true;
    }
    entry.value = text;
    return ini_decimal(&entry, LOWEST_PITCH, HIGHEST_PITCH, frequency, faults);
}

static bool read_glide(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Glide *glide = value;
    char text[INI_MAX_LINE + 1];
    snprintf(text, sizeof text, "%s", entry->value);
    const char *end = sound_split(text, '>');
    return read_frequency(*entry, text, &glide->from, faults) &&
           read_frequency(*entry, end != NULL ? end : text, &glide->to, faults);
}

#define SETTING(name, kind, member, low, high)                                                     \
    {                                                                                              \
        .key = (name), .type = (kind), .offset = offsetof(SoundLayer, member), .min = (low),       \
        .max = (high)                                                                              \
    }

static const IniField SETTINGS[] = {
    SETTING("level", FIELD_PERCENT, level, 0, 200),
    SETTING("delay", FIELD_DECIMAL, delay_ms, 0, LONGEST_MS),
    SETTING("attack", FIELD_DECIMAL, attack_ms, 0, LONGEST_MS),
    SETTING("time", FIELD_DECIMAL, time_ms, 1, LONGEST_MS),
    SETTING("count", FIELD_INT, count, 1, 16),
    SETTING("every", FIELD_DECIMAL, every_ms, 10, 1000),
    SETTING("climb", FIELD_INT, climb, -SEMITONES, SEMITONES),
    SETTING("wobble", FIELD_DECIMAL, wobble, 0, 60 * HERTZ),
    {.key = "filter",
     .type = FIELD_CUSTOM,
     .offset = offsetof(SoundLayer, filter),
     .read = read_glide},
};

// The words left in `list`, each "key=value", read as if they were a section's lines.
static bool read_settings(IniList *list, SoundLayer *layer, Faults *faults) {
    char words[COUNT_OF(SETTINGS)][SOUND_ID_SIZE];
    IniEntry entries[COUNT_OF(SETTINGS)];
    IniSection settings = {list->item.place, "layer", "", entries, 0, SECTION_PLAIN};
    while (ini_next(list, " ")) {
        if (settings.entry_count == COUNT_OF(SETTINGS)) {
            return fault_at(faults, settings.place, "a layer has at most %d settings",
                            COUNT_OF(SETTINGS));
        }
        char *word = words[settings.entry_count];
        if (!ini_text(&list->item, word, SOUND_ID_SIZE, faults)) {
            return false;
        }
        const char *value = sound_split(word, '=');
        if (value == NULL) {
            return fault_at(faults, settings.place,
                            "expected a setting such as time=0.2, not \"%s\"", word);
        }
        entries[settings.entry_count++] = (IniEntry){settings.place, word, value};
    }
    return ini_read_fields(&settings, SETTINGS, COUNT_OF(SETTINGS), layer, NULL, faults);
}

static bool read_layer(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    Sound *sound = value;
    if (sound->layer_count == MAX_SOUND_LAYERS) {
        return fault_at(faults, entry->place, "a sound has at most %d layers", MAX_SOUND_LAYERS);
    }
    SoundLayer layer = {.level = WHOLE, .time_ms = 200, .count = 1, .every_ms = 100};
    char text[INI_MAX_LINE + 1];
    const IniEntry lowered = sound_lowered(entry, text);
    IniList list = ini_list(&lowered);
    int32_t wave = 0;
    if (ini_next(&list, " ") && !ini_word(&list.item, WAVES, &wave, faults)) {
        return false;
    }
    if (!ini_next(&list, " ")) {
        return fault_at(faults, entry->place, "a layer needs a wave and a pitch, as in sine 440");
    }
    if (!read_glide(&list.item, &layer.pitch, NULL, faults) ||
        !read_settings(&list, &layer, faults)) {
        return false;
    }
    layer.wave = (Wave)wave;
    sound->layers[sound->layer_count++] = layer;
    return true;
}

int32_t sound_named(const SoundBank *bank, const IniEntry *entry, Faults *faults) {
    char text[INI_MAX_LINE + 1];
    const Sound *sound = sounds_find(bank, sound_lowered(entry, text).value);
    if (sound == NULL) {
        fault_at(faults, entry->place, "no sound named \"%s\" comes before this", entry->value);
        return NONE;
    }
    return (int32_t)(sound - bank->sounds);
}

static const IniField SOUND_FIELDS[] = {
    {.key = "like", .type = FIELD_CUSTOM},
    {.key = "layer", .type = FIELD_CUSTOM, .read = read_layer, .repeats = true},
    {.key = "pitch",
     .type = FIELD_PERCENT,
     .offset = offsetof(Sound, pitch),
     .min = 25,
     .max = 400},
    {.key = "level", .type = FIELD_PERCENT, .offset = offsetof(Sound, level), .max = 200},
    {.key = "sustains", .type = FIELD_BOOL, .offset = offsetof(Sound, sustains)},
};

void sound_read(SoundBank *bank, const IniSection *section, Faults *faults) {
    if (bank->sound_count == MAX_SOUNDS) {
        fault_at(faults, section->place, "there can be at most %d sounds", MAX_SOUNDS);
        return;
    }
    Sound sound = {.pitch = WHOLE, .level = WHOLE};
    const IniEntry *like = ini_find(section, "like");
    const int32_t model = like != NULL ? sound_named(bank, like, faults) : NONE;
    if (model != NONE) {
        sound = bank->sounds[model];
    }
    const IniEntry name = {section->place, "name", section->id};
    ini_text(&name, sound.id, sizeof sound.id, faults);
    ini_read_fields(section, SOUND_FIELDS, COUNT_OF(SOUND_FIELDS), &sound, NULL, faults);
    bank->sounds[bank->sound_count++] = sound;
}
