#include "page_parts.h"

#include "gfx/paragraph.h"
#include "view/card_face.h"

enum {
    POPUP_COLUMNS = 40,
    WIDE_BUTTON_COLUMNS = 36,
};

Box column_of(Box box, int32_t index, int32_t count) {
    const int32_t width = box.width / count / LINE_DOTS * LINE_DOTS;
    return (Box){box.x + index * width, box.y, width, box.height};
}

Box card_row_box(Box row, int32_t index, int32_t count) {
    row.x += (MAX_DECK - count) * row.width / (2 * MAX_DECK);
    return box_inset(column_of(row, index, MAX_DECK), LINE_DOTS);
}

void draw_card_row(const App *app, Canvas *canvas, Box row, const Rules *rules, const Deck *deck) {
    for (int32_t i = 0; i < deck->count; i++) {
        card_draw_face(canvas, card_row_box(row, i, deck->count), rules, app->art, deck->cards[i],
                       (CardLook){0});
    }
}

Box deck_grid_box(int32_t row, int32_t place) {
    const int32_t columns = MAX_DECK / 2;
    return column_of(box_text(UI_MARGIN, row + place / columns * FACE_ROWS, UI_WIDTH, FACE_ROWS),
                     place % columns, columns);
}

void draw_popup(Canvas *canvas, Point over, Colour colour, const char *name, const char *text) {
    const int32_t width = POPUP_COLUMNS * TEXT_DOTS;
    const int32_t height = DOTS + paragraph_height(text, width, DOTS);
    const Box inside = {clamp_i32(over.x - width / 2, DOTS, CANVAS_WIDTH - DOTS - width),
                        over.y - height - DOTS / 2, width, height};
    canvas_fill(canvas, box_inset(inside, -DOTS / 4), THEME_RAISED);
    canvas_frame(canvas, box_inset(inside, -DOTS / 4), LINE_DOTS, THEME_MUTED);
    canvas_label(canvas, (Box){inside.x, inside.y, width, DOTS}, ALIGN_LEFT,
                 colour_legible(colour, THEME_RAISED), name);
    paragraph_draw(canvas, box_moved(inside, 0, DOTS), ALIGN_LEFT, THEME_TEXT, text);
}

Box wide_button(Box row) {
    return (Box){row.x, row.y, WIDE_BUTTON_COLUMNS * TEXT_DOTS, row.height};
}

Box side_button(Box row) {
    const int32_t taken = wide_button(row).width;
    return (Box){row.x + taken, row.y, row.width - taken, row.height};
}

Box foot_buttons(void) {
    return box_moved(box_text(UI_MARGIN, STRIP_ROW - 3, UI_WIDTH, 2), 0, 3 * DOTS / 4);
}

Box foot_button(void) {
    return box_moved(box_text(14, STRIP_ROW - 3, 28, 2), 0, DOTS / 2);
}
