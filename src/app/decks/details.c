// One card in full: its demonstration, name and figures.
#include "app/card_text.h"
#include "builder.h"

enum {
    DEMO_CELLS = 11,
    WING_DEMO_ROWS = 14,
    ABOUT_ROWS = 5,
};

static void draw_text(const Builder *builder, const App *app, Ui *ui, Box box, int32_t gap) {
    const Card *card = &app->rules->cards[builder->shown];
    Box text = {box.x, box.y, box.width, DOTS};
    ui_label(ui, text, ALIGN_LEFT, THEME_GOLD, "%s", card->name);
    ui_label(ui, text, ALIGN_RIGHT, THEME_ELIXIR, "%s%d %s", card->echoes ? "+" : "", card->cost,
             app->rules->modes[builder->mode].resource);
    text.y += DOTS;
    text.height = ABOUT_ROWS * DOTS;
    const int32_t rows = ui_paragraph(ui, text, ALIGN_LEFT, THEME_TEXT, card->about);
    text.y += min_i32(rows, ABOUT_ROWS) * DOTS + gap;
    text.height = box.y + box.height - text.y;
    card_text_draw_figures(ui_canvas(ui), text, app->rules, builder->shown);
}

void builder_draw_details(const Builder *builder, const App *app, Ui *ui, Box box) {
    if (builder->shown == NONE) {
        return;
    }
    const int32_t indent = DEMO_CELLS * DOTS + TEXT_DOTS;
    demo_draw(&builder->demo, app, ui_canvas(ui),
              (Box){box.x, box.y, DEMO_CELLS * DOTS, box.height});
    draw_text(builder, app, ui, (Box){box.x + indent, box.y, box.width - indent, box.height},
              DOTS / 6);
}

void builder_draw_details_wing(const Builder *builder, const App *app, Ui *ui, Box wing) {
    if (builder->shown == NONE) {
        return;
    }
    const Box box = ui_wing_page(ui, wing, "This card");
    const int32_t below = (WING_DEMO_ROWS + 1) * DOTS;
    demo_draw(&builder->demo, app, ui_canvas(ui),
              (Box){box.x, box.y, box.width, WING_DEMO_ROWS * DOTS});
    draw_text(builder, app, ui, (Box){box.x, box.y + below, box.width, box.height - below}, DOTS);
}
