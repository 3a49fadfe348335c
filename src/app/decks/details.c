// One card in full: its demonstration, name and figures.
#include "app/card_text.h"
#include "builder.h"

enum {
    DEMO_CELLS = 11,
    ABOUT_ROWS = 5,
};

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
    card_text_draw_figures(canvas, text, app->rules, builder->shown);
}
