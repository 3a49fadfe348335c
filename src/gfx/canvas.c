#include "gfx/canvas.h"

#include "base/fixed.h"
#include "base/text.h"
#include "base/utf8.h"

enum {
    ELLIPSIS = 0x2026,
    MAX_LINE = 1024, // characters; the rest of a longer line is far off the screen
};

static void add_mark(Canvas *canvas, MarkKind kind, Box box, uint32_t character, Colour colour,
                     Turn turn) {
    const Box visible = box_overlap(box, canvas->clip);
    if (!box_is_empty(visible) && colour >> 24U != 0 && canvas->count < MAX_MARKS) {
        canvas->marks[canvas->count++] = (Mark){kind, turn, character, colour, box, visible};
    }
}

void canvas_clear_wide(Canvas *canvas, Colour background, int32_t margin) {
    canvas->background = COLOUR_RGB(background);
    canvas->margin = clamp_i32(margin, 0, MAX_MARGIN_COLUMNS * DOTS);
    canvas->clip = canvas_bounds(canvas);
    canvas->count = 0;
}

Box canvas_bounds(const Canvas *canvas) {
    return (Box){-canvas->margin, 0, CANVAS_WIDTH + 2 * canvas->margin, CANVAS_HEIGHT};
}

Box canvas_wing(const Canvas *canvas, Wing wing) {
    const int32_t columns = min_i32(canvas->margin / DOTS, MAX_WING_COLUMNS);
    if (columns < MIN_WING_COLUMNS) {
        return (Box){0};
    }
    return box_cells(wing == WING_LEFT ? -columns : CANVAS_COLUMNS, 0, columns, CANVAS_ROWS);
}

Box canvas_clip(Canvas *canvas, Box box) {
    const Box old_clip = canvas->clip;
    canvas->clip = box_overlap(old_clip, box);
    return old_clip;
}

void canvas_unclip(Canvas *canvas, Box old_clip) {
    canvas->clip = old_clip;
}

// By its edges, so that boxes which touched still do.
static Box magnified(Box box, Point origin, int32_t percent) {
    const int32_t left = (box.x - origin.x) * percent / 100;
    const int32_t top = (box.y - origin.y) * percent / 100;
    return (Box){origin.x + left, origin.y + top,
                 (box.x + box.width - origin.x) * percent / 100 - left,
                 (box.y + box.height - origin.y) * percent / 100 - top};
}

void canvas_magnify(Canvas *canvas, int32_t first, Point origin, int32_t percent) {
    for (int32_t i = first; i < canvas->count; i++) {
        Mark *mark = &canvas->marks[i];
        mark->box = magnified(mark->box, origin, percent);
        mark->visible = magnified(mark->visible, origin, percent);
    }
}

void canvas_fill(Canvas *canvas, Box box, Colour colour) {
    add_mark(canvas, MARK_FILL, box, 0, colour, TURN_NONE);
}

void canvas_frame(Canvas *canvas, Box box, int32_t thickness, Colour colour) {
    const int32_t side = box.height - 2 * thickness;
    canvas_fill(canvas, (Box){box.x, box.y, box.width, thickness}, colour);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - thickness, box.width, thickness}, colour);
    canvas_fill(canvas, (Box){box.x, box.y + thickness, thickness, side}, colour);
    canvas_fill(canvas, (Box){box.x + box.width - thickness, box.y + thickness, thickness, side},
                colour);
}

void canvas_glow(Canvas *canvas, Box box, Colour light) {
    add_mark(canvas, MARK_GLOW, box, 0, light, TURN_NONE);
}

void canvas_glyph(Canvas *canvas, Box box, uint32_t character, Colour colour) {
    canvas_glyph_turned(canvas, box, character, colour, TURN_NONE);
}

void canvas_glyph_turned(Canvas *canvas, Box box, uint32_t character, Colour colour, Turn turn) {
    if (character > ' ') {
        add_mark(canvas, MARK_SQUARE, box, character, colour, turn);
    }
}

void canvas_outline(Canvas *canvas, Box box, uint32_t character, Colour colour) {
    add_mark(canvas, MARK_OUTLINE, box_inset(box, -box.width / 8), character, colour, TURN_NONE);
}

// Draws `count` characters, the first in `slot`.
static void add_line(Canvas *canvas, MarkKind kind, Box slot, Colour colour, const char *text,
                     int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const uint32_t character = utf8_next(&text);
        if (character != ' ') {
            add_mark(canvas, kind, slot, utf8_is_printable(character) ? character : '?', colour,
                     TURN_NONE);
        }
        slot.x += slot.width;
    }
}

static Box add_aligned(Canvas *canvas, MarkKind kind, Box slot, Align align, Colour colour,
                       const char *text) {
    const int32_t count = min_i32(utf8_length(text), MAX_LINE);
    slot.x -= count * slot.width * (int32_t)align / 2;
    add_line(canvas, kind, slot, colour, text, count);
    return (Box){slot.x, slot.y, count * slot.width, slot.height};
}

void canvas_title(Canvas *canvas, Point at, Align align, int32_t size, Colour colour,
                  const char *text) {
    add_aligned(canvas, MARK_SQUARE, (Box){at.x, at.y, size, size}, align, colour, text);
}

Box canvas_text_at(Canvas *canvas, Point at, Align align, int32_t height, Colour colour,
                   const char *text) {
    return add_aligned(canvas, MARK_TEXT, (Box){at.x, at.y, height / 2, height}, align, colour,
                       text);
}

int32_t canvas_text(Canvas *canvas, int32_t column, int32_t row, Colour colour, const char *text) {
    const Point at = {column * TEXT_DOTS, row * DOTS};
    return canvas_text_at(canvas, at, ALIGN_LEFT, DOTS, colour, text).width / TEXT_DOTS;
}

int32_t canvas_label_sized(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                           const char *text) {
    const Box slot = {box.x, box.y + (box.height - height) / 2, height / 2, height};
    const int32_t room = box.width / slot.width;
    if (utf8_length(text) <= room) {
        const Point at = {box.x + box.width * (int32_t)align / 2, slot.y};
        return canvas_text_at(canvas, at, align, height, colour, text).width;
    }
    if (room <= 0) {
        return 0;
    }
    add_line(canvas, MARK_TEXT, slot, colour, text, room - 1);
    add_mark(canvas, MARK_TEXT, box_moved(slot, (room - 1) * slot.width, 0), ELLIPSIS, colour,
             TURN_NONE);
    return room * slot.width;
}

void canvas_label(Canvas *canvas, Box box, Align align, Colour colour, const char *text) {
    canvas_label_sized(canvas, box, align, DOTS, colour, text);
}

static const char *skip_characters(const char *text, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        utf8_next(&text);
    }
    return text;
}

void canvas_name(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                 const char *name) {
    enum {
        KEPT_END = 3 // characters
    };
    const int32_t length = utf8_length(name);
    const int32_t room = box.width / (height / 2);
    if (length <= room || room < 2 * KEPT_END) {
        canvas_label_sized(canvas, box, align, height, colour, name);
        return;
    }
    const char *cut = skip_characters(name, room - KEPT_END - 1);
    const char *end = skip_characters(name, length - KEPT_END);
    canvas_label_sized(canvas, box, align, height, colour,
                       message_of("%.*s…%s", (int)(cut - name), name, end).text);
}
