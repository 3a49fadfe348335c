// Colours, and the theme that every screen shares.
#ifndef GFX_COLOUR_H
#define GFX_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

// 0xAARRGGBB, which is also the format of the composed pixels. Alpha 0xFF is opaque.
typedef uint32_t Colour;

#define COLOUR_RGB(hex) (UINT32_C(0xFF000000) | (Colour)(hex))

#define COLOUR_NONE UINT32_C(0)
#define COLOUR_BLACK COLOUR_RGB(0x000000)
#define COLOUR_WHITE COLOUR_RGB(0xFFFFFF)

#define THEME_BACKGROUND COLOUR_RGB(0x0B0D13)
#define THEME_PANEL COLOUR_RGB(0x161B28)
#define THEME_RAISED COLOUR_RGB(0x28314D) // a selected or hovered panel
#define THEME_BORDER COLOUR_RGB(0x4A5672)
#define THEME_TEXT COLOUR_RGB(0xEEF1F7)
#define THEME_MUTED COLOUR_RGB(0x97A1B8)
#define THEME_DISABLED COLOUR_RGB(0x596279)
#define THEME_GOLD COLOUR_RGB(0xFFD65A) // focus, selection and crowns
#define THEME_ELIXIR COLOUR_RGB(0xE05CF2)
#define THEME_GOOD COLOUR_RGB(0x7BE08A)
#define THEME_WARNING COLOUR_RGB(0xFFB347)
#define THEME_BAD COLOUR_RGB(0xFF6257)

typedef struct {
    Colour dark, body, light; // `light` is the one for text
} TeamColours;

// Blue and red, or for the colour-blind palette blue and amber.
TeamColours theme_team(bool friendly, bool colour_blind);

// Amounts are percentages, and are clamped to make sense.
Colour colour_mix(Colour from, Colour to, int32_t percent);
Colour colour_scale(Colour colour, int32_t percent); // darker below 100, brighter above
Colour colour_fade(Colour colour, int32_t percent);  // keeps this much of its opacity
Colour colour_add(Colour colour, Colour light);      // as much of `light` as its alpha says

// Brightness as the eye sees it, 0 to 255.
int32_t colour_luma(Colour colour);

// `ink`, moved towards white or black until it can be read on `paper`.
Colour colour_legible(Colour ink, Colour paper);

#endif
