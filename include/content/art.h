// How cards, units, effects, arenas and emotes look: data/art/, whose keys docs/art.md lists.
//
// Art is found by id, so one Art serves any rules, a host's or an old replay's too.
#ifndef CONTENT_ART_H
#define CONTENT_ART_H

#include "content/data.h"
#include "sim/command.h"
#include "sim/rules.h"

enum {
    ART_PIXELS = 24, // lengths in art count this many to a cell
    MAX_ART_GLYPHS = 8,
    MAX_ART_PARTS = 32,
    MAX_ART_EMOTES = 8,
    // As many as the rules can have, and more for what only an expedition has.
    MAX_ART_UNITS = MAX_UNIT_KINDS + 32,
    MAX_ART_EFFECTS = MAX_EFFECTS + 192,
    MAX_ART_ARENAS = 2 * MAX_ARENAS,
    MAX_LANDS = 16,
    MAX_LANDMARKS = 64,
};

typedef enum {
    INK_FIXED,
    INK_TEAM_DARK,
    INK_TEAM,
    INK_TEAM_LIGHT,
} InkKind;

typedef struct {
    InkKind kind;
    uint32_t rgb; // 0xRRGGBB, when fixed
} Ink;

// The frames of an animation, or a choice for particles.
typedef struct {
    int32_t count;
    uint16_t items[MAX_ART_GLYPHS];
} Glyphs;

// How a part is turned and how it moves: a set of these bits.
typedef enum {
    PART_MIRROR = 1,
    PART_FLIP = 2,
    PART_TRANSPOSE = 4,
    PART_BOB = 8,
    PART_SWAY = 16,
    PART_BLINK = 32,
    PART_RISE = 64,
    PART_DRIP = 128,
    PART_AIM = 256, // leans towards the unit's target
    PART_ON = 512,  // has a background
} PartFlag;

typedef struct {
    Glyphs glyphs;
    int16_t x, y, width, height; // from the picture's top left
    Ink ink;
    Ink paper; // with PART_ON
    uint32_t flags;
} Part;

typedef struct {
    int32_t count;
    Part parts[MAX_ART_PARTS];
} Picture;

typedef struct {
    char id[ID_SIZE];
    Glyphs glyph;
    Ink ink;
    int32_t size;   // of the glyph; 0 to fill the footprint
    Picture weapon; // 24 square, whatever the size of the glyph
    Glyphs wings;
    Picture picture; // with a troop's glyph; for a building, in place of it
} UnitArt;

typedef struct {
    char id[ID_SIZE];
    char short_name[TITLE_SIZE]; // for where the name does not fit
    Picture picture;             // two cells square; without one the card shows its units
    Glyphs glyph;                // stands for the picture where that would be too small
    Ink ink;
} CardArt;

// How an effect gets from its source to its victim.
typedef enum {
    STYLE_GLYPH,  // its `shot` glyph travels, waits or rolls
    STYLE_STREAK, // a short line along its flight
    STYLE_VOLLEY, // many streaks
    STYLE_FALL,   // its glyph drops from the sky while it waits
    STYLE_SLASH,  // an arc across the victim
    STYLE_THRUST, // a straight jab
    STYLE_BEAM,
    STYLE_BOLT,
} EffectStyle;

typedef enum {
    MOTION_OUT,
    MOTION_IN,
    MOTION_RISE,
    MOTION_FALL,
    MOTION_SWIRL,
} Motion;

typedef struct {
    char id[EFFECT_ID_SIZE];
    EffectStyle style;
    Ink ink;
    Ink fade; // what its particles cool to
    Glyphs shot;
    int32_t size;
    int32_t arc; // height of its flight
    Glyphs trail;
    Glyphs burst;
    Motion motion;
    int32_t light; // percent
    int32_t shake;
    bool scorch;
} EffectArt;

typedef struct {
    Ink paper;
    Ink ink;
    Glyphs glyphs;
    int32_t cover; // the percentage of cells that have a glyph
} GroundArt;

typedef struct {
    char id[ID_SIZE];
    GroundArt grounds[TERRAIN_WALL + 1];
    GroundArt flowers; // rare, on grass
    GroundArt outside; // around an arena smaller than the screen
} ArenaArt;

typedef struct {
    char id[ID_SIZE];
    char says[TITLE_SIZE];
    Picture picture; // two cells square
} EmoteArt;

// The country of an expedition's act, on its map and seen from the road.
typedef struct {
    char id[ID_SIZE];
    GroundArt grass, flowers, woods, hills, water, road, bridge;
    Percent wooded, hilly, wet; // roughly, of the map
    Ink peaks;                  // the tops of its hills
    Ink sky, horizon, sun;
    Glyphs motes; // adrift in the air
    Ink mote_ink;
} LandArt;

typedef struct {
    char id[ID_SIZE];
    Picture picture; // two cells square, and often shown larger
} LandmarkArt;

typedef struct {
    int32_t card_count, unit_count, effect_count, arena_count, emote_count;
    int32_t land_count, landmark_count;
    CardArt cards[MAX_CARDS];
    UnitArt units[MAX_ART_UNITS];
    EffectArt effects[MAX_ART_EFFECTS];
    ArenaArt arenas[MAX_ART_ARENAS];
    EmoteArt emotes[MAX_ART_EMOTES]; // a command's emote is an index here
    LandArt lands[MAX_LANDS];
    LandmarkArt landmarks[MAX_LANDMARKS];
} Art;

// NULL, with at least one fault, if the files are wrong. In a modified copy, art for an id that
// `rules` lack is a fault. Release it with art_free.
Art *art_load(DataSource source, const Rules *rules, Faults *faults);
void art_free(Art *art);

// The same from parsed text. `rules` may be NULL, to allow any id.
Art *art_from_ini(const Ini *ini, const Rules *rules, Faults *faults);

// Each gives NULL when there is no such art.
const CardArt *art_find_card(const Art *art, const char *id);
const UnitArt *art_find_unit(const Art *art, const char *id);
const EffectArt *art_find_effect(const Art *art, const char *id);
const ArenaArt *art_find_arena(const Art *art, const Arena *arena);
const LandArt *art_find_land(const Art *art, const char *id);
const LandmarkArt *art_find_landmark(const Art *art, const char *id);

// What a section has before its keys are read, and so what an id without art looks like.
UnitArt art_plain_unit(const char *name);
EffectArt art_plain_effect(void);
ArenaArt art_plain_arena(void);
LandArt art_plain_land(void);

// True when the square font has this character.
bool art_has_glyph(uint32_t character);

#endif
