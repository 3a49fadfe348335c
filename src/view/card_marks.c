#include "card_marks.h"

#include <stdio.h>

#include "base/utf8.h"

enum {
    MAX_KEY_LETTERS = 5,
    CAP_MARGIN = 3 * PIXEL,
};

#define CAP_COLOUR COLOUR_RGB(0xAAB3C7)

Box card_draw_cost(Canvas *canvas, Box card, int32_t cost, bool plus, bool greyed) {
    char text[16];
    (void)snprintf(text, sizeof text, "%s%d", plus ? "+" : "", (int)cost);
    const int32_t height = card.width < 4 * DOTS ? SMALL_TEXT : DOTS;
    const int32_t margin = card.width < 4 * DOTS ? 2 * PIXEL : 5 * PIXEL;
    const Point at = {card.x + card.width - margin,
                      card.y + clamp_i32((card.height - height) / 2, 0, margin / 2)};
    const Colour colour =
        greyed ? colour_mix(THEME_ELIXIR, THEME_DISABLED, 50) : colour_scale(THEME_ELIXIR, 115);
    return canvas_text_at(canvas, at, ALIGN_RIGHT, height, colour, text);
}

Box card_key_cap(const char *key) {
    if (key == NULL || key[0] == '\0') {
        return (Box){0};
    }
    const int32_t letters = min_i32(utf8_length(key), MAX_KEY_LETTERS);
    return (Box){0, 0, letters * SMALL_TEXT / 2 + 2 * CAP_MARGIN, SMALL_TEXT};
}

void card_draw_key(Canvas *canvas, Box cap, const char *key, bool greyed) {
    if (box_is_empty(cap)) {
        return;
    }
    const Colour top = colour_scale(CAP_COLOUR, greyed ? 62 : 100);
    draw_rounded(canvas, box_moved(cap, 0, 2 * PIXEL), PIXEL, colour_scale(top, 50));
    draw_rounded(canvas, cap, PIXEL, top);
    canvas_label_sized(canvas, box_inset(cap, CAP_MARGIN), ALIGN_CENTRE, SMALL_TEXT,
                       THEME_BACKGROUND, key);
}
