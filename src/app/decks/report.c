#include "app/deck_report.h"
#include "collection.h"
#include "gfx/paragraph.h"

enum {
    COST_BARS = 8, // the first and the last also take what lies beyond them
    CURVE_ROWS = 6,
    ROLE_COLUMNS = 13,
    PIP = 0x25A0,
};

static Box take_rows(Box *space, int32_t rows) {
    const Box taken = {space->x, space->y, space->width, min_i32(rows * DOTS, space->height)};
    space->y += taken.height;
    space->height -= taken.height;
    return taken;
}

static void draw_curve(Ui *ui, Box *space, const Rules *rules, const Deck *deck) {
    int32_t counts[COST_BARS] = {0};
    int32_t most = 3;
    for (int32_t i = 0; i < deck->count; i++) {
        const int32_t bar = clamp_i32(rules->cards[deck->cards[i]].cost, 1, COST_BARS) - 1;
        most = max_i32(most, ++counts[bar]);
    }
    ui_heading(ui, take_rows(space, 1), "Cards by cost");
    const Box plot = take_rows(space, CURVE_ROWS + 1);
    const Box axis = take_rows(space, 1);
    const int32_t width = plot.width / COST_BARS;
    for (int32_t bar = 0; bar < COST_BARS; bar++) {
        const int32_t left = plot.x + bar * width;
        const int32_t step = CURVE_ROWS * DOTS / most;
        for (int32_t card = 1; card <= counts[bar]; card++) {
            canvas_fill(ui_canvas(ui),
                        box_inset((Box){left, axis.y - card * step, width, step}, 2 * LINE_DOTS),
                        colour_scale(THEME_ELIXIR, 75));
        }
        ui_label(ui, (Box){left, axis.y, width, DOTS}, ALIGN_CENTRE,
                 counts[bar] > 0 ? THEME_TEXT : THEME_DISABLED, "%d%s", (int)bar + 1,
                 bar + 1 == COST_BARS ? "+" : "");
    }
    canvas_fill(ui_canvas(ui), (Box){axis.x, axis.y - LINE_DOTS, axis.width, LINE_DOTS},
                THEME_BORDER);
    const int32_t average = deck_average_cost(rules, deck);
    ui_label(ui, take_rows(space, 1), ALIGN_CENTRE, THEME_ELIXIR, "Average %d.%d", average / 10,
             average % 10);
}

static void draw_roles(Ui *ui, Box *space, const Rules *rules, const Deck *deck) {
    ui_heading(ui, take_rows(space, 1), "Cards by role");
    for (Filter filter = FILTER_TROOPS; filter <= FILTER_TOWER_HUNTERS; filter++) {
        const Box row = take_rows(space, 1);
        Box pip = {row.x + ROLE_COLUMNS * TEXT_DOTS, row.y + DOTS / 6, 2 * DOTS / 3, 2 * DOTS / 3};
        bool any = false;
        for (int32_t i = 0; i < deck->count; i++) {
            if (filter_passes(rules, deck->cards[i], filter)) {
                canvas_glyph(ui_canvas(ui), pip, PIP, THEME_TEXT);
                pip.x += pip.width;
                any = true;
            }
        }
        canvas_label(ui_canvas(ui), row, ALIGN_LEFT, any ? THEME_MUTED : THEME_DISABLED,
                     filter_names[filter]);
    }
}

static void draw_gaps(Ui *ui, Box *space, const Rules *rules, const Deck *deck) {
    const char *warnings[MAX_DECK_WARNINGS];
    const int32_t count = deck_warnings(rules, deck, warnings);
    ui_heading(ui, take_rows(space, 1), "Gaps");
    for (int32_t i = 0; i < count; i++) {
        const int32_t rows = paragraph_rows(warnings[i], space->width / TEXT_DOTS);
        ui_paragraph(ui, take_rows(space, rows), ALIGN_LEFT, THEME_WARNING, warnings[i]);
    }
    if (count == 0 && deck->count > 0) {
        canvas_label(ui_canvas(ui), take_rows(space, 1), ALIGN_LEFT, THEME_GOOD, "None");
    }
}

void deck_report_draw(Ui *ui, Box wing, const Rules *rules, const char *name, const Deck *deck) {
    Box space = ui_wing_page(ui, wing, name);
    draw_curve(ui, &space, rules, deck);
    take_rows(&space, 1);
    draw_roles(ui, &space, rules, deck);
    take_rows(&space, 1);
    draw_gaps(ui, &space, rules, deck);
}
