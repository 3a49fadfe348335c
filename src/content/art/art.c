#include "content/art.h"

#include <string.h>

#include "base/utf8.h"
#include "values.h"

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

const void *art_find_by_id(const void *items, int32_t count, size_t size, const char *id) {
    const char *item = items;
    for (int32_t i = 0; i < count; i++, item += size) {
        if (item[0] == id[0] && strcmp(item, id) == 0) {
            return item;
        }
    }
    return NULL;
}

const CardArt *art_find_card(const Art *art, const char *id) {
    return art_find_by_id(art->cards, art->card_count, sizeof art->cards[0], id);
}

const UnitArt *art_find_unit(const Art *art, const char *id) {
    return art_find_by_id(art->units, art->unit_count, sizeof art->units[0], id);
}

const EffectArt *art_find_effect(const Art *art, const char *id) {
    return art_find_by_id(art->effects, art->effect_count, sizeof art->effects[0], id);
}

const ArenaArt *art_find_arena(const Art *art, const Arena *arena) {
    const size_t size = sizeof art->arenas[0];
    const ArenaArt *borrowed = art_find_by_id(art->arenas, art->arena_count, size, arena->looks);
    return borrowed != NULL ? borrowed
                            : art_find_by_id(art->arenas, art->arena_count, size, arena->id);
}

const LandArt *art_find_land(const Art *art, const char *id) {
    return art_find_by_id(art->lands, art->land_count, sizeof art->lands[0], id);
}

const LandmarkArt *art_find_landmark(const Art *art, const char *id) {
    return art_find_by_id(art->landmarks, art->landmark_count, sizeof art->landmarks[0], id);
}
