#include "app/card_text.h"

#include <string.h>

#include "base/utf8.h"
#include "content/figures.h"

enum {
    SECOND_COLUMN = 16,
};

// Packs "label value" pairs into the box like words, since their lengths vary so much. An ability
// starts a new row. Returns whether they fit, and without a canvas draws nothing.
static bool pack(const FigureLine *lines, int32_t count, int32_t size, Canvas *canvas, Box box) {
    const int32_t letter = size / 2;
    const int32_t second = min_i32(SECOND_COLUMN * letter, box.width / 2);
    Point at = {0, 0};
    bool fits = true;
    for (int32_t i = 0; i < count; i++) {
        const int32_t label = (utf8_length(lines[i].label) + 1) * letter;
        const int32_t width = label + utf8_length(lines[i].value) * letter;
        if (at.x > 0 && (lines[i].heading || at.x + width > box.width)) {
            at = (Point){0, at.y + size + (lines[i].heading ? size / 3 : 0)};
        }
        fits = fits && width <= box.width;
        if (canvas != NULL && at.y + size <= box.height) {
            const Point left = {box.x + at.x, box.y + at.y};
            canvas_text_at(canvas, left, ALIGN_LEFT, size,
                           lines[i].heading ? THEME_GOLD : THEME_MUTED, lines[i].label);
            canvas_text_at(canvas, (Point){left.x + label, left.y}, ALIGN_LEFT, size, THEME_TEXT,
                           lines[i].value);
        }
        const bool ends_row = at.x > 0 && size == DOTS; // two columns read best, given the room
        at.x = ends_row ? box.width : max_i32(at.x + width + letter, second);
    }
    return fits && at.y + size <= box.height;
}

void card_text_draw_figures(Canvas *canvas, Box box, const Rules *rules, int32_t card) {
    FigureLine lines[MAX_FIGURE_LINES];
    int32_t count = card_figure_lines(rules, card, lines);
    const int32_t size = pack(lines, count, DOTS, NULL, box) ? DOTS : TINY_TEXT;
    int32_t ability = 0;
    while (ability < count && !lines[ability].heading) {
        ability++;
    }
    for (; ability > 0 && ability < count && !pack(lines, count, size, NULL, box);
         ability--, count--) {
        memmove(&lines[ability - 1], &lines[ability], (size_t)(count - ability) * sizeof lines[0]);
    }
    const Box clip = canvas_clip(canvas, box);
    pack(lines, count, size, canvas, box);
    canvas_unclip(canvas, clip);
}
