#include "content/art.h"

#include <stdlib.h>
#include <string.h>

#include "art_values.h"
#include "base/utf8.h"
#include "expedition_ids.h"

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

static Ink fixed_ink(uint32_t rgb) {
    return (Ink){INK_FIXED, rgb};
}

UnitArt art_plain_unit(const char *name) {
    uint32_t initial = utf8_next(&name);
    initial -= initial >= 'a' && initial <= 'z' ? (uint32_t)('a' - 'A') : 0;
    return (UnitArt){.glyph = {1, {art_has_glyph(initial) ? (uint16_t)initial : (uint16_t)'?'}},
                     .ink = fixed_ink(0xFFFFFF)};
}

EffectArt art_plain_effect(void) {
    return (EffectArt){.ink = fixed_ink(0xFFF2CC),
                       .fade = fixed_ink(0x8A8578),
                       .shot = {1, {0x2022}},
                       .size = 16,
                       .burst = {2, {'*', '+'}},
                       .light = 25};
}

static GroundArt plain_ground(uint32_t paper, uint16_t glyph, uint32_t ink, int32_t cover) {
    return (GroundArt){fixed_ink(paper), fixed_ink(ink), {1, {glyph}}, cover};
}

ArenaArt art_plain_arena(void) {
    return (ArenaArt){.grounds = {[TERRAIN_GRASS] = plain_ground(0x172B1B, '"', 0x2B4F2D, 15),
                                  [TERRAIN_ROAD] = plain_ground(0x34301F, '.', 0x524A31, 30),
                                  [TERRAIN_BRIDGE] = plain_ground(0x4A341D, 0x2261, 0x755330, 100),
                                  [TERRAIN_WATER] = plain_ground(0x0E3454, 0x2248, 0x2F7DB0, 70),
                                  [TERRAIN_WALL] = plain_ground(0x3B3E47, 0x256B, 0x60646F, 100)},
                      .outside = plain_ground(0x0C150F, 0x2660, 0x18301D, 45)};
}

LandArt art_plain_land(void) {
    const ArenaArt arena = art_plain_arena();
    return (LandArt){.grass = arena.grounds[TERRAIN_GRASS],
                     .woods = plain_ground(0x112416, 0x2660, 0x2A5C33, 80),
                     .hills = plain_ground(0x1E2A1E, 0x25B2, 0x59626B, 60),
                     .water = arena.grounds[TERRAIN_WATER],
                     .road = plain_ground(0x4A4029, 0x2022, 0xA8966A, 100),
                     .bridge = arena.grounds[TERRAIN_BRIDGE],
                     .wooded = 35,
                     .hilly = 15,
                     .peaks = fixed_ink(0xC9D2E3),
                     .sky = fixed_ink(0x101A38),
                     .horizon = fixed_ink(0x4A6A8C),
                     .sun = fixed_ink(0xF2F0D8)};
}

// Every kind of art starts with its id.
static const void *find(const void *items, int32_t count, size_t size, const char *id) {
    const char *item = items;
    for (int32_t i = 0; i < count; i++, item += size) {
        if (item[0] == id[0] && strcmp(item, id) == 0) {
            return item;
        }
    }
    return NULL;
}

const CardArt *art_find_card(const Art *art, const char *id) {
    return find(art->cards, art->card_count, sizeof art->cards[0], id);
}

const UnitArt *art_find_unit(const Art *art, const char *id) {
    return find(art->units, art->unit_count, sizeof art->units[0], id);
}

const EffectArt *art_find_effect(const Art *art, const char *id) {
    return find(art->effects, art->effect_count, sizeof art->effects[0], id);
}

const ArenaArt *art_find_arena(const Art *art, const char *id) {
    return find(art->arenas, art->arena_count, sizeof art->arenas[0], id);
}

const LandArt *art_find_land(const Art *art, const char *id) {
    return find(art->lands, art->land_count, sizeof art->lands[0], id);
}

const LandmarkArt *art_find_landmark(const Art *art, const char *id) {
    return find(art->landmarks, art->landmark_count, sizeof art->landmarks[0], id);
}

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

#define SHELF(array, counter, table)                                                               \
    (ArtTable) {                                                                                   \
        (array), sizeof(array)[0], &(counter), COUNT_OF(array), sizeof(array)[0].id, (table),      \
            COUNT_OF(table)                                                                        \
    }

static void add(ArtTable shelf, const void *plain, const IniSection *section, Faults *faults) {
    const size_t length = strlen(section->id);
    if (length == 0 || length >= shelf.id_size) {
        fault_at(faults, section->place, "[%s] needs an id of 1 to %d characters", section->type,
                 (int)shelf.id_size - 1);
    } else if (*shelf.count == shelf.capacity) {
        fault_at(faults, section->place, "more than %d [%s] sections", shelf.capacity,
                 section->type);
    } else {
        char *item = (char *)shelf.items + (size_t)(*shelf.count)++ * shelf.size;
        memcpy(item, plain, shelf.size);
        memcpy(item, section->id, length + 1);
        ini_read_fields(section, shelf.fields, shelf.field_count, item, NULL, faults);
    }
}

// The rules' cards, units, effects and arenas start with their ids too.
static void expect_id(const void *items, int32_t count, size_t size, const IniSection *section,
                      Faults *faults) {
    if (find(items, count, size, section->id) == NULL) {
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
    if (type == SECTION_ART) {
        read_format(section, faults);
    } else if (type == SECTION_CARD) {
        const CardArt plain = {.ink = fixed_ink(0xFFFFFF)};
        add(SHELF(art->cards, art->card_count, card_fields), &plain, section, faults);
    } else if (type == SECTION_UNIT) {
        const UnitArt plain = art_plain_unit(section->id);
        add(SHELF(art->units, art->unit_count, unit_fields), &plain, section, faults);
    } else if (type == SECTION_EFFECT) {
        const EffectArt plain = art_plain_effect();
        add(SHELF(art->effects, art->effect_count, effect_fields), &plain, section, faults);
    } else if (type == SECTION_ARENA) {
        const ArenaArt plain = art_plain_arena();
        add(SHELF(art->arenas, art->arena_count, arena_fields), &plain, section, faults);
    } else if (type == SECTION_LAND) {
        const LandArt plain = art_plain_land();
        add(SHELF(art->lands, art->land_count, land_fields), &plain, section, faults);
    } else if (type == SECTION_LANDMARK) {
        add(SHELF(art->landmarks, art->landmark_count, landmark_fields), &(LandmarkArt){0}, section,
            faults);
    } else {
        add(SHELF(art->emotes, art->emote_count, emote_fields), &(EmoteArt){0}, section, faults);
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
