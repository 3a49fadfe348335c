#include "gfx/canvas_rig.h"

#include <string.h>

#include "base/fixed.h"
#include "base/utf8.h"

enum {
    HIDING_ALPHA = 200
};

typedef struct {
    uint32_t characters[CANVAS_ROWS][TEXT_COLUMNS];
    // The last text glyph, so that a line in a small size keeps all its characters.
    Point pen;
    int32_t pen_column;
} Page;

void canvas_clear(Canvas *canvas, Colour background) {
    canvas_clear_wide(canvas, background, 0);
}

static void wipe(Page *page, Box box) {
    if (box.width < TEXT_DOTS || box.height < DOTS / 2) {
        return;
    }
    for (int32_t row = box.y / DOTS; row * DOTS < box.y + box.height; row++) {
        for (int32_t column = box.x / TEXT_DOTS; column * TEXT_DOTS < box.x + box.width; column++) {
            if (box_contains(box, box_centre(box_text(column, row, 1, 1)))) {
                page->characters[row][column] = 0;
            }
        }
    }
}

static int32_t text_column(Page *page, const Mark *mark, int32_t under) {
    const int32_t ahead = mark->box.x - page->pen.x;
    const bool same_line = mark->box.y == page->pen.y && ahead > 0 &&
                           ahead <= 2 * mark->box.width && ahead % mark->box.width == 0;
    page->pen_column = same_line ? page->pen_column + ahead / mark->box.width : under;
    page->pen = (Point){mark->box.x, mark->box.y};
    return page->pen_column;
}

static void stamp(Page *page, const Mark *mark) {
    const Point centre = box_centre(mark->box);
    if (!box_contains(mark->visible, centre)) {
        return;
    }
    const int32_t under = max_i32(centre.x - 1, 0) / TEXT_DOTS;
    const int32_t column = mark->kind == MARK_TEXT ? text_column(page, mark, under) : under;
    if (column < TEXT_COLUMNS) {
        page->characters[centre.y / DOTS][column] = mark->character;
    }
}

static void dump_part(const Canvas *canvas, Box part, char text[CANVAS_DUMP_SIZE]) {
    Page page = {.pen = {0, INT32_MIN}};
    for (int32_t i = 0; i < canvas->count; i++) {
        Mark mark = canvas->marks[i];
        mark.box.x -= part.x;
        mark.visible = box_moved(box_overlap(mark.visible, part), -part.x, 0);
        if (mark.kind == MARK_SQUARE || mark.kind == MARK_TEXT) {
            stamp(&page, &mark);
        } else if (mark.kind == MARK_FILL && mark.colour >> 24U >= HIDING_ALPHA) {
            wipe(&page, mark.visible);
        }
    }
    size_t size = 0;
    for (int32_t row = 0; row < CANVAS_ROWS; row++) {
        size_t end = size;
        for (int32_t column = 0; column < TEXT_COLUMNS; column++) {
            const uint32_t character = page.characters[row][column];
            size += utf8_encode(character == 0 ? ' ' : character, text + size);
            end = character == 0 ? end : size;
        }
        text[end] = '\n';
        size = end + 1;
    }
    text[size] = '\0';
}

void canvas_dump(const Canvas *canvas, char text[CANVAS_DUMP_SIZE]) {
    dump_part(canvas, box_screen(), text);
}

void canvas_dump_wing(const Canvas *canvas, Wing wing, char text[CANVAS_DUMP_SIZE]) {
    dump_part(canvas, canvas_wing(canvas, wing), text);
}

bool canvas_shows(const Canvas *canvas, const char *text) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_dump(canvas, dump);
    for (int32_t wing = 0; wing < WING_COUNT && strstr(dump, text) == NULL; wing++) {
        canvas_dump_wing(canvas, (Wing)wing, dump);
    }
    return strstr(dump, text) != NULL;
}
