#include "gfx/paragraph.h"

#include "base/fixed.h"
#include "base/utf8.h"

// Returns the length in bytes of the first line, and moves `*text` to the start of the next.
static size_t take_line(const char **text, int32_t columns) {
    const char *start = *text;
    const char *end = start;
    const char *last_space = NULL;
    for (int32_t used = 0; used < clamp_i32(columns, 1, TEXT_COLUMNS); used++) {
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

int32_t paragraph_draw(Canvas *canvas, Box box, Align align, Colour colour, const char *text) {
    int32_t rows = 0;
    for (; *text != '\0'; rows++) {
        const char *start = text;
        const size_t size = take_line(&text, box.width / TEXT_DOTS);
        if (rows < box.height / DOTS) {
            char line[TEXT_COLUMNS * UTF8_MAX_BYTES + 1];
            utf8_copy_clean_bytes(line, sizeof line, start, size);
            canvas_label(canvas, (Box){box.x, box.y + rows * DOTS, box.width, DOTS}, align, colour,
                         line);
        }
    }
    return rows;
}
