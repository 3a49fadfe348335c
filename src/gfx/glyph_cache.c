#include "glyph_cache.h"

#include <string.h>

#include "base/fixed.h"

static GlyphBitmap hollow_box(Face face, int32_t height) {
    GlyphBitmap box = {.width = face == FACE_SQUARE ? height : height / 2, .height = height};
    const uint32_t sides = 2U | 1U << (uint32_t)(box.width - 2);
    const uint32_t edge = (1U << (uint32_t)(box.width - 1)) - 2U;
    const int32_t margin = height / 6;
    for (int32_t y = margin; y < height - margin; y++) {
        box.rows[y] = y == margin || y == height - margin - 1 ? edge : sides;
    }
    return box;
}

static GlyphBitmap load(GlyphSource source, Face face, uint32_t character, int32_t height) {
    GlyphBitmap bitmap = {0};
    if (!source.load(source.context, face, character, height, &bitmap)) {
        return hollow_box(face, height);
    }
    bitmap.width = clamp_i32(bitmap.width, 1, GLYPH_BITMAP_SIZE);
    bitmap.height = clamp_i32(bitmap.height, 1, GLYPH_BITMAP_SIZE);
    return bitmap;
}

const GlyphBitmap *glyph_cache_get(GlyphCache *cache, Face face, uint32_t character,
                                   int32_t height) {
    if (cache->count == COUNT_OF(cache->bitmaps)) {
        memset(cache->keys, 0, sizeof cache->keys);
        cache->count = 0;
    }
    const uint32_t key = character << 7U | (uint32_t)height << 1U | (uint32_t)face;
    uint32_t slot = (key * 2654435761U >> 16U) % GLYPH_CACHE_SLOTS;
    while (cache->keys[slot] != key && cache->keys[slot] != 0) {
        slot = (slot + 1) % GLYPH_CACHE_SLOTS;
    }
    if (cache->keys[slot] == 0) {
        cache->keys[slot] = key;
        cache->places[slot] = (uint16_t)cache->count;
        cache->bitmaps[cache->count++] = load(cache->source, face, character, height);
    }
    return &cache->bitmaps[cache->places[slot]];
}
