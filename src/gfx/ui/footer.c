// The tip and the hints at the foot of a page.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "gfx/coverage.h"
#include "gfx/paragraph.h"
#include "internal.h"

void ui_tip(Ui *ui, const char *text) {
    if (ui->listing.explains) {
        snprintf(ui->listing.tip, sizeof ui->listing.tip, "%s", text);
    }
}

void ui_hint(Ui *ui, const char *key, const char *pad, const char *what) {
    WidgetListing *listing = &ui->listing;
    const char *shown = ui_device(ui) == DEVICE_PAD ? pad : key;
    if (shown == NULL) {
        return;
    }
    // A later hint for the same key is the more exact one.
    int32_t index = 0;
    while (index < listing->hint_count && strcmp(listing->hints[index].key, shown) != 0) {
        index++;
    }
    if (index < MAX_HINTS) {
        utf8_copy_clean(listing->hints[index].key, HINT_SIZE, shown);
        utf8_copy_clean(listing->hints[index].what, HINT_SIZE, what);
        listing->hint_count = max_i32(listing->hint_count, index + 1);
    }
}

static void draw_hints(Canvas *canvas, const WidgetListing *listing) {
    const int32_t row = CANVAS_ROWS - 1;
    canvas_fill(canvas,
                listing->is_page ? ui_rows_across(canvas, row, 1)
                                 : box_text(0, row, TEXT_COLUMNS, 1),
                THEME_PANEL);
    int32_t column = UI_MARGIN;
    for (int32_t i = 0; i < listing->hint_count; i++) {
        const Hint *hint = &listing->hints[i];
        if (column + utf8_length(hint->key) + 1 + utf8_length(hint->what) > TEXT_COLUMNS) {
            continue;
        }
        column += canvas_text(canvas, column, row, THEME_TEXT, hint->key) + 1;
        column += canvas_text(canvas, column, row, THEME_MUTED, hint->what) + 2;
    }
}

void ui_draw_footer(Ui *ui) {
    const WidgetListing *listing = &ui->listing;
    Box tip = box_text(UI_MARGIN, UI_PAGE_BOTTOM, UI_WIDTH, 2);
    if (listing->undrawable) {
        // Not every page keeps these rows free.
        canvas_fill(ui_canvas(ui), box_text(0, UI_PAGE_BOTTOM, TEXT_COLUMNS, 2), THEME_RAISED);
        ui_paragraph(ui, tip, ALIGN_CENTRE, THEME_WARNING, COVERAGE_WARNING);
    } else {
        tip.y += paragraph_rows(listing->tip, UI_WIDTH) == 1 ? DOTS / 2 : 0;
        ui_paragraph(ui, tip, ALIGN_CENTRE, THEME_MUTED, listing->tip);
    }
    if (listing->hint_count > 0) {
        draw_hints(ui_canvas(ui), listing);
    }
}
