// Reading the sections of data/art/.
#include <stdlib.h>
#include <string.h>

#include "../expedition_ids.h"
#include "values.h"

enum {
    ART_FORMAT = 1,
    MAX_GLYPH_SIZE = 4 * ART_PIXELS,
    MAX_ARC = 8 * ART_PIXELS,
};

#define CUSTOM(name, owner, member, reader)                                                        \
    { INI_KEY(name, FIELD_CUSTOM, owner, member), .read = (reader) }
#define PARTS(name, owner, member, reader)                                                         \
    { INI_KEY(name, FIELD_CUSTOM, owner, member), .read = (reader), .repeats = true }
#define RANGED(name, kind, owner, member, high)                                                    \
    { INI_KEY(name, kind, owner, member), .max = (high) }
#define WORD(name, owner, member, list)                                                            \
    { INI_KEY(name, FIELD_WORD, owner, member), .words = (list) }

static const char *const style_words[] = {"glyph",  "streak", "volley", "fall", "slash",
                                          "thrust", "beam",   "bolt",   NULL};
static const char *const motion_words[] = {"out", "in", "rise", "fall", "swirl", NULL};

static const IniField card_fields[] = {
    RANGED("short_name", FIELD_TEXT, CardArt, short_name, TITLE_SIZE),
    CUSTOM("glyph", CardArt, glyph, art_read_glyphs),
    CUSTOM("colour", CardArt, ink, art_read_ink),
    PARTS("part", CardArt, picture, art_read_part),
    PARTS("row", CardArt, picture, art_read_row),
};

static const IniField unit_fields[] = {
    CUSTOM("glyph", UnitArt, glyph, art_read_glyphs),
    CUSTOM("colour", UnitArt, ink, art_read_ink),
    RANGED("size", FIELD_INT, UnitArt, size, MAX_GLYPH_SIZE),
    PARTS("weapon", UnitArt, weapon, art_read_part),
    CUSTOM("wings", UnitArt, wings, art_read_glyphs),
    PARTS("part", UnitArt, picture, art_read_part),
    PARTS("row", UnitArt, picture, art_read_row),
};

static const IniField effect_fields[] = {
    WORD("style", EffectArt, style, style_words),
    CUSTOM("colour", EffectArt, ink, art_read_ink),
    CUSTOM("fade", EffectArt, fade, art_read_ink),
    CUSTOM("shot", EffectArt, shot, art_read_glyphs),
    RANGED("size", FIELD_INT, EffectArt, size, MAX_GLYPH_SIZE),
    RANGED("arc", FIELD_INT, EffectArt, arc, MAX_ARC),
    CUSTOM("trail", EffectArt, trail, art_read_glyphs),
    CUSTOM("burst", EffectArt, burst, art_read_glyphs),
    WORD("motion", EffectArt, motion, motion_words),
    RANGED("light", FIELD_PERCENT, EffectArt, light, WHOLE),
    RANGED("shake", FIELD_INT, EffectArt, shake, ART_PIXELS / 2),
    RANGED("scorch", FIELD_BOOL, EffectArt, scorch, 1),
};

static const IniField arena_fields[] = {
    CUSTOM("grass", ArenaArt, grounds[TERRAIN_GRASS], art_read_ground),
    CUSTOM("road", ArenaArt, grounds[TERRAIN_ROAD], art_read_ground),
    CUSTOM("bridge", ArenaArt, grounds[TERRAIN_BRIDGE], art_read_ground),
    CUSTOM("water", ArenaArt, grounds[TERRAIN_WATER], art_read_ground),
    CUSTOM("wall", ArenaArt, grounds[TERRAIN_WALL], art_read_ground),
    CUSTOM("flowers", ArenaArt, flowers, art_read_ground),
    CUSTOM("outside", ArenaArt, outside, art_read_ground),
};

