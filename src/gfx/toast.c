#include "gfx/toast.h"

#include <string.h>

#include "base/fixed.h"
#include "base/utf8.h"
#include "gfx/paragraph.h"

enum {
    SHORTEST_MS = 2500,
    MS_PER_CHARACTER = 45,
    FADE_MS = 300,
    TOAST_COLUMNS = 48,
    PADDING = DOTS / 4,
};

static void remove_toast(Toasts *toasts, int32_t index) {
    toasts->count--;
    for (int32_t i = index; i < toasts->count; i++) {
        toasts->items[i] = toasts->items[i + 1];
    }
}

void toasts_add(Toasts *toasts, ToastKind kind, const char *text, int64_t now_ms) {
    Toast toast = {.kind = kind};
    utf8_copy_clean(toast.text, sizeof toast.text, text);
    toast.until_ms = now_ms + SHORTEST_MS + (int64_t)MS_PER_CHARACTER * utf8_length(toast.text);
    for (int32_t i = toasts->count - 1; i >= 0; i--) {
        if (toasts->items[i].until_ms <= now_ms || strcmp(toasts->items[i].text, toast.text) == 0) {
            remove_toast(toasts, i);
        }
    }
    if (toasts->count == MAX_TOASTS) {
        remove_toast(toasts, 0);
    }
    toasts->items[toasts->count++] = toast;
}

// `edge` is the distance from the window's top or foot. Returns that of the next one.
static int32_t draw_toast(const Toast *toast, Canvas *canvas, ToastPlace place, int32_t edge,
                          int32_t opacity) {
    static const Colour accents[] = {
        [TOAST_INFO] = THEME_GOLD, [TOAST_GOOD] = THEME_GOOD, [TOAST_BAD] = THEME_BAD};
    const int32_t width = clamp_i32(utf8_length(toast->text), 1, TOAST_COLUMNS) * TEXT_DOTS;
    const int32_t rows = paragraph_rows(toast->text, width / TEXT_DOTS);
    const int32_t height = rows * DOTS + 2 * PADDING;
    const int32_t top = place == TOASTS_AT_TOP ? edge : CANVAS_ROWS * DOTS - edge - height;
    const Box text = {(CANVAS_WIDTH - width) / 2, top + PADDING, width, rows * DOTS};
    const Box panel = {text.x - DOTS / 2, top, width + DOTS, height};
    canvas_fill(canvas, box_moved(panel, 12, 12), colour_fade(COLOUR_BLACK, opacity / 2));
    canvas_fill(canvas, panel, colour_fade(THEME_PANEL, opacity));
    canvas_frame(canvas, panel, LINE_DOTS, colour_fade(accents[toast->kind], opacity));
    paragraph_draw(canvas, text, ALIGN_CENTRE, colour_fade(THEME_TEXT, opacity), toast->text);
    return edge + height + PADDING;
}

void toasts_draw(const Toasts *toasts, Canvas *canvas, ToastPlace place, int64_t now_ms) {
    int32_t edge = place == TOASTS_AT_TOP ? 2 * DOTS + PADDING : 2 * LINE_DOTS;
    for (int32_t i = 0; i < toasts->count; i++) {
        const int64_t left = toasts->items[i].until_ms - now_ms;
        if (left > 0) {
            const int32_t opacity = left < FADE_MS ? (int32_t)left * 100 / FADE_MS : 100;
            edge = draw_toast(&toasts->items[i], canvas, place, edge, opacity);
        }
    }
}
