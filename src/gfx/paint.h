// Painting one mark into pixels. Every box here is in pixels.
#ifndef GFX_PAINT_H
#define GFX_PAINT_H

#include "glyph_cache.h"

typedef struct {
    Colour *pixels;
    int32_t width;
} Surface;

// Paints the part of the mark that is in `area`, which lies inside both `box` and the surface.
void paint_mark(Surface surface, GlyphCache *glyphs, const Mark *mark, Box box, Box area);

#endif
