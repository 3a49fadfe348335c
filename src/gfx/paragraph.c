#include "gfx/paragraph.h"

#include "base/fixed.h"
#include "base/utf8.h"

enum {
    MOST_COLUMNS = 2 * TEXT_COLUMNS, // of the smallest letters
};

// Returns the length in bytes of the first line, and moves `*text` to the start of the next.
static size_t take_line(const char **text, int32_t columns) {
    const char *start = *text;
    const char *end = start;
    const char *last_space = NULL;
    for (int32_t used = 0; used < clamp_i32(columns, 1, MOST_COLUMNS); used++) {
        if (*end == '\0' || *end == '\n') {
            break;
        }
        last_space = *end == ' ' ? end : last_space;
        utf8_next(&end);
    }
    if (*end != '\0' && *end != '\n' && *end != ' ' && last_space != NULL) {
        end = last_space;
    }
    const char *next = end;
    while (*next == ' ') {
        next++;
    }
    *text = *next == '\n' ? next + 1 : next;
    return (size_t)(end - start);
}

int32_t paragraph_rows(const char *text, int32_t columns) {
    int32_t rows = 0;
    for (; *text != '\0'; rows++) {
        take_line(&text, columns);
    }
    return rows;
}

// A line is never wider than the grid.
static int32_t columns_in(int32_t width, int32_t size) {
    return 2 * min_i32(width, CANVAS_WIDTH) / size;
}

int32_t paragraph_height(const char *text, int32_t width, int32_t size) {
    return paragraph_rows(text, columns_in(width, size)) * size;
}

int32_t paragraph_draw_sized(Canvas *canvas, Box box, Align align, int32_t size, Colour colour,
                             const char *text) {
    int32_t y = 0;
    for (; *text != '\0'; y += size) {
        const char *start = text;
        const size_t length = take_line(&text, columns_in(box.width, size));
        if (y + size <= box.height) {
            char line[MOST_COLUMNS * UTF8_MAX_BYTES + 1];
            utf8_copy_clean_bytes(line, sizeof line, start, length);
            canvas_label_sized(canvas, (Box){box.x, box.y + y, box.width, size}, align, size,
                               colour, line);
        }
    }
    return y;
}

int32_t paragraph_draw(Canvas *canvas, Box box, Align align, Colour colour, const char *text) {
    return paragraph_draw_sized(canvas, box, align, DOTS, colour, text) / DOTS;
}