static const IniField emote_fields[] = {
    RANGED("says", FIELD_TEXT, EmoteArt, says, TITLE_SIZE),
    PARTS("part", EmoteArt, picture, art_read_part),
    PARTS("row", EmoteArt, picture, art_read_row),
};

static const IniField land_fields[] = {
    CUSTOM("grass", LandArt, grass, art_read_ground),
    CUSTOM("flowers", LandArt, flowers, art_read_ground),
    CUSTOM("woods", LandArt, woods, art_read_ground),
    CUSTOM("hills", LandArt, hills, art_read_ground),
    CUSTOM("water", LandArt, water, art_read_ground),
    CUSTOM("road", LandArt, road, art_read_ground),
    CUSTOM("bridge", LandArt, bridge, art_read_ground),
    RANGED("wooded", FIELD_PERCENT, LandArt, wooded, WHOLE),
    RANGED("hilly", FIELD_PERCENT, LandArt, hilly, WHOLE),
    RANGED("wet", FIELD_PERCENT, LandArt, wet, WHOLE),
    CUSTOM("peaks", LandArt, peaks, art_read_ink),
    CUSTOM("sky", LandArt, sky, art_read_ink),
    CUSTOM("horizon", LandArt, horizon, art_read_ink),
    CUSTOM("sun", LandArt, sun, art_read_ink),
    CUSTOM("motes", LandArt, motes, art_read_glyphs),
    CUSTOM("mote_colour", LandArt, mote_ink, art_read_ink),
};

static const IniField landmark_fields[] = {
    PARTS("part", LandmarkArt, picture, art_read_part),
    PARTS("row", LandmarkArt, picture, art_read_row),
};

// One type of section, and where it goes.
typedef struct {
    void *items;
    size_t size;
    int32_t *count;
    int32_t capacity;
    size_t id_size;
    const IniField *fields;
    int32_t field_count;
} ArtTable;

#define TABLE(array, counter, keys)                                                                \
    (ArtTable) {                                                                                   \
        (array), sizeof(array)[0], &(counter), COUNT_OF(array), sizeof(array)[0].id, (keys),       \
            COUNT_OF(keys)                                                                         \
    }

static void add(ArtTable table, const void *plain, const IniSection *section, Faults *faults) {
    const size_t length = strlen(section->id);
    if (length == 0 || length >= table.id_size) {
        fault_at(faults, section->place, "[%s] needs an id of 1 to %d characters", section->type,
                 (int)table.id_size - 1);
    } else if (*table.count == table.capacity) {
        fault_at(faults, section->place, "more than %d [%s] sections", table.capacity,
                 section->type);
    } else {
        char *item = (char *)table.items + (size_t)(*table.count)++ * table.size;
        memcpy(item, plain, table.size);
        memcpy(item, section->id, length + 1);
        ini_read_fields(section, table.fields, table.field_count, item, NULL, faults);
    }
}

// The rules' cards, units, effects and arenas start with their ids too.
static void expect_id(const void *items, int32_t count, size_t size, const IniSection *section,
                      Faults *faults) {
    if (art_find_by_id(items, count, size, section->id) == NULL) {
        Nearest nearest = nearest_to(section->id);
        for (int32_t i = 0; i < count; i++) {
            nearest_offer(&nearest, (const char *)items + (size_t)i * size);
        }
        fault_at(faults, section->place, "the rules have no %s '%s'%s", section->type, section->id,
                 nearest_hint(&nearest));
    }
}

typedef enum {
    SECTION_ART,
    SECTION_CARD,
    SECTION_UNIT,
    SECTION_EFFECT,
    SECTION_ARENA,
    SECTION_EMOTE,
    SECTION_LAND,
    SECTION_LANDMARK,
} ArtSection;

