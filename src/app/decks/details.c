// One card in full: its demonstration, name and figures.
#include "base/utf8.h"
#include "builder.h"
#include "content/figures.h"

enum {
    DEMO_CELLS = 11,
    SECOND_COLUMN = 16,
};

// Packs "label value" pairs into the box like words, since their lengths vary so much.
static void draw_figures(const Rules *rules, int32_t card, Canvas *canvas, Box box) {
    FigureLine lines[MAX_FIGURE_LINES];
    const int32_t count = card_figure_lines(rules, card, lines);
    Point at = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t label = (utf8_length(lines[i].label) + 1) * TEXT_DOTS;
        const int32_t width = label + utf8_length(lines[i].value) * TEXT_DOTS;
        if (at.x > 0 && at.x + width > box.width) {
            at = (Point){0, at.y + DOTS};
        }
        if (at.y + DOTS > box.height) {
            return;
        }
        const Point left = {box.x + at.x, box.y + at.y};
        canvas_text_at(canvas, left, ALIGN_LEFT, DOTS, THEME_MUTED, lines[i].label);
        canvas_text_at(canvas, (Point){left.x + label, left.y}, ALIGN_LEFT, DOTS, THEME_TEXT,
                       lines[i].value);
        at.x = max_i32(at.x + width + TEXT_DOTS, SECOND_COLUMN * TEXT_DOTS);
    }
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
    ui_label(ui, text, ALIGN_RIGHT, THEME_ELIXIR, "%d %s", card->cost,
             app->rules->modes[builder->mode].resource);
    text.y += DOTS;
    text.height = 3 * DOTS;
    const int32_t rows = min_i32(ui_paragraph(ui, text, ALIGN_LEFT, THEME_TEXT, card->about), 3);
    text.y += rows * DOTS;
    text.height = box.y + box.height - text.y;
    draw_figures(app->rules, builder->shown, canvas, text);
}
