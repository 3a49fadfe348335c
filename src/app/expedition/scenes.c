#include "scenes.h"

#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "view/card_face.h"

enum {
    TOP_ROW = 2,
    FADE_STEPS = 4,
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

void tableau_add(const Tableau *tableau, const char *landmark, int32_t column, int32_t cells,
                 bool hostile) {
    const Box box = tableau_place(tableau, column, cells);
    canvas_fill(tableau->canvas, (Box){box.x, tableau->feet - DOTS / 4, box.width, 3 * DOTS / 8},
                colour_fade(COLOUR_BLACK, 28));
    country_draw_landmark(&tableau->country, tableau->canvas, box, landmark,
                          (LandmarkLook){.hostile = hostile});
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
                        int32_t card) {
    const int32_t first = canvas->count;
    card_draw_picture(canvas, box_around(centre, 2 * DOTS, 2 * DOTS), rules, app->art, card, false);
    canvas_magnify(canvas, first, centre, 2 * WHOLE);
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
