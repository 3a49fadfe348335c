#include "values.h"

#include <string.h>

#include "base/utf8.h"

enum {
    MAX_PART_LENGTH = 6 * ART_PIXELS
};

bool art_has_glyph(uint32_t character) {
    static const uint16_t ranges[][2] = {
        {0x21, 0x7E},     {0xA1, 0xAC},     {0xAE, 0x17F},    {0x192, 0x192},   {0x2C6, 0x2C7},
        {0x2D8, 0x2DD},   {0x38E, 0x3A1},   {0x3A3, 0x3CE},   {0x400, 0x45F},   {0x2017, 0x2022},
        {0x2026, 0x2026}, {0x2030, 0x2030}, {0x2032, 0x2033}, {0x2039, 0x203A}, {0x203C, 0x203C},
        {0x203E, 0x2040}, {0x207F, 0x207F}, {0x20A7, 0x20A7}, {0x20AC, 0x20AC}, {0x2190, 0x2195},
        {0x21A8, 0x21A8}, {0x2205, 0x2206}, {0x2219, 0x221A}, {0x221E, 0x221F}, {0x2229, 0x2229},
        {0x2248, 0x2248}, {0x2260, 0x2261}, {0x2264, 0x2265}, {0x2299, 0x2299}, {0x2302, 0x2302},
        {0x2310, 0x2310}, {0x2320, 0x2321}, {0x2500, 0x2500}, {0x2502, 0x2502}, {0x250C, 0x250C},
        {0x2510, 0x2510}, {0x2514, 0x2514}, {0x2518, 0x2518}, {0x251C, 0x251C}, {0x2524, 0x2524},
        {0x252C, 0x252C}, {0x2534, 0x2534}, {0x253C, 0x253C}, {0x2550, 0x256C}, {0x2580, 0x2581},
        {0x2584, 0x2584}, {0x2588, 0x2588}, {0x258C, 0x258C}, {0x2590, 0x2593}, {0x25A0, 0x25A1},
        {0x25AA, 0x25AC}, {0x25B2, 0x25B2}, {0x25BA, 0x25BA}, {0x25BC, 0x25BC}, {0x25C4, 0x25C4},
        {0x25CA, 0x25CB}, {0x25CF, 0x25CF}, {0x25D8, 0x25D9}, {0x25E6, 0x25E6}, {0x263A, 0x263C},
        {0x2640, 0x2640}, {0x2642, 0x2642}, {0x2660, 0x2660}, {0x2663, 0x2663}, {0x2665, 0x2666},
        {0x266A, 0x266B}, {0x2713, 0x2713},
    };
    for (int32_t i = 0; i < COUNT_OF(ranges) && character >= ranges[i][0]; i++) {
        if (character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

static bool read_hex(const char *text, uint32_t *rgb) {
    static const char digits[] = "0123456789abcdef";
    text += text[0] == '#' ? 1 : 0;
    if (strlen(text) != 6) {
        return false;
    }
    *rgb = 0;
    for (; *text != '\0'; text++) {
        const char *digit = strchr(digits, text_lower(*text));
        if (digit == NULL) {
            return false;
        }
        *rgb = *rgb << 4U | (uint32_t)(digit - digits);
    }
    return true;
}

bool art_read_ink(const IniEntry *entry, void *ink, void *context, Faults *faults) {
    (void)context;
    static const char *const names[] = {
        [INK_TEAM_DARK] = "team_dark", [INK_TEAM] = "team", [INK_TEAM_LIGHT] = "team_light"};
    for (InkKind kind = INK_TEAM_DARK; kind <= INK_TEAM_LIGHT; kind++) {
        if (text_equal_ignoring_case(entry->value, names[kind])) {
            *(Ink *)ink = (Ink){kind, 0};
            return true;
        }
    }
    uint32_t rgb = 0;
    if (!read_hex(entry->value, &rgb)) {
        return fault_at(faults, entry->place,
                        "%s: '%s' is not a colour such as #ffcc00, team, team_dark or team_light",
                        entry->key, entry->value);
    }
    *(Ink *)ink = (Ink){INK_FIXED, rgb};
    return true;
}

bool art_read_glyphs(const IniEntry *entry, void *glyphs, void *context, Faults *faults) {
    (void)context;
    Glyphs read = {0};
    for (const char *text = entry->value; *text != '\0';) {
        const uint32_t character = utf8_next(&text);
        if (character == ' ') {
            continue;
        }
        if (!art_has_glyph(character)) {
            return fault_at(faults, entry->place, "%s: the font has no glyph for U+%04X",
                            entry->key, (unsigned)character);
        }
        if (read.count == MAX_ART_GLYPHS) {
            return fault_at(faults, entry->place, "%s: more than %d glyphs", entry->key,
                            MAX_ART_GLYPHS);
        }
        read.items[read.count++] = (uint16_t)character;
    }
    *(Glyphs *)glyphs = read;
    return true;
}

static bool next_word(IniList *words, const char *what, Faults *faults) {
    return ini_next(words, " \t") ||
           fault_at(faults, words->item.place, "%s: %s is missing", words->item.key, what);
}

static bool at_end(IniList *words, const char *separators, Faults *faults) {
    return !ini_next(words, separators) ||
           fault_at(faults, words->item.place, "%s: '%s' is one value too many", words->item.key,
                    words->item.value);
}

static bool read_length(const IniEntry *entry, int32_t min, int16_t *length, Faults *faults) {
    int32_t value = 0;
    const bool read = ini_int(entry, min, MAX_PART_LENGTH, &value, faults);
    *length = (int16_t)value;
    return read;
}

// "16" or "16x8".
static bool read_part_size(const IniEntry *entry, Part *part, Faults *faults) {
    IniList sides = ini_list(entry);
    if (!ini_next(&sides, "xX")) {
        return read_length(entry, 1, &part->width, faults);
    }
    if (!read_length(&sides.item, 1, &part->width, faults)) {
        return false;
    }
    part->height = part->width;
    return !ini_next(&sides, "xX") ||
           (read_length(&sides.item, 1, &part->height, faults) && at_end(&sides, "xX", faults));
}

static bool read_part_flags(IniList *words, Part *part, Faults *faults) {
    static const char *const names[] = {"mirror", "flip", "transpose", "bob", "sway", "blink",
                                        "rise",   "drip", "aim",       "on",  NULL};
    while (ini_next(words, " \t")) {
        int32_t bit = 0;
        if (!ini_word(&words->item, names, &bit, faults)) {
            return false;
        }
        part->flags |= 1U << (uint32_t)bit;
        if (1U << (uint32_t)bit == PART_ON &&
            !(next_word(words, "the background", faults) &&
              art_read_ink(&words->item, &part->paper, NULL, faults))) {
            return false;
        }
    }
    return true;
}

static bool read_part(const IniEntry *entry, Part *part, Faults *faults) {
    IniList words = ini_list(entry);
    const IniEntry *word = &words.item;
    return next_word(&words, "the glyph", faults) &&
           art_read_glyphs(word, &part->glyphs, NULL, faults) && next_word(&words, "x", faults) &&
           read_length(word, -MAX_PART_LENGTH, &part->x, faults) &&
           next_word(&words, "y", faults) &&
           read_length(word, -MAX_PART_LENGTH, &part->y, faults) &&
           next_word(&words, "the size", faults) && read_part_size(word, part, faults) &&
           next_word(&words, "the colour", faults) &&
           art_read_ink(word, &part->ink, NULL, faults) && read_part_flags(&words, part, faults);
}

static bool add_part(const IniEntry *entry, Picture *picture, Part part, Faults *faults) {
    if (picture->count == MAX_ART_PARTS) {
        return fault_at(faults, entry->place, "a picture has at most %d parts", MAX_ART_PARTS);
    }
    picture->parts[picture->count++] = part;
    return true;
}

bool art_read_part(const IniEntry *entry, void *picture, void *context, Faults *faults) {
    (void)context;
    Part part = {0};
    return read_part(entry, &part, faults) && add_part(entry, picture, part, faults);
}

bool art_read_row(const IniEntry *entry, void *picture, void *context, Faults *faults) {
    (void)context;
    Part row = {0};
    bool read = read_part(entry, &row, faults);
    for (int32_t i = 0; read && i < row.glyphs.count; i++) {
        Part part = row;
        part.glyphs = (Glyphs){1, {row.glyphs.items[i]}};
        part.x = (int16_t)(row.x + i * row.width);
        read = add_part(entry, picture, part, faults);
    }
    return read;
}

bool art_read_ground(const IniEntry *entry, void *ground, void *context, Faults *faults) {
    GroundArt *art = ground;
    IniList words = ini_list(entry);
    const IniEntry *word = &words.item;
    return next_word(&words, "the background", faults) &&
           art_read_ink(word, &art->paper, context, faults) &&
           next_word(&words, "the glyph", faults) &&
           art_read_glyphs(word, &art->glyphs, context, faults) &&
           next_word(&words, "the glyph's colour", faults) &&
           art_read_ink(word, &art->ink, context, faults) &&
           next_word(&words, "the cover", faults) &&
           ini_percent(word, 0, WHOLE, &art->cover, faults) && at_end(&words, " \t", faults);
}
