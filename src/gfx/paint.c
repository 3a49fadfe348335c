#include "paint.h"

#include <string.h>

#include "base/fixed.h"

enum {
    LANES = 4, // inner loops of a fixed length, which compilers turn into vector code at -O2
};

// Red and blue are worked on together, and so are alpha and green.
#define PAIR UINT32_C(0x00FF00FF)

static Colour *row_at(Surface surface, int32_t x, int32_t y) {
    return surface.pixels + (ptrdiff_t)y * surface.width + x;
}

// 0 to 256.
static uint32_t opacity(Colour colour) {
    return (colour >> 24U) + (colour >> 31U);
}

static Colour dimmed(Colour colour, uint32_t share) {
    return ((colour & PAIR) * share >> 8U & PAIR) | ((colour & 0xFF00U) * share >> 8U & 0xFF00U);
}

static Colour added(Colour pixel, Colour light) {
    const uint32_t sum = (pixel & 0xFEFEFEU) + (light & 0xFEFEFEU);
    const uint32_t carries = sum & 0x1010100U;
    return COLOUR_RGB(sum | (carries - (carries >> 8U)));
}

// Its last lanes may overlap those before, which spares a loop over the rest.
static void set_span(Colour *pixels, int32_t count, Colour colour) {
    if (count < LANES) {
        pixels[0] = pixels[count / 2] = pixels[count - 1] = colour;
        return;
    }
    const Colour lanes[LANES] = {colour, colour, colour, colour};
    for (int32_t x = 0; x < count - LANES; x += LANES) {
        memcpy(pixels + x, lanes, sizeof lanes);
    }
    memcpy(pixels + count - LANES, lanes, sizeof lanes);
}

static void blend_span(Colour *pixels, int32_t count, Colour colour) {
    const uint32_t keep = 256 - opacity(colour);
    const Colour ink = COLOUR_RGB(dimmed(colour, opacity(colour)));
    for (; count >= LANES; count -= LANES, pixels += LANES) {
        for (int32_t i = 0; i < LANES; i++) {
            pixels[i] = dimmed(pixels[i], keep) + ink;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = dimmed(pixels[i], keep) + ink;
    }
}

static void glow_span(Colour *pixels, int32_t count, Colour light) {
    for (; count >= LANES; count -= LANES, pixels += LANES) {
        for (int32_t i = 0; i < LANES; i++) {
            pixels[i] = added(pixels[i], light);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = added(pixels[i], light);
    }
}

static void paint_fill(Surface surface, Box area, Colour colour) {
    if (box_is_empty(area)) {
        return;
    }
    if (colour >> 24U == 0xFF) {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            set_span(row_at(surface, area.x, y), area.width, colour);
        }
    } else {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            blend_span(row_at(surface, area.x, y), area.width, colour);
        }
    }
}

static void paint_glow(Surface surface, Box area, Colour light) {
    const Colour amount = dimmed(light, opacity(light));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        glow_span(row_at(surface, area.x, y), area.width, amount);
    }
}

// Stretches the bitmap over `box`, a run of set bits at a time.
static void paint_bitmap(Surface surface, const GlyphBitmap *bitmap, Box box, Box area,
                         Colour colour) {
    if (bitmap->width <= 0) {
        return;
    }
    int32_t edges[GLYPH_BITMAP_SIZE + 1];
    for (int32_t x = 0; x <= bitmap->width; x++) {
        const int32_t edge = box.x + (x * box.width + bitmap->width / 2) / bitmap->width;
        edges[x] = clamp_i32(edge, area.x, area.x + area.width);
    }
    int32_t bottom = clamp_i32(box.y, area.y, area.y + area.height);
    for (int32_t y = 0; y < bitmap->height; y++) {
        const int32_t top = bottom;
        const int32_t edge = box.y + ((y + 1) * box.height + bitmap->height / 2) / bitmap->height;
        bottom = clamp_i32(edge, area.y, area.y + area.height);
        uint32_t bits = top < bottom ? bitmap->rows[y] : 0;
        for (int32_t x = 0; bits != 0 && x < bitmap->width; x++, bits >>= 1U) {
            const int32_t start = x;
            for (; (bits & 1U) != 0 && x < bitmap->width; bits >>= 1U) {
                x++;
            }
            if (x > start) {
                paint_fill(surface, (Box){edges[start], top, edges[x] - edges[start], bottom - top},
                           colour);
            }
        }
    }
}

