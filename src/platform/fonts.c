#include "platform/fonts.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "base/fixed.h"

struct Fonts {
    TTF_Font *square;
    TTF_Font *text[STRIKE_COUNT]; // each is opened when it is first needed
};

static TTF_Font *open_font(const char *path, int32_t size) {
    const EmbeddedFile *file = embedded_find(&embedded_fonts, path);
    return file == NULL ? NULL
                        : TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
}

static TTF_Font *text_font(Fonts *fonts, int32_t height) {
    int32_t strike = 0;
    while (strike < STRIKE_COUNT - 1 && text_strikes[strike].height < height) {
        strike++;
    }
    if (fonts->text[strike] == NULL) {
        // SDL2_ttf takes the index of a bitmap font's strike as its size.
        fonts->text[strike] = open_font("terminus-bold.otb", strike);
    }
    return fonts->text[strike];
}

Fonts *fonts_open(Error *error) {
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts == NULL || TTF_Init() != 0) {
        error_set(error, "cannot start the font library: %s",
                  fonts == NULL ? "out of memory" : TTF_GetError());
        free(fonts);
        return NULL;
    }
    fonts->square = open_font("Px_IBM_CGA.ttf", SQUARE_PIXELS);
    if (fonts->square == NULL || text_font(fonts, 24) == NULL) {
        error_set(error, "cannot read the built-in fonts: %s", TTF_GetError());
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (fonts == NULL) {
        return;
    }
    TTF_CloseFont(fonts->square);
    for (int32_t i = 0; i < STRIKE_COUNT; i++) {
        TTF_CloseFont(fonts->text[i]);
    }
    TTF_Quit();
    free(fonts);
}

static bool load_glyph(void *context, Face face, uint32_t character, int32_t height,
                       GlyphBitmap *bitmap) {
    Fonts *fonts = context;
    TTF_Font *font = face == FACE_SQUARE ? fonts->square : text_font(fonts, height);
    if (font == NULL || !TTF_GlyphIsProvided32(font, character)) {
        return false;
    }
    SDL_Surface *surface =
        TTF_RenderGlyph32_Solid(font, character, (SDL_Color){255, 255, 255, 255});
    if (surface == NULL) {
        return false;
    }
    bitmap->width =
        face == FACE_SQUARE ? SQUARE_PIXELS : clamp_i32(surface->w, 1, GLYPH_BITMAP_SIZE);
    bitmap->height = clamp_i32(height, 1, GLYPH_BITMAP_SIZE);
    for (int32_t y = 0; y < min_i32(bitmap->height, surface->h); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int32_t x = 0; x < min_i32(bitmap->width, surface->w); x++) {
            bitmap->rows[y] |= (row[x] != 0 ? 1U : 0U) << (uint32_t)x;
        }
    }
    SDL_FreeSurface(surface);
    return true;
}

GlyphSource fonts_source(Fonts *fonts) {
    return (GlyphSource){load_glyph, fonts};
}
