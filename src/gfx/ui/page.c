// Pages and dialogs.
#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "internal.h"

enum {
    BACK_COLUMNS = 10,
    ASK_COLUMNS = 42,
    ASK_MAX_ROWS = 24,
};

// In square glyphs, as large as fits.
static void draw_title(Canvas *canvas, Box box, const char *title) {
    const int32_t length = utf8_length(title);
    const int32_t size = length * DOTS <= box.width ? DOTS : DOTS * 2 / 3;
    if (length * size > box.width) {
        canvas_label(canvas, box, ALIGN_CENTRE, THEME_GOLD, title);
        return;
    }
    const Point centre = box_centre(box);
    canvas_title(canvas, (Point){centre.x, centre.y - size / 2 + LINE_DOTS}, ALIGN_CENTRE, size,
                 THEME_GOLD, title);
}

bool ui_title_bar(Ui *ui, const char *title) {
    Canvas *canvas = ui_canvas(ui);
    const Box bar = ui_rows_across(canvas, 0, 2);
    ui->listing.is_page = true;
    canvas_fill(canvas, bar, THEME_PANEL);
    canvas_fill(canvas, (Box){bar.x, bar.height - LINE_DOTS, bar.width, LINE_DOTS}, THEME_BORDER);
    draw_title(canvas, box_text(BACK_COLUMNS, 0, TEXT_COLUMNS - 2 * BACK_COLUMNS, 2), title);

    const Box back = box_text(0, 0, BACK_COLUMNS, 2);
    const Spot spot = ui_spot(ui, back, SPOT_POINTER_ONLY);
    if (spot.hovered) {
        canvas_fill(canvas, box_inset(back, GAP), THEME_RAISED);
    }
    canvas_label(canvas, back, ALIGN_CENTRE, spot.hovered ? THEME_TEXT : THEME_MUTED, "◄ Back");
    if (spot.pressed) {
        ui->outcome = UI_WENT_BACK;
    }
    return spot.pressed || ui_back(ui);
}

Box ui_wing_page(Ui *ui, Box wing, const char *title) {
    const Box room = {wing.x + TEXT_DOTS, UI_PAGE_TOP * DOTS, wing.width - 2 * TEXT_DOTS,
                      (UI_PAGE_BOTTOM + 1 - UI_PAGE_TOP) * DOTS};
    canvas_label(ui_canvas(ui), (Box){room.x, 0, room.width, 2 * DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 title);
    return room;
}

bool ui_page(Ui *ui, const char *title) {
    if (ui_device(ui) != DEVICE_POINTER) {
        ui_hint(ui, "Enter", "A", "Select");
    }
    ui_hint(ui, "Esc", "B", "Back");
    return ui_title_bar(ui, title);
}

Box ui_dialog(Ui *ui, const char *title, int32_t columns, int32_t rows) {
    Canvas *canvas = ui_canvas(ui);
    ui_open_layer(ui, title);
    const Box inside = {(CANVAS_WIDTH - columns * TEXT_DOTS) / 2,
                        ((CANVAS_ROWS - rows) / 2 + 1) * DOTS, columns * TEXT_DOTS, rows * DOTS};
    const Box panel = {inside.x - DOTS, inside.y - 3 * DOTS, inside.width + 2 * DOTS,
                       inside.height + 4 * DOTS - DOTS / 4};
    canvas_fill(canvas, canvas_bounds(canvas), colour_fade(COLOUR_BLACK, 68));
    canvas_fill(canvas, box_moved(panel, DOTS / 4, DOTS / 4), colour_fade(COLOUR_BLACK, 50));
    canvas_fill(canvas, panel, THEME_BACKGROUND);
    canvas_fill(canvas, (Box){panel.x, panel.y, panel.width, 2 * DOTS}, THEME_RAISED);
    canvas_frame(canvas, panel, 2 * LINE_DOTS, THEME_BORDER);
    canvas_label(canvas, (Box){inside.x, panel.y, inside.width, 2 * DOTS}, ALIGN_CENTRE, THEME_GOLD,
                 title);
    return inside;
}

static Answer ask(Ui *ui, const char *title, const char *text, const char *yes, const char *no,
                  ButtonStyle style) {
    const int32_t rows = min_i32(paragraph_rows(text, ASK_COLUMNS), ASK_MAX_ROWS);
    const Box inside = ui_dialog(ui, title, ASK_COLUMNS, rows + 3);
    ui_paragraph(ui, (Box){inside.x, inside.y, inside.width, rows * DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 text);
    const Box left = {inside.x, inside.y + (rows + 1) * DOTS, inside.width / 2, 2 * DOTS};
    Answer answer = ANSWER_NONE;
    if (no == NULL) {
        answer =
            ui_button_as(ui, box_moved(left, left.width / 2, 0), yes, style) ? ANSWER_YES : answer;
    } else {
        answer = ui_button_as(ui, left, yes, style) ? ANSWER_YES : answer;
        ui_focus_first(ui);
        answer = ui_button(ui, box_moved(left, left.width, 0), no) ? ANSWER_NO : answer;
    }
    return ui_back(ui) ? ANSWER_NO : answer;
}

Answer ui_ask(Ui *ui, const char *title, const char *text, const char *yes, const char *no) {
    return ask(ui, title, text, yes, no, BUTTON_PRIMARY);
}

Answer ui_warn(Ui *ui, const char *title, const char *text, const char *yes, const char *no) {
    return ask(ui, title, text, yes, no, BUTTON_DANGER);
}