static void check_id(const Rules *rules, ArtSection type, const IniSection *section,
                     Faults *faults) {
    if (type == SECTION_CARD) {
        expect_id(rules->cards, rules->card_count, sizeof(Card), section, faults);
    } else if (type == SECTION_UNIT) {
        expect_id(rules->units, rules->unit_count, sizeof(UnitKind), section, faults);
    } else if (type == SECTION_EFFECT) {
        expect_id(rules->effects, rules->effect_count, sizeof(Effect), section, faults);
    } else if (type == SECTION_ARENA) {
        expect_id(rules->arenas, rules->arena_count, sizeof(Arena), section, faults);
    }
}

static void read_format(const IniSection *section, Faults *faults) {
    static const IniField field = {.key = "format", .type = FIELD_INT, .min = 1, .max = ART_FORMAT};
    int32_t format = ART_FORMAT;
    ini_read_fields(section, &field, 1, &format, NULL, faults);
}

static void read_section(Art *art, ArtSection type, const IniSection *section, Faults *faults) {
    switch (type) {
    case SECTION_ART:
        read_format(section, faults);
        break;
    case SECTION_CARD:
        add(TABLE(art->cards, art->card_count, card_fields),
            &(CardArt){.ink = {INK_FIXED, 0xFFFFFF}}, section, faults);
        break;
    case SECTION_UNIT: {
        const UnitArt plain = art_plain_unit(section->id);
        add(TABLE(art->units, art->unit_count, unit_fields), &plain, section, faults);
        break;
    }
    case SECTION_EFFECT: {
        const EffectArt plain = art_plain_effect();
        add(TABLE(art->effects, art->effect_count, effect_fields), &plain, section, faults);
        break;
    }
    case SECTION_ARENA: {
        const ArenaArt plain = art_plain_arena();
        add(TABLE(art->arenas, art->arena_count, arena_fields), &plain, section, faults);
        break;
    }
    case SECTION_EMOTE:
        add(TABLE(art->emotes, art->emote_count, emote_fields), &(EmoteArt){0}, section, faults);
        break;
    case SECTION_LAND: {
        const LandArt plain = art_plain_land();
        add(TABLE(art->lands, art->land_count, land_fields), &plain, section, faults);
        break;
    }
    case SECTION_LANDMARK:
        add(TABLE(art->landmarks, art->landmark_count, landmark_fields), &(LandmarkArt){0}, section,
            faults);
        break;
    }
}

// Unless `strict`, only what a layer brought must have an owner in the rules.
static Art *read_art(const Ini *ini, const Rules *rules, const Ini *expedition, bool strict,
                     Faults *faults) {
    static const char *const types[] = {"art",   "card", "unit",     "effect", "arena",
                                        "emote", "land", "landmark", NULL};
    Art *art = calloc(1, sizeof *art);
    if (art == NULL) {
        fault_at(faults, (Place){"art", 1}, "out of memory");
        return NULL;
    }
    const int32_t faults_before = faults->count;
    for (int32_t i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        const int32_t type = ini_section_type(section, types, faults);
        if (type >= 0) {
            read_section(art, (ArtSection)type, section, faults);
        }
        if (type >= 0 && rules != NULL && (strict || section->origin == SECTION_ADDED) &&
            !expedition_ids_have(expedition, section->id)) {
            check_id(rules, (ArtSection)type, section, faults);
        }
    }
    if (faults->count > faults_before) {
        art_free(art);
        return NULL;
    }
    return art;
}

Art *art_from_ini(const Ini *ini, const Rules *rules, Faults *faults) {
    return read_art(ini, rules, &(Ini){0}, true, faults);
}

Art *art_load(DataSource source, const Rules *rules, Faults *faults) {
    Ini ini = {0};
    const bool parsed = data_read(source, "art", &ini, faults);
    Ini expedition = expedition_ids_read(source);
    Art *art = read_art(&ini, rules, &expedition,
                        data_is_modified(source, "art") && !data_is_adapted(source, "art"), faults);
    ini_free(&expedition);
    ini_free(&ini);
    if (!parsed) {
        art_free(art);
        return NULL;
    }
    return art;
}

void art_free(Art *art) {
    free(art);
}
