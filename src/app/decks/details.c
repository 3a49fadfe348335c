// One card in full: its demonstration, name and figures.
#include "base/utf8.h"
#include "builder.h"
#include "content/figures.h"

enum {
    DEMO_CELLS = 11,
    SECOND_COLUMN = 16,
    ABOUT_ROWS = 5,
};

// Packs "label value" pairs into the box like words, since their lengths vary so much. An ability
// starts a new row. Returns the height that they take, and without a canvas draws nothing.
static int32_t pack_figures(const FigureLine *lines, int32_t count, int32_t size, Canvas *canvas,
                            Box box) {
    const int32_t letter = size / 2;
    Point at = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t label = (utf8_length(lines[i].label) + 1) * letter;
        const int32_t width = label + utf8_length(lines[i].value) * letter;
        if (at.x > 0 && (lines[i].heading || at.x + width > box.width)) {
            at = (Point){0, at.y + size + (lines[i].heading ? size / 3 : 0)};
        }
        if (canvas != NULL && at.y + size <= box.height) {
            const Point left = {box.x + at.x, box.y + at.y};
            canvas_text_at(canvas, left, ALIGN_LEFT, size,
                           lines[i].heading ? THEME_GOLD : THEME_MUTED, lines[i].label);
            canvas_text_at(canvas, (Point){left.x + label, left.y}, ALIGN_LEFT, size, THEME_TEXT,
                           lines[i].value);
        }
        at.x = max_i32(at.x + width + letter, SECOND_COLUMN * letter);
    }
    return at.y + size;
}

// In smaller letters for a mod's card that has more than fit.
static void draw_figures(const Rules *rules, int32_t card, Canvas *canvas, Box box) {
    FigureLine lines[MAX_FIGURE_LINES];
    const int32_t count = card_figure_lines(rules, card, lines);
    const bool fits = pack_figures(lines, count, DOTS, NULL, box) <= box.height;
    pack_figures(lines, count, fits ? DOTS : 2 * DOTS / 3, canvas, box);
}

void builder_draw_details(const Builder *builder, const App *app, Ui *ui, Box box) {
    Canvas *canvas = ui_canvas(ui);
    if (builder->shown == NONE) {
        return;
    }
    const Card *card = &app->rules->cards[builder->shown];
    demo_draw(&builder->demo, app, canvas, (Box){box.x, box.y, DEMO_CELLS * DOTS, box.height});
    const int32_t indent = DEMO_CELLS * DOTS + TEXT_DOTS;
    Box text = {box.x + indent, box.y, box.width - indent, DOTS};
    ui_label(ui, text, ALIGN_LEFT, THEME_GOLD, "%s", card->name);
    ui_label(ui, text, ALIGN_RIGHT, THEME_ELIXIR, "%s%d %s", card->echoes ? "+" : "", card->cost,
             app->rules->modes[builder->mode].resource);
    text.y += DOTS;
    text.height = ABOUT_ROWS * DOTS;
    const int32_t rows = ui_paragraph(ui, text, ALIGN_LEFT, THEME_TEXT, card->about);
    text.y += min_i32(rows, ABOUT_ROWS) * DOTS + DOTS / 6;
    text.height = box.y + box.height - text.y;
    draw_figures(app->rules, builder->shown, canvas, text);
}
