#include "gfx/colour.h"

#include "base/fixed.h"

enum {
    BLUE = 0, // each channel's shift
    GREEN = 8,
    RED = 16,
    ALPHA = 24,
    LEGIBLE_GAP = 96, // of luma
};

static int32_t channel(Colour colour, uint32_t shift) {
    return (int32_t)(colour >> shift & 0xFFU);
}

static Colour placed(int32_t value, uint32_t shift) {
    return (Colour)clamp_i32(value, 0, 255) << shift;
}

TeamColours theme_team(bool friendly, bool colour_blind) {
    if (friendly) {
        return (TeamColours){COLOUR_RGB(0x12336E), COLOUR_RGB(0x2266D4), COLOUR_RGB(0x96CBFF)};
    }
    if (colour_blind) {
        return (TeamColours){COLOUR_RGB(0x4F3000), COLOUR_RGB(0xC47C00), COLOUR_RGB(0xFFDD7A)};
    }
    return (TeamColours){COLOUR_RGB(0x66201A), COLOUR_RGB(0xC42D28), COLOUR_RGB(0xFFA68C)};
}

Colour colour_mix(Colour from, Colour to, int32_t percent) {
    const int32_t share = clamp_i32(percent, 0, 100);
    Colour mixed = 0;
    for (uint32_t shift = BLUE; shift <= ALPHA; shift += 8) {
        const int32_t sum = channel(from, shift) * (100 - share) + channel(to, shift) * share;
        mixed |= (Colour)(sum / 100) << shift;
    }
    return mixed;
}

Colour colour_scale(Colour colour, int32_t percent) {
    const int32_t share = clamp_i32(percent, 0, 25500);
    Colour scaled = placed(channel(colour, ALPHA), ALPHA);
    for (uint32_t shift = BLUE; shift <= RED; shift += 8) {
        scaled |= placed(channel(colour, shift) * share / 100, shift);
    }
    return scaled;
}

Colour colour_fade(Colour colour, int32_t percent) {
    const int32_t alpha = channel(colour, ALPHA) * clamp_i32(percent, 0, 100) / 100;
    return (colour & 0xFFFFFFU) | placed(alpha, ALPHA);
}

Colour colour_add(Colour colour, Colour light) {
    Colour sum = placed(channel(colour, ALPHA), ALPHA);
    for (uint32_t shift = BLUE; shift <= RED; shift += 8) {
        const int32_t added = channel(light, shift) * channel(light, ALPHA) / 255;
        sum |= placed(channel(colour, shift) + added, shift);
    }
    return sum;
}

int32_t colour_luma(Colour colour) {
    return (channel(colour, RED) * 77 + channel(colour, GREEN) * 150 + channel(colour, BLUE) * 29) /
           256;
}

Colour colour_legible(Colour ink, Colour paper) {
    const int32_t luma = colour_luma(ink);
    const int32_t under = colour_luma(paper);
    if (abs_i32(luma - under) >= LEGIBLE_GAP) {
        return ink;
    }
    if (under + LEGIBLE_GAP < 255) {
        return colour_mix(ink, COLOUR_WHITE, (under + LEGIBLE_GAP - luma) * 100 / (255 - luma) + 2);
    }
    return colour_scale(ink, (under - LEGIBLE_GAP) * 100 / luma - 1);
}
