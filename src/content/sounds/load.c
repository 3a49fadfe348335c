// Reading the sections of data/sound/.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../expedition_ids.h"
#include "../sound_order.h"
#include "sections.h"

typedef enum {
    SECTION_SOUND,
    SECTION_MUSIC,
    SECTION_PHRASE,
    SECTION_PART,
} SoundSection;

static const char *const TYPES[] = {"sound", "music", "phrase", "part", NULL};

static const char *const MOMENTS[] = {
    [MOMENT_PLAY] = "play",
    [MOMENT_ABILITY] = "ability",
    [MOMENT_ATTACK] = "attack",
    [MOMENT_SPECIAL] = "special",
    [MOMENT_LAND] = "land",
    [MOMENT_FADE] = "fade",
    [MOMENT_APPEAR] = "appear",
    [MOMENT_SINK] = "sink",
    [MOMENT_RISE] = "rise",
    [MOMENT_SOUL] = "soul",
    [MOMENT_DIE] = "die",
    [MOMENT_AREA] = "area",
    [MOMENT_STRIKE] = "strike",
    [MOMENT_ICE] = "ice",
    [MOMENT_MELT] = "melt",
    [MOMENT_SIGN] = "sign",
    NULL,
};

const char *sound_moment_name(SoundMoment moment) {
    return MOMENTS[moment];
}

// What the rules would have to call `owner` for it to have this moment; NULL if they do.
static const char *missing_owner(const Rules *rules, const char *owner, SoundMoment moment) {
    if (moment < MOMENT_ATTACK) {
        return rules_find_card(rules, owner) == NONE ? "card" : NULL;
    }
    if (moment < MOMENT_AREA) {
        return rules_find_unit(rules, owner) == NONE ? "unit" : NULL;
    }
    return rules_find_effect(rules, owner) == NONE ? "effect" : NULL;
}

// A name without a dot is an instrument or a model for `like`, and belongs to nothing.
static void check_owner(const Rules *rules, const Ini *expedition, const IniSection *section,
                        Faults *faults) {
    const char *dot = strrchr(section->id, '.');
    if (dot == NULL) {
        return;
    }
    char owner[SOUND_ID_SIZE];
    snprintf(owner, sizeof owner, "%.*s", (int)(dot - section->id), section->id);
    const IniEntry ending = {section->place, "the end of a sound's name", dot + 1};
    int32_t moment = 0;
    if (strcmp(owner, "cue") == 0 || strcmp(owner, "match") == 0 ||
        !ini_word(&ending, MOMENTS, &moment, faults) || strcmp(owner, "any") == 0) {
        return;
    }
    const char *missing = missing_owner(rules, owner, (SoundMoment)moment);
    if (missing != NULL && !expedition_ids_have(expedition, owner)) {
        fault_at(faults, section->place, "the rules have no %s named \"%s\"", missing, owner);
    }
}

typedef struct {
    MusicReader music;
    const Rules *rules; // may be NULL
    const Ini *expedition;
    bool strict; // otherwise only what a layer brought must have an owner in the rules
    Faults *faults;
} BankReader;

static void read_section(BankReader *reader, const IniSection *section) {
    Faults *faults = reader->faults;
    const int32_t type = ini_section_type(section, TYPES, faults);
    if (type < 0) {
        return;
    }
    switch ((SoundSection)type) {
    case SECTION_SOUND:
        sound_read(reader->music.bank, section, faults);
        if (reader->rules != NULL && (reader->strict || section->origin == SECTION_ADDED)) {
            check_owner(reader->rules, reader->expedition, section, faults);
        }
        break;
    case SECTION_MUSIC:
        piece_read(&reader->music, section, faults);
        break;
    case SECTION_PHRASE:
        phrase_read(&reader->music, section, faults);
        break;
    case SECTION_PART:
        part_read(&reader->music, section, faults);
        break;
    }
}

static SoundBank *read_bank(const Ini *ini, const Rules *rules, const Ini *expedition, bool strict,
                            Faults *faults) {
    const int32_t faults_before = faults->count;
    SoundBank *bank = calloc(1, sizeof *bank);
    if (bank == NULL) {
        fault_at(faults, (Place){"sound", 1}, "out of memory");
        return NULL;
    }
    BankReader reader = {.music.bank = bank,
                         .rules = rules,
                         .expedition = expedition,
                         .strict = strict,
                         .faults = faults};
    for (int32_t i = 0; i < ini->section_count && !faults_are_too_many(faults); i++) {
        read_section(&reader, &ini->sections[i]);
    }
    if (faults->count > faults_before) {
        sounds_free(bank);
        return NULL;
    }
    return bank;
}

SoundBank *sounds_from_ini(const Ini *ini, const Rules *rules, Faults *faults) {
    return read_bank(ini, rules, &(Ini){0}, true, faults);
}

SoundBank *sounds_load(DataSource source, const Rules *rules, Faults *faults) {
    Ini ini = {0};
    SoundBank *bank = NULL;
    if (data_read(source, "sound", &ini, faults)) {
        sounds_put_in_order(&ini);
        Ini expedition = expedition_ids_read(source);
        bank = read_bank(&ini, rules, &expedition,
                         data_is_modified(source, "sound") && !data_is_adapted(source, "sound"),
                         faults);
        ini_free(&expedition);
    }
    ini_free(&ini);
    return bank;
}
