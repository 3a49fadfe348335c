#include "scenes.h"

#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "view/card_face.h"

enum {
    TOP_ROW = 2,
    FADE_STEPS = 4,
    POPUP_COLUMNS = 40,
    HEADLINE_STEP = DOTS / 3, // at which a glyph's pixels are all equal
};

Tableau tableau_paint(Country country, Canvas *canvas, int32_t end_row, Percent night) {
    const Box bounds = canvas_bounds(canvas);
    const Box box = {bounds.x, TOP_ROW * DOTS, bounds.width, (end_row - TOP_ROW) * DOTS};
    const int32_t ground = end_row * DOTS - max_i32(box.height / 5 / DOTS, 2) * DOTS;
    country_draw_vista(&country, canvas, box, ground, night);
    for (int32_t step = 1; step <= FADE_STEPS; step++) {
        const int32_t height = step * DOTS / FADE_STEPS;
        canvas_fill(canvas, (Box){box.x, end_row * DOTS - height, box.width, height},
                    colour_fade(THEME_BACKGROUND, 30));
    }
    return (Tableau){country, canvas, box, ground + DOTS};
}

Box tableau_place(const Tableau *tableau, int32_t column, int32_t cells) {
    return (Box){column * DOTS - cells * DOTS / 2, tableau->feet - cells * DOTS, cells * DOTS,
                 cells * DOTS};
}

Box tableau_add(const Tableau *tableau, const char *landmark, int32_t column, int32_t cells,
                bool hostile) {
    const Box box = tableau_place(tableau, column, cells);
    canvas_fill(tableau->canvas, (Box){box.x, tableau->feet - DOTS / 4, box.width, 3 * DOTS / 8},
                colour_fade(COLOUR_BLACK, 28));
    country_draw_landmark(&tableau->country, tableau->canvas, box, landmark,
                          (LandmarkLook){.hostile = hostile});
    return box;
}

void tableau_say(const Tableau *tableau, const char *text) {
    const Box box = box_moved(box_text(UI_MARGIN, TOP_ROW, UI_WIDTH, 2), 0, DOTS / 4);
    const int32_t height = min_i32(paragraph_height(text, box.width, DOTS), box.height);
    canvas_fill(tableau->canvas,
                (Box){tableau->box.x, tableau->box.y, tableau->box.width, height + DOTS / 2},
                colour_fade(THEME_BACKGROUND, height > 0 ? 55 : 0));
    paragraph_draw(tableau->canvas, box, ALIGN_CENTRE, THEME_TEXT, text);
}

void draw_headline(Canvas *canvas, Box box, Colour colour, const char *text) {
    const int32_t fitting = min_i32(box.height, box.width / max_i32(utf8_length(text), 1));
    const int32_t size = fitting / HEADLINE_STEP * HEADLINE_STEP;
    if (size < DOTS) {
        canvas_label(canvas, box, ALIGN_CENTRE, colour, text);
        return;
    }
    const Point at = {box_centre(box).x, box_centre(box).y - size / 2};
    canvas_title(canvas, (Point){at.x + size / 8, at.y + size / 8}, ALIGN_CENTRE, size,
                 colour_scale(colour, 22), text);
    canvas_title(canvas, at, ALIGN_CENTRE, size, colour, text);
}

void draw_large_picture(const App *app, Canvas *canvas, Point centre, const Rules *rules,
                        int32_t card, bool greyed) {
    const int32_t first = canvas->count;
    card_draw_picture(canvas, box_around(centre, 2 * DOTS, 2 * DOTS), rules, app->art, card,
                      greyed);
    canvas_magnify(canvas, first, centre, 2 * WHOLE);
}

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

const char *stop_landmark(StopKind kind) {
    static const char *const ids[STOP_KIND_COUNT] = {
        [STOP_NONE] = "traveller", [STOP_BATTLE] = "battle", [STOP_ELITE] = "elite",
        [STOP_PUZZLE] = "puzzle",  [STOP_CAMP] = "camp",     [STOP_TRADER] = "trader",
        [STOP_BOSS] = "boss"};
    return ids[kind];
}

Colour stop_colour(const App *app, StopKind kind) {
    const Colour enemy = theme_team(false, app_view_options(app).colour_blind).light;
    const Colour colours[STOP_KIND_COUNT] = {
        [STOP_NONE] = THEME_TEXT, [STOP_BATTLE] = THEME_TEXT,
        [STOP_ELITE] = enemy,     [STOP_PUZZLE] = COLOUR_RGB(0x8FF0FF),
        [STOP_CAMP] = THEME_GOOD, [STOP_TRADER] = COLOUR_RGB(0xC9A6FF),
        [STOP_BOSS] = enemy};
    return colours[kind];
}