static GlyphBitmap turned(const GlyphBitmap *bitmap, Turn turn) {
    const bool transposed = (turn & TURN_TRANSPOSE) != 0;
    GlyphBitmap result = {.width = transposed ? bitmap->height : bitmap->width,
                          .height = transposed ? bitmap->width : bitmap->height};
    for (int32_t y = 0; y < result.height; y++) {
        const int32_t down = (turn & TURN_FLIP) != 0 ? result.height - 1 - y : y;
        for (int32_t x = 0; x < result.width; x++) {
            const int32_t across = (turn & TURN_MIRROR) != 0 ? result.width - 1 - x : x;
            const uint32_t bit = transposed ? bitmap->rows[across] >> (uint32_t)down
                                            : bitmap->rows[down] >> (uint32_t)across;
            result.rows[y] |= (bit & 1U) << (uint32_t)x;
        }
    }
    return result;
}

static void paint_square(Surface surface, GlyphCache *glyphs, const Mark *mark, Box box, Box area) {
    const GlyphBitmap *bitmap =
        glyph_cache_get(glyphs, FACE_SQUARE, mark->character, SQUARE_PIXELS);
    if (mark->turn == TURN_NONE) {
        paint_bitmap(surface, bitmap, box, area, mark->colour);
    } else {
        const GlyphBitmap result = turned(bitmap, mark->turn);
        paint_bitmap(surface, &result, box, area, mark->colour);
    }
}

static void paint_outline(Surface surface, GlyphCache *glyphs, const Mark *mark, Box box,
                          Box area) {
    const GlyphBitmap *bitmap =
        glyph_cache_get(glyphs, FACE_SQUARE, mark->character, SQUARE_PIXELS);
    GlyphBitmap fat = {.width = SQUARE_PIXELS + 2, .height = SQUARE_PIXELS + 2};
    for (int32_t y = 0; y < SQUARE_PIXELS; y++) {
        const uint32_t row = bitmap->rows[y];
        fat.rows[y] |= row << 1U;
        fat.rows[y + 1] |= row | row << 1U | row << 2U;
        fat.rows[y + 2] |= row << 1U;
    }
    paint_bitmap(surface, &fat, box, area, mark->colour);
}

const FontSize text_strikes[STRIKE_COUNT] = {{6, 12},  {8, 14},  {8, 16},  {10, 18}, {10, 20},
                                             {11, 22}, {12, 24}, {14, 28}, {16, 32}};

// Text is only ever enlarged by whole numbers: the tallest strike that then fits.
static FontSize best_strike(int32_t height, int32_t *scale) {
    FontSize best = text_strikes[0];
    *scale = 0;
    for (int32_t i = 0; i < STRIKE_COUNT; i++) {
        const int32_t times =
            min_i32(height / text_strikes[i].height, height / 2 / text_strikes[i].width);
        if (times > 0 && times * text_strikes[i].height >= *scale * best.height) {
            best = text_strikes[i];
            *scale = times;
        }
    }
    return best;
}

// Lines and blocks must meet their neighbours.
static bool joins_up(uint32_t character) {
    return character >= 0x2500 && character <= 0x259F;
}

static void paint_text(Surface surface, GlyphCache *glyphs, const Mark *mark, Box box, Box area) {
    int32_t scale = 0;
    const FontSize strike = best_strike(box.height, &scale);
    const GlyphBitmap *bitmap = glyph_cache_get(glyphs, FACE_TEXT, mark->character, strike.height);
    if (scale > 0 && !joins_up(mark->character)) {
        const int32_t width = bitmap->width * scale;
        const int32_t height = bitmap->height * scale;
        box = (Box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                    height};
    }
    paint_bitmap(surface, bitmap, box, area, mark->colour);
}

void paint_mark(Surface surface, GlyphCache *glyphs, const Mark *mark, Box box, Box area) {
    switch (mark->kind) {
    case MARK_FILL:
        paint_fill(surface, area, mark->colour);
        break;
    case MARK_GLOW:
        paint_glow(surface, area, mark->colour);
        break;
    case MARK_SQUARE:
        paint_square(surface, glyphs, mark, box, area);
        break;
    case MARK_OUTLINE:
        paint_outline(surface, glyphs, mark, box, area);
        break;
    case MARK_TEXT:
        paint_text(surface, glyphs, mark, box, area);
        break;
    }
}
