// The two embedded fonts, as bitmaps for the composer. They need no window.
#ifndef PLATFORM_FONTS_H
#define PLATFORM_FONTS_H

#include "gfx/composer.h"

typedef struct Fonts Fonts;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts); // takes NULL

// Valid until fonts_close.
GlyphSource fonts_source(Fonts *fonts);

#endif
