// What only shows: text, headings, panels and bars.
#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "internal.h"

void ui_label(Ui *ui, Box box, Align align, Colour colour, const char *format, ...) {
    char text[UI_MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_label(ui_canvas(ui), box, align, colour, text);
}

int32_t ui_paragraph(Ui *ui, Box box, Align align, Colour colour, const char *text) {
    return paragraph_draw(ui_canvas(ui), box, align, colour, text);
}

void ui_heading(Ui *ui, Box box, const char *text) {
    const int32_t used = (utf8_length(text) + 1) * TEXT_DOTS;
    canvas_label(ui_canvas(ui), box, ALIGN_LEFT, THEME_GOLD, text);
    canvas_fill(ui_canvas(ui), (Box){box.x + used, box_centre(box).y, box.width - used, LINE_DOTS},
                THEME_RAISED);
}

void ui_panel(Ui *ui, Box box) {
    canvas_fill(ui_canvas(ui), box, THEME_PANEL);
    canvas_frame(ui_canvas(ui), box, LINE_DOTS, THEME_RAISED);
}

void ui_progress(Ui *ui, Box box, int32_t value, int32_t most, Colour colour) {
    canvas_fill(ui_canvas(ui), box, colour_mix(THEME_BACKGROUND, colour, 18));
    box.width = most > 0 ? scale_i32(box.width, clamp_i32(value, 0, most), most) : 0;
    canvas_fill(ui_canvas(ui), box, colour);
}
