// The bitmaps that a GlyphSource has given, so that each is asked for once.
#ifndef GFX_GLYPH_CACHE_H
#define GFX_GLYPH_CACHE_H

#include "gfx/composer.h"

enum {
    GLYPH_CACHE_SLOTS = 4096
};

typedef struct {
    GlyphSource source;
    int32_t count;
    uint32_t keys[GLYPH_CACHE_SLOTS]; // 0 for a free slot
    uint16_t places[GLYPH_CACHE_SLOTS];
    GlyphBitmap bitmaps[GLYPH_CACHE_SLOTS / 2];
} GlyphCache;

// Never NULL: a character that the font lacks is a hollow box. Lasts until the next call.
const GlyphBitmap *glyph_cache_get(GlyphCache *cache, Face face, uint32_t character,
                                   int32_t height);

#endif
