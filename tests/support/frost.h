// A mod with something of every part that travels: the card Snow Ape, drawn as FROST_GLYPH, with a
// sound, a deck and a demonstration; and a victory cue that is nearly silent. Faults abort.
#ifndef TESTS_SUPPORT_FROST_H
#define TESTS_SUPPORT_FROST_H

#include "content/content.h"

#define FROST_NAME "Frost Fair"
#define FROST_DECK "snow_ape,archers,giant,fireball,musketeer,goblins,dragon,zap"

enum {
    FROST_GLYPH = 0x3A9 // Ω
};

// `ballast` bytes of comments make its files larger, and change nothing else.
Mod *frost_mod(size_t ballast);
Content *frost_content(size_t ballast);

// The built-in data under one mod of one file.
Content *content_under(const char *id, const char *path, const char *text);

// Sounds whose text takes at least `size` bytes. The caller frees it.
Text long_sounds(size_t size);

#endif
