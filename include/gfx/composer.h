// Turns a canvas into pixels, in software and without smoothing. It remembers the last frame and
// repaints only the cells whose marks changed.
#ifndef GFX_COMPOSER_H
#define GFX_COMPOSER_H

#include "gfx/canvas.h"

enum {
    MIN_CELL_PIXELS = 8,
    MAX_CELL_PIXELS = 96,
    GLYPH_BITMAP_SIZE = 32,
    SQUARE_PIXELS = 8, // of FACE_SQUARE, across and down
    STRIKE_COUNT = 9,
    MAX_ROW_CHANGES = 8,
    MAX_CHANGED_BOXES = MAX_ROW_CHANGES * CANVAS_ROWS,
};

typedef struct {
    int32_t width, height;
} FontSize;

// The sizes in which FACE_TEXT comes, rising: the strikes of Terminus.
extern const FontSize text_strikes[STRIKE_COUNT];

// A whole character cell of a font: bit x of rows[y] is the pixel x from the left.
typedef struct {
    int32_t width, height; // 1 to GLYPH_BITMAP_SIZE
    uint32_t rows[GLYPH_BITMAP_SIZE];
} GlyphBitmap;

// `load` fills a zeroed bitmap, or returns false if the font lacks the character. It is asked once
// for each. `height` is SQUARE_PIXELS, or for FACE_TEXT that of one of the strikes.
typedef struct {
    bool (*load)(void *context, Face face, uint32_t character, int32_t height, GlyphBitmap *bitmap);
    void *context;
} GlyphSource;

typedef struct {
    const Colour *pixels; // opaque, row after row without padding; the composer's own
    int32_t width, height;
    int32_t changed_count;          // 0 when this frame is the same as the last
    Box changed[MAX_CHANGED_BOXES]; // in pixels, and apart from each other
} Frame;

typedef struct Composer Composer;

// NULL when memory runs out.
Composer *composer_create(GlyphSource source);
void composer_destroy(Composer *composer);

// `cell` is pixels to a cell, within the limits above. The frame has the canvas's margins, rounded
// up to whole cells. It lasts until the next call, and is all changed after a change of size.
// NULL when memory runs out.
const Frame *composer_compose(Composer *composer, const Canvas *canvas, int32_t cell);

#endif
